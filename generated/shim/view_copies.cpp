// Generated from the registry. Do not edit.
#include <opsmith/view_copies.h>

#include "abi/shim.h"
#include "ATen/ops/alias_copy.h"
#include "ATen/ops/as_strided_copy.h"
#include "ATen/ops/detach_copy.h"
#include "ATen/ops/diagonal_copy.h"
#include "ATen/ops/expand_copy.h"
#include "ATen/ops/narrow_copy.h"
#include "ATen/ops/permute_copy.h"
#include "ATen/ops/select_copy.h"
#include "ATen/ops/slice_copy.h"
#include "ATen/ops/split_copy.h"
#include "ATen/ops/split_with_sizes_copy.h"
#include "ATen/ops/squeeze_copy.h"
#include "ATen/ops/t_copy.h"
#include "ATen/ops/transpose_copy.h"
#include "ATen/ops/unbind_copy.h"
#include "ATen/ops/unfold_copy.h"
#include "ATen/ops/unsqueeze_copy.h"
#include "ATen/ops/view_as_complex_copy.h"
#include "ATen/ops/view_as_real_copy.h"
#include "ATen/ops/view_copy.h"
#include "ops/guards.h"

using namespace opsmith;

opsmith_error* opsmith_alias_copy(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::alias_copy(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_copy(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::view_copy(self, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_copy_dtype(
    const opsmith_tensor* c_self, opsmith_dtype c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = to_dtype(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::view_copy(self, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_expand_copy(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::expand_copy(self, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_copy(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::squeeze_copy(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_copy_dim(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::squeeze_copy(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_copy_dims(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::squeeze_copy(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unsqueeze_copy(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::unsqueeze_copy(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_transpose_copy(
    const opsmith_tensor* c_self, int64_t c_dim0, int64_t c_dim1, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim0 = to_int(c_dim0, "dim0");
  const auto dim1 = to_int(c_dim1, "dim1");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::transpose_copy(self, dim0, dim1))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_t_copy(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::t_copy(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_permute_copy(
    const opsmith_tensor* c_self, const int64_t* c_dims, int64_t c_dims_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dims = list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::permute_copy(self, dims))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_select_copy(
    const opsmith_tensor* c_self, int64_t c_dim, int64_t c_index, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::select_copy(self, dim, index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_narrow_copy(
    const opsmith_tensor* c_self, int64_t c_dim, int64_t c_start, int64_t c_length,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto start = to_int(c_start, "start");
  const auto length = to_int(c_length, "length");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::narrow_copy(self, dim, start, length))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_slice_copy(
    const opsmith_tensor* c_self, int64_t c_dim, const int64_t* c_start, const int64_t* c_end,
    int64_t c_step, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto start = optional_value<int64_t, to_int>(c_start, "start");
  const auto end = optional_value<int64_t, to_int>(c_end, "end");
  const auto step = to_int(c_step, "step");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::slice_copy(self, dim, start, end, step))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diagonal_copy(
    const opsmith_tensor* c_self, int64_t c_offset, int64_t c_dim1, int64_t c_dim2,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto offset = to_int(c_offset, "offset");
  const auto dim1 = to_int(c_dim1, "dim1");
  const auto dim2 = to_int(c_dim2, "dim2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::diagonal_copy(self, offset, dim1, dim2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unfold_copy(
    const opsmith_tensor* c_self, int64_t c_dimension, int64_t c_size, int64_t c_step,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dimension = to_int(c_dimension, "dimension");
  const auto size = to_int(c_size, "size");
  const auto step = to_int(c_step, "step");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::unfold_copy(self, dimension, size, step))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_as_strided_copy(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_storage_offset,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto storage_offset = optional_value<int64_t, to_int>(c_storage_offset, "storage_offset");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  guards::view_extent(size, stride, storage_offset);
  deliver(Output{c_result, from_tensor(at::as_strided_copy(self, size, stride, storage_offset))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_split_copy(
    const opsmith_tensor* c_self, int64_t c_split_size, int64_t c_dim,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto split_size = to_int(c_split_size, "split_size");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::split_copy(self, split_size, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_split_with_sizes_copy(
    const opsmith_tensor* c_self, const int64_t* c_split_sizes, int64_t c_split_sizes_len,
    int64_t c_dim, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto split_sizes = list_of<int64_t, to_int>(c_split_sizes, c_split_sizes_len, "split_sizes");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::split_with_sizes_copy(self, split_sizes, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unbind_copy(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::unbind_copy(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_detach_copy(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::detach_copy(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_as_real_copy(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::view_as_real_copy(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_as_complex_copy(
    const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::view_as_complex_copy(self))});
  return nullptr;
} catch (...) {
  return current_error();
}
