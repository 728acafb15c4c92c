# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/sparse.h" nogil:
    opsmith_error* opsmith_sparse_coo(
        const opsmith_tensor* indices, const opsmith_tensor* values, const int64_t* size,
        int64_t size_len, const c_bool* is_coalesced, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_csr(
        const opsmith_tensor* crow_indices, const opsmith_tensor* col_indices,
        const opsmith_tensor* values, const int64_t* size, int64_t size_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_sparse(
        const opsmith_tensor* self, const opsmith_layout* layout, const int64_t* dense_dim,
        opsmith_tensor** result)
    opsmith_error* opsmith_to_sparse_dims(
        const opsmith_tensor* self, int64_t sparse_dim, opsmith_tensor** result)
    opsmith_error* opsmith_to_sparse_csr(
        const opsmith_tensor* self, const int64_t* dense_dim, opsmith_tensor** result)
    opsmith_error* opsmith_coalesce(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_is_coalesced(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_is_sparse_csr(const opsmith_tensor* self, c_bool* result)
    opsmith_error* opsmith_sparse_dim(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_dense_dim(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_sparse_nnz(const opsmith_tensor* self, int64_t* result)
    opsmith_error* opsmith_sparse_indices(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_stored_indices(
        const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_crow_indices(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_col_indices(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_values(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_stored_values(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_mask(
        const opsmith_tensor* self, const opsmith_tensor* mask, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_mm(
        const opsmith_tensor* mat1, const opsmith_tensor* mat2, const char* reduce,
        opsmith_tensor** result)
    opsmith_error* opsmith_sparse_addmm(
        const opsmith_tensor* mat, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_sampled_addmm(
        const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
        opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_sparse_sum(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_sparse_softmax(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
    opsmith_error* opsmith_sparse_log_softmax(
        const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype,
        opsmith_tensor** result)
