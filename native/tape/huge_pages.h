// Touching new memory is what makes a long tape dearer for each operation than a short one. Huge
// pages take most of that cost away.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace opsmith::tape {

inline constexpr size_t kHugePage = 2 << 20;

// For memory that nothing has touched yet.
static inline void ask_for_huge_pages(void* start, size_t bytes) {
  constexpr uintptr_t page = 4096;
  if (bytes < 2 * kHugePage) return;
  const uintptr_t first = (reinterpret_cast<uintptr_t>(start) + page - 1) / page * page;
  madvise(reinterpret_cast<void*>(first), bytes - page, MADV_HUGEPAGE);
}

template <class T>
void reserve_huge(std::vector<T>& items, size_t count) {
  if (count <= items.capacity()) return;
  std::vector<T> larger;
  larger.reserve(count);
  ask_for_huge_pages(larger.data(), count * sizeof(T));
  larger.assign(items.begin(), items.end());
  items.swap(larger);
}

template <class T>
std::vector<T> huge_vector(size_t count, T value = {}) {
  std::vector<T> items;
  reserve_huge(items, count);
  items.resize(count, value);
  return items;
}

}  // namespace opsmith::tape
