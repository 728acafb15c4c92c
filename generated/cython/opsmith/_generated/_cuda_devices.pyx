# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.cuda_devices cimport *


cdef object call_cuda_current_device(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_cuda_current_device(&c_result))
    return wrap_int(call, c_result)


cdef object call_cuda_set_device(Call* call):
    cdef int64_t c_device
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_cuda_set_device(c_device))


cdef object call_cuda_restore_device(Call* call):
    cdef int64_t c_device
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_cuda_restore_device(c_device))


cdef object call_cuda_synchronize(Call* call):
    cdef int64_t c_device
    if not one(call, 0, read_int, &c_device): return None
    release_gil(call)
    finish(call, opsmith_cuda_synchronize(c_device))


cdef object call_cuda_device_name(Call* call):
    cdef int64_t c_device
    cdef opsmith_string* c_result
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_cuda_device_name(c_device, &c_result))
    return wrap_string(call, c_result)


cdef object call_cuda_device_capability(Call* call):
    cdef int64_t c_device
    cdef int64_t c_result0
    cdef int64_t c_result1
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_cuda_device_capability(c_device, &c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1))


cdef object call_cuda_has_primary_context(Call* call):
    cdef int64_t c_device
    cdef c_bool c_result
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_cuda_has_primary_context(c_device, &c_result))
    return wrap_bool(call, c_result)


cdef object call_cuda_mem_get_info(Call* call):
    cdef int64_t c_device
    cdef int64_t c_result0
    cdef int64_t c_result1
    if not one(call, 0, read_int, &c_device): return None
    release_gil(call)
    finish(call, opsmith_cuda_mem_get_info(c_device, &c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1))


cdef object call_cuda_memory_figure(Call* call):
    cdef int64_t c_device
    cdef opsmith_memory_figure c_figure
    cdef int64_t c_result
    if not one(call, 0, read_int, &c_device): return None
    if not one(call, 1, read_memory_figure, &c_figure): return None
    finish(call, opsmith_cuda_memory_figure(c_device, c_figure, &c_result))
    return wrap_int(call, c_result)


cdef object call_cuda_reset_peak_memory(Call* call):
    cdef int64_t c_device
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_cuda_reset_peak_memory(c_device))


cdef object call_cuda_empty_cache(Call* call):
    release_gil(call)
    finish(call, opsmith_cuda_empty_cache())


cdef object call_nvml_index(Call* call):
    cdef int64_t c_device
    cdef int64_t c_result
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_nvml_index(c_device, &c_result))
    return wrap_int(call, c_result)


cdef object call_nvml_memory(Call* call):
    cdef int64_t c_physical
    cdef int64_t c_result0
    cdef int64_t c_result1
    if not one(call, 0, read_int, &c_physical): return None
    release_gil(call)
    finish(call, opsmith_nvml_memory(c_physical, &c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1))


cdef object call_nvml_utilization(Call* call):
    cdef int64_t c_physical
    cdef int64_t c_result
    if not one(call, 0, read_int, &c_physical): return None
    release_gil(call)
    finish(call, opsmith_nvml_utilization(c_physical, &c_result))
    return wrap_int(call, c_result)


offer(
    "private.cuda_current_device", "cuda_current_device", call_cuda_current_device, NULL, 0, None,
    "() -> int", "The index of this thread's current device.")
offer(
    "private.cuda_set_device", "cuda_set_device", call_cuda_set_device, NULL, 0, None,
    "(device: int) -> None", "Makes a device current for this thread.")
offer(
    "private.cuda_restore_device", "cuda_restore_device", call_cuda_restore_device, NULL, 0, None,
    "(device: int) -> None",
    "The same, for going back to an earlier device. It makes no context on one that has none, until something uses that device.")
offer(
    "private.cuda_synchronize", "cuda_synchronize", call_cuda_synchronize, NULL, 0, None,
    "(device: int) -> None", "Waits for all the work on a device.")
offer(
    "private.cuda_device_name", "cuda_device_name", call_cuda_device_name, NULL, 0, None,
    "(device: int) -> str", "The device's product name.")
offer(
    "private.cuda_device_capability", "cuda_device_capability", call_cuda_device_capability, NULL,
    0, None, "(device: int) -> tuple[int, int]",
    "The major and minor numbers of the device's compute capability.")
offer(
    "private.cuda_has_primary_context", "cuda_has_primary_context", call_cuda_has_primary_context,
    NULL, 0, None, "(device: int) -> bool",
    "Whether this process has started to use the device. Asking does not start it.")
offer(
    "private.cuda_mem_get_info", "cuda_mem_get_info", call_cuda_mem_get_info, NULL, 0, None,
    "(device: int) -> tuple[int, int]", "The device's free and total bytes, over all processes.")
offer(
    "private.cuda_memory_figure", "cuda_memory_figure", call_cuda_memory_figure, NULL, 0, None,
    "(device: int, figure: str) -> int", "One of the allocator's counts of bytes.")
offer(
    "private.cuda_reset_peak_memory", "cuda_reset_peak_memory", call_cuda_reset_peak_memory, NULL,
    0, None, "(device: int) -> None", "Restarts the peaks from the present figures.")
offer(
    "private.cuda_empty_cache", "cuda_empty_cache", call_cuda_empty_cache, NULL, 0, None,
    "() -> None", "Returns the allocator's unused memory to the driver.")
offer(
    "private.nvml_index", "nvml_index", call_nvml_index, NULL, 0, None, "(device: int) -> int",
    "The physical index of a CUDA device, by which NVML knows it.")
offer(
    "private.nvml_memory", "nvml_memory", call_nvml_memory, NULL, 0, None,
    "(physical: int) -> tuple[int, int]",
    "A GPU's used and total bytes, from NVML. It creates no CUDA context.\n    physical: The GPU's number in NVML, which `nvml_index` gives.")
offer(
    "private.nvml_utilization", "nvml_utilization", call_nvml_utilization, NULL, 0, None,
    "(physical: int) -> int",
    "The percentage of the last sample period in which a kernel ran on the GPU, from NVML.\n    physical: The GPU's number in NVML, which `nvml_index` gives.")
