// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Adds `alpha` times `other` to the input. */
inline Tensor add(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_add(self.handle(), other.handle(), alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::add(const Tensor& other, const Scalar& alpha) const {
  return ::opsmith::add(*this, other, alpha);
}

/** The in-place form of `add`. Adds `alpha` times `other` to the input. */
inline const Tensor& add_(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  detail::check(opsmith_add_(self.handle(), other.handle(), alpha));
  return self;
}
inline const Tensor& Tensor::add_(const Tensor& other, const Scalar& alpha) const {
  return ::opsmith::add_(*this, other, alpha);
}

/** Writes the result of `add` into `out`, with no gradient. */
inline const Tensor& add_out(
    const Tensor& self, const Tensor& other, const Scalar& alpha, const Tensor& out) {
  detail::check(opsmith_add_out(self.handle(), other.handle(), alpha, out.handle()));
  return out;
}

/** Adds `alpha` times `other` to the input. */
inline Tensor add_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_add_scalar(self.handle(), other, alpha, out0.slot()));
  return out0;
}
inline Tensor add(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  return ::opsmith::add_scalar(self, other, alpha);
}
inline Tensor Tensor::add(const Scalar& other, const Scalar& alpha) const {
  return ::opsmith::add_scalar(*this, other, alpha);
}

/** The in-place form of `add`. Adds `alpha` times `other` to the input. */
inline const Tensor& add_scalar_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  detail::check(opsmith_add_scalar_(self.handle(), other, alpha));
  return self;
}
inline const Tensor& add_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  return ::opsmith::add_scalar_(self, other, alpha);
}
inline const Tensor& Tensor::add_(const Scalar& other, const Scalar& alpha) const {
  return ::opsmith::add_scalar_(*this, other, alpha);
}

/** Subtracts `alpha` times `other` from the input. */
inline Tensor sub(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_sub(self.handle(), other.handle(), alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::sub(const Tensor& other, const Scalar& alpha) const {
  return ::opsmith::sub(*this, other, alpha);
}

/** The in-place form of `sub`. Subtracts `alpha` times `other` from the input. */
inline const Tensor& sub_(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  detail::check(opsmith_sub_(self.handle(), other.handle(), alpha));
  return self;
}
inline const Tensor& Tensor::sub_(const Tensor& other, const Scalar& alpha) const {
  return ::opsmith::sub_(*this, other, alpha);
}

/** Writes the result of `sub` into `out`, with no gradient. */
inline const Tensor& sub_out(
    const Tensor& self, const Tensor& other, const Scalar& alpha, const Tensor& out) {
  detail::check(opsmith_sub_out(self.handle(), other.handle(), alpha, out.handle()));
  return out;
}

/** Subtracts `alpha` times `other` from the input. */
inline Tensor sub_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_sub_scalar(self.handle(), other, alpha, out0.slot()));
  return out0;
}
inline Tensor sub(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  return ::opsmith::sub_scalar(self, other, alpha);
}
inline Tensor Tensor::sub(const Scalar& other, const Scalar& alpha) const {
  return ::opsmith::sub_scalar(*this, other, alpha);
}

/** The in-place form of `sub`. Subtracts `alpha` times `other` from the input. */
inline const Tensor& sub_scalar_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  detail::check(opsmith_sub_scalar_(self.handle(), other, alpha));
  return self;
}
inline const Tensor& sub_(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  return ::opsmith::sub_scalar_(self, other, alpha);
}
inline const Tensor& Tensor::sub_(const Scalar& other, const Scalar& alpha) const {
  return ::opsmith::sub_scalar_(*this, other, alpha);
}

/** Subtracts `alpha` times the input from `other`. */
inline Tensor rsub(const Tensor& self, const Tensor& other, const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_rsub(self.handle(), other.handle(), alpha, out0.slot()));
  return out0;
}
inline Tensor Tensor::rsub(const Tensor& other, const Scalar& alpha) const {
  return ::opsmith::rsub(*this, other, alpha);
}

/** Subtracts `alpha` times the input from `other`. */
inline Tensor rsub_scalar(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  Tensor out0;
  detail::check(opsmith_rsub_scalar(self.handle(), other, alpha, out0.slot()));
  return out0;
}
inline Tensor rsub(const Tensor& self, const Scalar& other, const Scalar& alpha = 1) {
  return ::opsmith::rsub_scalar(self, other, alpha);
}
inline Tensor Tensor::rsub(const Scalar& other, const Scalar& alpha) const {
  return ::opsmith::rsub_scalar(*this, other, alpha);
}

/** Multiplies the input by `other`. */
inline Tensor mul(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_mul(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::mul(const Tensor& other) const {
  return ::opsmith::mul(*this, other);
}

/** The in-place form of `mul`. Multiplies the input by `other`. */
inline const Tensor& mul_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_mul_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::mul_(const Tensor& other) const {
  return ::opsmith::mul_(*this, other);
}

/** Writes the result of `mul` into `out`, with no gradient. */
inline const Tensor& mul_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_mul_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Multiplies the input by `other`. */
inline Tensor mul_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_mul_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor mul(const Tensor& self, const Scalar& other) {
  return ::opsmith::mul_scalar(self, other);
}
inline Tensor Tensor::mul(const Scalar& other) const {
  return ::opsmith::mul_scalar(*this, other);
}

/** The in-place form of `mul`. Multiplies the input by `other`. */
inline const Tensor& mul_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_mul_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& mul_(const Tensor& self, const Scalar& other) {
  return ::opsmith::mul_scalar_(self, other);
}
inline const Tensor& Tensor::mul_(const Scalar& other) const {
  return ::opsmith::mul_scalar_(*this, other);
}

/** Divides the input by `other`. Integers give a floating-point result. */
inline Tensor div(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_div(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::div(const Tensor& other) const {
  return ::opsmith::div(*this, other);
}

/**
 * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.
 */
inline const Tensor& div_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_div_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::div_(const Tensor& other) const {
  return ::opsmith::div_(*this, other);
}

/** Writes the result of `div` into `out`, with no gradient. */
inline const Tensor& div_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_div_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Divides the input by `other`. Integers give a floating-point result. */
inline Tensor div_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_div_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor div(const Tensor& self, const Scalar& other) {
  return ::opsmith::div_scalar(self, other);
}
inline Tensor Tensor::div(const Scalar& other) const {
  return ::opsmith::div_scalar(*this, other);
}

/**
 * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.
 */
inline const Tensor& div_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_div_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& div_(const Tensor& self, const Scalar& other) {
  return ::opsmith::div_scalar_(self, other);
}
inline const Tensor& Tensor::div_(const Scalar& other) const {
  return ::opsmith::div_scalar_(*this, other);
}

/** With `rounding_mode`, the quotient is rounded towards zero ("trunc") or downwards ("floor"). */
inline Tensor div_mode(const Tensor& self, const Tensor& other, Text rounding_mode) {
  Tensor out0;
  detail::check(opsmith_div_mode(
      self.handle(), other.handle(), rounding_mode.c_str(), out0.slot()));
  return out0;
}
inline Tensor div(const Tensor& self, const Tensor& other, Text rounding_mode) {
  return ::opsmith::div_mode(self, other, rounding_mode);
}
inline Tensor Tensor::div(const Tensor& other, Text rounding_mode) const {
  return ::opsmith::div_mode(*this, other, rounding_mode);
}

/**
 * The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero ("trunc")
 * or downwards ("floor").
 */
inline const Tensor& div_mode_(const Tensor& self, const Tensor& other, Text rounding_mode) {
  detail::check(opsmith_div_mode_(self.handle(), other.handle(), rounding_mode.c_str()));
  return self;
}
inline const Tensor& div_(const Tensor& self, const Tensor& other, Text rounding_mode) {
  return ::opsmith::div_mode_(self, other, rounding_mode);
}
inline const Tensor& Tensor::div_(const Tensor& other, Text rounding_mode) const {
  return ::opsmith::div_mode_(*this, other, rounding_mode);
}

/** Writes the result of `div` into `out`, with no gradient. */
inline const Tensor& div_mode_out(
    const Tensor& self, const Tensor& other, Text rounding_mode, const Tensor& out) {
  detail::check(opsmith_div_mode_out(
      self.handle(), other.handle(), rounding_mode.c_str(), out.handle()));
  return out;
}

/**
 * Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
 */
inline Tensor rdiv(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_rdiv(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor Tensor::rdiv(const Scalar& other) const {
  return ::opsmith::rdiv(*this, other);
}

/**
 * Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
 */
inline Tensor rdiv_tensor(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_rdiv_tensor(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor rdiv(const Tensor& self, const Tensor& other) {
  return ::opsmith::rdiv_tensor(self, other);
}
inline Tensor Tensor::rdiv(const Tensor& other) const {
  return ::opsmith::rdiv_tensor(*this, other);
}

/** Divides, and rounds the quotient down. */
inline Tensor floor_divide(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_floor_divide(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::floor_divide(const Tensor& other) const {
  return ::opsmith::floor_divide(*this, other);
}

/** The in-place form of `floor_divide`. Divides, and rounds the quotient down. */
inline const Tensor& floor_divide_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_floor_divide_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::floor_divide_(const Tensor& other) const {
  return ::opsmith::floor_divide_(*this, other);
}

/** Writes the result of `floor_divide` into `out`, with no gradient. */
inline const Tensor& floor_divide_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_floor_divide_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The remainder of a division that rounds towards zero, so it has the sign of the input. */
inline Tensor fmod(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_fmod(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fmod(const Tensor& other) const {
  return ::opsmith::fmod(*this, other);
}

/**
 * The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the
 * sign of the input.
 */
inline const Tensor& fmod_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_fmod_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::fmod_(const Tensor& other) const {
  return ::opsmith::fmod_(*this, other);
}

/** Writes the result of `fmod` into `out`, with no gradient. */
inline const Tensor& fmod_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_fmod_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The remainder of a division that rounds towards zero, so it has the sign of the input. */
inline Tensor fmod_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_fmod_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor fmod(const Tensor& self, const Scalar& other) {
  return ::opsmith::fmod_scalar(self, other);
}
inline Tensor Tensor::fmod(const Scalar& other) const {
  return ::opsmith::fmod_scalar(*this, other);
}

/**
 * The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the
 * sign of the input.
 */
inline const Tensor& fmod_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_fmod_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& fmod_(const Tensor& self, const Scalar& other) {
  return ::opsmith::fmod_scalar_(self, other);
}
inline const Tensor& Tensor::fmod_(const Scalar& other) const {
  return ::opsmith::fmod_scalar_(*this, other);
}

/** The remainder of a division that rounds down, so it has the sign of `other`. */
inline Tensor remainder(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_remainder(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::remainder(const Tensor& other) const {
  return ::opsmith::remainder(*this, other);
}

/**
 * The in-place form of `remainder`. The remainder of a division that rounds down, so it has the
 * sign of `other`.
 */
inline const Tensor& remainder_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_remainder_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::remainder_(const Tensor& other) const {
  return ::opsmith::remainder_(*this, other);
}

/** Writes the result of `remainder` into `out`, with no gradient. */
inline const Tensor& remainder_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_remainder_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The remainder of a division that rounds down, so it has the sign of `other`. */
inline Tensor remainder_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_remainder_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor remainder(const Tensor& self, const Scalar& other) {
  return ::opsmith::remainder_scalar(self, other);
}
inline Tensor Tensor::remainder(const Scalar& other) const {
  return ::opsmith::remainder_scalar(*this, other);
}

/**
 * The in-place form of `remainder`. The remainder of a division that rounds down, so it has the
 * sign of `other`.
 */
inline const Tensor& remainder_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_remainder_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& remainder_(const Tensor& self, const Scalar& other) {
  return ::opsmith::remainder_scalar_(self, other);
}
inline const Tensor& Tensor::remainder_(const Scalar& other) const {
  return ::opsmith::remainder_scalar_(*this, other);
}

/** The remainder of a division that rounds down, so it has the sign of `other`. */
inline Tensor remainder_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_remainder_scalar_tensor(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor remainder(const Scalar& self, const Tensor& other) {
  return ::opsmith::remainder_scalar_tensor(self, other);
}

/** Flips the sign. */
inline Tensor neg(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_neg(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::neg() const {
  return ::opsmith::neg(*this);
}

/** The in-place form of `neg`. Flips the sign. */
inline const Tensor& neg_(const Tensor& self) {
  detail::check(opsmith_neg_(self.handle()));
  return self;
}
inline const Tensor& Tensor::neg_() const {
  return ::opsmith::neg_(*this);
}

/** Writes the result of `neg` into `out`, with no gradient. */
inline const Tensor& neg_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_neg_out(self.handle(), out.handle()));
  return out;
}

/** Returns the input, and refuses booleans. */
inline Tensor positive(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_positive(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::positive() const {
  return ::opsmith::positive(*this);
}

/** The absolute value, or a complex number's magnitude. */
inline Tensor abs(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_abs(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::abs() const {
  return ::opsmith::abs(*this);
}

/** The in-place form of `abs`. The absolute value, or a complex number's magnitude. */
inline const Tensor& abs_(const Tensor& self) {
  detail::check(opsmith_abs_(self.handle()));
  return self;
}
inline const Tensor& Tensor::abs_() const {
  return ::opsmith::abs_(*this);
}

/** Writes the result of `abs` into `out`, with no gradient. */
inline const Tensor& abs_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_abs_out(self.handle(), out.handle()));
  return out;
}

/** -1, 0 or 1, by the sign of each element. */
inline Tensor sign(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sign(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sign() const {
  return ::opsmith::sign(*this);
}

/** The in-place form of `sign`. -1, 0 or 1, by the sign of each element. */
inline const Tensor& sign_(const Tensor& self) {
  detail::check(opsmith_sign_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sign_() const {
  return ::opsmith::sign_(*this);
}

/** Writes the result of `sign` into `out`, with no gradient. */
inline const Tensor& sign_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sign_out(self.handle(), out.handle()));
  return out;
}

/** The sign, which for a complex number is that number scaled to unit length. */
inline Tensor sgn(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sgn(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sgn() const {
  return ::opsmith::sgn(*this);
}

/**
 * The in-place form of `sgn`. The sign, which for a complex number is that number scaled to unit
 * length.
 */
inline const Tensor& sgn_(const Tensor& self) {
  detail::check(opsmith_sgn_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sgn_() const {
  return ::opsmith::sgn_(*this);
}

/** Writes the result of `sgn` into `out`, with no gradient. */
inline const Tensor& sgn_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sgn_out(self.handle(), out.handle()));
  return out;
}

/** Whether the sign bit is set, as it is for -0.0. */
inline Tensor signbit(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_signbit(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::signbit() const {
  return ::opsmith::signbit(*this);
}

/** Writes the result of `signbit` into `out`, with no gradient. */
inline const Tensor& signbit_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_signbit_out(self.handle(), out.handle()));
  return out;
}

/** The input's magnitude with the sign of `other`. */
inline Tensor copysign(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_copysign(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::copysign(const Tensor& other) const {
  return ::opsmith::copysign(*this, other);
}

/** The in-place form of `copysign`. The input's magnitude with the sign of `other`. */
inline const Tensor& copysign_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_copysign_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::copysign_(const Tensor& other) const {
  return ::opsmith::copysign_(*this, other);
}

/** Writes the result of `copysign` into `out`, with no gradient. */
inline const Tensor& copysign_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_copysign_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The input's magnitude with the sign of `other`. */
inline Tensor copysign_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_copysign_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor copysign(const Tensor& self, const Scalar& other) {
  return ::opsmith::copysign_scalar(self, other);
}
inline Tensor Tensor::copysign(const Scalar& other) const {
  return ::opsmith::copysign_scalar(*this, other);
}

/** The in-place form of `copysign`. The input's magnitude with the sign of `other`. */
inline const Tensor& copysign_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_copysign_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& copysign_(const Tensor& self, const Scalar& other) {
  return ::opsmith::copysign_scalar_(self, other);
}
inline const Tensor& Tensor::copysign_(const Scalar& other) const {
  return ::opsmith::copysign_scalar_(*this, other);
}

/** One divided by each element. */
inline Tensor reciprocal(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_reciprocal(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::reciprocal() const {
  return ::opsmith::reciprocal(*this);
}

/** The in-place form of `reciprocal`. One divided by each element. */
inline const Tensor& reciprocal_(const Tensor& self) {
  detail::check(opsmith_reciprocal_(self.handle()));
  return self;
}
inline const Tensor& Tensor::reciprocal_() const {
  return ::opsmith::reciprocal_(*this);
}

/** Writes the result of `reciprocal` into `out`, with no gradient. */
inline const Tensor& reciprocal_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_reciprocal_out(self.handle(), out.handle()));
  return out;
}

/** Each element times itself. */
inline Tensor square(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_square(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::square() const {
  return ::opsmith::square(*this);
}

/** The in-place form of `square`. Each element times itself. */
inline const Tensor& square_(const Tensor& self) {
  detail::check(opsmith_square_(self.handle()));
  return self;
}
inline const Tensor& Tensor::square_() const {
  return ::opsmith::square_(*this);
}

/** Writes the result of `square` into `out`, with no gradient. */
inline const Tensor& square_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_square_out(self.handle(), out.handle()));
  return out;
}

/** The square root. */
inline Tensor sqrt(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_sqrt(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::sqrt() const {
  return ::opsmith::sqrt(*this);
}

/** The in-place form of `sqrt`. The square root. */
inline const Tensor& sqrt_(const Tensor& self) {
  detail::check(opsmith_sqrt_(self.handle()));
  return self;
}
inline const Tensor& Tensor::sqrt_() const {
  return ::opsmith::sqrt_(*this);
}

/** Writes the result of `sqrt` into `out`, with no gradient. */
inline const Tensor& sqrt_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_sqrt_out(self.handle(), out.handle()));
  return out;
}

/** One divided by the square root. */
inline Tensor rsqrt(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_rsqrt(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::rsqrt() const {
  return ::opsmith::rsqrt(*this);
}

/** The in-place form of `rsqrt`. One divided by the square root. */
inline const Tensor& rsqrt_(const Tensor& self) {
  detail::check(opsmith_rsqrt_(self.handle()));
  return self;
}
inline const Tensor& Tensor::rsqrt_() const {
  return ::opsmith::rsqrt_(*this);
}

/** Writes the result of `rsqrt` into `out`, with no gradient. */
inline const Tensor& rsqrt_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_rsqrt_out(self.handle(), out.handle()));
  return out;
}

/** Raises the input to the power `exponent`. */
inline Tensor pow(const Tensor& self, const Tensor& exponent) {
  Tensor out0;
  detail::check(opsmith_pow(self.handle(), exponent.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::pow(const Tensor& exponent) const {
  return ::opsmith::pow(*this, exponent);
}

/** The in-place form of `pow`. Raises the input to the power `exponent`. */
inline const Tensor& pow_(const Tensor& self, const Tensor& exponent) {
  detail::check(opsmith_pow_(self.handle(), exponent.handle()));
  return self;
}
inline const Tensor& Tensor::pow_(const Tensor& exponent) const {
  return ::opsmith::pow_(*this, exponent);
}

/** Writes the result of `pow` into `out`, with no gradient. */
inline const Tensor& pow_out(const Tensor& self, const Tensor& exponent, const Tensor& out) {
  detail::check(opsmith_pow_out(self.handle(), exponent.handle(), out.handle()));
  return out;
}

/** Raises the input to the power `exponent`. */
inline Tensor pow_scalar_base(const Scalar& self, const Tensor& exponent) {
  Tensor out0;
  detail::check(opsmith_pow_scalar_base(self, exponent.handle(), out0.slot()));
  return out0;
}
inline Tensor pow(const Scalar& self, const Tensor& exponent) {
  return ::opsmith::pow_scalar_base(self, exponent);
}

/** Raises the input to the power `exponent`. */
inline Tensor pow_scalar(const Tensor& self, const Scalar& exponent) {
  Tensor out0;
  detail::check(opsmith_pow_scalar(self.handle(), exponent, out0.slot()));
  return out0;
}
inline Tensor pow(const Tensor& self, const Scalar& exponent) {
  return ::opsmith::pow_scalar(self, exponent);
}
inline Tensor Tensor::pow(const Scalar& exponent) const {
  return ::opsmith::pow_scalar(*this, exponent);
}

/** The in-place form of `pow`. Raises the input to the power `exponent`. */
inline const Tensor& pow_scalar_(const Tensor& self, const Scalar& exponent) {
  detail::check(opsmith_pow_scalar_(self.handle(), exponent));
  return self;
}
inline const Tensor& pow_(const Tensor& self, const Scalar& exponent) {
  return ::opsmith::pow_scalar_(self, exponent);
}
inline const Tensor& Tensor::pow_(const Scalar& exponent) const {
  return ::opsmith::pow_scalar_(*this, exponent);
}

/** Raises the input to the power `exponent` in double precision. */
inline Tensor float_power(const Tensor& self, const Tensor& exponent) {
  Tensor out0;
  detail::check(opsmith_float_power(self.handle(), exponent.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::float_power(const Tensor& exponent) const {
  return ::opsmith::float_power(*this, exponent);
}

/**
 * The in-place form of `float_power`. Raises the input to the power `exponent` in double precision.
 */
inline const Tensor& float_power_(const Tensor& self, const Tensor& exponent) {
  detail::check(opsmith_float_power_(self.handle(), exponent.handle()));
  return self;
}
inline const Tensor& Tensor::float_power_(const Tensor& exponent) const {
  return ::opsmith::float_power_(*this, exponent);
}

/** Writes the result of `float_power` into `out`, with no gradient. */
inline const Tensor& float_power_out(
    const Tensor& self, const Tensor& exponent, const Tensor& out) {
  detail::check(opsmith_float_power_out(self.handle(), exponent.handle(), out.handle()));
  return out;
}

/** Raises the input to the power `exponent` in double precision. */
inline Tensor float_power_scalar_base(const Scalar& self, const Tensor& exponent) {
  Tensor out0;
  detail::check(opsmith_float_power_scalar_base(self, exponent.handle(), out0.slot()));
  return out0;
}
inline Tensor float_power(const Scalar& self, const Tensor& exponent) {
  return ::opsmith::float_power_scalar_base(self, exponent);
}

/** Raises the input to the power `exponent` in double precision. */
inline Tensor float_power_scalar(const Tensor& self, const Scalar& exponent) {
  Tensor out0;
  detail::check(opsmith_float_power_scalar(self.handle(), exponent, out0.slot()));
  return out0;
}
inline Tensor float_power(const Tensor& self, const Scalar& exponent) {
  return ::opsmith::float_power_scalar(self, exponent);
}
inline Tensor Tensor::float_power(const Scalar& exponent) const {
  return ::opsmith::float_power_scalar(*this, exponent);
}

/**
 * The in-place form of `float_power`. Raises the input to the power `exponent` in double precision.
 */
inline const Tensor& float_power_scalar_(const Tensor& self, const Scalar& exponent) {
  detail::check(opsmith_float_power_scalar_(self.handle(), exponent));
  return self;
}
inline const Tensor& float_power_(const Tensor& self, const Scalar& exponent) {
  return ::opsmith::float_power_scalar_(self, exponent);
}
inline const Tensor& Tensor::float_power_(const Scalar& exponent) const {
  return ::opsmith::float_power_scalar_(*this, exponent);
}

/** Adds `value * tensor1 * tensor2` to the input. */
inline Tensor addcmul(
    const Tensor& self, const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) {
  Tensor out0;
  detail::check(opsmith_addcmul(
      self.handle(), tensor1.handle(), tensor2.handle(), value, out0.slot()));
  return out0;
}
inline Tensor Tensor::addcmul(
    const Tensor& tensor1, const Tensor& tensor2, const Scalar& value) const {
  return ::opsmith::addcmul(*this, tensor1, tensor2, value);
}

/** The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input. */
inline const Tensor& addcmul_(
    const Tensor& self, const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) {
  detail::check(opsmith_addcmul_(self.handle(), tensor1.handle(), tensor2.handle(), value));
  return self;
}
inline const Tensor& Tensor::addcmul_(
    const Tensor& tensor1, const Tensor& tensor2, const Scalar& value) const {
  return ::opsmith::addcmul_(*this, tensor1, tensor2, value);
}

/** Writes the result of `addcmul` into `out`, with no gradient. */
inline const Tensor& addcmul_out(
    const Tensor& self, const Tensor& tensor1, const Tensor& tensor2, const Scalar& value,
    const Tensor& out) {
  detail::check(opsmith_addcmul_out(
      self.handle(), tensor1.handle(), tensor2.handle(), value, out.handle()));
  return out;
}

/** Adds `value * tensor1 / tensor2` to the input. */
inline Tensor addcdiv(
    const Tensor& self, const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) {
  Tensor out0;
  detail::check(opsmith_addcdiv(
      self.handle(), tensor1.handle(), tensor2.handle(), value, out0.slot()));
  return out0;
}
inline Tensor Tensor::addcdiv(
    const Tensor& tensor1, const Tensor& tensor2, const Scalar& value) const {
  return ::opsmith::addcdiv(*this, tensor1, tensor2, value);
}

/** The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input. */
inline const Tensor& addcdiv_(
    const Tensor& self, const Tensor& tensor1, const Tensor& tensor2, const Scalar& value = 1) {
  detail::check(opsmith_addcdiv_(self.handle(), tensor1.handle(), tensor2.handle(), value));
  return self;
}
inline const Tensor& Tensor::addcdiv_(
    const Tensor& tensor1, const Tensor& tensor2, const Scalar& value) const {
  return ::opsmith::addcdiv_(*this, tensor1, tensor2, value);
}

/** Writes the result of `addcdiv` into `out`, with no gradient. */
inline const Tensor& addcdiv_out(
    const Tensor& self, const Tensor& tensor1, const Tensor& tensor2, const Scalar& value,
    const Tensor& out) {
  detail::check(opsmith_addcdiv_out(
      self.handle(), tensor1.handle(), tensor2.handle(), value, out.handle()));
  return out;
}

/** Moves from the input towards `end` by the fraction `weight`. */
inline Tensor lerp(const Tensor& self, const Tensor& end, const Tensor& weight) {
  Tensor out0;
  detail::check(opsmith_lerp(self.handle(), end.handle(), weight.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::lerp(const Tensor& end, const Tensor& weight) const {
  return ::opsmith::lerp(*this, end, weight);
}

/** The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`. */
inline const Tensor& lerp_(const Tensor& self, const Tensor& end, const Tensor& weight) {
  detail::check(opsmith_lerp_(self.handle(), end.handle(), weight.handle()));
  return self;
}
inline const Tensor& Tensor::lerp_(const Tensor& end, const Tensor& weight) const {
  return ::opsmith::lerp_(*this, end, weight);
}

/** Writes the result of `lerp` into `out`, with no gradient. */
inline const Tensor& lerp_out(
    const Tensor& self, const Tensor& end, const Tensor& weight, const Tensor& out) {
  detail::check(opsmith_lerp_out(self.handle(), end.handle(), weight.handle(), out.handle()));
  return out;
}

/** Moves from the input towards `end` by the fraction `weight`. */
inline Tensor lerp_scalar(const Tensor& self, const Tensor& end, const Scalar& weight) {
  Tensor out0;
  detail::check(opsmith_lerp_scalar(self.handle(), end.handle(), weight, out0.slot()));
  return out0;
}
inline Tensor lerp(const Tensor& self, const Tensor& end, const Scalar& weight) {
  return ::opsmith::lerp_scalar(self, end, weight);
}
inline Tensor Tensor::lerp(const Tensor& end, const Scalar& weight) const {
  return ::opsmith::lerp_scalar(*this, end, weight);
}

/** The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`. */
inline const Tensor& lerp_scalar_(const Tensor& self, const Tensor& end, const Scalar& weight) {
  detail::check(opsmith_lerp_scalar_(self.handle(), end.handle(), weight));
  return self;
}
inline const Tensor& lerp_(const Tensor& self, const Tensor& end, const Scalar& weight) {
  return ::opsmith::lerp_scalar_(self, end, weight);
}
inline const Tensor& Tensor::lerp_(const Tensor& end, const Scalar& weight) const {
  return ::opsmith::lerp_scalar_(*this, end, weight);
}

/** Rounds up to an integer. */
inline Tensor ceil(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_ceil(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::ceil() const {
  return ::opsmith::ceil(*this);
}

/** The in-place form of `ceil`. Rounds up to an integer. */
inline const Tensor& ceil_(const Tensor& self) {
  detail::check(opsmith_ceil_(self.handle()));
  return self;
}
inline const Tensor& Tensor::ceil_() const {
  return ::opsmith::ceil_(*this);
}

/** Writes the result of `ceil` into `out`, with no gradient. */
inline const Tensor& ceil_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_ceil_out(self.handle(), out.handle()));
  return out;
}

/** Rounds down to an integer. */
inline Tensor floor(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_floor(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::floor() const {
  return ::opsmith::floor(*this);
}

/** The in-place form of `floor`. Rounds down to an integer. */
inline const Tensor& floor_(const Tensor& self) {
  detail::check(opsmith_floor_(self.handle()));
  return self;
}
inline const Tensor& Tensor::floor_() const {
  return ::opsmith::floor_(*this);
}

/** Writes the result of `floor` into `out`, with no gradient. */
inline const Tensor& floor_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_floor_out(self.handle(), out.handle()));
  return out;
}

/** Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour. */
inline Tensor round(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_round(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::round() const {
  return ::opsmith::round(*this);
}

/**
 * The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to
 * the even neighbour.
 */
inline const Tensor& round_(const Tensor& self) {
  detail::check(opsmith_round_(self.handle()));
  return self;
}
inline const Tensor& Tensor::round_() const {
  return ::opsmith::round_(*this);
}

/** Writes the result of `round` into `out`, with no gradient. */
inline const Tensor& round_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_round_out(self.handle(), out.handle()));
  return out;
}

/** Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour. */
inline Tensor round_decimals(const Tensor& self, std::int64_t decimals) {
  Tensor out0;
  detail::check(opsmith_round_decimals(self.handle(), decimals, out0.slot()));
  return out0;
}
inline Tensor round(const Tensor& self, std::int64_t decimals) {
  return ::opsmith::round_decimals(self, decimals);
}
inline Tensor Tensor::round(std::int64_t decimals) const {
  return ::opsmith::round_decimals(*this, decimals);
}

/**
 * The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to
 * the even neighbour.
 */
inline const Tensor& round_decimals_(const Tensor& self, std::int64_t decimals) {
  detail::check(opsmith_round_decimals_(self.handle(), decimals));
  return self;
}
inline const Tensor& round_(const Tensor& self, std::int64_t decimals) {
  return ::opsmith::round_decimals_(self, decimals);
}
inline const Tensor& Tensor::round_(std::int64_t decimals) const {
  return ::opsmith::round_decimals_(*this, decimals);
}

/** Writes the result of `round` into `out`, with no gradient. */
inline const Tensor& round_decimals_out(
    const Tensor& self, std::int64_t decimals, const Tensor& out) {
  detail::check(opsmith_round_decimals_out(self.handle(), decimals, out.handle()));
  return out;
}

/** Rounds towards zero. */
inline Tensor trunc(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_trunc(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::trunc() const {
  return ::opsmith::trunc(*this);
}

/** The in-place form of `trunc`. Rounds towards zero. */
inline const Tensor& trunc_(const Tensor& self) {
  detail::check(opsmith_trunc_(self.handle()));
  return self;
}
inline const Tensor& Tensor::trunc_() const {
  return ::opsmith::trunc_(*this);
}

/** Writes the result of `trunc` into `out`, with no gradient. */
inline const Tensor& trunc_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_trunc_out(self.handle(), out.handle()));
  return out;
}

/** What is left after rounding towards zero. */
inline Tensor frac(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_frac(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::frac() const {
  return ::opsmith::frac(*this);
}

/** The in-place form of `frac`. What is left after rounding towards zero. */
inline const Tensor& frac_(const Tensor& self) {
  detail::check(opsmith_frac_(self.handle()));
  return self;
}
inline const Tensor& Tensor::frac_() const {
  return ::opsmith::frac_(*this);
}

/** Writes the result of `frac` into `out`, with no gradient. */
inline const Tensor& frac_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_frac_out(self.handle(), out.handle()));
  return out;
}

/** Limits each element to the range from `min` to `max`. */
inline Tensor clamp(
    const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  Tensor out0;
  detail::check(opsmith_clamp(
      self.handle(), detail::address(min), detail::address(max), out0.slot()));
  return out0;
}
inline Tensor Tensor::clamp(
    const std::optional<Scalar>& min, const std::optional<Scalar>& max) const {
  return ::opsmith::clamp(*this, min, max);
}

/** The in-place form of `clamp`. Limits each element to the range from `min` to `max`. */
inline const Tensor& clamp_(
    const Tensor& self, const std::optional<Scalar>& min = {},
    const std::optional<Scalar>& max = {}) {
  detail::check(opsmith_clamp_(self.handle(), detail::address(min), detail::address(max)));
  return self;
}
inline const Tensor& Tensor::clamp_(
    const std::optional<Scalar>& min, const std::optional<Scalar>& max) const {
  return ::opsmith::clamp_(*this, min, max);
}

/** Writes the result of `clamp` into `out`, with no gradient. */
inline const Tensor& clamp_out(
    const Tensor& self, const std::optional<Scalar>& min, const std::optional<Scalar>& max,
    const Tensor& out) {
  detail::check(opsmith_clamp_out(
      self.handle(), detail::address(min), detail::address(max), out.handle()));
  return out;
}

/** Limits each element to the range from `min` to `max`. */
inline Tensor clamp_tensor(
    const Tensor& self, const Tensor& min = absent<Tensor>(),
    const Tensor& max = absent<Tensor>()) {
  Tensor out0;
  detail::check(opsmith_clamp_tensor(self.handle(), min.handle(), max.handle(), out0.slot()));
  return out0;
}
inline Tensor clamp(const Tensor& self, const Tensor& min, const Tensor& max = absent<Tensor>()) {
  return ::opsmith::clamp_tensor(self, min, max);
}
inline Tensor Tensor::clamp(const Tensor& min, const Tensor& max) const {
  return ::opsmith::clamp_tensor(*this, min, max);
}

/** The in-place form of `clamp`. Limits each element to the range from `min` to `max`. */
inline const Tensor& clamp_tensor_(
    const Tensor& self, const Tensor& min = absent<Tensor>(),
    const Tensor& max = absent<Tensor>()) {
  detail::check(opsmith_clamp_tensor_(self.handle(), min.handle(), max.handle()));
  return self;
}
inline const Tensor& clamp_(
    const Tensor& self, const Tensor& min, const Tensor& max = absent<Tensor>()) {
  return ::opsmith::clamp_tensor_(self, min, max);
}
inline const Tensor& Tensor::clamp_(const Tensor& min, const Tensor& max) const {
  return ::opsmith::clamp_tensor_(*this, min, max);
}

/** Raises each element to at least `min`. */
inline Tensor clamp_min(const Tensor& self, const Scalar& min) {
  Tensor out0;
  detail::check(opsmith_clamp_min(self.handle(), min, out0.slot()));
  return out0;
}
inline Tensor Tensor::clamp_min(const Scalar& min) const {
  return ::opsmith::clamp_min(*this, min);
}

/** The in-place form of `clamp_min`. Raises each element to at least `min`. */
inline const Tensor& clamp_min_(const Tensor& self, const Scalar& min) {
  detail::check(opsmith_clamp_min_(self.handle(), min));
  return self;
}
inline const Tensor& Tensor::clamp_min_(const Scalar& min) const {
  return ::opsmith::clamp_min_(*this, min);
}

/** Raises each element to at least `min`. */
inline Tensor clamp_min_tensor(const Tensor& self, const Tensor& min) {
  Tensor out0;
  detail::check(opsmith_clamp_min_tensor(self.handle(), min.handle(), out0.slot()));
  return out0;
}
inline Tensor clamp_min(const Tensor& self, const Tensor& min) {
  return ::opsmith::clamp_min_tensor(self, min);
}
inline Tensor Tensor::clamp_min(const Tensor& min) const {
  return ::opsmith::clamp_min_tensor(*this, min);
}

/** The in-place form of `clamp_min`. Raises each element to at least `min`. */
inline const Tensor& clamp_min_tensor_(const Tensor& self, const Tensor& min) {
  detail::check(opsmith_clamp_min_tensor_(self.handle(), min.handle()));
  return self;
}
inline const Tensor& clamp_min_(const Tensor& self, const Tensor& min) {
  return ::opsmith::clamp_min_tensor_(self, min);
}
inline const Tensor& Tensor::clamp_min_(const Tensor& min) const {
  return ::opsmith::clamp_min_tensor_(*this, min);
}

/** Writes the result of `clamp_min` into `out`, with no gradient. */
inline const Tensor& clamp_min_tensor_out(
    const Tensor& self, const Tensor& min, const Tensor& out) {
  detail::check(opsmith_clamp_min_tensor_out(self.handle(), min.handle(), out.handle()));
  return out;
}

/** Lowers each element to at most `max`. */
inline Tensor clamp_max(const Tensor& self, const Scalar& max) {
  Tensor out0;
  detail::check(opsmith_clamp_max(self.handle(), max, out0.slot()));
  return out0;
}
inline Tensor Tensor::clamp_max(const Scalar& max) const {
  return ::opsmith::clamp_max(*this, max);
}

/** The in-place form of `clamp_max`. Lowers each element to at most `max`. */
inline const Tensor& clamp_max_(const Tensor& self, const Scalar& max) {
  detail::check(opsmith_clamp_max_(self.handle(), max));
  return self;
}
inline const Tensor& Tensor::clamp_max_(const Scalar& max) const {
  return ::opsmith::clamp_max_(*this, max);
}

/** Lowers each element to at most `max`. */
inline Tensor clamp_max_tensor(const Tensor& self, const Tensor& max) {
  Tensor out0;
  detail::check(opsmith_clamp_max_tensor(self.handle(), max.handle(), out0.slot()));
  return out0;
}
inline Tensor clamp_max(const Tensor& self, const Tensor& max) {
  return ::opsmith::clamp_max_tensor(self, max);
}
inline Tensor Tensor::clamp_max(const Tensor& max) const {
  return ::opsmith::clamp_max_tensor(*this, max);
}

/** The in-place form of `clamp_max`. Lowers each element to at most `max`. */
inline const Tensor& clamp_max_tensor_(const Tensor& self, const Tensor& max) {
  detail::check(opsmith_clamp_max_tensor_(self.handle(), max.handle()));
  return self;
}
inline const Tensor& clamp_max_(const Tensor& self, const Tensor& max) {
  return ::opsmith::clamp_max_tensor_(self, max);
}
inline const Tensor& Tensor::clamp_max_(const Tensor& max) const {
  return ::opsmith::clamp_max_tensor_(*this, max);
}

/** Writes the result of `clamp_max` into `out`, with no gradient. */
inline const Tensor& clamp_max_tensor_out(
    const Tensor& self, const Tensor& max, const Tensor& out) {
  detail::check(opsmith_clamp_max_tensor_out(self.handle(), max.handle(), out.handle()));
  return out;
}

/** The larger of each pair. NaN wins. */
inline Tensor maximum(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_maximum(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::maximum(const Tensor& other) const {
  return ::opsmith::maximum(*this, other);
}

/** Writes the result of `maximum` into `out`, with no gradient. */
inline const Tensor& maximum_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_maximum_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The smaller of each pair. NaN wins. */
inline Tensor minimum(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_minimum(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::minimum(const Tensor& other) const {
  return ::opsmith::minimum(*this, other);
}

/** Writes the result of `minimum` into `out`, with no gradient. */
inline const Tensor& minimum_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_minimum_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The larger of each pair. NaN loses to a number. */
inline Tensor fmax(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_fmax(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fmax(const Tensor& other) const {
  return ::opsmith::fmax(*this, other);
}

/** Writes the result of `fmax` into `out`, with no gradient. */
inline const Tensor& fmax_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_fmax_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The smaller of each pair. NaN loses to a number. */
inline Tensor fmin(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_fmin(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::fmin(const Tensor& other) const {
  return ::opsmith::fmin(*this, other);
}

/** Writes the result of `fmin` into `out`, with no gradient. */
inline const Tensor& fmin_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_fmin_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Replaces NaN and the infinities with finite values. */
inline Tensor nan_to_num(
    const Tensor& self, std::optional<double> nan = {}, std::optional<double> posinf = {},
    std::optional<double> neginf = {}) {
  Tensor out0;
  detail::check(opsmith_nan_to_num(
      self.handle(), detail::address(nan), detail::address(posinf), detail::address(neginf),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::nan_to_num(
    std::optional<double> nan, std::optional<double> posinf, std::optional<double> neginf) const {
  return ::opsmith::nan_to_num(*this, nan, posinf, neginf);
}

/** The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values. */
inline const Tensor& nan_to_num_(
    const Tensor& self, std::optional<double> nan = {}, std::optional<double> posinf = {},
    std::optional<double> neginf = {}) {
  detail::check(opsmith_nan_to_num_(
      self.handle(), detail::address(nan), detail::address(posinf), detail::address(neginf)));
  return self;
}
inline const Tensor& Tensor::nan_to_num_(
    std::optional<double> nan, std::optional<double> posinf, std::optional<double> neginf) const {
  return ::opsmith::nan_to_num_(*this, nan, posinf, neginf);
}

/** Writes the result of `nan_to_num` into `out`, with no gradient. */
inline const Tensor& nan_to_num_out(
    const Tensor& self, std::optional<double> nan, std::optional<double> posinf,
    std::optional<double> neginf, const Tensor& out) {
  detail::check(opsmith_nan_to_num_out(
      self.handle(), detail::address(nan), detail::address(posinf), detail::address(neginf),
      out.handle()));
  return out;
}

/** The next floating-point value in the direction of `other`. */
inline Tensor nextafter(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_nextafter(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::nextafter(const Tensor& other) const {
  return ::opsmith::nextafter(*this, other);
}

/** The in-place form of `nextafter`. The next floating-point value in the direction of `other`. */
inline const Tensor& nextafter_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_nextafter_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::nextafter_(const Tensor& other) const {
  return ::opsmith::nextafter_(*this, other);
}

/** Writes the result of `nextafter` into `out`, with no gradient. */
inline const Tensor& nextafter_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_nextafter_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** 0 below zero, 1 above it, and `values` at it. */
inline Tensor heaviside(const Tensor& self, const Tensor& values) {
  Tensor out0;
  detail::check(opsmith_heaviside(self.handle(), values.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::heaviside(const Tensor& values) const {
  return ::opsmith::heaviside(*this, values);
}

/** The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it. */
inline const Tensor& heaviside_(const Tensor& self, const Tensor& values) {
  detail::check(opsmith_heaviside_(self.handle(), values.handle()));
  return self;
}
inline const Tensor& Tensor::heaviside_(const Tensor& values) const {
  return ::opsmith::heaviside_(*this, values);
}

/** Writes the result of `heaviside` into `out`, with no gradient. */
inline const Tensor& heaviside_out(const Tensor& self, const Tensor& values, const Tensor& out) {
  detail::check(opsmith_heaviside_out(self.handle(), values.handle(), out.handle()));
  return out;
}

/** The input times two to the power `other`. */
inline Tensor ldexp(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_ldexp(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::ldexp(const Tensor& other) const {
  return ::opsmith::ldexp(*this, other);
}

/** The in-place form of `ldexp`. The input times two to the power `other`. */
inline const Tensor& ldexp_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_ldexp_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::ldexp_(const Tensor& other) const {
  return ::opsmith::ldexp_(*this, other);
}

/** Writes the result of `ldexp` into `out`, with no gradient. */
inline const Tensor& ldexp_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_ldexp_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Splits each element into a mantissa in [0.5, 1) and a power of two. */
inline std::tuple<Tensor, Tensor> frexp(const Tensor& self) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_frexp(self.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::frexp() const {
  return ::opsmith::frexp(*this);
}

/** The length of the hypotenuse for the two legs. */
inline Tensor hypot(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_hypot(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::hypot(const Tensor& other) const {
  return ::opsmith::hypot(*this, other);
}

/** The in-place form of `hypot`. The length of the hypotenuse for the two legs. */
inline const Tensor& hypot_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_hypot_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::hypot_(const Tensor& other) const {
  return ::opsmith::hypot_(*this, other);
}

/** Writes the result of `hypot` into `out`, with no gradient. */
inline const Tensor& hypot_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_hypot_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The greatest common divisor. */
inline Tensor gcd(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_gcd(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::gcd(const Tensor& other) const {
  return ::opsmith::gcd(*this, other);
}

/** The in-place form of `gcd`. The greatest common divisor. */
inline const Tensor& gcd_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_gcd_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::gcd_(const Tensor& other) const {
  return ::opsmith::gcd_(*this, other);
}

/** Writes the result of `gcd` into `out`, with no gradient. */
inline const Tensor& gcd_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_gcd_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The least common multiple. */
inline Tensor lcm(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_lcm(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::lcm(const Tensor& other) const {
  return ::opsmith::lcm(*this, other);
}

/** The in-place form of `lcm`. The least common multiple. */
inline const Tensor& lcm_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_lcm_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::lcm_(const Tensor& other) const {
  return ::opsmith::lcm_(*this, other);
}

/** Writes the result of `lcm` into `out`, with no gradient. */
inline const Tensor& lcm_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_lcm_out(self.handle(), other.handle(), out.handle()));
  return out;
}

}  // namespace cpp
}  // namespace opsmith
