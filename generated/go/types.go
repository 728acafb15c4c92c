// Generated from the registry. Do not edit.

package opsmith

// #cgo CFLAGS: -I${SRCDIR}/../../include
// #cgo LDFLAGS: -L${SRCDIR}/../../lib -Wl,-rpath,${SRCDIR}/../../lib -lopsmith
import "C"

import "opsmith/cabi"

var _ cabi.Call

// Tensor is a handle. A counted reference to a tensor.
type Tensor cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Tensor) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Tensor) Keep() *Tensor {
	(*cabi.Handle)(self).Keep()
	return self
}

// TensorList is a handle. The tensors that one call returned.
type TensorList cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *TensorList) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *TensorList) Keep() *TensorList {
	(*cabi.Handle)(self).Keep()
	return self
}

// Generator is a handle. A counted reference to a random number generator.
type Generator cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Generator) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Generator) Keep() *Generator {
	(*cabi.Handle)(self).Keep()
	return self
}

// Stream is a handle. One of libtorch's pooled CUDA streams. Freeing the handle leaves the stream
// running.
type Stream cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Stream) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Stream) Keep() *Stream {
	(*cabi.Handle)(self).Keep()
	return self
}

// Event is a handle. A point in a CUDA stream's work.
type Event cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Event) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Event) Keep() *Event {
	(*cabi.Handle)(self).Keep()
	return self
}

// Graph is a handle. Captured CUDA work that can be replayed. Freeing it abandons a capture in
// progress.
type Graph cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Graph) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Graph) Keep() *Graph {
	(*cabi.Handle)(self).Keep()
	return self
}

// Communicator is a handle. One rank's NCCL communicator.
type Communicator cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Communicator) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Communicator) Keep() *Communicator {
	(*cabi.Handle)(self).Keep()
	return self
}

// CommunicatorGroup is a handle. The NCCL communicators of several devices in one process.
type CommunicatorGroup cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *CommunicatorGroup) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *CommunicatorGroup) Keep() *CommunicatorGroup {
	(*cabi.Handle)(self).Keep()
	return self
}

// ProcessGroup is a handle. This process's connection to the others of a job.
type ProcessGroup cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *ProcessGroup) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *ProcessGroup) Keep() *ProcessGroup {
	(*cabi.Handle)(self).Keep()
	return self
}

// Work is a handle. A collective that has been started.
type Work cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Work) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Work) Keep() *Work {
	(*cabi.Handle)(self).Keep()
	return self
}

// Hook is a handle. A hook on a tensor's gradient. It keeps nothing alive, and freeing it leaves
// the hook in place.
type Hook cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Hook) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Hook) Keep() *Hook {
	(*cabi.Handle)(self).Keep()
	return self
}

// Weights is a handle. An open weights file, or the shards of one model. Any number of threads may
// read it at once.
type Weights cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Weights) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Weights) Keep() *Weights {
	(*cabi.Handle)(self).Keep()
	return self
}

// Reducer is a handle. Averages some parameters' gradients during each backward pass, until it is
// freed.
type Reducer cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Reducer) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Reducer) Keep() *Reducer {
	(*cabi.Handle)(self).Keep()
	return self
}

// Optimizer is a handle. One group of parameters, which it keeps alive, with their settings and
// their state.
type Optimizer cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Optimizer) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Optimizer) Keep() *Optimizer {
	(*cabi.Handle)(self).Keep()
	return self
}

// Plan is a handle. A function with its constants and its state. Threads may run it at once, and
// take turns if it changes its state.
type Plan cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Plan) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Plan) Keep() *Plan {
	(*cabi.Handle)(self).Keep()
	return self
}

// Recorder is a handle. A recording of one thread's calls. Freeing it on that thread abandons the
// recording.
type Recorder cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Recorder) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Recorder) Keep() *Recorder {
	(*cabi.Handle)(self).Keep()
	return self
}

// ThreadSettings is a handle. One thread's grad, inference and autocast modes, and its CUDA device
// and streams.
type ThreadSettings cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *ThreadSettings) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *ThreadSettings) Keep() *ThreadSettings {
	(*cabi.Handle)(self).Keep()
	return self
}

// Tape is a handle. A function of n scalars, with whatever has been derived from it so far.
type Tape cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Tape) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Tape) Keep() *Tape {
	(*cabi.Handle)(self).Keep()
	return self
}

// TapeBuilder is a handle. A tape that is being recorded, by one thread at a time.
type TapeBuilder cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *TapeBuilder) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *TapeBuilder) Keep() *TapeBuilder {
	(*cabi.Handle)(self).Keep()
	return self
}

// File is a handle. A file that is open for reading tensors.
type File cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *File) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *File) Keep() *File {
	(*cabi.Handle)(self).Keep()
	return self
}

// ErrorKind is an enum, whose zero value is no member. The class of an error. Later releases may
// add members. The message of an `os` error is its cause, a colon and the path.
type ErrorKind = cabi.ErrorKind

const ErrorKindRuntime ErrorKind = 1 + 1
const ErrorKindValue ErrorKind = 2 + 1
const ErrorKindType ErrorKind = 3 + 1
const ErrorKindIndex ErrorKind = 4 + 1
const ErrorKindNotImplemented ErrorKind = 5 + 1
const ErrorKindOutOfMemory ErrorKind = 6 + 1
const ErrorKindLinalg ErrorKind = 7 + 1
const ErrorKindBuffer ErrorKind = 8 + 1
const ErrorKindCallback ErrorKind = 9 + 1
const ErrorKindExecutorch ErrorKind = 10 + 1
const ErrorKindOs ErrorKind = 11 + 1

// DType is an enum, whose zero value is no member. The type of a tensor's elements.
type DType int32

// String gives the member's name, as Python spells it.
func (self DType) String() string {
	switch self {
	case Uint8:
		return "uint8"
	case Int8:
		return "int8"
	case Int16:
		return "int16"
	case Int32:
		return "int32"
	case Int64:
		return "int64"
	case Float16:
		return "float16"
	case Float32:
		return "float32"
	case Float64:
		return "float64"
	case Complex32:
		return "complex32"
	case Complex64:
		return "complex64"
	case Complex128:
		return "complex128"
	case Bool:
		return "bool"
	case Bfloat16:
		return "bfloat16"
	case Float8E5m2:
		return "float8_e5m2"
	case Float8E4m3fn:
		return "float8_e4m3fn"
	case Float8E5m2fnuz:
		return "float8_e5m2fnuz"
	case Float8E4m3fnuz:
		return "float8_e4m3fnuz"
	case Uint16:
		return "uint16"
	case Uint32:
		return "uint32"
	case Uint64:
		return "uint64"
	case Float8E8m0fnu:
		return "float8_e8m0fnu"
	case Float4E2m1fnX2:
		return "float4_e2m1fn_x2"
	}
	return "unknown"
}

const Uint8 DType = 0 + 1
const Int8 DType = 1 + 1
const Int16 DType = 2 + 1
const Int32 DType = 3 + 1
const Int64 DType = 4 + 1
const Float16 DType = 5 + 1
const Float32 DType = 6 + 1
const Float64 DType = 7 + 1
const Complex32 DType = 8 + 1
const Complex64 DType = 9 + 1
const Complex128 DType = 10 + 1
const Bool DType = 11 + 1
const Bfloat16 DType = 15 + 1
const Float8E5m2 DType = 23 + 1
const Float8E4m3fn DType = 24 + 1
const Float8E5m2fnuz DType = 25 + 1
const Float8E4m3fnuz DType = 26 + 1
const Uint16 DType = 27 + 1
const Uint32 DType = 28 + 1
const Uint64 DType = 29 + 1
const Float8E8m0fnu DType = 44 + 1
const Float4E2m1fnX2 DType = 45 + 1

// Layout is an enum, whose zero value is no member. How a tensor is stored.
type Layout int32

// String gives the member's name, as Python spells it.
func (self Layout) String() string {
	switch self {
	case LayoutStrided:
		return "strided"
	case LayoutSparseCoo:
		return "sparse_coo"
	case LayoutSparseCsr:
		return "sparse_csr"
	}
	return "unknown"
}

const LayoutStrided Layout = 0 + 1
const LayoutSparseCoo Layout = 1 + 1
const LayoutSparseCsr Layout = 2 + 1

// MemoryFormat is an enum, whose zero value is no member. The order of a tensor's dimensions in
// memory.
type MemoryFormat int32

// String gives the member's name, as Python spells it.
func (self MemoryFormat) String() string {
	switch self {
	case MemoryFormatContiguousFormat:
		return "contiguous_format"
	case MemoryFormatPreserveFormat:
		return "preserve_format"
	case MemoryFormatChannelsLast:
		return "channels_last"
	case MemoryFormatChannelsLast3d:
		return "channels_last_3d"
	}
	return "unknown"
}

const MemoryFormatContiguousFormat MemoryFormat = 0 + 1
const MemoryFormatPreserveFormat MemoryFormat = 1 + 1
const MemoryFormatChannelsLast MemoryFormat = 2 + 1
const MemoryFormatChannelsLast3d MemoryFormat = 3 + 1

// DeviceType is an enum, whose zero value is no member. A kind of device. A `meta` tensor has a
// shape and no data.
type DeviceType int32

// String gives the member's name, as Python spells it.
func (self DeviceType) String() string {
	switch self {
	case DeviceTypeCpu:
		return "cpu"
	case DeviceTypeCuda:
		return "cuda"
	case DeviceTypeMeta:
		return "meta"
	}
	return "unknown"
}

const DeviceTypeCpu DeviceType = 0 + 1
const DeviceTypeCuda DeviceType = 1 + 1
const DeviceTypeMeta DeviceType = 9 + 1

// Reduction is an enum, whose zero value is no member. How a loss combines its elements.
type Reduction int32

// String gives the member's name, as Python spells it.
func (self Reduction) String() string {
	switch self {
	case ReductionNone:
		return "none"
	case ReductionMean:
		return "mean"
	case ReductionSum:
		return "sum"
	}
	return "unknown"
}

const ReductionNone Reduction = 0 + 1
const ReductionMean Reduction = 1 + 1
const ReductionSum Reduction = 2 + 1

// BagMode is an enum, whose zero value is no member. How an embedding bag combines its rows.
type BagMode int32

// String gives the member's name, as Python spells it.
func (self BagMode) String() string {
	switch self {
	case BagModeSum:
		return "sum"
	case BagModeMean:
		return "mean"
	case BagModeMax:
		return "max"
	}
	return "unknown"
}

const BagModeSum BagMode = 0 + 1
const BagModeMean BagMode = 1 + 1
const BagModeMax BagMode = 2 + 1

// GridMode is an enum, whose zero value is no member. How grid sampling interpolates.
type GridMode int32

// String gives the member's name, as Python spells it.
func (self GridMode) String() string {
	switch self {
	case GridModeBilinear:
		return "bilinear"
	case GridModeNearest:
		return "nearest"
	case GridModeBicubic:
		return "bicubic"
	}
	return "unknown"
}

const GridModeBilinear GridMode = 0 + 1
const GridModeNearest GridMode = 1 + 1
const GridModeBicubic GridMode = 2 + 1

// GridPadding is an enum, whose zero value is no member. What grid sampling reads outside the
// input.
type GridPadding int32

// String gives the member's name, as Python spells it.
func (self GridPadding) String() string {
	switch self {
	case GridPaddingZeros:
		return "zeros"
	case GridPaddingBorder:
		return "border"
	case GridPaddingReflection:
		return "reflection"
	}
	return "unknown"
}

const GridPaddingZeros GridPadding = 0 + 1
const GridPaddingBorder GridPadding = 1 + 1
const GridPaddingReflection GridPadding = 2 + 1

// DistanceMode is an enum, whose zero value is no member. When Euclidean distances use a matrix
// product, which is faster and less exact.
type DistanceMode int32

// String gives the member's name, as Python spells it.
func (self DistanceMode) String() string {
	switch self {
	case DistanceModeUseMmForEuclidDistIfNecessary:
		return "use_mm_for_euclid_dist_if_necessary"
	case DistanceModeUseMmForEuclidDist:
		return "use_mm_for_euclid_dist"
	case DistanceModeDonotUseMmForEuclidDist:
		return "donot_use_mm_for_euclid_dist"
	}
	return "unknown"
}

const DistanceModeUseMmForEuclidDistIfNecessary DistanceMode = 0 + 1
const DistanceModeUseMmForEuclidDist DistanceMode = 1 + 1
const DistanceModeDonotUseMmForEuclidDist DistanceMode = 2 + 1

// MemoryFigure is an enum, whose zero value is no member. A count of bytes that the CUDA allocator
// keeps. Tensors occupy what is allocated, out of what is reserved from the driver.
type MemoryFigure int32

// String gives the member's name, as Python spells it.
func (self MemoryFigure) String() string {
	switch self {
	case MemoryFigureAllocated:
		return "allocated"
	case MemoryFigurePeakAllocated:
		return "peak_allocated"
	case MemoryFigureReserved:
		return "reserved"
	case MemoryFigurePeakReserved:
		return "peak_reserved"
	}
	return "unknown"
}

const MemoryFigureAllocated MemoryFigure = 0 + 1
const MemoryFigurePeakAllocated MemoryFigure = 1 + 1
const MemoryFigureReserved MemoryFigure = 2 + 1
const MemoryFigurePeakReserved MemoryFigure = 3 + 1

// CaptureMode is an enum, whose zero value is no member. Whose unsafe CUDA calls fail during a
// capture. Those of any thread, this thread, or none.
type CaptureMode int32

// String gives the member's name, as Python spells it.
func (self CaptureMode) String() string {
	switch self {
	case CaptureModeGlobal:
		return "global"
	case CaptureModeThreadLocal:
		return "thread_local"
	case CaptureModeRelaxed:
		return "relaxed"
	}
	return "unknown"
}

const CaptureModeGlobal CaptureMode = 0 + 1
const CaptureModeThreadLocal CaptureMode = 1 + 1
const CaptureModeRelaxed CaptureMode = 2 + 1

// ReduceOp is an enum, whose zero value is no member. How a collective combines the ranks' values.
type ReduceOp int32

// String gives the member's name, as Python spells it.
func (self ReduceOp) String() string {
	switch self {
	case ReduceOpSum:
		return "sum"
	case ReduceOpProduct:
		return "product"
	case ReduceOpMax:
		return "max"
	case ReduceOpMin:
		return "min"
	case ReduceOpAvg:
		return "avg"
	}
	return "unknown"
}

const ReduceOpSum ReduceOp = 0 + 1
const ReduceOpProduct ReduceOp = 1 + 1
const ReduceOpMax ReduceOp = 2 + 1
const ReduceOpMin ReduceOp = 3 + 1
const ReduceOpAvg ReduceOp = 4 + 1

// Backend is an enum, whose zero value is no member. What carries collectives. `both` is Gloo for
// CPU tensors and NCCL for CUDA ones.
type Backend int32

// String gives the member's name, as Python spells it.
func (self Backend) String() string {
	switch self {
	case BackendGloo:
		return "gloo"
	case BackendNccl:
		return "nccl"
	case BackendBoth:
		return "both"
	}
	return "unknown"
}

const BackendGloo Backend = 0 + 1
const BackendNccl Backend = 1 + 1
const BackendBoth Backend = 2 + 1

// ScalarKind is an enum, whose zero value is no member. Which fields of a scalar hold its value.
type ScalarKind int32

// String gives the member's name, as Python spells it.
func (self ScalarKind) String() string {
	switch self {
	case ScalarKindBool:
		return "bool"
	case ScalarKindInt:
		return "int"
	case ScalarKindUint:
		return "uint"
	case ScalarKindFloat:
		return "float"
	case ScalarKindComplex:
		return "complex"
	}
	return "unknown"
}

const ScalarKindBool ScalarKind = 0 + 1
const ScalarKindInt ScalarKind = 1 + 1
const ScalarKindUint ScalarKind = 2 + 1
const ScalarKindFloat ScalarKind = 3 + 1
const ScalarKindComplex ScalarKind = 4 + 1

// IndexKind is an enum, whose zero value is no member. What one item of a subscript is.
type IndexKind int32

// String gives the member's name, as Python spells it.
func (self IndexKind) String() string {
	switch self {
	case IndexKindInteger:
		return "integer"
	case IndexKindSlice:
		return "slice"
	case IndexKindNewAxis:
		return "new_axis"
	case IndexKindEllipsis:
		return "ellipsis"
	case IndexKindBool:
		return "bool"
	case IndexKindTensor:
		return "tensor"
	}
	return "unknown"
}

const IndexKindInteger IndexKind = 0 + 1
const IndexKindSlice IndexKind = 1 + 1
const IndexKindNewAxis IndexKind = 2 + 1
const IndexKindEllipsis IndexKind = 3 + 1
const IndexKindBool IndexKind = 4 + 1
const IndexKindTensor IndexKind = 5 + 1

// InstructionSet is an enum, whose zero value is no member. The vector instructions that a CPU
// kernel uses. Each implies the ones before it.
type InstructionSet int32

// String gives the member's name, as Python spells it.
func (self InstructionSet) String() string {
	switch self {
	case InstructionSetPortable:
		return "portable"
	case InstructionSetAvx2:
		return "avx2"
	case InstructionSetAvx512:
		return "avx512"
	}
	return "unknown"
}

const InstructionSetPortable InstructionSet = 0 + 1
const InstructionSetAvx2 InstructionSet = 1 + 1
const InstructionSetAvx512 InstructionSet = 2 + 1

// Opcode is an enum, whose zero value is no member. A scalar operation of a tape.
type Opcode int32

// String gives the member's name, as Python spells it.
func (self Opcode) String() string {
	switch self {
	case OpcodeInput:
		return "input"
	case OpcodeConst:
		return "const"
	case OpcodeAdd:
		return "add"
	case OpcodeSub:
		return "sub"
	case OpcodeMul:
		return "mul"
	case OpcodeDiv:
		return "div"
	case OpcodeRem:
		return "rem"
	case OpcodePow:
		return "pow"
	case OpcodeAtan2:
		return "atan2"
	case OpcodeHypot:
		return "hypot"
	case OpcodeMax:
		return "max"
	case OpcodeMin:
		return "min"
	case OpcodeNeg:
		return "neg"
	case OpcodeRecip:
		return "recip"
	case OpcodeSqrt:
		return "sqrt"
	case OpcodeCbrt:
		return "cbrt"
	case OpcodePowi:
		return "powi"
	case OpcodeExp:
		return "exp"
	case OpcodeExp2:
		return "exp2"
	case OpcodeExpm1:
		return "expm1"
	case OpcodeLog:
		return "log"
	case OpcodeLog2:
		return "log2"
	case OpcodeLog10:
		return "log10"
	case OpcodeLog1p:
		return "log1p"
	case OpcodeSin:
		return "sin"
	case OpcodeCos:
		return "cos"
	case OpcodeTan:
		return "tan"
	case OpcodeAsin:
		return "asin"
	case OpcodeAcos:
		return "acos"
	case OpcodeAtan:
		return "atan"
	case OpcodeSinh:
		return "sinh"
	case OpcodeCosh:
		return "cosh"
	case OpcodeTanh:
		return "tanh"
	case OpcodeAsinh:
		return "asinh"
	case OpcodeAcosh:
		return "acosh"
	case OpcodeAtanh:
		return "atanh"
	case OpcodeAbs:
		return "abs"
	case OpcodeSign:
		return "sign"
	case OpcodeFloor:
		return "floor"
	case OpcodeCeil:
		return "ceil"
	case OpcodeRound:
		return "round"
	case OpcodeTrunc:
		return "trunc"
	case OpcodeFract:
		return "fract"
	case OpcodeErf:
		return "erf"
	case OpcodeErfc:
		return "erfc"
	case OpcodeLt:
		return "lt"
	case OpcodeLe:
		return "le"
	case OpcodeGt:
		return "gt"
	case OpcodeGe:
		return "ge"
	case OpcodeEq:
		return "eq"
	case OpcodeNe:
		return "ne"
	case OpcodeWhere:
		return "where"
	case OpcodeFmod:
		return "fmod"
	case OpcodeChain:
		return "chain"
	case OpcodeDetach:
		return "detach"
	case OpcodeGraft:
		return "graft"
	case OpcodeDirection:
		return "direction"
	case OpcodeFloordiv:
		return "floordiv"
	case OpcodeCopysign:
		return "copysign"
	case OpcodeSech:
		return "sech"
	case OpcodeExpit:
		return "expit"
	case OpcodeLogaddexp:
		return "logaddexp"
	case OpcodeLogaddexp2:
		return "logaddexp2"
	case OpcodeEntr:
		return "entr"
	case OpcodeGamma:
		return "gamma"
	case OpcodeGammaln:
		return "gammaln"
	case OpcodePolygamma:
		return "polygamma"
	case OpcodeXlogy:
		return "xlogy"
	}
	return "unknown"
}

const OpcodeInput Opcode = 0 + 1
const OpcodeConst Opcode = 1 + 1
const OpcodeAdd Opcode = 2 + 1
const OpcodeSub Opcode = 3 + 1
const OpcodeMul Opcode = 4 + 1
const OpcodeDiv Opcode = 5 + 1
const OpcodeRem Opcode = 6 + 1
const OpcodePow Opcode = 7 + 1
const OpcodeAtan2 Opcode = 8 + 1
const OpcodeHypot Opcode = 9 + 1
const OpcodeMax Opcode = 10 + 1
const OpcodeMin Opcode = 11 + 1
const OpcodeNeg Opcode = 12 + 1
const OpcodeRecip Opcode = 13 + 1
const OpcodeSqrt Opcode = 14 + 1
const OpcodeCbrt Opcode = 15 + 1
const OpcodePowi Opcode = 16 + 1
const OpcodeExp Opcode = 17 + 1
const OpcodeExp2 Opcode = 18 + 1
const OpcodeExpm1 Opcode = 19 + 1
const OpcodeLog Opcode = 20 + 1
const OpcodeLog2 Opcode = 21 + 1
const OpcodeLog10 Opcode = 22 + 1
const OpcodeLog1p Opcode = 23 + 1
const OpcodeSin Opcode = 24 + 1
const OpcodeCos Opcode = 25 + 1
const OpcodeTan Opcode = 26 + 1
const OpcodeAsin Opcode = 27 + 1
const OpcodeAcos Opcode = 28 + 1
const OpcodeAtan Opcode = 29 + 1
const OpcodeSinh Opcode = 30 + 1
const OpcodeCosh Opcode = 31 + 1
const OpcodeTanh Opcode = 32 + 1
const OpcodeAsinh Opcode = 33 + 1
const OpcodeAcosh Opcode = 34 + 1
const OpcodeAtanh Opcode = 35 + 1
const OpcodeAbs Opcode = 36 + 1
const OpcodeSign Opcode = 37 + 1
const OpcodeFloor Opcode = 38 + 1
const OpcodeCeil Opcode = 39 + 1
const OpcodeRound Opcode = 40 + 1
const OpcodeTrunc Opcode = 41 + 1
const OpcodeFract Opcode = 42 + 1
const OpcodeErf Opcode = 43 + 1
const OpcodeErfc Opcode = 44 + 1
const OpcodeLt Opcode = 45 + 1
const OpcodeLe Opcode = 46 + 1
const OpcodeGt Opcode = 47 + 1
const OpcodeGe Opcode = 48 + 1
const OpcodeEq Opcode = 49 + 1
const OpcodeNe Opcode = 50 + 1
const OpcodeWhere Opcode = 51 + 1
const OpcodeFmod Opcode = 52 + 1
const OpcodeChain Opcode = 53 + 1
const OpcodeDetach Opcode = 54 + 1
const OpcodeGraft Opcode = 55 + 1
const OpcodeDirection Opcode = 56 + 1
const OpcodeFloordiv Opcode = 57 + 1
const OpcodeCopysign Opcode = 58 + 1
const OpcodeSech Opcode = 59 + 1
const OpcodeExpit Opcode = 60 + 1
const OpcodeLogaddexp Opcode = 61 + 1
const OpcodeLogaddexp2 Opcode = 62 + 1
const OpcodeEntr Opcode = 63 + 1
const OpcodeGamma Opcode = 64 + 1
const OpcodeGammaln Opcode = 65 + 1
const OpcodePolygamma Opcode = 66 + 1
const OpcodeXlogy Opcode = 67 + 1

// TapeMode is an enum, whose zero value is no member. One of the ways to call a tape. Each has a
// function of the same name.
type TapeMode int32

// String gives the member's name, as Python spells it.
func (self TapeMode) String() string {
	switch self {
	case TapeModeForward:
		return "forward"
	case TapeModeGradient:
		return "gradient"
	case TapeModeJvp:
		return "jvp"
	case TapeModeVjp:
		return "vjp"
	case TapeModeHvp:
		return "hvp"
	case TapeModeTaylor:
		return "taylor"
	case TapeModeJacobian:
		return "jacobian"
	case TapeModeHessian:
		return "hessian"
	case TapeModeSparseJacobian:
		return "sparse_jacobian"
	case TapeModeSparseHessian:
		return "sparse_hessian"
	}
	return "unknown"
}

const TapeModeForward TapeMode = 0 + 1
const TapeModeGradient TapeMode = 1 + 1
const TapeModeJvp TapeMode = 2 + 1
const TapeModeVjp TapeMode = 3 + 1
const TapeModeHvp TapeMode = 4 + 1
const TapeModeTaylor TapeMode = 5 + 1
const TapeModeJacobian TapeMode = 6 + 1
const TapeModeHessian TapeMode = 7 + 1
const TapeModeSparseJacobian TapeMode = 8 + 1
const TapeModeSparseHessian TapeMode = 9 + 1

// ReadMode is an enum, whose zero value is no member. Whether a CPU tensor gets memory of its own,
// or views a private mapping of the file. A mapped tensor changes if the file is written in place,
// and kills the process if it is shortened.
type ReadMode int32

// String gives the member's name, as Python spells it.
func (self ReadMode) String() string {
	switch self {
	case ReadModeCopy:
		return "copy"
	case ReadModeMap:
		return "map"
	}
	return "unknown"
}

const ReadModeCopy ReadMode = 0 + 1
const ReadModeMap ReadMode = 1 + 1
