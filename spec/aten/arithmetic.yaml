# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Arithmetic
doc: Elementwise arithmetic, with broadcasting and type promotion.
includes: [direct/numerics.h, ops/guards.h, ops/arithmetic.h]
effects: [reads]
entries:
  - signature: add(Operand self, Operand other, *, Scalar alpha=1) -> Tensor
    doc: Adds `alpha` times `other` to the input.
    python: [function, method]
    call: native::add
    formula: self + alpha * other
    direct: true
    inplace: true
    elementwise: true
    operators: [self + other, other + self]
    examples:
      - randn(3, 4), randn(3, 4)
      - randn(3, 4), randn(4), alpha=2

  - signature: add.scalar(Tensor self, Scalar other, *, Scalar alpha=1) -> Tensor
    doc: Adds `alpha` times `other` to the input.
    python: [function, method]
    call: native::add
    formula: self + alpha * other
    direct: true
    inplace: true
    examples:
      - randn(3, 4), 2.5
      - arange(4), 2, alpha=3

  - signature: sub(Operand self, Operand other, *, Scalar alpha=1) -> Tensor
    doc: Subtracts `alpha` times `other` from the input.
    python: [function, method, opsmith.subtract, Tensor.subtract]
    call: native::sub
    formula: self - alpha * other
    direct: true
    inplace: true
    elementwise: true
    operators: [self - other]
    examples:
      - randn(3, 4), randn(3, 4)
      - randn(3, 4), randn(4), alpha=2

  - signature: sub.scalar(Tensor self, Scalar other, *, Scalar alpha=1) -> Tensor
    doc: Subtracts `alpha` times `other` from the input.
    python: [function, method, opsmith.subtract, Tensor.subtract]
    call: native::sub
    formula: self - alpha * other
    direct: true
    inplace: true
    examples:
      - randn(3, 4), 2.5

  - signature: rsub(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
    doc: Subtracts `alpha` times the input from `other`.
    python: [function]
    call: native::rsub
    operators: [other - self]
    formula: other - alpha * self
    examples:
      - randn(3, 4), randn(4), alpha=2

  - signature: rsub.scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
    doc: Subtracts `alpha` times the input from `other`.
    python: [function]
    call: native::rsub
    formula: other - alpha * self
    direct: true
    examples:
      - randn(3, 4), 2.5

  - signature: mul(Operand self, Operand other) -> Tensor
    doc: Multiplies the input by `other`.
    python: [function, method, opsmith.multiply, Tensor.multiply]
    formula: self * other
    direct: true
    inplace: true
    elementwise: true
    operators: [self * other, other * self]
    examples:
      - randn(3, 4), randn(3, 4)
      - randn(3, 4), randn(4)

  - signature: mul.scalar(Tensor self, Scalar other) -> Tensor
    doc: Multiplies the input by `other`.
    python: [function, method, opsmith.multiply, Tensor.multiply]
    call: native::mul
    formula: self * other
    direct: true
    inplace: true
    examples:
      - randn(3, 4), 2.5

  - signature: div(Operand self, Operand other) -> Tensor
    doc: Divides the input by `other`. Integers give a floating-point result.
    python: [function, method, opsmith.divide, Tensor.divide, opsmith.true_divide,
      Tensor.true_divide]
    formula: self / other
    direct: true
    inplace: true
    elementwise: true
    operators: [self / other]
    examples:
      - randn(3, 4), rand(3, 4) + 1

  - signature: div.scalar(Tensor self, Scalar other) -> Tensor
    doc: Divides the input by `other`. Integers give a floating-point result.
    python: [function, method, opsmith.divide, Tensor.divide, opsmith.true_divide,
      Tensor.true_divide]
    call: native::div
    formula: self / other
    direct: true
    inplace: true
    examples:
      - randn(3, 4), 2.5

  - signature: div.mode(Operand self, Operand other, *, str? rounding_mode) -> Tensor
    doc: >-
      With `rounding_mode`, the quotient is rounded towards zero ("trunc") or downwards ("floor").
    python: [function, method, opsmith.divide, Tensor.divide]
    checks:
      - native::check_division(self, other, rounding_mode)
    inplace: true
    elementwise: true
    examples:
      - arange(-4, 4), 3, rounding_mode="floor"
      - randn(3, 4), rand(4), rounding_mode="trunc"

  - signature: rdiv(Tensor self, Scalar other) -> Tensor
    doc: >-
      Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
    python_note: Write number / tensor.
    python: [private]
    call: native::mul(self.reciprocal(), other)
    direct: 1 / self * other
    operators: [other / self]
    reference: "lambda input, other: other / input"
    examples:
      - rand(3, 4) + 1, 2.5

  - signature: rdiv.tensor(Tensor self, Tensor other) -> Tensor
    doc: >-
      Divides `other` by the input, as the reciprocal times `other`. It is Python's `other / input`.
    python_note: Write number / tensor.
    python: [private]
    call: self.reciprocal().mul(other)
    reference: "lambda input, other: input.__rtruediv__(other)"
    examples:
      - rand(3, 4) + 1, randn(4)

  - signature: floor_divide(Operand self, Operand other) -> Tensor
    doc: Divides, and rounds the quotient down.
    python: [function, method]
    inplace: true
    elementwise: true
    operators: [self // other]
    examples:
      - arange(-4, 4), 3
      - randn(3, 4), rand(4) + 0.1

  - signature: fmod(Tensor self, Tensor other) -> Tensor
    doc: The remainder of a division that rounds towards zero, so it has the sign of the input.
    python: [function, method]
    formula: fmod(self, other)
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), rand(3, 4) + 0.5

  - signature: fmod.scalar(Tensor self, Scalar other) -> Tensor
    doc: The remainder of a division that rounds towards zero, so it has the sign of the input.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 0.7

  - signature: remainder(Tensor self, Tensor other) -> Tensor
    doc: The remainder of a division that rounds down, so it has the sign of `other`.
    python: [function, method]
    inplace: true
    elementwise: true
    operators: [self % other]
    examples:
      - randn(3, 4), rand(3, 4) + 0.5

  - signature: remainder.scalar(Tensor self, Scalar other) -> Tensor
    doc: The remainder of a division that rounds down, so it has the sign of `other`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 0.7

  - signature: remainder.scalar_tensor(Scalar self, Tensor other) -> Tensor
    doc: The remainder of a division that rounds down, so it has the sign of `other`.
    python: [function]
    examples:
      - 2, rand(3, 4) + 0.5

  - signature: neg(Tensor self) -> Tensor
    doc: Flips the sign.
    python: [function, method, opsmith.negative, Tensor.negative]
    formula: "-self"
    direct: true
    inplace: [function, method, opsmith.negative_, Tensor.negative_]
    elementwise: true
    operators: [-self]
    examples:
      - randn(3, 4)

  - signature: positive(Tensor(a) self) -> Tensor(a)
    doc: Returns the input, and refuses booleans.
    python: [function, method]
    operators: [+self]
    examples:
      - randn(3, 4)

  - signature: abs(Tensor self) -> Tensor
    doc: The absolute value, or a complex number's magnitude.
    python: [function, method, opsmith.absolute, Tensor.absolute]
    formula: abs(self)
    direct: true
    inplace: [function, method, Tensor.absolute_]
    elementwise: true
    operators: [abs(self)]
    examples:
      - randn(3, 4)

  - signature: sign(Tensor self) -> Tensor
    doc: -1, 0 or 1, by the sign of each element.
    python: [function, method]
    formula: (self > 0) - (self < 0)
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: sgn(Tensor self) -> Tensor
    doc: The sign, which for a complex number is that number scaled to unit length.
    python: [function, method]
    formula: (self > 0) - (self < 0)
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: signbit(Tensor self) -> Tensor
    doc: Whether the sign bit is set, as it is for -0.0.
    python: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: copysign(Tensor self, Tensor other) -> Tensor
    doc: The input's magnitude with the sign of `other`.
    python: [function, method]
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: copysign.scalar(Tensor self, Scalar other) -> Tensor
    doc: The input's magnitude with the sign of `other`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), 2

  - signature: reciprocal(Tensor self) -> Tensor
    doc: One divided by each element.
    python: [function, method]
    formula: 1 / self
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4) + 0.5

  - signature: square(Tensor self) -> Tensor
    doc: Each element times itself.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: sqrt(Tensor self) -> Tensor
    doc: The square root.
    python: [function, method]
    call: direct::sqrt
    formula: sqrt(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: rsqrt(Tensor self) -> Tensor
    doc: One divided by the square root.
    python: [function, method]
    formula: 1 / sqrt(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: pow(Tensor self, Tensor exponent) -> Tensor
    doc: Raises the input to the power `exponent`.
    python: [function, method]
    inplace: true
    elementwise: true
    operators: [self ** other]
    examples:
      - rand(3, 4) + 0.5, randn(3, 4)

  - signature: pow.scalar_base(Scalar self, Tensor exponent) -> Tensor
    doc: Raises the input to the power `exponent`.
    python: [function]
    examples:
      - 2, randn(3, 4)

  - signature: pow.scalar(Tensor self, Scalar exponent) -> Tensor
    doc: Raises the input to the power `exponent`.
    python: [function, method]
    formula:
      - "exponent=3: self * self * self"
      - "exponent=0.5: sqrt(self)"
      - "exponent=-0.5: 1 / sqrt(self)"
      - "exponent=-2: 1 / (self * self)"
      - pow(self, exponent)
    inplace: true
    examples:
      - rand(3, 4) + 0.5, 2

  - signature: float_power(Tensor self, Tensor exponent) -> Tensor
    doc: Raises the input to the power `exponent` in double precision.
    python: [function, method]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4, dtype=float64) + 0.5, randn(3, 4)

  - signature: float_power.scalar_base(Scalar self, Tensor exponent) -> Tensor
    doc: Raises the input to the power `exponent` in double precision.
    python: [function]
    examples:
      - 2, randn(3, 4)

  - signature: float_power.scalar(Tensor self, Scalar exponent) -> Tensor
    doc: Raises the input to the power `exponent` in double precision.
    python: [function, method]
    inplace: true
    examples:
      - rand(3, 4, dtype=float64) + 0.5, 2

  - signature: addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
    doc: Adds `value * tensor1 * tensor2` to the input.
    python: [function, method]
    formula: self + value * tensor1 * tensor2
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4), randn(3, 4), value=0.5

  - signature: addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
    doc: Adds `value * tensor1 / tensor2` to the input.
    python: [function, method]
    formula: self + value * tensor1 / tensor2
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4), rand(3, 4) + 1, value=0.5

  - signature: lerp(Tensor self, Tensor end, Tensor weight) -> Tensor
    doc: Moves from the input towards `end` by the fraction `weight`.
    python: [function, method]
    formula: >-
      where(abs(weight) < 0.5, self + weight * (end - self), end - (end - self) * (1 - weight))
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4), rand(3, 4)

  - signature: lerp.scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
    doc: Moves from the input towards `end` by the fraction `weight`.
    python: [function, method]
    inplace: true
    examples:
      - randn(3, 4), randn(3, 4), 0.25

  - signature: ceil(Tensor self) -> Tensor
    doc: Rounds up to an integer.
    python: [function, method]
    formula: ceil(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: floor(Tensor self) -> Tensor
    doc: Rounds down to an integer.
    python: [function, method]
    formula: floor(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: round(Tensor self) -> Tensor
    doc: Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    python: [function, method, special]
    formula: round(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: round.decimals(Tensor self, *, int decimals) -> Tensor
    doc: Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour.
    python: [function, method, special]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), decimals=1

  - signature: trunc(Tensor self) -> Tensor
    doc: Rounds towards zero.
    python: [function, method, opsmith.fix, Tensor.fix]
    formula: trunc(self)
    inplace: [function, method, opsmith.fix_, Tensor.fix_]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: frac(Tensor self) -> Tensor
    doc: What is left after rounding towards zero.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
    doc: Limits each element to the range from `min` to `max`.
    python: [function, method, opsmith.clip, Tensor.clip]
    formula:
      - min(max(self, min), max)
      - max(self, min)
      - min(self, max)
    inplace: [function, method, opsmith.clip_, Tensor.clip_]
    elementwise: true
    examples:
      - randn(3, 4), min=-0.5, max=0.5

  - signature: clamp.tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
    doc: Limits each element to the range from `min` to `max`.
    python: [function, method, opsmith.clip, Tensor.clip]
    inplace: [function, method, opsmith.clip_, Tensor.clip_]
    examples:
      - randn(3, 4), -rand(4), rand(4)

  - signature: clamp_min(Tensor self, Scalar min) -> Tensor
    doc: Raises each element to at least `min`.
    python: [function, method]
    formula: max(self, min)
    inplace: [function, method]
    examples:
      - randn(3, 4), 0.1

  - signature: clamp_min.tensor(Tensor self, Tensor min) -> Tensor
    doc: Raises each element to at least `min`.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: clamp_max(Tensor self, Scalar max) -> Tensor
    doc: Lowers each element to at most `max`.
    python: [function, method]
    formula: min(self, max)
    inplace: [function, method]
    examples:
      - randn(3, 4), 0.1

  - signature: clamp_max.tensor(Tensor self, Tensor max) -> Tensor
    doc: Lowers each element to at most `max`.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: maximum(Tensor self, Tensor other) -> Tensor
    doc: The larger of each pair. NaN wins.
    python: [function, method]
    formula: max(self, other)
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: minimum(Tensor self, Tensor other) -> Tensor
    doc: The smaller of each pair. NaN wins.
    python: [function, method]
    formula: min(self, other)
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: fmax(Tensor self, Tensor other) -> Tensor
    doc: The larger of each pair. NaN loses to a number.
    python: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: fmin(Tensor self, Tensor other) -> Tensor
    doc: The smaller of each pair. NaN loses to a number.
    python: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: >-
      nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
    doc: Replaces NaN and the infinities with finite values.
    parameters:
      nan: What replaces NaN, by default zero.
      posinf: &posinf >-
        What replaces each infinity, by default the dtype's furthest finite value of that sign.
      neginf: *posinf
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - tensor([1.0, nan, inf, -inf]), nan=2.0, posinf=3.0

  - signature: nextafter(Tensor self, Tensor other) -> Tensor
    doc: The next floating-point value in the direction of `other`.
    python: [function, method]
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: heaviside(Tensor self, Tensor values) -> Tensor
    doc: 0 below zero, 1 above it, and `values` at it.
    python: [function, method]
    inplace: true
    elementwise: true
    examples:
      - tensor([-1.0, 0.0, 2.0]), rand(3)

  - signature: ldexp(Tensor self, Tensor other) -> Tensor
    doc: The input times two to the power `other`.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), arange(4)

  - signature: frexp(Tensor self) -> (Tensor mantissa, Tensor exponent)
    doc: Splits each element into a mantissa in [0.5, 1) and a power of two.
    python: [function, method]
    examples:
      - randn(3, 4)

  - signature: hypot(Tensor self, Tensor other) -> Tensor
    doc: The length of the hypotenuse for the two legs.
    python: [function, method]
    formula: hypot(self, other)
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: gcd(Tensor self, Tensor other) -> Tensor
    doc: The greatest common divisor.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    checks: ["guards::has_magnitudes(self, other)"]
    examples:
      - randint(1, 30, (3, 4)), randint(1, 30, (3, 4))

  - signature: lcm(Tensor self, Tensor other) -> Tensor
    doc: The least common multiple.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    checks: ["guards::has_magnitudes(self, other)"]
    examples:
      - randint(1, 30, (3, 4)), randint(1, 30, (3, 4))
