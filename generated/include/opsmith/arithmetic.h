/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_ARITHMETIC_H
#define OPSMITH_ARITHMETIC_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Adds `alpha` times `other` to the input.
 *
 * add(Operand self, Operand other, *, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_add(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_add_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_add(self, other, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `add`. Adds `alpha` times `other` to the input.
 *
 * add_(Tensor(a!) self, Operand other, *, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_add_(
    opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_add_short_(
    opsmith_tensor* self, const opsmith_tensor* other) {
  return opsmith_add_(self, other, opsmith_scalar_int(1));
}

/**
 * Writes the result of `add` into `out`, with no gradient.
 *
 * add.out(Operand self, Operand other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_add_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
    opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_add_out_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  return opsmith_add_out(self, other, opsmith_scalar_int(1), out);
}

/**
 * Adds `alpha` times `other` to the input.
 *
 * add.scalar(Tensor self, Scalar other, *, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_add_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_add_scalar_short(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result) {
  return opsmith_add_scalar(self, other, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `add`. Adds `alpha` times `other` to the input.
 *
 * add_.scalar(Tensor(a!) self, Scalar other, *, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_add_scalar_(
    opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_add_scalar_short_(
    opsmith_tensor* self, opsmith_scalar other) {
  return opsmith_add_scalar_(self, other, opsmith_scalar_int(1));
}

/**
 * Subtracts `alpha` times `other` from the input.
 *
 * sub(Operand self, Operand other, *, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sub(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sub_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_sub(self, other, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
 *
 * sub_(Tensor(a!) self, Operand other, *, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sub_(
    opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sub_short_(
    opsmith_tensor* self, const opsmith_tensor* other) {
  return opsmith_sub_(self, other, opsmith_scalar_int(1));
}

/**
 * Writes the result of `sub` into `out`, with no gradient.
 *
 * sub.out(Operand self, Operand other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sub_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
    opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sub_out_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out) {
  return opsmith_sub_out(self, other, opsmith_scalar_int(1), out);
}

/**
 * Subtracts `alpha` times `other` from the input.
 *
 * sub.scalar(Tensor self, Scalar other, *, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sub_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sub_scalar_short(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result) {
  return opsmith_sub_scalar(self, other, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
 *
 * sub_.scalar(Tensor(a!) self, Scalar other, *, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sub_scalar_(
    opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sub_scalar_short_(
    opsmith_tensor* self, opsmith_scalar other) {
  return opsmith_sub_scalar_(self, other, opsmith_scalar_int(1));
}

/**
 * Subtracts `alpha` times the input from `other`.
 *
 * rsub(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rsub(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_scalar alpha,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rsub_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_rsub(self, other, opsmith_scalar_int(1), result);
}

/**
 * Subtracts `alpha` times the input from `other`.
 *
 * rsub.scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rsub_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_scalar alpha,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rsub_scalar_short(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result) {
  return opsmith_rsub_scalar(self, other, opsmith_scalar_int(1), result);
}

/**
 * Multiplies the input by `other`.
 *
 * mul(Operand self, Operand other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mul(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `mul`. Multiplies the input by `other`.
 *
 * mul_(Tensor(a!) self, Operand other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_mul_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `mul` into `out`, with no gradient.
 *
 * mul.out(Operand self, Operand other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_mul_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Multiplies the input by `other`.
 *
 * mul.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mul_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `mul`. Multiplies the input by `other`.
 *
 * mul_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_mul_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Divides the input by `other`. Integers give a floating-point result.
 *
 * div(Operand self, Operand other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_div(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.
 *
 * div_(Tensor(a!) self, Operand other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_div_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `div` into `out`, with no gradient.
 *
 * div.out(Operand self, Operand other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_div_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Divides the input by `other`. Integers give a floating-point result.
 *
 * div.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_div_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.
 *
 * div_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_div_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * With `rounding_mode`, the quotient is rounded towards zero ("trunc") or downwards ("floor").
 *
 * div.mode(Operand self, Operand other, *, str? rounding_mode) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_div_mode(
    const opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode,
    opsmith_tensor** result);

/**
 * The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero ("trunc")
 * or downwards ("floor").
 *
 * div_.mode(Tensor(a!) self, Operand other, *, str? rounding_mode) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_div_mode_(
    opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode);

/**
 * Writes the result of `div` into `out`, with no gradient.
 *
 * div.mode_out(Operand self, Operand other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_div_mode_out(
    const opsmith_tensor* self, const opsmith_tensor* other, const char* rounding_mode,
    opsmith_tensor* out);

/**
 * Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
 *
 * rdiv(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rdiv(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
 *
 * rdiv.tensor(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rdiv_tensor(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Divides, and rounds the quotient down.
 *
 * floor_divide(Operand self, Operand other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_floor_divide(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `floor_divide`. Divides, and rounds the quotient down.
 *
 * floor_divide_(Tensor(a!) self, Operand other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_floor_divide_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `floor_divide` into `out`, with no gradient.
 *
 * floor_divide.out(Operand self, Operand other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_floor_divide_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The remainder of a division that rounds towards zero, so it has the sign of the input.
 *
 * fmod(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fmod(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the
 * sign of the input.
 *
 * fmod_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fmod_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `fmod` into `out`, with no gradient.
 *
 * fmod.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fmod_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The remainder of a division that rounds towards zero, so it has the sign of the input.
 *
 * fmod.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fmod_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the
 * sign of the input.
 *
 * fmod_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fmod_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * The remainder of a division that rounds down, so it has the sign of `other`.
 *
 * remainder(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_remainder(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `remainder`. The remainder of a division that rounds down, so it has the
 * sign of `other`.
 *
 * remainder_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_remainder_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `remainder` into `out`, with no gradient.
 *
 * remainder.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_remainder_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The remainder of a division that rounds down, so it has the sign of `other`.
 *
 * remainder.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_remainder_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `remainder`. The remainder of a division that rounds down, so it has the
 * sign of `other`.
 *
 * remainder_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_remainder_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * The remainder of a division that rounds down, so it has the sign of `other`.
 *
 * remainder.scalar_tensor(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_remainder_scalar_tensor(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Flips the sign.
 *
 * neg(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_neg(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `neg`. Flips the sign.
 *
 * neg_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_neg_(opsmith_tensor* self);

/**
 * Writes the result of `neg` into `out`, with no gradient.
 *
 * neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_neg_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Returns the input, and refuses booleans.
 *
 * positive(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_positive(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The absolute value, or a complex number's magnitude.
 *
 * abs(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_abs(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `abs`. The absolute value, or a complex number's magnitude.
 *
 * abs_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_abs_(opsmith_tensor* self);

/**
 * Writes the result of `abs` into `out`, with no gradient.
 *
 * abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_abs_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * -1, 0 or 1, by the sign of each element.
 *
 * sign(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sign(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sign`. -1, 0 or 1, by the sign of each element.
 *
 * sign_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sign_(opsmith_tensor* self);

/**
 * Writes the result of `sign` into `out`, with no gradient.
 *
 * sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sign_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The sign, which for a complex number is that number scaled to unit length.
 *
 * sgn(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sgn(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sgn`. The sign, which for a complex number is that number scaled to unit
 * length.
 *
 * sgn_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sgn_(opsmith_tensor* self);

/**
 * Writes the result of `sgn` into `out`, with no gradient.
 *
 * sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sgn_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Whether the sign bit is set, as it is for -0.0.
 *
 * signbit(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_signbit(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `signbit` into `out`, with no gradient.
 *
 * signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_signbit_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The input's magnitude with the sign of `other`.
 *
 * copysign(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_copysign(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `copysign`. The input's magnitude with the sign of `other`.
 *
 * copysign_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_copysign_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `copysign` into `out`, with no gradient.
 *
 * copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_copysign_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The input's magnitude with the sign of `other`.
 *
 * copysign.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_copysign_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `copysign`. The input's magnitude with the sign of `other`.
 *
 * copysign_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_copysign_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * One divided by each element.
 *
 * reciprocal(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_reciprocal(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `reciprocal`. One divided by each element.
 *
 * reciprocal_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_reciprocal_(opsmith_tensor* self);

/**
 * Writes the result of `reciprocal` into `out`, with no gradient.
 *
 * reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_reciprocal_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Each element times itself.
 *
 * square(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_square(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `square`. Each element times itself.
 *
 * square_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_square_(opsmith_tensor* self);

/**
 * Writes the result of `square` into `out`, with no gradient.
 *
 * square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_square_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The square root.
 *
 * sqrt(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sqrt(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sqrt`. The square root.
 *
 * sqrt_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sqrt_(opsmith_tensor* self);

/**
 * Writes the result of `sqrt` into `out`, with no gradient.
 *
 * sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sqrt_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * One divided by the square root.
 *
 * rsqrt(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rsqrt(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `rsqrt`. One divided by the square root.
 *
 * rsqrt_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_rsqrt_(opsmith_tensor* self);

/**
 * Writes the result of `rsqrt` into `out`, with no gradient.
 *
 * rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_rsqrt_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Raises the input to the power `exponent`.
 *
 * pow(Tensor self, Tensor exponent) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pow(
    const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor** result);

/**
 * The in-place form of `pow`. Raises the input to the power `exponent`.
 *
 * pow_(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_pow_(opsmith_tensor* self, const opsmith_tensor* exponent);

/**
 * Writes the result of `pow` into `out`, with no gradient.
 *
 * pow.out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_pow_out(
    const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor* out);

/**
 * Raises the input to the power `exponent`.
 *
 * pow.scalar_base(Scalar self, Tensor exponent) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pow_scalar_base(
    opsmith_scalar self, const opsmith_tensor* exponent, opsmith_tensor** result);

/**
 * Raises the input to the power `exponent`.
 *
 * pow.scalar(Tensor self, Scalar exponent) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pow_scalar(
    const opsmith_tensor* self, opsmith_scalar exponent, opsmith_tensor** result);

/**
 * The in-place form of `pow`. Raises the input to the power `exponent`.
 *
 * pow_.scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_pow_scalar_(opsmith_tensor* self, opsmith_scalar exponent);

/**
 * Raises the input to the power `exponent` in double precision.
 *
 * float_power(Tensor self, Tensor exponent) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_float_power(
    const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor** result);

/**
 * The in-place form of `float_power`. Raises the input to the power `exponent` in double precision.
 *
 * float_power_(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_float_power_(
    opsmith_tensor* self, const opsmith_tensor* exponent);

/**
 * Writes the result of `float_power` into `out`, with no gradient.
 *
 * float_power.out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_float_power_out(
    const opsmith_tensor* self, const opsmith_tensor* exponent, opsmith_tensor* out);

/**
 * Raises the input to the power `exponent` in double precision.
 *
 * float_power.scalar_base(Scalar self, Tensor exponent) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_float_power_scalar_base(
    opsmith_scalar self, const opsmith_tensor* exponent, opsmith_tensor** result);

/**
 * Raises the input to the power `exponent` in double precision.
 *
 * float_power.scalar(Tensor self, Scalar exponent) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_float_power_scalar(
    const opsmith_tensor* self, opsmith_scalar exponent, opsmith_tensor** result);

/**
 * The in-place form of `float_power`. Raises the input to the power `exponent` in double precision.
 *
 * float_power_.scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_float_power_scalar_(
    opsmith_tensor* self, opsmith_scalar exponent);

/**
 * Adds `value * tensor1 * tensor2` to the input.
 *
 * addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_addcmul(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_scalar value, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addcmul_short(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_tensor** result) {
  return opsmith_addcmul(self, tensor1, tensor2, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input.
 *
 * addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addcmul_(
    opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_scalar value);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addcmul_short_(
    opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2) {
  return opsmith_addcmul_(self, tensor1, tensor2, opsmith_scalar_int(1));
}

/**
 * Writes the result of `addcmul` into `out`, with no gradient.
 *
 * addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addcmul_out(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_scalar value, opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addcmul_out_short(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_tensor* out) {
  return opsmith_addcmul_out(self, tensor1, tensor2, opsmith_scalar_int(1), out);
}

/**
 * Adds `value * tensor1 / tensor2` to the input.
 *
 * addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_addcdiv(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_scalar value, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addcdiv_short(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_tensor** result) {
  return opsmith_addcdiv(self, tensor1, tensor2, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input.
 *
 * addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addcdiv_(
    opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_scalar value);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addcdiv_short_(
    opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2) {
  return opsmith_addcdiv_(self, tensor1, tensor2, opsmith_scalar_int(1));
}

/**
 * Writes the result of `addcdiv` into `out`, with no gradient.
 *
 * addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addcdiv_out(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_scalar value, opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addcdiv_out_short(
    const opsmith_tensor* self, const opsmith_tensor* tensor1, const opsmith_tensor* tensor2,
    opsmith_tensor* out) {
  return opsmith_addcdiv_out(self, tensor1, tensor2, opsmith_scalar_int(1), out);
}

/**
 * Moves from the input towards `end` by the fraction `weight`.
 *
 * lerp(Tensor self, Tensor end, Tensor weight) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lerp(
    const opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight,
    opsmith_tensor** result);

/**
 * The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.
 *
 * lerp_(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lerp_(
    opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight);

/**
 * Writes the result of `lerp` into `out`, with no gradient.
 *
 * lerp.out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lerp_out(
    const opsmith_tensor* self, const opsmith_tensor* end, const opsmith_tensor* weight,
    opsmith_tensor* out);

/**
 * Moves from the input towards `end` by the fraction `weight`.
 *
 * lerp.scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lerp_scalar(
    const opsmith_tensor* self, const opsmith_tensor* end, opsmith_scalar weight,
    opsmith_tensor** result);

/**
 * The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.
 *
 * lerp_.scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lerp_scalar_(
    opsmith_tensor* self, const opsmith_tensor* end, opsmith_scalar weight);

/**
 * Rounds up to an integer.
 *
 * ceil(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ceil(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `ceil`. Rounds up to an integer.
 *
 * ceil_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ceil_(opsmith_tensor* self);

/**
 * Writes the result of `ceil` into `out`, with no gradient.
 *
 * ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ceil_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Rounds down to an integer.
 *
 * floor(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_floor(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `floor`. Rounds down to an integer.
 *
 * floor_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_floor_(opsmith_tensor* self);

/**
 * Writes the result of `floor` into `out`, with no gradient.
 *
 * floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_floor_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
 *
 * round(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_round(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to
 * the even neighbour.
 *
 * round_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_round_(opsmith_tensor* self);

/**
 * Writes the result of `round` into `out`, with no gradient.
 *
 * round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_round_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
 *
 * round.decimals(Tensor self, *, int decimals) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_round_decimals(
    const opsmith_tensor* self, int64_t decimals, opsmith_tensor** result);

/**
 * The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to
 * the even neighbour.
 *
 * round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_round_decimals_(opsmith_tensor* self, int64_t decimals);

/**
 * Writes the result of `round` into `out`, with no gradient.
 *
 * round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_round_decimals_out(
    const opsmith_tensor* self, int64_t decimals, opsmith_tensor* out);

/**
 * Rounds towards zero.
 *
 * trunc(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_trunc(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `trunc`. Rounds towards zero.
 *
 * trunc_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_trunc_(opsmith_tensor* self);

/**
 * Writes the result of `trunc` into `out`, with no gradient.
 *
 * trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_trunc_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * What is left after rounding towards zero.
 *
 * frac(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_frac(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `frac`. What is left after rounding towards zero.
 *
 * frac_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_frac_(opsmith_tensor* self);

/**
 * Writes the result of `frac` into `out`, with no gradient.
 *
 * frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_frac_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Limits each element to the range from `min` to `max`.
 *
 * clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clamp(
    const opsmith_tensor* self, const opsmith_scalar* min, const opsmith_scalar* max,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clamp_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_clamp(self, NULL, NULL, result);
}

/**
 * The in-place form of `clamp`. Limits each element to the range from `min` to `max`.
 *
 * clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_(
    opsmith_tensor* self, const opsmith_scalar* min, const opsmith_scalar* max);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clamp_short_(opsmith_tensor* self) {
  return opsmith_clamp_(self, NULL, NULL);
}

/**
 * Writes the result of `clamp` into `out`, with no gradient.
 *
 * clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_out(
    const opsmith_tensor* self, const opsmith_scalar* min, const opsmith_scalar* max,
    opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clamp_out_short(
    const opsmith_tensor* self, opsmith_tensor* out) {
  return opsmith_clamp_out(self, NULL, NULL, out);
}

/**
 * Limits each element to the range from `min` to `max`.
 *
 * clamp.tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clamp_tensor(
    const opsmith_tensor* self, const opsmith_tensor* min, const opsmith_tensor* max,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clamp_tensor_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_clamp_tensor(self, NULL, NULL, result);
}

/**
 * The in-place form of `clamp`. Limits each element to the range from `min` to `max`.
 *
 * clamp_.tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_tensor_(
    opsmith_tensor* self, const opsmith_tensor* min, const opsmith_tensor* max);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_clamp_tensor_short_(opsmith_tensor* self) {
  return opsmith_clamp_tensor_(self, NULL, NULL);
}

/**
 * Raises each element to at least `min`.
 *
 * clamp_min(Tensor self, Scalar min) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clamp_min(
    const opsmith_tensor* self, opsmith_scalar min, opsmith_tensor** result);

/**
 * The in-place form of `clamp_min`. Raises each element to at least `min`.
 *
 * clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_min_(opsmith_tensor* self, opsmith_scalar min);

/**
 * Raises each element to at least `min`.
 *
 * clamp_min.tensor(Tensor self, Tensor min) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clamp_min_tensor(
    const opsmith_tensor* self, const opsmith_tensor* min, opsmith_tensor** result);

/**
 * The in-place form of `clamp_min`. Raises each element to at least `min`.
 *
 * clamp_min_.tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_min_tensor_(
    opsmith_tensor* self, const opsmith_tensor* min);

/**
 * Writes the result of `clamp_min` into `out`, with no gradient.
 *
 * clamp_min.tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_min_tensor_out(
    const opsmith_tensor* self, const opsmith_tensor* min, opsmith_tensor* out);

/**
 * Lowers each element to at most `max`.
 *
 * clamp_max(Tensor self, Scalar max) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clamp_max(
    const opsmith_tensor* self, opsmith_scalar max, opsmith_tensor** result);

/**
 * The in-place form of `clamp_max`. Lowers each element to at most `max`.
 *
 * clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_max_(opsmith_tensor* self, opsmith_scalar max);

/**
 * Lowers each element to at most `max`.
 *
 * clamp_max.tensor(Tensor self, Tensor max) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_clamp_max_tensor(
    const opsmith_tensor* self, const opsmith_tensor* max, opsmith_tensor** result);

/**
 * The in-place form of `clamp_max`. Lowers each element to at most `max`.
 *
 * clamp_max_.tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_max_tensor_(
    opsmith_tensor* self, const opsmith_tensor* max);

/**
 * Writes the result of `clamp_max` into `out`, with no gradient.
 *
 * clamp_max.tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_clamp_max_tensor_out(
    const opsmith_tensor* self, const opsmith_tensor* max, opsmith_tensor* out);

/**
 * The larger of each pair. NaN wins.
 *
 * maximum(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_maximum(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `maximum` into `out`, with no gradient.
 *
 * maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_maximum_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The smaller of each pair. NaN wins.
 *
 * minimum(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_minimum(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `minimum` into `out`, with no gradient.
 *
 * minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_minimum_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The larger of each pair. NaN loses to a number.
 *
 * fmax(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fmax(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `fmax` into `out`, with no gradient.
 *
 * fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fmax_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The smaller of each pair. NaN loses to a number.
 *
 * fmin(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fmin(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `fmin` into `out`, with no gradient.
 *
 * fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_fmin_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Replaces NaN and the infinities with finite values.
 *
 * nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nan_to_num(
    const opsmith_tensor* self, const double* nan, const double* posinf, const double* neginf,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nan_to_num_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_nan_to_num(self, NULL, NULL, NULL, result);
}

/**
 * The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values.
 *
 * nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_nan_to_num_(
    opsmith_tensor* self, const double* nan, const double* posinf, const double* neginf);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nan_to_num_short_(opsmith_tensor* self) {
  return opsmith_nan_to_num_(self, NULL, NULL, NULL);
}

/**
 * Writes the result of `nan_to_num` into `out`, with no gradient.
 *
 * nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *,
 * Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_nan_to_num_out(
    const opsmith_tensor* self, const double* nan, const double* posinf, const double* neginf,
    opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nan_to_num_out_short(
    const opsmith_tensor* self, opsmith_tensor* out) {
  return opsmith_nan_to_num_out(self, NULL, NULL, NULL, out);
}

/**
 * The next floating-point value in the direction of `other`.
 *
 * nextafter(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nextafter(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `nextafter`. The next floating-point value in the direction of `other`.
 *
 * nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_nextafter_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `nextafter` into `out`, with no gradient.
 *
 * nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_nextafter_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * 0 below zero, 1 above it, and `values` at it.
 *
 * heaviside(Tensor self, Tensor values) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_heaviside(
    const opsmith_tensor* self, const opsmith_tensor* values, opsmith_tensor** result);

/**
 * The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it.
 *
 * heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_heaviside_(opsmith_tensor* self, const opsmith_tensor* values);

/**
 * Writes the result of `heaviside` into `out`, with no gradient.
 *
 * heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_heaviside_out(
    const opsmith_tensor* self, const opsmith_tensor* values, opsmith_tensor* out);

/**
 * The input times two to the power `other`.
 *
 * ldexp(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ldexp(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `ldexp`. The input times two to the power `other`.
 *
 * ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ldexp_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `ldexp` into `out`, with no gradient.
 *
 * ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ldexp_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Splits each element into a mantissa in [0.5, 1) and a power of two.
 *
 * frexp(Tensor self) -> (Tensor mantissa, Tensor exponent)
 */
OPSMITH_API opsmith_error* opsmith_frexp(
    const opsmith_tensor* self, opsmith_tensor** mantissa, opsmith_tensor** exponent);

/**
 * The length of the hypotenuse for the two legs.
 *
 * hypot(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hypot(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `hypot`. The length of the hypotenuse for the two legs.
 *
 * hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_hypot_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `hypot` into `out`, with no gradient.
 *
 * hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_hypot_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The greatest common divisor.
 *
 * gcd(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_gcd(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `gcd`. The greatest common divisor.
 *
 * gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_gcd_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `gcd` into `out`, with no gradient.
 *
 * gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_gcd_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The least common multiple.
 *
 * lcm(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lcm(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `lcm`. The least common multiple.
 *
 * lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lcm_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `lcm` into `out`, with no gradient.
 *
 * lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lcm_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

#ifdef __cplusplus
}
#endif

#endif
