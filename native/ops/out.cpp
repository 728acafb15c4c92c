#include "ops/out.h"

#include <ATen/ExpandUtils.h>
#include <ATen/MemoryOverlap.h>

#include "autograd/graph.h"
#include "memory/overlap.h"
#include "memory/resize.h"

namespace opsmith::native {
namespace {

void check_shape(const at::Tensor& out, at::IntArrayRef shape) {
  TORCH_CHECK(out.numel() == 0 || out.sizes() == shape, "out has shape ", out.sizes(),
              ", but the result has shape ", shape, "; pass one of that shape, or an empty one");
}

bool partly_overlap(const at::Tensor& a, const at::Tensor& b) {
  if (!spans_meet(a, b)) return false;
  const bool is_whole = a.const_data_ptr() == b.const_data_ptr() && a.itemsize() == b.itemsize() &&
                        a.sizes() == b.sizes() &&
                        (a.strides() == b.strides() || (a.is_contiguous() && b.is_contiguous()));
  return !is_whole && share_a_byte(a, b);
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
  TORCH_CHECK(!(c10::GradMode::is_enabled() && out.requires_grad() && is_leaf(out)),
              "out is a leaf that requires grad; write to it under no_grad()");
  at::assert_no_internal_overlap(out);
  check_overlap(out, inputs);
}

void assign_out(at::Tensor& out, const at::Tensor& value) {
  // A view's history belongs to its base, so it follows the rules of an in-place write.
  if (c10::GradMode::is_enabled() && !out.is_view() && !is_leaf(out)) out.detach_();
  if (out.sizes() != value.sizes()) resize_(out, value.sizes());
  out.copy_(value);
}

}  // namespace opsmith::native
