# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.linalg cimport *


cdef object call_linalg_cholesky(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_upper
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_upper): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_cholesky(c_self, c_upper, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_cholesky_ex(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_upper
    cdef c_bool c_check_errors
    cdef opsmith_tensor* c_L
    cdef opsmith_tensor* c_info
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_upper): return None
    if not one(call, 2, read_bool, &c_check_errors): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_cholesky_ex(c_self, c_upper, c_check_errors, &c_L, &c_info))
    return named("opsmith", "linalg_cholesky_ex", (
        wrap_tensor(call, c_L), wrap_tensor(call, c_info)))


cdef object call_cholesky(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_upper
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_upper): return None
    release_gil_if_large(call)
    finish(call, opsmith_cholesky(c_self, c_upper, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cholesky_solve(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_input2
    cdef c_bool c_upper
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_input2): return None
    if not one(call, 2, read_bool, &c_upper): return None
    release_gil_if_large(call)
    finish(call, opsmith_cholesky_solve(c_self, c_input2, c_upper, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cholesky_inverse(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_upper
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_upper): return None
    release_gil_if_large(call)
    finish(call, opsmith_cholesky_inverse(c_self, c_upper, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_qr(Call* call):
    cdef opsmith_tensor* c_A
    cdef char* c_mode
    cdef opsmith_tensor* c_Q
    cdef opsmith_tensor* c_R
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_str, &c_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_qr(c_A, c_mode, &c_Q, &c_R))
    return named("opsmith", "linalg_qr", (wrap_tensor(call, c_Q), wrap_tensor(call, c_R)))


cdef object call_qr(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_some
    cdef opsmith_tensor* c_Q
    cdef opsmith_tensor* c_R
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_some): return None
    release_gil_if_large(call)
    finish(call, opsmith_qr(c_self, c_some, &c_Q, &c_R))
    return named("opsmith", "qr", (wrap_tensor(call, c_Q), wrap_tensor(call, c_R)))


cdef object call_geqrf(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_a
    cdef opsmith_tensor* c_tau
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_geqrf(c_self, &c_a, &c_tau))
    return named("opsmith", "geqrf", (wrap_tensor(call, c_a), wrap_tensor(call, c_tau)))


cdef object call_linalg_householder_product(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tau
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tau): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_householder_product(c_self, c_tau, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_orgqr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_input2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_input2): return None
    release_gil_if_large(call)
    finish(call, opsmith_orgqr(c_self, c_input2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ormqr(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_input2
    cdef opsmith_tensor* c_input3
    cdef c_bool c_left
    cdef c_bool c_transpose
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_input2): return None
    if not one(call, 2, read_tensor, &c_input3): return None
    if not one(call, 3, read_bool, &c_left): return None
    if not one(call, 4, read_bool, &c_transpose): return None
    release_gil_if_large(call)
    finish(call, opsmith_ormqr(c_self, c_input2, c_input3, c_left, c_transpose, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_lu(Call* call):
    cdef opsmith_tensor* c_A
    cdef c_bool c_pivot
    cdef opsmith_tensor* c_P
    cdef opsmith_tensor* c_L
    cdef opsmith_tensor* c_U
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_bool, &c_pivot): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_lu(c_A, c_pivot, &c_P, &c_L, &c_U))
    return named("opsmith", "linalg_lu", (
        wrap_tensor(call, c_P), wrap_tensor(call, c_L), wrap_tensor(call, c_U)))


cdef object call_linalg_lu_factor(Call* call):
    cdef opsmith_tensor* c_A
    cdef c_bool c_pivot
    cdef opsmith_tensor* c_LU
    cdef opsmith_tensor* c_pivots
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_bool, &c_pivot): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_lu_factor(c_A, c_pivot, &c_LU, &c_pivots))
    return named("opsmith", "linalg_lu_factor", (
        wrap_tensor(call, c_LU), wrap_tensor(call, c_pivots)))


cdef object call_linalg_lu_factor_ex(Call* call):
    cdef opsmith_tensor* c_A
    cdef c_bool c_pivot
    cdef c_bool c_check_errors
    cdef opsmith_tensor* c_LU
    cdef opsmith_tensor* c_pivots
    cdef opsmith_tensor* c_info
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_bool, &c_pivot): return None
    if not one(call, 2, read_bool, &c_check_errors): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_lu_factor_ex(
        c_A, c_pivot, c_check_errors, &c_LU, &c_pivots, &c_info))
    return named("opsmith", "linalg_lu_factor_ex", (
        wrap_tensor(call, c_LU), wrap_tensor(call, c_pivots), wrap_tensor(call, c_info)))


cdef object call_linalg_lu_solve(Call* call):
    cdef opsmith_tensor* c_LU
    cdef opsmith_tensor* c_pivots
    cdef opsmith_tensor* c_B
    cdef c_bool c_left
    cdef c_bool c_adjoint
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_LU): return None
    if not one(call, 1, read_tensor, &c_pivots): return None
    if not one(call, 2, read_tensor, &c_B): return None
    if not one(call, 3, read_bool, &c_left): return None
    if not one(call, 4, read_bool, &c_adjoint): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_lu_solve(c_LU, c_pivots, c_B, c_left, c_adjoint, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lu_solve(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_LU_data
    cdef opsmith_tensor* c_LU_pivots
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_LU_data): return None
    if not one(call, 2, read_tensor, &c_LU_pivots): return None
    release_gil_if_large(call)
    finish(call, opsmith_lu_solve(c_self, c_LU_data, c_LU_pivots, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_lu_unpack(Call* call):
    cdef opsmith_tensor* c_LU_data
    cdef opsmith_tensor* c_LU_pivots
    cdef c_bool c_unpack_data
    cdef c_bool c_unpack_pivots
    cdef opsmith_tensor* c_P
    cdef opsmith_tensor* c_L
    cdef opsmith_tensor* c_U
    if not one(call, 0, read_tensor, &c_LU_data): return None
    if not one(call, 1, read_tensor, &c_LU_pivots): return None
    if not one(call, 2, read_bool, &c_unpack_data): return None
    if not one(call, 3, read_bool, &c_unpack_pivots): return None
    release_gil_if_large(call)
    finish(call, opsmith_lu_unpack(
        c_LU_data, c_LU_pivots, c_unpack_data, c_unpack_pivots, &c_P, &c_L, &c_U))
    return named("opsmith", "lu_unpack", (
        wrap_tensor(call, c_P), wrap_tensor(call, c_L), wrap_tensor(call, c_U)))


cdef object call_linalg_ldl_factor(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_LD
    cdef opsmith_tensor* c_pivots
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_ldl_factor(c_self, c_hermitian, &c_LD, &c_pivots))
    return named("opsmith", "linalg_ldl_factor", (
        wrap_tensor(call, c_LD), wrap_tensor(call, c_pivots)))


cdef object call_linalg_ldl_factor_ex(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_hermitian
    cdef c_bool c_check_errors
    cdef opsmith_tensor* c_LD
    cdef opsmith_tensor* c_pivots
    cdef opsmith_tensor* c_info
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_hermitian): return None
    if not one(call, 2, read_bool, &c_check_errors): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_ldl_factor_ex(
        c_self, c_hermitian, c_check_errors, &c_LD, &c_pivots, &c_info))
    return named("opsmith", "linalg_ldl_factor_ex", (
        wrap_tensor(call, c_LD), wrap_tensor(call, c_pivots), wrap_tensor(call, c_info)))


cdef object call_linalg_ldl_solve(Call* call):
    cdef opsmith_tensor* c_LD
    cdef opsmith_tensor* c_pivots
    cdef opsmith_tensor* c_B
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_LD): return None
    if not one(call, 1, read_tensor, &c_pivots): return None
    if not one(call, 2, read_tensor, &c_B): return None
    if not one(call, 3, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_ldl_solve(c_LD, c_pivots, c_B, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_svd(Call* call):
    cdef opsmith_tensor* c_A
    cdef c_bool c_full_matrices
    cdef char* c_driver
    cdef opsmith_tensor* c_U
    cdef opsmith_tensor* c_S
    cdef opsmith_tensor* c_Vh
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_bool, &c_full_matrices): return None
    if not nullable(call, 2, read_str, &c_driver): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_svd(c_A, c_full_matrices, c_driver, &c_U, &c_S, &c_Vh))
    return named("opsmith", "linalg_svd", (
        wrap_tensor(call, c_U), wrap_tensor(call, c_S), wrap_tensor(call, c_Vh)))


cdef object call_linalg_svdvals(Call* call):
    cdef opsmith_tensor* c_A
    cdef char* c_driver
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_A): return None
    if not nullable(call, 1, read_str, &c_driver): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_svdvals(c_A, c_driver, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_svd(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_some
    cdef c_bool c_compute_uv
    cdef opsmith_tensor* c_U
    cdef opsmith_tensor* c_S
    cdef opsmith_tensor* c_V
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_some): return None
    if not one(call, 2, read_bool, &c_compute_uv): return None
    release_gil_if_large(call)
    finish(call, opsmith_svd(c_self, c_some, c_compute_uv, &c_U, &c_S, &c_V))
    return named("opsmith", "svd", (
        wrap_tensor(call, c_U), wrap_tensor(call, c_S), wrap_tensor(call, c_V)))


cdef object call_linalg_eig(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_eigenvalues
    cdef opsmith_tensor* c_eigenvectors
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_eig(c_self, &c_eigenvalues, &c_eigenvectors))
    return named("opsmith", "linalg_eig", (
        wrap_tensor(call, c_eigenvalues), wrap_tensor(call, c_eigenvectors)))


cdef object call_linalg_eigvals(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_eigvals(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_eigh(Call* call):
    cdef opsmith_tensor* c_self
    cdef char* c_UPLO
    cdef opsmith_tensor* c_eigenvalues
    cdef opsmith_tensor* c_eigenvectors
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_str, &c_UPLO): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_eigh(c_self, c_UPLO, &c_eigenvalues, &c_eigenvectors))
    return named("opsmith", "linalg_eigh", (
        wrap_tensor(call, c_eigenvalues), wrap_tensor(call, c_eigenvectors)))


cdef object call_linalg_eigvalsh(Call* call):
    cdef opsmith_tensor* c_self
    cdef char* c_UPLO
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_str, &c_UPLO): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_eigvalsh(c_self, c_UPLO, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_solve(Call* call):
    cdef opsmith_tensor* c_A
    cdef opsmith_tensor* c_B
    cdef c_bool c_left
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_tensor, &c_B): return None
    if not one(call, 2, read_bool, &c_left): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_solve(c_A, c_B, c_left, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_solve_ex(Call* call):
    cdef opsmith_tensor* c_A
    cdef opsmith_tensor* c_B
    cdef c_bool c_left
    cdef c_bool c_check_errors
    cdef opsmith_tensor* c_result
    cdef opsmith_tensor* c_info
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_tensor, &c_B): return None
    if not one(call, 2, read_bool, &c_left): return None
    if not one(call, 3, read_bool, &c_check_errors): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_solve_ex(c_A, c_B, c_left, c_check_errors, &c_result, &c_info))
    return named("opsmith", "linalg_solve_ex", (
        wrap_tensor(call, c_result), wrap_tensor(call, c_info)))


cdef object call_linalg_solve_triangular(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_B
    cdef c_bool c_upper
    cdef c_bool c_left
    cdef c_bool c_unitriangular
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_B): return None
    if not one(call, 2, read_bool, &c_upper): return None
    if not one(call, 3, read_bool, &c_left): return None
    if not one(call, 4, read_bool, &c_unitriangular): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_solve_triangular(
        c_self, c_B, c_upper, c_left, c_unitriangular, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_triangular_solve(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_A
    cdef c_bool c_upper
    cdef c_bool c_transpose
    cdef c_bool c_unitriangular
    cdef opsmith_tensor* c_solution
    cdef opsmith_tensor* c_cloned_coefficient
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_A): return None
    if not one(call, 2, read_bool, &c_upper): return None
    if not one(call, 3, read_bool, &c_transpose): return None
    if not one(call, 4, read_bool, &c_unitriangular): return None
    release_gil_if_large(call)
    finish(call, opsmith_triangular_solve(
        c_self, c_A, c_upper, c_transpose, c_unitriangular, &c_solution, &c_cloned_coefficient))
    return named("opsmith", "triangular_solve", (
        wrap_tensor(call, c_solution), wrap_tensor(call, c_cloned_coefficient)))


cdef object call_linalg_lstsq(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_b
    cdef double* c_rcond
    cdef char* c_driver
    cdef opsmith_tensor* c_solution
    cdef opsmith_tensor* c_residuals
    cdef opsmith_tensor* c_rank
    cdef opsmith_tensor* c_singular_values
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_b): return None
    if not maybe(call, 2, read_float, sizeof(double), &c_rcond): return None
    if not nullable(call, 3, read_str, &c_driver): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_lstsq(
        c_self, c_b, c_rcond, c_driver, &c_solution, &c_residuals, &c_rank, &c_singular_values))
    return named("opsmith", "linalg_lstsq", (
        wrap_tensor(call, c_solution), wrap_tensor(call, c_residuals), wrap_tensor(call, c_rank),
        wrap_tensor(call, c_singular_values)))


cdef object call_linalg_tensorsolve(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, OPTIONAL, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_tensorsolve(c_self, c_other, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_inv(Call* call):
    cdef opsmith_tensor* c_A
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_A): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_inv(c_A, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_inverse(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_inverse(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_inv_ex(Call* call):
    cdef opsmith_tensor* c_A
    cdef c_bool c_check_errors
    cdef opsmith_tensor* c_inverse
    cdef opsmith_tensor* c_info
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_bool, &c_check_errors): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_inv_ex(c_A, c_check_errors, &c_inverse, &c_info))
    return named("opsmith", "linalg_inv_ex", (
        wrap_tensor(call, c_inverse), wrap_tensor(call, c_info)))


cdef object call_linalg_pinv(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_atol
    cdef double* c_rtol
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_atol): return None
    if not maybe(call, 2, read_float, sizeof(double), &c_rtol): return None
    if not one(call, 3, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_pinv(c_self, c_atol, c_rtol, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_pinv_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_atol
    cdef opsmith_tensor* c_rtol
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_atol): return None
    if not nullable(call, 2, read_tensor, &c_rtol): return None
    if not one(call, 3, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_pinv_tensor(c_self, c_atol, c_rtol, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_pinv_rcond(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_rcond
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_rcond): return None
    if not one(call, 2, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_pinv_rcond(c_self, c_rcond, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_pinv_rcond_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_rcond
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_rcond): return None
    if not one(call, 2, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_pinv_rcond_tensor(c_self, c_rcond, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pinverse(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_rcond
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_rcond): return None
    release_gil_if_large(call)
    finish(call, opsmith_pinverse(c_self, c_rcond, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_tensorinv(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_ind
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_ind): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_tensorinv(c_self, c_ind, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_det(Call* call):
    cdef opsmith_tensor* c_A
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_A): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_det(c_A, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_det(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_det(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_slogdet(Call* call):
    cdef opsmith_tensor* c_A
    cdef opsmith_tensor* c_sign
    cdef opsmith_tensor* c_logabsdet
    if not one(call, 0, read_tensor, &c_A): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_slogdet(c_A, &c_sign, &c_logabsdet))
    return named("opsmith", "linalg_slogdet", (
        wrap_tensor(call, c_sign), wrap_tensor(call, c_logabsdet)))


cdef object call_slogdet(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_sign
    cdef opsmith_tensor* c_logabsdet
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_slogdet(c_self, &c_sign, &c_logabsdet))
    return named("opsmith", "slogdet", (wrap_tensor(call, c_sign), wrap_tensor(call, c_logabsdet)))


cdef object call_logdet(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_logdet(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_matrix_rank(Call* call):
    cdef opsmith_tensor* c_self
    cdef double* c_atol
    cdef double* c_rtol
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_atol): return None
    if not maybe(call, 2, read_float, sizeof(double), &c_rtol): return None
    if not one(call, 3, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_matrix_rank(c_self, c_atol, c_rtol, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_matrix_rank_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_atol
    cdef opsmith_tensor* c_rtol
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_atol): return None
    if not nullable(call, 2, read_tensor, &c_rtol): return None
    if not one(call, 3, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_matrix_rank_tensor(c_self, c_atol, c_rtol, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_matrix_rank_tol(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_tol
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_tol): return None
    if not one(call, 2, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_matrix_rank_tol(c_self, c_tol, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_matrix_rank_tol_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tol
    cdef c_bool c_hermitian
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tol): return None
    if not one(call, 2, read_bool, &c_hermitian): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_matrix_rank_tol_tensor(c_self, c_tol, c_hermitian, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_cond(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_p
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_scalar, sizeof(opsmith_scalar), &c_p): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_cond(c_self, c_p, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_cond_named(Call* call):
    cdef opsmith_tensor* c_self
    cdef char* c_p
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_str, &c_p): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_cond_named(c_self, c_p, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_ord
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_scalar, sizeof(opsmith_scalar), &c_ord): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_norm(
        c_self, c_ord, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_norm_named(Call* call):
    cdef opsmith_tensor* c_self
    cdef char* c_ord
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_str, &c_ord): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_norm_named(
        c_self, c_ord, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_vector_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_ord
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_ord): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_vector_norm(
        c_self, c_ord, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_matrix_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef char* c_ord
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_str, &c_ord): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_matrix_norm(
        c_self, c_ord, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_matrix_norm_order(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_ord
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_ord): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_matrix_norm_order(
        c_self, c_ord, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_matrix_power(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_n
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_n): return None
    release_gil_if_large(call)
    finish(call, opsmith_matrix_power(c_self, c_n, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_matrix_exp(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_matrix_exp(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_multi_dot(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_multi_dot(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_vecdot(Call* call):
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_y
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x): return None
    if not one(call, 1, read_tensor, &c_y): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_vecdot(c_x, c_y, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_cross(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_cross(c_self, c_other, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_diagonal(Call* call):
    cdef opsmith_tensor* c_A
    cdef int64_t c_offset
    cdef int64_t c_dim1
    cdef int64_t c_dim2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_A): return None
    if not one(call, 1, read_int, &c_offset): return None
    if not one(call, 2, read_int, &c_dim1): return None
    if not one(call, 3, read_int, &c_dim2): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_diagonal(c_A, c_offset, c_dim1, c_dim2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linalg_vander(Call* call):
    cdef opsmith_tensor* c_x
    cdef int64_t* c_N
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_N): return None
    release_gil_if_large(call)
    finish(call, opsmith_linalg_vander(c_x, c_N, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "linalg.cholesky", "linalg_cholesky", call_linalg_cholesky, NULL, OUT, None,
    "(input: Tensor, *, upper: bool = False, out: Tensor | None = None) -> Tensor",
    "The triangular factor of a positive definite matrix.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "linalg.cholesky_ex", "linalg_cholesky_ex", call_linalg_cholesky_ex, NULL, OUT, None,
    "(input: Tensor, *, upper: bool = False, check_errors: bool = False, out: Sequence[Tensor] | None = None) -> return_types.linalg_cholesky_ex",
    "The Cholesky factor, with a status in place of an error.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n    check_errors: Whether a failure is an error after all. On a GPU that waits for the result.")
offer(
    "opsmith.cholesky", "cholesky", call_cholesky, NULL, OUT, None,
    "(input: Tensor, upper: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "Tensor.cholesky", "cholesky", call_cholesky, NULL, 0, None,
    "(input: Tensor, upper: bool = False) -> Tensor",
    "The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "opsmith.cholesky_solve", "cholesky_solve", call_cholesky_solve, NULL, OUT, None,
    "(input: Tensor, input2: Tensor, upper: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Solves a system, given its matrix's Cholesky factor `input2`.\n    input: The right-hand sides, as columns.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "Tensor.cholesky_solve", "cholesky_solve", call_cholesky_solve, NULL, 0, None,
    "(input: Tensor, input2: Tensor, upper: bool = False) -> Tensor",
    "Solves a system, given its matrix's Cholesky factor `input2`.\n    input: The right-hand sides, as columns.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "opsmith.cholesky_inverse", "cholesky_inverse", call_cholesky_inverse, NULL, OUT, None,
    "(input: Tensor, upper: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Inverts a matrix, given its Cholesky factor.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "Tensor.cholesky_inverse", "cholesky_inverse", call_cholesky_inverse, NULL, 0, None,
    "(input: Tensor, upper: bool = False) -> Tensor",
    "Inverts a matrix, given its Cholesky factor.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.")
offer(
    "linalg.qr", "linalg_qr", call_linalg_qr, NULL, OUT, None,
    "(A: Tensor, mode: str = \"reduced\", *, out: Sequence[Tensor] | None = None) -> return_types.linalg_qr",
    "An orthogonal and an upper triangular factor.\n    mode: \"reduced\", \"complete\" for a square orthogonal factor, or \"r\" for the triangular one alone.")
offer(
    "opsmith.qr", "qr", call_qr, NULL, OUT, None,
    "(input: Tensor, some: bool = True, *, out: Sequence[Tensor] | None = None) -> return_types.qr",
    "An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.\n    some: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.")
offer(
    "Tensor.qr", "qr", call_qr, NULL, 0, None,
    "(input: Tensor, some: bool = True) -> return_types.qr",
    "An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`.\n    some: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.")
offer(
    "opsmith.geqrf", "geqrf", call_geqrf, NULL, OUT, None,
    "(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.geqrf",
    "The QR factorisation in LAPACK's packed form of Householder reflectors.")
offer(
    "Tensor.geqrf", "geqrf", call_geqrf, NULL, 0, None, "(input: Tensor) -> return_types.geqrf",
    "The QR factorisation in LAPACK's packed form of Householder reflectors.")
offer(
    "linalg.householder_product", "linalg_householder_product", call_linalg_householder_product,
    NULL, OUT, None, "(input: Tensor, tau: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The orthogonal matrix that Householder reflectors multiply to.\n    tau: The reflectors' factors, as `geqrf` gives them.")
offer(
    "opsmith.orgqr", "orgqr", call_orgqr, NULL, OUT, None,
    "(input: Tensor, input2: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The orthogonal matrix of a `geqrf` factorisation.\n    input2: The reflectors' factors, which are the second result of `geqrf`.")
offer(
    "Tensor.orgqr", "orgqr", call_orgqr, NULL, 0, None, "(input: Tensor, input2: Tensor) -> Tensor",
    "The orthogonal matrix of a `geqrf` factorisation.\n    input2: The reflectors' factors, which are the second result of `geqrf`.")
offer(
    "opsmith.ormqr", "ormqr", call_ormqr, NULL, OUT, None,
    "(input: Tensor, input2: Tensor, input3: Tensor, left: bool = True, transpose: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.\n    input2: The reflectors' factors, which are the second result of `geqrf`.\n    left: Whether the orthogonal matrix stands on the left of the product.\n    transpose: Whether to use its conjugate transpose.")
offer(
    "Tensor.ormqr", "ormqr", call_ormqr, NULL, 0, None,
    "(input: Tensor, input2: Tensor, input3: Tensor, left: bool = True, transpose: bool = False) -> Tensor",
    "Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation.\n    input2: The reflectors' factors, which are the second result of `geqrf`.\n    left: Whether the orthogonal matrix stands on the left of the product.\n    transpose: Whether to use its conjugate transpose.")
offer(
    "linalg.lu", "linalg_lu", call_linalg_lu, NULL, OUT, None,
    "(A: Tensor, *, pivot: bool = True, out: Sequence[Tensor] | None = None) -> return_types.linalg_lu",
    "A permutation, a lower and an upper triangular factor.\n    pivot: Whether rows may be exchanged. The CPU needs it to be true.")
offer(
    "linalg.lu_factor", "linalg_lu_factor", call_linalg_lu_factor, NULL, OUT, None,
    "(A: Tensor, *, pivot: bool = True, out: Sequence[Tensor] | None = None) -> return_types.linalg_lu_factor",
    "The LU factorisation in packed form, with its pivots.\n    pivot: Whether rows may be exchanged. The CPU needs it to be true.")
offer(
    "linalg.lu_factor_ex", "linalg_lu_factor_ex", call_linalg_lu_factor_ex, NULL, OUT, None,
    "(A: Tensor, *, pivot: bool = True, check_errors: bool = False, out: Sequence[Tensor] | None = None) -> return_types.linalg_lu_factor_ex",
    "The packed LU factorisation, with a status in place of an error.\n    pivot: Whether rows may be exchanged. The CPU needs it to be true.\n    check_errors: Whether a failure is an error after all. On a GPU that waits for the result.")
offer(
    "linalg.lu_solve", "linalg_lu_solve", call_linalg_lu_solve, NULL, OUT, None,
    "(LU: Tensor, pivots: Tensor, B: Tensor, *, left: bool = True, adjoint: bool = False, out: Tensor | None = None) -> Tensor",
    "Solves a system, given the result of `lu_factor`.\n    LU: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n    pivots: The exchanges that the factorisation gave, as int32 that counts from one.\n    B: The right-hand sides.\n    left: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.\n    adjoint: Whether to solve with the conjugate transpose of the factorised matrix.")
offer(
    "opsmith.lu_solve", "lu_solve", call_lu_solve, NULL, OUT, None,
    "(input: Tensor, LU_data: Tensor, LU_pivots: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.\n    input: The right-hand sides, as columns.\n    LU_data: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n    LU_pivots: The exchanges that the factorisation gave, as int32 that counts from one.")
offer(
    "Tensor.lu_solve", "lu_solve", call_lu_solve, NULL, 0, None,
    "(input: Tensor, LU_data: Tensor, LU_pivots: Tensor) -> Tensor",
    "Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`.\n    input: The right-hand sides, as columns.\n    LU_data: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n    LU_pivots: The exchanges that the factorisation gave, as int32 that counts from one.")
offer(
    "opsmith.lu_unpack", "lu_unpack", call_lu_unpack, NULL, OUT, None,
    "(LU_data: Tensor, LU_pivots: Tensor, unpack_data: bool = True, unpack_pivots: bool = True, *, out: Sequence[Tensor] | None = None) -> return_types.lu_unpack",
    "The three matrices of a packed LU factorisation.\n    LU_data: The two triangular factors in one matrix, as `linalg_lu_factor` gives them.\n    LU_pivots: The exchanges that the factorisation gave, as int32 that counts from one.\n    unpack_data: Whether to make the triangular factors. If not, they are empty.\n    unpack_pivots: Whether to make the permutation. If not, it is empty.")
offer(
    "linalg.ldl_factor", "linalg_ldl_factor", call_linalg_ldl_factor, NULL, OUT, None,
    "(input: Tensor, *, hermitian: bool = False, out: Sequence[Tensor] | None = None) -> return_types.linalg_ldl_factor",
    "The packed LDL factorisation of a symmetric matrix, with its pivots.\n    hermitian: Whether a complex matrix is Hermitian. If not, it is taken to be symmetric.")
offer(
    "linalg.ldl_factor_ex", "linalg_ldl_factor_ex", call_linalg_ldl_factor_ex, NULL, OUT, None,
    "(input: Tensor, *, hermitian: bool = False, check_errors: bool = False, out: Sequence[Tensor] | None = None) -> return_types.linalg_ldl_factor_ex",
    "The packed LDL factorisation, with a status in place of an error.\n    hermitian: Whether a complex matrix is Hermitian. If not, it is taken to be symmetric.\n    check_errors: Whether a failure is an error after all. On a GPU that waits for the result.")
offer(
    "linalg.ldl_solve", "linalg_ldl_solve", call_linalg_ldl_solve, NULL, OUT, None,
    "(LD: Tensor, pivots: Tensor, B: Tensor, *, hermitian: bool = False, out: Tensor | None = None) -> Tensor",
    "Solves a system, given the result of `ldl_factor`.\n    LD: The packed factors, as `linalg_ldl_factor` gives them.\n    pivots: The exchanges that the factorisation gave, as int32 that counts from one.\n    B: The right-hand sides.\n    hermitian: Whether a complex matrix is Hermitian. If not, it is taken to be symmetric.")
offer(
    "linalg.svd", "linalg_svd", call_linalg_svd, NULL, OUT, None,
    "(A: Tensor, full_matrices: bool = True, *, driver: str | None = None, out: Sequence[Tensor] | None = None) -> return_types.linalg_svd",
    "The singular value decomposition, with the right factor conjugated and transposed.\n    full_matrices: Whether both orthogonal factors are square. If not, they have one vector for each singular value.\n    driver: On CUDA only, cuSOLVER's method: \"gesvd\", \"gesvdj\" or \"gesvda\".")
offer(
    "linalg.svdvals", "linalg_svdvals", call_linalg_svdvals, NULL, OUT, None,
    "(A: Tensor, *, driver: str | None = None, out: Tensor | None = None) -> Tensor",
    "The singular values, largest first.\n    driver: On CUDA only, cuSOLVER's method: \"gesvd\", \"gesvdj\" or \"gesvda\".")
offer(
    "opsmith.svd", "svd", call_svd, NULL, OUT, None,
    "(input: Tensor, some: bool = True, compute_uv: bool = True, *, out: Sequence[Tensor] | None = None) -> return_types.svd",
    "The singular value decomposition, with the right factor not transposed. PyTorch prefers `linalg.svd`.\n    some: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.\n    compute_uv: Whether to compute the singular vectors. If not, they are zeros.")
offer(
    "Tensor.svd", "svd", call_svd, NULL, 0, None,
    "(input: Tensor, some: bool = True, compute_uv: bool = True) -> return_types.svd",
    "The singular value decomposition, with the right factor not transposed. PyTorch prefers `linalg.svd`.\n    some: Whether the factors have their reduced sizes. If not, the orthogonal ones are square.\n    compute_uv: Whether to compute the singular vectors. If not, they are zeros.")
offer(
    "linalg.eig", "linalg_eig", call_linalg_eig, NULL, OUT, None,
    "(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.linalg_eig",
    "The complex eigenvalues and eigenvectors of a square matrix.")
offer(
    "linalg.eigvals", "linalg_eigvals", call_linalg_eigvals, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The complex eigenvalues of a square matrix.")
offer(
    "linalg.eigh", "linalg_eigh", call_linalg_eigh, NULL, OUT, None,
    "(input: Tensor, UPLO: str = \"L\", *, out: Sequence[Tensor] | None = None) -> return_types.linalg_eigh",
    "The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix.\n    UPLO: Which triangle is read: \"L\" for the lower, or \"U\" for the upper.")
offer(
    "linalg.eigvalsh", "linalg_eigvalsh", call_linalg_eigvalsh, NULL, OUT, None,
    "(input: Tensor, UPLO: str = \"L\", *, out: Tensor | None = None) -> Tensor",
    "The ascending eigenvalues of a symmetric or Hermitian matrix.\n    UPLO: Which triangle is read: \"L\" for the lower, or \"U\" for the upper.")
offer(
    "linalg.solve", "linalg_solve", call_linalg_solve, NULL, OUT, None,
    "(A: Tensor, B: Tensor, *, left: bool = True, out: Tensor | None = None) -> Tensor",
    "Solves `A @ X = B`, or `X @ A = B` if `left` is false.\n    B: The right-hand sides.\n    left: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.")
offer(
    "linalg.solve_ex", "linalg_solve_ex", call_linalg_solve_ex, NULL, OUT, None,
    "(A: Tensor, B: Tensor, *, left: bool = True, check_errors: bool = False, out: Sequence[Tensor] | None = None) -> return_types.linalg_solve_ex",
    "Solves a square system, with a status in place of an error.\n    B: The right-hand sides.\n    left: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.\n    check_errors: Whether a failure is an error after all. On a GPU that waits for the result.")
offer(
    "linalg.solve_triangular", "linalg_solve_triangular", call_linalg_solve_triangular, NULL, OUT,
    None,
    "(input: Tensor, B: Tensor, *, upper: bool, left: bool = True, unitriangular: bool = False, out: Tensor | None = None) -> Tensor",
    "Solves a system whose matrix is triangular.\n    B: The right-hand sides.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n    left: Whether the system is `A @ X = B`. If not, it is `X @ A = B`.\n    unitriangular: Whether the diagonal is taken to be ones, and is not read.")
offer(
    "opsmith.triangular_solve", "triangular_solve", call_triangular_solve, NULL, OUT, None,
    "(input: Tensor, A: Tensor, upper: bool = True, transpose: bool = False, unitriangular: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.triangular_solve",
    "Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n    transpose: Whether to solve with the transpose of `A`.\n    unitriangular: Whether the diagonal is taken to be ones, and is not read.")
offer(
    "Tensor.triangular_solve", "triangular_solve", call_triangular_solve, NULL, 0, None,
    "(input: Tensor, A: Tensor, upper: bool = True, transpose: bool = False, unitriangular: bool = False) -> return_types.triangular_solve",
    "Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`.\n    upper: Whether the triangular matrix is an upper one. If not, it is a lower one.\n    transpose: Whether to solve with the transpose of `A`.\n    unitriangular: Whether the diagonal is taken to be ones, and is not read.")
offer(
    "linalg.lstsq", "linalg_lstsq", call_linalg_lstsq, NULL, OUT, None,
    "(input: Tensor, b: Tensor, rcond: float | None = None, *, driver: str | None = None, out: Sequence[Tensor] | None = None) -> return_types.linalg_lstsq",
    "The least-squares solution of a system.\n    b: The right-hand sides.\n    rcond: The tolerance for singular values, as a fraction of the largest.\n    driver: LAPACK's method: \"gels\", \"gelsy\", \"gelsd\" or \"gelss\". The default is \"gelsy\", and CUDA has only \"gels\".")
offer(
    "linalg.tensorsolve", "linalg_tensorsolve", call_linalg_tensorsolve, NULL, OUT, None,
    "(input: Tensor, other: Tensor, dims: Sequence[int] | None = None, *, out: Tensor | None = None) -> Tensor",
    "Solves `tensordot(input, X, X.ndim) = other`.\n    dims: Dimensions of the input that are first moved to its end.")
offer(
    "linalg.inv", "linalg_inv", call_linalg_inv, NULL, OUT, None,
    "(A: Tensor, *, out: Tensor | None = None) -> Tensor", "The inverse of a square matrix.")
offer(
    "opsmith.inverse", "inverse", call_inverse, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The inverse of a square matrix, as `linalg.inv` gives it.")
offer(
    "Tensor.inverse", "inverse", call_inverse, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The inverse of a square matrix, as `linalg.inv` gives it.")
offer(
    "linalg.inv_ex", "linalg_inv_ex", call_linalg_inv_ex, NULL, OUT, None,
    "(A: Tensor, *, check_errors: bool = False, out: Sequence[Tensor] | None = None) -> return_types.linalg_inv_ex",
    "The inverse, with a status in place of an error.\n    check_errors: Whether a failure is an error after all. On a GPU that waits for the result.")
offer(
    "linalg.pinv", "linalg_pinv", call_linalg_pinv, NULL, OUT, None,
    "(input: Tensor, *, atol: float | None = None, rtol: float | None = None, hermitian: bool = False, out: Tensor | None = None) -> Tensor",
    "The pseudo-inverse. Singular values below the tolerance count as zero.\n    atol: The absolute tolerance for singular values.\n    rtol: The tolerance for singular values, as a fraction of the largest.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.pinv", "linalg_pinv_tensor", call_linalg_pinv_tensor, NULL, OUT, None,
    "(input: Tensor, *, atol: Tensor | None = None, rtol: Tensor | None = None, hermitian: bool = False, out: Tensor | None = None) -> Tensor",
    "The pseudo-inverse. Singular values below the tolerance count as zero.\n    atol: The absolute tolerance for singular values.\n    rtol: The tolerance for singular values, as a fraction of the largest.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.pinv", "linalg_pinv_rcond", call_linalg_pinv_rcond, NULL, OUT, None,
    "(input: Tensor, rcond: float, hermitian: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The pseudo-inverse. Singular values below the tolerance count as zero.\n    rcond: The tolerance for singular values, as a fraction of the largest.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.pinv", "linalg_pinv_rcond_tensor", call_linalg_pinv_rcond_tensor, NULL, OUT, None,
    "(input: Tensor, rcond: Tensor, hermitian: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The pseudo-inverse. Singular values below the tolerance count as zero.\n    rcond: The tolerance for singular values, as a fraction of the largest.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "opsmith.pinverse", "pinverse", call_pinverse, NULL, OUT, None,
    "(input: Tensor, rcond: float = 1e-15, *, out: Tensor | None = None) -> Tensor",
    "The pseudo-inverse, as `linalg.pinv` gives it.\n    rcond: The tolerance for singular values, as a fraction of the largest.")
offer(
    "Tensor.pinverse", "pinverse", call_pinverse, NULL, 0, None,
    "(input: Tensor, rcond: float = 1e-15) -> Tensor",
    "The pseudo-inverse, as `linalg.pinv` gives it.\n    rcond: The tolerance for singular values, as a fraction of the largest.")
offer(
    "linalg.tensorinv", "linalg_tensorinv", call_linalg_tensorinv, NULL, OUT, None,
    "(input: Tensor, ind: int = 2, *, out: Tensor | None = None) -> Tensor",
    "The inverse under `tensordot` over `ind` dimensions.")
offer(
    "linalg.det", "linalg_det", call_linalg_det, NULL, OUT, None,
    "(A: Tensor, *, out: Tensor | None = None) -> Tensor", "The determinant.")
offer(
    "opsmith.det", "det", call_det, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The determinant, as `linalg.det` gives it.")
offer(
    "Tensor.det", "det", call_det, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The determinant, as `linalg.det` gives it.")
offer(
    "linalg.slogdet", "linalg_slogdet", call_linalg_slogdet, NULL, OUT, None,
    "(A: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.linalg_slogdet",
    "The determinant's sign, and the logarithm of its magnitude.")
offer(
    "opsmith.slogdet", "slogdet", call_slogdet, NULL, OUT, None,
    "(input: Tensor, *, out: Sequence[Tensor] | None = None) -> return_types.slogdet",
    "The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them.")
offer(
    "Tensor.slogdet", "slogdet", call_slogdet, NULL, 0, None,
    "(input: Tensor) -> return_types.slogdet",
    "The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them.")
offer(
    "opsmith.logdet", "logdet", call_logdet, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The logarithm of the determinant.")
offer(
    "Tensor.logdet", "logdet", call_logdet, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The logarithm of the determinant.")
offer(
    "linalg.matrix_rank", "linalg_matrix_rank", call_linalg_matrix_rank, NULL, OUT, None,
    "(input: Tensor, *, atol: float | None = None, rtol: float | None = None, hermitian: bool = False, out: Tensor | None = None) -> Tensor",
    "How many singular values exceed the tolerance.\n    atol: The absolute tolerance for singular values.\n    rtol: The tolerance for singular values, as a fraction of the largest.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.matrix_rank", "linalg_matrix_rank_tensor", call_linalg_matrix_rank_tensor, NULL, OUT,
    None,
    "(input: Tensor, *, atol: Tensor | None = None, rtol: Tensor | None = None, hermitian: bool = False, out: Tensor | None = None) -> Tensor",
    "How many singular values exceed the tolerance.\n    atol: The absolute tolerance for singular values.\n    rtol: The tolerance for singular values, as a fraction of the largest.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.matrix_rank", "linalg_matrix_rank_tol", call_linalg_matrix_rank_tol, NULL, OUT, None,
    "(input: Tensor, tol: float, hermitian: bool = False, *, out: Tensor | None = None) -> Tensor",
    "How many singular values exceed the tolerance.\n    tol: The absolute tolerance for singular values.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.matrix_rank", "linalg_matrix_rank_tol_tensor", call_linalg_matrix_rank_tol_tensor, NULL,
    OUT, None,
    "(input: Tensor, tol: Tensor, hermitian: bool = False, *, out: Tensor | None = None) -> Tensor",
    "How many singular values exceed the tolerance.\n    tol: The absolute tolerance for singular values.\n    hermitian: A promise that the matrix is Hermitian, or real and symmetric. Only its lower triangle is then read.")
offer(
    "linalg.cond", "linalg_cond", call_linalg_cond, NULL, OUT, None,
    "(input: Tensor, p: complex | Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "The condition number under the norm `p`.\n    p: An `ord` of `linalg_matrix_norm`, by default 2.")
offer(
    "linalg.cond", "linalg_cond_named", call_linalg_cond_named, NULL, OUT, None,
    "(input: Tensor, p: str, *, out: Tensor | None = None) -> Tensor",
    "The condition number under the norm `p`.\n    p: An `ord` of `linalg_matrix_norm`, by default 2.")
offer(
    "linalg.norm", "linalg_norm", call_linalg_norm, NULL, OUT, None,
    "(input: Tensor, ord: complex | Tensor | None = None, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "A vector or matrix norm, by how many dimensions `dim` names.\n    ord: That of `linalg_vector_norm` or of `linalg_matrix_norm`. By default it is the root of the sum of squares.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "linalg.norm", "linalg_norm_named", call_linalg_norm_named, NULL, OUT, None,
    "(input: Tensor, ord: str, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "A vector or matrix norm, by how many dimensions `dim` names.\n    ord: That of `linalg_vector_norm` or of `linalg_matrix_norm`. By default it is the root of the sum of squares.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "linalg.vector_norm", "linalg_vector_norm", call_linalg_vector_norm, NULL, OUT, None,
    "(input: Tensor, ord: complex | Tensor = 2, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The `ord`-norm over `dim`, or over all elements.\n    ord: Any power. Infinity gives the largest magnitude, and 0 counts what is not zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "linalg.matrix_norm", "linalg_matrix_norm", call_linalg_matrix_norm, NULL, OUT, None,
    "(input: Tensor, ord: str = \"fro\", dim: Sequence[int] = (-2, -1), keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "A matrix norm: \"fro\", \"nuc\", or the one that a vector norm induces.\n    ord: \"fro\", \"nuc\", or 1, 2 or infinity for the largest column sum, singular value or row sum. Their negatives give the smallest.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "linalg.matrix_norm", "linalg_matrix_norm_order", call_linalg_matrix_norm_order, NULL, OUT,
    None,
    "(input: Tensor, ord: complex | Tensor, dim: Sequence[int] = (-2, -1), keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "A matrix norm: \"fro\", \"nuc\", or the one that a vector norm induces.\n    ord: \"fro\", \"nuc\", or 1, 2 or infinity for the largest column sum, singular value or row sum. Their negatives give the smallest.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.matrix_power linalg.matrix_power", "matrix_power", call_matrix_power, NULL, OUT, None,
    "(input: Tensor, n: int, *, out: Tensor | None = None) -> Tensor",
    "A square matrix multiplied by itself `n` times. A negative `n` inverts it first.")
offer(
    "Tensor.matrix_power", "matrix_power", call_matrix_power, NULL, 0, None,
    "(input: Tensor, n: int) -> Tensor",
    "A square matrix multiplied by itself `n` times. A negative `n` inverts it first.")
offer(
    "opsmith.matrix_exp linalg.matrix_exp", "matrix_exp", call_matrix_exp, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "The matrix exponential.")
offer(
    "Tensor.matrix_exp", "matrix_exp", call_matrix_exp, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The matrix exponential.")
offer(
    "linalg.multi_dot", "linalg_multi_dot", call_linalg_multi_dot, NULL, OUT, None,
    "(tensors: Sequence[Tensor], *, out: Tensor | None = None) -> Tensor",
    "The product of several matrices, in the cheapest order.")
offer(
    "linalg.vecdot", "linalg_vecdot", call_linalg_vecdot, NULL, OUT, None,
    "(x: Tensor, y: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor",
    "The dot products along `dim`, with the first operand conjugated.")
offer(
    "linalg.cross", "linalg_cross", call_linalg_cross, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor",
    "The cross product of three-element vectors, by default in the last dimension.")
offer(
    "linalg.diagonal", "linalg_diagonal", call_linalg_diagonal, NULL, 0, None,
    "(A: Tensor, *, offset: int = 0, dim1: int = -2, dim2: int = -1) -> Tensor",
    "The diagonal across two dimensions, by default the last two.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions that are the matrices' rows and columns.")
offer(
    "linalg.vander", "linalg_vander", call_linalg_vander, NULL, OUT, None,
    "(x: Tensor, *, N: int | None = None, out: Tensor | None = None) -> Tensor",
    "The increasing powers of a vector's elements, one element a row.\n    N: How many powers, by default as many as there are elements.")
