# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.complex_numbers cimport *


cdef object call_complex(Call* call):
    cdef opsmith_tensor* c_real
    cdef opsmith_tensor* c_imag
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_real): return None
    if not one(call, 1, read_tensor, &c_imag): return None
    release_gil_if_large(call)
    finish(call, opsmith_complex(c_real, c_imag, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_polar(Call* call):
    cdef opsmith_tensor* c_abs
    cdef opsmith_tensor* c_angle
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_abs): return None
    if not one(call, 1, read_tensor, &c_angle): return None
    release_gil_if_large(call)
    finish(call, opsmith_polar(c_abs, c_angle, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_real(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_real(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_imag(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_imag(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_angle(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_angle(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_angle_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_angle_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_conj(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_conj(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conj_physical(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_conj_physical(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conj_physical_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_conj_physical_(c_self))
    return <object>call.values[0]


cdef object call_conj_physical_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_conj_physical_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_resolve_conj(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_resolve_conj(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_resolve_neg(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_resolve_neg(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_is_conj(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_conj(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_is_neg(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_neg(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_view_as_real(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_as_real(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_as_complex(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_as_complex(c_self, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.complex", "complex", call_complex, NULL, OUT, None,
    "(real: Tensor, imag: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Complex numbers from their real and imaginary parts.")
offer(
    "opsmith.polar", "polar", call_polar, NULL, OUT, None,
    "(abs: Tensor, angle: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Complex numbers from their magnitudes and angles.")
offer(
    "opsmith.real property.real", "real", call_real, NULL, 0, None, "(input: Tensor) -> Tensor",
    "A view of the real parts.")
offer(
    "opsmith.imag property.imag", "imag", call_imag, NULL, 0, None, "(input: Tensor) -> Tensor",
    "A view of the imaginary parts.")
offer(
    "opsmith.angle", "angle", call_angle, call_angle_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Each number's angle in radians.")
offer(
    "Tensor.angle", "angle", call_angle, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Each number's angle in radians.")
offer(
    "opsmith.conj Tensor.conj", "conj", call_conj, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The complex conjugate, as a view that is flagged and not yet computed.")
offer(
    "opsmith.conj_physical", "conj_physical", call_conj_physical, call_conj_physical_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The complex conjugate, computed at once.")
offer(
    "Tensor.conj_physical", "conj_physical", call_conj_physical, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The complex conjugate, computed at once.")
offer(
    "opsmith.conj_physical_ Tensor.conj_physical_", "conj_physical_", call_conj_physical_, NULL, 0,
    None, "(input: Tensor) -> Tensor",
    "The in-place form of `conj_physical`. The complex conjugate, computed at once.")
offer(
    "opsmith.resolve_conj Tensor.resolve_conj", "resolve_conj", call_resolve_conj, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "Computes a flagged conjugate. Any other tensor is returned as it is.")
offer(
    "opsmith.resolve_neg Tensor.resolve_neg", "resolve_neg", call_resolve_neg, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "Computes a flagged negation. Any other tensor is returned as it is.")
offer(
    "opsmith.is_conj Tensor.is_conj", "is_conj", call_is_conj, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the tensor is a conjugate that has not been computed.")
offer(
    "opsmith.is_neg Tensor.is_neg", "is_neg", call_is_neg, NULL, 0, None, "(input: Tensor) -> bool",
    "Whether the tensor is a negation that has not been computed.")
offer(
    "opsmith.view_as_real", "view_as_real", call_view_as_real, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Views each complex number as a pair, in a new last dimension.")
offer(
    "opsmith.view_as_complex", "view_as_complex", call_view_as_complex, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Views the pairs in the last dimension as complex numbers.")
