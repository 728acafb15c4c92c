# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Settings and generators
doc: Threads, the default dtype, autocast, the heap and random number generators.
kind: core
includes: [ATen/Parallel.h, ATen/autocast_mode.h, runtime/accelerator.h, runtime/process.h,
  runtime/random.h, runtime/switches.h, runtime/thread_settings.h, abi/callbacks.h]
effects: []
types:
  ThreadSettings:
    holds: native::ThreadSettings
    stem: thread_settings
    c: opsmith_thread_settings
    doc: One thread's grad, inference and autocast modes, and its CUDA device and streams.
entries:
  - signature: enable_safety() -> ()
    doc: >-
      From now on, and in the whole process, each call locks the memory and the graphs that it can
      reach, leaves no memory unfilled, and notices every write to saved indices.
    python_note: Python leaves safety off.
    call: safety::enable
    effects: [state]

  - signature: thread_settings_save() -> ThreadSettings
    doc: This thread's settings as they are now.
    python_note: &note Use a context manager, such as opsmith.no_grad or opsmith.autocast.
    call: std::make_shared<native::ThreadSettings>()
    effects: [thread]

  - signature: thread_settings_restore(ThreadSettings settings) -> ()
    doc: >-
      Puts them back, on the thread that saved them. It fails if a plan's recording has begun or
      ended since.
    python_note: *note
    call: settings->restore()
    effects: [state, thread]

  - signature: get_num_threads() -> int
    doc: How many threads one CPU op may use.
    python: [function]

  - signature: set_num_threads(int num) -> ()
    doc: Sets how many threads one CPU op may use, from 1 to 1024.
    call: native::set_num_threads
    python: [function]
    effects: [state, exclusive]

  - signature: get_default_dtype() -> ScalarType
    doc: The dtype of floating-point tensors that are made without one.
    call: c10::get_default_dtype_as_scalartype
    python: [function]

  - signature: set_default_dtype(ScalarType d) -> ()
    doc: Sets the dtype of floating-point tensors that are made without one.
    call: native::set_default_dtype
    python: [function]
    effects: [state, exclusive]

  - signature: get_switch(str name) -> bool
    doc: >-
      One of libtorch's switches, by its name under `torch.backends`, such as `cudnn.deterministic`.
      `deterministic.enabled` and `deterministic.warn_only` are those of its algorithms.
    python_note: &note_2 >-
      Use the attributes of opsmith.backends, or opsmith.use_deterministic_algorithms.
    call: native::get_switch
    python: [private]

  - signature: set_switch(str name, bool enabled) -> ()
    doc: Sets one of those switches, for all threads.
    python_note: *note_2
    call: native::set_switch
    python: [private]
    effects: [state, exclusive]

  - signature: get_float32_matmul_precision() -> str
    doc: What `set_float32_matmul_precision` last set.
    call: native::get_matmul_precision
    python: [function]

  - signature: set_float32_matmul_precision(str precision) -> ()
    doc: >-
      With `high` or `medium` in place of `highest`, float32 matrix products may be computed with
      fewer digits.
    call: native::set_matmul_precision
    python: [function]
    effects: [state, exclusive]

  - signature: set_flush_denormal(bool mode) -> bool
    doc: Makes this thread treat denormal numbers as zero, or stops that. It tells whether it could.
    call: at::Context::setFlushDenormal(mode)
    python: [function]
    effects: [state, thread]

  - signature: malloc_trim() -> bool
    doc: Returns the heap's free pages to the system, and tells whether there were any.
    call: native::trim_heap
    python: [function]
    effects: [blocks]

  - signature: is_autocast_enabled(DeviceType device_type=cuda) -> bool
    doc: Whether this thread runs ops on that kind of device in mixed precision.
    call: at::autocast::is_autocast_enabled
    python: [function]

  - signature: set_autocast_enabled(DeviceType device_type, bool enabled) -> ()
    doc: Turns mixed precision on or off for this thread and one kind of device.
    call: at::autocast::set_autocast_enabled
    python: [function]
    effects: [state, thread]

  - signature: get_autocast_dtype(DeviceType device_type) -> ScalarType
    doc: The lower precision that autocast uses on that kind of device.
    call: at::autocast::get_autocast_dtype
    python: [function]

  - signature: set_autocast_dtype(DeviceType device_type, ScalarType dtype) -> ()
    doc: Sets the lower precision that autocast uses on this thread and one kind of device.
    call: at::autocast::set_autocast_dtype
    python: [function]
    effects: [state, thread]

  - signature: is_autocast_cache_enabled() -> bool
    doc: Whether autocast keeps its casts of parameters.
    call: at::autocast::is_autocast_cache_enabled
    python: [function]

  - signature: set_autocast_cache_enabled(bool enabled) -> ()
    doc: Sets whether autocast keeps its casts of parameters on this thread.
    call: at::autocast::set_autocast_cache_enabled
    python: [function]
    effects: [state, thread]

  - signature: clear_autocast_cache() -> ()
    doc: Drops the kept casts. Call it on leaving the outermost autocast region.
    call: at::autocast::clear_cache
    python: [function]
    effects: [state]

  - signature: autocast_increment_nesting() -> int
    doc: Notes that this thread entered an autocast region, and gives the new depth.
    python_note: Use opsmith.autocast.
    call: at::autocast::increment_nesting
    python: [private]
    effects: [state, thread]

  - signature: autocast_decrement_nesting() -> int
    doc: Notes that this thread left an autocast region, and gives the new depth.
    python_note: Use opsmith.autocast.
    call: at::autocast::decrement_nesting
    python: [private]
    effects: [state, thread]

  - signature: manual_seed(int seed) -> ()
    doc: Seeds every device's default generator. The seed's bits are read as unsigned.
    python_note: Use opsmith.manual_seed.
    call: native::seed_every_device
    checks: [recording::forbid_seeding()]
    python: [private]
    effects: [state]

  - signature: default_generator(Device device) -> Generator
    doc: The generator that random ops on the device use when given none.
    python_note: Use opsmith.default_generator.
    call: at::globalContext().defaultGenerator(device)
    python: [private]

  - signature: generator_new(Device device) -> Generator
    doc: A new generator, with libtorch's fixed first seed.
    python_note: Use opsmith.Generator.
    call: native::new_generator

  - signature: generator_device(Generator generator) -> Device
    doc: The device that the generator serves.
    python_note: Use opsmith.Generator.
    call: generator.device()
    python: [private]

  - signature: generator_manual_seed(Generator(a!) generator, int seed) -> ()
    doc: Restarts the generator from a seed, whose bits are read as unsigned.
    python_note: Use opsmith.Generator.
    checks: [recording::forbid_seeding()]
    call: native::seed_generator
    python: [private]
    effects: [state]

  - signature: generator_initial_seed(Generator generator) -> int
    doc: The bits of the seed from which the generator last started.
    python_note: Use opsmith.Generator.
    call: native::initial_seed
    python: [private]

  - signature: generator_get_state(Generator generator) -> Tensor
    doc: The generator's whole state, as bytes.
    python_note: Use opsmith.Generator.
    call: native::generator_state
    python: [private]
    effects: [opaque]

  - signature: generator_set_state(Generator(a!) generator, Tensor state) -> ()
    doc: Restores a state that `generator_get_state` gave.
    python_note: Use opsmith.Generator.
    call: native::set_generator_state
    python: [private]
    effects: [reads, state, opaque]

  - signature: set_warning_handler(WarningHandler? handler) -> ()
    doc: Sends libtorch's warnings to `handler`, or to standard error if it is NULL.
    python_note: Warnings go to Python's warnings module.
    call: set_warning_handler(handler.value_or(nullptr))
    effects: [state]
    callbacks: {handler: {lifetime: until_replaced}}
