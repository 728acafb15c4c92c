# yaml-language-server: $schema=../../generator/schema.json
#
# The differentiation tape's scalar operations. A formula is C++ that serves both a CPU vector and a
# CUDA scalar, with `zero` and `one` of that type. A partial is written in other opcodes, and may use
# the value `y`. Every mode of differentiation is derived from the partials, so their own derivatives
# must not cancel or overflow either. Longer formulas are in native/tape/special.h.
# Where a formula tests `a * a`, it is because Sleef loses the smallest arguments of that function.
format: 2
opcodes:
  - signature: input()
    code: 0
    doc: One of the tape's inputs.

  - signature: const()
    code: 1
    doc: A number.

  - signature: add(a, b)
    code: 2
    doc: The sum.
    formula: a + b
    partials: [1, 1]
    ufuncs: [add]
    operator: add
    reference: a + b
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: sub(a, b)
    code: 3
    doc: The difference.
    formula: a - b
    partials: [1, -1]
    ufuncs: [subtract]
    operator: sub
    reference: a - b
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: mul(a, b)
    code: 4
    doc: The product.
    formula: a * b
    partials: [b, a]
    ufuncs: [multiply]
    operator: mul
    reference: a * b
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: div(a, b)
    code: 5
    doc: The quotient.
    formula: a / b
    partials: [1 / b, -y / b]
    ufuncs: [divide]
    operator: truediv
    reference: a / b
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: rem(a, b)
    code: 6
    doc: The remainder, with the sign of `b`.
    formula: >-
      fmod(a, b) == zero ? copysign(zero, b) : fmod(a, b) + (fmod(a, b) * copysign(one, b) < zero ?
      b : zero)
    partials: [1, "-floordiv(a, b)"]
    ufuncs: [remainder]
    operator: mod
    reference: a - b * floor(a / b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: pow(a, b)
    code: 7
    doc: >-
      `a` to the power `b`, with 0 to the power 0 being 1. The derivative in `b` is 0 where `a` is
      not positive.
    formula: pow(a, b)
    partials:
      - chain(where(gt(a, 0), b, detach(b)), pow(a, where(gt(a, 0), b, detach(b)) - 1))
      - where(gt(a, 0), chain(y, log(a)), 0)
    ufuncs: [power, float_power]
    operator: pow
    reference: a ** b
    examples: [[1.5, -0.7], [2, 0], [0.25, 3]]

  - signature: atan2(a, b)
    code: 8
    doc: The angle of the point (`b`, `a`). Both derivatives are 0 at the origin.
    formula: atan2(a, b)
    partials:
      - chain(direction(b, a), 1 / hypot(a, b))
      - -chain(direction(a, b), 1 / hypot(a, b))
    ufuncs: [arctan2]
    reference: atan2(a, b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: hypot(a, b)
    code: 9
    doc: The length of the vector (`a`, `b`). Both derivatives are 0 at the origin.
    formula: hypot(a, b)
    partials: ["direction(a, b)", "direction(b, a)"]
    ufuncs: [hypot]
    reference: hypot(a, b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: max(a, b)
    code: 10
    doc: The larger, or NaN if either is. A tie takes `a`.
    formula: "a >= b || a != a ? a : b"
    partials: ["ge(a, b)", "lt(a, b)"]
    ufuncs: [maximum]
    reference: max(a, b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: min(a, b)
    code: 11
    doc: The smaller, or NaN if either is. A tie takes `a`.
    formula: "a <= b || a != a ? a : b"
    partials: ["le(a, b)", "gt(a, b)"]
    ufuncs: [minimum]
    reference: min(a, b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: neg(a)
    code: 12
    doc: The negation.
    formula: -a
    partials: [-1]
    ufuncs: [negative]
    operator: neg
    reference: -a
    examples: [[0.7]]

  - signature: recip(a)
    code: 13
    doc: The reciprocal.
    formula: one / a
    partials: [-(y * y)]
    ufuncs: [reciprocal]
    reference: 1 / a
    examples: [[0.7], [-3]]

  - signature: sqrt(a)
    code: 14
    doc: The square root.
    formula: sqrt(a)
    partials: [0.5 * recip(y)]
    ufuncs: [sqrt]
    reference: sqrt(a)
    examples: [[0.7], [30]]

  - signature: cbrt(a)
    code: 15
    doc: The cube root.
    formula: cbrt(a)
    partials: [recip(y) * recip(y) / 3]
    ufuncs: [cbrt]
    reference: sign(a) * cbrt(abs(a))
    examples: [[0.7], [-3]]

  - signature: powi(a, b)
    code: 16
    doc: >-
      `a` to the power of `b`'s integer part. A constant `b` from 0 to 16 becomes multiplications.
    formula: pow(a, trunc(b))
    partials: ["chain(trunc(b), powi(a, trunc(b) - 1))", 0]
    reference: a ** int(b)
    examples: [[-1.5, 3.5], [0.75, -2.5]]

  - signature: exp(a)
    code: 17
    doc: The exponential.
    formula: exp(a)
    partials: [y]
    ufuncs: [exp]
    reference: exp(a)
    examples: [[0.7], [-3]]

  - signature: exp2(a)
    code: 18
    doc: 2 to the power `a`.
    formula: exp2(a)
    partials: [log(2) * y]
    ufuncs: [exp2]
    reference: 2 ** a
    examples: [[0.7], [-3]]

  - signature: expm1(a)
    code: 19
    doc: The exponential less 1.
    formula: expm1(a)
    partials: [exp(a)]
    ufuncs: [expm1]
    reference: expm1(a)
    examples: [[0.001], [-3]]

  - signature: log(a)
    code: 20
    doc: The natural logarithm.
    formula: log(a)
    partials: [recip(a)]
    ufuncs: [log]
    reference: log(a)
    examples: [[0.7], [30]]

  - signature: log2(a)
    code: 21
    doc: The logarithm to base 2.
    formula: log2(a)
    partials: [1 / log(2) / a]
    ufuncs: [log2]
    reference: log(a, 2)
    examples: [[0.7], [30]]

  - signature: log10(a)
    code: 22
    doc: The logarithm to base 10.
    formula: log10(a)
    partials: [1 / log(10) / a]
    ufuncs: [log10]
    reference: log10(a)
    examples: [[0.7], [30]]

  - signature: log1p(a)
    code: 23
    doc: The logarithm of 1 + `a`.
    formula: "a * a == zero ? a : log1p(a)"
    partials: [recip(1 + a)]
    ufuncs: [log1p]
    reference: log1p(a)
    examples: [[0.001], [-0.5]]

  - signature: sin(a)
    code: 24
    doc: The sine.
    formula: sin(a)
    partials: [cos(a)]
    ufuncs: [sin]
    reference: sin(a)
    examples: [[0.7], [-300]]

  - signature: cos(a)
    code: 25
    doc: The cosine.
    formula: cos(a)
    partials: [-sin(a)]
    ufuncs: [cos]
    reference: cos(a)
    examples: [[0.7], [-300]]

  - signature: tan(a)
    code: 26
    doc: The tangent.
    formula: "a * a == zero ? a : tan(a)"
    partials: [1 + y * y]
    ufuncs: [tan]
    reference: tan(a)
    examples: [[0.7], [-2]]

  - signature: asin(a)
    code: 27
    doc: The inverse sine.
    formula: asin(a)
    partials: ["recip(sqrt(graft((1 - a) * (1 + a), 1 - a * a)))"]
    ufuncs: [arcsin]
    reference: asin(a)
    examples: [[0.7], [-0.25]]

  - signature: acos(a)
    code: 28
    doc: The inverse cosine.
    formula: acos(a)
    partials: ["-recip(sqrt(graft((1 - a) * (1 + a), 1 - a * a)))"]
    ufuncs: [arccos]
    reference: acos(a)
    examples: [[0.7], [-0.25]]

  - signature: atan(a)
    code: 29
    doc: The inverse tangent.
    formula: atan(a)
    partials: [recip(1 + a * a)]
    ufuncs: [arctan]
    reference: atan(a)
    examples: [[0.7], [-3]]

  - signature: sinh(a)
    code: 30
    doc: The hyperbolic sine.
    formula: sinh(a)
    partials: [cosh(a)]
    ufuncs: [sinh]
    reference: sinh(a)
    examples: [[0.7], [-3]]

  - signature: cosh(a)
    code: 31
    doc: The hyperbolic cosine.
    formula: cosh(a)
    partials: [sinh(a)]
    ufuncs: [cosh]
    reference: cosh(a)
    examples: [[0.7], [-3]]

  - signature: tanh(a)
    code: 32
    doc: The hyperbolic tangent.
    formula: tanh(a)
    partials: [sech(a) * sech(a)]
    ufuncs: [tanh]
    reference: tanh(a)
    examples: [[0.7], [-1.5]]

  - signature: asinh(a)
    code: 33
    doc: The inverse hyperbolic sine.
    formula: "a * a == zero ? a : asinh(a)"
    partials: ["recip(hypot(a, 1))"]
    ufuncs: [arcsinh]
    reference: asinh(a)
    examples: [[0.7], [-3]]

  - signature: acosh(a)
    code: 34
    doc: The inverse hyperbolic cosine.
    formula: acosh(a)
    partials: [recip(sqrt(a - 1)) * recip(sqrt(a + 1))]
    ufuncs: [arccosh]
    reference: acosh(a)
    examples: [[1.5], [30]]

  - signature: atanh(a)
    code: 35
    doc: The inverse hyperbolic tangent.
    formula: atanh(a)
    partials: ["recip(graft((1 - a) * (1 + a), 1 - a * a))"]
    ufuncs: [arctanh]
    reference: atanh(a)
    examples: [[0.7], [-0.25]]

  - signature: abs(a)
    code: 36
    doc: The magnitude. Its derivative at 0 is 0.
    formula: fabs(a)
    partials: [sign(a)]
    ufuncs: [absolute, fabs]
    operator: abs
    reference: abs(a)
    examples: [[0.7], [-3]]

  - signature: sign(a)
    code: 37
    doc: 1, -1, 0 or NaN.
    formula: "a > zero ? one : a < zero ? -one : a + zero"
    partials: [0]
    ufuncs: [sign]
    reference: sign(a)
    examples: [[0.7], [-3]]

  - signature: floor(a)
    code: 38
    doc: The nearest integer below.
    formula: floor(a)
    partials: [0]
    ufuncs: [floor]
    reference: floor(a)
    examples: [[0.7], [-3.25]]

  - signature: ceil(a)
    code: 39
    doc: The nearest integer above.
    formula: ceil(a)
    partials: [0]
    ufuncs: [ceil]
    reference: ceil(a)
    examples: [[0.7], [-3.25]]

  - signature: round(a)
    code: 40
    doc: The nearest integer, and the even one in a tie.
    formula: rint(a)
    partials: [0]
    ufuncs: [rint]
    reference: nint(a)
    examples: [[0.7], [-3.25]]

  - signature: trunc(a)
    code: 41
    doc: The integer part.
    formula: trunc(a)
    partials: [0]
    ufuncs: [trunc]
    reference: mpf(int(a))
    examples: [[0.7], [-3.25]]

  - signature: fract(a)
    code: 42
    doc: The fractional part, with the sign of `a`, as in `numpy.modf`.
    formula: "copysign(a == trunc(a) ? zero : a - trunc(a), a)"
    partials: [1]
    reference: a - int(a)
    examples: [[0.7], [-3.25]]

  - signature: erf(a)
    code: 43
    doc: The error function.
    formula: erf(a)
    partials: [1.1283791670955126 * exp(-(a * a))]
    ufuncs: [erf]
    reference: erf(a)
    examples: [[0.7], [-2]]

  - signature: erfc(a)
    code: 44
    doc: 1 less the error function.
    formula: erfc(a)
    partials: [-1.1283791670955126 * exp(-(a * a))]
    ufuncs: [erfc]
    reference: erfc(a)
    examples: [[-0.7], [3]]

  - signature: lt(a, b)
    code: 45
    doc: 1 if `a` is less than `b`, and otherwise 0.
    formula: "a < b ? one : zero"
    partials: [0, 0]
    ufuncs: [less]
    operator: lt
    reference: mpf(a < b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: le(a, b)
    code: 46
    doc: 1 if `a` is at most `b`, and otherwise 0.
    formula: "a <= b ? one : zero"
    partials: [0, 0]
    ufuncs: [less_equal]
    operator: le
    reference: mpf(a <= b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: gt(a, b)
    code: 47
    doc: 1 if `a` is greater than `b`, and otherwise 0.
    formula: "a > b ? one : zero"
    partials: [0, 0]
    ufuncs: [greater]
    operator: gt
    reference: mpf(a > b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: ge(a, b)
    code: 48
    doc: 1 if `a` is at least `b`, and otherwise 0.
    formula: "a >= b ? one : zero"
    partials: [0, 0]
    ufuncs: [greater_equal]
    operator: ge
    reference: mpf(a >= b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: eq(a, b)
    code: 49
    doc: 1 if `a` is equal to `b`, and otherwise 0.
    formula: "a == b ? one : zero"
    partials: [0, 0]
    ufuncs: [equal]
    operator: eq
    reference: mpf(a == b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: ne(a, b)
    code: 50
    doc: 1 if `a` is not equal to `b`, and otherwise 0.
    formula: "a != b ? one : zero"
    partials: [0, 0]
    ufuncs: [not_equal]
    operator: ne
    reference: mpf(a != b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: where(a, b, c)
    code: 51
    doc: >-
      `b` where `a` is not 0, and otherwise `c`. The other adds nothing to any derivative, even
      where it is NaN.
    formula: "a != zero ? b : c"
    partials: [0, "ne(a, 0)", "eq(a, 0)"]
    reference: b if a else c
    examples: [[1, 0.7, -3]]

  - signature: fmod(a, b)
    code: 52
    doc: The remainder, with the sign of `a`.
    formula: fmod(a, b)
    partials: [1, round((y - a) / b)]
    ufuncs: [fmod]
    reference: a - b * int(a / b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: chain(a, b)
    code: 53
    doc: >-
      The product, but 0 if either is 0, whatever the other is. The chain rule multiplies with it.
    formula: "a != zero && b != zero ? a * b : zero"
    partials: [b, a]
    reference: a * b
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: detach(a)
    code: 54
    doc: "`a`, with a derivative of 0."
    formula: a
    partials: [0]
    reference: constant(a)
    examples: [[0.7]]

  - signature: graft(a, b)
    code: 55
    doc: >-
      `a`, with the derivatives of `b`, which must be the same function in a form that
      differentiates better.
    formula: a
    partials: [0, 1]
    reference: b
    examples: [[0.7, 0.7]]

  - signature: direction(a, b)
    code: 56
    doc: "`a` over the length of the vector (`a`, `b`), even an infinite one, and 0 at the origin."
    formula: direction_cosine(a, b)
    partials:
      - chain(direction(b, a), chain(direction(b, a), 1 / hypot(a, b)))
      - -chain(y, chain(direction(b, a), 1 / hypot(a, b)))
    reference: a / hypot(a, b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: floordiv(a, b)
    code: 57
    doc: The quotient, rounded down.
    formula: floored_quotient(a, b)
    partials: [0, 0]
    ufuncs: [floor_divide]
    reference: floor(a / b)
    examples: [[1.5, -0.7], [2.25, 0.6]]

  - signature: copysign(a, b)
    code: 58
    doc: The magnitude of `a` with the sign of `b`. Its derivative where `a` is 0 is 0.
    formula: copysign(a, b)
    partials: ["sign(a) * copysign(1, b)", 0]
    ufuncs: [copysign]
    reference: abs(a) * sign(b)
    examples: [[1.5, -0.7], [-2.25, 0.6]]

  - signature: sech(a)
    code: 59
    doc: The hyperbolic secant.
    formula: 2 * exp(-fabs(a)) / (one + exp(-2 * fabs(a)))
    partials: [-(y * tanh(a))]
    reference: sech(a)
    examples: [[0.7], [-3]]

  - signature: expit(a)
    code: 60
    doc: The logistic function.
    formula: one / (one + exp(-a))
    partials: [0.25 * (sech(0.5 * a) * sech(0.5 * a))]
    ufuncs: [expit]
    reference: 1 / (1 + exp(-a))
    examples: [[0.7], [-3]]

  - signature: logaddexp(a, b)
    code: 61
    doc: The logarithm of the sum of the exponentials. Equal infinities count as a tie.
    formula: "(a > b ? a : b) + log1p(exp(shortfall(a, b)))"
    partials:
      - expit(graft(where(eq(a, b), 0, a - b), a - b))
      - expit(-graft(where(eq(a, b), 0, a - b), a - b))
    ufuncs: [logaddexp]
    reference: log(exp(a) + exp(b))
    examples: [[1.5, -0.7], [0.6, 0.6]]

  - signature: logaddexp2(a, b)
    code: 62
    doc: The same as `logaddexp`, to base 2.
    formula: "(a > b ? a : b) + log1p(exp2(shortfall(a, b))) / log1p(one)"
    partials:
      - expit(log(2) * graft(where(eq(a, b), 0, a - b), a - b))
      - expit(-(log(2) * graft(where(eq(a, b), 0, a - b), a - b)))
    ufuncs: [logaddexp2]
    reference: log(2 ** a + 2 ** b, 2)
    examples: [[1.5, -0.7], [0.6, 0.6]]

  - signature: entr(a)
    code: 63
    doc: "`-a * log(a)`, which is 0 at 0 and minus infinity below it."
    formula: "a < zero ? -one / zero : a == zero ? zero : -a * log(a)"
    partials: [-1 - log(a)]
    ufuncs: [entr]
    reference: -a * log(a)
    examples: [[0.7], [30]]

  - signature: gamma(a)
    code: 64
    doc: The gamma function.
    formula: tgamma(a)
    partials: ["y * polygamma(0, a)"]
    ufuncs: [gamma]
    reference: gamma(a)
    examples: [[0.7], [-2.25], [9]]

  - signature: gammaln(a)
    code: 65
    doc: The logarithm of the gamma function's magnitude.
    formula: "a == -one / zero ? a : lgamma(a)"
    partials: ["polygamma(0, a)"]
    ufuncs: [gammaln]
    reference: log(abs(gamma(a)))
    examples: [[0.7], [-2.25], [30]]

  - signature: polygamma(a, b)
    code: 66
    doc: >-
      Derivative number `a` of the digamma function at `b`. It is NaN unless `a` is a whole number
      from 0 to 170.
    formula: polygamma(a, b)
    partials: [0, "polygamma(a + 1, b)"]
    reference: psi(int(constant(a)), b)
    examples: [[0, 1.46], [1, -2.25], [4, 30]]

  - signature: xlogy(a, b)
    code: 67
    doc: "`a * log(b)`, but 0 where `a` is 0 and `b` is not NaN."
    formula: "a == zero && b == b ? zero : a * log(b)"
    partials: [log(b), "where(eq(a / b, a / b), a / b, chain(a, 1 / b))"]
    ufuncs: [xlogy]
    reference: a * log(b)
    examples: [[1.5, 0.7], [0, 3]]
