format: 2
title: Kernels
doc: Kernels of several kinds.
includes: [sampler.h]
entries:
  - signature: project(Tensor x, Tensor weight, Tensor? bias=None) -> Tensor
    doc: A dense layer, with vector code.
    python: [function, nn.functional]
    kernel:
      cpu: samples::project
      shapes: {x: [..., N], weight: [M, N], bias: [M], result: [..., M]}
      dtypes: {x: [float32], weight: x, bias: x, result: x}
    reference: "lambda x, weight, bias=None: torch.nn.functional.linear(x, weight, bias)"
    examples:
      - randn(2, 3, 37), randn(5, 37)
      - randn(37), randn(5, 37), randn(5)

  - signature: dense(Tensor x, Tensor weights) -> (Tensor largest, Tensor index)
    doc: The largest element of each row times that row's weight, and where it is.
    python: [function]
    kernel:
      cpu: samples::largest
      shapes: {x: [..., N], weights: [...], largest: [...], index: [...]}
      dtypes: {x: [float32], weights: x, largest: x, index: [int64]}
      requires: [N > 0]
      backward: dense_backward
    reference: "lambda x, weights: (x.amax(-1) * weights, x.argmax(-1))"
    examples:
      - randn(2, 3, 4), randn(2, 3)

  - signature: >-
      dense_backward(Tensor x, Tensor weights, Tensor index, Tensor grad_largest) -> Tensor grad_x
    doc: The gradient of `dense`.
    python: [private]
    kernel:
      cpu: samples::largest_backward
      shapes: {x: [..., N], weights: [...], index: [...], grad_largest: [...], grad_x: [..., N]}
      dtypes: {x: [float32], weights: x, index: [int64], grad_largest: x, grad_x: x}
    reference: "lambda x, w, index, grad: (0 * x).scatter(-1, index[..., None], (w * grad)[..., None])"
    examples:
      - randn(3, 4), randn(3), tensor([1, 0, 3]), randn(3)

  - signature: end(Tensor x, Side side=last, *, int[]? dims=None) -> Tensor
    doc: A copy of one end of each row, after flipping `dims`.
    python: [function]
    call: "(dims ? x.flip(*dims) : x.alias()).select(-1, -side).clone()"
    effects: [reads]
    reference: "lambda x, side='last', dims=(): x.flip(dims)[..., -['first', 'last'].index(side)].clone()"
    examples:
      - randn(3, 4)

  - signature: count_positive(Tensor x) -> Tensor
    doc: A plain function that reads memory itself, and declares no effects.
    python: [function]
    call: samples::count_positive
    reference: "lambda x: (x > 0).sum()"
    examples:
      - randn(20)
