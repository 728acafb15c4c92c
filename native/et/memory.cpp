#include "et/memory.h"

#include <algorithm>
#include <cstring>
#include <set>

namespace opsmith::et {
namespace {

std::mutex uses_mutex;
// Never destroyed, since an arena can outlive the program's statics.
auto& in_use = *new std::set<const Arena*>;

std::pair<uintptr_t, uintptr_t> span_of(const void* data, size_t size) {
  return {reinterpret_cast<uintptr_t>(data), reinterpret_cast<uintptr_t>(data) + size};
}

rt::MemoryAllocator allocator_over(const Bytes& bytes) {
  return {uint32_t(std::min<size_t>(bytes.size(), UINT32_MAX)), bytes.data()};
}

}  // namespace

Bytes::Bytes(int64_t size) : size_(size), deleter_(std::free) {
  constexpr size_t alignment = 64;
  if (size < 0) refuse("a buffer cannot have ", size, " bytes");
  // calloc does not touch fresh pages. The spare bytes also let XNNPACK read past the end, as it
  // does.
  context_ = std::calloc(size_ + 2 * alignment, 1);
  if (!context_)
    fail(rt::Error::MemoryAllocationFailed, text("A buffer of ", size, " bytes is needed"));
  data_ = static_cast<uint8_t*>(context_) + alignment -
          reinterpret_cast<uintptr_t>(context_) % alignment;
}

Bytes::Bytes(void* data, int64_t size) : data_(static_cast<uint8_t*>(data)), size_(size) {
  if (size < 0) refuse("a buffer cannot have ", size, " bytes");
  if (reinterpret_cast<uintptr_t>(data) % 16) refuse("the buffer must be aligned to 16 bytes");
}

Bytes::~Bytes() {
  if (deleter_) deleter_(context_);
}

void Bytes::release_with(std::optional<opsmith_deleter> deleter, std::optional<void*> context) {
  deleter_ = deleter.value_or(nullptr), context_ = context.value_or(nullptr);
}

Arena::Arena(int64_t size) : bytes(size), allocator(allocator_over(bytes)) {}

Arena::Arena(void* data, int64_t size, std::optional<opsmith_deleter> deleter,
             std::optional<void*> context)
    : bytes(data, size), allocator(allocator_over(bytes)) {
  {
    const std::scoped_lock lock(uses_mutex);
    check_apart();
  }
  std::memset(data, 0, size);
  bytes.release_with(deleter, context);
}

Arena::~Arena() {
  const std::scoped_lock lock(uses_mutex);
  in_use.erase(this);
}

bool Arena::has_given(const Arena& part) const {
  const auto span = span_of(part.bytes.data(), part.bytes.size());
  return std::ranges::any_of(given_, [&](const auto& given) {
    return given.first <= span.first && span.second <= given.second;
  });
}

void Arena::check_apart() const {
  const auto [start, end] = span_of(bytes.data(), bytes.size());
  for (const Arena* other : in_use) {
    const auto [other_start, other_end] = span_of(other->bytes.data(), other->bytes.size());
    if (other == this || std::max(start, other_start) >= std::min(end, other_end)) continue;
    if (other->has_given(*this) || has_given(*other)) continue;
    refuse("the arena's memory overlaps that of another arena, which is in use");
  }
}

Arena::Lease::Lease(std::shared_ptr<Arena> arena, Use use) : arena_(std::move(arena)) {
  const std::scoped_lock lock(uses_mutex);
  arena_->claim(use);
  ++arena_->users_;
}

Arena::Lease::~Lease() {
  const std::scoped_lock lock(uses_mutex);
  if (--arena_->users_ == 0 && arena_->given_.empty()) in_use.erase(arena_.get());
}

void Arena::claim(Use use) {
  check_apart();
  if (use_ != Use::none && (use_ != use || use == Use::profile)) {
    refuse("an arena serves as one kind of memory: method, planned, temporary, or one profiler's");
  }
  in_use.insert(this);
  use_ = use;
}

void* Arena::allocate(int64_t size, int64_t alignment) {
  if (size < 0) refuse("cannot allocate ", size, " bytes");
  if (alignment < 1 || alignment > 1 << 30 || alignment & (alignment - 1)) {
    refuse("an alignment is a power of two up to 2^30, not ", alignment);
  }
  const Lease lease(shared_from_this(), Use::method);
  const std::scoped_lock lock(mutex);
  const InRuntime inside;
  void* const memory = allocator.allocate(size, alignment);
  if (!memory) fail(rt::Error::MemoryAllocationFailed, "The arena is full");
  const std::scoped_lock uses_lock(uses_mutex);
  given_.push_back(span_of(memory, size));
  return memory;
}

std::tuple<int64_t, int64_t> Arena::usage() {
  const std::scoped_lock lock(mutex);
  return {allocator.used_size(), bytes.size()};
}

}  // namespace opsmith::et
