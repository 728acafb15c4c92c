# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/joining.h" nogil:
    opsmith_error* opsmith_cat(
        opsmith_tensor** tensors, int64_t tensors_len, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_stack(
        opsmith_tensor** tensors, int64_t tensors_len, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_hstack(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_vstack(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_dstack(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_column_stack(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_block_diag(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_cartesian_prod(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_combinations(
        const opsmith_tensor* self, int64_t r, c_bool with_replacement, opsmith_tensor** result)
    opsmith_error* opsmith_repeat(
        const opsmith_tensor* self, const int64_t* repeats, int64_t repeats_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_tile(
        const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result)
    opsmith_error* opsmith_repeat_interleave(
        const opsmith_tensor* self, const opsmith_tensor* repeats, const int64_t* dim,
        const int64_t* output_size, opsmith_tensor** result)
    opsmith_error* opsmith_repeat_interleave_indices(
        const opsmith_tensor* repeats, const int64_t* output_size, opsmith_tensor** result)
    opsmith_error* opsmith_repeat_interleave_int(
        const opsmith_tensor* self, int64_t repeats, const int64_t* dim, const int64_t* output_size,
        opsmith_tensor** result)
    opsmith_error* opsmith_flip(
        const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result)
    opsmith_error* opsmith_fliplr(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_flipud(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_roll(
        const opsmith_tensor* self, const int64_t* shifts, int64_t shifts_len, const int64_t* dims,
        int64_t dims_len, opsmith_tensor** result)
    opsmith_error* opsmith_rot90(
        const opsmith_tensor* self, int64_t k, const int64_t* dims, int64_t dims_len,
        opsmith_tensor** result)
    opsmith_error* opsmith_tril(
        const opsmith_tensor* self, int64_t diagonal, opsmith_tensor** result)
    opsmith_error* opsmith_tril_(opsmith_tensor* self, int64_t diagonal)
    opsmith_error* opsmith_triu(
        const opsmith_tensor* self, int64_t diagonal, opsmith_tensor** result)
    opsmith_error* opsmith_triu_(opsmith_tensor* self, int64_t diagonal)
    opsmith_error* opsmith_diag(
        const opsmith_tensor* self, int64_t diagonal, opsmith_tensor** result)
    opsmith_error* opsmith_diag_embed(
        const opsmith_tensor* self, int64_t offset, int64_t dim1, int64_t dim2,
        opsmith_tensor** result)
    opsmith_error* opsmith_diagflat(
        const opsmith_tensor* self, int64_t offset, opsmith_tensor** result)
    opsmith_error* opsmith_constant_pad_nd(
        const opsmith_tensor* self, const int64_t* pad, int64_t pad_len, opsmith_scalar value,
        opsmith_tensor** result)
