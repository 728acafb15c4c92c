#pragma once

#include <cstddef>
#include <new>

namespace opsmith::simd {

// Uninitialised working memory, aligned for any vector.
class Scratch {
 public:
  explicit Scratch(size_t bytes) : memory_(::operator new(bytes, kAlignment)) {}
  Scratch(const Scratch&) = delete;
  ~Scratch() { ::operator delete(memory_, kAlignment); }

  void* data() const { return memory_; }

 private:
  static constexpr std::align_val_t kAlignment{64};
  void* memory_;
};

}  // namespace opsmith::simd
