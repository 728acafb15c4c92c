# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: CUDA kernels from source
doc: >-
  Compiling and running CUDA C++ with NVRTC, which needs no nvcc. Results are cached by source and
  architecture, in the process and on the disk. In a build without CUDA, each function returns an
  error that says so.
kind: core
needs: cuda
includes: [cuda/kernels.h]
effects: [opaque]
python_note: Python has this only through the ops whose kernels it compiles and launches.
entries:
  - signature: cuda_compile(str source, int architecture) -> Tensor
    doc: >-
      The bytes of the source's cubin for an architecture, such as 90 for sm_90. It needs no GPU. For
      an architecture that NVRTC does not know, they are PTX, which the driver finishes.
    call: cuda::compile_to_bytes
    python: [private]
    effects: [blocks]

  - signature: cuda_compilation_count() -> int
    doc: How many times this process has run NVRTC for opsmith.
    call: cuda::compilation_count
    python: [private]

  - signature: >-
      cuda_launch(str source, str name, int[] grid, int[] block, Tensor(a!)[] tensors, int[]
      integers=[], float[] reals=[], int shared_bytes=0) -> ()
    doc: >-
      Runs an `extern "C"` kernel on the current stream. Its parameters must be a pointer for each
      tensor, then a `long long` for each integer, then a `double` for each real. Nothing can check
      that.
    parameters:
      name: The kernel's name in `source`.
      grid: &grid How many blocks there are, and how many threads each has, along up to three axes.
      block: *grid
      shared_bytes: The dynamic shared memory of each block.
    call: cuda::launch_on_tensors
    python: [private]
    effects: [reads, blocks]
    unsafe: the kernel may do anything
