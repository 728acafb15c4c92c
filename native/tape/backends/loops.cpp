#include "tape/backends/loops.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>

namespace opsmith::tape {

Location Loops::constant(uint64_t bits) {
  const int32_t next = -(std::ssize(offsets_) + 1) * element_bytes_;
  return {Location::constant, offsets_.try_emplace(bits, next).first->second, 0, true};
}

int Loops::add(Steps steps, const std::vector<int32_t>& strides, int frame) {
  const int start = assembler_.begin_loop(strides.size());
  frame_bytes_ = std::max(frame_bytes_, write_steps(assembler_, std::move(steps), frame));
  assembler_.end_loop(strides);
  return start;
}

// The pages are never writable and executable at once.
Code Loops::finish() const {
  if (assembler_.code().empty()) return nullptr;
  const size_t before = (offsets_.size() * element_bytes_ + 63) / 64 * 64;
  const size_t size = before + assembler_.code().size();
  void* const pages =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  char* const start = static_cast<char*>(pages) + before;
  const Code owner(start, [pages, size](char*) { munmap(pages, size); });
  for (const auto& [bits, offset] : offsets_) std::memcpy(start + offset, &bits, element_bytes_);
  std::ranges::copy(assembler_.code(), start);
  return mprotect(pages, size, PROT_READ | PROT_EXEC) == 0 ? owner : nullptr;
}

}  // namespace opsmith::tape
