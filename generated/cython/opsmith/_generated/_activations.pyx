# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.activations cimport *


cdef object call_relu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_relu(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_relu_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_relu_(c_self))
    return <object>call.values[0]


cdef object call_relu6(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_relu6(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_relu6_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_relu6_(c_self))
    return <object>call.values[0]


cdef object call_leaky_relu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_negative_slope
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_negative_slope): return None
    release_gil_if_large(call)
    finish(call, opsmith_leaky_relu(c_self, c_negative_slope, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_leaky_relu_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_negative_slope
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_negative_slope): return None
    release_gil_if_large(call)
    finish(call, opsmith_leaky_relu_(c_self, c_negative_slope))
    return <object>call.values[0]


cdef object call_prelu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_weight
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_weight): return None
    release_gil_if_large(call)
    finish(call, opsmith_prelu(c_self, c_weight, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rrelu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_lower
    cdef opsmith_scalar c_upper
    cdef c_bool c_training
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_lower): return None
    if not one(call, 2, read_scalar, &c_upper): return None
    if not one(call, 3, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_rrelu(c_self, c_lower, c_upper, c_training, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rrelu_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_lower
    cdef opsmith_scalar c_upper
    cdef c_bool c_training
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_lower): return None
    if not one(call, 2, read_scalar, &c_upper): return None
    if not one(call, 3, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_rrelu_(c_self, c_lower, c_upper, c_training))
    return <object>call.values[0]


cdef object call_elu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_elu(c_self, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_elu_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_elu_(c_self, c_alpha))
    return <object>call.values[0]


cdef object call_celu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_alpha
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_celu(c_self, c_alpha, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_celu_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_alpha
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_alpha): return None
    release_gil_if_large(call)
    finish(call, opsmith_celu_(c_self, c_alpha))
    return <object>call.values[0]


cdef object call_selu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_selu(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_selu_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_selu_(c_self))
    return <object>call.values[0]


cdef object call_gelu(Call* call):
    cdef opsmith_tensor* c_self
    cdef char* c_approximate
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_str, &c_approximate): return None
    release_gil_if_large(call)
    finish(call, opsmith_gelu(c_self, c_approximate, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_silu(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_silu(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_silu_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_silu_(c_self))
    return <object>call.values[0]


cdef object call_mish(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_mish(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_mish_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_mish_(c_self))
    return <object>call.values[0]


cdef object call_sigmoid(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sigmoid(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sigmoid_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_sigmoid_(c_self))
    return <object>call.values[0]


cdef object call_sigmoid_out(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_out
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_out): return None
    release_gil_if_large(call)
    finish(call, opsmith_sigmoid_out(c_self, c_out))
    return <object>call.values[1]


cdef object call_log_sigmoid(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_log_sigmoid(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hardsigmoid(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardsigmoid(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hardsigmoid_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardsigmoid_(c_self))
    return <object>call.values[0]


cdef object call_hardswish(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardswish(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hardswish_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardswish_(c_self))
    return <object>call.values[0]


cdef object call_hardtanh(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_min_val
    cdef opsmith_scalar c_max_val
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_min_val): return None
    if not one(call, 2, read_scalar, &c_max_val): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardtanh(c_self, c_min_val, c_max_val, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hardtanh_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_min_val
    cdef opsmith_scalar c_max_val
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_min_val): return None
    if not one(call, 2, read_scalar, &c_max_val): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardtanh_(c_self, c_min_val, c_max_val))
    return <object>call.values[0]


cdef object call_softplus(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_beta
    cdef opsmith_scalar c_threshold
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_beta): return None
    if not one(call, 2, read_scalar, &c_threshold): return None
    release_gil_if_large(call)
    finish(call, opsmith_softplus(c_self, c_beta, c_threshold, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_softsign(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_softsign(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_hardshrink(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_lambd
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_lambd): return None
    release_gil_if_large(call)
    finish(call, opsmith_hardshrink(c_self, c_lambd, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_softshrink(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_lambd
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_lambd): return None
    release_gil_if_large(call)
    finish(call, opsmith_softshrink(c_self, c_lambd, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_tanhshrink(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_tanhshrink(c_self, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_threshold(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_threshold
    cdef opsmith_scalar c_value
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_threshold): return None
    if not one(call, 2, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_threshold(c_self, c_threshold, c_value, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_threshold_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_threshold
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_threshold): return None
    if not one(call, 2, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_threshold_(c_self, c_threshold, c_value))
    return <object>call.values[0]


cdef object call_glu(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    release_gil_if_large(call)
    finish(call, opsmith_glu(c_self, c_dim, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_softmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_softmax(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_log_softmax(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_log_softmax(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_softmin(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_dim
    cdef opsmith_dtype* c_dtype
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_dim): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_softmin(c_self, c_dim, c_dtype, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_dropout(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_dropout(c_self, c_p, c_training, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_dropout_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_dropout_(c_self, c_p, c_training))
    return <object>call.values[0]


cdef object call_feature_dropout(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_feature_dropout(c_self, c_p, c_training, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_feature_dropout_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_feature_dropout_(c_self, c_p, c_training))
    return <object>call.values[0]


cdef object call_alpha_dropout(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_alpha_dropout(c_self, c_p, c_training, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_alpha_dropout_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_alpha_dropout_(c_self, c_p, c_training))
    return <object>call.values[0]


cdef object call_feature_alpha_dropout(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_feature_alpha_dropout(c_self, c_p, c_training, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_feature_alpha_dropout_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef c_bool c_training
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not one(call, 2, read_bool, &c_training): return None
    release_gil_if_large(call)
    finish(call, opsmith_feature_alpha_dropout_(c_self, c_p, c_training))
    return <object>call.values[0]


offer(
    "opsmith.relu", "relu", call_relu, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor", "Zeroes the negative elements.")
offer(
    "Tensor.relu", "relu", call_relu, NULL, 0, None, "(input: Tensor) -> Tensor",
    "Zeroes the negative elements.")
offer(
    "nn.functional.relu", "relu", call_relu, call_relu_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor", "Zeroes the negative elements.")
offer(
    "Tensor.relu_ opsmith.relu_ nn.functional.relu_", "relu_", call_relu_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The in-place form of `relu`. Zeroes the negative elements.")
offer(
    "nn.functional.relu6", "relu6", call_relu6, call_relu6_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor", "Clamps to the range from 0 to 6.")
offer(
    "private.relu6_", "relu6_", call_relu6_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `relu6`. Clamps to the range from 0 to 6.")
offer(
    "nn.functional.leaky_relu", "leaky_relu", call_leaky_relu, call_leaky_relu_, INPLACE, None,
    "(input: Tensor, negative_slope: complex | Tensor = 0.01, inplace: bool = False) -> Tensor",
    "Scales the negative elements by `negative_slope`.")
offer(
    "nn.functional.leaky_relu_", "leaky_relu_", call_leaky_relu_, NULL, 0, None,
    "(input: Tensor, negative_slope: complex | Tensor = 0.01) -> Tensor",
    "The in-place form of `leaky_relu`. Scales the negative elements by `negative_slope`.")
offer(
    "opsmith.prelu", "prelu", call_prelu, NULL, OUT, None,
    "(input: Tensor, weight: Tensor, *, out: Tensor | None = None) -> Tensor",
    "Scales the negative elements by a learnt `weight`, one in all or one a channel.")
offer(
    "Tensor.prelu nn.functional.prelu", "prelu", call_prelu, NULL, 0, None,
    "(input: Tensor, weight: Tensor) -> Tensor",
    "Scales the negative elements by a learnt `weight`, one in all or one a channel.")
offer(
    "opsmith.rrelu", "rrelu", call_rrelu, NULL, OUT, None,
    "(input: Tensor, lower: complex | Tensor = 0.125, upper: complex | Tensor = 0.3333333333333333, training: bool = False, *, out: Tensor | None = None) -> Tensor",
    "Scales the negative elements by random slopes in training, and otherwise by their mean.\n    lower, upper: The range from which the slopes are drawn.\n    training: Whether each slope is drawn at random.")
offer(
    "nn.functional.rrelu", "rrelu", call_rrelu, call_rrelu_, INPLACE, None,
    "(input: Tensor, lower: complex | Tensor = 0.125, upper: complex | Tensor = 0.3333333333333333, training: bool = False, inplace: bool = False) -> Tensor",
    "Scales the negative elements by random slopes in training, and otherwise by their mean.\n    lower, upper: The range from which the slopes are drawn.\n    training: Whether each slope is drawn at random.")
offer(
    "opsmith.rrelu_ nn.functional.rrelu_", "rrelu_", call_rrelu_, NULL, 0, None,
    "(input: Tensor, lower: complex | Tensor = 0.125, upper: complex | Tensor = 0.3333333333333333, training: bool = False) -> Tensor",
    "The in-place form of `rrelu`. Scales the negative elements by random slopes in training, and otherwise by their mean.\n    lower, upper: The range from which the slopes are drawn.\n    training: Whether each slope is drawn at random.")
offer(
    "nn.functional.elu", "elu", call_elu, call_elu_, INPLACE, None,
    "(input: Tensor, alpha: complex | Tensor = 1.0, inplace: bool = False) -> Tensor",
    "`alpha * (exp(x) - 1)` below zero, and `x` above it.")
offer(
    "nn.functional.elu_", "elu_", call_elu_, NULL, 0, None,
    "(input: Tensor, alpha: complex | Tensor = 1.0) -> Tensor",
    "The in-place form of `elu`. `alpha * (exp(x) - 1)` below zero, and `x` above it.")
offer(
    "opsmith.celu", "celu", call_celu, NULL, OUT, None,
    "(input: Tensor, alpha: complex | Tensor = 1.0, *, out: Tensor | None = None) -> Tensor",
    "`alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.")
offer(
    "nn.functional.celu", "celu", call_celu, call_celu_, INPLACE, None,
    "(input: Tensor, alpha: complex | Tensor = 1.0, inplace: bool = False) -> Tensor",
    "`alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.")
offer(
    "opsmith.celu_ nn.functional.celu_", "celu_", call_celu_, NULL, 0, None,
    "(input: Tensor, alpha: complex | Tensor = 1.0) -> Tensor",
    "The in-place form of `celu`. `alpha * (exp(x / alpha) - 1)` below zero, and `x` above it.")
offer(
    "opsmith.selu", "selu", call_selu, NULL, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The ELU with the constants that keep activations normalised.")
offer(
    "nn.functional.selu", "selu", call_selu, call_selu_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor",
    "The ELU with the constants that keep activations normalised.")
offer(
    "opsmith.selu_ nn.functional.selu_", "selu_", call_selu_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `selu`. The ELU with the constants that keep activations normalised.")
offer(
    "nn.functional.gelu", "gelu", call_gelu, NULL, 0, None,
    "(input: Tensor, *, approximate: str = \"none\") -> Tensor",
    "`x` times the normal distribution function of `x`, exactly or by the \"tanh\" approximation.\n    approximate: \"none\" or \"tanh\".")
offer(
    "nn.functional.silu", "silu", call_silu, call_silu_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor", "`x * sigmoid(x)`.")
offer(
    "private.silu_", "silu_", call_silu_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `silu`. `x * sigmoid(x)`.")
offer(
    "nn.functional.mish", "mish", call_mish, call_mish_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor", "`x * tanh(softplus(x))`.")
offer(
    "private.mish_", "mish_", call_mish_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `mish`. `x * tanh(softplus(x))`.")
offer(
    "opsmith.sigmoid special.expit", "sigmoid", call_sigmoid, call_sigmoid_out, OUT, None,
    "(input: Tensor, *, out: Tensor | None = None) -> Tensor",
    "The logistic function, `1 / (1 + exp(-x))`.")
offer(
    "Tensor.sigmoid", "sigmoid", call_sigmoid, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The logistic function, `1 / (1 + exp(-x))`.")
offer(
    "nn.functional.sigmoid", "sigmoid", call_sigmoid, call_sigmoid_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor",
    "The logistic function, `1 / (1 + exp(-x))`.")
offer(
    "opsmith.sigmoid_ Tensor.sigmoid_", "sigmoid_", call_sigmoid_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `sigmoid`. The logistic function, `1 / (1 + exp(-x))`.")
offer(
    "nn.functional.logsigmoid", "log_sigmoid", call_log_sigmoid, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The logarithm of the logistic function, without underflow.")
offer(
    "nn.functional.hardsigmoid", "hardsigmoid", call_hardsigmoid, call_hardsigmoid_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor",
    "`x / 6 + 1 / 2`, clamped to the range from 0 to 1.")
offer(
    "private.hardsigmoid_", "hardsigmoid_", call_hardsigmoid_, NULL, 0, None,
    "(input: Tensor) -> Tensor",
    "The in-place form of `hardsigmoid`. `x / 6 + 1 / 2`, clamped to the range from 0 to 1.")
offer(
    "nn.functional.hardswish", "hardswish", call_hardswish, call_hardswish_, INPLACE, None,
    "(input: Tensor, inplace: bool = False) -> Tensor", "`x * hardsigmoid(x)`.")
offer(
    "private.hardswish_", "hardswish_", call_hardswish_, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The in-place form of `hardswish`. `x * hardsigmoid(x)`.")
offer(
    "nn.functional.hardtanh", "hardtanh", call_hardtanh, call_hardtanh_, INPLACE, None,
    "(input: Tensor, min_val: complex | Tensor = -1, max_val: complex | Tensor = 1, inplace: bool = False) -> Tensor",
    "Clamps to the range from `min_val` to `max_val`.")
offer(
    "nn.functional.hardtanh_", "hardtanh_", call_hardtanh_, NULL, 0, None,
    "(input: Tensor, min_val: complex | Tensor = -1, max_val: complex | Tensor = 1) -> Tensor",
    "The in-place form of `hardtanh`. Clamps to the range from `min_val` to `max_val`.")
offer(
    "nn.functional.softplus", "softplus", call_softplus, NULL, 0, None,
    "(input: Tensor, beta: complex | Tensor = 1, threshold: complex | Tensor = 20) -> Tensor",
    "`log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`.\n    beta: How sharp the bend at zero is.\n    threshold: The value of `beta * x` above which the result is `x`.")
offer(
    "nn.functional.softsign", "softsign", call_softsign, NULL, 0, None, "(input: Tensor) -> Tensor",
    "`x / (1 + abs(x))`.")
offer(
    "opsmith.hardshrink", "hardshrink", call_hardshrink, NULL, OUT, None,
    "(input: Tensor, lambd: complex | Tensor = 0.5, *, out: Tensor | None = None) -> Tensor",
    "Zeroes the elements within `lambd` of zero.")
offer(
    "Tensor.hardshrink nn.functional.hardshrink", "hardshrink", call_hardshrink, NULL, 0, None,
    "(input: Tensor, lambd: complex | Tensor = 0.5) -> Tensor",
    "Zeroes the elements within `lambd` of zero.")
offer(
    "nn.functional.softshrink", "softshrink", call_softshrink, NULL, 0, None,
    "(input: Tensor, lambd: complex | Tensor = 0.5) -> Tensor",
    "Moves each element towards zero by `lambd`, and no further.")
offer(
    "nn.functional.tanhshrink", "tanhshrink", call_tanhshrink, NULL, 0, None,
    "(input: Tensor) -> Tensor", "`x - tanh(x)`.")
offer(
    "opsmith.threshold", "threshold", call_threshold, NULL, OUT, None,
    "(input: Tensor, threshold: complex | Tensor, value: complex | Tensor, *, out: Tensor | None = None) -> Tensor",
    "Replaces the elements that are at most `threshold` with `value`.")
offer(
    "nn.functional.threshold", "threshold", call_threshold, call_threshold_, INPLACE, None,
    "(input: Tensor, threshold: complex | Tensor, value: complex | Tensor, inplace: bool = False) -> Tensor",
    "Replaces the elements that are at most `threshold` with `value`.")
offer(
    "opsmith.threshold_ nn.functional.threshold_", "threshold_", call_threshold_, NULL, 0, None,
    "(input: Tensor, threshold: complex | Tensor, value: complex | Tensor) -> Tensor",
    "The in-place form of `threshold`. Replaces the elements that are at most `threshold` with `value`.")
offer(
    "nn.functional.glu", "glu", call_glu, NULL, 0, None, "(input: Tensor, dim: int = -1) -> Tensor",
    "The first half along `dim`, times the sigmoid of the second half.")
offer(
    "opsmith.softmax special.softmax", "softmax", call_softmax, NULL, OUT, None,
    "(input: Tensor, dim: int, dtype: dtype | None = None, *, out: Tensor | None = None) -> Tensor",
    "Rescales the slices along `dim` so that each sums to one.")
offer(
    "Tensor.softmax nn.functional.softmax", "softmax", call_softmax, NULL, 0, None,
    "(input: Tensor, dim: int, dtype: dtype | None = None) -> Tensor",
    "Rescales the slices along `dim` so that each sums to one.")
offer(
    "opsmith.log_softmax special.log_softmax", "log_softmax", call_log_softmax, NULL, OUT, None,
    "(input: Tensor, dim: int, dtype: dtype | None = None, *, out: Tensor | None = None) -> Tensor",
    "The logarithm of `softmax`, without underflow.")
offer(
    "Tensor.log_softmax nn.functional.log_softmax", "log_softmax", call_log_softmax, NULL, 0, None,
    "(input: Tensor, dim: int, dtype: dtype | None = None) -> Tensor",
    "The logarithm of `softmax`, without underflow.")
offer(
    "nn.functional.softmin", "softmin", call_softmin, NULL, 0, None,
    "(input: Tensor, dim: int, dtype: dtype | None = None) -> Tensor",
    "The softmax of the negated input.")
offer(
    "nn.functional.dropout", "dropout", call_dropout, call_dropout_, INPLACE, None,
    "(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor",
    "In training, zeroes each element with probability `p` and scales up the rest.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "opsmith.dropout", "dropout", call_dropout, NULL, OUT, None,
    "(input: Tensor, p: float = 0.5, training: bool = True, *, out: Tensor | None = None) -> Tensor",
    "In training, zeroes each element with probability `p` and scales up the rest.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "private.dropout_", "dropout_", call_dropout_, NULL, 0, None,
    "(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor",
    "The in-place form of `dropout`. In training, zeroes each element with probability `p` and scales up the rest.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "private.feature_dropout", "feature_dropout", call_feature_dropout, call_feature_dropout_,
    INPLACE, None,
    "(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor",
    "In training, zeroes each channel of each sample with probability `p` and scales up the rest.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "private.feature_dropout_", "feature_dropout_", call_feature_dropout_, NULL, 0, None,
    "(input: Tensor, p: float = 0.5, training: bool = True) -> Tensor",
    "The in-place form of `feature_dropout`. In training, zeroes each channel of each sample with probability `p` and scales up the rest.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "nn.functional.alpha_dropout", "alpha_dropout", call_alpha_dropout, call_alpha_dropout_,
    INPLACE, None,
    "(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor",
    "Dropout that keeps the mean and variance of SELU activations.\n    p: The probability of being dropped.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "private.alpha_dropout_", "alpha_dropout_", call_alpha_dropout_, NULL, 0, None,
    "(input: Tensor, p: float = 0.5, training: bool = False) -> Tensor",
    "The in-place form of `alpha_dropout`. Dropout that keeps the mean and variance of SELU activations.\n    p: The probability of being dropped.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "nn.functional.feature_alpha_dropout", "feature_alpha_dropout", call_feature_alpha_dropout,
    call_feature_alpha_dropout_, INPLACE, None,
    "(input: Tensor, p: float = 0.5, training: bool = False, inplace: bool = False) -> Tensor",
    "Alpha dropout of whole channels.\n    p: The probability of being dropped.\n    training: Whether to act at random. If not, the input is returned as it is.")
offer(
    "private.feature_alpha_dropout_", "feature_alpha_dropout_", call_feature_alpha_dropout_, NULL,
    0, None, "(input: Tensor, p: float = 0.5, training: bool = False) -> Tensor",
    "The in-place form of `feature_alpha_dropout`. Alpha dropout of whole channels.\n    p: The probability of being dropped.\n    training: Whether to act at random. If not, the input is returned as it is.")
