# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/views.h" nogil:
    opsmith_error* opsmith_view(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result)
    opsmith_error* opsmith_view_dtype(
        const opsmith_tensor* self, opsmith_dtype dtype, opsmith_tensor** result)
    opsmith_error* opsmith_view_as(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_reshape(
        const opsmith_tensor* self, const int64_t* shape, int64_t shape_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_reshape_as(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_flatten(
        const opsmith_tensor* self, int64_t start_dim, int64_t end_dim, opsmith_tensor** result)
    opsmith_error* opsmith_unflatten(
        const opsmith_tensor* self, int64_t dim, const int64_t* sizes, int64_t sizes_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_ravel(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze_(opsmith_tensor* self)
    opsmith_error* opsmith_squeeze_dim(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze_dim_(opsmith_tensor* self, int64_t dim)
    opsmith_error* opsmith_squeeze_dims(
        const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result)
    opsmith_error* opsmith_squeeze_dims_(opsmith_tensor* self, const int64_t* dim, int64_t dim_len)
    opsmith_error* opsmith_unsqueeze(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_unsqueeze_(opsmith_tensor* self, int64_t dim)
    opsmith_error* opsmith_expand(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result)
    opsmith_error* opsmith_expand_as(
        const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result)
    opsmith_error* opsmith_broadcast_to(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result)
    opsmith_error* opsmith_broadcast_tensors(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_transpose(
        const opsmith_tensor* self, int64_t dim0, int64_t dim1, opsmith_tensor** result)
    opsmith_error* opsmith_transpose_(opsmith_tensor* self, int64_t dim0, int64_t dim1)
    opsmith_error* opsmith_swapaxes(
        const opsmith_tensor* self, int64_t axis0, int64_t axis1, opsmith_tensor** result)
    opsmith_error* opsmith_swapaxes_(opsmith_tensor* self, int64_t axis0, int64_t axis1)
    opsmith_error* opsmith_t(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_t_(opsmith_tensor* self)
    opsmith_error* opsmith_reverse_dims(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_matrix_H(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_mT(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_adjoint(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_permute(
        const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result)
    opsmith_error* opsmith_movedim(
        const opsmith_tensor* self, const int64_t* source, int64_t source_len,
        const int64_t* destination, int64_t destination_len, opsmith_tensor** result)
    opsmith_error* opsmith_movedim_int(
        const opsmith_tensor* self, int64_t source, int64_t destination, opsmith_tensor** result)
    opsmith_error* opsmith_select(
        const opsmith_tensor* self, int64_t dim, int64_t index, opsmith_tensor** result)
    opsmith_error* opsmith_narrow(
        const opsmith_tensor* self, int64_t dim, int64_t start, int64_t length,
        opsmith_tensor** result)
    opsmith_error* opsmith_narrow_tensor(
        const opsmith_tensor* self, int64_t dim, const opsmith_tensor* start, int64_t length,
        opsmith_tensor** result)
    opsmith_error* opsmith_slice(
        const opsmith_tensor* self, int64_t dim, const int64_t* start, const int64_t* end,
        int64_t step, opsmith_tensor** result)
    opsmith_error* opsmith_diagonal(
        const opsmith_tensor* self, int64_t offset, int64_t dim1, int64_t dim2,
        opsmith_tensor** result)
    opsmith_error* opsmith_unfold(
        const opsmith_tensor* self, int64_t dimension, int64_t size, int64_t step,
        opsmith_tensor** result)
    opsmith_error* opsmith_as_strided(
        const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
        int64_t stride_len, const int64_t* storage_offset, opsmith_tensor** result)
    opsmith_error* opsmith_as_strided_(
        opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
        int64_t stride_len, const int64_t* storage_offset)
    opsmith_error* opsmith_atleast_1d(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_atleast_1d_list(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_atleast_2d(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_atleast_2d_list(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_atleast_3d(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_atleast_3d_list(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor_list** result)
    opsmith_error* opsmith_split(
        const opsmith_tensor* self, int64_t split_size, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_split_sizes(
        const opsmith_tensor* self, const int64_t* split_size, int64_t split_size_len, int64_t dim,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_split_with_sizes(
        const opsmith_tensor* self, const int64_t* split_sizes, int64_t split_sizes_len,
        int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_chunk(
        const opsmith_tensor* self, int64_t chunks, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_tensor_split(
        const opsmith_tensor* self, int64_t sections, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_tensor_split_indices(
        const opsmith_tensor* self, const int64_t* indices, int64_t indices_len, int64_t dim,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_tensor_split_tensor(
        const opsmith_tensor* self, const opsmith_tensor* tensor_indices_or_sections, int64_t dim,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_hsplit(
        const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result)
    opsmith_error* opsmith_hsplit_indices(
        const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_vsplit(
        const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result)
    opsmith_error* opsmith_vsplit_indices(
        const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_dsplit(
        const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result)
    opsmith_error* opsmith_dsplit_indices(
        const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
        opsmith_tensor_list** result)
    opsmith_error* opsmith_unbind(
        const opsmith_tensor* self, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_unsafe_chunk(
        const opsmith_tensor* self, int64_t chunks, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_unsafe_split(
        const opsmith_tensor* self, int64_t split_size, int64_t dim, opsmith_tensor_list** result)
    opsmith_error* opsmith_meshgrid(
        opsmith_tensor** tensors, int64_t tensors_len, const char* indexing,
        opsmith_tensor_list** result)
