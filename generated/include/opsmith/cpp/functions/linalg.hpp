// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The triangular factor of a positive definite matrix. */
inline Tensor linalg_cholesky(const Tensor& self, bool upper = false) {
  Tensor out0;
  detail::check(opsmith_linalg_cholesky(self.handle(), upper, out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_cholesky(bool upper) const {
  return ::opsmith::linalg_cholesky(*this, upper);
}

/** The Cholesky factor, with a status in place of an error. */
inline std::tuple<Tensor, Tensor> linalg_cholesky_ex(
    const Tensor& self, bool upper = false, bool check_errors = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_cholesky_ex(
      self.handle(), upper, check_errors, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::linalg_cholesky_ex(bool upper, bool check_errors) const {
  return ::opsmith::linalg_cholesky_ex(*this, upper, check_errors);
}

/** The triangular factor of a positive definite matrix. PyTorch prefers `linalg.cholesky`. */
inline Tensor cholesky(const Tensor& self, bool upper = false) {
  Tensor out0;
  detail::check(opsmith_cholesky(self.handle(), upper, out0.slot()));
  return out0;
}
inline Tensor Tensor::cholesky(bool upper) const {
  return ::opsmith::cholesky(*this, upper);
}

/** Solves a system, given its matrix's Cholesky factor `input2`. */
inline Tensor cholesky_solve(const Tensor& self, const Tensor& input2, bool upper = false) {
  Tensor out0;
  detail::check(opsmith_cholesky_solve(self.handle(), input2.handle(), upper, out0.slot()));
  return out0;
}
inline Tensor Tensor::cholesky_solve(const Tensor& input2, bool upper) const {
  return ::opsmith::cholesky_solve(*this, input2, upper);
}

/** Inverts a matrix, given its Cholesky factor. */
inline Tensor cholesky_inverse(const Tensor& self, bool upper = false) {
  Tensor out0;
  detail::check(opsmith_cholesky_inverse(self.handle(), upper, out0.slot()));
  return out0;
}
inline Tensor Tensor::cholesky_inverse(bool upper) const {
  return ::opsmith::cholesky_inverse(*this, upper);
}

/** An orthogonal and an upper triangular factor. */
inline std::tuple<Tensor, Tensor> linalg_qr(const Tensor& A, Text mode = "reduced") {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_qr(A.handle(), mode.c_str(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}

/** An orthogonal and an upper triangular factor. PyTorch prefers `linalg.qr`. */
inline std::tuple<Tensor, Tensor> qr(const Tensor& self, bool some = true) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_qr(self.handle(), some, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::qr(bool some) const {
  return ::opsmith::qr(*this, some);
}

/** The QR factorisation in LAPACK's packed form of Householder reflectors. */
inline std::tuple<Tensor, Tensor> geqrf(const Tensor& self) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_geqrf(self.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::geqrf() const {
  return ::opsmith::geqrf(*this);
}

/** The orthogonal matrix that Householder reflectors multiply to. */
inline Tensor linalg_householder_product(const Tensor& self, const Tensor& tau) {
  Tensor out0;
  detail::check(opsmith_linalg_householder_product(self.handle(), tau.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_householder_product(const Tensor& tau) const {
  return ::opsmith::linalg_householder_product(*this, tau);
}

/** The orthogonal matrix of a `geqrf` factorisation. */
inline Tensor orgqr(const Tensor& self, const Tensor& input2) {
  Tensor out0;
  detail::check(opsmith_orgqr(self.handle(), input2.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::orgqr(const Tensor& input2) const {
  return ::opsmith::orgqr(*this, input2);
}

/** Multiplies `input3` by the orthogonal matrix of a `geqrf` factorisation. */
inline Tensor ormqr(
    const Tensor& self, const Tensor& input2, const Tensor& input3, bool left = true,
    bool transpose = false) {
  Tensor out0;
  detail::check(opsmith_ormqr(
      self.handle(), input2.handle(), input3.handle(), left, transpose, out0.slot()));
  return out0;
}
inline Tensor Tensor::ormqr(
    const Tensor& input2, const Tensor& input3, bool left, bool transpose) const {
  return ::opsmith::ormqr(*this, input2, input3, left, transpose);
}

/** A permutation, a lower and an upper triangular factor. */
inline std::tuple<Tensor, Tensor, Tensor> linalg_lu(const Tensor& A, bool pivot = true) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_linalg_lu(A.handle(), pivot, out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}

/** The LU factorisation in packed form, with its pivots. */
inline std::tuple<Tensor, Tensor> linalg_lu_factor(const Tensor& A, bool pivot = true) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_lu_factor(A.handle(), pivot, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}

/** The packed LU factorisation, with a status in place of an error. */
inline std::tuple<Tensor, Tensor, Tensor> linalg_lu_factor_ex(
    const Tensor& A, bool pivot = true, bool check_errors = false) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_linalg_lu_factor_ex(
      A.handle(), pivot, check_errors, out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}

/** Solves a system, given the result of `lu_factor`. */
inline Tensor linalg_lu_solve(
    const Tensor& LU, const Tensor& pivots, const Tensor& B, bool left = true,
    bool adjoint = false) {
  Tensor out0;
  detail::check(opsmith_linalg_lu_solve(
      LU.handle(), pivots.handle(), B.handle(), left, adjoint, out0.slot()));
  return out0;
}

/** Solves a system, given its packed LU factorisation. PyTorch prefers `linalg.lu_solve`. */
inline Tensor lu_solve(const Tensor& self, const Tensor& LU_data, const Tensor& LU_pivots) {
  Tensor out0;
  detail::check(opsmith_lu_solve(self.handle(), LU_data.handle(), LU_pivots.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::lu_solve(const Tensor& LU_data, const Tensor& LU_pivots) const {
  return ::opsmith::lu_solve(*this, LU_data, LU_pivots);
}

/** The three matrices of a packed LU factorisation. */
inline std::tuple<Tensor, Tensor, Tensor> lu_unpack(
    const Tensor& LU_data, const Tensor& LU_pivots, bool unpack_data = true,
    bool unpack_pivots = true) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_lu_unpack(
      LU_data.handle(), LU_pivots.handle(), unpack_data, unpack_pivots, out0.slot(), out1.slot(),
      out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}

/** The packed LDL factorisation of a symmetric matrix, with its pivots. */
inline std::tuple<Tensor, Tensor> linalg_ldl_factor(const Tensor& self, bool hermitian = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_ldl_factor(self.handle(), hermitian, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::linalg_ldl_factor(bool hermitian) const {
  return ::opsmith::linalg_ldl_factor(*this, hermitian);
}

/** The packed LDL factorisation, with a status in place of an error. */
inline std::tuple<Tensor, Tensor, Tensor> linalg_ldl_factor_ex(
    const Tensor& self, bool hermitian = false, bool check_errors = false) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_linalg_ldl_factor_ex(
      self.handle(), hermitian, check_errors, out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::linalg_ldl_factor_ex(
    bool hermitian, bool check_errors) const {
  return ::opsmith::linalg_ldl_factor_ex(*this, hermitian, check_errors);
}

/** Solves a system, given the result of `ldl_factor`. */
inline Tensor linalg_ldl_solve(
    const Tensor& LD, const Tensor& pivots, const Tensor& B, bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_ldl_solve(
      LD.handle(), pivots.handle(), B.handle(), hermitian, out0.slot()));
  return out0;
}

/** The singular value decomposition, with the right factor conjugated and transposed. */
inline std::tuple<Tensor, Tensor, Tensor> linalg_svd(
    const Tensor& A, bool full_matrices = true, Text driver = {}) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_linalg_svd(
      A.handle(), full_matrices, driver.c_str(), out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}

/** The singular values, largest first. */
inline Tensor linalg_svdvals(const Tensor& A, Text driver = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_svdvals(A.handle(), driver.c_str(), out0.slot()));
  return out0;
}

/**
 * The singular value decomposition, with the right factor not transposed. PyTorch prefers
 * `linalg.svd`.
 */
inline std::tuple<Tensor, Tensor, Tensor> svd(
    const Tensor& self, bool some = true, bool compute_uv = true) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  detail::check(opsmith_svd(
      self.handle(), some, compute_uv, out0.slot(), out1.slot(), out2.slot()));
  return {std::move(out0), std::move(out1), std::move(out2)};
}
inline std::tuple<Tensor, Tensor, Tensor> Tensor::svd(bool some, bool compute_uv) const {
  return ::opsmith::svd(*this, some, compute_uv);
}

/** The complex eigenvalues and eigenvectors of a square matrix. */
inline std::tuple<Tensor, Tensor> linalg_eig(const Tensor& self) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_eig(self.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::linalg_eig() const {
  return ::opsmith::linalg_eig(*this);
}

/** The complex eigenvalues of a square matrix. */
inline Tensor linalg_eigvals(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_linalg_eigvals(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_eigvals() const {
  return ::opsmith::linalg_eigvals(*this);
}

/** The ascending eigenvalues and the eigenvectors of a symmetric or Hermitian matrix. */
inline std::tuple<Tensor, Tensor> linalg_eigh(const Tensor& self, Text UPLO = "L") {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_eigh(self.handle(), UPLO.c_str(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::linalg_eigh(Text UPLO) const {
  return ::opsmith::linalg_eigh(*this, UPLO);
}

/** The ascending eigenvalues of a symmetric or Hermitian matrix. */
inline Tensor linalg_eigvalsh(const Tensor& self, Text UPLO = "L") {
  Tensor out0;
  detail::check(opsmith_linalg_eigvalsh(self.handle(), UPLO.c_str(), out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_eigvalsh(Text UPLO) const {
  return ::opsmith::linalg_eigvalsh(*this, UPLO);
}

/** Solves `A @ X = B`, or `X @ A = B` if `left` is false. */
inline Tensor linalg_solve(const Tensor& A, const Tensor& B, bool left = true) {
  Tensor out0;
  detail::check(opsmith_linalg_solve(A.handle(), B.handle(), left, out0.slot()));
  return out0;
}

/** Solves a square system, with a status in place of an error. */
inline std::tuple<Tensor, Tensor> linalg_solve_ex(
    const Tensor& A, const Tensor& B, bool left = true, bool check_errors = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_solve_ex(
      A.handle(), B.handle(), left, check_errors, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}

/** Solves a system whose matrix is triangular. */
inline Tensor linalg_solve_triangular(
    const Tensor& self, const Tensor& B, bool upper, bool left = true, bool unitriangular = false) {
  Tensor out0;
  detail::check(opsmith_linalg_solve_triangular(
      self.handle(), B.handle(), upper, left, unitriangular, out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_solve_triangular(
    const Tensor& B, bool upper, bool left, bool unitriangular) const {
  return ::opsmith::linalg_solve_triangular(*this, B, upper, left, unitriangular);
}

/** Solves `A @ X = input` for a triangular `A`. PyTorch prefers `linalg.solve_triangular`. */
inline std::tuple<Tensor, Tensor> triangular_solve(
    const Tensor& self, const Tensor& A, bool upper = true, bool transpose = false,
    bool unitriangular = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_triangular_solve(
      self.handle(), A.handle(), upper, transpose, unitriangular, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::triangular_solve(
    const Tensor& A, bool upper, bool transpose, bool unitriangular) const {
  return ::opsmith::triangular_solve(*this, A, upper, transpose, unitriangular);
}

/** The least-squares solution of a system. */
inline std::tuple<Tensor, Tensor, Tensor, Tensor> linalg_lstsq(
    const Tensor& self, const Tensor& b, std::optional<double> rcond = {}, Text driver = {}) {
  Tensor out0;
  Tensor out1;
  Tensor out2;
  Tensor out3;
  detail::check(opsmith_linalg_lstsq(
      self.handle(), b.handle(), detail::address(rcond), driver.c_str(), out0.slot(), out1.slot(),
      out2.slot(), out3.slot()));
  return {std::move(out0), std::move(out1), std::move(out2), std::move(out3)};
}
inline std::tuple<Tensor, Tensor, Tensor, Tensor> Tensor::linalg_lstsq(
    const Tensor& b, std::optional<double> rcond, Text driver) const {
  return ::opsmith::linalg_lstsq(*this, b, rcond, driver);
}

/** Solves `tensordot(input, X, X.ndim) = other`. */
inline Tensor linalg_tensorsolve(
    const Tensor& self, const Tensor& other, const Optional<Ints<1>>& dims = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_tensorsolve(
      self.handle(), other.handle(), dims.data(), dims.size(), out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_tensorsolve(const Tensor& other, const Optional<Ints<1>>& dims) const {
  return ::opsmith::linalg_tensorsolve(*this, other, dims);
}

/** The inverse of a square matrix. */
inline Tensor linalg_inv(const Tensor& A) {
  Tensor out0;
  detail::check(opsmith_linalg_inv(A.handle(), out0.slot()));
  return out0;
}

/** The inverse of a square matrix, as `linalg.inv` gives it. */
inline Tensor inverse(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_inverse(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::inverse() const {
  return ::opsmith::inverse(*this);
}

/** The inverse, with a status in place of an error. */
inline std::tuple<Tensor, Tensor> linalg_inv_ex(const Tensor& A, bool check_errors = false) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_inv_ex(A.handle(), check_errors, out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}

/** The pseudo-inverse. Singular values below the tolerance count as zero. */
inline Tensor linalg_pinv(
    const Tensor& self, std::optional<double> atol = {}, std::optional<double> rtol = {},
    bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_pinv(
      self.handle(), detail::address(atol), detail::address(rtol), hermitian, out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_pinv(
    std::optional<double> atol, std::optional<double> rtol, bool hermitian) const {
  return ::opsmith::linalg_pinv(*this, atol, rtol, hermitian);
}

/** The pseudo-inverse. Singular values below the tolerance count as zero. */
inline Tensor linalg_pinv_tensor(
    const Tensor& self, const Tensor& atol = absent<Tensor>(),
    const Tensor& rtol = absent<Tensor>(), bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_pinv_tensor(
      self.handle(), atol.handle(), rtol.handle(), hermitian, out0.slot()));
  return out0;
}
inline Tensor linalg_pinv(
    const Tensor& self, const Tensor& atol, const Tensor& rtol = absent<Tensor>(),
    bool hermitian = false) {
  return ::opsmith::linalg_pinv_tensor(self, atol, rtol, hermitian);
}
inline Tensor Tensor::linalg_pinv(const Tensor& atol, const Tensor& rtol, bool hermitian) const {
  return ::opsmith::linalg_pinv_tensor(*this, atol, rtol, hermitian);
}

/** The pseudo-inverse. Singular values below the tolerance count as zero. */
inline Tensor linalg_pinv_rcond(const Tensor& self, double rcond, bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_pinv_rcond(self.handle(), rcond, hermitian, out0.slot()));
  return out0;
}
inline Tensor linalg_pinv(const Tensor& self, double rcond, bool hermitian = false) {
  return ::opsmith::linalg_pinv_rcond(self, rcond, hermitian);
}
inline Tensor Tensor::linalg_pinv(double rcond, bool hermitian) const {
  return ::opsmith::linalg_pinv_rcond(*this, rcond, hermitian);
}

/** The pseudo-inverse. Singular values below the tolerance count as zero. */
inline Tensor linalg_pinv_rcond_tensor(
    const Tensor& self, const Tensor& rcond, bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_pinv_rcond_tensor(
      self.handle(), rcond.handle(), hermitian, out0.slot()));
  return out0;
}
inline Tensor linalg_pinv(const Tensor& self, const Tensor& rcond, bool hermitian) {
  return ::opsmith::linalg_pinv_rcond_tensor(self, rcond, hermitian);
}
inline Tensor Tensor::linalg_pinv(const Tensor& rcond, bool hermitian) const {
  return ::opsmith::linalg_pinv_rcond_tensor(*this, rcond, hermitian);
}

/** The pseudo-inverse, as `linalg.pinv` gives it. */
inline Tensor pinverse(const Tensor& self, double rcond = 1e-15) {
  Tensor out0;
  detail::check(opsmith_pinverse(self.handle(), rcond, out0.slot()));
  return out0;
}
inline Tensor Tensor::pinverse(double rcond) const {
  return ::opsmith::pinverse(*this, rcond);
}

/** The inverse under `tensordot` over `ind` dimensions. */
inline Tensor linalg_tensorinv(const Tensor& self, std::int64_t ind = 2) {
  Tensor out0;
  detail::check(opsmith_linalg_tensorinv(self.handle(), ind, out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_tensorinv(std::int64_t ind) const {
  return ::opsmith::linalg_tensorinv(*this, ind);
}

/** The determinant. */
inline Tensor linalg_det(const Tensor& A) {
  Tensor out0;
  detail::check(opsmith_linalg_det(A.handle(), out0.slot()));
  return out0;
}

/** The determinant, as `linalg.det` gives it. */
inline Tensor det(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_det(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::det() const {
  return ::opsmith::det(*this);
}

/** The determinant's sign, and the logarithm of its magnitude. */
inline std::tuple<Tensor, Tensor> linalg_slogdet(const Tensor& A) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_linalg_slogdet(A.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}

/** The determinant's sign and the logarithm of its magnitude, as `linalg.slogdet` gives them. */
inline std::tuple<Tensor, Tensor> slogdet(const Tensor& self) {
  Tensor out0;
  Tensor out1;
  detail::check(opsmith_slogdet(self.handle(), out0.slot(), out1.slot()));
  return {std::move(out0), std::move(out1)};
}
inline std::tuple<Tensor, Tensor> Tensor::slogdet() const {
  return ::opsmith::slogdet(*this);
}

/** The logarithm of the determinant. */
inline Tensor logdet(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_logdet(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::logdet() const {
  return ::opsmith::logdet(*this);
}

/** How many singular values exceed the tolerance. */
inline Tensor linalg_matrix_rank(
    const Tensor& self, std::optional<double> atol = {}, std::optional<double> rtol = {},
    bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_matrix_rank(
      self.handle(), detail::address(atol), detail::address(rtol), hermitian, out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_matrix_rank(
    std::optional<double> atol, std::optional<double> rtol, bool hermitian) const {
  return ::opsmith::linalg_matrix_rank(*this, atol, rtol, hermitian);
}

/** How many singular values exceed the tolerance. */
inline Tensor linalg_matrix_rank_tensor(
    const Tensor& self, const Tensor& atol = absent<Tensor>(),
    const Tensor& rtol = absent<Tensor>(), bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_matrix_rank_tensor(
      self.handle(), atol.handle(), rtol.handle(), hermitian, out0.slot()));
  return out0;
}
inline Tensor linalg_matrix_rank(
    const Tensor& self, const Tensor& atol, const Tensor& rtol = absent<Tensor>(),
    bool hermitian = false) {
  return ::opsmith::linalg_matrix_rank_tensor(self, atol, rtol, hermitian);
}
inline Tensor Tensor::linalg_matrix_rank(
    const Tensor& atol, const Tensor& rtol, bool hermitian) const {
  return ::opsmith::linalg_matrix_rank_tensor(*this, atol, rtol, hermitian);
}

/** How many singular values exceed the tolerance. */
inline Tensor linalg_matrix_rank_tol(const Tensor& self, double tol, bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_matrix_rank_tol(self.handle(), tol, hermitian, out0.slot()));
  return out0;
}
inline Tensor linalg_matrix_rank(const Tensor& self, double tol, bool hermitian = false) {
  return ::opsmith::linalg_matrix_rank_tol(self, tol, hermitian);
}
inline Tensor Tensor::linalg_matrix_rank(double tol, bool hermitian) const {
  return ::opsmith::linalg_matrix_rank_tol(*this, tol, hermitian);
}

/** How many singular values exceed the tolerance. */
inline Tensor linalg_matrix_rank_tol_tensor(
    const Tensor& self, const Tensor& tol, bool hermitian = false) {
  Tensor out0;
  detail::check(opsmith_linalg_matrix_rank_tol_tensor(
      self.handle(), tol.handle(), hermitian, out0.slot()));
  return out0;
}
inline Tensor linalg_matrix_rank(const Tensor& self, const Tensor& tol, bool hermitian) {
  return ::opsmith::linalg_matrix_rank_tol_tensor(self, tol, hermitian);
}
inline Tensor Tensor::linalg_matrix_rank(const Tensor& tol, bool hermitian) const {
  return ::opsmith::linalg_matrix_rank_tol_tensor(*this, tol, hermitian);
}

/** The condition number under the norm `p`. */
inline Tensor linalg_cond(const Tensor& self, const std::optional<Scalar>& p = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_cond(self.handle(), detail::address(p), out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_cond(const std::optional<Scalar>& p) const {
  return ::opsmith::linalg_cond(*this, p);
}

/** The condition number under the norm `p`. */
inline Tensor linalg_cond_named(const Tensor& self, Text p) {
  Tensor out0;
  detail::check(opsmith_linalg_cond_named(self.handle(), p.c_str(), out0.slot()));
  return out0;
}
inline Tensor linalg_cond(const Tensor& self, Text p) {
  return ::opsmith::linalg_cond_named(self, p);
}
inline Tensor Tensor::linalg_cond(Text p) const {
  return ::opsmith::linalg_cond_named(*this, p);
}

/** A vector or matrix norm, by how many dimensions `dim` names. */
inline Tensor linalg_norm(
    const Tensor& self, const std::optional<Scalar>& ord = {}, const Optional<Ints<1>>& dim = {},
    bool keepdim = false, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_norm(
      self.handle(), detail::address(ord), dim.data(), dim.size(), keepdim, detail::code(dtype),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_norm(
    const std::optional<Scalar>& ord, const Optional<Ints<1>>& dim, bool keepdim,
    std::optional<DType> dtype) const {
  return ::opsmith::linalg_norm(*this, ord, dim, keepdim, dtype);
}

/** A vector or matrix norm, by how many dimensions `dim` names. */
inline Tensor linalg_norm_named(
    const Tensor& self, Text ord, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_norm_named(
      self.handle(), ord.c_str(), dim.data(), dim.size(), keepdim, detail::code(dtype),
      out0.slot()));
  return out0;
}
inline Tensor linalg_norm(
    const Tensor& self, Text ord, const Optional<Ints<1>>& dim = {}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  return ::opsmith::linalg_norm_named(self, ord, dim, keepdim, dtype);
}
inline Tensor Tensor::linalg_norm(
    Text ord, const Optional<Ints<1>>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::linalg_norm_named(*this, ord, dim, keepdim, dtype);
}

/** The `ord`-norm over `dim`, or over all elements. */
inline Tensor linalg_vector_norm(
    const Tensor& self, const Scalar& ord = 2, const Optional<Ints<1>>& dim = {},
    bool keepdim = false, std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_vector_norm(
      self.handle(), ord, dim.data(), dim.size(), keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_vector_norm(
    const Scalar& ord, const Optional<Ints<1>>& dim, bool keepdim,
    std::optional<DType> dtype) const {
  return ::opsmith::linalg_vector_norm(*this, ord, dim, keepdim, dtype);
}

/** A matrix norm: "fro", "nuc", or the one that a vector norm induces. */
inline Tensor linalg_matrix_norm(
    const Tensor& self, Text ord = "fro", const Ints<1>& dim = {-2, -1}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_matrix_norm(
      self.handle(), ord.c_str(), dim.data(), dim.size(), keepdim, detail::code(dtype),
      out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_matrix_norm(
    Text ord, const Ints<1>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::linalg_matrix_norm(*this, ord, dim, keepdim, dtype);
}

/** A matrix norm: "fro", "nuc", or the one that a vector norm induces. */
inline Tensor linalg_matrix_norm_order(
    const Tensor& self, const Scalar& ord, const Ints<1>& dim = {-2, -1}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_matrix_norm_order(
      self.handle(), ord, dim.data(), dim.size(), keepdim, detail::code(dtype), out0.slot()));
  return out0;
}
inline Tensor linalg_matrix_norm(
    const Tensor& self, const Scalar& ord, const Ints<1>& dim = {-2, -1}, bool keepdim = false,
    std::optional<DType> dtype = {}) {
  return ::opsmith::linalg_matrix_norm_order(self, ord, dim, keepdim, dtype);
}
inline Tensor Tensor::linalg_matrix_norm(
    const Scalar& ord, const Ints<1>& dim, bool keepdim, std::optional<DType> dtype) const {
  return ::opsmith::linalg_matrix_norm_order(*this, ord, dim, keepdim, dtype);
}

/** A square matrix multiplied by itself `n` times. A negative `n` inverts it first. */
inline Tensor matrix_power(const Tensor& self, std::int64_t n) {
  Tensor out0;
  detail::check(opsmith_matrix_power(self.handle(), n, out0.slot()));
  return out0;
}
inline Tensor Tensor::matrix_power(std::int64_t n) const {
  return ::opsmith::matrix_power(*this, n);
}

/** The matrix exponential. */
inline Tensor matrix_exp(const Tensor& self) {
  Tensor out0;
  detail::check(opsmith_matrix_exp(self.handle(), out0.slot()));
  return out0;
}
inline Tensor Tensor::matrix_exp() const {
  return ::opsmith::matrix_exp(*this);
}

/** The product of several matrices, in the cheapest order. */
inline Tensor linalg_multi_dot(const Span<Tensor>& tensors) {
  Tensor out0;
  detail::check(opsmith_linalg_multi_dot(
      reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(), out0.slot()));
  return out0;
}

/** The dot products along `dim`, with the first operand conjugated. */
inline Tensor linalg_vecdot(const Tensor& x, const Tensor& y, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_linalg_vecdot(x.handle(), y.handle(), dim, out0.slot()));
  return out0;
}

/** The cross product of three-element vectors, by default in the last dimension. */
inline Tensor linalg_cross(const Tensor& self, const Tensor& other, std::int64_t dim = -1) {
  Tensor out0;
  detail::check(opsmith_linalg_cross(self.handle(), other.handle(), dim, out0.slot()));
  return out0;
}
inline Tensor Tensor::linalg_cross(const Tensor& other, std::int64_t dim) const {
  return ::opsmith::linalg_cross(*this, other, dim);
}

/** The diagonal across two dimensions, by default the last two. */
inline Tensor linalg_diagonal(
    const Tensor& A, std::int64_t offset = 0, std::int64_t dim1 = -2, std::int64_t dim2 = -1) {
  Tensor out0;
  detail::check(opsmith_linalg_diagonal(A.handle(), offset, dim1, dim2, out0.slot()));
  return out0;
}

/** The increasing powers of a vector's elements, one element a row. */
inline Tensor linalg_vander(const Tensor& x, std::optional<std::int64_t> N = {}) {
  Tensor out0;
  detail::check(opsmith_linalg_vander(x.handle(), detail::address(N), out0.slot()));
  return out0;
}

}  // namespace cpp
}  // namespace opsmith
