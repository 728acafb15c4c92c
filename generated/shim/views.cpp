// Generated from the registry. Do not edit.
#include <opsmith/views.h>

#include "abi/shim.h"
#include "ATen/ops/adjoint.h"
#include "ATen/ops/as_strided.h"
#include "ATen/ops/atleast_1d.h"
#include "ATen/ops/atleast_2d.h"
#include "ATen/ops/atleast_3d.h"
#include "ATen/ops/broadcast_tensors.h"
#include "ATen/ops/broadcast_to.h"
#include "ATen/ops/chunk.h"
#include "ATen/ops/diagonal.h"
#include "ATen/ops/dsplit.h"
#include "ATen/ops/flatten.h"
#include "ATen/ops/hsplit.h"
#include "ATen/ops/meshgrid.h"
#include "ATen/ops/movedim.h"
#include "ATen/ops/narrow.h"
#include "ATen/ops/permute.h"
#include "ATen/ops/ravel.h"
#include "ATen/ops/select.h"
#include "ATen/ops/slice.h"
#include "ATen/ops/split.h"
#include "ATen/ops/split_with_sizes.h"
#include "ATen/ops/squeeze.h"
#include "ATen/ops/swapaxes.h"
#include "ATen/ops/t.h"
#include "ATen/ops/tensor_split.h"
#include "ATen/ops/unbind.h"
#include "ATen/ops/unflatten.h"
#include "ATen/ops/unsafe_chunk.h"
#include "ATen/ops/unsafe_split.h"
#include "ATen/ops/unsqueeze.h"
#include "ATen/ops/vsplit.h"
#include "direct/views.h"
#include "ops/guards.h"

using namespace opsmith;

opsmith_error* opsmith_view(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::view(self, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_dtype(
    const opsmith_tensor* c_self, opsmith_dtype c_dtype, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = to_dtype(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.view(dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_view_as(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.view_as(other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reshape(
    const opsmith_tensor* c_self, const int64_t* c_shape, int64_t c_shape_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto shape = list_of<int64_t, to_int>(c_shape, c_shape_len, "shape");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::reshape(self, shape))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reshape_as(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.reshape_as(other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_flatten(
    const opsmith_tensor* c_self, int64_t c_start_dim, int64_t c_end_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto start_dim = to_int(c_start_dim, "start_dim");
  const auto end_dim = to_int(c_end_dim, "end_dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::flatten(self, start_dim, end_dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unflatten(
    const opsmith_tensor* c_self, int64_t c_dim, const int64_t* c_sizes, int64_t c_sizes_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto sizes = list_of<int64_t, to_int>(c_sizes, c_sizes_len, "sizes");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::unflatten(self, dim, sizes))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ravel(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::ravel(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::squeeze(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.squeeze_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_dim(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::squeeze(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_dim_(opsmith_tensor* c_self, int64_t c_dim) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.squeeze_(dim);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_dims(
    const opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::squeeze(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_squeeze_dims_(
    opsmith_tensor* c_self, const int64_t* c_dim, int64_t c_dim_len) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = list_of<int64_t, to_int>(c_dim, c_dim_len, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.squeeze_(dim);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unsqueeze(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::unsqueeze(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unsqueeze_(opsmith_tensor* c_self, int64_t c_dim) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.unsqueeze_(dim);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_expand(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.expand(size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_expand_as(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.expand_as(other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_broadcast_to(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::broadcast_to(self, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_broadcast_tensors(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::broadcast_tensors(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_transpose(
    const opsmith_tensor* c_self, int64_t c_dim0, int64_t c_dim1, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim0 = to_int(c_dim0, "dim0");
  const auto dim1 = to_int(c_dim1, "dim1");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::transpose(self, dim0, dim1))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_transpose_(opsmith_tensor* c_self, int64_t c_dim0, int64_t c_dim1) try {
  auto self = to_tensor(c_self, "self");
  const auto dim0 = to_int(c_dim0, "dim0");
  const auto dim1 = to_int(c_dim1, "dim1");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  direct::transpose_(self, dim0, dim1);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_swapaxes(
    const opsmith_tensor* c_self, int64_t c_axis0, int64_t c_axis1, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto axis0 = to_int(c_axis0, "axis0");
  const auto axis1 = to_int(c_axis1, "axis1");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::swapaxes(self, axis0, axis1))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_swapaxes_(opsmith_tensor* c_self, int64_t c_axis0, int64_t c_axis1) try {
  auto self = to_tensor(c_self, "self");
  const auto axis0 = to_int(c_axis0, "axis0");
  const auto axis1 = to_int(c_axis1, "axis1");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.swapaxes_(axis0, axis1);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_t(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::t(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_t_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.t_();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reverse_dims(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.numpy_T())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_matrix_H(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.matrix_H())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_mT(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.mT())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_adjoint(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::adjoint(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_permute(
    const opsmith_tensor* c_self, const int64_t* c_dims, int64_t c_dims_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dims = list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::permute(self, dims))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_movedim(
    const opsmith_tensor* c_self, const int64_t* c_source, int64_t c_source_len,
    const int64_t* c_destination, int64_t c_destination_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto source = list_of<int64_t, to_int>(c_source, c_source_len, "source");
  const auto destination = list_of<int64_t, to_int>(c_destination, c_destination_len, "destination");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::movedim(self, source, destination))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_movedim_int(
    const opsmith_tensor* c_self, int64_t c_source, int64_t c_destination,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto source = to_int(c_source, "source");
  const auto destination = to_int(c_destination, "destination");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::movedim(self, source, destination))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_select(
    const opsmith_tensor* c_self, int64_t c_dim, int64_t c_index, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::select(self, dim, index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_narrow(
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
  deliver(Output{c_result, from_tensor(at::narrow(self, dim, start, length))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_narrow_tensor(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_start,
    int64_t c_length, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto start = to_tensor(c_start, "start");
  const auto length = to_int(c_length, "length");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_start),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::narrow(self, dim, start, length))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_slice(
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
  deliver(Output{c_result, from_tensor(at::slice(self, dim, start, end, step))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diagonal(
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
  deliver(Output{c_result, from_tensor(at::diagonal(self, offset, dim1, dim2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unfold(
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
  deliver(Output{c_result, from_tensor(self.unfold(dimension, size, step))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_as_strided(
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
  deliver(Output{c_result, from_tensor(at::as_strided(self, size, stride, storage_offset))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_as_strided_(
    opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const int64_t* c_storage_offset) try {
  auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto storage_offset = optional_value<int64_t, to_int>(c_storage_offset, "storage_offset");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  guards::view_extent(size, stride, storage_offset);
  self.as_strided_(size, stride, storage_offset);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atleast_1d(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::atleast_1d(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atleast_1d_list(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::atleast_1d(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atleast_2d(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::atleast_2d(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atleast_2d_list(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::atleast_2d(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atleast_3d(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::atleast_3d(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_atleast_3d_list(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::atleast_3d(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_split(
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
  deliver(Output{c_result, from_tensor_list(at::split(self, split_size, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_split_sizes(
    const opsmith_tensor* c_self, const int64_t* c_split_size, int64_t c_split_size_len,
    int64_t c_dim, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto split_size = list_of<int64_t, to_int>(c_split_size, c_split_size_len, "split_size");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::split(self, split_size, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_split_with_sizes(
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
  deliver(Output{c_result, from_tensor_list(at::split_with_sizes(self, split_sizes, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_chunk(
    const opsmith_tensor* c_self, int64_t c_chunks, int64_t c_dim,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto chunks = to_int(c_chunks, "chunks");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::chunk(self, chunks, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_split(
    const opsmith_tensor* c_self, int64_t c_sections, int64_t c_dim,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto sections = to_int(c_sections, "sections");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::tensor_split(self, sections, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_split_indices(
    const opsmith_tensor* c_self, const int64_t* c_indices, int64_t c_indices_len,
    int64_t c_dim, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = list_of<int64_t, to_int>(c_indices, c_indices_len, "indices");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::tensor_split(self, indices, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_split_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_tensor_indices_or_sections,
    int64_t c_dim, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto tensor_indices_or_sections = to_tensor(c_tensor_indices_or_sections, "tensor_indices_or_sections");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_tensor_indices_or_sections), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::tensor_split(self, tensor_indices_or_sections, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hsplit(
    const opsmith_tensor* c_self, int64_t c_sections, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto sections = to_int(c_sections, "sections");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::hsplit(self, sections))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hsplit_indices(
    const opsmith_tensor* c_self, const int64_t* c_indices, int64_t c_indices_len,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = list_of<int64_t, to_int>(c_indices, c_indices_len, "indices");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::hsplit(self, indices))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_vsplit(
    const opsmith_tensor* c_self, int64_t c_sections, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto sections = to_int(c_sections, "sections");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::vsplit(self, sections))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_vsplit_indices(
    const opsmith_tensor* c_self, const int64_t* c_indices, int64_t c_indices_len,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = list_of<int64_t, to_int>(c_indices, c_indices_len, "indices");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::vsplit(self, indices))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dsplit(
    const opsmith_tensor* c_self, int64_t c_sections, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto sections = to_int(c_sections, "sections");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::dsplit(self, sections))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dsplit_indices(
    const opsmith_tensor* c_self, const int64_t* c_indices, int64_t c_indices_len,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = list_of<int64_t, to_int>(c_indices, c_indices_len, "indices");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::dsplit(self, indices))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unbind(
    const opsmith_tensor* c_self, int64_t c_dim, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::unbind(self, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unsafe_chunk(
    const opsmith_tensor* c_self, int64_t c_chunks, int64_t c_dim,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto chunks = to_int(c_chunks, "chunks");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::unsafe_chunk(self, chunks, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_unsafe_split(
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
  deliver(Output{c_result, from_tensor_list(at::unsafe_split(self, split_size, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_meshgrid(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, const char* c_indexing,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto indexing = nullable<std::string_view, to_str>(c_indexing, "indexing");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(at::meshgrid(tensors, indexing.value_or("ij")))});
  return nullptr;
} catch (...) {
  return current_error();
}
