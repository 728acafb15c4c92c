// Decides when the dispatcher can be skipped, and makes the small tensors that result.
#pragma once

#include <ATen/record_function.h>

#include "abi/torch.h"

namespace opsmith::direct {

// Above this, libtorch's wider vector code repays the cost of reaching it.
inline constexpr int64_t kMaxElements = 1024;

// False under autocast, a dispatch mode, a function transform, tracing or the profiler.
inline bool thread_is_plain() {
  const auto local = c10::impl::tls_local_dispatch_key_set();
  return c10::default_included_set.isSupersetOf(local.included_) &&
         local.excluded_.isSupersetOf(c10::default_excluded_set) &&
         !at::getStepCallbacksUnlessEmpty(at::RecordScope::FUNCTION);
}

// A dense CPU tensor with no derivative to record, and no lazy conjugation or negation.
inline bool is_plain(const at::Tensor& tensor) {
  constexpr c10::DispatchKeySet plain{c10::DispatchKey::CPU, c10::DispatchKey::ADInplaceOrView,
                                      c10::DispatchKey::AutogradCPU, c10::DispatchKey::AutocastCPU};
  const at::TensorImpl* impl = tensor.unsafeGetTensorImpl();
  if (!plain.isSupersetOf(impl->key_set()) || impl->is_wrapped_number()) return false;
  if (!impl->autograd_meta()) return true;
  return !(c10::GradMode::is_enabled() && impl->requires_grad()) && !tensor._fw_grad(0).defined();
}

inline bool is_small_and_contiguous(const at::Tensor& tensor) {
  const int64_t count = tensor.numel();
  return count > 0 && count <= kMaxElements && is_plain(tensor) && tensor.is_contiguous();
}

// An uninitialised contiguous tensor that is known to be small.
at::Tensor allocate(at::IntArrayRef sizes, int64_t count, caffe2::TypeMeta dtype);

}  // namespace opsmith::direct
