# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.random cimport *


cdef object call_rand(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_rand(
        c_size, c_size_len, c_generator, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randn(Call* call):
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not many(call, 0, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_randn(
        c_size, c_size_len, c_generator, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randint(Call* call):
    cdef int64_t c_high
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_int, &c_high): return None
    if not many(call, 1, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_randint(
        c_high, c_size, c_size_len, c_generator, c_dtype, c_layout, c_device, c_pin_memory,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randint_low(Call* call):
    cdef int64_t c_low
    cdef int64_t c_high
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_int, &c_low): return None
    if not one(call, 1, read_int, &c_high): return None
    if not many(call, 2, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_randint_low(
        c_low, c_high, c_size, c_size_len, c_generator, c_dtype, c_layout, c_device, c_pin_memory,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randperm(Call* call):
    cdef int64_t c_n
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_size, &c_n): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_randperm(
        c_n, c_generator, c_dtype, c_layout, c_device, c_pin_memory, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_rand_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 6, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_rand_like(
        c_self, c_generator, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randn_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    if not maybe(call, 2, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 3, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 4, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 5, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 6, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_randn_like(
        c_self, c_generator, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randint_like(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_high
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_high): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    if not maybe(call, 3, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 4, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 5, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 6, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 7, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_randint_like(
        c_self, c_high, c_generator, c_dtype, c_layout, c_device, c_pin_memory, c_memory_format,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_randint_like_low(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_low
    cdef int64_t c_high
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_low): return None
    if not one(call, 2, read_int, &c_high): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    if not maybe(call, 8, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil_if_large(call)
    finish(call, opsmith_randint_like_low(
        c_self, c_low, c_high, c_generator, c_dtype, c_layout, c_device, c_pin_memory,
        c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_normal(Call* call):
    cdef opsmith_tensor* c_mean
    cdef opsmith_tensor* c_std
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_mean): return None
    if not one(call, 1, read_tensor, &c_std): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_normal(c_mean, c_std, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_normal_tensor_float(Call* call):
    cdef opsmith_tensor* c_mean
    cdef double c_std
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_mean): return None
    if not one(call, 1, read_float, &c_std): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_normal_tensor_float(c_mean, c_std, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_normal_float_tensor(Call* call):
    cdef double c_mean
    cdef opsmith_tensor* c_std
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_float, &c_mean): return None
    if not one(call, 1, read_tensor, &c_std): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_normal_float_tensor(c_mean, c_std, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_normal_float_float(Call* call):
    cdef double c_mean
    cdef double c_std
    cdef int64_t* c_size
    cdef int64_t c_size_len
    cdef opsmith_generator* c_generator
    cdef opsmith_dtype* c_dtype
    cdef opsmith_layout* c_layout
    cdef opsmith_device* c_device
    cdef c_bool* c_pin_memory
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_float, &c_mean): return None
    if not one(call, 1, read_float, &c_std): return None
    if not many(call, 2, read_size, sizeof(int64_t), 0, 0, &c_size, &c_size_len): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    if not maybe(call, 4, read_dtype, sizeof(opsmith_dtype), &c_dtype): return None
    if not maybe(call, 5, read_layout, sizeof(opsmith_layout), &c_layout): return None
    if not maybe(call, 6, read_device, sizeof(opsmith_device), &c_device): return None
    if not maybe(call, 7, read_bool, sizeof(c_bool), &c_pin_memory): return None
    release_gil_if_large(call)
    finish(call, opsmith_normal_float_float(
        c_mean, c_std, c_size, c_size_len, c_generator, c_dtype, c_layout, c_device, c_pin_memory,
        &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bernoulli(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_bernoulli(c_self, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bernoulli_p(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_bernoulli_p(c_self, c_p, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_bernoulli_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_bernoulli_(c_self, c_p, c_generator))
    return <object>call.values[0]


cdef object call_bernoulli_tensor_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_p
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_tensor, &c_p): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_bernoulli_tensor_(c_self, c_p, c_generator))
    return <object>call.values[0]


cdef object call_multinomial(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_num_samples
    cdef c_bool c_replacement
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_size, &c_num_samples): return None
    if not one(call, 2, read_bool, &c_replacement): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_multinomial(c_self, c_num_samples, c_replacement, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_poisson(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_poisson(c_self, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_binomial(Call* call):
    cdef opsmith_tensor* c_count
    cdef opsmith_tensor* c_prob
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_count): return None
    if not one(call, 1, read_tensor, &c_prob): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_binomial(c_count, c_prob, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_normal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_mean
    cdef double c_std
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_mean): return None
    if not one(call, 2, read_float, &c_std): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_normal_(c_self, c_mean, c_std, c_generator))
    return <object>call.values[0]


cdef object call_uniform_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_from_
    cdef double c_to
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_from_): return None
    if not one(call, 2, read_float, &c_to): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_uniform_(c_self, c_from_, c_to, c_generator))
    return <object>call.values[0]


cdef object call_random_(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_random_(c_self, c_generator))
    return <object>call.values[0]


cdef object call_random_to_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_to
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_to): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_random_to_(c_self, c_to, c_generator))
    return <object>call.values[0]


cdef object call_random_range_(Call* call):
    cdef opsmith_tensor* c_self
    cdef int64_t c_from_
    cdef int64_t* c_to
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_int, &c_from_): return None
    if not maybe(call, 2, read_int, sizeof(int64_t), &c_to): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_random_range_(c_self, c_from_, c_to, c_generator))
    return <object>call.values[0]


cdef object call_exponential_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_lambd
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_lambd): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_exponential_(c_self, c_lambd, c_generator))
    return <object>call.values[0]


cdef object call_geometric_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_p
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_p): return None
    if not nullable(call, 2, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_geometric_(c_self, c_p, c_generator))
    return <object>call.values[0]


cdef object call_cauchy_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_median
    cdef double c_sigma
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_median): return None
    if not one(call, 2, read_float, &c_sigma): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_cauchy_(c_self, c_median, c_sigma, c_generator))
    return <object>call.values[0]


cdef object call_log_normal_(Call* call):
    cdef opsmith_tensor* c_self
    cdef double c_mean
    cdef double c_std
    cdef opsmith_generator* c_generator
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_float, &c_mean): return None
    if not one(call, 2, read_float, &c_std): return None
    if not nullable(call, 3, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_log_normal_(c_self, c_mean, c_std, c_generator))
    return <object>call.values[0]


cdef object call_standard_gamma(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_standard_gamma(c_self, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_sample_dirichlet(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not nullable(call, 1, read_generator, &c_generator): return None
    release_gil_if_large(call)
    finish(call, opsmith_sample_dirichlet(c_self, c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_dirichlet_grad(Call* call):
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_alpha
    cdef opsmith_tensor* c_total
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x): return None
    if not one(call, 1, read_tensor, &c_alpha): return None
    if not one(call, 2, read_tensor, &c_total): return None
    release_gil_if_large(call)
    finish(call, opsmith_dirichlet_grad(c_x, c_alpha, c_total, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "opsmith.rand", "rand", call_rand, NULL, REQUIRES_GRAD | OUT | VARIADIC, None,
    "(size: Sequence[int], *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Uniform numbers in [0, 1).\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randn", "randn", call_randn, NULL, REQUIRES_GRAD | OUT | VARIADIC, None,
    "(size: Sequence[int], *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Standard normal numbers.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randint", "randint", call_randint, NULL, REQUIRES_GRAD | OUT, None,
    "(high: int, size: Sequence[int], *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Uniform integers from `low`, or zero, up to but not including `high`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randint", "randint_low", call_randint_low, NULL, REQUIRES_GRAD | OUT, None,
    "(low: int, high: int, size: Sequence[int], *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Uniform integers from `low`, or zero, up to but not including `high`.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randperm", "randperm", call_randperm, NULL, REQUIRES_GRAD | OUT, None,
    "(n: int, *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "The integers below `n` in random order.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.rand_like", "rand_like", call_rand_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Uniform numbers in [0, 1), in the input's shape.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randn_like", "randn_like", call_randn_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Standard normal numbers in the input's shape.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randint_like", "randint_like", call_randint_like, NULL, REQUIRES_GRAD | OUT, None,
    "(input: Tensor, high: int, *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.randint_like", "randint_like_low", call_randint_like_low, NULL, REQUIRES_GRAD | OUT,
    None,
    "(input: Tensor, low: int, high: int, *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, memory_format: memory_format | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Uniform integers from `low`, or zero, up to but not including `high`, in the input's shape.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.normal", "normal", call_normal, NULL, OUT, None,
    "(mean: Tensor, std: Tensor, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor",
    "Normal numbers with the given means and standard deviations.")
offer(
    "opsmith.normal", "normal_tensor_float", call_normal_tensor_float, NULL, OUT, None,
    "(mean: Tensor, std: float = 1, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor",
    "Normal numbers with the given means and standard deviations.")
offer(
    "opsmith.normal", "normal_float_tensor", call_normal_float_tensor, NULL, OUT, None,
    "(mean: float, std: Tensor, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor",
    "Normal numbers with the given means and standard deviations.")
offer(
    "opsmith.normal", "normal_float_float", call_normal_float_float, NULL, REQUIRES_GRAD | OUT,
    None,
    "(mean: float, std: float, size: Sequence[int], *, generator: Generator | None = None, dtype: dtype | None = None, layout: layout | None = None, device: device | str | int | None = None, pin_memory: bool | None = None, requires_grad: bool = False, out: Tensor | None = None) -> Tensor",
    "Normal numbers with the given means and standard deviations.\n    pin_memory: Whether a CPU tensor gets page-locked memory, which a GPU copies from faster.")
offer(
    "opsmith.bernoulli", "bernoulli", call_bernoulli, NULL, OUT, None,
    "(input: Tensor, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor",
    "Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.")
offer(
    "Tensor.bernoulli", "bernoulli", call_bernoulli, NULL, 0, None,
    "(input: Tensor, *, generator: Generator | None = None) -> Tensor",
    "Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.")
offer(
    "opsmith.bernoulli", "bernoulli_p", call_bernoulli_p, NULL, OUT, None,
    "(input: Tensor, p: float, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor",
    "Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.")
offer(
    "Tensor.bernoulli", "bernoulli_p", call_bernoulli_p, NULL, 0, None,
    "(input: Tensor, p: float, *, generator: Generator | None = None) -> Tensor",
    "Ones with the probabilities in the input, or with probability `p`, and zeros otherwise.")
offer(
    "Tensor.bernoulli_", "bernoulli_", call_bernoulli_, NULL, 0, None,
    "(input: Tensor, p: float = 0.5, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with ones with probability `p`, and zeros otherwise.")
offer(
    "Tensor.bernoulli_", "bernoulli_tensor_", call_bernoulli_tensor_, NULL, 0, None,
    "(input: Tensor, p: Tensor, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with ones with probability `p`, and zeros otherwise.")
offer(
    "opsmith.multinomial", "multinomial", call_multinomial, NULL, OUT, None,
    "(input: Tensor, num_samples: int, replacement: bool = False, *, generator: Generator | None = None, out: Tensor | None = None) -> Tensor",
    "Draws `num_samples` indices from each row of weights.\n    replacement: Whether a row may give one index more than once.")
offer(
    "Tensor.multinomial", "multinomial", call_multinomial, NULL, 0, None,
    "(input: Tensor, num_samples: int, replacement: bool = False, *, generator: Generator | None = None) -> Tensor",
    "Draws `num_samples` indices from each row of weights.\n    replacement: Whether a row may give one index more than once.")
offer(
    "opsmith.poisson", "poisson", call_poisson, NULL, OUT, None,
    "(input: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor",
    "Poisson counts with the rates in the input.")
offer(
    "opsmith.binomial", "binomial", call_binomial, NULL, OUT, None,
    "(count: Tensor, prob: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor",
    "How many of `count` trials succeed, each with probability `prob`.")
offer(
    "Tensor.normal_", "normal_", call_normal_, NULL, 0, None,
    "(input: Tensor, mean: float = 0, std: float = 1, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with normal numbers.")
offer(
    "Tensor.uniform_", "uniform_", call_uniform_, NULL, 0, None,
    "(input: Tensor, from_: float = 0, to: float = 1, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with uniform numbers from `from_` up to `to`.")
offer(
    "Tensor.random_", "random_", call_random_, NULL, 0, None,
    "(input: Tensor, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.")
offer(
    "Tensor.random_", "random_to_", call_random_to_, NULL, 0, None,
    "(input: Tensor, to: int, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.")
offer(
    "Tensor.random_", "random_range_", call_random_range_, NULL, 0, None,
    "(input: Tensor, from_: int, to: int | None, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with uniform integers from `from_`, or zero, up to `to`, or the dtype's limit.")
offer(
    "Tensor.exponential_", "exponential_", call_exponential_, NULL, 0, None,
    "(input: Tensor, lambd: float = 1, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with exponential numbers of rate `lambd`.")
offer(
    "Tensor.geometric_", "geometric_", call_geometric_, NULL, 0, None,
    "(input: Tensor, p: float, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with the number of trials to a first success of probability `p`.")
offer(
    "Tensor.cauchy_", "cauchy_", call_cauchy_, NULL, 0, None,
    "(input: Tensor, median: float = 0, sigma: float = 1, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with Cauchy numbers.\n    sigma: The scale, which is half the distance between the quartiles.")
offer(
    "Tensor.log_normal_", "log_normal_", call_log_normal_, NULL, 0, None,
    "(input: Tensor, mean: float = 1, std: float = 2, *, generator: Generator | None = None) -> Tensor",
    "Fills the tensor with numbers whose logarithms are normal.\n    mean, std: Those of the logarithms.")
offer(
    "opsmith._standard_gamma", "standard_gamma", call_standard_gamma, NULL, OUT, None,
    "(input: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor",
    "Gamma numbers of scale one with the shapes in the input, through which gradients flow.")
offer(
    "opsmith._sample_dirichlet", "sample_dirichlet", call_sample_dirichlet, NULL, OUT, None,
    "(input: Tensor, generator: Generator | None = None, *, out: Tensor | None = None) -> Tensor",
    "Dirichlet vectors, with the concentrations along the input's last dimension.")
offer(
    "opsmith._dirichlet_grad", "dirichlet_grad", call_dirichlet_grad, NULL, OUT, None,
    "(x: Tensor, alpha: Tensor, total: Tensor, *, out: Tensor | None = None) -> Tensor",
    "How each part `x` of a Dirichlet vector moves with its concentration `alpha`, over `1 - x`. `total` is the sum of the concentrations.")
