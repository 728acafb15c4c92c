# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/products.h" nogil:
    opsmith_error* opsmith_matmul(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_mm(
        const opsmith_tensor* self, const opsmith_tensor* mat2, opsmith_tensor** result)
    opsmith_error* opsmith_bmm(
        const opsmith_tensor* self, const opsmith_tensor* mat2, opsmith_tensor** result)
    opsmith_error* opsmith_mv(
        const opsmith_tensor* self, const opsmith_tensor* vec, opsmith_tensor** result)
    opsmith_error* opsmith_dot(
        const opsmith_tensor* self, const opsmith_tensor* tensor, opsmith_tensor** result)
    opsmith_error* opsmith_vdot(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_inner(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_outer(
        const opsmith_tensor* self, const opsmith_tensor* vec2, opsmith_tensor** result)
    opsmith_error* opsmith_cross(
        const opsmith_tensor* self, const opsmith_tensor* other, const int64_t* dim,
        opsmith_tensor** result)
    opsmith_error* opsmith_kron(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_addmm(
        const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_addmm_(
        opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
        opsmith_scalar beta, opsmith_scalar alpha)
    opsmith_error* opsmith_addmv(
        const opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_addmv_(
        opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec,
        opsmith_scalar beta, opsmith_scalar alpha)
    opsmith_error* opsmith_addr(
        const opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_addr_(
        opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2,
        opsmith_scalar beta, opsmith_scalar alpha)
    opsmith_error* opsmith_addbmm(
        const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_addbmm_(
        opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
        opsmith_scalar beta, opsmith_scalar alpha)
    opsmith_error* opsmith_baddbmm(
        const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_baddbmm_(
        opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
        opsmith_scalar beta, opsmith_scalar alpha)
    opsmith_error* opsmith_einsum(
        const char* equation, opsmith_tensor** operands, int64_t operands_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_tensordot(
        const opsmith_tensor* self, const opsmith_tensor* other, const int64_t* dims_self,
        int64_t dims_self_len, const int64_t* dims_other, int64_t dims_other_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_trace(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_renorm(
        const opsmith_tensor* self, opsmith_scalar p, int64_t dim, opsmith_scalar maxnorm,
        opsmith_tensor** result)
    opsmith_error* opsmith_renorm_(
        opsmith_tensor* self, opsmith_scalar p, int64_t dim, opsmith_scalar maxnorm)
    opsmith_error* opsmith_cdist(
        const opsmith_tensor* x1, const opsmith_tensor* x2, double p,
        opsmith_distance_mode compute_mode, opsmith_tensor** result)
    opsmith_error* opsmith_vander(
        const opsmith_tensor* x, const int64_t* N, c_bool increasing, opsmith_tensor** result)
