/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_COMPARISON_H
#define OPSMITH_COMPARISON_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Whether the input equals `other`.
 *
 * eq(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_eq(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `eq`. Whether the input equals `other`.
 *
 * eq_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_eq_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `eq` into `out`, with no gradient.
 *
 * eq.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_eq_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether the input equals `other`.
 *
 * eq.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_eq_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `eq`. Whether the input equals `other`.
 *
 * eq_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_eq_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Whether the input differs from `other`.
 *
 * ne(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ne(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `ne`. Whether the input differs from `other`.
 *
 * ne_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ne_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `ne` into `out`, with no gradient.
 *
 * ne.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ne_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether the input differs from `other`.
 *
 * ne.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ne_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `ne`. Whether the input differs from `other`.
 *
 * ne_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ne_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Whether the input is less than `other`.
 *
 * lt(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lt(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `lt`. Whether the input is less than `other`.
 *
 * lt_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lt_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `lt` into `out`, with no gradient.
 *
 * lt.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lt_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether the input is less than `other`.
 *
 * lt.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lt_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `lt`. Whether the input is less than `other`.
 *
 * lt_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_lt_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Whether the input is at most `other`.
 *
 * le(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_le(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `le`. Whether the input is at most `other`.
 *
 * le_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_le_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `le` into `out`, with no gradient.
 *
 * le.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_le_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether the input is at most `other`.
 *
 * le.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_le_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `le`. Whether the input is at most `other`.
 *
 * le_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_le_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Whether the input is greater than `other`.
 *
 * gt(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_gt(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `gt`. Whether the input is greater than `other`.
 *
 * gt_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_gt_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `gt` into `out`, with no gradient.
 *
 * gt.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_gt_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether the input is greater than `other`.
 *
 * gt.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_gt_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `gt`. Whether the input is greater than `other`.
 *
 * gt_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_gt_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Whether the input is at least `other`.
 *
 * ge(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ge(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `ge`. Whether the input is at least `other`.
 *
 * ge_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ge_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `ge` into `out`, with no gradient.
 *
 * ge.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ge_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether the input is at least `other`.
 *
 * ge.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ge_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `ge`. Whether the input is at least `other`.
 *
 * ge_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_ge_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * Whether two tensors have the same shape and elements.
 *
 * equal(Tensor self, Tensor other) -> bool
 */
OPSMITH_API opsmith_error* opsmith_equal(
    const opsmith_tensor* self, const opsmith_tensor* other, bool* result);

/**
 * Whether each element is within `atol + rtol * abs(other)` of `other`.
 *
 * isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_isclose(
    const opsmith_tensor* self, const opsmith_tensor* other, double rtol, double atol,
    bool equal_nan, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_isclose_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_isclose(self, other, 1e-05, 1e-08, false, result);
}

/**
 * Whether every element is within `atol + rtol * abs(other)` of `other`.
 *
 * allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) ->
 * bool
 */
OPSMITH_API opsmith_error* opsmith_allclose(
    const opsmith_tensor* self, const opsmith_tensor* other, double rtol, double atol,
    bool equal_nan, bool* result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_allclose_short(
    const opsmith_tensor* self, const opsmith_tensor* other, bool* result) {
  return opsmith_allclose(self, other, 1e-05, 1e-08, false, result);
}

/**
 * Whether each element is NaN.
 *
 * isnan(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isnan(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether each element is infinite.
 *
 * isinf(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isinf(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether each element is positive infinity.
 *
 * isposinf(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isposinf(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `isposinf` into `out`, with no gradient.
 *
 * isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_isposinf_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Whether each element is negative infinity.
 *
 * isneginf(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isneginf(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Writes the result of `isneginf` into `out`, with no gradient.
 *
 * isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_isneginf_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Whether each element is neither infinite nor NaN.
 *
 * isfinite(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isfinite(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether each element has no imaginary part.
 *
 * isreal(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isreal(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether each element occurs among the test elements.
 *
 * isin(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_isin(
    const opsmith_tensor* elements, const opsmith_tensor* test_elements, bool assume_unique,
    bool invert, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_isin_short(
    const opsmith_tensor* elements, const opsmith_tensor* test_elements, opsmith_tensor** result) {
  return opsmith_isin(elements, test_elements, false, false, result);
}

/**
 * Whether each element occurs among the test elements.
 *
 * isin.scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False)
 * -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isin_scalar(
    const opsmith_tensor* elements, opsmith_scalar test_element, bool assume_unique, bool invert,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_isin_scalar_short(
    const opsmith_tensor* elements, opsmith_scalar test_element, opsmith_tensor** result) {
  return opsmith_isin_scalar(elements, test_element, false, false, result);
}

/**
 * Whether each element occurs among the test elements.
 *
 * isin.scalar_tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool
 * invert=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_isin_scalar_tensor(
    opsmith_scalar element, const opsmith_tensor* test_elements, bool assume_unique, bool invert,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_isin_scalar_tensor_short(
    opsmith_scalar element, const opsmith_tensor* test_elements, opsmith_tensor** result) {
  return opsmith_isin_scalar_tensor(element, test_elements, false, false, result);
}

/**
 * Whether the only element is not zero.
 *
 * is_nonzero(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_nonzero(const opsmith_tensor* self, bool* result);

/**
 * Whether both elements are non-zero.
 *
 * logical_and(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logical_and(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `logical_and`. Whether both elements are non-zero.
 *
 * logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_and_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `logical_and` into `out`, with no gradient.
 *
 * logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_and_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether either element is non-zero.
 *
 * logical_or(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logical_or(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `logical_or`. Whether either element is non-zero.
 *
 * logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_or_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `logical_or` into `out`, with no gradient.
 *
 * logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_or_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether exactly one of the two elements is non-zero.
 *
 * logical_xor(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logical_xor(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `logical_xor`. Whether exactly one of the two elements is non-zero.
 *
 * logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_xor_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `logical_xor` into `out`, with no gradient.
 *
 * logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_xor_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Whether each element is zero.
 *
 * logical_not(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logical_not(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `logical_not`. Whether each element is zero.
 *
 * logical_not_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_not_(opsmith_tensor* self);

/**
 * Writes the result of `logical_not` into `out`, with no gradient.
 *
 * logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_logical_not_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * The bits that are set in both operands.
 *
 * bitwise_and(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_and(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_and`. The bits that are set in both operands.
 *
 * bitwise_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_and_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `bitwise_and` into `out`, with no gradient.
 *
 * bitwise_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_and_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The bits that are set in both operands.
 *
 * bitwise_and.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_and_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_and`. The bits that are set in both operands.
 *
 * bitwise_and_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_and_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * The bits that are set in both operands.
 *
 * bitwise_and.scalar_tensor(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_and_scalar_tensor(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The bits that are set in either operand.
 *
 * bitwise_or(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_or(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_or`. The bits that are set in either operand.
 *
 * bitwise_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_or_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `bitwise_or` into `out`, with no gradient.
 *
 * bitwise_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_or_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The bits that are set in either operand.
 *
 * bitwise_or.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_or_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_or`. The bits that are set in either operand.
 *
 * bitwise_or_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_or_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * The bits that are set in either operand.
 *
 * bitwise_or.scalar_tensor(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_or_scalar_tensor(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The bits that are set in exactly one operand.
 *
 * bitwise_xor(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_xor(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_xor`. The bits that are set in exactly one operand.
 *
 * bitwise_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_xor_(opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `bitwise_xor` into `out`, with no gradient.
 *
 * bitwise_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_xor_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * The bits that are set in exactly one operand.
 *
 * bitwise_xor.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_xor_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_xor`. The bits that are set in exactly one operand.
 *
 * bitwise_xor_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_xor_scalar_(opsmith_tensor* self, opsmith_scalar other);

/**
 * The bits that are set in exactly one operand.
 *
 * bitwise_xor.scalar_tensor(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_xor_scalar_tensor(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Flips every bit, or negates a boolean.
 *
 * bitwise_not(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_not(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_not`. Flips every bit, or negates a boolean.
 *
 * bitwise_not_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_not_(opsmith_tensor* self);

/**
 * Writes the result of `bitwise_not` into `out`, with no gradient.
 *
 * bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_not_out(const opsmith_tensor* self, opsmith_tensor* out);

/**
 * Shifts the bits left by `other` places.
 *
 * bitwise_left_shift(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_left_shift(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places.
 *
 * bitwise_left_shift_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_left_shift_(
    opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `bitwise_left_shift` into `out`, with no gradient.
 *
 * bitwise_left_shift.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_left_shift_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Shifts the bits left by `other` places.
 *
 * bitwise_left_shift.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_left_shift_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places.
 *
 * bitwise_left_shift_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_left_shift_scalar_(
    opsmith_tensor* self, opsmith_scalar other);

/**
 * Shifts the bits left by `other` places.
 *
 * bitwise_left_shift.scalar_tensor(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_left_shift_scalar_tensor(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Shifts the bits right by `other` places, keeping the sign.
 *
 * bitwise_right_shift(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_right_shift(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the
 * sign.
 *
 * bitwise_right_shift_(Tensor(a!) self, Tensor other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_right_shift_(
    opsmith_tensor* self, const opsmith_tensor* other);

/**
 * Writes the result of `bitwise_right_shift` into `out`, with no gradient.
 *
 * bitwise_right_shift.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_right_shift_out(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out);

/**
 * Shifts the bits right by `other` places, keeping the sign.
 *
 * bitwise_right_shift.scalar(Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_right_shift_scalar(
    const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result);

/**
 * The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the
 * sign.
 *
 * bitwise_right_shift_.scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_bitwise_right_shift_scalar_(
    opsmith_tensor* self, opsmith_scalar other);

/**
 * Shifts the bits right by `other` places, keeping the sign.
 *
 * bitwise_right_shift.scalar_tensor(Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bitwise_right_shift_scalar_tensor(
    opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 *
 * where(Tensor condition, Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_where(
    const opsmith_tensor* condition, const opsmith_tensor* self, const opsmith_tensor* other,
    opsmith_tensor** result);

/**
 * Writes the result of `where` into `out`, with no gradient.
 *
 * where.out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_where_out(
    const opsmith_tensor* condition, const opsmith_tensor* self, const opsmith_tensor* other,
    opsmith_tensor* out);

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 *
 * where.scalar_self(Tensor condition, Scalar self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_where_scalar_self(
    const opsmith_tensor* condition, opsmith_scalar self, const opsmith_tensor* other,
    opsmith_tensor** result);

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 *
 * where.scalar_other(Tensor condition, Tensor self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_where_scalar_other(
    const opsmith_tensor* condition, const opsmith_tensor* self, opsmith_scalar other,
    opsmith_tensor** result);

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 *
 * where.scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_where_scalar(
    const opsmith_tensor* condition, opsmith_scalar self, opsmith_scalar other,
    opsmith_tensor** result);

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 *
 * where.indices(Tensor condition) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_where_indices(
    const opsmith_tensor* condition, opsmith_tensor_list** result);

#ifdef __cplusplus
}
#endif

#endif
