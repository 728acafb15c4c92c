/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_ACCELERATOR_H
#define OPSMITH_ACCELERATOR_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Whether this build has CUDA. A machine may still lack a driver or a device.
 *
 * cuda_is_built() -> bool
 */
OPSMITH_API opsmith_error* opsmith_cuda_is_built(bool* result);

/**
 * How many CUDA devices can be used, which is zero without the build or the driver.
 *
 * cuda_device_count() -> int
 */
OPSMITH_API opsmith_error* opsmith_cuda_device_count(int64_t* result);

/**
 * Starts CUDA, or says what is missing. Other functions do this as they need to.
 *
 * cuda_init() -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_init(void);

/**
 * Seeds the current device's default generator, or every device's. Without one it does nothing. It
 * does not start CUDA: the seed waits until something does.
 *
 * cuda_manual_seed(int seed, bool all_devices) -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_manual_seed(int64_t seed, bool all_devices);

/**
 * Whether cuDNN times its algorithms on each new shape, and keeps the fastest.
 *
 * get_cudnn_benchmark() -> bool
 */
OPSMITH_API opsmith_error* opsmith_get_cudnn_benchmark(bool* result);

/**
 * Sets whether cuDNN times its algorithms on each new shape.
 *
 * set_cudnn_benchmark(bool enabled) -> ()
 */
OPSMITH_API opsmith_error* opsmith_set_cudnn_benchmark(bool enabled);

/**
 * The tensor on a CUDA device, by default the current one.
 *
 * to_cuda(Tensor(a) self, Device? device=None, bool non_blocking=False, *, MemoryFormat?
 * memory_format=None) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_to_cuda(
    const opsmith_tensor* self, const opsmith_device* device, bool non_blocking,
    const opsmith_memory_format* memory_format, opsmith_tensor** result);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_to_cuda_short(
    const opsmith_tensor* self, opsmith_tensor** result) {
  return opsmith_to_cuda(self, NULL, false, NULL, result);
}

/**
 * The tensor in page-locked host memory, from which a copy to a device need not block.
 *
 * pin_memory(Tensor(a) self) -> Tensor(a)
 */
OPSMITH_API opsmith_error* opsmith_pin_memory(const opsmith_tensor* self, opsmith_tensor** result);

#ifdef __cplusplus
}
#endif

#endif
