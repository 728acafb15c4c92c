# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.indexing cimport *


cdef object call_index_select(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_select(c_self, c_dim, c_index, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_gather(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef c_bool c_sparse_grad
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_bool, &c_sparse_grad): return None
    release_gil_if_large(call)
    finish(call, opsmith_gather(c_self, c_dim, c_index, c_sparse_grad, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_take(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_index): return None
    release_gil_if_large(call)
    finish(call, opsmith_take(c_self, c_index, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_take_along_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_indices
    cdef int64_t* c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_indices): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_take_along_dim(c_self, c_indices, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_masked_select(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_select(c_self, c_mask, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nonzero(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_nonzero(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_argwhere(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_argwhere(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nonzero_static(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_size
    cdef int64_t c_fill_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_size): return None
    if not one(call, 2, read_int, &c_fill_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_nonzero_static(c_self, c_size, c_fill_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_masked_fill(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    if not one(call, 2, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_fill(c_self, c_mask, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_masked_fill_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    if not one(call, 2, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_fill_(c_self, c_mask, c_value))
    return <object>call.values[0]


cdef object call_masked_fill_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    if not one(call, 2, read_tensor, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_fill_tensor(c_self, c_mask, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_masked_fill_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    if not one(call, 2, read_tensor, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_fill_tensor_(c_self, c_mask, c_value))
    return <object>call.values[0]


cdef object call_masked_scatter(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_source
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    if not one(call, 2, read_tensor, &c_source): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_scatter(c_self, c_mask, c_source, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_masked_scatter_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_mask
    cdef opsmith_tensor* c_source
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_mask): return None
    if not one(call, 2, read_tensor, &c_source): return None
    release_gil_if_large(call)
    finish(call, opsmith_masked_scatter_(c_self, c_mask, c_source))
    return <object>call.values[0]


cdef object call_index_fill(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_fill(c_self, c_dim, c_index, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_index_fill_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_fill_(c_self, c_dim, c_index, c_value))
    return <object>call.values[0]


cdef object call_index_fill_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_fill_tensor(c_self, c_dim, c_index, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_index_fill_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_fill_tensor_(c_self, c_dim, c_index, c_value))
    return <object>call.values[0]


cdef object call_index_copy(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_source): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_copy(c_self, c_dim, c_index, c_source, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_index_copy_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_source): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_copy_(c_self, c_dim, c_index, c_source))
    return <object>call.values[0]


cdef object call_index_add(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_source): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_add(c_self, c_dim, c_index, c_source, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_index_add_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_source): return None
    if not one(call, 4, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_add_(c_self, c_dim, c_index, c_source, c_alpha))
    return <object>call.values[0]


cdef object call_index_reduce(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef char* c_reduce
    cdef c_bool c_include_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_source): return None
    if not one(call, 4, read_str, &c_reduce): return None
    if not one(call, 5, read_bool, &c_include_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_reduce(
        c_self, c_dim, c_index, c_source, c_reduce, c_include_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_index_reduce_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef char* c_reduce
    cdef c_bool c_include_self
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_source): return None
    if not one(call, 4, read_str, &c_reduce): return None
    if not one(call, 5, read_bool, &c_include_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_reduce_(c_self, c_dim, c_index, c_source, c_reduce, c_include_self))
    return <object>call.values[0]


cdef object call_index_put(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_indices
    cdef int64_t c_indices_len
    cdef opsmith_tensor* c_values
    cdef c_bool c_accumulate
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_indices, &c_indices_len): return None
    if not one(call, 2, read_tensor, &c_values): return None
    if not one(call, 3, read_bool, &c_accumulate): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_put(
        c_self, c_indices, c_indices_len, c_values, c_accumulate, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_index_put_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_indices
    cdef int64_t c_indices_len
    cdef opsmith_tensor* c_values
    cdef c_bool c_accumulate
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_indices, &c_indices_len): return None
    if not one(call, 2, read_tensor, &c_values): return None
    if not one(call, 3, read_bool, &c_accumulate): return None
    release_gil_if_large(call)
    finish(call, opsmith_index_put_(c_self, c_indices, c_indices_len, c_values, c_accumulate))
    return <object>call.values[0]


cdef object call_put(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef c_bool c_accumulate
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_index): return None
    if not one(call, 2, read_tensor, &c_source): return None
    if not one(call, 3, read_bool, &c_accumulate): return None
    release_gil_if_large(call)
    finish(call, opsmith_put(c_self, c_index, c_source, c_accumulate, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_put_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_source
    cdef c_bool c_accumulate
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_index): return None
    if not one(call, 2, read_tensor, &c_source): return None
    if not one(call, 3, read_bool, &c_accumulate): return None
    release_gil_if_large(call)
    finish(call, opsmith_put_(c_self, c_index, c_source, c_accumulate))
    return <object>call.values[0]


cdef object call_scatter(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter(c_self, c_dim, c_index, c_src, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scatter_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_(c_self, c_dim, c_index, c_src))
    return <object>call.values[0]


cdef object call_scatter_value(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_value(c_self, c_dim, c_index, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scatter_value_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_value_(c_self, c_dim, c_index, c_value))
    return <object>call.values[0]


cdef object call_scatter_src_reduce(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    cdef char* c_reduce
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    if not one(call, 4, read_str, &c_reduce): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_src_reduce(c_self, c_dim, c_index, c_src, c_reduce, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scatter_src_reduce_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    cdef char* c_reduce
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    if not one(call, 4, read_str, &c_reduce): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_src_reduce_(c_self, c_dim, c_index, c_src, c_reduce))
    return <object>call.values[0]


cdef object call_scatter_value_reduce(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_scalar c_value
    cdef char* c_reduce
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_scalar, &c_value): return None
    if not one(call, 4, read_str, &c_reduce): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_value_reduce(c_self, c_dim, c_index, c_value, c_reduce, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scatter_value_reduce_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_scalar c_value
    cdef char* c_reduce
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_scalar, &c_value): return None
    if not one(call, 4, read_str, &c_reduce): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_value_reduce_(c_self, c_dim, c_index, c_value, c_reduce))
    return <object>call.values[0]


cdef object call_scatter_add(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_add(c_self, c_dim, c_index, c_src, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scatter_add_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_add_(c_self, c_dim, c_index, c_src))
    return <object>call.values[0]


cdef object call_scatter_reduce(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    cdef char* c_reduce
    cdef c_bool c_include_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    if not one(call, 4, read_str, &c_reduce): return None
    if not one(call, 5, read_bool, &c_include_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_reduce(
        c_self, c_dim, c_index, c_src, c_reduce, c_include_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_scatter_reduce_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_index
    cdef opsmith_tensor* c_src
    cdef char* c_reduce
    cdef c_bool c_include_self
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_tensor, &c_index): return None
    if not one(call, 3, read_tensor, &c_src): return None
    if not one(call, 4, read_str, &c_reduce): return None
    if not one(call, 5, read_bool, &c_include_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_scatter_reduce_(c_self, c_dim, c_index, c_src, c_reduce, c_include_self))
    return <object>call.values[0]


cdef object call_select_scatter(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_src
    cdef int64_t c_dim
    cdef int64_t c_index
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_src): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not one(call, 3, read_int, &c_index): return None
    release_gil_if_large(call)
    finish(call, opsmith_select_scatter(c_self, c_src, c_dim, c_index, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_slice_scatter(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_src
    cdef int64_t c_dim
    cdef int64_t* c_start
    cdef int64_t* c_end
    cdef int64_t c_step
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_src): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not maybe(call, 3, read_int, sizeof(int64_t), &c_start): return None
    if not maybe(call, 4, read_int, sizeof(int64_t), &c_end): return None
    if not one(call, 5, read_int, &c_step): return None
    release_gil_if_large(call)
    finish(call, opsmith_slice_scatter(c_self, c_src, c_dim, c_start, c_end, c_step, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_diagonal_scatter(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_src
    cdef int64_t c_offset
    cdef int64_t c_dim1
    cdef int64_t c_dim2
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_src): return None
    if not one(call, 2, read_int, &c_offset): return None
    if not one(call, 3, read_int, &c_dim1): return None
    if not one(call, 4, read_int, &c_dim2): return None
    release_gil_if_large(call)
    finish(call, opsmith_diagonal_scatter(c_self, c_src, c_offset, c_dim1, c_dim2, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_as_strided_scatter(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_src
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef int64_t* c_stride
    cdef int64_t c_stride_len
    cdef int64_t* c_storage_offset
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_src): return None
    if not many(call, 2, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 0, 0, &c_stride, &c_stride_len): return None
    if not maybe(call, 4, read_int, sizeof(int64_t), &c_storage_offset): return None
    release_gil_if_large(call)
    finish(call, opsmith_as_strided_scatter(
        c_self, c_src, c_size, c_size_len, c_stride, c_stride_len, c_storage_offset, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.index_select", "index_select", call_index_select, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The slices along `dim` that `index` lists.")
offer(
    "Tensor.index_select", "index_select", call_index_select, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor) -> Tensor",
    "The slices along `dim` that `index` lists.")
offer(
    "opsmith.gather", "gather", call_gather, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, *, sparse_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Reads, for each position of `index`, the element that it names along `dim`.\n    sparse_grad: Whether the input's gradient is a sparse tensor.")
offer(
    "Tensor.gather", "gather", call_gather, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, *, sparse_grad: bool = False) -> Tensor",
    "Reads, for each position of `index`, the element that it names along `dim`.\n    sparse_grad: Whether the input's gradient is a sparse tensor.")
offer(
    "opsmith.take", "take", call_take, NULL, OUT, None,
    "(input: Tensor, index: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Reads elements by their index in the flattened tensor.")
offer(
    "Tensor.take", "take", call_take, NULL, 0, None, "(input: Tensor, index: Tensor) -> Tensor",
    "Reads elements by their index in the flattened tensor.")
offer(
    "opsmith.take_along_dim", "take_along_dim", call_take_along_dim, NULL, OUT, None,
    "(input: Tensor, indices: Tensor, dim: int | None = None, *, out: Tensor | None = None) -> Tensor",
    "Like `gather`, but `indices` broadcasts.")
offer(
    "Tensor.take_along_dim", "take_along_dim", call_take_along_dim, NULL, 0, None,
    "(input: Tensor, indices: Tensor, dim: int | None = None) -> Tensor",
    "Like `gather`, but `indices` broadcasts.")
offer(
    "opsmith.masked_select", "masked_select", call_masked_select, NULL, OUT, None,
    "(input: Tensor, mask: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The elements where `mask` is true, as a vector.")
offer(
    "Tensor.masked_select", "masked_select", call_masked_select, NULL, 0, None,
    "(input: Tensor, mask: Tensor) -> Tensor", "The elements where `mask` is true, as a vector.")
offer(
    "private.nonzero", "nonzero", call_nonzero, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The indices of the non-zero elements, one element a row.")
offer(
    "opsmith.argwhere", "argwhere", call_argwhere, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The indices of the non-zero elements, one element a row.")
offer(
    "Tensor.argwhere", "argwhere", call_argwhere, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The indices of the non-zero elements, one element a row.")
offer(
    "opsmith.nonzero_static", "nonzero_static", call_nonzero_static, NULL, OUT, None,
    "(input: Tensor, *, size: int, fill_value: int = -1, out: Tensor | None = None) -> Tensor",
    "The indices of the non-zero elements, cut or padded to `size` rows.\n    fill_value: What the rows of padding hold.")
offer(
    "Tensor.nonzero_static", "nonzero_static", call_nonzero_static, NULL, 0, None,
    "(input: Tensor, *, size: int, fill_value: int = -1) -> Tensor",
    "The indices of the non-zero elements, cut or padded to `size` rows.\n    fill_value: What the rows of padding hold.")
offer(
    "opsmith.masked_fill", "masked_fill", call_masked_fill, NULL, OUT, None,
    "(input: Tensor, mask: Tensor, value: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Puts `value` where `mask` is true.")
offer(
    "Tensor.masked_fill", "masked_fill", call_masked_fill, NULL, 0, None,
    "(input: Tensor, mask: Tensor, value: complex | Tensor) -> Tensor",
    "Puts `value` where `mask` is true.")
offer(
    "Tensor.masked_fill_", "masked_fill_", call_masked_fill_, NULL, 0, None,
    "(input: Tensor, mask: Tensor, value: complex | Tensor) -> Tensor",
    "The in-place form of `masked_fill`. Puts `value` where `mask` is true.")
offer(
    "opsmith.masked_fill", "masked_fill_tensor", call_masked_fill_tensor, NULL, OUT, None,
    "(input: Tensor, mask: Tensor, value: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Puts `value` where `mask` is true.")
offer(
    "Tensor.masked_fill", "masked_fill_tensor", call_masked_fill_tensor, NULL, 0, None,
    "(input: Tensor, mask: Tensor, value: Tensor) -> Tensor", "Puts `value` where `mask` is true.")
offer(
    "Tensor.masked_fill_", "masked_fill_tensor_", call_masked_fill_tensor_, NULL, 0, None,
    "(input: Tensor, mask: Tensor, value: Tensor) -> Tensor",
    "The in-place form of `masked_fill`. Puts `value` where `mask` is true.")
offer(
    "opsmith.masked_scatter", "masked_scatter", call_masked_scatter, NULL, OUT, None,
    "(input: Tensor, mask: Tensor, source: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Puts successive elements of `source` where `mask` is true.")
offer(
    "Tensor.masked_scatter", "masked_scatter", call_masked_scatter, NULL, 0, None,
    "(input: Tensor, mask: Tensor, source: Tensor) -> Tensor",
    "Puts successive elements of `source` where `mask` is true.")
offer(
    "Tensor.masked_scatter_", "masked_scatter_", call_masked_scatter_, NULL, 0, None,
    "(input: Tensor, mask: Tensor, source: Tensor) -> Tensor",
    "The in-place form of `masked_scatter`. Puts successive elements of `source` where `mask` is true.")
offer(
    "opsmith.index_fill", "index_fill", call_index_fill, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Puts `value` in the slices along `dim` that `index` lists.")
offer(
    "Tensor.index_fill", "index_fill", call_index_fill, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor) -> Tensor",
    "Puts `value` in the slices along `dim` that `index` lists.")
offer(
    "Tensor.index_fill_", "index_fill_", call_index_fill_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor) -> Tensor",
    "The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.")
offer(
    "opsmith.index_fill", "index_fill_tensor", call_index_fill_tensor, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, value: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Puts `value` in the slices along `dim` that `index` lists.")
offer(
    "Tensor.index_fill", "index_fill_tensor", call_index_fill_tensor, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: Tensor) -> Tensor",
    "Puts `value` in the slices along `dim` that `index` lists.")
offer(
    "Tensor.index_fill_", "index_fill_tensor_", call_index_fill_tensor_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: Tensor) -> Tensor",
    "The in-place form of `index_fill`. Puts `value` in the slices along `dim` that `index` lists.")
offer(
    "opsmith.index_copy", "index_copy", call_index_copy, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Puts the slices of `source` at the positions along `dim` that `index` lists.")
offer(
    "Tensor.index_copy", "index_copy", call_index_copy, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor",
    "Puts the slices of `source` at the positions along `dim` that `index` lists.")
offer(
    "Tensor.index_copy_", "index_copy_", call_index_copy_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor) -> Tensor",
    "The in-place form of `index_copy`. Puts the slices of `source` at the positions along `dim` that `index` lists.")
offer(
    "opsmith.index_add", "index_add", call_index_add, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: complex | Tensor = 1, out: Tensor | None = None) -> Tensor",
    "Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.")
offer(
    "Tensor.index_add", "index_add", call_index_add, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: complex | Tensor = 1) -> Tensor",
    "Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.")
offer(
    "Tensor.index_add_", "index_add_", call_index_add_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, *, alpha: complex | Tensor = 1) -> Tensor",
    "The in-place form of `index_add`. Adds `alpha` times the slices of `source` at the positions along `dim` that `index` lists.")
offer(
    "opsmith.index_reduce", "index_reduce", call_index_reduce, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool = True, out: Tensor | None = None) -> Tensor",
    "Combines the slices of `source` into the positions that `index` lists, by \"prod\", \"mean\", \"amax\" or \"amin\".\n    include_self: Whether the value that a place already has takes part in its reduction.")
offer(
    "Tensor.index_reduce", "index_reduce", call_index_reduce, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool = True) -> Tensor",
    "Combines the slices of `source` into the positions that `index` lists, by \"prod\", \"mean\", \"amax\" or \"amin\".\n    include_self: Whether the value that a place already has takes part in its reduction.")
offer(
    "Tensor.index_reduce_", "index_reduce_", call_index_reduce_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool = True) -> Tensor",
    "The in-place form of `index_reduce`. Combines the slices of `source` into the positions that `index` lists, by \"prod\", \"mean\", \"amax\" or \"amin\".\n    include_self: Whether the value that a place already has takes part in its reduction.")
offer(
    "opsmith.index_put", "index_put", call_index_put, NULL, OUT, None,
    "(input: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n    accumulate: Whether to add to what is there. Repeated indices then all count.")
offer(
    "Tensor.index_put", "index_put", call_index_put, NULL, 0, None,
    "(input: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False) -> Tensor",
    "Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n    accumulate: Whether to add to what is there. Repeated indices then all count.")
offer(
    "opsmith.index_put_ Tensor.index_put_", "index_put_", call_index_put_, NULL, 0, None,
    "(input: Tensor, indices: Sequence[Tensor | None], values: Tensor, accumulate: bool = False) -> Tensor",
    "The in-place form of `index_put`. Puts `values` at the positions that one index tensor a dimension gives, or adds them.\n    accumulate: Whether to add to what is there. Repeated indices then all count.")
offer(
    "opsmith.put", "put", call_put, NULL, OUT, None,
    "(input: Tensor, index: Tensor, source: Tensor, accumulate: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Puts `source` at indices of the flattened tensor, or adds it.\n    accumulate: Whether to add to what is there. Repeated indices then all count.")
offer(
    "Tensor.put", "put", call_put, NULL, 0, None,
    "(input: Tensor, index: Tensor, source: Tensor, accumulate: bool = False) -> Tensor",
    "Puts `source` at indices of the flattened tensor, or adds it.\n    accumulate: Whether to add to what is there. Repeated indices then all count.")
offer(
    "Tensor.put_", "put_", call_put_, NULL, 0, None,
    "(input: Tensor, index: Tensor, source: Tensor, accumulate: bool = False) -> Tensor",
    "The in-place form of `put`. Puts `source` at indices of the flattened tensor, or adds it.\n    accumulate: Whether to add to what is there. Repeated indices then all count.")
offer(
    "opsmith.scatter", "scatter", call_scatter, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.")
offer(
    "Tensor.scatter", "scatter", call_scatter, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.")
offer(
    "Tensor.scatter_", "scatter_", call_scatter_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor",
    "The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.")
offer(
    "opsmith.scatter", "scatter_value", call_scatter_value, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.")
offer(
    "Tensor.scatter", "scatter_value", call_scatter_value, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.")
offer(
    "Tensor.scatter_", "scatter_value_", call_scatter_value_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor) -> Tensor",
    "The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.")
offer(
    "opsmith.scatter", "scatter_src_reduce", call_scatter_src_reduce, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, *, reduce: str, out: Tensor | None = None) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n    reduce: \"add\" or \"multiply\", to combine with what is there.")
offer(
    "Tensor.scatter", "scatter_src_reduce", call_scatter_src_reduce, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, *, reduce: str) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n    reduce: \"add\" or \"multiply\", to combine with what is there.")
offer(
    "Tensor.scatter_", "scatter_src_reduce_", call_scatter_src_reduce_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, *, reduce: str) -> Tensor",
    "The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n    reduce: \"add\" or \"multiply\", to combine with what is there.")
offer(
    "opsmith.scatter", "scatter_value_reduce", call_scatter_value_reduce, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor, *, reduce: str, out: Tensor | None = None) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n    reduce: \"add\" or \"multiply\", to combine with what is there.")
offer(
    "Tensor.scatter", "scatter_value_reduce", call_scatter_value_reduce, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor, *, reduce: str) -> Tensor",
    "Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n    reduce: \"add\" or \"multiply\", to combine with what is there.")
offer(
    "Tensor.scatter_", "scatter_value_reduce_", call_scatter_value_reduce_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, value: complex | Tensor, *, reduce: str) -> Tensor",
    "The in-place form of `scatter`. Writes each element of `src`, or `value`, where `index` names along `dim`. It is the reverse of `gather`.\n    reduce: \"add\" or \"multiply\", to combine with what is there.")
offer(
    "opsmith.scatter_add", "scatter_add", call_scatter_add, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Adds each element of `src` where `index` names along `dim`.")
offer(
    "Tensor.scatter_add", "scatter_add", call_scatter_add, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor",
    "Adds each element of `src` where `index` names along `dim`.")
offer(
    "Tensor.scatter_add_", "scatter_add_", call_scatter_add_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor",
    "The in-place form of `scatter_add`. Adds each element of `src` where `index` names along `dim`.")
offer(
    "opsmith.scatter_reduce", "scatter_reduce", call_scatter_reduce, NULL, OUT, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, *, include_self: bool = True, out: Tensor | None = None) -> Tensor",
    "Combines each element of `src` into the place that `index` names, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\".\n    include_self: Whether the value that a place already has takes part in its reduction.")
offer(
    "Tensor.scatter_reduce", "scatter_reduce", call_scatter_reduce, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, *, include_self: bool = True) -> Tensor",
    "Combines each element of `src` into the place that `index` names, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\".\n    include_self: Whether the value that a place already has takes part in its reduction.")
offer(
    "Tensor.scatter_reduce_", "scatter_reduce_", call_scatter_reduce_, NULL, 0, None,
    "(input: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, *, include_self: bool = True) -> Tensor",
    "The in-place form of `scatter_reduce`. Combines each element of `src` into the place that `index` names, by \"sum\", \"prod\", \"mean\", \"amax\" or \"amin\".\n    include_self: Whether the value that a place already has takes part in its reduction.")
offer(
    "opsmith.select_scatter", "select_scatter", call_select_scatter, NULL, OUT, None,
    "(input: Tensor, src: Tensor, dim: int, index: int, *, out: Tensor | None = None) -> Tensor",
    "A copy of the input with `src` in the slice that `select` would give.")
offer(
    "Tensor.select_scatter", "select_scatter", call_select_scatter, NULL, 0, None,
    "(input: Tensor, src: Tensor, dim: int, index: int) -> Tensor",
    "A copy of the input with `src` in the slice that `select` would give.")
offer(
    "opsmith.slice_scatter", "slice_scatter", call_slice_scatter, NULL, OUT, None,
    "(input: Tensor, src: Tensor, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1, *, out: Tensor | None = None) -> Tensor",
    "A copy of the input with `src` in the slice `start:end:step` along `dim`.")
offer(
    "Tensor.slice_scatter", "slice_scatter", call_slice_scatter, NULL, 0, None,
    "(input: Tensor, src: Tensor, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1) -> Tensor",
    "A copy of the input with `src` in the slice `start:end:step` along `dim`.")
offer(
    "opsmith.diagonal_scatter", "diagonal_scatter", call_diagonal_scatter, NULL, OUT, None,
    "(input: Tensor, src: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1, *, out: Tensor | None = None) -> Tensor",
    "A copy of the input with `src` on a diagonal.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions that are the matrices' rows and columns.")
offer(
    "Tensor.diagonal_scatter", "diagonal_scatter", call_diagonal_scatter, NULL, 0, None,
    "(input: Tensor, src: Tensor, offset: int = 0, dim1: int = 0, dim2: int = 1) -> Tensor",
    "A copy of the input with `src` on a diagonal.\n    offset: Which diagonal. 0 is the main one, and positive ones lie above it.\n    dim1, dim2: The dimensions that are the matrices' rows and columns.")
offer(
    "opsmith.as_strided_scatter", "as_strided_scatter", call_as_strided_scatter, NULL, OUT, None,
    "(input: Tensor, src: Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None, *, out: Tensor | None = None) -> Tensor",
    "A copy of the input with `src` in the view that `as_strided` would give.\n    stride: For each dimension, how many elements apart its neighbours lie in the storage.\n    storage_offset: Where the first element lies in the storage, by default where the input's does.")
offer(
    "Tensor.as_strided_scatter", "as_strided_scatter", call_as_strided_scatter, NULL, 0, None,
    "(input: Tensor, src: Tensor, size: Sequence[int], stride: Sequence[int], storage_offset: int | None = None) -> Tensor",
    "A copy of the input with `src` in the view that `as_strided` would give.\n    stride: For each dimension, how many elements apart its neighbours lie in the storage.\n    storage_offset: Where the first element lies in the storage, by default where the input's does.")
