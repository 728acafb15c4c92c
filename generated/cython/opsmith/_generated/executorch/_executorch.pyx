# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.executorch cimport *

cdef Enum STATUS = Enum(str, {
    "ok": OPSMITH_EXECUTORCH_STATUS_OK,
    "internal": OPSMITH_EXECUTORCH_STATUS_INTERNAL,
    "invalid_state": OPSMITH_EXECUTORCH_STATUS_INVALID_STATE,
    "end_of_method": OPSMITH_EXECUTORCH_STATUS_END_OF_METHOD,
    "already_loaded": OPSMITH_EXECUTORCH_STATUS_ALREADY_LOADED,
    "not_supported": OPSMITH_EXECUTORCH_STATUS_NOT_SUPPORTED,
    "not_implemented": OPSMITH_EXECUTORCH_STATUS_NOT_IMPLEMENTED,
    "invalid_argument": OPSMITH_EXECUTORCH_STATUS_INVALID_ARGUMENT,
    "invalid_type": OPSMITH_EXECUTORCH_STATUS_INVALID_TYPE,
    "operator_missing": OPSMITH_EXECUTORCH_STATUS_OPERATOR_MISSING,
    "registration_exceeding_max_kernels": OPSMITH_EXECUTORCH_STATUS_REGISTRATION_EXCEEDING_MAX_KERNELS,
    "registration_already_registered": OPSMITH_EXECUTORCH_STATUS_REGISTRATION_ALREADY_REGISTERED,
    "not_found": OPSMITH_EXECUTORCH_STATUS_NOT_FOUND,
    "memory_allocation_failed": OPSMITH_EXECUTORCH_STATUS_MEMORY_ALLOCATION_FAILED,
    "access_failed": OPSMITH_EXECUTORCH_STATUS_ACCESS_FAILED,
    "invalid_program": OPSMITH_EXECUTORCH_STATUS_INVALID_PROGRAM,
    "invalid_external_data": OPSMITH_EXECUTORCH_STATUS_INVALID_EXTERNAL_DATA,
    "out_of_resources": OPSMITH_EXECUTORCH_STATUS_OUT_OF_RESOURCES,
    "delegate_invalid_compatibility": OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_COMPATIBILITY,
    "delegate_memory_allocation_failed": OPSMITH_EXECUTORCH_STATUS_DELEGATE_MEMORY_ALLOCATION_FAILED,
    "delegate_invalid_handle": OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_HANDLE,
})


cdef int read_status(Call* call, object value, void* into) except -1:
    return STATUS.read(value, <int32_t*>into)


cdef object wrap_status(Call* call, opsmith_executorch_status value):
    return STATUS.members[value]


cdef Enum HEADER = Enum(str, {
    "compatible": OPSMITH_EXECUTORCH_HEADER_COMPATIBLE,
    "incompatible": OPSMITH_EXECUTORCH_HEADER_INCOMPATIBLE,
    "not_present": OPSMITH_EXECUTORCH_HEADER_NOT_PRESENT,
    "short_data": OPSMITH_EXECUTORCH_HEADER_SHORT_DATA,
})


cdef int read_header(Call* call, object value, void* into) except -1:
    return HEADER.read(value, <int32_t*>into)


cdef object wrap_header(Call* call, opsmith_executorch_header value):
    return HEADER.members[value]


cdef Enum VERIFICATION = Enum(str, {
    "minimal": OPSMITH_EXECUTORCH_VERIFICATION_MINIMAL,
    "full": OPSMITH_EXECUTORCH_VERIFICATION_FULL,
})


cdef int read_verification(Call* call, object value, void* into) except -1:
    return VERIFICATION.read(value, <int32_t*>into)


cdef object wrap_verification(Call* call, opsmith_executorch_verification value):
    return VERIFICATION.members[value]


cdef Enum LOAD_MODE = Enum(str, {
    "file": OPSMITH_EXECUTORCH_LOAD_MODE_FILE,
    "mmap": OPSMITH_EXECUTORCH_LOAD_MODE_MMAP,
    "mmap_mlock": OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK,
    "mmap_mlock_ignore_errors": OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK_IGNORE_ERRORS,
})


cdef int read_load_mode(Call* call, object value, void* into) except -1:
    return LOAD_MODE.read(value, <int32_t*>into)


cdef object wrap_load_mode(Call* call, opsmith_executorch_load_mode value):
    return LOAD_MODE.members[value]


cdef Enum TAG = Enum(str, {
    "none": OPSMITH_EXECUTORCH_TAG_NONE,
    "tensor": OPSMITH_EXECUTORCH_TAG_TENSOR,
    "string": OPSMITH_EXECUTORCH_TAG_STRING,
    "double": OPSMITH_EXECUTORCH_TAG_DOUBLE,
    "int": OPSMITH_EXECUTORCH_TAG_INT,
    "bool": OPSMITH_EXECUTORCH_TAG_BOOL,
    "list_bool": OPSMITH_EXECUTORCH_TAG_LIST_BOOL,
    "list_double": OPSMITH_EXECUTORCH_TAG_LIST_DOUBLE,
    "list_int": OPSMITH_EXECUTORCH_TAG_LIST_INT,
    "list_tensor": OPSMITH_EXECUTORCH_TAG_LIST_TENSOR,
    "list_scalar": OPSMITH_EXECUTORCH_TAG_LIST_SCALAR,
    "list_optional_tensor": OPSMITH_EXECUTORCH_TAG_LIST_OPTIONAL_TENSOR,
    "tuple": OPSMITH_EXECUTORCH_TAG_TUPLE,
})


cdef int read_tag(Call* call, object value, void* into) except -1:
    return TAG.read(value, <int32_t*>into)


cdef object wrap_tag(Call* call, opsmith_executorch_tag value):
    return TAG.members[value]


cdef Enum ROLE = Enum(str, {
    "input": OPSMITH_EXECUTORCH_ROLE_INPUT,
    "output": OPSMITH_EXECUTORCH_ROLE_OUTPUT,
    "attribute": OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE,
})


cdef int read_role(Call* call, object value, void* into) except -1:
    return ROLE.read(value, <int32_t*>into)


cdef object wrap_role(Call* call, opsmith_executorch_role value):
    return ROLE.members[value]


cdef Enum ELEMENT = Enum(str, {
    "uint8": OPSMITH_EXECUTORCH_ELEMENT_UINT8,
    "int8": OPSMITH_EXECUTORCH_ELEMENT_INT8,
    "int16": OPSMITH_EXECUTORCH_ELEMENT_INT16,
    "int32": OPSMITH_EXECUTORCH_ELEMENT_INT32,
    "int64": OPSMITH_EXECUTORCH_ELEMENT_INT64,
    "float16": OPSMITH_EXECUTORCH_ELEMENT_FLOAT16,
    "float32": OPSMITH_EXECUTORCH_ELEMENT_FLOAT32,
    "float64": OPSMITH_EXECUTORCH_ELEMENT_FLOAT64,
    "complex32": OPSMITH_EXECUTORCH_ELEMENT_COMPLEX32,
    "complex64": OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64,
    "complex128": OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128,
    "bool": OPSMITH_EXECUTORCH_ELEMENT_BOOL,
    "qint8": OPSMITH_EXECUTORCH_ELEMENT_QINT8,
    "quint8": OPSMITH_EXECUTORCH_ELEMENT_QUINT8,
    "qint32": OPSMITH_EXECUTORCH_ELEMENT_QINT32,
    "bfloat16": OPSMITH_EXECUTORCH_ELEMENT_BFLOAT16,
    "quint4x2": OPSMITH_EXECUTORCH_ELEMENT_QUINT4X2,
    "quint2x4": OPSMITH_EXECUTORCH_ELEMENT_QUINT2X4,
    "bits1x8": OPSMITH_EXECUTORCH_ELEMENT_BITS1X8,
    "bits2x4": OPSMITH_EXECUTORCH_ELEMENT_BITS2X4,
    "bits4x2": OPSMITH_EXECUTORCH_ELEMENT_BITS4X2,
    "bits8": OPSMITH_EXECUTORCH_ELEMENT_BITS8,
    "bits16": OPSMITH_EXECUTORCH_ELEMENT_BITS16,
    "float8_e5m2": OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2,
    "float8_e4m3fn": OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FN,
    "float8_e5m2fnuz": OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2FNUZ,
    "float8_e4m3fnuz": OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FNUZ,
    "uint16": OPSMITH_EXECUTORCH_ELEMENT_UINT16,
    "uint32": OPSMITH_EXECUTORCH_ELEMENT_UINT32,
    "uint64": OPSMITH_EXECUTORCH_ELEMENT_UINT64,
})


cdef int read_element(Call* call, object value, void* into) except -1:
    return ELEMENT.read(value, <int32_t*>into)


cdef object wrap_element(Call* call, opsmith_executorch_element value):
    return ELEMENT.members[value]


cdef Enum LOG_LEVEL = Enum(str, {
    "debug": OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG,
    "info": OPSMITH_EXECUTORCH_LOG_LEVEL_INFO,
    "error": OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR,
    "fatal": OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL,
    "unknown": OPSMITH_EXECUTORCH_LOG_LEVEL_UNKNOWN,
})


cdef int read_log_level(Call* call, object value, void* into) except -1:
    return LOG_LEVEL.read(value, <int32_t*>into)


cdef object wrap_log_level(Call* call, opsmith_executorch_log_level value):
    return LOG_LEVEL.members[value]


cdef void free_source(void* pointer) noexcept nogil:
    opsmith_executorch_source_free(<opsmith_executorch_source*>pointer)


cdef int read_source(Call* call, object value, void* into) except -1:
    return read_handle(value, "Source", <void**>into)


cdef object wrap_source(Call* call, opsmith_executorch_source* value):
    return wrap_handle(value, "Source", free_source)


cdef void free_program(void* pointer) noexcept nogil:
    opsmith_executorch_program_free(<opsmith_executorch_program*>pointer)


cdef int read_program(Call* call, object value, void* into) except -1:
    return read_handle(value, "Program", <void**>into)


cdef object wrap_program(Call* call, opsmith_executorch_program* value):
    return wrap_handle(value, "Program", free_program)


cdef void free_named_data(void* pointer) noexcept nogil:
    opsmith_executorch_named_data_free(<opsmith_executorch_named_data*>pointer)


cdef int read_named_data(Call* call, object value, void* into) except -1:
    return read_handle(value, "NamedData", <void**>into)


cdef object wrap_named_data(Call* call, opsmith_executorch_named_data* value):
    return wrap_handle(value, "NamedData", free_named_data)


cdef void free_metadata(void* pointer) noexcept nogil:
    opsmith_executorch_metadata_free(<opsmith_executorch_metadata*>pointer)


cdef int read_metadata(Call* call, object value, void* into) except -1:
    return read_handle(value, "Metadata", <void**>into)


cdef object wrap_metadata(Call* call, opsmith_executorch_metadata* value):
    return wrap_handle(value, "Metadata", free_metadata)


cdef void free_method(void* pointer) noexcept nogil:
    opsmith_executorch_method_free(<opsmith_executorch_method*>pointer)


cdef int read_method(Call* call, object value, void* into) except -1:
    return read_handle(value, "Method", <void**>into)


cdef object wrap_method(Call* call, opsmith_executorch_method* value):
    return wrap_handle(value, "Method", free_method)


cdef void free_arena(void* pointer) noexcept nogil:
    opsmith_executorch_arena_free(<opsmith_executorch_arena*>pointer)


cdef int read_arena(Call* call, object value, void* into) except -1:
    return read_handle(value, "Arena", <void**>into)


cdef object wrap_arena(Call* call, opsmith_executorch_arena* value):
    return wrap_handle(value, "Arena", free_arena)


cdef void free_profiler(void* pointer) noexcept nogil:
    opsmith_executorch_profiler_free(<opsmith_executorch_profiler*>pointer)


cdef int read_profiler(Call* call, object value, void* into) except -1:
    return read_handle(value, "Profiler", <void**>into)


cdef object wrap_profiler(Call* call, opsmith_executorch_profiler* value):
    return wrap_handle(value, "Profiler", free_profiler)


cdef void free_value(void* pointer) noexcept nogil:
    opsmith_executorch_value_free(<opsmith_executorch_value*>pointer)


cdef int read_value(Call* call, object value, void* into) except -1:
    return read_handle(value, "Value", <void**>into)


cdef object wrap_value(Call* call, opsmith_executorch_value* value):
    return wrap_handle(value, "Value", free_value)


cdef void free_tensor_layout(void* pointer) noexcept nogil:
    opsmith_executorch_layout_free(<opsmith_executorch_layout*>pointer)


cdef int read_tensor_layout(Call* call, object value, void* into) except -1:
    return read_handle(value, "TensorLayout", <void**>into)


cdef object wrap_tensor_layout(Call* call, opsmith_executorch_layout* value):
    return wrap_handle(value, "TensorLayout", free_tensor_layout)



cdef object call_executorch_version(Call* call):
    cdef opsmith_string* c_result
    finish(call, opsmith_executorch_version(&c_result))
    return wrap_string(call, c_result)


cdef object call_executorch_describe_status(Call* call):
    cdef opsmith_executorch_status c_status
    cdef opsmith_string* c_result
    if not one(call, 0, read_status, &c_status): return None
    finish(call, opsmith_executorch_describe_status(c_status, &c_result))
    return wrap_string(call, c_result)


cdef object call_executorch_backends(Call* call):
    cdef opsmith_executorch_value* c_result
    finish(call, opsmith_executorch_backends(&c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_source_from_file(Call* call):
    cdef char* c_path
    cdef opsmith_executorch_load_mode c_mode
    cdef opsmith_executorch_source* c_result
    if not one(call, 0, read_str, &c_path): return None
    if not one(call, 1, read_load_mode, &c_mode): return None
    release_gil(call)
    finish(call, opsmith_executorch_source_from_file(c_path, c_mode, &c_result))
    return wrap_source(call, c_result)


cdef object call_executorch_source_header(Call* call):
    cdef opsmith_executorch_source* c_source
    cdef opsmith_executorch_header c_result
    if not one(call, 0, read_source, &c_source): return None
    finish(call, opsmith_executorch_source_header(c_source, &c_result))
    return wrap_header(call, c_result)


cdef object call_executorch_program_load(Call* call):
    cdef opsmith_executorch_source* c_source
    cdef opsmith_executorch_verification c_verification
    cdef opsmith_executorch_program* c_result
    if not one(call, 0, read_source, &c_source): return None
    if not one(call, 1, read_verification, &c_verification): return None
    release_gil(call)
    finish(call, opsmith_executorch_program_load(c_source, c_verification, &c_result))
    return wrap_program(call, c_result)


cdef object call_executorch_program_method_names(Call* call):
    cdef opsmith_executorch_program* c_program
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_program, &c_program): return None
    finish(call, opsmith_executorch_program_method_names(c_program, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_program_metadata(Call* call):
    cdef opsmith_executorch_program* c_program
    cdef char* c_name
    cdef opsmith_executorch_metadata* c_result
    if not one(call, 0, read_program, &c_program): return None
    if not one(call, 1, read_str, &c_name): return None
    finish(call, opsmith_executorch_program_metadata(c_program, c_name, &c_result))
    return wrap_metadata(call, c_result)


cdef object call_executorch_program_named_data(Call* call):
    cdef opsmith_executorch_program* c_program
    cdef opsmith_executorch_named_data* c_result
    if not one(call, 0, read_program, &c_program): return None
    finish(call, opsmith_executorch_program_named_data(c_program, &c_result))
    return wrap_named_data(call, c_result)


cdef object call_executorch_named_data_load(Call* call):
    cdef opsmith_executorch_source* c_source
    cdef opsmith_executorch_named_data* c_result
    if not one(call, 0, read_source, &c_source): return None
    release_gil(call)
    finish(call, opsmith_executorch_named_data_load(c_source, &c_result))
    return wrap_named_data(call, c_result)


cdef object call_executorch_named_data_keys(Call* call):
    cdef opsmith_executorch_named_data* c_data
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_named_data, &c_data): return None
    finish(call, opsmith_executorch_named_data_keys(c_data, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_named_data_layout(Call* call):
    cdef opsmith_executorch_named_data* c_data
    cdef char* c_key
    cdef opsmith_executorch_layout* c_result
    if not one(call, 0, read_named_data, &c_data): return None
    if not one(call, 1, read_str, &c_key): return None
    finish(call, opsmith_executorch_named_data_layout(c_data, c_key, &c_result))
    return wrap_tensor_layout(call, c_result)


cdef object call_executorch_named_data_get(Call* call):
    cdef opsmith_executorch_named_data* c_data
    cdef char* c_key
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_named_data, &c_data): return None
    if not one(call, 1, read_str, &c_key): return None
    release_gil(call)
    finish(call, opsmith_executorch_named_data_get(c_data, c_key, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_metadata_count(Call* call):
    cdef opsmith_executorch_metadata* c_metadata
    cdef opsmith_executorch_role c_role
    cdef int64_t c_result
    if not one(call, 0, read_metadata, &c_metadata): return None
    if not one(call, 1, read_role, &c_role): return None
    finish(call, opsmith_executorch_metadata_count(c_metadata, c_role, &c_result))
    return wrap_int(call, c_result)


cdef object call_executorch_metadata_value(Call* call):
    cdef opsmith_executorch_metadata* c_metadata
    cdef opsmith_executorch_role c_role
    cdef int64_t c_index
    cdef opsmith_executorch_tag c_result0
    cdef opsmith_executorch_layout* c_result1
    if not one(call, 0, read_metadata, &c_metadata): return None
    if not one(call, 1, read_role, &c_role): return None
    if not one(call, 2, read_int, &c_index): return None
    finish(call, opsmith_executorch_metadata_value(
        c_metadata, c_role, c_index, &c_result0, &c_result1))
    return (wrap_tag(call, c_result0), wrap_tensor_layout(call, c_result1))


cdef object call_executorch_metadata_structure(Call* call):
    cdef opsmith_executorch_metadata* c_metadata
    cdef opsmith_executorch_role c_role
    cdef opsmith_string* c_result
    if not one(call, 0, read_metadata, &c_metadata): return None
    if not one(call, 1, read_role, &c_role): return None
    finish(call, opsmith_executorch_metadata_structure(c_metadata, c_role, &c_result))
    return wrap_string(call, c_result)


cdef object call_executorch_metadata_planned_sizes(Call* call):
    cdef opsmith_executorch_metadata* c_metadata
    cdef opsmith_extents c_result
    if not one(call, 0, read_metadata, &c_metadata): return None
    finish(call, opsmith_executorch_metadata_planned_sizes(c_metadata, &c_result))
    return wrap_extents(call, c_result)


cdef object call_executorch_metadata_backends(Call* call):
    cdef opsmith_executorch_metadata* c_metadata
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_metadata, &c_metadata): return None
    finish(call, opsmith_executorch_metadata_backends(c_metadata, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_metadata_needs_data(Call* call):
    cdef opsmith_executorch_metadata* c_metadata
    cdef c_bool c_result
    if not one(call, 0, read_metadata, &c_metadata): return None
    finish(call, opsmith_executorch_metadata_needs_data(c_metadata, &c_result))
    return wrap_bool(call, c_result)


cdef object call_executorch_arena_new(Call* call):
    cdef int64_t c_size
    cdef opsmith_executorch_arena* c_result
    if not one(call, 0, read_int, &c_size): return None
    finish(call, opsmith_executorch_arena_new(c_size, &c_result))
    return wrap_arena(call, c_result)


cdef object call_executorch_arena_allocate(Call* call):
    cdef opsmith_executorch_arena* c_arena
    cdef int64_t c_size
    cdef int64_t c_alignment
    cdef void* c_result
    if not one(call, 0, read_arena, &c_arena): return None
    if not one(call, 1, read_int, &c_size): return None
    if not one(call, 2, read_int, &c_alignment): return None
    release_gil(call)
    finish(call, opsmith_executorch_arena_allocate(c_arena, c_size, c_alignment, &c_result))
    return wrap_pointer(call, c_result)


cdef object call_executorch_arena_usage(Call* call):
    cdef opsmith_executorch_arena* c_arena
    cdef int64_t c_result0
    cdef int64_t c_result1
    if not one(call, 0, read_arena, &c_arena): return None
    release_gil(call)
    finish(call, opsmith_executorch_arena_usage(c_arena, &c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1))


cdef object call_executorch_profiler_new(Call* call):
    cdef opsmith_executorch_arena* c_memory
    cdef opsmith_executorch_profiler* c_result
    if not nullable(call, 0, read_arena, &c_memory): return None
    release_gil(call)
    finish(call, opsmith_executorch_profiler_new(c_memory, &c_result))
    return wrap_profiler(call, c_result)


cdef object call_executorch_profiler_take(Call* call):
    cdef opsmith_executorch_profiler* c_profiler
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_profiler, &c_profiler): return None
    release_gil(call)
    finish(call, opsmith_executorch_profiler_take(c_profiler, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_method_load(Call* call):
    cdef opsmith_executorch_program* c_program
    cdef char* c_name
    cdef opsmith_executorch_named_data* c_data
    cdef opsmith_executorch_profiler* c_profiler
    cdef opsmith_executorch_arena* c_method_memory
    cdef opsmith_executorch_arena** c_planned_memory
    cdef int64_t c_planned_memory_len
    cdef opsmith_executorch_arena* c_temporary_memory
    cdef opsmith_executorch_method* c_result
    if not one(call, 0, read_program, &c_program): return None
    if not one(call, 1, read_str, &c_name): return None
    if not nullable(call, 2, read_named_data, &c_data): return None
    if not nullable(call, 3, read_profiler, &c_profiler): return None
    if not nullable(call, 4, read_arena, &c_method_memory): return None
    if not many(call, 5, read_arena, sizeof(opsmith_executorch_arena*), 0, 0, &c_planned_memory, &c_planned_memory_len): return None
    if not nullable(call, 6, read_arena, &c_temporary_memory): return None
    release_gil(call)
    finish(call, opsmith_executorch_method_load(
        c_program, c_name, c_data, c_profiler, c_method_memory, c_planned_memory,
        c_planned_memory_len, c_temporary_memory, &c_result))
    return wrap_method(call, c_result)


cdef object call_executorch_method_run(Call* call):
    cdef opsmith_executorch_method* c_method
    cdef opsmith_executorch_value** c_inputs
    cdef int64_t c_inputs_len
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_method, &c_method): return None
    if not many(call, 1, read_value, sizeof(opsmith_executorch_value*), 0, 0, &c_inputs, &c_inputs_len): return None
    release_gil(call)
    finish(call, opsmith_executorch_method_run(c_method, c_inputs, c_inputs_len, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_method_set_input(Call* call):
    cdef opsmith_executorch_method* c_method
    cdef int64_t c_index
    cdef opsmith_executorch_value* c_value
    if not one(call, 0, read_method, &c_method): return None
    if not one(call, 1, read_int, &c_index): return None
    if not one(call, 2, read_value, &c_value): return None
    release_gil(call)
    finish(call, opsmith_executorch_method_set_input(c_method, c_index, c_value))


cdef object call_executorch_method_execute(Call* call):
    cdef opsmith_executorch_method* c_method
    if not one(call, 0, read_method, &c_method): return None
    release_gil(call)
    finish(call, opsmith_executorch_method_execute(c_method))


cdef object call_executorch_method_output(Call* call):
    cdef opsmith_executorch_method* c_method
    cdef int64_t c_index
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_method, &c_method): return None
    if not one(call, 1, read_int, &c_index): return None
    release_gil(call)
    finish(call, opsmith_executorch_method_output(c_method, c_index, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_method_attribute(Call* call):
    cdef opsmith_executorch_method* c_method
    cdef char* c_name
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_method, &c_method): return None
    if not one(call, 1, read_str, &c_name): return None
    release_gil(call)
    finish(call, opsmith_executorch_method_attribute(c_method, c_name, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_none(Call* call):
    cdef opsmith_executorch_value* c_result
    finish(call, opsmith_executorch_value_none(&c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_from_bool(Call* call):
    cdef c_bool c_value
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_bool, &c_value): return None
    finish(call, opsmith_executorch_value_from_bool(c_value, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_from_int(Call* call):
    cdef int64_t c_value
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_int, &c_value): return None
    finish(call, opsmith_executorch_value_from_int(c_value, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_from_double(Call* call):
    cdef double c_value
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_float, &c_value): return None
    finish(call, opsmith_executorch_value_from_double(c_value, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_from_string(Call* call):
    cdef char* c_value
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_str, &c_value): return None
    finish(call, opsmith_executorch_value_from_string(c_value, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_from_list(Call* call):
    cdef opsmith_executorch_tag c_tag
    cdef opsmith_executorch_value** c_items
    cdef int64_t c_items_len
    cdef opsmith_executorch_value* c_result
    if not one(call, 0, read_tag, &c_tag): return None
    if not many(call, 1, read_value, sizeof(opsmith_executorch_value*), 0, 0, &c_items, &c_items_len): return None
    finish(call, opsmith_executorch_value_from_list(c_tag, c_items, c_items_len, &c_result))
    return wrap_value(call, c_result)


cdef object call_executorch_value_tag(Call* call):
    cdef opsmith_executorch_value* c_value
    cdef opsmith_executorch_tag c_result
    if not one(call, 0, read_value, &c_value): return None
    finish(call, opsmith_executorch_value_tag(c_value, &c_result))
    return wrap_tag(call, c_result)


cdef object call_executorch_layout_from_dim_order(Call* call):
    cdef opsmith_executorch_element c_element
    cdef int64_t* c_sizes
    cdef int64_t c_sizes_len
    cdef int64_t* c_dim_order
    cdef int64_t c_dim_order_len
    cdef opsmith_executorch_layout* c_result
    if not one(call, 0, read_element, &c_element): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_sizes, &c_sizes_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dim_order, &c_dim_order_len): return None
    finish(call, opsmith_executorch_layout_from_dim_order(
        c_element, c_sizes, c_sizes_len, c_dim_order, c_dim_order_len, &c_result))
    return wrap_tensor_layout(call, c_result)


cdef object call_executorch_layout_from_strides(Call* call):
    cdef opsmith_executorch_element c_element
    cdef int64_t* c_sizes
    cdef int64_t c_sizes_len
    cdef int64_t* c_strides
    cdef int64_t c_strides_len
    cdef opsmith_executorch_layout* c_result
    if not one(call, 0, read_element, &c_element): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_sizes, &c_sizes_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_strides, &c_strides_len): return None
    finish(call, opsmith_executorch_layout_from_strides(
        c_element, c_sizes, c_sizes_len, c_strides, c_strides_len, &c_result))
    return wrap_tensor_layout(call, c_result)


cdef object call_executorch_layout_shape(Call* call):
    cdef opsmith_executorch_layout* c_layout
    cdef opsmith_executorch_element c_result0
    cdef opsmith_extents c_result1
    cdef opsmith_extents c_result2
    cdef opsmith_extents c_result3
    if not one(call, 0, read_tensor_layout, &c_layout): return None
    finish(call, opsmith_executorch_layout_shape(
        c_layout, &c_result0, &c_result1, &c_result2, &c_result3))
    return (
        wrap_element(call, c_result0), wrap_extents(call, c_result1), wrap_extents(call, c_result2),
        wrap_extents(call, c_result3))


cdef object call_executorch_layout_size(Call* call):
    cdef opsmith_executorch_layout* c_layout
    cdef int64_t c_result0
    cdef int64_t c_result1
    cdef int64_t c_result2
    if not one(call, 0, read_tensor_layout, &c_layout): return None
    finish(call, opsmith_executorch_layout_size(c_layout, &c_result0, &c_result1, &c_result2))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1), wrap_int(call, c_result2))


cdef object call_executorch_layout_traits(Call* call):
    cdef opsmith_executorch_layout* c_layout
    cdef c_bool c_result0
    cdef c_bool c_result1
    cdef c_bool c_result2
    cdef opsmith_string* c_result3
    if not one(call, 0, read_tensor_layout, &c_layout): return None
    finish(call, opsmith_executorch_layout_traits(
        c_layout, &c_result0, &c_result1, &c_result2, &c_result3))
    return (
        wrap_bool(call, c_result0), wrap_bool(call, c_result1), wrap_bool(call, c_result2),
        wrap_string(call, c_result3))


cdef object call_executorch_layout_offset(Call* call):
    cdef opsmith_executorch_layout* c_layout
    cdef int64_t* c_coordinate
    cdef int64_t c_coordinate_len
    cdef int64_t c_result
    if not one(call, 0, read_tensor_layout, &c_layout): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_coordinate, &c_coordinate_len): return None
    finish(call, opsmith_executorch_layout_offset(
        c_layout, c_coordinate, c_coordinate_len, &c_result))
    return wrap_int(call, c_result)


cdef object call_executorch_log(Call* call):
    cdef opsmith_executorch_log_level c_level
    cdef char* c_message
    if not one(call, 0, read_log_level, &c_level): return None
    if not one(call, 1, read_str, &c_message): return None
    finish(call, opsmith_executorch_log(c_level, c_message))


cdef object call_executorch_clock(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_executorch_clock(&c_result))
    return wrap_int(call, c_result)


offer(
    "private_executorch.version", "executorch_version", call_executorch_version, NULL, 0, None,
    "() -> str", "The ExecuTorch release that this library was built for, and needs.")
offer(
    "private_executorch.describe_status", "executorch_describe_status",
    call_executorch_describe_status, NULL, 0, None, "(status: str) -> str",
    "The error code's name, a colon and a sentence.")
offer(
    "private_executorch.backends", "executorch_backends", call_executorch_backends, NULL, 0, None,
    "() -> Handle", "The names of the back ends that the runtime has, as a tuple of strings.")
offer(
    "private_executorch.source_from_file", "executorch_source_from_file",
    call_executorch_source_from_file, NULL, 0, None, "(path: str, mode: str = \"file\") -> Handle",
    "A file, which stays open and must not change.")
offer(
    "private_executorch.source_header", "executorch_source_header", call_executorch_source_header,
    NULL, 0, None, "(source: Handle) -> str",
    "Whether it starts as a program of a version that this runtime reads.")
offer(
    "private_executorch.program_load", "executorch_program_load", call_executorch_program_load,
    NULL, 0, None, "(source: Handle, verification: str = \"full\") -> Handle",
    "Loads a program. Every index in it is checked at both levels.")
offer(
    "private_executorch.program_method_names", "executorch_program_method_names",
    call_executorch_program_method_names, NULL, 0, None, "(program: Handle) -> Handle",
    "The methods' names, as a tuple of strings.")
offer(
    "private_executorch.program_metadata", "executorch_program_metadata",
    call_executorch_program_metadata, NULL, 0, None, "(program: Handle, name: str) -> Handle",
    "Describes a method.\n    name: The method's name, such as `forward`.")
offer(
    "private_executorch.program_named_data", "executorch_program_named_data",
    call_executorch_program_named_data, NULL, 0, None, "(program: Handle) -> Handle | None",
    "The named data inside the program, if it has any.")
offer(
    "private_executorch.named_data_load", "executorch_named_data_load",
    call_executorch_named_data_load, NULL, 0, None, "(source: Handle) -> Handle",
    "Loads a .ptd file.")
offer(
    "private_executorch.named_data_keys", "executorch_named_data_keys",
    call_executorch_named_data_keys, NULL, 0, None, "(data: Handle) -> Handle",
    "The keys, as a tuple of strings.")
offer(
    "private_executorch.named_data_layout", "executorch_named_data_layout",
    call_executorch_named_data_layout, NULL, 0, None, "(data: Handle, key: str) -> Handle | None",
    "The layout of the tensor at a key, or nothing for a blob.")
offer(
    "private_executorch.named_data_get", "executorch_named_data_get",
    call_executorch_named_data_get, NULL, 0, None, "(data: Handle, key: str) -> Handle",
    "A copy of the tensor at a key. A blob comes as uint8.")
offer(
    "private_executorch.metadata_count", "executorch_metadata_count",
    call_executorch_metadata_count, NULL, 0, None, "(metadata: Handle, role: str) -> int",
    "How many inputs, outputs or attributes the method has.\n    role: Whether the inputs, the outputs or the attributes are meant.")
offer(
    "private_executorch.metadata_value", "executorch_metadata_value",
    call_executorch_metadata_value, NULL, 0, None,
    "(metadata: Handle, role: str, index: int) -> tuple[str, Handle | None]",
    "One of them. A dynamic tensor's layout gives its largest sizes.\n    role: Whether the inputs, the outputs or the attributes are meant.")
offer(
    "private_executorch.metadata_structure", "executorch_metadata_structure",
    call_executorch_metadata_structure, NULL, 0, None, "(metadata: Handle, role: str) -> str",
    "How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree, or empty text.\n    role: Whether the inputs, the outputs or the attributes are meant.")
offer(
    "private_executorch.metadata_planned_sizes", "executorch_metadata_planned_sizes",
    call_executorch_metadata_planned_sizes, NULL, 0, None, "(metadata: Handle) -> tuple[int, ...]",
    "The bytes of each planned buffer. They live as long as the metadata.")
offer(
    "private_executorch.metadata_backends", "executorch_metadata_backends",
    call_executorch_metadata_backends, NULL, 0, None, "(metadata: Handle) -> Handle",
    "The back ends that the method delegates to, as a tuple of strings.")
offer(
    "private_executorch.metadata_needs_data", "executorch_metadata_needs_data",
    call_executorch_metadata_needs_data, NULL, 0, None, "(metadata: Handle) -> bool",
    "Whether the method has tensors that are kept in a .ptd file.")
offer(
    "private_executorch.arena_new", "executorch_arena_new", call_executorch_arena_new, NULL, 0,
    None, "(size: int) -> Handle", "An arena of its own memory.\n    size: A number of bytes.")
offer(
    "private_executorch.arena_allocate", "executorch_arena_allocate",
    call_executorch_arena_allocate, NULL, 0, None,
    "(arena: Handle, size: int, alignment: int = 16) -> int",
    "Takes bytes from an arena, as a method does from its method memory. They last as long as the arena.\n    size: A number of bytes.")
offer(
    "private_executorch.arena_usage", "executorch_arena_usage", call_executorch_arena_usage, NULL,
    0, None, "(arena: Handle) -> tuple[int, int]",
    "The bytes that have been taken from the arena, and its size.")
offer(
    "private_executorch.profiler_new", "executorch_profiler_new", call_executorch_profiler_new,
    NULL, 0, None, "(memory: Handle | None = None) -> Handle",
    "A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes.")
offer(
    "private_executorch.profiler_take", "executorch_profiler_take", call_executorch_profiler_take,
    NULL, 0, None, "(profiler: Handle) -> Handle",
    "The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then starts again.")
offer(
    "private_executorch.method_load", "executorch_method_load", call_executorch_method_load, NULL,
    0, None,
    "(program: Handle, name: str, data: Handle | None = None, profiler: Handle | None = None, method_memory: Handle | None = None, planned_memory: Sequence[Handle] = (), temporary_memory: Handle | None = None) -> Handle",
    "Loads a method. Memory that is not given is sized and allocated for this method alone, but for buffers that were exported as shared, which are the program's. Methods that share those, an arena or a profiler take turns, and those that share planned memory share their state.\n    name: The method's name, such as `forward`.\n    data: The tensors that the program keeps in a .ptd file.\n    method_memory: Where the method's own structures are kept.\n    planned_memory: One arena for each size that `metadata_planned_sizes` gives.\n    temporary_memory: The scratch memory of kernels and back ends.")
offer(
    "private_executorch.method_run", "executorch_method_run", call_executorch_method_run, NULL, 0,
    None, "(method: Handle, inputs: Sequence[Handle]) -> Handle",
    "Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs.")
offer(
    "private_executorch.method_set_input", "executorch_method_set_input",
    call_executorch_method_set_input, NULL, 0, None,
    "(method: Handle, index: int, value: Handle) -> None",
    "Checks an input, and keeps a copy of it for every later `method_execute`.")
offer(
    "private_executorch.method_execute", "executorch_method_execute",
    call_executorch_method_execute, NULL, 0, None, "(method: Handle) -> None",
    "Runs the method on the inputs that were set.")
offer(
    "private_executorch.method_output", "executorch_method_output", call_executorch_method_output,
    NULL, 0, None, "(method: Handle, index: int) -> Handle",
    "An output of the last `method_execute`. Later calls do not change it.")
offer(
    "private_executorch.method_attribute", "executorch_method_attribute",
    call_executorch_method_attribute, NULL, 0, None, "(method: Handle, name: str) -> Handle",
    "A copy of a named buffer or parameter, as it is now.")
offer(
    "private_executorch.value_none", "executorch_value_none", call_executorch_value_none, NULL, 0,
    None, "() -> Handle", "The value that holds nothing.")
offer(
    "private_executorch.value_from_bool", "executorch_value_from_bool",
    call_executorch_value_from_bool, NULL, 0, None, "(value: bool) -> Handle", "A boolean.")
offer(
    "private_executorch.value_from_int", "executorch_value_from_int",
    call_executorch_value_from_int, NULL, 0, None, "(value: int) -> Handle", "An integer.")
offer(
    "private_executorch.value_from_double", "executorch_value_from_double",
    call_executorch_value_from_double, NULL, 0, None, "(value: float) -> Handle", "A double.")
offer(
    "private_executorch.value_from_string", "executorch_value_from_string",
    call_executorch_value_from_string, NULL, 0, None, "(value: str) -> Handle",
    "A copy of the text.")
offer(
    "private_executorch.value_from_list", "executorch_value_from_list",
    call_executorch_value_from_list, NULL, 0, None, "(tag: str, items: Sequence[Handle]) -> Handle",
    "A list, whose items must suit its tag.")
offer(
    "private_executorch.value_tag", "executorch_value_tag", call_executorch_value_tag, NULL, 0,
    None, "(value: Handle) -> str", "What the value holds.")
offer(
    "private_executorch.layout_from_dim_order", "executorch_layout_from_dim_order",
    call_executorch_layout_from_dim_order, NULL, 0, None,
    "(element: str, sizes: Sequence[int], dim_order: Sequence[int]) -> Handle",
    "The dense layout whose dimensions lie in that order, the outermost first.")
offer(
    "private_executorch.layout_from_strides", "executorch_layout_from_strides",
    call_executorch_layout_from_strides, NULL, 0, None,
    "(element: str, sizes: Sequence[int], strides: Sequence[int]) -> Handle",
    "The layout with those strides. Its dim order sorts them, the largest first.")
offer(
    "private_executorch.layout_shape", "executorch_layout_shape", call_executorch_layout_shape,
    NULL, 0, None,
    "(layout: Handle) -> tuple[str, tuple[int, ...], tuple[int, ...], tuple[int, ...]]",
    "The element type, sizes, strides and dim order. They live as long as the layout.")
offer(
    "private_executorch.layout_size", "executorch_layout_size", call_executorch_layout_size, NULL,
    0, None, "(layout: Handle) -> tuple[int, int, int]",
    "The number of elements, the bytes of one, and the bytes of all.")
offer(
    "private_executorch.layout_traits", "executorch_layout_traits", call_executorch_layout_traits,
    NULL, 0, None, "(layout: Handle) -> tuple[bool, bool, bool, str]",
    "Whether the strides are dense in the dim order, whether the memory is planned, whether the shape is dynamic, and an attribute's name.")
offer(
    "private_executorch.layout_offset", "executorch_layout_offset", call_executorch_layout_offset,
    NULL, 0, None, "(layout: Handle, coordinate: Sequence[int]) -> int",
    "How many elements from the start the element at a coordinate lies.")
offer(
    "private_executorch.log", "executorch_log", call_executorch_log, NULL, 0, None,
    "(level: str, message: str) -> None", "Sends a message the way that the runtime sends its own.")
offer(
    "private_executorch.clock", "executorch_clock", call_executorch_clock, NULL, 0, None,
    "() -> int", "The runtime's time, in nanoseconds.")
