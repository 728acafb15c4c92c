/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_TRANSCENDENTAL_H
#define OPSMITH_TRANSCENDENTAL_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * e to the power of each element.
 *
 * exp(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_exp(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `exp`. e to the power of each element.
 *
 * exp_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_exp_(opsmith_tensor* self);

/**
 * Writes the result of `exp` into `out`, with no gradient.
 *
 * exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_exp_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Two to the power of each element.
 *
 * exp2(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_exp2(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `exp2`. Two to the power of each element.
 *
 * exp2_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_exp2_(opsmith_tensor* self);

/**
 * Writes the result of `exp2` into `out`, with no gradient.
 *
 * exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_exp2_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `exp(x) - 1`, accurate near zero.
 *
 * expm1(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_expm1(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `expm1`. `exp(x) - 1`, accurate near zero.
 *
 * expm1_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_expm1_(opsmith_tensor* self);

/**
 * Writes the result of `expm1` into `out`, with no gradient.
 *
 * expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_expm1_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The natural logarithm.
 *
 * log(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_log(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `log`. The natural logarithm.
 *
 * log_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log_(opsmith_tensor* self);

/**
 * Writes the result of `log` into `out`, with no gradient.
 *
 * log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The logarithm to base two.
 *
 * log2(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_log2(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `log2`. The logarithm to base two.
 *
 * log2_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log2_(opsmith_tensor* self);

/**
 * Writes the result of `log2` into `out`, with no gradient.
 *
 * log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log2_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The logarithm to base ten.
 *
 * log10(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_log10(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `log10`. The logarithm to base ten.
 *
 * log10_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log10_(opsmith_tensor* self);

/**
 * Writes the result of `log10` into `out`, with no gradient.
 *
 * log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log10_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `log(1 + x)`, accurate near zero.
 *
 * log1p(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_log1p(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `log1p`. `log(1 + x)`, accurate near zero.
 *
 * log1p_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log1p_(opsmith_tensor* self);

/**
 * Writes the result of `log1p` into `out`, with no gradient.
 *
 * log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_log1p_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `log(exp(x) + exp(y))`, without overflow.
 *
 * logaddexp(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logaddexp(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `logaddexp` into `out`, with no gradient.
 *
 * logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logaddexp_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * `log2(2**x + 2**y)`, without overflow.
 *
 * logaddexp2(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logaddexp2(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Writes the result of `logaddexp2` into `out`, with no gradient.
 *
 * logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logaddexp2_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * `x * log(y)`, which is zero wherever `x` is.
 *
 * xlogy(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_xlogy(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is.
 *
 * xlogy_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_xlogy_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `xlogy` into `out`, with no gradient.
 *
 * xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_xlogy_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * `x * log(y)`, which is zero wherever `x` is.
 *
 * xlogy.scalar_self(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_xlogy_scalar_self(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * `x * log(y)`, which is zero wherever `x` is.
 *
 * xlogy.scalar_other(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_xlogy_scalar_other(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is.
 *
 * xlogy_.scalar_other(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_xlogy_scalar_other_(opsmith_tensor* self, opsmith_scalar other);

/**
 * The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps].
 *
 * logit(Tensor self, float? eps=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logit(
    const opsmith_tensor* self, const double* eps, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logit_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_logit(self, NULL, result);
}

/**
 * The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first clamped
 * to [eps, 1 - eps].
 *
 * logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logit_(opsmith_tensor* self, const double* eps);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logit_short_(opsmith_tensor* self) {
  return opsmith_logit_(self, NULL);
}

/**
 * Writes the result of `logit` into `out`, with no gradient.
 *
 * logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logit_out(
    const opsmith_tensor* self, const double* eps, opsmith_tensor* out);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_logit_out_short(
    const opsmith_tensor* self, opsmith_tensor* out) {
  return opsmith_logit_out(self, NULL, out);
}

/**
 * The sine of an angle in radians.
 *
 * sin(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sin(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sin`. The sine of an angle in radians.
 *
 * sin_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sin_(opsmith_tensor* self);

/**
 * Writes the result of `sin` into `out`, with no gradient.
 *
 * sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sin_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The cosine of an angle in radians.
 *
 * cos(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cos(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `cos`. The cosine of an angle in radians.
 *
 * cos_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cos_(opsmith_tensor* self);

/**
 * Writes the result of `cos` into `out`, with no gradient.
 *
 * cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cos_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The tangent of an angle in radians.
 *
 * tan(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tan(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `tan`. The tangent of an angle in radians.
 *
 * tan_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_tan_(opsmith_tensor* self);

/**
 * Writes the result of `tan` into `out`, with no gradient.
 *
 * tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_tan_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse sine.
 *
 * asin(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_asin(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `asin`. The inverse sine.
 *
 * asin_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_asin_(opsmith_tensor* self);

/**
 * Writes the result of `asin` into `out`, with no gradient.
 *
 * asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_asin_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse cosine.
 *
 * acos(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_acos(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `acos`. The inverse cosine.
 *
 * acos_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_acos_(opsmith_tensor* self);

/**
 * Writes the result of `acos` into `out`, with no gradient.
 *
 * acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_acos_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse tangent.
 *
 * atan(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_atan(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `atan`. The inverse tangent.
 *
 * atan_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_atan_(opsmith_tensor* self);

/**
 * Writes the result of `atan` into `out`, with no gradient.
 *
 * atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_atan_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The angle of the point with y from the input and x from `other`.
 *
 * atan2(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_atan2(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `atan2`. The angle of the point with y from the input and x from `other`.
 *
 * atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_atan2_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `atan2` into `out`, with no gradient.
 *
 * atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_atan2_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The hyperbolic sine.
 *
 * sinh(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sinh(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sinh`. The hyperbolic sine.
 *
 * sinh_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sinh_(opsmith_tensor* self);

/**
 * Writes the result of `sinh` into `out`, with no gradient.
 *
 * sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sinh_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The hyperbolic cosine.
 *
 * cosh(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cosh(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `cosh`. The hyperbolic cosine.
 *
 * cosh_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cosh_(opsmith_tensor* self);

/**
 * Writes the result of `cosh` into `out`, with no gradient.
 *
 * cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_cosh_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The hyperbolic tangent.
 *
 * tanh(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tanh(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `tanh`. The hyperbolic tangent.
 *
 * tanh_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_tanh_(opsmith_tensor* self);

/**
 * Writes the result of `tanh` into `out`, with no gradient.
 *
 * tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_tanh_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse hyperbolic sine.
 *
 * asinh(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_asinh(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `asinh`. The inverse hyperbolic sine.
 *
 * asinh_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_asinh_(opsmith_tensor* self);

/**
 * Writes the result of `asinh` into `out`, with no gradient.
 *
 * asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_asinh_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse hyperbolic cosine.
 *
 * acosh(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_acosh(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `acosh`. The inverse hyperbolic cosine.
 *
 * acosh_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_acosh_(opsmith_tensor* self);

/**
 * Writes the result of `acosh` into `out`, with no gradient.
 *
 * acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_acosh_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The inverse hyperbolic tangent.
 *
 * atanh(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_atanh(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `atanh`. The inverse hyperbolic tangent.
 *
 * atanh_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_atanh_(opsmith_tensor* self);

/**
 * Writes the result of `atanh` into `out`, with no gradient.
 *
 * atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_atanh_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * `sin(pi * x) / (pi * x)`, which is one at zero.
 *
 * sinc(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sinc(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero.
 *
 * sinc_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sinc_(opsmith_tensor* self);

/**
 * Writes the result of `sinc` into `out`, with no gradient.
 *
 * sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_sinc_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Converts degrees to radians.
 *
 * deg2rad(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_deg2rad(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `deg2rad`. Converts degrees to radians.
 *
 * deg2rad_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_deg2rad_(opsmith_tensor* self);

/**
 * Writes the result of `deg2rad` into `out`, with no gradient.
 *
 * deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_deg2rad_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Converts radians to degrees.
 *
 * rad2deg(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rad2deg(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `rad2deg`. Converts radians to degrees.
 *
 * rad2deg_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_rad2deg_(opsmith_tensor* self);

/**
 * Writes the result of `rad2deg` into `out`, with no gradient.
 *
 * rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_rad2deg_out(const opsmith_tensor* self, opsmith_tensor* out);

#ifdef __cplusplus
}
#endif

#endif
