// The locks that one use of one tensor needs.
#pragma once

#include <torch/csrc/autograd/function.h>

#include "abi/guard.h"
#include "safety/locks.h"

namespace opsmith::safety {

// A storage's key stands for its bytes and for all else of the tensors that view it, but for what
// `Use::annotate` touches: that has the key of the tensor itself, or of its node.
inline Key storage_key(const at::Tensor& tensor) {
  // All sparse tensors share the null key.
  return tensor.unsafeGetTensorImpl()->unsafe_storage().unsafeGetStorageImpl();
}

inline bool take_storage(Locks& locks, const at::Tensor& tensor, bool is_write) {
  // Until a call has some lock, an exclusive one may be giving the tensor another storage.
  for (Key key = storage_key(tensor); locks.take(key, is_write); key = storage_key(tensor)) {
    if (key == storage_key(tensor)) return true;
  }
  return false;
}

inline bool has_records(const at::Tensor& tensor) {
  return tensor.unsafeGetTensorImpl()->autograd_meta() != nullptr;
}

// What a tensor that has records needs besides its storage.
bool take_records(Locks& locks, const at::Tensor& tensor, Use use);

// The node that made the tensor. It has none if autograd refuses to say, as the call then will.
torch::autograd::Edge origin_of(const at::Tensor& tensor);

// The accumulated gradient, with no warning for a tensor that is not a leaf.
const at::Tensor& gradient_of(const at::Tensor& tensor);

}  // namespace opsmith::safety
