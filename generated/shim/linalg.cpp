// Generated from the registry. Do not edit.
#include <opsmith/linalg.h>

#include "abi/shim.h"
#include "ATen/ops/cholesky_inverse.h"
#include "ATen/ops/cholesky_solve.h"
#include "ATen/ops/det.h"
#include "ATen/ops/geqrf.h"
#include "ATen/ops/inverse.h"
#include "ATen/ops/linalg_cholesky.h"
#include "ATen/ops/linalg_cholesky_ex.h"
#include "ATen/ops/linalg_cond.h"
#include "ATen/ops/linalg_cross.h"
#include "ATen/ops/linalg_det.h"
#include "ATen/ops/linalg_diagonal.h"
#include "ATen/ops/linalg_eig.h"
#include "ATen/ops/linalg_eigh.h"
#include "ATen/ops/linalg_eigvals.h"
#include "ATen/ops/linalg_eigvalsh.h"
#include "ATen/ops/linalg_householder_product.h"
#include "ATen/ops/linalg_inv.h"
#include "ATen/ops/linalg_inv_ex.h"
#include "ATen/ops/linalg_ldl_factor.h"
#include "ATen/ops/linalg_ldl_factor_ex.h"
#include "ATen/ops/linalg_ldl_solve.h"
#include "ATen/ops/linalg_lstsq.h"
#include "ATen/ops/linalg_lu.h"
#include "ATen/ops/linalg_lu_factor.h"
#include "ATen/ops/linalg_lu_factor_ex.h"
#include "ATen/ops/linalg_lu_solve.h"
#include "ATen/ops/linalg_matrix_norm.h"
#include "ATen/ops/linalg_matrix_rank.h"
#include "ATen/ops/linalg_multi_dot.h"
#include "ATen/ops/linalg_norm.h"
#include "ATen/ops/linalg_pinv.h"
#include "ATen/ops/linalg_qr.h"
#include "ATen/ops/linalg_slogdet.h"
#include "ATen/ops/linalg_solve.h"
#include "ATen/ops/linalg_solve_ex.h"
#include "ATen/ops/linalg_solve_triangular.h"
#include "ATen/ops/linalg_svd.h"
#include "ATen/ops/linalg_svdvals.h"
#include "ATen/ops/linalg_tensorinv.h"
#include "ATen/ops/linalg_tensorsolve.h"
#include "ATen/ops/linalg_vander.h"
#include "ATen/ops/linalg_vecdot.h"
#include "ATen/ops/linalg_vector_norm.h"
#include "ATen/ops/logdet.h"
#include "ATen/ops/lu_solve.h"
#include "ATen/ops/lu_unpack.h"
#include "ATen/ops/matrix_exp.h"
#include "ATen/ops/matrix_power.h"
#include "ATen/ops/orgqr.h"
#include "ATen/ops/ormqr.h"
#include "ATen/ops/pinverse.h"
#include "ATen/ops/slogdet.h"
#include "ATen/ops/svd.h"
#include "ATen/ops/triangular_solve.h"
#include "ops/guards.h"

using namespace opsmith;

opsmith_error* opsmith_linalg_cholesky(
    const opsmith_tensor* c_self, bool c_upper, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto upper = to_bool(c_upper, "upper");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_cholesky(self, upper))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_cholesky_ex(
    const opsmith_tensor* c_self, bool c_upper, bool c_check_errors, opsmith_tensor** c_L,
    opsmith_tensor** c_info) try {
  require(c_L, "L");
  require(c_info, "info");
  const auto self = to_tensor(c_self, "self");
  const auto upper = to_bool(c_upper, "upper");
  const auto check_errors = to_bool(c_check_errors, "check_errors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_L), safety::result(c_info)});
  route_warnings();
  auto outcome = at::linalg_cholesky_ex(self, upper, check_errors);
  deliver(
      Output{c_L, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_info, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cholesky(
    const opsmith_tensor* c_self, bool c_upper, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto upper = to_bool(c_upper, "upper");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_cholesky(self, upper))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cholesky_solve(
    const opsmith_tensor* c_self, const opsmith_tensor* c_input2, bool c_upper,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto input2 = to_tensor(c_input2, "input2");
  const auto upper = to_bool(c_upper, "upper");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_input2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cholesky_solve(self, input2, upper))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cholesky_inverse(
    const opsmith_tensor* c_self, bool c_upper, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto upper = to_bool(c_upper, "upper");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cholesky_inverse(self, upper))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_qr(
    const opsmith_tensor* c_A, const char* c_mode, opsmith_tensor** c_Q, opsmith_tensor** c_R) try {
  require(c_Q, "Q");
  require(c_R, "R");
  const auto A = to_tensor(c_A, "A");
  const auto mode = to_str(c_mode, "mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_Q), safety::result(c_R)});
  route_warnings();
  auto outcome = at::linalg_qr(A, mode);
  deliver(
      Output{c_Q, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_R, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_qr(
    const opsmith_tensor* c_self, bool c_some, opsmith_tensor** c_Q, opsmith_tensor** c_R) try {
  require(c_Q, "Q");
  require(c_R, "R");
  const auto self = to_tensor(c_self, "self");
  const auto some = to_bool(c_some, "some");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_Q), safety::result(c_R)});
  route_warnings();
  auto outcome = at::linalg_qr(self, some ? "reduced" : "complete");
  deliver(
      Output{c_Q, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_R, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_geqrf(
    const opsmith_tensor* c_self, opsmith_tensor** c_a, opsmith_tensor** c_tau) try {
  require(c_a, "a");
  require(c_tau, "tau");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_a), safety::result(c_tau)});
  route_warnings();
  auto outcome = at::geqrf(self);
  deliver(
      Output{c_a, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_tau, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_householder_product(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tau, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tau = to_tensor(c_tau, "tau");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tau),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_householder_product(self, tau))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_orgqr(
    const opsmith_tensor* c_self, const opsmith_tensor* c_input2, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto input2 = to_tensor(c_input2, "input2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_input2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::orgqr(self, input2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ormqr(
    const opsmith_tensor* c_self, const opsmith_tensor* c_input2,
    const opsmith_tensor* c_input3, bool c_left, bool c_transpose, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto input2 = to_tensor(c_input2, "input2");
  const auto input3 = to_tensor(c_input3, "input3");
  const auto left = to_bool(c_left, "left");
  const auto transpose = to_bool(c_transpose, "transpose");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_input2),
      safety::item(safety::Use::read, c_input3), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ormqr(self, input2, input3, left, transpose))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_lu(
    const opsmith_tensor* c_A, bool c_pivot, opsmith_tensor** c_P, opsmith_tensor** c_L,
    opsmith_tensor** c_U) try {
  require(c_P, "P");
  require(c_L, "L");
  require(c_U, "U");
  const auto A = to_tensor(c_A, "A");
  const auto pivot = to_bool(c_pivot, "pivot");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_P), safety::result(c_L),
      safety::result(c_U)});
  route_warnings();
  auto outcome = at::linalg_lu(A, pivot);
  deliver(
      Output{c_P, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_L, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_U, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_lu_factor(
    const opsmith_tensor* c_A, bool c_pivot, opsmith_tensor** c_LU, opsmith_tensor** c_pivots) try {
  require(c_LU, "LU");
  require(c_pivots, "pivots");
  const auto A = to_tensor(c_A, "A");
  const auto pivot = to_bool(c_pivot, "pivot");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_LU), safety::result(c_pivots)});
  route_warnings();
  auto outcome = at::linalg_lu_factor(A, pivot);
  deliver(
      Output{c_LU, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_pivots, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_lu_factor_ex(
    const opsmith_tensor* c_A, bool c_pivot, bool c_check_errors, opsmith_tensor** c_LU,
    opsmith_tensor** c_pivots, opsmith_tensor** c_info) try {
  require(c_LU, "LU");
  require(c_pivots, "pivots");
  require(c_info, "info");
  const auto A = to_tensor(c_A, "A");
  const auto pivot = to_bool(c_pivot, "pivot");
  const auto check_errors = to_bool(c_check_errors, "check_errors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_LU), safety::result(c_pivots),
      safety::result(c_info)});
  route_warnings();
  auto outcome = at::linalg_lu_factor_ex(A, pivot, check_errors);
  deliver(
      Output{c_LU, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_pivots, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_info, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_lu_solve(
    const opsmith_tensor* c_LU, const opsmith_tensor* c_pivots, const opsmith_tensor* c_B,
    bool c_left, bool c_adjoint, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto LU = to_tensor(c_LU, "LU");
  const auto pivots = to_tensor(c_pivots, "pivots");
  const auto B = to_tensor(c_B, "B");
  const auto left = to_bool(c_left, "left");
  const auto adjoint = to_bool(c_adjoint, "adjoint");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_LU), safety::item(safety::Use::read, c_pivots),
      safety::item(safety::Use::read, c_B), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_lu_solve(LU, pivots, B, left, adjoint))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lu_solve(
    const opsmith_tensor* c_self, const opsmith_tensor* c_LU_data,
    const opsmith_tensor* c_LU_pivots, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto LU_data = to_tensor(c_LU_data, "LU_data");
  const auto LU_pivots = to_tensor(c_LU_pivots, "LU_pivots");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_LU_data),
      safety::item(safety::Use::read, c_LU_pivots), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::lu_solve(self, LU_data, LU_pivots))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_lu_unpack(
    const opsmith_tensor* c_LU_data, const opsmith_tensor* c_LU_pivots, bool c_unpack_data,
    bool c_unpack_pivots, opsmith_tensor** c_P, opsmith_tensor** c_L, opsmith_tensor** c_U) try {
  require(c_P, "P");
  require(c_L, "L");
  require(c_U, "U");
  const auto LU_data = to_tensor(c_LU_data, "LU_data");
  const auto LU_pivots = to_tensor(c_LU_pivots, "LU_pivots");
  const auto unpack_data = to_bool(c_unpack_data, "unpack_data");
  const auto unpack_pivots = to_bool(c_unpack_pivots, "unpack_pivots");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_LU_data), safety::item(safety::Use::read, c_LU_pivots),
      safety::result(c_P), safety::result(c_L), safety::result(c_U)});
  route_warnings();
  guards::lu_pivots(LU_data, LU_pivots, unpack_pivots);
  auto outcome = at::lu_unpack(LU_data, LU_pivots, unpack_data, unpack_pivots);
  deliver(
      Output{c_P, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_L, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_U, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_ldl_factor(
    const opsmith_tensor* c_self, bool c_hermitian, opsmith_tensor** c_LD,
    opsmith_tensor** c_pivots) try {
  require(c_LD, "LD");
  require(c_pivots, "pivots");
  const auto self = to_tensor(c_self, "self");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_LD), safety::result(c_pivots)});
  route_warnings();
  auto outcome = at::linalg_ldl_factor(self, hermitian);
  deliver(
      Output{c_LD, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_pivots, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_ldl_factor_ex(
    const opsmith_tensor* c_self, bool c_hermitian, bool c_check_errors,
    opsmith_tensor** c_LD, opsmith_tensor** c_pivots, opsmith_tensor** c_info) try {
  require(c_LD, "LD");
  require(c_pivots, "pivots");
  require(c_info, "info");
  const auto self = to_tensor(c_self, "self");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  const auto check_errors = to_bool(c_check_errors, "check_errors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_LD), safety::result(c_pivots),
      safety::result(c_info)});
  route_warnings();
  auto outcome = at::linalg_ldl_factor_ex(self, hermitian, check_errors);
  deliver(
      Output{c_LD, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_pivots, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_info, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_ldl_solve(
    const opsmith_tensor* c_LD, const opsmith_tensor* c_pivots, const opsmith_tensor* c_B,
    bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto LD = to_tensor(c_LD, "LD");
  const auto pivots = to_tensor(c_pivots, "pivots");
  const auto B = to_tensor(c_B, "B");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_LD), safety::item(safety::Use::read, c_pivots),
      safety::item(safety::Use::read, c_B), safety::result(c_result)});
  route_warnings();
  guards::ldl_pivots(pivots);
  deliver(Output{c_result, from_tensor(at::linalg_ldl_solve(LD, pivots, B, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_svd(
    const opsmith_tensor* c_A, bool c_full_matrices, const char* c_driver,
    opsmith_tensor** c_U, opsmith_tensor** c_S, opsmith_tensor** c_Vh) try {
  require(c_U, "U");
  require(c_S, "S");
  require(c_Vh, "Vh");
  const auto A = to_tensor(c_A, "A");
  const auto full_matrices = to_bool(c_full_matrices, "full_matrices");
  const auto driver = nullable<std::string_view, to_str>(c_driver, "driver");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_U), safety::result(c_S),
      safety::result(c_Vh)});
  route_warnings();
  auto outcome = at::linalg_svd(A, full_matrices, driver);
  deliver(
      Output{c_U, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_S, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_Vh, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_svdvals(
    const opsmith_tensor* c_A, const char* c_driver, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto A = to_tensor(c_A, "A");
  const auto driver = nullable<std::string_view, to_str>(c_driver, "driver");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_svdvals(A, driver))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_svd(
    const opsmith_tensor* c_self, bool c_some, bool c_compute_uv, opsmith_tensor** c_U,
    opsmith_tensor** c_S, opsmith_tensor** c_V) try {
  require(c_U, "U");
  require(c_S, "S");
  require(c_V, "V");
  const auto self = to_tensor(c_self, "self");
  const auto some = to_bool(c_some, "some");
  const auto compute_uv = to_bool(c_compute_uv, "compute_uv");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_U), safety::result(c_S),
      safety::result(c_V)});
  route_warnings();
  auto outcome = at::svd(self, some, compute_uv);
  deliver(
      Output{c_U, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_S, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_V, from_tensor(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_eig(
    const opsmith_tensor* c_self, opsmith_tensor** c_eigenvalues,
    opsmith_tensor** c_eigenvectors) try {
  require(c_eigenvalues, "eigenvalues");
  require(c_eigenvectors, "eigenvectors");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_eigenvalues),
      safety::result(c_eigenvectors)});
  route_warnings();
  auto outcome = at::linalg_eig(self);
  deliver(
      Output{c_eigenvalues, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_eigenvectors, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_eigvals(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  guards::finite_for_lapack(self);
  deliver(Output{c_result, from_tensor(at::linalg_eigvals(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_eigh(
    const opsmith_tensor* c_self, const char* c_UPLO, opsmith_tensor** c_eigenvalues,
    opsmith_tensor** c_eigenvectors) try {
  require(c_eigenvalues, "eigenvalues");
  require(c_eigenvectors, "eigenvectors");
  const auto self = to_tensor(c_self, "self");
  const auto UPLO = to_str(c_UPLO, "UPLO");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_eigenvalues),
      safety::result(c_eigenvectors)});
  route_warnings();
  auto outcome = at::linalg_eigh(self, UPLO);
  deliver(
      Output{c_eigenvalues, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_eigenvectors, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_eigvalsh(
    const opsmith_tensor* c_self, const char* c_UPLO, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto UPLO = to_str(c_UPLO, "UPLO");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_eigvalsh(self, UPLO))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_solve(
    const opsmith_tensor* c_A, const opsmith_tensor* c_B, bool c_left,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto A = to_tensor(c_A, "A");
  const auto B = to_tensor(c_B, "B");
  const auto left = to_bool(c_left, "left");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::item(safety::Use::read, c_B),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_solve(A, B, left))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_solve_ex(
    const opsmith_tensor* c_A, const opsmith_tensor* c_B, bool c_left, bool c_check_errors,
    opsmith_tensor** c_result, opsmith_tensor** c_info) try {
  require(c_result, "result");
  require(c_info, "info");
  const auto A = to_tensor(c_A, "A");
  const auto B = to_tensor(c_B, "B");
  const auto left = to_bool(c_left, "left");
  const auto check_errors = to_bool(c_check_errors, "check_errors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::item(safety::Use::read, c_B),
      safety::result(c_result), safety::result(c_info)});
  route_warnings();
  auto outcome = at::linalg_solve_ex(A, B, left, check_errors);
  deliver(
      Output{c_result, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_info, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_solve_triangular(
    const opsmith_tensor* c_self, const opsmith_tensor* c_B, bool c_upper, bool c_left,
    bool c_unitriangular, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto B = to_tensor(c_B, "B");
  const auto upper = to_bool(c_upper, "upper");
  const auto left = to_bool(c_left, "left");
  const auto unitriangular = to_bool(c_unitriangular, "unitriangular");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_B),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_solve_triangular(self, B, upper, left, unitriangular))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_triangular_solve(
    const opsmith_tensor* c_self, const opsmith_tensor* c_A, bool c_upper, bool c_transpose,
    bool c_unitriangular, opsmith_tensor** c_solution, opsmith_tensor** c_cloned_coefficient) try {
  require(c_solution, "solution");
  require(c_cloned_coefficient, "cloned_coefficient");
  const auto self = to_tensor(c_self, "self");
  const auto A = to_tensor(c_A, "A");
  const auto upper = to_bool(c_upper, "upper");
  const auto transpose = to_bool(c_transpose, "transpose");
  const auto unitriangular = to_bool(c_unitriangular, "unitriangular");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_A),
      safety::result(c_solution), safety::result(c_cloned_coefficient)});
  route_warnings();
  auto outcome = at::triangular_solve(self, A, upper, transpose, unitriangular);
  deliver(
      Output{c_solution, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_cloned_coefficient, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_lstsq(
    const opsmith_tensor* c_self, const opsmith_tensor* c_b, const double* c_rcond,
    const char* c_driver, opsmith_tensor** c_solution, opsmith_tensor** c_residuals,
    opsmith_tensor** c_rank, opsmith_tensor** c_singular_values) try {
  require(c_solution, "solution");
  require(c_residuals, "residuals");
  require(c_rank, "rank");
  require(c_singular_values, "singular_values");
  const auto self = to_tensor(c_self, "self");
  const auto b = to_tensor(c_b, "b");
  const auto rcond = optional_value<double, to_float>(c_rcond, "rcond");
  const auto driver = nullable<std::string_view, to_str>(c_driver, "driver");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_b),
      safety::result(c_solution), safety::result(c_residuals), safety::result(c_rank),
      safety::result(c_singular_values)});
  route_warnings();
  auto outcome = at::linalg_lstsq(self, b, rcond, driver);
  deliver(
      Output{c_solution, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_residuals, from_tensor(std::move(std::get<1>(outcome)))},
      Output{c_rank, from_tensor(std::move(std::get<2>(outcome)))},
      Output{c_singular_values, from_tensor(std::move(std::get<3>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_tensorsolve(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, const int64_t* c_dims,
    int64_t c_dims_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto dims = optional_list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_tensorsolve(self, other, dims))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_inv(const opsmith_tensor* c_A, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto A = to_tensor(c_A, "A");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_inv(A))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_inverse(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::inverse(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_inv_ex(
    const opsmith_tensor* c_A, bool c_check_errors, opsmith_tensor** c_inverse,
    opsmith_tensor** c_info) try {
  require(c_inverse, "inverse");
  require(c_info, "info");
  const auto A = to_tensor(c_A, "A");
  const auto check_errors = to_bool(c_check_errors, "check_errors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_inverse), safety::result(c_info)});
  route_warnings();
  auto outcome = at::linalg_inv_ex(A, check_errors);
  deliver(
      Output{c_inverse, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_info, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_pinv(
    const opsmith_tensor* c_self, const double* c_atol, const double* c_rtol,
    bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto atol = optional_value<double, to_float>(c_atol, "atol");
  const auto rtol = optional_value<double, to_float>(c_rtol, "rtol");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_pinv(self, atol, rtol, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_pinv_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_atol, const opsmith_tensor* c_rtol,
    bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto atol = nullable<at::Tensor, to_tensor>(c_atol, "atol");
  const auto rtol = nullable<at::Tensor, to_tensor>(c_rtol, "rtol");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_atol),
      safety::item(safety::Use::read, c_rtol), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_pinv(self, atol, rtol, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_pinv_rcond(
    const opsmith_tensor* c_self, double c_rcond, bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto rcond = to_float(c_rcond, "rcond");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_pinv(self, rcond, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_pinv_rcond_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_rcond, bool c_hermitian,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto rcond = to_tensor(c_rcond, "rcond");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_rcond),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_pinv(self, rcond, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_pinverse(
    const opsmith_tensor* c_self, double c_rcond, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto rcond = to_float(c_rcond, "rcond");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::pinverse(self, rcond))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_tensorinv(
    const opsmith_tensor* c_self, int64_t c_ind, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto ind = to_int(c_ind, "ind");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_tensorinv(self, ind))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_det(const opsmith_tensor* c_A, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto A = to_tensor(c_A, "A");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_det(A))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_det(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::det(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_slogdet(
    const opsmith_tensor* c_A, opsmith_tensor** c_sign, opsmith_tensor** c_logabsdet) try {
  require(c_sign, "sign");
  require(c_logabsdet, "logabsdet");
  const auto A = to_tensor(c_A, "A");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_sign), safety::result(c_logabsdet)});
  route_warnings();
  auto outcome = at::linalg_slogdet(A);
  deliver(
      Output{c_sign, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_logabsdet, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_slogdet(
    const opsmith_tensor* c_self, opsmith_tensor** c_sign, opsmith_tensor** c_logabsdet) try {
  require(c_sign, "sign");
  require(c_logabsdet, "logabsdet");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_sign),
      safety::result(c_logabsdet)});
  route_warnings();
  auto outcome = at::slogdet(self);
  deliver(
      Output{c_sign, from_tensor(std::move(std::get<0>(outcome)))},
      Output{c_logabsdet, from_tensor(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logdet(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logdet(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_matrix_rank(
    const opsmith_tensor* c_self, const double* c_atol, const double* c_rtol,
    bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto atol = optional_value<double, to_float>(c_atol, "atol");
  const auto rtol = optional_value<double, to_float>(c_rtol, "rtol");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_matrix_rank(self, atol, rtol, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_matrix_rank_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_atol, const opsmith_tensor* c_rtol,
    bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto atol = nullable<at::Tensor, to_tensor>(c_atol, "atol");
  const auto rtol = nullable<at::Tensor, to_tensor>(c_rtol, "rtol");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_atol),
      safety::item(safety::Use::read, c_rtol), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_matrix_rank(self, atol, rtol, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_matrix_rank_tol(
    const opsmith_tensor* c_self, double c_tol, bool c_hermitian, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tol = to_float(c_tol, "tol");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_matrix_rank(self, tol, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_matrix_rank_tol_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tol, bool c_hermitian,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tol = to_tensor(c_tol, "tol");
  const auto hermitian = to_bool(c_hermitian, "hermitian");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tol),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_matrix_rank(self, tol, hermitian))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_cond(
    const opsmith_tensor* c_self, const opsmith_scalar* c_p, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = optional_value<at::Scalar, to_scalar>(c_p, "p");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_cond(self, p))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_cond_named(
    const opsmith_tensor* c_self, const char* c_p, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_str(c_p, "p");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_cond(self, p))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_norm(
    const opsmith_tensor* c_self, const opsmith_scalar* c_ord, const int64_t* c_dim,
    int64_t c_dim_len, bool c_keepdim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto ord = optional_value<at::Scalar, to_scalar>(c_ord, "ord");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_norm(self, ord, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_norm_named(
    const opsmith_tensor* c_self, const char* c_ord, const int64_t* c_dim, int64_t c_dim_len,
    bool c_keepdim, const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto ord = to_str(c_ord, "ord");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_norm(self, ord, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_vector_norm(
    const opsmith_tensor* c_self, opsmith_scalar c_ord, const int64_t* c_dim,
    int64_t c_dim_len, bool c_keepdim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto ord = to_scalar(c_ord, "ord");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_vector_norm(self, ord, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_matrix_norm(
    const opsmith_tensor* c_self, const char* c_ord, const int64_t* c_dim, int64_t c_dim_len,
    bool c_keepdim, const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto ord = to_str(c_ord, "ord");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_matrix_norm(self, ord, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_matrix_norm_order(
    const opsmith_tensor* c_self, opsmith_scalar c_ord, const int64_t* c_dim,
    int64_t c_dim_len, bool c_keepdim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto ord = to_scalar(c_ord, "ord");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto keepdim = to_bool(c_keepdim, "keepdim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_matrix_norm(self, ord, dim, keepdim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_matrix_power(
    const opsmith_tensor* c_self, int64_t c_n, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto n = to_int(c_n, "n");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  guards::negatable(n);
  deliver(Output{c_result, from_tensor(at::matrix_power(self, n))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_matrix_exp(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::matrix_exp(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_multi_dot(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_multi_dot(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_vecdot(
    const opsmith_tensor* c_x, const opsmith_tensor* c_y, int64_t c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x = to_tensor(c_x, "x");
  const auto y = to_tensor(c_y, "y");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x), safety::item(safety::Use::read, c_y),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_vecdot(x, y, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_cross(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, int64_t c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_cross(self, other, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_diagonal(
    const opsmith_tensor* c_A, int64_t c_offset, int64_t c_dim1, int64_t c_dim2,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto A = to_tensor(c_A, "A");
  const auto offset = to_int(c_offset, "offset");
  const auto dim1 = to_int(c_dim1, "dim1");
  const auto dim2 = to_int(c_dim2, "dim2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_A), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_diagonal(A, offset, dim1, dim2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linalg_vander(
    const opsmith_tensor* c_x, const int64_t* c_N, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x = to_tensor(c_x, "x");
  const auto N = optional_value<int64_t, to_int>(c_N, "N");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linalg_vander(x, N))});
  return nullptr;
} catch (...) {
  return current_error();
}
