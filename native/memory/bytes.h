// The one way from a tensor to its raw memory. A tensor's bytes need not be its values: a conjugate
// or a negation can be lazy, libtorch's ZeroTensor has no bytes, and a storage can have shrunk.
#pragma once

#include "abi/torch.h"

namespace opsmith::native {

// Refuses, naming the cause, a tensor whose memory does not hold its values as they read.
void check_bytes(const at::Tensor& tensor);

// This tensor, or a differentiable copy of a lazy one.
inline at::Tensor eager(const at::Tensor& tensor) {
  return tensor.is_conj() || tensor.is_neg() || tensor._is_zerotensor() ? tensor.clone() : tensor;
}

// The same, once it has passed that check.
at::Tensor resolved(const at::Tensor& tensor);

// Real zeros in place of a ZeroTensor, and otherwise the tensor itself, which may be undefined.
inline at::Tensor materialized(at::Tensor tensor) {
  return tensor.defined() && tensor._is_zerotensor() ? tensor.clone() : std::move(tensor);
}

// The address of a tensor's first element, on any device. Only an empty or meta tensor has none.
void* address_of(const at::Tensor& tensor);

// The address of a CPU tensor that passes the check.
const void* readable_data(const at::Tensor& tensor);

// Tells autograd of a write that the dispatcher did not count.
inline void note_write(const at::Tensor& tensor) {
  if (!tensor.is_inference()) tensor.unsafeGetTensorImpl()->bump_version();
}

}  // namespace opsmith::native
