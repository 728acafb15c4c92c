# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Differentiation tape
doc: >-
  Building, storing and evaluating tapes. `x` is [batch, n] or one point, and results are on its
  device. A tape never changes, so any number of threads may evaluate it at once.
kind: core
includes: [tape/builder.h, tape/format.h, tape/tape.h]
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
entries:
  - signature: tape_builder_new(ScalarType dtype, int[] shape) -> TapeBuilder
    doc: >-
      Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and
      the first n are the inputs.
    call: std::make_shared<tape::Builder>(dtype, shape)
    python: [internal]

  - signature: tape_builder_constant(TapeBuilder(a!) builder, float value) -> int
    doc: The number of a value that is this constant, rounded to the tape's dtype.
    call: builder->constant(value)

  - signature: tape_builder_apply(TapeBuilder(a!) builder, Opcode opcode, int[] operands) -> int
    doc: The number of the operation's result. Equal expressions share one.
    call: builder->apply(tape::Op(opcode), operands)

  - signature: tape_builder_finish(TapeBuilder builder, int[] outputs, bool is_scalar=False) -> Tape
    doc: The tape that gives these values. A scalar one has one output, and its results no axis for it.
    call: builder->finish(outputs, is_scalar)
    python: [internal]

  - signature: tape_describe(Tape recording) -> (ScalarType, int, int, int)
    doc: Its dtype, its numbers of inputs and outputs, and how many values it computes.
    call: recording->describe()
    python: [internal]

  - signature: tape_forward(Tape recording, Tensor x) -> Tensor
    doc: The outputs. Autograd flows through this, and through the five functions that follow.
    call: recording->forward(x)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_gradient(Tape recording, Tensor x) -> (Tensor, Tensor)
    doc: The values and the gradients of a tape with one output.
    call: recording->gradient(x)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_jvp(Tape recording, Tensor x, Tensor v) -> (Tensor, Tensor)
    doc: The outputs, and the Jacobian times each direction `v`.
    call: recording->jvp(x, v)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_vjp(Tape recording, Tensor x, Tensor w) -> (Tensor, Tensor)
    doc: The outputs, and each row of weights `w` times the Jacobian.
    call: recording->vjp(x, w)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_hvp(Tape recording, Tensor x, Tensor v) -> (Tensor, Tensor)
    doc: The gradients of a tape with one output, and the Hessian times each direction `v`.
    call: recording->hvp(x, v)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_taylor(Tape recording, Tensor x, Tensor v, int terms) -> Tensor
    doc: The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs].
    call: recording->taylor(x, v, terms)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_sparse_jacobian(Tape recording, Tensor x) -> (Tensor, Tensor)
    doc: At one point, the outputs, and the Jacobian's entries in the order of its pattern.
    call: recording->sparse_jacobian(x)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_sparse_hessian(Tape recording, Tensor x) -> (Tensor, Tensor, Tensor)
    doc: At one point, the value, the gradient, and the Hessian's entries in the order of its pattern.
    call: recording->sparse_hessian(x)
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_jacobian_pattern(Tape recording) -> (Tensor, Tensor, Tensor)
    doc: >-
      The rows and the columns of the entries that can be other than zero, sorted by row and then by
      column, and a colour for each column. Columns of one colour share no row.
    call: recording->jacobian().pattern()
    python: [internal]
    effects: [blocks]

  - signature: tape_hessian_pattern(Tape recording) -> (Tensor, Tensor, Tensor)
    doc: The same for the whole symmetric Hessian.
    call: recording->hessian().pattern()
    python: [internal]
    effects: [blocks]

  - signature: tape_to_bytes(Tape recording) -> Tensor
    doc: The tape in its saved format, as uint8.
    call: tape::to_bytes(*recording)
    python: [internal]
    effects: [blocks]

  - signature: tape_from_bytes(Tensor data) -> Tape
    doc: The tape that `tape_to_bytes` saved. Anything else is refused.
    checks: ['recording::forbid_opaque("tape_from_bytes")']
    call: tape::from_bytes
    python: [internal]
    effects: [reads, blocks]

  - signature: tape_load(str path) -> Tape
    doc: The same, from a file.
    call: tape::load
    effects: [blocks]
