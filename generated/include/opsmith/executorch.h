/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_EXECUTORCH_H
#define OPSMITH_EXECUTORCH_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Where the bytes of a program or of named data come from. */
typedef struct opsmith_executorch_source opsmith_executorch_source;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_source_free(opsmith_executorch_source* handle);

/** A loaded .pte file. It keeps its source alive. */
typedef struct opsmith_executorch_program opsmith_executorch_program;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_program_free(opsmith_executorch_program* handle);

/** Tensors and blobs by key, from a .ptd file or from inside a program. */
typedef struct opsmith_executorch_named_data opsmith_executorch_named_data;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_named_data_free(opsmith_executorch_named_data* handle);

/** What a method takes, gives and needs. It is known without loading the method. */
typedef struct opsmith_executorch_metadata opsmith_executorch_metadata;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_metadata_free(opsmith_executorch_metadata* handle);

/**
 * A loaded method, with its state. It keeps alive all that it was loaded with. Calls from several
 * threads take turns.
 */
typedef struct opsmith_executorch_method opsmith_executorch_method;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_method_free(opsmith_executorch_method* handle);

/** A buffer that serves methods as their method, planned or temporary memory. */
typedef struct opsmith_executorch_arena opsmith_executorch_arena;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_arena_free(opsmith_executorch_arena* handle);

/** Collects the events of the methods that are loaded with it. */
typedef struct opsmith_executorch_profiler opsmith_executorch_profiler;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_profiler_free(opsmith_executorch_profiler* handle);

/** An input or an output. It never changes. */
typedef struct opsmith_executorch_value opsmith_executorch_value;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_value_free(opsmith_executorch_value* handle);

/** A tensor's element type, sizes and order in memory. */
typedef struct opsmith_executorch_layout opsmith_executorch_layout;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_executorch_layout_free(opsmith_executorch_layout* handle);

/** The runtime's error codes, which `error_detail` gives. */
typedef int32_t opsmith_executorch_status;
enum {
  OPSMITH_EXECUTORCH_STATUS_OK = 0,
  OPSMITH_EXECUTORCH_STATUS_INTERNAL = 1,
  OPSMITH_EXECUTORCH_STATUS_INVALID_STATE = 2,
  OPSMITH_EXECUTORCH_STATUS_END_OF_METHOD = 3,
  OPSMITH_EXECUTORCH_STATUS_ALREADY_LOADED = 4,
  OPSMITH_EXECUTORCH_STATUS_NOT_SUPPORTED = 16,
  OPSMITH_EXECUTORCH_STATUS_NOT_IMPLEMENTED = 17,
  OPSMITH_EXECUTORCH_STATUS_INVALID_ARGUMENT = 18,
  OPSMITH_EXECUTORCH_STATUS_INVALID_TYPE = 19,
  OPSMITH_EXECUTORCH_STATUS_OPERATOR_MISSING = 20,
  OPSMITH_EXECUTORCH_STATUS_REGISTRATION_EXCEEDING_MAX_KERNELS = 21,
  OPSMITH_EXECUTORCH_STATUS_REGISTRATION_ALREADY_REGISTERED = 22,
  OPSMITH_EXECUTORCH_STATUS_NOT_FOUND = 32,
  OPSMITH_EXECUTORCH_STATUS_MEMORY_ALLOCATION_FAILED = 33,
  OPSMITH_EXECUTORCH_STATUS_ACCESS_FAILED = 34,
  OPSMITH_EXECUTORCH_STATUS_INVALID_PROGRAM = 35,
  OPSMITH_EXECUTORCH_STATUS_INVALID_EXTERNAL_DATA = 36,
  OPSMITH_EXECUTORCH_STATUS_OUT_OF_RESOURCES = 37,
  OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_COMPATIBILITY = 48,
  OPSMITH_EXECUTORCH_STATUS_DELEGATE_MEMORY_ALLOCATION_FAILED = 49,
  OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_HANDLE = 50,
};

/** What the start of a file shows. */
typedef int32_t opsmith_executorch_header;
enum {
  OPSMITH_EXECUTORCH_HEADER_COMPATIBLE = 0,
  OPSMITH_EXECUTORCH_HEADER_INCOMPATIBLE = 1,
  OPSMITH_EXECUTORCH_HEADER_NOT_PRESENT = 2,
  OPSMITH_EXECUTORCH_HEADER_SHORT_DATA = 3,
};

/** How much of a program is checked as it loads. `minimal` is only for trusted files. */
typedef int32_t opsmith_executorch_verification;
enum {
  OPSMITH_EXECUTORCH_VERIFICATION_MINIMAL = 0,
  OPSMITH_EXECUTORCH_VERIFICATION_FULL = 1,
};

/** Whether a file is read or mapped, and whether mapped pages are locked in memory. */
typedef int32_t opsmith_executorch_load_mode;
enum {
  OPSMITH_EXECUTORCH_LOAD_MODE_FILE = 0,
  OPSMITH_EXECUTORCH_LOAD_MODE_MMAP = 1,
  OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK = 2,
  OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK_IGNORE_ERRORS = 3,
};

/** What a value holds. A `tuple` is a list of anything, and is not a tag of the runtime. */
typedef int32_t opsmith_executorch_tag;
enum {
  OPSMITH_EXECUTORCH_TAG_NONE = 0,
  OPSMITH_EXECUTORCH_TAG_TENSOR = 1,
  OPSMITH_EXECUTORCH_TAG_STRING = 2,
  OPSMITH_EXECUTORCH_TAG_DOUBLE = 3,
  OPSMITH_EXECUTORCH_TAG_INT = 4,
  OPSMITH_EXECUTORCH_TAG_BOOL = 5,
  OPSMITH_EXECUTORCH_TAG_LIST_BOOL = 6,
  OPSMITH_EXECUTORCH_TAG_LIST_DOUBLE = 7,
  OPSMITH_EXECUTORCH_TAG_LIST_INT = 8,
  OPSMITH_EXECUTORCH_TAG_LIST_TENSOR = 9,
  OPSMITH_EXECUTORCH_TAG_LIST_SCALAR = 10,
  OPSMITH_EXECUTORCH_TAG_LIST_OPTIONAL_TENSOR = 11,
  OPSMITH_EXECUTORCH_TAG_TUPLE = 100,
};

/** Which of a method's values is meant. */
typedef int32_t opsmith_executorch_role;
enum {
  OPSMITH_EXECUTORCH_ROLE_INPUT = 0,
  OPSMITH_EXECUTORCH_ROLE_OUTPUT = 1,
  OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE = 2,
};

/** The type of a tensor's elements. The codes are those of `ScalarType`. */
typedef int32_t opsmith_executorch_element;
enum {
  OPSMITH_EXECUTORCH_ELEMENT_UINT8 = 0,
  OPSMITH_EXECUTORCH_ELEMENT_INT8 = 1,
  OPSMITH_EXECUTORCH_ELEMENT_INT16 = 2,
  OPSMITH_EXECUTORCH_ELEMENT_INT32 = 3,
  OPSMITH_EXECUTORCH_ELEMENT_INT64 = 4,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT16 = 5,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT32 = 6,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT64 = 7,
  OPSMITH_EXECUTORCH_ELEMENT_COMPLEX32 = 8,
  OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64 = 9,
  OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128 = 10,
  OPSMITH_EXECUTORCH_ELEMENT_BOOL = 11,
  OPSMITH_EXECUTORCH_ELEMENT_QINT8 = 12,
  OPSMITH_EXECUTORCH_ELEMENT_QUINT8 = 13,
  OPSMITH_EXECUTORCH_ELEMENT_QINT32 = 14,
  OPSMITH_EXECUTORCH_ELEMENT_BFLOAT16 = 15,
  OPSMITH_EXECUTORCH_ELEMENT_QUINT4X2 = 16,
  OPSMITH_EXECUTORCH_ELEMENT_QUINT2X4 = 17,
  OPSMITH_EXECUTORCH_ELEMENT_BITS1X8 = 18,
  OPSMITH_EXECUTORCH_ELEMENT_BITS2X4 = 19,
  OPSMITH_EXECUTORCH_ELEMENT_BITS4X2 = 20,
  OPSMITH_EXECUTORCH_ELEMENT_BITS8 = 21,
  OPSMITH_EXECUTORCH_ELEMENT_BITS16 = 22,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2 = 23,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FN = 24,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2FNUZ = 25,
  OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FNUZ = 26,
  OPSMITH_EXECUTORCH_ELEMENT_UINT16 = 27,
  OPSMITH_EXECUTORCH_ELEMENT_UINT32 = 28,
  OPSMITH_EXECUTORCH_ELEMENT_UINT64 = 29,
};

/** How serious a message is. */
typedef int32_t opsmith_executorch_log_level;
enum {
  OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG = 68,
  OPSMITH_EXECUTORCH_LOG_LEVEL_INFO = 73,
  OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR = 69,
  OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL = 70,
  OPSMITH_EXECUTORCH_LOG_LEVEL_UNKNOWN = 63,
};

/** Receives a message of the runtime. */
typedef void (*opsmith_executorch_log_hook)(
    opsmith_executorch_log_level level, const char* file, int64_t line, const char* message);

/** Gives nanoseconds that never decrease. Profiles are timed by it. */
typedef int64_t (*opsmith_executorch_clock_hook)(void* context);

/** Gives memory as malloc does, or NULL. */
typedef void* (*opsmith_executorch_allocate_hook)(int64_t size);

/** Is told of a failed assertion in the runtime. If it returns, the call fails with an error. */
typedef void (*opsmith_executorch_abort_hook)(const char* message);

/**
 * The ExecuTorch release that this library was built for, and needs.
 *
 * executorch_version() -> str
 */
OPSMITH_API opsmith_error* opsmith_executorch_version(opsmith_string** result);

/**
 * The error code's name, a colon and a sentence.
 *
 * executorch_describe_status(Status status) -> str
 */
OPSMITH_API opsmith_error* opsmith_executorch_describe_status(
    opsmith_executorch_status status, opsmith_string** result);

/**
 * The names of the back ends that the runtime has, as a tuple of strings.
 *
 * executorch_backends() -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_backends(opsmith_executorch_value** result);

/**
 * A copy of the bytes.
 *
 * executorch_source_from_bytes(Pointer? data, int size) -> Source
 */
OPSMITH_API opsmith_error* opsmith_executorch_source_from_bytes(
    void* data, int64_t size, opsmith_executorch_source** result);

/**
 * The caller's bytes, aligned to 16, with no copy. They must not change until `deleter` is called,
 * which a failed call does not do.
 *
 * executorch_source_from_memory(Pointer data, int size, Deleter? deleter=None, Pointer?
 * context=None) -> Source
 */
OPSMITH_API opsmith_error* opsmith_executorch_source_from_memory(
    void* data, int64_t size, opsmith_deleter deleter, void* context,
    opsmith_executorch_source** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_source_from_memory_short(
    void* data, int64_t size, opsmith_executorch_source** result) {
  return opsmith_executorch_source_from_memory(data, size, NULL, NULL, result);
}

/**
 * A file, which stays open and must not change.
 *
 * executorch_source_from_file(str path, LoadMode mode=file) -> Source
 */
OPSMITH_API opsmith_error* opsmith_executorch_source_from_file(
    const char* path, opsmith_executorch_load_mode mode, opsmith_executorch_source** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_source_from_file_short(
    const char* path, opsmith_executorch_source** result) {
  return opsmith_executorch_source_from_file(path, OPSMITH_EXECUTORCH_LOAD_MODE_FILE, result);
}

/**
 * Whether it starts as a program of a version that this runtime reads.
 *
 * executorch_source_header(Source source) -> HeaderStatus
 */
OPSMITH_API opsmith_error* opsmith_executorch_source_header(
    const opsmith_executorch_source* source, opsmith_executorch_header* result);

/**
 * Loads a program. Every index in it is checked at both levels.
 *
 * executorch_program_load(Source source, Verification verification=full) -> Program
 */
OPSMITH_API opsmith_error* opsmith_executorch_program_load(
    const opsmith_executorch_source* source, opsmith_executorch_verification verification,
    opsmith_executorch_program** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_program_load_short(
    const opsmith_executorch_source* source, opsmith_executorch_program** result) {
  return opsmith_executorch_program_load(source, OPSMITH_EXECUTORCH_VERIFICATION_FULL, result);
}

/**
 * The methods' names, as a tuple of strings.
 *
 * executorch_program_method_names(Program program) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_program_method_names(
    const opsmith_executorch_program* program, opsmith_executorch_value** result);

/**
 * Describes a method.
 *
 * executorch_program_metadata(Program program, str name) -> Metadata
 */
OPSMITH_API opsmith_error* opsmith_executorch_program_metadata(
    const opsmith_executorch_program* program, const char* name,
    opsmith_executorch_metadata** result);

/**
 * The named data inside the program, if it has any.
 *
 * executorch_program_named_data(Program program) -> NamedData?
 */
OPSMITH_API opsmith_error* opsmith_executorch_program_named_data(
    const opsmith_executorch_program* program, opsmith_executorch_named_data** result);

/**
 * Loads a .ptd file.
 *
 * executorch_named_data_load(Source source) -> NamedData
 */
OPSMITH_API opsmith_error* opsmith_executorch_named_data_load(
    const opsmith_executorch_source* source, opsmith_executorch_named_data** result);

/**
 * The keys, as a tuple of strings.
 *
 * executorch_named_data_keys(NamedData data) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_named_data_keys(
    const opsmith_executorch_named_data* data, opsmith_executorch_value** result);

/**
 * The layout of the tensor at a key, or nothing for a blob.
 *
 * executorch_named_data_layout(NamedData data, str key) -> TensorLayout?
 */
OPSMITH_API opsmith_error* opsmith_executorch_named_data_layout(
    const opsmith_executorch_named_data* data, const char* key, opsmith_executorch_layout** result);

/**
 * A copy of the tensor at a key. A blob comes as uint8.
 *
 * executorch_named_data_get(NamedData data, str key) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_named_data_get(
    const opsmith_executorch_named_data* data, const char* key, opsmith_executorch_value** result);

/**
 * How many inputs, outputs or attributes the method has.
 *
 * executorch_metadata_count(Metadata metadata, Role role) -> int
 */
OPSMITH_API opsmith_error* opsmith_executorch_metadata_count(
    const opsmith_executorch_metadata* metadata, opsmith_executorch_role role, int64_t* result);

/**
 * One of them. A dynamic tensor's layout gives its largest sizes.
 *
 * executorch_metadata_value(Metadata metadata, Role role, int index) -> (Tag, TensorLayout?)
 */
OPSMITH_API opsmith_error* opsmith_executorch_metadata_value(
    const opsmith_executorch_metadata* metadata, opsmith_executorch_role role, int64_t index,
    opsmith_executorch_tag* result0, opsmith_executorch_layout** result1);

/**
 * How the inputs or the outputs nest, as the exporter wrote it: PyTorch's JSON for a pytree, or
 * empty text.
 *
 * executorch_metadata_structure(Metadata metadata, Role role) -> str
 */
OPSMITH_API opsmith_error* opsmith_executorch_metadata_structure(
    const opsmith_executorch_metadata* metadata, opsmith_executorch_role role,
    opsmith_string** result);

/**
 * The bytes of each planned buffer. They live as long as the metadata.
 *
 * executorch_metadata_planned_sizes(Metadata metadata) -> Extents
 */
OPSMITH_API opsmith_error* opsmith_executorch_metadata_planned_sizes(
    const opsmith_executorch_metadata* metadata, opsmith_extents* result);

/**
 * The back ends that the method delegates to, as a tuple of strings.
 *
 * executorch_metadata_backends(Metadata metadata) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_metadata_backends(
    const opsmith_executorch_metadata* metadata, opsmith_executorch_value** result);

/**
 * Whether the method has tensors that are kept in a .ptd file.
 *
 * executorch_metadata_needs_data(Metadata metadata) -> bool
 */
OPSMITH_API opsmith_error* opsmith_executorch_metadata_needs_data(
    const opsmith_executorch_metadata* metadata, bool* result);

/**
 * An arena of its own memory.
 *
 * executorch_arena_new(int size) -> Arena
 */
OPSMITH_API opsmith_error* opsmith_executorch_arena_new(
    int64_t size, opsmith_executorch_arena** result);

/**
 * An arena over the caller's buffer, aligned to 16, which it fills with zeros. Arenas that overlap
 * cannot be in use at once. A failed call does not call `deleter`.
 *
 * executorch_arena_from_memory(Pointer data, int size, Deleter? deleter=None, Pointer?
 * context=None) -> Arena
 */
OPSMITH_API opsmith_error* opsmith_executorch_arena_from_memory(
    void* data, int64_t size, opsmith_deleter deleter, void* context,
    opsmith_executorch_arena** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_arena_from_memory_short(
    void* data, int64_t size, opsmith_executorch_arena** result) {
  return opsmith_executorch_arena_from_memory(data, size, NULL, NULL, result);
}

/**
 * Takes bytes from an arena, as a method does from its method memory. They last as long as the
 * arena.
 *
 * executorch_arena_allocate(Arena(a!) arena, int size, int alignment=16) -> Pointer
 */
OPSMITH_API opsmith_error* opsmith_executorch_arena_allocate(
    opsmith_executorch_arena* arena, int64_t size, int64_t alignment, void** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_arena_allocate_short(
    opsmith_executorch_arena* arena, int64_t size, void** result) {
  return opsmith_executorch_arena_allocate(arena, size, 16, result);
}

/**
 * The bytes that have been taken from the arena, and its size.
 *
 * executorch_arena_usage(Arena arena) -> (int, int)
 */
OPSMITH_API opsmith_error* opsmith_executorch_arena_usage(
    const opsmith_executorch_arena* arena, int64_t* result0, int64_t* result1);

/**
 * A profiler that grows as it must, or that keeps to an arena of over 131,520 bytes.
 *
 * executorch_profiler_new(Arena? memory=None) -> Profiler
 */
OPSMITH_API opsmith_error* opsmith_executorch_profiler_new(
    const opsmith_executorch_arena* memory, opsmith_executorch_profiler** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_profiler_new_short(
    opsmith_executorch_profiler** result) {
  return opsmith_executorch_profiler_new(NULL, result);
}

/**
 * The events so far as an ETDump in a uint8 tensor, which is empty if there were none. It then
 * starts again.
 *
 * executorch_profiler_take(Profiler(a!) profiler) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_profiler_take(
    opsmith_executorch_profiler* profiler, opsmith_executorch_value** result);

/**
 * Loads a method. Memory that is not given is sized and allocated for this method alone, but for
 * buffers that were exported as shared, which are the program's. Methods that share those, an arena
 * or a profiler take turns, and those that share planned memory share their state.
 *
 * executorch_method_load(Program program, str name, NamedData? data=None, Profiler? profiler=None,
 * Arena? method_memory=None, Arena[] planned_memory=[], Arena? temporary_memory=None) -> Method
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_load(
    const opsmith_executorch_program* program, const char* name,
    const opsmith_executorch_named_data* data, const opsmith_executorch_profiler* profiler,
    const opsmith_executorch_arena* method_memory, opsmith_executorch_arena* const* planned_memory,
    int64_t planned_memory_len, const opsmith_executorch_arena* temporary_memory,
    opsmith_executorch_method** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_method_load_short(
    const opsmith_executorch_program* program, const char* name,
    opsmith_executorch_method** result) {
  return opsmith_executorch_method_load(program, name, NULL, NULL, NULL, NULL, 0, NULL, result);
}

/**
 * Runs the method on these inputs, in one turn. It gives a tuple of copies of the outputs.
 *
 * executorch_method_run(Method(a!) method, Value[] inputs) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_run(
    opsmith_executorch_method* method, opsmith_executorch_value* const* inputs, int64_t inputs_len,
    opsmith_executorch_value** result);

/**
 * Checks an input, and keeps a copy of it for every later `method_execute`.
 *
 * executorch_method_set_input(Method(a!) method, int index, Value value) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_set_input(
    opsmith_executorch_method* method, int64_t index, const opsmith_executorch_value* value);

/**
 * Runs the method on the inputs that were set.
 *
 * executorch_method_execute(Method(a!) method) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_execute(opsmith_executorch_method* method);

/**
 * An output of the last `method_execute`. Later calls do not change it.
 *
 * executorch_method_output(Method method, int index) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_output(
    const opsmith_executorch_method* method, int64_t index, opsmith_executorch_value** result);

/**
 * A copy of a named buffer or parameter, as it is now.
 *
 * executorch_method_attribute(Method method, str name) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_attribute(
    const opsmith_executorch_method* method, const char* name, opsmith_executorch_value** result);

/**
 * Overwrites a named, mutable buffer with a tensor of its element type and shape.
 *
 * executorch_method_set_attribute(Method(a!) method, str name, Value value) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_method_set_attribute(
    opsmith_executorch_method* method, const char* name, const opsmith_executorch_value* value);

/**
 * The value that holds nothing.
 *
 * executorch_value_none() -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_none(opsmith_executorch_value** result);

/**
 * A boolean.
 *
 * executorch_value_from_bool(bool value) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_bool(
    bool value, opsmith_executorch_value** result);

/**
 * An integer.
 *
 * executorch_value_from_int(int value) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_int(
    int64_t value, opsmith_executorch_value** result);

/**
 * A double.
 *
 * executorch_value_from_double(float value) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_double(
    double value, opsmith_executorch_value** result);

/**
 * A copy of the text.
 *
 * executorch_value_from_string(str value) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_string(
    const char* value, opsmith_executorch_value** result);

/**
 * A list, whose items must suit its tag.
 *
 * executorch_value_from_list(Tag tag, Value[] items) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_list(
    opsmith_executorch_tag tag, opsmith_executorch_value* const* items, int64_t items_len,
    opsmith_executorch_value** result);

/**
 * A tensor over the caller's memory, which must outlive the value. Strides count elements and may
 * be negative or 0. With none, it is row-major.
 *
 * executorch_value_from_tensor(ElementType element, int[] sizes, int[] strides, Pointer? data) ->
 * Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_tensor(
    opsmith_executorch_element element, const int64_t* sizes, int64_t sizes_len,
    const int64_t* strides, int64_t strides_len, void* data, opsmith_executorch_value** result);

/**
 * A tensor with a copy of `count` elements in row-major order.
 *
 * executorch_value_from_array(Pointer? data, int count, ElementType element, int[] sizes) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_from_array(
    void* data, int64_t count, opsmith_executorch_element element, const int64_t* sizes,
    int64_t sizes_len, opsmith_executorch_value** result);

/**
 * Copies a tensor's elements, in row-major order, into an array of just that many and that type.
 *
 * executorch_value_to_array(Value value, Pointer? data, int count, ElementType element) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_to_array(
    const opsmith_executorch_value* value, void* data, int64_t count,
    opsmith_executorch_element element);

/**
 * The same value with memory of its own, which the caller may write to.
 *
 * executorch_value_copy(Value value) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_copy(
    const opsmith_executorch_value* value, opsmith_executorch_value** result);

/**
 * What the value holds.
 *
 * executorch_value_tag(Value value) -> Tag
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_tag(
    const opsmith_executorch_value* value, opsmith_executorch_tag* result);

/**
 * The boolean. Like the other readers, it fails for a value of another tag.
 *
 * executorch_value_bool(Value value) -> bool
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_bool(
    const opsmith_executorch_value* value, bool* result);

/**
 * The integer.
 *
 * executorch_value_int(Value value) -> int
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_int(
    const opsmith_executorch_value* value, int64_t* result);

/**
 * The double.
 *
 * executorch_value_double(Value value) -> float
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_double(
    const opsmith_executorch_value* value, double* result);

/**
 * The text.
 *
 * executorch_value_string(Value value) -> str
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_string(
    const opsmith_executorch_value* value, opsmith_string** result);

/**
 * How many items a list has.
 *
 * executorch_value_length(Value value) -> int
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_length(
    const opsmith_executorch_value* value, int64_t* result);

/**
 * One item of a list.
 *
 * executorch_value_item(Value value, int index) -> Value
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_item(
    const opsmith_executorch_value* value, int64_t index, opsmith_executorch_value** result);

/**
 * A tensor's parts, which live as long as the value.
 *
 * executorch_value_tensor(Value value) -> (ElementType element, Extents sizes, Extents strides,
 * Pointer? data)
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_tensor(
    const opsmith_executorch_value* value, opsmith_executorch_element* element,
    opsmith_extents* sizes, opsmith_extents* strides, void** data);

/**
 * A tensor's layout.
 *
 * executorch_value_layout(Value value) -> TensorLayout
 */
OPSMITH_API opsmith_error* opsmith_executorch_value_layout(
    const opsmith_executorch_value* value, opsmith_executorch_layout** result);

/**
 * The dense layout whose dimensions lie in that order, the outermost first.
 *
 * executorch_layout_from_dim_order(ElementType element, int[] sizes, int[] dim_order) ->
 * TensorLayout
 */
OPSMITH_API opsmith_error* opsmith_executorch_layout_from_dim_order(
    opsmith_executorch_element element, const int64_t* sizes, int64_t sizes_len,
    const int64_t* dim_order, int64_t dim_order_len, opsmith_executorch_layout** result);

/**
 * The layout with those strides. Its dim order sorts them, the largest first.
 *
 * executorch_layout_from_strides(ElementType element, int[] sizes, int[] strides) -> TensorLayout
 */
OPSMITH_API opsmith_error* opsmith_executorch_layout_from_strides(
    opsmith_executorch_element element, const int64_t* sizes, int64_t sizes_len,
    const int64_t* strides, int64_t strides_len, opsmith_executorch_layout** result);

/**
 * The element type, sizes, strides and dim order. They live as long as the layout.
 *
 * executorch_layout_shape(TensorLayout layout) -> (ElementType, Extents, Extents, Extents)
 */
OPSMITH_API opsmith_error* opsmith_executorch_layout_shape(
    const opsmith_executorch_layout* layout, opsmith_executorch_element* result0,
    opsmith_extents* result1, opsmith_extents* result2, opsmith_extents* result3);

/**
 * The number of elements, the bytes of one, and the bytes of all.
 *
 * executorch_layout_size(TensorLayout layout) -> (int, int, int)
 */
OPSMITH_API opsmith_error* opsmith_executorch_layout_size(
    const opsmith_executorch_layout* layout, int64_t* result0, int64_t* result1, int64_t* result2);

/**
 * Whether the strides are dense in the dim order, whether the memory is planned, whether the shape
 * is dynamic, and an attribute's name.
 *
 * executorch_layout_traits(TensorLayout layout) -> (bool, bool, bool, str)
 */
OPSMITH_API opsmith_error* opsmith_executorch_layout_traits(
    const opsmith_executorch_layout* layout, bool* result0, bool* result1, bool* result2,
    opsmith_string** result3);

/**
 * How many elements from the start the element at a coordinate lies.
 *
 * executorch_layout_offset(TensorLayout layout, int[] coordinate) -> int
 */
OPSMITH_API opsmith_error* opsmith_executorch_layout_offset(
    const opsmith_executorch_layout* layout, const int64_t* coordinate, int64_t coordinate_len,
    int64_t* result);

/**
 * Sends the runtime's messages to `hook`. With NULL, as at the start, they are dropped. Hooks apply
 * to this library's calls alone.
 *
 * executorch_set_log_hook(LogHook? hook) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_set_log_hook(opsmith_executorch_log_hook hook);

/**
 * Replaces the runtime's clock. NULL restores it.
 *
 * executorch_set_clock_hook(ClockHook? hook, Pointer? context=None) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_set_clock_hook(
    opsmith_executorch_clock_hook hook, void* context);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_executorch_set_clock_hook_short(
    opsmith_executorch_clock_hook hook) {
  return opsmith_executorch_set_clock_hook(hook, NULL);
}

/**
 * Replaces what the runtime takes temporary memory from. Give both or neither, while no method
 * runs.
 *
 * executorch_set_memory_hooks(AllocateHook? allocate, Deleter? release) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_set_memory_hooks(
    opsmith_executorch_allocate_hook allocate, opsmith_deleter release);

/**
 * Tells `hook` of failed assertions.
 *
 * executorch_set_abort_hook(AbortHook? hook) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_set_abort_hook(opsmith_executorch_abort_hook hook);

/**
 * Sends a message the way that the runtime sends its own.
 *
 * executorch_log(LogLevel level, str message) -> ()
 */
OPSMITH_API opsmith_error* opsmith_executorch_log(
    opsmith_executorch_log_level level, const char* message);

/**
 * The runtime's time, in nanoseconds.
 *
 * executorch_clock() -> int
 */
OPSMITH_API opsmith_error* opsmith_executorch_clock(int64_t* result);

#ifdef __cplusplus
}
#endif

#endif
