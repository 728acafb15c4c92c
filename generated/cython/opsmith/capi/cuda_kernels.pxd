# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/cuda_kernels.h" nogil:
    opsmith_error* opsmith_cuda_compile(
        const char* source, int64_t architecture, opsmith_tensor** result)
    opsmith_error* opsmith_cuda_compilation_count(int64_t* result)
    opsmith_error* opsmith_cuda_launch(
        const char* source, const char* name, const int64_t* grid, int64_t grid_len,
        const int64_t* block, int64_t block_len, opsmith_tensor** tensors, int64_t tensors_len,
        const int64_t* integers, int64_t integers_len, const double* reals, int64_t reals_len,
        int64_t shared_bytes)
