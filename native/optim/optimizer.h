// An optimiser that keeps its own state. spec/runtime/optimizers.yaml describes the calls.
#pragma once

#include <mutex>
#include <variant>

#include "abi/guard.h"
#include "optim/updates.h"

namespace opsmith::optim {

using Rule = std::variant<Sgd, Adam, RmsProp>;

// Calls `visit(name, setting)` for each setting, under its name in PyTorch's `param_groups`. The
// first is one that no other rule has.
void each_setting(Rule& rule, auto visit) {
  const auto shared = [&](auto& each) {
    visit("weight_decay", each.weight_decay), visit("maximize", each.maximize);
  };
  if (Sgd* sgd = std::get_if<Sgd>(&rule)) {
    visit("dampening", sgd->dampening), visit("momentum", sgd->momentum);
    visit("nesterov", sgd->nesterov);
  } else if (Adam* adam = std::get_if<Adam>(&rule)) {
    visit("betas", adam->betas), visit("eps", adam->eps), visit("amsgrad", adam->amsgrad);
    visit("decoupled_weight_decay", adam->decoupled_weight_decay);
  } else if (RmsProp* rms = std::get_if<RmsProp>(&rule)) {
    visit("alpha", rms->alpha), visit("eps", rms->eps), visit("momentum", rms->momentum);
    visit("centered", rms->centered);
  }
  std::visit(shared, rule);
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
