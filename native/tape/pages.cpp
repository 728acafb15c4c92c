#include "tape/pages.h"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <new>

namespace opsmith::tape {
namespace {

constexpr size_t kHugePage = 2 << 20, kSmallestMapped = 2 * kHugePage;
constexpr size_t kLargestKept = 256 << 20, kMostKept = 1 << 30;

// The blocks that were freed last. Each is its address, with its number of huge pages in the low
// bits. They have no lock, which a fork could leave held.
std::atomic<uintptr_t> kept[32];
std::atomic<size_t> kept_bytes, turn;

void* address_of(uintptr_t block) { return reinterpret_cast<void*>(block / kHugePage * kHugePage); }
size_t size_of(uintptr_t block) { return block % kHugePage * kHugePage; }

// There are eight sizes to each doubling, so that a block often fits again.
size_t rounded(size_t bytes) {
  const size_t step = std::max(kHugePage, std::bit_floor(bytes) / 8);
  return (bytes + step - 1) / step * step;
}

void* map(size_t size) {
  void* const mapping =
      mmap(nullptr, size + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  const size_t before = -reinterpret_cast<uintptr_t>(mapping) % kHugePage;
  char* const start = static_cast<char*>(mapping) + before;
  if (before > 0) munmap(mapping, before);
  munmap(start + size, kHugePage - before);
  madvise(start, size, MADV_HUGEPAGE);
  return start;
}

// Puts a block, or none, in the place of one that goes back to the system.
void displace(uintptr_t block) {
  if (const uintptr_t old = kept[turn++ % std::size(kept)].exchange(block))
    munmap(address_of(old), size_of(old)), kept_bytes -= size_of(old);
}

}  // namespace

void* take_memory(size_t bytes) {
  if (bytes < kSmallestMapped) return ::operator new(bytes);
  const size_t size = rounded(bytes);
  for (std::atomic<uintptr_t>& place : kept) {
    uintptr_t block = place;
    if (size_of(block) == size && place.compare_exchange_strong(block, 0))
      return kept_bytes -= size, address_of(block);
  }
  return map(size);
}

void give_back(void* memory, size_t bytes) noexcept {
  if (bytes < kSmallestMapped) return ::operator delete(memory);
  const size_t size = rounded(bytes);
  // This lets the system take kept pages back when it needs them.
  if (size > kLargestKept || madvise(memory, size, MADV_FREE) != 0)
    return void(munmap(memory, size));
  kept_bytes += size;
  for (size_t i = 0; i < std::size(kept) && kept_bytes > kMostKept; ++i) displace(0);
  const uintptr_t block = reinterpret_cast<uintptr_t>(memory) + size / kHugePage;
  for (std::atomic<uintptr_t>& place : kept) {
    if (uintptr_t none = 0; place.compare_exchange_strong(none, block)) return;
  }
  displace(block);
}

// The heap hands a plain block out again while it is still in cache, but not an aligned one.
Pages::Pages(size_t bytes) : bytes_(bytes + 64), memory_(take_memory(bytes_)), data_(memory_) {
  size_t room = bytes_;
  std::align(64, bytes, data_, room);
}

Pages::~Pages() { give_back(memory_, bytes_); }

}  // namespace opsmith::tape
