# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Comparisons and logic
doc: Elementwise tests, boolean logic and bitwise ops.
effects: [reads]
parameters:
  equal_nan: Whether two NaNs count as close.
  assume_unique: A promise that neither argument repeats a value, which can save time.
  invert: Whether to test for absence instead.
entries:
  - signature: eq(Tensor self, Tensor other) -> Tensor
    doc: Whether the input equals `other`.
    python: [function, method]
    formula: self == other
    direct: true
    inplace: true
    elementwise: true
    operators: [self == other]
    examples:
      - arange(4.0), ones(4)

  - signature: eq.scalar(Tensor self, Scalar other) -> Tensor
    doc: Whether the input equals `other`.
    python: [function, method]
    formula: self == other
    direct: true
    inplace: true
    examples:
      - arange(4.0), 2

  - signature: ne(Tensor self, Tensor other) -> Tensor
    doc: Whether the input differs from `other`.
    python: [function, method, opsmith.not_equal, Tensor.not_equal]
    formula: self != other
    direct: true
    inplace: true
    elementwise: true
    operators: [self != other]
    examples:
      - arange(4.0), ones(4)

  - signature: ne.scalar(Tensor self, Scalar other) -> Tensor
    doc: Whether the input differs from `other`.
    python: [function, method, opsmith.not_equal, Tensor.not_equal]
    formula: self != other
    direct: true
    inplace: true
    examples:
      - arange(4.0), 2

  - signature: lt(Tensor self, Tensor other) -> Tensor
    doc: Whether the input is less than `other`.
    python: [function, method, opsmith.less, Tensor.less]
    formula: self < other
    direct: true
    inplace: true
    elementwise: true
    operators: [self < other]
    examples:
      - arange(4.0), ones(4)

  - signature: lt.scalar(Tensor self, Scalar other) -> Tensor
    doc: Whether the input is less than `other`.
    python: [function, method, opsmith.less, Tensor.less]
    formula: self < other
    direct: true
    inplace: true
    examples:
      - arange(4.0), 2

  - signature: le(Tensor self, Tensor other) -> Tensor
    doc: Whether the input is at most `other`.
    python: [function, method, opsmith.less_equal, Tensor.less_equal]
    formula: self <= other
    direct: true
    inplace: true
    elementwise: true
    operators: [self <= other]
    examples:
      - arange(4.0), ones(4)

  - signature: le.scalar(Tensor self, Scalar other) -> Tensor
    doc: Whether the input is at most `other`.
    python: [function, method, opsmith.less_equal, Tensor.less_equal]
    formula: self <= other
    direct: true
    inplace: true
    examples:
      - arange(4.0), 2

  - signature: gt(Tensor self, Tensor other) -> Tensor
    doc: Whether the input is greater than `other`.
    python: [function, method, opsmith.greater, Tensor.greater]
    formula: self > other
    direct: true
    inplace: true
    elementwise: true
    operators: [self > other]
    examples:
      - arange(4.0), ones(4)

  - signature: gt.scalar(Tensor self, Scalar other) -> Tensor
    doc: Whether the input is greater than `other`.
    python: [function, method, opsmith.greater, Tensor.greater]
    formula: self > other
    direct: true
    inplace: true
    examples:
      - arange(4.0), 2

  - signature: ge(Tensor self, Tensor other) -> Tensor
    doc: Whether the input is at least `other`.
    python: [function, method, opsmith.greater_equal, Tensor.greater_equal]
    formula: self >= other
    direct: true
    inplace: true
    elementwise: true
    operators: [self >= other]
    examples:
      - arange(4.0), ones(4)

  - signature: ge.scalar(Tensor self, Scalar other) -> Tensor
    doc: Whether the input is at least `other`.
    python: [function, method, opsmith.greater_equal, Tensor.greater_equal]
    formula: self >= other
    direct: true
    inplace: true
    examples:
      - arange(4.0), 2

  - signature: equal(Tensor self, Tensor other) -> bool
    doc: Whether two tensors have the same shape and elements.
    python: [function, method]
    examples:
      - arange(4), arange(4)

  - signature: >-
      isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False)
      -> Tensor
    doc: Whether each element is within `atol + rtol * abs(other)` of `other`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4), atol=1.0
      - tensor([0.0, 1.0]) / tensor([0.0, 1.0]), tensor([0.0, 1.0]) / tensor([0.0, 1.0])

  - signature: >-
      allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False)
      -> bool
    doc: Whether every element is within `atol + rtol * abs(other)` of `other`.
    python: [function, method]
    examples:
      - randn(3, 4), randn(3, 4), atol=10.0
      - ones(2), full((2,), 1.5), rtol=0.4
      - tensor([0.0, 1.0]) / tensor([0.0, 1.0]), tensor([0.0, 1.0]) / tensor([0.0, 1.0])

  - signature: isnan(Tensor self) -> Tensor
    doc: Whether each element is NaN.
    python: [function, method]
    formula: self != self
    examples:
      - tensor([1.0, nan, inf, -inf])

  - signature: isinf(Tensor self) -> Tensor
    doc: Whether each element is infinite.
    python: [function, method]
    examples:
      - tensor([1.0, nan, inf, -inf])

  - signature: isposinf(Tensor self) -> Tensor
    doc: Whether each element is positive infinity.
    python: [function, method]
    elementwise: true
    examples:
      - tensor([1.0, nan, inf, -inf])

  - signature: isneginf(Tensor self) -> Tensor
    doc: Whether each element is negative infinity.
    python: [function, method]
    elementwise: true
    examples:
      - tensor([1.0, nan, inf, -inf])

  - signature: isfinite(Tensor self) -> Tensor
    doc: Whether each element is neither infinite nor NaN.
    python: [function, method]
    examples:
      - tensor([1.0, nan, inf, -inf])

  - signature: isreal(Tensor self) -> Tensor
    doc: Whether each element has no imaginary part.
    python: [function, method]
    examples:
      - tensor([1, 2j])

  - signature: >-
      isin(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) ->
      Tensor
    doc: Whether each element occurs among the test elements.
    python: [function]
    examples:
      - randint(5, (6,)), randint(5, (6,))
      - tensor([1, 1, 2]), arange(3, 100)

  - signature: >-
      isin.scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool
      invert=False) -> Tensor
    doc: Whether each element occurs among the test elements.
    python: [function]
    examples:
      - randint(5, (6,)), 2

  - signature: >-
      isin.scalar_tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool
      invert=False) -> Tensor
    doc: Whether each element occurs among the test elements.
    python: [function]
    examples:
      - 2, randint(5, (6,))

  - signature: is_nonzero(Tensor self) -> bool
    doc: Whether the only element is not zero.
    python: [function, method]
    examples:
      - tensor([2.0])

  - signature: logical_and(Tensor self, Tensor other) -> Tensor
    doc: Whether both elements are non-zero.
    python: [function, method]
    formula: (self != 0) * (other != 0)
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4) > 0, randn(3, 4) > 0

  - signature: logical_or(Tensor self, Tensor other) -> Tensor
    doc: Whether either element is non-zero.
    python: [function, method]
    formula: ((self != 0) + (other != 0)) > 0
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4) > 0, randn(3, 4) > 0

  - signature: logical_xor(Tensor self, Tensor other) -> Tensor
    doc: Whether exactly one of the two elements is non-zero.
    python: [function, method]
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4) > 0, randn(3, 4) > 0

  - signature: logical_not(Tensor self) -> Tensor
    doc: Whether each element is zero.
    python: [function, method]
    formula: self == 0
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4) > 0

  - signature: bitwise_and(Tensor self, Tensor other) -> Tensor
    doc: The bits that are set in both operands.
    python: [function, method]
    formula: self * other
    inplace: true
    elementwise: true
    operators: [self & other]
    examples:
      - randint(16, (3, 4)), randint(16, (3, 4))

  - signature: bitwise_and.scalar(Tensor self, Scalar other) -> Tensor
    doc: The bits that are set in both operands.
    python: [function, method]
    inplace: true
    examples:
      - randint(16, (3, 4)), 2

  - signature: bitwise_and.scalar_tensor(Scalar self, Tensor other) -> Tensor
    doc: The bits that are set in both operands.
    python: [function]
    examples:
      - 2, randint(16, (3, 4))

  - signature: bitwise_or(Tensor self, Tensor other) -> Tensor
    doc: The bits that are set in either operand.
    python: [function, method]
    formula: self + other
    inplace: true
    elementwise: true
    operators: [self | other]
    examples:
      - randint(16, (3, 4)), randint(16, (3, 4))

  - signature: bitwise_or.scalar(Tensor self, Scalar other) -> Tensor
    doc: The bits that are set in either operand.
    python: [function, method]
    inplace: true
    examples:
      - randint(16, (3, 4)), 2

  - signature: bitwise_or.scalar_tensor(Scalar self, Tensor other) -> Tensor
    doc: The bits that are set in either operand.
    python: [function]
    examples:
      - 2, randint(16, (3, 4))

  - signature: bitwise_xor(Tensor self, Tensor other) -> Tensor
    doc: The bits that are set in exactly one operand.
    python: [function, method]
    inplace: true
    elementwise: true
    operators: [self ^ other]
    examples:
      - randint(16, (3, 4)), randint(16, (3, 4))

  - signature: bitwise_xor.scalar(Tensor self, Scalar other) -> Tensor
    doc: The bits that are set in exactly one operand.
    python: [function, method]
    inplace: true
    examples:
      - randint(16, (3, 4)), 2

  - signature: bitwise_xor.scalar_tensor(Scalar self, Tensor other) -> Tensor
    doc: The bits that are set in exactly one operand.
    python: [function]
    examples:
      - 2, randint(16, (3, 4))

  - signature: bitwise_not(Tensor self) -> Tensor
    doc: Flips every bit, or negates a boolean.
    python: [function, method]
    formula: self == 0
    inplace: true
    elementwise: true
    operators: [~self]
    examples:
      - randint(16, (3, 4))

  - signature: bitwise_left_shift(Tensor self, Tensor other) -> Tensor
    doc: Shifts the bits left by `other` places.
    python: [function, method]
    inplace: true
    elementwise: true
    operators: [self << other]
    examples:
      - randint(8, (3, 4)), randint(8, (3, 4))

  - signature: bitwise_left_shift.scalar(Tensor self, Scalar other) -> Tensor
    doc: Shifts the bits left by `other` places.
    python: [function, method]
    inplace: true
    examples:
      - randint(8, (3, 4)), 2

  - signature: bitwise_left_shift.scalar_tensor(Scalar self, Tensor other) -> Tensor
    doc: Shifts the bits left by `other` places.
    python: [function]
    examples:
      - 2, randint(8, (3, 4))

  - signature: bitwise_right_shift(Tensor self, Tensor other) -> Tensor
    doc: Shifts the bits right by `other` places, keeping the sign.
    python: [function, method]
    inplace: true
    elementwise: true
    operators: [self >> other]
    examples:
      - randint(8, (3, 4)), randint(8, (3, 4))

  - signature: bitwise_right_shift.scalar(Tensor self, Scalar other) -> Tensor
    doc: Shifts the bits right by `other` places, keeping the sign.
    python: [function, method]
    inplace: true
    examples:
      - randint(8, (3, 4)), 2

  - signature: bitwise_right_shift.scalar_tensor(Scalar self, Tensor other) -> Tensor
    doc: Shifts the bits right by `other` places, keeping the sign.
    python: [function]
    examples:
      - 2, randint(8, (3, 4))

  - signature: where(Tensor condition, Tensor self, Tensor other) -> Tensor
    doc: >-
      Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
      lists the true positions, one tensor a dimension.
    python: [function, method]
    formula: where(condition, self, other)
    elementwise: true
    examples:
      - randn(3, 4) > 0, randn(3, 4), randn(3, 4)

  - signature: where.scalar_self(Tensor condition, Scalar self, Tensor other) -> Tensor
    doc: >-
      Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
      lists the true positions, one tensor a dimension.
    python: [function]
    examples:
      - randn(3, 4) > 0, 2, randn(3, 4)

  - signature: where.scalar_other(Tensor condition, Tensor self, Scalar other) -> Tensor
    doc: >-
      Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
      lists the true positions, one tensor a dimension.
    python: [function, method]
    examples:
      - randn(3, 4) > 0, randn(3, 4), 2

  - signature: where.scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
    doc: >-
      Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
      lists the true positions, one tensor a dimension.
    python: [function]
    examples:
      - randn(3, 4) > 0, 2, 3

  - signature: where.indices(Tensor condition) -> Tensor[]
    doc: >-
      Takes the input where `condition` is true and `other` elsewhere. Given only `condition`, it
      lists the true positions, one tensor a dimension.
    python: [function]
    examples:
      - randn(3, 4) > 0
