// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

inline Tensor operator+(const Tensor& self, const Tensor& other) {
  return add(self, other);
}

inline Tensor operator+(const Tensor& self, const Scalar& other) {
  return add_scalar(self, other);
}

inline Tensor operator+(const Scalar& other, const Tensor& self) {
  return add_scalar(self, other);
}

inline const Tensor& operator+=(const Tensor& self, const Tensor& other) {
  return add_(self, other);
}

inline const Tensor& operator+=(const Tensor& self, const Scalar& other) {
  return add_scalar_(self, other);
}

inline Tensor operator&(const Tensor& self, const Tensor& other) {
  return bitwise_and(self, other);
}

inline Tensor operator&(const Tensor& self, const Scalar& other) {
  return bitwise_and_scalar(self, other);
}

inline Tensor operator&(const Scalar& self, const Tensor& other) {
  return bitwise_and_scalar_tensor(self, other);
}

inline const Tensor& operator&=(const Tensor& self, const Tensor& other) {
  return bitwise_and_(self, other);
}

inline const Tensor& operator&=(const Tensor& self, const Scalar& other) {
  return bitwise_and_scalar_(self, other);
}

inline Tensor operator==(const Tensor& self, const Tensor& other) {
  return eq(self, other);
}

inline Tensor operator==(const Tensor& self, const Scalar& other) {
  return eq_scalar(self, other);
}

inline Tensor operator>=(const Tensor& self, const Tensor& other) {
  return ge(self, other);
}

inline Tensor operator>=(const Tensor& self, const Scalar& other) {
  return ge_scalar(self, other);
}

inline Tensor operator>(const Tensor& self, const Tensor& other) {
  return gt(self, other);
}

inline Tensor operator>(const Tensor& self, const Scalar& other) {
  return gt_scalar(self, other);
}

inline Tensor operator~(const Tensor& self) {
  return bitwise_not(self);
}

inline Tensor operator<=(const Tensor& self, const Tensor& other) {
  return le(self, other);
}

inline Tensor operator<=(const Tensor& self, const Scalar& other) {
  return le_scalar(self, other);
}

inline Tensor operator<<(const Tensor& self, const Tensor& other) {
  return bitwise_left_shift(self, other);
}

inline Tensor operator<<(const Tensor& self, const Scalar& other) {
  return bitwise_left_shift_scalar(self, other);
}

inline Tensor operator<<(const Scalar& self, const Tensor& other) {
  return bitwise_left_shift_scalar_tensor(self, other);
}

inline const Tensor& operator<<=(const Tensor& self, const Tensor& other) {
  return bitwise_left_shift_(self, other);
}

inline const Tensor& operator<<=(const Tensor& self, const Scalar& other) {
  return bitwise_left_shift_scalar_(self, other);
}

inline Tensor operator<(const Tensor& self, const Tensor& other) {
  return lt(self, other);
}

inline Tensor operator<(const Tensor& self, const Scalar& other) {
  return lt_scalar(self, other);
}

inline Tensor operator%(const Tensor& self, const Tensor& other) {
  return remainder(self, other);
}

inline Tensor operator%(const Tensor& self, const Scalar& other) {
  return remainder_scalar(self, other);
}

inline Tensor operator%(const Scalar& self, const Tensor& other) {
  return remainder_scalar_tensor(self, other);
}

inline const Tensor& operator%=(const Tensor& self, const Tensor& other) {
  return remainder_(self, other);
}

inline const Tensor& operator%=(const Tensor& self, const Scalar& other) {
  return remainder_scalar_(self, other);
}

inline Tensor operator*(const Tensor& self, const Tensor& other) {
  return mul(self, other);
}

inline Tensor operator*(const Tensor& self, const Scalar& other) {
  return mul_scalar(self, other);
}

inline Tensor operator*(const Scalar& other, const Tensor& self) {
  return mul_scalar(self, other);
}

inline const Tensor& operator*=(const Tensor& self, const Tensor& other) {
  return mul_(self, other);
}

inline const Tensor& operator*=(const Tensor& self, const Scalar& other) {
  return mul_scalar_(self, other);
}

inline Tensor operator!=(const Tensor& self, const Tensor& other) {
  return ne(self, other);
}

inline Tensor operator!=(const Tensor& self, const Scalar& other) {
  return ne_scalar(self, other);
}

inline Tensor operator-(const Tensor& self) {
  return neg(self);
}

inline Tensor operator|(const Tensor& self, const Tensor& other) {
  return bitwise_or(self, other);
}

inline Tensor operator|(const Tensor& self, const Scalar& other) {
  return bitwise_or_scalar(self, other);
}

inline Tensor operator|(const Scalar& self, const Tensor& other) {
  return bitwise_or_scalar_tensor(self, other);
}

inline const Tensor& operator|=(const Tensor& self, const Tensor& other) {
  return bitwise_or_(self, other);
}

inline const Tensor& operator|=(const Tensor& self, const Scalar& other) {
  return bitwise_or_scalar_(self, other);
}

inline Tensor operator+(const Tensor& self) {
  return positive(self);
}

inline Tensor operator>>(const Tensor& self, const Tensor& other) {
  return bitwise_right_shift(self, other);
}

inline Tensor operator>>(const Tensor& self, const Scalar& other) {
  return bitwise_right_shift_scalar(self, other);
}

inline Tensor operator>>(const Scalar& self, const Tensor& other) {
  return bitwise_right_shift_scalar_tensor(self, other);
}

inline const Tensor& operator>>=(const Tensor& self, const Tensor& other) {
  return bitwise_right_shift_(self, other);
}

inline const Tensor& operator>>=(const Tensor& self, const Scalar& other) {
  return bitwise_right_shift_scalar_(self, other);
}

inline Tensor operator-(const Tensor& self, const Tensor& other) {
  return sub(self, other);
}

inline Tensor operator-(const Tensor& self, const Scalar& other) {
  return sub_scalar(self, other);
}

inline Tensor operator-(const Scalar& other, const Tensor& self) {
  return rsub_scalar(self, other);
}

inline const Tensor& operator-=(const Tensor& self, const Tensor& other) {
  return sub_(self, other);
}

inline const Tensor& operator-=(const Tensor& self, const Scalar& other) {
  return sub_scalar_(self, other);
}

inline Tensor operator/(const Tensor& self, const Tensor& other) {
  return div(self, other);
}

inline Tensor operator/(const Tensor& self, const Scalar& other) {
  return div_scalar(self, other);
}

inline Tensor operator/(const Scalar& other, const Tensor& self) {
  return rdiv(self, other);
}

inline const Tensor& operator/=(const Tensor& self, const Tensor& other) {
  return div_(self, other);
}

inline const Tensor& operator/=(const Tensor& self, const Scalar& other) {
  return div_scalar_(self, other);
}

inline Tensor operator^(const Tensor& self, const Tensor& other) {
  return bitwise_xor(self, other);
}

inline Tensor operator^(const Tensor& self, const Scalar& other) {
  return bitwise_xor_scalar(self, other);
}

inline Tensor operator^(const Scalar& self, const Tensor& other) {
  return bitwise_xor_scalar_tensor(self, other);
}

inline const Tensor& operator^=(const Tensor& self, const Tensor& other) {
  return bitwise_xor_(self, other);
}

inline const Tensor& operator^=(const Tensor& self, const Scalar& other) {
  return bitwise_xor_scalar_(self, other);
}

}  // namespace cpp
}  // namespace opsmith
