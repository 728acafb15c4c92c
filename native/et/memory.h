#pragma once

#include <executorch/runtime/core/memory_allocator.h>

#include <mutex>
#include <optional>

#include "et/platform.h"

namespace opsmith::et {

// Bytes that are aligned for any kernel: our own, which start as zeros, or the caller's.
class Bytes {
 public:
  explicit Bytes(int64_t size);
  Bytes(void* data, int64_t size);
  Bytes(const Bytes&) = delete;
  ~Bytes();

  // Called last, so that a failed call leaves the memory with the caller.
  void release_with(std::optional<opsmith_deleter> deleter, std::optional<void*> context);

  uint8_t* data() const { return data_; }
  size_t size() const { return size_; }

 private:
  uint8_t* data_;
  size_t size_;
  opsmith_deleter deleter_ = nullptr;
  void* context_ = nullptr;
};

class Arena {
 public:
  enum class Use { none, method, planned, temporary, profile };

  explicit Arena(int64_t size);
  Arena(void* data, int64_t size, std::optional<opsmith_deleter> deleter,
        std::optional<void*> context);

  // An arena keeps its first use, since any two of them would overwrite each other.
  void claim(Use use);
  void* allocate(int64_t size, int64_t alignment);
  std::tuple<int64_t, int64_t> usage();

  Bytes bytes;
  rt::MemoryAllocator allocator;
  std::mutex mutex;

 private:
  Use use_ = Use::none;
};

}  // namespace opsmith::et
