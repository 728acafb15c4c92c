# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Differentiation tape
doc: >-
  Building, storing and evaluating tapes. `x` is [batch, n] or one point, and results are on its
  device. A tape never changes, so any number of threads may evaluate it at once. `x` is the first
  argument of the recorded function, and `tape_bind` gives any others their values.
kind: core
includes: [tape/builder.h, tape/call.h, tape/format.h]
effects: [opaque, recorded]
types:
  Tape:
    holds: tape::Tape
    stem: tape
    c: opsmith_tape
    doc: A function of n scalars, with whatever has been derived from it so far.
  TapeBuilder:
    holds: tape::Builder
    stem: tape_builder
    c: opsmith_tape_builder
    doc: A tape that is being recorded, by one thread at a time.
  Opcode:
    kind: enum
    stem: opcode
    c: opsmith_opcode
    doc: A scalar operation of a tape.
    members: opcodes
  TapeMode:
    kind: enum
    stem: tape_mode
    c: opsmith_tape_mode
    stub: str
    doc: One of the ways to call a tape. Each has a function of the same name.
    members: {
      forward: [0], gradient: [1], jvp: [2], vjp: [3], hvp: [4], taylor: [5], jacobian: [6],
      hessian: [7], sparse_jacobian: [8], sparse_hessian: [9]}
python_note: Use opsmith.tape.Tape.
entries:
  - signature: tape_builder_new(ScalarType dtype, int[] shape) -> TapeBuilder
    doc: >-
      Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and
      the first n are the inputs.
    python_note: Use opsmith.tape.record.
    call: std::make_shared<tape::Builder>(dtype, shape)
    python: [internal]

  - signature: tape_builder_argument(TapeBuilder(a!) builder, int[] shape) -> int
    doc: Adds an argument of this shape. Its elements are the values from this number on.
    python_note: Use opsmith.tape.record.
    call: builder->argument(shape)
    python: [internal]

  - signature: tape_builder_constant(TapeBuilder(a!) builder, float value) -> int
    doc: The number of a value that is this constant, rounded to the tape's dtype.
    python_note: Use opsmith.tape.record.
    call: builder->constant(value)

  - signature: tape_builder_apply(TapeBuilder(a!) builder, Opcode opcode, int[] operands) -> int
    doc: The number of the operation's result. Equal expressions share one.
    parameters:
      operands: &operands Numbers of values, as the builder gave them.
    python_note: Use opsmith.tape.record.
    call: builder->apply(tape::Op(opcode), operands)

  - signature: >-
      tape_builder_call(TapeBuilder(a!) builder, Tape recording, TapeMode mode, Tensor x,
      Tensor? along=None, Tensor[] parameters=[], int terms=1) -> Tensor[]
    doc: >-
      Records what a call of another tape computes, in the builder's dtype. The tensors have the
      shapes of that call, but hold the numbers of values, as int64. `along` is the direction or the
      weights, and only `taylor` reads `terms`. Values that are bound to the tape are not used.
    python_note: Use opsmith.tape.record.
    call: builder->call(*recording, mode, x, along, parameters, terms)
    python: [internal]
    effects: [reads, state]

  - signature: tape_builder_finish(TapeBuilder builder, int[] outputs, bool is_scalar=False) -> Tape
    doc: The tape that gives these values. A scalar one has one output, and its results no axis for it.
    parameters:
      outputs: *operands
    python_note: Use opsmith.tape.record.
    call: builder->finish(outputs, is_scalar)
    python: [internal]

  - signature: tape_describe(Tape recording) -> (ScalarType, int, int, int)
    doc: Its dtype, its numbers of differentiated inputs and of outputs, and how many values it computes.
    call: recording->describe()
    python: [internal]

  - signature: tape_argument_count(Tape recording) -> int
    doc: How many arguments the recorded function has, the first included.
    call: std::ssize(recording->shapes())
    python: [internal]

  - signature: tape_argument_shape(Tape recording, int argument) -> Extents
    doc: The shape of one, which is valid until `recording` is freed.
    call: recording->shape(argument)
    python: [internal]

  - signature: tape_wrt(Tape recording) -> Extents
    doc: The numbers of the differentiated arguments, which are valid until `recording` is freed.
    call: recording->wrt()
    python: [internal]

  - signature: tape_with_respect_to(Tape recording, int[] arguments) -> Tape
    doc: >-
      The same function, differentiated in these arguments instead of the first. Several count as
      one vector, in the order given. Nothing is recorded or derived a second time.
    call: recording->with_respect_to(arguments)
    python: [internal]

  - signature: tape_bind(Tape recording, Tensor[] parameters) -> Tape
    doc: >-
      The same tape with a value, or a batch of them, for each argument after the first. It keeps
      the tensors and reads them at each call, so it sees what is written to them in between.
    call: recording->bind(parameters)
    python: [internal]

  - signature: tape_forward(Tape recording, Tensor x) -> Tensor
    doc: The outputs. Autograd flows through this, and through every derivative.
    call: tape::Call(*recording, x).forward()
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_gradient(Tape recording, Tensor x) -> (Tensor, Tensor)
    doc: The values and the gradients of a tape with one output.
    call: tape::Call(*recording, x).gradient()
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_jvp(Tape recording, Tensor x, Tensor v) -> (Tensor, Tensor)
    doc: The outputs, and the Jacobian times each direction `v`.
    call: tape::Call(*recording, x).jvp(v)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_vjp(Tape recording, Tensor x, Tensor w) -> (Tensor, Tensor)
    doc: The outputs, and each row of weights `w` times the Jacobian.
    call: tape::Call(*recording, x).vjp(w)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_hvp(Tape recording, Tensor x, Tensor v) -> (Tensor, Tensor)
    doc: The gradients of a tape with one output, and the Hessian times each direction `v`.
    call: tape::Call(*recording, x).hvp(v)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_taylor(Tape recording, Tensor x, Tensor v, int terms) -> Tensor
    doc: The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs].
    call: tape::Call(*recording, x).taylor(v, terms)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_jacobian(Tape recording, Tensor x) -> (Tensor, Tensor)
    doc: The outputs, and the dense Jacobians, as [batch, outputs, n].
    call: tape::Call(*recording, x).jacobian(tape::Sparse::dense)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_hessian(Tape recording, Tensor x, Tensor? weights=None) -> (Tensor, Tensor, Tensor)
    doc: >-
      The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They
      are those of the only output, or of the sum of the outputs times their `weights`.
    call: tape::Call(*recording, x).hessian(tape::Sparse::dense, weights)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_sparse_jacobian(Tape recording, Tensor x) -> (Tensor, Tensor)
    doc: At one point, the outputs, and the Jacobian's entries in the order of its pattern.
    call: tape::Call(*recording, x).jacobian(tape::Sparse::entries)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_sparse_hessian(Tape recording, Tensor x) -> (Tensor, Tensor, Tensor)
    doc: At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.
    call: tape::Call(*recording, x).hessian(tape::Sparse::entries, std::nullopt)
    python: [internal]
    effects: [reads, blocks]

  - signature: >-
      tape_sparse_weighted_hessian(Tape recording, Tensor x, Tensor weights) -> (Tensor, Tensor, Tensor)
    doc: The same for the sum of the outputs times their `weights`. One pattern serves all weights.
    call: tape::Call(*recording, x).hessian(tape::Sparse::entries, weights)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_jacobian_pattern(Tape recording) -> (Tensor, Tensor, Tensor)
    doc: >-
      The rows and the columns of the entries that can be other than zero, sorted by row and then by
      column, and a colour for each column. Columns of one colour share no row.
    call: recording->derived().jacobian().pattern()
    python: [internal]
    effects: [blocks]

  - signature: tape_hessian_pattern(Tape recording) -> (Tensor, Tensor, Tensor)
    doc: The same for the whole symmetric Hessian, of any weighted sum of the outputs.
    call: recording->derived().hessian_pattern()
    python: [internal]
    effects: [blocks]

  - signature: tape_to_bytes(Tape recording) -> Tensor
    doc: The tape in its saved format, as uint8. One with bound values is refused.
    call: tape::to_bytes(*recording)
    python: [internal]
    effects: [blocks]

  - signature: tape_from_bytes(Tensor data) -> Tape
    doc: The tape that `tape_to_bytes` saved. Anything else is refused.
    python_note: Use opsmith.tape.load.
    checks: ['recording::forbid_opaque("tape_from_bytes")']
    call: tape::from_bytes
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_load(str path) -> Tape
    doc: The same, from a file.
    python_note: Use opsmith.tape.load.
    call: tape::load
    effects: [blocks]
