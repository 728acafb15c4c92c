# Each call is wrong in a way that its example alone does not show. Its generated test must fail.
format: 2
title: Mutants
doc: Entries with mistakes.
effects: [reads]
entries:
  - signature: drops_a_default(Tensor x, float by=1.0) -> Tensor
    doc: Scales.
    python: [function]
    call: x.mul(1 + 0 * by)
    reference: "lambda x, by=1.0: x * by"
    examples: [randn(3)]

  - signature: swaps_two_flags(Tensor x, bool negate=False, bool square=False) -> Tensor
    doc: Negates or squares.
    python: [function]
    call: "x.pow(negate ? 2 : 1).mul(square ? -1 : 1)"
    reference: "lambda x, negate=False, square=False: x ** (1 + square) * (1 - 2 * negate)"
    examples: [randn(3)]

  - signature: hides(Tensor x, float by) -> Tensor
    doc: Takes the example of the next overload.
    python: [function]
    call: x.mul(by)
    reference: "lambda x, by: x * by"
    examples: ["randn(3), 2.5"]

  - signature: hides.hidden(Tensor x, int by) -> Tensor
    doc: Can never be reached from Python.
    python: [function]
    call: x.mul(by)
    reference: "lambda x, by: x * by"
    examples: ["randn(3), 2"]

  - signature: omits_a_view(Tensor x) -> Tensor
    doc: Returns its argument's memory, and does not say so.
    python: [function]
    call: x.alias()
    reference: "lambda x: x"
    examples: [randn(3)]
