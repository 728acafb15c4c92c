# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/cuda_devices.h" nogil:
    opsmith_error* opsmith_cuda_current_device(int64_t* result)
    opsmith_error* opsmith_cuda_set_device(int64_t device)
    opsmith_error* opsmith_cuda_restore_device(int64_t device)
    opsmith_error* opsmith_cuda_synchronize(int64_t device)
    opsmith_error* opsmith_cuda_device_name(int64_t device, opsmith_string** result)
    opsmith_error* opsmith_cuda_device_capability(
        int64_t device, int64_t* result0, int64_t* result1)
    opsmith_error* opsmith_cuda_has_primary_context(int64_t device, c_bool* result)
    opsmith_error* opsmith_cuda_mem_get_info(int64_t device, int64_t* result0, int64_t* result1)
    opsmith_error* opsmith_cuda_memory_figure(
        int64_t device, opsmith_memory_figure figure, int64_t* result)
    opsmith_error* opsmith_cuda_reset_peak_memory(int64_t device)
    opsmith_error* opsmith_cuda_empty_cache()
    opsmith_error* opsmith_nvml_index(int64_t device, int64_t* result)
    opsmith_error* opsmith_nvml_memory(int64_t physical, int64_t* result0, int64_t* result1)
    opsmith_error* opsmith_nvml_utilization(int64_t physical, int64_t* result)
