#include "ops/out.h"

#include <ATen/ExpandUtils.h>
#include <ATen/MemoryOverlap.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/isin.h>

#include <numeric>

#include "tensor/resize.h"

namespace opsmith::native {
namespace {

void check_shape(const at::Tensor& out, at::IntArrayRef shape) {
  TORCH_CHECK(out.numel() == 0 || out.sizes() == shape, "out has shape ", out.sizes(),
              ", but the result has shape ", shape, "; pass one of that shape, or an empty one");
}

// The bytes from a tensor's first element to the end of its last.
std::pair<intptr_t, intptr_t> extent(const at::Tensor& tensor) {
  int64_t last = 0;
  for (int64_t d = 0; d < tensor.dim(); ++d) last += (tensor.size(d) - 1) * tensor.stride(d);
  const auto begin = reinterpret_cast<intptr_t>(tensor.const_data_ptr());
  return {begin, begin + (last + 1) * tensor.element_size()};
}

// Each `unit` of memory that the tensor occupies, numbered from `origin`.
at::Tensor units(const at::Tensor& tensor, intptr_t origin, int64_t unit) {
  const auto [begin, end] = extent(tensor);
  const int64_t width = tensor.element_size() / unit;
  at::DimVector sizes(tensor.sizes()), strides(tensor.strides());
  for (int64_t& stride : strides) stride *= width;
  sizes.push_back(width);
  strides.push_back(1);
  return at::arange((begin - origin) / unit, (end - origin) / unit, at::kLong)
      .as_strided(sizes, strides)
      .contiguous();
}

// ATen gives up on strided tensors and on separate storages over one buffer. This is exact.
bool partly_overlap(const at::Tensor& a, const at::Tensor& b) {
  if (!a.has_storage() || !b.has_storage() || a.is_meta() || a.device() != b.device()) return false;
  if (a.numel() == 0 || b.numel() == 0) return false;
  const auto [a_begin, a_end] = extent(a);
  const auto [b_begin, b_end] = extent(b);
  if (a_end <= b_begin || b_end <= a_begin) return false;
  if (a_begin == b_begin && a_end == b_end && a.sizes() == b.sizes() &&
      (a.strides() == b.strides() || (a.is_contiguous() && b.is_contiguous()))) {
    return false;
  }
  if (a.is_non_overlapping_and_dense() && b.is_non_overlapping_and_dense()) return true;
  const int64_t unit = std::gcd(std::gcd(a.element_size(), b.element_size()), a_begin - b_begin);
  return at::isin(units(a, a_begin, unit), units(b, a_begin, unit)).any().item<bool>();
}

void check_overlap(const at::Tensor& out, at::TensorList inputs) {
  for (const at::Tensor& input : inputs) {
    TORCH_CHECK(!partly_overlap(out, input),
                "out partly overlaps an input: they refer to a single memory location; "
                "clone() one of them");
  }
}

}  // namespace

void prepare_elementwise_out(at::Tensor& out, at::TensorList inputs) {
  at::DimVector shape;
  for (const at::Tensor& input : inputs) shape = at::infer_size_dimvector(shape, input.sizes());
  check_shape(out, shape);
  check_overlap(out, inputs);
  if (out.sizes() != at::IntArrayRef(shape)) resize_(out, shape);
}

void check_out(const at::Tensor& out, const at::Tensor& value, at::TensorList inputs) {
  check_shape(out, value.sizes());
  TORCH_CHECK(c10::canCast(value.scalar_type(), out.scalar_type()), "result type ",
              value.scalar_type(), " can't be cast to the desired output type ", out.scalar_type());
  TORCH_CHECK(out.device() == value.device(), "out is on ", out.device(), ", but the result is on ",
              value.device());
  TORCH_CHECK(!(c10::GradMode::is_enabled() && out.requires_grad() && out.is_leaf()),
              "out is a leaf that requires grad; write to it under no_grad()");
  at::assert_no_internal_overlap(out);
  check_overlap(out, inputs);
}

void assign_out(at::Tensor& out, const at::Tensor& value) {
  // A view's history belongs to its base, so it follows the rules of an in-place write.
  if (c10::GradMode::is_enabled() && !out.is_view() && !out.is_leaf()) out.detach_();
  if (out.sizes() != value.sizes()) resize_(out, value.sizes());
  out.copy_(value);
}

}  // namespace opsmith::native
