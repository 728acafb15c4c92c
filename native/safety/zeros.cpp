#include <cstring>

#include "abi/watcher.h"
#include "safety/guard.h"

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

}  // namespace opsmith::safety
