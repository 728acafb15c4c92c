# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/linalg.h" nogil:
    opsmith_error* opsmith_linalg_cholesky(
        const opsmith_tensor* self, c_bool upper, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_cholesky_ex(
        const opsmith_tensor* self, c_bool upper, c_bool check_errors, opsmith_tensor** L,
        opsmith_tensor** info)
    opsmith_error* opsmith_cholesky(
        const opsmith_tensor* self, c_bool upper, opsmith_tensor** result)
    opsmith_error* opsmith_cholesky_solve(
        const opsmith_tensor* self, const opsmith_tensor* input2, c_bool upper,
        opsmith_tensor** result)
    opsmith_error* opsmith_cholesky_inverse(
        const opsmith_tensor* self, c_bool upper, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_qr(
        const opsmith_tensor* A, const char* mode, opsmith_tensor** Q, opsmith_tensor** R)
    opsmith_error* opsmith_qr(
        const opsmith_tensor* self, c_bool some, opsmith_tensor** Q, opsmith_tensor** R)
    opsmith_error* opsmith_geqrf(
        const opsmith_tensor* self, opsmith_tensor** a, opsmith_tensor** tau)
    opsmith_error* opsmith_linalg_householder_product(
        const opsmith_tensor* self, const opsmith_tensor* tau, opsmith_tensor** result)
    opsmith_error* opsmith_orgqr(
        const opsmith_tensor* self, const opsmith_tensor* input2, opsmith_tensor** result)
    opsmith_error* opsmith_ormqr(
        const opsmith_tensor* self, const opsmith_tensor* input2, const opsmith_tensor* input3,
        c_bool left, c_bool transpose, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_lu(
        const opsmith_tensor* A, c_bool pivot, opsmith_tensor** P, opsmith_tensor** L,
        opsmith_tensor** U)
    opsmith_error* opsmith_linalg_lu_factor(
        const opsmith_tensor* A, c_bool pivot, opsmith_tensor** LU, opsmith_tensor** pivots)
    opsmith_error* opsmith_linalg_lu_factor_ex(
        const opsmith_tensor* A, c_bool pivot, c_bool check_errors, opsmith_tensor** LU,
        opsmith_tensor** pivots, opsmith_tensor** info)
    opsmith_error* opsmith_linalg_lu_solve(
        const opsmith_tensor* LU, const opsmith_tensor* pivots, const opsmith_tensor* B,
        c_bool left, c_bool adjoint, opsmith_tensor** result)
    opsmith_error* opsmith_lu_solve(
        const opsmith_tensor* self, const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots,
        opsmith_tensor** result)
    opsmith_error* opsmith_lu_unpack(
        const opsmith_tensor* LU_data, const opsmith_tensor* LU_pivots, c_bool unpack_data,
        c_bool unpack_pivots, opsmith_tensor** P, opsmith_tensor** L, opsmith_tensor** U)
    opsmith_error* opsmith_linalg_ldl_factor(
        const opsmith_tensor* self, c_bool hermitian, opsmith_tensor** LD, opsmith_tensor** pivots)
    opsmith_error* opsmith_linalg_ldl_factor_ex(
        const opsmith_tensor* self, c_bool hermitian, c_bool check_errors, opsmith_tensor** LD,
        opsmith_tensor** pivots, opsmith_tensor** info)
    opsmith_error* opsmith_linalg_ldl_solve(
        const opsmith_tensor* LD, const opsmith_tensor* pivots, const opsmith_tensor* B,
        c_bool hermitian, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_svd(
        const opsmith_tensor* A, c_bool full_matrices, const char* driver, opsmith_tensor** U,
        opsmith_tensor** S, opsmith_tensor** Vh)
    opsmith_error* opsmith_linalg_svdvals(
        const opsmith_tensor* A, const char* driver, opsmith_tensor** result)
    opsmith_error* opsmith_svd(
        const opsmith_tensor* self, c_bool some, c_bool compute_uv, opsmith_tensor** U,
        opsmith_tensor** S, opsmith_tensor** V)
    opsmith_error* opsmith_linalg_eig(
        const opsmith_tensor* self, opsmith_tensor** eigenvalues, opsmith_tensor** eigenvectors)
    opsmith_error* opsmith_linalg_eigvals(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_eigh(
        const opsmith_tensor* self, const char* UPLO, opsmith_tensor** eigenvalues,
        opsmith_tensor** eigenvectors)
    opsmith_error* opsmith_linalg_eigvalsh(
        const opsmith_tensor* self, const char* UPLO, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_solve(
        const opsmith_tensor* A, const opsmith_tensor* B, c_bool left, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_solve_ex(
        const opsmith_tensor* A, const opsmith_tensor* B, c_bool left, c_bool check_errors,
        opsmith_tensor** result, opsmith_tensor** info)
    opsmith_error* opsmith_linalg_solve_triangular(
        const opsmith_tensor* self, const opsmith_tensor* B, c_bool upper, c_bool left,
        c_bool unitriangular, opsmith_tensor** result)
    opsmith_error* opsmith_triangular_solve(
        const opsmith_tensor* self, const opsmith_tensor* A, c_bool upper, c_bool transpose,
        c_bool unitriangular, opsmith_tensor** solution, opsmith_tensor** cloned_coefficient)
    opsmith_error* opsmith_linalg_lstsq(
        const opsmith_tensor* self, const opsmith_tensor* b, const double* rcond,
        const char* driver, opsmith_tensor** solution, opsmith_tensor** residuals,
        opsmith_tensor** rank, opsmith_tensor** singular_values)
    opsmith_error* opsmith_linalg_tensorsolve(
        const opsmith_tensor* self, const opsmith_tensor* other, const int64_t* dims,
        int64_t dims_len, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_inv(const opsmith_tensor* A, opsmith_tensor** result)
    opsmith_error* opsmith_inverse(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_inv_ex(
        const opsmith_tensor* A, c_bool check_errors, opsmith_tensor** inverse,
        opsmith_tensor** info)
    opsmith_error* opsmith_linalg_pinv(
        const opsmith_tensor* self, const double* atol, const double* rtol, c_bool hermitian,
        opsmith_tensor** result)
    opsmith_error* opsmith_linalg_pinv_tensor(
        const opsmith_tensor* self, const opsmith_tensor* atol, const opsmith_tensor* rtol,
        c_bool hermitian, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_pinv_rcond(
        const opsmith_tensor* self, double rcond, c_bool hermitian, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_pinv_rcond_tensor(
        const opsmith_tensor* self, const opsmith_tensor* rcond, c_bool hermitian,
        opsmith_tensor** result)
    opsmith_error* opsmith_pinverse(
        const opsmith_tensor* self, double rcond, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_tensorinv(
        const opsmith_tensor* self, int64_t ind, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_det(const opsmith_tensor* A, opsmith_tensor** result)
    opsmith_error* opsmith_det(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_slogdet(
        const opsmith_tensor* A, opsmith_tensor** sign, opsmith_tensor** logabsdet)
    opsmith_error* opsmith_slogdet(
        const opsmith_tensor* self, opsmith_tensor** sign, opsmith_tensor** logabsdet)
    opsmith_error* opsmith_logdet(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_matrix_rank(
        const opsmith_tensor* self, const double* atol, const double* rtol, c_bool hermitian,
        opsmith_tensor** result)
    opsmith_error* opsmith_linalg_matrix_rank_tensor(
        const opsmith_tensor* self, const opsmith_tensor* atol, const opsmith_tensor* rtol,
        c_bool hermitian, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_matrix_rank_tol(
        const opsmith_tensor* self, double tol, c_bool hermitian, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_matrix_rank_tol_tensor(
        const opsmith_tensor* self, const opsmith_tensor* tol, c_bool hermitian,
        opsmith_tensor** result)
    opsmith_error* opsmith_linalg_cond(
        const opsmith_tensor* self, const opsmith_scalar* p, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_cond_named(
        const opsmith_tensor* self, const char* p, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_norm(
        const opsmith_tensor* self, const opsmith_scalar* ord, const int64_t* dim, int64_t dim_len,
        c_bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_norm_named(
        const opsmith_tensor* self, const char* ord, const int64_t* dim, int64_t dim_len,
        c_bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_vector_norm(
        const opsmith_tensor* self, opsmith_scalar ord, const int64_t* dim, int64_t dim_len,
        c_bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_matrix_norm(
        const opsmith_tensor* self, const char* ord, const int64_t* dim, int64_t dim_len,
        c_bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_matrix_norm_order(
        const opsmith_tensor* self, opsmith_scalar ord, const int64_t* dim, int64_t dim_len,
        c_bool keepdim, const opsmith_dtype* dtype, opsmith_tensor** result)
    opsmith_error* opsmith_matrix_power(
        const opsmith_tensor* self, int64_t n, opsmith_tensor** result)
    opsmith_error* opsmith_matrix_exp(const opsmith_tensor* self, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_multi_dot(
        opsmith_tensor** tensors, int64_t tensors_len, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_vecdot(
        const opsmith_tensor* x, const opsmith_tensor* y, int64_t dim, opsmith_tensor** result)
    opsmith_error* opsmith_linalg_cross(
        const opsmith_tensor* self, const opsmith_tensor* other, int64_t dim,
        opsmith_tensor** result)
    opsmith_error* opsmith_linalg_diagonal(
        const opsmith_tensor* A, int64_t offset, int64_t dim1, int64_t dim2,
        opsmith_tensor** result)
    opsmith_error* opsmith_linalg_vander(
        const opsmith_tensor* x, const int64_t* N, opsmith_tensor** result)
