/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_TYPES_H
#define OPSMITH_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define OPSMITH_API __attribute__((visibility("default")))
#define OPSMITH_INLINE static __inline__
#else
#define OPSMITH_API
#define OPSMITH_INLINE static inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Why a call failed. */
typedef struct opsmith_error opsmith_error;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_error_free(opsmith_error* handle);

/** A counted reference to a tensor. */
typedef struct opsmith_tensor opsmith_tensor;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_tensor_free(opsmith_tensor* handle);

/** The tensors that one call returned. */
typedef struct opsmith_tensor_list opsmith_tensor_list;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_tensor_list_free(opsmith_tensor_list* handle);

/** A counted reference to a random number generator. */
typedef struct opsmith_generator opsmith_generator;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_generator_free(opsmith_generator* handle);

/** Text that a call returned. */
typedef struct opsmith_string opsmith_string;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_string_free(opsmith_string* handle);

/** One of libtorch's pooled CUDA streams. Freeing the handle leaves the stream running. */
typedef struct opsmith_stream opsmith_stream;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_stream_free(opsmith_stream* handle);

/** A point in a CUDA stream's work. */
typedef struct opsmith_event opsmith_event;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_event_free(opsmith_event* handle);

/** Captured CUDA work that can be replayed. Freeing it abandons a capture in progress. */
typedef struct opsmith_graph opsmith_graph;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_graph_free(opsmith_graph* handle);

/** One rank's NCCL communicator. */
typedef struct opsmith_communicator opsmith_communicator;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_communicator_free(opsmith_communicator* handle);

/** The NCCL communicators of several devices in one process. */
typedef struct opsmith_communicator_group opsmith_communicator_group;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_communicator_group_free(opsmith_communicator_group* handle);

/** This process's connection to the others of a job. */
typedef struct opsmith_process_group opsmith_process_group;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_process_group_free(opsmith_process_group* handle);

/** A collective that has been started. */
typedef struct opsmith_work opsmith_work;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_work_free(opsmith_work* handle);

/**
 * A hook on a tensor's gradient. It keeps nothing alive, and freeing it leaves the hook in place.
 */
typedef struct opsmith_hook opsmith_hook;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_hook_free(opsmith_hook* handle);

/**
 * An open weights file, or the shards of one model. Any number of threads may read it at once.
 */
typedef struct opsmith_weights opsmith_weights;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_weights_free(opsmith_weights* handle);

/**
 * The class of an error. Later releases may add members. The message of an `os` error is its cause,
 * a colon and the path.
 */
typedef int32_t opsmith_error_code;
enum {
  OPSMITH_ERROR_CODE_RUNTIME = 1,
  OPSMITH_ERROR_CODE_VALUE = 2,
  OPSMITH_ERROR_CODE_TYPE = 3,
  OPSMITH_ERROR_CODE_INDEX = 4,
  OPSMITH_ERROR_CODE_NOT_IMPLEMENTED = 5,
  OPSMITH_ERROR_CODE_OUT_OF_MEMORY = 6,
  OPSMITH_ERROR_CODE_LINALG = 7,
  OPSMITH_ERROR_CODE_BUFFER = 8,
  OPSMITH_ERROR_CODE_CALLBACK = 9,
  OPSMITH_ERROR_CODE_EXECUTORCH = 10,
  OPSMITH_ERROR_CODE_OS = 11,
};

/** The type of a tensor's elements. */
typedef int32_t opsmith_dtype;
enum {
  OPSMITH_DTYPE_UINT8 = 0,
  OPSMITH_DTYPE_INT8 = 1,
  OPSMITH_DTYPE_INT16 = 2,
  OPSMITH_DTYPE_INT32 = 3,
  OPSMITH_DTYPE_INT64 = 4,
  OPSMITH_DTYPE_FLOAT16 = 5,
  OPSMITH_DTYPE_FLOAT32 = 6,
  OPSMITH_DTYPE_FLOAT64 = 7,
  OPSMITH_DTYPE_COMPLEX32 = 8,
  OPSMITH_DTYPE_COMPLEX64 = 9,
  OPSMITH_DTYPE_COMPLEX128 = 10,
  OPSMITH_DTYPE_BOOL = 11,
  OPSMITH_DTYPE_BFLOAT16 = 15,
  OPSMITH_DTYPE_FLOAT8_E5M2 = 23,
  OPSMITH_DTYPE_FLOAT8_E4M3FN = 24,
  OPSMITH_DTYPE_FLOAT8_E5M2FNUZ = 25,
  OPSMITH_DTYPE_FLOAT8_E4M3FNUZ = 26,
  OPSMITH_DTYPE_UINT16 = 27,
  OPSMITH_DTYPE_UINT32 = 28,
  OPSMITH_DTYPE_UINT64 = 29,
  OPSMITH_DTYPE_FLOAT8_E8M0FNU = 44,
  OPSMITH_DTYPE_FLOAT4_E2M1FN_X2 = 45,
};

/** How a tensor is stored. */
typedef int32_t opsmith_layout;
enum {
  OPSMITH_LAYOUT_STRIDED = 0,
  OPSMITH_LAYOUT_SPARSE_COO = 1,
  OPSMITH_LAYOUT_SPARSE_CSR = 2,
};

/** The order of a tensor's dimensions in memory. */
typedef int32_t opsmith_memory_format;
enum {
  OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT = 0,
  OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT = 1,
  OPSMITH_MEMORY_FORMAT_CHANNELS_LAST = 2,
  OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D = 3,
};

/** A kind of device. A `meta` tensor has a shape and no data. */
typedef int32_t opsmith_device_type;
enum {
  OPSMITH_DEVICE_TYPE_CPU = 0,
  OPSMITH_DEVICE_TYPE_CUDA = 1,
  OPSMITH_DEVICE_TYPE_META = 9,
};

/** How a loss combines its elements. */
typedef int32_t opsmith_reduction;
enum {
  OPSMITH_REDUCTION_NONE = 0,
  OPSMITH_REDUCTION_MEAN = 1,
  OPSMITH_REDUCTION_SUM = 2,
};

/** How an embedding bag combines its rows. */
typedef int32_t opsmith_bag_mode;
enum {
  OPSMITH_BAG_MODE_SUM = 0,
  OPSMITH_BAG_MODE_MEAN = 1,
  OPSMITH_BAG_MODE_MAX = 2,
};

/** How grid sampling interpolates. */
typedef int32_t opsmith_grid_mode;
enum {
  OPSMITH_GRID_MODE_BILINEAR = 0,
  OPSMITH_GRID_MODE_NEAREST = 1,
  OPSMITH_GRID_MODE_BICUBIC = 2,
};

/** What grid sampling reads outside the input. */
typedef int32_t opsmith_grid_padding;
enum {
  OPSMITH_GRID_PADDING_ZEROS = 0,
  OPSMITH_GRID_PADDING_BORDER = 1,
  OPSMITH_GRID_PADDING_REFLECTION = 2,
};

/** When Euclidean distances use a matrix product, which is faster and less exact. */
typedef int32_t opsmith_distance_mode;
enum {
  OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY = 0,
  OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST = 1,
  OPSMITH_DISTANCE_MODE_DONOT_USE_MM_FOR_EUCLID_DIST = 2,
};

/**
 * A count of bytes that the CUDA allocator keeps. Tensors occupy what is allocated, out of what is
 * reserved from the driver.
 */
typedef int32_t opsmith_memory_figure;
enum {
  OPSMITH_MEMORY_FIGURE_ALLOCATED = 0,
  OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED = 1,
  OPSMITH_MEMORY_FIGURE_RESERVED = 2,
  OPSMITH_MEMORY_FIGURE_PEAK_RESERVED = 3,
};

/** Whose unsafe CUDA calls fail during a capture. Those of any thread, this thread, or none. */
typedef int32_t opsmith_capture_mode;
enum {
  OPSMITH_CAPTURE_MODE_GLOBAL = 0,
  OPSMITH_CAPTURE_MODE_THREAD_LOCAL = 1,
  OPSMITH_CAPTURE_MODE_RELAXED = 2,
};

/** How a collective combines the ranks' values. */
typedef int32_t opsmith_reduce_op;
enum {
  OPSMITH_REDUCE_OP_SUM = 0,
  OPSMITH_REDUCE_OP_PRODUCT = 1,
  OPSMITH_REDUCE_OP_MAX = 2,
  OPSMITH_REDUCE_OP_MIN = 3,
  OPSMITH_REDUCE_OP_AVG = 4,
};

/** What carries collectives. `both` is Gloo for CPU tensors and NCCL for CUDA ones. */
typedef int32_t opsmith_backend;
enum {
  OPSMITH_BACKEND_GLOO = 0,
  OPSMITH_BACKEND_NCCL = 1,
  OPSMITH_BACKEND_BOTH = 2,
};

/** Which fields of a scalar hold its value. */
typedef int32_t opsmith_scalar_kind;
enum {
  OPSMITH_SCALAR_KIND_BOOL = 0,
  OPSMITH_SCALAR_KIND_INT = 1,
  OPSMITH_SCALAR_KIND_UINT = 2,
  OPSMITH_SCALAR_KIND_FLOAT = 3,
  OPSMITH_SCALAR_KIND_COMPLEX = 4,
};

/** What one item of a subscript is. */
typedef int32_t opsmith_index_kind;
enum {
  OPSMITH_INDEX_KIND_INTEGER = 0,
  OPSMITH_INDEX_KIND_SLICE = 1,
  OPSMITH_INDEX_KIND_NEW_AXIS = 2,
  OPSMITH_INDEX_KIND_ELLIPSIS = 3,
  OPSMITH_INDEX_KIND_BOOL = 4,
  OPSMITH_INDEX_KIND_TENSOR = 5,
};

/**
 * A number that keeps its kind. Booleans and integers are in `integer`, an unsigned one as its bit
 * pattern; the others are in `real` and `imag`.
 */
typedef struct opsmith_scalar {
  opsmith_scalar_kind kind;
  int64_t integer;
  double real;
  double imag;
} opsmith_scalar;

/** Where a tensor lives. An `index` of -1 means the current device of that type. */
typedef struct opsmith_device {
  opsmith_device_type type;
  int32_t index;
} opsmith_device;

/** Sizes or strides, valid until what they came from is reshaped in place or freed. */
typedef struct opsmith_extents {
  const int64_t* data;
  int64_t length;
} opsmith_extents;

/**
 * One item between square brackets. An integer or a boolean is in `start`; a slice is `start`,
 * `stop` and `step`, with INT64_MAX for an open end; an index tensor or mask is in `tensor`.
 */
typedef struct opsmith_subscript {
  opsmith_index_kind kind;
  int64_t start;
  int64_t stop;
  int64_t step;
  const opsmith_tensor* tensor;
} opsmith_subscript;

/** Called once, from any thread, when the library has finished with `context`. */
typedef void (*opsmith_deleter)(void* context);

/** Receives a warning on the thread whose call caused it. */
typedef void (*opsmith_warning_handler)(const char* message);

/**
 * Is told that `holder` keeps the holder `held` alive or, if that is -1, `context`. The first
 * holders are the traced handles, by position. It must not call the library.
 */
typedef void (*opsmith_tracer)(void* state, int64_t holder, int64_t held, void* context);

/**
 * Computes gradients. It stores an owned handle in each slot of `grad_inputs` that has one, and
 * returns NULL, or an error that the backward call then returns to its own caller.
 */
typedef opsmith_error* (*opsmith_backward_callback)(
    void* context, const opsmith_tensor_list* saved, const opsmith_tensor_list* grad_outputs,
    opsmith_tensor** grad_inputs, int64_t grad_inputs_len);

/* A scalar's `kind` alone says which field counts, so make one with these. */
OPSMITH_INLINE opsmith_scalar opsmith_scalar_bool(bool value) {
  const opsmith_scalar made = {OPSMITH_SCALAR_KIND_BOOL, value, 0, 0};
  return made;
}
OPSMITH_INLINE opsmith_scalar opsmith_scalar_int(int64_t value) {
  const opsmith_scalar made = {OPSMITH_SCALAR_KIND_INT, value, 0, 0};
  return made;
}
OPSMITH_INLINE opsmith_scalar opsmith_scalar_uint(uint64_t value) {
  const opsmith_scalar made = {OPSMITH_SCALAR_KIND_UINT, (int64_t)value, 0, 0};
  return made;
}
OPSMITH_INLINE opsmith_scalar opsmith_scalar_float(double value) {
  const opsmith_scalar made = {OPSMITH_SCALAR_KIND_FLOAT, 0, value, 0};
  return made;
}
OPSMITH_INLINE opsmith_scalar opsmith_scalar_complex(double real, double imag) {
  const opsmith_scalar made = {OPSMITH_SCALAR_KIND_COMPLEX, 0, real, imag};
  return made;
}

/** The scalar of the kind that the expression's type has. It needs C11. */
#define OPSMITH_SCALAR(value) \
  _Generic((value), bool: opsmith_scalar_bool, float: opsmith_scalar_float, \
           double: opsmith_scalar_float, long double: opsmith_scalar_float, \
           unsigned long: opsmith_scalar_uint, unsigned long long: opsmith_scalar_uint, \
           char: opsmith_scalar_int, signed char: opsmith_scalar_int, \
           unsigned char: opsmith_scalar_int, short: opsmith_scalar_int, \
           unsigned short: opsmith_scalar_int, int: opsmith_scalar_int, \
           unsigned: opsmith_scalar_int, long: opsmith_scalar_int, \
           long long: opsmith_scalar_int)(value)

/** A scalar of any kind as a double. Of a complex one, that is the real part. */
OPSMITH_INLINE double opsmith_scalar_to_double(opsmith_scalar scalar) {
  if (scalar.kind == OPSMITH_SCALAR_KIND_UINT) return (double)(uint64_t)scalar.integer;
  return scalar.kind < OPSMITH_SCALAR_KIND_FLOAT ? (double)scalar.integer : scalar.real;
}

/* An `index` of -1 is the current device. */
OPSMITH_INLINE opsmith_device opsmith_device_cpu(void) {
  const opsmith_device made = {OPSMITH_DEVICE_TYPE_CPU, -1};
  return made;
}
OPSMITH_INLINE opsmith_device opsmith_device_cuda(int32_t index) {
  const opsmith_device made = {OPSMITH_DEVICE_TYPE_CUDA, index};
  return made;
}
OPSMITH_INLINE opsmith_device opsmith_device_meta(void) {
  const opsmith_device made = {OPSMITH_DEVICE_TYPE_META, -1};
  return made;
}

/* The items of a subscript. A slice's open end is INT64_MAX. */
OPSMITH_INLINE opsmith_subscript opsmith_subscript_integer(int64_t index) {
  const opsmith_subscript made = {OPSMITH_INDEX_KIND_INTEGER, index, 0, 0, NULL};
  return made;
}
OPSMITH_INLINE opsmith_subscript opsmith_subscript_slice(int64_t start, int64_t stop, int64_t step) {
  const opsmith_subscript made = {OPSMITH_INDEX_KIND_SLICE, start, stop, step, NULL};
  return made;
}
OPSMITH_INLINE opsmith_subscript opsmith_subscript_new_axis(void) {
  const opsmith_subscript made = {OPSMITH_INDEX_KIND_NEW_AXIS, 0, 0, 0, NULL};
  return made;
}
OPSMITH_INLINE opsmith_subscript opsmith_subscript_ellipsis(void) {
  const opsmith_subscript made = {OPSMITH_INDEX_KIND_ELLIPSIS, 0, 0, 0, NULL};
  return made;
}
OPSMITH_INLINE opsmith_subscript opsmith_subscript_bool(bool value) {
  const opsmith_subscript made = {OPSMITH_INDEX_KIND_BOOL, value, 0, 0, NULL};
  return made;
}
OPSMITH_INLINE opsmith_subscript opsmith_subscript_tensor(const opsmith_tensor* tensor) {
  const opsmith_subscript made = {OPSMITH_INDEX_KIND_TENSOR, 0, 0, 0, tensor};
  return made;
}

#ifdef __cplusplus
}
#endif

#endif
