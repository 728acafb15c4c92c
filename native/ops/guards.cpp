#include "ops/guards.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/result_type.h>
#include <ATen/ops/tensor.h>

#include "abi/watcher.h"

namespace opsmith::guards {
namespace {

bool has_true(const at::Tensor& mask) { return mask.any().item<bool>(); }

}  // namespace

void has_magnitudes(const at::Tensor& self, const at::Tensor& other) {
  const at::ScalarType dtype = at::result_type(self, other);
  if (!self.is_cpu() || !other.is_cpu() || (dtype != at::kInt && dtype != at::kLong)) return;
  const int64_t lowest = dtype == at::kInt ? INT32_MIN : INT64_MIN;
  TORCH_CHECK(!has_true(self.to(dtype).eq(lowest)) && !has_true(other.to(dtype).eq(lowest)),
              "integer overflow: the magnitude of ", lowest, " does not fit its dtype");
}

// LAPACK marks a block of two rows by two negative pivots, and reads both rows on seeing one.
void ldl_pivots(const at::Tensor& pivots) {
  if (!pivots.is_cpu() || pivots.dim() == 0 || !at::isIntegralType(pivots.scalar_type(), false))
    return;
  const at::Tensor values = pivots.to(at::kLong), is_negative = values.lt(0);
  const at::Tensor is_unpaired = is_negative.cumsum(-1).remainder(2).eq(1);
  const int64_t n = pivots.size(-1);
  TORCH_CHECK(!has_true(values.eq(0)) && !has_true(values.gt(n)) && !has_true(values.lt(-n)) &&
                  !has_true(is_unpaired.logical_and(is_negative.logical_not())) &&
                  !has_true(is_unpaired.slice(-1, n - 1)),
              "the pivots are not those of linalg.ldl_factor: each is from 1 to ", n,
              " in magnitude, and the negative ones come in pairs");
}

void lu_pivots(const at::Tensor& factors, const at::Tensor& pivots, bool is_read) {
  if (!is_read || factors.dim() < 2) return;
  at::DimVector expected(factors.sizes().slice(0, factors.dim() - 1));
  expected.back() = std::min(factors.size(-2), factors.size(-1));
  TORCH_CHECK_VALUE(pivots.sizes() == at::IntArrayRef(expected), "the pivots must have the shape ",
                    at::IntArrayRef(expected), ", not ", pivots.sizes());
}

void finite_for_lapack(const at::Tensor& matrix) {
  TORCH_CHECK(matrix.isfinite().all().item<bool>(), "the matrix must not contain infs or NaNs");
}

void negatable(int64_t value) { TORCH_CHECK_VALUE(value != INT64_MIN, value, " is too small"); }

void ctc_targets(const at::Tensor& log_probs, const at::Tensor& targets,
                 const at::Tensor& lengths) {
  if (!log_probs.is_cpu() || log_probs.dim() == 0 || targets.dim() == 0) return;
  const at::Tensor labels = targets.cpu().to(at::kLong);
  at::Tensor is_bad = labels.lt(0).logical_or(labels.ge(log_probs.size(-1)));
  if (!has_true(is_bad)) return;
  // Padding, past a sequence's length, may hold anything.
  const at::Tensor ends = targets.dim() == 1 ? lengths.sum() : lengths.reshape({-1, 1});
  TORCH_CHECK(!has_true(is_bad.logical_and(at::arange(targets.size(-1)).lt(ends.cpu()))),
              "each target must be a class from 0 to ", log_probs.size(-1) - 1);
}

void ctc_targets(const at::Tensor& log_probs, const at::Tensor& targets, at::IntArrayRef lengths) {
  ctc_targets(log_probs, targets, recording::exposed(at::tensor(lengths)));
}

void window(at::IntArrayRef size, std::optional<at::IntArrayRef> stride, at::IntArrayRef dilation) {
  for (const at::IntArrayRef values : {size, stride.value_or(size), dilation}) {
    for (const int64_t value : values)
      TORCH_CHECK(value <= INT32_MAX, "a window cannot span ", value);
  }
}

// libtorch's own check of the bounds overflows, and then passes.
void view_extent(at::IntArrayRef size, at::IntArrayRef stride, std::optional<int64_t> offset) {
  double last = offset.value_or(0);
  for (size_t d = 0; d < std::min(size.size(), stride.size()); ++d) {
    if (size[d] <= 0) return;
    last += double(size[d] - 1) * double(stride[d]);
  }
  TORCH_CHECK(last < 0x1p56, "the sizes, strides and offset are out of bounds for any storage");
}

void bags(const at::Tensor& indices, const at::Tensor& offsets) {
  TORCH_CHECK(offsets.numel() > 0 || indices.numel() == 0,
              "there are indices, but no offsets of bags");
}

void concentrations(const at::Tensor& values) {
  TORCH_CHECK_VALUE(!values.is_cpu() || values.ge(0).all().item<bool>(),
                    "a concentration cannot be negative or NaN");
}

void fractions(const at::Tensor& input, const at::Tensor& samples, at::IntArrayRef kernel_size,
               at::IntArrayRef output_size) {
  for (const at::IntArrayRef values : {kernel_size, output_size}) {
    for (const int64_t value : values)
      TORCH_CHECK(value > 0 && value <= INT32_MAX / 2, "a window or an output cannot span ", value);
  }
  // Only a number far outside that range would move a window past the input.
  TORCH_CHECK(!input.is_cpu() || samples.abs().le(16).all().item<bool>(),
              "random_samples must lie from 0 to 1");
}

void grid_modes(int64_t interpolation, int64_t padding) {
  TORCH_CHECK(std::min(interpolation, padding) >= 0 && std::max(interpolation, padding) <= 2,
              "each mode is 0, 1 or 2, but they are ", interpolation, " and ", padding);
}

bool differentiable_grid(const at::Tensor& input, const at::Tensor& grid, int64_t interpolation,
                         int64_t padding) {
  if (!input.is_cpu() || input.dim() != 4 || interpolation != 0 || padding == 0) return false;
  TORCH_CHECK(grid.detach().abs().to(at::kDouble).lt(0x1p63).all().item<bool>(),
              "with this padding_mode, a gradient needs a grid that is finite and has no NaN");
  return true;
}

at::Tensor sampling_grid(const at::Tensor& input, const at::Tensor& grid, int64_t interpolation,
                         int64_t padding) {
  const bool is_recorded =
      c10::GradMode::is_enabled() && (input.requires_grad() || grid.requires_grad());
  return is_recorded && differentiable_grid(input, grid, interpolation, padding) ? grid.clone()
                                                                                 : grid;
}

void trials(const at::Tensor& count, const at::Tensor& prob) {
  TORCH_CHECK(!count.is_cpu() || (count.isfinite().all().item<bool>() && !has_true(prob.isnan())),
              "the counts must be finite, and the probabilities not NaN");
}

}  // namespace opsmith::guards
