// Generated from the registry. Do not edit.
#pragma once

#include <opsmith.h>

namespace opsmith {
inline namespace cpp {

/**
 * The class of an error. Later releases may add members. The message of an `os` error is its cause,
 * a colon and the path.
 */
enum class ErrorKind : opsmith_error_code {
  Runtime = OPSMITH_ERROR_CODE_RUNTIME,
  Value = OPSMITH_ERROR_CODE_VALUE,
  Type = OPSMITH_ERROR_CODE_TYPE,
  Index = OPSMITH_ERROR_CODE_INDEX,
  NotImplemented = OPSMITH_ERROR_CODE_NOT_IMPLEMENTED,
  OutOfMemory = OPSMITH_ERROR_CODE_OUT_OF_MEMORY,
  Linalg = OPSMITH_ERROR_CODE_LINALG,
  Buffer = OPSMITH_ERROR_CODE_BUFFER,
  Callback = OPSMITH_ERROR_CODE_CALLBACK,
  Executorch = OPSMITH_ERROR_CODE_EXECUTORCH,
  Os = OPSMITH_ERROR_CODE_OS,
};

/** The type of a tensor's elements. */
enum class DType : opsmith_dtype {
  Uint8 = OPSMITH_DTYPE_UINT8,
  Int8 = OPSMITH_DTYPE_INT8,
  Int16 = OPSMITH_DTYPE_INT16,
  Int32 = OPSMITH_DTYPE_INT32,
  Int64 = OPSMITH_DTYPE_INT64,
  Float16 = OPSMITH_DTYPE_FLOAT16,
  Float32 = OPSMITH_DTYPE_FLOAT32,
  Float64 = OPSMITH_DTYPE_FLOAT64,
  Complex32 = OPSMITH_DTYPE_COMPLEX32,
  Complex64 = OPSMITH_DTYPE_COMPLEX64,
  Complex128 = OPSMITH_DTYPE_COMPLEX128,
  Bool = OPSMITH_DTYPE_BOOL,
  Bfloat16 = OPSMITH_DTYPE_BFLOAT16,
  Float8E5m2 = OPSMITH_DTYPE_FLOAT8_E5M2,
  Float8E4m3fn = OPSMITH_DTYPE_FLOAT8_E4M3FN,
  Float8E5m2fnuz = OPSMITH_DTYPE_FLOAT8_E5M2FNUZ,
  Float8E4m3fnuz = OPSMITH_DTYPE_FLOAT8_E4M3FNUZ,
  Uint16 = OPSMITH_DTYPE_UINT16,
  Uint32 = OPSMITH_DTYPE_UINT32,
  Uint64 = OPSMITH_DTYPE_UINT64,
  Float8E8m0fnu = OPSMITH_DTYPE_FLOAT8_E8M0FNU,
  Float4E2m1fnX2 = OPSMITH_DTYPE_FLOAT4_E2M1FN_X2,
};

/** How a tensor is stored. */
enum class Layout : opsmith_layout {
  Strided = OPSMITH_LAYOUT_STRIDED,
  SparseCoo = OPSMITH_LAYOUT_SPARSE_COO,
  SparseCsr = OPSMITH_LAYOUT_SPARSE_CSR,
};

/** The order of a tensor's dimensions in memory. */
enum class MemoryFormat : opsmith_memory_format {
  ContiguousFormat = OPSMITH_MEMORY_FORMAT_CONTIGUOUS_FORMAT,
  PreserveFormat = OPSMITH_MEMORY_FORMAT_PRESERVE_FORMAT,
  ChannelsLast = OPSMITH_MEMORY_FORMAT_CHANNELS_LAST,
  ChannelsLast3d = OPSMITH_MEMORY_FORMAT_CHANNELS_LAST_3D,
};

/** A kind of device. A `meta` tensor has a shape and no data. */
enum class DeviceType : opsmith_device_type {
  Cpu = OPSMITH_DEVICE_TYPE_CPU,
  Cuda = OPSMITH_DEVICE_TYPE_CUDA,
  Meta = OPSMITH_DEVICE_TYPE_META,
};

/** How a loss combines its elements. */
enum class Reduction : opsmith_reduction {
  None = OPSMITH_REDUCTION_NONE,
  Mean = OPSMITH_REDUCTION_MEAN,
  Sum = OPSMITH_REDUCTION_SUM,
};

/** How an embedding bag combines its rows. */
enum class BagMode : opsmith_bag_mode {
  Sum = OPSMITH_BAG_MODE_SUM,
  Mean = OPSMITH_BAG_MODE_MEAN,
  Max = OPSMITH_BAG_MODE_MAX,
};

/** How grid sampling interpolates. */
enum class GridMode : opsmith_grid_mode {
  Bilinear = OPSMITH_GRID_MODE_BILINEAR,
  Nearest = OPSMITH_GRID_MODE_NEAREST,
  Bicubic = OPSMITH_GRID_MODE_BICUBIC,
};

/** What grid sampling reads outside the input. */
enum class GridPadding : opsmith_grid_padding {
  Zeros = OPSMITH_GRID_PADDING_ZEROS,
  Border = OPSMITH_GRID_PADDING_BORDER,
  Reflection = OPSMITH_GRID_PADDING_REFLECTION,
};

/** When Euclidean distances use a matrix product, which is faster and less exact. */
enum class DistanceMode : opsmith_distance_mode {
  UseMmForEuclidDistIfNecessary = OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST_IF_NECESSARY,
  UseMmForEuclidDist = OPSMITH_DISTANCE_MODE_USE_MM_FOR_EUCLID_DIST,
  DonotUseMmForEuclidDist = OPSMITH_DISTANCE_MODE_DONOT_USE_MM_FOR_EUCLID_DIST,
};

/**
 * A count of bytes that the CUDA allocator keeps. Tensors occupy what is allocated, out of what is
 * reserved from the driver.
 */
enum class MemoryFigure : opsmith_memory_figure {
  Allocated = OPSMITH_MEMORY_FIGURE_ALLOCATED,
  PeakAllocated = OPSMITH_MEMORY_FIGURE_PEAK_ALLOCATED,
  Reserved = OPSMITH_MEMORY_FIGURE_RESERVED,
  PeakReserved = OPSMITH_MEMORY_FIGURE_PEAK_RESERVED,
};

/** Whose unsafe CUDA calls fail during a capture. Those of any thread, this thread, or none. */
enum class CaptureMode : opsmith_capture_mode {
  Global = OPSMITH_CAPTURE_MODE_GLOBAL,
  ThreadLocal = OPSMITH_CAPTURE_MODE_THREAD_LOCAL,
  Relaxed = OPSMITH_CAPTURE_MODE_RELAXED,
};

/** How a collective combines the ranks' values. */
enum class ReduceOp : opsmith_reduce_op {
  Sum = OPSMITH_REDUCE_OP_SUM,
  Product = OPSMITH_REDUCE_OP_PRODUCT,
  Max = OPSMITH_REDUCE_OP_MAX,
  Min = OPSMITH_REDUCE_OP_MIN,
  Avg = OPSMITH_REDUCE_OP_AVG,
};

/** What carries collectives. `both` is Gloo for CPU tensors and NCCL for CUDA ones. */
enum class Backend : opsmith_backend {
  Gloo = OPSMITH_BACKEND_GLOO,
  Nccl = OPSMITH_BACKEND_NCCL,
  Both = OPSMITH_BACKEND_BOTH,
};

/** Which fields of a scalar hold its value. */
enum class ScalarKind : opsmith_scalar_kind {
  Bool = OPSMITH_SCALAR_KIND_BOOL,
  Int = OPSMITH_SCALAR_KIND_INT,
  Uint = OPSMITH_SCALAR_KIND_UINT,
  Float = OPSMITH_SCALAR_KIND_FLOAT,
  Complex = OPSMITH_SCALAR_KIND_COMPLEX,
};

/** What one item of a subscript is. */
enum class IndexKind : opsmith_index_kind {
  Integer = OPSMITH_INDEX_KIND_INTEGER,
  Slice = OPSMITH_INDEX_KIND_SLICE,
  NewAxis = OPSMITH_INDEX_KIND_NEW_AXIS,
  Ellipsis = OPSMITH_INDEX_KIND_ELLIPSIS,
  Bool = OPSMITH_INDEX_KIND_BOOL,
  Tensor = OPSMITH_INDEX_KIND_TENSOR,
};

/** The vector instructions that a CPU kernel uses. Each implies the ones before it. */
enum class InstructionSet : opsmith_instruction_set {
  Portable = OPSMITH_INSTRUCTION_SET_PORTABLE,
  Avx2 = OPSMITH_INSTRUCTION_SET_AVX2,
  Avx512 = OPSMITH_INSTRUCTION_SET_AVX512,
};

/** A scalar operation of a tape. */
enum class Opcode : opsmith_opcode {
  Input = OPSMITH_OPCODE_INPUT,
  Const = OPSMITH_OPCODE_CONST,
  Add = OPSMITH_OPCODE_ADD,
  Sub = OPSMITH_OPCODE_SUB,
  Mul = OPSMITH_OPCODE_MUL,
  Div = OPSMITH_OPCODE_DIV,
  Rem = OPSMITH_OPCODE_REM,
  Pow = OPSMITH_OPCODE_POW,
  Atan2 = OPSMITH_OPCODE_ATAN2,
  Hypot = OPSMITH_OPCODE_HYPOT,
  Max = OPSMITH_OPCODE_MAX,
  Min = OPSMITH_OPCODE_MIN,
  Neg = OPSMITH_OPCODE_NEG,
  Recip = OPSMITH_OPCODE_RECIP,
  Sqrt = OPSMITH_OPCODE_SQRT,
  Cbrt = OPSMITH_OPCODE_CBRT,
  Powi = OPSMITH_OPCODE_POWI,
  Exp = OPSMITH_OPCODE_EXP,
  Exp2 = OPSMITH_OPCODE_EXP2,
  Expm1 = OPSMITH_OPCODE_EXPM1,
  Log = OPSMITH_OPCODE_LOG,
  Log2 = OPSMITH_OPCODE_LOG2,
  Log10 = OPSMITH_OPCODE_LOG10,
  Log1p = OPSMITH_OPCODE_LOG1P,
  Sin = OPSMITH_OPCODE_SIN,
  Cos = OPSMITH_OPCODE_COS,
  Tan = OPSMITH_OPCODE_TAN,
  Asin = OPSMITH_OPCODE_ASIN,
  Acos = OPSMITH_OPCODE_ACOS,
  Atan = OPSMITH_OPCODE_ATAN,
  Sinh = OPSMITH_OPCODE_SINH,
  Cosh = OPSMITH_OPCODE_COSH,
  Tanh = OPSMITH_OPCODE_TANH,
  Asinh = OPSMITH_OPCODE_ASINH,
  Acosh = OPSMITH_OPCODE_ACOSH,
  Atanh = OPSMITH_OPCODE_ATANH,
  Abs = OPSMITH_OPCODE_ABS,
  Sign = OPSMITH_OPCODE_SIGN,
  Floor = OPSMITH_OPCODE_FLOOR,
  Ceil = OPSMITH_OPCODE_CEIL,
  Round = OPSMITH_OPCODE_ROUND,
  Trunc = OPSMITH_OPCODE_TRUNC,
  Fract = OPSMITH_OPCODE_FRACT,
  Erf = OPSMITH_OPCODE_ERF,
  Erfc = OPSMITH_OPCODE_ERFC,
  Lt = OPSMITH_OPCODE_LT,
  Le = OPSMITH_OPCODE_LE,
  Gt = OPSMITH_OPCODE_GT,
  Ge = OPSMITH_OPCODE_GE,
  Eq = OPSMITH_OPCODE_EQ,
  Ne = OPSMITH_OPCODE_NE,
  Where = OPSMITH_OPCODE_WHERE,
  Fmod = OPSMITH_OPCODE_FMOD,
  Chain = OPSMITH_OPCODE_CHAIN,
  Detach = OPSMITH_OPCODE_DETACH,
  Graft = OPSMITH_OPCODE_GRAFT,
  Direction = OPSMITH_OPCODE_DIRECTION,
  Floordiv = OPSMITH_OPCODE_FLOORDIV,
  Copysign = OPSMITH_OPCODE_COPYSIGN,
  Sech = OPSMITH_OPCODE_SECH,
  Expit = OPSMITH_OPCODE_EXPIT,
  Logaddexp = OPSMITH_OPCODE_LOGADDEXP,
  Logaddexp2 = OPSMITH_OPCODE_LOGADDEXP2,
  Entr = OPSMITH_OPCODE_ENTR,
  Gamma = OPSMITH_OPCODE_GAMMA,
  Gammaln = OPSMITH_OPCODE_GAMMALN,
  Polygamma = OPSMITH_OPCODE_POLYGAMMA,
  Xlogy = OPSMITH_OPCODE_XLOGY,
};

/** One of the ways to call a tape. Each has a function of the same name. */
enum class TapeMode : opsmith_tape_mode {
  Forward = OPSMITH_TAPE_MODE_FORWARD,
  Gradient = OPSMITH_TAPE_MODE_GRADIENT,
  Jvp = OPSMITH_TAPE_MODE_JVP,
  Vjp = OPSMITH_TAPE_MODE_VJP,
  Hvp = OPSMITH_TAPE_MODE_HVP,
  Taylor = OPSMITH_TAPE_MODE_TAYLOR,
  Jacobian = OPSMITH_TAPE_MODE_JACOBIAN,
  Hessian = OPSMITH_TAPE_MODE_HESSIAN,
  SparseJacobian = OPSMITH_TAPE_MODE_SPARSE_JACOBIAN,
  SparseHessian = OPSMITH_TAPE_MODE_SPARSE_HESSIAN,
};

/**
 * Whether a CPU tensor gets memory of its own, or views a private mapping of the file. A mapped
 * tensor changes if the file is written in place, and kills the process if it is shortened.
 */
enum class ReadMode : opsmith_read_mode {
  Copy = OPSMITH_READ_MODE_COPY,
  Map = OPSMITH_READ_MODE_MAP,
};

}  // namespace cpp
}  // namespace opsmith

namespace opsmith {
inline namespace cpp {
namespace executorch {

/** The runtime's error codes, which `error_detail` gives. */
enum class Status : opsmith_executorch_status {
  Ok = OPSMITH_EXECUTORCH_STATUS_OK,
  Internal = OPSMITH_EXECUTORCH_STATUS_INTERNAL,
  InvalidState = OPSMITH_EXECUTORCH_STATUS_INVALID_STATE,
  EndOfMethod = OPSMITH_EXECUTORCH_STATUS_END_OF_METHOD,
  AlreadyLoaded = OPSMITH_EXECUTORCH_STATUS_ALREADY_LOADED,
  NotSupported = OPSMITH_EXECUTORCH_STATUS_NOT_SUPPORTED,
  NotImplemented = OPSMITH_EXECUTORCH_STATUS_NOT_IMPLEMENTED,
  InvalidArgument = OPSMITH_EXECUTORCH_STATUS_INVALID_ARGUMENT,
  InvalidType = OPSMITH_EXECUTORCH_STATUS_INVALID_TYPE,
  OperatorMissing = OPSMITH_EXECUTORCH_STATUS_OPERATOR_MISSING,
  RegistrationExceedingMaxKernels = OPSMITH_EXECUTORCH_STATUS_REGISTRATION_EXCEEDING_MAX_KERNELS,
  RegistrationAlreadyRegistered = OPSMITH_EXECUTORCH_STATUS_REGISTRATION_ALREADY_REGISTERED,
  NotFound = OPSMITH_EXECUTORCH_STATUS_NOT_FOUND,
  MemoryAllocationFailed = OPSMITH_EXECUTORCH_STATUS_MEMORY_ALLOCATION_FAILED,
  AccessFailed = OPSMITH_EXECUTORCH_STATUS_ACCESS_FAILED,
  InvalidProgram = OPSMITH_EXECUTORCH_STATUS_INVALID_PROGRAM,
  InvalidExternalData = OPSMITH_EXECUTORCH_STATUS_INVALID_EXTERNAL_DATA,
  OutOfResources = OPSMITH_EXECUTORCH_STATUS_OUT_OF_RESOURCES,
  DelegateInvalidCompatibility = OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_COMPATIBILITY,
  DelegateMemoryAllocationFailed = OPSMITH_EXECUTORCH_STATUS_DELEGATE_MEMORY_ALLOCATION_FAILED,
  DelegateInvalidHandle = OPSMITH_EXECUTORCH_STATUS_DELEGATE_INVALID_HANDLE,
};

/** What the start of a file shows. */
enum class HeaderStatus : opsmith_executorch_header {
  Compatible = OPSMITH_EXECUTORCH_HEADER_COMPATIBLE,
  Incompatible = OPSMITH_EXECUTORCH_HEADER_INCOMPATIBLE,
  NotPresent = OPSMITH_EXECUTORCH_HEADER_NOT_PRESENT,
  ShortData = OPSMITH_EXECUTORCH_HEADER_SHORT_DATA,
};

/** How much of a program is checked as it loads. `minimal` is only for trusted files. */
enum class Verification : opsmith_executorch_verification {
  Minimal = OPSMITH_EXECUTORCH_VERIFICATION_MINIMAL,
  Full = OPSMITH_EXECUTORCH_VERIFICATION_FULL,
};

/** Whether a file is read or mapped, and whether mapped pages are locked in memory. */
enum class LoadMode : opsmith_executorch_load_mode {
  File = OPSMITH_EXECUTORCH_LOAD_MODE_FILE,
  Mmap = OPSMITH_EXECUTORCH_LOAD_MODE_MMAP,
  MmapMlock = OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK,
  MmapMlockIgnoreErrors = OPSMITH_EXECUTORCH_LOAD_MODE_MMAP_MLOCK_IGNORE_ERRORS,
};

/** What a value holds. A `tuple` is a list of anything, and is not a tag of the runtime. */
enum class Tag : opsmith_executorch_tag {
  None = OPSMITH_EXECUTORCH_TAG_NONE,
  Tensor = OPSMITH_EXECUTORCH_TAG_TENSOR,
  String = OPSMITH_EXECUTORCH_TAG_STRING,
  Double = OPSMITH_EXECUTORCH_TAG_DOUBLE,
  Int = OPSMITH_EXECUTORCH_TAG_INT,
  Bool = OPSMITH_EXECUTORCH_TAG_BOOL,
  ListBool = OPSMITH_EXECUTORCH_TAG_LIST_BOOL,
  ListDouble = OPSMITH_EXECUTORCH_TAG_LIST_DOUBLE,
  ListInt = OPSMITH_EXECUTORCH_TAG_LIST_INT,
  ListTensor = OPSMITH_EXECUTORCH_TAG_LIST_TENSOR,
  ListScalar = OPSMITH_EXECUTORCH_TAG_LIST_SCALAR,
  ListOptionalTensor = OPSMITH_EXECUTORCH_TAG_LIST_OPTIONAL_TENSOR,
  Tuple = OPSMITH_EXECUTORCH_TAG_TUPLE,
};

/** Which of a method's values is meant. */
enum class Role : opsmith_executorch_role {
  Input = OPSMITH_EXECUTORCH_ROLE_INPUT,
  Output = OPSMITH_EXECUTORCH_ROLE_OUTPUT,
  Attribute = OPSMITH_EXECUTORCH_ROLE_ATTRIBUTE,
};

/** The type of a tensor's elements. The codes are those of `ScalarType`. */
enum class ElementType : opsmith_executorch_element {
  Uint8 = OPSMITH_EXECUTORCH_ELEMENT_UINT8,
  Int8 = OPSMITH_EXECUTORCH_ELEMENT_INT8,
  Int16 = OPSMITH_EXECUTORCH_ELEMENT_INT16,
  Int32 = OPSMITH_EXECUTORCH_ELEMENT_INT32,
  Int64 = OPSMITH_EXECUTORCH_ELEMENT_INT64,
  Float16 = OPSMITH_EXECUTORCH_ELEMENT_FLOAT16,
  Float32 = OPSMITH_EXECUTORCH_ELEMENT_FLOAT32,
  Float64 = OPSMITH_EXECUTORCH_ELEMENT_FLOAT64,
  Complex32 = OPSMITH_EXECUTORCH_ELEMENT_COMPLEX32,
  Complex64 = OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64,
  Complex128 = OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128,
  Bool = OPSMITH_EXECUTORCH_ELEMENT_BOOL,
  Qint8 = OPSMITH_EXECUTORCH_ELEMENT_QINT8,
  Quint8 = OPSMITH_EXECUTORCH_ELEMENT_QUINT8,
  Qint32 = OPSMITH_EXECUTORCH_ELEMENT_QINT32,
  Bfloat16 = OPSMITH_EXECUTORCH_ELEMENT_BFLOAT16,
  Quint4x2 = OPSMITH_EXECUTORCH_ELEMENT_QUINT4X2,
  Quint2x4 = OPSMITH_EXECUTORCH_ELEMENT_QUINT2X4,
  Bits1x8 = OPSMITH_EXECUTORCH_ELEMENT_BITS1X8,
  Bits2x4 = OPSMITH_EXECUTORCH_ELEMENT_BITS2X4,
  Bits4x2 = OPSMITH_EXECUTORCH_ELEMENT_BITS4X2,
  Bits8 = OPSMITH_EXECUTORCH_ELEMENT_BITS8,
  Bits16 = OPSMITH_EXECUTORCH_ELEMENT_BITS16,
  Float8E5m2 = OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2,
  Float8E4m3fn = OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FN,
  Float8E5m2fnuz = OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E5M2FNUZ,
  Float8E4m3fnuz = OPSMITH_EXECUTORCH_ELEMENT_FLOAT8_E4M3FNUZ,
  Uint16 = OPSMITH_EXECUTORCH_ELEMENT_UINT16,
  Uint32 = OPSMITH_EXECUTORCH_ELEMENT_UINT32,
  Uint64 = OPSMITH_EXECUTORCH_ELEMENT_UINT64,
};

/** How serious a message is. */
enum class LogLevel : opsmith_executorch_log_level {
  Debug = OPSMITH_EXECUTORCH_LOG_LEVEL_DEBUG,
  Info = OPSMITH_EXECUTORCH_LOG_LEVEL_INFO,
  Error = OPSMITH_EXECUTORCH_LOG_LEVEL_ERROR,
  Fatal = OPSMITH_EXECUTORCH_LOG_LEVEL_FATAL,
  Unknown = OPSMITH_EXECUTORCH_LOG_LEVEL_UNKNOWN,
};

}  // namespace executorch
}  // namespace cpp
}  // namespace opsmith
