# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.special cimport *


cdef object call_erf(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_erf(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_erf_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_erf_(c_self))
    return <object>call.values[0]


cdef object call_erf_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_erf_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_erfc(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_erfc(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_erfc_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_erfc_(c_self))
    return <object>call.values[0]


cdef object call_erfc_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_erfc_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_erfinv(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_erfinv(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_erfinv_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_erfinv_(c_self))
    return <object>call.values[0]


cdef object call_erfinv_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_erfinv_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_erfcx(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_erfcx(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_erfcx_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_erfcx_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_lgamma(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_lgamma(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lgamma_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_lgamma_(c_self))
    return <object>call.values[0]


cdef object call_lgamma_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_lgamma_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_digamma(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_digamma(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_digamma_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_digamma_(c_self))
    return <object>call.values[0]


cdef object call_digamma_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_digamma_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_polygamma(Call* call):
    cdef int64_t c_n
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_int, &c_n): return None
    if not one(call, 1, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_polygamma(c_n, c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_polygamma_(Call* call):
    cdef int64_t c_n
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_int, &c_n): return None
    if not one(call, 1, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_polygamma_(c_n, c_self))
    return <object>call.values[1]


cdef object call_polygamma_out(Call* call):
    cdef int64_t c_n
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_int, &c_n): return None
    if not one(call, 1, read_tensor, &c_self): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_polygamma_out(c_n, c_self, c_out))
    return <object>call.values[2]


cdef object call_mvlgamma(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_p
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_p): return None
    release_gil_if_large(call)
    finish(call, opsmith_mvlgamma(c_self, c_p, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mvlgamma_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_p
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_p): return None
    release_gil_if_large(call)
    finish(call, opsmith_mvlgamma_(c_self, c_p))
    return <object>call.values[0]


cdef object call_mvlgamma_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_p
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_p): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_mvlgamma_out(c_self, c_p, c_out))
    return <object>call.values[2]


cdef object call_igamma(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_igamma(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_igamma_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_igamma_(c_self, c_other))
    return <object>call.values[0]


cdef object call_igamma_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_igamma_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_igammac(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_igammac(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_igammac_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_igammac_(c_self, c_other))
    return <object>call.values[0]


cdef object call_igammac_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_igammac_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_special_zeta(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_zeta(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_zeta_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_zeta_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_special_zeta_self_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_zeta_self_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_zeta_other_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_zeta_other_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_entr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_entr(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_entr_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_entr_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_xlog1py(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_xlog1py(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_xlog1py_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_xlog1py_out(c_self, c_other, c_out))
    return <object>call.values[2]


cdef object call_special_xlog1py_self_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_xlog1py_self_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_xlog1py_other_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_xlog1py_other_scalar(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_ndtr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_ndtr(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_log_ndtr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_log_ndtr(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_log_ndtr_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_log_ndtr_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_ndtri(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_ndtri(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_ndtri_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_ndtri_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_i0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_i0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_i0_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_i0_(c_self))
    return <object>call.values[0]


cdef object call_i0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_i0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_i0e(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_i0e(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_i0e_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_i0e_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_i1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_i1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_i1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_i1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_i1e(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_i1e(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_i1e_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_i1e_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_airy_ai(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_airy_ai(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_airy_ai_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_airy_ai_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_bessel_j0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_j0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_bessel_j0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_j0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_bessel_j1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_j1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_bessel_j1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_j1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_bessel_y0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_y0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_bessel_y0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_y0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_bessel_y1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_y1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_bessel_y1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_bessel_y1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_modified_bessel_i0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_i0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_modified_bessel_i0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_i0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_modified_bessel_i1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_i1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_modified_bessel_i1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_i1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_modified_bessel_k0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_k0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_modified_bessel_k0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_k0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_modified_bessel_k1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_k1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_modified_bessel_k1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_modified_bessel_k1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_scaled_modified_bessel_k0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_scaled_modified_bessel_k0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_scaled_modified_bessel_k0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_scaled_modified_bessel_k0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_scaled_modified_bessel_k1(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_scaled_modified_bessel_k1(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_scaled_modified_bessel_k1_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_scaled_modified_bessel_k1_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_spherical_bessel_j0(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_spherical_bessel_j0(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_spherical_bessel_j0_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_spherical_bessel_j0_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_special_chebyshev_polynomial_t(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_t(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_t_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_t_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_chebyshev_polynomial_t_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_t_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_t_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_t_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_u(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_u(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_u_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_u_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_chebyshev_polynomial_u_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_u_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_u_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_u_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_v(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_v(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_v_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_v_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_chebyshev_polynomial_v_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_v_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_v_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_v_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_w(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_w(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_w_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_w_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_chebyshev_polynomial_w_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_w_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_chebyshev_polynomial_w_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_chebyshev_polynomial_w_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_t(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_t(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_t_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_t_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_shifted_chebyshev_polynomial_t_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_t_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_u(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_u(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_u_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_u_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_shifted_chebyshev_polynomial_u_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_u_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_v(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_v(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_v_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_v_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_shifted_chebyshev_polynomial_v_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_v_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_w(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_w(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_w_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_w_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_shifted_chebyshev_polynomial_w_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_shifted_chebyshev_polynomial_w_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_hermite_polynomial_h(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_h(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_hermite_polynomial_h_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_h_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_hermite_polynomial_h_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_h_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_hermite_polynomial_h_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_h_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_hermite_polynomial_he(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_he(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_hermite_polynomial_he_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_he_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_hermite_polynomial_he_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_he_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_hermite_polynomial_he_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_hermite_polynomial_he_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_laguerre_polynomial_l(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_laguerre_polynomial_l(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_laguerre_polynomial_l_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_laguerre_polynomial_l_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_laguerre_polynomial_l_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_laguerre_polynomial_l_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_laguerre_polynomial_l_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_laguerre_polynomial_l_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_legendre_polynomial_p(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_legendre_polynomial_p(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_legendre_polynomial_p_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    if not one(call, 2, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_legendre_polynomial_p_out(c_self, c_n, c_out))
    return <object>call.values[2]


cdef object call_special_legendre_polynomial_p_x_scalar(Call* call):
    cdef opsmith_scalar c_self
    cdef opsmith_tensor* c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_self): return None
    if not one(call, 1, read_tensor, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_legendre_polynomial_p_x_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_special_legendre_polynomial_p_n_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_special_legendre_polynomial_p_n_scalar(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.erf special.erf", "erf", call_erf, call_erf_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The error function.")
offer(
    "Tensor.erf", "erf", call_erf, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The error function.")
offer(
    "opsmith.erf_ Tensor.erf_", "erf_", call_erf_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `erf`. The error function.")
offer(
    "opsmith.erfc special.erfc", "erfc", call_erfc, call_erfc_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "One minus the error function, accurate for large inputs.")
offer(
    "Tensor.erfc", "erfc", call_erfc, NULL, 0, None, "(input: Tensor) -> Tensor",
    "One minus the error function, accurate for large inputs.")
offer(
    "opsmith.erfc_ Tensor.erfc_", "erfc_", call_erfc_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `erfc`. One minus the error function, accurate for large inputs.")
offer(
    "opsmith.erfinv special.erfinv", "erfinv", call_erfinv, call_erfinv_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse of the error function.")
offer(
    "Tensor.erfinv", "erfinv", call_erfinv, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse of the error function.")
offer(
    "Tensor.erfinv_", "erfinv_", call_erfinv_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `erfinv`. The inverse of the error function.")
offer(
    "special.erfcx", "special_erfcx", call_special_erfcx, call_special_erfcx_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`exp(x**2) * erfc(x)`, without overflow.")
offer(
    "opsmith.lgamma special.gammaln", "lgamma", call_lgamma, call_lgamma_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The logarithm of the gamma function's magnitude.")
offer(
    "Tensor.lgamma", "lgamma", call_lgamma, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The logarithm of the gamma function's magnitude.")
offer(
    "Tensor.lgamma_", "lgamma_", call_lgamma_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `lgamma`. The logarithm of the gamma function's magnitude.")
offer(
    "opsmith.digamma special.digamma special.psi", "digamma", call_digamma, call_digamma_out, OUT,
    None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The derivative of the gamma function's logarithm.")
offer(
    "Tensor.digamma", "digamma", call_digamma, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The derivative of the gamma function's logarithm.")
offer(
    "Tensor.digamma_", "digamma_", call_digamma_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `digamma`. The derivative of the gamma function's logarithm.")
offer(
    "opsmith.polygamma special.polygamma", "polygamma", call_polygamma, call_polygamma_out, OUT,
    None, "(n: int, input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The `n`-th derivative of the digamma function.")
offer(
    "Tensor.polygamma", "polygamma", call_polygamma, NULL, 0, (1, 0),
    "(input: Tensor, n: int) -> Tensor", "The `n`-th derivative of the digamma function.")
offer(
    "Tensor.polygamma_", "polygamma_", call_polygamma_, NULL, 0, (1, 0),
    "(input: Tensor, n: int) -> Tensor",
    "The in-place form of `polygamma`. The `n`-th derivative of the digamma function.")
offer(
    "opsmith.mvlgamma special.multigammaln", "mvlgamma", call_mvlgamma, call_mvlgamma_out, OUT,
    None, "(input: Tensor, p: int, *, out: Tensor | None = None) -> Tensor",
    "The logarithm of the multivariate gamma function of dimension `p`.")
offer(
    "Tensor.mvlgamma", "mvlgamma", call_mvlgamma, NULL, 0, None,
    "(input: Tensor, p: int) -> Tensor",
    "The logarithm of the multivariate gamma function of dimension `p`.")
offer(
    "Tensor.mvlgamma_", "mvlgamma_", call_mvlgamma_, NULL, 0, None,
    "(input: Tensor, p: int) -> Tensor",
    "The in-place form of `mvlgamma`. The logarithm of the multivariate gamma function of dimension `p`.")
offer(
    "opsmith.igamma special.gammainc", "igamma", call_igamma, call_igamma_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The regularised lower incomplete gamma function.")
offer(
    "Tensor.igamma", "igamma", call_igamma, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The regularised lower incomplete gamma function.")
offer(
    "Tensor.igamma_", "igamma_", call_igamma_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `igamma`. The regularised lower incomplete gamma function.")
offer(
    "opsmith.igammac special.gammaincc", "igammac", call_igammac, call_igammac_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The regularised upper incomplete gamma function.")
offer(
    "Tensor.igammac", "igammac", call_igammac, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "The regularised upper incomplete gamma function.")
offer(
    "Tensor.igammac_", "igammac_", call_igammac_, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The in-place form of `igammac`. The regularised upper incomplete gamma function.")
offer(
    "special.zeta", "special_zeta", call_special_zeta, call_special_zeta_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Hurwitz zeta function.")
offer(
    "special.zeta", "special_zeta_self_scalar", call_special_zeta_self_scalar, NULL, OUT, None,
    "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Hurwitz zeta function.")
offer(
    "special.zeta", "special_zeta_other_scalar", call_special_zeta_other_scalar, NULL, OUT, None,
    "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Hurwitz zeta function.")
offer(
    "special.entr", "special_entr", call_special_entr, call_special_entr_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`-x * log(x)`, which is zero at zero and minus infinity below it.")
offer(
    "special.xlog1py", "special_xlog1py", call_special_xlog1py, call_special_xlog1py_out, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`x * log(1 + y)`, which is zero wherever `x` is.")
offer(
    "special.xlog1py", "special_xlog1py_self_scalar", call_special_xlog1py_self_scalar, NULL, OUT,
    None, "(input: complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`x * log(1 + y)`, which is zero wherever `x` is.")
offer(
    "special.xlog1py", "special_xlog1py_other_scalar", call_special_xlog1py_other_scalar, NULL, OUT,
    None, "(input: Tensor, other: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "`x * log(1 + y)`, which is zero wherever `x` is.")
offer(
    "special.ndtr", "special_ndtr", call_special_ndtr, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The standard normal distribution function.")
offer(
    "special.log_ndtr", "special_log_ndtr", call_special_log_ndtr, call_special_log_ndtr_out, OUT,
    None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The logarithm of the standard normal distribution function.")
offer(
    "special.ndtri", "special_ndtri", call_special_ndtri, call_special_ndtri_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The standard normal quantile function.")
offer(
    "opsmith.i0 special.i0", "i0", call_i0, call_i0_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The modified Bessel function of the first kind and order 0.")
offer(
    "Tensor.i0", "i0", call_i0, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The modified Bessel function of the first kind and order 0.")
offer(
    "opsmith.i0_ Tensor.i0_", "i0_", call_i0_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `i0`. The modified Bessel function of the first kind and order 0.")
offer(
    "special.i0e", "special_i0e", call_special_i0e, call_special_i0e_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`i0(x) * exp(-abs(x))`, without overflow.")
offer(
    "special.i1", "special_i1", call_special_i1, call_special_i1_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The modified Bessel function of the first kind and order 1.")
offer(
    "special.i1e", "special_i1e", call_special_i1e, call_special_i1e_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`i1(x) * exp(-abs(x))`, without overflow.")
offer(
    "special.airy_ai", "special_airy_ai", call_special_airy_ai, call_special_airy_ai_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The Airy function Ai.")
offer(
    "special.bessel_j0", "special_bessel_j0", call_special_bessel_j0, call_special_bessel_j0_out,
    OUT, None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Bessel function of the first kind and order 0.")
offer(
    "special.bessel_j1", "special_bessel_j1", call_special_bessel_j1, call_special_bessel_j1_out,
    OUT, None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Bessel function of the first kind and order 1.")
offer(
    "special.bessel_y0", "special_bessel_y0", call_special_bessel_y0, call_special_bessel_y0_out,
    OUT, None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Bessel function of the second kind and order 0.")
offer(
    "special.bessel_y1", "special_bessel_y1", call_special_bessel_y1, call_special_bessel_y1_out,
    OUT, None, "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Bessel function of the second kind and order 1.")
offer(
    "special.modified_bessel_i0", "special_modified_bessel_i0", call_special_modified_bessel_i0,
    call_special_modified_bessel_i0_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The modified Bessel function of the first kind and order 0, with no gradient.")
offer(
    "special.modified_bessel_i1", "special_modified_bessel_i1", call_special_modified_bessel_i1,
    call_special_modified_bessel_i1_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The modified Bessel function of the first kind and order 1, with no gradient.")
offer(
    "special.modified_bessel_k0", "special_modified_bessel_k0", call_special_modified_bessel_k0,
    call_special_modified_bessel_k0_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The modified Bessel function of the second kind and order 0.")
offer(
    "special.modified_bessel_k1", "special_modified_bessel_k1", call_special_modified_bessel_k1,
    call_special_modified_bessel_k1_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The modified Bessel function of the second kind and order 1.")
offer(
    "special.scaled_modified_bessel_k0", "special_scaled_modified_bessel_k0",
    call_special_scaled_modified_bessel_k0, call_special_scaled_modified_bessel_k0_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`modified_bessel_k0(x) * exp(x)`, without underflow.")
offer(
    "special.scaled_modified_bessel_k1", "special_scaled_modified_bessel_k1",
    call_special_scaled_modified_bessel_k1, call_special_scaled_modified_bessel_k1_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "`modified_bessel_k1(x) * exp(x)`, without underflow.")
offer(
    "special.spherical_bessel_j0", "special_spherical_bessel_j0", call_special_spherical_bessel_j0,
    call_special_spherical_bessel_j0_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The spherical Bessel function of the first kind and order 0.")
offer(
    "special.chebyshev_polynomial_t", "special_chebyshev_polynomial_t",
    call_special_chebyshev_polynomial_t, call_special_chebyshev_polynomial_t_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the first kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_t", "special_chebyshev_polynomial_t_x_scalar",
    call_special_chebyshev_polynomial_t_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the first kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_t", "special_chebyshev_polynomial_t_n_scalar",
    call_special_chebyshev_polynomial_t_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the first kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_u", "special_chebyshev_polynomial_u",
    call_special_chebyshev_polynomial_u, call_special_chebyshev_polynomial_u_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the second kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_u", "special_chebyshev_polynomial_u_x_scalar",
    call_special_chebyshev_polynomial_u_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the second kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_u", "special_chebyshev_polynomial_u_n_scalar",
    call_special_chebyshev_polynomial_u_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the second kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_v", "special_chebyshev_polynomial_v",
    call_special_chebyshev_polynomial_v, call_special_chebyshev_polynomial_v_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the third kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_v", "special_chebyshev_polynomial_v_x_scalar",
    call_special_chebyshev_polynomial_v_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the third kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_v", "special_chebyshev_polynomial_v_n_scalar",
    call_special_chebyshev_polynomial_v_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the third kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_w", "special_chebyshev_polynomial_w",
    call_special_chebyshev_polynomial_w, call_special_chebyshev_polynomial_w_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the fourth kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_w", "special_chebyshev_polynomial_w_x_scalar",
    call_special_chebyshev_polynomial_w_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the fourth kind and degree `n`.")
offer(
    "special.chebyshev_polynomial_w", "special_chebyshev_polynomial_w_n_scalar",
    call_special_chebyshev_polynomial_w_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the fourth kind and degree `n`.")
offer(
    "special.shifted_chebyshev_polynomial_t", "special_shifted_chebyshev_polynomial_t",
    call_special_shifted_chebyshev_polynomial_t, call_special_shifted_chebyshev_polynomial_t_out,
    OUT, None, "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the first kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_t", "special_shifted_chebyshev_polynomial_t_x_scalar",
    call_special_shifted_chebyshev_polynomial_t_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the first kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_t", "special_shifted_chebyshev_polynomial_t_n_scalar",
    call_special_shifted_chebyshev_polynomial_t_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the first kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_u", "special_shifted_chebyshev_polynomial_u",
    call_special_shifted_chebyshev_polynomial_u, call_special_shifted_chebyshev_polynomial_u_out,
    OUT, None, "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the second kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_u", "special_shifted_chebyshev_polynomial_u_x_scalar",
    call_special_shifted_chebyshev_polynomial_u_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the second kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_u", "special_shifted_chebyshev_polynomial_u_n_scalar",
    call_special_shifted_chebyshev_polynomial_u_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the second kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_v", "special_shifted_chebyshev_polynomial_v",
    call_special_shifted_chebyshev_polynomial_v, call_special_shifted_chebyshev_polynomial_v_out,
    OUT, None, "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the third kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_v", "special_shifted_chebyshev_polynomial_v_x_scalar",
    call_special_shifted_chebyshev_polynomial_v_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the third kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_v", "special_shifted_chebyshev_polynomial_v_n_scalar",
    call_special_shifted_chebyshev_polynomial_v_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the third kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_w", "special_shifted_chebyshev_polynomial_w",
    call_special_shifted_chebyshev_polynomial_w, call_special_shifted_chebyshev_polynomial_w_out,
    OUT, None, "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the fourth kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_w", "special_shifted_chebyshev_polynomial_w_x_scalar",
    call_special_shifted_chebyshev_polynomial_w_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the fourth kind, moved to [0, 1].")
offer(
    "special.shifted_chebyshev_polynomial_w", "special_shifted_chebyshev_polynomial_w_n_scalar",
    call_special_shifted_chebyshev_polynomial_w_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Chebyshev polynomial of the fourth kind, moved to [0, 1].")
offer(
    "special.hermite_polynomial_h", "special_hermite_polynomial_h",
    call_special_hermite_polynomial_h, call_special_hermite_polynomial_h_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The physicists' Hermite polynomial of degree `n`.")
offer(
    "special.hermite_polynomial_h", "special_hermite_polynomial_h_x_scalar",
    call_special_hermite_polynomial_h_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The physicists' Hermite polynomial of degree `n`.")
offer(
    "special.hermite_polynomial_h", "special_hermite_polynomial_h_n_scalar",
    call_special_hermite_polynomial_h_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The physicists' Hermite polynomial of degree `n`.")
offer(
    "special.hermite_polynomial_he", "special_hermite_polynomial_he",
    call_special_hermite_polynomial_he, call_special_hermite_polynomial_he_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The probabilists' Hermite polynomial of degree `n`.")
offer(
    "special.hermite_polynomial_he", "special_hermite_polynomial_he_x_scalar",
    call_special_hermite_polynomial_he_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The probabilists' Hermite polynomial of degree `n`.")
offer(
    "special.hermite_polynomial_he", "special_hermite_polynomial_he_n_scalar",
    call_special_hermite_polynomial_he_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The probabilists' Hermite polynomial of degree `n`.")
offer(
    "special.laguerre_polynomial_l", "special_laguerre_polynomial_l",
    call_special_laguerre_polynomial_l, call_special_laguerre_polynomial_l_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Laguerre polynomial of degree `n`.")
offer(
    "special.laguerre_polynomial_l", "special_laguerre_polynomial_l_x_scalar",
    call_special_laguerre_polynomial_l_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Laguerre polynomial of degree `n`.")
offer(
    "special.laguerre_polynomial_l", "special_laguerre_polynomial_l_n_scalar",
    call_special_laguerre_polynomial_l_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Laguerre polynomial of degree `n`.")
offer(
    "special.legendre_polynomial_p", "special_legendre_polynomial_p",
    call_special_legendre_polynomial_p, call_special_legendre_polynomial_p_out, OUT, None,
    "(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Legendre polynomial of degree `n`.")
offer(
    "special.legendre_polynomial_p", "special_legendre_polynomial_p_x_scalar",
    call_special_legendre_polynomial_p_x_scalar, NULL, OUT, None,
    "(input: complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Legendre polynomial of degree `n`.")
offer(
    "special.legendre_polynomial_p", "special_legendre_polynomial_p_n_scalar",
    call_special_legendre_polynomial_p_n_scalar, NULL, OUT, None,
    "(input: Tensor, n: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "The Legendre polynomial of degree `n`.")
