# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.optimizers cimport *

cdef void free_optimizer(void* pointer) noexcept nogil:
    opsmith_optimizer_free(<opsmith_optimizer*>pointer)


cdef int read_optimizer(Call* call, object value, void* into) except -1:
    return read_handle(value, "Optimizer", <void**>into)


cdef object wrap_optimizer(Call* call, opsmith_optimizer* value):
    return wrap_handle(value, "Optimizer", free_optimizer)



cdef object call_sgd_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_momentum
    cdef double c_dampening
    cdef double c_weight_decay
    cdef c_bool c_nesterov
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_momentum): return None
    if not one(call, 5, read_float, &c_dampening): return None
    if not one(call, 6, read_float, &c_weight_decay): return None
    if not one(call, 7, read_bool, &c_nesterov): return None
    if not one(call, 8, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_sgd_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len,
        c_momentum, c_dampening, c_weight_decay, c_nesterov, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_adam_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_amsgrad
    cdef c_bool c_maximize
    cdef c_bool c_decoupled_weight_decay
    cdef opsmith_tensor* c_grad_scale
    cdef opsmith_tensor* c_found_inf
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_beta1): return None
    if not one(call, 5, read_float, &c_beta2): return None
    if not one(call, 6, read_float, &c_eps): return None
    if not one(call, 7, read_float, &c_weight_decay): return None
    if not one(call, 8, read_bool, &c_amsgrad): return None
    if not one(call, 9, read_bool, &c_maximize): return None
    if not one(call, 10, read_bool, &c_decoupled_weight_decay): return None
    if not nullable(call, 11, read_tensor, &c_grad_scale): return None
    if not nullable(call, 12, read_tensor, &c_found_inf): return None
    release_gil_if_large(call)
    finish(call, opsmith_adam_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_beta1,
        c_beta2, c_eps, c_weight_decay, c_amsgrad, c_maximize, c_decoupled_weight_decay,
        c_grad_scale, c_found_inf, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_rmsprop_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_alpha
    cdef double c_eps
    cdef double c_weight_decay
    cdef double c_momentum
    cdef c_bool c_centered
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_alpha): return None
    if not one(call, 5, read_float, &c_eps): return None
    if not one(call, 6, read_float, &c_weight_decay): return None
    if not one(call, 7, read_float, &c_momentum): return None
    if not one(call, 8, read_bool, &c_centered): return None
    if not one(call, 9, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_rmsprop_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_alpha,
        c_eps, c_weight_decay, c_momentum, c_centered, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_adadelta_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_rho
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_rho): return None
    if not one(call, 5, read_float, &c_eps): return None
    if not one(call, 6, read_float, &c_weight_decay): return None
    if not one(call, 7, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_adadelta_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_rho,
        c_eps, c_weight_decay, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_adafactor_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_beta2_decay
    cdef double* c_eps1
    cdef double c_eps2
    cdef double c_d
    cdef double c_weight_decay
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_beta2_decay): return None
    if not maybe(call, 5, read_float, sizeof(double), &c_eps1): return None
    if not one(call, 6, read_float, &c_eps2): return None
    if not one(call, 7, read_float, &c_d): return None
    if not one(call, 8, read_float, &c_weight_decay): return None
    if not one(call, 9, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_adafactor_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len,
        c_beta2_decay, c_eps1, c_eps2, c_d, c_weight_decay, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_adagrad_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_lr_decay
    cdef double c_weight_decay
    cdef double c_initial_accumulator_value
    cdef double c_eps
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_lr_decay): return None
    if not one(call, 5, read_float, &c_weight_decay): return None
    if not one(call, 6, read_float, &c_initial_accumulator_value): return None
    if not one(call, 7, read_float, &c_eps): return None
    if not one(call, 8, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_adagrad_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len,
        c_lr_decay, c_weight_decay, c_initial_accumulator_value, c_eps, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_adamax_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_beta1): return None
    if not one(call, 5, read_float, &c_beta2): return None
    if not one(call, 6, read_float, &c_eps): return None
    if not one(call, 7, read_float, &c_weight_decay): return None
    if not one(call, 8, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_adamax_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_beta1,
        c_beta2, c_eps, c_weight_decay, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_asgd_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_lambd
    cdef double c_alpha
    cdef double c_t0
    cdef double c_weight_decay
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_lambd): return None
    if not one(call, 5, read_float, &c_alpha): return None
    if not one(call, 6, read_float, &c_t0): return None
    if not one(call, 7, read_float, &c_weight_decay): return None
    if not one(call, 8, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_asgd_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_lambd,
        c_alpha, c_t0, c_weight_decay, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_muon_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_a
    cdef double c_b
    cdef double c_c
    cdef double c_weight_decay
    cdef double c_momentum
    cdef c_bool c_nesterov
    cdef double c_eps
    cdef int64_t c_ns_steps
    cdef char* c_adjust_lr_fn
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_a): return None
    if not one(call, 5, read_float, &c_b): return None
    if not one(call, 6, read_float, &c_c): return None
    if not one(call, 7, read_float, &c_weight_decay): return None
    if not one(call, 8, read_float, &c_momentum): return None
    if not one(call, 9, read_bool, &c_nesterov): return None
    if not one(call, 10, read_float, &c_eps): return None
    if not one(call, 11, read_int, &c_ns_steps): return None
    if not nullable(call, 12, read_str, &c_adjust_lr_fn): return None
    release_gil_if_large(call)
    finish(call, opsmith_muon_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_a, c_b,
        c_c, c_weight_decay, c_momentum, c_nesterov, c_eps, c_ns_steps, c_adjust_lr_fn, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_nadam_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_momentum_decay
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_decoupled_weight_decay
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_momentum_decay): return None
    if not one(call, 5, read_float, &c_beta1): return None
    if not one(call, 6, read_float, &c_beta2): return None
    if not one(call, 7, read_float, &c_eps): return None
    if not one(call, 8, read_float, &c_weight_decay): return None
    if not one(call, 9, read_bool, &c_decoupled_weight_decay): return None
    if not one(call, 10, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_nadam_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len,
        c_momentum_decay, c_beta1, c_beta2, c_eps, c_weight_decay, c_decoupled_weight_decay,
        c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_radam_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef double c_weight_decay
    cdef c_bool c_decoupled_weight_decay
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_beta1): return None
    if not one(call, 5, read_float, &c_beta2): return None
    if not one(call, 6, read_float, &c_eps): return None
    if not one(call, 7, read_float, &c_weight_decay): return None
    if not one(call, 8, read_bool, &c_decoupled_weight_decay): return None
    if not one(call, 9, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_radam_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_beta1,
        c_beta2, c_eps, c_weight_decay, c_decoupled_weight_decay, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_rprop_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_eta_minus
    cdef double c_eta_plus
    cdef double c_min_step
    cdef double c_max_step
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_eta_minus): return None
    if not one(call, 5, read_float, &c_eta_plus): return None
    if not one(call, 6, read_float, &c_min_step): return None
    if not one(call, 7, read_float, &c_max_step): return None
    if not one(call, 8, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_rprop_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len,
        c_eta_minus, c_eta_plus, c_min_step, c_max_step, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


cdef object call_sparse_adam_update_(Call* call):
    cdef opsmith_tensor* c_lr
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef opsmith_tensor** c_grads
    cdef int64_t c_grads_len
    cdef opsmith_tensor** c_state
    cdef int64_t c_state_len
    cdef double c_beta1
    cdef double c_beta2
    cdef double c_eps
    cdef c_bool c_maximize
    cdef opsmith_tensor_list* c_result
    if not one(call, 0, read_operand, &c_lr): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not many(call, 2, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_grads, &c_grads_len): return None
    if not many(call, 3, read_tensor, sizeof(opsmith_tensor*), 0, OPTIONAL_ITEMS, &c_state, &c_state_len): return None
    if not one(call, 4, read_float, &c_beta1): return None
    if not one(call, 5, read_float, &c_beta2): return None
    if not one(call, 6, read_float, &c_eps): return None
    if not one(call, 7, read_bool, &c_maximize): return None
    release_gil_if_large(call)
    finish(call, opsmith_sparse_adam_update_(
        c_lr, c_parameters, c_parameters_len, c_grads, c_grads_len, c_state, c_state_len, c_beta1,
        c_beta2, c_eps, c_maximize, &c_result))
    return wrap_tensor_list(call, c_result)


offer(
    "private_optimizers.sgd_update_", "sgd_update_", call_sgd_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], momentum: float, dampening: float, weight_decay: float, nesterov: bool, maximize: bool) -> tuple[Tensor, ...]",
    "One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the step makes one that was absent, it returns the whole new state, and otherwise an empty list.\n    momentum: The share of the last step's velocity that is kept.\n    dampening: The share of each gradient that is left out of the velocity.\n    nesterov: Whether each step looks ahead along the velocity, by Nesterov's method.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.adam_update_", "adam_update_", call_adam_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], beta1: float, beta2: float, eps: float, weight_decay: float, amsgrad: bool, maximize: bool, decoupled_weight_decay: bool, grad_scale: Tensor | None = None, found_inf: Tensor | None = None) -> tuple[Tensor, ...]",
    "The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the step.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    amsgrad: Whether to use the largest mean square so far.\n    maximize: Whether to climb the gradient.\n    decoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.")
offer(
    "private_optimizers.rmsprop_update_", "rmsprop_update_", call_rmsprop_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], alpha: float, eps: float, weight_decay: float, momentum: float, centered: bool, maximize: bool) -> tuple[Tensor, ...]",
    "The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.\n    alpha: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    momentum: The share of the last step's velocity that is kept.\n    centered: Whether to divide by the gradient's recent deviation from its mean, in place of its root mean square.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.adadelta_update_", "adadelta_update_", call_adadelta_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], rho: float, eps: float, weight_decay: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`.\n    rho: The share of the running mean squares that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.adafactor_update_", "adafactor_update_", call_adafactor_update_, NULL, 0,
    None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], beta2_decay: float, eps1: float | None, eps2: float, d: float, weight_decay: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`.\n    beta2_decay: Step `t` has the share `t ** beta2_decay` in the running mean squares.\n    eps1: The least that a gradient's root mean square counts as.\n    eps2: The least that a parameter's root mean square counts as, where it scales the step.\n    d: The root mean square above which an update is scaled down.\n    weight_decay: Each step shrinks the parameters by `lr` times this share.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.adagrad_update_", "adagrad_update_", call_adagrad_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], lr_decay: float, weight_decay: float, initial_accumulator_value: float, eps: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_adagrad`, with `step` and `sum`.\n    lr_decay: Step `t` divides the learning rate by `1 + (t - 1) * lr_decay`.\n    initial_accumulator_value: What the sum of squares starts at.\n    eps: A small number that keeps the divisor from being zero.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.adamax_update_", "adamax_update_", call_adamax_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], beta1: float, beta2: float, eps: float, weight_decay: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the largest recent gradient that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.asgd_update_", "asgd_update_", call_asgd_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], lambd: float, alpha: float, t0: float, weight_decay: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`.\n    lambd: The decay, of the parameters and of the learning rate.\n    alpha: After `t` steps, the learning rate is divided by `(1 + lambd * lr * t) ** alpha`.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.muon_update_", "muon_update_", call_muon_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], a: float, b: float, c: float, weight_decay: float, momentum: float, nesterov: bool, eps: float, ns_steps: int, adjust_lr_fn: str | None) -> tuple[Tensor, ...]",
    "The same for `optimizer_muon`, with `momentum_buffer`.\n    a, b, c: Each Newton-Schulz step takes a singular value `s` to `a * s + b * s ** 3 + c * s ** 5`.\n    weight_decay: Each step shrinks the parameters by `lr` times this share.\n    momentum: The share of the last step's velocity that is kept.\n    nesterov: Whether each step looks ahead along the velocity, by Nesterov's method.\n    eps: The least that a matrix's norm counts as, where it divides.\n    ns_steps: How many Newton-Schulz steps orthogonalise each update.\n    adjust_lr_fn: How a matrix's shape scales its learning rate.")
offer(
    "private_optimizers.nadam_update_", "nadam_update_", call_nadam_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], momentum_decay: float, beta1: float, beta2: float, eps: float, weight_decay: float, decoupled_weight_decay: bool, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`.\n    momentum_decay: How fast the momentum rises from half of `beta1` towards it.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    decoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.radam_update_", "radam_update_", call_radam_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], beta1: float, beta2: float, eps: float, weight_decay: float, decoupled_weight_decay: bool, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    decoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.rprop_update_", "rprop_update_", call_rprop_update_, NULL, 0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], eta_minus: float, eta_plus: float, min_step: float, max_step: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_rprop`, with `step`, `prev` and `step_size`.\n    eta_minus, eta_plus: What a step is multiplied by when its gradient changes sign, and when it keeps it.\n    maximize: Whether to climb the gradient.")
offer(
    "private_optimizers.sparse_adam_update_", "sparse_adam_update_", call_sparse_adam_update_, NULL,
    0, None,
    "(lr: Tensor | complex, parameters: Sequence[Tensor], grads: Sequence[Tensor | None], state: Sequence[Tensor | None], beta1: float, beta2: float, eps: float, maximize: bool) -> tuple[Tensor, ...]",
    "The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`.\n    beta1: The share of the gradient's running mean that each step keeps.\n    beta2: The share of the running mean square that each step keeps.\n    eps: A small number that keeps the divisor from being zero.\n    maximize: Whether to climb the gradient.")
