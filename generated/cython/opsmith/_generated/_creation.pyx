# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.creation cimport *


cdef object call_empty(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 5, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_empty(
        c_size, c_size_len, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_empty_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 5, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_empty_like(
        c_self, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_empty_strided(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_stride, &c_stride_len): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_empty_strided(
        c_size, c_size_len, c_stride, c_stride_len, c_dtype, c_layout, c_device, c_pin_memory,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_empty_permuted(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_physical_layout
    cdef int64_t c_physical_layout_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_physical_layout, &c_physical_layout_len): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_empty_permuted(
        c_size, c_size_len, c_physical_layout, c_physical_layout_len, c_dtype, c_layout, c_device,
        c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_zeros(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_zeros(
        c_size, c_size_len, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_zeros_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 5, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_zeros_like(
        c_self, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ones(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_ones(
        c_size, c_size_len, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ones_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 5, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_ones_like(
        c_self, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_full(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_scalar c_fill_value
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not one(call, 1, read_scalar, &c_fill_value): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_full(
        c_size, c_size_len, c_fill_value, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_full_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_fill_value
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_fill_value): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 6, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_full_like(
        c_self, c_fill_value, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scalar_tensor(Call* call):
    cdef opsmith_scalar c_s
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_s): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_scalar_tensor(c_s, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_new_empty(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_new_empty(
        c_self, c_size, c_size_len, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_new_empty_strided(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_stride, &c_stride_len): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_new_empty_strided(
        c_self, c_size, c_size_len, c_stride, c_stride_len, c_dtype, c_layout, c_device,
        c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_new_zeros(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_new_zeros(
        c_self, c_size, c_size_len, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_new_ones(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_new_ones(
        c_self, c_size, c_size_len, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_new_full(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_scalar c_fill_value
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not one(call, 2, read_scalar, &c_fill_value): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_new_full(
        c_self, c_size, c_size_len, c_fill_value, c_dtype, c_layout, c_device, c_pin_memory,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_arange(Call* call):
    cdef opsmith_scalar c_end
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_end): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil(call)
    finish(call, opsmith_arange(c_end, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_arange_start(Call* call):
    cdef opsmith_scalar c_start
    cdef opsmith_scalar c_end
    cdef opsmith_scalar c_step
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_start): return None
    if not one(call, 1, read_scalar, &c_end): return None
    if not one(call, 2, read_scalar, &c_step): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil(call)
    finish(call, opsmith_arange_start(
        c_start, c_end, c_step, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linspace(Call* call):
    cdef opsmith_scalar c_start
    cdef opsmith_scalar c_end
    cdef int64_t c_steps
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_start): return None
    if not one(call, 1, read_scalar, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_linspace(
        c_start, c_end, c_steps, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linspace_tensors(Call* call):
    cdef opsmith_tensor* c_start
    cdef opsmith_tensor* c_end
    cdef int64_t c_steps
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_start): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_linspace_tensors(
        c_start, c_end, c_steps, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linspace_tensor_scalar(Call* call):
    cdef opsmith_tensor* c_start
    cdef opsmith_scalar c_end
    cdef int64_t c_steps
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_start): return None
    if not one(call, 1, read_scalar, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_linspace_tensor_scalar(
        c_start, c_end, c_steps, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_linspace_scalar_tensor(Call* call):
    cdef opsmith_scalar c_start
    cdef opsmith_tensor* c_end
    cdef int64_t c_steps
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_start): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_linspace_scalar_tensor(
        c_start, c_end, c_steps, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logspace(Call* call):
    cdef opsmith_scalar c_start
    cdef opsmith_scalar c_end
    cdef int64_t c_steps
    cdef double c_base
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_start): return None
    if not one(call, 1, read_scalar, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not one(call, 3, read_float, &c_base): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_logspace(
        c_start, c_end, c_steps, c_base, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logspace_tensors(Call* call):
    cdef opsmith_tensor* c_start
    cdef opsmith_tensor* c_end
    cdef int64_t c_steps
    cdef double c_base
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_start): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not one(call, 3, read_float, &c_base): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_logspace_tensors(
        c_start, c_end, c_steps, c_base, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logspace_tensor_scalar(Call* call):
    cdef opsmith_tensor* c_start
    cdef opsmith_scalar c_end
    cdef int64_t c_steps
    cdef double c_base
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_start): return None
    if not one(call, 1, read_scalar, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not one(call, 3, read_float, &c_base): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_logspace_tensor_scalar(
        c_start, c_end, c_steps, c_base, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logspace_scalar_tensor(Call* call):
    cdef opsmith_scalar c_start
    cdef opsmith_tensor* c_end
    cdef int64_t c_steps
    cdef double c_base
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_scalar, &c_start): return None
    if not one(call, 1, read_tensor, &c_end): return None
    if not one(call, 2, read_size, &c_steps): return None
    if not one(call, 3, read_float, &c_base): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_logspace_scalar_tensor(
        c_start, c_end, c_steps, c_base, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_eye(Call* call):
    cdef int64_t c_n
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_n): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 2, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 3, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_eye(c_n, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_eye_m(Call* call):
    cdef int64_t c_n
    cdef int64_t c_m
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_n): return None
    if not one(call, 1, read_size, &c_m): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_eye_m(c_n, c_m, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tril_indices(Call* call):
    cdef int64_t c_row
    cdef int64_t c_col
    cdef int64_t c_offset
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_row): return None
    if not one(call, 1, read_size, &c_col): return None
    if not one(call, 2, read_int, &c_offset): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_tril_indices(
        c_row, c_col, c_offset, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_triu_indices(Call* call):
    cdef int64_t c_row
    cdef int64_t c_col
    cdef int64_t c_offset
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_row): return None
    if not one(call, 1, read_size, &c_col): return None
    if not one(call, 2, read_int, &c_offset): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_triu_indices(
        c_row, c_col, c_offset, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bartlett_window(Call* call):
    cdef int64_t c_window_length
    cdef c_bool c_periodic
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_window_length): return None
    if not one(call, 1, read_bool, &c_periodic): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_bartlett_window(
        c_window_length, c_periodic, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_blackman_window(Call* call):
    cdef int64_t c_window_length
    cdef c_bool c_periodic
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_window_length): return None
    if not one(call, 1, read_bool, &c_periodic): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_blackman_window(
        c_window_length, c_periodic, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hann_window(Call* call):
    cdef int64_t c_window_length
    cdef c_bool c_periodic
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_window_length): return None
    if not one(call, 1, read_bool, &c_periodic): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_hann_window(
        c_window_length, c_periodic, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hamming_window(Call* call):
    cdef int64_t c_window_length
    cdef c_bool c_periodic
    cdef double c_alpha
    cdef double c_beta
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_window_length): return None
    if not one(call, 1, read_bool, &c_periodic): return None
    if not one(call, 2, read_float, &c_alpha): return None
    if not one(call, 3, read_float, &c_beta): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_hamming_window(
        c_window_length, c_periodic, c_alpha, c_beta, c_dtype, c_layout, c_device, c_pin_memory,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_kaiser_window(Call* call):
    cdef int64_t c_window_length
    cdef c_bool c_periodic
    cdef double c_beta
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_window_length): return None
    if not one(call, 1, read_bool, &c_periodic): return None
    if not one(call, 2, read_float, &c_beta): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_kaiser_window(
        c_window_length, c_periodic, c_beta, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.empty", "empty", call_empty, NULL, REQUIRES_GRAD | OUT | VARIADIC, None,
    "(size: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A tensor whose memory is not initialised.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.empty_like", "empty_like", call_empty_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "An uninitialised tensor with the input's shape and, by default, its dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.empty_strided", "empty_strided", call_empty_strided, NULL, REQUIRES_GRAD | OUT, None,
    "(size: Sequence[int], stride: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "An uninitialised tensor with the given strides.\n    stride: For each dimension, how many elements apart its neighbours lie.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.empty_permuted", "empty_permuted", call_empty_permuted, NULL, REQUIRES_GRAD | OUT,
    None,
    "(size: Sequence[int], physical_layout: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "An uninitialised tensor whose dimensions lie in memory in the order `physical_layout`.\n    physical_layout: The dimensions, from the outermost to the innermost.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.zeros", "zeros", call_zeros, NULL, REQUIRES_GRAD | OUT | VARIADIC, None,
    "(size: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A tensor of zeros.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.zeros_like", "zeros_like", call_zeros_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Zeros with the input's shape and, by default, its dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.ones", "ones", call_ones, NULL, REQUIRES_GRAD | OUT | VARIADIC, None,
    "(size: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A tensor of ones.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.ones_like", "ones_like", call_ones_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Ones with the input's shape and, by default, its dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.full", "full", call_full, NULL, REQUIRES_GRAD | OUT, None,
    "(size: Sequence[int], fill_value: complex | Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A tensor of one value, which the dtype must be able to hold.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.full_like", "full_like", call_full_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, fill_value: complex | Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "One value in the input's shape and, by default, its dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.scalar_tensor", "scalar_tensor", call_scalar_tensor, NULL, REQUIRES_GRAD | OUT, None,
    "(s: complex | Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A zero-dimensional tensor, of the default dtype unless one is given.\n    s: The value.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "Tensor.new_empty", "new_empty", call_new_empty, NULL, REQUIRES_GRAD | VARIADIC, None,
    "(input: Tensor, size: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False) -> Tensor",
    "An uninitialised tensor with, by default, this tensor's dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "Tensor.new_empty_strided", "new_empty_strided", call_new_empty_strided, NULL, REQUIRES_GRAD,
    None,
    "(input: Tensor, size: Sequence[int], stride: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False) -> Tensor",
    "An uninitialised tensor with the given strides and, by default, this tensor's dtype and device.\n    stride: For each dimension, how many elements apart its neighbours lie.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "Tensor.new_zeros", "new_zeros", call_new_zeros, NULL, REQUIRES_GRAD | VARIADIC, None,
    "(input: Tensor, size: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False) -> Tensor",
    "Zeros with, by default, this tensor's dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "Tensor.new_ones", "new_ones", call_new_ones, NULL, REQUIRES_GRAD | VARIADIC, None,
    "(input: Tensor, size: Sequence[int], *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False) -> Tensor",
    "Ones with, by default, this tensor's dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "Tensor.new_full", "new_full", call_new_full, NULL, REQUIRES_GRAD, None,
    "(input: Tensor, size: Sequence[int], fill_value: complex | Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False) -> Tensor",
    "One value with, by default, this tensor's dtype and device.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.arange", "arange", call_arange, NULL, REQUIRES_GRAD | OUT, None,
    "(end: complex | Tensor, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The values from `start`, or zero, up to but not including `end`, in steps of `step`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.arange", "arange_start", call_arange_start, NULL, REQUIRES_GRAD | OUT, None,
    "(start: complex | Tensor, end: complex | Tensor, step: complex | Tensor = 1, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The values from `start`, or zero, up to but not including `end`, in steps of `step`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.linspace", "linspace", call_linspace, NULL, REQUIRES_GRAD | OUT, None,
    "(start: complex | Tensor, end: complex | Tensor, steps: int, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`steps` evenly spaced values from `start` to `end`, both included.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.linspace", "linspace_tensors", call_linspace_tensors, NULL, REQUIRES_GRAD | OUT, None,
    "(start: Tensor, end: Tensor, steps: int, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`steps` evenly spaced values from `start` to `end`, both included.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.linspace", "linspace_tensor_scalar", call_linspace_tensor_scalar, NULL,
    REQUIRES_GRAD | OUT, None,
    "(start: Tensor, end: complex | Tensor, steps: int, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`steps` evenly spaced values from `start` to `end`, both included.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.linspace", "linspace_scalar_tensor", call_linspace_scalar_tensor, NULL,
    REQUIRES_GRAD | OUT, None,
    "(start: complex | Tensor, end: Tensor, steps: int, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`steps` evenly spaced values from `start` to `end`, both included.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.logspace", "logspace", call_logspace, NULL, REQUIRES_GRAD | OUT, None,
    "(start: complex | Tensor, end: complex | Tensor, steps: int, base: float = 10.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`base` raised to `steps` evenly spaced powers from `start` to `end`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.logspace", "logspace_tensors", call_logspace_tensors, NULL, REQUIRES_GRAD | OUT, None,
    "(start: Tensor, end: Tensor, steps: int, base: float = 10.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`base` raised to `steps` evenly spaced powers from `start` to `end`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.logspace", "logspace_tensor_scalar", call_logspace_tensor_scalar, NULL,
    REQUIRES_GRAD | OUT, None,
    "(start: Tensor, end: complex | Tensor, steps: int, base: float = 10.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`base` raised to `steps` evenly spaced powers from `start` to `end`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.logspace", "logspace_scalar_tensor", call_logspace_scalar_tensor, NULL,
    REQUIRES_GRAD | OUT, None,
    "(start: complex | Tensor, end: Tensor, steps: int, base: float = 10.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "`base` raised to `steps` evenly spaced powers from `start` to `end`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.eye", "eye", call_eye, NULL, REQUIRES_GRAD | OUT, None,
    "(n: int, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.eye", "eye_m", call_eye_m, NULL, REQUIRES_GRAD | OUT, None,
    "(n: int, m: int, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Ones on the diagonal and zeros elsewhere, with `n` rows and `m` columns.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.tril_indices", "tril_indices", call_tril_indices, NULL, REQUIRES_GRAD | OUT, None,
    "(row: int, col: int, offset: int = 0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The rows and columns of a matrix's lower triangle.\n    row, col: The matrix's numbers of rows and of columns.\n    offset: The diagonal that bounds the triangle. 0 is the main one, and positive ones lie above it.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.triu_indices", "triu_indices", call_triu_indices, NULL, REQUIRES_GRAD | OUT, None,
    "(row: int, col: int, offset: int = 0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The rows and columns of a matrix's upper triangle.\n    row, col: The matrix's numbers of rows and of columns.\n    offset: The diagonal that bounds the triangle. 0 is the main one, and positive ones lie above it.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.bartlett_window", "bartlett_window", call_bartlett_window, NULL, REQUIRES_GRAD | OUT,
    None,
    "(window_length: int, periodic: bool = True, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A triangular window.\n    periodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.blackman_window", "blackman_window", call_blackman_window, NULL, REQUIRES_GRAD | OUT,
    None,
    "(window_length: int, periodic: bool = True, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A Blackman window.\n    periodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.hann_window", "hann_window", call_hann_window, NULL, REQUIRES_GRAD | OUT, None,
    "(window_length: int, periodic: bool = True, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A raised-cosine window that reaches zero.\n    periodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.hamming_window", "hamming_window", call_hamming_window, NULL, REQUIRES_GRAD | OUT,
    None,
    "(window_length: int, periodic: bool = True, alpha: float = 0.54, beta: float = 0.46, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The window `alpha - beta * cos(angle)`.\n    periodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.kaiser_window", "kaiser_window", call_kaiser_window, NULL, REQUIRES_GRAD | OUT, None,
    "(window_length: int, periodic: bool = True, beta: float = 12.0, *, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "A Kaiser window, which `beta` narrows.\n    periodic: Whether it is one period of a repeating window, as `stft` wants. If not, it is symmetric.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
