#include "optim/rows.h"

#include <ATen/ops/_foreach_add.h>
#include <ATen/ops/view_as_real.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>

#include "direct/elementwise.h"
#include "ops/optimizers.h"

namespace opsmith::optim {
namespace {

bool is_number(std::string_view name) {
  return name == "step" || name == "mu_product" || name == "eta" || name == "mu";
}

bool is_factor(std::string_view name) { return name == "row_var" || name == "col_var"; }

void check_state(const Row& row, size_t slot, native::Comparison check) {
  const at::Tensor& kept = row.state[slot];
  const char* const name = row.names[slot];
  if (is_number(name)) {
    TORCH_CHECK(kept.numel() == 1, name, "s[", row.index, "] must be one number");
  } else if (is_factor(name)) {
    const at::DimVector shape = *state_shape(name, row.parameter);
    TORCH_CHECK(kept.sizes() == at::IntArrayRef(shape), name, "s[", row.index,
                "] must have the shape ", at::IntArrayRef(shape), ", not ", kept.sizes());
  } else {
    check(row.parameter, kept, name, row.index);
  }
}

}  // namespace

std::optional<at::DimVector> state_shape(std::string_view name, const at::Tensor& parameter) {
  if (is_number(name)) return std::nullopt;
  at::DimVector shape(parameter.sizes());
  if (is_factor(name) && shape.size() > 1) shape.end()[name == "row_var" ? -1 : -2] = 1;
  return shape;
}

void Row::start(size_t slot, c10::function_ref<void(const at::Tensor&)> fill) const {
  if (state[slot].defined()) return;
  const auto shape = state_shape(names[slot], parameter);
  // Adam's kernel reads a count as float32.
  const bool is_wide = slot > 0 && at::get_default_dtype_as_scalartype() == at::kDouble;
  const auto number = at::TensorOptions(is_wide ? at::kDouble : at::kFloat);
  state[slot] = !shape                   ? at::zeros({}, number.device(parameter.device()))
                : is_factor(names[slot]) ? parameter.new_zeros(*shape)
                                         : at::zeros_like(parameter);
  fill(state[slot]);
}

void Row::start(std::initializer_list<bool> is_wanted) const {
  for (size_t slot = 0; slot < state.size(); ++slot) {
    if (is_wanted.size() == 0 || is_wanted.begin()[slot]) start(slot, [](const at::Tensor&) {});
  }
}

std::vector<Row> rows_of(const Step& step, std::span<const char* const> names, Needs needs) {
  const size_t count = step.parameters.size(), width = names.size();
  native::check_one_each(step.parameters, step.grads.size(), "grad");
  TORCH_CHECK(step.state.size() == count * width, "the state of ", count, " parameters has ",
              count * width, " places, not ", step.state.size());
  TORCH_CHECK_VALUE(
      step.lr.numel() == 1 && !step.lr.is_complex() && step.lr.layout() == at::kStrided,
      "lr must be one real number");
  // Adam's kernel walks raw memory. The others promote dtypes, as PyTorch's do.
  const auto check = needs.walks_memory ? native::check_alike : native::check_same_shape;
  std::vector<Row> rows;
  for (size_t i = 0; i < count; ++i) {
    const Row row{i, step.parameters[i], step.grads[i], names,
                  step.state.subspan(i * width, width)};
    if (!row.grad.defined()) continue;
    TORCH_CHECK(needs.takes_sparse || row.grad.layout() == at::kStrided,
                "this optimiser does not support sparse gradients; use SGD, Adagrad or SparseAdam");
    check(row.parameter, row.grad, "grad", i);
    for (size_t slot = 0; slot < width; ++slot) {
      if (row.state[slot].defined()) check_state(row, slot, check);
    }
    rows.push_back(row);
  }
  return rows;
}

at::Tensor as_pairs(const at::Tensor& tensor) {
  return tensor.is_complex() ? at::view_as_real(tensor) : tensor;
}

void advance(at::TensorList steps) {
  std::vector<at::Tensor> rest;
  for (const at::Tensor& step : steps) {
    if (!direct::update([](auto count) { return count + 1; }, step)) rest.push_back(step);
  }
  if (!rest.empty()) at::_foreach_add_(rest, 1);
}

at::Tensor slope(const Row& row, bool maximize, double weight_decay) {
  const at::Tensor grad = maximize ? row.grad.neg() : row.grad;
  return weight_decay != 0 ? grad.to_dense().add(row.parameter, weight_decay) : grad;
}

void descend(const at::Tensor& parameter, const at::Tensor& direction, const at::Tensor& lr) {
  if (direction.layout() != at::kStrided) {
    parameter.sub_(direction.mul(lr));
  } else {
    parameter.addcmul_(direction, lr, -1);
  }
}

}  // namespace opsmith::optim
