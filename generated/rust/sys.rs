// Generated from the registry. Do not edit.
//! The C ABI as it is. `<opsmith.h>` states its rules.
#![allow(non_camel_case_types, non_snake_case, missing_docs)]
#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

#[allow(unused_imports)]
use std::ffi::{c_char, c_void};

#[repr(C)]
pub struct opsmith_error {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_tensor {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_tensor_list {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_generator {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_string {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_stream {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_event {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_graph {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_communicator {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_communicator_group {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_process_group {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_work {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_hook {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_weights {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_reducer {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_source {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_program {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_named_data {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_metadata {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_method {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_arena {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_profiler {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_value {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_executorch_layout {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_optimizer {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_plan {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_recorder {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_thread_settings {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_tape {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_tape_builder {
    _opaque: [u8; 0],
}

#[repr(C)]
pub struct opsmith_file {
    _opaque: [u8; 0],
}

pub type opsmith_error_code = i32;
pub const OPSMITH_ERROR_CODE_RUNTIME: opsmith_error_code = 1;
pub const OPSMITH_ERROR_CODE_VALUE: opsmith_error_code = 2;
pub const OPSMITH_ERROR_CODE_TYPE: opsmith_error_code = 3;
pub const OPSMITH_ERROR_CODE_INDEX: opsmith_error_code = 4;
pub const OPSMITH_ERROR_CODE_NOT_IMPLEMENTED: opsmith_error_code = 5;
pub const OPSMITH_ERROR_CODE_OUT_OF_MEMORY: opsmith_error_code = 6;
pub const OPSMITH_ERROR_CODE_LINALG: opsmith_error_code = 7;
pub const OPSMITH_ERROR_CODE_BUFFER: opsmith_error_code = 8;
pub const OPSMITH_ERROR_CODE_CALLBACK: opsmith_error_code = 9;
pub const OPSMITH_ERROR_CODE_EXECUTORCH: opsmith_error_code = 10;
pub const OPSMITH_ERROR_CODE_OS: opsmith_error_code = 11;

pub type opsmith_dtype = i32;
pub const OPSMITH_DTYPE_UINT8: opsmith_dtype = 0;
pub const OPSMITH_DTYPE_INT8: opsmith_dtype = 1;
pub const OPSMITH_DTYPE_INT16: opsmith_dtype = 2;
pub const OPSMITH_DTYPE_INT32: opsmith_dtype = 3;
pub const OPSMITH_DTYPE_INT64: opsmith_dtype = 4;
pub const OPSMITH_DTYPE_FLOAT16: opsmith_dtype = 5;
pub const OPSMITH_DTYPE_FLOAT32: opsmith_dtype = 6;
pub const OPSMITH_DTYPE_FLOAT64: opsmith_dtype = 7;
pub const OPSMITH_DTYPE_COMPLEX32: opsmith_dtype = 8;
pub const OPSMITH_DTYPE_COMPLEX64: opsmith_dtype = 9;
pub const OPSMITH_DTYPE_COMPLEX128: opsmith_dtype = 10;
pub const OPSMITH_DTYPE_BOOL: opsmith_dtype = 11;
pub const OPSMITH_DTYPE_BFLOAT16: opsmith_dtype = 15;
pub const OPSMITH_DTYPE_FLOAT8_E5M2: opsmith_dtype = 23;
pub const OPSMITH_DTYPE_FLOAT8_E4M3FN: opsmith_dtype = 24;
pub const OPSMITH_DTYPE_FLOAT8_E5M2FNUZ: opsmith_dtype = 25;
pub const OPSMITH_DTYPE_FLOAT8_E4M3FNUZ: opsmith_dtype = 26;
pub const OPSMITH_DTYPE_UINT16: opsmith_dtype = 27;
pub const OPSMITH_DTYPE_UINT32: opsmith_dtype = 28;
pub const OPSMITH_DTYPE_UINT64: opsmith_dtype = 29;
pub const OPSMITH_DTYPE_FLOAT8_E8M0FNU: opsmith_dtype = 44;
pub const OPSMITH_DTYPE_FLOAT4_E2M1FN_X2: opsmith_dtype = 45;

pub type opsmith_layout = i32;
pub const OPSMITH_LAYOUT_STRIDED: opsmith_layout = 0;
pub const OPSMITH_LAYOUT_SPARSE_COO: opsmith_layout = 1;
pub const OPSMITH_LAYOUT_SPARSE_CSR: opsmith_layout = 2;

pub type opsmith_memory_format = i32;
pub const OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT: opsmith_memory_format = 0;
pub const OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT: opsmith_memory_format = 1;
pub const OPSMITH_MEMORY_FORMAT_CHANNELS_LAST: opsmith_memory_format = 2;
pub const OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D: opsmith_memory_format = 3;

pub type opsmith_device_type = i32;
pub const OPSMITH_DEVICE_TYPE_CPU: opsmith_device_type = 0;
pub const OPSMITH_DEVICE_TYPE_CUDA: opsmith_device_type = 1;
pub const OPSMITH_DEVICE_TYPE_META: opsmith_device_type = 9;

pub type opsmith_reduction = i32;
pub const OPSMITH_REDUCTION_NONE: opsmith_reduction = 0;
pub const OPSMITH_REDUCTION_MEAN: opsmith_reduction = 1;
pub const OPSMITH_REDUCTION_SUM: opsmith_reduction = 2;

pub type opsmith_bag_mode = i32;
pub const OPSMITH_BAG_MODE_SUM: opsmith_bag_mode = 0;
pub const OPSMITH_BAG_MODE_MEAN: opsmith_bag_mode = 1;
pub const OPSMITH_BAG_MODE_MAX: opsmith_bag_mode = 2;

pub type opsmith_grid_mode = i32;
pub const OPSMITH_GRID_MODE_BILINEAR: opsmith_grid_mode = 0;
pub const OPSMITH_GRID_MODE_NEAREST: opsmith_grid_mode = 1;
pub const OPSMITH_GRID_MODE_BICUBIC: opsmith_grid_mode = 2;

pub type opsmith_grid_padding = i32;
pub const OPSMITH_GRID_PADDING_ZEROS: opsmith_grid_padding = 0;
pub const OPSMITH_GRID_PADDING_BORDER: opsmith_grid_padding = 1;
pub const OPSMITH_GRID_PADDING_REFLECTION: opsmith_grid_padding = 2;

pub type opsmith_distance_mode = i32;
pub const OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY: opsmith_distance_mode = 0;
pub const OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST: opsmith_distance_mode = 1;
pub const OPSMITH_DISTANCE_MODE_DONOT_USE_MM_FOR_EUCLID_DIST: opsmith_distance_mode = 2;

pub type opsmith_memory_figure = i32;
pub const OPSMITH_MEMORY_FIGURE_ALLOCATED: opsmith_memory_figure = 0;
pub const OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED: opsmith_memory_figure = 1;
pub const OPSMITH_MEMORY_FIGURE_RESERVED: opsmith_memory_figure = 2;
pub const OPSMITH_MEMORY_FIGURE_PEAK_RESERVED: opsmith_memory_figure = 3;

pub type opsmith_capture_mode = i32;
pub const OPSMITH_CAPTURE_MODE_GLOBAL: opsmith_capture_mode = 0;
pub const OPSMITH_CAPTURE_MODE_THREAD_LOCAL: opsmith_capture_mode = 1;
pub const OPSMITH_CAPTURE_MODE_RELAXED: opsmith_capture_mode = 2;

pub type opsmith_reduce_op = i32;
pub const OPSMITH_REDUCE_OP_SUM: opsmith_reduce_op = 0;
pub const OPSMITH_REDUCE_OP_PRODUCT: opsmith_reduce_op = 1;
pub const OPSMITH_REDUCE_OP_MAX: opsmith_reduce_op = 2;
pub const OPSMITH_REDUCE_OP_MIN: opsmith_reduce_op = 3;
pub const OPSMITH_REDUCE_OP_AVG: opsmith_reduce_op = 4;

pub type opsmith_backend = i32;
pub const OPSMITH_BACKEND_GLOO: opsmith_backend = 0;
pub const OPSMITH_BACKEND_NCCL: opsmith_backend = 1;
pub const OPSMITH_BACKEND_BOTH: opsmith_backend = 2;

pub type opsmith_scalar_kind = i32;
pub const OPSMITH_SCALAR_KIND_BOOL: opsmith_scalar_kind = 0;
pub const OPSMITH_SCALAR_KIND_INT: opsmith_scalar_kind = 1;
pub const OPSMITH_SCALAR_KIND_UINT: opsmith_scalar_kind = 2;
pub const OPSMITH_SCALAR_KIND_FLOAT: opsmith_scalar_kind = 3;
pub const OPSMITH_SCALAR_KIND_COMPLEX: opsmith_scalar_kind = 4;

pub type opsmith_index_kind = i32;
pub const OPSMITH_INDEX_KIND_INTEGER: opsmith_index_kind = 0;
pub const OPSMITH_INDEX_KIND_SLICE: opsmith_index_kind = 1;
pub const OPSMITH_INDEX_KIND_NEW_AXIS: opsmith_index_kind = 2;
pub const OPSMITH_INDEX_KIND_ELLIPSIS: opsmith_index_kind = 3;
pub const OPSMITH_INDEX_KIND_BOOL: opsmith_index_kind = 4;
pub const OPSMITH_INDEX_KIND_TENSOR: opsmith_index_kind = 5;

pub type opsmith_instruction_set = i32;
pub const OPSMITH_INSTRUCTION_SET_PORTABLE: opsmith_instruction_set = 0;
pub const OPSMITH_INSTRUCTION_SET_AVX2: opsmith_instruction_set = 1;
pub const OPSMITH_INSTRUCTION_SET_AVX512: opsmith_instruction_set = 2;

pub type opsmith_executorch_status = i32;
pub const OPSMITH_EXECUTORCH_STATUS_OK: opsmith_executorch_status = 0;
pub const OPSMITH_EXECUTORCH_STATUS_INTERNAL: opsmith_executorch_status = 1;
pub const OPSMITH_EXECUTORCH_STATUS_INVALID_STATE: opsmith_executorch_status = 2;
pub const OPSMITH_EXECUTORCH_STATUS_END_OF_METHOD: opsmith_executorch_status = 3;
pub const OPSMITH_EXECUTORCH_STATUS_ALREADY_LOADED: opsmith_executorch_status = 4;
pub const OPSMITH_EXECUTORCH_STATUS_NOT_SUPPORTED: opsmith_executorch_status = 16;
pub const OPSMITH_EXECUTORCH_STATUS_NOT_IMPLEMENTED: opsmith_executorch_status = 17;
pub const OPSMITH_EXECUTORCH_STATUS_INVALID_ARGUMENT: opsmith_executorch_status = 18;
pub const OPSMITH_EXECUTORCH_STATUS_INVALID_TYPE: opsmith_executorch_status = 19;
pub const OPSMITH_EXECUTORCH_STATUS_OPERATOR_MISSING: opsmith_executorch_status = 20;
pub const OPSMITH_EXECUTORCH_STATUS_REGISTRATION_EXCEEDING_MAX_KERNELS: opsmith_executorch_status = 21;
pub const OPSMITH_EXECUTORCH_STATUS_REGISTRATION_ALREADY_REGISTERED: opsmith_executorch_status = 22;
pub const OPSMITH_EXECUTORCH_STATUS_NOT_FOUND: opsmith_executorch_status = 32;
pub const OPSMITH_EXECUTORCH_STATUS_MEMORY_ALLOCATION_FAILED: opsmith_executorch_status = 33;
pub const OPSMITH_EXECUTORCH_STATUS_ACCESS_FAILED: opsmith_executorch_status = 34;
pub const OPSMITH_EXECUTORCH_STATUS_INVALID_PROGRAM: opsmith_executorch_status = 35;
pub const OPSMITH_EXECUTORCH_STATUS_INVALID_EXTERNAL_DATA: opsmith_executorch_status = 36;
pub const OPSMITH_EXECUTORCH_STATUS_OUT_OF_RESOURCES: opsmith_executorch_status = 37;
pub const OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_COMPATIBILITY: opsmith_executorch_status = 48;
pub const OPSMITH_EXECUTORCH_STATUS_DELEGATE_MEMORY_ALLOCATION_FAILED: opsmith_executorch_status = 49;
pub const OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_HANDLE: opsmith_executorch_status = 50;

pub type opsmith_executorch_header = i32;
pub const OPSMITH_EXECUTORCH_HEADER_COMPATIBLE: opsmith_executorch_header = 0;
pub const OPSMITH_EXECUTORCH_HEADER_INCOMPATIBLE: opsmith_executorch_header = 1;
pub const OPSMITH_EXECUTORCH_HEADER_NOT_PRESENT: opsmith_executorch_header = 2;
pub const OPSMITH_EXECUTORCH_HEADER_SHORT_DATA: opsmith_executorch_header = 3;

pub type opsmith_executorch_verification = i32;
pub const OPSMITH_EXECUTORCH_VERIFICATION_MINIMAL: opsmith_executorch_verification = 0;
pub const OPSMITH_EXECUTORCH_VERIFICATION_FULL: opsmith_executorch_verification = 1;

pub type opsmith_executorch_load_mode = i32;
pub const OPSMITH_EXECUTORCH_LOAD_MODE_FILE: opsmith_executorch_load_mode = 0;
pub const OPSMITH_EXECUTORCH_LOAD_MODE_MMAP: opsmith_executorch_load_mode = 1;
pub const OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK: opsmith_executorch_load_mode = 2;
pub const OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK_IGNORE_ERRORS: opsmith_executorch_load_mode = 3;

pub type opsmith_executorch_tag = i32;
pub const OPSMITH_EXECUTORCH_TAG_NONE: opsmith_executorch_tag = 0;
pub const OPSMITH_EXECUTORCH_TAG_TENSOR: opsmith_executorch_tag = 1;
pub const OPSMITH_EXECUTORCH_TAG_STRING: opsmith_executorch_tag = 2;
pub const OPSMITH_EXECUTORCH_TAG_DOUBLE: opsmith_executorch_tag = 3;
pub const OPSMITH_EXECUTORCH_TAG_INT: opsmith_executorch_tag = 4;
pub const OPSMITH_EXECUTORCH_TAG_BOOL: opsmith_executorch_tag = 5;
pub const OPSMITH_EXECUTORCH_TAG_LIST_BOOL: opsmith_executorch_tag = 6;
pub const OPSMITH_EXECUTORCH_TAG_LIST_DOUBLE: opsmith_executorch_tag = 7;
pub const OPSMITH_EXECUTORCH_TAG_LIST_INT: opsmith_executorch_tag = 8;
pub const OPSMITH_EXECUTORCH_TAG_LIST_TENSOR: opsmith_executorch_tag = 9;
pub const OPSMITH_EXECUTORCH_TAG_LIST_SCALAR: opsmith_executorch_tag = 10;
pub const OPSMITH_EXECUTORCH_TAG_LIST_OPTIONAL_TENSOR: opsmith_executorch_tag = 11;
pub const OPSMITH_EXECUTORCH_TAG_TUPLE: opsmith_executorch_tag = 100;

pub type opsmith_executorch_role = i32;
pub const OPSMITH_EXECUTORCH_ROLE_INPUT: opsmith_executorch_role = 0;
pub const OPSMITH_EXECUTORCH_ROLE_OUTPUT: opsmith_executorch_role = 1;
pub const OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE: opsmith_executorch_role = 2;

pub type opsmith_executorch_element = i32;
pub const OPSMITH_EXECUTORCH_ELEMENT_UINT8: opsmith_executorch_element = 0;
pub const OPSMITH_EXECUTORCH_ELEMENT_INT8: opsmith_executorch_element = 1;
pub const OPSMITH_EXECUTORCH_ELEMENT_INT16: opsmith_executorch_element = 2;
pub const OPSMITH_EXECUTORCH_ELEMENT_INT32: opsmith_executorch_element = 3;
pub const OPSMITH_EXECUTORCH_ELEMENT_INT64: opsmith_executorch_element = 4;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT16: opsmith_executorch_element = 5;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT32: opsmith_executorch_element = 6;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT64: opsmith_executorch_element = 7;
pub const OPSMITH_EXECUTORCH_ELEMENT_COMPLEX32: opsmith_executorch_element = 8;
pub const OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64: opsmith_executorch_element = 9;
pub const OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128: opsmith_executorch_element = 10;
pub const OPSMITH_EXECUTORCH_ELEMENT_BOOL: opsmith_executorch_element = 11;
pub const OPSMITH_EXECUTORCH_ELEMENT_QINT8: opsmith_executorch_element = 12;
pub const OPSMITH_EXECUTORCH_ELEMENT_QUINT8: opsmith_executorch_element = 13;
pub const OPSMITH_EXECUTORCH_ELEMENT_QINT32: opsmith_executorch_element = 14;
pub const OPSMITH_EXECUTORCH_ELEMENT_BFLOAT16: opsmith_executorch_element = 15;
pub const OPSMITH_EXECUTORCH_ELEMENT_QUINT4X2: opsmith_executorch_element = 16;
pub const OPSMITH_EXECUTORCH_ELEMENT_QUINT2X4: opsmith_executorch_element = 17;
pub const OPSMITH_EXECUTORCH_ELEMENT_BITS1X8: opsmith_executorch_element = 18;
pub const OPSMITH_EXECUTORCH_ELEMENT_BITS2X4: opsmith_executorch_element = 19;
pub const OPSMITH_EXECUTORCH_ELEMENT_BITS4X2: opsmith_executorch_element = 20;
pub const OPSMITH_EXECUTORCH_ELEMENT_BITS8: opsmith_executorch_element = 21;
pub const OPSMITH_EXECUTORCH_ELEMENT_BITS16: opsmith_executorch_element = 22;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2: opsmith_executorch_element = 23;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FN: opsmith_executorch_element = 24;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2FNUZ: opsmith_executorch_element = 25;
pub const OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FNUZ: opsmith_executorch_element = 26;
pub const OPSMITH_EXECUTORCH_ELEMENT_UINT16: opsmith_executorch_element = 27;
pub const OPSMITH_EXECUTORCH_ELEMENT_UINT32: opsmith_executorch_element = 28;
pub const OPSMITH_EXECUTORCH_ELEMENT_UINT64: opsmith_executorch_element = 29;

pub type opsmith_executorch_log_level = i32;
pub const OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG: opsmith_executorch_log_level = 68;
pub const OPSMITH_EXECUTORCH_LOG_LEVEL_INFO: opsmith_executorch_log_level = 73;
pub const OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR: opsmith_executorch_log_level = 69;
pub const OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL: opsmith_executorch_log_level = 70;
pub const OPSMITH_EXECUTORCH_LOG_LEVEL_UNKNOWN: opsmith_executorch_log_level = 63;

pub type opsmith_opcode = i32;
pub const OPSMITH_OPCODE_INPUT: opsmith_opcode = 0;
pub const OPSMITH_OPCODE_CONST: opsmith_opcode = 1;
pub const OPSMITH_OPCODE_ADD: opsmith_opcode = 2;
pub const OPSMITH_OPCODE_SUB: opsmith_opcode = 3;
pub const OPSMITH_OPCODE_MUL: opsmith_opcode = 4;
pub const OPSMITH_OPCODE_DIV: opsmith_opcode = 5;
pub const OPSMITH_OPCODE_REM: opsmith_opcode = 6;
pub const OPSMITH_OPCODE_POW: opsmith_opcode = 7;
pub const OPSMITH_OPCODE_ATAN2: opsmith_opcode = 8;
pub const OPSMITH_OPCODE_HYPOT: opsmith_opcode = 9;
pub const OPSMITH_OPCODE_MAX: opsmith_opcode = 10;
pub const OPSMITH_OPCODE_MIN: opsmith_opcode = 11;
pub const OPSMITH_OPCODE_NEG: opsmith_opcode = 12;
pub const OPSMITH_OPCODE_RECIP: opsmith_opcode = 13;
pub const OPSMITH_OPCODE_SQRT: opsmith_opcode = 14;
pub const OPSMITH_OPCODE_CBRT: opsmith_opcode = 15;
pub const OPSMITH_OPCODE_POWI: opsmith_opcode = 16;
pub const OPSMITH_OPCODE_EXP: opsmith_opcode = 17;
pub const OPSMITH_OPCODE_EXP2: opsmith_opcode = 18;
pub const OPSMITH_OPCODE_EXPM1: opsmith_opcode = 19;
pub const OPSMITH_OPCODE_LOG: opsmith_opcode = 20;
pub const OPSMITH_OPCODE_LOG2: opsmith_opcode = 21;
pub const OPSMITH_OPCODE_LOG10: opsmith_opcode = 22;
pub const OPSMITH_OPCODE_LOG1P: opsmith_opcode = 23;
pub const OPSMITH_OPCODE_SIN: opsmith_opcode = 24;
pub const OPSMITH_OPCODE_COS: opsmith_opcode = 25;
pub const OPSMITH_OPCODE_TAN: opsmith_opcode = 26;
pub const OPSMITH_OPCODE_ASIN: opsmith_opcode = 27;
pub const OPSMITH_OPCODE_ACOS: opsmith_opcode = 28;
pub const OPSMITH_OPCODE_ATAN: opsmith_opcode = 29;
pub const OPSMITH_OPCODE_SINH: opsmith_opcode = 30;
pub const OPSMITH_OPCODE_COSH: opsmith_opcode = 31;
pub const OPSMITH_OPCODE_TANH: opsmith_opcode = 32;
pub const OPSMITH_OPCODE_ASINH: opsmith_opcode = 33;
pub const OPSMITH_OPCODE_ACOSH: opsmith_opcode = 34;
pub const OPSMITH_OPCODE_ATANH: opsmith_opcode = 35;
pub const OPSMITH_OPCODE_ABS: opsmith_opcode = 36;
pub const OPSMITH_OPCODE_SIGN: opsmith_opcode = 37;
pub const OPSMITH_OPCODE_FLOOR: opsmith_opcode = 38;
pub const OPSMITH_OPCODE_CEIL: opsmith_opcode = 39;
pub const OPSMITH_OPCODE_ROUND: opsmith_opcode = 40;
pub const OPSMITH_OPCODE_TRUNC: opsmith_opcode = 41;
pub const OPSMITH_OPCODE_FRACT: opsmith_opcode = 42;
pub const OPSMITH_OPCODE_ERF: opsmith_opcode = 43;
pub const OPSMITH_OPCODE_ERFC: opsmith_opcode = 44;
pub const OPSMITH_OPCODE_LT: opsmith_opcode = 45;
pub const OPSMITH_OPCODE_LE: opsmith_opcode = 46;
pub const OPSMITH_OPCODE_GT: opsmith_opcode = 47;
pub const OPSMITH_OPCODE_GE: opsmith_opcode = 48;
pub const OPSMITH_OPCODE_EQ: opsmith_opcode = 49;
pub const OPSMITH_OPCODE_NE: opsmith_opcode = 50;
pub const OPSMITH_OPCODE_WHERE: opsmith_opcode = 51;
pub const OPSMITH_OPCODE_FMOD: opsmith_opcode = 52;
pub const OPSMITH_OPCODE_CHAIN: opsmith_opcode = 53;
pub const OPSMITH_OPCODE_DETACH: opsmith_opcode = 54;
pub const OPSMITH_OPCODE_GRAFT: opsmith_opcode = 55;
pub const OPSMITH_OPCODE_DIRECTION: opsmith_opcode = 56;
pub const OPSMITH_OPCODE_FLOORDIV: opsmith_opcode = 57;
pub const OPSMITH_OPCODE_COPYSIGN: opsmith_opcode = 58;
pub const OPSMITH_OPCODE_SECH: opsmith_opcode = 59;
pub const OPSMITH_OPCODE_EXPIT: opsmith_opcode = 60;
pub const OPSMITH_OPCODE_LOGADDEXP: opsmith_opcode = 61;
pub const OPSMITH_OPCODE_LOGADDEXP2: opsmith_opcode = 62;
pub const OPSMITH_OPCODE_ENTR: opsmith_opcode = 63;
pub const OPSMITH_OPCODE_GAMMA: opsmith_opcode = 64;
pub const OPSMITH_OPCODE_GAMMALN: opsmith_opcode = 65;
pub const OPSMITH_OPCODE_POLYGAMMA: opsmith_opcode = 66;
pub const OPSMITH_OPCODE_XLOGY: opsmith_opcode = 67;

pub type opsmith_tape_mode = i32;
pub const OPSMITH_TAPE_MODE_FORWARD: opsmith_tape_mode = 0;
pub const OPSMITH_TAPE_MODE_GRADIENT: opsmith_tape_mode = 1;
pub const OPSMITH_TAPE_MODE_JVP: opsmith_tape_mode = 2;
pub const OPSMITH_TAPE_MODE_VJP: opsmith_tape_mode = 3;
pub const OPSMITH_TAPE_MODE_HVP: opsmith_tape_mode = 4;
pub const OPSMITH_TAPE_MODE_TAYLOR: opsmith_tape_mode = 5;
pub const OPSMITH_TAPE_MODE_JACOBIAN: opsmith_tape_mode = 6;
pub const OPSMITH_TAPE_MODE_HESSIAN: opsmith_tape_mode = 7;
pub const OPSMITH_TAPE_MODE_SPARSE_JACOBIAN: opsmith_tape_mode = 8;
pub const OPSMITH_TAPE_MODE_SPARSE_HESSIAN: opsmith_tape_mode = 9;

pub type opsmith_read_mode = i32;
pub const OPSMITH_READ_MODE_COPY: opsmith_read_mode = 0;
pub const OPSMITH_READ_MODE_MAP: opsmith_read_mode = 1;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct opsmith_scalar {
    pub kind: opsmith_scalar_kind,
    pub integer: i64,
    pub real: f64,
    pub imag: f64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct opsmith_device {
    pub r#type: opsmith_device_type,
    pub index: i32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct opsmith_extents {
    pub data: *const i64,
    pub length: i64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct opsmith_subscript {
    pub kind: opsmith_index_kind,
    pub start: i64,
    pub stop: i64,
    pub step: i64,
    pub tensor: *const opsmith_tensor,
}

pub type opsmith_deleter = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
    ),
>;

pub type opsmith_warning_handler = Option<
    unsafe extern "C" fn(
        message: *const c_char,
    ),
>;

pub type opsmith_tracer = Option<
    unsafe extern "C" fn(
        state: *mut c_void,
        holder: i64,
        held: i64,
        context: *mut c_void,
    ),
>;

pub type opsmith_backward_callback = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        saved: *const opsmith_tensor_list,
        grad_outputs: *const opsmith_tensor_list,
        grad_inputs: *mut *mut opsmith_tensor,
        grad_inputs_len: i64,
    ) -> *mut opsmith_error,
>;

pub type opsmith_kernel_launcher = Option<
    unsafe extern "C" fn(
        source: *const c_char,
        name: *const c_char,
        grid: *const i64,
        block: *const i64,
        shared_bytes: i64,
        arguments: *mut *mut c_void,
    ) -> *mut opsmith_error,
>;

pub type opsmith_executorch_log_hook = Option<
    unsafe extern "C" fn(
        level: opsmith_executorch_log_level,
        file: *const c_char,
        line: i64,
        message: *const c_char,
    ),
>;

pub type opsmith_executorch_clock_hook = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
    ) -> i64,
>;

pub type opsmith_executorch_allocate_hook = Option<
    unsafe extern "C" fn(
        size: i64,
    ) -> *mut c_void,
>;

pub type opsmith_executorch_abort_hook = Option<
    unsafe extern "C" fn(
        message: *const c_char,
    ),
>;

#[doc(hidden)]
pub use crate::call::{EITHER, EXECUTORCH, LIBRARY};

crate::call::functions! {
    EITHER;
    fn opsmith_error_free(handle: *mut opsmith_error);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_tensor_free(handle: *mut opsmith_tensor);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_tensor_list_free(handle: *mut opsmith_tensor_list);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_generator_free(handle: *mut opsmith_generator);
}

crate::call::functions! {
    EITHER;
    fn opsmith_string_free(handle: *mut opsmith_string);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_stream_free(handle: *mut opsmith_stream);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_event_free(handle: *mut opsmith_event);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_graph_free(handle: *mut opsmith_graph);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_communicator_free(handle: *mut opsmith_communicator);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_communicator_group_free(handle: *mut opsmith_communicator_group);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_process_group_free(handle: *mut opsmith_process_group);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_work_free(handle: *mut opsmith_work);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_hook_free(handle: *mut opsmith_hook);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_weights_free(handle: *mut opsmith_weights);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_reducer_free(handle: *mut opsmith_reducer);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_source_free(handle: *mut opsmith_executorch_source);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_program_free(handle: *mut opsmith_executorch_program);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_named_data_free(handle: *mut opsmith_executorch_named_data);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_metadata_free(handle: *mut opsmith_executorch_metadata);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_method_free(handle: *mut opsmith_executorch_method);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_arena_free(handle: *mut opsmith_executorch_arena);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_profiler_free(handle: *mut opsmith_executorch_profiler);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_value_free(handle: *mut opsmith_executorch_value);
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_layout_free(handle: *mut opsmith_executorch_layout);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_optimizer_free(handle: *mut opsmith_optimizer);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_plan_free(handle: *mut opsmith_plan);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_recorder_free(handle: *mut opsmith_recorder);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_thread_settings_free(handle: *mut opsmith_thread_settings);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_tape_free(handle: *mut opsmith_tape);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_tape_builder_free(handle: *mut opsmith_tape_builder);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_file_free(handle: *mut opsmith_file);
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_cuda_is_built(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_cuda_device_count(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_cuda_init() -> *mut opsmith_error;
    fn opsmith_cuda_manual_seed(seed: i64, all_devices: bool) -> *mut opsmith_error;
    fn opsmith_get_cudnn_benchmark(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_cudnn_benchmark(enabled: bool) -> *mut opsmith_error;
    fn opsmith_to_cuda(
        self_: *const opsmith_tensor, device: *const opsmith_device,
        non_blocking: bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pin_memory(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_relu(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_relu_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_relu6(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_relu6_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_leaky_relu(
        self_: *const opsmith_tensor, negative_slope: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_leaky_relu_(
        self_: *mut opsmith_tensor, negative_slope: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_prelu(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rrelu(
        self_: *const opsmith_tensor, lower: opsmith_scalar,
        upper: opsmith_scalar, training: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rrelu_(
        self_: *mut opsmith_tensor, lower: opsmith_scalar,
        upper: opsmith_scalar, training: bool) -> *mut opsmith_error;
    fn opsmith_elu(
        self_: *const opsmith_tensor, alpha: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_elu_(self_: *mut opsmith_tensor, alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_celu(
        self_: *const opsmith_tensor, alpha: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_celu_(self_: *mut opsmith_tensor, alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_selu(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_selu_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gelu(
        self_: *const opsmith_tensor, approximate: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_silu(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_silu_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mish(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mish_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sigmoid(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sigmoid_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sigmoid_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log_sigmoid(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardsigmoid(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardsigmoid_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardswish(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardswish_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardtanh(
        self_: *const opsmith_tensor, min_val: opsmith_scalar,
        max_val: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardtanh_(
        self_: *mut opsmith_tensor, min_val: opsmith_scalar,
        max_val: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_softplus(
        self_: *const opsmith_tensor, beta: opsmith_scalar,
        threshold: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_softsign(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hardshrink(
        self_: *const opsmith_tensor, lambd: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_softshrink(
        self_: *const opsmith_tensor, lambd: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tanhshrink(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_threshold(
        self_: *const opsmith_tensor, threshold: opsmith_scalar,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_threshold_(
        self_: *mut opsmith_tensor, threshold: opsmith_scalar,
        value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_glu(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_softmax(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log_softmax(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_softmin(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_dropout(
        self_: *const opsmith_tensor, p: f64, training: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_dropout_(self_: *mut opsmith_tensor, p: f64, training: bool) -> *mut opsmith_error;
    fn opsmith_feature_dropout(
        self_: *const opsmith_tensor, p: f64, training: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_feature_dropout_(
        self_: *mut opsmith_tensor, p: f64, training: bool) -> *mut opsmith_error;
    fn opsmith_alpha_dropout(
        self_: *const opsmith_tensor, p: f64, training: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_alpha_dropout_(
        self_: *mut opsmith_tensor, p: f64, training: bool) -> *mut opsmith_error;
    fn opsmith_feature_alpha_dropout(
        self_: *const opsmith_tensor, p: f64, training: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_feature_alpha_dropout_(
        self_: *mut opsmith_tensor, p: f64, training: bool) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_add(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_add_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_add_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_add_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_add_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_sub(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sub_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_sub_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sub_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sub_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_rsub(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rsub_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mul(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mul_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mul_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mul_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mul_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_div(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_div_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_div_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_div_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_div_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_div_mode(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        rounding_mode: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_div_mode_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor,
        rounding_mode: *const c_char) -> *mut opsmith_error;
    fn opsmith_div_mode_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        rounding_mode: *const c_char, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rdiv(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rdiv_tensor(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_floor_divide(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_floor_divide_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_floor_divide_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmod(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmod_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmod_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmod_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmod_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_remainder(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_remainder_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_remainder_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_remainder_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_remainder_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_remainder_scalar_tensor(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_neg(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_neg_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_neg_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_positive(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_abs(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_abs_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_abs_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sign(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sign_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sign_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sgn(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sgn_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sgn_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_signbit(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_signbit_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_copysign(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_copysign_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_copysign_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_copysign_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_copysign_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_reciprocal(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_reciprocal_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_reciprocal_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_square(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_square_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_square_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sqrt(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sqrt_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sqrt_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rsqrt(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rsqrt_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rsqrt_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pow(
        self_: *const opsmith_tensor, exponent: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pow_(
        self_: *mut opsmith_tensor, exponent: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pow_out(
        self_: *const opsmith_tensor, exponent: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pow_scalar_base(
        self_: opsmith_scalar, exponent: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pow_scalar(
        self_: *const opsmith_tensor, exponent: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pow_scalar_(
        self_: *mut opsmith_tensor, exponent: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_float_power(
        self_: *const opsmith_tensor, exponent: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_float_power_(
        self_: *mut opsmith_tensor, exponent: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_float_power_out(
        self_: *const opsmith_tensor, exponent: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_float_power_scalar_base(
        self_: opsmith_scalar, exponent: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_float_power_scalar(
        self_: *const opsmith_tensor, exponent: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_float_power_scalar_(
        self_: *mut opsmith_tensor, exponent: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_addcmul(
        self_: *const opsmith_tensor, tensor1: *const opsmith_tensor,
        tensor2: *const opsmith_tensor, value: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addcmul_(
        self_: *mut opsmith_tensor, tensor1: *const opsmith_tensor,
        tensor2: *const opsmith_tensor, value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_addcmul_out(
        self_: *const opsmith_tensor, tensor1: *const opsmith_tensor,
        tensor2: *const opsmith_tensor, value: opsmith_scalar,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addcdiv(
        self_: *const opsmith_tensor, tensor1: *const opsmith_tensor,
        tensor2: *const opsmith_tensor, value: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addcdiv_(
        self_: *mut opsmith_tensor, tensor1: *const opsmith_tensor,
        tensor2: *const opsmith_tensor, value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_addcdiv_out(
        self_: *const opsmith_tensor, tensor1: *const opsmith_tensor,
        tensor2: *const opsmith_tensor, value: opsmith_scalar,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lerp(
        self_: *const opsmith_tensor, end: *const opsmith_tensor,
        weight: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lerp_(
        self_: *mut opsmith_tensor, end: *const opsmith_tensor,
        weight: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lerp_out(
        self_: *const opsmith_tensor, end: *const opsmith_tensor,
        weight: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lerp_scalar(
        self_: *const opsmith_tensor, end: *const opsmith_tensor,
        weight: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lerp_scalar_(
        self_: *mut opsmith_tensor, end: *const opsmith_tensor,
        weight: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_ceil(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ceil_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ceil_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_floor(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_floor_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_floor_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_round(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_round_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_round_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_round_decimals(
        self_: *const opsmith_tensor, decimals: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_round_decimals_(self_: *mut opsmith_tensor, decimals: i64) -> *mut opsmith_error;
    fn opsmith_round_decimals_out(
        self_: *const opsmith_tensor, decimals: i64,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_trunc(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_trunc_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_trunc_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_frac(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_frac_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_frac_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp(
        self_: *const opsmith_tensor, min: *const opsmith_scalar,
        max: *const opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_(
        self_: *mut opsmith_tensor, min: *const opsmith_scalar,
        max: *const opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_clamp_out(
        self_: *const opsmith_tensor, min: *const opsmith_scalar,
        max: *const opsmith_scalar, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_tensor(
        self_: *const opsmith_tensor, min: *const opsmith_tensor,
        max: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_tensor_(
        self_: *mut opsmith_tensor, min: *const opsmith_tensor,
        max: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_min(
        self_: *const opsmith_tensor, min: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_min_(self_: *mut opsmith_tensor, min: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_clamp_min_tensor(
        self_: *const opsmith_tensor, min: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_min_tensor_(
        self_: *mut opsmith_tensor, min: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_min_tensor_out(
        self_: *const opsmith_tensor, min: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_max(
        self_: *const opsmith_tensor, max: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_max_(self_: *mut opsmith_tensor, max: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_clamp_max_tensor(
        self_: *const opsmith_tensor, max: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_max_tensor_(
        self_: *mut opsmith_tensor, max: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clamp_max_tensor_out(
        self_: *const opsmith_tensor, max: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_maximum(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_maximum_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_minimum(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_minimum_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmax(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmax_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmin(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fmin_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nan_to_num(
        self_: *const opsmith_tensor, nan: *const f64, posinf: *const f64,
        neginf: *const f64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nan_to_num_(
        self_: *mut opsmith_tensor, nan: *const f64, posinf: *const f64,
        neginf: *const f64) -> *mut opsmith_error;
    fn opsmith_nan_to_num_out(
        self_: *const opsmith_tensor, nan: *const f64, posinf: *const f64,
        neginf: *const f64, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nextafter(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nextafter_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nextafter_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_heaviside(
        self_: *const opsmith_tensor, values: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_heaviside_(
        self_: *mut opsmith_tensor, values: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_heaviside_out(
        self_: *const opsmith_tensor, values: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ldexp(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ldexp_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ldexp_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_frexp(
        self_: *const opsmith_tensor, mantissa: *mut *mut opsmith_tensor,
        exponent: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hypot(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hypot_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hypot_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gcd(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gcd_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gcd_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lcm(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lcm_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lcm_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_requires_grad(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_requires_grad_(
        self_: *mut opsmith_tensor, requires_grad: bool) -> *mut opsmith_error;
    fn opsmith_is_leaf(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_inference(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_retain_grad(self_: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_retains_grad(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_tensor_version(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_get_grad(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_set_grad(
        self_: *mut opsmith_tensor, grad: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_zero_grad(
        parameters: *const *mut opsmith_tensor, parameters_len: i64,
        set_to_none: bool) -> *mut opsmith_error;
    fn opsmith_clip_grad_norm_(
        parameters: *const *mut opsmith_tensor, parameters_len: i64,
        max_norm: f64, norm_type: f64, error_if_nonfinite: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_clip_grad_value_(
        parameters: *const *mut opsmith_tensor, parameters_len: i64,
        clip_value: f64) -> *mut opsmith_error;
    fn opsmith_get_data(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_set_data(
        self_: *mut opsmith_tensor, data: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_backward(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        grad_tensors: *const *mut opsmith_tensor, grad_tensors_len: i64,
        retain_graph: *const bool, create_graph: bool,
        inputs: *const *mut opsmith_tensor, inputs_len: i64) -> *mut opsmith_error;
    fn opsmith_grad(
        outputs: *const *mut opsmith_tensor, outputs_len: i64,
        inputs: *const *mut opsmith_tensor, inputs_len: i64,
        grad_outputs: *const *mut opsmith_tensor, grad_outputs_len: i64,
        retain_graph: *const bool, create_graph: bool, allow_unused: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_attach_backward(
        name: *const c_char, inputs: *const *mut opsmith_tensor,
        inputs_len: i64, outputs: *const *mut opsmith_tensor,
        outputs_len: i64, saved: *const *mut opsmith_tensor, saved_len: i64,
        dirty: *const *mut opsmith_tensor, dirty_len: i64,
        non_differentiable: *const *mut opsmith_tensor,
        non_differentiable_len: i64, materialize_grads: bool,
        backward: opsmith_backward_callback, context: *mut c_void,
        deleter: opsmith_deleter, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_register_hook(
        self_: *const opsmith_tensor, hook: opsmith_backward_callback,
        context: *mut c_void, deleter: opsmith_deleter, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_remove_hook(self_: *const opsmith_tensor, position: i64) -> *mut opsmith_error;
    fn opsmith_hook_new(
        self_: *const opsmith_tensor, hook: opsmith_backward_callback,
        context: *mut c_void, deleter: opsmith_deleter,
        result: *mut *mut opsmith_hook) -> *mut opsmith_error;
    fn opsmith_accumulation_hook_new(
        self_: *const opsmith_tensor, hook: opsmith_backward_callback,
        context: *mut c_void, deleter: opsmith_deleter,
        result: *mut *mut opsmith_hook) -> *mut opsmith_error;
    fn opsmith_hook_remove(hook: *mut opsmith_hook) -> *mut opsmith_error;
    fn opsmith_trace_contexts(
        handles: *const *mut opsmith_tensor, handles_len: i64,
        deleter: opsmith_deleter, limit: i64, tracer: opsmith_tracer,
        state: *mut c_void) -> *mut opsmith_error;
    fn opsmith_graph_position(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_graph_sources(
        outputs: *const *mut opsmith_tensor, outputs_len: i64, position: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_grad_to_sources(
        outputs: *const *mut opsmith_tensor, outputs_len: i64,
        sources: *const *mut opsmith_tensor, sources_len: i64,
        grad_outputs: *const *mut opsmith_tensor, grad_outputs_len: i64,
        create_graph: bool, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_grad_fn_name(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_autograd_node_count(
        self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_is_grad_enabled(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_grad_enabled(mode: bool) -> *mut opsmith_error;
    fn opsmith_is_inference_mode_enabled(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_inference_mode(mode: bool) -> *mut opsmith_error;
    fn opsmith_is_anomaly_enabled(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_anomaly_enabled(mode: bool) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_gru_cached(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        params: *const opsmith_tensor_list, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lstm_cached(
        self_: *const opsmith_tensor, hx: *const *mut opsmith_tensor,
        hx_len: i64, params: *const opsmith_tensor_list, has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_flatten_recurrent_weights_(
        params: *const *mut opsmith_tensor, params_len: i64, gates: i64,
        has_biases: bool, num_layers: i64, bidirectional: bool,
        batch_first: bool) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_eq(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_eq_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_eq_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_eq_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_eq_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_ne(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ne_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ne_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ne_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ne_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_lt(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lt_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lt_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lt_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lt_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_le(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_le_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_le_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_le_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_le_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_gt(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gt_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gt_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gt_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gt_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_ge(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ge_(self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ge_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ge_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ge_scalar_(self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_equal(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut bool) -> *mut opsmith_error;
    fn opsmith_isclose(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        rtol: f64, atol: f64, equal_nan: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_allclose(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        rtol: f64, atol: f64, equal_nan: bool, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_isnan(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isinf(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isposinf(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isposinf_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isneginf(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isneginf_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isfinite(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isreal(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isin(
        elements: *const opsmith_tensor,
        test_elements: *const opsmith_tensor, assume_unique: bool,
        invert: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isin_scalar(
        elements: *const opsmith_tensor, test_element: opsmith_scalar,
        assume_unique: bool, invert: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_isin_scalar_tensor(
        element: opsmith_scalar, test_elements: *const opsmith_tensor,
        assume_unique: bool, invert: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_is_nonzero(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_logical_and(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_and_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_and_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_or(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_or_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_or_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_xor(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_xor_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_xor_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_not(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_not_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logical_not_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_and(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_and_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_and_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_and_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_and_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_bitwise_and_scalar_tensor(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_or(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_or_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_or_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_or_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_or_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_bitwise_or_scalar_tensor(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_xor(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_xor_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_xor_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_xor_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_xor_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_bitwise_xor_scalar_tensor(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_not(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_not_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_not_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_left_shift(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_left_shift_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_left_shift_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_left_shift_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_left_shift_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_bitwise_left_shift_scalar_tensor(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_right_shift(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_right_shift_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_right_shift_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_right_shift_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bitwise_right_shift_scalar_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_bitwise_right_shift_scalar_tensor(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_where(
        condition: *const opsmith_tensor, self_: *const opsmith_tensor,
        other: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_where_out(
        condition: *const opsmith_tensor, self_: *const opsmith_tensor,
        other: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_where_scalar_self(
        condition: *const opsmith_tensor, self_: opsmith_scalar,
        other: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_where_scalar_other(
        condition: *const opsmith_tensor, self_: *const opsmith_tensor,
        other: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_where_scalar(
        condition: *const opsmith_tensor, self_: opsmith_scalar,
        other: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_where_indices(
        condition: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_complex(
        real: *const opsmith_tensor, imag: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_polar(
        abs: *const opsmith_tensor, angle: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_real(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_imag(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_angle(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_angle_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conj(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conj_physical(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conj_physical_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conj_physical_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_resolve_conj(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_resolve_neg(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_is_conj(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_neg(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_view_as_real(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_as_complex(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_clone(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_contiguous(
        self_: *const opsmith_tensor, memory_format: opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_copy_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor,
        non_blocking: bool) -> *mut opsmith_error;
    fn opsmith_detach(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_detach_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fill(
        self_: *const opsmith_tensor, value: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fill_(self_: *mut opsmith_tensor, value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_fill_tensor(
        self_: *const opsmith_tensor, value: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fill_tensor_(
        self_: *mut opsmith_tensor, value: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_zero_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fill_diagonal_(
        self_: *mut opsmith_tensor, fill_value: opsmith_scalar, wrap: bool) -> *mut opsmith_error;
    fn opsmith_to_dtype(
        self_: *const opsmith_tensor, dtype: opsmith_dtype,
        non_blocking: bool, copy: bool,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to(
        self_: *const opsmith_tensor, device: *const opsmith_device,
        dtype: *const opsmith_dtype, non_blocking: bool, copy: bool,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_other(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        non_blocking: bool, copy: bool,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_cpu(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_is_pinned(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_to_float32(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_float64(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_float16(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_bfloat16(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_complex64(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_complex128(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_complex32(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_int64(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_int32(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_int16(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_int8(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_uint8(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_bool(
        self_: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_type_as(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_dense(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_resize_(
        self_: *mut opsmith_tensor, size: *const i64, size_len: i64,
        memory_format: *const opsmith_memory_format) -> *mut opsmith_error;
    fn opsmith_resize_as_(
        self_: *mut opsmith_tensor, the_template: *const opsmith_tensor,
        memory_format: *const opsmith_memory_format) -> *mut opsmith_error;
    fn opsmith_is_floating_point(
        self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_complex(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_signed(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_same_size(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut bool) -> *mut opsmith_error;
    fn opsmith_result_type(
        tensor: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_result_type_scalar(
        tensor: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_result_type_scalar_tensor(
        scalar: opsmith_scalar, tensor: *const opsmith_tensor,
        result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_result_type_scalar_scalar(
        scalar1: opsmith_scalar, scalar2: opsmith_scalar,
        result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_promote_types(
        type1: opsmith_dtype, type2: opsmith_dtype,
        result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_can_cast(
        from_: opsmith_dtype, to: opsmith_dtype, result: *mut bool) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_empty(
        size: *const i64, size_len: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_empty_like(
        self_: *const opsmith_tensor, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_empty_strided(
        size: *const i64, size_len: i64, stride: *const i64, stride_len: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_empty_permuted(
        size: *const i64, size_len: i64, physical_layout: *const i64,
        physical_layout_len: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_zeros(
        size: *const i64, size_len: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_zeros_like(
        self_: *const opsmith_tensor, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ones(
        size: *const i64, size_len: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ones_like(
        self_: *const opsmith_tensor, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_full(
        size: *const i64, size_len: i64, fill_value: opsmith_scalar,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_full_like(
        self_: *const opsmith_tensor, fill_value: opsmith_scalar,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scalar_tensor(
        s: opsmith_scalar, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_new_empty(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_new_empty_strided(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        stride: *const i64, stride_len: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_new_zeros(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_new_ones(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_new_full(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        fill_value: opsmith_scalar, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_arange(
        end: opsmith_scalar, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_arange_start(
        start: opsmith_scalar, end: opsmith_scalar, step: opsmith_scalar,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linspace(
        start: opsmith_scalar, end: opsmith_scalar, steps: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linspace_tensors(
        start: *const opsmith_tensor, end: *const opsmith_tensor, steps: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linspace_tensor_scalar(
        start: *const opsmith_tensor, end: opsmith_scalar, steps: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linspace_scalar_tensor(
        start: opsmith_scalar, end: *const opsmith_tensor, steps: i64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logspace(
        start: opsmith_scalar, end: opsmith_scalar, steps: i64, base: f64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logspace_tensors(
        start: *const opsmith_tensor, end: *const opsmith_tensor, steps: i64,
        base: f64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logspace_tensor_scalar(
        start: *const opsmith_tensor, end: opsmith_scalar, steps: i64,
        base: f64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logspace_scalar_tensor(
        start: opsmith_scalar, end: *const opsmith_tensor, steps: i64,
        base: f64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_eye(
        n: i64, dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_eye_m(
        n: i64, m: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tril_indices(
        row: i64, col: i64, offset: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_triu_indices(
        row: i64, col: i64, offset: i64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bartlett_window(
        window_length: i64, periodic: bool, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_blackman_window(
        window_length: i64, periodic: bool, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hann_window(
        window_length: i64, periodic: bool, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hamming_window(
        window_length: i64, periodic: bool, alpha: f64, beta: f64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_kaiser_window(
        window_length: i64, periodic: bool, beta: f64,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_cuda_current_device(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_cuda_set_device(device: i64) -> *mut opsmith_error;
    fn opsmith_cuda_restore_device(device: i64) -> *mut opsmith_error;
    fn opsmith_cuda_synchronize(device: i64) -> *mut opsmith_error;
    fn opsmith_cuda_device_name(
        device: i64, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_cuda_device_capability(
        device: i64, result0: *mut i64, result1: *mut i64) -> *mut opsmith_error;
    fn opsmith_cuda_has_primary_context(device: i64, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_cuda_mem_get_info(
        device: i64, result0: *mut i64, result1: *mut i64) -> *mut opsmith_error;
    fn opsmith_cuda_memory_figure(
        device: i64, figure: opsmith_memory_figure, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_cuda_reset_peak_memory(device: i64) -> *mut opsmith_error;
    fn opsmith_cuda_empty_cache() -> *mut opsmith_error;
    fn opsmith_nvml_index(device: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_nvml_memory(
        physical: i64, result0: *mut i64, result1: *mut i64) -> *mut opsmith_error;
    fn opsmith_nvml_utilization(physical: i64, result: *mut i64) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_cuda_compile(
        source: *const c_char, architecture: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cuda_compilation_count(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_cuda_launch(
        source: *const c_char, name: *const c_char, grid: *const i64,
        grid_len: i64, block: *const i64, block_len: i64,
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        integers: *const i64, integers_len: i64, reals: *const f64,
        reals_len: i64, shared_bytes: i64) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_stream_new(
        device: i64, priority: i64, result: *mut *mut opsmith_stream) -> *mut opsmith_error;
    fn opsmith_stream_external(
        address: i64, device: i64, result: *mut *mut opsmith_stream) -> *mut opsmith_error;
    fn opsmith_stream_current(device: i64, result: *mut *mut opsmith_stream) -> *mut opsmith_error;
    fn opsmith_stream_default(device: i64, result: *mut *mut opsmith_stream) -> *mut opsmith_error;
    fn opsmith_stream_set_current(stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_stream_device(
        stream: *const opsmith_stream, result: *mut opsmith_device) -> *mut opsmith_error;
    fn opsmith_stream_priority(
        stream: *const opsmith_stream, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_stream_address(
        stream: *const opsmith_stream, result: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_stream_query(stream: *const opsmith_stream, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_stream_synchronize(stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_stream_wait_event(
        stream: *const opsmith_stream, event: *const opsmith_event) -> *mut opsmith_error;
    fn opsmith_stream_wait_stream(
        stream: *const opsmith_stream, other: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_record_stream(
        self_: *const opsmith_tensor, stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_event_new(
        enable_timing: bool, blocking: bool, result: *mut *mut opsmith_event) -> *mut opsmith_error;
    fn opsmith_event_record(
        event: *mut opsmith_event, stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_event_query(event: *const opsmith_event, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_event_synchronize(event: *const opsmith_event) -> *mut opsmith_error;
    fn opsmith_event_elapsed_time(
        start: *const opsmith_event, end: *const opsmith_event,
        result: *mut f64) -> *mut opsmith_error;
    fn opsmith_graph_new(result: *mut *mut opsmith_graph) -> *mut opsmith_error;
    fn opsmith_graph_new_pool(result0: *mut i64, result1: *mut i64) -> *mut opsmith_error;
    fn opsmith_graph_capture_begin(
        graph: *mut opsmith_graph, pool_first: i64, pool_second: i64,
        mode: opsmith_capture_mode, stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_graph_capture_end(graph: *mut opsmith_graph) -> *mut opsmith_error;
    fn opsmith_graph_replay(graph: *mut opsmith_graph) -> *mut opsmith_error;
    fn opsmith_graph_reset(graph: *mut opsmith_graph) -> *mut opsmith_error;
    fn opsmith_graph_pool(
        graph: *const opsmith_graph, result0: *mut i64, result1: *mut i64) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_best_instruction_set(result: *mut opsmith_instruction_set) -> *mut opsmith_error;
    fn opsmith_get_instruction_set(result: *mut opsmith_instruction_set) -> *mut opsmith_error;
    fn opsmith_set_instruction_set(instructions: opsmith_instruction_set) -> *mut opsmith_error;
    fn opsmith_set_kernel_launcher(launcher: opsmith_kernel_launcher) -> *mut opsmith_error;
    fn opsmith_register_torch_ops() -> *mut opsmith_error;
    fn opsmith_support_table(
        pack: *const c_char, version: i64, torch_version: *const c_char,
        result: *mut *mut c_void) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_process_group_new(
        backend: opsmith_backend, address: *const c_char, port: i64,
        rank: i64, size: i64, timeout_seconds: f64, store_exists: bool,
        result: *mut *mut opsmith_process_group) -> *mut opsmith_error;
    fn opsmith_process_group_rank(
        group: *const opsmith_process_group, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_process_group_size(
        group: *const opsmith_process_group, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_process_group_drain(
        group: *mut opsmith_process_group, patience_seconds: f64,
        result: *mut bool) -> *mut opsmith_error;
    fn opsmith_all_reduce(
        group: *mut opsmith_process_group, tensor: *mut opsmith_tensor,
        op: opsmith_reduce_op, result: *mut *mut opsmith_work) -> *mut opsmith_error;
    fn opsmith_broadcast(
        group: *mut opsmith_process_group, tensor: *mut opsmith_tensor,
        source: i64, result: *mut *mut opsmith_work) -> *mut opsmith_error;
    fn opsmith_all_gather(
        group: *mut opsmith_process_group,
        outputs: *const *mut opsmith_tensor, outputs_len: i64,
        tensor: *const opsmith_tensor, result: *mut *mut opsmith_work) -> *mut opsmith_error;
    fn opsmith_barrier(
        group: *mut opsmith_process_group, result: *mut *mut opsmith_work) -> *mut opsmith_error;
    fn opsmith_work_wait(work: *mut opsmith_work) -> *mut opsmith_error;
    fn opsmith_work_is_completed(work: *mut opsmith_work, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_average_gradients(
        group: *mut opsmith_process_group,
        parameters: *const *mut opsmith_tensor, parameters_len: i64,
        bucket_bytes: i64) -> *mut opsmith_error;
    fn opsmith_reducer_new(
        group: *mut opsmith_process_group,
        parameters: *const *mut opsmith_tensor, parameters_len: i64,
        bucket_bytes: i64, result: *mut *mut opsmith_reducer) -> *mut opsmith_error;
    fn opsmith_reducer_prepare(self_: *mut opsmith_reducer, averages: bool) -> *mut opsmith_error;
}

crate::call::functions! {
    EITHER;
    fn opsmith_abi_version() -> i64;
    fn opsmith_error_kind(error: *const opsmith_error) -> opsmith_error_code;
    fn opsmith_error_detail(error: *const opsmith_error) -> i64;
    fn opsmith_error_message(error: *const opsmith_error) -> *const c_char;
    fn opsmith_error_new(kind: opsmith_error_code, message: *const c_char) -> *mut opsmith_error;
    fn opsmith_string_data(string: *const opsmith_string) -> *const c_char;
}

crate::call::functions! {
    EXECUTORCH;
    fn opsmith_executorch_version(result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_executorch_describe_status(
        status: opsmith_executorch_status, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_executorch_backends(
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_source_from_bytes(
        data: *mut c_void, size: i64,
        result: *mut *mut opsmith_executorch_source) -> *mut opsmith_error;
    fn opsmith_executorch_source_from_memory(
        data: *mut c_void, size: i64, deleter: opsmith_deleter,
        context: *mut c_void, result: *mut *mut opsmith_executorch_source) -> *mut opsmith_error;
    fn opsmith_executorch_source_from_file(
        path: *const c_char, mode: opsmith_executorch_load_mode,
        result: *mut *mut opsmith_executorch_source) -> *mut opsmith_error;
    fn opsmith_executorch_source_header(
        source: *const opsmith_executorch_source,
        result: *mut opsmith_executorch_header) -> *mut opsmith_error;
    fn opsmith_executorch_program_load(
        source: *const opsmith_executorch_source,
        verification: opsmith_executorch_verification,
        result: *mut *mut opsmith_executorch_program) -> *mut opsmith_error;
    fn opsmith_executorch_program_method_names(
        program: *const opsmith_executorch_program,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_program_metadata(
        program: *const opsmith_executorch_program, name: *const c_char,
        result: *mut *mut opsmith_executorch_metadata) -> *mut opsmith_error;
    fn opsmith_executorch_program_named_data(
        program: *const opsmith_executorch_program,
        result: *mut *mut opsmith_executorch_named_data) -> *mut opsmith_error;
    fn opsmith_executorch_named_data_load(
        source: *const opsmith_executorch_source,
        result: *mut *mut opsmith_executorch_named_data) -> *mut opsmith_error;
    fn opsmith_executorch_named_data_keys(
        data: *const opsmith_executorch_named_data,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_named_data_layout(
        data: *const opsmith_executorch_named_data, key: *const c_char,
        result: *mut *mut opsmith_executorch_layout) -> *mut opsmith_error;
    fn opsmith_executorch_named_data_get(
        data: *const opsmith_executorch_named_data, key: *const c_char,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_metadata_count(
        metadata: *const opsmith_executorch_metadata,
        role: opsmith_executorch_role, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_executorch_metadata_value(
        metadata: *const opsmith_executorch_metadata,
        role: opsmith_executorch_role, index: i64,
        result0: *mut opsmith_executorch_tag,
        result1: *mut *mut opsmith_executorch_layout) -> *mut opsmith_error;
    fn opsmith_executorch_metadata_structure(
        metadata: *const opsmith_executorch_metadata,
        role: opsmith_executorch_role, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_executorch_metadata_planned_sizes(
        metadata: *const opsmith_executorch_metadata,
        result: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_executorch_metadata_backends(
        metadata: *const opsmith_executorch_metadata,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_metadata_needs_data(
        metadata: *const opsmith_executorch_metadata, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_executorch_arena_new(
        size: i64, result: *mut *mut opsmith_executorch_arena) -> *mut opsmith_error;
    fn opsmith_executorch_arena_from_memory(
        data: *mut c_void, size: i64, deleter: opsmith_deleter,
        context: *mut c_void, result: *mut *mut opsmith_executorch_arena) -> *mut opsmith_error;
    fn opsmith_executorch_arena_allocate(
        arena: *mut opsmith_executorch_arena, size: i64, alignment: i64,
        result: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_executorch_arena_usage(
        arena: *const opsmith_executorch_arena, result0: *mut i64,
        result1: *mut i64) -> *mut opsmith_error;
    fn opsmith_executorch_profiler_new(
        memory: *const opsmith_executorch_arena,
        result: *mut *mut opsmith_executorch_profiler) -> *mut opsmith_error;
    fn opsmith_executorch_profiler_take(
        profiler: *mut opsmith_executorch_profiler,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_method_load(
        program: *const opsmith_executorch_program, name: *const c_char,
        data: *const opsmith_executorch_named_data,
        profiler: *const opsmith_executorch_profiler,
        method_memory: *const opsmith_executorch_arena,
        planned_memory: *const *mut opsmith_executorch_arena,
        planned_memory_len: i64,
        temporary_memory: *const opsmith_executorch_arena,
        result: *mut *mut opsmith_executorch_method) -> *mut opsmith_error;
    fn opsmith_executorch_method_run(
        method: *mut opsmith_executorch_method,
        inputs: *const *mut opsmith_executorch_value, inputs_len: i64,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_method_set_input(
        method: *mut opsmith_executorch_method, index: i64,
        value: *const opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_method_execute(
        method: *mut opsmith_executorch_method) -> *mut opsmith_error;
    fn opsmith_executorch_method_output(
        method: *const opsmith_executorch_method, index: i64,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_method_attribute(
        method: *const opsmith_executorch_method, name: *const c_char,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_method_set_attribute(
        method: *mut opsmith_executorch_method, name: *const c_char,
        value: *const opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_none(
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_bool(
        value: bool, result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_int(
        value: i64, result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_double(
        value: f64, result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_string(
        value: *const c_char, result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_list(
        tag: opsmith_executorch_tag,
        items: *const *mut opsmith_executorch_value, items_len: i64,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_tensor(
        element: opsmith_executorch_element, sizes: *const i64,
        sizes_len: i64, strides: *const i64, strides_len: i64,
        data: *mut c_void, result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_from_array(
        data: *mut c_void, count: i64, element: opsmith_executorch_element,
        sizes: *const i64, sizes_len: i64,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_to_array(
        value: *const opsmith_executorch_value, data: *mut c_void,
        count: i64, element: opsmith_executorch_element) -> *mut opsmith_error;
    fn opsmith_executorch_value_copy(
        value: *const opsmith_executorch_value,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_tag(
        value: *const opsmith_executorch_value,
        result: *mut opsmith_executorch_tag) -> *mut opsmith_error;
    fn opsmith_executorch_value_bool(
        value: *const opsmith_executorch_value, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_executorch_value_int(
        value: *const opsmith_executorch_value, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_executorch_value_double(
        value: *const opsmith_executorch_value, result: *mut f64) -> *mut opsmith_error;
    fn opsmith_executorch_value_string(
        value: *const opsmith_executorch_value,
        result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_executorch_value_length(
        value: *const opsmith_executorch_value, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_executorch_value_item(
        value: *const opsmith_executorch_value, index: i64,
        result: *mut *mut opsmith_executorch_value) -> *mut opsmith_error;
    fn opsmith_executorch_value_tensor(
        value: *const opsmith_executorch_value,
        element: *mut opsmith_executorch_element,
        sizes: *mut opsmith_extents, strides: *mut opsmith_extents,
        data: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_executorch_value_layout(
        value: *const opsmith_executorch_value,
        result: *mut *mut opsmith_executorch_layout) -> *mut opsmith_error;
    fn opsmith_executorch_layout_from_dim_order(
        element: opsmith_executorch_element, sizes: *const i64,
        sizes_len: i64, dim_order: *const i64, dim_order_len: i64,
        result: *mut *mut opsmith_executorch_layout) -> *mut opsmith_error;
    fn opsmith_executorch_layout_from_strides(
        element: opsmith_executorch_element, sizes: *const i64,
        sizes_len: i64, strides: *const i64, strides_len: i64,
        result: *mut *mut opsmith_executorch_layout) -> *mut opsmith_error;
    fn opsmith_executorch_layout_shape(
        layout: *const opsmith_executorch_layout,
        result0: *mut opsmith_executorch_element,
        result1: *mut opsmith_extents, result2: *mut opsmith_extents,
        result3: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_executorch_layout_size(
        layout: *const opsmith_executorch_layout, result0: *mut i64,
        result1: *mut i64, result2: *mut i64) -> *mut opsmith_error;
    fn opsmith_executorch_layout_traits(
        layout: *const opsmith_executorch_layout, result0: *mut bool,
        result1: *mut bool, result2: *mut bool,
        result3: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_executorch_layout_offset(
        layout: *const opsmith_executorch_layout, coordinate: *const i64,
        coordinate_len: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_executorch_set_log_hook(hook: opsmith_executorch_log_hook) -> *mut opsmith_error;
    fn opsmith_executorch_set_clock_hook(
        hook: opsmith_executorch_clock_hook, context: *mut c_void) -> *mut opsmith_error;
    fn opsmith_executorch_set_memory_hooks(
        allocate: opsmith_executorch_allocate_hook, release: opsmith_deleter) -> *mut opsmith_error;
    fn opsmith_executorch_set_abort_hook(hook: opsmith_executorch_abort_hook) -> *mut opsmith_error;
    fn opsmith_executorch_log(
        level: opsmith_executorch_log_level, message: *const c_char) -> *mut opsmith_error;
    fn opsmith_executorch_clock(result: *mut i64) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_fft_fft(
        self_: *const opsmith_tensor, n: *const i64, dim: i64,
        norm: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ifft(
        self_: *const opsmith_tensor, n: *const i64, dim: i64,
        norm: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_rfft(
        self_: *const opsmith_tensor, n: *const i64, dim: i64,
        norm: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_irfft(
        self_: *const opsmith_tensor, n: *const i64, dim: i64,
        norm: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_hfft(
        self_: *const opsmith_tensor, n: *const i64, dim: i64,
        norm: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ihfft(
        self_: *const opsmith_tensor, n: *const i64, dim: i64,
        norm: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_fft2(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ifft2(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_rfft2(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_irfft2(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_hfft2(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ihfft2(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_fftn(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ifftn(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_rfftn(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_irfftn(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_hfftn(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ihfftn(
        self_: *const opsmith_tensor, s: *const i64, s_len: i64,
        dim: *const i64, dim_len: i64, norm: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_fftfreq(
        n: i64, d: f64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_rfftfreq(
        n: i64, d: f64, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_fftshift(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fft_ifftshift(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_stft(
        self_: *const opsmith_tensor, n_fft: i64, hop_length: *const i64,
        win_length: *const i64, window: *const opsmith_tensor, center: bool,
        pad_mode: *const c_char, normalized: bool, onesided: *const bool,
        return_complex: *const bool, align_to_window: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_istft(
        self_: *const opsmith_tensor, n_fft: i64, hop_length: *const i64,
        win_length: *const i64, window: *const opsmith_tensor, center: bool,
        normalized: bool, onesided: *const bool, length: *const i64,
        return_complex: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_foreach_add(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_add_list(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_add_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_add_list_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_sub(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_sub_list(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_sub_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_sub_list_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_mul(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_mul_list(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_mul_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_mul_list_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64) -> *mut opsmith_error;
    fn opsmith_foreach_div(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_div_list(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_div_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_div_list_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64) -> *mut opsmith_error;
    fn opsmith_foreach_maximum(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_maximum_list(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_maximum_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        scalar: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_maximum_list_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        other: *const *mut opsmith_tensor, other_len: i64) -> *mut opsmith_error;
    fn opsmith_foreach_addcmul(
        self_: *const *mut opsmith_tensor, self_len: i64,
        tensor1: *const *mut opsmith_tensor, tensor1_len: i64,
        tensor2: *const *mut opsmith_tensor, tensor2_len: i64,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_addcmul_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        tensor1: *const *mut opsmith_tensor, tensor1_len: i64,
        tensor2: *const *mut opsmith_tensor, tensor2_len: i64,
        value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_addcdiv(
        self_: *const *mut opsmith_tensor, self_len: i64,
        tensor1: *const *mut opsmith_tensor, tensor1_len: i64,
        tensor2: *const *mut opsmith_tensor, tensor2_len: i64,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_addcdiv_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        tensor1: *const *mut opsmith_tensor, tensor1_len: i64,
        tensor2: *const *mut opsmith_tensor, tensor2_len: i64,
        value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_lerp(
        self_: *const *mut opsmith_tensor, self_len: i64,
        tensors1: *const *mut opsmith_tensor, tensors1_len: i64,
        weight: opsmith_scalar, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_lerp_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        tensors1: *const *mut opsmith_tensor, tensors1_len: i64,
        weight: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_foreach_neg(
        self_: *const *mut opsmith_tensor, self_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_neg_(self_: *const *mut opsmith_tensor, self_len: i64) -> *mut opsmith_error;
    fn opsmith_foreach_sqrt(
        self_: *const *mut opsmith_tensor, self_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_sqrt_(
        self_: *const *mut opsmith_tensor, self_len: i64) -> *mut opsmith_error;
    fn opsmith_foreach_norm(
        self_: *const *mut opsmith_tensor, self_len: i64,
        ord: opsmith_scalar, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_foreach_zero_(
        self_: *const *mut opsmith_tensor, self_len: i64) -> *mut opsmith_error;
    fn opsmith_foreach_copy_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        src: *const *mut opsmith_tensor, src_len: i64, non_blocking: bool) -> *mut opsmith_error;
    fn opsmith_fused_adam_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        grads: *const *mut opsmith_tensor, grads_len: i64,
        exp_avgs: *const *mut opsmith_tensor, exp_avgs_len: i64,
        exp_avg_sqs: *const *mut opsmith_tensor, exp_avg_sqs_len: i64,
        max_exp_avg_sqs: *const *mut opsmith_tensor,
        max_exp_avg_sqs_len: i64, state_steps: *const *mut opsmith_tensor,
        state_steps_len: i64, lr: f64, beta1: f64, beta2: f64,
        weight_decay: f64, eps: f64, amsgrad: bool, maximize: bool,
        grad_scale: *const opsmith_tensor, found_inf: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fused_adamw_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        grads: *const *mut opsmith_tensor, grads_len: i64,
        exp_avgs: *const *mut opsmith_tensor, exp_avgs_len: i64,
        exp_avg_sqs: *const *mut opsmith_tensor, exp_avg_sqs_len: i64,
        max_exp_avg_sqs: *const *mut opsmith_tensor,
        max_exp_avg_sqs_len: i64, state_steps: *const *mut opsmith_tensor,
        state_steps_len: i64, lr: f64, beta1: f64, beta2: f64,
        weight_decay: f64, eps: f64, amsgrad: bool, maximize: bool,
        grad_scale: *const opsmith_tensor, found_inf: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adam_step_(
        self_: *mut opsmith_tensor, grad: *const opsmith_tensor,
        exp_avg: *mut opsmith_tensor, exp_avg_sq: *mut opsmith_tensor,
        lr: f64, step: i64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool) -> *mut opsmith_error;
    fn opsmith_adam_step_batched_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        grads: *const *mut opsmith_tensor, grads_len: i64,
        exp_avgs: *const *mut opsmith_tensor, exp_avgs_len: i64,
        exp_avg_sqs: *const *mut opsmith_tensor, exp_avg_sqs_len: i64,
        lrs: *const f64, lrs_len: i64, step: i64, beta1: f64, beta2: f64,
        eps: f64, weight_decay: f64, decoupled_weight_decay: bool) -> *mut opsmith_error;
    fn opsmith_unscale_and_check_(
        self_: *const *mut opsmith_tensor, self_len: i64,
        found_inf: *mut opsmith_tensor, inv_scale: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_update_loss_scale_(
        self_: *mut opsmith_tensor, growth_tracker: *mut opsmith_tensor,
        found_inf: *const opsmith_tensor, growth_factor: f64,
        backoff_factor: f64, growth_interval: i64) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_index_select(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gather(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        sparse_grad: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_take(
        self_: *const opsmith_tensor, index: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_take_along_dim(
        self_: *const opsmith_tensor, indices: *const opsmith_tensor,
        dim: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_masked_select(
        self_: *const opsmith_tensor, mask: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nonzero(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_argwhere(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nonzero_static(
        self_: *const opsmith_tensor, size: i64, fill_value: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_masked_fill(
        self_: *const opsmith_tensor, mask: *const opsmith_tensor,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_masked_fill_(
        self_: *mut opsmith_tensor, mask: *const opsmith_tensor,
        value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_masked_fill_tensor(
        self_: *const opsmith_tensor, mask: *const opsmith_tensor,
        value: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_masked_fill_tensor_(
        self_: *mut opsmith_tensor, mask: *const opsmith_tensor,
        value: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_masked_scatter(
        self_: *const opsmith_tensor, mask: *const opsmith_tensor,
        source: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_masked_scatter_(
        self_: *mut opsmith_tensor, mask: *const opsmith_tensor,
        source: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_fill(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_fill_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_index_fill_tensor(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_fill_tensor_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_copy(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        source: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_copy_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        source: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_add(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        source: *const opsmith_tensor, alpha: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_add_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        source: *const opsmith_tensor, alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_index_reduce(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        source: *const opsmith_tensor, reduce: *const c_char,
        include_self: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_reduce_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        source: *const opsmith_tensor, reduce: *const c_char,
        include_self: bool) -> *mut opsmith_error;
    fn opsmith_index_put(
        self_: *const opsmith_tensor, indices: *const *mut opsmith_tensor,
        indices_len: i64, values: *const opsmith_tensor, accumulate: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_index_put_(
        self_: *mut opsmith_tensor, indices: *const *mut opsmith_tensor,
        indices_len: i64, values: *const opsmith_tensor, accumulate: bool) -> *mut opsmith_error;
    fn opsmith_put(
        self_: *const opsmith_tensor, index: *const opsmith_tensor,
        source: *const opsmith_tensor, accumulate: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_put_(
        self_: *mut opsmith_tensor, index: *const opsmith_tensor,
        source: *const opsmith_tensor, accumulate: bool) -> *mut opsmith_error;
    fn opsmith_scatter(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_value(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_value_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_scatter_src_reduce(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor, reduce: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_src_reduce_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor, reduce: *const c_char) -> *mut opsmith_error;
    fn opsmith_scatter_value_reduce(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: opsmith_scalar, reduce: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_value_reduce_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        value: opsmith_scalar, reduce: *const c_char) -> *mut opsmith_error;
    fn opsmith_scatter_add(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_add_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_reduce(
        self_: *const opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor, reduce: *const c_char,
        include_self: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scatter_reduce_(
        self_: *mut opsmith_tensor, dim: i64, index: *const opsmith_tensor,
        src: *const opsmith_tensor, reduce: *const c_char,
        include_self: bool) -> *mut opsmith_error;
    fn opsmith_select_scatter(
        self_: *const opsmith_tensor, src: *const opsmith_tensor, dim: i64,
        index: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_slice_scatter(
        self_: *const opsmith_tensor, src: *const opsmith_tensor, dim: i64,
        start: *const i64, end: *const i64, step: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_diagonal_scatter(
        self_: *const opsmith_tensor, src: *const opsmith_tensor,
        offset: i64, dim1: i64, dim2: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_as_strided_scatter(
        self_: *const opsmith_tensor, src: *const opsmith_tensor,
        size: *const i64, size_len: i64, stride: *const i64, stride_len: i64,
        storage_offset: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_init_gain(
        nonlinearity: *const c_char, slope: *const f64, result: *mut f64) -> *mut opsmith_error;
    fn opsmith_init_constant_(
        self_: *mut opsmith_tensor, value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_init_eye_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_init_uniform_(
        self_: *mut opsmith_tensor, a: f64, b: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_normal_(
        self_: *mut opsmith_tensor, mean: f64, std: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_trunc_normal_(
        self_: *mut opsmith_tensor, mean: f64, std: f64, a: f64, b: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_xavier_uniform_(
        self_: *mut opsmith_tensor, gain: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_xavier_normal_(
        self_: *mut opsmith_tensor, gain: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_kaiming_uniform_(
        self_: *mut opsmith_tensor, a: f64, mode: *const c_char,
        nonlinearity: *const c_char, generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_kaiming_normal_(
        self_: *mut opsmith_tensor, a: f64, mode: *const c_char,
        nonlinearity: *const c_char, generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_orthogonal_(
        self_: *mut opsmith_tensor, gain: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_init_dirac_(self_: *mut opsmith_tensor, groups: i64) -> *mut opsmith_error;
    fn opsmith_init_sparse_(
        self_: *mut opsmith_tensor, sparsity: f64, std: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_cat(
        tensors: *const *mut opsmith_tensor, tensors_len: i64, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_stack(
        tensors: *const *mut opsmith_tensor, tensors_len: i64, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hstack(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_vstack(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_dstack(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_column_stack(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_block_diag(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cartesian_prod(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_combinations(
        self_: *const opsmith_tensor, r: i64, with_replacement: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_repeat(
        self_: *const opsmith_tensor, repeats: *const i64, repeats_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tile(
        self_: *const opsmith_tensor, dims: *const i64, dims_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_repeat_interleave(
        self_: *const opsmith_tensor, repeats: *const opsmith_tensor,
        dim: *const i64, output_size: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_repeat_interleave_indices(
        repeats: *const opsmith_tensor, output_size: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_repeat_interleave_int(
        self_: *const opsmith_tensor, repeats: i64, dim: *const i64,
        output_size: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_flip(
        self_: *const opsmith_tensor, dims: *const i64, dims_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fliplr(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_flipud(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_roll(
        self_: *const opsmith_tensor, shifts: *const i64, shifts_len: i64,
        dims: *const i64, dims_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rot90(
        self_: *const opsmith_tensor, k: i64, dims: *const i64,
        dims_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tril(
        self_: *const opsmith_tensor, diagonal: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tril_(self_: *mut opsmith_tensor, diagonal: i64) -> *mut opsmith_error;
    fn opsmith_triu(
        self_: *const opsmith_tensor, diagonal: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_triu_(self_: *mut opsmith_tensor, diagonal: i64) -> *mut opsmith_error;
    fn opsmith_diag(
        self_: *const opsmith_tensor, diagonal: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_diag_embed(
        self_: *const opsmith_tensor, offset: i64, dim1: i64, dim2: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_diagflat(
        self_: *const opsmith_tensor, offset: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_constant_pad_nd(
        self_: *const opsmith_tensor, pad: *const i64, pad_len: i64,
        value: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_linear(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bilinear(
        input1: *const opsmith_tensor, input2: *const opsmith_tensor,
        weight: *const opsmith_tensor, bias: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv1d(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, groups: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv1d_padding(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const c_char, dilation: *const i64, dilation_len: i64,
        groups: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv2d(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, groups: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv2d_padding(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const c_char, dilation: *const i64, dilation_len: i64,
        groups: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv3d(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, groups: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv3d_padding(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const c_char, dilation: *const i64, dilation_len: i64,
        groups: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv_transpose1d(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, output_padding: *const i64,
        output_padding_len: i64, groups: i64, dilation: *const i64,
        dilation_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv_transpose2d(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, output_padding: *const i64,
        output_padding_len: i64, groups: i64, dilation: *const i64,
        dilation_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_conv_transpose3d(
        self_: *const opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, output_padding: *const i64,
        output_padding_len: i64, groups: i64, dilation: *const i64,
        dilation_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_im2col(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, dilation: *const i64, dilation_len: i64,
        padding: *const i64, padding_len: i64, stride: *const i64,
        stride_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_col2im(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, kernel_size: *const i64, kernel_size_len: i64,
        dilation: *const i64, dilation_len: i64, padding: *const i64,
        padding_len: i64, stride: *const i64, stride_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_batch_norm(
        self_: *const opsmith_tensor, running_mean: *mut opsmith_tensor,
        running_var: *mut opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, training: bool, momentum: f64, eps: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_instance_norm(
        self_: *const opsmith_tensor, running_mean: *mut opsmith_tensor,
        running_var: *mut opsmith_tensor, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, use_input_stats: bool, momentum: f64,
        eps: f64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_layer_norm(
        self_: *const opsmith_tensor, normalized_shape: *const i64,
        normalized_shape_len: i64, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, eps: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rms_norm(
        self_: *const opsmith_tensor, normalized_shape: *const i64,
        normalized_shape_len: i64, weight: *const opsmith_tensor,
        eps: *const f64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_group_norm(
        self_: *const opsmith_tensor, num_groups: i64,
        weight: *const opsmith_tensor, bias: *const opsmith_tensor, eps: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_native_layer_norm(
        self_: *const opsmith_tensor, normalized_shape: *const i64,
        normalized_shape_len: i64, weight: *const opsmith_tensor,
        bias: *const opsmith_tensor, eps: f64,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor,
        result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_normalize(
        self_: *const opsmith_tensor, p: f64, dim: *const i64, dim_len: i64,
        eps: f64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_embedding(
        weight: *const opsmith_tensor, indices: *const opsmith_tensor,
        padding_idx: i64, scale_grad_by_freq: bool, sparse: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_embedding_renorm_(
        self_: *mut opsmith_tensor, indices: *const opsmith_tensor,
        max_norm: f64, norm_type: f64) -> *mut opsmith_error;
    fn opsmith_embedding_bag(
        weight: *const opsmith_tensor, indices: *const opsmith_tensor,
        offsets: *const opsmith_tensor, scale_grad_by_freq: bool,
        mode: opsmith_bag_mode, sparse: bool,
        per_sample_weights: *const opsmith_tensor, include_last_offset: bool,
        padding_idx: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_one_hot(
        self_: *const opsmith_tensor, num_classes: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_scaled_dot_product_attention(
        query: *const opsmith_tensor, key: *const opsmith_tensor,
        value: *const opsmith_tensor, attn_mask: *const opsmith_tensor,
        dropout_p: f64, is_causal: bool, scale: *const f64, enable_gqa: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cosine_similarity(
        x1: *const opsmith_tensor, x2: *const opsmith_tensor, dim: i64,
        eps: f64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pairwise_distance(
        x1: *const opsmith_tensor, x2: *const opsmith_tensor, p: f64,
        eps: f64, keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pdist(
        self_: *const opsmith_tensor, p: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_linalg_cholesky(
        self_: *const opsmith_tensor, upper: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_cholesky_ex(
        self_: *const opsmith_tensor, upper: bool, check_errors: bool,
        L: *mut *mut opsmith_tensor, info: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cholesky(
        self_: *const opsmith_tensor, upper: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cholesky_solve(
        self_: *const opsmith_tensor, input2: *const opsmith_tensor,
        upper: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cholesky_inverse(
        self_: *const opsmith_tensor, upper: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_qr(
        A: *const opsmith_tensor, mode: *const c_char,
        Q: *mut *mut opsmith_tensor, R: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_qr(
        self_: *const opsmith_tensor, some: bool,
        Q: *mut *mut opsmith_tensor, R: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_geqrf(
        self_: *const opsmith_tensor, a: *mut *mut opsmith_tensor,
        tau: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_householder_product(
        self_: *const opsmith_tensor, tau: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_orgqr(
        self_: *const opsmith_tensor, input2: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ormqr(
        self_: *const opsmith_tensor, input2: *const opsmith_tensor,
        input3: *const opsmith_tensor, left: bool, transpose: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_lu(
        A: *const opsmith_tensor, pivot: bool, P: *mut *mut opsmith_tensor,
        L: *mut *mut opsmith_tensor, U: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_lu_factor(
        A: *const opsmith_tensor, pivot: bool, LU: *mut *mut opsmith_tensor,
        pivots: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_lu_factor_ex(
        A: *const opsmith_tensor, pivot: bool, check_errors: bool,
        LU: *mut *mut opsmith_tensor, pivots: *mut *mut opsmith_tensor,
        info: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_lu_solve(
        LU: *const opsmith_tensor, pivots: *const opsmith_tensor,
        B: *const opsmith_tensor, left: bool, adjoint: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lu_solve(
        self_: *const opsmith_tensor, LU_data: *const opsmith_tensor,
        LU_pivots: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lu_unpack(
        LU_data: *const opsmith_tensor, LU_pivots: *const opsmith_tensor,
        unpack_data: bool, unpack_pivots: bool, P: *mut *mut opsmith_tensor,
        L: *mut *mut opsmith_tensor, U: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_ldl_factor(
        self_: *const opsmith_tensor, hermitian: bool,
        LD: *mut *mut opsmith_tensor, pivots: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_ldl_factor_ex(
        self_: *const opsmith_tensor, hermitian: bool, check_errors: bool,
        LD: *mut *mut opsmith_tensor, pivots: *mut *mut opsmith_tensor,
        info: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_ldl_solve(
        LD: *const opsmith_tensor, pivots: *const opsmith_tensor,
        B: *const opsmith_tensor, hermitian: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_svd(
        A: *const opsmith_tensor, full_matrices: bool, driver: *const c_char,
        U: *mut *mut opsmith_tensor, S: *mut *mut opsmith_tensor,
        Vh: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_svdvals(
        A: *const opsmith_tensor, driver: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_svd(
        self_: *const opsmith_tensor, some: bool, compute_uv: bool,
        U: *mut *mut opsmith_tensor, S: *mut *mut opsmith_tensor,
        V: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_eig(
        self_: *const opsmith_tensor, eigenvalues: *mut *mut opsmith_tensor,
        eigenvectors: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_eigvals(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_eigh(
        self_: *const opsmith_tensor, UPLO: *const c_char,
        eigenvalues: *mut *mut opsmith_tensor,
        eigenvectors: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_eigvalsh(
        self_: *const opsmith_tensor, UPLO: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_solve(
        A: *const opsmith_tensor, B: *const opsmith_tensor, left: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_solve_ex(
        A: *const opsmith_tensor, B: *const opsmith_tensor, left: bool,
        check_errors: bool, result: *mut *mut opsmith_tensor,
        info: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_solve_triangular(
        self_: *const opsmith_tensor, B: *const opsmith_tensor, upper: bool,
        left: bool, unitriangular: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_triangular_solve(
        self_: *const opsmith_tensor, A: *const opsmith_tensor, upper: bool,
        transpose: bool, unitriangular: bool,
        solution: *mut *mut opsmith_tensor,
        cloned_coefficient: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_lstsq(
        self_: *const opsmith_tensor, b: *const opsmith_tensor,
        rcond: *const f64, driver: *const c_char,
        solution: *mut *mut opsmith_tensor,
        residuals: *mut *mut opsmith_tensor, rank: *mut *mut opsmith_tensor,
        singular_values: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_tensorsolve(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        dims: *const i64, dims_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_inv(
        A: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_inverse(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_inv_ex(
        A: *const opsmith_tensor, check_errors: bool,
        inverse: *mut *mut opsmith_tensor, info: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_pinv(
        self_: *const opsmith_tensor, atol: *const f64, rtol: *const f64,
        hermitian: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_pinv_tensor(
        self_: *const opsmith_tensor, atol: *const opsmith_tensor,
        rtol: *const opsmith_tensor, hermitian: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_pinv_rcond(
        self_: *const opsmith_tensor, rcond: f64, hermitian: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_pinv_rcond_tensor(
        self_: *const opsmith_tensor, rcond: *const opsmith_tensor,
        hermitian: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pinverse(
        self_: *const opsmith_tensor, rcond: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_tensorinv(
        self_: *const opsmith_tensor, ind: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_det(
        A: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_det(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_slogdet(
        A: *const opsmith_tensor, sign: *mut *mut opsmith_tensor,
        logabsdet: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_slogdet(
        self_: *const opsmith_tensor, sign: *mut *mut opsmith_tensor,
        logabsdet: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logdet(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_matrix_rank(
        self_: *const opsmith_tensor, atol: *const f64, rtol: *const f64,
        hermitian: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_matrix_rank_tensor(
        self_: *const opsmith_tensor, atol: *const opsmith_tensor,
        rtol: *const opsmith_tensor, hermitian: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_matrix_rank_tol(
        self_: *const opsmith_tensor, tol: f64, hermitian: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_matrix_rank_tol_tensor(
        self_: *const opsmith_tensor, tol: *const opsmith_tensor,
        hermitian: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_cond(
        self_: *const opsmith_tensor, p: *const opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_cond_named(
        self_: *const opsmith_tensor, p: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_norm(
        self_: *const opsmith_tensor, ord: *const opsmith_scalar,
        dim: *const i64, dim_len: i64, keepdim: bool,
        dtype: *const opsmith_dtype, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_norm_named(
        self_: *const opsmith_tensor, ord: *const c_char, dim: *const i64,
        dim_len: i64, keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_vector_norm(
        self_: *const opsmith_tensor, ord: opsmith_scalar, dim: *const i64,
        dim_len: i64, keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_matrix_norm(
        self_: *const opsmith_tensor, ord: *const c_char, dim: *const i64,
        dim_len: i64, keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_matrix_norm_order(
        self_: *const opsmith_tensor, ord: opsmith_scalar, dim: *const i64,
        dim_len: i64, keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_matrix_power(
        self_: *const opsmith_tensor, n: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_matrix_exp(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_multi_dot(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_vecdot(
        x: *const opsmith_tensor, y: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_cross(
        self_: *const opsmith_tensor, other: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_diagonal(
        A: *const opsmith_tensor, offset: i64, dim1: i64, dim2: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_linalg_vander(
        x: *const opsmith_tensor, N: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_cross_entropy(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        weight: *const opsmith_tensor, ignore_index: i64,
        reduction: opsmith_reduction, label_smoothing: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nll_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        weight: *const opsmith_tensor, ignore_index: i64,
        reduction: opsmith_reduction, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mse_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: opsmith_reduction, weight: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_l1_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: opsmith_reduction, weight: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_smooth_l1_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: opsmith_reduction, beta: f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_huber_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: opsmith_reduction, delta: f64,
        weight: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_binary_cross_entropy(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        weight: *const opsmith_tensor, reduction: opsmith_reduction,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_binary_cross_entropy_with_logits(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        weight: *const opsmith_tensor, reduction: opsmith_reduction,
        pos_weight: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_kl_div(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: *const c_char, log_target: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ctc_loss(
        log_probs: *const opsmith_tensor, targets: *const opsmith_tensor,
        input_lengths: *const opsmith_tensor,
        target_lengths: *const opsmith_tensor, blank: i64,
        reduction: opsmith_reduction, zero_infinity: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ctc_loss_lists(
        log_probs: *const opsmith_tensor, targets: *const opsmith_tensor,
        input_lengths: *const i64, input_lengths_len: i64,
        target_lengths: *const i64, target_lengths_len: i64, blank: i64,
        reduction: opsmith_reduction, zero_infinity: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_poisson_nll_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        log_input: bool, full: bool, eps: f64, reduction: opsmith_reduction,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_soft_margin_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: opsmith_reduction, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hinge_embedding_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        margin: f64, reduction: opsmith_reduction,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cosine_embedding_loss(
        input1: *const opsmith_tensor, input2: *const opsmith_tensor,
        target: *const opsmith_tensor, margin: f64,
        reduction: opsmith_reduction, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_margin_ranking_loss(
        input1: *const opsmith_tensor, input2: *const opsmith_tensor,
        target: *const opsmith_tensor, margin: f64,
        reduction: opsmith_reduction, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_multi_margin_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor, p: i64,
        margin: f64, weight: *const opsmith_tensor,
        reduction: opsmith_reduction, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_multilabel_margin_loss(
        self_: *const opsmith_tensor, target: *const opsmith_tensor,
        reduction: opsmith_reduction, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_triplet_margin_loss(
        anchor: *const opsmith_tensor, positive: *const opsmith_tensor,
        negative: *const opsmith_tensor, margin: f64, p: f64, eps: f64,
        swap: bool, reduction: opsmith_reduction,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_nccl_version(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_nccl_unique_id(result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nccl_init_rank(
        unique_id: *const opsmith_tensor, rank: i64, size: i64,
        result: *mut *mut opsmith_communicator) -> *mut opsmith_error;
    fn opsmith_nccl_init_rank_timed(
        unique_id: *const opsmith_tensor, rank: i64, size: i64,
        timeout_seconds: f64, result: *mut *mut opsmith_communicator) -> *mut opsmith_error;
    fn opsmith_nccl_describe(
        communicator: *const opsmith_communicator, result0: *mut i64,
        result1: *mut i64, result2: *mut i64) -> *mut opsmith_error;
    fn opsmith_nccl_all_reduce(
        communicator: *mut opsmith_communicator,
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        op: opsmith_reduce_op, stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_nccl_all_reduce_premul(
        communicator: *mut opsmith_communicator,
        tensors: *const *mut opsmith_tensor, tensors_len: i64, op: i64,
        stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_nccl_broadcast(
        communicator: *mut opsmith_communicator,
        tensors: *const *mut opsmith_tensor, tensors_len: i64, root: i64,
        stream: *const opsmith_stream) -> *mut opsmith_error;
    fn opsmith_nccl_premul_sum_new(
        communicator: *mut opsmith_communicator, factor: f64,
        dtype: opsmith_dtype, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_nccl_premul_sum_free(
        communicator: *mut opsmith_communicator, op: i64) -> *mut opsmith_error;
    fn opsmith_nccl_abort(communicator: *mut opsmith_communicator) -> *mut opsmith_error;
    fn opsmith_nccl_group_new(
        devices: *const i64, devices_len: i64,
        result: *mut *mut opsmith_communicator_group) -> *mut opsmith_error;
    fn opsmith_nccl_group_size(
        group: *const opsmith_communicator_group, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_nccl_group_all_reduce(
        group: *mut opsmith_communicator_group,
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        op: opsmith_reduce_op, streams: *const *mut opsmith_stream,
        streams_len: i64) -> *mut opsmith_error;
    fn opsmith_nccl_group_broadcast(
        group: *mut opsmith_communicator_group,
        tensors: *const *mut opsmith_tensor, tensors_len: i64, root: i64,
        streams: *const *mut opsmith_stream, streams_len: i64) -> *mut opsmith_error;
    fn opsmith_nccl_group_split(
        group: *mut opsmith_communicator_group, rank: i64,
        result: *mut *mut opsmith_communicator) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_optimizer_sgd(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        momentum: f64, dampening: f64, weight_decay: f64, nesterov: bool,
        maximize: bool, result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_adam(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64, amsgrad: bool,
        maximize: bool, result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_adamw(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64, amsgrad: bool,
        maximize: bool, result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_rmsprop(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        alpha: f64, eps: f64, weight_decay: f64, momentum: f64,
        centered: bool, maximize: bool, result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_adadelta(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        rho: f64, eps: f64, weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_adafactor(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        beta2_decay: f64, eps1: *const f64, eps2: f64, d: f64,
        weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_adagrad(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        lr_decay: f64, weight_decay: f64, initial_accumulator_value: f64,
        eps: f64, maximize: bool, result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_adamax(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_asgd(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        lambd: f64, alpha: f64, t0: f64, weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_muon(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        a: f64, b: f64, c: f64, weight_decay: f64, momentum: f64,
        nesterov: bool, eps: f64, ns_steps: i64, adjust_lr_fn: *const c_char,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_nadam(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        momentum_decay: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_radam(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_rprop(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        eta_minus: f64, eta_plus: f64, min_step: f64, max_step: f64,
        maximize: bool, result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_sparse_adam(
        parameters: *const *mut opsmith_tensor, parameters_len: i64, lr: f64,
        beta1: f64, beta2: f64, eps: f64, maximize: bool,
        result: *mut *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_step(self_: *mut opsmith_optimizer) -> *mut opsmith_error;
    fn opsmith_optimizer_zero_grad(
        self_: *mut opsmith_optimizer, set_to_none: bool) -> *mut opsmith_error;
    fn opsmith_optimizer_set_lr(self_: *mut opsmith_optimizer, lr: f64) -> *mut opsmith_error;
    fn opsmith_optimizer_lr(
        self_: *const opsmith_optimizer, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_optimizer_state(
        self_: *const opsmith_optimizer, index: i64, name: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_optimizer_save(
        self_: *const opsmith_optimizer, path: *const c_char) -> *mut opsmith_error;
    fn opsmith_optimizer_save_with_model(
        self_: *const opsmith_optimizer, path: *const c_char,
        names: *const *const c_char, names_len: i64,
        tensors: *const *mut opsmith_tensor, tensors_len: i64) -> *mut opsmith_error;
    fn opsmith_optimizer_load(
        self_: *mut opsmith_optimizer, checkpoint: *const opsmith_weights,
        key: *const c_char) -> *mut opsmith_error;
    fn opsmith_sgd_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        momentum: f64, dampening: f64, weight_decay: f64, nesterov: bool,
        maximize: bool, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_adam_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64, amsgrad: bool,
        maximize: bool, decoupled_weight_decay: bool,
        grad_scale: *const opsmith_tensor, found_inf: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_rmsprop_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        alpha: f64, eps: f64, weight_decay: f64, momentum: f64,
        centered: bool, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_adadelta_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        rho: f64, eps: f64, weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_adafactor_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        beta2_decay: f64, eps1: *const f64, eps2: f64, d: f64,
        weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_adagrad_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        lr_decay: f64, weight_decay: f64, initial_accumulator_value: f64,
        eps: f64, maximize: bool, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_adamax_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_asgd_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        lambd: f64, alpha: f64, t0: f64, weight_decay: f64, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_muon_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        a: f64, b: f64, c: f64, weight_decay: f64, momentum: f64,
        nesterov: bool, eps: f64, ns_steps: i64, adjust_lr_fn: *const c_char,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_nadam_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        momentum_decay: f64, beta1: f64, beta2: f64, eps: f64,
        weight_decay: f64, decoupled_weight_decay: bool, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_radam_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        beta1: f64, beta2: f64, eps: f64, weight_decay: f64,
        decoupled_weight_decay: bool, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_rprop_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        eta_minus: f64, eta_plus: f64, min_step: f64, max_step: f64,
        maximize: bool, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_sparse_adam_update_(
        lr: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, grads: *const *mut opsmith_tensor,
        grads_len: i64, state: *const *mut opsmith_tensor, state_len: i64,
        beta1: f64, beta2: f64, eps: f64, maximize: bool,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_plan_load(
        path: *const c_char, device: *const opsmith_device,
        result: *mut *mut opsmith_plan) -> *mut opsmith_error;
    fn opsmith_plan_load_trusted(
        path: *const c_char, device: *const opsmith_device,
        result: *mut *mut opsmith_plan) -> *mut opsmith_error;
    fn opsmith_plan_from_graph(
        graph: *const c_char, tensors: *const *mut opsmith_tensor,
        tensors_len: i64, result: *mut *mut opsmith_plan) -> *mut opsmith_error;
    fn opsmith_plan_from_graph_checked(
        graph: *const c_char, tensors: *const *mut opsmith_tensor,
        tensors_len: i64, result: *mut *mut opsmith_plan) -> *mut opsmith_error;
    fn opsmith_plan_run(
        self_: *mut opsmith_plan, inputs: *const *mut opsmith_tensor,
        inputs_len: i64, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_plan_save(
        self_: *const opsmith_plan, path: *const c_char,
        names: *const *const c_char, names_len: i64,
        tensors: *const *mut opsmith_tensor, tensors_len: i64) -> *mut opsmith_error;
    fn opsmith_plan_save_calling(
        self_: *const opsmith_plan, path: *const c_char,
        names: *const *const c_char, names_len: i64,
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        calling: *const c_char) -> *mut opsmith_error;
    fn opsmith_plan_state_count(self_: *const opsmith_plan, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_plan_state_name(
        self_: *const opsmith_plan, index: i64,
        result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_plan_state(
        self_: *const opsmith_plan, name: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_plan_describe(
        self_: *const opsmith_plan, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_plan_text(
        self_: *const opsmith_plan, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_plan_begin(
        inputs: *const *mut opsmith_tensor, inputs_len: i64,
        result: *mut *mut opsmith_recorder) -> *mut opsmith_error;
    fn opsmith_plan_end(
        recorder: *mut opsmith_recorder, outputs: *const *mut opsmith_tensor,
        outputs_len: i64, optimize: bool, result: *mut *mut opsmith_plan) -> *mut opsmith_error;
    fn opsmith_plan_cancel(
        recorder: *mut opsmith_recorder, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_plan_trial_begin(
        inputs: *const *mut opsmith_tensor, inputs_len: i64,
        earlier: *const opsmith_recorder, result: *mut *mut opsmith_recorder) -> *mut opsmith_error;
    fn opsmith_plan_trial_end(
        recorder: *mut opsmith_recorder, outputs: *const *mut opsmith_tensor,
        outputs_len: i64, optimize: bool, result0: *mut *mut opsmith_plan,
        result1: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_plan_compare(
        earlier: *const opsmith_plan, later: *const opsmith_plan,
        result0: *mut i64, result1: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_plan_misfit(
        self_: *const opsmith_plan, inputs: *const *mut opsmith_tensor,
        inputs_len: i64, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_plan_is_mutable(self_: *const opsmith_plan, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_plan_replay(
        self_: *mut opsmith_plan, inputs: *mut c_void, count: i64,
        results: *mut c_void, room: i64, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_plan_can_record(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_plan_is_recording(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_plan_touch(self_: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_plan_repoint(self_: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_plan_refuse(reason: *const c_char) -> *mut opsmith_error;
    fn opsmith_plan_pause(is_paused: bool, result: *mut bool) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_matmul(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mm(
        self_: *const opsmith_tensor, mat2: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bmm(
        self_: *const opsmith_tensor, mat2: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mv(
        self_: *const opsmith_tensor, vec: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_dot(
        self_: *const opsmith_tensor, tensor: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_vdot(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_inner(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_outer(
        self_: *const opsmith_tensor, vec2: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cross(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        dim: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_kron(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addmm(
        self_: *const opsmith_tensor, mat1: *const opsmith_tensor,
        mat2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addmm_(
        self_: *mut opsmith_tensor, mat1: *const opsmith_tensor,
        mat2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_addmv(
        self_: *const opsmith_tensor, mat: *const opsmith_tensor,
        vec: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addmv_(
        self_: *mut opsmith_tensor, mat: *const opsmith_tensor,
        vec: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_addr(
        self_: *const opsmith_tensor, vec1: *const opsmith_tensor,
        vec2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addr_(
        self_: *mut opsmith_tensor, vec1: *const opsmith_tensor,
        vec2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_addbmm(
        self_: *const opsmith_tensor, batch1: *const opsmith_tensor,
        batch2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_addbmm_(
        self_: *mut opsmith_tensor, batch1: *const opsmith_tensor,
        batch2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_baddbmm(
        self_: *const opsmith_tensor, batch1: *const opsmith_tensor,
        batch2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_baddbmm_(
        self_: *mut opsmith_tensor, batch1: *const opsmith_tensor,
        batch2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_einsum(
        equation: *const c_char, operands: *const *mut opsmith_tensor,
        operands_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tensordot(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        dims_self: *const i64, dims_self_len: i64, dims_other: *const i64,
        dims_other_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_trace(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_renorm(
        self_: *const opsmith_tensor, p: opsmith_scalar, dim: i64,
        maxnorm: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_renorm_(
        self_: *mut opsmith_tensor, p: opsmith_scalar, dim: i64,
        maxnorm: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_cdist(
        x1: *const opsmith_tensor, x2: *const opsmith_tensor, p: f64,
        compute_mode: opsmith_distance_mode,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_vander(
        x: *const opsmith_tensor, N: *const i64, increasing: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_rand(
        size: *const i64, size_len: i64, generator: *const opsmith_generator,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randn(
        size: *const i64, size_len: i64, generator: *const opsmith_generator,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randint(
        high: i64, size: *const i64, size_len: i64,
        generator: *const opsmith_generator, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randint_low(
        low: i64, high: i64, size: *const i64, size_len: i64,
        generator: *const opsmith_generator, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randperm(
        n: i64, generator: *const opsmith_generator,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rand_like(
        self_: *const opsmith_tensor, generator: *const opsmith_generator,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randn_like(
        self_: *const opsmith_tensor, generator: *const opsmith_generator,
        dtype: *const opsmith_dtype, layout: *const opsmith_layout,
        device: *const opsmith_device, pin_memory: *const bool,
        memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randint_like(
        self_: *const opsmith_tensor, high: i64,
        generator: *const opsmith_generator, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_randint_like_low(
        self_: *const opsmith_tensor, low: i64, high: i64,
        generator: *const opsmith_generator, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, memory_format: *const opsmith_memory_format,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_normal(
        mean: *const opsmith_tensor, std: *const opsmith_tensor,
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_normal_tensor_float(
        mean: *const opsmith_tensor, std: f64,
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_normal_float_tensor(
        mean: f64, std: *const opsmith_tensor,
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_normal_float_float(
        mean: f64, std: f64, size: *const i64, size_len: i64,
        generator: *const opsmith_generator, dtype: *const opsmith_dtype,
        layout: *const opsmith_layout, device: *const opsmith_device,
        pin_memory: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bernoulli(
        self_: *const opsmith_tensor, generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bernoulli_p(
        self_: *const opsmith_tensor, p: f64,
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bernoulli_(
        self_: *mut opsmith_tensor, p: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_bernoulli_tensor_(
        self_: *mut opsmith_tensor, p: *const opsmith_tensor,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_multinomial(
        self_: *const opsmith_tensor, num_samples: i64, replacement: bool,
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_poisson(
        self_: *const opsmith_tensor, generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_binomial(
        count: *const opsmith_tensor, prob: *const opsmith_tensor,
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_normal_(
        self_: *mut opsmith_tensor, mean: f64, std: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_uniform_(
        self_: *mut opsmith_tensor, from_: f64, to: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_random_(
        self_: *mut opsmith_tensor, generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_random_to_(
        self_: *mut opsmith_tensor, to: i64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_random_range_(
        self_: *mut opsmith_tensor, from_: i64, to: *const i64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_exponential_(
        self_: *mut opsmith_tensor, lambd: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_geometric_(
        self_: *mut opsmith_tensor, p: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_cauchy_(
        self_: *mut opsmith_tensor, median: f64, sigma: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_log_normal_(
        self_: *mut opsmith_tensor, mean: f64, std: f64,
        generator: *const opsmith_generator) -> *mut opsmith_error;
    fn opsmith_standard_gamma(
        self_: *const opsmith_tensor, generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sample_dirichlet(
        self_: *const opsmith_tensor, generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_dirichlet_grad(
        x: *const opsmith_tensor, alpha: *const opsmith_tensor,
        total: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_rnn_tanh_cell(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        w_ih: *const opsmith_tensor, w_hh: *const opsmith_tensor,
        b_ih: *const opsmith_tensor, b_hh: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rnn_relu_cell(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        w_ih: *const opsmith_tensor, w_hh: *const opsmith_tensor,
        b_ih: *const opsmith_tensor, b_hh: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gru_cell(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        w_ih: *const opsmith_tensor, w_hh: *const opsmith_tensor,
        b_ih: *const opsmith_tensor, b_hh: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lstm_cell(
        self_: *const opsmith_tensor, hx: *const *mut opsmith_tensor,
        hx_len: i64, w_ih: *const opsmith_tensor,
        w_hh: *const opsmith_tensor, b_ih: *const opsmith_tensor,
        b_hh: *const opsmith_tensor, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rnn_tanh(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        params: *const *mut opsmith_tensor, params_len: i64,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rnn_relu(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        params: *const *mut opsmith_tensor, params_len: i64,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gru(
        self_: *const opsmith_tensor, hx: *const opsmith_tensor,
        params: *const *mut opsmith_tensor, params_len: i64,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lstm(
        self_: *const opsmith_tensor, hx: *const *mut opsmith_tensor,
        hx_len: i64, params: *const *mut opsmith_tensor, params_len: i64,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, batch_first: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor,
        result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rnn_tanh_packed(
        data: *const opsmith_tensor, batch_sizes: *const opsmith_tensor,
        hx: *const opsmith_tensor, params: *const *mut opsmith_tensor,
        params_len: i64, has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rnn_relu_packed(
        data: *const opsmith_tensor, batch_sizes: *const opsmith_tensor,
        hx: *const opsmith_tensor, params: *const *mut opsmith_tensor,
        params_len: i64, has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gru_packed(
        data: *const opsmith_tensor, batch_sizes: *const opsmith_tensor,
        hx: *const opsmith_tensor, params: *const *mut opsmith_tensor,
        params_len: i64, has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lstm_packed(
        data: *const opsmith_tensor, batch_sizes: *const opsmith_tensor,
        hx: *const *mut opsmith_tensor, hx_len: i64,
        params: *const *mut opsmith_tensor, params_len: i64,
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_sum(
        self_: *const opsmith_tensor, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sum_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nansum(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mean(
        self_: *const opsmith_tensor, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mean_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nanmean(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_prod(
        self_: *const opsmith_tensor, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_prod_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        dtype: *const opsmith_dtype, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_other(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_min(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_min_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_min_other(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_amax(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_amin(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_aminmax(
        self_: *const opsmith_tensor, dim: *const i64, keepdim: bool,
        min: *mut *mut opsmith_tensor, max: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_argmax(
        self_: *const opsmith_tensor, dim: *const i64, keepdim: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_argmin(
        self_: *const opsmith_tensor, dim: *const i64, keepdim: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_all(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_all_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_all_dims(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_any(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_any_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_any_dims(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_count_nonzero(
        self_: *const opsmith_tensor, dim: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_count_nonzero_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logsumexp(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_var(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        correction: *const opsmith_scalar, keepdim: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_var_unbiased(
        self_: *const opsmith_tensor, unbiased: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_var_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        unbiased: bool, keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_std(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        correction: *const opsmith_scalar, keepdim: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_std_unbiased(
        self_: *const opsmith_tensor, unbiased: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_std_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        unbiased: bool, keepdim: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_var_mean(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        correction: *const opsmith_scalar, keepdim: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_var_mean_unbiased(
        self_: *const opsmith_tensor, unbiased: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_var_mean_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        unbiased: bool, keepdim: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_std_mean(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        correction: *const opsmith_scalar, keepdim: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_std_mean_unbiased(
        self_: *const opsmith_tensor, unbiased: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_std_mean_dim(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        unbiased: bool, keepdim: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_median(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_median_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nanmedian(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nanmedian_dim(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mode(
        self_: *const opsmith_tensor, dim: i64, keepdim: bool,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_quantile(
        self_: *const opsmith_tensor, q: *const opsmith_tensor,
        dim: *const i64, keepdim: bool, interpolation: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_quantile_scalar(
        self_: *const opsmith_tensor, q: f64, dim: *const i64, keepdim: bool,
        interpolation: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nanquantile(
        self_: *const opsmith_tensor, q: *const opsmith_tensor,
        dim: *const i64, keepdim: bool, interpolation: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_nanquantile_scalar(
        self_: *const opsmith_tensor, q: f64, dim: *const i64, keepdim: bool,
        interpolation: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_dist(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        p: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cumsum(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cumsum_(
        self_: *mut opsmith_tensor, dim: i64, dtype: *const opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_cumprod(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cumprod_(
        self_: *mut opsmith_tensor, dim: i64, dtype: *const opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_cummax(
        self_: *const opsmith_tensor, dim: i64,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cummin(
        self_: *const opsmith_tensor, dim: i64,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logcumsumexp(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_diff(
        self_: *const opsmith_tensor, n: i64, dim: i64,
        prepend: *const opsmith_tensor, append: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_gradient(
        self_: *const opsmith_tensor, spacing: *const opsmith_scalar,
        dim: *const i64, edge_order: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_gradient_spacing_dims(
        self_: *const opsmith_tensor, spacing: opsmith_scalar,
        dim: *const i64, dim_len: i64, edge_order: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_gradient_dims(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        edge_order: i64, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_gradient_spacings(
        self_: *const opsmith_tensor, spacing: *const opsmith_scalar,
        spacing_len: i64, dim: *const i64, edge_order: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_gradient_spacings_dims(
        self_: *const opsmith_tensor, spacing: *const opsmith_scalar,
        spacing_len: i64, dim: *const i64, dim_len: i64, edge_order: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_gradient_coordinates(
        self_: *const opsmith_tensor, spacing: *const *mut opsmith_tensor,
        spacing_len: i64, dim: *const i64, edge_order: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_gradient_coordinates_dims(
        self_: *const opsmith_tensor, spacing: *const *mut opsmith_tensor,
        spacing_len: i64, dim: *const i64, dim_len: i64, edge_order: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_trapezoid(
        y: *const opsmith_tensor, x: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_trapezoid_dx(
        y: *const opsmith_tensor, dx: opsmith_scalar, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cumulative_trapezoid(
        y: *const opsmith_tensor, x: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cumulative_trapezoid_dx(
        y: *const opsmith_tensor, dx: opsmith_scalar, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cov(
        self_: *const opsmith_tensor, correction: i64,
        fweights: *const opsmith_tensor, aweights: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_corrcoef(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sum_to_size(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_hash_tensor(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        keepdim: bool, mode: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_avg_pool1d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, ceil_mode: bool,
        count_include_pad: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_avg_pool2d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, ceil_mode: bool,
        count_include_pad: bool, divisor_override: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_avg_pool3d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, ceil_mode: bool,
        count_include_pad: bool, divisor_override: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_pool1d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, ceil_mode: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_pool2d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, ceil_mode: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_pool3d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, ceil_mode: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_pool1d_with_indices(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, ceil_mode: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_pool2d_with_indices(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, ceil_mode: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_pool3d_with_indices(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, stride: *const i64, stride_len: i64,
        padding: *const i64, padding_len: i64, dilation: *const i64,
        dilation_len: i64, ceil_mode: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adaptive_avg_pool1d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adaptive_avg_pool2d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adaptive_avg_pool3d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adaptive_max_pool1d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adaptive_max_pool2d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adaptive_max_pool3d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_unpool2d(
        self_: *const opsmith_tensor, indices: *const opsmith_tensor,
        output_size: *const i64, output_size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_max_unpool3d(
        self_: *const opsmith_tensor, indices: *const opsmith_tensor,
        output_size: *const i64, output_size_len: i64, stride: *const i64,
        stride_len: i64, padding: *const i64, padding_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pad(
        self_: *const opsmith_tensor, pad: *const i64, pad_len: i64,
        mode: *const c_char, value: *const f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_nearest1d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_nearest2d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_nearest3d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_nearest_exact1d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_nearest_exact2d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_nearest_exact3d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_linear1d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, align_corners: bool, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_bilinear2d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, align_corners: bool, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_trilinear3d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, align_corners: bool, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_bicubic2d(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, align_corners: bool, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_bilinear2d_aa(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, align_corners: bool, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_upsample_bicubic2d_aa(
        self_: *const opsmith_tensor, output_size: *const i64,
        output_size_len: i64, align_corners: bool, scale_factors: *const f64,
        scale_factors_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_grid_sample(
        self_: *const opsmith_tensor, grid: *const opsmith_tensor,
        mode: opsmith_grid_mode, padding_mode: opsmith_grid_padding,
        align_corners: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_affine_grid(
        theta: *const opsmith_tensor, size: *const i64, size_len: i64,
        align_corners: *const bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pixel_shuffle(
        self_: *const opsmith_tensor, upscale_factor: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_pixel_unshuffle(
        self_: *const opsmith_tensor, downscale_factor: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_channel_shuffle(
        self_: *const opsmith_tensor, groups: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fractional_max_pool2d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, output_size: *const i64, output_size_len: i64,
        random_samples: *const opsmith_tensor,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_grid_sampler_2d(
        self_: *const opsmith_tensor, grid: *const opsmith_tensor,
        interpolation_mode: i64, padding_mode: i64, align_corners: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_fractional_max_pool3d(
        self_: *const opsmith_tensor, kernel_size: *const i64,
        kernel_size_len: i64, output_size: *const i64, output_size_len: i64,
        random_samples: *const opsmith_tensor,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_grid_sampler_3d(
        self_: *const opsmith_tensor, grid: *const opsmith_tensor,
        interpolation_mode: i64, padding_mode: i64, align_corners: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_enable_safety() -> *mut opsmith_error;
    fn opsmith_thread_settings_save(
        result: *mut *mut opsmith_thread_settings) -> *mut opsmith_error;
    fn opsmith_thread_settings_restore(
        settings: *const opsmith_thread_settings) -> *mut opsmith_error;
    fn opsmith_get_num_threads(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_set_num_threads(num: i64) -> *mut opsmith_error;
    fn opsmith_get_default_dtype(result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_set_default_dtype(d: opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_get_switch(name: *const c_char, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_switch(name: *const c_char, enabled: bool) -> *mut opsmith_error;
    fn opsmith_get_float32_matmul_precision(result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_set_float32_matmul_precision(precision: *const c_char) -> *mut opsmith_error;
    fn opsmith_set_flush_denormal(mode: bool, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_malloc_trim(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_autocast_enabled(
        device_type: opsmith_device_type, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_autocast_enabled(
        device_type: opsmith_device_type, enabled: bool) -> *mut opsmith_error;
    fn opsmith_get_autocast_dtype(
        device_type: opsmith_device_type, result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_set_autocast_dtype(
        device_type: opsmith_device_type, dtype: opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_is_autocast_cache_enabled(result: *mut bool) -> *mut opsmith_error;
    fn opsmith_set_autocast_cache_enabled(enabled: bool) -> *mut opsmith_error;
    fn opsmith_clear_autocast_cache() -> *mut opsmith_error;
    fn opsmith_autocast_increment_nesting(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_autocast_decrement_nesting(result: *mut i64) -> *mut opsmith_error;
    fn opsmith_manual_seed(seed: i64) -> *mut opsmith_error;
    fn opsmith_default_generator(
        device: opsmith_device, result: *mut *mut opsmith_generator) -> *mut opsmith_error;
    fn opsmith_generator_new(
        device: opsmith_device, result: *mut *mut opsmith_generator) -> *mut opsmith_error;
    fn opsmith_generator_device(
        generator: *const opsmith_generator, result: *mut opsmith_device) -> *mut opsmith_error;
    fn opsmith_generator_manual_seed(
        generator: *mut opsmith_generator, seed: i64) -> *mut opsmith_error;
    fn opsmith_generator_initial_seed(
        generator: *const opsmith_generator, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_generator_get_state(
        generator: *const opsmith_generator,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_generator_set_state(
        generator: *mut opsmith_generator, state: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_set_warning_handler(handler: opsmith_warning_handler) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_rwkv7_wkv(
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        state: *mut opsmith_tensor, w0: *const opsmith_tensor,
        elapsed_t: *const opsmith_tensor, y: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_masked(
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        state: *mut opsmith_tensor, mask: *const opsmith_tensor,
        w0: *const opsmith_tensor, elapsed_t: *const opsmith_tensor,
        y: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_differentiable(
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        state: *const opsmith_tensor, w0: *const opsmith_tensor,
        elapsed_t: *const opsmith_tensor, y: *mut *mut opsmith_tensor,
        new_state: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_differentiable_masked(
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        state: *const opsmith_tensor, mask: *const opsmith_tensor,
        w0: *const opsmith_tensor, elapsed_t: *const opsmith_tensor,
        y: *mut *mut opsmith_tensor, new_state: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_backward(
        grad_y: *const opsmith_tensor, grad_new_state: *const opsmith_tensor,
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        state: *const opsmith_tensor, w0: *const opsmith_tensor,
        elapsed_t: *const opsmith_tensor, grad_r: *mut *mut opsmith_tensor,
        grad_w: *mut *mut opsmith_tensor, grad_k: *mut *mut opsmith_tensor,
        grad_v: *mut *mut opsmith_tensor, grad_a: *mut *mut opsmith_tensor,
        grad_b: *mut *mut opsmith_tensor,
        grad_state: *mut *mut opsmith_tensor,
        grad_w0: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_backward_masked(
        grad_y: *const opsmith_tensor, grad_new_state: *const opsmith_tensor,
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        state: *const opsmith_tensor, w0: *const opsmith_tensor,
        elapsed_t: *const opsmith_tensor, mask: *const opsmith_tensor,
        grad_r: *mut *mut opsmith_tensor, grad_w: *mut *mut opsmith_tensor,
        grad_k: *mut *mut opsmith_tensor, grad_v: *mut *mut opsmith_tensor,
        grad_a: *mut *mut opsmith_tensor, grad_b: *mut *mut opsmith_tensor,
        grad_state: *mut *mut opsmith_tensor,
        grad_w0: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_seq(
        B: i64, T: i64, C: i64, H: i64, state: *mut opsmith_tensor,
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        y: *mut opsmith_tensor, elapsed_t: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_seq_w0(
        B: i64, T: i64, C: i64, H: i64, state: *mut opsmith_tensor,
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        w0: *const opsmith_tensor, k: *const opsmith_tensor,
        v: *const opsmith_tensor, a: *const opsmith_tensor,
        b: *const opsmith_tensor, y: *mut opsmith_tensor,
        elapsed_t: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_one(
        B: i64, C: i64, H: i64, state: *mut opsmith_tensor,
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        k: *const opsmith_tensor, v: *const opsmith_tensor,
        a: *const opsmith_tensor, b: *const opsmith_tensor,
        y: *mut opsmith_tensor, elapsed_t: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rwkv7_wkv_one_w0(
        B: i64, C: i64, H: i64, state: *mut opsmith_tensor,
        r: *const opsmith_tensor, w: *const opsmith_tensor,
        w0: *const opsmith_tensor, k: *const opsmith_tensor,
        v: *const opsmith_tensor, a: *const opsmith_tensor,
        b: *const opsmith_tensor, y: *mut opsmith_tensor,
        elapsed_t: *const opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_sort(
        self_: *const opsmith_tensor, dim: i64, descending: bool,
        stable: *const bool, values: *mut *mut opsmith_tensor,
        indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_argsort(
        self_: *const opsmith_tensor, dim: i64, descending: bool,
        stable: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_msort(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_topk(
        self_: *const opsmith_tensor, k: i64, dim: i64, largest: bool,
        sorted: bool, values: *mut *mut opsmith_tensor,
        indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_kthvalue(
        self_: *const opsmith_tensor, k: i64, dim: i64, keepdim: bool,
        values: *mut *mut opsmith_tensor, indices: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_searchsorted(
        sorted_sequence: *const opsmith_tensor, self_: *const opsmith_tensor,
        out_int32: bool, right: bool, side: *const c_char,
        sorter: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_searchsorted_scalar(
        sorted_sequence: *const opsmith_tensor, self_: opsmith_scalar,
        out_int32: bool, right: bool, side: *const c_char,
        sorter: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bucketize(
        self_: *const opsmith_tensor, boundaries: *const opsmith_tensor,
        out_int32: bool, right: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bucketize_scalar(
        self_: opsmith_scalar, boundaries: *const opsmith_tensor,
        out_int32: bool, right: bool, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unique_flat(
        self_: *const opsmith_tensor, sorted: bool, return_inverse: bool,
        return_counts: bool, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unique_dim(
        self_: *const opsmith_tensor, dim: i64, sorted: bool,
        return_inverse: bool, return_counts: bool,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor,
        result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unique_consecutive(
        self_: *const opsmith_tensor, return_inverse: bool,
        return_counts: bool, dim: *const i64,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor,
        result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_bincount(
        self_: *const opsmith_tensor, weights: *const opsmith_tensor,
        minlength: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_histc(
        self_: *const opsmith_tensor, bins: i64, min: opsmith_scalar,
        max: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_histogram(
        self_: *const opsmith_tensor, bins: *const opsmith_tensor,
        weight: *const opsmith_tensor, density: bool,
        hist: *mut *mut opsmith_tensor, bin_edges: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_histogram_count(
        self_: *const opsmith_tensor, bins: i64, range: *const f64,
        range_len: i64, weight: *const opsmith_tensor, density: bool,
        hist: *mut *mut opsmith_tensor, bin_edges: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_histogramdd(
        self_: *const opsmith_tensor, bins: *const i64, bins_len: i64,
        range: *const f64, range_len: i64, weight: *const opsmith_tensor,
        density: bool, hist: *mut *mut opsmith_tensor,
        bin_edges: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_histogramdd_count(
        self_: *const opsmith_tensor, bins: i64, range: *const f64,
        range_len: i64, weight: *const opsmith_tensor, density: bool,
        hist: *mut *mut opsmith_tensor,
        bin_edges: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_histogramdd_edges(
        self_: *const opsmith_tensor, bins: *const *mut opsmith_tensor,
        bins_len: i64, range: *const f64, range_len: i64,
        weight: *const opsmith_tensor, density: bool,
        hist: *mut *mut opsmith_tensor,
        bin_edges: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_sparse_coo(
        indices: *const opsmith_tensor, values: *const opsmith_tensor,
        size: *const i64, size_len: i64, is_coalesced: *const bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_csr(
        crow_indices: *const opsmith_tensor,
        col_indices: *const opsmith_tensor, values: *const opsmith_tensor,
        size: *const i64, size_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_sparse(
        self_: *const opsmith_tensor, layout: *const opsmith_layout,
        dense_dim: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_sparse_dims(
        self_: *const opsmith_tensor, sparse_dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_sparse_csr(
        self_: *const opsmith_tensor, dense_dim: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_coalesce(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_is_coalesced(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_is_sparse_csr(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_sparse_dim(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_dense_dim(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_sparse_nnz(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_sparse_indices(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_stored_indices(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_crow_indices(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_col_indices(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_values(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_stored_values(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_mask(
        self_: *const opsmith_tensor, mask: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_mm(
        mat1: *const opsmith_tensor, mat2: *const opsmith_tensor,
        reduce: *const c_char, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_addmm(
        mat: *const opsmith_tensor, mat1: *const opsmith_tensor,
        mat2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_sampled_addmm(
        self_: *const opsmith_tensor, mat1: *const opsmith_tensor,
        mat2: *const opsmith_tensor, beta: opsmith_scalar,
        alpha: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_sum(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        dtype: *const opsmith_dtype, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_softmax(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sparse_log_softmax(
        self_: *const opsmith_tensor, dim: i64, dtype: *const opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_erf(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erf_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erf_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erfc(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erfc_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erfc_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erfinv(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erfinv_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_erfinv_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_erfcx(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_erfcx_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lgamma(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lgamma_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_lgamma_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_digamma(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_digamma_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_digamma_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_polygamma(
        n: i64, self_: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_polygamma_(n: i64, self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_polygamma_out(
        n: i64, self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mvlgamma(
        self_: *const opsmith_tensor, p: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mvlgamma_(self_: *mut opsmith_tensor, p: i64) -> *mut opsmith_error;
    fn opsmith_mvlgamma_out(
        self_: *const opsmith_tensor, p: i64, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_igamma(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_igamma_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_igamma_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_igammac(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_igammac_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_igammac_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_zeta(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_zeta_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_zeta_self_scalar(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_zeta_other_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_entr(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_entr_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_xlog1py(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_xlog1py_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_xlog1py_self_scalar(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_xlog1py_other_scalar(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_ndtr(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_log_ndtr(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_log_ndtr_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_ndtri(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_ndtri_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_i0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_i0_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_i0_out(self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_i0e(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_i0e_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_i1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_i1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_i1e(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_i1e_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_airy_ai(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_airy_ai_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_j0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_j0_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_j1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_j1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_y0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_y0_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_y1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_bessel_y1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_i0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_i0_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_i1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_i1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_k0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_k0_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_k1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_modified_bessel_k1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_scaled_modified_bessel_k0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_scaled_modified_bessel_k0_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_scaled_modified_bessel_k1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_scaled_modified_bessel_k1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_spherical_bessel_j0(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_spherical_bessel_j0_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_t(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_t_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_t_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_t_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_u(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_u_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_u_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_u_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_v(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_v_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_v_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_v_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_w(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_w_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_w_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_chebyshev_polynomial_w_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_t(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_t_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_t_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_t_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_u(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_u_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_u_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_u_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_v(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_v_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_v_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_v_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_w(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_w_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_w_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_shifted_chebyshev_polynomial_w_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_h(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_h_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_h_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_h_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_he(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_he_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_he_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_hermite_polynomial_he_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_laguerre_polynomial_l(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_laguerre_polynomial_l_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_laguerre_polynomial_l_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_laguerre_polynomial_l_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_legendre_polynomial_p(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_legendre_polynomial_p_out(
        self_: *const opsmith_tensor, n: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_legendre_polynomial_p_x_scalar(
        self_: opsmith_scalar, n: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_special_legendre_polynomial_p_n_scalar(
        self_: *const opsmith_tensor, n: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_squared_relu(
        x: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squared_relu_backward(
        x: *const opsmith_tensor, grad_result: *const opsmith_tensor,
        grad_x: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_tape_builder_new(
        dtype: opsmith_dtype, shape: *const i64, shape_len: i64,
        result: *mut *mut opsmith_tape_builder) -> *mut opsmith_error;
    fn opsmith_tape_builder_argument(
        builder: *mut opsmith_tape_builder, shape: *const i64,
        shape_len: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tape_builder_constant(
        builder: *mut opsmith_tape_builder, value: f64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tape_builder_apply(
        builder: *mut opsmith_tape_builder, opcode: opsmith_opcode,
        operands: *const i64, operands_len: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tape_builder_call(
        builder: *mut opsmith_tape_builder, recording: *const opsmith_tape,
        mode: opsmith_tape_mode, x: *const opsmith_tensor,
        along: *const opsmith_tensor, parameters: *const *mut opsmith_tensor,
        parameters_len: i64, terms: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_tape_builder_finish(
        builder: *const opsmith_tape_builder, outputs: *const i64,
        outputs_len: i64, is_scalar: bool, result: *mut *mut opsmith_tape) -> *mut opsmith_error;
    fn opsmith_tape_describe(
        recording: *const opsmith_tape, result0: *mut opsmith_dtype,
        result1: *mut i64, result2: *mut i64, result3: *mut i64) -> *mut opsmith_error;
    fn opsmith_tape_argument_count(
        recording: *const opsmith_tape, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tape_argument_shape(
        recording: *const opsmith_tape, argument: i64,
        result: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_tape_wrt(
        recording: *const opsmith_tape, result: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_tape_with_respect_to(
        recording: *const opsmith_tape, arguments: *const i64,
        arguments_len: i64, result: *mut *mut opsmith_tape) -> *mut opsmith_error;
    fn opsmith_tape_bind(
        recording: *const opsmith_tape,
        parameters: *const *mut opsmith_tensor, parameters_len: i64,
        result: *mut *mut opsmith_tape) -> *mut opsmith_error;
    fn opsmith_tape_forward(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_gradient(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_jvp(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        v: *const opsmith_tensor, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_vjp(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        w: *const opsmith_tensor, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_hvp(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        v: *const opsmith_tensor, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_taylor(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        v: *const opsmith_tensor, terms: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_jacobian(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_hessian(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        weights: *const opsmith_tensor, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_sparse_jacobian(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_sparse_hessian(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        result0: *mut *mut opsmith_tensor, result1: *mut *mut opsmith_tensor,
        result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_sparse_weighted_hessian(
        recording: *const opsmith_tape, x: *const opsmith_tensor,
        weights: *const opsmith_tensor, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_jacobian_pattern(
        recording: *const opsmith_tape, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_hessian_pattern(
        recording: *const opsmith_tape, result0: *mut *mut opsmith_tensor,
        result1: *mut *mut opsmith_tensor, result2: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_to_bytes(
        recording: *const opsmith_tape, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tape_from_bytes(
        data: *const opsmith_tensor, result: *mut *mut opsmith_tape) -> *mut opsmith_error;
    fn opsmith_tape_load(path: *const c_char, result: *mut *mut opsmith_tape) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_tensor_retain(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tensor_sizes(
        self_: *const opsmith_tensor, result: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_tensor_strides(
        self_: *const opsmith_tensor, result: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_tensor_copy_shape(
        self_: *const opsmith_tensor, sizes: *mut c_void,
        strides: *mut c_void, room: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_stride(
        self_: *const opsmith_tensor, dim: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_size(
        self_: *const opsmith_tensor, dim: i64, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_dim(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_numel(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_dtype(
        self_: *const opsmith_tensor, result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_tensor_device(
        self_: *const opsmith_tensor, result: *mut opsmith_device) -> *mut opsmith_error;
    fn opsmith_tensor_layout(
        self_: *const opsmith_tensor, result: *mut opsmith_layout) -> *mut opsmith_error;
    fn opsmith_tensor_is_cpu(self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_tensor_is_cuda(
        self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_tensor_is_meta(
        self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_tensor_is_sparse(
        self_: *const opsmith_tensor, result: *mut bool) -> *mut opsmith_error;
    fn opsmith_tensor_element_size(
        self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_nbytes(self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_storage_offset(
        self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_storage_nbytes(
        self_: *const opsmith_tensor, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_is_contiguous(
        self_: *const opsmith_tensor, memory_format: opsmith_memory_format,
        result: *mut bool) -> *mut opsmith_error;
    fn opsmith_tensor_data_ptr(
        self_: *const opsmith_tensor, result: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_tensor_resolve(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tensor_readable_data(
        self_: *const opsmith_tensor, result: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_tensor_export_data(
        self_: *const opsmith_tensor, result: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_tensor_item(
        self_: *const opsmith_tensor, result: *mut opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_tensor_repr(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_set_print_options(
        precision: *const i64, threshold: *const f64, edgeitems: *const i64,
        linewidth: *const i64, profile: *const c_char, sci_mode: *const bool) -> *mut opsmith_error;
    fn opsmith_wrap_number(
        value: opsmith_scalar, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_from_array(
        data: *mut c_void, count: i64, dtype: opsmith_dtype,
        size: *const i64, size_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_array(
        self_: *const opsmith_tensor, data: *mut c_void, count: i64,
        dtype: opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_from_blob(
        data: *mut c_void, size: *const i64, size_len: i64,
        stride: *const i64, stride_len: i64, dtype: opsmith_dtype,
        device: *const opsmith_device, deleter: opsmith_deleter,
        context: *mut c_void, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_to_dlpack(
        self_: *const opsmith_tensor, versioned: bool,
        result: *mut *mut c_void) -> *mut opsmith_error;
    fn opsmith_from_dlpack(
        managed: *mut c_void, versioned: bool,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_get_item(
        self_: *const opsmith_tensor, items: *const opsmith_subscript,
        items_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_set_item(
        self_: *mut opsmith_tensor, items: *const opsmith_subscript,
        items_len: i64, value: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_set_item_scalar(
        self_: *mut opsmith_tensor, items: *const opsmith_subscript,
        items_len: i64, value: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_check_out(
        out: *const opsmith_tensor, value: *const opsmith_tensor,
        inputs: *const *mut opsmith_tensor, inputs_len: i64) -> *mut opsmith_error;
    fn opsmith_check_copy(
        self_: *const opsmith_tensor, source: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_assign_out(
        out: *mut opsmith_tensor, value: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tensor_list_new(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_tensor_list_size(
        list: *const opsmith_tensor_list, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_tensor_list_get(
        list: *const opsmith_tensor_list, index: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_exp(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_exp_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_exp_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_exp2(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_exp2_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_exp2_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_expm1(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_expm1_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_expm1_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log2(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log2_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log2_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log10(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log10_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log10_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log1p(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log1p_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_log1p_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logaddexp(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logaddexp_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logaddexp2(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logaddexp2_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_xlogy(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_xlogy_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_xlogy_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_xlogy_scalar_self(
        self_: opsmith_scalar, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_xlogy_scalar_other(
        self_: *const opsmith_tensor, other: opsmith_scalar,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_xlogy_scalar_other_(
        self_: *mut opsmith_tensor, other: opsmith_scalar) -> *mut opsmith_error;
    fn opsmith_logit(
        self_: *const opsmith_tensor, eps: *const f64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_logit_(self_: *mut opsmith_tensor, eps: *const f64) -> *mut opsmith_error;
    fn opsmith_logit_out(
        self_: *const opsmith_tensor, eps: *const f64,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sin(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sin_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sin_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cos(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cos_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cos_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tan(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tan_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tan_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_asin(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_asin_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_asin_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_acos(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_acos_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_acos_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atan(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atan_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atan_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atan2(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atan2_(
        self_: *mut opsmith_tensor, other: *const opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atan2_out(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sinh(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sinh_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sinh_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cosh(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cosh_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_cosh_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tanh(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tanh_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_tanh_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_asinh(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_asinh_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_asinh_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_acosh(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_acosh_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_acosh_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atanh(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atanh_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atanh_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sinc(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sinc_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_sinc_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_deg2rad(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_deg2rad_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_deg2rad_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rad2deg(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rad2deg_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_rad2deg_out(
        self_: *const opsmith_tensor, out: *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_alias_copy(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_copy(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_copy_dtype(
        self_: *const opsmith_tensor, dtype: opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_expand_copy(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_copy(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_copy_dim(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_copy_dims(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unsqueeze_copy(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_transpose_copy(
        self_: *const opsmith_tensor, dim0: i64, dim1: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_t_copy(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_permute_copy(
        self_: *const opsmith_tensor, dims: *const i64, dims_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_select_copy(
        self_: *const opsmith_tensor, dim: i64, index: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_narrow_copy(
        self_: *const opsmith_tensor, dim: i64, start: i64, length: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_slice_copy(
        self_: *const opsmith_tensor, dim: i64, start: *const i64,
        end: *const i64, step: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_diagonal_copy(
        self_: *const opsmith_tensor, offset: i64, dim1: i64, dim2: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unfold_copy(
        self_: *const opsmith_tensor, dimension: i64, size: i64, step: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_as_strided_copy(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        stride: *const i64, stride_len: i64, storage_offset: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_split_copy(
        self_: *const opsmith_tensor, split_size: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_split_with_sizes_copy(
        self_: *const opsmith_tensor, split_sizes: *const i64,
        split_sizes_len: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_unbind_copy(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_detach_copy(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_as_real_copy(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_as_complex_copy(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_view(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_dtype(
        self_: *const opsmith_tensor, dtype: opsmith_dtype,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_view_as(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_reshape(
        self_: *const opsmith_tensor, shape: *const i64, shape_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_reshape_as(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_flatten(
        self_: *const opsmith_tensor, start_dim: i64, end_dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unflatten(
        self_: *const opsmith_tensor, dim: i64, sizes: *const i64,
        sizes_len: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_ravel(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_dim(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_dim_(self_: *mut opsmith_tensor, dim: i64) -> *mut opsmith_error;
    fn opsmith_squeeze_dims(
        self_: *const opsmith_tensor, dim: *const i64, dim_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_squeeze_dims_(
        self_: *mut opsmith_tensor, dim: *const i64, dim_len: i64) -> *mut opsmith_error;
    fn opsmith_unsqueeze(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unsqueeze_(self_: *mut opsmith_tensor, dim: i64) -> *mut opsmith_error;
    fn opsmith_expand(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_expand_as(
        self_: *const opsmith_tensor, other: *const opsmith_tensor,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_broadcast_to(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_broadcast_tensors(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_transpose(
        self_: *const opsmith_tensor, dim0: i64, dim1: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_transpose_(self_: *mut opsmith_tensor, dim0: i64, dim1: i64) -> *mut opsmith_error;
    fn opsmith_swapaxes(
        self_: *const opsmith_tensor, axis0: i64, axis1: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_swapaxes_(self_: *mut opsmith_tensor, axis0: i64, axis1: i64) -> *mut opsmith_error;
    fn opsmith_t(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_t_(self_: *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_reverse_dims(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_matrix_H(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_mT(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_adjoint(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_permute(
        self_: *const opsmith_tensor, dims: *const i64, dims_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_movedim(
        self_: *const opsmith_tensor, source: *const i64, source_len: i64,
        destination: *const i64, destination_len: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_movedim_int(
        self_: *const opsmith_tensor, source: i64, destination: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_select(
        self_: *const opsmith_tensor, dim: i64, index: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_narrow(
        self_: *const opsmith_tensor, dim: i64, start: i64, length: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_narrow_tensor(
        self_: *const opsmith_tensor, dim: i64, start: *const opsmith_tensor,
        length: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_slice(
        self_: *const opsmith_tensor, dim: i64, start: *const i64,
        end: *const i64, step: i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_diagonal(
        self_: *const opsmith_tensor, offset: i64, dim1: i64, dim2: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_unfold(
        self_: *const opsmith_tensor, dimension: i64, size: i64, step: i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_as_strided(
        self_: *const opsmith_tensor, size: *const i64, size_len: i64,
        stride: *const i64, stride_len: i64, storage_offset: *const i64,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_as_strided_(
        self_: *mut opsmith_tensor, size: *const i64, size_len: i64,
        stride: *const i64, stride_len: i64, storage_offset: *const i64) -> *mut opsmith_error;
    fn opsmith_atleast_1d(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atleast_1d_list(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_atleast_2d(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atleast_2d_list(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_atleast_3d(
        self_: *const opsmith_tensor, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_atleast_3d_list(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_split(
        self_: *const opsmith_tensor, split_size: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_split_sizes(
        self_: *const opsmith_tensor, split_size: *const i64,
        split_size_len: i64, dim: i64, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_split_with_sizes(
        self_: *const opsmith_tensor, split_sizes: *const i64,
        split_sizes_len: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_chunk(
        self_: *const opsmith_tensor, chunks: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_tensor_split(
        self_: *const opsmith_tensor, sections: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_tensor_split_indices(
        self_: *const opsmith_tensor, indices: *const i64, indices_len: i64,
        dim: i64, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_tensor_split_tensor(
        self_: *const opsmith_tensor,
        tensor_indices_or_sections: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_hsplit(
        self_: *const opsmith_tensor, sections: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_hsplit_indices(
        self_: *const opsmith_tensor, indices: *const i64, indices_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_vsplit(
        self_: *const opsmith_tensor, sections: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_vsplit_indices(
        self_: *const opsmith_tensor, indices: *const i64, indices_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_dsplit(
        self_: *const opsmith_tensor, sections: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_dsplit_indices(
        self_: *const opsmith_tensor, indices: *const i64, indices_len: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_unbind(
        self_: *const opsmith_tensor, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_unsafe_chunk(
        self_: *const opsmith_tensor, chunks: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_unsafe_split(
        self_: *const opsmith_tensor, split_size: i64, dim: i64,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_meshgrid(
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        indexing: *const c_char, result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
}

crate::call::functions! {
    LIBRARY;
    fn opsmith_weights_open(
        path: *const c_char, result: *mut *mut opsmith_weights) -> *mut opsmith_error;
    fn opsmith_weights_open_mode(
        path: *const c_char, mode: opsmith_read_mode,
        result: *mut *mut opsmith_weights) -> *mut opsmith_error;
    fn opsmith_weights_open_file(
        file: *const opsmith_file, result: *mut *mut opsmith_weights) -> *mut opsmith_error;
    fn opsmith_weights_count(self_: *const opsmith_weights, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_weights_name(
        self_: *const opsmith_weights, index: i64,
        result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_weights_contains(
        self_: *const opsmith_weights, name: *const c_char,
        result: *mut bool) -> *mut opsmith_error;
    fn opsmith_weights_shape(
        self_: *const opsmith_weights, name: *const c_char,
        result: *mut opsmith_extents) -> *mut opsmith_error;
    fn opsmith_weights_dtype(
        self_: *const opsmith_weights, name: *const c_char,
        result: *mut opsmith_dtype) -> *mut opsmith_error;
    fn opsmith_weights_metadata_count(
        self_: *const opsmith_weights, result: *mut i64) -> *mut opsmith_error;
    fn opsmith_weights_metadata_key(
        self_: *const opsmith_weights, index: i64,
        result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_weights_metadata(
        self_: *const opsmith_weights, key: *const c_char,
        fallback: *const c_char, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_weights_describe(
        self_: *const opsmith_weights, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_weights_get(
        self_: *const opsmith_weights, name: *const c_char,
        result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_weights_get_device(
        self_: *const opsmith_weights, name: *const c_char,
        device: opsmith_device, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_weights_get_all(
        self_: *const opsmith_weights, device: *const opsmith_device,
        result: *mut *mut opsmith_tensor_list) -> *mut opsmith_error;
    fn opsmith_weights_verify(self_: *const opsmith_weights) -> *mut opsmith_error;
    fn opsmith_weights_save(
        path: *const c_char, names: *const *const c_char, names_len: i64,
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        metadata_keys: *const *const c_char, metadata_keys_len: i64,
        metadata_values: *const *const c_char, metadata_values_len: i64) -> *mut opsmith_error;
    fn opsmith_weights_save_tree(
        path: *const c_char, tree: *const c_char,
        names: *const *const c_char, names_len: i64,
        tensors: *const *mut opsmith_tensor, tensors_len: i64,
        metadata_keys: *const *const c_char, metadata_keys_len: i64,
        metadata_values: *const *const c_char, metadata_values_len: i64) -> *mut opsmith_error;
    fn opsmith_weights_write(
        descriptor: i64, tree: *const c_char, names: *const *const c_char,
        names_len: i64, tensors: *const *mut opsmith_tensor,
        tensors_len: i64) -> *mut opsmith_error;
    fn opsmith_weights_find(
        folder: *const c_char, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_weights_index(
        path: *const c_char, result: *mut *mut opsmith_string) -> *mut opsmith_error;
    fn opsmith_file_from_descriptor(
        descriptor: i64, name: *const c_char, mode: opsmith_read_mode,
        result: *mut *mut opsmith_file) -> *mut opsmith_error;
    fn opsmith_file_read(
        self_: *const opsmith_file, offset: i64, count: i64,
        dtype: opsmith_dtype, device: *const opsmith_device,
        crc32: *const i64, result: *mut *mut opsmith_tensor) -> *mut opsmith_error;
    fn opsmith_file_replace(
        path: *const c_char, bytes: *const opsmith_tensor) -> *mut opsmith_error;
}
