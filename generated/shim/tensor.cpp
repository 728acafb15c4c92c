// Generated from the registry. Do not edit.
#include <opsmith/tensor.h>

#include "abi/shim.h"
#include "direct/copies.h"
#include "memory/bytes.h"
#include "memory/pins.h"
#include "ops/arithmetic.h"
#include "ops/out.h"
#include "tensor/arrays.h"
#include "tensor/memory.h"
#include "tensor/subscript.h"
#include "tensor/text.h"

using namespace opsmith;

opsmith_error* opsmith_tensor_retain(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(at::Tensor(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_sizes(const opsmith_tensor* c_self, opsmith_extents* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_extents(self.sizes())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_strides(const opsmith_tensor* c_self, opsmith_extents* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_extents(self.strides())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_copy_shape(
    const opsmith_tensor* c_self, void* c_sizes, void* c_strides, int64_t c_room,
    int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto sizes = nullable<void*, to_pointer>(c_sizes, "sizes");
  const auto strides = nullable<void*, to_pointer>(c_strides, "strides");
  const auto room = to_int(c_room, "room");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(native::copy_shape(self, sizes, strides, room))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_stride(
    const opsmith_tensor* c_self, int64_t c_dim, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.stride(dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_size(
    const opsmith_tensor* c_self, int64_t c_dim, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto dim = to_int(c_dim, "dim");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.size(dim))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_dim(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.dim())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_numel(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.numel())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_dtype(const opsmith_tensor* c_self, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_dtype(self.scalar_type())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_device(const opsmith_tensor* c_self, opsmith_device* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_device(self.device())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_layout(const opsmith_tensor* c_self, opsmith_layout* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_layout(self.layout())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_is_cpu(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_cpu())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_is_cuda(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_cuda())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_is_meta(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_meta())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_is_sparse(const opsmith_tensor* c_self, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_sparse())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_element_size(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.element_size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_nbytes(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.nbytes())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_storage_offset(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.storage_offset())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_storage_nbytes(const opsmith_tensor* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self.storage().nbytes())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_is_contiguous(
    const opsmith_tensor* c_self, opsmith_memory_format c_memory_format, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto memory_format = to_memory_format(c_memory_format, "memory_format");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self.is_contiguous(memory_format))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_data_ptr(const opsmith_tensor* c_self, void** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_pointer(native::address_of(recording::exposed(self)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_resolve(const opsmith_tensor* c_self, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::resolved(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_readable_data(const opsmith_tensor* c_self, void** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("tensor_readable_data");
  deliver(Output{c_result, from_pointer(native::readable_data(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_export_data(const opsmith_tensor* c_self, void** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  recording::forbid_opaque("tensor_export_data");
  deliver(Output{c_result, from_pointer(native::export_data(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_item(const opsmith_tensor* c_self, opsmith_scalar* c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_number(self);
  deliver(Output{c_result, from_scalar(direct::item(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_repr(const opsmith_tensor* c_self, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(native::repr(self))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_print_options(
    const int64_t* c_precision, const double* c_threshold, const int64_t* c_edgeitems,
    const int64_t* c_linewidth, const char* c_profile, const bool* c_sci_mode) try {
  const auto precision = optional_value<int64_t, to_int>(c_precision, "precision");
  const auto threshold = optional_value<double, to_float>(c_threshold, "threshold");
  const auto edgeitems = optional_value<int64_t, to_int>(c_edgeitems, "edgeitems");
  const auto linewidth = optional_value<int64_t, to_int>(c_linewidth, "linewidth");
  const auto profile = nullable<std::string_view, to_str>(c_profile, "profile");
  const auto sci_mode = optional_value<bool, to_bool>(c_sci_mode, "sci_mode");
  route_warnings();
  native::set_print_options(precision, threshold, edgeitems, linewidth, profile, sci_mode);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_wrap_number(opsmith_scalar c_value, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::wrap_number(value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_from_array(
    void* c_data, int64_t c_count, opsmith_dtype c_dtype, const int64_t* c_size,
    int64_t c_size_len, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  const auto count = to_int(c_count, "count");
  const auto dtype = to_dtype(c_dtype, "dtype");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::from_array(data, count, dtype, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_array(
    const opsmith_tensor* c_self, void* c_data, int64_t c_count, opsmith_dtype c_dtype) try {
  const auto self = to_tensor(c_self, "self");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  const auto count = to_int(c_count, "count");
  const auto dtype = to_dtype(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self)});
  route_warnings();
  recording::forbid_opaque("to_array");
  native::to_array(self, data, count, dtype);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_from_blob(
    void* c_data, const int64_t* c_size, int64_t c_size_len, const int64_t* c_stride,
    int64_t c_stride_len, opsmith_dtype c_dtype, const opsmith_device* c_device,
    opsmith_deleter c_deleter, void* c_context, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  const auto size = list_of<int64_t, to_int>(c_size, c_size_len, "size");
  const auto stride = optional_list_of<int64_t, to_int>(c_stride, c_stride_len, "stride");
  const auto dtype = to_dtype(c_dtype, "dtype");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::from_blob(data, size, stride, dtype, device, deleter, context))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_to_dlpack(
    const opsmith_tensor* c_self, bool c_versioned, void** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto versioned = to_bool(c_versioned, "versioned");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self)});
  route_warnings();
  recording::forbid_opaque("to_dlpack");
  deliver(Output{c_result, from_pointer(native::to_dlpack(self, versioned))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_from_dlpack(
    void* c_managed, bool c_versioned, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto managed = to_pointer(c_managed, "managed");
  const auto versioned = to_bool(c_versioned, "versioned");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::from_dlpack(managed, versioned))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_get_item(
    const opsmith_tensor* c_self, const opsmith_subscript* c_items, int64_t c_items_len,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_tensor(c_self, "self");
  const auto items = list_of<opsmith_subscript, to_subscript>(c_items, c_items_len, "items");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self),
      safety::item(safety::Use::read, c_items, c_items_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(native::get_item(self, items))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_item(
    opsmith_tensor* c_self, const opsmith_subscript* c_items, int64_t c_items_len,
    const opsmith_tensor* c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto items = list_of<opsmith_subscript, to_subscript>(c_items, c_items_len, "items");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self),
      safety::item(safety::Use::read, c_items, c_items_len),
      safety::item(safety::Use::read, c_value)});
  route_warnings();
  native::set_item(self, items, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_set_item_scalar(
    opsmith_tensor* c_self, const opsmith_subscript* c_items, int64_t c_items_len,
    opsmith_scalar c_value) try {
  auto self = to_tensor(c_self, "self");
  const auto items = list_of<opsmith_subscript, to_subscript>(c_items, c_items_len, "items");
  const auto value = to_scalar(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_self),
      safety::item(safety::Use::read, c_items, c_items_len)});
  route_warnings();
  native::set_item(self, items, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_check_out(
    const opsmith_tensor* c_out, const opsmith_tensor* c_value,
    opsmith_tensor* const* c_inputs, int64_t c_inputs_len) try {
  const auto out = to_tensor(c_out, "out");
  const auto value = to_tensor(c_value, "value");
  const auto inputs = list_of<at::Tensor, to_tensor>(c_inputs, c_inputs_len, "inputs");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_out), safety::item(safety::Use::read, c_value),
      safety::item(safety::Use::read, c_inputs, c_inputs_len)});
  route_warnings();
  native::check_out(out, value, inputs);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_check_copy(
    const opsmith_tensor* c_self, const opsmith_tensor* c_source) try {
  const auto self = to_tensor(c_self, "self");
  const auto source = to_tensor(c_source, "source");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::item(safety::Use::read, c_source)});
  route_warnings();
  native::check_copy(self, source);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_assign_out(opsmith_tensor* c_out, const opsmith_tensor* c_value) try {
  auto out = to_tensor(c_out, "out");
  const auto value = to_tensor(c_value, "value");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads | safety::kReshapes, {
      safety::item(safety::Use::write, c_out), safety::item(safety::Use::read, c_value)});
  route_warnings();
  native::check_out(out, value, {});
  native::assign_out(out, value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_list_new(
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len, opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len), safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor_list(tensors)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_list_size(const opsmith_tensor_list* c_list, int64_t* c_result) try {
  require(c_result, "result");
  const auto list = to_tensor_list(c_list, "list");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(list.size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_tensor_list_get(
    const opsmith_tensor_list* c_list, int64_t c_index, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto list = to_tensor_list(c_list, "list");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  deliver(Output{c_result, from_tensor(list.at(index))});
  return nullptr;
} catch (...) {
  return current_error();
}
