// Generated from the registry. Do not edit.
#include <opsmith/joining.h>

#include "abi/shim.h"
#include "ATen/ops/block_diag.h"
#include "ATen/ops/cartesian_prod.h"
#include "ATen/ops/column_stack.h"
#include "ATen/ops/combinations.h"
#include "ATen/ops/constant_pad_nd.h"
#include "ATen/ops/diag.h"
#include "ATen/ops/diag_embed.h"
#include "ATen/ops/diagflat.h"
#include "ATen/ops/dstack.h"
#include "ATen/ops/flip.h"
#include "ATen/ops/fliplr.h"
#include "ATen/ops/flipud.h"
#include "ATen/ops/hstack.h"
#include "ATen/ops/repeat_interleave.h"
#include "ATen/ops/roll.h"
#include "ATen/ops/rot90.h"
#include "ATen/ops/tile.h"
#include "ATen/ops/tril.h"
#include "ATen/ops/triu.h"
#include "ATen/ops/vstack.h"
#include "direct/copies.h"

using namespace opsmith;

opsmith_error* opsmith_cat(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, int64_t c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::cat(tensors, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stack(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, int64_t c_dim,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::stack(tensors, dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hstack(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hstack(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_vstack(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::vstack(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_dstack(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::dstack(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_column_stack(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::column_stack(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_block_diag(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::block_diag(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_cartesian_prod(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::cartesian_prod(tensors))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_combinations(
    const opsmith_tensor* c_self, int64_t c_r, bool c_with_replacement,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto r = to_int(c_r, "r");
  const auto with_replacement = to_bool(c_with_replacement, "with_replacement");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::combinations(self, r, with_replacement))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_repeat(
    const opsmith_tensor* c_self, const int64_t* c_repeats, int64_t c_repeats_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto repeats = list_of<int64_t, to_int>(c_repeats, c_repeats_len, "repeats");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.repeat(repeats))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tile(
    const opsmith_tensor* c_self, const int64_t* c_dims, int64_t c_dims_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dims = list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::tile(self, dims))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_repeat_interleave(
    const opsmith_tensor* c_self, const opsmith_tensor* c_repeats, const int64_t* c_dim,
    const int64_t* c_output_size, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto repeats = to_tensor(c_repeats, "repeats");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto output_size = optional_value<int64_t, to_int>(c_output_size, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_repeats),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::repeat_interleave(self, repeats, dim, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_repeat_interleave_indices(
    const opsmith_tensor* c_repeats, const int64_t* c_output_size, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto repeats = to_tensor(c_repeats, "repeats");
  const auto output_size = optional_value<int64_t, to_int>(c_output_size, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_repeats), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::repeat_interleave(repeats, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_repeat_interleave_int(
    const opsmith_tensor* c_self, int64_t c_repeats, const int64_t* c_dim,
    const int64_t* c_output_size, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto repeats = to_int(c_repeats, "repeats");
  const auto dim = optional_value<int64_t, to_int>(c_dim, "dim");
  const auto output_size = optional_value<int64_t, to_int>(c_output_size, "output_size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::repeat_interleave(self, repeats, dim, output_size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_flip(
    const opsmith_tensor* c_self, const int64_t* c_dims, int64_t c_dims_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dims = list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::flip(self, dims))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fliplr(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::fliplr(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_flipud(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::flipud(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_roll(
    const opsmith_tensor* c_self, const int64_t* c_shifts, int64_t c_shifts_len,
    const int64_t* c_dims, int64_t c_dims_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto shifts = list_of<int64_t, to_int>(c_shifts, c_shifts_len, "shifts");
  const auto dims = optional_list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::roll(self, shifts, dims.value_or(at::IntArrayRef())))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_rot90(
    const opsmith_tensor* c_self, int64_t c_k, const int64_t* c_dims, int64_t c_dims_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto k = to_int(c_k, "k");
  const auto dims = list_of<int64_t, to_int>(c_dims, c_dims_len, "dims");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::rot90(self, k, dims))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tril(
    const opsmith_tensor* c_self, int64_t c_diagonal, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto diagonal = to_int(c_diagonal, "diagonal");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::tril(self, diagonal))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tril_(opsmith_tensor* c_self, int64_t c_diagonal) try {
  auto self = to_tensor(c_self, "self");
  const auto diagonal = to_int(c_diagonal, "diagonal");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.tril_(diagonal);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_triu(
    const opsmith_tensor* c_self, int64_t c_diagonal, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto diagonal = to_int(c_diagonal, "diagonal");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::triu(self, diagonal))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_triu_(opsmith_tensor* c_self, int64_t c_diagonal) try {
  auto self = to_tensor(c_self, "self");
  const auto diagonal = to_int(c_diagonal, "diagonal");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  self.triu_(diagonal);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diag(
    const opsmith_tensor* c_self, int64_t c_diagonal, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto diagonal = to_int(c_diagonal, "diagonal");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::diag(self, diagonal))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diag_embed(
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
  deliver(Output{c_result, from_tensor(at::diag_embed(self, offset, dim1, dim2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_diagflat(
    const opsmith_tensor* c_self, int64_t c_offset, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto offset = to_int(c_offset, "offset");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::diagflat(self, offset))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_constant_pad_nd(
    const opsmith_tensor* c_self, const int64_t* c_pad, int64_t c_pad_len,
    opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto pad = list_of<int64_t, to_int>(c_pad, c_pad_len, "pad");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::constant_pad_nd(self, pad, value))});
  return nullptr;
} catch (...) {
  return current_error();
}
