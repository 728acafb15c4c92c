// What the updates share.
#pragma once

#include "optim/updates.h"

namespace opsmith::optim {

// One parameter that has a gradient.
struct Row {
  size_t index;
  const at::Tensor &parameter, &grad;
  std::span<const char* const> names;
  std::span<at::Tensor> state;

  // Makes zeros for each slot that is wanted, as all are by default, and is absent.
  void start(std::initializer_list<bool> is_wanted = {}) const;
  // The same for one slot, which `fill` then gives its first value.
  void start(size_t slot, c10::function_ref<void(const at::Tensor&)> fill) const;
};

struct Needs {
  bool takes_sparse, walks_memory;
};

// It checks every parameter.
std::vector<Row> rows_of(const Step& step, std::span<const char* const> names, Needs needs);

template <class Rule>
std::vector<Row> rows_of(const Step& step) {
  constexpr bool kSparse = std::is_same_v<Rule, Sgd> || std::is_same_v<Rule, Adagrad> ||
                           std::is_same_v<Rule, SparseAdam>;
  return rows_of(step, Rule::kState, {kSparse, std::is_same_v<Rule, Adam>});
}

inline at::Tensor rate_of(const Step& step) { return step.lr.dim() ? step.lr.squeeze() : step.lr; }

// A complex tensor is updated as pairs of real numbers.
at::Tensor as_pairs(const at::Tensor& tensor);

// Adds one to each count.
void advance(at::TensorList steps);

// What the loss's gradient becomes once maximising and weight decay are counted.
at::Tensor slope(const Row& row, bool maximize, double weight_decay);

void descend(const at::Tensor& parameter, const at::Tensor& direction, const at::Tensor& lr);

}  // namespace opsmith::optim
