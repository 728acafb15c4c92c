// What the generated C++ wrappers of opsmith's C functions are made of. No libtorch header is used.
#pragma once

#include <opsmith.h>

#include <memory>
#include <optional>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace flodl {

// A result that frees itself, and can be passed wherever its handle can.
template <class Handle>
struct Owned : std::unique_ptr<Handle, void (*)(Handle*)> {
  using std::unique_ptr<Handle, void (*)(Handle*)>::unique_ptr;
  operator Handle*() const { return this->get(); }
};

template <class Handle>
Owned<Handle> own(Handle* handle, void (*free)(Handle*)) {
  return {handle, free};
}

template <class Value>
Value own(Value value) {
  return value;
}

inline void check(opsmith_error* error) {
  if (error) throw std::runtime_error(opsmith_error_message(own(error, opsmith_error_free)));
}

// An array argument. `{}` is the absent one.
template <class Item>
class Span {
 public:
  Span() = default;
  Span(std::initializer_list<Item> items) : items_(items) {}
  explicit Span(std::vector<Item> items) : items_(std::move(items)) {}

  const Item* data() const { return items_.data(); }
  int64_t size() const { return std::ssize(items_); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<Item> items_;
};

struct Scalar : opsmith_scalar {
  Scalar(double value) : opsmith_scalar{OPSMITH_SCALAR_KIND_FLOAT, 0, value, 0} {}
  Scalar(int value) : opsmith_scalar{OPSMITH_SCALAR_KIND_INT, value, 0, 0} {}
};

template <class Value>
const Value* address(const std::optional<Value>& value) {
  return value ? &*value : nullptr;
}

}  // namespace flodl
