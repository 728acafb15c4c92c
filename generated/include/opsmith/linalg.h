/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_LINALG_H
#define OPSMITH_LINALG_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The triangular factor of a positive definite matrix.
 *
 * linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_cholesky(
    const opsmith_tensor* self, bool upper, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_cholesky_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_cholesky(self, false, result);
}

/**
 * The Cholesky factor, with a status in place of an error.
 *
 * linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L,
 * Tensor info)
 */
OPSMITH_API opsmith_error* opsmith_linalg_cholesky_ex(
    const opsmith_tensor* self, bool upper, bool check_errors, opsmith_tensor** L,
    opsmith_tensor** info);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_cholesky_ex_short(
    const opsmith_tensor* self, opsmith_tensor** L, opsmith_tensor** info) {
  return opsmith_linalg_cholesky_ex(self, false, false, L, info);
}

/**
 * The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.
 *
 * cholesky(Tensor self, bool upper=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cholesky(
    const opsmith_tensor* self, bool upper, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cholesky_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_cholesky(self, false, result);
}

/**
 * Solves a system, given its matrix's Cholesky factor `input2`.
 *
 * cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cholesky_solve(
    const opsmith_tensor* self, const opsmith_tensor* input2, bool upper, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cholesky_solve_short(
    const opsmith_tensor* self, const opsmith_tensor* input2, opsmith_tensor** result) {
  return opsmith_cholesky_solve(self, input2, false, result);
}

/**
 * Inverts a matrix, given its Cholesky factor.
 *
 * cholesky_inverse(Tensor self, bool upper=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cholesky_inverse(
    const opsmith_tensor* self, bool upper, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cholesky_inverse_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_cholesky_inverse(self, false, result);
}

/**
 * An orthogonal and an upper triangular factor.
 *
 * linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
 */
OPSMITH_API opsmith_error* opsmith_linalg_qr(
    const opsmith_tensor* A, const char* mode, opsmith_tensor** Q, opsmith_tensor** R);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_qr_short(
    const opsmith_tensor* A, opsmith_tensor** Q, opsmith_tensor** R) {
  return opsmith_linalg_qr(A, "reduced", Q, R);
}

/**
 * An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.
 *
 * qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)
 */
OPSMITH_API opsmith_error* opsmith_qr(
    const opsmith_tensor* self, bool some, opsmith_tensor** Q, opsmith_tensor** R);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_qr_short(
    const opsmith_tensor* self, opsmith_tensor** Q, opsmith_tensor** R) {
  return opsmith_qr(self, true, Q, R);
}

/**
 * The QR factorisation in LAPACK's packed form of Householder reflectors.
 *
 * geqrf(Tensor self) -> (Tensor a, Tensor tau)
 */
OPSMITH_API opsmith_error* opsmith_geqrf(
    const opsmith_tensor* self, opsmith_tensor** a, opsmith_tensor** tau);

/**
 * The orthogonal matrix that Householder reflectors multiply to.
 *
 * linalg_householder_product(Tensor self, Tensor tau) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_householder_product(
    const opsmith_tensor* self, const opsmith_tensor* tau, opsmith_tensor** result);

/**
 * The orthogonal matrix of a `geqrf` factorisation.
 *
 * orgqr(Tensor self, Tensor input2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_orgqr(
    const opsmith_tensor* self, const opsmith_tensor* input2, opsmith_tensor** result);

/**
 * Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.
 *
 * ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_ormqr(
    const opsmith_tensor* self, const opsmith_tensor* input2, const opsmith_tensor* input3,
    bool left, bool transpose, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_ormqr_short(
    const opsmith_tensor* self, const opsmith_tensor* input2, const opsmith_tensor* input3,
    opsmith_tensor** result) {
  return opsmith_ormqr(self, input2, input3, true, false, result);
}

/**
 * A permutation, a lower and an upper triangular factor.
 *
 * linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
 */
OPSMITH_API opsmith_error* opsmith_linalg_lu(
    const opsmith_tensor* A, bool pivot, opsmith_tensor** P, opsmith_tensor** L,
    opsmith_tensor** U);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_lu_short(
    const opsmith_tensor* A, opsmith_tensor** P, opsmith_tensor** L, opsmith_tensor** U) {
  return opsmith_linalg_lu(A, true, P, L, U);
}

/**
 * The LU factorisation in packed form, with its pivots.
 *
 * linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
 */
OPSMITH_API opsmith_error* opsmith_linalg_lu_factor(
    const opsmith_tensor* A, bool pivot, opsmith_tensor** LU, opsmith_tensor** pivots);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_lu_factor_short(
    const opsmith_tensor* A, opsmith_tensor** LU, opsmith_tensor** pivots) {
  return opsmith_linalg_lu_factor(A, true, LU, pivots);
}

/**
 * The packed LU factorisation, with a status in place of an error.
 *
 * linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor
 * pivots, Tensor info)
 */
OPSMITH_API opsmith_error* opsmith_linalg_lu_factor_ex(
    const opsmith_tensor* A, bool pivot, bool check_errors, opsmith_tensor** LU,
    opsmith_tensor** pivots, opsmith_tensor** info);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_lu_factor_ex_short(
    const opsmith_tensor* A, opsmith_tensor** LU, opsmith_tensor** pivots, opsmith_tensor** info) {
  return opsmith_linalg_lu_factor_ex(A, true, false, LU, pivots, info);
}

/**
 * Solves a system, given the result of `lu_factor`.
 *
 * linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_lu_solve(
    const opsmith_tensor* LU, const opsmith_tensor* pivots, const opsmith_tensor* B, bool left,
    bool adjoint, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_lu_solve_short(
    const opsmith_tensor* LU, const opsmith_tensor* pivots, const opsmith_tensor* B,
    opsmith_tensor** result) {
  return opsmith_linalg_lu_solve(LU, pivots, B, true, false, result);
}

/**
 * Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.
 *
 * lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_lu_solve(
    const opsmith_tensor* self, const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots,
    opsmith_tensor** result);

/**
 * The three matrices of a packed LU factorisation.
 *
 * lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) ->
 * (Tensor P, Tensor L, Tensor U)
 */
OPSMITH_API opsmith_error* opsmith_lu_unpack(
    const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots, bool unpack_data,
    bool unpack_pivots, opsmith_tensor** P, opsmith_tensor** L, opsmith_tensor** U);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_lu_unpack_short(
    const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots, opsmith_tensor** P,
    opsmith_tensor** L, opsmith_tensor** U) {
  return opsmith_lu_unpack(LU_data, LU_pivots, true, true, P, L, U);
}

/**
 * The packed LDL factorisation of a symmetric matrix, with its pivots.
 *
 * linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
 */
OPSMITH_API opsmith_error* opsmith_linalg_ldl_factor(
    const opsmith_tensor* self, bool hermitian, opsmith_tensor** LD, opsmith_tensor** pivots);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_ldl_factor_short(
    const opsmith_tensor* self, opsmith_tensor** LD, opsmith_tensor** pivots) {
  return opsmith_linalg_ldl_factor(self, false, LD, pivots);
}

/**
 * The packed LDL factorisation, with a status in place of an error.
 *
 * linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor
 * LD, Tensor pivots, Tensor info)
 */
OPSMITH_API opsmith_error* opsmith_linalg_ldl_factor_ex(
    const opsmith_tensor* self, bool hermitian, bool check_errors, opsmith_tensor** LD,
    opsmith_tensor** pivots, opsmith_tensor** info);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_ldl_factor_ex_short(
    const opsmith_tensor* self, opsmith_tensor** LD, opsmith_tensor** pivots,
    opsmith_tensor** info) {
  return opsmith_linalg_ldl_factor_ex(self, false, false, LD, pivots, info);
}

/**
 * Solves a system, given the result of `ldl_factor`.
 *
 * linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_ldl_solve(
    const opsmith_tensor* LD, const opsmith_tensor* pivots, const opsmith_tensor* B,
    bool hermitian, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_ldl_solve_short(
    const opsmith_tensor* LD, const opsmith_tensor* pivots, const opsmith_tensor* B,
    opsmith_tensor** result) {
  return opsmith_linalg_ldl_solve(LD, pivots, B, false, result);
}

/**
 * The singular value decomposition, with the right factor conjugated and transposed.
 *
 * linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor
 * Vh)
 */
OPSMITH_API opsmith_error* opsmith_linalg_svd(
    const opsmith_tensor* A, bool full_matrices, const char* driver, opsmith_tensor** U,
    opsmith_tensor** S, opsmith_tensor** Vh);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_svd_short(
    const opsmith_tensor* A, opsmith_tensor** U, opsmith_tensor** S, opsmith_tensor** Vh) {
  return opsmith_linalg_svd(A, true, NULL, U, S, Vh);
}

/**
 * The singular values, largest first.
 *
 * linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_svdvals(
    const opsmith_tensor* A, const char* driver, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_svdvals_short(
    const opsmith_tensor* A, opsmith_tensor** result) {
  return opsmith_linalg_svdvals(A, NULL, result);
}

/**
 * The singular value decomposition, with the right factor not transposed. PyTorch prefers
 * `linalg.svd`.
 *
 * svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
 */
OPSMITH_API opsmith_error* opsmith_svd(
    const opsmith_tensor* self, bool some, bool compute_uv, opsmith_tensor** U, opsmith_tensor** S,
    opsmith_tensor** V);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_svd_short(
    const opsmith_tensor* self, opsmith_tensor** U, opsmith_tensor** S, opsmith_tensor** V) {
  return opsmith_svd(self, true, true, U, S, V);
}

/**
 * The complex eigenvalues and eigenvectors of a square matrix.
 *
 * linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
 */
OPSMITH_API opsmith_error* opsmith_linalg_eig(
    const opsmith_tensor* self, opsmith_tensor** eigenvalues, opsmith_tensor** eigenvectors);

/**
 * The complex eigenvalues of a square matrix.
 *
 * linalg_eigvals(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_eigvals(
    const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix.
 *
 * linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
 */
OPSMITH_API opsmith_error* opsmith_linalg_eigh(
    const opsmith_tensor* self, const char* UPLO, opsmith_tensor** eigenvalues,
    opsmith_tensor** eigenvectors);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_eigh_short(
    const opsmith_tensor* self, opsmith_tensor** eigenvalues, opsmith_tensor** eigenvectors) {
  return opsmith_linalg_eigh(self, "L", eigenvalues, eigenvectors);
}

/**
 * The ascending eigenvalues of a symmetric or Hermitian matrix.
 *
 * linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_eigvalsh(
    const opsmith_tensor* self, const char* UPLO, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_eigvalsh_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_eigvalsh(self, "L", result);
}

/**
 * Solves `A @ X = B`, or `X @ A = B` if `left` is false.
 *
 * linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_solve(
    const opsmith_tensor* A, const opsmith_tensor* B, bool left, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_solve_short(
    const opsmith_tensor* A, const opsmith_tensor* B, opsmith_tensor** result) {
  return opsmith_linalg_solve(A, B, true, result);
}

/**
 * Solves a square system, with a status in place of an error.
 *
 * linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor
 * result, Tensor info)
 */
OPSMITH_API opsmith_error* opsmith_linalg_solve_ex(
    const opsmith_tensor* A, const opsmith_tensor* B, bool left, bool check_errors,
    opsmith_tensor** result, opsmith_tensor** info);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_solve_ex_short(
    const opsmith_tensor* A, const opsmith_tensor* B, opsmith_tensor** result,
    opsmith_tensor** info) {
  return opsmith_linalg_solve_ex(A, B, true, false, result, info);
}

/**
 * Solves a system whose matrix is triangular.
 *
 * linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
 * unitriangular=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_solve_triangular(
    const opsmith_tensor* self, const opsmith_tensor* B, bool upper, bool left, bool unitriangular,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_solve_triangular_short(
    const opsmith_tensor* self, const opsmith_tensor* B, bool upper, opsmith_tensor** result) {
  return opsmith_linalg_solve_triangular(self, B, upper, true, false, result);
}

/**
 * Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.
 *
 * triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
 * unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
 */
OPSMITH_API opsmith_error* opsmith_triangular_solve(
    const opsmith_tensor* self, const opsmith_tensor* A, bool upper, bool transpose,
    bool unitriangular, opsmith_tensor** solution, opsmith_tensor** cloned_coefficient);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_triangular_solve_short(
    const opsmith_tensor* self, const opsmith_tensor* A, opsmith_tensor** solution,
    opsmith_tensor** cloned_coefficient) {
  return opsmith_triangular_solve(self, A, true, false, false, solution, cloned_coefficient);
}

/**
 * The least-squares solution of a system.
 *
 * linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution,
 * Tensor residuals, Tensor rank, Tensor singular_values)
 */
OPSMITH_API opsmith_error* opsmith_linalg_lstsq(
    const opsmith_tensor* self, const opsmith_tensor* b, const double* rcond, const char* driver,
    opsmith_tensor** solution, opsmith_tensor** residuals, opsmith_tensor** rank,
    opsmith_tensor** singular_values);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_lstsq_short(
    const opsmith_tensor* self, const opsmith_tensor* b, opsmith_tensor** solution,
    opsmith_tensor** residuals, opsmith_tensor** rank, opsmith_tensor** singular_values) {
  return opsmith_linalg_lstsq(self, b, NULL, NULL, solution, residuals, rank, singular_values);
}

/**
 * Solves `tensordot(input, X, X.ndim) = other`.
 *
 * linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_tensorsolve(
    const opsmith_tensor* self, const opsmith_tensor* other, const int64_t* dims, int64_t dims_len,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_tensorsolve_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_linalg_tensorsolve(self, other, NULL, 0, result);
}

/**
 * The inverse of a square matrix.
 *
 * linalg_inv(Tensor A) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_inv(const opsmith_tensor* A, opsmith_tensor** result);

/**
 * The inverse of a square matrix, as `linalg.inv` gives it.
 *
 * inverse(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_inverse(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The inverse, with a status in place of an error.
 *
 * linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
 */
OPSMITH_API opsmith_error* opsmith_linalg_inv_ex(
    const opsmith_tensor* A, bool check_errors, opsmith_tensor** inverse, opsmith_tensor** info);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_inv_ex_short(
    const opsmith_tensor* A, opsmith_tensor** inverse, opsmith_tensor** info) {
  return opsmith_linalg_inv_ex(A, false, inverse, info);
}

/**
 * The pseudo-inverse. Singular values below the tolerance count as zero.
 *
 * linalg_pinv(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_pinv(
    const opsmith_tensor* self, const double* atol, const double* rtol, bool hermitian,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_pinv_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_pinv(self, NULL, NULL, false, result);
}

/**
 * The pseudo-inverse. Singular values below the tolerance count as zero.
 *
 * linalg_pinv.tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_pinv_tensor(
    const opsmith_tensor* self, const opsmith_tensor* atol, const opsmith_tensor* rtol,
    bool hermitian, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_pinv_tensor_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_pinv_tensor(self, NULL, NULL, false, result);
}

/**
 * The pseudo-inverse. Singular values below the tolerance count as zero.
 *
 * linalg_pinv.rcond(Tensor self, float rcond, bool hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_pinv_rcond(
    const opsmith_tensor* self, double rcond, bool hermitian, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_pinv_rcond_short(
    const opsmith_tensor* self, double rcond, opsmith_tensor** result) {
  return opsmith_linalg_pinv_rcond(self, rcond, false, result);
}

/**
 * The pseudo-inverse. Singular values below the tolerance count as zero.
 *
 * linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_pinv_rcond_tensor(
    const opsmith_tensor* self, const opsmith_tensor* rcond, bool hermitian,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_pinv_rcond_tensor_short(
    const opsmith_tensor* self, const opsmith_tensor* rcond, opsmith_tensor** result) {
  return opsmith_linalg_pinv_rcond_tensor(self, rcond, false, result);
}

/**
 * The pseudo-inverse, as `linalg.pinv` gives it.
 *
 * pinverse(Tensor self, float rcond=1e-15) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_pinverse(
    const opsmith_tensor* self, double rcond, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_pinverse_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_pinverse(self, 1e-15, result);
}

/**
 * The inverse under `tensordot` over `ind` dimensions.
 *
 * linalg_tensorinv(Tensor self, int ind=2) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_tensorinv(
    const opsmith_tensor* self, int64_t ind, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_tensorinv_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_tensorinv(self, 2, result);
}

/**
 * The determinant.
 *
 * linalg_det(Tensor A) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_det(const opsmith_tensor* A, opsmith_tensor** result);

/**
 * The determinant, as `linalg.det` gives it.
 *
 * det(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_det(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The determinant's sign, and the logarithm of its magnitude.
 *
 * linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
 */
OPSMITH_API opsmith_error* opsmith_linalg_slogdet(
    const opsmith_tensor* A, opsmith_tensor** sign, opsmith_tensor** logabsdet);

/**
 * The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them.
 *
 * slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
 */
OPSMITH_API opsmith_error* opsmith_slogdet(
    const opsmith_tensor* self, opsmith_tensor** sign, opsmith_tensor** logabsdet);

/**
 * The logarithm of the determinant.
 *
 * logdet(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_logdet(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * How many singular values exceed the tolerance.
 *
 * linalg_matrix_rank(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) ->
 * Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_matrix_rank(
    const opsmith_tensor* self, const double* atol, const double* rtol, bool hermitian,
    opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_matrix_rank_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_matrix_rank(self, NULL, NULL, false, result);
}

/**
 * How many singular values exceed the tolerance.
 *
 * linalg_matrix_rank.tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool
 * hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_matrix_rank_tensor(
    const opsmith_tensor* self, const opsmith_tensor* atol, const opsmith_tensor* rtol,
    bool hermitian, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_matrix_rank_tensor_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_matrix_rank_tensor(self, NULL, NULL, false, result);
}

/**
 * How many singular values exceed the tolerance.
 *
 * linalg_matrix_rank.tol(Tensor self, float tol, bool hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_matrix_rank_tol(
    const opsmith_tensor* self, double tol, bool hermitian, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_matrix_rank_tol_short(
    const opsmith_tensor* self, double tol, opsmith_tensor** result) {
  return opsmith_linalg_matrix_rank_tol(self, tol, false, result);
}

/**
 * How many singular values exceed the tolerance.
 *
 * linalg_matrix_rank.tol_tensor(Tensor self, Tensor tol, bool hermitian=False) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_matrix_rank_tol_tensor(
    const opsmith_tensor* self, const opsmith_tensor* tol, bool hermitian, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_matrix_rank_tol_tensor_short(
    const opsmith_tensor* self, const opsmith_tensor* tol, opsmith_tensor** result) {
  return opsmith_linalg_matrix_rank_tol_tensor(self, tol, false, result);
}

/**
 * The condition number under the norm `p`.
 *
 * linalg_cond(Tensor self, Scalar? p=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_cond(
    const opsmith_tensor* self, const opsmith_scalar* p, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_cond_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_cond(self, NULL, result);
}

/**
 * The condition number under the norm `p`.
 *
 * linalg_cond.named(Tensor self, str p) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_cond_named(
    const opsmith_tensor* self, const char* p, opsmith_tensor** result);

/**
 * A vector or matrix norm, by how many dimensions `dim` names.
 *
 * linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType?
 * dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_norm(
    const opsmith_tensor* self, const opsmith_scalar* ord, const int64_t* dim, int64_t dim_len,
    bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_norm_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_norm(self, NULL, NULL, 0, false, NULL, result);
}

/**
 * A vector or matrix norm, by how many dimensions `dim` names.
 *
 * linalg_norm.named(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType?
 * dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_norm_named(
    const opsmith_tensor* self, const char* ord, const int64_t* dim, int64_t dim_len, bool keepdim,
    const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_norm_named_short(
    const opsmith_tensor* self, const char* ord, opsmith_tensor** result) {
  return opsmith_linalg_norm_named(self, ord, NULL, 0, false, NULL, result);
}

/**
 * The `ord`-norm over `dim`, or over all elements.
 *
 * linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *,
 * ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_vector_norm(
    const opsmith_tensor* self, opsmith_scalar ord, const int64_t* dim, int64_t dim_len,
    bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_vector_norm_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_linalg_vector_norm(self, opsmith_scalar_int(2), NULL, 0, false, NULL, result);
}

/**
 * A matrix norm: "fro", "nuc", or the one that a vector norm induces.
 *
 * linalg_matrix_norm(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *,
 * ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_matrix_norm(
    const opsmith_tensor* self, const char* ord, const int64_t* dim, int64_t dim_len, bool keepdim,
    const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_matrix_norm_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_linalg_matrix_norm(self, "fro", dim, 2, false, NULL, result);
}

/**
 * A matrix norm: "fro", "nuc", or the one that a vector norm induces.
 *
 * linalg_matrix_norm.order(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
 * ScalarType? dtype=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_matrix_norm_order(
    const opsmith_tensor* self, opsmith_scalar ord, const int64_t* dim, int64_t dim_len,
    bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_matrix_norm_order_short(
    const opsmith_tensor* self, opsmith_scalar ord, opsmith_tensor** result) {
  const int64_t dim[] = {-2, -1};
  return opsmith_linalg_matrix_norm_order(self, ord, dim, 2, false, NULL, result);
}

/**
 * A square matrix multiplied by itself `n` times. A negative `n` inverts it first.
 *
 * matrix_power(Tensor self, int n) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_matrix_power(
    const opsmith_tensor* self, int64_t n, opsmith_tensor** result);

/**
 * The matrix exponential.
 *
 * matrix_exp(Tensor self) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_matrix_exp(const opsmith_tensor* self, opsmith_tensor** result);

/**
 * The product of several matrices, in the cheapest order.
 *
 * linalg_multi_dot(Tensor[] tensors) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_multi_dot(
    opsmith_tensor* const* tensors, int64_t tensors_len, opsmith_tensor** result);

/**
 * The dot products along `dim`, with the first operand conjugated.
 *
 * linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_vecdot(
    const opsmith_tensor* x, const opsmith_tensor* y, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_vecdot_short(
    const opsmith_tensor* x, const opsmith_tensor* y, opsmith_tensor** result) {
  return opsmith_linalg_vecdot(x, y, -1, result);
}

/**
 * The cross product of three-element vectors, by default in the last dimension.
 *
 * linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_cross(
    const opsmith_tensor* self, const opsmith_tensor* other, int64_t dim, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_cross_short(
    const opsmith_tensor* self, const opsmith_tensor* other, opsmith_tensor** result) {
  return opsmith_linalg_cross(self, other, -1, result);
}

/**
 * The diagonal across two dimensions, by default the last two.
 *
 * linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_linalg_diagonal(
    const opsmith_tensor* A, int64_t offset, int64_t dim1, int64_t dim2, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_diagonal_short(
    const opsmith_tensor* A, opsmith_tensor** result) {
  return opsmith_linalg_diagonal(A, 0, -2, -1, result);
}

/**
 * The increasing powers of a vector's elements, one element a row.
 *
 * linalg_vander(Tensor x, *, int? N=None) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_linalg_vander(
    const opsmith_tensor* x, const int64_t* N, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_linalg_vander_short(
    const opsmith_tensor* x, opsmith_tensor** result) {
  return opsmith_linalg_vander(x, NULL, result);
}

#ifdef __cplusplus
}
#endif

#endif
