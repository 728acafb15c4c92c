// Generated from the registry. Do not edit.
#include <opsmith/sparse.h>

#include "abi/shim.h"
#include "ATen/ops/_sparse_addmm.h"
#include "ATen/ops/_sparse_log_softmax.h"
#include "ATen/ops/_sparse_mm.h"
#include "ATen/ops/_sparse_softmax.h"
#include "ATen/ops/_sparse_sum.h"
#include "ATen/ops/sparse_sampled_addmm.h"
#include "ops/sparse.h"

using namespace opsmith;

opsmith_error* opsmith_sparse_coo(
    const opsmith_tensor* c_indices, const opsmith_tensor* c_values, const int64_t* c_size,
    int64_t c_size_len, const bool* c_is_coalesced, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto indices = to_tensor(c_indices, "indices");
  const auto values = to_tensor(c_values, "values");
  const auto size = optional_list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto is_coalesced = optional_value<bool, to_bool>(c_is_coalesced, "is_coalesced");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_indices), safety::item(safety::Use::read, c_values),
      safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_coo");
  deliver(Output{c_result, from_tensor(native::sparse_coo(indices, values, size, is_coalesced))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_csr(
    const opsmith_tensor* c_crow_indices, const opsmith_tensor* c_col_indices,
    const opsmith_tensor* c_values, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto crow_indices = to_tensor(c_crow_indices, "crow_indices");
  const auto col_indices = to_tensor(c_col_indices, "col_indices");
  const auto values = to_tensor(c_values, "values");
  const auto size = optional_list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_crow_indices),
      safety::item(safety::Use::read, c_col_indices), safety::item(safety::Use::read, c_values),
      safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_csr");
  deliver(Output{c_result, from_tensor(native::sparse_csr(crow_indices, col_indices, values, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_sparse(
    const opsmith_tensor* c_self, const opsmith_layout* c_layout, const int64_t* c_dense_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto dense_dim = optional_value<int64_t, to_int>(c_dense_dim, "dense_dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("to_sparse");
  deliver(Output{c_result, from_tensor(self.to_sparse(layout, std::nullopt, dense_dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_sparse_dims(
    const opsmith_tensor* c_self, int64_t c_sparse_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto sparse_dim = to_int(c_sparse_dim, "sparse_dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("to_sparse.dims");
  deliver(Output{c_result, from_tensor(self.to_sparse(sparse_dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_sparse_csr(
    const opsmith_tensor* c_self, const int64_t* c_dense_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dense_dim = optional_value<int64_t, to_int>(c_dense_dim, "dense_dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("to_sparse_csr");
  deliver(Output{c_result, from_tensor(self.to_sparse_csr(dense_dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_coalesce(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("coalesce");
  deliver(Output{c_result, from_tensor(self.coalesce())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_coalesced(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("is_coalesced");
  deliver(Output{c_result, from_bool(self.is_coalesced())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_sparse_csr(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("is_sparse_csr");
  deliver(Output{c_result, from_bool(self.layout() == at::kSparseCsr)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_dim(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("sparse_dim");
  deliver(Output{c_result, from_int(self.sparse_dim())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dense_dim(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("dense_dim");
  deliver(Output{c_result, from_int(self.dense_dim())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_nnz(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("sparse_nnz");
  deliver(Output{c_result, from_int(self._nnz())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_indices(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_indices");
  deliver(Output{c_result, from_tensor(self.indices().clone())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_stored_indices(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_stored_indices");
  deliver(Output{c_result, from_tensor(self._indices().clone())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_crow_indices(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("crow_indices");
  deliver(Output{c_result, from_tensor(self.crow_indices().clone())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_col_indices(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("col_indices");
  deliver(Output{c_result, from_tensor(self.col_indices().clone())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_values(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_values");
  deliver(Output{c_result, from_tensor(native::sparse_values(self.values()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_stored_values(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_stored_values");
  deliver(Output{c_result, from_tensor(native::sparse_values(self._values().detach()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_mask(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mask, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mask),
      safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_mask");
  deliver(Output{c_result, from_tensor(self.sparse_mask(mask))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_mm(
    const opsmith_tensor* c_mat1, const opsmith_tensor* c_mat2, const char* c_reduce,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto mat1 = to_tensor(c_mat1, "mat1");
  const auto mat2 = to_tensor(c_mat2, "mat2");
  const auto reduce = nullable<std::string_view, to_str>(c_reduce, "reduce");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_mat1), safety::item(safety::Use::read, c_mat2),
      safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_mm");
  deliver(Output{c_result, from_tensor(reduce ? at::_sparse_mm(mat1, mat2, *reduce) : at::_sparse_mm(mat1, mat2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_addmm(
    const opsmith_tensor* c_mat, const opsmith_tensor* c_mat1, const opsmith_tensor* c_mat2,
    opsmith_scalar c_beta, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto mat = to_tensor(c_mat, "mat");
  const auto mat1 = to_tensor(c_mat1, "mat1");
  const auto mat2 = to_tensor(c_mat2, "mat2");
  const auto beta = to_scalar(c_beta, "beta");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_mat), safety::item(safety::Use::read, c_mat1),
      safety::item(safety::Use::read, c_mat2), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_addmm");
  deliver(Output{c_result, from_tensor(at::_sparse_addmm(mat, mat1, mat2, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_sampled_addmm(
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
  recording::forbid_opaque("sparse_sampled_addmm");
  deliver(Output{c_result, from_tensor(at::sparse_sampled_addmm(self, mat1, mat2, beta, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_sum(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    const opsmith_dtype* c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = optional_list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_sum");
  deliver(Output{c_result, from_tensor(dim ? at::_sparse_sum(self.to(dtype.value_or(self.scalar_type())), *dim) : at::_sparse_sum(self.to(dtype.value_or(self.scalar_type()))))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_softmax(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_softmax");
  deliver(Output{c_result, from_tensor(at::_sparse_softmax(self, dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_sparse_log_softmax(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_dtype* c_dtype,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("sparse_log_softmax");
  deliver(Output{c_result, from_tensor(at::_sparse_log_softmax(self, dim, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}
