# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.transcendental cimport *


cdef object call_exp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_exp(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_exp_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_exp_(c_self))
    return <object>call.values[0]


cdef object call_exp_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_exp_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_exp2(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_exp2(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_exp2_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_exp2_(c_self))
    return <object>call.values[0]


cdef object call_exp2_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_exp2_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_expm1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_expm1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_expm1_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_expm1_(c_self))
    return <object>call.values[0]


cdef object call_expm1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_expm1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_log(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_log_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log_(c_self))
    return <object>call.values[0]


cdef object call_log_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_log_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_log2(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log2(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_log2_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log2_(c_self))
    return <object>call.values[0]


cdef object call_log2_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_log2_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_log10(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log10(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_log10_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log10_(c_self))
    return <object>call.values[0]


cdef object call_log10_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_log10_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_log1p(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log1p(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_log1p_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log1p_(c_self))
    return <object>call.values[0]


cdef object call_log1p_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_log1p_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_logaddexp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logaddexp(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logaddexp_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logaddexp_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_logaddexp2(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_logaddexp2(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logaddexp2_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logaddexp2_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_xlogy(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_xlogy(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_xlogy_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_xlogy_(c_self, c_other))
    return <object>call.values[0]


cdef object call_xlogy_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_xlogy_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_xlogy_scalar_self(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_xlogy_scalar_self(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_xlogy_scalar_other(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_xlogy_scalar_other(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_xlogy_scalar_other_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_xlogy_scalar_other_(c_self, c_other))
    return <object>call.values[0]


cdef object call_logit(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_logit(c_self, c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logit_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_eps
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_logit_(c_self, c_eps))
    return <object>call.values[0]


cdef object call_logit_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_eps
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_eps): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_logit_out(c_self, c_eps, c_out))
    return <object>call.values[2]


cdef object call_sin(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sin(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sin_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sin_(c_self))
    return <object>call.values[0]


cdef object call_sin_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sin_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_cos(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_cos(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cos_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_cos_(c_self))
    return <object>call.values[0]


cdef object call_cos_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_cos_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_tan(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tan(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tan_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tan_(c_self))
    return <object>call.values[0]


cdef object call_tan_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_tan_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_asin(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_asin(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_asin_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_asin_(c_self))
    return <object>call.values[0]


cdef object call_asin_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_asin_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_acos(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_acos(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_acos_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_acos_(c_self))
    return <object>call.values[0]


cdef object call_acos_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_acos_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_atan(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atan(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_atan_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atan_(c_self))
    return <object>call.values[0]


cdef object call_atan_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_atan_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_atan2(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_atan2(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_atan2_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_atan2_(c_self, c_other))
    return <object>call.values[0]


cdef object call_atan2_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_atan2_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_sinh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sinh(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sinh_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sinh_(c_self))
    return <object>call.values[0]


cdef object call_sinh_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sinh_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_cosh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_cosh(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cosh_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_cosh_(c_self))
    return <object>call.values[0]


cdef object call_cosh_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_cosh_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_tanh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tanh(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tanh_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tanh_(c_self))
    return <object>call.values[0]


cdef object call_tanh_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_tanh_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_asinh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_asinh(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_asinh_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_asinh_(c_self))
    return <object>call.values[0]


cdef object call_asinh_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_asinh_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_acosh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_acosh(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_acosh_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_acosh_(c_self))
    return <object>call.values[0]


cdef object call_acosh_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_acosh_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_atanh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atanh(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_atanh_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atanh_(c_self))
    return <object>call.values[0]


cdef object call_atanh_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_atanh_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_sinc(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sinc(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sinc_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sinc_(c_self))
    return <object>call.values[0]


cdef object call_sinc_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sinc_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_deg2rad(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_deg2rad(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_deg2rad_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_deg2rad_(c_self))
    return <object>call.values[0]


cdef object call_deg2rad_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_deg2rad_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_rad2deg(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_rad2deg(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rad2deg_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_rad2deg_(c_self))
    return <object>call.values[0]


cdef object call_rad2deg_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_rad2deg_out(c_self, c_out))
    return <object>call.values[1]


offer(
    "opsmith.exp", "exp", call_exp, call_exp_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "e to the power of each element.")
offer(
    "Tensor.exp", "exp", call_exp, NULL, 0, None, "(input: Tensor) -> Tensor",
    "e to the power of each element.")
offer(
    "opsmith.exp_ Tensor.exp_", "exp_", call_exp_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `exp`. e to the power of each element.")
offer(
    "opsmith.exp2 special.exp2", "exp2", call_exp2, call_exp2_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Two to the power of each element.")
offer(
    "Tensor.exp2", "exp2", call_exp2, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Two to the power of each element.")
offer(
    "opsmith.exp2_ Tensor.exp2_", "exp2_", call_exp2_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `exp2`. Two to the power of each element.")
offer(
    "opsmith.expm1 special.expm1", "expm1", call_expm1, call_expm1_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "`exp(x) - 1`, accurate near zero.")
offer(
    "Tensor.expm1", "expm1", call_expm1, NULL, 0, None, "(input: Tensor) -> Tensor",
    "`exp(x) - 1`, accurate near zero.")
offer(
    "opsmith.expm1_ Tensor.expm1_", "expm1_", call_expm1_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `expm1`. `exp(x) - 1`, accurate near zero.")
offer(
    "opsmith.log", "log", call_log, call_log_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The natural logarithm.")
offer(
    "Tensor.log", "log", call_log, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The natural logarithm.")
offer(
    "opsmith.log_ Tensor.log_", "log_", call_log_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `log`. The natural logarithm.")
offer(
    "opsmith.log2", "log2", call_log2, call_log2_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The logarithm to base two.")
offer(
    "Tensor.log2", "log2", call_log2, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The logarithm to base two.")
offer(
    "opsmith.log2_ Tensor.log2_", "log2_", call_log2_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `log2`. The logarithm to base two.")
offer(
    "opsmith.log10", "log10", call_log10, call_log10_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The logarithm to base ten.")
offer(
    "Tensor.log10", "log10", call_log10, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The logarithm to base ten.")
offer(
    "opsmith.log10_ Tensor.log10_", "log10_", call_log10_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `log10`. The logarithm to base ten.")
offer(
    "opsmith.log1p special.log1p", "log1p", call_log1p, call_log1p_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "`log(1 + x)`, accurate near zero.")
offer(
    "Tensor.log1p", "log1p", call_log1p, NULL, 0, None, "(input: Tensor) -> Tensor",
    "`log(1 + x)`, accurate near zero.")
offer(
    "opsmith.log1p_ Tensor.log1p_", "log1p_", call_log1p_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `log1p`. `log(1 + x)`, accurate near zero.")
offer(
    "opsmith.logaddexp", "logaddexp", call_logaddexp, call_logaddexp_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`log(exp(x) + exp(y))`, without overflow.")
offer(
    "Tensor.logaddexp", "logaddexp", call_logaddexp, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "`log(exp(x) + exp(y))`, without overflow.")
offer(
    "opsmith.logaddexp2", "logaddexp2", call_logaddexp2, call_logaddexp2_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`log2(2**x + 2**y)`, without overflow.")
offer(
    "Tensor.logaddexp2", "logaddexp2", call_logaddexp2, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "`log2(2**x + 2**y)`, without overflow.")
offer(
    "opsmith.xlogy special.xlogy", "xlogy", call_xlogy, call_xlogy_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`x * log(y)`, which is zero wherever `x` is.")
offer(
    "Tensor.xlogy", "xlogy", call_xlogy, NULL, 0, None, "(input: Tensor, other: Tensor) -> Tensor",
    "`x * log(y)`, which is zero wherever `x` is.")
offer(
    "opsmith.xlogy_ Tensor.xlogy_", "xlogy_", call_xlogy_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is.")
offer(
    "opsmith.xlogy special.xlogy", "xlogy_scalar_self", call_xlogy_scalar_self, NULL, OUT, None,
    "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`x * log(y)`, which is zero wherever `x` is.")
offer(
    "opsmith.xlogy special.xlogy", "xlogy_scalar_other", call_xlogy_scalar_other, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "`x * log(y)`, which is zero wherever `x` is.")
offer(
    "Tensor.xlogy", "xlogy_scalar_other", call_xlogy_scalar_other, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "`x * log(y)`, which is zero wherever `x` is.")
offer(
    "opsmith.xlogy_ Tensor.xlogy_", "xlogy_scalar_other_", call_xlogy_scalar_other_, NULL, 0, None,
    "(input: Tensor, other: complex | Tensor) -> Tensor",
    "The in-place form of `xlogy`. `x * log(y)`, which is zero wherever `x` is.")
offer(
    "opsmith.logit special.logit", "logit", call_logit, call_logit_out, OUT, None,
    "(input: Tensor, eps: float | None = None, *, out: Tensor | None = None) -> Tensor",
    "The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps].")
offer(
    "Tensor.logit", "logit", call_logit, NULL, 0, None,
    "(input: Tensor, eps: float | None = None) -> Tensor",
    "The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps].")
offer(
    "opsmith.logit_ Tensor.logit_", "logit_", call_logit_, NULL, 0, None,
    "(input: Tensor, eps: float | None = None) -> Tensor",
    "The in-place form of `logit`. The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps].")
offer(
    "opsmith.sin", "sin", call_sin, call_sin_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The sine of an angle in radians.")
offer(
    "Tensor.sin", "sin", call_sin, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The sine of an angle in radians.")
offer(
    "opsmith.sin_ Tensor.sin_", "sin_", call_sin_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `sin`. The sine of an angle in radians.")
offer(
    "opsmith.cos", "cos", call_cos, call_cos_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The cosine of an angle in radians.")
offer(
    "Tensor.cos", "cos", call_cos, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The cosine of an angle in radians.")
offer(
    "opsmith.cos_ Tensor.cos_", "cos_", call_cos_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `cos`. The cosine of an angle in radians.")
offer(
    "opsmith.tan", "tan", call_tan, call_tan_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The tangent of an angle in radians.")
offer(
    "Tensor.tan", "tan", call_tan, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The tangent of an angle in radians.")
offer(
    "opsmith.tan_ Tensor.tan_", "tan_", call_tan_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `tan`. The tangent of an angle in radians.")
offer(
    "opsmith.asin opsmith.arcsin", "asin", call_asin, call_asin_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse sine.")
offer(
    "Tensor.asin Tensor.arcsin", "asin", call_asin, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse sine.")
offer(
    "opsmith.asin_ Tensor.asin_ opsmith.arcsin_ Tensor.arcsin_", "asin_", call_asin_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `asin`. The inverse sine.")
offer(
    "opsmith.acos opsmith.arccos", "acos", call_acos, call_acos_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse cosine.")
offer(
    "Tensor.acos Tensor.arccos", "acos", call_acos, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse cosine.")
offer(
    "opsmith.acos_ Tensor.acos_ opsmith.arccos_ Tensor.arccos_", "acos_", call_acos_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `acos`. The inverse cosine.")
offer(
    "opsmith.atan opsmith.arctan", "atan", call_atan, call_atan_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse tangent.")
offer(
    "Tensor.atan Tensor.arctan", "atan", call_atan, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse tangent.")
offer(
    "opsmith.atan_ Tensor.atan_ opsmith.arctan_ Tensor.arctan_", "atan_", call_atan_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `atan`. The inverse tangent.")
offer(
    "opsmith.atan2 opsmith.arctan2", "atan2", call_atan2, call_atan2_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The angle of the point with y from the input and x from `other`.")
offer(
    "Tensor.atan2 Tensor.arctan2", "atan2", call_atan2, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The angle of the point with y from the input and x from `other`.")
offer(
    "Tensor.atan2_ Tensor.arctan2_", "atan2_", call_atan2_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `atan2`. The angle of the point with y from the input and x from `other`.")
offer(
    "opsmith.sinh", "sinh", call_sinh, call_sinh_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The hyperbolic sine.")
offer(
    "Tensor.sinh", "sinh", call_sinh, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The hyperbolic sine.")
offer(
    "opsmith.sinh_ Tensor.sinh_", "sinh_", call_sinh_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `sinh`. The hyperbolic sine.")
offer(
    "opsmith.cosh", "cosh", call_cosh, call_cosh_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The hyperbolic cosine.")
offer(
    "Tensor.cosh", "cosh", call_cosh, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The hyperbolic cosine.")
offer(
    "opsmith.cosh_ Tensor.cosh_", "cosh_", call_cosh_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `cosh`. The hyperbolic cosine.")
offer(
    "opsmith.tanh", "tanh", call_tanh, call_tanh_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The hyperbolic tangent.")
offer(
    "Tensor.tanh", "tanh", call_tanh, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The hyperbolic tangent.")
offer(
    "nn.functional.tanh", "tanh", call_tanh, call_tanh_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor", "The hyperbolic tangent.")
offer(
    "opsmith.tanh_ Tensor.tanh_", "tanh_", call_tanh_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `tanh`. The hyperbolic tangent.")
offer(
    "opsmith.asinh opsmith.arcsinh", "asinh", call_asinh, call_asinh_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse hyperbolic sine.")
offer(
    "Tensor.asinh Tensor.arcsinh", "asinh", call_asinh, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse hyperbolic sine.")
offer(
    "opsmith.asinh_ Tensor.asinh_ opsmith.arcsinh_ Tensor.arcsinh_", "asinh_", call_asinh_, NULL, 0,
    None, "(input: Tensor) -> Tensor", "The in-place form of `asinh`. The inverse hyperbolic sine.")
offer(
    "opsmith.acosh opsmith.arccosh", "acosh", call_acosh, call_acosh_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse hyperbolic cosine.")
offer(
    "Tensor.acosh Tensor.arccosh", "acosh", call_acosh, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse hyperbolic cosine.")
offer(
    "opsmith.acosh_ Tensor.acosh_ opsmith.arccosh_ Tensor.arccosh_", "acosh_", call_acosh_, NULL, 0,
    None, "(input: Tensor) -> Tensor",
    "The in-place form of `acosh`. The inverse hyperbolic cosine.")
offer(
    "opsmith.atanh opsmith.arctanh", "atanh", call_atanh, call_atanh_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse hyperbolic tangent.")
offer(
    "Tensor.atanh Tensor.arctanh", "atanh", call_atanh, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse hyperbolic tangent.")
offer(
    "opsmith.atanh_ Tensor.atanh_ opsmith.arctanh_ Tensor.arctanh_", "atanh_", call_atanh_, NULL, 0,
    None, "(input: Tensor) -> Tensor",
    "The in-place form of `atanh`. The inverse hyperbolic tangent.")
offer(
    "opsmith.sinc special.sinc", "sinc", call_sinc, call_sinc_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`sin(pi * x) / (pi * x)`, which is one at zero.")
offer(
    "Tensor.sinc", "sinc", call_sinc, NULL, 0, None, "(input: Tensor) -> Tensor",
    "`sin(pi * x) / (pi * x)`, which is one at zero.")
offer(
    "opsmith.sinc_ Tensor.sinc_", "sinc_", call_sinc_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `sinc`. `sin(pi * x) / (pi * x)`, which is one at zero.")
offer(
    "opsmith.deg2rad", "deg2rad", call_deg2rad, call_deg2rad_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Converts degrees to radians.")
offer(
    "Tensor.deg2rad", "deg2rad", call_deg2rad, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Converts degrees to radians.")
offer(
    "opsmith.deg2rad_ Tensor.deg2rad_", "deg2rad_", call_deg2rad_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `deg2rad`. Converts degrees to radians.")
offer(
    "opsmith.rad2deg", "rad2deg", call_rad2deg, call_rad2deg_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Converts radians to degrees.")
offer(
    "Tensor.rad2deg", "rad2deg", call_rad2deg, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Converts radians to degrees.")
offer(
    "opsmith.rad2deg_ Tensor.rad2deg_", "rad2deg_", call_rad2deg_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `rad2deg`. Converts radians to degrees.")
