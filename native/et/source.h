#pragma once

#include <executorch/runtime/core/data_loader.h>

#include <memory>

#include "et/memory.h"

namespace opsmith::et {

class Source {
 public:
  static std::shared_ptr<Source> copy_of(const void* data, int64_t size);
  static std::shared_ptr<Source> borrowing(void* data, int64_t size,
                                           std::optional<opsmith_deleter> deleter,
                                           std::optional<void*> context);
  static std::shared_ptr<Source> open(std::string_view path, opsmith_executorch_load_mode mode);

  opsmith_executorch_header header() const;
  uint64_t size() const;
  // The first `count` bytes, or all of them if there are fewer.
  rt::FreeableBuffer start(uint64_t count) const;

  std::unique_ptr<Bytes> bytes;
  std::unique_ptr<rt::DataLoader> loader;
};

}  // namespace opsmith::et
