# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.arithmetic cimport *


cdef object call_add(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_add(c_self, c_other, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_add_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_add_(c_self, c_other, c_alpha))
    return <object>call.values[0]


cdef object call_add_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    if not one(call, 3, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_add_out(c_self, c_other, c_alpha, c_out))
    return <object>call.values[3]


cdef object call_add_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_add_scalar(c_self, c_other, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_add_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_add_scalar_(c_self, c_other, c_alpha))
    return <object>call.values[0]


cdef object call_sub(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_sub(c_self, c_other, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sub_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_sub_(c_self, c_other, c_alpha))
    return <object>call.values[0]


cdef object call_sub_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    if not one(call, 3, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sub_out(c_self, c_other, c_alpha, c_out))
    return <object>call.values[3]


cdef object call_sub_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_sub_scalar(c_self, c_other, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sub_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_sub_scalar_(c_self, c_other, c_alpha))
    return <object>call.values[0]


cdef object call_rsub(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_rsub(c_self, c_other, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rsub_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_rsub_scalar(c_self, c_other, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mul(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_mul(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mul_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_mul_(c_self, c_other))
    return <object>call.values[0]


cdef object call_mul_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_mul_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_mul_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_mul_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mul_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_mul_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_div(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_div(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_div_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_(c_self, c_other))
    return <object>call.values[0]


cdef object call_div_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_div_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_div_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_div_mode(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef char* c_rounding_mode
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not nullable(call, 2, read_str, &c_rounding_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_mode(c_self, c_other, c_rounding_mode, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_div_mode_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef char* c_rounding_mode
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not nullable(call, 2, read_str, &c_rounding_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_mode_(c_self, c_other, c_rounding_mode))
    return <object>call.values[0]


cdef object call_div_mode_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef char* c_rounding_mode
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not nullable(call, 2, read_str, &c_rounding_mode): return None
    if not one(call, 3, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_div_mode_out(c_self, c_other, c_rounding_mode, c_out))
    return <object>call.values[3]


cdef object call_rdiv(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_rdiv(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rdiv_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_rdiv_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_floor_divide(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_floor_divide(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_floor_divide_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_floor_divide_(c_self, c_other))
    return <object>call.values[0]


cdef object call_floor_divide_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_operand, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_floor_divide_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_fmod(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmod(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fmod_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmod_(c_self, c_other))
    return <object>call.values[0]


cdef object call_fmod_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmod_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_fmod_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmod_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fmod_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmod_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_remainder(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_remainder(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_remainder_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_remainder_(c_self, c_other))
    return <object>call.values[0]


cdef object call_remainder_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_remainder_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_remainder_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_remainder_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_remainder_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_remainder_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_remainder_scalar_tensor(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_remainder_scalar_tensor(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_neg(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_neg(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_neg_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_neg_(c_self))
    return <object>call.values[0]


cdef object call_neg_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_neg_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_positive(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_positive(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_abs(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_abs(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_abs_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_abs_(c_self))
    return <object>call.values[0]


cdef object call_abs_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_abs_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_sign(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sign(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sign_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sign_(c_self))
    return <object>call.values[0]


cdef object call_sign_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sign_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_sgn(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sgn(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sgn_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sgn_(c_self))
    return <object>call.values[0]


cdef object call_sgn_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sgn_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_signbit(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_signbit(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_signbit_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_signbit_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_copysign(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_copysign(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_copysign_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_copysign_(c_self, c_other))
    return <object>call.values[0]


cdef object call_copysign_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_copysign_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_copysign_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_copysign_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_copysign_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_copysign_scalar_(c_self, c_other))
    return <object>call.values[0]


cdef object call_reciprocal(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_reciprocal(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_reciprocal_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_reciprocal_(c_self))
    return <object>call.values[0]


cdef object call_reciprocal_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_reciprocal_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_square(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_square(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_square_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_square_(c_self))
    return <object>call.values[0]


cdef object call_square_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_square_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_sqrt(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sqrt(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sqrt_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sqrt_(c_self))
    return <object>call.values[0]


cdef object call_sqrt_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sqrt_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_rsqrt(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_rsqrt(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rsqrt_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_rsqrt_(c_self))
    return <object>call.values[0]


cdef object call_rsqrt_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_rsqrt_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_pow(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_exponent
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_pow(c_self, c_exponent, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pow_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_exponent
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_pow_(c_self, c_exponent))
    return <object>call.values[0]


cdef object call_pow_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_exponent
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_pow_out(c_self, c_exponent, c_out))
    return <object>call.values[2]


cdef object call_pow_scalar_base(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_exponent
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_pow_scalar_base(c_self, c_exponent, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pow_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_exponent
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_pow_scalar(c_self, c_exponent, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pow_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_exponent
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_pow_scalar_(c_self, c_exponent))
    return <object>call.values[0]


cdef object call_float_power(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_exponent
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_float_power(c_self, c_exponent, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_float_power_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_exponent
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_float_power_(c_self, c_exponent))
    return <object>call.values[0]


cdef object call_float_power_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_exponent
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_float_power_out(c_self, c_exponent, c_out))
    return <object>call.values[2]


cdef object call_float_power_scalar_base(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_exponent
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_float_power_scalar_base(c_self, c_exponent, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_float_power_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_exponent
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_float_power_scalar(c_self, c_exponent, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_float_power_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_exponent
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_exponent): return None
    release_gil_if_large(call)
    finish(call, opsmith_float_power_scalar_(c_self, c_exponent))
    return <object>call.values[0]


cdef object call_addcmul(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor1
    cdef opsmith_tensor* c_tensor2
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor1): return None
    if not one(call, 2, read_tensor, &c_tensor2): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_addcmul(c_self, c_tensor1, c_tensor2, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addcmul_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor1
    cdef opsmith_tensor* c_tensor2
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor1): return None
    if not one(call, 2, read_tensor, &c_tensor2): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_addcmul_(c_self, c_tensor1, c_tensor2, c_value))
    return <object>call.values[0]


cdef object call_addcmul_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor1
    cdef opsmith_tensor* c_tensor2
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor1): return None
    if not one(call, 2, read_tensor, &c_tensor2): return None
    if not one(call, 3, read_scalar, &c_value): return None
    if not one(call, 4, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_addcmul_out(c_self, c_tensor1, c_tensor2, c_value, c_out))
    return <object>call.values[4]


cdef object call_addcdiv(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor1
    cdef opsmith_tensor* c_tensor2
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor1): return None
    if not one(call, 2, read_tensor, &c_tensor2): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_addcdiv(c_self, c_tensor1, c_tensor2, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_addcdiv_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor1
    cdef opsmith_tensor* c_tensor2
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor1): return None
    if not one(call, 2, read_tensor, &c_tensor2): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_addcdiv_(c_self, c_tensor1, c_tensor2, c_value))
    return <object>call.values[0]


cdef object call_addcdiv_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor1
    cdef opsmith_tensor* c_tensor2
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor1): return None
    if not one(call, 2, read_tensor, &c_tensor2): return None
    if not one(call, 3, read_scalar, &c_value): return None
    if not one(call, 4, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_addcdiv_out(c_self, c_tensor1, c_tensor2, c_value, c_out))
    return <object>call.values[4]


cdef object call_lerp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_end
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_tensor, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_lerp(c_self, c_end, c_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lerp_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_end
    cdef opsmith_tensor* c_weight
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_tensor, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_lerp_(c_self, c_end, c_weight))
    return <object>call.values[0]


cdef object call_lerp_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_end
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_tensor, &c_weight): return None
    if not one(call, 3, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_lerp_out(c_self, c_end, c_weight, c_out))
    return <object>call.values[3]


cdef object call_lerp_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_end
    cdef opsmith_scalar c_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_scalar, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_lerp_scalar(c_self, c_end, c_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lerp_scalar_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_end
    cdef opsmith_scalar c_weight
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_scalar, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_lerp_scalar_(c_self, c_end, c_weight))
    return <object>call.values[0]


cdef object call_ceil(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_ceil(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ceil_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_ceil_(c_self))
    return <object>call.values[0]


cdef object call_ceil_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_ceil_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_floor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_floor(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_floor_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_floor_(c_self))
    return <object>call.values[0]


cdef object call_floor_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_floor_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_round(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_round(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_round_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_round_(c_self))
    return <object>call.values[0]


cdef object call_round_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_round_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_round_decimals(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_decimals
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_decimals): return None
    release_gil_if_large(call)
    finish(call, opsmith_round_decimals(c_self, c_decimals, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_round_decimals_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_decimals
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_decimals): return None
    release_gil_if_large(call)
    finish(call, opsmith_round_decimals_(c_self, c_decimals))
    return <object>call.values[0]


cdef object call_round_decimals_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_decimals
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_decimals): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_round_decimals_out(c_self, c_decimals, c_out))
    return <object>call.values[2]


cdef object call_trunc(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_trunc(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_trunc_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_trunc_(c_self))
    return <object>call.values[0]


cdef object call_trunc_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_trunc_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_frac(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_frac(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_frac_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_frac_(c_self))
    return <object>call.values[0]


cdef object call_frac_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_frac_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_clamp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_min
    cdef opsmith_scalar* c_max
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_scalar, sizeof(opsmith_scalar), &c_min): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp(c_self, c_min, c_max, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clamp_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_min
    cdef opsmith_scalar* c_max
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_scalar, sizeof(opsmith_scalar), &c_min): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_(c_self, c_min, c_max))
    return <object>call.values[0]


cdef object call_clamp_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_min
    cdef opsmith_scalar* c_max
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_scalar, sizeof(opsmith_scalar), &c_min): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_max): return None
    if not one(call, 3, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_out(c_self, c_min, c_max, c_out))
    return <object>call.values[3]


cdef object call_clamp_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_min
    cdef opsmith_tensor* c_max
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_min): return None
    if not nullable(call, 2, read_tensor, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_tensor(c_self, c_min, c_max, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clamp_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_min
    cdef opsmith_tensor* c_max
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_min): return None
    if not nullable(call, 2, read_tensor, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_tensor_(c_self, c_min, c_max))
    return <object>call.values[0]


cdef object call_clamp_min(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_min
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_min): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_min(c_self, c_min, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clamp_min_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_min
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_min): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_min_(c_self, c_min))
    return <object>call.values[0]


cdef object call_clamp_min_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_min
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_min): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_min_tensor(c_self, c_min, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clamp_min_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_min
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_min): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_min_tensor_(c_self, c_min))
    return <object>call.values[0]


cdef object call_clamp_min_tensor_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_min
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_min): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_min_tensor_out(c_self, c_min, c_out))
    return <object>call.values[2]


cdef object call_clamp_max(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_max
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_max(c_self, c_max, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clamp_max_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_max
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_max_(c_self, c_max))
    return <object>call.values[0]


cdef object call_clamp_max_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_max
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_max_tensor(c_self, c_max, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_clamp_max_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_max
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_max): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_max_tensor_(c_self, c_max))
    return <object>call.values[0]


cdef object call_clamp_max_tensor_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_max
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_max): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_clamp_max_tensor_out(c_self, c_max, c_out))
    return <object>call.values[2]


cdef object call_maximum(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_maximum(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_maximum_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_maximum_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_minimum(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_minimum(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_minimum_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_minimum_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_fmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmax(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fmax_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmax_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_fmin(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmin(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fmin_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_fmin_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_nan_to_num(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_nan
    cdef double* c_posinf
    cdef double* c_neginf
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_nan): return None
    if not maybe(call, 2, read_float, sizeof(double), &c_posinf): return None
    if not maybe(call, 3, read_float, sizeof(double), &c_neginf): return None
    release_gil_if_large(call)
    finish(call, opsmith_nan_to_num(c_self, c_nan, c_posinf, c_neginf, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nan_to_num_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_nan
    cdef double* c_posinf
    cdef double* c_neginf
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_nan): return None
    if not maybe(call, 2, read_float, sizeof(double), &c_posinf): return None
    if not maybe(call, 3, read_float, sizeof(double), &c_neginf): return None
    release_gil_if_large(call)
    finish(call, opsmith_nan_to_num_(c_self, c_nan, c_posinf, c_neginf))
    return <object>call.values[0]


cdef object call_nan_to_num_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_nan
    cdef double* c_posinf
    cdef double* c_neginf
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_nan): return None
    if not maybe(call, 2, read_float, sizeof(double), &c_posinf): return None
    if not maybe(call, 3, read_float, sizeof(double), &c_neginf): return None
    if not one(call, 4, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_nan_to_num_out(c_self, c_nan, c_posinf, c_neginf, c_out))
    return <object>call.values[4]


cdef object call_nextafter(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_nextafter(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nextafter_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_nextafter_(c_self, c_other))
    return <object>call.values[0]


cdef object call_nextafter_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_nextafter_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_heaviside(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_values): return None
    release_gil_if_large(call)
    finish(call, opsmith_heaviside(c_self, c_values, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_heaviside_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_values
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_values): return None
    release_gil_if_large(call)
    finish(call, opsmith_heaviside_(c_self, c_values))
    return <object>call.values[0]


cdef object call_heaviside_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_values): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_heaviside_out(c_self, c_values, c_out))
    return <object>call.values[2]


cdef object call_ldexp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ldexp(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ldexp_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_ldexp_(c_self, c_other))
    return <object>call.values[0]


cdef object call_ldexp_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_ldexp_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_frexp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mantissa
    cdef opsmith_tensor* c_exponent
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_frexp(c_self, &c_mantissa, &c_exponent))
    return named("opsmith", "frexp", (wrap_tensor(call, c_mantissa), wrap_tensor(call, c_exponent)))


cdef object call_hypot(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_hypot(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hypot_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_hypot_(c_self, c_other))
    return <object>call.values[0]


cdef object call_hypot_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_hypot_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_gcd(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_gcd(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_gcd_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_gcd_(c_self, c_other))
    return <object>call.values[0]


cdef object call_gcd_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_gcd_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_lcm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_lcm(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lcm_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_lcm_(c_self, c_other))
    return <object>call.values[0]


cdef object call_lcm_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_lcm_out(c_self, c_other, c_out))
    return <object>call.values[2]


offer(
    "opsmith.add", "add", call_add, call_add_out, OUT, None,
    "(input: Tensor | complex, other: Tensor | complex, *, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Adds `alpha` times `other` to the input.")
offer(
    "Tensor.add", "add", call_add, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, *, alpha: complex | Tensor = 1) -> Tensor",
    "Adds `alpha` times `other` to the input.")
offer(
    "Tensor.add_", "add_", call_add_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, *, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `add`. Adds `alpha` times `other` to the input.")
offer(
    "opsmith.add", "add_scalar", call_add_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Adds `alpha` times `other` to the input.")
offer(
    "Tensor.add", "add_scalar", call_add_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor, *, alpha: complex | Tensor = 1) -> Tensor",
    "Adds `alpha` times `other` to the input.")
offer(
    "Tensor.add_", "add_scalar_", call_add_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor, *, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `add`. Adds `alpha` times `other` to the input.")
offer(
    "opsmith.sub opsmith.subtract", "sub", call_sub, call_sub_out, OUT, None,
    "(input: Tensor | complex, other: Tensor | complex, *, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Subtracts `alpha` times `other` from the input.")
offer(
    "Tensor.sub Tensor.subtract", "sub", call_sub, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, *, alpha: complex | Tensor = 1) -> Tensor",
    "Subtracts `alpha` times `other` from the input.")
offer(
    "Tensor.sub_ Tensor.subtract_", "sub_", call_sub_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, *, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `sub`. Subtracts `alpha` times `other` from the input.")
offer(
    "opsmith.sub opsmith.subtract", "sub_scalar", call_sub_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Subtracts `alpha` times `other` from the input.")
offer(
    "Tensor.sub Tensor.subtract", "sub_scalar", call_sub_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor, *, alpha: complex | Tensor = 1) -> Tensor",
    "Subtracts `alpha` times `other` from the input.")
offer(
    "Tensor.sub_ Tensor.subtract_", "sub_scalar_", call_sub_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor, *, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `sub`. Subtracts `alpha` times `other` from the input.")
offer(
    "opsmith.rsub", "rsub", call_rsub, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Subtracts `alpha` times the input from `other`.")
offer(
    "opsmith.rsub", "rsub_scalar", call_rsub_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, alpha: complex | Tensor = 1, *, out: Tensor | None = None) -> Tensor",
    "Subtracts `alpha` times the input from `other`.")
offer(
    "opsmith.mul opsmith.multiply", "mul", call_mul, call_mul_out, OUT, None,
    "(input: Tensor | complex, other: Tensor | complex, *, out: Tensor | None = None) -> Tensor",
    "Multiplies the input by `other`.")
offer(
    "Tensor.mul Tensor.multiply", "mul", call_mul, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex) -> Tensor", "Multiplies the input by `other`.")
offer(
    "Tensor.mul_ Tensor.multiply_", "mul_", call_mul_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex) -> Tensor",
    "The in-place form of `mul`. Multiplies the input by `other`.")
offer(
    "opsmith.mul opsmith.multiply", "mul_scalar", call_mul_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Multiplies the input by `other`.")
offer(
    "Tensor.mul Tensor.multiply", "mul_scalar", call_mul_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor", "Multiplies the input by `other`.")
offer(
    "Tensor.mul_ Tensor.multiply_", "mul_scalar_", call_mul_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `mul`. Multiplies the input by `other`.")
offer(
    "opsmith.div opsmith.divide opsmith.true_divide", "div", call_div, call_div_out, OUT, None,
    "(input: Tensor | complex, other: Tensor | complex, *, out: Tensor | None = None) -> Tensor",
    "Divides the input by `other`. Integers give a floating-point result.")
offer(
    "Tensor.div Tensor.divide Tensor.true_divide", "div", call_div, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex) -> Tensor",
    "Divides the input by `other`. Integers give a floating-point result.")
offer(
    "Tensor.div_ Tensor.divide_ Tensor.true_divide_", "div_", call_div_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex) -> Tensor",
    "The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.")
offer(
    "opsmith.div opsmith.divide opsmith.true_divide", "div_scalar", call_div_scalar, NULL, OUT,
    None, "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Divides the input by `other`. Integers give a floating-point result.")
offer(
    "Tensor.div Tensor.divide Tensor.true_divide", "div_scalar", call_div_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "Divides the input by `other`. Integers give a floating-point result.")
offer(
    "Tensor.div_ Tensor.divide_ Tensor.true_divide_", "div_scalar_", call_div_scalar_, NULL, 0,
    None, "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `div`. Divides the input by `other`. Integers give a floating-point result.")
offer(
    "opsmith.div opsmith.divide", "div_mode", call_div_mode, call_div_mode_out, OUT, None,
    "(input: Tensor | complex, other: Tensor | complex, *, rounding_mode: str | None, out: Tensor | None = None) -> Tensor",
    "With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\").")
offer(
    "Tensor.div Tensor.divide", "div_mode", call_div_mode, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, *, rounding_mode: str | None) -> Tensor",
    "With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\").")
offer(
    "Tensor.div_ Tensor.divide_", "div_mode_", call_div_mode_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, *, rounding_mode: str | None) -> Tensor",
    "The in-place form of `div`. With `rounding_mode`, the quotient is rounded towards zero (\"trunc\") or downwards (\"floor\").")
offer(
    "private.rdiv", "rdiv", call_rdiv, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.")
offer(
    "private.rdiv", "rdiv_tensor", call_rdiv_tensor, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.")
offer(
    "opsmith.floor_divide", "floor_divide", call_floor_divide, call_floor_divide_out, OUT, None,
    "(input: Tensor | complex, other: Tensor | complex, *, out: Tensor | None = None) -> Tensor",
    "Divides, and rounds the quotient down.")
offer(
    "Tensor.floor_divide", "floor_divide", call_floor_divide, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex) -> Tensor", "Divides, and rounds the quotient down.")
offer(
    "Tensor.floor_divide_", "floor_divide_", call_floor_divide_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex) -> Tensor",
    "The in-place form of `floor_divide`. Divides, and rounds the quotient down.")
offer(
    "opsmith.fmod", "fmod", call_fmod, call_fmod_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The remainder of a division that rounds towards zero, so it has the sign of the input.")
offer(
    "Tensor.fmod", "fmod", call_fmod, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The remainder of a division that rounds towards zero, so it has the sign of the input.")
offer(
    "Tensor.fmod_", "fmod_", call_fmod_, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the sign of the input.")
offer(
    "opsmith.fmod", "fmod_scalar", call_fmod_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The remainder of a division that rounds towards zero, so it has the sign of the input.")
offer(
    "Tensor.fmod", "fmod_scalar", call_fmod_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The remainder of a division that rounds towards zero, so it has the sign of the input.")
offer(
    "Tensor.fmod_", "fmod_scalar_", call_fmod_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `fmod`. The remainder of a division that rounds towards zero, so it has the sign of the input.")
offer(
    "opsmith.remainder", "remainder", call_remainder, call_remainder_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "Tensor.remainder", "remainder", call_remainder, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "Tensor.remainder_", "remainder_", call_remainder_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `remainder`. The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "opsmith.remainder", "remainder_scalar", call_remainder_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "Tensor.remainder", "remainder_scalar", call_remainder_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "Tensor.remainder_", "remainder_scalar_", call_remainder_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `remainder`. The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "opsmith.remainder", "remainder_scalar_tensor", call_remainder_scalar_tensor, NULL, OUT, None,
    "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The remainder of a division that rounds down, so it has the sign of `other`.")
offer(
    "opsmith.neg opsmith.negative", "neg", call_neg, call_neg_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Flips the sign.")
offer(
    "Tensor.neg Tensor.negative", "neg", call_neg, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Flips the sign.")
offer(
    "opsmith.neg_ Tensor.neg_ opsmith.negative_ Tensor.negative_", "neg_", call_neg_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `neg`. Flips the sign.")
offer(
    "opsmith.positive Tensor.positive", "positive", call_positive, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Returns the input, and refuses booleans.")
offer(
    "opsmith.abs opsmith.absolute", "abs", call_abs, call_abs_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The absolute value, or a complex number's magnitude.")
offer(
    "Tensor.abs Tensor.absolute", "abs", call_abs, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The absolute value, or a complex number's magnitude.")
offer(
    "opsmith.abs_ Tensor.abs_ Tensor.absolute_", "abs_", call_abs_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `abs`. The absolute value, or a complex number's magnitude.")
offer(
    "opsmith.sign", "sign", call_sign, call_sign_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "-1, 0 or 1, by the sign of each element.")
offer(
    "Tensor.sign", "sign", call_sign, NULL, 0, None, "(input: Tensor) -> Tensor",
    "-1, 0 or 1, by the sign of each element.")
offer(
    "Tensor.sign_", "sign_", call_sign_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `sign`. -1, 0 or 1, by the sign of each element.")
offer(
    "opsmith.sgn", "sgn", call_sgn, call_sgn_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The sign, which for a complex number is that number scaled to unit length.")
offer(
    "Tensor.sgn", "sgn", call_sgn, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The sign, which for a complex number is that number scaled to unit length.")
offer(
    "Tensor.sgn_", "sgn_", call_sgn_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `sgn`. The sign, which for a complex number is that number scaled to unit length.")
offer(
    "opsmith.signbit", "signbit", call_signbit, call_signbit_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether the sign bit is set, as it is for -0.0.")
offer(
    "Tensor.signbit", "signbit", call_signbit, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether the sign bit is set, as it is for -0.0.")
offer(
    "opsmith.copysign", "copysign", call_copysign, call_copysign_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The input's magnitude with the sign of `other`.")
offer(
    "Tensor.copysign", "copysign", call_copysign, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The input's magnitude with the sign of `other`.")
offer(
    "Tensor.copysign_", "copysign_", call_copysign_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `copysign`. The input's magnitude with the sign of `other`.")
offer(
    "opsmith.copysign", "copysign_scalar", call_copysign_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The input's magnitude with the sign of `other`.")
offer(
    "Tensor.copysign", "copysign_scalar", call_copysign_scalar, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The input's magnitude with the sign of `other`.")
offer(
    "Tensor.copysign_", "copysign_scalar_", call_copysign_scalar_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `copysign`. The input's magnitude with the sign of `other`.")
offer(
    "opsmith.reciprocal", "reciprocal", call_reciprocal, call_reciprocal_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "One divided by each element.")
offer(
    "Tensor.reciprocal", "reciprocal", call_reciprocal, NULL, 0, None, "(input: Tensor) -> Tensor",
    "One divided by each element.")
offer(
    "opsmith.reciprocal_ Tensor.reciprocal_", "reciprocal_", call_reciprocal_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `reciprocal`. One divided by each element.")
offer(
    "opsmith.square", "square", call_square, call_square_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Each element times itself.")
offer(
    "Tensor.square", "square", call_square, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Each element times itself.")
offer(
    "opsmith.square_ Tensor.square_", "square_", call_square_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `square`. Each element times itself.")
offer(
    "opsmith.sqrt", "sqrt", call_sqrt, call_sqrt_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The square root.")
offer(
    "Tensor.sqrt", "sqrt", call_sqrt, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The square root.")
offer(
    "opsmith.sqrt_ Tensor.sqrt_", "sqrt_", call_sqrt_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `sqrt`. The square root.")
offer(
    "opsmith.rsqrt", "rsqrt", call_rsqrt, call_rsqrt_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "One divided by the square root.")
offer(
    "Tensor.rsqrt", "rsqrt", call_rsqrt, NULL, 0, None, "(input: Tensor) -> Tensor",
    "One divided by the square root.")
offer(
    "opsmith.rsqrt_ Tensor.rsqrt_", "rsqrt_", call_rsqrt_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `rsqrt`. One divided by the square root.")
offer(
    "opsmith.pow", "pow", call_pow, call_pow_out, OUT, None,
    "(input: Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises the input to the power `exponent`.")
offer(
    "Tensor.pow", "pow", call_pow, NULL, 0, None, "(input: Tensor, exponent: Tensor) -> Tensor",
    "Raises the input to the power `exponent`.")
offer(
    "Tensor.pow_", "pow_", call_pow_, NULL, 0, None, "(input: Tensor, exponent: Tensor) -> Tensor",
    "The in-place form of `pow`. Raises the input to the power `exponent`.")
offer(
    "opsmith.pow", "pow_scalar_base", call_pow_scalar_base, NULL, OUT, None,
    "(input: complex | Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises the input to the power `exponent`.")
offer(
    "opsmith.pow", "pow_scalar", call_pow_scalar, NULL, OUT, None,
    "(input: Tensor, exponent: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises the input to the power `exponent`.")
offer(
    "Tensor.pow", "pow_scalar", call_pow_scalar, NULL, 0, None,
    "(input: Tensor, exponent: complex | Tensor) -> Tensor",
    "Raises the input to the power `exponent`.")
offer(
    "Tensor.pow_", "pow_scalar_", call_pow_scalar_, NULL, 0, None,
    "(input: Tensor, exponent: complex | Tensor) -> Tensor",
    "The in-place form of `pow`. Raises the input to the power `exponent`.")
offer(
    "opsmith.float_power", "float_power", call_float_power, call_float_power_out, OUT, None,
    "(input: Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises the input to the power `exponent` in double precision.")
offer(
    "Tensor.float_power", "float_power", call_float_power, NULL, 0, None,
    "(input: Tensor, exponent: Tensor) -> Tensor",
    "Raises the input to the power `exponent` in double precision.")
offer(
    "Tensor.float_power_", "float_power_", call_float_power_, NULL, 0, None,
    "(input: Tensor, exponent: Tensor) -> Tensor",
    "The in-place form of `float_power`. Raises the input to the power `exponent` in double precision.")
offer(
    "opsmith.float_power", "float_power_scalar_base", call_float_power_scalar_base, NULL, OUT, None,
    "(input: complex | Tensor, exponent: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises the input to the power `exponent` in double precision.")
offer(
    "opsmith.float_power", "float_power_scalar", call_float_power_scalar, NULL, OUT, None,
    "(input: Tensor, exponent: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises the input to the power `exponent` in double precision.")
offer(
    "Tensor.float_power", "float_power_scalar", call_float_power_scalar, NULL, 0, None,
    "(input: Tensor, exponent: complex | Tensor) -> Tensor",
    "Raises the input to the power `exponent` in double precision.")
offer(
    "Tensor.float_power_", "float_power_scalar_", call_float_power_scalar_, NULL, 0, None,
    "(input: Tensor, exponent: complex | Tensor) -> Tensor",
    "The in-place form of `float_power`. Raises the input to the power `exponent` in double precision.")
offer(
    "opsmith.addcmul", "addcmul", call_addcmul, call_addcmul_out, OUT, None,
    "(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Adds `value * tensor1 * tensor2` to the input.")
offer(
    "Tensor.addcmul", "addcmul", call_addcmul, NULL, 0, None,
    "(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: complex | Tensor = 1) -> Tensor",
    "Adds `value * tensor1 * tensor2` to the input.")
offer(
    "Tensor.addcmul_", "addcmul_", call_addcmul_, NULL, 0, None,
    "(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: complex | Tensor = 1) -> Tensor",
    "The in-place form of `addcmul`. Adds `value * tensor1 * tensor2` to the input.")
offer(
    "opsmith.addcdiv", "addcdiv", call_addcdiv, call_addcdiv_out, OUT, None,
    "(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Adds `value * tensor1 / tensor2` to the input.")
offer(
    "Tensor.addcdiv", "addcdiv", call_addcdiv, NULL, 0, None,
    "(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: complex | Tensor = 1) -> Tensor",
    "Adds `value * tensor1 / tensor2` to the input.")
offer(
    "Tensor.addcdiv_", "addcdiv_", call_addcdiv_, NULL, 0, None,
    "(input: Tensor, tensor1: Tensor, tensor2: Tensor, *, value: complex | Tensor = 1) -> Tensor",
    "The in-place form of `addcdiv`. Adds `value * tensor1 / tensor2` to the input.")
offer(
    "opsmith.lerp", "lerp", call_lerp, call_lerp_out, OUT, None,
    "(input: Tensor, end: Tensor, weight: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Moves from the input towards `end` by the fraction `weight`.")
offer(
    "Tensor.lerp", "lerp", call_lerp, NULL, 0, None,
    "(input: Tensor, end: Tensor, weight: Tensor) -> Tensor",
    "Moves from the input towards `end` by the fraction `weight`.")
offer(
    "Tensor.lerp_", "lerp_", call_lerp_, NULL, 0, None,
    "(input: Tensor, end: Tensor, weight: Tensor) -> Tensor",
    "The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.")
offer(
    "opsmith.lerp", "lerp_scalar", call_lerp_scalar, NULL, OUT, None,
    "(input: Tensor, end: Tensor, weight: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Moves from the input towards `end` by the fraction `weight`.")
offer(
    "Tensor.lerp", "lerp_scalar", call_lerp_scalar, NULL, 0, None,
    "(input: Tensor, end: Tensor, weight: complex | Tensor) -> Tensor",
    "Moves from the input towards `end` by the fraction `weight`.")
offer(
    "Tensor.lerp_", "lerp_scalar_", call_lerp_scalar_, NULL, 0, None,
    "(input: Tensor, end: Tensor, weight: complex | Tensor) -> Tensor",
    "The in-place form of `lerp`. Moves from the input towards `end` by the fraction `weight`.")
offer(
    "opsmith.ceil", "ceil", call_ceil, call_ceil_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Rounds up to an integer.")
offer(
    "Tensor.ceil", "ceil", call_ceil, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Rounds up to an integer.")
offer(
    "opsmith.ceil_ Tensor.ceil_", "ceil_", call_ceil_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `ceil`. Rounds up to an integer.")
offer(
    "opsmith.floor", "floor", call_floor, call_floor_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Rounds down to an integer.")
offer(
    "Tensor.floor", "floor", call_floor, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Rounds down to an integer.")
offer(
    "opsmith.floor_ Tensor.floor_", "floor_", call_floor_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `floor`. Rounds down to an integer.")
offer(
    "opsmith.round special.round", "round", call_round, call_round_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.")
offer(
    "Tensor.round", "round", call_round, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.")
offer(
    "opsmith.round_ Tensor.round_", "round_", call_round_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.")
offer(
    "opsmith.round special.round", "round_decimals", call_round_decimals, call_round_decimals_out,
    OUT, None, "(input: Tensor, *, decimals: int, out: Tensor | None = None) -> Tensor",
    "Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.")
offer(
    "Tensor.round", "round_decimals", call_round_decimals, NULL, 0, None,
    "(input: Tensor, *, decimals: int) -> Tensor",
    "Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.")
offer(
    "opsmith.round_ Tensor.round_", "round_decimals_", call_round_decimals_, NULL, 0, None,
    "(input: Tensor, *, decimals: int) -> Tensor",
    "The in-place form of `round`. Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.")
offer(
    "opsmith.trunc opsmith.fix", "trunc", call_trunc, call_trunc_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Rounds towards zero.")
offer(
    "Tensor.trunc Tensor.fix", "trunc", call_trunc, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Rounds towards zero.")
offer(
    "opsmith.trunc_ Tensor.trunc_ opsmith.fix_ Tensor.fix_", "trunc_", call_trunc_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `trunc`. Rounds towards zero.")
offer(
    "opsmith.frac", "frac", call_frac, call_frac_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "What is left after rounding towards zero.")
offer(
    "Tensor.frac", "frac", call_frac, NULL, 0, None, "(input: Tensor) -> Tensor",
    "What is left after rounding towards zero.")
offer(
    "opsmith.frac_ Tensor.frac_", "frac_", call_frac_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `frac`. What is left after rounding towards zero.")
offer(
    "opsmith.clamp opsmith.clip", "clamp", call_clamp, call_clamp_out, OUT, None,
    "(input: Tensor, min: complex | Tensor | None = None, max: complex | Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "Limits each element to the range from `min` to `max`.")
offer(
    "Tensor.clamp Tensor.clip", "clamp", call_clamp, NULL, 0, None,
    "(input: Tensor, min: complex | Tensor | None = None, max: complex | Tensor | None = None) -> Tensor",
    "Limits each element to the range from `min` to `max`.")
offer(
    "opsmith.clamp_ Tensor.clamp_ opsmith.clip_ Tensor.clip_", "clamp_", call_clamp_, NULL, 0, None,
    "(input: Tensor, min: complex | Tensor | None = None, max: complex | Tensor | None = None) -> Tensor",
    "The in-place form of `clamp`. Limits each element to the range from `min` to `max`.")
offer(
    "opsmith.clamp opsmith.clip", "clamp_tensor", call_clamp_tensor, NULL, OUT, None,
    "(input: Tensor, min: Tensor | None = None, max: Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "Limits each element to the range from `min` to `max`.")
offer(
    "Tensor.clamp Tensor.clip", "clamp_tensor", call_clamp_tensor, NULL, 0, None,
    "(input: Tensor, min: Tensor | None = None, max: Tensor | None = None) -> Tensor",
    "Limits each element to the range from `min` to `max`.")
offer(
    "opsmith.clamp_ Tensor.clamp_ opsmith.clip_ Tensor.clip_", "clamp_tensor_", call_clamp_tensor_,
    NULL, 0, None,
    "(input: Tensor, min: Tensor | None = None, max: Tensor | None = None) -> Tensor",
    "The in-place form of `clamp`. Limits each element to the range from `min` to `max`.")
offer(
    "opsmith.clamp_min", "clamp_min", call_clamp_min, NULL, OUT, None,
    "(input: Tensor, min: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises each element to at least `min`.")
offer(
    "Tensor.clamp_min", "clamp_min", call_clamp_min, NULL, 0, None,
    "(input: Tensor, min: complex | Tensor) -> Tensor", "Raises each element to at least `min`.")
offer(
    "opsmith.clamp_min_ Tensor.clamp_min_", "clamp_min_", call_clamp_min_, NULL, 0, None,
    "(input: Tensor, min: complex | Tensor) -> Tensor",
    "The in-place form of `clamp_min`. Raises each element to at least `min`.")
offer(
    "opsmith.clamp_min", "clamp_min_tensor", call_clamp_min_tensor, call_clamp_min_tensor_out, OUT,
    None, "(input: Tensor, min: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Raises each element to at least `min`.")
offer(
    "Tensor.clamp_min", "clamp_min_tensor", call_clamp_min_tensor, NULL, 0, None,
    "(input: Tensor, min: Tensor) -> Tensor", "Raises each element to at least `min`.")
offer(
    "opsmith.clamp_min_ Tensor.clamp_min_", "clamp_min_tensor_", call_clamp_min_tensor_, NULL, 0,
    None, "(input: Tensor, min: Tensor) -> Tensor",
    "The in-place form of `clamp_min`. Raises each element to at least `min`.")
offer(
    "opsmith.clamp_max", "clamp_max", call_clamp_max, NULL, OUT, None,
    "(input: Tensor, max: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Lowers each element to at most `max`.")
offer(
    "Tensor.clamp_max", "clamp_max", call_clamp_max, NULL, 0, None,
    "(input: Tensor, max: complex | Tensor) -> Tensor", "Lowers each element to at most `max`.")
offer(
    "opsmith.clamp_max_ Tensor.clamp_max_", "clamp_max_", call_clamp_max_, NULL, 0, None,
    "(input: Tensor, max: complex | Tensor) -> Tensor",
    "The in-place form of `clamp_max`. Lowers each element to at most `max`.")
offer(
    "opsmith.clamp_max", "clamp_max_tensor", call_clamp_max_tensor, call_clamp_max_tensor_out, OUT,
    None, "(input: Tensor, max: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Lowers each element to at most `max`.")
offer(
    "Tensor.clamp_max", "clamp_max_tensor", call_clamp_max_tensor, NULL, 0, None,
    "(input: Tensor, max: Tensor) -> Tensor", "Lowers each element to at most `max`.")
offer(
    "opsmith.clamp_max_ Tensor.clamp_max_", "clamp_max_tensor_", call_clamp_max_tensor_, NULL, 0,
    None, "(input: Tensor, max: Tensor) -> Tensor",
    "The in-place form of `clamp_max`. Lowers each element to at most `max`.")
offer(
    "opsmith.maximum", "maximum", call_maximum, call_maximum_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The larger of each pair. NaN wins.")
offer(
    "Tensor.maximum", "maximum", call_maximum, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The larger of each pair. NaN wins.")
offer(
    "opsmith.minimum", "minimum", call_minimum, call_minimum_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The smaller of each pair. NaN wins.")
offer(
    "Tensor.minimum", "minimum", call_minimum, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The smaller of each pair. NaN wins.")
offer(
    "opsmith.fmax", "fmax", call_fmax, call_fmax_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The larger of each pair. NaN loses to a number.")
offer(
    "Tensor.fmax", "fmax", call_fmax, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The larger of each pair. NaN loses to a number.")
offer(
    "opsmith.fmin", "fmin", call_fmin, call_fmin_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The smaller of each pair. NaN loses to a number.")
offer(
    "Tensor.fmin", "fmin", call_fmin, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The smaller of each pair. NaN loses to a number.")
offer(
    "opsmith.nan_to_num", "nan_to_num", call_nan_to_num, call_nan_to_num_out, OUT, None,
    "(input: Tensor, nan: float | None = None, posinf: float | None = None, neginf: float | None = None, *, out: Tensor | None = None) -> Tensor",
    "Replaces NaN and the infinities with finite values.\n    nan: What replaces NaN, by default zero.\n    posinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign.")
offer(
    "Tensor.nan_to_num", "nan_to_num", call_nan_to_num, NULL, 0, None,
    "(input: Tensor, nan: float | None = None, posinf: float | None = None, neginf: float | None = None) -> Tensor",
    "Replaces NaN and the infinities with finite values.\n    nan: What replaces NaN, by default zero.\n    posinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign.")
offer(
    "opsmith.nan_to_num_ Tensor.nan_to_num_", "nan_to_num_", call_nan_to_num_, NULL, 0, None,
    "(input: Tensor, nan: float | None = None, posinf: float | None = None, neginf: float | None = None) -> Tensor",
    "The in-place form of `nan_to_num`. Replaces NaN and the infinities with finite values.\n    nan: What replaces NaN, by default zero.\n    posinf, neginf: What replaces each infinity, by default the dtype's furthest finite value of that sign.")
offer(
    "opsmith.nextafter", "nextafter", call_nextafter, call_nextafter_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The next floating-point value in the direction of `other`.")
offer(
    "Tensor.nextafter", "nextafter", call_nextafter, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The next floating-point value in the direction of `other`.")
offer(
    "Tensor.nextafter_", "nextafter_", call_nextafter_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `nextafter`. The next floating-point value in the direction of `other`.")
offer(
    "opsmith.heaviside", "heaviside", call_heaviside, call_heaviside_out, OUT, None,
    "(input: Tensor, values: Tensor, *, out: Tensor | None = None) -> Tensor",
    "0 below zero, 1 above it, and `values` at it.")
offer(
    "Tensor.heaviside", "heaviside", call_heaviside, NULL, 0, None,
    "(input: Tensor, values: Tensor) -> Tensor", "0 below zero, 1 above it, and `values` at it.")
offer(
    "Tensor.heaviside_", "heaviside_", call_heaviside_, NULL, 0, None,
    "(input: Tensor, values: Tensor) -> Tensor",
    "The in-place form of `heaviside`. 0 below zero, 1 above it, and `values` at it.")
offer(
    "opsmith.ldexp", "ldexp", call_ldexp, call_ldexp_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The input times two to the power `other`.")
offer(
    "Tensor.ldexp", "ldexp", call_ldexp, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The input times two to the power `other`.")
offer(
    "opsmith.ldexp_ Tensor.ldexp_", "ldexp_", call_ldexp_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `ldexp`. The input times two to the power `other`.")
offer(
    "opsmith.frexp", "frexp", call_frexp, NULL, OUT, None,
    "(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.frexp",
    "Splits each element into a mantissa in [0.5, 1) and a power of two.")
offer(
    "Tensor.frexp", "frexp", call_frexp, NULL, 0, None, "(input: Tensor) -> return_types.frexp",
    "Splits each element into a mantissa in [0.5, 1) and a power of two.")
offer(
    "opsmith.hypot", "hypot", call_hypot, call_hypot_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The length of the hypotenuse for the two legs.")
offer(
    "Tensor.hypot", "hypot", call_hypot, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The length of the hypotenuse for the two legs.")
offer(
    "Tensor.hypot_", "hypot_", call_hypot_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `hypot`. The length of the hypotenuse for the two legs.")
offer(
    "opsmith.gcd", "gcd", call_gcd, call_gcd_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The greatest common divisor.")
offer(
    "Tensor.gcd", "gcd", call_gcd, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The greatest common divisor.")
offer(
    "opsmith.gcd_ Tensor.gcd_", "gcd_", call_gcd_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `gcd`. The greatest common divisor.")
offer(
    "opsmith.lcm", "lcm", call_lcm, call_lcm_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The least common multiple.")
offer(
    "Tensor.lcm", "lcm", call_lcm, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "The least common multiple.")
offer(
    "opsmith.lcm_ Tensor.lcm_", "lcm_", call_lcm_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `lcm`. The least common multiple.")
