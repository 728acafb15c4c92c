format: 1
title: Golden
doc: Entries as users write them in format 1.
includes: [golden/kernels.h]
types:
  Rounding: {kind: enum, stem: rounding, c: opsmith_rounding, stub: str, doc: A direction., members: {down: [0], up: [1]}}
entries:
  - signature: twice(Tensor self, Rounding rounding=up) -> Tensor
    doc: Doubles.
    python: [function, method]
    call: golden::twice
    inplace: true
    reference: "lambda input: 2 * input"
    examples: [randn(3)]

  - signature: golden_rows(Tensor x, SymInt N) -> Tensor sums
    doc: Sums each row.
    python: [golden]
    kernel:
      cpu: golden::rows
      shapes: {x: [B, N], sums: [B]}
      dtypes: {x: [float32], sums: x}
      requires: [N > 0]
    reference: "lambda x, N: x.sum(1)"
    examples: ["randn(2, 3), 3"]
