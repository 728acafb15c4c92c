// Generated from the registry. Do not edit.
#include <opsmith/products.h>

#include "abi/shim.h"
#include "ATen/ops/addbmm.h"
#include "ATen/ops/addmm.h"
#include "ATen/ops/addmv.h"
#include "ATen/ops/addr.h"
#include "ATen/ops/baddbmm.h"
#include "ATen/ops/bmm.h"
#include "ATen/ops/cdist.h"
#include "ATen/ops/cross.h"
#include "ATen/ops/dot.h"
#include "ATen/ops/einsum.h"
#include "ATen/ops/inner.h"
#include "ATen/ops/kron.h"
#include "ATen/ops/mm.h"
#include "ATen/ops/mv.h"
#include "ATen/ops/outer.h"
#include "ATen/ops/renorm.h"
#include "ATen/ops/tensordot.h"
#include "ATen/ops/trace.h"
#include "ATen/ops/vander.h"
#include "ATen/ops/vdot.h"
#include "direct/numerics.h"

using namespace opsmith;

opsmith_error* opsmith_matmul(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::matmul(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mm(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mat2, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mat2 = to_tensor(c_mat2, "mat2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mat2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::mm(self, mat2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bmm(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mat2, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mat2 = to_tensor(c_mat2, "mat2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mat2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bmm(self, mat2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mv(
    const opsmith_tensor* c_self, const opsmith_tensor* c_vec, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto vec = to_tensor(c_vec, "vec");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_vec),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::mv(self, vec))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dot(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tensor, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tensor = to_tensor(c_tensor, "tensor");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_tensor),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::dot(self, tensor))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_vdot(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::vdot(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_inner(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::inner(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_outer(
    const opsmith_tensor* c_self, const opsmith_tensor* c_vec2, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto vec2 = to_tensor(c_vec2, "vec2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_vec2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::outer(self, vec2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cross(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, const int64_t* c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cross(self, other, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_kron(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::kron(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addmm(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mat1, const opsmith_tensor* c_mat2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mat1 = to_tensor(c_mat1, "mat1");
  const auto mat2 = to_tensor(c_mat2, "mat2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mat1),
      safety::item(safety::Use::read, c_mat2), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::addmm(self, mat1, mat2, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addmm_(
    opsmith_tensor* c_self, const opsmith_tensor* c_mat1, const opsmith_tensor* c_mat2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto mat1 = to_tensor(c_mat1, "mat1");
  const auto mat2 = to_tensor(c_mat2, "mat2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_mat1),
      safety::item(safety::Use::read, c_mat2)});
  route_warnings();
  self.addmm_(mat1, mat2, beta, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addmv(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mat, const opsmith_tensor* c_vec,
    opsmith_scalar c_beta, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mat = to_tensor(c_mat, "mat");
  const auto vec = to_tensor(c_vec, "vec");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mat),
      safety::item(safety::Use::read, c_vec), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::addmv(self, mat, vec, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addmv_(
    opsmith_tensor* c_self, const opsmith_tensor* c_mat, const opsmith_tensor* c_vec,
    opsmith_scalar c_beta, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto mat = to_tensor(c_mat, "mat");
  const auto vec = to_tensor(c_vec, "vec");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_mat),
      safety::item(safety::Use::read, c_vec)});
  route_warnings();
  self.addmv_(mat, vec, beta, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addr(
    const opsmith_tensor* c_self, const opsmith_tensor* c_vec1, const opsmith_tensor* c_vec2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto vec1 = to_tensor(c_vec1, "vec1");
  const auto vec2 = to_tensor(c_vec2, "vec2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_vec1),
      safety::item(safety::Use::read, c_vec2), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::addr(self, vec1, vec2, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addr_(
    opsmith_tensor* c_self, const opsmith_tensor* c_vec1, const opsmith_tensor* c_vec2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto vec1 = to_tensor(c_vec1, "vec1");
  const auto vec2 = to_tensor(c_vec2, "vec2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_vec1),
      safety::item(safety::Use::read, c_vec2)});
  route_warnings();
  self.addr_(vec1, vec2, beta, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addbmm(
    const opsmith_tensor* c_self, const opsmith_tensor* c_batch1,
    const opsmith_tensor* c_batch2, opsmith_scalar c_beta, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto batch1 = to_tensor(c_batch1, "batch1");
  const auto batch2 = to_tensor(c_batch2, "batch2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_batch1),
      safety::item(safety::Use::read, c_batch2), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::addbmm(self, batch1, batch2, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_addbmm_(
    opsmith_tensor* c_self, const opsmith_tensor* c_batch1, const opsmith_tensor* c_batch2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto batch1 = to_tensor(c_batch1, "batch1");
  const auto batch2 = to_tensor(c_batch2, "batch2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_batch1),
      safety::item(safety::Use::read, c_batch2)});
  route_warnings();
  self.addbmm_(batch1, batch2, beta, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_baddbmm(
    const opsmith_tensor* c_self, const opsmith_tensor* c_batch1,
    const opsmith_tensor* c_batch2, opsmith_scalar c_beta, opsmith_scalar c_alpha,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto batch1 = to_tensor(c_batch1, "batch1");
  const auto batch2 = to_tensor(c_batch2, "batch2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_batch1),
      safety::item(safety::Use::read, c_batch2), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::baddbmm(self, batch1, batch2, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_baddbmm_(
    opsmith_tensor* c_self, const opsmith_tensor* c_batch1, const opsmith_tensor* c_batch2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto batch1 = to_tensor(c_batch1, "batch1");
  const auto batch2 = to_tensor(c_batch2, "batch2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_batch1),
      safety::item(safety::Use::read, c_batch2)});
  route_warnings();
  self.baddbmm_(batch1, batch2, beta, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_einsum(
    const char* c_equation, opsmith_tensor* const* c_operands, int64_t c_operands_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto equation = to_str(c_equation, "equation");
  const auto operands = list_of<at::Tensor, to_tensor>(c_operands, c_operands_len, "operands");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_operands, c_operands_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::einsum(equation, operands))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensordot(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, const int64_t* c_dims_self,
    int64_t c_dims_self_len, const int64_t* c_dims_other, int64_t c_dims_other_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto dims_self = list_of<int64_t, to_int>(c_dims_self, c_dims_self_len, "dims_self");
  const auto dims_other = list_of<int64_t, to_int>(c_dims_other, c_dims_other_len, "dims_other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::tensordot(self, other, dims_self, dims_other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_trace(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::trace(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_renorm(
    const opsmith_tensor* c_self, opsmith_scalar c_p, int64_t c_dim, opsmith_scalar c_maxnorm,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto p = to_scalar(c_p, "p");
  const auto dim = to_int(c_dim, "dim");
  const auto maxnorm = to_scalar(c_maxnorm, "maxnorm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::renorm(self, p, dim, maxnorm))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_renorm_(
    opsmith_tensor* c_self, opsmith_scalar c_p, int64_t c_dim, opsmith_scalar c_maxnorm) try {
  auto self = to_tensor(c_self, "self");
  const auto p = to_scalar(c_p, "p");
  const auto dim = to_int(c_dim, "dim");
  const auto maxnorm = to_scalar(c_maxnorm, "maxnorm");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.renorm_(p, dim, maxnorm);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cdist(
    const opsmith_tensor* c_x1, const opsmith_tensor* c_x2, double c_p,
    opsmith_distance_mode c_compute_mode, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x1 = to_tensor(c_x1, "x1");
  const auto x2 = to_tensor(c_x2, "x2");
  const auto p = to_float(c_p, "p");
  const auto compute_mode = to_distance_mode(c_compute_mode, "compute_mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x1), safety::item(safety::Use::read, c_x2),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cdist(x1, x2, p, compute_mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_vander(
    const opsmith_tensor* c_x, const int64_t* c_N, bool c_increasing,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto x = to_tensor(c_x, "x");
  const auto N = optional_value<int64_t, to_int>(c_N, "N");
  const auto increasing = to_bool(c_increasing, "increasing");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_x), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::vander(x, N, increasing))});
  return nullptr;
} catch (...) {
  return current_error();
}
