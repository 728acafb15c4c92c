#include "safety/tensors.h"

#include <torch/csrc/autograd/variable.h>

namespace opsmith::safety {

torch::autograd::Edge origin_of(const at::Tensor& tensor) {
  try {
    return {tensor.grad_fn(), 0};
  } catch (const c10::Error&) {
    return {};
  }
}

const at::Tensor& gradient_of(const at::Tensor& tensor) {
  return tensor.unsafeGetTensorImpl()->grad();
}

bool take_records(Locks& locks, const at::Tensor& tensor, Use use) {
  const bool is_write = use == Use::write || use == Use::may_write;
  // A view's history is its base's, which `set_data` may have moved to another storage.
  if (tensor.is_view()) {
    const at::Tensor base(tensor._base());
    if (!take_storage(locks, base, is_write)) return false;
    if (is_write && has_records(base) && !take_records(locks, base, use)) return false;
  }
  if (use == Use::read) return true;
  if (!is_write && !locks.take(tensor.unsafeGetTensorImpl(), use == Use::annotate)) return false;
  // The outputs of one node keep their hooks there.
  const Key node = use == Use::inspect ? nullptr : origin_of(tensor).function.get();
  if (node && !locks.take(node, true)) return false;
  const at::Tensor& gradient = gradient_of(tensor);
  return use == Use::annotate || !gradient.defined() || take_storage(locks, gradient, is_write);
}

}  // namespace opsmith::safety
