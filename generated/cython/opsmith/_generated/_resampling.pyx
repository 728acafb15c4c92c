# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.resampling cimport *


cdef object call_avg_pool1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef c_bool c_ceil_mode
    cdef c_bool c_count_include_pad
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 1, 0, &c_padding, &c_padding_len): return None
    if not one(call, 4, read_bool, &c_ceil_mode): return None
    if not one(call, 5, read_bool, &c_count_include_pad): return None
    release_gil_if_large(call)
    finish(call, opsmith_avg_pool1d(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_ceil_mode, c_count_include_pad, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_avg_pool2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef c_bool c_ceil_mode
    cdef c_bool c_count_include_pad
    cdef int64_t* c_divisor_override
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 2, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 2, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not one(call, 4, read_bool, &c_ceil_mode): return None
    if not one(call, 5, read_bool, &c_count_include_pad): return None
    if not maybe(call, 6, read_int, sizeof(int64_t), &c_divisor_override): return None
    release_gil_if_large(call)
    finish(call, opsmith_avg_pool2d(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_ceil_mode, c_count_include_pad, c_divisor_override, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_avg_pool3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef c_bool c_ceil_mode
    cdef c_bool c_count_include_pad
    cdef int64_t* c_divisor_override
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 3, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 3, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_padding, &c_padding_len): return None
    if not one(call, 4, read_bool, &c_ceil_mode): return None
    if not one(call, 5, read_bool, &c_count_include_pad): return None
    if not maybe(call, 6, read_int, sizeof(int64_t), &c_divisor_override): return None
    release_gil_if_large(call)
    finish(call, opsmith_avg_pool3d(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_ceil_mode, c_count_include_pad, c_divisor_override, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max_pool1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef c_bool c_ceil_mode
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 1, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 1, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 5, read_bool, &c_ceil_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_pool1d(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_dilation, c_dilation_len, c_ceil_mode, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max_pool2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef c_bool c_ceil_mode
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 2, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 2, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 5, read_bool, &c_ceil_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_pool2d(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_dilation, c_dilation_len, c_ceil_mode, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max_pool3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef c_bool c_ceil_mode
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 3, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 3, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 3, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 5, read_bool, &c_ceil_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_pool3d(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_dilation, c_dilation_len, c_ceil_mode, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max_pool1d_with_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef c_bool c_ceil_mode
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 1, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 1, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 5, read_bool, &c_ceil_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_pool1d_with_indices(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_dilation, c_dilation_len, c_ceil_mode, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_max_pool2d_with_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef c_bool c_ceil_mode
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 2, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 2, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 5, read_bool, &c_ceil_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_pool2d_with_indices(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_dilation, c_dilation_len, c_ceil_mode, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_max_pool3d_with_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef c_bool c_ceil_mode
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 3, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 3, OPTIONAL, &c_stride, &c_stride_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 3, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 5, read_bool, &c_ceil_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_pool3d_with_indices(
        c_self, c_kernel_size, c_kernel_size_len, c_stride, c_stride_len, c_padding, c_padding_len,
        c_dilation, c_dilation_len, c_ceil_mode, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_adaptive_avg_pool1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 1, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_adaptive_avg_pool1d(c_self, c_output_size, c_output_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_adaptive_avg_pool2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 2, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_adaptive_avg_pool2d(c_self, c_output_size, c_output_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_adaptive_avg_pool3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 3, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_adaptive_avg_pool3d(c_self, c_output_size, c_output_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_adaptive_max_pool1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 1, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_adaptive_max_pool1d(
        c_self, c_output_size, c_output_size_len, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_adaptive_max_pool2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 2, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_adaptive_max_pool2d(
        c_self, c_output_size, c_output_size_len, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_adaptive_max_pool3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 3, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_adaptive_max_pool3d(
        c_self, c_output_size, c_output_size_len, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_max_unpool2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_indices
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_indices): return None
    if not many(call, 2, read_size, sizeof(int64_t), 2, 0, &c_output_size, &c_output_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_unpool2d(
        c_self, c_indices, c_output_size, c_output_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max_unpool3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_indices
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_indices): return None
    if not many(call, 2, read_size, sizeof(int64_t), 3, 0, &c_output_size, &c_output_size_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 3, 0, &c_padding, &c_padding_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_unpool3d(
        c_self, c_indices, c_output_size, c_output_size_len, c_stride, c_stride_len, c_padding,
        c_padding_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pad(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_pad
    cdef int64_t c_pad_len
    cdef char* c_mode
    cdef double* c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_pad, &c_pad_len): return None
    if not one(call, 2, read_str, &c_mode): return None
    if not maybe(call, 3, read_float, sizeof(double), &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_pad(c_self, c_pad, c_pad_len, c_mode, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_nearest1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_nearest1d(
        c_self, c_output_size, c_output_size_len, c_scale_factors, c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_nearest2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_nearest2d(
        c_self, c_output_size, c_output_size_len, c_scale_factors, c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_nearest3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_nearest3d(
        c_self, c_output_size, c_output_size_len, c_scale_factors, c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_nearest_exact1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_nearest_exact1d(
        c_self, c_output_size, c_output_size_len, c_scale_factors, c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_nearest_exact2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_nearest_exact2d(
        c_self, c_output_size, c_output_size_len, c_scale_factors, c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_nearest_exact3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_nearest_exact3d(
        c_self, c_output_size, c_output_size_len, c_scale_factors, c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_linear1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef c_bool c_align_corners
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not one(call, 2, read_bool, &c_align_corners): return None
    if not many(call, 3, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_linear1d(
        c_self, c_output_size, c_output_size_len, c_align_corners, c_scale_factors,
        c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_bilinear2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef c_bool c_align_corners
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not one(call, 2, read_bool, &c_align_corners): return None
    if not many(call, 3, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_bilinear2d(
        c_self, c_output_size, c_output_size_len, c_align_corners, c_scale_factors,
        c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_trilinear3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef c_bool c_align_corners
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not one(call, 2, read_bool, &c_align_corners): return None
    if not many(call, 3, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_trilinear3d(
        c_self, c_output_size, c_output_size_len, c_align_corners, c_scale_factors,
        c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_bicubic2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef c_bool c_align_corners
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not one(call, 2, read_bool, &c_align_corners): return None
    if not many(call, 3, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_bicubic2d(
        c_self, c_output_size, c_output_size_len, c_align_corners, c_scale_factors,
        c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_bilinear2d_aa(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef c_bool c_align_corners
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not one(call, 2, read_bool, &c_align_corners): return None
    if not many(call, 3, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_bilinear2d_aa(
        c_self, c_output_size, c_output_size_len, c_align_corners, c_scale_factors,
        c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_upsample_bicubic2d_aa(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef c_bool c_align_corners
    cdef double* c_scale_factors
    cdef int64_t c_scale_factors_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, OPTIONAL, &c_output_size, &c_output_size_len): return None
    if not one(call, 2, read_bool, &c_align_corners): return None
    if not many(call, 3, read_float, sizeof(double), 0, OPTIONAL, &c_scale_factors, &c_scale_factors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_upsample_bicubic2d_aa(
        c_self, c_output_size, c_output_size_len, c_align_corners, c_scale_factors,
        c_scale_factors_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_grid_sample(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_grid
    cdef opsmith_grid_mode c_mode
    cdef opsmith_grid_padding c_padding_mode
    cdef c_bool* c_align_corners
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_grid): return None
    if not one(call, 2, read_grid_mode, &c_mode): return None
    if not one(call, 3, read_grid_padding, &c_padding_mode): return None
    if not maybe(call, 4, read_bool, sizeof(c_bool), &c_align_corners): return None
    release_gil_if_large(call)
    finish(call, opsmith_grid_sample(
        c_self, c_grid, c_mode, c_padding_mode, c_align_corners, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_affine_grid(Call* call):
    cdef opsmith_tensor* c_theta
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef c_bool* c_align_corners
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_theta): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not maybe(call, 2, read_bool, sizeof(c_bool), &c_align_corners): return None
    release_gil_if_large(call)
    finish(call, opsmith_affine_grid(c_theta, c_size, c_size_len, c_align_corners, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pixel_shuffle(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_upscale_factor
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_upscale_factor): return None
    release_gil_if_large(call)
    finish(call, opsmith_pixel_shuffle(c_self, c_upscale_factor, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pixel_unshuffle(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_downscale_factor
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_downscale_factor): return None
    release_gil_if_large(call)
    finish(call, opsmith_pixel_unshuffle(c_self, c_downscale_factor, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_channel_shuffle(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_channel_shuffle(c_self, c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fractional_max_pool2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_random_samples
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 2, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 2, 0, &c_output_size, &c_output_size_len): return None
    if not one(call, 3, read_tensor, &c_random_samples): return None
    release_gil_if_large(call)
    finish(call, opsmith_fractional_max_pool2d(
        c_self, c_kernel_size, c_kernel_size_len, c_output_size, c_output_size_len,
        c_random_samples, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_grid_sampler_2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_grid
    cdef int64_t c_interpolation_mode
    cdef int64_t c_padding_mode
    cdef c_bool c_align_corners
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_grid): return None
    if not one(call, 2, read_int, &c_interpolation_mode): return None
    if not one(call, 3, read_int, &c_padding_mode): return None
    if not one(call, 4, read_bool, &c_align_corners): return None
    release_gil_if_large(call)
    finish(call, opsmith_grid_sampler_2d(
        c_self, c_grid, c_interpolation_mode, c_padding_mode, c_align_corners, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_fractional_max_pool3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef opsmith_tensor* c_random_samples
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 3, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 3, 0, &c_output_size, &c_output_size_len): return None
    if not one(call, 3, read_tensor, &c_random_samples): return None
    release_gil_if_large(call)
    finish(call, opsmith_fractional_max_pool3d(
        c_self, c_kernel_size, c_kernel_size_len, c_output_size, c_output_size_len,
        c_random_samples, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_grid_sampler_3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_grid
    cdef int64_t c_interpolation_mode
    cdef int64_t c_padding_mode
    cdef c_bool c_align_corners
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_grid): return None
    if not one(call, 2, read_int, &c_interpolation_mode): return None
    if not one(call, 3, read_int, &c_padding_mode): return None
    if not one(call, 4, read_bool, &c_align_corners): return None
    release_gil_if_large(call)
    finish(call, opsmith_grid_sampler_3d(
        c_self, c_grid, c_interpolation_mode, c_padding_mode, c_align_corners, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.avg_pool1d", "avg_pool1d", call_avg_pool1d, NULL, OUT, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True, *, out: Tensor | None = None) -> Tensor",
    "The mean of each window along one dimension.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    ceil_mode: Whether a last window that runs past the end is kept.\n    count_include_pad: Whether the padding counts towards the number that a sum is divided by.")
offer(
    "nn.functional.avg_pool1d", "avg_pool1d", call_avg_pool1d, NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True) -> Tensor",
    "The mean of each window along one dimension.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    ceil_mode: Whether a last window that runs past the end is kept.\n    count_include_pad: Whether the padding counts towards the number that a sum is divided by.")
offer(
    "nn.functional.avg_pool2d", "avg_pool2d", call_avg_pool2d, NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int | None = None) -> Tensor",
    "The mean of each window over two dimensions.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    ceil_mode: Whether a last window that runs past the end is kept.\n    count_include_pad: Whether the padding counts towards the number that a sum is divided by.\n    divisor_override: What to divide each sum by, in place of the window's size.")
offer(
    "nn.functional.avg_pool3d", "avg_pool3d", call_avg_pool3d, NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, ceil_mode: bool = False, count_include_pad: bool = True, divisor_override: int | None = None) -> Tensor",
    "The mean of each window over three dimensions.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    ceil_mode: Whether a last window that runs past the end is kept.\n    count_include_pad: Whether the padding counts towards the number that a sum is divided by.\n    divisor_override: What to divide each sum by, in place of the window's size.")
offer(
    "opsmith.max_pool1d", "max_pool1d", call_max_pool1d, NULL, OUT, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The largest value in each window along one dimension.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    dilation: The distance between a window's elements.\n    ceil_mode: Whether a last window that runs past the end is kept.")
offer(
    "opsmith.max_pool2d", "max_pool2d", call_max_pool2d, NULL, OUT, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The largest value in each window over two dimensions.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    dilation: The distance between a window's elements.\n    ceil_mode: Whether a last window that runs past the end is kept.")
offer(
    "opsmith.max_pool3d", "max_pool3d", call_max_pool3d, NULL, OUT, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The largest value in each window over three dimensions.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    dilation: The distance between a window's elements.\n    ceil_mode: Whether a last window that runs past the end is kept.")
offer(
    "private.max_pool1d_with_indices", "max_pool1d_with_indices", call_max_pool1d_with_indices,
    NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False) -> tuple[Tensor, Tensor]",
    "The largest value in each window along one dimension, and where it was.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    dilation: The distance between a window's elements.\n    ceil_mode: Whether a last window that runs past the end is kept.")
offer(
    "private.max_pool2d_with_indices", "max_pool2d_with_indices", call_max_pool2d_with_indices,
    NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False) -> tuple[Tensor, Tensor]",
    "The largest value in each window over two dimensions, and where it was.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    dilation: The distance between a window's elements.\n    ceil_mode: Whether a last window that runs past the end is kept.")
offer(
    "private.max_pool3d_with_indices", "max_pool3d_with_indices", call_max_pool3d_with_indices,
    NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], stride: int | Sequence[int] | None = None, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, ceil_mode: bool = False) -> tuple[Tensor, Tensor]",
    "The largest value in each window over three dimensions, and where it was.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.\n    dilation: The distance between a window's elements.\n    ceil_mode: Whether a last window that runs past the end is kept.")
offer(
    "opsmith.adaptive_avg_pool1d", "adaptive_avg_pool1d", call_adaptive_avg_pool1d, NULL, OUT, None,
    "(input: Tensor, output_size: int | Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "Averages one dimension down to `output_size`.")
offer(
    "nn.functional.adaptive_avg_pool1d", "adaptive_avg_pool1d", call_adaptive_avg_pool1d, NULL, 0,
    None, "(input: Tensor, output_size: int | Sequence[int]) -> Tensor",
    "Averages one dimension down to `output_size`.")
offer(
    "private.adaptive_avg_pool2d", "adaptive_avg_pool2d", call_adaptive_avg_pool2d, NULL, 0, None,
    "(input: Tensor, output_size: int | Sequence[int]) -> Tensor",
    "Averages two dimensions down to `output_size`.")
offer(
    "private.adaptive_avg_pool3d", "adaptive_avg_pool3d", call_adaptive_avg_pool3d, NULL, 0, None,
    "(input: Tensor, output_size: int | Sequence[int]) -> Tensor",
    "Averages three dimensions down to `output_size`.")
offer(
    "opsmith.adaptive_max_pool1d", "adaptive_max_pool1d", call_adaptive_max_pool1d, NULL, OUT, None,
    "(input: Tensor, output_size: int | Sequence[int], *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "Max-pools one dimension down to `output_size`, and gives where each value was.")
offer(
    "private.adaptive_max_pool2d", "adaptive_max_pool2d", call_adaptive_max_pool2d, NULL, 0, None,
    "(input: Tensor, output_size: int | Sequence[int]) -> tuple[Tensor, Tensor]",
    "Max-pools two dimensions down to `output_size`, and gives where each value was.")
offer(
    "private.adaptive_max_pool3d", "adaptive_max_pool3d", call_adaptive_max_pool3d, NULL, 0, None,
    "(input: Tensor, output_size: int | Sequence[int]) -> tuple[Tensor, Tensor]",
    "Max-pools three dimensions down to `output_size`, and gives where each value was.")
offer(
    "private.max_unpool2d", "max_unpool2d", call_max_unpool2d, NULL, 0, None,
    "(input: Tensor, indices: Tensor, output_size: int | Sequence[int]) -> Tensor",
    "Puts pooled values back where they were in two dimensions, among zeros.\n    indices: Where each value was, as `max_pool2d_with_indices` or its like gives that.")
offer(
    "private.max_unpool3d", "max_unpool3d", call_max_unpool3d, NULL, 0, None,
    "(input: Tensor, indices: Tensor, output_size: int | Sequence[int], stride: int | Sequence[int], padding: int | Sequence[int]) -> Tensor",
    "Puts pooled values back where they were in three dimensions, among zeros.\n    indices: Where each value was, as `max_pool2d_with_indices` or its like gives that.\n    stride: The distance between windows. Where it is optional, it defaults to `kernel_size`.")
offer(
    "nn.functional.pad", "pad", call_pad, NULL, 0, None,
    "(input: Tensor, pad: Sequence[int], mode: str = \"constant\", value: float | None = None) -> Tensor",
    "Pads by \"constant\", \"reflect\", \"replicate\" or \"circular\". `pad` gives the amounts before and after, from the last dimension backwards.\n    value: What the mode \"constant\" pads with, by default zero.")
offer(
    "private.upsample_nearest1d", "upsample_nearest1d", call_upsample_nearest1d, NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes one dimension by repeating the sample at or before each position.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_nearest2d", "upsample_nearest2d", call_upsample_nearest2d, NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes two dimensions by repeating the sample at or before each position.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_nearest3d", "upsample_nearest3d", call_upsample_nearest3d, NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes three dimensions by repeating the sample at or before each position.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_nearest_exact1d", "upsample_nearest_exact1d", call_upsample_nearest_exact1d,
    NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes one dimension by repeating the sample whose centre is nearest.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_nearest_exact2d", "upsample_nearest_exact2d", call_upsample_nearest_exact2d,
    NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes two dimensions by repeating the sample whose centre is nearest.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_nearest_exact3d", "upsample_nearest_exact3d", call_upsample_nearest_exact3d,
    NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes three dimensions by repeating the sample whose centre is nearest.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_linear1d", "upsample_linear1d", call_upsample_linear1d, NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, align_corners: bool, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes one dimension by linear interpolation.\n    align_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_bilinear2d", "upsample_bilinear2d", call_upsample_bilinear2d, NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, align_corners: bool, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes two dimensions by linear interpolation.\n    align_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_trilinear3d", "upsample_trilinear3d", call_upsample_trilinear3d, NULL, 0,
    None,
    "(input: Tensor, output_size: Sequence[int] | None, align_corners: bool, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes three dimensions by linear interpolation.\n    align_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_bicubic2d", "upsample_bicubic2d", call_upsample_bicubic2d, NULL, 0, None,
    "(input: Tensor, output_size: Sequence[int] | None, align_corners: bool, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes two dimensions by cubic interpolation.\n    align_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_bilinear2d_aa", "upsample_bilinear2d_aa", call_upsample_bilinear2d_aa, NULL,
    0, None,
    "(input: Tensor, output_size: Sequence[int] | None, align_corners: bool, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes two dimensions by linear interpolation, with a filter against aliasing.\n    align_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "private.upsample_bicubic2d_aa", "upsample_bicubic2d_aa", call_upsample_bicubic2d_aa, NULL, 0,
    None,
    "(input: Tensor, output_size: Sequence[int] | None, align_corners: bool, scale_factors: Sequence[float] | None) -> Tensor",
    "Resizes two dimensions by cubic interpolation, with a filter against aliasing.\n    align_corners: Whether the two grids meet at the centres of their corner samples. If not, they meet at the outer edges.\n    scale_factors: A factor for each resized dimension. Give either this or `output_size`.")
offer(
    "nn.functional.grid_sample", "grid_sample", call_grid_sample, NULL, 0, None,
    "(input: Tensor, grid: Tensor, mode: str = \"bilinear\", padding_mode: str = \"zeros\", align_corners: bool | None = None) -> Tensor",
    "Samples images or volumes at the coordinates in `grid`, which run from -1 to 1.\n    grid: For each output position, the coordinates x, y and, in a volume, z. x runs along the last dimension.\n    padding_mode: What a coordinate outside the input reads.\n    align_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges.")
offer(
    "nn.functional.affine_grid", "affine_grid", call_affine_grid, NULL, 0, None,
    "(theta: Tensor, size: Sequence[int], align_corners: bool | None = None) -> Tensor",
    "The sampling grid of a batch of affine maps.\n    theta: The maps, as [N, 2, 3] for images or [N, 3, 4] for volumes.\n    size: The shape of what will be sampled out, as [N, C, H, W] or [N, C, D, H, W].\n    align_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges.")
offer(
    "opsmith.pixel_shuffle", "pixel_shuffle", call_pixel_shuffle, NULL, OUT, None,
    "(input: Tensor, upscale_factor: int, *, out: Tensor | None = None) -> Tensor",
    "Trades channels for height and width.")
offer(
    "nn.functional.pixel_shuffle", "pixel_shuffle", call_pixel_shuffle, NULL, 0, None,
    "(input: Tensor, upscale_factor: int) -> Tensor", "Trades channels for height and width.")
offer(
    "opsmith.pixel_unshuffle", "pixel_unshuffle", call_pixel_unshuffle, NULL, OUT, None,
    "(input: Tensor, downscale_factor: int, *, out: Tensor | None = None) -> Tensor",
    "Trades height and width for channels.")
offer(
    "nn.functional.pixel_unshuffle", "pixel_unshuffle", call_pixel_unshuffle, NULL, 0, None,
    "(input: Tensor, downscale_factor: int) -> Tensor", "Trades height and width for channels.")
offer(
    "opsmith.channel_shuffle", "channel_shuffle", call_channel_shuffle, NULL, OUT, None,
    "(input: Tensor, groups: int, *, out: Tensor | None = None) -> Tensor",
    "Interleaves the channels of `groups` groups.")
offer(
    "nn.functional.channel_shuffle", "channel_shuffle", call_channel_shuffle, NULL, 0, None,
    "(input: Tensor, groups: int) -> Tensor", "Interleaves the channels of `groups` groups.")
offer(
    "private.fractional_max_pool2d", "fractional_max_pool2d", call_fractional_max_pool2d, NULL, 0,
    None,
    "(input: Tensor, kernel_size: int | Sequence[int], output_size: int | Sequence[int], random_samples: Tensor) -> tuple[Tensor, Tensor]",
    "The largest value in each window over two dimensions, and where it was. `random_samples` has a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.")
offer(
    "opsmith.grid_sampler_2d", "grid_sampler_2d", call_grid_sampler_2d, NULL, OUT, None,
    "(input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool, *, out: Tensor | None = None) -> Tensor",
    "`grid_sample` of images, with its two modes as numbers.\n    grid: For each output position, the coordinates x, y and, in a volume, z. x runs along the last dimension.\n    interpolation_mode: 0 is bilinear, 1 nearest and, for images only, 2 bicubic.\n    padding_mode: What a coordinate outside the input reads: 0 for zeros, 1 for the border and 2 for its reflection.\n    align_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges.")
offer(
    "private.fractional_max_pool3d", "fractional_max_pool3d", call_fractional_max_pool3d, NULL, 0,
    None,
    "(input: Tensor, kernel_size: int | Sequence[int], output_size: int | Sequence[int], random_samples: Tensor) -> tuple[Tensor, Tensor]",
    "The largest value in each window over three dimensions, and where it was. `random_samples` has a number in [0, 1) for each sample, channel and dimension, which spaces the windows unevenly.")
offer(
    "opsmith.grid_sampler_3d", "grid_sampler_3d", call_grid_sampler_3d, NULL, OUT, None,
    "(input: Tensor, grid: Tensor, interpolation_mode: int, padding_mode: int, align_corners: bool, *, out: Tensor | None = None) -> Tensor",
    "`grid_sample` of volumes, with its two modes as numbers.\n    grid: For each output position, the coordinates x, y and, in a volume, z. x runs along the last dimension.\n    interpolation_mode: 0 is bilinear, 1 nearest and, for images only, 2 bicubic.\n    padding_mode: What a coordinate outside the input reads: 0 for zeros, 1 for the border and 2 for its reflection.\n    align_corners: Whether -1 and 1 are the centres of the corner samples. If not, they are the outer edges.")
