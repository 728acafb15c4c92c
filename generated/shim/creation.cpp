// Generated from the registry. Do not edit.
#include <opsmith/creation.h>

#include "abi/shim.h"
#include "ATen/ops/arange.h"
#include "ATen/ops/bartlett_window.h"
#include "ATen/ops/blackman_window.h"
#include "ATen/ops/empty_like.h"
#include "ATen/ops/empty_permuted.h"
#include "ATen/ops/empty_strided.h"
#include "ATen/ops/eye.h"
#include "ATen/ops/full.h"
#include "ATen/ops/full_like.h"
#include "ATen/ops/hamming_window.h"
#include "ATen/ops/hann_window.h"
#include "ATen/ops/kaiser_window.h"
#include "ATen/ops/linspace.h"
#include "ATen/ops/logspace.h"
#include "ATen/ops/ones_like.h"
#include "ATen/ops/scalar_tensor.h"
#include "ATen/ops/tril_indices.h"
#include "ATen/ops/triu_indices.h"
#include "ATen/ops/zeros_like.h"
#include "direct/copies.h"
#include "ops/fill.h"

using namespace opsmith;

opsmith_error* opsmith_empty(
    const int64_t* c_size, int64_t c_size_len, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(safety::cleared(direct::empty(size, dtype, layout, device, pin_memory, memory_format)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_empty_like(
    const opsmith_tensor* c_self, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(safety::cleared(at::empty_like(self, dtype, layout, device, pin_memory, memory_format)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_empty_strided(
    const int64_t* c_size, int64_t c_size_len, const int64_t* c_stride, int64_t c_stride_len,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(safety::cleared(at::empty_strided(size, stride, dtype, layout, device, pin_memory)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_empty_permuted(
    const int64_t* c_size, int64_t c_size_len, const int64_t* c_physical_layout,
    int64_t c_physical_layout_len, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto physical_layout = list_of<int64_t, to_int>(c_physical_layout, c_physical_layout_len, "physical_layout");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(safety::cleared(at::empty_permuted(size, physical_layout, dtype, layout, device, pin_memory)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_zeros(
    const int64_t* c_size, int64_t c_size_len, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::zeros(size, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_zeros_like(
    const opsmith_tensor* c_self, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::zeros_like(self, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ones(
    const int64_t* c_size, int64_t c_size_len, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(direct::ones(size, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_ones_like(
    const opsmith_tensor* c_self, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::ones_like(self, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_full(
    const int64_t* c_size, int64_t c_size_len, opsmith_scalar c_fill_value,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto fill_value = to_scalar(c_fill_value, "fill_value");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  native::check_fill(fill_value, dtype);
  deliver(Output{c_result, from_tensor(at::full(size, fill_value, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_full_like(
    const opsmith_tensor* c_self, opsmith_scalar c_fill_value, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    const opsmith_memory_format* c_memory_format, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto fill_value = to_scalar(c_fill_value, "fill_value");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  const auto memory_format = optional_value<at::MemoryFormat, to_memory_format>(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  native::check_fill(fill_value, dtype.value_or(self.scalar_type()));
  deliver(Output{c_result, from_tensor(at::full_like(self, fill_value, dtype, layout, device, pin_memory, memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_scalar_tensor(
    opsmith_scalar c_s, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto s = to_scalar(c_s, "s");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  native::check_fill(s, c10::dtype_or_default(dtype));
  deliver(Output{c_result, from_tensor(at::scalar_tensor(s, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_new_empty(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(safety::cleared(self.new_empty(size, dtype, layout, device, pin_memory)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_new_empty_strided(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const int64_t* c_stride, int64_t c_stride_len, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto stride = list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(safety::cleared(self.new_empty_strided(size, stride, dtype, layout, device, pin_memory)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_new_zeros(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(self.new_zeros(size, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_new_ones(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(self.new_ones(size, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_new_full(
    const opsmith_tensor* c_self, const int64_t* c_size, int64_t c_size_len,
    opsmith_scalar c_fill_value, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto fill_value = to_scalar(c_fill_value, "fill_value");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  native::check_fill(fill_value, dtype.value_or(self.scalar_type()));
  deliver(Output{c_result, from_tensor(self.new_full(size, fill_value, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_arange(
    opsmith_scalar c_end, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto end = to_scalar(c_end, "end");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::arange(end, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_arange_start(
    opsmith_scalar c_start, opsmith_scalar c_end, opsmith_scalar c_step,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_scalar(c_start, "start");
  const auto end = to_scalar(c_end, "end");
  const auto step = to_scalar(c_step, "step");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::arange(start, end, step, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linspace(
    opsmith_scalar c_start, opsmith_scalar c_end, int64_t c_steps,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_scalar(c_start, "start");
  const auto end = to_scalar(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::linspace(start, end, steps, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linspace_tensors(
    const opsmith_tensor* c_start, const opsmith_tensor* c_end, int64_t c_steps,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_tensor(c_start, "start");
  const auto end = to_tensor(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_start), safety::item(safety::Use::read, c_end),
      safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::linspace(start, end, steps, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linspace_tensor_scalar(
    const opsmith_tensor* c_start, opsmith_scalar c_end, int64_t c_steps,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_tensor(c_start, "start");
  const auto end = to_scalar(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_start), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::linspace(start, end, steps, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_linspace_scalar_tensor(
    opsmith_scalar c_start, const opsmith_tensor* c_end, int64_t c_steps,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_scalar(c_start, "start");
  const auto end = to_tensor(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_end), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::linspace(start, end, steps, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logspace(
    opsmith_scalar c_start, opsmith_scalar c_end, int64_t c_steps, double c_base,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_scalar(c_start, "start");
  const auto end = to_scalar(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto base = to_float(c_base, "base");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::logspace(start, end, steps, base, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logspace_tensors(
    const opsmith_tensor* c_start, const opsmith_tensor* c_end, int64_t c_steps,
    double c_base, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_tensor(c_start, "start");
  const auto end = to_tensor(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto base = to_float(c_base, "base");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_start), safety::item(safety::Use::read, c_end),
      safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::logspace(start, end, steps, base, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logspace_tensor_scalar(
    const opsmith_tensor* c_start, opsmith_scalar c_end, int64_t c_steps, double c_base,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_tensor(c_start, "start");
  const auto end = to_scalar(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto base = to_float(c_base, "base");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_start), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::logspace(start, end, steps, base, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_logspace_scalar_tensor(
    opsmith_scalar c_start, const opsmith_tensor* c_end, int64_t c_steps, double c_base,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto start = to_scalar(c_start, "start");
  const auto end = to_tensor(c_end, "end");
  const auto steps = to_int(c_steps, "steps");
  const auto base = to_float(c_base, "base");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_end), safety::result(c_result)});
  route_warnings();
  const c10::NoGradGuard makes_a_leaf;
  deliver(Output{c_result, from_tensor(at::logspace(start, end, steps, base, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_eye(
    int64_t c_n, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto n = to_int(c_n, "n");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::eye(n, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_eye_m(
    int64_t c_n, int64_t c_m, const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto n = to_int(c_n, "n");
  const auto m = to_int(c_m, "m");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::eye(n, m, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tril_indices(
    int64_t c_row, int64_t c_col, int64_t c_offset, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto row = to_int(c_row, "row");
  const auto col = to_int(c_col, "col");
  const auto offset = to_int(c_offset, "offset");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::tril_indices(row, col, offset, dtype.value_or(at::kLong), layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_triu_indices(
    int64_t c_row, int64_t c_col, int64_t c_offset, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto row = to_int(c_row, "row");
  const auto col = to_int(c_col, "col");
  const auto offset = to_int(c_offset, "offset");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::triu_indices(row, col, offset, dtype.value_or(at::kLong), layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_bartlett_window(
    int64_t c_window_length, bool c_periodic, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto window_length = to_int(c_window_length, "window_length");
  const auto periodic = to_bool(c_periodic, "periodic");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::bartlett_window(window_length, periodic, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_blackman_window(
    int64_t c_window_length, bool c_periodic, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto window_length = to_int(c_window_length, "window_length");
  const auto periodic = to_bool(c_periodic, "periodic");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::blackman_window(window_length, periodic, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hann_window(
    int64_t c_window_length, bool c_periodic, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto window_length = to_int(c_window_length, "window_length");
  const auto periodic = to_bool(c_periodic, "periodic");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hann_window(window_length, periodic, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_hamming_window(
    int64_t c_window_length, bool c_periodic, double c_alpha, double c_beta,
    const opsmith_dtype* c_dtype, const opsmith_layout* c_layout,
    const opsmith_device* c_device, const bool* c_pin_memory, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto window_length = to_int(c_window_length, "window_length");
  const auto periodic = to_bool(c_periodic, "periodic");
  const auto alpha = to_float(c_alpha, "alpha");
  const auto beta = to_float(c_beta, "beta");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::hamming_window(window_length, periodic, alpha, beta, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_kaiser_window(
    int64_t c_window_length, bool c_periodic, double c_beta, const opsmith_dtype* c_dtype,
    const opsmith_layout* c_layout, const opsmith_device* c_device, const bool* c_pin_memory,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto window_length = to_int(c_window_length, "window_length");
  const auto periodic = to_bool(c_periodic, "periodic");
  const auto beta = to_float(c_beta, "beta");
  const auto dtype = optional_value<at::ScalarType, to_dtype>(c_dtype, "dtype");
  const auto layout = optional_value<at::Layout, to_layout>(c_layout, "layout");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto pin_memory = optional_value<bool, to_bool>(c_pin_memory, "pin_memory");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::kaiser_window(window_length, periodic, beta, dtype, layout, device, pin_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}
