# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Settings of opsmith's own kernels
doc: Which code runs the ops that have kernels of their own, and the differentiation tape.
kind: core
includes: [kernels/every_op.h, kernels/launch.h, simd/dispatch.h, support/table.h]
effects: []
types:
  InstructionSet:
    kind: enum
    stem: instruction_set
    c: opsmith_instruction_set
    stub: str
    doc: The vector instructions that a CPU kernel uses. Each implies the ones before it.
    members: {portable: [0], avx2: [1], avx512: [2]}
  KernelLauncher:
    kind: callback
    stem: pointer
    c: opsmith_kernel_launcher
    returns: opsmith_error*
    fields:
      source: const char*
      name: const char*
      grid: const int64_t*
      block: const int64_t*
      shared_bytes: int64_t
      arguments: void**
    doc: >
      Runs the CUDA kernel `name` of `source` on the host. `grid` and `block` have three sizes each,
      and each argument is the address of a parameter's value. It returns NULL or an error.
entries:
  - signature: best_instruction_set() -> InstructionSet
    doc: The widest vector instructions that this processor has.
    python_note: Use opsmith.backends.cpu.
    call: simd::best_supported
    python: [internal]

  - signature: get_instruction_set() -> InstructionSet
    doc: The vector instructions that opsmith's own CPU kernels use. They start as the best.
    python_note: Use opsmith.backends.cpu.
    call: simd::in_use
    python: [internal]

  - signature: set_instruction_set(InstructionSet instructions) -> ()
    doc: Chooses them for every thread. libtorch's kernels are not affected.
    python_note: Use opsmith.backends.cpu.
    call: simd::use
    python: [internal]
    effects: [state, exclusive]

  - signature: set_kernel_launcher(KernelLauncher? launcher) -> ()
    doc: >-
      While a launcher is set, CPU tensors take opsmith's CUDA kernels, and the launcher runs them.
      This tests a kernel, and the code that launches it, where there is no GPU.
    python_note: Only C can supply a launcher.
    call: kernels::set_launcher(launcher.value_or(nullptr))
    effects: [state]
    callbacks: {launcher: {lifetime: until_replaced}}

  - signature: register_torch_ops() -> ()
    doc: >-
      Registers every op that has its own kernels with libtorch's dispatcher, as `opsmith::<name>`
      and under any other name that its entry gives.
    python_note: Import opsmith.torch_ops.
    call: kernels::register_every_op
    python: [internal]
    effects: [state]

  - signature: support_table(str pack, int version, str torch_version) -> Pointer
    doc: >-
      What a pack's library calls first, for the functions that it shares with opsmith. It refuses a
      pack that was built for another version of those, or of torch.
    parameters:
      pack: The pack's name, for the error.
      version: &version The versions of the table and of torch that the pack was built for.
      torch_version: *version
    python_note: Importing a pack calls this.
    call: support::table_for
    python: [internal]
