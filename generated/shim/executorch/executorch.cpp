// Generated from the registry. Do not edit.
#include <opsmith/executorch.h>

#include "abi/common.h"
#include "et/method.h"
#include "et/platform.h"

namespace opsmith {

inline opsmith_executorch_status to_status(opsmith_executorch_status code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_STATUS_OK: return code;
    case OPSMITH_EXECUTORCH_STATUS_INTERNAL: return code;
    case OPSMITH_EXECUTORCH_STATUS_INVALID_STATE: return code;
    case OPSMITH_EXECUTORCH_STATUS_END_OF_METHOD: return code;
    case OPSMITH_EXECUTORCH_STATUS_ALREADY_LOADED: return code;
    case OPSMITH_EXECUTORCH_STATUS_NOT_SUPPORTED: return code;
    case OPSMITH_EXECUTORCH_STATUS_NOT_IMPLEMENTED: return code;
    case OPSMITH_EXECUTORCH_STATUS_INVALID_ARGUMENT: return code;
    case OPSMITH_EXECUTORCH_STATUS_INVALID_TYPE: return code;
    case OPSMITH_EXECUTORCH_STATUS_OPERATOR_MISSING: return code;
    case OPSMITH_EXECUTORCH_STATUS_REGISTRATION_EXCEEDING_MAX_KERNELS: return code;
    case OPSMITH_EXECUTORCH_STATUS_REGISTRATION_ALREADY_REGISTERED: return code;
    case OPSMITH_EXECUTORCH_STATUS_NOT_FOUND: return code;
    case OPSMITH_EXECUTORCH_STATUS_MEMORY_ALLOCATION_FAILED: return code;
    case OPSMITH_EXECUTORCH_STATUS_ACCESS_FAILED: return code;
    case OPSMITH_EXECUTORCH_STATUS_INVALID_PROGRAM: return code;
    case OPSMITH_EXECUTORCH_STATUS_INVALID_EXTERNAL_DATA: return code;
    case OPSMITH_EXECUTORCH_STATUS_OUT_OF_RESOURCES: return code;
    case OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_COMPATIBILITY: return code;
    case OPSMITH_EXECUTORCH_STATUS_DELEGATE_MEMORY_ALLOCATION_FAILED: return code;
    case OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_HANDLE: return code;
  }
  refuse_code(name, "opsmith_executorch_status", code);
}

inline opsmith_executorch_status from_status(opsmith_executorch_status value) {
  return value;
}

inline opsmith_executorch_header to_header(opsmith_executorch_header code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_HEADER_COMPATIBLE: return code;
    case OPSMITH_EXECUTORCH_HEADER_INCOMPATIBLE: return code;
    case OPSMITH_EXECUTORCH_HEADER_NOT_PRESENT: return code;
    case OPSMITH_EXECUTORCH_HEADER_SHORT_DATA: return code;
  }
  refuse_code(name, "opsmith_executorch_header", code);
}

inline opsmith_executorch_header from_header(opsmith_executorch_header value) {
  return value;
}

inline opsmith_executorch_verification to_verification(opsmith_executorch_verification code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_VERIFICATION_MINIMAL: return code;
    case OPSMITH_EXECUTORCH_VERIFICATION_FULL: return code;
  }
  refuse_code(name, "opsmith_executorch_verification", code);
}

inline opsmith_executorch_verification from_verification(opsmith_executorch_verification value) {
  return value;
}

inline opsmith_executorch_load_mode to_load_mode(opsmith_executorch_load_mode code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_LOAD_MODE_FILE: return code;
    case OPSMITH_EXECUTORCH_LOAD_MODE_MMAP: return code;
    case OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK: return code;
    case OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK_IGNORE_ERRORS: return code;
  }
  refuse_code(name, "opsmith_executorch_load_mode", code);
}

inline opsmith_executorch_load_mode from_load_mode(opsmith_executorch_load_mode value) {
  return value;
}

inline opsmith_executorch_tag to_tag(opsmith_executorch_tag code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_TAG_NONE: return code;
    case OPSMITH_EXECUTORCH_TAG_TENSOR: return code;
    case OPSMITH_EXECUTORCH_TAG_STRING: return code;
    case OPSMITH_EXECUTORCH_TAG_DOUBLE: return code;
    case OPSMITH_EXECUTORCH_TAG_INT: return code;
    case OPSMITH_EXECUTORCH_TAG_BOOL: return code;
    case OPSMITH_EXECUTORCH_TAG_LIST_BOOL: return code;
    case OPSMITH_EXECUTORCH_TAG_LIST_DOUBLE: return code;
    case OPSMITH_EXECUTORCH_TAG_LIST_INT: return code;
    case OPSMITH_EXECUTORCH_TAG_LIST_TENSOR: return code;
    case OPSMITH_EXECUTORCH_TAG_LIST_SCALAR: return code;
    case OPSMITH_EXECUTORCH_TAG_LIST_OPTIONAL_TENSOR: return code;
    case OPSMITH_EXECUTORCH_TAG_TUPLE: return code;
  }
  refuse_code(name, "opsmith_executorch_tag", code);
}

inline opsmith_executorch_tag from_tag(opsmith_executorch_tag value) {
  return value;
}

inline opsmith_executorch_role to_role(opsmith_executorch_role code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_ROLE_INPUT: return code;
    case OPSMITH_EXECUTORCH_ROLE_OUTPUT: return code;
    case OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE: return code;
  }
  refuse_code(name, "opsmith_executorch_role", code);
}

inline opsmith_executorch_role from_role(opsmith_executorch_role value) {
  return value;
}

inline opsmith_executorch_element to_element(opsmith_executorch_element code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_ELEMENT_UINT8: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_INT8: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_INT16: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_INT32: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_INT64: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT16: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT32: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT64: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_COMPLEX32: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BOOL: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_QINT8: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_QUINT8: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_QINT32: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BFLOAT16: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_QUINT4X2: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_QUINT2X4: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BITS1X8: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BITS2X4: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BITS4X2: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BITS8: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_BITS16: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FN: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2FNUZ: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FNUZ: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_UINT16: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_UINT32: return code;
    case OPSMITH_EXECUTORCH_ELEMENT_UINT64: return code;
  }
  refuse_code(name, "opsmith_executorch_element", code);
}

inline opsmith_executorch_element from_element(opsmith_executorch_element value) {
  return value;
}

inline opsmith_executorch_log_level to_log_level(opsmith_executorch_log_level code, const char* name) {
  switch (code) {
    case OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG: return code;
    case OPSMITH_EXECUTORCH_LOG_LEVEL_INFO: return code;
    case OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR: return code;
    case OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL: return code;
    case OPSMITH_EXECUTORCH_LOG_LEVEL_UNKNOWN: return code;
  }
  refuse_code(name, "opsmith_executorch_log_level", code);
}

inline opsmith_executorch_log_level from_log_level(opsmith_executorch_log_level value) {
  return value;
}

}  // namespace opsmith

namespace opsmith::et {
class Source;
}

namespace opsmith {
using held_source = std::shared_ptr<et::Source>;
}

struct opsmith_executorch_source {
  opsmith::held_source held;
};

namespace opsmith {

inline std::shared_ptr<et::Source> to_source(const opsmith_executorch_source* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_source> from_source(std::shared_ptr<et::Source> held) {
  return std::unique_ptr<opsmith_executorch_source>(held ? new opsmith_executorch_source{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class Program;
}

namespace opsmith {
using held_program = std::shared_ptr<et::Program>;
}

struct opsmith_executorch_program {
  opsmith::held_program held;
};

namespace opsmith {

inline std::shared_ptr<et::Program> to_program(const opsmith_executorch_program* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_program> from_program(std::shared_ptr<et::Program> held) {
  return std::unique_ptr<opsmith_executorch_program>(held ? new opsmith_executorch_program{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class NamedData;
}

namespace opsmith {
using held_named_data = std::shared_ptr<et::NamedData>;
}

struct opsmith_executorch_named_data {
  opsmith::held_named_data held;
};

namespace opsmith {

inline std::shared_ptr<et::NamedData> to_named_data(const opsmith_executorch_named_data* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_named_data> from_named_data(std::shared_ptr<et::NamedData> held) {
  return std::unique_ptr<opsmith_executorch_named_data>(held ? new opsmith_executorch_named_data{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class Metadata;
}

namespace opsmith {
using held_metadata = std::shared_ptr<et::Metadata>;
}

struct opsmith_executorch_metadata {
  opsmith::held_metadata held;
};

namespace opsmith {

inline std::shared_ptr<et::Metadata> to_metadata(const opsmith_executorch_metadata* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_metadata> from_metadata(std::shared_ptr<et::Metadata> held) {
  return std::unique_ptr<opsmith_executorch_metadata>(held ? new opsmith_executorch_metadata{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class Method;
}

namespace opsmith {
using held_method = std::shared_ptr<et::Method>;
}

struct opsmith_executorch_method {
  opsmith::held_method held;
};

namespace opsmith {

inline std::shared_ptr<et::Method> to_method(const opsmith_executorch_method* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_method> from_method(std::shared_ptr<et::Method> held) {
  return std::unique_ptr<opsmith_executorch_method>(held ? new opsmith_executorch_method{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class Arena;
}

namespace opsmith {
using held_arena = std::shared_ptr<et::Arena>;
}

struct opsmith_executorch_arena {
  opsmith::held_arena held;
};

namespace opsmith {

inline std::shared_ptr<et::Arena> to_arena(const opsmith_executorch_arena* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_arena> from_arena(std::shared_ptr<et::Arena> held) {
  return std::unique_ptr<opsmith_executorch_arena>(held ? new opsmith_executorch_arena{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class Profiler;
}

namespace opsmith {
using held_profiler = std::shared_ptr<et::Profiler>;
}

struct opsmith_executorch_profiler {
  opsmith::held_profiler held;
};

namespace opsmith {

inline std::shared_ptr<et::Profiler> to_profiler(const opsmith_executorch_profiler* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_profiler> from_profiler(std::shared_ptr<et::Profiler> held) {
  return std::unique_ptr<opsmith_executorch_profiler>(held ? new opsmith_executorch_profiler{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class Value;
}

namespace opsmith {
using held_value = std::shared_ptr<et::Value>;
}

struct opsmith_executorch_value {
  opsmith::held_value held;
};

namespace opsmith {

inline std::shared_ptr<et::Value> to_value(const opsmith_executorch_value* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_value> from_value(std::shared_ptr<et::Value> held) {
  return std::unique_ptr<opsmith_executorch_value>(held ? new opsmith_executorch_value{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::et {
class TensorLayout;
}

namespace opsmith {
using held_tensor_layout = std::shared_ptr<et::TensorLayout>;
}

struct opsmith_executorch_layout {
  opsmith::held_tensor_layout held;
};

namespace opsmith {

inline std::shared_ptr<et::TensorLayout> to_tensor_layout(const opsmith_executorch_layout* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_executorch_layout> from_tensor_layout(std::shared_ptr<et::TensorLayout> held) {
  return std::unique_ptr<opsmith_executorch_layout>(held ? new opsmith_executorch_layout{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_executorch_source_free(opsmith_executorch_source* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_program_free(opsmith_executorch_program* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_named_data_free(opsmith_executorch_named_data* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_metadata_free(opsmith_executorch_metadata* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_method_free(opsmith_executorch_method* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_arena_free(opsmith_executorch_arena* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_profiler_free(opsmith_executorch_profiler* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_value_free(opsmith_executorch_value* handle) {
  if (handle) free_held(handle);
}

void opsmith_executorch_layout_free(opsmith_executorch_layout* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_executorch_version(opsmith_string** c_result) try {
  require(c_result, "result");
  deliver(Output{c_result, from_string(OPSMITH_EXECUTORCH_VERSION)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_describe_status(
    opsmith_executorch_status c_status, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto status = to_status(c_status, "status");
  deliver(Output{c_result, from_string(et::describe_status(status))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_backends(opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  deliver(Output{c_result, from_value(et::backends())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_source_from_bytes(
    void* c_data, int64_t c_size, opsmith_executorch_source** c_result) try {
  require(c_result, "result");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  const auto size = to_int(c_size, "size");
  deliver(Output{c_result, from_source(et::Source::copy_of(data.value_or(nullptr), size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_source_from_memory(
    void* c_data, int64_t c_size, opsmith_deleter c_deleter, void* c_context,
    opsmith_executorch_source** c_result) try {
  require(c_result, "result");
  const auto data = to_pointer(c_data, "data");
  const auto size = to_int(c_size, "size");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  deliver(Output{c_result, from_source(et::Source::borrowing(data, size, deleter, context))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_source_from_file(
    const char* c_path, opsmith_executorch_load_mode c_mode,
    opsmith_executorch_source** c_result) try {
  require(c_result, "result");
  const auto path = to_str(c_path, "path");
  const auto mode = to_load_mode(c_mode, "mode");
  deliver(Output{c_result, from_source(et::Source::open(path, mode))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_source_header(
    const opsmith_executorch_source* c_source, opsmith_executorch_header* c_result) try {
  require(c_result, "result");
  const auto source = to_source(c_source, "source");
  deliver(Output{c_result, from_header(source->header())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_program_load(
    const opsmith_executorch_source* c_source, opsmith_executorch_verification c_verification,
    opsmith_executorch_program** c_result) try {
  require(c_result, "result");
  const auto source = to_source(c_source, "source");
  const auto verification = to_verification(c_verification, "verification");
  deliver(Output{c_result, from_program(std::make_shared<et::Program>(source, verification))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_program_method_names(
    const opsmith_executorch_program* c_program, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto program = to_program(c_program, "program");
  deliver(Output{c_result, from_value(et::strings(program->method_names()))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_program_metadata(
    const opsmith_executorch_program* c_program, const char* c_name,
    opsmith_executorch_metadata** c_result) try {
  require(c_result, "result");
  const auto program = to_program(c_program, "program");
  const auto name = to_str(c_name, "name");
  deliver(Output{c_result, from_metadata(program->metadata(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_program_named_data(
    const opsmith_executorch_program* c_program, opsmith_executorch_named_data** c_result) try {
  require(c_result, "result");
  const auto program = to_program(c_program, "program");
  deliver(Output{c_result, from_named_data(et::NamedData::inside(program))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_named_data_load(
    const opsmith_executorch_source* c_source, opsmith_executorch_named_data** c_result) try {
  require(c_result, "result");
  const auto source = to_source(c_source, "source");
  deliver(Output{c_result, from_named_data(et::NamedData::load(source))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_named_data_keys(
    const opsmith_executorch_named_data* c_data, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto data = to_named_data(c_data, "data");
  deliver(Output{c_result, from_value(data->keys())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_named_data_layout(
    const opsmith_executorch_named_data* c_data, const char* c_key,
    opsmith_executorch_layout** c_result) try {
  require(c_result, "result");
  const auto data = to_named_data(c_data, "data");
  const auto key = to_str(c_key, "key");
  deliver(Output{c_result, from_tensor_layout(data->layout(key))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_named_data_get(
    const opsmith_executorch_named_data* c_data, const char* c_key,
    opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto data = to_named_data(c_data, "data");
  const auto key = to_str(c_key, "key");
  deliver(Output{c_result, from_value(data->get(key))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_metadata_count(
    const opsmith_executorch_metadata* c_metadata, opsmith_executorch_role c_role,
    int64_t* c_result) try {
  require(c_result, "result");
  const auto metadata = to_metadata(c_metadata, "metadata");
  const auto role = to_role(c_role, "role");
  deliver(Output{c_result, from_int(metadata->slots(role).size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_metadata_value(
    const opsmith_executorch_metadata* c_metadata, opsmith_executorch_role c_role,
    int64_t c_index, opsmith_executorch_tag* c_result0, opsmith_executorch_layout** c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto metadata = to_metadata(c_metadata, "metadata");
  const auto role = to_role(c_role, "role");
  const auto index = to_int(c_index, "index");
  auto outcome = metadata->describe(role, index);
  deliver(
      Output{c_result0, from_tag(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_tensor_layout(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_metadata_structure(
    const opsmith_executorch_metadata* c_metadata, opsmith_executorch_role c_role,
    opsmith_string** c_result) try {
  require(c_result, "result");
  const auto metadata = to_metadata(c_metadata, "metadata");
  const auto role = to_role(c_role, "role");
  deliver(Output{c_result, from_string(metadata->structure(role))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_metadata_planned_sizes(
    const opsmith_executorch_metadata* c_metadata, opsmith_extents* c_result) try {
  require(c_result, "result");
  const auto metadata = to_metadata(c_metadata, "metadata");
  deliver(Output{c_result, from_extents(metadata->planned_sizes)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_metadata_backends(
    const opsmith_executorch_metadata* c_metadata, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto metadata = to_metadata(c_metadata, "metadata");
  deliver(Output{c_result, from_value(et::strings(metadata->backends))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_metadata_needs_data(
    const opsmith_executorch_metadata* c_metadata, bool* c_result) try {
  require(c_result, "result");
  const auto metadata = to_metadata(c_metadata, "metadata");
  deliver(Output{c_result, from_bool(!metadata->external_keys.empty())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_arena_new(
    int64_t c_size, opsmith_executorch_arena** c_result) try {
  require(c_result, "result");
  const auto size = to_int(c_size, "size");
  deliver(Output{c_result, from_arena(std::make_shared<et::Arena>(size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_arena_from_memory(
    void* c_data, int64_t c_size, opsmith_deleter c_deleter, void* c_context,
    opsmith_executorch_arena** c_result) try {
  require(c_result, "result");
  const auto data = to_pointer(c_data, "data");
  const auto size = to_int(c_size, "size");
  const auto deleter = nullable<opsmith_deleter, to_pointer>(c_deleter, "deleter");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  deliver(Output{c_result, from_arena(std::make_shared<et::Arena>(data, size, deleter, context))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_arena_allocate(
    opsmith_executorch_arena* c_arena, int64_t c_size, int64_t c_alignment, void** c_result) try {
  require(c_result, "result");
  auto arena = to_arena(c_arena, "arena");
  const auto size = to_int(c_size, "size");
  const auto alignment = to_int(c_alignment, "alignment");
  deliver(Output{c_result, from_pointer(arena->allocate(size, alignment))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_arena_usage(
    const opsmith_executorch_arena* c_arena, int64_t* c_result0, int64_t* c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto arena = to_arena(c_arena, "arena");
  auto outcome = arena->usage();
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_profiler_new(
    const opsmith_executorch_arena* c_memory, opsmith_executorch_profiler** c_result) try {
  require(c_result, "result");
  const auto memory = nullable<std::shared_ptr<et::Arena>, to_arena>(c_memory, "memory");
  deliver(Output{c_result, from_profiler(std::make_shared<et::Profiler>(memory.value_or(nullptr)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_profiler_take(
    opsmith_executorch_profiler* c_profiler, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  auto profiler = to_profiler(c_profiler, "profiler");
  deliver(Output{c_result, from_value(profiler->take())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_load(
    const opsmith_executorch_program* c_program, const char* c_name,
    const opsmith_executorch_named_data* c_data,
    const opsmith_executorch_profiler* c_profiler,
    const opsmith_executorch_arena* c_method_memory,
    opsmith_executorch_arena* const* c_planned_memory, int64_t c_planned_memory_len,
    const opsmith_executorch_arena* c_temporary_memory, opsmith_executorch_method** c_result) try {
  require(c_result, "result");
  const auto program = to_program(c_program, "program");
  const auto name = to_str(c_name, "name");
  const auto data = nullable<std::shared_ptr<et::NamedData>, to_named_data>(c_data, "data");
  const auto profiler = nullable<std::shared_ptr<et::Profiler>, to_profiler>(c_profiler, "profiler");
  const auto method_memory = nullable<std::shared_ptr<et::Arena>, to_arena>(c_method_memory, "method_memory");
  const auto planned_memory = items_of<std::shared_ptr<et::Arena>, to_arena>(c_planned_memory, c_planned_memory_len, "planned_memory");
  const auto temporary_memory = nullable<std::shared_ptr<et::Arena>, to_arena>(c_temporary_memory, "temporary_memory");
  deliver(Output{c_result, from_method(et::Method::load(program, name, data, profiler, method_memory, planned_memory, temporary_memory))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_run(
    opsmith_executorch_method* c_method, opsmith_executorch_value* const* c_inputs,
    int64_t c_inputs_len, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  auto method = to_method(c_method, "method");
  const auto inputs = items_of<std::shared_ptr<et::Value>, to_value>(c_inputs, c_inputs_len, "inputs");
  deliver(Output{c_result, from_value(method->run(inputs))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_set_input(
    opsmith_executorch_method* c_method, int64_t c_index,
    const opsmith_executorch_value* c_value) try {
  auto method = to_method(c_method, "method");
  const auto index = to_int(c_index, "index");
  const auto value = to_value(c_value, "value");
  method->set_input(index, *value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_execute(opsmith_executorch_method* c_method) try {
  auto method = to_method(c_method, "method");
  method->execute();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_output(
    const opsmith_executorch_method* c_method, int64_t c_index,
    opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto method = to_method(c_method, "method");
  const auto index = to_int(c_index, "index");
  deliver(Output{c_result, from_value(method->output(index))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_attribute(
    const opsmith_executorch_method* c_method, const char* c_name,
    opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto method = to_method(c_method, "method");
  const auto name = to_str(c_name, "name");
  deliver(Output{c_result, from_value(method->attribute(name))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_method_set_attribute(
    opsmith_executorch_method* c_method, const char* c_name,
    const opsmith_executorch_value* c_value) try {
  auto method = to_method(c_method, "method");
  const auto name = to_str(c_name, "name");
  const auto value = to_value(c_value, "value");
  method->set_attribute(name, *value);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_none(opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  deliver(Output{c_result, from_value(std::make_shared<et::Value>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_bool(
    bool c_value, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto value = to_bool(c_value, "value");
  deliver(Output{c_result, from_value(et::scalar<bool>(value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_int(
    int64_t c_value, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto value = to_int(c_value, "value");
  deliver(Output{c_result, from_value(et::scalar<int64_t>(value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_double(
    double c_value, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto value = to_float(c_value, "value");
  deliver(Output{c_result, from_value(et::scalar<double>(value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_string(
    const char* c_value, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto value = to_str(c_value, "value");
  deliver(Output{c_result, from_value(et::scalar<std::string>(std::string(value)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_list(
    opsmith_executorch_tag c_tag, opsmith_executorch_value* const* c_items,
    int64_t c_items_len, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto tag = to_tag(c_tag, "tag");
  const auto items = items_of<std::shared_ptr<et::Value>, to_value>(c_items, c_items_len, "items");
  deliver(Output{c_result, from_value(et::list(tag, items))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_tensor(
    opsmith_executorch_element c_element, const int64_t* c_sizes, int64_t c_sizes_len,
    const int64_t* c_strides, int64_t c_strides_len, void* c_data,
    opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto element = to_element(c_element, "element");
  const auto sizes = items_of<int64_t, to_int>(c_sizes, c_sizes_len, "sizes");
  const auto strides = items_of<int64_t, to_int>(c_strides, c_strides_len, "strides");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  deliver(Output{c_result, from_value(et::tensor_view(element, sizes, strides, data.value_or(nullptr)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_from_array(
    void* c_data, int64_t c_count, opsmith_executorch_element c_element,
    const int64_t* c_sizes, int64_t c_sizes_len, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  const auto count = to_int(c_count, "count");
  const auto element = to_element(c_element, "element");
  const auto sizes = items_of<int64_t, to_int>(c_sizes, c_sizes_len, "sizes");
  deliver(Output{c_result, from_value(et::from_array(data.value_or(nullptr), count, element, sizes))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_to_array(
    const opsmith_executorch_value* c_value, void* c_data, int64_t c_count,
    opsmith_executorch_element c_element) try {
  const auto value = to_value(c_value, "value");
  const auto data = nullable<void*, to_pointer>(c_data, "data");
  const auto count = to_int(c_count, "count");
  const auto element = to_element(c_element, "element");
  et::to_array(value->as<et::Tensor>(), data.value_or(nullptr), count, element);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_copy(
    const opsmith_executorch_value* c_value, opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_value(et::copy_of(*value))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_tag(
    const opsmith_executorch_value* c_value, opsmith_executorch_tag* c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_tag(value->tag)});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_bool(
    const opsmith_executorch_value* c_value, bool* c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_bool(value->as<bool>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_int(
    const opsmith_executorch_value* c_value, int64_t* c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_int(value->as<int64_t>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_double(
    const opsmith_executorch_value* c_value, double* c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_float(value->as<double>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_string(
    const opsmith_executorch_value* c_value, opsmith_string** c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_string(value->as<std::string>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_length(
    const opsmith_executorch_value* c_value, int64_t* c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_int(value->as<et::Values>().size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_item(
    const opsmith_executorch_value* c_value, int64_t c_index,
    opsmith_executorch_value** c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  const auto index = to_int(c_index, "index");
  deliver(Output{c_result, from_value(et::item(value->as<et::Values>(), index, "item"))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_tensor(
    const opsmith_executorch_value* c_value, opsmith_executorch_element* c_element,
    opsmith_extents* c_sizes, opsmith_extents* c_strides, void** c_data) try {
  require(c_element, "element");
  require(c_sizes, "sizes");
  require(c_strides, "strides");
  require(c_data, "data");
  const auto value = to_value(c_value, "value");
  auto outcome = value->as<et::Tensor>().parts();
  deliver(
      Output{c_element, from_element(std::move(std::get<0>(outcome)))},
      Output{c_sizes, from_extents(std::move(std::get<1>(outcome)))},
      Output{c_strides, from_extents(std::move(std::get<2>(outcome)))},
      Output{c_data, from_pointer(std::move(std::get<3>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_value_layout(
    const opsmith_executorch_value* c_value, opsmith_executorch_layout** c_result) try {
  require(c_result, "result");
  const auto value = to_value(c_value, "value");
  deliver(Output{c_result, from_tensor_layout(std::make_shared<et::TensorLayout>(value->as<et::Tensor>().layout))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_layout_from_dim_order(
    opsmith_executorch_element c_element, const int64_t* c_sizes, int64_t c_sizes_len,
    const int64_t* c_dim_order, int64_t c_dim_order_len, opsmith_executorch_layout** c_result) try {
  require(c_result, "result");
  const auto element = to_element(c_element, "element");
  const auto sizes = items_of<int64_t, to_int>(c_sizes, c_sizes_len, "sizes");
  const auto dim_order = items_of<int64_t, to_int>(c_dim_order, c_dim_order_len, "dim_order");
  deliver(Output{c_result, from_tensor_layout(std::make_shared<et::TensorLayout>(et::TensorLayout::dense(element, sizes, dim_order)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_layout_from_strides(
    opsmith_executorch_element c_element, const int64_t* c_sizes, int64_t c_sizes_len,
    const int64_t* c_strides, int64_t c_strides_len, opsmith_executorch_layout** c_result) try {
  require(c_result, "result");
  const auto element = to_element(c_element, "element");
  const auto sizes = items_of<int64_t, to_int>(c_sizes, c_sizes_len, "sizes");
  const auto strides = items_of<int64_t, to_int>(c_strides, c_strides_len, "strides");
  deliver(Output{c_result, from_tensor_layout(std::make_shared<et::TensorLayout>(et::TensorLayout::strided(element, sizes, strides)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_layout_shape(
    const opsmith_executorch_layout* c_layout, opsmith_executorch_element* c_result0,
    opsmith_extents* c_result1, opsmith_extents* c_result2, opsmith_extents* c_result3) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  require(c_result3, "result3");
  const auto layout = to_tensor_layout(c_layout, "layout");
  auto outcome = std::tuple(layout->element, layout->sizes(), layout->strides(), layout->dim_order());
  deliver(
      Output{c_result0, from_element(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_extents(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_extents(std::move(std::get<2>(outcome)))},
      Output{c_result3, from_extents(std::move(std::get<3>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_layout_size(
    const opsmith_executorch_layout* c_layout, int64_t* c_result0, int64_t* c_result1,
    int64_t* c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto layout = to_tensor_layout(c_layout, "layout");
  auto outcome = std::tuple(layout->count, layout->element_bytes(), layout->bytes());
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_int(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_layout_traits(
    const opsmith_executorch_layout* c_layout, bool* c_result0, bool* c_result1,
    bool* c_result2, opsmith_string** c_result3) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  require(c_result3, "result3");
  const auto layout = to_tensor_layout(c_layout, "layout");
  auto outcome = std::tuple(layout->is_dense(), layout->is_planned, layout->is_dynamic, layout->name);
  deliver(
      Output{c_result0, from_bool(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_bool(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_bool(std::move(std::get<2>(outcome)))},
      Output{c_result3, from_string(std::move(std::get<3>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_layout_offset(
    const opsmith_executorch_layout* c_layout, const int64_t* c_coordinate,
    int64_t c_coordinate_len, int64_t* c_result) try {
  require(c_result, "result");
  const auto layout = to_tensor_layout(c_layout, "layout");
  const auto coordinate = items_of<int64_t, to_int>(c_coordinate, c_coordinate_len, "coordinate");
  deliver(Output{c_result, from_int(layout->offset(coordinate))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_set_log_hook(opsmith_executorch_log_hook c_hook) try {
  const auto hook = nullable<opsmith_executorch_log_hook, to_pointer>(c_hook, "hook");
  et::hooks::set_log(hook.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_set_clock_hook(
    opsmith_executorch_clock_hook c_hook, void* c_context) try {
  const auto hook = nullable<opsmith_executorch_clock_hook, to_pointer>(c_hook, "hook");
  const auto context = nullable<void*, to_pointer>(c_context, "context");
  et::hooks::set_clock(hook.value_or(nullptr), context.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_set_memory_hooks(
    opsmith_executorch_allocate_hook c_allocate, opsmith_deleter c_release) try {
  const auto allocate = nullable<opsmith_executorch_allocate_hook, to_pointer>(c_allocate, "allocate");
  const auto release = nullable<opsmith_deleter, to_pointer>(c_release, "release");
  et::hooks::set_memory(allocate.value_or(nullptr), release.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_set_abort_hook(opsmith_executorch_abort_hook c_hook) try {
  const auto hook = nullable<opsmith_executorch_abort_hook, to_pointer>(c_hook, "hook");
  et::hooks::set_abort(hook.value_or(nullptr));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_log(
    opsmith_executorch_log_level c_level, const char* c_message) try {
  const auto level = to_log_level(c_level, "level");
  const auto message = to_str(c_message, "message");
  et::hooks::log(level, message);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_executorch_clock(int64_t* c_result) try {
  require(c_result, "result");
  deliver(Output{c_result, from_int(et::hooks::now())});
  return nullptr;
} catch (...) {
  return current_error();
}
