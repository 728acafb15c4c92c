# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/executorch.h" nogil:

    ctypedef struct opsmith_executorch_source
    void opsmith_executorch_source_free(opsmith_executorch_source* handle)

    ctypedef struct opsmith_executorch_program
    void opsmith_executorch_program_free(opsmith_executorch_program* handle)

    ctypedef struct opsmith_executorch_named_data
    void opsmith_executorch_named_data_free(opsmith_executorch_named_data* handle)

    ctypedef struct opsmith_executorch_metadata
    void opsmith_executorch_metadata_free(opsmith_executorch_metadata* handle)

    ctypedef struct opsmith_executorch_method
    void opsmith_executorch_method_free(opsmith_executorch_method* handle)

    ctypedef struct opsmith_executorch_arena
    void opsmith_executorch_arena_free(opsmith_executorch_arena* handle)

    ctypedef struct opsmith_executorch_profiler
    void opsmith_executorch_profiler_free(opsmith_executorch_profiler* handle)

    ctypedef struct opsmith_executorch_value
    void opsmith_executorch_value_free(opsmith_executorch_value* handle)

    ctypedef struct opsmith_executorch_layout
    void opsmith_executorch_layout_free(opsmith_executorch_layout* handle)

    ctypedef int32_t opsmith_executorch_status
    enum:
        OPSMITH_EXECUTORCH_STATUS_OK
        OPSMITH_EXECUTORCH_STATUS_INTERNAL
        OPSMITH_EXECUTORCH_STATUS_INVALID_STATE
        OPSMITH_EXECUTORCH_STATUS_END_OF_METHOD
        OPSMITH_EXECUTORCH_STATUS_ALREADY_LOADED
        OPSMITH_EXECUTORCH_STATUS_NOT_SUPPORTED
        OPSMITH_EXECUTORCH_STATUS_NOT_IMPLEMENTED
        OPSMITH_EXECUTORCH_STATUS_INVALID_ARGUMENT
        OPSMITH_EXECUTORCH_STATUS_INVALID_TYPE
        OPSMITH_EXECUTORCH_STATUS_OPERATOR_MISSING
        OPSMITH_EXECUTORCH_STATUS_REGISTRATION_EXCEEDING_MAX_KERNELS
        OPSMITH_EXECUTORCH_STATUS_REGISTRATION_ALREADY_REGISTERED
        OPSMITH_EXECUTORCH_STATUS_NOT_FOUND
        OPSMITH_EXECUTORCH_STATUS_MEMORY_ALLOCATION_FAILED
        OPSMITH_EXECUTORCH_STATUS_ACCESS_FAILED
        OPSMITH_EXECUTORCH_STATUS_INVALID_PROGRAM
        OPSMITH_EXECUTORCH_STATUS_INVALID_EXTERNAL_DATA
        OPSMITH_EXECUTORCH_STATUS_OUT_OF_RESOURCES
        OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_COMPATIBILITY
        OPSMITH_EXECUTORCH_STATUS_DELEGATE_MEMORY_ALLOCATION_FAILED
        OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_HANDLE

    ctypedef int32_t opsmith_executorch_header
    enum:
        OPSMITH_EXECUTORCH_HEADER_COMPATIBLE
        OPSMITH_EXECUTORCH_HEADER_INCOMPATIBLE
        OPSMITH_EXECUTORCH_HEADER_NOT_PRESENT
        OPSMITH_EXECUTORCH_HEADER_SHORT_DATA

    ctypedef int32_t opsmith_executorch_verification
    enum:
        OPSMITH_EXECUTORCH_VERIFICATION_MINIMAL
        OPSMITH_EXECUTORCH_VERIFICATION_FULL

    ctypedef int32_t opsmith_executorch_load_mode
    enum:
        OPSMITH_EXECUTORCH_LOAD_MODE_FILE
        OPSMITH_EXECUTORCH_LOAD_MODE_MMAP
        OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK
        OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK_IGNORE_ERRORS

    ctypedef int32_t opsmith_executorch_tag
    enum:
        OPSMITH_EXECUTORCH_TAG_NONE
        OPSMITH_EXECUTORCH_TAG_TENSOR
        OPSMITH_EXECUTORCH_TAG_STRING
        OPSMITH_EXECUTORCH_TAG_DOUBLE
        OPSMITH_EXECUTORCH_TAG_INT
        OPSMITH_EXECUTORCH_TAG_BOOL
        OPSMITH_EXECUTORCH_TAG_LIST_BOOL
        OPSMITH_EXECUTORCH_TAG_LIST_DOUBLE
        OPSMITH_EXECUTORCH_TAG_LIST_INT
        OPSMITH_EXECUTORCH_TAG_LIST_TENSOR
        OPSMITH_EXECUTORCH_TAG_LIST_SCALAR
        OPSMITH_EXECUTORCH_TAG_LIST_OPTIONAL_TENSOR
        OPSMITH_EXECUTORCH_TAG_TUPLE

    ctypedef int32_t opsmith_executorch_role
    enum:
        OPSMITH_EXECUTORCH_ROLE_INPUT
        OPSMITH_EXECUTORCH_ROLE_OUTPUT
        OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE

    ctypedef int32_t opsmith_executorch_element
    enum:
        OPSMITH_EXECUTORCH_ELEMENT_UINT8
        OPSMITH_EXECUTORCH_ELEMENT_INT8
        OPSMITH_EXECUTORCH_ELEMENT_INT16
        OPSMITH_EXECUTORCH_ELEMENT_INT32
        OPSMITH_EXECUTORCH_ELEMENT_INT64
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT16
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT32
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT64
        OPSMITH_EXECUTORCH_ELEMENT_COMPLEX32
        OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64
        OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128
        OPSMITH_EXECUTORCH_ELEMENT_BOOL
        OPSMITH_EXECUTORCH_ELEMENT_QINT8
        OPSMITH_EXECUTORCH_ELEMENT_QUINT8
        OPSMITH_EXECUTORCH_ELEMENT_QINT32
        OPSMITH_EXECUTORCH_ELEMENT_BFLOAT16
        OPSMITH_EXECUTORCH_ELEMENT_QUINT4X2
        OPSMITH_EXECUTORCH_ELEMENT_QUINT2X4
        OPSMITH_EXECUTORCH_ELEMENT_BITS1X8
        OPSMITH_EXECUTORCH_ELEMENT_BITS2X4
        OPSMITH_EXECUTORCH_ELEMENT_BITS4X2
        OPSMITH_EXECUTORCH_ELEMENT_BITS8
        OPSMITH_EXECUTORCH_ELEMENT_BITS16
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FN
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2FNUZ
        OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FNUZ
        OPSMITH_EXECUTORCH_ELEMENT_UINT16
        OPSMITH_EXECUTORCH_ELEMENT_UINT32
        OPSMITH_EXECUTORCH_ELEMENT_UINT64

    ctypedef int32_t opsmith_executorch_log_level
    enum:
        OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG
        OPSMITH_EXECUTORCH_LOG_LEVEL_INFO
        OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR
        OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL
        OPSMITH_EXECUTORCH_LOG_LEVEL_UNKNOWN

    ctypedef void (*opsmith_executorch_log_hook)(
        opsmith_executorch_log_level level,
        const char* file,
        int64_t line,
        const char* message,
    ) noexcept nogil

    ctypedef int64_t (*opsmith_executorch_clock_hook)(
        void* context,
    ) noexcept nogil

    ctypedef void* (*opsmith_executorch_allocate_hook)(
        int64_t size,
    ) noexcept nogil

    ctypedef void (*opsmith_executorch_abort_hook)(
        const char* message,
    ) noexcept nogil

    opsmith_error* opsmith_executorch_version(opsmith_string** result)
    opsmith_error* opsmith_executorch_describe_status(
        opsmith_executorch_status status, opsmith_string** result)
    opsmith_error* opsmith_executorch_backends(opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_source_from_bytes(
        void* data, int64_t size, opsmith_executorch_source** result)
    opsmith_error* opsmith_executorch_source_from_memory(
        void* data, int64_t size, opsmith_deleter deleter, void* context,
        opsmith_executorch_source** result)
    opsmith_error* opsmith_executorch_source_from_file(
        const char* path, opsmith_executorch_load_mode mode, opsmith_executorch_source** result)
    opsmith_error* opsmith_executorch_source_header(
        const opsmith_executorch_source* source, opsmith_executorch_header* result)
    opsmith_error* opsmith_executorch_program_load(
        const opsmith_executorch_source* source, opsmith_executorch_verification verification,
        opsmith_executorch_program** result)
    opsmith_error* opsmith_executorch_program_method_names(
        const opsmith_executorch_program* program, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_program_metadata(
        const opsmith_executorch_program* program, const char* name,
        opsmith_executorch_metadata** result)
    opsmith_error* opsmith_executorch_program_named_data(
        const opsmith_executorch_program* program, opsmith_executorch_named_data** result)
    opsmith_error* opsmith_executorch_named_data_load(
        const opsmith_executorch_source* source, opsmith_executorch_named_data** result)
    opsmith_error* opsmith_executorch_named_data_keys(
        const opsmith_executorch_named_data* data, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_named_data_layout(
        const opsmith_executorch_named_data* data, const char* key,
        opsmith_executorch_layout** result)
    opsmith_error* opsmith_executorch_named_data_get(
        const opsmith_executorch_named_data* data, const char* key,
        opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_metadata_count(
        const opsmith_executorch_metadata* metadata, opsmith_executorch_role role, int64_t* result)
    opsmith_error* opsmith_executorch_metadata_value(
        const opsmith_executorch_metadata* metadata, opsmith_executorch_role role, int64_t index,
        opsmith_executorch_tag* result0, opsmith_executorch_layout** result1)
    opsmith_error* opsmith_executorch_metadata_structure(
        const opsmith_executorch_metadata* metadata, opsmith_executorch_role role,
        opsmith_string** result)
    opsmith_error* opsmith_executorch_metadata_planned_sizes(
        const opsmith_executorch_metadata* metadata, opsmith_extents* result)
    opsmith_error* opsmith_executorch_metadata_backends(
        const opsmith_executorch_metadata* metadata, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_metadata_needs_data(
        const opsmith_executorch_metadata* metadata, c_bool* result)
    opsmith_error* opsmith_executorch_arena_new(int64_t size, opsmith_executorch_arena** result)
    opsmith_error* opsmith_executorch_arena_from_memory(
        void* data, int64_t size, opsmith_deleter deleter, void* context,
        opsmith_executorch_arena** result)
    opsmith_error* opsmith_executorch_arena_allocate(
        opsmith_executorch_arena* arena, int64_t size, int64_t alignment, void** result)
    opsmith_error* opsmith_executorch_arena_usage(
        const opsmith_executorch_arena* arena, int64_t* result0, int64_t* result1)
    opsmith_error* opsmith_executorch_profiler_new(
        const opsmith_executorch_arena* memory, opsmith_executorch_profiler** result)
    opsmith_error* opsmith_executorch_profiler_take(
        opsmith_executorch_profiler* profiler, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_method_load(
        const opsmith_executorch_program* program, const char* name,
        const opsmith_executorch_named_data* data, const opsmith_executorch_profiler* profiler,
        const opsmith_executorch_arena* method_memory, opsmith_executorch_arena** planned_memory,
        int64_t planned_memory_len, const opsmith_executorch_arena* temporary_memory,
        opsmith_executorch_method** result)
    opsmith_error* opsmith_executorch_method_run(
        opsmith_executorch_method* method, opsmith_executorch_value** inputs, int64_t inputs_len,
        opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_method_set_input(
        opsmith_executorch_method* method, int64_t index, const opsmith_executorch_value* value)
    opsmith_error* opsmith_executorch_method_execute(opsmith_executorch_method* method)
    opsmith_error* opsmith_executorch_method_output(
        const opsmith_executorch_method* method, int64_t index, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_method_attribute(
        const opsmith_executorch_method* method, const char* name,
        opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_method_set_attribute(
        opsmith_executorch_method* method, const char* name, const opsmith_executorch_value* value)
    opsmith_error* opsmith_executorch_value_none(opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_bool(
        c_bool value, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_int(
        int64_t value, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_double(
        double value, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_string(
        const char* value, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_list(
        opsmith_executorch_tag tag, opsmith_executorch_value** items, int64_t items_len,
        opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_tensor(
        opsmith_executorch_element element, const int64_t* sizes, int64_t sizes_len,
        const int64_t* strides, int64_t strides_len, void* data, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_from_array(
        void* data, int64_t count, opsmith_executorch_element element, const int64_t* sizes,
        int64_t sizes_len, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_to_array(
        const opsmith_executorch_value* value, void* data, int64_t count,
        opsmith_executorch_element element)
    opsmith_error* opsmith_executorch_value_copy(
        const opsmith_executorch_value* value, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_tag(
        const opsmith_executorch_value* value, opsmith_executorch_tag* result)
    opsmith_error* opsmith_executorch_value_bool(
        const opsmith_executorch_value* value, c_bool* result)
    opsmith_error* opsmith_executorch_value_int(
        const opsmith_executorch_value* value, int64_t* result)
    opsmith_error* opsmith_executorch_value_double(
        const opsmith_executorch_value* value, double* result)
    opsmith_error* opsmith_executorch_value_string(
        const opsmith_executorch_value* value, opsmith_string** result)
    opsmith_error* opsmith_executorch_value_length(
        const opsmith_executorch_value* value, int64_t* result)
    opsmith_error* opsmith_executorch_value_item(
        const opsmith_executorch_value* value, int64_t index, opsmith_executorch_value** result)
    opsmith_error* opsmith_executorch_value_tensor(
        const opsmith_executorch_value* value, opsmith_executorch_element* element,
        opsmith_extents* sizes, opsmith_extents* strides, void** data)
    opsmith_error* opsmith_executorch_value_layout(
        const opsmith_executorch_value* value, opsmith_executorch_layout** result)
    opsmith_error* opsmith_executorch_layout_from_dim_order(
        opsmith_executorch_element element, const int64_t* sizes, int64_t sizes_len,
        const int64_t* dim_order, int64_t dim_order_len, opsmith_executorch_layout** result)
    opsmith_error* opsmith_executorch_layout_from_strides(
        opsmith_executorch_element element, const int64_t* sizes, int64_t sizes_len,
        const int64_t* strides, int64_t strides_len, opsmith_executorch_layout** result)
    opsmith_error* opsmith_executorch_layout_shape(
        const opsmith_executorch_layout* layout, opsmith_executorch_element* result0,
        opsmith_extents* result1, opsmith_extents* result2, opsmith_extents* result3)
    opsmith_error* opsmith_executorch_layout_size(
        const opsmith_executorch_layout* layout, int64_t* result0, int64_t* result1,
        int64_t* result2)
    opsmith_error* opsmith_executorch_layout_traits(
        const opsmith_executorch_layout* layout, c_bool* result0, c_bool* result1, c_bool* result2,
        opsmith_string** result3)
    opsmith_error* opsmith_executorch_layout_offset(
        const opsmith_executorch_layout* layout, const int64_t* coordinate, int64_t coordinate_len,
        int64_t* result)
    opsmith_error* opsmith_executorch_set_log_hook(opsmith_executorch_log_hook hook)
    opsmith_error* opsmith_executorch_set_clock_hook(
        opsmith_executorch_clock_hook hook, void* context)
    opsmith_error* opsmith_executorch_set_memory_hooks(
        opsmith_executorch_allocate_hook allocate, opsmith_deleter release)
    opsmith_error* opsmith_executorch_set_abort_hook(opsmith_executorch_abort_hook hook)
    opsmith_error* opsmith_executorch_log(opsmith_executorch_log_level level, const char* message)
    opsmith_error* opsmith_executorch_clock(int64_t* result)
