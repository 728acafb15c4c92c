#pragma once

#include "abi/guard.h"

namespace opsmith::native {

// ATen's resize_ sets the new shape before it gets the memory, and keeps that shape if it cannot,
// which leaves a tensor that reads past its storage. This one fails without changing anything.
inline void resize_(at::Tensor& self, at::IntArrayRef size,
                    std::optional<at::MemoryFormat> memory_format = std::nullopt) {
  const at::DimVector sizes(self.sizes()), strides(self.strides());
  const size_t bytes = self.has_storage() ? self.storage().nbytes() : 0;
  try {
    self.resize_(size, memory_format);
  } catch (...) {
    if (self.sizes() != at::IntArrayRef(sizes)) {
      self.unsafeGetTensorImpl()->set_sizes_and_strides(sizes, strides);
    }
    throw;
  }
  safety::clear_from(self, bytes);
}

inline void resize_as_(at::Tensor& self, const at::Tensor& other,
                       std::optional<at::MemoryFormat> memory_format) {
  const bool preserves = memory_format == at::MemoryFormat::Preserve;
  resize_(self, other.sizes(), preserves ? other.suggest_memory_format() : memory_format);
}

}  // namespace opsmith::native
