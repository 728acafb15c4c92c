# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/initialisers.h" nogil:
    opsmith_error* opsmith_init_gain(const char* nonlinearity, const double* slope, double* result)
    opsmith_error* opsmith_init_constant_(opsmith_tensor* self, opsmith_scalar value)
    opsmith_error* opsmith_init_eye_(opsmith_tensor* self)
    opsmith_error* opsmith_init_uniform_(
        opsmith_tensor* self, double a, double b, const opsmith_generator* generator)
    opsmith_error* opsmith_init_normal_(
        opsmith_tensor* self, double mean, double std, const opsmith_generator* generator)
    opsmith_error* opsmith_init_trunc_normal_(
        opsmith_tensor* self, double mean, double std, double a, double b,
        const opsmith_generator* generator)
    opsmith_error* opsmith_init_xavier_uniform_(
        opsmith_tensor* self, double gain, const opsmith_generator* generator)
    opsmith_error* opsmith_init_xavier_normal_(
        opsmith_tensor* self, double gain, const opsmith_generator* generator)
    opsmith_error* opsmith_init_kaiming_uniform_(
        opsmith_tensor* self, double a, const char* mode, const char* nonlinearity,
        const opsmith_generator* generator)
    opsmith_error* opsmith_init_kaiming_normal_(
        opsmith_tensor* self, double a, const char* mode, const char* nonlinearity,
        const opsmith_generator* generator)
    opsmith_error* opsmith_init_orthogonal_(
        opsmith_tensor* self, double gain, const opsmith_generator* generator)
    opsmith_error* opsmith_init_dirac_(opsmith_tensor* self, int64_t groups)
    opsmith_error* opsmith_init_sparse_(
        opsmith_tensor* self, double sparsity, double std, const opsmith_generator* generator)
