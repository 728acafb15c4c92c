#include "direct/views.h"

#include <c10/core/AutogradState.h>
#include <torch/csrc/autograd/VariableTypeUtils.h>

#include "direct/plain.h"

namespace opsmith::direct {
namespace {

// `self` in a new shape, or an undefined tensor unless that is a simple view.
at::Tensor reshaped(const at::Tensor& self, at::IntArrayRef shape) {
  const int64_t count = self.numel();
  if (count == 0 || !can_view(self)) return {};
  at::DimVector sizes(shape);
  int64_t known = 1;
  int64_t* unknown = nullptr;
  for (int64_t& size : sizes) {
    if (size == -1 && !unknown) {
      unknown = &size;
    } else if (size <= 0 || __builtin_mul_overflow(known, size, &known)) {
      return {};
    }
  }
  if (unknown ? count % known != 0 : count != known) return {};
  if (unknown) *unknown = count / known;
  if (self.dim() > 0 && self.strides().back() == 1 && self.is_contiguous()) {
    at::DimVector strides(sizes.size(), 1);
    for (size_t d = sizes.size(); d > 1; --d) strides[d - 2] = strides[d - 1] * sizes[d - 1];
    return make_view(self, sizes, strides, self.storage_offset());
  }
  const auto strides = at::detail::computeStride(self.sizes(), self.strides(), sizes);
  return strides ? make_view(self, sizes, *strides, self.storage_offset()) : at::Tensor();
}

}  // namespace

bool can_view(const at::Tensor& base) {
  // A view that is made under no_grad still inherits requires_grad, which is ATen's business.
  return is_plain(base) && !base.requires_grad() && thread_is_plain() &&
         !c10::AutogradState::get_tls_state().get_view_replay_enabled();
}

at::Tensor make_view(const at::Tensor& base, at::IntArrayRef sizes, at::IntArrayRef strides,
                     int64_t offset) {
  using torch::autograd::CreationMeta;
  auto view = at::detail::make_tensor<at::TensorImpl>(
      at::TensorImpl::VIEW, at::Storage(base.storage()), base.key_set(), base.dtype());
  view.unsafeGetTensorImpl()->set_sizes_and_strides(sizes, strides, offset);
  const c10::AutogradState& modes = c10::AutogradState::get_tls_state();
  const CreationMeta mode = modes.get_inference_mode() ? CreationMeta::INFERENCE_MODE
                            : modes.get_grad_mode()    ? CreationMeta::DEFAULT
                                                       : CreationMeta::NO_GRAD_MODE;
  return torch::autograd::as_view(base, view, /*is_bw_differentiable=*/true,
                                  /*is_fw_differentiable=*/true, nullptr, nullptr, mode);
}

at::Tensor view(const at::Tensor& self, at::IntArrayRef size) {
  at::Tensor result = reshaped(self, size);
  return result.defined() ? result : self.view(size);
}

at::Tensor reshape(const at::Tensor& self, at::IntArrayRef shape) {
  at::Tensor result = reshaped(self, shape);
  return result.defined() ? result : self.reshape(shape);
}

at::Tensor transpose(const at::Tensor& self, int64_t dim0, int64_t dim1) {
  const int64_t rank = self.dim();
  if (std::min(dim0, dim1) < -rank || std::max(dim0, dim1) >= rank || !can_view(self)) {
    return self.transpose(dim0, dim1);
  }
  at::DimVector sizes(self.sizes()), strides(self.strides());
  const int64_t first = dim0 < 0 ? dim0 + rank : dim0, second = dim1 < 0 ? dim1 + rank : dim1;
  std::swap(sizes[first], sizes[second]);
  std::swap(strides[first], strides[second]);
  return make_view(self, sizes, strides, self.storage_offset());
}

}  // namespace opsmith::direct
