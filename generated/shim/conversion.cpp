// Generated from the registry. Do not edit.
#include <opsmith/conversion.h>

#include "abi/shim.h"
#include "ATen/ops/can_cast.h"
#include "ATen/ops/detach.h"
#include "ATen/ops/fill.h"
#include "ATen/ops/is_same_size.h"
#include "ATen/ops/promote_types.h"
#include "ATen/ops/result_type.h"
#include "ATen/ops/zero.h"
#include "direct/copies.h"
#include "memory/resize.h"
#include "ops/fill.h"

using namespace opsmith;

opsmith_error* opsmith_clone(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::clone(self, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_contiguous(
    const opsmith_tensor* c_self, opsmith_memory_format c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = to_memory_format(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.contiguous(memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_copy_(
    opsmith_tensor* c_self, const opsmith_tensor* c_other, bool c_non_blocking) try {
  auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto non_blocking = to_bool(c_non_blocking, "non_blocking");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  self.copy_(other, non_blocking);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_detach(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::detach(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_detach_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::detach_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fill(
    const opsmith_tensor* c_self, opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  deliver(Output{c_result, from_tensor(at::fill(self, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fill_(opsmith_tensor* c_self, opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  at::fill_(self, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fill_tensor(
    const opsmith_tensor* c_self, const opsmith_tensor* c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_value),
      safety::result(c_result)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  deliver(Output{c_result, from_tensor(at::fill(self, value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fill_tensor_(opsmith_tensor* c_self, const opsmith_tensor* c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_value)});
  route_warnings();
  native::check_fill(value, self.scalar_type());
  at::fill_(self, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_zero_(opsmith_tensor* c_self) try {
  auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  at::zero_(self);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_fill_diagonal_(
    opsmith_tensor* c_self, opsmith_scalar c_fill_value, bool c_wrap) try {
  auto self = to_tensor(c_self, "self");
  const auto fill_value = to_scalar(c_fill_value, "fill_value");
  const auto wrap = to_bool(c_wrap, "wrap");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  native::check_fill(fill_value, self.scalar_type());
  self.fill_diagonal_(fill_value, wrap);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_dtype(
    const opsmith_tensor* c_self, opsmith_dtype c_dtype, bool c_non_blocking, bool c_copy,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = to_dtype(c_dtype, "dtype");
  const auto non_blocking = to_bool(c_non_blocking, "non_blocking");
  const auto copy = to_bool(c_copy, "copy");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(dtype, non_blocking, copy, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to(
    const opsmith_tensor* c_self, const opsmith_device* c_device,
    const opsmith_dtype* c_dtype, bool c_non_blocking, bool c_copy,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto non_blocking = to_bool(c_non_blocking, "non_blocking");
  const auto copy = to_bool(c_copy, "copy");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(dtype, std::nullopt, device, std::nullopt, non_blocking, copy, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_other(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, bool c_non_blocking,
    bool c_copy, const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  const auto non_blocking = to_bool(c_non_blocking, "non_blocking");
  const auto copy = to_bool(c_copy, "copy");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(other, non_blocking, copy, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_cpu(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(std::nullopt, std::nullopt, at::kCPU, std::nullopt, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_pinned(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_pinned())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_float32(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kFloat, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_float64(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kDouble, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_float16(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kHalf, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_bfloat16(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kBFloat16, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_complex64(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kComplexFloat, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_complex128(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kComplexDouble, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_complex32(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kComplexHalf, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_int64(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kLong, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_int32(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kInt, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_int16(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kShort, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_int8(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kChar, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_uint8(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kByte, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_bool(
    const opsmith_tensor* c_self, const opsmith_memory_format* c_memory_format,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to(at::kBool, false, false, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_type_as(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other),
      safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.type_as(other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_dense(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(self.to_dense())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_resize_(
    opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const opsmith_memory_format* c_memory_format) try {
  auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  native::resize_(self, size, memory_format);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_resize_as_(
    opsmith_tensor* c_self, const opsmith_tensor* c_the_template,
    const opsmith_memory_format* c_memory_format) try {
  auto self = to_tensor(c_self, "self");
  const auto the_template = to_tensor(c_the_template, "the_template");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_self), safety::item(safety::Use::read, c_the_template)});
  route_warnings();
  native::resize_as_(self, the_template, memory_format);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_floating_point(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_floating_point())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_complex(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_complex())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_signed(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_signed())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_is_same_size(
    const opsmith_tensor* c_self, const opsmith_tensor* c_other, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_other)});
  route_warnings();
  deliver(Output{c_result, from_bool(at::is_same_size(self, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_result_type(
    const opsmith_tensor* c_tensor, const opsmith_tensor* c_other, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto tensor = to_tensor(c_tensor, "tensor");
  const auto other = to_tensor(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensor), safety::item(safety::Use::read, c_other)});
  route_warnings();
  deliver(Output{c_result, from_dtype(at::result_type(tensor, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_result_type_scalar(
    const opsmith_tensor* c_tensor, opsmith_scalar c_other, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto tensor = to_tensor(c_tensor, "tensor");
  const auto other = to_scalar(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensor)});
  route_warnings();
  deliver(Output{c_result, from_dtype(at::result_type(tensor, other))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_result_type_scalar_tensor(
    opsmith_scalar c_scalar, const opsmith_tensor* c_tensor, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto scalar = to_scalar(c_scalar, "scalar");
  const auto tensor = to_tensor(c_tensor, "tensor");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensor)});
  route_warnings();
  deliver(Output{c_result, from_dtype(at::result_type(scalar, tensor))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_result_type_scalar_scalar(
    opsmith_scalar c_scalar1, opsmith_scalar c_scalar2, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto scalar1 = to_scalar(c_scalar1, "scalar1");
  const auto scalar2 = to_scalar(c_scalar2, "scalar2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {});
  route_warnings();
  deliver(Output{c_result, from_dtype(at::result_type(scalar1, scalar2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_promote_types(
    opsmith_dtype c_type1, opsmith_dtype c_type2, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto type1 = to_dtype(c_type1, "type1");
  const auto type2 = to_dtype(c_type2, "type2");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {});
  route_warnings();
  deliver(Output{c_result, from_dtype(at::promote_types(type1, type2))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_can_cast(opsmith_dtype c_from_, opsmith_dtype c_to, bool* c_result) try {
  require(c_result, "result");
  const auto from_ = to_dtype(c_from_, "from_");
  const auto to = to_dtype(c_to, "to");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {});
  route_warnings();
  deliver(Output{c_result, from_bool(at::can_cast(from_, to))});
  return nullptr;
} catch (...) {
  return current_error();
}
