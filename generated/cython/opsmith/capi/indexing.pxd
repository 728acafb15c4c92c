# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/indexing.h" nogil:
    opsmith_error* opsmith_index_select(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        opsmith_tensor** result)
    opsmith_error* opsmith_gather(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, c_bool sparse_grad,
        opsmith_tensor** result)
    opsmith_error* opsmith_take(
        const opsmith_tensor* self, const opsmith_tensor* index, opsmith_tensor** result)
    opsmith_error* opsmith_take_along_dim(
        const opsmith_tensor* self, const opsmith_tensor* indices, const int64_t* dim,
        opsmith_tensor** result)
    opsmith_error* opsmith_masked_select(
        const opsmith_tensor* self, const opsmith_tensor* mask, opsmith_tensor** result)
    opsmith_error* opsmith_nonzero(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_argwhere(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_nonzero_static(
        const opsmith_tensor* self, int64_t size, int64_t fill_value, opsmith_tensor** result)
    opsmith_error* opsmith_masked_fill(
        const opsmith_tensor* self, const opsmith_tensor* mask, opsmith_scalar value,
        opsmith_tensor** result)
    opsmith_error* opsmith_masked_fill_(
        opsmith_tensor* self, const opsmith_tensor* mask, opsmith_scalar value)
    opsmith_error* opsmith_masked_fill_tensor(
        const opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* value,
        opsmith_tensor** result)
    opsmith_error* opsmith_masked_fill_tensor_(
        opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* value)
    opsmith_error* opsmith_masked_scatter(
        const opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* source,
        opsmith_tensor** result)
    opsmith_error* opsmith_masked_scatter_(
        opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* source)
    opsmith_error* opsmith_index_fill(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
        opsmith_tensor** result)
    opsmith_error* opsmith_index_fill_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value)
    opsmith_error* opsmith_index_fill_tensor(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* value, opsmith_tensor** result)
    opsmith_error* opsmith_index_fill_tensor_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* value)
    opsmith_error* opsmith_index_copy(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* source, opsmith_tensor** result)
    opsmith_error* opsmith_index_copy_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* source)
    opsmith_error* opsmith_index_add(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* source, opsmith_scalar alpha, opsmith_tensor** result)
    opsmith_error* opsmith_index_add_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* source, opsmith_scalar alpha)
    opsmith_error* opsmith_index_reduce(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* source, const char* reduce, c_bool include_self,
        opsmith_tensor** result)
    opsmith_error* opsmith_index_reduce_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* source, const char* reduce, c_bool include_self)
    opsmith_error* opsmith_index_put(
        const opsmith_tensor* self, opsmith_tensor** indices, int64_t indices_len,
        const opsmith_tensor* values, c_bool accumulate, opsmith_tensor** result)
    opsmith_error* opsmith_index_put_(
        opsmith_tensor* self, opsmith_tensor** indices, int64_t indices_len,
        const opsmith_tensor* values, c_bool accumulate)
    opsmith_error* opsmith_put(
        const opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
        c_bool accumulate, opsmith_tensor** result)
    opsmith_error* opsmith_put_(
        opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
        c_bool accumulate)
    opsmith_error* opsmith_scatter(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* src, opsmith_tensor** result)
    opsmith_error* opsmith_scatter_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src)
    opsmith_error* opsmith_scatter_value(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
        opsmith_tensor** result)
    opsmith_error* opsmith_scatter_value_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value)
    opsmith_error* opsmith_scatter_src_reduce(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* src, const char* reduce, opsmith_tensor** result)
    opsmith_error* opsmith_scatter_src_reduce_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
        const char* reduce)
    opsmith_error* opsmith_scatter_value_reduce(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
        const char* reduce, opsmith_tensor** result)
    opsmith_error* opsmith_scatter_value_reduce_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
        const char* reduce)
    opsmith_error* opsmith_scatter_add(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* src, opsmith_tensor** result)
    opsmith_error* opsmith_scatter_add_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src)
    opsmith_error* opsmith_scatter_reduce(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
        const opsmith_tensor* src, const char* reduce, c_bool include_self, opsmith_tensor** result)
    opsmith_error* opsmith_scatter_reduce_(
        opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
        const char* reduce, c_bool include_self)
    opsmith_error* opsmith_select_scatter(
        const opsmith_tensor* self, const opsmith_tensor* src, int64_t dim, int64_t index,
        opsmith_tensor** result)
    opsmith_error* opsmith_slice_scatter(
        const opsmith_tensor* self, const opsmith_tensor* src, int64_t dim, const int64_t* start,
        const int64_t* end, int64_t step, opsmith_tensor** result)
    opsmith_error* opsmith_diagonal_scatter(
        const opsmith_tensor* self, const opsmith_tensor* src, int64_t offset, int64_t dim1,
        int64_t dim2, opsmith_tensor** result)
    opsmith_error* opsmith_as_strided_scatter(
        const opsmith_tensor* self, const opsmith_tensor* src, const int64_t* size,
        int64_t size_len, const int64_t* stride, int64_t stride_len, const int64_t* storage_offset,
        opsmith_tensor** result)
