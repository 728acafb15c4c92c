# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Squared ReLU
doc: The activation of RWKV's feed-forward layers, as one kernel.
includes: [squared_relu/squared_relu.h]
entries:
  - signature: squared_relu(Tensor x) -> Tensor
    doc: The square of each element's positive part.
    python: [nn.functional]
    kernel:
      cpu: relu2::forward_cpu
      cuda: relu2::forward_cuda
      shapes: {x: [...], result: x}
      dtypes: {x: [float32, float64], result: x}
      backward: squared_relu_backward
    reference: "lambda x: x.relu().square()"
    examples:
      - randn(3, 200)

  - signature: squared_relu_backward(Tensor x, Tensor grad_result) -> Tensor grad_x
    doc: The gradient of `squared_relu`.
    parameters:
      grad_result: The gradient that flows into its result.
    python_note: Autograd calls this for squared_relu.
    python: [private]
    kernel:
      cpu: relu2::backward_cpu
      cuda: relu2::backward_cuda
      shapes: {x: [...], grad_result: x, grad_x: x}
      dtypes: {x: [float32, float64], grad_result: x, grad_x: x}
    reference: "lambda x, grad_result: 2 * x.relu() * grad_result"
    examples:
      - randn(3, 200), randn(3, 200)
