# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.reductions cimport *


cdef object call_sum(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_sum(c_self, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sum_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_sum_dim(c_self, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nansum(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_nansum(c_self, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mean(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_mean(c_self, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mean_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_mean_dim(c_self, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nanmean(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_nanmean(c_self, c_dim, c_dim_len, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_prod(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_prod(c_self, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_prod_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_prod_dim(c_self, c_dim, c_keepdim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_max(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_max_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_dim(c_self, c_dim, c_keepdim, &c_values, &c_indices))
    return named("opsmith", "max", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_max_other(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_max_other(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_min(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_min(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_min_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_min_dim(c_self, c_dim, c_keepdim, &c_values, &c_indices))
    return named("opsmith", "min", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_min_other(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    release_gil_if_large(call)
    finish(call, opsmith_min_other(c_self, c_other, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_amax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_amax(c_self, c_dim, c_dim_len, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_amin(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_amin(c_self, c_dim, c_dim_len, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_aminmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_min
    cdef opsmith_tensor* c_max
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_aminmax(c_self, c_dim, c_keepdim, &c_min, &c_max))
    return named("opsmith", "aminmax", (wrap_tensor(call, c_min), wrap_tensor(call, c_max)))


cdef object call_argmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_argmax(c_self, c_dim, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_argmin(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_argmin(c_self, c_dim, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_all(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_all(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_all_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_all_dim(c_self, c_dim, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_all_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_all_dims(c_self, c_dim, c_dim_len, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_any(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_any(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_any_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_any_dim(c_self, c_dim, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_any_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_any_dims(c_self, c_dim, c_dim_len, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_count_nonzero(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_int, sizeof(int64_t), &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_count_nonzero(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_count_nonzero_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_count_nonzero_dim(c_self, c_dim, c_dim_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_logsumexp(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, 0, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_logsumexp(c_self, c_dim, c_dim_len, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_var(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_scalar* c_correction
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_correction): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_var(c_self, c_dim, c_dim_len, c_correction, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_var_unbiased(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_unbiased
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_unbiased): return None
    release_gil_if_large(call)
    finish(call, opsmith_var_unbiased(c_self, c_unbiased, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_var_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_unbiased
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_unbiased): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_var_dim(c_self, c_dim, c_dim_len, c_unbiased, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_std(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_scalar* c_correction
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_correction): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_std(c_self, c_dim, c_dim_len, c_correction, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_std_unbiased(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_unbiased
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_unbiased): return None
    release_gil_if_large(call)
    finish(call, opsmith_std_unbiased(c_self, c_unbiased, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_std_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_unbiased
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_unbiased): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_std_dim(c_self, c_dim, c_dim_len, c_unbiased, c_keepdim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_var_mean(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_scalar* c_correction
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_correction): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_var_mean(
        c_self, c_dim, c_dim_len, c_correction, c_keepdim, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_var_mean_unbiased(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_unbiased
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_unbiased): return None
    release_gil_if_large(call)
    finish(call, opsmith_var_mean_unbiased(c_self, c_unbiased, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_var_mean_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_unbiased
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_unbiased): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_var_mean_dim(
        c_self, c_dim, c_dim_len, c_unbiased, c_keepdim, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_std_mean(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef opsmith_scalar* c_correction
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not maybe(call, 2, read_scalar, sizeof(opsmith_scalar), &c_correction): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_std_mean(
        c_self, c_dim, c_dim_len, c_correction, c_keepdim, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_std_mean_unbiased(Call* call):
    cdef opsmith_tensor* c_self
    cdef c_bool c_unbiased
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_bool, &c_unbiased): return None
    release_gil_if_large(call)
    finish(call, opsmith_std_mean_unbiased(c_self, c_unbiased, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_std_mean_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_unbiased
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_result0
    cdef opsmith_tensor* c_result1
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_unbiased): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_std_mean_dim(
        c_self, c_dim, c_dim_len, c_unbiased, c_keepdim, &c_result0, &c_result1))
    return (wrap_tensor(call, c_result0), wrap_tensor(call, c_result1))


cdef object call_median(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_median(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_median_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_median_dim(c_self, c_dim, c_keepdim, &c_values, &c_indices))
    return named("opsmith", "median", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_nanmedian(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_nanmedian(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nanmedian_dim(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_nanmedian_dim(c_self, c_dim, c_keepdim, &c_values, &c_indices))
    return named("opsmith", "nanmedian", (
        wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_mode(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef c_bool c_keepdim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    release_gil_if_large(call)
    finish(call, opsmith_mode(c_self, c_dim, c_keepdim, &c_values, &c_indices))
    return named("opsmith", "mode", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_quantile(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_q
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef char* c_interpolation
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_q): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not one(call, 4, read_str, &c_interpolation): return None
    release_gil_if_large(call)
    finish(call, opsmith_quantile(c_self, c_q, c_dim, c_keepdim, c_interpolation, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_quantile_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_q
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef char* c_interpolation
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_q): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not one(call, 4, read_str, &c_interpolation): return None
    release_gil_if_large(call)
    finish(call, opsmith_quantile_scalar(c_self, c_q, c_dim, c_keepdim, c_interpolation, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nanquantile(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_q
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef char* c_interpolation
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_q): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not one(call, 4, read_str, &c_interpolation): return None
    release_gil_if_large(call)
    finish(call, opsmith_nanquantile(c_self, c_q, c_dim, c_keepdim, c_interpolation, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_nanquantile_scalar(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_q
    cdef int64_t* c_dim
    cdef c_bool c_keepdim
    cdef char* c_interpolation
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_q): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_bool, &c_keepdim): return None
    if not one(call, 4, read_str, &c_interpolation): return None
    release_gil_if_large(call)
    finish(call, opsmith_nanquantile_scalar(
        c_self, c_q, c_dim, c_keepdim, c_interpolation, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_dist(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_other
    cdef opsmith_scalar c_p
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_other): return None
    if not one(call, 2, read_scalar, &c_p): return None
    release_gil_if_large(call)
    finish(call, opsmith_dist(c_self, c_other, c_p, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cumsum(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_cumsum(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cumsum_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_cumsum_(c_self, c_dim, c_dtype))
    return <object>call.values[0]


cdef object call_cumprod(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_cumprod(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cumprod_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_cumprod_(c_self, c_dim, c_dtype))
    return <object>call.values[0]


cdef object call_cummax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_cummax(c_self, c_dim, &c_values, &c_indices))
    return named("opsmith", "cummax", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_cummin(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_values
    cdef opsmith_tensor* c_indices
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_cummin(c_self, c_dim, &c_values, &c_indices))
    return named("opsmith", "cummin", (wrap_tensor(call, c_values), wrap_tensor(call, c_indices)))


cdef object call_logcumsumexp(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_logcumsumexp(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_diff(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_n
    cdef int64_t c_dim
    cdef opsmith_tensor* c_prepend
    cdef opsmith_tensor* c_append
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_n): return None
    if not one(call, 2, read_int, &c_dim): return None
    if not nullable(call, 3, read_tensor, &c_prepend): return None
    if not nullable(call, 4, read_tensor, &c_append): return None
    release_gil_if_large(call)
    finish(call, opsmith_diff(c_self, c_n, c_dim, c_prepend, c_append, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_gradient(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_spacing
    cdef int64_t* c_dim
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_scalar, sizeof(opsmith_scalar), &c_spacing): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient(c_self, c_spacing, c_dim, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_gradient_spacing_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_spacing
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_spacing): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient_spacing_dims(
        c_self, c_spacing, c_dim, c_dim_len, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_gradient_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient_dims(c_self, c_dim, c_dim_len, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_gradient_spacings(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_spacing
    cdef int64_t c_spacing_len
    cdef int64_t* c_dim
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_scalar, sizeof(opsmith_scalar), 0, 0, &c_spacing, &c_spacing_len): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient_spacings(
        c_self, c_spacing, c_spacing_len, c_dim, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_gradient_spacings_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar* c_spacing
    cdef int64_t c_spacing_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_scalar, sizeof(opsmith_scalar), 0, 0, &c_spacing, &c_spacing_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient_spacings_dims(
        c_self, c_spacing, c_spacing_len, c_dim, c_dim_len, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_gradient_coordinates(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_spacing
    cdef int64_t c_spacing_len
    cdef int64_t* c_dim
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_spacing, &c_spacing_len): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_dim): return None
    if not one(call, 3, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient_coordinates(
        c_self, c_spacing, c_spacing_len, c_dim, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_gradient_coordinates_dims(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor** c_spacing
    cdef int64_t c_spacing_len
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef int64_t c_edge_order
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_spacing, &c_spacing_len): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_dim, &c_dim_len): return None
    if not one(call, 3, read_int, &c_edge_order): return None
    release_gil_if_large(call)
    finish(call, opsmith_gradient_coordinates_dims(
        c_self, c_spacing, c_spacing_len, c_dim, c_dim_len, c_edge_order, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_trapezoid(Call* call):
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_x
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_y): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_trapezoid(c_y, c_x, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_trapezoid_dx(Call* call):
    cdef opsmith_tensor* c_y
    cdef opsmith_scalar c_dx
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_y): return None
    if not one(call, 1, read_scalar, &c_dx): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_trapezoid_dx(c_y, c_dx, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cumulative_trapezoid(Call* call):
    cdef opsmith_tensor* c_y
    cdef opsmith_tensor* c_x
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_y): return None
    if not one(call, 1, read_tensor, &c_x): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_cumulative_trapezoid(c_y, c_x, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cumulative_trapezoid_dx(Call* call):
    cdef opsmith_tensor* c_y
    cdef opsmith_scalar c_dx
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_y): return None
    if not one(call, 1, read_scalar, &c_dx): return None
    if not one(call, 2, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_cumulative_trapezoid_dx(c_y, c_dx, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cov(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_correction
    cdef opsmith_tensor* c_fweights
    cdef opsmith_tensor* c_aweights
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_correction): return None
    if not nullable(call, 2, read_tensor, &c_fweights): return None
    if not nullable(call, 3, read_tensor, &c_aweights): return None
    release_gil_if_large(call)
    finish(call, opsmith_cov(c_self, c_correction, c_fweights, c_aweights, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_corrcoef(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_corrcoef(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sum_to_size(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_sum_to_size(c_self, c_size, c_size_len, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hash_tensor(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t* c_dim
    cdef int64_t c_dim_len
    cdef c_bool c_keepdim
    cdef int64_t c_mode
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not many(call, 1, read_int, sizeof(int64_t), 1, OPTIONAL, &c_dim, &c_dim_len): return None
    if not one(call, 2, read_bool, &c_keepdim): return None
    if not one(call, 3, read_int, &c_mode): return None
    release_gil_if_large(call)
    finish(call, opsmith_hash_tensor(c_self, c_dim, c_dim_len, c_keepdim, c_mode, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.sum", "sum", call_sum, NULL, OUT, None,
    "(input: Tensor, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The sum of all elements, or of those along `dim`.")
offer(
    "Tensor.sum", "sum", call_sum, NULL, 0, None,
    "(input: Tensor, *, dtype: dtype | None = None) -> Tensor",
    "The sum of all elements, or of those along `dim`.")
offer(
    "opsmith.sum", "sum_dim", call_sum_dim, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The sum of all elements, or of those along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.sum", "sum_dim", call_sum_dim, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None) -> Tensor",
    "The sum of all elements, or of those along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.nansum", "nansum", call_nansum, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The sum, with NaN counted as zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.nansum", "nansum", call_nansum, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None) -> Tensor",
    "The sum, with NaN counted as zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.mean", "mean", call_mean, NULL, OUT, None,
    "(input: Tensor, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The mean of all elements, or of those along `dim`.")
offer(
    "Tensor.mean", "mean", call_mean, NULL, 0, None,
    "(input: Tensor, *, dtype: dtype | None = None) -> Tensor",
    "The mean of all elements, or of those along `dim`.")
offer(
    "opsmith.mean", "mean_dim", call_mean_dim, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The mean of all elements, or of those along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.mean", "mean_dim", call_mean_dim, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None) -> Tensor",
    "The mean of all elements, or of those along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.nanmean", "nanmean", call_nanmean, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The mean of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.nanmean", "nanmean", call_nanmean, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, dtype: dtype | None = None) -> Tensor",
    "The mean of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.prod", "prod", call_prod, NULL, OUT, None,
    "(input: Tensor, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The product of all elements, or of those along `dim`.")
offer(
    "Tensor.prod", "prod", call_prod, NULL, 0, None,
    "(input: Tensor, *, dtype: dtype | None = None) -> Tensor",
    "The product of all elements, or of those along `dim`.")
offer(
    "opsmith.prod", "prod_dim", call_prod_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The product of all elements, or of those along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.prod", "prod_dim", call_prod_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, dtype: dtype | None = None) -> Tensor",
    "The product of all elements, or of those along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.max", "max", call_max, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.")
offer(
    "Tensor.max", "max", call_max, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.")
offer(
    "opsmith.max", "max_dim", call_max_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.max",
    "The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.max", "max_dim", call_max_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False) -> return_types.max",
    "The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.max", "max_other", call_max_other, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.")
offer(
    "Tensor.max", "max_other", call_max_other, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The largest element; the largest along `dim` with their indices; or the larger of each pair with `other`.")
offer(
    "opsmith.min", "min", call_min, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.")
offer(
    "Tensor.min", "min", call_min, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.")
offer(
    "opsmith.min", "min_dim", call_min_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.min",
    "The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.min", "min_dim", call_min_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False) -> return_types.min",
    "The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.min", "min_other", call_min_other, NULL, OUT, None,
    "(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.")
offer(
    "Tensor.min", "min_other", call_min_other, NULL, 0, None,
    "(input: Tensor, other: Tensor) -> Tensor",
    "The smallest element; the smallest along `dim` with their indices; or the smaller of each pair with `other`.")
offer(
    "opsmith.amax", "amax", call_amax, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The largest values along `dim`, without indices. Ties share the gradient.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.amax", "amax", call_amax, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor",
    "The largest values along `dim`, without indices. Ties share the gradient.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.amin", "amin", call_amin, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The smallest values along `dim`, without indices. Ties share the gradient.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.amin", "amin", call_amin, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, keepdim: bool = False) -> Tensor",
    "The smallest values along `dim`, without indices. Ties share the gradient.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.aminmax", "aminmax", call_aminmax, NULL, OUT, None,
    "(input: Tensor, *, dim: int | None = None, keepdim: bool = False, out: Sequence[Tensor] | None = None) -> return_types.aminmax",
    "The smallest and the largest values in one pass.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.aminmax", "aminmax", call_aminmax, NULL, 0, None,
    "(input: Tensor, *, dim: int | None = None, keepdim: bool = False) -> return_types.aminmax",
    "The smallest and the largest values in one pass.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.argmax", "argmax", call_argmax, NULL, OUT, None,
    "(input: Tensor, dim: int | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The index of the first largest element, in the flattened tensor or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.argmax", "argmax", call_argmax, NULL, 0, None,
    "(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor",
    "The index of the first largest element, in the flattened tensor or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.argmin", "argmin", call_argmin, NULL, OUT, None,
    "(input: Tensor, dim: int | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The index of the first smallest element, in the flattened tensor or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.argmin", "argmin", call_argmin, NULL, 0, None,
    "(input: Tensor, dim: int | None = None, keepdim: bool = False) -> Tensor",
    "The index of the first smallest element, in the flattened tensor or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.all", "all", call_all, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether every element is non-zero, overall or along `dim`.")
offer(
    "Tensor.all", "all", call_all, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether every element is non-zero, overall or along `dim`.")
offer(
    "opsmith.all", "all_dim", call_all_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Whether every element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.all", "all_dim", call_all_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False) -> Tensor",
    "Whether every element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.all", "all_dims", call_all_dims, NULL, OUT, None,
    "(input: Tensor, dim: Sequence[int] | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Whether every element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.all", "all_dims", call_all_dims, NULL, 0, None,
    "(input: Tensor, dim: Sequence[int] | None = None, keepdim: bool = False) -> Tensor",
    "Whether every element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.any", "any", call_any, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Whether some element is non-zero, overall or along `dim`.")
offer(
    "Tensor.any", "any", call_any, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Whether some element is non-zero, overall or along `dim`.")
offer(
    "opsmith.any", "any_dim", call_any_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Whether some element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.any", "any_dim", call_any_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False) -> Tensor",
    "Whether some element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.any", "any_dims", call_any_dims, NULL, OUT, None,
    "(input: Tensor, dim: Sequence[int] | None = None, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Whether some element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.any", "any_dims", call_any_dims, NULL, 0, None,
    "(input: Tensor, dim: Sequence[int] | None = None, keepdim: bool = False) -> Tensor",
    "Whether some element is non-zero, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.count_nonzero", "count_nonzero", call_count_nonzero, NULL, OUT, None,
    "(input: Tensor, dim: int | None = None, *, out: Tensor | None = None) -> Tensor",
    "How many elements are not zero.")
offer(
    "Tensor.count_nonzero", "count_nonzero", call_count_nonzero, NULL, 0, None,
    "(input: Tensor, dim: int | None = None) -> Tensor", "How many elements are not zero.")
offer(
    "opsmith.count_nonzero", "count_nonzero_dim", call_count_nonzero_dim, NULL, OUT, None,
    "(input: Tensor, dim: Sequence[int], *, out: Tensor | None = None) -> Tensor",
    "How many elements are not zero.")
offer(
    "Tensor.count_nonzero", "count_nonzero_dim", call_count_nonzero_dim, NULL, 0, None,
    "(input: Tensor, dim: Sequence[int]) -> Tensor", "How many elements are not zero.")
offer(
    "opsmith.logsumexp special.logsumexp", "logsumexp", call_logsumexp, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int], keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "`log(sum(exp(x)))` along `dim`, without overflow.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.logsumexp", "logsumexp", call_logsumexp, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int], keepdim: bool = False) -> Tensor",
    "`log(sum(exp(x)))` along `dim`, without overflow.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.var", "var", call_var, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: complex | Tensor | None = None, keepdim: bool = False, out: Tensor | None = None) -> Tensor",
    "The variance. It divides by the count less `correction`, which is one by default.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.var", "var", call_var, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: complex | Tensor | None = None, keepdim: bool = False) -> Tensor",
    "The variance. It divides by the count less `correction`, which is one by default.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.var", "var_unbiased", call_var_unbiased, NULL, OUT, None,
    "(input: Tensor, unbiased: bool = True, *, out: Tensor | None = None) -> Tensor",
    "The variance. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.")
offer(
    "Tensor.var", "var_unbiased", call_var_unbiased, NULL, 0, None,
    "(input: Tensor, unbiased: bool = True) -> Tensor",
    "The variance. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.")
offer(
    "opsmith.var", "var_dim", call_var_dim, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The variance. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.var", "var_dim", call_var_dim, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False) -> Tensor",
    "The variance. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.std", "std", call_std, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: complex | Tensor | None = None, keepdim: bool = False, out: Tensor | None = None) -> Tensor",
    "The standard deviation. It divides by the count less `correction`, which is one by default.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.std", "std", call_std, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: complex | Tensor | None = None, keepdim: bool = False) -> Tensor",
    "The standard deviation. It divides by the count less `correction`, which is one by default.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.std", "std_unbiased", call_std_unbiased, NULL, OUT, None,
    "(input: Tensor, unbiased: bool = True, *, out: Tensor | None = None) -> Tensor",
    "The standard deviation. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.")
offer(
    "Tensor.std", "std_unbiased", call_std_unbiased, NULL, 0, None,
    "(input: Tensor, unbiased: bool = True) -> Tensor",
    "The standard deviation. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.")
offer(
    "opsmith.std", "std_dim", call_std_dim, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False, *, out: Tensor | None = None) -> Tensor",
    "The standard deviation. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.std", "std_dim", call_std_dim, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False) -> Tensor",
    "The standard deviation. It divides by the count less `correction`, which is one by default.\n    unbiased: Whether the correction is one. If not, it is zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.var_mean", "var_mean", call_var_mean, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: complex | Tensor | None = None, keepdim: bool = False, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "The variance and the mean in one pass.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.var_mean", "var_mean_unbiased", call_var_mean_unbiased, NULL, OUT, None,
    "(input: Tensor, unbiased: bool = True, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "The variance and the mean in one pass.\n    unbiased: Whether the correction is one. If not, it is zero.")
offer(
    "opsmith.var_mean", "var_mean_dim", call_var_mean_dim, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "The variance and the mean in one pass.\n    unbiased: Whether the correction is one. If not, it is zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.std_mean", "std_mean", call_std_mean, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, correction: complex | Tensor | None = None, keepdim: bool = False, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "The standard deviation and the mean in one pass.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.std_mean", "std_mean_unbiased", call_std_mean_unbiased, NULL, OUT, None,
    "(input: Tensor, unbiased: bool = True, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "The standard deviation and the mean in one pass.\n    unbiased: Whether the correction is one. If not, it is zero.")
offer(
    "opsmith.std_mean", "std_mean_dim", call_std_mean_dim, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None, unbiased: bool = True, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> tuple[Tensor, Tensor]",
    "The standard deviation and the mean in one pass.\n    unbiased: Whether the correction is one. If not, it is zero.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.median", "median", call_median, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The lower median overall, or along `dim` with its indices.")
offer(
    "Tensor.median", "median", call_median, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The lower median overall, or along `dim` with its indices.")
offer(
    "opsmith.median", "median_dim", call_median_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.median",
    "The lower median overall, or along `dim` with its indices.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.median", "median_dim", call_median_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False) -> return_types.median",
    "The lower median overall, or along `dim` with its indices.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.nanmedian", "nanmedian", call_nanmedian, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The lower median of the elements that are not NaN.")
offer(
    "Tensor.nanmedian", "nanmedian", call_nanmedian, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The lower median of the elements that are not NaN.")
offer(
    "opsmith.nanmedian", "nanmedian_dim", call_nanmedian_dim, NULL, OUT, None,
    "(input: Tensor, dim: int, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.nanmedian",
    "The lower median of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.nanmedian", "nanmedian_dim", call_nanmedian_dim, NULL, 0, None,
    "(input: Tensor, dim: int, keepdim: bool = False) -> return_types.nanmedian",
    "The lower median of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.mode", "mode", call_mode, NULL, OUT, None,
    "(input: Tensor, dim: int = -1, keepdim: bool = False, *, out: Sequence[Tensor] | None = None) -> return_types.mode",
    "The most frequent value along `dim`, with an index of it.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "Tensor.mode", "mode", call_mode, NULL, 0, None,
    "(input: Tensor, dim: int = -1, keepdim: bool = False) -> return_types.mode",
    "The most frequent value along `dim`, with an index of it.\n    keepdim: Whether each reduced dimension stays, with a size of one.")
offer(
    "opsmith.quantile", "quantile", call_quantile, NULL, OUT, None,
    "(input: Tensor, q: Tensor, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\", out: Tensor | None = None) -> Tensor",
    "The quantiles `q`, from 0 to 1, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "Tensor.quantile", "quantile", call_quantile, NULL, 0, None,
    "(input: Tensor, q: Tensor, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\") -> Tensor",
    "The quantiles `q`, from 0 to 1, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "opsmith.quantile", "quantile_scalar", call_quantile_scalar, NULL, OUT, None,
    "(input: Tensor, q: float, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\", out: Tensor | None = None) -> Tensor",
    "The quantiles `q`, from 0 to 1, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "Tensor.quantile", "quantile_scalar", call_quantile_scalar, NULL, 0, None,
    "(input: Tensor, q: float, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\") -> Tensor",
    "The quantiles `q`, from 0 to 1, overall or along `dim`.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "opsmith.nanquantile", "nanquantile", call_nanquantile, NULL, OUT, None,
    "(input: Tensor, q: Tensor, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\", out: Tensor | None = None) -> Tensor",
    "The quantiles `q` of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "Tensor.nanquantile", "nanquantile", call_nanquantile, NULL, 0, None,
    "(input: Tensor, q: Tensor, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\") -> Tensor",
    "The quantiles `q` of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "opsmith.nanquantile", "nanquantile_scalar", call_nanquantile_scalar, NULL, OUT, None,
    "(input: Tensor, q: float, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\", out: Tensor | None = None) -> Tensor",
    "The quantiles `q` of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "Tensor.nanquantile", "nanquantile_scalar", call_nanquantile_scalar, NULL, 0, None,
    "(input: Tensor, q: float, dim: int | None = None, keepdim: bool = False, *, interpolation: str = \"linear\") -> Tensor",
    "The quantiles `q` of the elements that are not NaN.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    interpolation: What a quantile between two elements is: \"linear\", \"lower\", \"higher\", \"nearest\" or \"midpoint\".")
offer(
    "opsmith.dist", "dist", call_dist, NULL, OUT, None,
    "(input: Tensor, other: Tensor, p: complex | Tensor = 2, *, out: Tensor | None = None) -> Tensor",
    "The `p`-norm of the difference between two tensors.")
offer(
    "Tensor.dist", "dist", call_dist, NULL, 0, None,
    "(input: Tensor, other: Tensor, p: complex | Tensor = 2) -> Tensor",
    "The `p`-norm of the difference between two tensors.")
offer(
    "opsmith.cumsum", "cumsum", call_cumsum, NULL, OUT, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The running sum along `dim`.")
offer(
    "Tensor.cumsum", "cumsum", call_cumsum, NULL, 0, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor",
    "The running sum along `dim`.")
offer(
    "Tensor.cumsum_", "cumsum_", call_cumsum_, NULL, 0, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor",
    "The in-place form of `cumsum`. The running sum along `dim`.")
offer(
    "opsmith.cumprod", "cumprod", call_cumprod, NULL, OUT, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None, out: Tensor | None = None) -> Tensor",
    "The running product along `dim`.")
offer(
    "Tensor.cumprod", "cumprod", call_cumprod, NULL, 0, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor",
    "The running product along `dim`.")
offer(
    "Tensor.cumprod_", "cumprod_", call_cumprod_, NULL, 0, None,
    "(input: Tensor, dim: int, *, dtype: dtype | None = None) -> Tensor",
    "The in-place form of `cumprod`. The running product along `dim`.")
offer(
    "opsmith.cummax", "cummax", call_cummax, NULL, OUT, None,
    "(input: Tensor, dim: int, *, out: Sequence[Tensor] | None = None) -> return_types.cummax",
    "The running maximum along `dim`, with its indices.")
offer(
    "Tensor.cummax", "cummax", call_cummax, NULL, 0, None,
    "(input: Tensor, dim: int) -> return_types.cummax",
    "The running maximum along `dim`, with its indices.")
offer(
    "opsmith.cummin", "cummin", call_cummin, NULL, OUT, None,
    "(input: Tensor, dim: int, *, out: Sequence[Tensor] | None = None) -> return_types.cummin",
    "The running minimum along `dim`, with its indices.")
offer(
    "Tensor.cummin", "cummin", call_cummin, NULL, 0, None,
    "(input: Tensor, dim: int) -> return_types.cummin",
    "The running minimum along `dim`, with its indices.")
offer(
    "opsmith.logcumsumexp", "logcumsumexp", call_logcumsumexp, NULL, OUT, None,
    "(input: Tensor, dim: int, *, out: Tensor | None = None) -> Tensor",
    "`log(cumsum(exp(x)))` along `dim`, without overflow.")
offer(
    "Tensor.logcumsumexp", "logcumsumexp", call_logcumsumexp, NULL, 0, None,
    "(input: Tensor, dim: int) -> Tensor", "`log(cumsum(exp(x)))` along `dim`, without overflow.")
offer(
    "opsmith.diff", "diff", call_diff, NULL, OUT, None,
    "(input: Tensor, n: int = 1, dim: int = -1, prepend: Tensor | None = None, append: Tensor | None = None, *, out: Tensor | None = None) -> Tensor",
    "The `n`-th differences between neighbours along `dim`.\n    prepend, append: Values that are first joined to that end of the input, along `dim`.")
offer(
    "Tensor.diff", "diff", call_diff, NULL, 0, None,
    "(input: Tensor, n: int = 1, dim: int = -1, prepend: Tensor | None = None, append: Tensor | None = None) -> Tensor",
    "The `n`-th differences between neighbours along `dim`.\n    prepend, append: Values that are first joined to that end of the input, along `dim`.")
offer(
    "opsmith.gradient", "gradient", call_gradient, NULL, 0, None,
    "(input: Tensor, *, spacing: complex | Tensor | None = None, dim: int | None = None, edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    spacing: The distance between samples, or their coordinates.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.gradient", "gradient_spacing_dims", call_gradient_spacing_dims, NULL, 0, None,
    "(input: Tensor, *, spacing: complex | Tensor, dim: Sequence[int], edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    spacing: The distance between samples, or their coordinates.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.gradient", "gradient_dims", call_gradient_dims, NULL, 0, None,
    "(input: Tensor, *, dim: Sequence[int], edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.gradient", "gradient_spacings", call_gradient_spacings, NULL, 0, None,
    "(input: Tensor, *, spacing: Sequence[complex | Tensor], dim: int | None = None, edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    spacing: The distance between samples, or their coordinates.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.gradient", "gradient_spacings_dims", call_gradient_spacings_dims, NULL, 0, None,
    "(input: Tensor, *, spacing: Sequence[complex | Tensor], dim: Sequence[int], edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    spacing: The distance between samples, or their coordinates.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.gradient", "gradient_coordinates", call_gradient_coordinates, NULL, 0, None,
    "(input: Tensor, *, spacing: Sequence[Tensor], dim: int | None = None, edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    spacing: The distance between samples, or their coordinates.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.gradient", "gradient_coordinates_dims", call_gradient_coordinates_dims, NULL, 0, None,
    "(input: Tensor, *, spacing: Sequence[Tensor], dim: Sequence[int], edge_order: int = 1) -> tuple[Tensor, ...]",
    "Estimates the derivative of sampled values by central differences.\n    spacing: The distance between samples, or their coordinates.\n    edge_order: The order, 1 or 2, of the one-sided differences at the two ends.")
offer(
    "opsmith.trapezoid opsmith.trapz", "trapezoid", call_trapezoid, NULL, OUT, None,
    "(y: Tensor, x: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor",
    "Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.\n    y: The samples.")
offer(
    "opsmith.trapezoid opsmith.trapz", "trapezoid_dx", call_trapezoid_dx, NULL, OUT, None,
    "(y: Tensor, *, dx: complex | Tensor = 1, dim: int = -1, out: Tensor | None = None) -> Tensor",
    "Integrates samples by the trapezoid rule, at the points `x` or with the spacing `dx`.\n    y: The samples.")
offer(
    "opsmith.cumulative_trapezoid", "cumulative_trapezoid", call_cumulative_trapezoid, NULL, OUT,
    None, "(y: Tensor, x: Tensor, *, dim: int = -1, out: Tensor | None = None) -> Tensor",
    "The running integral of samples by the trapezoid rule.\n    y: The samples.\n    x: The points at which they were taken.")
offer(
    "opsmith.cumulative_trapezoid", "cumulative_trapezoid_dx", call_cumulative_trapezoid_dx, NULL,
    OUT, None,
    "(y: Tensor, *, dx: complex | Tensor = 1, dim: int = -1, out: Tensor | None = None) -> Tensor",
    "The running integral of samples by the trapezoid rule.\n    y: The samples.\n    dx: The distance between them.")
offer(
    "opsmith.cov", "cov", call_cov, NULL, OUT, None,
    "(input: Tensor, *, correction: int = 1, fweights: Tensor | None = None, aweights: Tensor | None = None, out: Tensor | None = None) -> Tensor",
    "The covariance matrix of variables in rows and observations in columns.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    fweights: How many times each observation counts, as integers.\n    aweights: The relative weight of each observation.")
offer(
    "Tensor.cov", "cov", call_cov, NULL, 0, None,
    "(input: Tensor, *, correction: int = 1, fweights: Tensor | None = None, aweights: Tensor | None = None) -> Tensor",
    "The covariance matrix of variables in rows and observations in columns.\n    correction: What is taken from the count before it divides. 1 gives the sample's estimate, and 0 the population's value.\n    fweights: How many times each observation counts, as integers.\n    aweights: The relative weight of each observation.")
offer(
    "opsmith.corrcoef", "corrcoef", call_corrcoef, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The correlation matrix of variables in rows and observations in columns.")
offer(
    "Tensor.corrcoef", "corrcoef", call_corrcoef, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The correlation matrix of variables in rows and observations in columns.")
offer(
    "Tensor.sum_to_size", "sum_to_size", call_sum_to_size, NULL, VARIADIC, None,
    "(input: Tensor, size: Sequence[int]) -> Tensor",
    "Sums the dimensions that broadcasting from `size` would have expanded.")
offer(
    "opsmith.hash_tensor", "hash_tensor", call_hash_tensor, NULL, OUT, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, keepdim: bool = False, mode: int = 0, out: Tensor | None = None) -> Tensor",
    "Combines the elements' bits into a hash.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    mode: Only 0, which combines them by exclusive or.")
offer(
    "Tensor.hash_tensor", "hash_tensor", call_hash_tensor, NULL, 0, None,
    "(input: Tensor, dim: int | Sequence[int] | None = None, *, keepdim: bool = False, mode: int = 0) -> Tensor",
    "Combines the elements' bits into a hash.\n    keepdim: Whether each reduced dimension stays, with a size of one.\n    mode: Only 0, which combines them by exclusive or.")
