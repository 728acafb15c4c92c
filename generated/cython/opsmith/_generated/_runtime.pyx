# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.runtime cimport *

cdef void free_thread_settings(void* pointer) noexcept nogil:
    opsmith_thread_settings_free(<opsmith_thread_settings*>pointer)


cdef int read_thread_settings(Call* call, object value, void* into) except -1:
    return read_handle(value, "ThreadSettings", <void**>into)


cdef object wrap_thread_settings(Call* call, opsmith_thread_settings* value):
    return wrap_handle(value, "ThreadSettings", free_thread_settings)



cdef object call_get_num_threads(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_get_num_threads(&c_result))
    return wrap_int(call, c_result)


cdef object call_set_num_threads(Call* call):
    cdef int64_t c_num
    if not one(call, 0, read_int, &c_num): return None
    finish(call, opsmith_set_num_threads(c_num))


cdef object call_get_default_dtype(Call* call):
    cdef opsmith_dtype c_result
    finish(call, opsmith_get_default_dtype(&c_result))
    return wrap_dtype(call, c_result)


cdef object call_set_default_dtype(Call* call):
    cdef opsmith_dtype c_d
    if not one(call, 0, read_dtype, &c_d): return None
    finish(call, opsmith_set_default_dtype(c_d))


cdef object call_get_switch(Call* call):
    cdef char* c_name
    cdef c_bool c_result
    if not one(call, 0, read_str, &c_name): return None
    finish(call, opsmith_get_switch(c_name, &c_result))
    return wrap_bool(call, c_result)


cdef object call_set_switch(Call* call):
    cdef char* c_name
    cdef c_bool c_enabled
    if not one(call, 0, read_str, &c_name): return None
    if not one(call, 1, read_bool, &c_enabled): return None
    finish(call, opsmith_set_switch(c_name, c_enabled))


cdef object call_get_float32_matmul_precision(Call* call):
    cdef opsmith_string* c_result
    finish(call, opsmith_get_float32_matmul_precision(&c_result))
    return wrap_string(call, c_result)


cdef object call_set_float32_matmul_precision(Call* call):
    cdef char* c_precision
    if not one(call, 0, read_str, &c_precision): return None
    finish(call, opsmith_set_float32_matmul_precision(c_precision))


cdef object call_set_flush_denormal(Call* call):
    cdef c_bool c_mode
    cdef c_bool c_result
    if not one(call, 0, read_bool, &c_mode): return None
    finish(call, opsmith_set_flush_denormal(c_mode, &c_result))
    return wrap_bool(call, c_result)


cdef object call_malloc_trim(Call* call):
    cdef c_bool c_result
    release_gil(call)
    finish(call, opsmith_malloc_trim(&c_result))
    return wrap_bool(call, c_result)


cdef object call_is_autocast_enabled(Call* call):
    cdef opsmith_device_type c_device_type
    cdef c_bool c_result
    if not one(call, 0, read_device_type, &c_device_type): return None
    finish(call, opsmith_is_autocast_enabled(c_device_type, &c_result))
    return wrap_bool(call, c_result)


cdef object call_set_autocast_enabled(Call* call):
    cdef opsmith_device_type c_device_type
    cdef c_bool c_enabled
    if not one(call, 0, read_device_type, &c_device_type): return None
    if not one(call, 1, read_bool, &c_enabled): return None
    finish(call, opsmith_set_autocast_enabled(c_device_type, c_enabled))


cdef object call_get_autocast_dtype(Call* call):
    cdef opsmith_device_type c_device_type
    cdef opsmith_dtype c_result
    if not one(call, 0, read_device_type, &c_device_type): return None
    finish(call, opsmith_get_autocast_dtype(c_device_type, &c_result))
    return wrap_dtype(call, c_result)


cdef object call_set_autocast_dtype(Call* call):
    cdef opsmith_device_type c_device_type
    cdef opsmith_dtype c_dtype
    if not one(call, 0, read_device_type, &c_device_type): return None
    if not one(call, 1, read_dtype, &c_dtype): return None
    finish(call, opsmith_set_autocast_dtype(c_device_type, c_dtype))


cdef object call_is_autocast_cache_enabled(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_is_autocast_cache_enabled(&c_result))
    return wrap_bool(call, c_result)


cdef object call_set_autocast_cache_enabled(Call* call):
    cdef c_bool c_enabled
    if not one(call, 0, read_bool, &c_enabled): return None
    finish(call, opsmith_set_autocast_cache_enabled(c_enabled))


cdef object call_clear_autocast_cache(Call* call):
    finish(call, opsmith_clear_autocast_cache())


cdef object call_autocast_increment_nesting(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_autocast_increment_nesting(&c_result))
    return wrap_int(call, c_result)


cdef object call_autocast_decrement_nesting(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_autocast_decrement_nesting(&c_result))
    return wrap_int(call, c_result)


cdef object call_manual_seed(Call* call):
    cdef int64_t c_seed
    if not one(call, 0, read_int, &c_seed): return None
    finish(call, opsmith_manual_seed(c_seed))


cdef object call_default_generator(Call* call):
    cdef opsmith_device c_device
    cdef opsmith_generator* c_result
    if not one(call, 0, read_device, &c_device): return None
    finish(call, opsmith_default_generator(c_device, &c_result))
    return wrap_generator(call, c_result)


cdef object call_generator_device(Call* call):
    cdef opsmith_generator* c_generator
    cdef opsmith_device c_result
    if not one(call, 0, read_generator, &c_generator): return None
    finish(call, opsmith_generator_device(c_generator, &c_result))
    return wrap_device(call, c_result)


cdef object call_generator_manual_seed(Call* call):
    cdef opsmith_generator* c_generator
    cdef int64_t c_seed
    if not one(call, 0, read_generator, &c_generator): return None
    if not one(call, 1, read_int, &c_seed): return None
    finish(call, opsmith_generator_manual_seed(c_generator, c_seed))


cdef object call_generator_initial_seed(Call* call):
    cdef opsmith_generator* c_generator
    cdef int64_t c_result
    if not one(call, 0, read_generator, &c_generator): return None
    finish(call, opsmith_generator_initial_seed(c_generator, &c_result))
    return wrap_int(call, c_result)


cdef object call_generator_get_state(Call* call):
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_generator, &c_generator): return None
    finish(call, opsmith_generator_get_state(c_generator, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_generator_set_state(Call* call):
    cdef opsmith_generator* c_generator
    cdef opsmith_tensor* c_state
    if not one(call, 0, read_generator, &c_generator): return None
    if not one(call, 1, read_tensor, &c_state): return None
    finish(call, opsmith_generator_set_state(c_generator, c_state))


offer(
    "opsmith.get_num_threads", "get_num_threads", call_get_num_threads, NULL, 0, None, "() -> int",
    "How many threads one CPU op may use.")
offer(
    "opsmith.set_num_threads", "set_num_threads", call_set_num_threads, NULL, 0, None,
    "(num: int) -> None", "Sets how many threads one CPU op may use, from 1 to 1024.")
offer(
    "opsmith.get_default_dtype", "get_default_dtype", call_get_default_dtype, NULL, 0, None,
    "() -> dtype", "The dtype of floating-point tensors that are made without one.")
offer(
    "opsmith.set_default_dtype", "set_default_dtype", call_set_default_dtype, NULL, 0, None,
    "(d: dtype) -> None", "Sets the dtype of floating-point tensors that are made without one.")
offer(
    "private.get_switch", "get_switch", call_get_switch, NULL, 0, None, "(name: str) -> bool",
    "One of libtorch's switches, by its name under `torch.backends`, such as `cudnn.deterministic`. `deterministic.enabled` and `deterministic.warn_only` are those of its algorithms.")
offer(
    "private.set_switch", "set_switch", call_set_switch, NULL, 0, None,
    "(name: str, enabled: bool) -> None", "Sets one of those switches, for all threads.")
offer(
    "opsmith.get_float32_matmul_precision", "get_float32_matmul_precision",
    call_get_float32_matmul_precision, NULL, 0, None, "() -> str",
    "What `set_float32_matmul_precision` last set.")
offer(
    "opsmith.set_float32_matmul_precision", "set_float32_matmul_precision",
    call_set_float32_matmul_precision, NULL, 0, None, "(precision: str) -> None",
    "With `high` or `medium` in place of `highest`, float32 matrix products may be computed with fewer digits.")
offer(
    "opsmith.set_flush_denormal", "set_flush_denormal", call_set_flush_denormal, NULL, 0, None,
    "(mode: bool) -> bool",
    "Makes this thread treat denormal numbers as zero, or stops that. It tells whether it could.")
offer(
    "opsmith.malloc_trim", "malloc_trim", call_malloc_trim, NULL, 0, None, "() -> bool",
    "Returns the heap's free pages to the system, and tells whether there were any.")
offer(
    "opsmith.is_autocast_enabled", "is_autocast_enabled", call_is_autocast_enabled, NULL, 0, None,
    "(device_type: str = \"cuda\") -> bool",
    "Whether this thread runs ops on that kind of device in mixed precision.")
offer(
    "opsmith.set_autocast_enabled", "set_autocast_enabled", call_set_autocast_enabled, NULL, 0,
    None, "(device_type: str, enabled: bool) -> None",
    "Turns mixed precision on or off for this thread and one kind of device.")
offer(
    "opsmith.get_autocast_dtype", "get_autocast_dtype", call_get_autocast_dtype, NULL, 0, None,
    "(device_type: str) -> dtype", "The lower precision that autocast uses on that kind of device.")
offer(
    "opsmith.set_autocast_dtype", "set_autocast_dtype", call_set_autocast_dtype, NULL, 0, None,
    "(device_type: str, dtype: dtype) -> None",
    "Sets the lower precision that autocast uses on this thread and one kind of device.")
offer(
    "opsmith.is_autocast_cache_enabled", "is_autocast_cache_enabled",
    call_is_autocast_cache_enabled, NULL, 0, None, "() -> bool",
    "Whether autocast keeps its casts of parameters.")
offer(
    "opsmith.set_autocast_cache_enabled", "set_autocast_cache_enabled",
    call_set_autocast_cache_enabled, NULL, 0, None, "(enabled: bool) -> None",
    "Sets whether autocast keeps its casts of parameters on this thread.")
offer(
    "opsmith.clear_autocast_cache", "clear_autocast_cache", call_clear_autocast_cache, NULL, 0,
    None, "() -> None", "Drops the kept casts. Call it on leaving the outermost autocast region.")
offer(
    "private.autocast_increment_nesting", "autocast_increment_nesting",
    call_autocast_increment_nesting, NULL, 0, None, "() -> int",
    "Notes that this thread entered an autocast region, and gives the new depth.")
offer(
    "private.autocast_decrement_nesting", "autocast_decrement_nesting",
    call_autocast_decrement_nesting, NULL, 0, None, "() -> int",
    "Notes that this thread left an autocast region, and gives the new depth.")
offer(
    "private.manual_seed", "manual_seed", call_manual_seed, NULL, 0, None, "(seed: int) -> None",
    "Seeds every device's default generator. The seed's bits are read as unsigned.")
offer(
    "private.default_generator", "default_generator", call_default_generator, NULL, 0, None,
    "(device: device | str | int) -> Generator",
    "The generator that random ops on the device use when given none.")
offer(
    "private.generator_device", "generator_device", call_generator_device, NULL, 0, None,
    "(generator: Generator) -> device", "The device that the generator serves.")
offer(
    "private.generator_manual_seed", "generator_manual_seed", call_generator_manual_seed, NULL, 0,
    None, "(generator: Generator, seed: int) -> None",
    "Restarts the generator from a seed, whose bits are read as unsigned.")
offer(
    "private.generator_initial_seed", "generator_initial_seed", call_generator_initial_seed, NULL,
    0, None, "(generator: Generator) -> int",
    "The bits of the seed from which the generator last started.")
offer(
    "private.generator_get_state", "generator_get_state", call_generator_get_state, NULL, 0, None,
    "(generator: Generator) -> Tensor", "The generator's whole state, as bytes.")
offer(
    "private.generator_set_state", "generator_set_state", call_generator_set_state, NULL, 0, None,
    "(generator: Generator, state: Tensor) -> None",
    "Restores a state that `generator_get_state` gave.")
