// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** Whether the input equals `other`. */
inline Tensor eq(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_eq(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::eq(const Tensor& other) const {
  return ::opsmith::eq(*this, other);
}

/** The in-place form of `eq`. Whether the input equals `other`. */
inline const Tensor& eq_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_eq_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::eq_(const Tensor& other) const {
  return ::opsmith::eq_(*this, other);
}

/** Writes the result of `eq` into `out`, with no gradient. */
inline const Tensor& eq_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_eq_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether the input equals `other`. */
inline Tensor eq_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_eq_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor eq(const Tensor& self, const Scalar& other) {
  return ::opsmith::eq_scalar(self, other);
}
inline Tensor Tensor::eq(const Scalar& other) const {
  return ::opsmith::eq_scalar(*this, other);
}

/** The in-place form of `eq`. Whether the input equals `other`. */
inline const Tensor& eq_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_eq_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& eq_(const Tensor& self, const Scalar& other) {
  return ::opsmith::eq_scalar_(self, other);
}
inline const Tensor& Tensor::eq_(const Scalar& other) const {
  return ::opsmith::eq_scalar_(*this, other);
}

/** Whether the input differs from `other`. */
inline Tensor ne(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_ne(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::ne(const Tensor& other) const {
  return ::opsmith::ne(*this, other);
}

/** The in-place form of `ne`. Whether the input differs from `other`. */
inline const Tensor& ne_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_ne_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::ne_(const Tensor& other) const {
  return ::opsmith::ne_(*this, other);
}

/** Writes the result of `ne` into `out`, with no gradient. */
inline const Tensor& ne_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_ne_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether the input differs from `other`. */
inline Tensor ne_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_ne_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor ne(const Tensor& self, const Scalar& other) {
  return ::opsmith::ne_scalar(self, other);
}
inline Tensor Tensor::ne(const Scalar& other) const {
  return ::opsmith::ne_scalar(*this, other);
}

/** The in-place form of `ne`. Whether the input differs from `other`. */
inline const Tensor& ne_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_ne_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& ne_(const Tensor& self, const Scalar& other) {
  return ::opsmith::ne_scalar_(self, other);
}
inline const Tensor& Tensor::ne_(const Scalar& other) const {
  return ::opsmith::ne_scalar_(*this, other);
}

/** Whether the input is less than `other`. */
inline Tensor lt(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_lt(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::lt(const Tensor& other) const {
  return ::opsmith::lt(*this, other);
}

/** The in-place form of `lt`. Whether the input is less than `other`. */
inline const Tensor& lt_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_lt_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::lt_(const Tensor& other) const {
  return ::opsmith::lt_(*this, other);
}

/** Writes the result of `lt` into `out`, with no gradient. */
inline const Tensor& lt_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_lt_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether the input is less than `other`. */
inline Tensor lt_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_lt_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor lt(const Tensor& self, const Scalar& other) {
  return ::opsmith::lt_scalar(self, other);
}
inline Tensor Tensor::lt(const Scalar& other) const {
  return ::opsmith::lt_scalar(*this, other);
}

/** The in-place form of `lt`. Whether the input is less than `other`. */
inline const Tensor& lt_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_lt_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& lt_(const Tensor& self, const Scalar& other) {
  return ::opsmith::lt_scalar_(self, other);
}
inline const Tensor& Tensor::lt_(const Scalar& other) const {
  return ::opsmith::lt_scalar_(*this, other);
}

/** Whether the input is at most `other`. */
inline Tensor le(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_le(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::le(const Tensor& other) const {
  return ::opsmith::le(*this, other);
}

/** The in-place form of `le`. Whether the input is at most `other`. */
inline const Tensor& le_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_le_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::le_(const Tensor& other) const {
  return ::opsmith::le_(*this, other);
}

/** Writes the result of `le` into `out`, with no gradient. */
inline const Tensor& le_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_le_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether the input is at most `other`. */
inline Tensor le_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_le_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor le(const Tensor& self, const Scalar& other) {
  return ::opsmith::le_scalar(self, other);
}
inline Tensor Tensor::le(const Scalar& other) const {
  return ::opsmith::le_scalar(*this, other);
}

/** The in-place form of `le`. Whether the input is at most `other`. */
inline const Tensor& le_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_le_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& le_(const Tensor& self, const Scalar& other) {
  return ::opsmith::le_scalar_(self, other);
}
inline const Tensor& Tensor::le_(const Scalar& other) const {
  return ::opsmith::le_scalar_(*this, other);
}

/** Whether the input is greater than `other`. */
inline Tensor gt(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_gt(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::gt(const Tensor& other) const {
  return ::opsmith::gt(*this, other);
}

/** The in-place form of `gt`. Whether the input is greater than `other`. */
inline const Tensor& gt_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_gt_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::gt_(const Tensor& other) const {
  return ::opsmith::gt_(*this, other);
}

/** Writes the result of `gt` into `out`, with no gradient. */
inline const Tensor& gt_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_gt_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether the input is greater than `other`. */
inline Tensor gt_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_gt_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor gt(const Tensor& self, const Scalar& other) {
  return ::opsmith::gt_scalar(self, other);
}
inline Tensor Tensor::gt(const Scalar& other) const {
  return ::opsmith::gt_scalar(*this, other);
}

/** The in-place form of `gt`. Whether the input is greater than `other`. */
inline const Tensor& gt_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_gt_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& gt_(const Tensor& self, const Scalar& other) {
  return ::opsmith::gt_scalar_(self, other);
}
inline const Tensor& Tensor::gt_(const Scalar& other) const {
  return ::opsmith::gt_scalar_(*this, other);
}

/** Whether the input is at least `other`. */
inline Tensor ge(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_ge(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::ge(const Tensor& other) const {
  return ::opsmith::ge(*this, other);
}

/** The in-place form of `ge`. Whether the input is at least `other`. */
inline const Tensor& ge_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_ge_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::ge_(const Tensor& other) const {
  return ::opsmith::ge_(*this, other);
}

/** Writes the result of `ge` into `out`, with no gradient. */
inline const Tensor& ge_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_ge_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether the input is at least `other`. */
inline Tensor ge_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_ge_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor ge(const Tensor& self, const Scalar& other) {
  return ::opsmith::ge_scalar(self, other);
}
inline Tensor Tensor::ge(const Scalar& other) const {
  return ::opsmith::ge_scalar(*this, other);
}

/** The in-place form of `ge`. Whether the input is at least `other`. */
inline const Tensor& ge_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_ge_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& ge_(const Tensor& self, const Scalar& other) {
  return ::opsmith::ge_scalar_(self, other);
}
inline const Tensor& Tensor::ge_(const Scalar& other) const {
  return ::opsmith::ge_scalar_(*this, other);
}

/** Whether two tensors have the same shape and elements. */
inline bool equal(const Tensor& self, const Tensor& other) {
  bool out0;
  detail::check(opsmith_equal(self.handle(), other.handle(), &out0));
  return out0;
}
inline bool Tensor::equal(const Tensor& other) const {
  return ::opsmith::equal(*this, other);
}

/** Whether each element is within `atol + rtol * abs(other)` of `other`. */
inline Tensor isclose(
    const Tensor& self, const Tensor& other, double rtol = 1e-05, double atol = 1e-08,
    bool equal_nan = false) {
  Tensor out0;
  detail::check(opsmith_isclose(self.handle(), other.handle(), rtol, atol, equal_nan, out0.slot()));
  return out0;
}
inline Tensor Tensor::isclose(const Tensor& other, double rtol, double atol, bool equal_nan) const {
  return ::opsmith::isclose(*this, other, rtol, atol, equal_nan);
}

/** Whether every element is within `atol + rtol * abs(other)` of `other`. */
inline bool allclose(
    const Tensor& self, const Tensor& other, double rtol = 1e-05, double atol = 1e-08,
    bool equal_nan = false) {
  bool out0;
  detail::check(opsmith_allclose(self.handle(), other.handle(), rtol, atol, equal_nan, &out0));
  return out0;
}
inline bool Tensor::allclose(const Tensor& other, double rtol, double atol, bool equal_nan) const {
  return ::opsmith::allclose(*this, other, rtol, atol, equal_nan);
}

/** Whether each element is NaN. */
inline Tensor isnan(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_isnan(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::isnan() const {
  return ::opsmith::isnan(*this);
}

/** Whether each element is infinite. */
inline Tensor isinf(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_isinf(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::isinf() const {
  return ::opsmith::isinf(*this);
}

/** Whether each element is positive infinity. */
inline Tensor isposinf(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_isposinf(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::isposinf() const {
  return ::opsmith::isposinf(*this);
}

/** Writes the result of `isposinf` into `out`, with no gradient. */
inline const Tensor& isposinf_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_isposinf_out(self.handle(), out.handle()));
  return out;
}

/** Whether each element is negative infinity. */
inline Tensor isneginf(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_isneginf(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::isneginf() const {
  return ::opsmith::isneginf(*this);
}

/** Writes the result of `isneginf` into `out`, with no gradient. */
inline const Tensor& isneginf_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_isneginf_out(self.handle(), out.handle()));
  return out;
}

/** Whether each element is neither infinite nor NaN. */
inline Tensor isfinite(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_isfinite(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::isfinite() const {
  return ::opsmith::isfinite(*this);
}

/** Whether each element has no imaginary part. */
inline Tensor isreal(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_isreal(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::isreal() const {
  return ::opsmith::isreal(*this);
}

/** Whether each element occurs among the test elements. */
inline Tensor isin(
    const Tensor& elements, const Tensor& test_elements, bool assume_unique = false,
    bool invert = false) {
  Tensor out0;
  detail::check(opsmith_isin(
      elements.handle(), test_elements.handle(), assume_unique, invert, out0.slot()));
  return out0;
}

/** Whether each element occurs among the test elements. */
inline Tensor isin_scalar(
    const Tensor& elements, const Scalar& test_element, bool assume_unique = false,
    bool invert = false) {
  Tensor out0;
  detail::check(opsmith_isin_scalar(
      elements.handle(), test_element, assume_unique, invert, out0.slot()));
  return out0;
}
inline Tensor isin(
    const Tensor& elements, const Scalar& test_element, bool assume_unique = false,
    bool invert = false) {
  return ::opsmith::isin_scalar(elements, test_element, assume_unique, invert);
}

/** Whether each element occurs among the test elements. */
inline Tensor isin_scalar_tensor(
    const Scalar& element, const Tensor& test_elements, bool assume_unique = false,
    bool invert = false) {
  Tensor out0;
  detail::check(opsmith_isin_scalar_tensor(
      element, test_elements.handle(), assume_unique, invert, out0.slot()));
  return out0;
}
inline Tensor isin(
    const Scalar& element, const Tensor& test_elements, bool assume_unique = false,
    bool invert = false) {
  return ::opsmith::isin_scalar_tensor(element, test_elements, assume_unique, invert);
}

/** Whether the only element is not zero. */
inline bool is_nonzero(const Tensor& self) {
  bool out0;
  detail::check(opsmith_is_nonzero(self.handle(), &out0));
  return out0;
}
inline bool Tensor::is_nonzero() const {
  return ::opsmith::is_nonzero(*this);
}

/** Whether both elements are non-zero. */
inline Tensor logical_and(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_logical_and(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logical_and(const Tensor& other) const {
  return ::opsmith::logical_and(*this, other);
}

/** The in-place form of `logical_and`. Whether both elements are non-zero. */
inline const Tensor& logical_and_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_logical_and_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::logical_and_(const Tensor& other) const {
  return ::opsmith::logical_and_(*this, other);
}

/** Writes the result of `logical_and` into `out`, with no gradient. */
inline const Tensor& logical_and_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_logical_and_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether either element is non-zero. */
inline Tensor logical_or(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_logical_or(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logical_or(const Tensor& other) const {
  return ::opsmith::logical_or(*this, other);
}

/** The in-place form of `logical_or`. Whether either element is non-zero. */
inline const Tensor& logical_or_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_logical_or_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::logical_or_(const Tensor& other) const {
  return ::opsmith::logical_or_(*this, other);
}

/** Writes the result of `logical_or` into `out`, with no gradient. */
inline const Tensor& logical_or_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_logical_or_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether exactly one of the two elements is non-zero. */
inline Tensor logical_xor(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_logical_xor(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logical_xor(const Tensor& other) const {
  return ::opsmith::logical_xor(*this, other);
}

/** The in-place form of `logical_xor`. Whether exactly one of the two elements is non-zero. */
inline const Tensor& logical_xor_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_logical_xor_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::logical_xor_(const Tensor& other) const {
  return ::opsmith::logical_xor_(*this, other);
}

/** Writes the result of `logical_xor` into `out`, with no gradient. */
inline const Tensor& logical_xor_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_logical_xor_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Whether each element is zero. */
inline Tensor logical_not(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_logical_not(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logical_not() const {
  return ::opsmith::logical_not(*this);
}

/** The in-place form of `logical_not`. Whether each element is zero. */
inline const Tensor& logical_not_(const Tensor& self) {
  detail::check(opsmith_logical_not_(self.handle()));
  return self;
}
inline const Tensor& Tensor::logical_not_() const {
  return ::opsmith::logical_not_(*this);
}

/** Writes the result of `logical_not` into `out`, with no gradient. */
inline const Tensor& logical_not_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_logical_not_out(self.handle(), out.handle()));
  return out;
}

/** The bits that are set in both operands. */
inline Tensor bitwise_and(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_and(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bitwise_and(const Tensor& other) const {
  return ::opsmith::bitwise_and(*this, other);
}

/** The in-place form of `bitwise_and`. The bits that are set in both operands. */
inline const Tensor& bitwise_and_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_bitwise_and_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::bitwise_and_(const Tensor& other) const {
  return ::opsmith::bitwise_and_(*this, other);
}

/** Writes the result of `bitwise_and` into `out`, with no gradient. */
inline const Tensor& bitwise_and_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_bitwise_and_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The bits that are set in both operands. */
inline Tensor bitwise_and_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_and_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor bitwise_and(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_and_scalar(self, other);
}
inline Tensor Tensor::bitwise_and(const Scalar& other) const {
  return ::opsmith::bitwise_and_scalar(*this, other);
}

/** The in-place form of `bitwise_and`. The bits that are set in both operands. */
inline const Tensor& bitwise_and_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_bitwise_and_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& bitwise_and_(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_and_scalar_(self, other);
}
inline const Tensor& Tensor::bitwise_and_(const Scalar& other) const {
  return ::opsmith::bitwise_and_scalar_(*this, other);
}

/** The bits that are set in both operands. */
inline Tensor bitwise_and_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_and_scalar_tensor(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor bitwise_and(const Scalar& self, const Tensor& other) {
  return ::opsmith::bitwise_and_scalar_tensor(self, other);
}

/** The bits that are set in either operand. */
inline Tensor bitwise_or(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_or(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bitwise_or(const Tensor& other) const {
  return ::opsmith::bitwise_or(*this, other);
}

/** The in-place form of `bitwise_or`. The bits that are set in either operand. */
inline const Tensor& bitwise_or_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_bitwise_or_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::bitwise_or_(const Tensor& other) const {
  return ::opsmith::bitwise_or_(*this, other);
}

/** Writes the result of `bitwise_or` into `out`, with no gradient. */
inline const Tensor& bitwise_or_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_bitwise_or_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The bits that are set in either operand. */
inline Tensor bitwise_or_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_or_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor bitwise_or(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_or_scalar(self, other);
}
inline Tensor Tensor::bitwise_or(const Scalar& other) const {
  return ::opsmith::bitwise_or_scalar(*this, other);
}

/** The in-place form of `bitwise_or`. The bits that are set in either operand. */
inline const Tensor& bitwise_or_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_bitwise_or_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& bitwise_or_(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_or_scalar_(self, other);
}
inline const Tensor& Tensor::bitwise_or_(const Scalar& other) const {
  return ::opsmith::bitwise_or_scalar_(*this, other);
}

/** The bits that are set in either operand. */
inline Tensor bitwise_or_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_or_scalar_tensor(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor bitwise_or(const Scalar& self, const Tensor& other) {
  return ::opsmith::bitwise_or_scalar_tensor(self, other);
}

/** The bits that are set in exactly one operand. */
inline Tensor bitwise_xor(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_xor(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bitwise_xor(const Tensor& other) const {
  return ::opsmith::bitwise_xor(*this, other);
}

/** The in-place form of `bitwise_xor`. The bits that are set in exactly one operand. */
inline const Tensor& bitwise_xor_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_bitwise_xor_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::bitwise_xor_(const Tensor& other) const {
  return ::opsmith::bitwise_xor_(*this, other);
}

/** Writes the result of `bitwise_xor` into `out`, with no gradient. */
inline const Tensor& bitwise_xor_out(const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_bitwise_xor_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** The bits that are set in exactly one operand. */
inline Tensor bitwise_xor_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_xor_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor bitwise_xor(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_xor_scalar(self, other);
}
inline Tensor Tensor::bitwise_xor(const Scalar& other) const {
  return ::opsmith::bitwise_xor_scalar(*this, other);
}

/** The in-place form of `bitwise_xor`. The bits that are set in exactly one operand. */
inline const Tensor& bitwise_xor_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_bitwise_xor_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& bitwise_xor_(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_xor_scalar_(self, other);
}
inline const Tensor& Tensor::bitwise_xor_(const Scalar& other) const {
  return ::opsmith::bitwise_xor_scalar_(*this, other);
}

/** The bits that are set in exactly one operand. */
inline Tensor bitwise_xor_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_xor_scalar_tensor(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor bitwise_xor(const Scalar& self, const Tensor& other) {
  return ::opsmith::bitwise_xor_scalar_tensor(self, other);
}

/** Flips every bit, or negates a boolean. */
inline Tensor bitwise_not(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_bitwise_not(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bitwise_not() const {
  return ::opsmith::bitwise_not(*this);
}

/** The in-place form of `bitwise_not`. Flips every bit, or negates a boolean. */
inline const Tensor& bitwise_not_(const Tensor& self) {
  detail::check(opsmith_bitwise_not_(self.handle()));
  return self;
}
inline const Tensor& Tensor::bitwise_not_() const {
  return ::opsmith::bitwise_not_(*this);
}

/** Writes the result of `bitwise_not` into `out`, with no gradient. */
inline const Tensor& bitwise_not_out(const Tensor& self, const Tensor& out) {
  detail::check(opsmith_bitwise_not_out(self.handle(), out.handle()));
  return out;
}

/** Shifts the bits left by `other` places. */
inline Tensor bitwise_left_shift(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_left_shift(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bitwise_left_shift(const Tensor& other) const {
  return ::opsmith::bitwise_left_shift(*this, other);
}

/** The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places. */
inline const Tensor& bitwise_left_shift_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_bitwise_left_shift_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::bitwise_left_shift_(const Tensor& other) const {
  return ::opsmith::bitwise_left_shift_(*this, other);
}

/** Writes the result of `bitwise_left_shift` into `out`, with no gradient. */
inline const Tensor& bitwise_left_shift_out(
    const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_bitwise_left_shift_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Shifts the bits left by `other` places. */
inline Tensor bitwise_left_shift_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_left_shift_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor bitwise_left_shift(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_left_shift_scalar(self, other);
}
inline Tensor Tensor::bitwise_left_shift(const Scalar& other) const {
  return ::opsmith::bitwise_left_shift_scalar(*this, other);
}

/** The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places. */
inline const Tensor& bitwise_left_shift_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_bitwise_left_shift_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& bitwise_left_shift_(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_left_shift_scalar_(self, other);
}
inline const Tensor& Tensor::bitwise_left_shift_(const Scalar& other) const {
  return ::opsmith::bitwise_left_shift_scalar_(*this, other);
}

/** Shifts the bits left by `other` places. */
inline Tensor bitwise_left_shift_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_left_shift_scalar_tensor(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor bitwise_left_shift(const Scalar& self, const Tensor& other) {
  return ::opsmith::bitwise_left_shift_scalar_tensor(self, other);
}

/** Shifts the bits right by `other` places, keeping the sign. */
inline Tensor bitwise_right_shift(const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_right_shift(self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::bitwise_right_shift(const Tensor& other) const {
  return ::opsmith::bitwise_right_shift(*this, other);
}

/**
 * The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the
 * sign.
 */
inline const Tensor& bitwise_right_shift_(const Tensor& self, const Tensor& other) {
  detail::check(opsmith_bitwise_right_shift_(self.handle(), other.handle()));
  return self;
}
inline const Tensor& Tensor::bitwise_right_shift_(const Tensor& other) const {
  return ::opsmith::bitwise_right_shift_(*this, other);
}

/** Writes the result of `bitwise_right_shift` into `out`, with no gradient. */
inline const Tensor& bitwise_right_shift_out(
    const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_bitwise_right_shift_out(self.handle(), other.handle(), out.handle()));
  return out;
}

/** Shifts the bits right by `other` places, keeping the sign. */
inline Tensor bitwise_right_shift_scalar(const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_right_shift_scalar(self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor bitwise_right_shift(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_right_shift_scalar(self, other);
}
inline Tensor Tensor::bitwise_right_shift(const Scalar& other) const {
  return ::opsmith::bitwise_right_shift_scalar(*this, other);
}

/**
 * The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the
 * sign.
 */
inline const Tensor& bitwise_right_shift_scalar_(const Tensor& self, const Scalar& other) {
  detail::check(opsmith_bitwise_right_shift_scalar_(self.handle(), other));
  return self;
}
inline const Tensor& bitwise_right_shift_(const Tensor& self, const Scalar& other) {
  return ::opsmith::bitwise_right_shift_scalar_(self, other);
}
inline const Tensor& Tensor::bitwise_right_shift_(const Scalar& other) const {
  return ::opsmith::bitwise_right_shift_scalar_(*this, other);
}

/** Shifts the bits right by `other` places, keeping the sign. */
inline Tensor bitwise_right_shift_scalar_tensor(const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_bitwise_right_shift_scalar_tensor(self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor bitwise_right_shift(const Scalar& self, const Tensor& other) {
  return ::opsmith::bitwise_right_shift_scalar_tensor(self, other);
}

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 */
inline Tensor where(const Tensor& condition, const Tensor& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_where(condition.handle(), self.handle(), other.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::where(const Tensor& condition, const Tensor& other) const {
  return ::opsmith::where(condition, *this, other);
}

/** Writes the result of `where` into `out`, with no gradient. */
inline const Tensor& where_out(
    const Tensor& condition, const Tensor& self, const Tensor& other, const Tensor& out) {
  detail::check(opsmith_where_out(condition.handle(), self.handle(), other.handle(), out.handle()));
  return out;
}

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 */
inline Tensor where_scalar_self(const Tensor& condition, const Scalar& self, const Tensor& other) {
  Tensor out0;
  detail::check(opsmith_where_scalar_self(condition.handle(), self, other.handle(), out0.slot()));
  return out0;
}
inline Tensor where(const Tensor& condition, const Scalar& self, const Tensor& other) {
  return ::opsmith::where_scalar_self(condition, self, other);
}

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 */
inline Tensor where_scalar_other(const Tensor& condition, const Tensor& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_where_scalar_other(condition.handle(), self.handle(), other, out0.slot()));
  return out0;
}
inline Tensor where(const Tensor& condition, const Tensor& self, const Scalar& other) {
  return ::opsmith::where_scalar_other(condition, self, other);
}
inline Tensor Tensor::where(const Tensor& condition, const Scalar& other) const {
  return ::opsmith::where_scalar_other(condition, *this, other);
}

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 */
inline Tensor where_scalar(const Tensor& condition, const Scalar& self, const Scalar& other) {
  Tensor out0;
  detail::check(opsmith_where_scalar(condition.handle(), self, other, out0.slot()));
  return out0;
}
inline Tensor where(const Tensor& condition, const Scalar& self, const Scalar& other) {
  return ::opsmith::where_scalar(condition, self, other);
}

/**
 * Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists
 * the true positions, one tensor a dimension.
 */
inline std::vector<Tensor> where_indices(const Tensor& condition) {
  TensorList out0;
  detail::check(opsmith_where_indices(condition.handle(), out0.slot()));
  return detail::items(out0);
}
inline std::vector<Tensor> where(const Tensor& condition) {
  return ::opsmith::where_indices(condition);
}

}  // namespace cpp
}  // namespace opsmith
