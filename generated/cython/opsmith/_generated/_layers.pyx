# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.layers cimport *


cdef object call_linear(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    release_gil_if_large(call)
    finish(call, opsmith_linear(c_self, c_weight, c_bias, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bilinear(Call* call):
    cdef opsmith_tensor* c_input1
    cdef opsmith_tensor* c_input2
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_input1): return None
    if not one(call, 1, read_tensor, &c_input2): return None
    if not one(call, 2, read_tensor, &c_weight): return None
    if not nullable(call, 3, read_tensor, &c_bias): return None
    release_gil_if_large(call)
    finish(call, opsmith_bilinear(c_input1, c_input2, c_weight, c_bias, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 1, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 1, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 1, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv1d(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_padding_len, c_dilation,
        c_dilation_len, c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv1d_padding(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef char* c_padding
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 1, 0, &c_stride, &c_stride_len): return None
    if not one(call, 4, read_str, &c_padding): return None
    if not many(call, 5, read_int, sizeof(int64_t), 1, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv1d_padding(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_dilation, c_dilation_len,
        c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv2d(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_padding_len, c_dilation,
        c_dilation_len, c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv2d_padding(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef char* c_padding
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_stride, &c_stride_len): return None
    if not one(call, 4, read_str, &c_padding): return None
    if not many(call, 5, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv2d_padding(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_dilation, c_dilation_len,
        c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 3, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 3, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv3d(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_padding_len, c_dilation,
        c_dilation_len, c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv3d_padding(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef char* c_padding
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t c_groups
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_stride, &c_stride_len): return None
    if not one(call, 4, read_str, &c_padding): return None
    if not many(call, 5, read_int, sizeof(int64_t), 3, 0, &c_dilation, &c_dilation_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv3d_padding(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_dilation, c_dilation_len,
        c_groups, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv_transpose1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_output_padding
    cdef int64_t c_output_padding_len
    cdef int64_t c_groups
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 1, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 1, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 1, 0, &c_output_padding, &c_output_padding_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    if not many(call, 7, read_int, sizeof(int64_t), 1, 0, &c_dilation, &c_dilation_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv_transpose1d(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_padding_len,
        c_output_padding, c_output_padding_len, c_groups, c_dilation, c_dilation_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv_transpose2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_output_padding
    cdef int64_t c_output_padding_len
    cdef int64_t c_groups
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 2, 0, &c_output_padding, &c_output_padding_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    if not many(call, 7, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv_transpose2d(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_padding_len,
        c_output_padding, c_output_padding_len, c_groups, c_dilation, c_dilation_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_conv_transpose3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_output_padding
    cdef int64_t c_output_padding_len
    cdef int64_t c_groups
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    if not nullable(call, 2, read_tensor, &c_bias): return None
    if not many(call, 3, read_int, sizeof(int64_t), 3, 0, &c_stride, &c_stride_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 3, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 3, 0, &c_output_padding, &c_output_padding_len): return None
    if not one(call, 6, read_int, &c_groups): return None
    if not many(call, 7, read_int, sizeof(int64_t), 3, 0, &c_dilation, &c_dilation_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_conv_transpose3d(
        c_self, c_weight, c_bias, c_stride, c_stride_len, c_padding, c_padding_len,
        c_output_padding, c_output_padding_len, c_groups, c_dilation, c_dilation_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_im2col(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 2, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 2, 0, &c_stride, &c_stride_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_im2col(
        c_self, c_kernel_size, c_kernel_size_len, c_dilation, c_dilation_len, c_padding,
        c_padding_len, c_stride, c_stride_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_col2im(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_output_size
    cdef int64_t c_output_size_len
    cdef int64_t* c_kernel_size
    cdef int64_t c_kernel_size_len
    cdef int64_t* c_dilation
    cdef int64_t c_dilation_len
    cdef int64_t* c_padding
    cdef int64_t c_padding_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 2, 0, &c_output_size, &c_output_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 2, 0, &c_kernel_size, &c_kernel_size_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 2, 0, &c_dilation, &c_dilation_len): return None
    if not many(call, 4, read_int, sizeof(int64_t), 2, 0, &c_padding, &c_padding_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 2, 0, &c_stride, &c_stride_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_col2im(
        c_self, c_output_size, c_output_size_len, c_kernel_size, c_kernel_size_len, c_dilation,
        c_dilation_len, c_padding, c_padding_len, c_stride, c_stride_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_batch_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_running_mean
    cdef opsmith_tensor* c_running_var
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef c_bool c_training
    cdef double c_momentum
    cdef double c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_running_mean): return None
    if not nullable(call, 2, read_tensor, &c_running_var): return None
    if not nullable(call, 3, read_tensor, &c_weight): return None
    if not nullable(call, 4, read_tensor, &c_bias): return None
    if not one(call, 5, read_bool, &c_training): return None
    if not one(call, 6, read_float, &c_momentum): return None
    if not one(call, 7, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_batch_norm(
        c_self, c_running_mean, c_running_var, c_weight, c_bias, c_training, c_momentum, c_eps,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_instance_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_running_mean
    cdef opsmith_tensor* c_running_var
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef c_bool c_use_input_stats
    cdef double c_momentum
    cdef double c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_tensor, &c_running_mean): return None
    if not nullable(call, 2, read_tensor, &c_running_var): return None
    if not nullable(call, 3, read_tensor, &c_weight): return None
    if not nullable(call, 4, read_tensor, &c_bias): return None
    if not one(call, 5, read_bool, &c_use_input_stats): return None
    if not one(call, 6, read_float, &c_momentum): return None
    if not one(call, 7, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_instance_norm(
        c_self, c_running_mean, c_running_var, c_weight, c_bias, c_use_input_stats, c_momentum,
        c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_layer_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_normalized_shape
    cdef int64_t c_normalized_shape_len
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef double c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_normalized_shape, &c_normalized_shape_len): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not nullable(call, 3, read_tensor, &c_bias): return None
    if not one(call, 4, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_layer_norm(
        c_self, c_normalized_shape, c_normalized_shape_len, c_weight, c_bias, c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rms_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_normalized_shape
    cdef int64_t c_normalized_shape_len
    cdef opsmith_tensor* c_weight
    cdef double* c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_normalized_shape, &c_normalized_shape_len): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not maybe(call, 3, read_float, sizeof(double), &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_rms_norm(
        c_self, c_normalized_shape, c_normalized_shape_len, c_weight, c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_group_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_num_groups
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef double c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_num_groups): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not nullable(call, 3, read_tensor, &c_bias): return None
    if not one(call, 4, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_group_norm(c_self, c_num_groups, c_weight, c_bias, c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_native_layer_norm(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_normalized_shape
    cdef int64_t c_normalized_shape_len
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_bias
    cdef double c_eps
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    cdef opsmith_tensor* c_result2
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_normalized_shape, &c_normalized_shape_len): return None
    if not nullable(call, 2, read_tensor, &c_weight): return None
    if not nullable(call, 3, read_tensor, &c_bias): return None
    if not one(call, 4, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_native_layer_norm(
        c_self, c_normalized_shape, c_normalized_shape_len, c_weight, c_bias, c_eps, &c_result0,
        &c_result1, &c_result2))
    return (
        wrap_tensor(call, c_result0), wrap_tensor(call, c_result1), wrap_tensor(call, c_result2))


cdef object call_normalize(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef double c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not many(call, 2, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_normalize(c_self, c_p, c_dim, c_dim_len, c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_embedding(Call* call):
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_indices
    cdef int64_t c_padding_idx
    cdef c_bool c_scale_grad_by_freq
    cdef c_bool c_sparse
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_weight): return None
    if not one(call, 1, read_tensor, &c_indices): return None
    if not one(call, 2, read_int, &c_padding_idx): return None
    if not one(call, 3, read_bool, &c_scale_grad_by_freq): return None
    if not one(call, 4, read_bool, &c_sparse): return None
    release_gil_if_large(call)
    finish(call, opsmith_embedding(
        c_weight, c_indices, c_padding_idx, c_scale_grad_by_freq, c_sparse, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_embedding_renorm_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_indices
    cdef double c_max_norm
    cdef double c_norm_type
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_indices): return None
    if not one(call, 2, read_float, &c_max_norm): return None
    if not one(call, 3, read_float, &c_norm_type): return None
    release_gil_if_large(call)
    finish(call, opsmith_embedding_renorm_(c_self, c_indices, c_max_norm, c_norm_type))
    return <object>call.values[0]


cdef object call_embedding_bag(Call* call):
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_indices
    cdef opsmith_tensor* c_offsets
    cdef c_bool c_scale_grad_by_freq
    cdef opsmith_bag_mode c_mode
    cdef c_bool c_sparse
    cdef opsmith_tensor* c_per_sample_weights
    cdef c_bool c_include_last_offset
    cdef int64_t* c_padding_idx
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_weight): return None
    if not one(call, 1, read_tensor, &c_indices): return None
    if not one(call, 2, read_tensor, &c_offsets): return None
    if not one(call, 3, read_bool, &c_scale_grad_by_freq): return None
    if not one(call, 4, read_bag_mode, &c_mode): return None
    if not one(call, 5, read_bool, &c_sparse): return None
    if not nullable(call, 6, read_tensor, &c_per_sample_weights): return None
    if not one(call, 7, read_bool, &c_include_last_offset): return None
    if not maybe(call, 8, read_int, sizeof(int64_t), &c_padding_idx): return None
    release_gil_if_large(call)
    finish(call, opsmith_embedding_bag(
        c_weight, c_indices, c_offsets, c_scale_grad_by_freq, c_mode, c_sparse,
        c_per_sample_weights, c_include_last_offset, c_padding_idx, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_one_hot(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_num_classes
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_num_classes): return None
    release_gil_if_large(call)
    finish(call, opsmith_one_hot(c_self, c_num_classes, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scaled_dot_product_attention(Call* call):
    cdef opsmith_tensor* c_query
    cdef opsmith_tensor* c_key
    cdef opsmith_tensor* c_value
    cdef opsmith_tensor* c_attn_mask
    cdef double c_dropout_p
    cdef c_bool c_is_causal
    cdef double* c_scale
    cdef c_bool c_enable_gqa
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_query): return None
    if not one(call, 1, read_tensor, &c_key): return None
    if not one(call, 2, read_tensor, &c_value): return None
    if not nullable(call, 3, read_tensor, &c_attn_mask): return None
    if not one(call, 4, read_float, &c_dropout_p): return None
    if not one(call, 5, read_bool, &c_is_causal): return None
    if not maybe(call, 6, read_float, sizeof(double), &c_scale): return None
    if not one(call, 7, read_bool, &c_enable_gqa): return None
    release_gil_if_large(call)
    finish(call, opsmith_scaled_dot_product_attention(
        c_query, c_key, c_value, c_attn_mask, c_dropout_p, c_is_causal, c_scale, c_enable_gqa,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cosine_similarity(Call* call):
    cdef opsmith_tensor* c_x1
    cdef opsmith_tensor* c_x2
    cdef int64_t c_dim
    cdef double c_eps
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x1): return None
    if not one(call, 1, read_tensor, &c_x2): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not one(call, 3, read_float, &c_eps): return None
    release_gil_if_large(call)
    finish(call, opsmith_cosine_similarity(c_x1, c_x2, c_dim, c_eps, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pairwise_distance(Call* call):
    cdef opsmith_tensor* c_x1
    cdef opsmith_tensor* c_x2
    cdef double c_p
    cdef double c_eps
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x1): return None
    if not one(call, 1, read_tensor, &c_x2): return None
    if not one(call, 2, read_float, &c_p): return None
    if not one(call, 3, read_float, &c_eps): return None
    if not one(call, 4, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_pairwise_distance(c_x1, c_x2, c_p, c_eps, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pdist(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    release_gil_if_large(call)
    finish(call, opsmith_pdist(c_self, c_p, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "nn.functional.linear", "linear", call_linear, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor",
    "`input @ weight.T + bias`.")
offer(
    "opsmith.bilinear", "bilinear", call_bilinear, NULL, OUT, None,
    "(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "`input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`.")
offer(
    "nn.functional.bilinear", "bilinear", call_bilinear, NULL, 0, None,
    "(input1: Tensor, input2: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor",
    "`input1 @ weight[k] @ input2 + bias[k]` for each output feature `k`.")
offer(
    "opsmith.conv1d", "conv1d", call_conv1d, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1, *, out: Tensor | None = None) -> Tensor",
    "Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "nn.functional.conv1d", "conv1d", call_conv1d, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor",
    "Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "opsmith.conv1d", "conv1d_padding", call_conv1d_padding, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = \"valid\", dilation: int | Sequence[int] = 1, groups: int = 1, *, out: Tensor | None = None) -> Tensor",
    "Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "nn.functional.conv1d", "conv1d_padding", call_conv1d_padding, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = \"valid\", dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor",
    "Slides each filter along one dimension. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "opsmith.conv2d", "conv2d", call_conv2d, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1, *, out: Tensor | None = None) -> Tensor",
    "Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "nn.functional.conv2d", "conv2d", call_conv2d, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor",
    "Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "opsmith.conv2d", "conv2d_padding", call_conv2d_padding, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = \"valid\", dilation: int | Sequence[int] = 1, groups: int = 1, *, out: Tensor | None = None) -> Tensor",
    "Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "nn.functional.conv2d", "conv2d_padding", call_conv2d_padding, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = \"valid\", dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor",
    "Slides each filter over two dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "opsmith.conv3d", "conv3d", call_conv3d, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1, *, out: Tensor | None = None) -> Tensor",
    "Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "nn.functional.conv3d", "conv3d", call_conv3d, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor",
    "Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "opsmith.conv3d", "conv3d_padding", call_conv3d_padding, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = \"valid\", dilation: int | Sequence[int] = 1, groups: int = 1, *, out: Tensor | None = None) -> Tensor",
    "Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "nn.functional.conv3d", "conv3d_padding", call_conv3d_padding, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: str = \"valid\", dilation: int | Sequence[int] = 1, groups: int = 1) -> Tensor",
    "Slides each filter over three dimensions. `padding` may be \"valid\" or \"same\".\n    weight: The filters, as [out channels, in channels / groups, kernel sizes...].\n    dilation: The distance between the kernel's elements.\n    groups: How many independent groups the channels are split into.")
offer(
    "opsmith.conv_transpose1d", "conv_transpose1d", call_conv_transpose1d, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1, *, out: Tensor | None = None) -> Tensor",
    "The adjoint of `conv1d`, which upsamples by `stride`.\n    weight: The filters, as [in channels, out channels / groups, kernel sizes...].\n    padding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n    output_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n    groups: How many independent groups the channels are split into.\n    dilation: The distance between the kernel's elements.")
offer(
    "nn.functional.conv_transpose1d", "conv_transpose1d", call_conv_transpose1d, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1) -> Tensor",
    "The adjoint of `conv1d`, which upsamples by `stride`.\n    weight: The filters, as [in channels, out channels / groups, kernel sizes...].\n    padding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n    output_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n    groups: How many independent groups the channels are split into.\n    dilation: The distance between the kernel's elements.")
offer(
    "opsmith.conv_transpose2d", "conv_transpose2d", call_conv_transpose2d, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1, *, out: Tensor | None = None) -> Tensor",
    "The adjoint of `conv2d`, which upsamples by `stride`.\n    weight: The filters, as [in channels, out channels / groups, kernel sizes...].\n    padding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n    output_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n    groups: How many independent groups the channels are split into.\n    dilation: The distance between the kernel's elements.")
offer(
    "nn.functional.conv_transpose2d", "conv_transpose2d", call_conv_transpose2d, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1) -> Tensor",
    "The adjoint of `conv2d`, which upsamples by `stride`.\n    weight: The filters, as [in channels, out channels / groups, kernel sizes...].\n    padding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n    output_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n    groups: How many independent groups the channels are split into.\n    dilation: The distance between the kernel's elements.")
offer(
    "opsmith.conv_transpose3d", "conv_transpose3d", call_conv_transpose3d, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1, *, out: Tensor | None = None) -> Tensor",
    "The adjoint of `conv3d`, which upsamples by `stride`.\n    weight: The filters, as [in channels, out channels / groups, kernel sizes...].\n    padding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n    output_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n    groups: How many independent groups the channels are split into.\n    dilation: The distance between the kernel's elements.")
offer(
    "nn.functional.conv_transpose3d", "conv_transpose3d", call_conv_transpose3d, NULL, 0, None,
    "(input: Tensor, weight: Tensor, bias: Tensor | None = None, stride: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, output_padding: int | Sequence[int] = 0, groups: int = 1, dilation: int | Sequence[int] = 1) -> Tensor",
    "The adjoint of `conv3d`, which upsamples by `stride`.\n    weight: The filters, as [in channels, out channels / groups, kernel sizes...].\n    padding: That of the convolution whose adjoint this is, so it is cut from both ends of the result.\n    output_padding: Extra size at the far end of each dimension, which picks among the sizes that `stride` makes ambiguous.\n    groups: How many independent groups the channels are split into.\n    dilation: The distance between the kernel's elements.")
offer(
    "nn.functional.unfold", "im2col", call_im2col, NULL, 0, None,
    "(input: Tensor, kernel_size: int | Sequence[int], dilation: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, stride: int | Sequence[int] = 1) -> Tensor",
    "Copies each patch of a batch of images into a column.\n    dilation: The distance between the kernel's elements.")
offer(
    "nn.functional.fold", "col2im", call_col2im, NULL, 0, None,
    "(input: Tensor, output_size: int | Sequence[int], kernel_size: int | Sequence[int], dilation: int | Sequence[int] = 1, padding: int | Sequence[int] = 0, stride: int | Sequence[int] = 1) -> Tensor",
    "Adds columns back into the patches of a batch of images.\n    dilation: The distance between the kernel's elements.")
offer(
    "nn.functional.batch_norm", "batch_norm", call_batch_norm, NULL, 0, None,
    "(input: Tensor, running_mean: Tensor | None, running_var: Tensor | None, weight: Tensor | None = None, bias: Tensor | None = None, training: bool = False, momentum: float = 0.1, eps: float = 1e-05) -> Tensor",
    "Normalises each channel over the batch. In training it uses the batch's statistics, and updates the running ones.\n    weight: A factor for each channel, applied after normalising.\n    momentum: The share that this batch has in the new running statistics.\n    eps: What is added to the variance before its root is taken.")
offer(
    "nn.functional.instance_norm", "instance_norm", call_instance_norm, NULL, 0, None,
    "(input: Tensor, running_mean: Tensor | None = None, running_var: Tensor | None = None, weight: Tensor | None = None, bias: Tensor | None = None, use_input_stats: bool = True, momentum: float = 0.1, eps: float = 1e-05) -> Tensor",
    "Normalises each channel of each sample.\n    weight: A factor for each channel, applied after normalising.\n    use_input_stats: Whether to normalise by each sample's own statistics. If not, the running ones are used.\n    momentum: The share that this batch has in the new running statistics.\n    eps: What is added to the variance before its root is taken.")
offer(
    "opsmith.layer_norm", "layer_norm", call_layer_norm, NULL, OUT, None,
    "(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05, *, out: Tensor | None = None) -> Tensor",
    "Normalises each sample over its last dimensions.\n    normalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n    eps: What is added to the variance before its root is taken.")
offer(
    "nn.functional.layer_norm", "layer_norm", call_layer_norm, NULL, 0, None,
    "(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05) -> Tensor",
    "Normalises each sample over its last dimensions.\n    normalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n    eps: What is added to the variance before its root is taken.")
offer(
    "opsmith.rms_norm", "rms_norm", call_rms_norm, NULL, OUT, None,
    "(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, eps: float | None = None, *, out: Tensor | None = None) -> Tensor",
    "Divides each sample by its root mean square over the last dimensions.\n    normalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n    eps: What is added to the mean square. By default it is the machine epsilon.")
offer(
    "nn.functional.rms_norm", "rms_norm", call_rms_norm, NULL, 0, None,
    "(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None = None, eps: float | None = None) -> Tensor",
    "Divides each sample by its root mean square over the last dimensions.\n    normalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n    eps: What is added to the mean square. By default it is the machine epsilon.")
offer(
    "opsmith.group_norm", "group_norm", call_group_norm, NULL, OUT, None,
    "(input: Tensor, num_groups: int, weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05, *, out: Tensor | None = None) -> Tensor",
    "Normalises each group of channels in each sample.\n    weight: A factor for each channel, applied after normalising.\n    eps: What is added to the variance before its root is taken.")
offer(
    "nn.functional.group_norm", "group_norm", call_group_norm, NULL, 0, None,
    "(input: Tensor, num_groups: int, weight: Tensor | None = None, bias: Tensor | None = None, eps: float = 1e-05) -> Tensor",
    "Normalises each group of channels in each sample.\n    weight: A factor for each channel, applied after normalising.\n    eps: What is added to the variance before its root is taken.")
offer(
    "opsmith.native_layer_norm", "native_layer_norm", call_native_layer_norm, NULL, OUT, None,
    "(input: Tensor, normalized_shape: Sequence[int], weight: Tensor | None, bias: Tensor | None, eps: float, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor, Tensor]",
    "Layer normalisation, with each sample's mean and inverse standard deviation.\n    normalized_shape: The sizes of the last dimensions, over which the statistics are taken.\n    eps: What is added to the variance before its root is taken.")
offer(
    "nn.functional.normalize", "normalize", call_normalize, NULL, 0, None,
    "(input: Tensor, p: float = 2.0, dim: int | Sequence[int] | None = 1, eps: float = 1e-12) -> Tensor",
    "Scales the slices along `dim` to a `p`-norm of one.\n    eps: The least that a norm counts as, so that nothing is divided by zero.")
offer(
    "opsmith.embedding", "embedding", call_embedding, NULL, OUT, None,
    "(weight: Tensor, indices: Tensor, padding_idx: int = -1, scale_grad_by_freq: bool = False, sparse: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The rows of `weight` that `indices` lists. Row `padding_idx`, unless that is -1, gets no gradient.\n    scale_grad_by_freq: Whether each row's gradient is divided by how often `indices` names it.\n    sparse: Whether the gradient of `weight` is a sparse tensor.")
offer(
    "opsmith.embedding_renorm_", "embedding_renorm_", call_embedding_renorm_, NULL, 0, None,
    "(input: Tensor, indices: Tensor, max_norm: float, norm_type: float) -> Tensor",
    "Scales down each listed row whose norm exceeds `max_norm`.\n    norm_type: The `p` of the `p`-norm.")
offer(
    "private.embedding_bag", "embedding_bag", call_embedding_bag, NULL, 0, None,
    "(weight: Tensor, indices: Tensor, offsets: Tensor, scale_grad_by_freq: bool = False, mode: str = \"sum\", sparse: bool = False, per_sample_weights: Tensor | None = None, include_last_offset: bool = False, padding_idx: int | None = None) -> Tensor",
    "Combines the rows of `weight` in each bag of `indices`. `offsets` says where each bag starts.\n    scale_grad_by_freq: Whether each row's gradient is divided by how often `indices` names it.\n    sparse: Whether the gradient of `weight` is a sparse tensor.\n    per_sample_weights: A factor for each of `indices`. Only the mode `sum` takes it.\n    include_last_offset: Whether `offsets` has one more item, which is where the last bag ends.\n    padding_idx: A row that is left out of every bag, and gets no gradient.")
offer(
    "nn.functional.one_hot", "one_hot", call_one_hot, NULL, 0, None,
    "(input: Tensor, num_classes: int = -1) -> Tensor",
    "A new last dimension that is one at each element's class and zero elsewhere.\n    num_classes: The size of the new dimension. With -1 it is one more than the largest class.")
offer(
    "nn.functional.scaled_dot_product_attention", "scaled_dot_product_attention",
    call_scaled_dot_product_attention, NULL, 0, None,
    "(query: Tensor, key: Tensor, value: Tensor, attn_mask: Tensor | None = None, dropout_p: float = 0.0, is_causal: bool = False, *, scale: float | None = None, enable_gqa: bool = False) -> Tensor",
    "`softmax(query @ key.mT * scale + attn_mask) @ value`. `scale` defaults to one over the root of the head size.\n    attn_mask: Numbers to add to the scores, or booleans that are true where a query may see a key.\n    dropout_p: The probability with which each attention weight is dropped, in or out of training.\n    is_causal: Whether query `i` sees only the keys up to `i`.\n    enable_gqa: Whether several heads of `query` may share each head of `key` and `value`.")
offer(
    "opsmith.cosine_similarity", "cosine_similarity", call_cosine_similarity, NULL, OUT, None,
    "(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-08, *, out: Tensor | None = None) -> Tensor",
    "The cosine of the angle between the vectors along `dim`.\n    eps: The least that a norm counts as, so that nothing is divided by zero.")
offer(
    "nn.functional.cosine_similarity", "cosine_similarity", call_cosine_similarity, NULL, 0, None,
    "(x1: Tensor, x2: Tensor, dim: int = 1, eps: float = 1e-08) -> Tensor",
    "The cosine of the angle between the vectors along `dim`.\n    eps: The least that a norm counts as, so that nothing is divided by zero.")
offer(
    "opsmith.pairwise_distance", "pairwise_distance", call_pairwise_distance, NULL, OUT, None,
    "(x1: Tensor, x2: Tensor, p: float = 2, eps: float = 1e-06, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The `p`-norm distance between matching rows.\n    eps: What is added to each difference.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "nn.functional.pairwise_distance", "pairwise_distance", call_pairwise_distance, NULL, 0, None,
    "(x1: Tensor, x2: Tensor, p: float = 2, eps: float = 1e-06, keepdim: bool = False) -> Tensor",
    "The `p`-norm distance between matching rows.\n    eps: What is added to each difference.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.pdist", "pdist", call_pdist, NULL, OUT, None,
    "(input: Tensor, p: float = 2, *, out: Tensor | None = None) -> Tensor",
    "The `p`-norm distance between each pair of rows.")
offer(
    "nn.functional.pdist", "pdist", call_pdist, NULL, 0, None,
    "(input: Tensor, p: float = 2) -> Tensor", "The `p`-norm distance between each pair of rows.")
