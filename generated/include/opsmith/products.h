/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_PRODUCTS_H
#define OPSMITH_PRODUCTS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The matrix product. Leading dimensions are batches and broadcast, and a vector stands for one row
 * or column.
 *
 * matmul(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_matmul(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The product of two matrices.
 *
 * mm(Tensor self, Tensor mat2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mm(
    const opsmith_tensor* self, const opsmith_tensor* mat2, opsmith_tensor** result);

/**
 * The products of two equal batches of matrices.
 *
 * bmm(Tensor self, Tensor mat2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_bmm(
    const opsmith_tensor* self, const opsmith_tensor* mat2, opsmith_tensor** result);

/**
 * The product of a matrix and a vector.
 *
 * mv(Tensor self, Tensor vec) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_mv(
    const opsmith_tensor* self, const opsmith_tensor* vec, opsmith_tensor** result);

/**
 * The dot product of two vectors.
 *
 * dot(Tensor self, Tensor tensor) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_dot(
    const opsmith_tensor* self, const opsmith_tensor* tensor, opsmith_tensor** result);

/**
 * The dot product of two vectors, with the first conjugated.
 *
 * vdot(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_vdot(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The dot products over the last dimension of each tensor.
 *
 * inner(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_inner(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * The outer product of two vectors.
 *
 * outer(Tensor self, Tensor vec2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_outer(
    const opsmith_tensor* self, const opsmith_tensor* vec2, opsmith_tensor** result);

/**
 * The cross product of three-element vectors along `dim`.
 *
 * cross(Tensor self, Tensor other, int? dim=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cross(
    const opsmith_tensor* self, const opsmith_tensor* other, const int64_t* dim,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cross_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_cross(self, other, NULL, result);
}

/**
 * The Kronecker product.
 *
 * kron(Tensor self, Tensor other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_kron(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result);

/**
 * `beta * input + alpha * (mat1 @ mat2)`.
 *
 * addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_addmm(
    const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addmm_short(
    const opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_tensor** result) {
  return opsmith_addmm(self, mat1, mat2, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `addmm`. `beta * input + alpha * (mat1 @ mat2)`.
 *
 * addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addmm_(
    opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2,
    opsmith_scalar beta, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addmm_short_(
    opsmith_tensor* self, const opsmith_tensor* mat1, const opsmith_tensor* mat2) {
  return opsmith_addmm_(self, mat1, mat2, opsmith_scalar_int(1), opsmith_scalar_int(1));
}

/**
 * `beta * input + alpha * (mat @ vec)`.
 *
 * addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_addmv(
    const opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addmv_short(
    const opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec,
    opsmith_tensor** result) {
  return opsmith_addmv(self, mat, vec, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `addmv`. `beta * input + alpha * (mat @ vec)`.
 *
 * addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addmv_(
    opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec,
    opsmith_scalar beta, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addmv_short_(
    opsmith_tensor* self, const opsmith_tensor* mat, const opsmith_tensor* vec) {
  return opsmith_addmv_(self, mat, vec, opsmith_scalar_int(1), opsmith_scalar_int(1));
}

/**
 * `beta * input + alpha * outer(vec1, vec2)`.
 *
 * addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_addr(
    const opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addr_short(
    const opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2,
    opsmith_tensor** result) {
  return opsmith_addr(self, vec1, vec2, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `addr`. `beta * input + alpha * outer(vec1, vec2)`.
 *
 * addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addr_(
    opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2,
    opsmith_scalar beta, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addr_short_(
    opsmith_tensor* self, const opsmith_tensor* vec1, const opsmith_tensor* vec2) {
  return opsmith_addr_(self, vec1, vec2, opsmith_scalar_int(1), opsmith_scalar_int(1));
}

/**
 * `beta * input` plus `alpha` times the sum of a batch of matrix products.
 *
 * addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_addbmm(
    const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addbmm_short(
    const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    opsmith_tensor** result) {
  return opsmith_addbmm(self, batch1, batch2, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `addbmm`. `beta * input` plus `alpha` times the sum of a batch of matrix
 * products.
 *
 * addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_addbmm_(
    opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    opsmith_scalar beta, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_addbmm_short_(
    opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2) {
  return opsmith_addbmm_(self, batch1, batch2, opsmith_scalar_int(1), opsmith_scalar_int(1));
}

/**
 * `beta * input + alpha * bmm(batch1, batch2)`.
 *
 * baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_baddbmm(
    const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    opsmith_scalar beta, opsmith_scalar alpha, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_baddbmm_short(
    const opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    opsmith_tensor** result) {
  return opsmith_baddbmm(
      self, batch1, batch2, opsmith_scalar_int(1), opsmith_scalar_int(1), result);
}

/**
 * The in-place form of `baddbmm`. `beta * input + alpha * bmm(batch1, batch2)`.
 *
 * baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) ->
 * Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_baddbmm_(
    opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2,
    opsmith_scalar beta, opsmith_scalar alpha);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_baddbmm_short_(
    opsmith_tensor* self, const opsmith_tensor* batch1, const opsmith_tensor* batch2) {
  return opsmith_baddbmm_(self, batch1, batch2, opsmith_scalar_int(1), opsmith_scalar_int(1));
}

/**
 * Sums products over the indices that `equation` names, in Einstein's notation.
 *
 * einsum(str equation, Tensor[] operands) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_einsum(
    const char* equation, opsmith_tensor* const* operands, int64_t operands_len,
    opsmith_tensor** result);

/**
 * Sums products over the paired dimensions of two tensors.
 *
 * tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_tensordot(
    const opsmith_tensor* self, const opsmith_tensor* other, const int64_t* dims_self,
    int64_t dims_self_len, const int64_t* dims_other, int64_t dims_other_len,
    opsmith_tensor** result);

/**
 * The sum of a matrix's diagonal.
 *
 * trace(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_trace(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * Scales down each slice along `dim` whose `p`-norm exceeds `maxnorm`.
 *
 * renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_renorm(
    const opsmith_tensor* self, opsmith_scalar p, int64_t dim, opsmith_scalar maxnorm,
    opsmith_tensor** result);

/**
 * The in-place form of `renorm`. Scales down each slice along `dim` whose `p`-norm exceeds
 * `maxnorm`.
 *
 * renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)
 */
OPSMITH_API opsmith_error* opsmith_renorm_(
    opsmith_tensor* self, opsmith_scalar p, int64_t dim, opsmith_scalar maxnorm);

/**
 * The `p`-norm distance from each row of `x1` to each row of `x2`.
 *
 * cdist(Tensor x1, Tensor x2, float p=2.0, DistanceMode
 * compute_mode=use_mm_for_euclid_dist_if_necessary) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cdist(
    const opsmith_tensor* x1, const opsmith_tensor* x2, double p,
    opsmith_distance_mode compute_mode, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cdist_short(
    const opsmith_tensor* x1, const opsmith_tensor* x2, opsmith_tensor** result) {
  return opsmith_cdist(
      x1, x2, 2.0, OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY, result);
}

/**
 * The powers of a vector's elements, one element a row.
 *
 * vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_vander(
    const opsmith_tensor* x, const int64_t* N, bool increasing, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_vander_short(
    const opsmith_tensor* x, opsmith_tensor** result) {
  return opsmith_vander(x, NULL, false, result);
}

#ifdef __cplusplus
}
#endif

#endif
