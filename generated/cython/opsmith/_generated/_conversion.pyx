# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.conversion cimport *


cdef object call_clone(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_clone(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_contiguous(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_memory_format, &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_contiguous(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_copy_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef c_bool c_non_blocking
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_operand, &c_other): return None
    if not one(call, 2, read_bool, &c_non_blocking): return None
    release_gil_if_large(call)
    finish(call, opsmith_copy_(c_self, c_other, c_non_blocking))
    return <object>call.values[0]


cdef object call_detach(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_detach(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_detach_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_detach_(c_self))
    return <object>call.values[0]


cdef object call_fill(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_fill(c_self, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fill_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_fill_(c_self, c_value))
    return <object>call.values[0]


cdef object call_fill_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_fill_tensor(c_self, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fill_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_fill_tensor_(c_self, c_value))
    return <object>call.values[0]


cdef object call_zero_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_zero_(c_self))
    return <object>call.values[0]


cdef object call_fill_diagonal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_fill_value
    cdef c_bool c_wrap
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_fill_value): return None
    if not one(call, 2, read_bool, &c_wrap): return None
    release_gil_if_large(call)
    finish(call, opsmith_fill_diagonal_(c_self, c_fill_value, c_wrap))
    return <object>call.values[0]


cdef object call_to_dtype(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype c_dtype
    cdef c_bool c_non_blocking
    cdef c_bool c_copy
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_dtype, &c_dtype): return None
    if not one(call, 2, read_bool, &c_non_blocking): return None
    if not one(call, 3, read_bool, &c_copy): return None
    if not maybe(call, 4, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_dtype(
        c_self, c_dtype, c_non_blocking, c_copy, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_device* c_device
    cdef opsmith_dtype* c_dtype
    cdef c_bool c_non_blocking
    cdef c_bool c_copy
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not one(call, 3, read_bool, &c_non_blocking): return None
    if not one(call, 4, read_bool, &c_copy): return None
    if not maybe(call, 5, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to(
        c_self, c_device, c_dtype, c_non_blocking, c_copy, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_other(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef c_bool c_non_blocking
    cdef c_bool c_copy
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_bool, &c_non_blocking): return None
    if not one(call, 3, read_bool, &c_copy): return None
    if not maybe(call, 4, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_other(
        c_self, c_other, c_non_blocking, c_copy, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_cpu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_cpu(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_is_pinned(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_pinned(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_to_float32(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_float32(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_float64(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_float64(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_float16(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_float16(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_bfloat16(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_bfloat16(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_complex64(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_complex64(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_complex128(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_complex128(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_complex32(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_complex32(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_int64(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_int64(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_int32(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_int32(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_int16(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_int16(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_int8(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_int8(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_uint8(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_uint8(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_bool(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_bool(c_self, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_type_as(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_type_as(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_to_dense(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_to_dense(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_resize_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_memory_format* c_memory_format
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 2, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_resize_(c_self, c_size, c_size_len, c_memory_format))
    return <object>call.values[0]


cdef object call_resize_as_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_the_template
    cdef opsmith_memory_format* c_memory_format
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_the_template): return None
    if not maybe(call, 2, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_resize_as_(c_self, c_the_template, c_memory_format))
    return <object>call.values[0]


cdef object call_is_floating_point(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_floating_point(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_is_complex(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_complex(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_is_signed(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_signed(c_self, &c_result))
    return wrap_bool(call, c_result)


cdef object call_is_same_size(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef c_bool c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_is_same_size(c_self, c_other, &c_result))
    return wrap_bool(call, c_result)


cdef object call_result_type(Call* call):
    cdef opsmith_tensor* c_tensor
    cdef opsmith_tensor* c_other
    cdef opsmith_dtype c_result
    if not one(call, 0, read_tensor, &c_tensor): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_result_type(c_tensor, c_other, &c_result))
    return wrap_dtype(call, c_result)


cdef object call_result_type_scalar(Call* call):
    cdef opsmith_tensor* c_tensor
    cdef opsmith_scalar c_other
    cdef opsmith_dtype c_result
    if not one(call, 0, read_tensor, &c_tensor): return None
    if not one(call, 1, read_scalar, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_result_type_scalar(c_tensor, c_other, &c_result))
    return wrap_dtype(call, c_result)


cdef object call_result_type_scalar_tensor(Call* call):
    cdef opsmith_scalar c_scalar
    cdef opsmith_tensor* c_tensor
    cdef opsmith_dtype c_result
    if not one(call, 0, read_scalar, &c_scalar): return None
    if not one(call, 1, read_tensor, &c_tensor): return None
    release_gil_if_large(call)
    finish(call, opsmith_result_type_scalar_tensor(c_scalar, c_tensor, &c_result))
    return wrap_dtype(call, c_result)


cdef object call_result_type_scalar_scalar(Call* call):
    cdef opsmith_scalar c_scalar1
    cdef opsmith_scalar c_scalar2
    cdef opsmith_dtype c_result
    if not one(call, 0, read_scalar, &c_scalar1): return None
    if not one(call, 1, read_scalar, &c_scalar2): return None
    release_gil_if_large(call)
    finish(call, opsmith_result_type_scalar_scalar(c_scalar1, c_scalar2, &c_result))
    return wrap_dtype(call, c_result)


cdef object call_promote_types(Call* call):
    cdef opsmith_dtype c_type1
    cdef opsmith_dtype c_type2
    cdef opsmith_dtype c_result
    if not one(call, 0, read_dtype, &c_type1): return None
    if not one(call, 1, read_dtype, &c_type2): return None
    release_gil_if_large(call)
    finish(call, opsmith_promote_types(c_type1, c_type2, &c_result))
    return wrap_dtype(call, c_result)


cdef object call_can_cast(Call* call):
    cdef opsmith_dtype c_from_
    cdef opsmith_dtype c_to
    cdef c_bool c_result
    if not one(call, 0, read_dtype, &c_from_): return None
    if not one(call, 1, read_dtype, &c_to): return None
    release_gil_if_large(call)
    finish(call, opsmith_can_cast(c_from_, c_to, &c_result))
    return wrap_bool(call, c_result)


offer(
    "opsmith.clone", "clone", call_clone, NULL, OUT, None,
    "(input: Tensor, *, memory_format: memory_format | None = None, out: Tensor | None = None) -> Tensor",
    "A copy with memory of its own, through which gradients flow.")
offer(
    "Tensor.clone", "clone", call_clone, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "A copy with memory of its own, through which gradients flow.")
offer(
    "Tensor.contiguous", "contiguous", call_contiguous, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format = contiguous_format) -> Tensor",
    "The tensor itself if it is laid out as `memory_format` says, and otherwise a copy that is.")
offer(
    "Tensor.copy_", "copy_", call_copy_, NULL, 0, None,
    "(input: Tensor, other: Tensor | complex, non_blocking: bool = False) -> Tensor",
    "Overwrites the tensor with `other`, broadcast and converted to fit.\n    non_blocking: Whether a copy to or from a GPU may return before it has ended.")
offer(
    "opsmith.detach Tensor.detach", "detach", call_detach, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The same memory without the autograd history.")
offer(
    "opsmith.detach_ Tensor.detach_", "detach_", call_detach_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Drops the tensor's autograd history, which makes it a leaf.")
offer(
    "opsmith.fill", "fill", call_fill, NULL, OUT, None,
    "(input: Tensor, value: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "A tensor like the input in which every element is `value`.")
offer(
    "Tensor.fill_ opsmith.fill_", "fill_", call_fill_, NULL, 0, None,
    "(input: Tensor, value: complex | Tensor) -> Tensor",
    "The in-place form of `fill`. A tensor like the input in which every element is `value`.")
offer(
    "opsmith.fill", "fill_tensor", call_fill_tensor, NULL, OUT, None,
    "(input: Tensor, value: Tensor, *, out: Tensor | None = None) -> Tensor",
    "A tensor like the input in which every element is `value`.")
offer(
    "Tensor.fill_ opsmith.fill_", "fill_tensor_", call_fill_tensor_, NULL, 0, None,
    "(input: Tensor, value: Tensor) -> Tensor",
    "The in-place form of `fill`. A tensor like the input in which every element is `value`.")
offer(
    "opsmith.zero_ Tensor.zero_", "zero_", call_zero_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Sets every element to zero.")
offer(
    "Tensor.fill_diagonal_", "fill_diagonal_", call_fill_diagonal_, NULL, 0, None,
    "(input: Tensor, fill_value: complex | Tensor, wrap: bool = False) -> Tensor",
    "Sets the main diagonal. With `wrap`, it repeats down a tall matrix.")
offer(
    "Tensor.to", "to_dtype", call_to_dtype, NULL, 0, None,
    "(input: Tensor, dtype: dtype, non_blocking: bool = False, copy: bool = False, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor itself, unless `copy` is set.\n    non_blocking: Whether a copy to or from a GPU may return before it has ended.")
offer(
    "Tensor.to", "to", call_to, NULL, 0, None,
    "(input: Tensor, device: device | str | int | None = None, dtype: dtype | None = None, non_blocking: bool = False, copy: bool = False, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor itself, unless `copy` is set.\n    non_blocking: Whether a copy to or from a GPU may return before it has ended.")
offer(
    "Tensor.to", "to_other", call_to_other, NULL, 0, None,
    "(input: Tensor, other: Tensor, non_blocking: bool = False, copy: bool = False, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to a dtype, a device, or those of `other`. With nothing to change it returns the tensor itself, unless `copy` is set.\n    non_blocking: Whether a copy to or from a GPU may return before it has ended.")
offer(
    "Tensor.cpu", "to_cpu", call_to_cpu, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "The tensor in host memory.")
offer(
    "Tensor.is_pinned", "is_pinned", call_is_pinned, NULL, 0, None, "(input: Tensor) -> bool",
    "Whether the tensor is in page-locked host memory.")
offer(
    "Tensor.float", "to_float32", call_to_float32, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `float32`.")
offer(
    "Tensor.double", "to_float64", call_to_float64, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `float64`.")
offer(
    "Tensor.half", "to_float16", call_to_float16, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `float16`.")
offer(
    "Tensor.bfloat16", "to_bfloat16", call_to_bfloat16, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `bfloat16`.")
offer(
    "Tensor.cfloat", "to_complex64", call_to_complex64, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `complex64`.")
offer(
    "Tensor.cdouble", "to_complex128", call_to_complex128, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `complex128`.")
offer(
    "Tensor.chalf", "to_complex32", call_to_complex32, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `complex32`.")
offer(
    "Tensor.long", "to_int64", call_to_int64, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `int64`.")
offer(
    "Tensor.int", "to_int32", call_to_int32, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `int32`.")
offer(
    "Tensor.short", "to_int16", call_to_int16, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `int16`.")
offer(
    "Tensor.char", "to_int8", call_to_int8, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `int8`.")
offer(
    "Tensor.byte", "to_uint8", call_to_uint8, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `uint8`.")
offer(
    "Tensor.bool", "to_bool", call_to_bool, NULL, 0, None,
    "(input: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Converts to `bool`.")
offer(
    "Tensor.type_as", "type_as", call_type_as, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Converts to the dtype and device of `other`.")
offer(
    "Tensor.to_dense", "to_dense", call_to_dense, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The dense form of a sparse tensor. A dense tensor is returned as it is.")
offer(
    "Tensor.resize_", "resize_", call_resize_, NULL, VARIADIC, None,
    "(input: Tensor, size: Sequence[int], *, memory_format: memory_format | None = None) -> Tensor",
    "Gives the tensor a new shape over its storage, which grows if need be. New elements are not initialised.")
offer(
    "opsmith.resize_as_ Tensor.resize_as_", "resize_as_", call_resize_as_, NULL, 0, None,
    "(input: Tensor, the_template: Tensor, *, memory_format: memory_format | None = None) -> Tensor",
    "Resizes the tensor to the shape of another.\n    the_template: The tensor whose shape is taken.")
offer(
    "opsmith.is_floating_point Tensor.is_floating_point", "is_floating_point",
    call_is_floating_point, NULL, 0, None, "(input: Tensor) -> bool",
    "Whether the dtype is a real floating-point one.")
offer(
    "opsmith.is_complex Tensor.is_complex", "is_complex", call_is_complex, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the dtype is a complex one.")
offer(
    "opsmith.is_signed Tensor.is_signed", "is_signed", call_is_signed, NULL, 0, None,
    "(input: Tensor) -> bool", "Whether the dtype has negative values.")
offer(
    "opsmith.is_same_size Tensor.is_same_size", "is_same_size", call_is_same_size, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> bool", "Whether two tensors have the same shape.")
offer(
    "opsmith.result_type", "result_type", call_result_type, NULL, 0, None,
    "(tensor: Tensor, other: Tensor) -> dtype",
    "The dtype that arithmetic on the two operands gives.")
offer(
    "opsmith.result_type", "result_type_scalar", call_result_type_scalar, NULL, 0, None,
    "(tensor: Tensor, other: complex | Tensor) -> dtype",
    "The dtype that arithmetic on the two operands gives.")
offer(
    "opsmith.result_type", "result_type_scalar_tensor", call_result_type_scalar_tensor, NULL, 0,
    None, "(scalar: complex | Tensor, tensor: Tensor) -> dtype",
    "The dtype that arithmetic on the two operands gives.")
offer(
    "opsmith.result_type", "result_type_scalar_scalar", call_result_type_scalar_scalar, NULL, 0,
    None, "(scalar1: complex | Tensor, scalar2: complex | Tensor) -> dtype",
    "The dtype that arithmetic on the two operands gives.")
offer(
    "opsmith.promote_types", "promote_types", call_promote_types, NULL, 0, None,
    "(type1: dtype, type2: dtype) -> dtype", "The smallest dtype that holds values of both.")
offer(
    "opsmith.can_cast", "can_cast", call_can_cast, NULL, 0, None,
    "(from_: dtype, to: dtype) -> bool",
    "Whether type promotion allows a result of one dtype to be stored as another.")
