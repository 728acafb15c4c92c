# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.views cimport *


cdef object call_view(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_view(c_self, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_dtype(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_dtype, &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_dtype(c_self, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_view_as(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_view_as(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_reshape(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_shape
    cdef int64_t c_shape_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_shape, &c_shape_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_reshape(c_self, c_shape, c_shape_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_reshape_as(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_reshape_as(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_flatten(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_start_dim
    cdef int64_t c_end_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_start_dim): return None
    if not one(call, 2, read_int, &c_end_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_flatten(c_self, c_start_dim, c_end_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_unflatten(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t* c_sizes
    cdef int64_t c_sizes_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_sizes, &c_sizes_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_unflatten(c_self, c_dim, c_sizes, c_sizes_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_ravel(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_ravel(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_(c_self))
    return <object>call.values[0]


cdef object call_squeeze_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_dim(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze_dim_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_dim_(c_self, c_dim))
    return <object>call.values[0]


cdef object call_squeeze_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_dims(c_self, c_dim, c_dim_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squeeze_dims_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_squeeze_dims_(c_self, c_dim, c_dim_len))
    return <object>call.values[0]


cdef object call_unsqueeze(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unsqueeze(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_unsqueeze_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unsqueeze_(c_self, c_dim))
    return <object>call.values[0]


cdef object call_expand(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_expand(c_self, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_expand_as(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_expand_as(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_broadcast_to(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_broadcast_to(c_self, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_broadcast_tensors(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_broadcast_tensors(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_transpose(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim0
    cdef int64_t c_dim1
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim0): return None
    if not one(call, 2, read_int, &c_dim1): return None
    release_gil_if_large(call)
    finish(call, opsmith_transpose(c_self, c_dim0, c_dim1, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_transpose_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim0
    cdef int64_t c_dim1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim0): return None
    if not one(call, 2, read_int, &c_dim1): return None
    release_gil_if_large(call)
    finish(call, opsmith_transpose_(c_self, c_dim0, c_dim1))
    return <object>call.values[0]


cdef object call_swapaxes(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_axis0
    cdef int64_t c_axis1
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_axis0): return None
    if not one(call, 2, read_int, &c_axis1): return None
    release_gil_if_large(call)
    finish(call, opsmith_swapaxes(c_self, c_axis0, c_axis1, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_swapaxes_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_axis0
    cdef int64_t c_axis1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_axis0): return None
    if not one(call, 2, read_int, &c_axis1): return None
    release_gil_if_large(call)
    finish(call, opsmith_swapaxes_(c_self, c_axis0, c_axis1))
    return <object>call.values[0]


cdef object call_t(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_t(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_t_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_t_(c_self))
    return <object>call.values[0]


cdef object call_reverse_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_reverse_dims(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_matrix_H(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_matrix_H(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mT(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_mT(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_adjoint(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_adjoint(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_permute(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dims
    cdef int64_t c_dims_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dims, &c_dims_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_permute(c_self, c_dims, c_dims_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_movedim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_source
    cdef int64_t c_source_len
    cdef int64_t* c_destination
    cdef int64_t c_destination_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_source, &c_source_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_destination, &c_destination_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_movedim(
        c_self, c_source, c_source_len, c_destination, c_destination_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_movedim_int(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_source
    cdef int64_t c_destination
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_source): return None
    if not one(call, 2, read_int, &c_destination): return None
    release_gil_if_large(call)
    finish(call, opsmith_movedim_int(c_self, c_source, c_destination, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_select(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t c_index
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_int, &c_index): return None
    release_gil_if_large(call)
    finish(call, opsmith_select(c_self, c_dim, c_index, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_narrow(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t c_start
    cdef int64_t c_length
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_int, &c_start): return None
    if not one(call, 3, read_int, &c_length): return None
    release_gil_if_large(call)
    finish(call, opsmith_narrow(c_self, c_dim, c_start, c_length, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_narrow_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_start
    cdef int64_t c_length
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_start): return None
    if not one(call, 3, read_int, &c_length): return None
    release_gil_if_large(call)
    finish(call, opsmith_narrow_tensor(c_self, c_dim, c_start, c_length, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_slice(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef int64_t* c_start
    cdef int64_t* c_end
    cdef int64_t c_step
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_start): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_end): return None
    if not one(call, 4, read_int, &c_step): return None
    release_gil_if_large(call)
    finish(call, opsmith_slice(c_self, c_dim, c_start, c_end, c_step, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_diagonal(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_offset
    cdef int64_t c_dim1
    cdef int64_t c_dim2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_offset): return None
    if not one(call, 2, read_int, &c_dim1): return None
    if not one(call, 3, read_int, &c_dim2): return None
    release_gil_if_large(call)
    finish(call, opsmith_diagonal(c_self, c_offset, c_dim1, c_dim2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_unfold(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dimension
    cdef int64_t c_size
    cdef int64_t c_step
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dimension): return None
    if not one(call, 2, read_int, &c_size): return None
    if not one(call, 3, read_int, &c_step): return None
    release_gil_if_large(call)
    finish(call, opsmith_unfold(c_self, c_dimension, c_size, c_step, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_as_strided(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_storage_offset
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_stride, &c_stride_len): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_storage_offset): return None
    release_gil_if_large(call)
    finish(call, opsmith_as_strided(
        c_self, c_size, c_size_len, c_stride, c_stride_len, c_storage_offset, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_as_strided_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_storage_offset
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_stride, &c_stride_len): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_storage_offset): return None
    release_gil_if_large(call)
    finish(call, opsmith_as_strided_(
        c_self, c_size, c_size_len, c_stride, c_stride_len, c_storage_offset))
    return <object>call.values[0]


cdef object call_atleast_1d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atleast_1d(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_atleast_1d_list(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_atleast_1d_list(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_atleast_2d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atleast_2d(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_atleast_2d_list(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_atleast_2d_list(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_atleast_3d(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_atleast_3d(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_atleast_3d_list(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_atleast_3d_list(c_tensors, c_tensors_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_split(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_split_size
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_split_size): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_split(c_self, c_split_size, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_split_sizes(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_split_size
    cdef int64_t c_split_size_len
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_split_size, &c_split_size_len): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_split_sizes(c_self, c_split_size, c_split_size_len, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_split_with_sizes(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_split_sizes
    cdef int64_t c_split_sizes_len
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_split_sizes, &c_split_sizes_len): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_split_with_sizes(
        c_self, c_split_sizes, c_split_sizes_len, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_chunk(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_chunks
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_chunks): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_chunk(c_self, c_chunks, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_tensor_split(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_sections
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_sections): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensor_split(c_self, c_sections, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_tensor_split_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_indices
    cdef int64_t c_indices_len
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_indices, &c_indices_len): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensor_split_indices(c_self, c_indices, c_indices_len, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_tensor_split_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_tensor_indices_or_sections
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_tensor_indices_or_sections): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_tensor_split_tensor(
        c_self, c_tensor_indices_or_sections, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_hsplit(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_sections
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_sections): return None
    release_gil_if_large(call)
    finish(call, opsmith_hsplit(c_self, c_sections, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_hsplit_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_indices
    cdef int64_t c_indices_len
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_indices, &c_indices_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_hsplit_indices(c_self, c_indices, c_indices_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_vsplit(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_sections
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_sections): return None
    release_gil_if_large(call)
    finish(call, opsmith_vsplit(c_self, c_sections, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_vsplit_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_indices
    cdef int64_t c_indices_len
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_indices, &c_indices_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_vsplit_indices(c_self, c_indices, c_indices_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_dsplit(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_sections
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_sections): return None
    release_gil_if_large(call)
    finish(call, opsmith_dsplit(c_self, c_sections, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_dsplit_indices(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_indices
    cdef int64_t c_indices_len
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_indices, &c_indices_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_dsplit_indices(c_self, c_indices, c_indices_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_unbind(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unbind(c_self, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_unsafe_chunk(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_chunks
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_chunks): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unsafe_chunk(c_self, c_chunks, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_unsafe_split(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_split_size
    cdef int64_t c_dim
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_split_size): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_unsafe_split(c_self, c_split_size, c_dim, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_meshgrid(Call* call):
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef char* c_indexing
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not nullable(call, 1, read_str, &c_indexing): return None
    release_gil_if_large(call)
    finish(call, opsmith_meshgrid(c_tensors, c_tensors_len, c_indexing, &c_result))
    return wrap_tensor_list(call, c_result)


offer(
    "Tensor.view", "view", call_view, NULL, VARIADIC, None,
    "(input: Tensor, size: Sequence[int]) -> Tensor",
    "The same memory in a new shape, or read as another dtype. It never copies.")
offer(
    "Tensor.view", "view_dtype", call_view_dtype, NULL, 0, None,
    "(input: Tensor, dtype: dtype) -> Tensor",
    "The same memory in a new shape, or read as another dtype. It never copies.")
offer(
    "Tensor.view_as", "view_as", call_view_as, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "A view in the shape of `other`.")
offer(
    "opsmith.reshape Tensor.reshape", "reshape", call_reshape, NULL, VARIADIC, None,
    "(input: Tensor, shape: Sequence[int]) -> Tensor",
    "The elements in a new shape: a view if the strides allow it, and otherwise a copy. One size may be -1.")
offer(
    "Tensor.reshape_as", "reshape_as", call_reshape_as, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Reshapes to the shape of `other`.")
offer(
    "opsmith.flatten Tensor.flatten", "flatten", call_flatten, NULL, 0, None,
    "(input: Tensor, start_dim: int = 0, end_dim: int = -1) -> Tensor",
    "Merges the dimensions from `start_dim` to `end_dim`.")
offer(
    "opsmith.unflatten Tensor.unflatten", "unflatten", call_unflatten, NULL, 0, None,
    "(input: Tensor, dim: int, sizes: Sequence[int]) -> Tensor",
    "Splits one dimension into several.")
offer(
    "opsmith.ravel Tensor.ravel", "ravel", call_ravel, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The elements in one contiguous dimension.")
offer(
    "opsmith.squeeze Tensor.squeeze", "squeeze", call_squeeze, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Removes the dimensions of size one, or only those among `dim`.")
offer(
    "Tensor.squeeze_", "squeeze_", call_squeeze_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.")
offer(
    "opsmith.squeeze Tensor.squeeze", "squeeze_dim", call_squeeze_dim, NULL, 0, None,
    "(input: Tensor, dim: int) -> Tensor",
    "Removes the dimensions of size one, or only those among `dim`.")
offer(
    "Tensor.squeeze_", "squeeze_dim_", call_squeeze_dim_, NULL, 0, None,
    "(input: Tensor, dim: int) -> Tensor",
    "The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.")
offer(
    "opsmith.squeeze Tensor.squeeze", "squeeze_dims", call_squeeze_dims, NULL, VARIADIC, None,
    "(input: Tensor, dim: Sequence[int]) -> Tensor",
    "Removes the dimensions of size one, or only those among `dim`.")
offer(
    "Tensor.squeeze_", "squeeze_dims_", call_squeeze_dims_, NULL, VARIADIC, None,
    "(input: Tensor, dim: Sequence[int]) -> Tensor",
    "The in-place form of `squeeze`. Removes the dimensions of size one, or only those among `dim`.")
offer(
    "opsmith.unsqueeze Tensor.unsqueeze", "unsqueeze", call_unsqueeze, NULL, 0, None,
    "(input: Tensor, dim: int) -> Tensor", "Inserts a dimension of size one.")
offer(
    "Tensor.unsqueeze_", "unsqueeze_", call_unsqueeze_, NULL, 0, None,
    "(input: Tensor, dim: int) -> Tensor",
    "The in-place form of `unsqueeze`. Inserts a dimension of size one.")
offer(
    "Tensor.expand", "expand", call_expand, NULL, VARIADIC, None,
    "(input: Tensor, size: Sequence[int]) -> Tensor",
    "Repeats dimensions of size one without copying. A size of -1 stays as it is.\n    size: The new sizes, in which -1 keeps a dimension as it is.")
offer(
    "Tensor.expand_as", "expand_as", call_expand_as, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor", "Expands to the shape of `other`.")
offer(
    "opsmith.broadcast_to Tensor.broadcast_to", "broadcast_to", call_broadcast_to, NULL, 0, None,
    "(input: Tensor, size: Sequence[int]) -> Tensor",
    "Expands to `size` by the rules of broadcasting.")
offer(
    "opsmith.broadcast_tensors", "broadcast_tensors", call_broadcast_tensors, NULL, VARIADIC, None,
    "(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Expands all the tensors to their common shape.")
offer(
    "opsmith.transpose Tensor.transpose opsmith.swapdims Tensor.swapdims", "transpose",
    call_transpose, NULL, 0, None, "(input: Tensor, dim0: int, dim1: int) -> Tensor",
    "Swaps two dimensions.\n    dim1: The dimensions that are the matrices' rows and columns.")
offer(
    "Tensor.transpose_ Tensor.swapdims_", "transpose_", call_transpose_, NULL, 0, None,
    "(input: Tensor, dim0: int, dim1: int) -> Tensor",
    "The in-place form of `transpose`. Swaps two dimensions.\n    dim1: The dimensions that are the matrices' rows and columns.")
offer(
    "opsmith.swapaxes Tensor.swapaxes", "swapaxes", call_swapaxes, NULL, 0, None,
    "(input: Tensor, axis0: int, axis1: int) -> Tensor",
    "Swaps two dimensions, under NumPy's argument names.")
offer(
    "Tensor.swapaxes_", "swapaxes_", call_swapaxes_, NULL, 0, None,
    "(input: Tensor, axis0: int, axis1: int) -> Tensor",
    "The in-place form of `swapaxes`. Swaps two dimensions, under NumPy's argument names.")
offer(
    "opsmith.t Tensor.t", "t", call_t, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Transposes a tensor of at most two dimensions.")
offer(
    "Tensor.t_", "t_", call_t_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `t`. Transposes a tensor of at most two dimensions.")
offer(
    "property.T", "reverse_dims", call_reverse_dims, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The dimensions in reverse order.")
offer(
    "property.H", "matrix_H", call_matrix_H, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The conjugate transpose of a matrix.")
offer(
    "property.mT", "mT", call_mT, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Swaps the last two dimensions.")
offer(
    "opsmith.adjoint Tensor.adjoint property.mH", "adjoint", call_adjoint, NULL, 0, None,
    "(input: Tensor) -> Tensor", "Swaps the last two dimensions and conjugates.")
offer(
    "opsmith.permute Tensor.permute", "permute", call_permute, NULL, VARIADIC, None,
    "(input: Tensor, dims: Sequence[int]) -> Tensor", "Puts the dimensions in the order `dims`.")
offer(
    "opsmith.movedim Tensor.movedim opsmith.moveaxis Tensor.moveaxis", "movedim", call_movedim,
    NULL, 0, None, "(input: Tensor, source: Sequence[int], destination: Sequence[int]) -> Tensor",
    "Moves dimensions to new positions, and keeps the others in order.")
offer(
    "opsmith.movedim Tensor.movedim opsmith.moveaxis Tensor.moveaxis", "movedim_int",
    call_movedim_int, NULL, 0, None, "(input: Tensor, source: int, destination: int) -> Tensor",
    "Moves dimensions to new positions, and keeps the others in order.")
offer(
    "opsmith.select Tensor.select", "select", call_select, NULL, 0, None,
    "(input: Tensor, dim: int, index: int) -> Tensor",
    "The slice at `index` along `dim`, without that dimension.")
offer(
    "opsmith.narrow Tensor.narrow", "narrow", call_narrow, NULL, 0, None,
    "(input: Tensor, dim: int, start: int, length: int) -> Tensor",
    "The `length` slices along `dim` that begin at `start`.")
offer(
    "opsmith.narrow Tensor.narrow", "narrow_tensor", call_narrow_tensor, NULL, 0, None,
    "(input: Tensor, dim: int, start: Tensor, length: int) -> Tensor",
    "The `length` slices along `dim` that begin at `start`.")
offer(
    "private.slice", "slice", call_slice, NULL, 0, None,
    "(input: Tensor, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1) -> Tensor",
    "Python's `start:end:step` along one dimension.")
offer(
    "opsmith.diagonal Tensor.diagonal", "diagonal", call_diagonal, NULL, 0, None,
    "(input: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor",
    "The diagonal across two dimensions, as a new last dimension.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions that are the matrices' rows and columns.")
offer(
    "Tensor.unfold", "unfold", call_unfold, NULL, 0, None,
    "(input: Tensor, dimension: int, size: int, step: int) -> Tensor",
    "Every window of `size` along `dimension`, `step` apart, as a new last dimension.")
offer(
    "opsmith.as_strided Tensor.as_strided", "as_strided", call_as_strided, NULL, 0, None,
    "(input: Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None) -> Tensor",
    "Any view of the storage, by its sizes, strides and offset.\n    stride: For each dimension, how many elements apart its neighbours lie in the storage.\n    storage_offset: Where the first element lies in the storage, by default where the input's does.")
offer(
    "opsmith.as_strided_ Tensor.as_strided_", "as_strided_", call_as_strided_, NULL, 0, None,
    "(input: Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None) -> Tensor",
    "The in-place form of `as_strided`. Any view of the storage, by its sizes, strides and offset.\n    stride: For each dimension, how many elements apart its neighbours lie in the storage.\n    storage_offset: Where the first element lies in the storage, by default where the input's does.")
offer(
    "opsmith.atleast_1d", "atleast_1d", call_atleast_1d, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Gives each tensor at least one dimension.")
offer(
    "opsmith.atleast_1d", "atleast_1d_list", call_atleast_1d_list, NULL, VARIADIC, None,
    "(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Gives each tensor at least one dimension.")
offer(
    "opsmith.atleast_2d", "atleast_2d", call_atleast_2d, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Gives each tensor at least two dimensions.")
offer(
    "opsmith.atleast_2d", "atleast_2d_list", call_atleast_2d_list, NULL, VARIADIC, None,
    "(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Gives each tensor at least two dimensions.")
offer(
    "opsmith.atleast_3d", "atleast_3d", call_atleast_3d, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Gives each tensor at least three dimensions.")
offer(
    "opsmith.atleast_3d", "atleast_3d_list", call_atleast_3d_list, NULL, VARIADIC, None,
    "(tensors: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Gives each tensor at least three dimensions.")
offer(
    "opsmith.split Tensor.split", "split", call_split, NULL, 0, None,
    "(input: Tensor, split_size: int, dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed sizes.")
offer(
    "opsmith.split Tensor.split", "split_sizes", call_split_sizes, NULL, 0, None,
    "(input: Tensor, split_size: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into pieces of one size, of which the last may be smaller, or of the listed sizes.")
offer(
    "opsmith.split_with_sizes Tensor.split_with_sizes", "split_with_sizes", call_split_with_sizes,
    NULL, 0, None,
    "(input: Tensor, split_sizes: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into pieces of the listed sizes.")
offer(
    "opsmith.chunk Tensor.chunk", "chunk", call_chunk, NULL, 0, None,
    "(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into at most `chunks` pieces of equal size, but for the last.")
offer(
    "opsmith.tensor_split Tensor.tensor_split", "tensor_split", call_tensor_split, NULL, 0, None,
    "(input: Tensor, sections: int, dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.")
offer(
    "opsmith.tensor_split Tensor.tensor_split", "tensor_split_indices", call_tensor_split_indices,
    NULL, 0, None, "(input: Tensor, indices: Sequence[int], dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.")
offer(
    "opsmith.tensor_split Tensor.tensor_split", "tensor_split_tensor", call_tensor_split_tensor,
    NULL, 0, None,
    "(input: Tensor, tensor_indices_or_sections: Tensor, dim: int = 0) -> tuple[Tensor, ...]",
    "Cuts along `dim` into `sections` nearly equal pieces, or at `indices`.\n    tensor_indices_or_sections: A CPU tensor that holds either: one number for `sections`, or a vector for `indices`.")
offer(
    "opsmith.hsplit Tensor.hsplit", "hsplit", call_hsplit, NULL, 0, None,
    "(input: Tensor, sections: int) -> tuple[Tensor, ...]",
    "Cuts between columns, into equal `sections` or at `indices`.")
offer(
    "opsmith.hsplit Tensor.hsplit", "hsplit_indices", call_hsplit_indices, NULL, 0, None,
    "(input: Tensor, indices: Sequence[int]) -> tuple[Tensor, ...]",
    "Cuts between columns, into equal `sections` or at `indices`.")
offer(
    "opsmith.vsplit Tensor.vsplit", "vsplit", call_vsplit, NULL, 0, None,
    "(input: Tensor, sections: int) -> tuple[Tensor, ...]",
    "Cuts between rows, into equal `sections` or at `indices`.")
offer(
    "opsmith.vsplit Tensor.vsplit", "vsplit_indices", call_vsplit_indices, NULL, 0, None,
    "(input: Tensor, indices: Sequence[int]) -> tuple[Tensor, ...]",
    "Cuts between rows, into equal `sections` or at `indices`.")
offer(
    "opsmith.dsplit Tensor.dsplit", "dsplit", call_dsplit, NULL, 0, None,
    "(input: Tensor, sections: int) -> tuple[Tensor, ...]",
    "Cuts along the third dimension, into equal `sections` or at `indices`.")
offer(
    "opsmith.dsplit Tensor.dsplit", "dsplit_indices", call_dsplit_indices, NULL, 0, None,
    "(input: Tensor, indices: Sequence[int]) -> tuple[Tensor, ...]",
    "Cuts along the third dimension, into equal `sections` or at `indices`.")
offer(
    "opsmith.unbind Tensor.unbind", "unbind", call_unbind, NULL, 0, None,
    "(input: Tensor, dim: int = 0) -> tuple[Tensor, ...]",
    "Every slice along `dim`, without that dimension.")
offer(
    "opsmith.unsafe_chunk Tensor.unsafe_chunk", "unsafe_chunk", call_unsafe_chunk, NULL, 0, None,
    "(input: Tensor, chunks: int, dim: int = 0) -> tuple[Tensor, ...]",
    "Like `chunk`, but autograd does not track the pieces as views.")
offer(
    "opsmith.unsafe_split Tensor.unsafe_split", "unsafe_split", call_unsafe_split, NULL, 0, None,
    "(input: Tensor, split_size: int, dim: int = 0) -> tuple[Tensor, ...]",
    "Like `split`, but autograd does not track the pieces as views.")
offer(
    "opsmith.meshgrid", "meshgrid", call_meshgrid, NULL, VARIADIC, None,
    "(tensors: Sequence[Tensor], *, indexing: str | None = None) -> tuple[Tensor, ...]",
    "Coordinate grids from vectors, with \"ij\" indexing by default, or \"xy\".")
