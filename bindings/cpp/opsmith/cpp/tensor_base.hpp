// A part of <opsmith.hpp>: what a tensor has besides the registry's methods.
#pragma once

#include <opsmith/cpp/arguments.hpp>
#include <tuple>

namespace opsmith {
inline namespace cpp {

class Hook;
class Tensor;
class TensorBase;

/** `start:stop:step`. `Slice()` is the whole dimension, and `Slice(2)` all from 2 on. */
struct Slice {
  explicit Slice(std::int64_t first = 0, std::int64_t end = INT64_MAX, std::int64_t stride = 1)
      : start(first), stop(end), step(stride) {}

  std::int64_t start, stop, step;
};

/** Python's `None` and `...` in a subscript. */
enum class Axis { New, Rest };

/** One item of a subscript: an integer, a slice, an axis, a boolean, or indices or a mask. */
struct Index : opsmith_subscript {
  template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  Index(T index)
      : opsmith_subscript(std::is_same_v<T, bool>
                              ? opsmith_subscript_bool(index != T())
                              : opsmith_subscript_integer(std::int64_t(index))) {}
  Index(Slice slice)
      : opsmith_subscript(opsmith_subscript_slice(slice.start, slice.stop, slice.step)) {}
  Index(Axis axis)
      : opsmith_subscript(axis == Axis::New ? opsmith_subscript_new_axis()
                                            : opsmith_subscript_ellipsis()) {}
  Index(const TensorBase& indices);
};

/** A copy is a second reference to the same tensor, as in libtorch. */
class TensorBase : public Handle<opsmith_tensor, opsmith_tensor_free> {
 public:
  using Handle::Handle;
  TensorBase() noexcept {}
  TensorBase(TensorBase&&) = default;
  TensorBase& operator=(TensorBase&&) = default;
  TensorBase(const TensorBase& other) : Handle() {
    if (other.defined()) detail::check(opsmith_tensor_retain(other.handle(), slot()));
  }
  TensorBase& operator=(const TensorBase& other) { return *this = TensorBase(other); }

  // `if (a == b)` would otherwise be true for any two tensors.
  explicit operator bool() const = delete;
  bool defined() const noexcept { return handle(); }

  /** `x[1]` or `x[{Slice(), 2}]`. The result is const, since `x[1] = y` would change nothing. */
  const Tensor operator[](Index item) const;
  const Tensor operator[](std::initializer_list<Index> items) const;

  /** The elements in row-major order, converted to `T`. */
  template <class T>
  std::vector<T> to_vector() const;

  void backward() const;
  void backward(const Tensor& gradient, std::optional<bool> retain_graph = {},
                bool create_graph = false) const;
  /** The accumulated gradient, which may be undefined. */
  Tensor grad() const;
  /** Calls `hook` with each gradient of the tensor. If it returns a tensor, that replaces it. */
  template <class Function>
  Hook add_hook(Function hook) const;
};

inline Index::Index(const TensorBase& indices)
    : opsmith_subscript(opsmith_subscript_tensor(indices.handle())) {}

}  // namespace cpp
}  // namespace opsmith
