# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.foreach cimport *


cdef object call_foreach_add(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_add(c_self, c_self_len, c_scalar, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_add_list(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_add_list(
        c_self, c_self_len, c_other, c_other_len, c_alpha, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_add_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_add_(c_self, c_self_len, c_scalar))


cdef object call_foreach_add_list_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_scalar c_alpha
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_add_list_(c_self, c_self_len, c_other, c_other_len, c_alpha))


cdef object call_foreach_sub(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_sub(c_self, c_self_len, c_scalar, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_sub_list(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_sub_list(
        c_self, c_self_len, c_other, c_other_len, c_alpha, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_sub_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_sub_(c_self, c_self_len, c_scalar))


cdef object call_foreach_sub_list_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_scalar c_alpha
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    if not one(call, 2, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_sub_list_(c_self, c_self_len, c_other, c_other_len, c_alpha))


cdef object call_foreach_mul(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_mul(c_self, c_self_len, c_scalar, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_mul_list(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_mul_list(c_self, c_self_len, c_other, c_other_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_mul_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_mul_(c_self, c_self_len, c_scalar))


cdef object call_foreach_mul_list_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_mul_list_(c_self, c_self_len, c_other, c_other_len))


cdef object call_foreach_div(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_div(c_self, c_self_len, c_scalar, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_div_list(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_div_list(c_self, c_self_len, c_other, c_other_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_div_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_div_(c_self, c_self_len, c_scalar))


cdef object call_foreach_div_list_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_div_list_(c_self, c_self_len, c_other, c_other_len))


cdef object call_foreach_maximum(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_maximum(c_self, c_self_len, c_scalar, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_maximum_list(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_maximum_list(c_self, c_self_len, c_other, c_other_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_maximum_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_scalar
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_scalar): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_maximum_(c_self, c_self_len, c_scalar))


cdef object call_foreach_maximum_list_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_other
    cdef int64_t c_other_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_other, &c_other_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_maximum_list_(c_self, c_self_len, c_other, c_other_len))


cdef object call_foreach_addcmul(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_tensor1
    cdef int64_t c_tensor1_len
    cdef opsmith_tensor** c_tensor2
    cdef int64_t c_tensor2_len
    cdef opsmith_scalar c_value
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor1, &c_tensor1_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor2, &c_tensor2_len): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_addcmul(
        c_self, c_self_len, c_tensor1, c_tensor1_len, c_tensor2, c_tensor2_len, c_value, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_addcmul_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_tensor1
    cdef int64_t c_tensor1_len
    cdef opsmith_tensor** c_tensor2
    cdef int64_t c_tensor2_len
    cdef opsmith_scalar c_value
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor1, &c_tensor1_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor2, &c_tensor2_len): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_addcmul_(
        c_self, c_self_len, c_tensor1, c_tensor1_len, c_tensor2, c_tensor2_len, c_value))


cdef object call_foreach_addcdiv(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_tensor1
    cdef int64_t c_tensor1_len
    cdef opsmith_tensor** c_tensor2
    cdef int64_t c_tensor2_len
    cdef opsmith_scalar c_value
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor1, &c_tensor1_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor2, &c_tensor2_len): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_addcdiv(
        c_self, c_self_len, c_tensor1, c_tensor1_len, c_tensor2, c_tensor2_len, c_value, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_addcdiv_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_tensor1
    cdef int64_t c_tensor1_len
    cdef opsmith_tensor** c_tensor2
    cdef int64_t c_tensor2_len
    cdef opsmith_scalar c_value
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor1, &c_tensor1_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensor2, &c_tensor2_len): return None
    if not one(call, 3, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_addcdiv_(
        c_self, c_self_len, c_tensor1, c_tensor1_len, c_tensor2, c_tensor2_len, c_value))


cdef object call_foreach_lerp(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_tensors1
    cdef int64_t c_tensors1_len
    cdef opsmith_scalar c_weight
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors1, &c_tensors1_len): return None
    if not one(call, 2, read_scalar, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_lerp(
        c_self, c_self_len, c_tensors1, c_tensors1_len, c_weight, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_lerp_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_tensors1
    cdef int64_t c_tensors1_len
    cdef opsmith_scalar c_weight
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors1, &c_tensors1_len): return None
    if not one(call, 2, read_scalar, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_lerp_(c_self, c_self_len, c_tensors1, c_tensors1_len, c_weight))


cdef object call_foreach_neg(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_neg(c_self, c_self_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_neg_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_neg_(c_self, c_self_len))


cdef object call_foreach_sqrt(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_sqrt(c_self, c_self_len, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_sqrt_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_sqrt_(c_self, c_self_len))


cdef object call_foreach_norm(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_scalar c_ord
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor_list* c_result
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_scalar, &c_ord): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_norm(c_self, c_self_len, c_ord, c_dtype, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_foreach_zero_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_zero_(c_self, c_self_len))


cdef object call_foreach_copy_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_src
    cdef int64_t c_src_len
    cdef c_bool c_non_blocking
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_src, &c_src_len): return None
    if not one(call, 2, read_bool, &c_non_blocking): return None
    release_gil_if_large(call)
    finish(call, opsmith_foreach_copy_(c_self, c_self_len, c_src, c_src_len, c_non_blocking))


cdef object call_fused_adam_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_exp_avgs
    cdef int64_t c_exp_avgs_len
    cdef opsmith_tensor** c_exp_avg_sqs
    cdef int64_t c_exp_avg_sqs_len
    cdef opsmith_tensor** c_max_exp_avg_sqs
    cdef int64_t c_max_exp_avg_sqs_len
    cdef opsmith_tensor** c_state_steps
    cdef int64_t c_state_steps_len
    cdef double c_lr
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_weight_decay
    cdef double c_eps
    cdef c_bool c_amsgrad
    cdef c_bool c_maximize
    cdef opsmith_tensor* c_grad_scale
    cdef opsmith_tensor* c_found_inf
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_grads, &c_grads_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_exp_avgs, &c_exp_avgs_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_exp_avg_sqs, &c_exp_avg_sqs_len): return None
    if not many(call, 4, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_max_exp_avg_sqs, &c_max_exp_avg_sqs_len): return None
    if not many(call, 5, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_state_steps, &c_state_steps_len): return None
    if not one(call, 6, read_float, &c_lr): return None
    if not one(call, 7, read_float, &c_beta1): return None
    if not one(call, 8, read_float, &c_beta2): return None
    if not one(call, 9, read_float, &c_weight_decay): return None
    if not one(call, 10, read_float, &c_eps): return None
    if not one(call, 11, read_bool, &c_amsgrad): return None
    if not one(call, 12, read_bool, &c_maximize): return None
    if not nullable(call, 13, read_tensor, &c_grad_scale): return None
    if not nullable(call, 14, read_tensor, &c_found_inf): return None
    release_gil_if_large(call)
    finish(call, opsmith_fused_adam_(
        c_self, c_self_len, c_grads, c_grads_len, c_exp_avgs, c_exp_avgs_len, c_exp_avg_sqs,
        c_exp_avg_sqs_len, c_max_exp_avg_sqs, c_max_exp_avg_sqs_len, c_state_steps,
        c_state_steps_len, c_lr, c_beta1, c_beta2, c_weight_decay, c_eps, c_amsgrad, c_maximize,
        c_grad_scale, c_found_inf))


cdef object call_fused_adamw_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_exp_avgs
    cdef int64_t c_exp_avgs_len
    cdef opsmith_tensor** c_exp_avg_sqs
    cdef int64_t c_exp_avg_sqs_len
    cdef opsmith_tensor** c_max_exp_avg_sqs
    cdef int64_t c_max_exp_avg_sqs_len
    cdef opsmith_tensor** c_state_steps
    cdef int64_t c_state_steps_len
    cdef double c_lr
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_weight_decay
    cdef double c_eps
    cdef c_bool c_amsgrad
    cdef c_bool c_maximize
    cdef opsmith_tensor* c_grad_scale
    cdef opsmith_tensor* c_found_inf
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_grads, &c_grads_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_exp_avgs, &c_exp_avgs_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_exp_avg_sqs, &c_exp_avg_sqs_len): return None
    if not many(call, 4, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_max_exp_avg_sqs, &c_max_exp_avg_sqs_len): return None
    if not many(call, 5, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_state_steps, &c_state_steps_len): return None
    if not one(call, 6, read_float, &c_lr): return None
    if not one(call, 7, read_float, &c_beta1): return None
    if not one(call, 8, read_float, &c_beta2): return None
    if not one(call, 9, read_float, &c_weight_decay): return None
    if not one(call, 10, read_float, &c_eps): return None
    if not one(call, 11, read_bool, &c_amsgrad): return None
    if not one(call, 12, read_bool, &c_maximize): return None
    if not nullable(call, 13, read_tensor, &c_grad_scale): return None
    if not nullable(call, 14, read_tensor, &c_found_inf): return None
    release_gil_if_large(call)
    finish(call, opsmith_fused_adamw_(
        c_self, c_self_len, c_grads, c_grads_len, c_exp_avgs, c_exp_avgs_len, c_exp_avg_sqs,
        c_exp_avg_sqs_len, c_max_exp_avg_sqs, c_max_exp_avg_sqs_len, c_state_steps,
        c_state_steps_len, c_lr, c_beta1, c_beta2, c_weight_decay, c_eps, c_amsgrad, c_maximize,
        c_grad_scale, c_found_inf))


cdef object call_adam_step_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_grad
    cdef opsmith_tensor* c_exp_avg
    cdef opsmith_tensor* c_exp_avg_sq
    cdef double c_lr
    cdef int64_t c_step
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_decoupled_weight_decay
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_grad): return None
    if not one(call, 2, read_tensor, &c_exp_avg): return None
    if not one(call, 3, read_tensor, &c_exp_avg_sq): return None
    if not one(call, 4, read_float, &c_lr): return None
    if not one(call, 5, read_int, &c_step): return None
    if not one(call, 6, read_float, &c_beta1): return None
    if not one(call, 7, read_float, &c_beta2): return None
    if not one(call, 8, read_float, &c_eps): return None
    if not one(call, 9, read_float, &c_weight_decay): return None
    if not one(call, 10, read_bool, &c_decoupled_weight_decay): return None
    release_gil_if_large(call)
    finish(call, opsmith_adam_step_(
        c_self, c_grad, c_exp_avg, c_exp_avg_sq, c_lr, c_step, c_beta1, c_beta2, c_eps,
        c_weight_decay, c_decoupled_weight_decay))


cdef object call_adam_step_batched_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_exp_avgs
    cdef int64_t c_exp_avgs_len
    cdef opsmith_tensor** c_exp_avg_sqs
    cdef int64_t c_exp_avg_sqs_len
    cdef double* c_lrs
    cdef int64_t c_lrs_len
    cdef int64_t c_step
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_decoupled_weight_decay
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_grads, &c_grads_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_exp_avgs, &c_exp_avgs_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_exp_avg_sqs, &c_exp_avg_sqs_len): return None
    if not many(call, 4, read_float, sizeof(double), 0, 0, &c_lrs, &c_lrs_len): return None
    if not one(call, 5, read_int, &c_step): return None
    if not one(call, 6, read_float, &c_beta1): return None
    if not one(call, 7, read_float, &c_beta2): return None
    if not one(call, 8, read_float, &c_eps): return None
    if not one(call, 9, read_float, &c_weight_decay): return None
    if not one(call, 10, read_bool, &c_decoupled_weight_decay): return None
    release_gil_if_large(call)
    finish(call, opsmith_adam_step_batched_(
        c_self, c_self_len, c_grads, c_grads_len, c_exp_avgs, c_exp_avgs_len, c_exp_avg_sqs,
        c_exp_avg_sqs_len, c_lrs, c_lrs_len, c_step, c_beta1, c_beta2, c_eps, c_weight_decay,
        c_decoupled_weight_decay))


cdef object call_unscale_and_check_(Call* call):
    cdef opsmith_tensor** c_self
    cdef int64_t c_self_len
    cdef opsmith_tensor* c_found_inf
    cdef opsmith_tensor* c_inv_scale
    if not many(call, 0, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_self, &c_self_len): return None
    if not one(call, 1, read_tensor, &c_found_inf): return None
    if not one(call, 2, read_tensor, &c_inv_scale): return None
    release_gil_if_large(call)
    finish(call, opsmith_unscale_and_check_(c_self, c_self_len, c_found_inf, c_inv_scale))


cdef object call_update_loss_scale_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_growth_tracker
    cdef opsmith_tensor* c_found_inf
    cdef double c_growth_factor
    cdef double c_backoff_factor
    cdef int64_t c_growth_interval
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_growth_tracker): return None
    if not one(call, 2, read_tensor, &c_found_inf): return None
    if not one(call, 3, read_float, &c_growth_factor): return None
    if not one(call, 4, read_float, &c_backoff_factor): return None
    if not one(call, 5, read_int, &c_growth_interval): return None
    release_gil_if_large(call)
    finish(call, opsmith_update_loss_scale_(
        c_self, c_growth_tracker, c_found_inf, c_growth_factor, c_backoff_factor,
        c_growth_interval))
    return <object>call.values[0]


offer(
    "opsmith._foreach_add", "foreach_add", call_foreach_add, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> tuple[Tensor, ...]",
    "Adds a number, or `alpha` times its partner, to each tensor.")
offer(
    "opsmith._foreach_add", "foreach_add_list", call_foreach_add_list, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor], *, alpha: complex | Tensor = 1) -> tuple[Tensor, ...]",
    "Adds a number, or `alpha` times its partner, to each tensor.")
offer(
    "opsmith._foreach_add_", "foreach_add_", call_foreach_add_, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> None",
    "Adds a number, or `alpha` times its partner, to each tensor. It works in place.")
offer(
    "opsmith._foreach_add_", "foreach_add_list_", call_foreach_add_list_, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor], *, alpha: complex | Tensor = 1) -> None",
    "Adds a number, or `alpha` times its partner, to each tensor. It works in place.")
offer(
    "opsmith._foreach_sub", "foreach_sub", call_foreach_sub, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> tuple[Tensor, ...]",
    "Subtracts a number, or `alpha` times its partner, from each tensor.")
offer(
    "opsmith._foreach_sub", "foreach_sub_list", call_foreach_sub_list, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor], *, alpha: complex | Tensor = 1) -> tuple[Tensor, ...]",
    "Subtracts a number, or `alpha` times its partner, from each tensor.")
offer(
    "opsmith._foreach_sub_", "foreach_sub_", call_foreach_sub_, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> None",
    "Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.")
offer(
    "opsmith._foreach_sub_", "foreach_sub_list_", call_foreach_sub_list_, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor], *, alpha: complex | Tensor = 1) -> None",
    "Subtracts a number, or `alpha` times its partner, from each tensor. It works in place.")
offer(
    "opsmith._foreach_mul", "foreach_mul", call_foreach_mul, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> tuple[Tensor, ...]",
    "Multiplies each tensor by a number, or by its partner.")
offer(
    "opsmith._foreach_mul", "foreach_mul_list", call_foreach_mul_list, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Multiplies each tensor by a number, or by its partner.")
offer(
    "opsmith._foreach_mul_", "foreach_mul_", call_foreach_mul_, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> None",
    "Multiplies each tensor by a number, or by its partner. It works in place.")
offer(
    "opsmith._foreach_mul_", "foreach_mul_list_", call_foreach_mul_list_, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor]) -> None",
    "Multiplies each tensor by a number, or by its partner. It works in place.")
offer(
    "opsmith._foreach_div", "foreach_div", call_foreach_div, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> tuple[Tensor, ...]",
    "Divides each tensor by a number, or by its partner.")
offer(
    "opsmith._foreach_div", "foreach_div_list", call_foreach_div_list, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Divides each tensor by a number, or by its partner.")
offer(
    "opsmith._foreach_div_", "foreach_div_", call_foreach_div_, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> None",
    "Divides each tensor by a number, or by its partner. It works in place.")
offer(
    "opsmith._foreach_div_", "foreach_div_list_", call_foreach_div_list_, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor]) -> None",
    "Divides each tensor by a number, or by its partner. It works in place.")
offer(
    "opsmith._foreach_maximum", "foreach_maximum", call_foreach_maximum, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> tuple[Tensor, ...]",
    "Raises each tensor to at least a number, or its partner.")
offer(
    "opsmith._foreach_maximum", "foreach_maximum_list", call_foreach_maximum_list, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor]) -> tuple[Tensor, ...]",
    "Raises each tensor to at least a number, or its partner.")
offer(
    "opsmith._foreach_maximum_", "foreach_maximum_", call_foreach_maximum_, NULL, 0, None,
    "(input: Sequence[Tensor], scalar: complex | Tensor) -> None",
    "Raises each tensor to at least a number, or its partner. It works in place.")
offer(
    "opsmith._foreach_maximum_", "foreach_maximum_list_", call_foreach_maximum_list_, NULL, 0, None,
    "(input: Sequence[Tensor], other: Sequence[Tensor]) -> None",
    "Raises each tensor to at least a number, or its partner. It works in place.")
offer(
    "opsmith._foreach_addcmul", "foreach_addcmul", call_foreach_addcmul, NULL, 0, None,
    "(input: Sequence[Tensor], tensor1: Sequence[Tensor], tensor2: Sequence[Tensor], value: complex | Tensor = 1) -> tuple[Tensor, ...]",
    "Adds `value * tensor1 * tensor2` to each tensor.")
offer(
    "opsmith._foreach_addcmul_", "foreach_addcmul_", call_foreach_addcmul_, NULL, 0, None,
    "(input: Sequence[Tensor], tensor1: Sequence[Tensor], tensor2: Sequence[Tensor], value: complex | Tensor = 1) -> None",
    "Adds `value * tensor1 * tensor2` to each tensor. It works in place.")
offer(
    "opsmith._foreach_addcdiv", "foreach_addcdiv", call_foreach_addcdiv, NULL, 0, None,
    "(input: Sequence[Tensor], tensor1: Sequence[Tensor], tensor2: Sequence[Tensor], value: complex | Tensor = 1) -> tuple[Tensor, ...]",
    "Adds `value * tensor1 / tensor2` to each tensor.")
offer(
    "opsmith._foreach_addcdiv_", "foreach_addcdiv_", call_foreach_addcdiv_, NULL, 0, None,
    "(input: Sequence[Tensor], tensor1: Sequence[Tensor], tensor2: Sequence[Tensor], value: complex | Tensor = 1) -> None",
    "Adds `value * tensor1 / tensor2` to each tensor. It works in place.")
offer(
    "opsmith._foreach_lerp", "foreach_lerp", call_foreach_lerp, NULL, 0, None,
    "(input: Sequence[Tensor], tensors1: Sequence[Tensor], weight: complex | Tensor) -> tuple[Tensor, ...]",
    "Moves each tensor towards its partner by the fraction `weight`.\n    tensors1: The partners.")
offer(
    "opsmith._foreach_lerp_", "foreach_lerp_", call_foreach_lerp_, NULL, 0, None,
    "(input: Sequence[Tensor], tensors1: Sequence[Tensor], weight: complex | Tensor) -> None",
    "Moves each tensor towards its partner by the fraction `weight`. It works in place.\n    tensors1: The partners.")
offer(
    "opsmith._foreach_neg", "foreach_neg", call_foreach_neg, NULL, 0, None,
    "(input: Sequence[Tensor]) -> tuple[Tensor, ...]", "Flips the sign of each tensor.")
offer(
    "opsmith._foreach_neg_", "foreach_neg_", call_foreach_neg_, NULL, 0, None,
    "(input: Sequence[Tensor]) -> None", "Flips the sign of each tensor. It works in place.")
offer(
    "opsmith._foreach_sqrt", "foreach_sqrt", call_foreach_sqrt, NULL, 0, None,
    "(input: Sequence[Tensor]) -> tuple[Tensor, ...]", "The square root of each tensor.")
offer(
    "opsmith._foreach_sqrt_", "foreach_sqrt_", call_foreach_sqrt_, NULL, 0, None,
    "(input: Sequence[Tensor]) -> None", "The square root of each tensor. It works in place.")
offer(
    "opsmith._foreach_norm", "foreach_norm", call_foreach_norm, NULL, 0, None,
    "(input: Sequence[Tensor], ord: complex | Tensor = 2, dtype: dtype | None = None) -> tuple[Tensor, ...]",
    "The `ord`-norm of each tensor.")
offer(
    "opsmith._foreach_zero_", "foreach_zero_", call_foreach_zero_, NULL, 0, None,
    "(input: Sequence[Tensor]) -> None", "Sets each tensor to zero.")
offer(
    "opsmith._foreach_copy_", "foreach_copy_", call_foreach_copy_, NULL, 0, None,
    "(input: Sequence[Tensor], src: Sequence[Tensor], non_blocking: bool = False) -> None",
    "Overwrites each tensor with its partner.\n    non_blocking: Whether a copy to or from a GPU may return before it has ended.")
offer(
    "opsmith._fused_adam_", "fused_adam_", call_fused_adam_, NULL, 0, None,
    "(input: Sequence[Tensor], grads: Sequence[Tensor], exp_avgs: Sequence[Tensor], exp_avg_sqs: Sequence[Tensor], max_exp_avg_sqs: Sequence[Tensor], state_steps: Sequence[Tensor], *, lr: float, beta1: float, beta2: float, weight_decay: float, eps: float, amsgrad: bool, maximize: bool, grad_scale: Tensor | None = None, found_inf: Tensor | None = None) -> None",
    "One Adam update of all the parameters, in one pass over memory. The steps count from one and are not advanced.\n    exp_avgs: The running mean of the gradient, which is updated.\n    exp_avg_sqs: The running mean of the gradient's square, which is updated.\n    max_exp_avg_sqs: The largest of those so far. Without `amsgrad` it is an empty list.\n    state_steps: The number of this step for each parameter, as a float32 tensor of one element.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    amsgrad: Whether to use the largest mean square so far.\n    maximize: Whether to climb the gradient.\n    grad_scale: A factor that the gradients are first divided by.\n    found_inf: A float32 tensor of one element. If it is one, the update is skipped.")
offer(
    "opsmith._fused_adamw_", "fused_adamw_", call_fused_adamw_, NULL, 0, None,
    "(input: Sequence[Tensor], grads: Sequence[Tensor], exp_avgs: Sequence[Tensor], exp_avg_sqs: Sequence[Tensor], max_exp_avg_sqs: Sequence[Tensor], state_steps: Sequence[Tensor], *, lr: float, beta1: float, beta2: float, weight_decay: float, eps: float, amsgrad: bool, maximize: bool, grad_scale: Tensor | None = None, found_inf: Tensor | None = None) -> None",
    "One AdamW update of all the parameters, in one pass over memory. The steps count from one and are not advanced.\n    exp_avgs: The running mean of the gradient, which is updated.\n    exp_avg_sqs: The running mean of the gradient's square, which is updated.\n    max_exp_avg_sqs: The largest of those so far. Without `amsgrad` it is an empty list.\n    state_steps: The number of this step for each parameter, as a float32 tensor of one element.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    amsgrad: Whether to use the largest mean square so far.\n    maximize: Whether to climb the gradient.\n    grad_scale: A factor that the gradients are first divided by.\n    found_inf: A float32 tensor of one element. If it is one, the update is skipped.")
offer(
    "opsmith.adam_step_", "adam_step_", call_adam_step_, NULL, 0, None,
    "(input: Tensor, grad: Tensor, exp_avg: Tensor, exp_avg_sq: Tensor, lr: float, step: int, beta1: float = 0.9, beta2: float = 0.999, eps: float = 1e-08, weight_decay: float = 0.0, decoupled_weight_decay: bool = False) -> None",
    "One Adam update of one parameter, or AdamW with `decoupled_weight_decay`. `step` counts from one.\n    exp_avg: The running mean of the gradient, which is updated.\n    exp_avg_sq: The running mean of the gradient's square, which is updated.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    decoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.")
offer(
    "opsmith.adam_step_", "adam_step_batched_", call_adam_step_batched_, NULL, 0, None,
    "(input: Sequence[Tensor], grads: Sequence[Tensor], exp_avgs: Sequence[Tensor], exp_avg_sqs: Sequence[Tensor], lrs: Sequence[float], step: int, beta1: float = 0.9, beta2: float = 0.999, eps: float = 1e-08, weight_decay: float = 0.0, decoupled_weight_decay: bool = False) -> None",
    "Given lists, it updates each parameter with a learning rate of its own.\n    exp_avgs: The running mean of the gradient, which is updated.\n    exp_avg_sqs: The running mean of the gradient's square, which is updated.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    decoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.")
offer(
    "private.unscale_and_check_", "unscale_and_check_", call_unscale_and_check_, NULL, 0, None,
    "(input: Sequence[Tensor], found_inf: Tensor, inv_scale: Tensor) -> None",
    "Multiplies each tensor by `inv_scale`, and sets `found_inf` to one if any is not finite.\n    found_inf: A flag, as a float32 tensor of one element, that is one if a gradient was not finite.")
offer(
    "private.update_loss_scale_", "update_loss_scale_", call_update_loss_scale_, NULL, 0, None,
    "(input: Tensor, growth_tracker: Tensor, found_inf: Tensor, growth_factor: float, backoff_factor: float, growth_interval: int) -> Tensor",
    "Shrinks a loss scale after an overflow, or grows it after `growth_interval` clean steps.\n    growth_tracker: The count of clean steps in a row, as an int32 tensor of one element.\n    found_inf: A flag, as a float32 tensor of one element, that is one if a gradient was not finite.\n    growth_factor, backoff_factor: What the scale is multiplied by as it grows, and as it shrinks.")
