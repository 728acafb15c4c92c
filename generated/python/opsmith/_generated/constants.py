# Generated from the registry. Do not edit.
import opsmith._core as _core

uint8: _core.dtype = _core.Constant._named("uint8")
int8: _core.dtype = _core.Constant._named("int8")
int16: _core.dtype = _core.Constant._named("int16")
int32: _core.dtype = _core.Constant._named("int32")
int64: _core.dtype = _core.Constant._named("int64")
float16: _core.dtype = _core.Constant._named("float16")
float32: _core.dtype = _core.Constant._named("float32")
float64: _core.dtype = _core.Constant._named("float64")
complex32: _core.dtype = _core.Constant._named("complex32")
complex64: _core.dtype = _core.Constant._named("complex64")
complex128: _core.dtype = _core.Constant._named("complex128")
bool: _core.dtype = _core.Constant._named("bool")
bfloat16: _core.dtype = _core.Constant._named("bfloat16")
float8_e5m2: _core.dtype = _core.Constant._named("float8_e5m2")
float8_e4m3fn: _core.dtype = _core.Constant._named("float8_e4m3fn")
uint16: _core.dtype = _core.Constant._named("uint16")
uint32: _core.dtype = _core.Constant._named("uint32")
uint64: _core.dtype = _core.Constant._named("uint64")

strided: _core.layout = _core.Constant._named("strided")
sparse_coo: _core.layout = _core.Constant._named("sparse_coo")

contiguous_format: _core.memory_format = _core.Constant._named("contiguous_format")
preserve_format: _core.memory_format = _core.Constant._named("preserve_format")
channels_last: _core.memory_format = _core.Constant._named("channels_last")
channels_last_3d: _core.memory_format = _core.Constant._named("channels_last_3d")
