// A part of <opsmith.hpp>: getting values in and out, by copying, indexing and printing.
#pragma once

#include <iosfwd>

namespace opsmith {
inline namespace cpp {

/** The dtype of a number type, or of a `std::complex`. */
template <class T>
constexpr DType dtype_of() {
  if constexpr (std::is_same_v<T, bool>) {
    return DType::Bool;
  } else if constexpr (std::is_integral_v<T>) {
    static_assert(sizeof(T) <= 8);
    constexpr DType all[2][4] = {{DType::Uint8, DType::Uint16, DType::Uint32, DType::Uint64},
                                 {DType::Int8, DType::Int16, DType::Int32, DType::Int64}};
    return all[std::is_signed_v<T>][sizeof(T) == 8 ? 3 : sizeof(T) / 2];
  } else if constexpr (std::is_floating_point_v<T>) {
    static_assert(sizeof(T) == 4 || sizeof(T) == 8);
    return sizeof(T) == 4 ? DType::Float32 : DType::Float64;
  } else {
    static_assert(sizeof(std::declval<T>().imag()) * 2 == sizeof(T) && sizeof(T) <= 16);
    return sizeof(T) == 8 ? DType::Complex64 : DType::Complex128;
  }
}

/** A copy of the elements, in row-major order. One size may be -1. */
template <class T>
Tensor tensor(const T* data, std::size_t count, const Ints<1>& size = -1) {
  return from_array(const_cast<T*>(data), std::int64_t(count), dtype_of<T>(), size);
}

template <class T>
Tensor tensor(std::initializer_list<T> data, const Ints<1>& size = -1) {
  return tensor(data.begin(), data.size(), size);
}

template <class Container, class = decltype(std::declval<const Container&>().data())>
Tensor tensor(const Container& data, const Ints<1>& size = -1) {
  return tensor(data.data(), data.size(), size);
}

template <class T>
std::vector<T> TensorBase::to_vector() const {
  const Tensor& self = static_cast<const Tensor&>(*this);
  // A vector of booleans has no array inside it.
  using Stored = std::conditional_t<std::is_same_v<T, bool>, std::uint8_t, T>;
  std::vector<Stored> items(static_cast<std::size_t>(self.numel()));
  self.to_array(items.data(), std::int64_t(items.size()), dtype_of<T>());
  if constexpr (std::is_same_v<T, bool>) {
    return {items.begin(), items.end()};
  } else {
    return items;
  }
}

inline const Tensor TensorBase::operator[](Index item) const { return (*this)[{item}]; }

inline const Tensor TensorBase::operator[](std::initializer_list<Index> items) const {
  return get_item(static_cast<const Tensor&>(*this), items);
}

/** The text of Python's `repr`. */
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const Tensor& tensor) {
  return out << (tensor.defined() ? tensor.repr() : "None");
}

namespace executorch {

/** A tensor value with a copy of the elements, in row-major order. */
template <class Container>
Value tensor(const Container& data, const Ints<1>& sizes) {
  using T = typename Container::value_type;
  return Value::from_array(const_cast<T*>(data.data()), std::int64_t(data.size()),
                           ElementType(dtype_of<T>()), sizes);
}

/** The elements of a tensor value in row-major order. They must be of type `T`. */
template <class T>
std::vector<T> to_vector(const Value& value) {
  std::vector<T> items(static_cast<std::size_t>(std::get<0>(value.layout().size())));
  value.to_array(items.data(), std::int64_t(items.size()), ElementType(dtype_of<T>()));
  return items;
}

}  // namespace executorch
}  // namespace cpp
}  // namespace opsmith
