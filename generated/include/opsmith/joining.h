/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_JOINING_H
#define OPSMITH_JOINING_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Joins tensors along an existing dimension.
 *
 * cat(Tensor[] tensors, int dim=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cat(
    opsmith_tensor* const* tensors, int64_t tensors_len, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cat_short(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result) {
  return opsmith_cat(tensors, tensors_len, 0, result);
}

/**
 * Joins tensors of one shape along a new dimension.
 *
 * stack(Tensor[] tensors, int dim=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_stack(
    opsmith_tensor* const* tensors, int64_t tensors_len, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_stack_short(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result) {
  return opsmith_stack(tensors, tensors_len, 0, result);
}

/**
 * Joins tensors side by side.
 *
 * hstack(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_hstack(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * Joins tensors one below another.
 *
 * vstack(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_vstack(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * Joins tensors along the third dimension.
 *
 * dstack(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_dstack(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * Joins tensors side by side, with each vector as a column.
 *
 * column_stack(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_column_stack(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * A matrix with the given matrices along its diagonal.
 *
 * block_diag(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_block_diag(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * Every choice of one element from each vector, one choice a row.
 *
 * cartesian_prod(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cartesian_prod(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * Every choice of `r` elements from a vector, one choice a row.
 *
 * combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_combinations(
    const opsmith_tensor* self, int64_t r, bool with_replacement, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_combinations_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_combinations(self, 2, false, result);
}

/**
 * Copies the whole tensor `repeats` times along each dimension.
 *
 * repeat(Tensor self, SymInt[] repeats) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_repeat(
    const opsmith_tensor* self, const int64_t* repeats, int64_t repeats_len,
    opsmith_tensor** result);

/**
 * Like `repeat`, but `dims` may be shorter than the tensor's rank.
 *
 * tile(Tensor self, SymInt[] dims) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tile(
    const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result);

/**
 * Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
 *
 * repeat_interleave(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_repeat_interleave(
    const opsmith_tensor* self, const opsmith_tensor* repeats, const int64_t* dim,
    const int64_t* output_size, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_repeat_interleave_short(
    const opsmith_tensor* self, const opsmith_tensor* repeats, opsmith_tensor** result) {
  return opsmith_repeat_interleave(self, repeats, NULL, NULL, result);
}

/**
 * Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
 *
 * repeat_interleave.indices(Tensor repeats, *, SymInt? output_size=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_repeat_interleave_indices(
    const opsmith_tensor* repeats, const int64_t* output_size, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_repeat_interleave_indices_short(
    const opsmith_tensor* repeats, opsmith_tensor** result) {
  return opsmith_repeat_interleave_indices(repeats, NULL, result);
}

/**
 * Repeats each element `repeats` times. Given only `repeats`, it repeats their indices.
 *
 * repeat_interleave.int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_repeat_interleave_int(
    const opsmith_tensor* self, int64_t repeats, const int64_t* dim, const int64_t* output_size,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_repeat_interleave_int_short(
    const opsmith_tensor* self, int64_t repeats, opsmith_tensor** result) {
  return opsmith_repeat_interleave_int(self, repeats, NULL, NULL, result);
}

/**
 * Reverses the order along `dims`.
 *
 * flip(Tensor self, int[] dims) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_flip(
    const opsmith_tensor* self, const int64_t* dims, int64_t dims_len, opsmith_tensor** result);

/**
 * Reverses the order of the columns.
 *
 * fliplr(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_fliplr(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Reverses the order of the rows.
 *
 * flipud(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_flipud(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Shifts the elements along `dims`, wrapping around. Without `dims` it shifts the flattened tensor.
 *
 * roll(Tensor self, int[1] shifts, int[1]? dims=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_roll(
    const opsmith_tensor* self, const int64_t* shifts, int64_t shifts_len, const int64_t* dims,
    int64_t dims_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_roll_short(
    const opsmith_tensor* self, const int64_t* shifts, int64_t shifts_len,
    opsmith_tensor** result) {
  return opsmith_roll(self, shifts, shifts_len, NULL, 0, result);
}

/**
 * Turns the plane of `dims` by `k` quarter turns.
 *
 * rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_rot90(
    const opsmith_tensor* self, int64_t k, const int64_t* dims, int64_t dims_len,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_rot90_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dims[] = {0, 1};
  return opsmith_rot90(self, 1, dims, 2, result);
}

/**
 * Zeroes everything above the given diagonal.
 *
 * tril(Tensor self, int diagonal=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tril(
    const opsmith_tensor* self, int64_t diagonal, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tril_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_tril(self, 0, result);
}

/**
 * The in-place form of `tril`. Zeroes everything above the given diagonal.
 *
 * tril_(Tensor(a!) self, int diagonal=0) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_tril_(opsmith_tensor* self, int64_t diagonal);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_tril_short_(opsmith_tensor* self) {
  return opsmith_tril_(self, 0);
}

/**
 * Zeroes everything below the given diagonal.
 *
 * triu(Tensor self, int diagonal=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_triu(
    const opsmith_tensor* self, int64_t diagonal, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_triu_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_triu(self, 0, result);
}

/**
 * The in-place form of `triu`. Zeroes everything below the given diagonal.
 *
 * triu_(Tensor(a!) self, int diagonal=0) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_triu_(opsmith_tensor* self, int64_t diagonal);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_triu_short_(opsmith_tensor* self) {
  return opsmith_triu_(self, 0);
}

/**
 * A matrix's diagonal, or the diagonal matrix of a vector.
 *
 * diag(Tensor self, int diagonal=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_diag(
    const opsmith_tensor* self, int64_t diagonal, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diag_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_diag(self, 0, result);
}

/**
 * Diagonal matrices from the vectors in the last dimension.
 *
 * diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_diag_embed(
    const opsmith_tensor* self, int64_t offset, int64_t dim1, int64_t dim2,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diag_embed_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_diag_embed(self, 0, -2, -1, result);
}

/**
 * The diagonal matrix of the flattened input.
 *
 * diagflat(Tensor self, int offset=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_diagflat(
    const opsmith_tensor* self, int64_t offset, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_diagflat_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_diagflat(self, 0, result);
}

/**
 * Pads with `value`. `pad` gives the amounts before and after, from the last dimension backwards.
 *
 * constant_pad_nd(Tensor self, int[] pad, Scalar value=0) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_constant_pad_nd(
    const opsmith_tensor* self, const int64_t* pad, int64_t pad_len, opsmith_scalar value,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_constant_pad_nd_short(
    const opsmith_tensor* self, const int64_t* pad, int64_t pad_len, opsmith_tensor** result) {
  return opsmith_constant_pad_nd(self, pad, pad_len, opsmith_scalar_int(0), result);
}

#ifdef __cplusplus
}
#endif

#endif
