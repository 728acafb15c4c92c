/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CUDA_KERNELS_H
#define OPSMITH_CUDA_KERNELS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The bytes of the source's cubin for an architecture, such as 90 for sm_90. It needs no GPU. For
 * an architecture that NVRTC does not know, they are PTX, which the driver finishes.
 *
 * cuda_compile(str source, int architecture) -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_cuda_compile(
    const char* source, int64_t architecture, opsmith_tensor** result);

/**
 * How many times this process has run NVRTC for opsmith.
 *
 * cuda_compilation_count() -> int
 */
OPSMITH_API opsmith_error* opsmith_cuda_compilation_count(int64_t* result);

/**
 * Runs an `extern "C"` kernel on the current stream. Its parameters must be a pointer for each
 * tensor, then a `long long` for each integer, then a `double` for each real. Nothing can check
 * that.
 *
 * cuda_launch(str source, str name, int[] grid, int[] block, Tensor(a!)[] tensors, int[]
 * integers=[], float[] reals=[], int shared_bytes=0) -> ()
 */
OPSMITH_API opsmith_error* opsmith_cuda_launch(
    const char* source, const char* name, const int64_t* grid, int64_t grid_len,
    const int64_t* block, int64_t block_len, opsmith_tensor* const* tensors, int64_t tensors_len,
    const int64_t* integers, int64_t integers_len, const double* reals, int64_t reals_len,
    int64_t shared_bytes);
/** The same with every default. */
OPSMITH_INLINE opsmith_error* opsmith_cuda_launch_short(
    const char* source, const char* name, const int64_t* grid, int64_t grid_len,
    const int64_t* block, int64_t block_len, opsmith_tensor* const* tensors, int64_t tensors_len) {
  return opsmith_cuda_launch(
      source, name, grid, grid_len, block, block_len, tensors, tensors_len, NULL, 0, NULL, 0, 0);
}

#ifdef __cplusplus
}
#endif

#endif
