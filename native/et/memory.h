#pragma once

#include <executorch/runtime/core/memory_allocator.h>

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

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

class Arena : public std::enable_shared_from_this<Arena> {
 public:
  enum class Use { none, method, planned, temporary, profile };

  explicit Arena(int64_t size);
  Arena(void* data, int64_t size, std::optional<opsmith_deleter> deleter,
        std::optional<void*> context);
  ~Arena();

  // Marks the arena as in use while it lives. It refuses one whose memory another arena is using,
  // and a second kind of use, since they would overwrite each other.
  class Lease {
   public:
    Lease(std::shared_ptr<Arena> arena, Use use);
    Lease(const Lease&) = delete;
    ~Lease();

   private:
    std::shared_ptr<Arena> arena_;
  };

  void* allocate(int64_t size, int64_t alignment);
  std::tuple<int64_t, int64_t> usage();

  Bytes bytes;
  rt::MemoryAllocator allocator;
  std::mutex mutex;

 private:
  void claim(Use use);
  void check_apart() const;
  bool has_given(const Arena& part) const;

  // All of these are under one lock for every arena.
  Use use_ = Use::none;
  int64_t users_ = 0;
  std::vector<std::pair<uintptr_t, uintptr_t>> given_;  // By `allocate`, to be the caller's.
};

}  // namespace opsmith::et
