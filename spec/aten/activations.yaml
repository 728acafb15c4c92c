# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Activations
doc: The nonlinearities of neural networks, and dropout.
includes: [direct/numerics.h]
effects: [reads]
parameters:
  training: Whether to act at random. If not, the input is returned as it is.
entries:
  - signature: relu(Tensor self) -> Tensor
    doc: Zeroes the negative elements.
    python: [function, method, nn.functional]
    formula: where(self < 0, 0, self)
    direct: true
    inplace: [method, function, nn.functional]
    examples:
      - randn(3, 4)

  - signature: relu6(Tensor self) -> Tensor
    doc: Clamps to the range from 0 to 6.
    python: [nn.functional]
    inplace: [private]
    examples:
      - randn(3, 4) * 5

  - signature: leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
    doc: Scales the negative elements by `negative_slope`.
    python: [nn.functional]
    formula: where(self > 0, self, self * negative_slope)
    inplace: true
    examples:
      - randn(3, 4), negative_slope=0.1

  - signature: prelu(Tensor self, Tensor weight) -> Tensor
    doc: Scales the negative elements by a learnt `weight`, one in all or one a channel.
    python: [function, method, nn.functional]
    examples:
      - randn(3, 4), rand(4)

  - signature: >-
      rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False)
      -> Tensor
    doc: Scales the negative elements by random slopes in training, and otherwise by their mean.
    parameters:
      lower: &lower The range from which the slopes are drawn.
      upper: *lower
      training: Whether each slope is drawn at random.
    python: [function, nn.functional]
    inplace: true
    effects: [random]
    examples:
      - randn(3, 4), training=True

  - signature: elu(Tensor self, Scalar alpha=1.0) -> Tensor
    doc: "`alpha * (exp(x) - 1)` below zero, and `x` above it."
    python: [nn.functional]
    formula: where(self > 0, self, alpha * expm1(self))
    inplace: true
    examples:
      - randn(3, 4), alpha=0.5

  - signature: celu(Tensor self, Scalar alpha=1.0) -> Tensor
    doc: "`alpha * (exp(x / alpha) - 1)` below zero, and `x` above it."
    python: [function, nn.functional]
    inplace: true
    examples:
      - randn(3, 4), alpha=0.5

  - signature: selu(Tensor self) -> Tensor
    doc: The ELU with the constants that keep activations normalised.
    python: [function, nn.functional]
    inplace: true
    examples:
      - randn(3, 4)

  - signature: gelu(Tensor self, *, str approximate='none') -> Tensor
    doc: >-
      `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
    parameters:
      approximate: >-
        "none" or "tanh".
    python: [nn.functional]
    formula:
      - "approximate='none': self * 0.5 * (1 + erf(self * 0.7071067811865476))"
      - >-
        approximate='tanh': 0.5 * self * (1 + tanh(0.7978845608028654 * (self + 0.044715 *
        (self * self * self))))
    examples:
      - randn(3, 4), approximate="tanh"

  - signature: silu(Tensor self) -> Tensor
    doc: "`x * sigmoid(x)`."
    python: [nn.functional]
    formula: self / (1 + exp(-self))
    inplace: [private]
    examples:
      - randn(3, 4)

  - signature: mish(Tensor self) -> Tensor
    doc: "`x * tanh(softplus(x))`."
    python: [nn.functional]
    formula: self * tanh(log1p(exp(self)))
    inplace: [private]
    examples:
      - randn(3, 4)

  - signature: sigmoid(Tensor self) -> Tensor
    doc: The logistic function, `1 / (1 + exp(-x))`.
    python: [function, method, nn.functional, special.expit]
    formula: 1 / (1 + exp(-self))
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: log_sigmoid(Tensor self) -> Tensor
    doc: The logarithm of the logistic function, without underflow.
    python: [nn.functional.logsigmoid]
    examples:
      - randn(3, 4)

  - signature: hardsigmoid(Tensor self) -> Tensor
    doc: "`x / 6 + 1 / 2`, clamped to the range from 0 to 1."
    python: [nn.functional]
    formula: min(max(self + 3, 0), 6) / 6
    inplace: [private]
    examples:
      - randn(3, 4)

  - signature: hardswish(Tensor self) -> Tensor
    doc: "`x * hardsigmoid(x)`."
    python: [nn.functional]
    formula: self * min(max(self + 3, 0), 6) / 6
    inplace: [private]
    examples:
      - randn(3, 4)

  - signature: hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
    doc: Clamps to the range from `min_val` to `max_val`.
    python: [nn.functional]
    checks:
      - TORCH_CHECK_VALUE(min_val.toDouble() <= max_val.toDouble(), "min_val exceeds max_val")
    formula: min(max(self, min_val), max_val)
    inplace: true
    examples:
      - randn(3, 4)

  - signature: softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
    doc: "`log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`."
    parameters:
      beta: How sharp the bend at zero is.
      threshold: The value of `beta * x` above which the result is `x`.
    python: [nn.functional]
    formula: where(self * beta > threshold, self, log1p(exp(self * beta)) / beta)
    examples:
      - randn(3, 4), beta=2

  - signature: softsign(Tensor self) -> Tensor
    doc: "`x / (1 + abs(x))`."
    python: [nn.functional]
    call: self.div(self.abs().add(1))
    examples:
      - randn(3, 4)

  - signature: hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
    doc: Zeroes the elements within `lambd` of zero.
    python: [function, method, nn.functional]
    examples:
      - randn(3, 4)

  - signature: softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
    doc: Moves each element towards zero by `lambd`, and no further.
    python: [nn.functional]
    examples:
      - randn(3, 4)

  - signature: tanhshrink(Tensor self) -> Tensor
    doc: "`x - tanh(x)`."
    python: [nn.functional]
    call: self.sub(self.tanh())
    examples:
      - randn(3, 4)

  - signature: threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
    doc: Replaces the elements that are at most `threshold` with `value`.
    python: [function, nn.functional]
    formula: where(self <= threshold, value, self)
    inplace: true
    examples:
      - randn(3, 4), 0.1, 20

  - signature: glu(Tensor self, int dim=-1) -> Tensor
    doc: The first half along `dim`, times the sigmoid of the second half.
    python: [nn.functional]
    examples:
      - randn(3, 4)

  - signature: softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
    doc: Rescales the slices along `dim` so that each sums to one.
    python: [function, method, nn.functional, special]
    call: direct::softmax
    examples:
      - randn(3, 4), -1

  - signature: log_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
    doc: The logarithm of `softmax`, without underflow.
    python: [function, method, nn.functional, special]
    call: direct::log_softmax
    examples:
      - randn(3, 4), -1

  - signature: softmin(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
    doc: The softmax of the negated input.
    python: [nn.functional]
    call: at::softmax(self.neg(), dim, dtype)
    examples:
      - randn(3, 4), dim=-1

  - signature: dropout(Tensor self, float p=0.5, bool training=True) -> Tensor
    doc: In training, zeroes each element with probability `p` and scales up the rest.
    python: [nn.functional, function]
    checks:
      - TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p)
    inplace: [private]
    effects: [view, random]
    examples:
      - randn(3, 4), 0.25, True

  - signature: feature_dropout(Tensor self, float p=0.5, bool training=True) -> Tensor
    doc: >-
      In training, zeroes each channel of each sample with probability `p` and scales up the rest.
    python_note: Use opsmith.nn.functional.dropout1d, dropout2d or dropout3d.
    python: [private]
    checks:
      - TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p)
    inplace: true
    effects: [view, random]
    examples:
      - randn(2, 6, 4), 0.25, True

  - signature: alpha_dropout(Tensor self, float p=0.5, bool training=False) -> Tensor
    doc: Dropout that keeps the mean and variance of SELU activations.
    parameters:
      p: &p The probability of being dropped.
    python: [nn.functional]
    checks:
      - TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p)
    inplace: [private]
    effects: [view, random]
    examples:
      - randn(3, 4), 0.25, True

  - signature: feature_alpha_dropout(Tensor self, float p=0.5, bool training=False) -> Tensor
    doc: Alpha dropout of whole channels.
    parameters:
      p: *p
    python: [nn.functional]
    checks:
      - TORCH_CHECK_VALUE(p >= 0 && p <= 1, "p must be from 0 to 1, not ", p)
    inplace: [private]
    effects: [view, random]
    examples:
      - randn(2, 6, 4), 0.25, True
