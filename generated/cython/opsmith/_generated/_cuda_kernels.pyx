# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.cuda_kernels cimport *


cdef object call_cuda_compile(Call* call):
    cdef char* c_source
    cdef int64_t c_architecture
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_str, &c_source): return None
    if not one(call, 1, read_int, &c_architecture): return None
    release_gil(call)
    finish(call, opsmith_cuda_compile(c_source, c_architecture, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_cuda_compilation_count(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_cuda_compilation_count(&c_result))
    return wrap_int(call, c_result)


cdef object call_cuda_launch(Call* call):
    cdef char* c_source
    cdef char* c_name
    cdef int64_t* c_grid
    cdef int64_t c_grid_len
    cdef int64_t* c_block
    cdef int64_t c_block_len
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef int64_t* c_integers
    cdef int64_t c_integers_len
    cdef double* c_reals
    cdef int64_t c_reals_len
    cdef int64_t c_shared_bytes
    if not one(call, 0, read_str, &c_source): return None
    if not one(call, 1, read_str, &c_name): return None
    if not many(call, 2, read_int, sizeof(int64_t), 0, 0, &c_grid, &c_grid_len): return None
    if not many(call, 3, read_int, sizeof(int64_t), 0, 0, &c_block, &c_block_len): return None
    if not many(call, 4, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not many(call, 5, read_int, sizeof(int64_t), 0, 0, &c_integers, &c_integers_len): return None
    if not many(call, 6, read_float, sizeof(double), 0, 0, &c_reals, &c_reals_len): return None
    if not one(call, 7, read_int, &c_shared_bytes): return None
    release_gil(call)
    finish(call, opsmith_cuda_launch(
        c_source, c_name, c_grid, c_grid_len, c_block, c_block_len, c_tensors, c_tensors_len,
        c_integers, c_integers_len, c_reals, c_reals_len, c_shared_bytes))


offer(
    "private.cuda_compile", "cuda_compile", call_cuda_compile, NULL, 0, None,
    "(source: str, architecture: int) -> Tensor",
    "The bytes of the source's cubin for an architecture, such as 90 for sm_90. It needs no GPU. For an architecture that NVRTC does not know, they are PTX, which the driver finishes.")
offer(
    "private.cuda_compilation_count", "cuda_compilation_count", call_cuda_compilation_count, NULL,
    0, None, "() -> int", "How many times this process has run NVRTC for opsmith.")
offer(
    "private.cuda_launch", "cuda_launch", call_cuda_launch, NULL, 0, None,
    "(source: str, name: str, grid: Sequence[int], block: Sequence[int], tensors: Sequence[Tensor], integers: Sequence[int] = (), reals: Sequence[float] = (), shared_bytes: int = 0) -> None",
    "Runs an `extern \"C\"` kernel on the current stream. Its parameters must be a pointer for each tensor, then a `long long` for each integer, then a `double` for each real. Nothing can check that.\n    name: The kernel's name in `source`.\n    grid, block: How many blocks there are, and how many threads each has, along up to three axes.\n    shared_bytes: The dynamic shared memory of each block.")
