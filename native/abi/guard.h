// What a C function says it uses. Once `enable_safety` has been called, that is locked for the
// length of the call. native/safety/ does it, and docs/safety.md has the argument.
#pragma once

#include <c10/util/FunctionRef.h>
#include <opsmith/types.h>

#include <atomic>

#include "abi/torch.h"

namespace opsmith::safety {

// In a pack it is always true, and `enter` asks libopsmith.
extern std::atomic<bool> may_be_on;
inline bool is_wanted() { return may_be_on.load(std::memory_order_relaxed); }

// The effects that matter here.
enum Traits : unsigned {
  kNone = 0,
  kReads = 1,
  kReshapes = 2,
  kDifferentiates = 4,
  kExclusive = 8,
};

// A handle's class that has its own lock, and that may lead to tensors. Any other is locked whole.
class Holder {
 public:
  using Visit = c10::function_ref<void(const at::Tensor&, bool may_change)>;

  // A tensor is locked once it has been visited. `is_written` is the handle's `(a!)`.
  virtual void visit_tensors(bool /*is_written*/, Visit) const {}
  // Whether a call that writes the handle may also write the tensors that are passed beside it.
  virtual bool may_change_arguments() const { return false; }

 protected:
  ~Holder() = default;
};

enum class Use : uint8_t {
  read,
  annotate,  // Changes its hooks or its flags, or asks for its gradient.
  write,
  inspect,    // Reads it with its gradient.
  may_write,  // The same locks as `write`, for a handle that cannot say.
};

struct Item {
  enum Kind : uint8_t { tensor, tensors, subscripts, list, holder, object, result, results };

  Kind kind;
  Use use;
  const void* address;
  int64_t length = 0;
};

inline Item item(Use use, const opsmith_tensor* tensor) { return {Item::tensor, use, tensor}; }
inline Item item(Use use, const opsmith_tensor_list* list) { return {Item::list, use, list}; }
inline Item item(Use use, opsmith_tensor* const* tensors, int64_t length) {
  return {Item::tensors, use, tensors, length};
}
inline Item item(Use use, const opsmith_subscript* items, int64_t length) {
  return {Item::subscripts, use, items, length};
}
template <class Handle>
Item item(Use use, const Handle* handle) {
  if (!handle) return {Item::object, use, nullptr};
  if constexpr (std::is_convertible_v<decltype(handle->held.get()), const Holder*>) {
    return {Item::holder, use, static_cast<const Holder*>(handle->held.get())};
  } else {
    return {Item::object, use, handle->held.get()};
  }
}
inline Item result(opsmith_tensor** slot) { return {Item::result, Use::read, slot}; }
inline Item result(opsmith_tensor_list** slot) { return {Item::results, Use::read, slot}; }

struct alignas(16) Space {
  std::byte bytes[768];
};

// False if safety is off, or if the thread is inside a call whose locks serve this one too.
bool enter(Space& space, unsigned traits, std::initializer_list<Item> items);
void leave(Space& space) noexcept;

class Guard {
 public:
  Guard() {}
  Guard(const Guard&) = delete;
  ~Guard() {
    if (has_entered_) leave(space_);
  }

  void enter(unsigned traits, std::initializer_list<Item> items) {
    has_entered_ = safety::enter(space_, traits, items);
  }

 private:
  Space space_;
  bool has_entered_ = false;
};

// With safety on, fills a tensor's storage with zeros from that byte on.
void clear_from(const at::Tensor& tensor, size_t first_byte);

// A kernel may shrink its result and keep the storage, whose end `as_strided` could then read.
void clear_slack(const at::Tensor& result);

inline at::Tensor cleared(at::Tensor tensor) {
  if (is_wanted()) clear_from(tensor, 0);
  return tensor;
}

}  // namespace opsmith::safety
