# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Elementwise ops
doc: >-
  Every number is a double, so an integer tensor gives float32. A mask is 0 or 1, in the first
  operand's dtype if that is floating and otherwise in float32.
kind: compatible
entries:
  - signature: add(Tensor a, Tensor b) -> Tensor
    doc: Adds `alpha` times `other` to the input.
    call: ops::add(a, b)
    reference: torch.add(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: sub(Tensor a, Tensor b) -> Tensor
    doc: Subtracts `alpha` times `other` from the input.
    call: ops::sub(a, b)
    reference: torch.sub(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: mul(Tensor a, Tensor b) -> Tensor
    doc: Multiplies the input by `other`.
    call: ops::mul(a, b)
    reference: torch.mul(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: div(Tensor a, Tensor b) -> Tensor
    doc: Divides the input by `other`. Integers give a floating-point result.
    call: ops::div(a, b)
    reference: torch.div(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: atan2(Tensor a, Tensor b) -> Tensor
    doc: The angle of the point with y from the input and x from `other`.
    call: ops::atan2(a, b)
    reference: torch.atan2(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: maximum(Tensor a, Tensor b) -> Tensor
    doc: The larger of each pair. NaN wins.
    call: ops::maximum(a, b)
    reference: torch.maximum(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: minimum(Tensor a, Tensor b) -> Tensor
    doc: The smaller of each pair. NaN wins.
    call: ops::minimum(a, b)
    reference: torch.minimum(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: add_scalar(Tensor t, double scalar) -> Tensor
    doc: Adds `alpha` times `other` to the input.
    call: ops::add_scalar(t, scalar)
    reference: torch.add(t, scalar)
    examples:
      - t=arange(-2, 3), scalar=2.0

  - signature: mul_scalar(Tensor t, double scalar) -> Tensor
    doc: Multiplies the input by `other`.
    call: ops::mul_scalar(t, scalar)
    reference: torch.mul(t, scalar)
    examples:
      - t=arange(-2, 3), scalar=2.0

  - signature: div_scalar(Tensor t, double scalar) -> Tensor
    doc: Divides the input by `other`. Integers give a floating-point result.
    call: ops::div_scalar(t, scalar)
    reference: torch.div(t, scalar)
    examples:
      - t=arange(-2, 3), scalar=2.0

  - signature: fmod_scalar(Tensor t, double scalar) -> Tensor
    doc: The remainder of a division that rounds towards zero, so it has the sign of the input.
    call: ops::fmod_scalar(t, scalar)
    reference: torch.fmod(t, scalar)
    examples:
      - t=arange(-2, 3), scalar=2.0

  - signature: remainder_scalar(Tensor t, double scalar) -> Tensor
    doc: The remainder of a division that rounds down, so it has the sign of `other`.
    call: ops::remainder_scalar(t, scalar)
    reference: torch.remainder(t, scalar)
    examples:
      - t=arange(-2, 3), scalar=2.0

  - signature: fmod_tensor(Tensor a, Tensor b) -> Tensor
    doc: The remainder of a division that rounds towards zero, so it has the sign of the input.
    call: ops::fmod(a, b)
    reference: torch.fmod(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: remainder_tensor(Tensor a, Tensor b) -> Tensor
    doc: The remainder of a division that rounds down, so it has the sign of `other`.
    call: ops::remainder(a, b)
    reference: torch.remainder(a, b)
    examples:
      - a=randn(3, 4), b=randn(3, 4)

  - signature: pow_scalar(Tensor t, double exponent) -> Tensor
    doc: Raises the input to the power `exponent`.
    call: ops::pow_scalar(t, exponent)
    reference: t**exponent
    examples:
      - t=randn(3, 4), exponent=3.0

  - signature: neg(Tensor t) -> Tensor
    doc: Flips the sign.
    call: ops::neg(t)
    reference: torch.neg(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: relu(Tensor t) -> Tensor
    doc: Zeroes the negative elements.
    call: ops::relu(t)
    reference: torch.relu(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: sigmoid(Tensor t) -> Tensor
    doc: The logistic function, `1 / (1 + exp(-x))`.
    call: ops::sigmoid(t)
    reference: torch.sigmoid(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: exp(Tensor t) -> Tensor
    doc: e to the power of each element.
    call: ops::exp(t)
    reference: torch.exp(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: abs(Tensor t) -> Tensor
    doc: The absolute value, or a complex number's magnitude.
    call: ops::abs(t)
    reference: torch.abs(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: expm1(Tensor t) -> Tensor
    doc: "`exp(x) - 1`, accurate near zero."
    call: ops::expm1(t)
    reference: torch.expm1(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: sin(Tensor t) -> Tensor
    doc: The sine of an angle in radians.
    call: ops::sin(t)
    reference: torch.sin(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: cos(Tensor t) -> Tensor
    doc: The cosine of an angle in radians.
    call: ops::cos(t)
    reference: torch.cos(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: tan(Tensor t) -> Tensor
    doc: The tangent of an angle in radians.
    call: ops::tan(t)
    reference: torch.tan(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: atan(Tensor t) -> Tensor
    doc: The inverse tangent.
    call: ops::atan(t)
    reference: torch.atan(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: sign(Tensor t) -> Tensor
    doc: -1, 0 or 1, by the sign of each element.
    call: ops::sign(t)
    reference: torch.sign(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: floor(Tensor t) -> Tensor
    doc: Rounds down to an integer.
    call: ops::floor(t)
    reference: torch.floor(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: ceil(Tensor t) -> Tensor
    doc: Rounds up to an integer.
    call: ops::ceil(t)
    reference: torch.ceil(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: round(Tensor t) -> Tensor
    doc: Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    call: ops::round(t)
    reference: torch.round(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: reciprocal(Tensor t) -> Tensor
    doc: One divided by each element.
    call: ops::reciprocal(t)
    reference: torch.reciprocal(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: erf(Tensor t) -> Tensor
    doc: The error function.
    call: ops::erf(t)
    reference: torch.erf(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: erfc(Tensor t) -> Tensor
    doc: One minus the error function, accurate for large inputs.
    call: ops::erfc(t)
    reference: torch.erfc(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: trunc(Tensor t) -> Tensor
    doc: Rounds towards zero.
    call: ops::trunc(t)
    reference: torch.trunc(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: frac(Tensor t) -> Tensor
    doc: What is left after rounding towards zero.
    call: ops::frac(t)
    reference: torch.frac(t)
    examples:
      - t=randn(3, 4) * 3

  - signature: log(Tensor t) -> Tensor
    doc: The natural logarithm.
    call: ops::log(t)
    reference: torch.log(t)
    examples:
      - t=rand(3, 4)

  - signature: sqrt(Tensor t) -> Tensor
    doc: The square root.
    call: ops::sqrt(t)
    reference: torch.sqrt(t)
    examples:
      - t=rand(3, 4)

  - signature: log1p(Tensor t) -> Tensor
    doc: "`log(1 + x)`, accurate near zero."
    call: ops::log1p(t)
    reference: torch.log1p(t)
    examples:
      - t=rand(3, 4)

  - signature: log2(Tensor t) -> Tensor
    doc: The logarithm to base two.
    call: ops::log2(t)
    reference: torch.log2(t)
    examples:
      - t=rand(3, 4)

  - signature: log10(Tensor t) -> Tensor
    doc: The logarithm to base ten.
    call: ops::log10(t)
    reference: torch.log10(t)
    examples:
      - t=rand(3, 4)

  - signature: asin(Tensor t) -> Tensor
    doc: The inverse sine.
    call: ops::asin(t)
    reference: torch.asin(t)
    examples:
      - t=rand(3, 4)

  - signature: acos(Tensor t) -> Tensor
    doc: The inverse cosine.
    call: ops::acos(t)
    reference: torch.acos(t)
    examples:
      - t=rand(3, 4)

  - signature: tanh_op(Tensor t) -> Tensor
    doc: The hyperbolic tangent.
    call: ops::tanh(t)
    reference: tanh(t)
    examples:
      - t=randn(3, 4)

  - signature: gelu(Tensor t) -> Tensor
    doc: >-
      `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
    call: ops::gelu(t)
    reference: F.gelu(t)
    examples:
      - t=randn(3, 4)

  - signature: silu(Tensor t) -> Tensor
    doc: "`x * sigmoid(x)`."
    call: ops::silu(t)
    reference: F.silu(t)
    examples:
      - t=randn(3, 4)

  - signature: mish(Tensor t) -> Tensor
    doc: "`x * tanh(softplus(x))`."
    call: ops::mish(t)
    reference: F.mish(t)
    examples:
      - t=randn(3, 4)

  - signature: selu(Tensor t) -> Tensor
    doc: The ELU with the constants that keep activations normalised.
    call: ops::selu(t)
    reference: F.selu(t)
    examples:
      - t=randn(3, 4)

  - signature: hardswish(Tensor t) -> Tensor
    doc: "`x * hardsigmoid(x)`."
    call: ops::hardswish(t)
    reference: F.hardswish(t)
    examples:
      - t=randn(3, 4)

  - signature: hardsigmoid(Tensor t) -> Tensor
    doc: "`x / 6 + 1 / 2`, clamped to the range from 0 to 1."
    call: ops::hardsigmoid(t)
    reference: F.hardsigmoid(t)
    examples:
      - t=randn(3, 4)

  - signature: gelu_tanh(Tensor t) -> Tensor
    doc: >-
      `x` times the normal distribution function of `x`, exactly or by the "tanh" approximation.
    call: ops::gelu(t, "tanh")
    reference: F.gelu(t, approximate="tanh")
    examples:
      - t=randn(3, 4)

  - signature: leaky_relu(Tensor t, double negative_slope) -> Tensor
    doc: Scales the negative elements by `negative_slope`.
    call: ops::leaky_relu(t, negative_slope)
    reference: F.leaky_relu(t, negative_slope)
    examples:
      - t=randn(3, 4), negative_slope=0.5

  - signature: elu(Tensor t, double alpha) -> Tensor
    doc: "`alpha * (exp(x) - 1)` below zero, and `x` above it."
    call: ops::elu(t, alpha)
    reference: F.elu(t, alpha)
    examples:
      - t=randn(3, 4), alpha=0.5

  - signature: softplus(Tensor t, double beta, double threshold) -> Tensor
    doc: "`log(1 + exp(beta * x)) / beta`, and `x` itself past `threshold`."
    call: ops::softplus(t, beta, threshold)
    reference: F.softplus(t, beta, threshold)
    examples:
      - t=randn(3, 4), beta=2.0, threshold=0.5

  - signature: prelu(Tensor t, Tensor weight) -> Tensor
    doc: Scales the negative elements by a learnt `weight`, one in all or one a channel.
    call: ops::prelu(t, weight)
    reference: F.prelu(t, weight)
    examples:
      - t=randn(3, 4), weight=rand(4)

  - signature: clamp(Tensor t, double min_val, double max_val) -> Tensor
    doc: Limits each element to the range from `min` to `max`.
    call: ops::clamp(t, min_val, max_val)
    reference: clamp(t, min_val, max_val)
    examples:
      - t=randn(3, 4), min_val=-0.5, max_val=0.5

  - signature: clamp_min(Tensor t, double min_val) -> Tensor
    doc: Raises each element to at least `min`.
    call: ops::clamp_min(t, min_val)
    reference: t.clamp_min(min_val)
    examples:
      - t=randn(3, 4), min_val=0.5

  - signature: clamp_max(Tensor t, double max_val) -> Tensor
    doc: Lowers each element to at most `max`.
    call: ops::clamp_max(t, max_val)
    reference: t.clamp_max(max_val)
    examples:
      - t=randn(3, 4), max_val=0.5

  - signature: lerp(Tensor a, Tensor b, double weight) -> Tensor
    doc: Moves from the input towards `end` by the fraction `weight`.
    call: ops::lerp_scalar(a, b, weight)
    reference: lerp(a, b, weight)
    examples:
      - a=randn(3, 4), b=randn(3, 4), weight=0.25

  - signature: lerp_tensor(Tensor a, Tensor b, Tensor weight) -> Tensor
    doc: Moves from the input towards `end` by the fraction `weight`.
    call: ops::lerp(a, b, weight)
    reference: lerp(a, b, weight)
    examples:
      - a=randn(3, 4), b=randn(3, 4), weight=randn(3, 4)

  - signature: addcmul(Tensor self, Tensor t1, Tensor t2, double value) -> Tensor
    doc: Adds `value * tensor1 * tensor2` to the input.
    call: ops::addcmul(self, t1, t2, value)
    reference: torch.addcmul(input, t1, t2, value=value)
    examples:
      - input=randn(3, 4), t1=randn(3, 4), t2=randn(3, 4), value=0.5

  - signature: addcdiv(Tensor self, Tensor t1, Tensor t2, double value) -> Tensor
    doc: Adds `value * tensor1 / tensor2` to the input.
    call: ops::addcdiv(self, t1, t2, value)
    reference: torch.addcdiv(input, t1, t2, value=value)
    examples:
      - input=randn(3, 4), t1=randn(3, 4), t2=randn(3, 4), value=0.5

  - signature: gt_scalar(Tensor t, double scalar) -> Tensor
    doc: Whether the input is greater than `other`. The result is a mask.
    call: mask(ops::gt_scalar(t, scalar), t)
    reference: torch.gt(t, scalar).float()
    examples:
      - t=arange(4), scalar=2.0

  - signature: ge_scalar(Tensor t, double scalar) -> Tensor
    doc: Whether the input is at least `other`. The result is a mask.
    call: mask(ops::ge_scalar(t, scalar), t)
    reference: torch.ge(t, scalar).float()
    examples:
      - t=arange(4), scalar=2.0

  - signature: le_scalar(Tensor t, double scalar) -> Tensor
    doc: Whether the input is at most `other`. The result is a mask.
    call: mask(ops::le_scalar(t, scalar), t)
    reference: torch.le(t, scalar).float()
    examples:
      - t=arange(4), scalar=2.0

  - signature: lt_scalar(Tensor t, double scalar) -> Tensor
    doc: Whether the input is less than `other`. The result is a mask.
    call: mask(ops::lt_scalar(t, scalar), t)
    reference: torch.lt(t, scalar).float()
    examples:
      - t=arange(4), scalar=2.0

  - signature: eq_scalar(Tensor t, double scalar) -> Tensor
    doc: Whether the input equals `other`. The result is a mask.
    call: mask(ops::eq_scalar(t, scalar), t)
    reference: torch.eq(t, scalar).float()
    examples:
      - t=arange(4), scalar=2.0

  - signature: ne_scalar(Tensor t, double scalar) -> Tensor
    doc: Whether the input differs from `other`. The result is a mask.
    call: mask(ops::ne_scalar(t, scalar), t)
    reference: torch.ne(t, scalar).float()
    examples:
      - t=arange(4), scalar=2.0

  - signature: gt_tensor(Tensor a, Tensor b) -> Tensor
    doc: Whether the input is greater than `other`. The result is a mask.
    call: mask(ops::gt(a, b), a)
    reference: torch.gt(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: lt_tensor(Tensor a, Tensor b) -> Tensor
    doc: Whether the input is less than `other`. The result is a mask.
    call: mask(ops::lt(a, b), a)
    reference: torch.lt(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: ge_tensor(Tensor a, Tensor b) -> Tensor
    doc: Whether the input is at least `other`. The result is a mask.
    call: mask(ops::ge(a, b), a)
    reference: torch.ge(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: le_tensor(Tensor a, Tensor b) -> Tensor
    doc: Whether the input is at most `other`. The result is a mask.
    call: mask(ops::le(a, b), a)
    reference: torch.le(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: eq_tensor(Tensor a, Tensor b) -> Tensor
    doc: Whether the input equals `other`. The result is a mask.
    call: mask(ops::eq(a, b), a)
    reference: torch.eq(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: ne_tensor(Tensor a, Tensor b) -> Tensor
    doc: Whether the input differs from `other`. The result is a mask.
    call: mask(ops::ne(a, b), a)
    reference: torch.ne(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: logical_and(Tensor a, Tensor b) -> Tensor
    doc: Whether both elements are non-zero. The result is a mask.
    call: mask(ops::logical_and(a, b), a)
    reference: torch.logical_and(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: logical_or(Tensor a, Tensor b) -> Tensor
    doc: Whether either element is non-zero. The result is a mask.
    call: mask(ops::logical_or(a, b), a)
    reference: torch.logical_or(a, b).double()
    examples:
      - a=arange(4.0).double(), b=tensor([0, 2, 2, 0])

  - signature: isnan(Tensor t) -> Tensor
    doc: Whether each element is NaN. The result is a mask.
    call: mask(ops::isnan(t), t)
    reference: torch.isnan(t).float()
    examples:
      - t=tensor([0, nan, inf])

  - signature: isinf(Tensor t) -> Tensor
    doc: Whether each element is infinite. The result is a mask.
    call: mask(ops::isinf(t), t)
    reference: torch.isinf(t).float()
    examples:
      - t=tensor([0, nan, inf])

  - signature: logical_not(Tensor t) -> Tensor
    doc: Whether each element is zero. The result is a mask.
    call: mask(ops::logical_not(t), t)
    reference: torch.logical_not(t).float()
    examples:
      - t=tensor([0, nan, inf])

  - signature: any(Tensor t) -> Tensor
    doc: Whether some element is non-zero, overall or along `dim`. The result is a mask.
    call: mask(ops::any(t), t)
    reference: torch.any(t).float()
    examples:
      - t=tensor([0, nan, inf])

  - signature: all(Tensor t) -> Tensor
    doc: Whether every element is non-zero, overall or along `dim`. The result is a mask.
    call: mask(ops::all(t), t)
    reference: torch.all(t).float()
    examples:
      - t=tensor([0, nan, inf])

  - signature: isclose(Tensor a, Tensor b, double rtol, double atol) -> Tensor
    doc: Whether the elements are close, in the first operand's dtype even if that is an integer.
    call: ops::type_as(ops::isclose(a, b, rtol, atol), a)
    reference: tensor([1, 0])
    examples:
      - a=tensor([4, 9]), b=tensor([5, 5]), rtol=0.1, atol=1.0

  - signature: all_finite(Tensor t) -> int
    doc: Whether every element is finite. It waits for the device.
    call: ops::is_nonzero(ops::all(ops::isfinite(t)))
    reference: "0"
    examples:
      - t=tensor([1, inf])

  - signature: where(Tensor condition, Tensor x, Tensor y) -> Tensor
    doc: Takes `x` where `condition`, of any dtype, is not zero, and `y` elsewhere.
    call: ops::where(ops::to_bool(condition), x, y)
    reference: where(condition != 0, x, y)
    examples:
      - condition=randint(3, (3, 4)), x=randn(3, 4), y=randn(3, 4)

  - signature: masked_fill(Tensor t, Tensor mask, double value) -> Tensor
    doc: Puts `value` where `mask`, of any dtype, is not zero.
    call: ops::masked_fill(t, ops::to_bool(mask), value)
    reference: t.masked_fill(mask != 0, value)
    examples:
      - t=randn(3, 4), mask=randint(3, (3, 4)).float(), value=0.5

  - signature: add_(Tensor t, Tensor other) -> ()
    doc: The in-place form of `add`. Adds `alpha` times `other` to the input.
    call: ops::add_(t, other)
    reference: t.add_(other)
    examples:
      - t=randn(3, 4), other=randn(3, 4)

  - signature: sub_(Tensor t, Tensor other) -> ()
    doc: The in-place form of `sub`. Subtracts `alpha` times `other` from the input.
    call: ops::sub_(t, other)
    reference: t.sub_(other)
    examples:
      - t=randn(3, 4), other=randn(3, 4)

  - signature: mul_(Tensor t, Tensor other) -> ()
    doc: The in-place form of `mul`. Multiplies the input by `other`.
    call: ops::mul_(t, other)
    reference: t.mul_(other)
    examples:
      - t=randn(3, 4), other=randn(3, 4)

  - signature: div_(Tensor t, Tensor other) -> ()
    doc: >-
      The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
      result.
    call: ops::div_(t, other)
    reference: t.div_(other)
    examples:
      - t=randn(3, 4), other=randn(3, 4)

  - signature: add_scalar_(Tensor t, double scalar) -> ()
    doc: The in-place form of `add`. Adds `alpha` times `other` to the input.
    call: ops::add_scalar_(t, scalar)
    reference: t.add_(scalar)
    examples:
      - t=randn(3, 4), scalar=0.5

  - signature: mul_scalar_(Tensor t, double scalar) -> ()
    doc: The in-place form of `mul`. Multiplies the input by `other`.
    call: ops::mul_scalar_(t, scalar)
    reference: t.mul_(scalar)
    examples:
      - t=randn(3, 4), scalar=0.5

  - signature: div_scalar_(Tensor t, double scalar) -> ()
    doc: >-
      The in-place form of `div`. Divides the input by `other`. Integers give a floating-point
      result.
    call: ops::div_scalar_(t, scalar)
    reference: t.div_(scalar)
    examples:
      - t=randn(3, 4), scalar=0.5

  - signature: zero_(Tensor t) -> ()
    doc: Sets every element to zero.
    call: ops::zero_(t)
    reference: t.zero_()
    examples:
      - t=randn(3, 4)

  - signature: fill_(Tensor t, double value) -> ()
    doc: The in-place form of `fill`. A tensor like the input in which every element is `value`.
    call: ops::fill_(t, value)
    reference: t.fill_(value)
    examples:
      - t=randn(3, 4), value=0.5
