// What a plan from an untrusted file may call. A replay runs below the registry's own checks.
#pragma once

#include "plan/graph/graph.h"

namespace opsmith::plan {

// One call's arguments, by name. A check that reads elements does so through the dispatcher, and
// ends in `item<bool>()`, so that an optimised replay keeps it as a guard.
class Given {
 public:
  Given(const Operator& op, at::ArrayRef<c10::IValue> values, bool is_grad_enabled = false)
      : op(op), values(values), is_grad_enabled(is_grad_enabled) {}

  bool has(const char* name) const;
  const c10::IValue& operator[](const char* name) const;
  at::Tensor tensor(const char* name) const;  // Undefined for None.
  int64_t integer(const char* name) const { return (*this)[name].toInt(); }
  bool flag(const char* name) const { return has(name) && (*this)[name].toBool(); }
  std::vector<int64_t> integers(const char* name) const;  // Empty for None.
  std::vector<at::Tensor> tensors(const char* name) const;

  // Each of these passes an argument that is absent, or None.
  void expect_shape(const char* name, at::IntArrayRef shape) const;
  void expect_like(const char* name, const c10::IValue& other) const;  // Shape, dtype and device.
  void expect_dense(std::initializer_list<const char*> names) const;
  // Only this reads elements.
  void expect_indices(const char* name, int64_t count, std::optional<int64_t> ignored = {}) const;

  // The results of another op, which has checks of its own, for the arguments of the same names.
  // A backward op trusts that it is given such results. No recording sees this.
  using Changes = std::initializer_list<std::pair<std::string_view, c10::IValue>>;
  torch::jit::Stack results_of(const std::string& stem, Changes changes = {}) const;
  torch::jit::Stack forward(Changes changes = {}, const char* suffix = "") const;

  // The tensors that the op writes, with their sizes. A replay has no room for them to grow.
  std::vector<std::pair<at::Tensor, at::DimVector>> shapes_to_keep() const;

  const Operator& op;
  const at::ArrayRef<c10::IValue> values;
  const bool is_grad_enabled;  // For the op, and never for its check.
};

// What every allowed op must pass, before its own check.
void check_generally(const Given& given);

struct Allowed {
  std::string_view name;
  Check check;
};
// From spec/plans/allowed.yaml, in order of name. Each check is a function in `checks`.
std::span<const Allowed> allowed_ops();

namespace checks {
inline void plain(const Given&) {}

using Named = void(const Given&);
// checks_windows.cpp
Named backward, max_pool, max_pool_backward, adaptive_pool_backward, convolution,
    convolution_backward, upsample, unfold_backward, fractional_pool, fractional_pool_backward,
    grid, grid_backward;
// checks_layers.cpp
Named batch_norm, batch_norm_backward, layer_norm_backward, group_norm, weight_norm,
    softmax_backward, noise, attention, whole_attention, flash_attention, recurrent, cell,
    lstm_layer, lstm_layer_backward, fused_adam, fused_step;
// checks_indices.cpp
Named strided_view, resize, masked_index, embedding_backward, bags, bags_backward, nll_backward,
    ctc, ctc_backward, repeats, lu_pivots, ldl_pivots;
// checks_numbers.cpp
Named division, floating, median, magnitudes, trials, concentrations, eigenvalues, fourier,
    distances, distances_backward, histogram;
}  // namespace checks

}  // namespace opsmith::plan
