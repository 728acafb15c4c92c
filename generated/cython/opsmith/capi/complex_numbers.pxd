# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/complex_numbers.h" nogil:
    opsmith_error* opsmith_complex(
        const opsmith_tensor* real, const opsmith_tensor* imag, opsmith_tensor** result)
    opsmith_error* opsmith_polar(
        const opsmith_tensor* abs, const opsmith_tensor* angle, opsmith_tensor** result)
    opsmith_error* opsmith_real(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_imag(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_angle(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_angle_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_conj(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_conj_physical(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_conj_physical_(opsmith_tensor* self)
    opsmith_error* opsmith_conj_physical_out(const opsmith_tensor* self, opsmith_tensor* out)
    opsmith_error* opsmith_resolve_conj(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_resolve_neg(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_is_conj(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_is_neg(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_view_as_real(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_view_as_complex(const opsmith_tensor* self, opsmith_tensor** result)
