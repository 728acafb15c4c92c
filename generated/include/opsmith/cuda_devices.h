/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CUDA_DEVICES_H
#define OPSMITH_CUDA_DEVICES_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The index of this thread's current device.
 *
 * cuda_current_device() -> int
 */
OPSMITH_API opsmith_error* opsmith_cuda_current_device(int64_t* result);

/**
 * Makes a device current for this thread.
 *
 * cuda_set_device(int device) -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_set_device(int64_t device);

/**
 * The same, for going back to an earlier device. It makes no context on one that has none, until
 * something uses that device.
 *
 * cuda_restore_device(int device) -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_restore_device(int64_t device);

/**
 * Waits for all the work on a device.
 *
 * cuda_synchronize(int device) -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_synchronize(int64_t device);

/**
 * The device's product name.
 *
 * cuda_device_name(int device) -> str
 */
OPSMITH_API opsmith_error* opsmith_cuda_device_name(int64_t device, opsmith_string** result);

/**
 * The major and minor numbers of the device's compute capability.
 *
 * cuda_device_capability(int device) -> (int, int)
 */
OPSMITH_API opsmith_error* opsmith_cuda_device_capability(
    int64_t device, int64_t* result0, int64_t* result1);

/**
 * Whether this process has started to use the device. Asking does not start it.
 *
 * cuda_has_primary_context(int device) -> bool
 */
OPSMITH_API opsmith_error* opsmith_cuda_has_primary_context(int64_t device, bool* result);

/**
 * The device's free and total bytes, over all processes.
 *
 * cuda_mem_get_info(int device) -> (int, int)
 */
OPSMITH_API opsmith_error* opsmith_cuda_mem_get_info(
    int64_t device, int64_t* result0, int64_t* result1);

/**
 * One of the allocator's counts of bytes.
 *
 * cuda_memory_figure(int device, MemoryFigure figure) -> int
 */
OPSMITH_API opsmith_error* opsmith_cuda_memory_figure(
    int64_t device, opsmith_memory_figure figure, int64_t* result);

/**
 * Restarts the peaks from the present figures.
 *
 * cuda_reset_peak_memory(int device) -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_reset_peak_memory(int64_t device);

/**
 * Returns the allocator's unused memory to the driver.
 *
 * cuda_empty_cache() -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_empty_cache(void);

/**
 * The physical index of a CUDA device, by which NVML knows it.
 *
 * nvml_index(int device) -> int
 */
OPSMITH_API opsmith_error* opsmith_nvml_index(int64_t device, int64_t* result);

/**
 * A GPU's used and total bytes, from NVML. It creates no CUDA context.
 *
 * nvml_memory(int physical) -> (int, int)
 */
OPSMITH_API opsmith_error* opsmith_nvml_memory(
    int64_t physical, int64_t* result0, int64_t* result1);

/**
 * The percentage of the last sample period in which a kernel ran on the GPU, from NVML.
 *
 * nvml_utilization(int physical) -> int
 */
OPSMITH_API opsmith_error* opsmith_nvml_utilization(int64_t physical, int64_t* result);

#ifdef __cplusplus
}
#endif

#endif
