# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.accelerator cimport *


cdef object call_cuda_is_built(Call* call):
    cdef c_bool c_result
    finish(call, opsmith_cuda_is_built(&c_result))
    return wrap_bool(call, c_result)


cdef object call_cuda_device_count(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_cuda_device_count(&c_result))
    return wrap_int(call, c_result)


cdef object call_cuda_init(Call* call):
    release_gil(call)
    finish(call, opsmith_cuda_init())


cdef object call_cuda_manual_seed(Call* call):
    cdef int64_t c_seed
    cdef c_bool c_all_devices
    if not one(call, 0, read_int, &c_seed): return None
    if not one(call, 1, read_bool, &c_all_devices): return None
    finish(call, opsmith_cuda_manual_seed(c_seed, c_all_devices))


cdef object call_to_cuda(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_device* c_device
    cdef c_bool c_non_blocking
    cdef opsmith_memory_format* c_memory_format
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    if not maybe(call, 1, read_device, sizeof(opsmith_device), &c_device): return None
    if not one(call, 2, read_bool, &c_non_blocking): return None
    if not maybe(call, 3, read_memory_format, sizeof(opsmith_memory_format), &c_memory_format): return None
    release_gil(call)
    finish(call, opsmith_to_cuda(c_self, c_device, c_non_blocking, c_memory_format, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_pin_memory(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_self): return None
    release_gil(call)
    finish(call, opsmith_pin_memory(c_self, &c_result))
    return wrap_tensor(call, c_result)


offer(
    "private.cuda_is_built", "cuda_is_built", call_cuda_is_built, NULL, 0, None, "() -> bool",
    "Whether this build has CUDA. A machine may still lack a driver or a device.")
offer(
    "private.cuda_device_count", "cuda_device_count", call_cuda_device_count, NULL, 0, None,
    "() -> int",
    "How many CUDA devices can be used, which is zero without the build or the driver.")
offer(
    "private.cuda_init", "cuda_init", call_cuda_init, NULL, 0, None, "() -> None",
    "Starts CUDA, or says what is missing. Other functions do this as they need to.")
offer(
    "private.cuda_manual_seed", "cuda_manual_seed", call_cuda_manual_seed, NULL, 0, None,
    "(seed: int, all_devices: bool) -> None",
    "Seeds the current device's default generator, or every device's. Without one it does nothing. It does not start CUDA: the seed waits until something does.")
offer(
    "Tensor.cuda", "to_cuda", call_to_cuda, NULL, 0, None,
    "(input: Tensor, device: device | str | int | None = None, non_blocking: bool = False, *, memory_format: memory_format | None = None) -> Tensor",
    "The tensor on a CUDA device, by default the current one.\n    non_blocking: Whether the copy may return before it has ended.")
offer(
    "Tensor.pin_memory", "pin_memory", call_pin_memory, NULL, 0, None, "(input: Tensor) -> Tensor",
    "The tensor in page-locked host memory, from which a copy to a device need not block.")
