# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: CUDA devices and memory
doc: >-
  A `device` of -1 is the current one. Only `cuda_set_device` and `cuda_restore_device` change
  which that is. In a build without CUDA, each function returns an error that says so.
kind: core
needs: cuda
includes: [cuda/device.h, cuda/nvml.h]
effects: []
python_note: Use opsmith.cuda.
parameters:
  physical: The GPU's number in NVML, which `nvml_index` gives.
entries:
  - signature: cuda_current_device() -> int
    doc: The index of this thread's current device.
    call: cuda::resolve(-1)
    python: [private]

  - signature: cuda_set_device(int device) -> ()
    doc: Makes a device current for this thread.
    call: cuda::set_device
    python: [private]
    effects: [state, thread]

  - signature: cuda_restore_device(int device) -> ()
    doc: >-
      The same, for going back to an earlier device. It makes no context on one that has none, until
      something uses that device.
    call: cuda::restore_device
    python: [private]
    effects: [state, thread]

  - signature: cuda_synchronize(int device) -> ()
    doc: Waits for all the work on a device.
    call: cuda::synchronize
    python: [private]
    effects: [blocks]

  - signature: cuda_device_name(int device) -> str
    doc: The device's product name.
    call: cuda::device_name
    python: [private]

  - signature: cuda_device_capability(int device) -> (int, int)
    doc: The major and minor numbers of the device's compute capability.
    call: cuda::device_capability
    python: [private]

  - signature: cuda_has_primary_context(int device) -> bool
    doc: Whether this process has started to use the device. Asking does not start it.
    call: cuda::has_primary_context
    python: [private]

  - signature: cuda_mem_get_info(int device) -> (int, int)
    doc: The device's free and total bytes, over all processes.
    call: cuda::free_and_total_memory
    python: [private]
    effects: [blocks]

  - signature: cuda_memory_figure(int device, MemoryFigure figure) -> int
    doc: One of the allocator's counts of bytes.
    call: cuda::memory_figure
    python: [private]

  - signature: cuda_reset_peak_memory(int device) -> ()
    doc: Restarts the peaks from the present figures.
    call: cuda::reset_peak_memory
    python: [private]
    effects: [state]

  - signature: cuda_empty_cache() -> ()
    doc: Returns the allocator's unused memory to the driver.
    call: cuda::empty_cache
    python: [private]
    effects: [state, blocks]

  - signature: nvml_index(int device) -> int
    doc: The physical index of a CUDA device, by which NVML knows it.
    call: cuda::physical_index
    python: [private]

  - signature: nvml_memory(int physical) -> (int, int)
    doc: A GPU's used and total bytes, from NVML. It creates no CUDA context.
    call: cuda::used_and_total_memory
    python: [private]
    effects: [blocks]

  - signature: nvml_utilization(int physical) -> int
    doc: The percentage of the last sample period in which a kernel ran on the GPU, from NVML.
    call: cuda::utilization
    python: [private]
    effects: [blocks]
