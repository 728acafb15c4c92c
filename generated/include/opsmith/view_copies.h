/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_VIEW_COPIES_H
#define OPSMITH_VIEW_COPIES_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A copy of the whole tensor.
 *
 * alias_copy(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_alias_copy(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of what `view` gives.
 *
 * view_copy(Tensor self, SymInt[] size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_view_copy(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result);

/**
 * A copy of what `view` gives.
 *
 * view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_view_copy_dtype(
    const opsmith_tensor* self, opsmith_dtype dtype, opsmith_tensor** result);

/**
 * A copy of what `expand` gives.
 *
 * expand_copy(Tensor self, SymInt[] size) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_expand_copy(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, opsmith_tensor** result);

/**
 * A copy of what `squeeze` gives.
 *
 * squeeze_copy(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_squeeze_copy(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of what `squeeze` gives.
 *
 * squeeze_copy.dim(Tensor self, int dim) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_squeeze_copy_dim(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result);

/**
 * A copy of what `squeeze` gives.
 *
 * squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_squeeze_copy_dims(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, opsmith_tensor** result);

/**
 * A copy of what `unsqueeze` gives.
 *
 * unsqueeze_copy(Tensor self, int dim) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_unsqueeze_copy(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result);

/**
 * A copy of what `transpose` gives.
 *
 * transpose_copy(Tensor self, int dim0, int dim1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_transpose_copy(
    const opsmith_tensor* self, int64_t dim0, int64_t dim1, opsmith_tensor** result);

/**
 * A copy of what `t` gives.
 *
 * t_copy(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_t_copy(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of what `permute` gives.
 *
 * permute_copy(Tensor self, int[] dims) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_permute_copy(
    const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result);

/**
 * A copy of what `select` gives.
 *
 * select_copy(Tensor self, int dim, int index) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_select_copy(
    const opsmith_tensor* self, int64_t dim, int64_t index, opsmith_tensor** result);

/**
 * A copy of what `narrow` gives.
 *
 * narrow_copy(Tensor self, int dim, int start, int length) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_narrow_copy(
    const opsmith_tensor* self, int64_t dim, int64_t start, int64_t length,
    opsmith_tensor** result);

/**
 * A copy of `start:end:step` along one dimension.
 *
 * slice_copy(Tensor self, int dim=0, int? start=None, int? end=None, int step=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_slice_copy(
    const opsmith_tensor* self, int64_t dim, const int64_t* start, const int64_t* end,
    int64_t step, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_slice_copy_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_slice_copy(self, 0, NULL, NULL, 1, result);
}

/**
 * A copy of what `diagonal` gives.
 *
 * diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_diagonal_copy(
    const opsmith_tensor* self, int64_t offset, int64_t dim1, int64_t dim2,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diagonal_copy_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_diagonal_copy(self, 0, 0, 1, result);
}

/**
 * A copy of what `Tensor.unfold` gives.
 *
 * unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_unfold_copy(
    const opsmith_tensor* self, int64_t dimension, int64_t size, int64_t step,
    opsmith_tensor** result);

/**
 * A copy of what `as_strided` gives.
 *
 * as_strided_copy(Tensor self, SymInt[] size, int[] stride, int? storage_offset=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_as_strided_copy(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, const int64_t* storage_offset, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_as_strided_copy_short(
    const opsmith_tensor* self, const int64_t* size, int64_t size_len, const int64_t* stride,
    int64_t stride_len, opsmith_tensor** result) {
  return opsmith_as_strided_copy(self, size, size_len, stride, stride_len, NULL, result);
}

/**
 * Copies of what `split` gives.
 *
 * split_copy(Tensor self, int split_size, int dim=0) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_split_copy(
    const opsmith_tensor* self, int64_t split_size, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_split_copy_short(
    const opsmith_tensor* self, int64_t split_size, opsmith_tensor_list** result) {
  return opsmith_split_copy(self, split_size, 0, result);
}

/**
 * Copies of what `split_with_sizes` gives.
 *
 * split_with_sizes_copy(Tensor self, int[] split_sizes, int dim=0) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_split_with_sizes_copy(
    const opsmith_tensor* self, const int64_t* split_sizes, int64_t split_sizes_len, int64_t dim,
    opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_split_with_sizes_copy_short(
    const opsmith_tensor* self, const int64_t* split_sizes, int64_t split_sizes_len,
    opsmith_tensor_list** result) {
  return opsmith_split_with_sizes_copy(self, split_sizes, split_sizes_len, 0, result);
}

/**
 * Copies of what `unbind` gives.
 *
 * unbind_copy(Tensor self, int dim=0) -> Tensor[]
 */
OPSMITH_API opsmith_error* opsmith_unbind_copy(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor_list** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_unbind_copy_short(
    const opsmith_tensor* self, opsmith_tensor_list** result) {
  return opsmith_unbind_copy(self, 0, result);
}

/**
 * A copy without the autograd history.
 *
 * detach_copy(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_detach_copy(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of what `view_as_real` gives.
 *
 * view_as_real_copy(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_view_as_real_copy(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of what `view_as_complex` gives.
 *
 * view_as_complex_copy(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_view_as_complex_copy(
    const opsmith_tensor* self, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
