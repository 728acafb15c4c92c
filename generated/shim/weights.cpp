// Generated from the registry. Do not edit.
#include <opsmith/weights.h>

#include "abi/shim.h"
#include "files/replace.h"
#include "weights/checkpoint.h"
#include "weights/index.h"
#include "weights/reader.h"
#include "weights/writer.h"

namespace opsmith {

inline opsmith_read_mode to_read_mode(opsmith_read_mode code, const char* name) {
  switch (code) {
    case OPSMITH_READ_MODE_COPY: return code;
    case OPSMITH_READ_MODE_MAP: return code;
  }
  refuse_code(name, "opsmith_read_mode", code);
}

inline opsmith_read_mode from_read_mode(opsmith_read_mode value) {
  return value;
}

}  // namespace opsmith

namespace opsmith::files {
class File;
}

namespace opsmith {
using held_file = std::shared_ptr<files::File>;
}

struct opsmith_file {
  opsmith::held_file held;
};

namespace opsmith {

inline std::shared_ptr<files::File> to_file(const opsmith_file* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_file> from_file(std::shared_ptr<files::File> held) {
  return std::unique_ptr<opsmith_file>(held ? new opsmith_file{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_file_free(opsmith_file* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_weights_open(const char* c_path, opsmith_weights** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  route_warnings();
  deliver(Output{c_result, from_weights(std::make_shared<weights::Weights>(path, false))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_open_mode(
    const char* c_path, opsmith_read_mode c_mode, opsmith_weights** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  const auto mode = to_read_mode(c_mode, "mode");
  route_warnings();
  deliver(Output{c_result, from_weights(std::make_shared<weights::Weights>(path, mode == OPSMITH_READ_MODE_MAP))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_open_file(
    const opsmith_file* c_file, opsmith_weights** c_result) try {
  require(c_result, "result");
  const auto file = to_file(c_file, "file");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_file)});
  route_warnings();
  deliver(Output{c_result, from_weights(std::make_shared<weights::Weights>(file))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_count(const opsmith_weights* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self->count())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_name(
    const opsmith_weights* c_self, int64_t c_index, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->name(index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_contains(
    const opsmith_weights* c_self, const char* c_name, bool* c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_bool(self->contains(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_shape(
    const opsmith_weights* c_self, const char* c_name, opsmith_extents* c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_extents(self->shape(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_dtype(
    const opsmith_weights* c_self, const char* c_name, opsmith_dtype* c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_dtype(self->dtype(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_metadata_count(
    const opsmith_weights* c_self, int64_t* c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_int(self->metadata_count())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_metadata_key(
    const opsmith_weights* c_self, int64_t c_index, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto index = to_int(c_index, "index");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->metadata_key(index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_metadata(
    const opsmith_weights* c_self, const char* c_key, const char* c_fallback,
    opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto key = to_str(c_key, "key");
  const auto fallback = nullable<std::string_view, to_str>(c_fallback, "fallback");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->metadata(key, fallback))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_describe(
    const opsmith_weights* c_self, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  deliver(Output{c_result, from_string(self->describe())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_get(
    const opsmith_weights* c_self, const char* c_name, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto name = to_str(c_name, "name");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("weights_get");
  deliver(Output{c_result, from_tensor(self->get(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_get_device(
    const opsmith_weights* c_self, const char* c_name, opsmith_device c_device,
    opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto name = to_str(c_name, "name");
  const auto device = to_device(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("weights_get.device");
  deliver(Output{c_result, from_tensor(self->get(name, device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_get_all(
    const opsmith_weights* c_self, const opsmith_device* c_device,
    opsmith_tensor_list** c_result) try {
  require(c_result, "result");
  const auto self = to_weights(c_self, "self");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("weights_get_all");
  deliver(Output{c_result, from_tensor_list(self->get_all(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_verify(const opsmith_weights* c_self) try {
  const auto self = to_weights(c_self, "self");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::item(safety::Use::read, c_self)});
  route_warnings();
  self->verify();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_save(
    const char* c_path, const char* const* c_names, int64_t c_names_len,
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len,
    const char* const* c_metadata_keys, int64_t c_metadata_keys_len,
    const char* const* c_metadata_values, int64_t c_metadata_values_len) try {
  const auto path = to_str(c_path, "path");
  const auto names = list_of<std::string_view, to_str>(c_names, c_names_len, "names");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto metadata_keys = list_of<std::string_view, to_str>(c_metadata_keys, c_metadata_keys_len, "metadata_keys");
  const auto metadata_values = list_of<std::string_view, to_str>(c_metadata_values, c_metadata_values_len, "metadata_values");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("weights_save");
  weights::save(path, weights::gather(names, tensors, metadata_keys, metadata_values));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_save_tree(
    const char* c_path, const char* c_tree, const char* const* c_names, int64_t c_names_len,
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len,
    const char* const* c_metadata_keys, int64_t c_metadata_keys_len,
    const char* const* c_metadata_values, int64_t c_metadata_values_len) try {
  const auto path = to_str(c_path, "path");
  const auto tree = to_str(c_tree, "tree");
  const auto names = list_of<std::string_view, to_str>(c_names, c_names_len, "names");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto metadata_keys = list_of<std::string_view, to_str>(c_metadata_keys, c_metadata_keys_len, "metadata_keys");
  const auto metadata_values = list_of<std::string_view, to_str>(c_metadata_values, c_metadata_values_len, "metadata_values");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("weights_save.tree");
  weights::save(path, weights::gather(names, tensors, metadata_keys, metadata_values, tree));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_write(
    int64_t c_descriptor, const char* c_tree, const char* const* c_names, int64_t c_names_len,
    opsmith_tensor* const* c_tensors, int64_t c_tensors_len) try {
  const auto descriptor = to_int(c_descriptor, "descriptor");
  const auto tree = nullable<std::string_view, to_str>(c_tree, "tree");
  const auto names = list_of<std::string_view, to_str>(c_names, c_names_len, "names");
  const auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("weights_write");
  weights::write(descriptor, weights::gather(names, tensors, {}, {}, tree));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_find(const char* c_folder, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto folder = to_str(c_folder, "folder");
  route_warnings();
  deliver(Output{c_result, from_string(weights::find_in(folder))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_weights_index(const char* c_path, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  route_warnings();
  deliver(Output{c_result, from_string(weights::json_of(weights::Index(path).shard_of))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_file_from_descriptor(
    int64_t c_descriptor, const char* c_name, opsmith_read_mode c_mode,
    opsmith_file** c_result) try {
  require(c_result, "result");
  const auto descriptor = to_int(c_descriptor, "descriptor");
  const auto name = to_str(c_name, "name");
  const auto mode = to_read_mode(c_mode, "mode");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_file(std::make_shared<files::File>(files::duplicate(descriptor, name), std::string(name), mode == OPSMITH_READ_MODE_MAP))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_file_read(
    const opsmith_file* c_self, int64_t c_offset, int64_t c_count, opsmith_dtype c_dtype,
    const opsmith_device* c_device, const int64_t* c_crc32, opsmith_tensor** c_result) try {
  require(c_result, "result");
  const auto self = to_file(c_self, "self");
  const auto offset = to_int(c_offset, "offset");
  const auto count = to_int(c_count, "count");
  const auto dtype = to_dtype(c_dtype, "dtype");
  const auto device = optional_value<at::Device, to_device>(c_device, "device");
  const auto crc32 = optional_value<int64_t, to_int>(c_crc32, "crc32");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_self), safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("file_read");
  deliver(Output{c_result, from_tensor(self->vector(offset, count, dtype, device, crc32))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_file_replace(const char* c_path, const opsmith_tensor* c_bytes) try {
  const auto path = to_str(c_path, "path");
  const auto bytes = to_tensor(c_bytes, "bytes");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_bytes)});
  route_warnings();
  recording::forbid_opaque("file_replace");
  files::replace_with_bytes(path, bytes);
  return nullptr;
} catch (...) {
  return current_error();
}
