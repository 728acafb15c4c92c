# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.comparison cimport *


cdef object call_eq(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_eq(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_eq_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_eq_(c_self, c_other))
    return <object>call.values[0]


cdef object call_eq_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_eq_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_eq_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_eq_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_eq_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_eq_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_ne(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ne(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ne_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ne_(c_self, c_other))
    return <object>call.values[0]


cdef object call_ne_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_ne_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_ne_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ne_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ne_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ne_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_lt(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_lt(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lt_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_lt_(c_self, c_other))
    return <object>call.values[0]


cdef object call_lt_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_lt_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_lt_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_lt_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lt_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_lt_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_le(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_le(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_le_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_le_(c_self, c_other))
    return <object>call.values[0]


cdef object call_le_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_le_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_le_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_le_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_le_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_le_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_gt(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_gt(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_gt_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_gt_(c_self, c_other))
    return <object>call.values[0]


cdef object call_gt_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_gt_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_gt_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_gt_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_gt_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_gt_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_ge(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ge(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ge_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ge_(c_self, c_other))
    return <object>call.values[0]


cdef object call_ge_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_ge_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_ge_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ge_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ge_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ge_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_equal(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_equal(c_self, c_other, &c_result))
    return wrap_bool(call, c_result)


cdef object call_isclose(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef double c_rtol
    cdef double c_atol
    cdef c_bool c_equal_nan
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_float, &c_rtol): return None
    if not one(call, 3, read_float, &c_atol): return None
    if not one(call, 4, read_bool, &c_equal_nan): return None
    release_gil_if_large(call)
    finish(call, opsmith_isclose(c_self, c_other, c_rtol, c_atol, c_equal_nan, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_allclose(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef double c_rtol
    cdef double c_atol
    cdef c_bool c_equal_nan
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_float, &c_rtol): return None
    if not one(call, 3, read_float, &c_atol): return None
    if not one(call, 4, read_bool, &c_equal_nan): return None
    release_gil_if_large(call)
    finish(call, opsmith_allclose(c_self, c_other, c_rtol, c_atol, c_equal_nan, &c_result))
    return wrap_bool(call, c_result)


cdef object call_isnan(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_isnan(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isinf(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_isinf(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isposinf(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_isposinf(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isposinf_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_isposinf_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_isneginf(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_isneginf(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isneginf_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_isneginf_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_isfinite(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_isfinite(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isreal(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_isreal(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isin(Call* call):
    cdef opsmith_tensor* c_elements
    cdef opsmith_tensor* c_test_elements
    cdef c_bool c_assume_unique
    cdef c_bool c_invert
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_elements): return None
    if not one(call, 1, read_tensor, &c_test_elements): return None
    if not one(call, 2, read_bool, &c_assume_unique): return None
    if not one(call, 3, read_bool, &c_invert): return None
    release_gil_if_large(call)
    finish(call, opsmith_isin(c_elements, c_test_elements, c_assume_unique, c_invert, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isin_scalar(Call* call):
    cdef opsmith_tensor* c_elements
    cdef opsmith_scalar c_test_element
    cdef c_bool c_assume_unique
    cdef c_bool c_invert
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_elements): return None
    if not one(call, 1, read_scalar, &c_test_element): return None
    if not one(call, 2, read_bool, &c_assume_unique): return None
    if not one(call, 3, read_bool, &c_invert): return None
    release_gil_if_large(call)
    finish(call, opsmith_isin_scalar(
        c_elements, c_test_element, c_assume_unique, c_invert, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_isin_scalar_tensor(Call* call):
    cdef opsmith_scalar c_element
    cdef opsmith_tensor* c_test_elements
    cdef c_bool c_assume_unique
    cdef c_bool c_invert
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_element): return None
    if not one(call, 1, read_tensor, &c_test_elements): return None
    if not one(call, 2, read_bool, &c_assume_unique): return None
    if not one(call, 3, read_bool, &c_invert): return None
    release_gil_if_large(call)
    finish(call, opsmith_isin_scalar_tensor(
        c_element, c_test_elements, c_assume_unique, c_invert, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_is_nonzero(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_nonzero(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_logical_and(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_and(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logical_and_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_and_(c_self, c_other))
    return <object>call.values[0]


cdef object call_logical_and_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_and_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_logical_or(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_or(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logical_or_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_or_(c_self, c_other))
    return <object>call.values[0]


cdef object call_logical_or_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_or_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_logical_xor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_xor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logical_xor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_xor_(c_self, c_other))
    return <object>call.values[0]


cdef object call_logical_xor_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_xor_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_logical_not(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_not(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logical_not_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_not_(c_self))
    return <object>call.values[0]


cdef object call_logical_not_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logical_not_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_bitwise_and(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_and(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_and_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_and_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_and_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_and_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_bitwise_and_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_and_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_and_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_and_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_and_scalar_tensor(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_and_scalar_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_or(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_or(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_or_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_or_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_or_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_or_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_bitwise_or_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_or_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_or_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_or_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_or_scalar_tensor(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_or_scalar_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_xor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_xor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_xor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_xor_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_xor_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_xor_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_bitwise_xor_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_xor_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_xor_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_xor_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_xor_scalar_tensor(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_xor_scalar_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_not(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_not(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_not_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_not_(c_self))
    return <object>call.values[0]


cdef object call_bitwise_not_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_not_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_bitwise_left_shift(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_left_shift(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_left_shift_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_left_shift_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_left_shift_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_left_shift_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_bitwise_left_shift_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_left_shift_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_left_shift_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_left_shift_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_left_shift_scalar_tensor(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_left_shift_scalar_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_right_shift(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_right_shift(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_right_shift_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_right_shift_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_right_shift_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_right_shift_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_bitwise_right_shift_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_right_shift_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bitwise_right_shift_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_right_shift_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_bitwise_right_shift_scalar_tensor(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_bitwise_right_shift_scalar_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_where(Call* call):
    cdef opsmith_tensor* c_condition
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_condition): return None
    if not one(call, 1, read_tensor, &c_self): return None
    if not one(call, 2, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_where(c_condition, c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_where_out(Call* call):
    cdef opsmith_tensor* c_condition
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_condition): return None
    if not one(call, 1, read_tensor, &c_self): return None
    if not one(call, 2, read_tensor, &c_other): return None
    if not one(call, 3, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_where_out(c_condition, c_self, c_other, c_out))
    return <object>call.values[3]


cdef object call_where_scalar_self(Call* call):
    cdef opsmith_tensor* c_condition
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_condition): return None
    if not one(call, 1, read_scalar, &c_self): return None
    if not one(call, 2, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_where_scalar_self(c_condition, c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_where_scalar_other(Call* call):
    cdef opsmith_tensor* c_condition
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_condition): return None
    if not one(call, 1, read_tensor, &c_self): return None
    if not one(call, 2, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_where_scalar_other(c_condition, c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_where_scalar(Call* call):
    cdef opsmith_tensor* c_condition
    cdef opsmith_scalar c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_condition): return None
    if not one(call, 1, read_scalar, &c_self): return None
    if not one(call, 2, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_where_scalar(c_condition, c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_where_indices(Call* call):
    cdef opsmith_tensor* c_condition
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_condition): return None
    release_gil_if_large(call)
    finish(call, opsmith_where_indices(c_condition, &c_result))
    return wrap_tensor_list(call, c_result)


offer(
    "opsmith.eq", "eq", call_eq, call_eq_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input equals `other`.")
offer(
    "Tensor.eq", "eq", call_eq, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "Whether the input equals `other`.")
offer(
    "Tensor.eq_", "eq_", call_eq_, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `eq`. Whether the input equals `other`.")
offer(
    "opsmith.eq", "eq_scalar", call_eq_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input equals `other`.")
offer(
    "Tensor.eq", "eq_scalar", call_eq_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "Whether the input equals `other`.")
offer(
    "Tensor.eq_", "eq_scalar_", call_eq_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `eq`. Whether the input equals `other`.")
offer(
    "opsmith.ne opsmith.not_equal", "ne", call_ne, call_ne_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input differs from `other`.")
offer(
    "Tensor.ne Tensor.not_equal", "ne", call_ne, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether the input differs from `other`.")
offer(
    "Tensor.ne_ Tensor.not_equal_", "ne_", call_ne_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `ne`. Whether the input differs from `other`.")
offer(
    "opsmith.ne opsmith.not_equal", "ne_scalar", call_ne_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input differs from `other`.")
offer(
    "Tensor.ne Tensor.not_equal", "ne_scalar", call_ne_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "Whether the input differs from `other`.")
offer(
    "Tensor.ne_ Tensor.not_equal_", "ne_scalar_", call_ne_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `ne`. Whether the input differs from `other`.")
offer(
    "opsmith.lt opsmith.less", "lt", call_lt, call_lt_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is less than `other`.")
offer(
    "Tensor.lt Tensor.less", "lt", call_lt, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether the input is less than `other`.")
offer(
    "Tensor.lt_ Tensor.less_", "lt_", call_lt_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `lt`. Whether the input is less than `other`.")
offer(
    "opsmith.lt opsmith.less", "lt_scalar", call_lt_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is less than `other`.")
offer(
    "Tensor.lt Tensor.less", "lt_scalar", call_lt_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "Whether the input is less than `other`.")
offer(
    "Tensor.lt_ Tensor.less_", "lt_scalar_", call_lt_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `lt`. Whether the input is less than `other`.")
offer(
    "opsmith.le opsmith.less_equal", "le", call_le, call_le_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is at most `other`.")
offer(
    "Tensor.le Tensor.less_equal", "le", call_le, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether the input is at most `other`.")
offer(
    "Tensor.le_ Tensor.less_equal_", "le_", call_le_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `le`. Whether the input is at most `other`.")
offer(
    "opsmith.le opsmith.less_equal", "le_scalar", call_le_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is at most `other`.")
offer(
    "Tensor.le Tensor.less_equal", "le_scalar", call_le_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "Whether the input is at most `other`.")
offer(
    "Tensor.le_ Tensor.less_equal_", "le_scalar_", call_le_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `le`. Whether the input is at most `other`.")
offer(
    "opsmith.gt opsmith.greater", "gt", call_gt, call_gt_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is greater than `other`.")
offer(
    "Tensor.gt Tensor.greater", "gt", call_gt, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether the input is greater than `other`.")
offer(
    "Tensor.gt_ Tensor.greater_", "gt_", call_gt_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `gt`. Whether the input is greater than `other`.")
offer(
    "opsmith.gt opsmith.greater", "gt_scalar", call_gt_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is greater than `other`.")
offer(
    "Tensor.gt Tensor.greater", "gt_scalar", call_gt_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "Whether the input is greater than `other`.")
offer(
    "Tensor.gt_ Tensor.greater_", "gt_scalar_", call_gt_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `gt`. Whether the input is greater than `other`.")
offer(
    "opsmith.ge opsmith.greater_equal", "ge", call_ge, call_ge_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is at least `other`.")
offer(
    "Tensor.ge Tensor.greater_equal", "ge", call_ge, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether the input is at least `other`.")
offer(
    "Tensor.ge_ Tensor.greater_equal_", "ge_", call_ge_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `ge`. Whether the input is at least `other`.")
offer(
    "opsmith.ge opsmith.greater_equal", "ge_scalar", call_ge_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the input is at least `other`.")
offer(
    "Tensor.ge Tensor.greater_equal", "ge_scalar", call_ge_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "Whether the input is at least `other`.")
offer(
    "Tensor.ge_ Tensor.greater_equal_", "ge_scalar_", call_ge_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `ge`. Whether the input is at least `other`.")
offer(
    "opsmith.equal Tensor.equal", "equal", call_equal, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> bool",
    "Whether two tensors have the same shape and elements.")
offer(
    "opsmith.isclose", "isclose", call_isclose, NULL, OUT, None,
    "(input: Tensor, other: Tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Whether each element is within `atol + rtol * abs(other)` of `other`.\n    equal_nan: Whether two NaNs count as close.")
offer(
    "Tensor.isclose", "isclose", call_isclose, NULL, 0, None,
    "(input: Tensor, other: Tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False) -> Tensor",
    "Whether each element is within `atol + rtol * abs(other)` of `other`.\n    equal_nan: Whether two NaNs count as close.")
offer(
    "opsmith.allclose Tensor.allclose", "allclose", call_allclose, NULL, 0, None,
    "(input: Tensor, other: Tensor, rtol: float = 1e-05, atol: float = 1e-08, equal_nan: bool = False) -> bool",
    "Whether every element is within `atol + rtol * abs(other)` of `other`.\n    equal_nan: Whether two NaNs count as close.")
offer(
    "opsmith.isnan", "isnan", call_isnan, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Whether each element is NaN.")
offer(
    "Tensor.isnan", "isnan", call_isnan, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether each element is NaN.")
offer(
    "opsmith.isinf", "isinf", call_isinf, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Whether each element is infinite.")
offer(
    "Tensor.isinf", "isinf", call_isinf, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether each element is infinite.")
offer(
    "opsmith.isposinf", "isposinf", call_isposinf, call_isposinf_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether each element is positive infinity.")
offer(
    "Tensor.isposinf", "isposinf", call_isposinf, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether each element is positive infinity.")
offer(
    "opsmith.isneginf", "isneginf", call_isneginf, call_isneginf_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether each element is negative infinity.")
offer(
    "Tensor.isneginf", "isneginf", call_isneginf, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether each element is negative infinity.")
offer(
    "opsmith.isfinite", "isfinite", call_isfinite, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether each element is neither infinite nor NaN.")
offer(
    "Tensor.isfinite", "isfinite", call_isfinite, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether each element is neither infinite nor NaN.")
offer(
    "opsmith.isreal", "isreal", call_isreal, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether each element has no imaginary part.")
offer(
    "Tensor.isreal", "isreal", call_isreal, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether each element has no imaginary part.")
offer(
    "opsmith.isin", "isin", call_isin, NULL, OUT, None,
    "(elements: Tensor, test_elements: Tensor, *, assume_unique: bool = False, invert: bool = False, out: Tensor | None = None) -> Tensor",
    "Whether each element occurs among the test elements.\n    assume_unique: A promise that neither argument repeats a value, which can save time.\n    invert: Whether to test for absence instead.")
offer(
    "opsmith.isin", "isin_scalar", call_isin_scalar, NULL, OUT, None,
    "(elements: Tensor, test_element: complex | Tensor, *, assume_unique: bool = False, invert: bool = False, out: Tensor | None = None) -> Tensor",
    "Whether each element occurs among the test elements.\n    assume_unique: A promise that neither argument repeats a value, which can save time.\n    invert: Whether to test for absence instead.")
offer(
    "opsmith.isin", "isin_scalar_tensor", call_isin_scalar_tensor, NULL, OUT, None,
    "(element: complex | Tensor, test_elements: Tensor, *, assume_unique: bool = False, invert: bool = False, out: Tensor | None = None) -> Tensor",
    "Whether each element occurs among the test elements.\n    assume_unique: A promise that neither argument repeats a value, which can save time.\n    invert: Whether to test for absence instead.")
offer(
    "opsmith.is_nonzero Tensor.is_nonzero", "is_nonzero", call_is_nonzero, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the only element is not zero.")
offer(
    "opsmith.logical_and", "logical_and", call_logical_and, call_logical_and_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether both elements are non-zero.")
offer(
    "Tensor.logical_and", "logical_and", call_logical_and, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether both elements are non-zero.")
offer(
    "Tensor.logical_and_", "logical_and_", call_logical_and_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `logical_and`. Whether both elements are non-zero.")
offer(
    "opsmith.logical_or", "logical_or", call_logical_or, call_logical_or_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether either element is non-zero.")
offer(
    "Tensor.logical_or", "logical_or", call_logical_or, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Whether either element is non-zero.")
offer(
    "Tensor.logical_or_", "logical_or_", call_logical_or_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `logical_or`. Whether either element is non-zero.")
offer(
    "opsmith.logical_xor", "logical_xor", call_logical_xor, call_logical_xor_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether exactly one of the two elements is non-zero.")
offer(
    "Tensor.logical_xor", "logical_xor", call_logical_xor, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "Whether exactly one of the two elements is non-zero.")
offer(
    "Tensor.logical_xor_", "logical_xor_", call_logical_xor_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `logical_xor`. Whether exactly one of the two elements is non-zero.")
offer(
    "opsmith.logical_not", "logical_not", call_logical_not, call_logical_not_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Whether each element is zero.")
offer(
    "Tensor.logical_not", "logical_not", call_logical_not, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Whether each element is zero.")
offer(
    "Tensor.logical_not_", "logical_not_", call_logical_not_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `logical_not`. Whether each element is zero.")
offer(
    "opsmith.bitwise_and", "bitwise_and", call_bitwise_and, call_bitwise_and_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in both operands.")
offer(
    "Tensor.bitwise_and", "bitwise_and", call_bitwise_and, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The bits that are set in both operands.")
offer(
    "Tensor.bitwise_and_", "bitwise_and_", call_bitwise_and_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `bitwise_and`. The bits that are set in both operands.")
offer(
    "opsmith.bitwise_and", "bitwise_and_scalar", call_bitwise_and_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in both operands.")
offer(
    "Tensor.bitwise_and", "bitwise_and_scalar", call_bitwise_and_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "The bits that are set in both operands.")
offer(
    "Tensor.bitwise_and_", "bitwise_and_scalar_", call_bitwise_and_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `bitwise_and`. The bits that are set in both operands.")
offer(
    "opsmith.bitwise_and", "bitwise_and_scalar_tensor", call_bitwise_and_scalar_tensor, NULL, OUT,
    None, "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in both operands.")
offer(
    "opsmith.bitwise_or", "bitwise_or", call_bitwise_or, call_bitwise_or_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in either operand.")
offer(
    "Tensor.bitwise_or", "bitwise_or", call_bitwise_or, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The bits that are set in either operand.")
offer(
    "Tensor.bitwise_or_", "bitwise_or_", call_bitwise_or_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `bitwise_or`. The bits that are set in either operand.")
offer(
    "opsmith.bitwise_or", "bitwise_or_scalar", call_bitwise_or_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in either operand.")
offer(
    "Tensor.bitwise_or", "bitwise_or_scalar", call_bitwise_or_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The bits that are set in either operand.")
offer(
    "Tensor.bitwise_or_", "bitwise_or_scalar_", call_bitwise_or_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `bitwise_or`. The bits that are set in either operand.")
offer(
    "opsmith.bitwise_or", "bitwise_or_scalar_tensor", call_bitwise_or_scalar_tensor, NULL, OUT,
    None, "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in either operand.")
offer(
    "opsmith.bitwise_xor", "bitwise_xor", call_bitwise_xor, call_bitwise_xor_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in exactly one operand.")
offer(
    "Tensor.bitwise_xor", "bitwise_xor", call_bitwise_xor, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The bits that are set in exactly one operand.")
offer(
    "Tensor.bitwise_xor_", "bitwise_xor_", call_bitwise_xor_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `bitwise_xor`. The bits that are set in exactly one operand.")
offer(
    "opsmith.bitwise_xor", "bitwise_xor_scalar", call_bitwise_xor_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in exactly one operand.")
offer(
    "Tensor.bitwise_xor", "bitwise_xor_scalar", call_bitwise_xor_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The bits that are set in exactly one operand.")
offer(
    "Tensor.bitwise_xor_", "bitwise_xor_scalar_", call_bitwise_xor_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `bitwise_xor`. The bits that are set in exactly one operand.")
offer(
    "opsmith.bitwise_xor", "bitwise_xor_scalar_tensor", call_bitwise_xor_scalar_tensor, NULL, OUT,
    None, "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The bits that are set in exactly one operand.")
offer(
    "opsmith.bitwise_not", "bitwise_not", call_bitwise_not, call_bitwise_not_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Flips every bit, or negates a boolean.")
offer(
    "Tensor.bitwise_not", "bitwise_not", call_bitwise_not, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Flips every bit, or negates a boolean.")
offer(
    "Tensor.bitwise_not_", "bitwise_not_", call_bitwise_not_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `bitwise_not`. Flips every bit, or negates a boolean.")
offer(
    "opsmith.bitwise_left_shift", "bitwise_left_shift", call_bitwise_left_shift,
    call_bitwise_left_shift_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Shifts the bits left by `other` places.")
offer(
    "Tensor.bitwise_left_shift", "bitwise_left_shift", call_bitwise_left_shift, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Shifts the bits left by `other` places.")
offer(
    "Tensor.bitwise_left_shift_", "bitwise_left_shift_", call_bitwise_left_shift_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places.")
offer(
    "opsmith.bitwise_left_shift", "bitwise_left_shift_scalar", call_bitwise_left_shift_scalar, NULL,
    OUT, None, "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Shifts the bits left by `other` places.")
offer(
    "Tensor.bitwise_left_shift", "bitwise_left_shift_scalar", call_bitwise_left_shift_scalar, NULL,
    0, None, "(input: Tensor, other: complex | Tensor) -> Tensor",
    "Shifts the bits left by `other` places.")
offer(
    "Tensor.bitwise_left_shift_", "bitwise_left_shift_scalar_", call_bitwise_left_shift_scalar_,
    NULL, 0, None, "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `bitwise_left_shift`. Shifts the bits left by `other` places.")
offer(
    "opsmith.bitwise_left_shift", "bitwise_left_shift_scalar_tensor",
    call_bitwise_left_shift_scalar_tensor, NULL, OUT, None,
    "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Shifts the bits left by `other` places.")
offer(
    "opsmith.bitwise_right_shift", "bitwise_right_shift", call_bitwise_right_shift,
    call_bitwise_right_shift_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Shifts the bits right by `other` places, keeping the sign.")
offer(
    "Tensor.bitwise_right_shift", "bitwise_right_shift", call_bitwise_right_shift, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "Shifts the bits right by `other` places, keeping the sign.")
offer(
    "Tensor.bitwise_right_shift_", "bitwise_right_shift_", call_bitwise_right_shift_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the sign.")
offer(
    "opsmith.bitwise_right_shift", "bitwise_right_shift_scalar", call_bitwise_right_shift_scalar,
    NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Shifts the bits right by `other` places, keeping the sign.")
offer(
    "Tensor.bitwise_right_shift", "bitwise_right_shift_scalar", call_bitwise_right_shift_scalar,
    NULL, 0, None, "(input: Tensor, other: complex | Tensor) -> Tensor",
    "Shifts the bits right by `other` places, keeping the sign.")
offer(
    "Tensor.bitwise_right_shift_", "bitwise_right_shift_scalar_", call_bitwise_right_shift_scalar_,
    NULL, 0, None, "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `bitwise_right_shift`. Shifts the bits right by `other` places, keeping the sign.")
offer(
    "opsmith.bitwise_right_shift", "bitwise_right_shift_scalar_tensor",
    call_bitwise_right_shift_scalar_tensor, NULL, OUT, None,
    "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Shifts the bits right by `other` places, keeping the sign.")
offer(
    "opsmith.where", "where", call_where, call_where_out, OUT, None,
    "(condition: Tensor, input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
offer(
    "Tensor.where", "where", call_where, NULL, 0, (1, 0, 2),
    "(input: Tensor, condition: Tensor, other: Tensor) -> Tensor",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
offer(
    "opsmith.where", "where_scalar_self", call_where_scalar_self, NULL, OUT, None,
    "(condition: Tensor, input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
offer(
    "opsmith.where", "where_scalar_other", call_where_scalar_other, NULL, OUT, None,
    "(condition: Tensor, input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
offer(
    "Tensor.where", "where_scalar_other", call_where_scalar_other, NULL, 0, (1, 0, 2),
    "(input: Tensor, condition: Tensor, other: complex | Tensor) -> Tensor",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
offer(
    "opsmith.where", "where_scalar", call_where_scalar, NULL, OUT, None,
    "(condition: Tensor, input: complex | Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
offer(
    "opsmith.where", "where_indices", call_where_indices, NULL, 0, None,
    "(condition: Tensor) -> tuple[Tensor, ...]",
    "Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it lists the true positions, one tensor a dimension.")
