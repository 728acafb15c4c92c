# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: CUDA in any build
doc: What every build can answer about CUDA, and moving tensors towards it.
kind: core
includes: [runtime/accelerator.h]
effects: []
entries:
  - signature: cuda_is_built() -> bool
    doc: Whether this build has CUDA. A machine may still lack a driver or a device.
    python_note: Use opsmith.backends.cuda.is_built.
    call: bool(native::kHasCuda)
    python: [private]

  - signature: cuda_device_count() -> int
    doc: How many CUDA devices can be used, which is zero without the build or the driver.
    python_note: Use opsmith.cuda.device_count.
    call: native::cuda_device_count
    python: [private]

  - signature: cuda_init() -> ()
    doc: Starts CUDA, or says what is missing. Other functions do this as they need to.
    python_note: Use opsmith.cuda.init.
    call: native::require_cuda
    python: [private]
    effects: [state, blocks]

  - signature: cuda_manual_seed(int seed, bool all_devices) -> ()
    doc: >-
      Seeds the current device's default generator, or every device's. Without one it does nothing.
      It does not start CUDA: the seed waits until something does.
    python_note: Use opsmith.cuda.manual_seed or opsmith.cuda.manual_seed_all.
    call: native::seed_cuda
    python: [private]
    effects: [state]

  - signature: get_cudnn_benchmark() -> bool
    doc: Whether cuDNN times its algorithms on each new shape, and keeps the fastest.
    python_note: Use opsmith.backends.cudnn.benchmark.
    call: at::globalContext().benchmarkCuDNN()

  - signature: set_cudnn_benchmark(bool enabled) -> ()
    doc: Sets whether cuDNN times its algorithms on each new shape.
    python_note: Use opsmith.backends.cudnn.benchmark.
    call: at::globalContext().setBenchmarkCuDNN(enabled)
    effects: [state, exclusive]

  - signature: >-
      to_cuda(Tensor(a) self, Device? device=None, bool non_blocking=False, *, MemoryFormat?
      memory_format=None) -> Tensor(a)
    doc: The tensor on a CUDA device, by default the current one.
    parameters:
      non_blocking: Whether the copy may return before it has ended.
    call: native::to_cuda
    python: [Tensor.cuda]
    effects: [reads, blocks]

  - signature: pin_memory(Tensor(a) self) -> Tensor(a)
    doc: The tensor in page-locked host memory, from which a copy to a device need not block.
    checks: [native::require_cuda()]
    python: [method]
    effects: [reads, blocks]
