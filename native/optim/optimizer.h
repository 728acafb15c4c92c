// An optimiser that keeps its own state. spec/runtime/optimizers.yaml describes the calls.
#pragma once

#include <mutex>

#include "abi/guard.h"
#include "optim/updates.h"

namespace opsmith::optim {

void each_setting(Rule& rule, auto visit) {
  std::visit([&](auto& kind) { kind.each(visit); }, rule);
}

std::span<const char* const> state_names(const Rule& rule);

// All that an optimiser is, besides its parameters.
struct Snapshot {
  Rule rule;
  double lr;
  std::vector<at::Tensor> state;
};

// Calls from several threads take turns.
class Optimizer final : public safety::Holder {
 public:
  Optimizer(at::TensorList parameters, double lr, Rule rule);

  void step();
  void zero_grad(bool set_to_none) const { native::zero_grad(parameters_, set_to_none); }
  void set_lr(double lr);
  const at::Tensor& lr() const { return lr_; }
  const std::vector<at::Tensor>& parameters() const { return parameters_; }
  at::Tensor state(int64_t index, std::string_view name) const;

  // It shares the state's memory.
  Snapshot snapshot() const;
  // State that exists is overwritten in place, so that whoever holds it sees the change.
  void restore(Snapshot snapshot);

  void visit_tensors(bool is_written, Visit visit) const override;

 private:
  const std::vector<at::Tensor> parameters_;
  at::Tensor lr_;
  mutable std::mutex mutex_;
  Rule rule_;
  std::vector<at::Tensor> state_;
};

}  // namespace opsmith::optim
