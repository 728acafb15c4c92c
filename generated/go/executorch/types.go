// Generated from the registry. Do not edit.

package executorch

// #cgo CFLAGS: -I${SRCDIR}/../../../include
// #cgo LDFLAGS: -L${SRCDIR}/../../../lib -Wl,-rpath,${SRCDIR}/../../../lib -lopsmith_executorch
import "C"

import "opsmith/cabi"

var _ cabi.Call

// Source is a handle. Where the bytes of a program or of named data come from.
type Source cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Source) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Source) Keep() *Source {
	(*cabi.Handle)(self).Keep()
	return self
}

// Program is a handle. A loaded .pte file. It keeps its source alive.
type Program cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Program) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Program) Keep() *Program {
	(*cabi.Handle)(self).Keep()
	return self
}

// NamedData is a handle. Tensors and blobs by key, from a .ptd file or from inside a program.
type NamedData cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *NamedData) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *NamedData) Keep() *NamedData {
	(*cabi.Handle)(self).Keep()
	return self
}

// Metadata is a handle. What a method takes, gives and needs. It is known without loading the
// method.
type Metadata cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Metadata) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Metadata) Keep() *Metadata {
	(*cabi.Handle)(self).Keep()
	return self
}

// Method is a handle. A loaded method, with its state. It keeps alive all that it was loaded with.
// Calls from several threads take turns.
type Method cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Method) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Method) Keep() *Method {
	(*cabi.Handle)(self).Keep()
	return self
}

// Arena is a handle. A buffer that serves methods as their method, planned or temporary memory.
type Arena cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Arena) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Arena) Keep() *Arena {
	(*cabi.Handle)(self).Keep()
	return self
}

// Profiler is a handle. Collects the events of the methods that are loaded with it.
type Profiler cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Profiler) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Profiler) Keep() *Profiler {
	(*cabi.Handle)(self).Keep()
	return self
}

// Value is a handle. An input or an output. It never changes.
type Value cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *Value) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *Value) Keep() *Value {
	(*cabi.Handle)(self).Keep()
	return self
}

// TensorLayout is a handle. A tensor's element type, sizes and order in memory.
type TensorLayout cabi.Handle

// Close frees it, once no call is using it. Closing it again, or closing nil, does nothing.
func (self *TensorLayout) Close() error { return (*cabi.Handle)(self).Close() }

// Keep takes it out of its scope, so that it lasts until it is closed or collected.
func (self *TensorLayout) Keep() *TensorLayout {
	(*cabi.Handle)(self).Keep()
	return self
}

// Status is an enum, whose zero value is no member. The runtime's error codes, which `error_detail`
// gives.
type Status int32

// String gives the member's name, as Python spells it.
func (self Status) String() string {
	switch self {
	case StatusOk:
		return "ok"
	case StatusInternal:
		return "internal"
	case StatusInvalidState:
		return "invalid_state"
	case StatusEndOfMethod:
		return "end_of_method"
	case StatusAlreadyLoaded:
		return "already_loaded"
	case StatusNotSupported:
		return "not_supported"
	case StatusNotImplemented:
		return "not_implemented"
	case StatusInvalidArgument:
		return "invalid_argument"
	case StatusInvalidType:
		return "invalid_type"
	case StatusOperatorMissing:
		return "operator_missing"
	case StatusRegistrationExceedingMaxKernels:
		return "registration_exceeding_max_kernels"
	case StatusRegistrationAlreadyRegistered:
		return "registration_already_registered"
	case StatusNotFound:
		return "not_found"
	case StatusMemoryAllocationFailed:
		return "memory_allocation_failed"
	case StatusAccessFailed:
		return "access_failed"
	case StatusInvalidProgram:
		return "invalid_program"
	case StatusInvalidExternalData:
		return "invalid_external_data"
	case StatusOutOfResources:
		return "out_of_resources"
	case StatusDelegateInvalidCompatibility:
		return "delegate_invalid_compatibility"
	case StatusDelegateMemoryAllocationFailed:
		return "delegate_memory_allocation_failed"
	case StatusDelegateInvalidHandle:
		return "delegate_invalid_handle"
	}
	return "unknown"
}

const StatusOk Status = 0 + 1
const StatusInternal Status = 1 + 1
const StatusInvalidState Status = 2 + 1
const StatusEndOfMethod Status = 3 + 1
const StatusAlreadyLoaded Status = 4 + 1
const StatusNotSupported Status = 16 + 1
const StatusNotImplemented Status = 17 + 1
const StatusInvalidArgument Status = 18 + 1
const StatusInvalidType Status = 19 + 1
const StatusOperatorMissing Status = 20 + 1
const StatusRegistrationExceedingMaxKernels Status = 21 + 1
const StatusRegistrationAlreadyRegistered Status = 22 + 1
const StatusNotFound Status = 32 + 1
const StatusMemoryAllocationFailed Status = 33 + 1
const StatusAccessFailed Status = 34 + 1
const StatusInvalidProgram Status = 35 + 1
const StatusInvalidExternalData Status = 36 + 1
const StatusOutOfResources Status = 37 + 1
const StatusDelegateInvalidCompatibility Status = 48 + 1
const StatusDelegateMemoryAllocationFailed Status = 49 + 1
const StatusDelegateInvalidHandle Status = 50 + 1

// HeaderStatus is an enum, whose zero value is no member. What the start of a file shows.
type HeaderStatus int32

// String gives the member's name, as Python spells it.
func (self HeaderStatus) String() string {
	switch self {
	case HeaderStatusCompatible:
		return "compatible"
	case HeaderStatusIncompatible:
		return "incompatible"
	case HeaderStatusNotPresent:
		return "not_present"
	case HeaderStatusShortData:
		return "short_data"
	}
	return "unknown"
}

const HeaderStatusCompatible HeaderStatus = 0 + 1
const HeaderStatusIncompatible HeaderStatus = 1 + 1
const HeaderStatusNotPresent HeaderStatus = 2 + 1
const HeaderStatusShortData HeaderStatus = 3 + 1

// Verification is an enum, whose zero value is no member. How much of a program is checked as it
// loads. `minimal` is only for trusted files.
type Verification int32

// String gives the member's name, as Python spells it.
func (self Verification) String() string {
	switch self {
	case VerificationMinimal:
		return "minimal"
	case VerificationFull:
		return "full"
	}
	return "unknown"
}

const VerificationMinimal Verification = 0 + 1
const VerificationFull Verification = 1 + 1

// LoadMode is an enum, whose zero value is no member. Whether a file is read or mapped, and whether
// mapped pages are locked in memory.
type LoadMode int32

// String gives the member's name, as Python spells it.
func (self LoadMode) String() string {
	switch self {
	case LoadModeFile:
		return "file"
	case LoadModeMmap:
		return "mmap"
	case LoadModeMmapMlock:
		return "mmap_mlock"
	case LoadModeMmapMlockIgnoreErrors:
		return "mmap_mlock_ignore_errors"
	}
	return "unknown"
}

const LoadModeFile LoadMode = 0 + 1
const LoadModeMmap LoadMode = 1 + 1
const LoadModeMmapMlock LoadMode = 2 + 1
const LoadModeMmapMlockIgnoreErrors LoadMode = 3 + 1

// Tag is an enum, whose zero value is no member. What a value holds. A `tuple` is a list of
// anything, and is not a tag of the runtime.
type Tag int32

// String gives the member's name, as Python spells it.
func (self Tag) String() string {
	switch self {
	case TagNone:
		return "none"
	case TagTensor:
		return "tensor"
	case TagString:
		return "string"
	case TagDouble:
		return "double"
	case TagInt:
		return "int"
	case TagBool:
		return "bool"
	case TagListBool:
		return "list_bool"
	case TagListDouble:
		return "list_double"
	case TagListInt:
		return "list_int"
	case TagListTensor:
		return "list_tensor"
	case TagListScalar:
		return "list_scalar"
	case TagListOptionalTensor:
		return "list_optional_tensor"
	case TagTuple:
		return "tuple"
	}
	return "unknown"
}

const TagNone Tag = 0 + 1
const TagTensor Tag = 1 + 1
const TagString Tag = 2 + 1
const TagDouble Tag = 3 + 1
const TagInt Tag = 4 + 1
const TagBool Tag = 5 + 1
const TagListBool Tag = 6 + 1
const TagListDouble Tag = 7 + 1
const TagListInt Tag = 8 + 1
const TagListTensor Tag = 9 + 1
const TagListScalar Tag = 10 + 1
const TagListOptionalTensor Tag = 11 + 1
const TagTuple Tag = 100 + 1

// Role is an enum, whose zero value is no member. Which of a method's values is meant.
type Role int32

// String gives the member's name, as Python spells it.
func (self Role) String() string {
	switch self {
	case RoleInput:
		return "input"
	case RoleOutput:
		return "output"
	case RoleAttribute:
		return "attribute"
	}
	return "unknown"
}

const RoleInput Role = 0 + 1
const RoleOutput Role = 1 + 1
const RoleAttribute Role = 2 + 1

// ElementType is an enum, whose zero value is no member. The type of a tensor's elements. The codes
// are those of `ScalarType`.
type ElementType int32

// String gives the member's name, as Python spells it.
func (self ElementType) String() string {
	switch self {
	case ElementTypeUint8:
		return "uint8"
	case ElementTypeInt8:
		return "int8"
	case ElementTypeInt16:
		return "int16"
	case ElementTypeInt32:
		return "int32"
	case ElementTypeInt64:
		return "int64"
	case ElementTypeFloat16:
		return "float16"
	case ElementTypeFloat32:
		return "float32"
	case ElementTypeFloat64:
		return "float64"
	case ElementTypeComplex32:
		return "complex32"
	case ElementTypeComplex64:
		return "complex64"
	case ElementTypeComplex128:
		return "complex128"
	case ElementTypeBool:
		return "bool"
	case ElementTypeQint8:
		return "qint8"
	case ElementTypeQuint8:
		return "quint8"
	case ElementTypeQint32:
		return "qint32"
	case ElementTypeBfloat16:
		return "bfloat16"
	case ElementTypeQuint4x2:
		return "quint4x2"
	case ElementTypeQuint2x4:
		return "quint2x4"
	case ElementTypeBits1x8:
		return "bits1x8"
	case ElementTypeBits2x4:
		return "bits2x4"
	case ElementTypeBits4x2:
		return "bits4x2"
	case ElementTypeBits8:
		return "bits8"
	case ElementTypeBits16:
		return "bits16"
	case ElementTypeFloat8E5m2:
		return "float8_e5m2"
	case ElementTypeFloat8E4m3fn:
		return "float8_e4m3fn"
	case ElementTypeFloat8E5m2fnuz:
		return "float8_e5m2fnuz"
	case ElementTypeFloat8E4m3fnuz:
		return "float8_e4m3fnuz"
	case ElementTypeUint16:
		return "uint16"
	case ElementTypeUint32:
		return "uint32"
	case ElementTypeUint64:
		return "uint64"
	}
	return "unknown"
}

const ElementTypeUint8 ElementType = 0 + 1
const ElementTypeInt8 ElementType = 1 + 1
const ElementTypeInt16 ElementType = 2 + 1
const ElementTypeInt32 ElementType = 3 + 1
const ElementTypeInt64 ElementType = 4 + 1
const ElementTypeFloat16 ElementType = 5 + 1
const ElementTypeFloat32 ElementType = 6 + 1
const ElementTypeFloat64 ElementType = 7 + 1
const ElementTypeComplex32 ElementType = 8 + 1
const ElementTypeComplex64 ElementType = 9 + 1
const ElementTypeComplex128 ElementType = 10 + 1
const ElementTypeBool ElementType = 11 + 1
const ElementTypeQint8 ElementType = 12 + 1
const ElementTypeQuint8 ElementType = 13 + 1
const ElementTypeQint32 ElementType = 14 + 1
const ElementTypeBfloat16 ElementType = 15 + 1
const ElementTypeQuint4x2 ElementType = 16 + 1
const ElementTypeQuint2x4 ElementType = 17 + 1
const ElementTypeBits1x8 ElementType = 18 + 1
const ElementTypeBits2x4 ElementType = 19 + 1
const ElementTypeBits4x2 ElementType = 20 + 1
const ElementTypeBits8 ElementType = 21 + 1
const ElementTypeBits16 ElementType = 22 + 1
const ElementTypeFloat8E5m2 ElementType = 23 + 1
const ElementTypeFloat8E4m3fn ElementType = 24 + 1
const ElementTypeFloat8E5m2fnuz ElementType = 25 + 1
const ElementTypeFloat8E4m3fnuz ElementType = 26 + 1
const ElementTypeUint16 ElementType = 27 + 1
const ElementTypeUint32 ElementType = 28 + 1
const ElementTypeUint64 ElementType = 29 + 1

// LogLevel is an enum, whose zero value is no member. How serious a message is.
type LogLevel int32

// String gives the member's name, as Python spells it.
func (self LogLevel) String() string {
	switch self {
	case LogLevelDebug:
		return "debug"
	case LogLevelInfo:
		return "info"
	case LogLevelError:
		return "error"
	case LogLevelFatal:
		return "fatal"
	case LogLevelUnknown:
		return "unknown"
	}
	return "unknown"
}

const LogLevelDebug LogLevel = 68 + 1
const LogLevelInfo LogLevel = 73 + 1
const LogLevelError LogLevel = 69 + 1
const LogLevelFatal LogLevel = 70 + 1
const LogLevelUnknown LogLevel = 63 + 1
