/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_SPARSE_H
#define OPSMITH_SPARSE_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A COO tensor with a value at each column of `indices`. Values at one place add up. `size`
 * defaults to the least that holds them.
 *
 * sparse_coo(Tensor indices, Tensor values, int[]? size=None, bool? is_coalesced=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_coo(
    const opsmith_tensor* indices, const opsmith_tensor* values, const int64_t* size,
    int64_t size_len, const bool* is_coalesced, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_coo_short(
    const opsmith_tensor* indices, const opsmith_tensor* values, opsmith_tensor** result) {
  return opsmith_sparse_coo(indices, values, NULL, 0, NULL, result);
}

/**
 * A CSR tensor, whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`, in
 * rising columns.
 *
 * sparse_csr(Tensor crow_indices, Tensor col_indices, Tensor values, int[]? size=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_csr(
    const opsmith_tensor* crow_indices, const opsmith_tensor* col_indices,
    const opsmith_tensor* values, const int64_t* size, int64_t size_len, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_csr_short(
    const opsmith_tensor* crow_indices, const opsmith_tensor* col_indices,
    const opsmith_tensor* values, opsmith_tensor** result) {
  return opsmith_sparse_csr(crow_indices, col_indices, values, NULL, 0, result);
}

/**
 * The non-zero elements as a sparse tensor, by default a COO one.
 *
 * to_sparse(Tensor self, *, Layout? layout=None, int? dense_dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_to_sparse(
    const opsmith_tensor* self, const opsmith_layout* layout, const int64_t* dense_dim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_sparse_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_sparse(self, NULL, NULL, result);
}

/**
 * A COO tensor whose values are the non-zero slices at the first `sparse_dim` dimensions.
 *
 * to_sparse.dims(Tensor self, int sparse_dim) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_to_sparse_dims(
    const opsmith_tensor* self, int64_t sparse_dim, opsmith_tensor** result);

/**
 * The non-zero elements as a CSR tensor.
 *
 * to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_to_sparse_csr(
    const opsmith_tensor* self, const int64_t* dense_dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_sparse_csr_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_sparse_csr(self, NULL, result);
}

/**
 * A COO tensor with its indices in order, and each of them once.
 *
 * coalesce(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_coalesce(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Whether a COO tensor is known to be as `coalesce` leaves it.
 *
 * is_coalesced(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_coalesced(const opsmith_tensor* self, bool* result);

/**
 * Whether the tensor has the CSR layout.
 *
 * is_sparse_csr(Tensor self) -> bool
 */
OPSMITH_API opsmith_error* opsmith_is_sparse_csr(const opsmith_tensor* self, bool* result);

/**
 * How many dimensions the indices span.
 *
 * sparse_dim(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_sparse_dim(const opsmith_tensor* self, int64_t* result);

/**
 * How many dimensions each value spans.
 *
 * dense_dim(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_dense_dim(const opsmith_tensor* self, int64_t* result);

/**
 * How many values are stored.
 *
 * sparse_nnz(Tensor self) -> int
 */
OPSMITH_API opsmith_error* opsmith_sparse_nnz(const opsmith_tensor* self, int64_t* result);

/**
 * A copy of a coalesced COO tensor's indices, one column for each value.
 *
 * sparse_indices(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_indices(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of any COO tensor's indices, which may repeat.
 *
 * sparse_stored_indices(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_stored_indices(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of where each row of a CSR tensor starts among its values.
 *
 * crow_indices(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_crow_indices(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * A copy of the column of each of a CSR tensor's values.
 *
 * col_indices(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_col_indices(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The values of a CSR or a coalesced COO tensor, through which gradients flow.
 *
 * sparse_values(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_values(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The values of any COO tensor, with no history.
 *
 * sparse_stored_values(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_stored_values(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The elements at the places that the sparse `mask` has, in its layout.
 *
 * sparse_mask(Tensor self, Tensor mask) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_mask(
    const opsmith_tensor* self, const opsmith_tensor* mask, opsmith_tensor** result);

/**
 * The product of a sparse matrix and another, with a sparse gradient. For CSR on the CPU, `reduce`
 * may be `sum`, `mean`, `amax` or `amin`.
 *
 * sparse_mm(Tensor mat1, Tensor mat2, str? reduce=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_mm(
    const opsmith_tensor* mat1, const opsmith_tensor* mat2, const char* reduce,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_mm_short(
    const opsmith_tensor* mat1, const opsmith_tensor* mat2, opsmith_tensor** result) {
  return opsmith_sparse_mm(mat1, mat2, NULL, result);
}

/**
 * `addmm` for a sparse `mat1`, with a sparse gradient.
 *
 * sparse_addmm(Tensor mat, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_addmm(
    const opsmith_tensor* mat, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_addmm_short(
    const opsmith_tensor* mat, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_tensor** result) {
  return opsmith_sparse_addmm(
      mat, mat1, mat2, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * `beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has.
 *
 * sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_sampled_addmm(
    const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_sampled_addmm_short(
    const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_tensor** result) {
  return opsmith_sparse_sampled_addmm(
      self, mat1, mat2, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is left.
 *
 * sparse_sum(Tensor self, int[1]? dim=None, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_sum(
    const opsmith_tensor* self, const int64_t* dim, int64_t dim_len, const opsmith_dtype* dtype,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_sum_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_sparse_sum(self, NULL, 0, NULL, result);
}

/**
 * `softmax` of a COO tensor, whose absent elements count as minus infinity.
 *
 * sparse_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_softmax(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_softmax_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_sparse_softmax(self, dim, NULL, result);
}

/**
 * The logarithm of `sparse.softmax`.
 *
 * sparse_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_sparse_log_softmax(
    const opsmith_tensor* self, int64_t dim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_sparse_log_softmax_short(
    const opsmith_tensor* self, int64_t dim, opsmith_tensor** result) {
  return opsmith_sparse_log_softmax(self, dim, NULL, result);
}

#ifdef __cplusplus
}
#endif

#endif
