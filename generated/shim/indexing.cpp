// Generated from the registry. Do not edit.
#include <opsmith/indexing.h>

#include "abi/shim.h"
#include "ATen/ops/argwhere.h"
#include "ATen/ops/as_strided_scatter.h"
#include "ATen/ops/diagonal_scatter.h"
#include "ATen/ops/gather.h"
#include "ATen/ops/index_add.h"
#include "ATen/ops/index_copy.h"
#include "ATen/ops/index_fill.h"
#include "ATen/ops/index_reduce.h"
#include "ATen/ops/index_select.h"
#include "ATen/ops/masked_fill.h"
#include "ATen/ops/masked_scatter.h"
#include "ATen/ops/masked_select.h"
#include "ATen/ops/nonzero.h"
#include "ATen/ops/nonzero_static.h"
#include "ATen/ops/put.h"
#include "ATen/ops/scatter.h"
#include "ATen/ops/scatter_add.h"
#include "ATen/ops/scatter_reduce.h"
#include "ATen/ops/select_scatter.h"
#include "ATen/ops/slice_scatter.h"
#include "ATen/ops/take.h"
#include "ATen/ops/take_along_dim.h"
#include "ops/fill.h"
#include "ops/guards.h"
#include "tensor/subscript.h"

using namespace opsmith;

opsmith_error* opsmith_index_select(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::index_select(self, dim, index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_gather(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    bool c_sparse_grad, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto sparse_grad = to_bool(c_sparse_grad, "sparse_grad");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::gather(self, dim, index, sparse_grad))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_take(
    const opsmith_tensor* c_self, const opsmith_tensor* c_index, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto index = to_tensor(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::take(self, index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_take_along_dim(
    const opsmith_tensor* c_self, const opsmith_tensor* c_indices, const int64_t* c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = to_tensor(c_indices, "indices");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_indices),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::take_along_dim(self, indices, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_select(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mask, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mask),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::masked_select(self, mask))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nonzero(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nonzero(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_argwhere(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::argwhere(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nonzero_static(
    const opsmith_tensor* c_self, int64_t c_size, int64_t c_fill_value,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = to_int(c_size, "size");
  const auto fill_value = to_int(c_fill_value, "fill_value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::nonzero_static(self, size, fill_value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_fill(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mask, opsmith_scalar c_value,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mask),
      safety::result(c_result)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  deliver(Output{c_result, from_tensor(at::masked_fill(self, mask, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_fill_(
    opsmith_tensor* c_self, const opsmith_tensor* c_mask, opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_mask)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  self.masked_fill_(mask, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_fill_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mask, const opsmith_tensor* c_value,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mask),
      safety::item(safety::Use::read, c_value), safety::result(c_result)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  deliver(Output{c_result, from_tensor(at::masked_fill(self, mask, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_fill_tensor_(
    opsmith_tensor* c_self, const opsmith_tensor* c_mask, const opsmith_tensor* c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_mask),
      safety::item(safety::Use::read, c_value)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  self.masked_fill_(mask, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_scatter(
    const opsmith_tensor* c_self, const opsmith_tensor* c_mask,
    const opsmith_tensor* c_source, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  const auto source = to_tensor(c_source, "source");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_mask),
      safety::item(safety::Use::read, c_source), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::masked_scatter(self, mask, source))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_masked_scatter_(
    opsmith_tensor* c_self, const opsmith_tensor* c_mask, const opsmith_tensor* c_source) try {
  auto self = to_tensor(c_self, "self");
  const auto mask = to_tensor(c_mask, "mask");
  const auto source = to_tensor(c_source, "source");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_mask),
      safety::item(safety::Use::read, c_source)});
  route_warnings();
  self.masked_scatter_(mask, source);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_fill(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::result(c_result)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  deliver(Output{c_result, from_tensor(at::index_fill(self, dim, index, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_fill_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  self.index_fill_(dim, index, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_fill_tensor(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_value), safety::result(c_result)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  deliver(Output{c_result, from_tensor(at::index_fill(self, dim, index, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_fill_tensor_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_value)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  self.index_fill_(dim, index, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_copy(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::index_copy(self, dim, index, source))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_copy_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source)});
  route_warnings();
  self.index_copy_(dim, index, source);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_add(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source, opsmith_scalar c_alpha, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::index_add(self, dim, index, source, alpha))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_add_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source, opsmith_scalar c_alpha) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  const auto alpha = to_scalar(c_alpha, "alpha");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source)});
  route_warnings();
  self.index_add_(dim, index, source, alpha);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_reduce(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source, const char* c_reduce, bool c_include_self,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  const auto reduce = to_str(c_reduce, "reduce");
  const auto include_self = to_bool(c_include_self, "include_self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::index_reduce(self, dim, index, source, reduce, include_self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_reduce_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source, const char* c_reduce, bool c_include_self) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  const auto reduce = to_str(c_reduce, "reduce");
  const auto include_self = to_bool(c_include_self, "include_self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source)});
  route_warnings();
  self.index_reduce_(dim, index, source, reduce, include_self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_put(
    const opsmith_tensor* c_self, opsmith_tensor* const* c_indices, int64_t c_indices_len,
    const opsmith_tensor* c_values, bool c_accumulate, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto indices = list_of_optionals<at::Tensor, to_tensor>(c_indices, c_indices_len, "indices");
  const auto values = to_tensor(c_values, "values");
  const auto accumulate = to_bool(c_accumulate, "accumulate");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_indices, c_indices_len),
      safety::item(safety::Use::read, c_values), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::index_put(self, indices, values, accumulate))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_index_put_(
    opsmith_tensor* c_self, opsmith_tensor* const* c_indices, int64_t c_indices_len,
    const opsmith_tensor* c_values, bool c_accumulate) try {
  auto self = to_tensor(c_self, "self");
  const auto indices = list_of_optionals<at::Tensor, to_tensor>(c_indices, c_indices_len, "indices");
  const auto values = to_tensor(c_values, "values");
  const auto accumulate = to_bool(c_accumulate, "accumulate");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self),
      safety::item(safety::Use::read, c_indices, c_indices_len),
      safety::item(safety::Use::read, c_values)});
  route_warnings();
  native::index_put_(self, indices, values, accumulate);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_put(
    const opsmith_tensor* c_self, const opsmith_tensor* c_index,
    const opsmith_tensor* c_source, bool c_accumulate, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  const auto accumulate = to_bool(c_accumulate, "accumulate");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::put(self, index, source, accumulate))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_put_(
    opsmith_tensor* c_self, const opsmith_tensor* c_index, const opsmith_tensor* c_source,
    bool c_accumulate) try {
  auto self = to_tensor(c_self, "self");
  const auto index = to_tensor(c_index, "index");
  const auto source = to_tensor(c_source, "source");
  const auto accumulate = to_bool(c_accumulate, "accumulate");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_source)});
  route_warnings();
  self.put_(index, source, accumulate);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scatter(self, dim, index, src))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src)});
  route_warnings();
  self.scatter_(dim, index, src);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_value(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scatter(self, dim, index, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_value_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index)});
  route_warnings();
  self.scatter_(dim, index, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_src_reduce(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src, const char* c_reduce, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  const auto reduce = to_str(c_reduce, "reduce");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scatter(self, dim, index, src, reduce))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_src_reduce_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src, const char* c_reduce) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  const auto reduce = to_str(c_reduce, "reduce");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src)});
  route_warnings();
  self.scatter_(dim, index, src, reduce);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_value_reduce(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_scalar c_value, const char* c_reduce, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_scalar(c_value, "value");
  const auto reduce = to_str(c_reduce, "reduce");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scatter(self, dim, index, value, reduce))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_value_reduce_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    opsmith_scalar c_value, const char* c_reduce) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto value = to_scalar(c_value, "value");
  const auto reduce = to_str(c_reduce, "reduce");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index)});
  route_warnings();
  self.scatter_(dim, index, value, reduce);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_add(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scatter_add(self, dim, index, src))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_add_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src)});
  route_warnings();
  self.scatter_add_(dim, index, src);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_reduce(
    const opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src, const char* c_reduce, bool c_include_self,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  const auto reduce = to_str(c_reduce, "reduce");
  const auto include_self = to_bool(c_include_self, "include_self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::scatter_reduce(self, dim, index, src, reduce, include_self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scatter_reduce_(
    opsmith_tensor* c_self, int64_t c_dim, const opsmith_tensor* c_index,
    const opsmith_tensor* c_src, const char* c_reduce, bool c_include_self) try {
  auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_tensor(c_index, "index");
  const auto src = to_tensor(c_src, "src");
  const auto reduce = to_str(c_reduce, "reduce");
  const auto include_self = to_bool(c_include_self, "include_self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_index),
      safety::item(safety::Use::read, c_src)});
  route_warnings();
  self.scatter_reduce_(dim, index, src, reduce, include_self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_select_scatter(
    const opsmith_tensor* c_self, const opsmith_tensor* c_src, int64_t c_dim, int64_t c_index,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto src = to_tensor(c_src, "src");
  const auto dim = to_int(c_dim, "dim");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_src),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::select_scatter(self, src, dim, index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_slice_scatter(
    const opsmith_tensor* c_self, const opsmith_tensor* c_src, int64_t c_dim,
    const int64_t* c_start, const int64_t* c_end, int64_t c_step, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto src = to_tensor(c_src, "src");
  const auto dim = to_int(c_dim, "dim");
  const auto start = optional_value<int64_t, to_int>(c_start, "start");
  const auto end = optional_value<int64_t, to_int>(c_end, "end");
  const auto step = to_int(c_step, "step");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_src),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::slice_scatter(self, src, dim, start, end, step))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diagonal_scatter(
    const opsmith_tensor* c_self, const opsmith_tensor* c_src, int64_t c_offset,
    int64_t c_dim1, int64_t c_dim2, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto src = to_tensor(c_src, "src");
  const auto offset = to_int(c_offset, "offset");
  const auto dim1 = to_int(c_dim1, "dim1");
  const auto dim2 = to_int(c_dim2, "dim2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_src),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::diagonal_scatter(self, src, offset, dim1, dim2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_as_strided_scatter(
    const opsmith_tensor* c_self, const opsmith_tensor* c_src, const int64_t* c_size,
    int64_t c_size_len, const int64_t* c_stride, int64_t c_stride_len,
    const int64_t* c_storage_offset, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto src = to_tensor(c_src, "src");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto storage_offset = optional_value<int64_t, to_int>(c_storage_offset, "storage_offset");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_src),
      safety::result(c_result)});
  route_warnings();
  guards::view_extent(size, stride, storage_offset);
  deliver(Output{c_result, from_tensor(at::as_strided_scatter(self, src, size, stride, storage_offset))});
  return nullptr;
} catch (...) {
  return current_error();
}
