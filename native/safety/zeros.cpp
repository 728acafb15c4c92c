#include <cstring>

#include "abi/guard.h"
#include "abi/watcher.h"
#include "memory/overlap.h"

namespace opsmith::safety {

void clear_from(const at::Tensor& tensor, size_t first_byte) {
  if (!is_wanted() || !tensor.has_storage() || tensor.is_meta()) return;
  const at::Storage& storage = tensor.storage();
  if (storage.nbytes() <= first_byte) return;
  if (tensor.is_cpu() && !recording::watcher()) {
    std::memset(static_cast<char*>(storage.mutable_data()) + first_byte, 0,
                storage.nbytes() - first_byte);
    return;
  }
  // An element that was partly there before is cleared whole.
  const int64_t first = first_byte / tensor.itemsize(), end = storage.nbytes() / tensor.itemsize();
  tensor.variable_data().as_strided({end - first}, {1}, first).zero_();
}

void clear_slack(const at::Tensor& result) {
  const c10::TensorImpl& tensor = *result.unsafeGetTensorImpl();
  const c10::Storage& storage = tensor.unsafe_storage();
  if (!is_wanted() || !storage || result.use_count() > 1) return;
  if (storage.nbytes() <= tensor.numel() * tensor.dtype().itemsize()) return;
  // Nothing else may have the storage, but for a base that only this result has.
  const bool is_view = result.is_view();
  if (storage.use_count() > 1u + is_view || (is_view && result._base().use_count() > 1)) return;
  const at::Tensor owner = is_view ? at::Tensor(result._base()) : result;
  const recording::Unseen unseen;
  clear_from(owner, owner.storage_offset() * owner.itemsize() + native::reach_of(owner));
}

}  // namespace opsmith::safety
