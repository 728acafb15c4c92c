/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_INDEXING_H
#define OPSMITH_INDEXING_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The slices along `dim` that `index` lists.
 *
 * index_select(Tensor self, int dim, Tensor index) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_select(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_tensor** result);

/**
 * Reads, for each position of `index`, the element that it names along `dim`.
 *
 * gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_gather(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, bool sparse_grad,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_gather_short(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_tensor** result) {
  return opsmith_gather(self, dim, index, false, result);
}

/**
 * Reads elements by their index in the flattened tensor.
 *
 * take(Tensor self, Tensor index) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_take(
    const opsmith_tensor* self, const opsmith_tensor* index, opsmith_tensor** result);

/**
 * Like `gather`, but `indices` broadcasts.
 *
 * take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_take_along_dim(
    const opsmith_tensor* self, const opsmith_tensor* indices, const int64_t* dim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_take_along_dim_short(
    const opsmith_tensor* self, const opsmith_tensor* indices, opsmith_tensor** result) {
  return opsmith_take_along_dim(self, indices, NULL, result);
}

/**
 * The elements where `mask` is true, as a vector.
 *
 * masked_select(Tensor self, Tensor mask) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_masked_select(
    const opsmith_tensor* self, const opsmith_tensor* mask, opsmith_tensor** result);

/**
 * The indices of the non-zero elements, one element a row.
 *
 * nonzero(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nonzero(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The indices of the non-zero elements, one element a row.
 *
 * argwhere(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_argwhere(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The indices of the non-zero elements, cut or padded to `size` rows.
 *
 * nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nonzero_static(
    const opsmith_tensor* self, int64_t size, int64_t fill_value, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_nonzero_static_short(
    const opsmith_tensor* self, int64_t size, opsmith_tensor** result) {
  return opsmith_nonzero_static(self, size, -1, result);
}

/**
 * Puts `value` where `mask` is true.
 *
 * masked_fill(Tensor self, Tensor mask, Scalar value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_masked_fill(
    const opsmith_tensor* self, const opsmith_tensor* mask, opsmith_scalar value,
    opsmith_tensor** result);

/**
 * The in-place form of `masked_fill`. Puts `value` where `mask` is true.
 *
 * masked_fill_(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_masked_fill_(
    opsmith_tensor* self, const opsmith_tensor* mask, opsmith_scalar value);

/**
 * Puts `value` where `mask` is true.
 *
 * masked_fill.tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_masked_fill_tensor(
    const opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* value,
    opsmith_tensor** result);

/**
 * The in-place form of `masked_fill`. Puts `value` where `mask` is true.
 *
 * masked_fill_.tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_masked_fill_tensor_(
    opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* value);

/**
 * Puts successive elements of `source` where `mask` is true.
 *
 * masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_masked_scatter(
    const opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* source,
    opsmith_tensor** result);

/**
 * The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is true.
 *
 * masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_masked_scatter_(
    opsmith_tensor* self, const opsmith_tensor* mask, const opsmith_tensor* source);

/**
 * Puts `value` in the slices along `dim` that `index` lists.
 *
 * index_fill(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_fill(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
    opsmith_tensor** result);

/**
 * The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.
 *
 * index_fill_(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_index_fill_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value);

/**
 * Puts `value` in the slices along `dim` that `index` lists.
 *
 * index_fill.tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_fill_tensor(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* value, opsmith_tensor** result);

/**
 * The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.
 *
 * index_fill_.tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_index_fill_tensor_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* value);

/**
 * Puts the slices of `source` at the positions along `dim` that `index` lists.
 *
 * index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_copy(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, opsmith_tensor** result);

/**
 * The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim` that
 * `index` lists.
 *
 * index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_index_copy_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source);

/**
 * Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.
 *
 * index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_add(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_index_add_short(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, opsmith_tensor** result) {
  return opsmith_index_add(self, dim, index, source, opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions
 * along `dim` that `index` lists.
 *
 * index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_index_add_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source,
    opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_index_add_short_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source) {
  return opsmith_index_add_(self, dim, index, source, opsmith_scalar_int(1));
}

/**
 * Combines the slices of `source` into the positions that `index` lists, by "prod", "mean", "amax"
 * or "amin".
 *
 * index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
 * include_self=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, const char* reduce, bool include_self, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_index_reduce_short(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* source, const char* reduce, opsmith_tensor** result) {
  return opsmith_index_reduce(self, dim, index, source, reduce, true, result);
}

/**
 * The in-place form of `index_reduce`. Combines the slices of `source` into the positions that
 * `index` lists, by "prod", "mean", "amax" or "amin".
 *
 * index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool
 * include_self=True) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_index_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source,
    const char* reduce, bool include_self);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_index_reduce_short_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* source,
    const char* reduce) {
  return opsmith_index_reduce_(self, dim, index, source, reduce, true);
}

/**
 * Puts `values` at the positions that one index tensor a dimension gives, or adds them.
 *
 * index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_index_put(
    const opsmith_tensor* self, opsmith_tensor* const* indices, int64_t indices_len,
    const opsmith_tensor* values, bool accumulate, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_index_put_short(
    const opsmith_tensor* self, opsmith_tensor* const* indices, int64_t indices_len,
    const opsmith_tensor* values, opsmith_tensor** result) {
  return opsmith_index_put(self, indices, indices_len, values, false, result);
}

/**
 * The in-place form of `index_put`. Puts `values` at the positions that one index tensor a
 * dimension gives, or adds them.
 *
 * index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_index_put_(
    opsmith_tensor* self, opsmith_tensor* const* indices, int64_t indices_len,
    const opsmith_tensor* values, bool accumulate);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_index_put_short_(
    opsmith_tensor* self, opsmith_tensor* const* indices, int64_t indices_len,
    const opsmith_tensor* values) {
  return opsmith_index_put_(self, indices, indices_len, values, false);
}

/**
 * Puts `source` at indices of the flattened tensor, or adds it.
 *
 * put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_put(
    const opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
    bool accumulate, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_put_short(
    const opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
    opsmith_tensor** result) {
  return opsmith_put(self, index, source, false, result);
}

/**
 * The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it.
 *
 * put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_put_(
    opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source,
    bool accumulate);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_put_short_(
    opsmith_tensor* self, const opsmith_tensor* index, const opsmith_tensor* source) {
  return opsmith_put_(self, index, source, false);
}

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 *
 * scatter(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scatter(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, opsmith_tensor** result);

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 *
 * scatter_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_scatter_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src);

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 *
 * scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scatter_value(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
    opsmith_tensor** result);

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 *
 * scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_scatter_value_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value);

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 *
 * scatter.src_reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scatter_src_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, const char* reduce, opsmith_tensor** result);

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 *
 * scatter_.src_reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_scatter_src_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
    const char* reduce);

/**
 * Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of
 * `gather`.
 *
 * scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scatter_value_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
    const char* reduce, opsmith_tensor** result);

/**
 * The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names
 * along `dim`. It is the reverse of `gather`.
 *
 * scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_scatter_value_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, opsmith_scalar value,
    const char* reduce);

/**
 * Adds each element of `src` where `index` names along `dim`.
 *
 * scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scatter_add(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, opsmith_tensor** result);

/**
 * The in-place form of `scatter_add`. Adds each element of `src` where `index` names along `dim`.
 *
 * scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_scatter_add_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src);

/**
 * Combines each element of `src` into the place that `index` names, by "sum", "prod", "mean",
 * "amax" or "amin".
 *
 * scatter_reduce(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool
 * include_self=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_scatter_reduce(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, const char* reduce, bool include_self, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_scatter_reduce_short(
    const opsmith_tensor* self, int64_t dim, const opsmith_tensor* index,
    const opsmith_tensor* src, const char* reduce, opsmith_tensor** result) {
  return opsmith_scatter_reduce(self, dim, index, src, reduce, true, result);
}

/**
 * The in-place form of `scatter_reduce`. Combines each element of `src` into the place that `index`
 * names, by "sum", "prod", "mean", "amax" or "amin".
 *
 * scatter_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool
 * include_self=True) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_scatter_reduce_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
    const char* reduce, bool include_self);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_scatter_reduce_short_(
    opsmith_tensor* self, int64_t dim, const opsmith_tensor* index, const opsmith_tensor* src,
    const char* reduce) {
  return opsmith_scatter_reduce_(self, dim, index, src, reduce, true);
}

/**
 * A copy of the input with `src` in the slice that `select` would give.
 *
 * select_scatter(Tensor self, Tensor src, int dim, int index) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_select_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, int64_t dim, int64_t index,
    opsmith_tensor** result);

/**
 * A copy of the input with `src` in the slice `start:end:step` along `dim`.
 *
 * slice_scatter(Tensor self, Tensor src, int dim=0, int? start=None, int? end=None, int step=1) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_slice_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, int64_t dim, const int64_t* start,
    const int64_t* end, int64_t step, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_slice_scatter_short(
    const opsmith_tensor* self, const opsmith_tensor* src, opsmith_tensor** result) {
  return opsmith_slice_scatter(self, src, 0, NULL, NULL, 1, result);
}

/**
 * A copy of the input with `src` on a diagonal.
 *
 * diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_diagonal_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, int64_t offset, int64_t dim1,
    int64_t dim2, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diagonal_scatter_short(
    const opsmith_tensor* self, const opsmith_tensor* src, opsmith_tensor** result) {
  return opsmith_diagonal_scatter(self, src, 0, 0, 1, result);
}

/**
 * A copy of the input with `src` in the view that `as_strided` would give.
 *
 * as_strided_scatter(Tensor self, Tensor src, SymInt[] size, int[] stride, int?
 * storage_offset=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_as_strided_scatter(
    const opsmith_tensor* self, const opsmith_tensor* src, const int64_t* size, int64_t size_len,
    const int64_t* stride, int64_t stride_len, const int64_t* storage_offset,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_as_strided_scatter_short(
    const opsmith_tensor* self, const opsmith_tensor* src, const int64_t* size, int64_t size_len,
    const int64_t* stride, int64_t stride_len, opsmith_tensor** result) {
  return opsmith_as_strided_scatter(self, src, size, size_len, stride, stride_len, NULL, result);
}

#ifdef __cplusplus
}
#endif

#endif
