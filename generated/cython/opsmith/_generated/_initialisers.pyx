# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.initialisers cimport *


cdef object call_init_gain(Call* call):
    cdef char* c_nonlinearity
    cdef double* c_slope
    cdef double c_result
    if not one(call, 0, read_str, &c_nonlinearity): return None
    if not maybe(call, 1, read_float, sizeof(double), &c_slope): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_gain(c_nonlinearity, c_slope, &c_result))
    return wrap_float(call, c_result)


cdef object call_init_constant_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_scalar c_value
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_scalar, &c_value): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_constant_(c_self, c_value))
    return <object>call.values[0]


cdef object call_init_eye_(Call* call):
    cdef opsmith_tensor* c_self
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_eye_(c_self))
    return <object>call.values[0]


cdef object call_init_uniform_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_a
    cdef double c_b
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_a): return None
    if not one(call, 2, read_float, &c_b): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_uniform_(c_self, c_a, c_b, c_generator))
    return <object>call.values[0]


cdef object call_init_normal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_mean
    cdef double c_std
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_mean): return None
    if not one(call, 2, read_float, &c_std): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_normal_(c_self, c_mean, c_std, c_generator))
    return <object>call.values[0]


cdef object call_init_trunc_normal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_mean
    cdef double c_std
    cdef double c_a
    cdef double c_b
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_mean): return None
    if not one(call, 2, read_float, &c_std): return None
    if not one(call, 3, read_float, &c_a): return None
    if not one(call, 4, read_float, &c_b): return None
    if not nullable(call, 5, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_trunc_normal_(c_self, c_mean, c_std, c_a, c_b, c_generator))
    return <object>call.values[0]


cdef object call_init_xavier_uniform_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_gain
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_gain): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_xavier_uniform_(c_self, c_gain, c_generator))
    return <object>call.values[0]


cdef object call_init_xavier_normal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_gain
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_gain): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_xavier_normal_(c_self, c_gain, c_generator))
    return <object>call.values[0]


cdef object call_init_kaiming_uniform_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_a
    cdef char* c_mode
    cdef char* c_nonlinearity
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_a): return None
    if not one(call, 2, read_str, &c_mode): return None
    if not one(call, 3, read_str, &c_nonlinearity): return None
    if not nullable(call, 4, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_kaiming_uniform_(c_self, c_a, c_mode, c_nonlinearity, c_generator))
    return <object>call.values[0]


cdef object call_init_kaiming_normal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_a
    cdef char* c_mode
    cdef char* c_nonlinearity
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_a): return None
    if not one(call, 2, read_str, &c_mode): return None
    if not one(call, 3, read_str, &c_nonlinearity): return None
    if not nullable(call, 4, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_kaiming_normal_(c_self, c_a, c_mode, c_nonlinearity, c_generator))
    return <object>call.values[0]


cdef object call_init_orthogonal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_gain
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_gain): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_orthogonal_(c_self, c_gain, c_generator))
    return <object>call.values[0]


cdef object call_init_dirac_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_groups
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_groups): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_dirac_(c_self, c_groups))
    return <object>call.values[0]


cdef object call_init_sparse_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_sparsity
    cdef double c_std
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_sparsity): return None
    if not one(call, 2, read_float, &c_std): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_init_sparse_(c_self, c_sparsity, c_std, c_generator))
    return <object>call.values[0]


offer(
    "private_initialisers.init_gain", "init_gain", call_init_gain, NULL, 0, None,
    "(nonlinearity: str, slope: float | None = None) -> float",
    "The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`, `relu`, `leaky_relu`, `selu` or a convolution such as `conv2d`.\n    slope: The negative slope of `leaky_relu`, by default 0.01.")
offer(
    "private_initialisers.init_constant_", "init_constant_", call_init_constant_, NULL, 0, None,
    "(input: Tensor, value: complex | Tensor) -> Tensor", "One value everywhere.")
offer(
    "private_initialisers.init_eye_", "init_eye_", call_init_eye_, NULL, 0, None,
    "(input: Tensor) -> Tensor", "The identity matrix.")
offer(
    "private_initialisers.init_uniform_", "init_uniform_", call_init_uniform_, NULL, 0, None,
    "(input: Tensor, a: float = 0.0, b: float = 1.0, generator: Generator | None = None) -> Tensor",
    "Uniform values from `a` to `b`.")
offer(
    "private_initialisers.init_normal_", "init_normal_", call_init_normal_, NULL, 0, None,
    "(input: Tensor, mean: float = 0.0, std: float = 1.0, generator: Generator | None = None) -> Tensor",
    "Normal values.")
offer(
    "private_initialisers.init_trunc_normal_", "init_trunc_normal_", call_init_trunc_normal_, NULL,
    0, None,
    "(input: Tensor, mean: float = 0.0, std: float = 1.0, a: float = -2.0, b: float = 2.0, generator: Generator | None = None) -> Tensor",
    "Normal values that lie from `a` to `b`.")
offer(
    "private_initialisers.init_xavier_uniform_", "init_xavier_uniform_", call_init_xavier_uniform_,
    NULL, 0, None,
    "(input: Tensor, gain: float = 1.0, generator: Generator | None = None) -> Tensor",
    "Uniform values whose variance is set by the fan-in and the fan-out.\n    gain: A factor for the values, such as `init_gain` gives.")
offer(
    "private_initialisers.init_xavier_normal_", "init_xavier_normal_", call_init_xavier_normal_,
    NULL, 0, None,
    "(input: Tensor, gain: float = 1.0, generator: Generator | None = None) -> Tensor",
    "Normal values whose variance is set by the fan-in and the fan-out.\n    gain: A factor for the values, such as `init_gain` gives.")
offer(
    "private_initialisers.init_kaiming_uniform_", "init_kaiming_uniform_",
    call_init_kaiming_uniform_, NULL, 0, None,
    "(input: Tensor, a: float = 0.0, mode: str = \"fan_in\", nonlinearity: str = \"leaky_relu\", generator: Generator | None = None) -> Tensor",
    "Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.\n    mode: \"fan_in\" keeps the variance of activations steady, and \"fan_out\" that of gradients.\n    nonlinearity: The activation that follows, as `init_gain` names it.")
offer(
    "private_initialisers.init_kaiming_normal_", "init_kaiming_normal_", call_init_kaiming_normal_,
    NULL, 0, None,
    "(input: Tensor, a: float = 0.0, mode: str = \"fan_in\", nonlinearity: str = \"leaky_relu\", generator: Generator | None = None) -> Tensor",
    "Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.\n    mode: \"fan_in\" keeps the variance of activations steady, and \"fan_out\" that of gradients.\n    nonlinearity: The activation that follows, as `init_gain` names it.")
offer(
    "private_initialisers.init_orthogonal_", "init_orthogonal_", call_init_orthogonal_, NULL, 0,
    None, "(input: Tensor, gain: float = 1.0, generator: Generator | None = None) -> Tensor",
    "A random matrix with orthonormal rows or columns. Later dimensions count as columns.\n    gain: A factor for the values, such as `init_gain` gives.")
offer(
    "private_initialisers.init_dirac_", "init_dirac_", call_init_dirac_, NULL, 0, None,
    "(input: Tensor, groups: int = 1) -> Tensor",
    "A convolution's weight that passes on as many channels of each group as it can.\n    groups: That of the convolution.")
offer(
    "private_initialisers.init_sparse_", "init_sparse_", call_init_sparse_, NULL, 0, None,
    "(input: Tensor, sparsity: float, std: float = 0.01, generator: Generator | None = None) -> Tensor",
    "A matrix of normal values, with that share of each column set to zero. The default generator chooses which.")
