# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Exponentials and trigonometry
doc: Elementwise exponentials, logarithms, and circular and hyperbolic functions.
includes: [direct/numerics.h]
effects: [reads]
entries:
  - signature: exp(Tensor self) -> Tensor
    doc: e to the power of each element.
    python: [function, method]
    call: direct::exp
    formula: exp(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: exp2(Tensor self) -> Tensor
    doc: Two to the power of each element.
    python: [function, method, special]
    formula: exp2(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: expm1(Tensor self) -> Tensor
    doc: "`exp(x) - 1`, accurate near zero."
    python: [function, method, special]
    formula: expm1(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: log(Tensor self) -> Tensor
    doc: The natural logarithm.
    python: [function, method]
    call: direct::log
    formula: log(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: log2(Tensor self) -> Tensor
    doc: The logarithm to base two.
    python: [function, method]
    formula: log2(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: log10(Tensor self) -> Tensor
    doc: The logarithm to base ten.
    python: [function, method]
    formula: log10(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: log1p(Tensor self) -> Tensor
    doc: "`log(1 + x)`, accurate near zero."
    python: [function, method, special]
    formula: log1p(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4)

  - signature: logaddexp(Tensor self, Tensor other) -> Tensor
    doc: "`log(exp(x) + exp(y))`, without overflow."
    python: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: logaddexp2(Tensor self, Tensor other) -> Tensor
    doc: "`log2(2**x + 2**y)`, without overflow."
    python: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: xlogy(Tensor self, Tensor other) -> Tensor
    doc: "`x * log(y)`, which is zero wherever `x` is."
    python: [function, method, special]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4), rand(3, 4) + 0.1

  - signature: xlogy.scalar_self(Scalar self, Tensor other) -> Tensor
    doc: "`x * log(y)`, which is zero wherever `x` is."
    python: [function, special]
    examples:
      - 2, rand(3, 4) + 0.1

  - signature: xlogy.scalar_other(Tensor self, Scalar other) -> Tensor
    doc: "`x * log(y)`, which is zero wherever `x` is."
    python: [function, method, special]
    inplace: [function, method]
    examples:
      - randn(3, 4), 2

  - signature: logit(Tensor self, float? eps=None) -> Tensor
    doc: The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps].
    python: [function, method, special]
    inplace: [function, method]
    elementwise: true
    examples:
      - rand(3, 4), eps=0.01

  - signature: sin(Tensor self) -> Tensor
    doc: The sine of an angle in radians.
    python: [function, method]
    formula: sin(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: cos(Tensor self) -> Tensor
    doc: The cosine of an angle in radians.
    python: [function, method]
    formula: cos(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: tan(Tensor self) -> Tensor
    doc: The tangent of an angle in radians.
    python: [function, method]
    formula: tan(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: asin(Tensor self) -> Tensor
    doc: The inverse sine.
    python: [function, method, opsmith.arcsin, Tensor.arcsin]
    formula: asin(self)
    inplace: [function, method, opsmith.arcsin_, Tensor.arcsin_]
    elementwise: true
    examples:
      - rand(3, 4) - 0.5

  - signature: acos(Tensor self) -> Tensor
    doc: The inverse cosine.
    python: [function, method, opsmith.arccos, Tensor.arccos]
    formula: acos(self)
    inplace: [function, method, opsmith.arccos_, Tensor.arccos_]
    elementwise: true
    examples:
      - rand(3, 4) - 0.5

  - signature: atan(Tensor self) -> Tensor
    doc: The inverse tangent.
    python: [function, method, opsmith.arctan, Tensor.arctan]
    formula: atan(self)
    inplace: [function, method, opsmith.arctan_, Tensor.arctan_]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: atan2(Tensor self, Tensor other) -> Tensor
    doc: The angle of the point with y from the input and x from `other`.
    python: [function, method, opsmith.arctan2, Tensor.arctan2]
    formula: atan2(self, other)
    inplace: true
    elementwise: true
    examples:
      - randn(3, 4), randn(3, 4)

  - signature: sinh(Tensor self) -> Tensor
    doc: The hyperbolic sine.
    python: [function, method]
    formula: sinh(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: cosh(Tensor self) -> Tensor
    doc: The hyperbolic cosine.
    python: [function, method]
    formula: cosh(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: tanh(Tensor self) -> Tensor
    doc: The hyperbolic tangent.
    python: [function, method, nn.functional]
    call: direct::tanh
    formula: tanh(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: asinh(Tensor self) -> Tensor
    doc: The inverse hyperbolic sine.
    python: [function, method, opsmith.arcsinh, Tensor.arcsinh]
    formula: asinh(self)
    inplace: [function, method, opsmith.arcsinh_, Tensor.arcsinh_]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: acosh(Tensor self) -> Tensor
    doc: The inverse hyperbolic cosine.
    python: [function, method, opsmith.arccosh, Tensor.arccosh]
    formula: acosh(self)
    inplace: [function, method, opsmith.arccosh_, Tensor.arccosh_]
    elementwise: true
    examples:
      - rand(3, 4) + 1.1

  - signature: atanh(Tensor self) -> Tensor
    doc: The inverse hyperbolic tangent.
    python: [function, method, opsmith.arctanh, Tensor.arctanh]
    formula: atanh(self)
    inplace: [function, method, opsmith.arctanh_, Tensor.arctanh_]
    elementwise: true
    examples:
      - rand(3, 4) - 0.5

  - signature: sinc(Tensor self) -> Tensor
    doc: "`sin(pi * x) / (pi * x)`, which is one at zero."
    python: [function, method, special]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: deg2rad(Tensor self) -> Tensor
    doc: Converts degrees to radians.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: rad2deg(Tensor self) -> Tensor
    doc: Converts radians to degrees.
    python: [function, method]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)
