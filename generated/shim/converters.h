// Generated from the registry. Do not edit.
#pragma once

#include "abi/common.h"
#include "abi/torch.h"

namespace opsmith {

inline opsmith_error_code to_error_code(opsmith_error_code code, const char* name) {
  switch (code) {
    case OPSMITH_ERROR_CODE_RUNTIME: return code;
    case OPSMITH_ERROR_CODE_VALUE: return code;
    case OPSMITH_ERROR_CODE_TYPE: return code;
    case OPSMITH_ERROR_CODE_INDEX: return code;
    case OPSMITH_ERROR_CODE_NOT_IMPLEMENTED: return code;
    case OPSMITH_ERROR_CODE_OUT_OF_MEMORY: return code;
    case OPSMITH_ERROR_CODE_LINALG: return code;
    case OPSMITH_ERROR_CODE_BUFFER: return code;
    case OPSMITH_ERROR_CODE_CALLBACK: return code;
    case OPSMITH_ERROR_CODE_EXECUTORCH: return code;
    case OPSMITH_ERROR_CODE_OS: return code;
  }
  refuse_code(name, "opsmith_error_code", code);
}

inline opsmith_error_code from_error_code(opsmith_error_code value) {
  return value;
}

inline at::ScalarType to_dtype(opsmith_dtype code, const char* name) {
  switch (code) {
    case OPSMITH_DTYPE_UINT8: return at::kByte;
    case OPSMITH_DTYPE_INT8: return at::kChar;
    case OPSMITH_DTYPE_INT16: return at::kShort;
    case OPSMITH_DTYPE_INT32: return at::kInt;
    case OPSMITH_DTYPE_INT64: return at::kLong;
    case OPSMITH_DTYPE_FLOAT16: return at::kHalf;
    case OPSMITH_DTYPE_FLOAT32: return at::kFloat;
    case OPSMITH_DTYPE_FLOAT64: return at::kDouble;
    case OPSMITH_DTYPE_COMPLEX32: return at::kComplexHalf;
    case OPSMITH_DTYPE_COMPLEX64: return at::kComplexFloat;
    case OPSMITH_DTYPE_COMPLEX128: return at::kComplexDouble;
    case OPSMITH_DTYPE_BOOL: return at::kBool;
    case OPSMITH_DTYPE_BFLOAT16: return at::kBFloat16;
    case OPSMITH_DTYPE_FLOAT8_E5M2: return at::kFloat8_e5m2;
    case OPSMITH_DTYPE_FLOAT8_E4M3FN: return at::kFloat8_e4m3fn;
    case OPSMITH_DTYPE_FLOAT8_E5M2FNUZ: return at::kFloat8_e5m2fnuz;
    case OPSMITH_DTYPE_FLOAT8_E4M3FNUZ: return at::kFloat8_e4m3fnuz;
    case OPSMITH_DTYPE_UINT16: return at::kUInt16;
    case OPSMITH_DTYPE_UINT32: return at::kUInt32;
    case OPSMITH_DTYPE_UINT64: return at::kUInt64;
    case OPSMITH_DTYPE_FLOAT8_E8M0FNU: return at::kFloat8_e8m0fnu;
    case OPSMITH_DTYPE_FLOAT4_E2M1FN_X2: return at::kFloat4_e2m1fn_x2;
  }
  refuse_code(name, "opsmith_dtype", code);
}

inline opsmith_dtype from_dtype(at::ScalarType value) {
  switch (value) {
    case at::kByte: return OPSMITH_DTYPE_UINT8;
    case at::kChar: return OPSMITH_DTYPE_INT8;
    case at::kShort: return OPSMITH_DTYPE_INT16;
    case at::kInt: return OPSMITH_DTYPE_INT32;
    case at::kLong: return OPSMITH_DTYPE_INT64;
    case at::kHalf: return OPSMITH_DTYPE_FLOAT16;
    case at::kFloat: return OPSMITH_DTYPE_FLOAT32;
    case at::kDouble: return OPSMITH_DTYPE_FLOAT64;
    case at::kComplexHalf: return OPSMITH_DTYPE_COMPLEX32;
    case at::kComplexFloat: return OPSMITH_DTYPE_COMPLEX64;
    case at::kComplexDouble: return OPSMITH_DTYPE_COMPLEX128;
    case at::kBool: return OPSMITH_DTYPE_BOOL;
    case at::kBFloat16: return OPSMITH_DTYPE_BFLOAT16;
    case at::kFloat8_e5m2: return OPSMITH_DTYPE_FLOAT8_E5M2;
    case at::kFloat8_e4m3fn: return OPSMITH_DTYPE_FLOAT8_E4M3FN;
    case at::kFloat8_e5m2fnuz: return OPSMITH_DTYPE_FLOAT8_E5M2FNUZ;
    case at::kFloat8_e4m3fnuz: return OPSMITH_DTYPE_FLOAT8_E4M3FNUZ;
    case at::kUInt16: return OPSMITH_DTYPE_UINT16;
    case at::kUInt32: return OPSMITH_DTYPE_UINT32;
    case at::kUInt64: return OPSMITH_DTYPE_UINT64;
    case at::kFloat8_e8m0fnu: return OPSMITH_DTYPE_FLOAT8_E8M0FNU;
    case at::kFloat4_e2m1fn_x2: return OPSMITH_DTYPE_FLOAT4_E2M1FN_X2;
    default: refuse_result("opsmith_dtype", c10::str(value));
  }
}

inline at::Layout to_layout(opsmith_layout code, const char* name) {
  switch (code) {
    case OPSMITH_LAYOUT_STRIDED: return at::kStrided;
    case OPSMITH_LAYOUT_SPARSE_COO: return at::kSparse;
    case OPSMITH_LAYOUT_SPARSE_CSR: return at::kSparseCsr;
  }
  refuse_code(name, "opsmith_layout", code);
}

inline opsmith_layout from_layout(at::Layout value) {
  switch (value) {
    case at::kStrided: return OPSMITH_LAYOUT_STRIDED;
    case at::kSparse: return OPSMITH_LAYOUT_SPARSE_COO;
    case at::kSparseCsr: return OPSMITH_LAYOUT_SPARSE_CSR;
    default: refuse_result("opsmith_layout", c10::str(value));
  }
}

inline at::MemoryFormat to_memory_format(opsmith_memory_format code, const char* name) {
  switch (code) {
    case OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT: return at::MemoryFormat::Contiguous;
    case OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT: return at::MemoryFormat::Preserve;
    case OPSMITH_MEMORY_FORMAT_CHANNELS_LAST: return at::MemoryFormat::ChannelsLast;
    case OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D: return at::MemoryFormat::ChannelsLast3d;
  }
  refuse_code(name, "opsmith_memory_format", code);
}

inline opsmith_memory_format from_memory_format(at::MemoryFormat value) {
  switch (value) {
    case at::MemoryFormat::Contiguous: return OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT;
    case at::MemoryFormat::Preserve: return OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT;
    case at::MemoryFormat::ChannelsLast: return OPSMITH_MEMORY_FORMAT_CHANNELS_LAST;
    case at::MemoryFormat::ChannelsLast3d: return OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D;
    default: refuse_result("opsmith_memory_format", c10::str(value));
  }
}

inline at::DeviceType to_device_type(opsmith_device_type code, const char* name) {
  switch (code) {
    case OPSMITH_DEVICE_TYPE_CPU: return at::kCPU;
    case OPSMITH_DEVICE_TYPE_CUDA: return at::kCUDA;
    case OPSMITH_DEVICE_TYPE_META: return at::kMeta;
  }
  refuse_code(name, "opsmith_device_type", code);
}

inline opsmith_device_type from_device_type(at::DeviceType value) {
  switch (value) {
    case at::kCPU: return OPSMITH_DEVICE_TYPE_CPU;
    case at::kCUDA: return OPSMITH_DEVICE_TYPE_CUDA;
    case at::kMeta: return OPSMITH_DEVICE_TYPE_META;
    default: refuse_result("opsmith_device_type", c10::str(value));
  }
}

inline int64_t to_reduction(opsmith_reduction code, const char* name) {
  switch (code) {
    case OPSMITH_REDUCTION_NONE: return at::Reduction::None;
    case OPSMITH_REDUCTION_MEAN: return at::Reduction::Mean;
    case OPSMITH_REDUCTION_SUM: return at::Reduction::Sum;
  }
  refuse_code(name, "opsmith_reduction", code);
}

inline opsmith_reduction from_reduction(int64_t value) {
  switch (value) {
    case at::Reduction::None: return OPSMITH_REDUCTION_NONE;
    case at::Reduction::Mean: return OPSMITH_REDUCTION_MEAN;
    case at::Reduction::Sum: return OPSMITH_REDUCTION_SUM;
    default: refuse_result("opsmith_reduction", c10::str(value));
  }
}

inline opsmith_bag_mode to_bag_mode(opsmith_bag_mode code, const char* name) {
  switch (code) {
    case OPSMITH_BAG_MODE_SUM: return code;
    case OPSMITH_BAG_MODE_MEAN: return code;
    case OPSMITH_BAG_MODE_MAX: return code;
  }
  refuse_code(name, "opsmith_bag_mode", code);
}

inline opsmith_bag_mode from_bag_mode(opsmith_bag_mode value) {
  return value;
}

inline opsmith_grid_mode to_grid_mode(opsmith_grid_mode code, const char* name) {
  switch (code) {
    case OPSMITH_GRID_MODE_BILINEAR: return code;
    case OPSMITH_GRID_MODE_NEAREST: return code;
    case OPSMITH_GRID_MODE_BICUBIC: return code;
  }
  refuse_code(name, "opsmith_grid_mode", code);
}

inline opsmith_grid_mode from_grid_mode(opsmith_grid_mode value) {
  return value;
}

inline opsmith_grid_padding to_grid_padding(opsmith_grid_padding code, const char* name) {
  switch (code) {
    case OPSMITH_GRID_PADDING_ZEROS: return code;
    case OPSMITH_GRID_PADDING_BORDER: return code;
    case OPSMITH_GRID_PADDING_REFLECTION: return code;
  }
  refuse_code(name, "opsmith_grid_padding", code);
}

inline opsmith_grid_padding from_grid_padding(opsmith_grid_padding value) {
  return value;
}

inline opsmith_distance_mode to_distance_mode(opsmith_distance_mode code, const char* name) {
  switch (code) {
    case OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY: return code;
    case OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST: return code;
    case OPSMITH_DISTANCE_MODE_DONOT_USE_MM_FOR_EUCLID_DIST: return code;
  }
  refuse_code(name, "opsmith_distance_mode", code);
}

inline opsmith_distance_mode from_distance_mode(opsmith_distance_mode value) {
  return value;
}

inline opsmith_memory_figure to_memory_figure(opsmith_memory_figure code, const char* name) {
  switch (code) {
    case OPSMITH_MEMORY_FIGURE_ALLOCATED: return code;
    case OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED: return code;
    case OPSMITH_MEMORY_FIGURE_RESERVED: return code;
    case OPSMITH_MEMORY_FIGURE_PEAK_RESERVED: return code;
  }
  refuse_code(name, "opsmith_memory_figure", code);
}

inline opsmith_memory_figure from_memory_figure(opsmith_memory_figure value) {
  return value;
}

inline opsmith_capture_mode to_capture_mode(opsmith_capture_mode code, const char* name) {
  switch (code) {
    case OPSMITH_CAPTURE_MODE_GLOBAL: return code;
    case OPSMITH_CAPTURE_MODE_THREAD_LOCAL: return code;
    case OPSMITH_CAPTURE_MODE_RELAXED: return code;
  }
  refuse_code(name, "opsmith_capture_mode", code);
}

inline opsmith_capture_mode from_capture_mode(opsmith_capture_mode value) {
  return value;
}

inline opsmith_reduce_op to_reduce_op(opsmith_reduce_op code, const char* name) {
  switch (code) {
    case OPSMITH_REDUCE_OP_SUM: return code;
    case OPSMITH_REDUCE_OP_PRODUCT: return code;
    case OPSMITH_REDUCE_OP_MAX: return code;
    case OPSMITH_REDUCE_OP_MIN: return code;
    case OPSMITH_REDUCE_OP_AVG: return code;
  }
  refuse_code(name, "opsmith_reduce_op", code);
}

inline opsmith_reduce_op from_reduce_op(opsmith_reduce_op value) {
  return value;
}

inline opsmith_backend to_backend(opsmith_backend code, const char* name) {
  switch (code) {
    case OPSMITH_BACKEND_GLOO: return code;
    case OPSMITH_BACKEND_NCCL: return code;
    case OPSMITH_BACKEND_BOTH: return code;
  }
  refuse_code(name, "opsmith_backend", code);
}

inline opsmith_backend from_backend(opsmith_backend value) {
  return value;
}

inline opsmith_scalar_kind to_scalar_kind(opsmith_scalar_kind code, const char* name) {
  switch (code) {
    case OPSMITH_SCALAR_KIND_BOOL: return code;
    case OPSMITH_SCALAR_KIND_INT: return code;
    case OPSMITH_SCALAR_KIND_UINT: return code;
    case OPSMITH_SCALAR_KIND_FLOAT: return code;
    case OPSMITH_SCALAR_KIND_COMPLEX: return code;
  }
  refuse_code(name, "opsmith_scalar_kind", code);
}

inline opsmith_scalar_kind from_scalar_kind(opsmith_scalar_kind value) {
  return value;
}

inline opsmith_index_kind to_index_kind(opsmith_index_kind code, const char* name) {
  switch (code) {
    case OPSMITH_INDEX_KIND_INTEGER: return code;
    case OPSMITH_INDEX_KIND_SLICE: return code;
    case OPSMITH_INDEX_KIND_NEW_AXIS: return code;
    case OPSMITH_INDEX_KIND_ELLIPSIS: return code;
    case OPSMITH_INDEX_KIND_BOOL: return code;
    case OPSMITH_INDEX_KIND_TENSOR: return code;
  }
  refuse_code(name, "opsmith_index_kind", code);
}

inline opsmith_index_kind from_index_kind(opsmith_index_kind value) {
  return value;
}

}  // namespace opsmith

namespace opsmith::cuda {
class Stream;
}

namespace opsmith {
using held_stream = std::shared_ptr<cuda::Stream>;
}

struct opsmith_stream {
  opsmith::held_stream held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Stream> to_stream(const opsmith_stream* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_stream> from_stream(std::shared_ptr<cuda::Stream> held) {
  return std::unique_ptr<opsmith_stream>(held ? new opsmith_stream{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class Event;
}

namespace opsmith {
using held_event = std::shared_ptr<cuda::Event>;
}

struct opsmith_event {
  opsmith::held_event held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Event> to_event(const opsmith_event* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_event> from_event(std::shared_ptr<cuda::Event> held) {
  return std::unique_ptr<opsmith_event>(held ? new opsmith_event{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class Graph;
}

namespace opsmith {
using held_graph = std::shared_ptr<cuda::Graph>;
}

struct opsmith_graph {
  opsmith::held_graph held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Graph> to_graph(const opsmith_graph* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_graph> from_graph(std::shared_ptr<cuda::Graph> held) {
  return std::unique_ptr<opsmith_graph>(held ? new opsmith_graph{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class Communicator;
}

namespace opsmith {
using held_communicator = std::shared_ptr<cuda::Communicator>;
}

struct opsmith_communicator {
  opsmith::held_communicator held;
};

namespace opsmith {

inline std::shared_ptr<cuda::Communicator> to_communicator(const opsmith_communicator* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_communicator> from_communicator(std::shared_ptr<cuda::Communicator> held) {
  return std::unique_ptr<opsmith_communicator>(held ? new opsmith_communicator{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::cuda {
class CommunicatorGroup;
}

namespace opsmith {
using held_communicator_group = std::shared_ptr<cuda::CommunicatorGroup>;
}

struct opsmith_communicator_group {
  opsmith::held_communicator_group held;
};

namespace opsmith {

inline std::shared_ptr<cuda::CommunicatorGroup> to_communicator_group(const opsmith_communicator_group* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_communicator_group> from_communicator_group(std::shared_ptr<cuda::CommunicatorGroup> held) {
  return std::unique_ptr<opsmith_communicator_group>(held ? new opsmith_communicator_group{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::distributed {
class ProcessGroup;
}

namespace opsmith {
using held_process_group = std::shared_ptr<distributed::ProcessGroup>;
}

struct opsmith_process_group {
  opsmith::held_process_group held;
};

namespace opsmith {

inline std::shared_ptr<distributed::ProcessGroup> to_process_group(const opsmith_process_group* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_process_group> from_process_group(std::shared_ptr<distributed::ProcessGroup> held) {
  return std::unique_ptr<opsmith_process_group>(held ? new opsmith_process_group{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::distributed {
class Work;
}

namespace opsmith {
using held_work = std::shared_ptr<distributed::Work>;
}

struct opsmith_work {
  opsmith::held_work held;
};

namespace opsmith {

inline std::shared_ptr<distributed::Work> to_work(const opsmith_work* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_work> from_work(std::shared_ptr<distributed::Work> held) {
  return std::unique_ptr<opsmith_work>(held ? new opsmith_work{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::native {
class Hook;
}

namespace opsmith {
using held_hook = std::shared_ptr<native::Hook>;
}

struct opsmith_hook {
  opsmith::held_hook held;
};

namespace opsmith {

inline std::shared_ptr<native::Hook> to_hook(const opsmith_hook* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_hook> from_hook(std::shared_ptr<native::Hook> held) {
  return std::unique_ptr<opsmith_hook>(held ? new opsmith_hook{std::move(held)} : nullptr);
}

}  // namespace opsmith

namespace opsmith::weights {
class Weights;
}

namespace opsmith {
using held_weights = std::shared_ptr<weights::Weights>;
}

struct opsmith_weights {
  opsmith::held_weights held;
};

namespace opsmith {

inline std::shared_ptr<weights::Weights> to_weights(const opsmith_weights* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_weights> from_weights(std::shared_ptr<weights::Weights> held) {
  return std::unique_ptr<opsmith_weights>(held ? new opsmith_weights{std::move(held)} : nullptr);
}

}  // namespace opsmith
