// Touching new memory for the first time costs more than most of what a tape then does with it. So
// large results, graphs and scratch memory have huge pages, and take over a freed block.
#pragma once

#include <cstddef>
#include <vector>

namespace opsmith::tape {

// Uninitialised memory, as from `operator new`. It goes back with the size that was asked for.
void* take_memory(size_t bytes);
void give_back(void* memory, size_t bytes) noexcept;

// The same as an object, and aligned for any vector.
class Pages {
 public:
  explicit Pages(size_t bytes);
  Pages(const Pages&) = delete;
  ~Pages();

  void* data() const { return data_; }

 private:
  size_t bytes_;
  void *memory_, *data_;
};

template <class T>
struct PageAllocator {
  using value_type = T;

  PageAllocator() = default;
  template <class Other>
  PageAllocator(PageAllocator<Other>) {}

  T* allocate(size_t count) { return static_cast<T*>(take_memory(count * sizeof(T))); }
  void deallocate(T* items, size_t count) { give_back(items, count * sizeof(T)); }
  bool operator==(const PageAllocator&) const = default;
};

// For something with an item for each operation.
template <class T>
using LongVector = std::vector<T, PageAllocator<T>>;

}  // namespace opsmith::tape
