format: 2
title: Rows
doc: Entries as users write them in format 2.
effects: [reads]
entries:
  - signature: project(Tensor x, Tensor weight) -> Tensor
    doc: A dense layer.
    python: [function]
    aliases: [dense]
    kernel:
      cpu: golden::project
      shapes: {x: [..., N], weight: [M, N], result: [..., M]}
      dtypes: {x: [float32], weight: x, result: x}
    reference: "lambda x, weight: x @ weight.T"
    examples: ["randn(2, 3), randn(4, 3)"]

  - signature: tril(Tensor self, int diagonal=-1) -> Tensor
    doc: What is below the diagonal.
    python: [function]
    own_defaults: {diagonal: It leaves the diagonal out.}
    reference: "lambda input, diagonal=-1: input.tril(diagonal)"
    examples: ["randn(3, 3)"]
