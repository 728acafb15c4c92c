// A part of <opsmith.hpp>: scalars, devices and handles.
#pragma once

#include <opsmith/cpp/error.hpp>
#include <type_traits>

namespace opsmith {
inline namespace cpp {

/** A number that keeps its kind, which decides how it promotes a tensor's dtype. */
struct Scalar : opsmith_scalar {
  template <class T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
  Scalar(T value) : opsmith_scalar(of(value)) {}
  /** From a `std::complex`. */
  template <class T, class = typename T::value_type, class = decltype(std::declval<T>().imag())>
  Scalar(const T& value) : opsmith_scalar(opsmith_scalar_complex(value.real(), value.imag())) {}
  explicit Scalar(opsmith_scalar raw) : opsmith_scalar(raw) {}

  /** The value as a number of that type. Only a complex type gets the imaginary part. */
  template <class T>
  T to() const {
    if constexpr (std::is_arithmetic_v<T>) {
      if (kind == OPSMITH_SCALAR_KIND_UINT) return T(std::uint64_t(integer));
      return kind < OPSMITH_SCALAR_KIND_FLOAT ? T(integer) : T(real);
    } else {
      using Part = typename T::value_type;
      return T(to<Part>(), kind == OPSMITH_SCALAR_KIND_COMPLEX ? Part(imag) : Part());
    }
  }

 private:
  template <class T>
  static opsmith_scalar of(T value) {
    if constexpr (std::is_same_v<T, bool>) {
      return opsmith_scalar_bool(value);
    } else if constexpr (std::is_floating_point_v<T>) {
      return opsmith_scalar_float(double(value));
    } else if constexpr (std::is_unsigned_v<T> && sizeof(T) == 8) {
      return opsmith_scalar_uint(value);
    } else {
      return opsmith_scalar_int(value);
    }
  }
};

/** Where a tensor lives. An index of -1 is the current device of that type. */
struct Device : opsmith_device {
  Device(DeviceType which, std::int32_t number = -1)
      : opsmith_device{opsmith_device_type(which), number} {}
  explicit Device(opsmith_device raw) : opsmith_device(raw) {}

  DeviceType kind() const { return DeviceType(type); }

  friend bool operator==(Device a, Device b) { return a.type == b.type && a.index == b.index; }
  friend bool operator!=(Device a, Device b) { return !(a == b); }
};

/** Owns a handle of the C ABI. An empty one is an optional argument or result that is absent. */
template <class C, void (*free)(C*)>
class Handle {
 public:
  Handle() noexcept {}
  /** Takes over a handle that the caller owns. */
  explicit Handle(C* owned) noexcept : handle_(owned) {}
  Handle(Handle&& other) noexcept : handle_(other.release()) {}
  Handle& operator=(Handle&& other) noexcept {
    const Handle earlier(std::exchange(handle_, other.release()));
    return *this;
  }
  ~Handle() {
    if (handle_) free(handle_);
  }

  explicit operator bool() const noexcept { return handle_; }
  /** For the C functions. It is valid while this object has it. */
  C* handle() const noexcept { return handle_; }
  /** Makes the caller its owner. */
  C* release() noexcept { return std::exchange(handle_, nullptr); }
  /** Where a C function can store a result, in an object that is empty. */
  C** slot() noexcept { return &handle_; }

 private:
  C* handle_ = nullptr;
};

}  // namespace cpp
}  // namespace opsmith
