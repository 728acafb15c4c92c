#include "tape/results.h"

#include <ATen/EmptyTensor.h>
#include <ATen/ops/empty.h>
#include <c10/core/CPUAllocator.h>
#include <sys/mman.h>

#include <atomic>

#include "tape/huge_pages.h"

namespace opsmith::tape {
namespace {

constexpr size_t kSmallestKept = 2 * kHugePage, kLargestKept = 256 << 20;

// Whole huge pages, within a mapping that is one longer.
struct Pages {
  explicit Pages(size_t size) : bytes(size) {
    mapping = mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS,
                   -1, 0);
    TORCH_CHECK_WITH(OutOfMemoryError, mapping != MAP_FAILED, "there is no memory for the ", bytes,
                     " bytes of a tape's result");
    madvise(start(), bytes, MADV_HUGEPAGE);
  }
  Pages(const Pages&) = delete;
  ~Pages() { munmap(mapping, bytes + kHugePage); }

  void* start() const {
    return reinterpret_cast<void*>((uintptr_t(mapping) + kHugePage - 1) / kHugePage * kHugePage);
  }

  size_t bytes;
  void* mapping;
};

// The results that were freed last. They have no lock, which a fork could leave held.
std::atomic<Pages*> kept[4];
std::atomic<unsigned> turn;

void put_back(Pages* pages) {
  for (std::atomic<Pages*>& place : kept) {
    if (Pages* none = nullptr; place.compare_exchange_strong(none, pages)) return;
  }
  delete kept[turn++ % std::size(kept)].exchange(pages);
}

// The system takes kept pages back when it needs them.
void release(void* context) {
  Pages* const pages = static_cast<Pages*>(context);
  const bool keeps =
      pages->bytes <= kLargestKept && madvise(pages->start(), pages->bytes, MADV_FREE) == 0;
  keeps ? put_back(pages) : delete pages;
}

Pages* take(size_t bytes) {
  for (std::atomic<Pages*>& place : kept) {
    Pages* const pages = place.exchange(nullptr);
    if (pages && pages->bytes == bytes) return pages;
    if (pages) delete place.exchange(pages);
  }
  return new Pages(bytes);
}

struct ResultAllocator final : c10::Allocator {
  c10::DataPtr allocate(size_t bytes) override {
    if (bytes < kSmallestKept) return c10::GetCPUAllocator()->allocate(bytes);
    Pages* const pages = take((bytes + kHugePage - 1) / kHugePage * kHugePage);
    return {pages->start(), pages, release, at::kCPU};
  }
  void copy_data(void* to, const void* from, size_t bytes) const override {
    default_copy_data(to, from, bytes);
  }
};

}  // namespace

at::Tensor new_result(int64_t rows, int64_t width, const at::Tensor& like) {
  if (!like.is_cpu()) return at::empty({rows, width}, like.options());
  static auto& allocator = *new ResultAllocator;
  return at::detail::empty_generic({rows, width}, &allocator,
                                   c10::DispatchKeySet(c10::DispatchKey::CPU), like.scalar_type(),
                                   std::nullopt);
}

}  // namespace opsmith::tape
