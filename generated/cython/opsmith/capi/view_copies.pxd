# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/view_copies.h" nogil:
    opsmith_error* opsmith_alias_copy(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_view_copy(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result)
    opsmith_error* opsmith_view_copy_dtype(
        const opsmith_tensor* self, opsmith_dtype dtype, opsmith_tensor** result)
    opsmith_error* opsmith_expand_copy(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze_copy(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze_copy_dim(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze_copy_dims(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result)
    opsmith_error* opsmith_unsqueeze_copy(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_transpose_copy(
        const opsmith_tensor* self, int64_t dim0, int64_t dim1, opsmith_tensor** result)
    opsmith_error* opsmith_t_copy(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_permute_copy(
        const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result)
    opsmith_error* opsmith_select_copy(
        const opsmith_tensor* self, int64_t dim, int64_t index, opsmith_tensor** result)
    opsmith_error* opsmith_narrow_copy(
        const opsmith_tensor* self, int64_t dim, int64_t start, int64_t length,
        opsmith_tensor** result)
    opsmith_error* opsmith_slice_copy(
        const opsmith_tensor* self, int64_t dim, const int64_t* start, const int64_t* end,
        int64_t step, opsmith_tensor** result)
    opsmith_error* opsmith_diagonal_copy(
        const opsmith_tensor* self, int64_t offset, int64_t dim1, int64_t dim2,
        opsmith_tensor** result)
    opsmith_error* opsmith_unfold_copy(
        const opsmith_tensor* self, int64_t dimension, int64_t size, int64_t step,
        opsmith_tensor** result)
    opsmith_error* opsmith_as_strided_copy(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
        int64_t stride_len, const int64_t* storage_offset, opsmith_tensor** result)
    opsmith_error* opsmith_split_copy(
        const opsmith_tensor* self, int64_t split_size, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_split_with_sizes_copy(
        const opsmith_tensor* self, const int64_t* split_sizes, int64_t split_sizes_len,
        int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_unbind_copy(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_detach_copy(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_view_as_real_copy(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_view_as_complex_copy(const opsmith_tensor* self, opsmith_tensor** result)
