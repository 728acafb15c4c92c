/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_VIEWS_H
#define OPSMITH_VIEWS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The same memory in a new shape, or read as another dtype. It never copies.
 *
 * view(Tensor(a) self, SymInt[] size) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_view(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result);

/**
 * The same memory in a new shape, or read as another dtype. It never copies.
 *
 * view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_view_dtype(
    const opsmith_tensor* self, opsmith_dtype dtype, opsmith_tensor** result);

/**
 * A view in the shape of `other`.
 *
 * view_as(Tensor(a) self, Tensor other) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_view_as(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may
 * be -1.
 *
 * reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_reshape(
    const opsmith_tensor* self, const int64_t* shape, int64_t shape_len, opsmith_tensor** result);

/**
 * Reshapes to the shape of `other`.
 *
 * reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_reshape_as(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Merges the dimensions from `start_dim` to `end_dim`.
 *
 * flatten(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_flatten(
    const opsmith_tensor* self, int64_t start_dim, int64_t end_dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_flatten_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_flatten(self, 0, -1, result);
}

/**
 * Splits one dimension into several.
 *
 * unflatten(Tensor(a) self, int dim, int[] sizes) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_unflatten(
    const opsmith_tensor* self, int64_t dim, const int64_t* sizes, int64_t sizes_len,
    opsmith_tensor** result);

/**
 * The elements in one contiguous dimension.
 *
 * ravel(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_ravel(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Removes the dimensions of size one, or only those among `dim`.
 *
 * squeeze(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_squeeze(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
 *
 * squeeze_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_squeeze_(opsmith_tensor* self);

/**
 * Removes the dimensions of size one, or only those among `dim`.
 *
 * squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_squeeze_dim(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result);

/**
 * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
 *
 * squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_squeeze_dim_(opsmith_tensor* self, int64_t dim);

/**
 * Removes the dimensions of size one, or only those among `dim`.
 *
 * squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_squeeze_dims(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result);

/**
 * The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.
 *
 * squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_squeeze_dims_(
    opsmith_tensor* self, const int64_t* dim, int64_t dim_len);

/**
 * Inserts a dimension of size one.
 *
 * unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_unsqueeze(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result);

/**
 * The in-place form of `unsqueeze`. Inserts a dimension of size one.
 *
 * unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_unsqueeze_(opsmith_tensor* self, int64_t dim);

/**
 * Repeats dimensions of size one without copying. A size of -1 stays as it is.
 *
 * expand(Tensor(a) self, SymInt[] size) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_expand(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result);

/**
 * Expands to the shape of `other`.
 *
 * expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_expand_as(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * Expands to `size` by the rules of broadcasting.
 *
 * broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_broadcast_to(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result);

/**
 * Expands all the tensors to their common shape.
 *
 * broadcast_tensors(Tensor[] tensors) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_broadcast_tensors(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result);

/**
 * Swaps two dimensions.
 *
 * transpose(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_transpose(
    const opsmith_tensor* self, int64_t dim0, int64_t dim1, opsmith_tensor** result);

/**
 * The in-place form of `transpose`. Swaps two dimensions.
 *
 * transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_transpose_(opsmith_tensor* self, int64_t dim0, int64_t dim1);

/**
 * Swaps two dimensions, under NumPy's argument names.
 *
 * swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_swapaxes(
    const opsmith_tensor* self, int64_t axis0, int64_t axis1, opsmith_tensor** result);

/**
 * The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names.
 *
 * swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_swapaxes_(opsmith_tensor* self, int64_t axis0, int64_t axis1);

/**
 * Transposes a tensor of at most two dimensions.
 *
 * t(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_t(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The in-place form of `t`. Transposes a tensor of at most two dimensions.
 *
 * t_(Tensor(a!) self) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_t_(opsmith_tensor* self);

/**
 * The dimensions in reverse order.
 *
 * reverse_dims(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_reverse_dims(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The conjugate transpose of a matrix.
 *
 * matrix_H(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_matrix_H(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Swaps the last two dimensions.
 *
 * mT(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_mT(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Swaps the last two dimensions and conjugates.
 *
 * adjoint(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_adjoint(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Puts the dimensions in the order `dims`.
 *
 * permute(Tensor(a) self, int[] dims) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_permute(
    const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result);

/**
 * Moves dimensions to new positions, and keeps the others in order.
 *
 * movedim(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_movedim(
    const opsmith_tensor* self, const int64_t* source, int64_t source_len,
    const int64_t* destination, int64_t destination_len, opsmith_tensor** result);

/**
 * Moves dimensions to new positions, and keeps the others in order.
 *
 * movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_movedim_int(
    const opsmith_tensor* self, int64_t source, int64_t destination, opsmith_tensor** result);

/**
 * The slice at `index` along `dim`, without that dimension.
 *
 * select(Tensor(a) self, int dim, int index) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_select(
    const opsmith_tensor* self, int64_t dim, int64_t index, opsmith_tensor** result);

/**
 * The `length` slices along `dim` that begin at `start`.
 *
 * narrow(Tensor(a) self, int dim, int start, int length) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_narrow(
    const opsmith_tensor* self, int64_t dim, int64_t start, int64_t length,
    opsmith_tensor** result);

/**
 * The `length` slices along `dim` that begin at `start`.
 *
 * narrow.tensor(Tensor(a) self, int dim, Tensor start, int length) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_narrow_tensor(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* start, int64_t length,
    opsmith_tensor** result);

/**
 * Python's `start:end:step` along one dimension.
 *
 * slice(Tensor(a) self, int dim=0, int? start=None, int? end=None, int step=1) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_slice(
    const opsmith_tensor* self, int64_t dim, const int64_t* start, const int64_t* end,
    int64_t step, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_slice_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_slice(self, 0, NULL, NULL, 1, result);
}

/**
 * The diagonal across two dimensions, as a new last dimension.
 *
 * diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_diagonal(
    const opsmith_tensor* self, int64_t offset, int64_t dim1, int64_t dim2,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diagonal_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_diagonal(self, 0, 0, 1, result);
}

/**
 * Every window of `size` along `dimension`, `step` apart, as a new last dimension.
 *
 * unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_unfold(
    const opsmith_tensor* self, int64_t dimension, int64_t size, int64_t step,
    opsmith_tensor** result);

/**
 * Any view of the storage, by its sizes, strides and offset.
 *
 * as_strided(Tensor(a) self, SymInt[] size, int[] stride, int? storage_offset=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_as_strided(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, const int64_t* storage_offset, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_as_strided_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, opsmith_tensor** result) {
  return opsmith_as_strided(self, size, size_len, stride, stride_len, NULL, result);
}

/**
 * The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and offset.
 *
 * as_strided_(Tensor(a!) self, SymInt[] size, int[] stride, int? storage_offset=None) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_as_strided_(
    opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, const int64_t* storage_offset);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_as_strided_short_(
    opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len) {
  return opsmith_as_strided_(self, size, size_len, stride, stride_len, NULL);
}

/**
 * Gives each tensor at least one dimension.
 *
 * atleast_1d(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_atleast_1d(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Gives each tensor at least one dimension.
 *
 * atleast_1d.list(Tensor[] tensors) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_atleast_1d_list(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result);

/**
 * Gives each tensor at least two dimensions.
 *
 * atleast_2d(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_atleast_2d(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Gives each tensor at least two dimensions.
 *
 * atleast_2d.list(Tensor[] tensors) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_atleast_2d_list(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result);

/**
 * Gives each tensor at least three dimensions.
 *
 * atleast_3d(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_atleast_3d(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Gives each tensor at least three dimensions.
 *
 * atleast_3d.list(Tensor[] tensors) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_atleast_3d_list(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result);

/**
 * Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
 * sizes.
 *
 * split(Tensor(a) self, int split_size, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_split(
    const opsmith_tensor* self, int64_t split_size, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_split_short(
    const opsmith_tensor* self, int64_t split_size, opsmith_tensor_list** result) {
  return opsmith_split(self, split_size, 0, result);
}

/**
 * Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed
 * sizes.
 *
 * split.sizes(Tensor(a) self, int[] split_size, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_split_sizes(
    const opsmith_tensor* self, const int64_t* split_size, int64_t split_size_len, int64_t dim,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_split_sizes_short(
    const opsmith_tensor* self, const int64_t* split_size, int64_t split_size_len,
    opsmith_tensor_list** result) {
  return opsmith_split_sizes(self, split_size, split_size_len, 0, result);
}

/**
 * Cuts along `dim` into pieces of the listed sizes.
 *
 * split_with_sizes(Tensor(a) self, int[] split_sizes, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_split_with_sizes(
    const opsmith_tensor* self, const int64_t* split_sizes, int64_t split_sizes_len, int64_t dim,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_split_with_sizes_short(
    const opsmith_tensor* self, const int64_t* split_sizes, int64_t split_sizes_len,
    opsmith_tensor_list** result) {
  return opsmith_split_with_sizes(self, split_sizes, split_sizes_len, 0, result);
}

/**
 * Cuts along `dim` into at most `chunks` pieces of equal size, but for the last.
 *
 * chunk(Tensor(a) self, int chunks, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_chunk(
    const opsmith_tensor* self, int64_t chunks, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_chunk_short(
    const opsmith_tensor* self, int64_t chunks, opsmith_tensor_list** result) {
  return opsmith_chunk(self, chunks, 0, result);
}

/**
 * Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
 *
 * tensor_split(Tensor(a) self, int sections, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_tensor_split(
    const opsmith_tensor* self, int64_t sections, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tensor_split_short(
    const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result) {
  return opsmith_tensor_split(self, sections, 0, result);
}

/**
 * Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
 *
 * tensor_split.indices(Tensor(a) self, int[] indices, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_tensor_split_indices(
    const opsmith_tensor* self, const int64_t* indices, int64_t indices_len, int64_t dim,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tensor_split_indices_short(
    const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
    opsmith_tensor_list** result) {
  return opsmith_tensor_split_indices(self, indices, indices_len, 0, result);
}

/**
 * Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.
 *
 * tensor_split.tensor(Tensor(a) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_tensor_split_tensor(
    const opsmith_tensor* self, const opsmith_tensor* tensor_indices_or_sections, int64_t dim,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tensor_split_tensor_short(
    const opsmith_tensor* self, const opsmith_tensor* tensor_indices_or_sections,
    opsmith_tensor_list** result) {
  return opsmith_tensor_split_tensor(self, tensor_indices_or_sections, 0, result);
}

/**
 * Cuts between columns, into equal `sections` or at `indices`.
 *
 * hsplit(Tensor(a) self, int sections) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_hsplit(
    const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result);

/**
 * Cuts between columns, into equal `sections` or at `indices`.
 *
 * hsplit.indices(Tensor(a) self, int[] indices) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_hsplit_indices(
    const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
    opsmith_tensor_list** result);

/**
 * Cuts between rows, into equal `sections` or at `indices`.
 *
 * vsplit(Tensor(a) self, int sections) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_vsplit(
    const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result);

/**
 * Cuts between rows, into equal `sections` or at `indices`.
 *
 * vsplit.indices(Tensor(a) self, int[] indices) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_vsplit_indices(
    const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
    opsmith_tensor_list** result);

/**
 * Cuts along the third dimension, into equal `sections` or at `indices`.
 *
 * dsplit(Tensor(a) self, int sections) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_dsplit(
    const opsmith_tensor* self, int64_t sections, opsmith_tensor_list** result);

/**
 * Cuts along the third dimension, into equal `sections` or at `indices`.
 *
 * dsplit.indices(Tensor(a) self, int[] indices) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_dsplit_indices(
    const opsmith_tensor* self, const int64_t* indices, int64_t indices_len,
    opsmith_tensor_list** result);

/**
 * Every slice along `dim`, without that dimension.
 *
 * unbind(Tensor(a) self, int dim=0) -> Tensor(a)[]
 */
OPSMITH_API opsmith_error* opsmith_unbind(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unbind_short(
    const opsmith_tensor* self, opsmith_tensor_list** result) {
  return opsmith_unbind(self, 0, result);
}

/**
 * Like `chunk`, but autograd does not track the pieces as views.
 *
 * unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_unsafe_chunk(
    const opsmith_tensor* self, int64_t chunks, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unsafe_chunk_short(
    const opsmith_tensor* self, int64_t chunks, opsmith_tensor_list** result) {
  return opsmith_unsafe_chunk(self, chunks, 0, result);
}

/**
 * Like `split`, but autograd does not track the pieces as views.
 *
 * unsafe_split(Tensor self, int split_size, int dim=0) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_unsafe_split(
    const opsmith_tensor* self, int64_t split_size, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unsafe_split_short(
    const opsmith_tensor* self, int64_t split_size, opsmith_tensor_list** result) {
  return opsmith_unsafe_split(self, split_size, 0, result);
}

/**
 * Coordinate grids from vectors, with "ij" indexing by default, or "xy".
 *
 * meshgrid(Tensor[] tensors, *, str? indexing=None) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_meshgrid(
    opsmith_tensor* const* tensors, int64_t tensors_len, const char* indexing,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_meshgrid_short(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor_list** result) {
  return opsmith_meshgrid(tensors, tensors_len, NULL, result);
}

#ifdef __cplusplus
}
#endif

#endif
