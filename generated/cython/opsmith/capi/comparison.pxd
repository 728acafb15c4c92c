# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/comparison.h" nogil:
    opsmith_error* opsmith_eq(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_eq_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_eq_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_eq_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_eq_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_ne(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_ne_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_ne_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_ne_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_ne_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_lt(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_lt_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_lt_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_lt_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_lt_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_le(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_le_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_le_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_le_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_le_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_gt(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_gt_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_gt_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_gt_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_gt_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_ge(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_ge_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_ge_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_ge_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_ge_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_equal(
        const opsmith_tensor* self, const opsmith_tensor* other, c_bool* result)
    opsmith_error* opsmith_isclose(
        const opsmith_tensor* self, const opsmith_tensor* other, double rtol, double atol,
        c_bool equal_nan, opsmith_tensor** result)
    opsmith_error* opsmith_allclose(
        const opsmith_tensor* self, const opsmith_tensor* other, double rtol, double atol,
        c_bool equal_nan, c_bool* result)
    opsmith_error* opsmith_isnan(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_isinf(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_isposinf(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_isposinf_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_isneginf(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_isneginf_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_isfinite(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_isreal(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_isin(
        const opsmith_tensor* elements, const opsmith_tensor* test_elements, c_bool assume_unique,
        c_bool invert, opsmith_tensor** result)
    opsmith_error* opsmith_isin_scalar(
        const opsmith_tensor* elements, opsmith_scalar test_element, c_bool assume_unique,
        c_bool invert, opsmith_tensor** result)
    opsmith_error* opsmith_isin_scalar_tensor(
        opsmith_scalar element, const opsmith_tensor* test_elements, c_bool assume_unique,
        c_bool invert, opsmith_tensor** result)
    opsmith_error* opsmith_is_nonzero(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_logical_and(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_logical_and_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_logical_and_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_logical_or(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_logical_or_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_logical_or_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_logical_xor(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_logical_xor_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_logical_xor_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_logical_not(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_logical_not_(opsmith_tensor* self)
    opsmith_error* opsmith_logical_not_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_and(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_and_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_bitwise_and_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_and_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_and_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_bitwise_and_scalar_tensor(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_or(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_or_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_bitwise_or_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_or_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_or_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_bitwise_or_scalar_tensor(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_xor(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_xor_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_bitwise_xor_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_xor_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_xor_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_bitwise_xor_scalar_tensor(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_not(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_not_(opsmith_tensor* self)
    opsmith_error* opsmith_bitwise_not_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_left_shift(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_left_shift_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_bitwise_left_shift_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_left_shift_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_left_shift_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_bitwise_left_shift_scalar_tensor(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_right_shift(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_right_shift_(opsmith_tensor* self, const opsmith_tensor* other)
    opsmith_error* opsmith_bitwise_right_shift_out(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor* out)
    opsmith_error* opsmith_bitwise_right_shift_scalar(
        const opsmith_tensor* self, opsmith_scalar other, opsmith_tensor** result)
    opsmith_error* opsmith_bitwise_right_shift_scalar_(opsmith_tensor* self, opsmith_scalar other)
    opsmith_error* opsmith_bitwise_right_shift_scalar_tensor(
        opsmith_scalar self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_where(
        const opsmith_tensor* condition, const opsmith_tensor* self, const opsmith_tensor* other,
        opsmith_tensor** result)
    opsmith_error* opsmith_where_out(
        const opsmith_tensor* condition, const opsmith_tensor* self, const opsmith_tensor* other,
        opsmith_tensor* out)
    opsmith_error* opsmith_where_scalar_self(
        const opsmith_tensor* condition, opsmith_scalar self, const opsmith_tensor* other,
        opsmith_tensor** result)
    opsmith_error* opsmith_where_scalar_other(
        const opsmith_tensor* condition, const opsmith_tensor* self, opsmith_scalar other,
        opsmith_tensor** result)
    opsmith_error* opsmith_where_scalar(
        const opsmith_tensor* condition, opsmith_scalar self, opsmith_scalar other,
        opsmith_tensor** result)
    opsmith_error* opsmith_where_indices(
        const opsmith_tensor* condition, opsmith_tensor_list** result)
