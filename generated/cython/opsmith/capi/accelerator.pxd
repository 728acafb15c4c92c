# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/accelerator.h" nogil:
    opsmith_error* opsmith_cuda_is_built(c_bool* result)
    opsmith_error* opsmith_cuda_device_count(int64_t* result)
    opsmith_error* opsmith_cuda_init()
    opsmith_error* opsmith_cuda_manual_seed(int64_t seed, c_bool all_devices)
    opsmith_error* opsmith_get_cudnn_benchmark(c_bool* result)
    opsmith_error* opsmith_set_cudnn_benchmark(c_bool enabled)
    opsmith_error* opsmith_to_cuda(
        const opsmith_tensor* self, const opsmith_device* device, c_bool non_blocking,
        const opsmith_memory_format* memory_format, opsmith_tensor** result)
    opsmith_error* opsmith_pin_memory(const opsmith_tensor* self, opsmith_tensor** result)
