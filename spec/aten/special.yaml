# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Special functions
doc: Error, gamma and Bessel functions, and orthogonal polynomials.
effects: [reads]
entries:
  - signature: erf(Tensor self) -> Tensor
    doc: The error function.
    python: [function, method, special]
    formula: erf(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: erfc(Tensor self) -> Tensor
    doc: One minus the error function, accurate for large inputs.
    python: [function, method, special]
    formula: erfc(self)
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: erfinv(Tensor self) -> Tensor
    doc: The inverse of the error function.
    python: [function, method, special]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4) - 0.5

  - signature: special_erfcx(Tensor self) -> Tensor
    doc: "`exp(x**2) * erfc(x)`, without overflow."
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: lgamma(Tensor self) -> Tensor
    doc: The logarithm of the gamma function's magnitude.
    python: [function, method, special.gammaln]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4) + 0.5

  - signature: digamma(Tensor self) -> Tensor
    doc: The derivative of the gamma function's logarithm.
    python: [function, method, special, special.psi]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4) + 0.5

  - signature: polygamma(int n, Tensor self) -> Tensor
    doc: The `n`-th derivative of the digamma function.
    python: [function, method, special]
    inplace: true
    elementwise: true
    examples:
      - 1, rand(3, 4) + 0.5

  - signature: mvlgamma(Tensor self, int p) -> Tensor
    doc: The logarithm of the multivariate gamma function of dimension `p`.
    python: [function, method, special.multigammaln]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4) + 1, 2

  - signature: igamma(Tensor self, Tensor other) -> Tensor
    doc: The regularised lower incomplete gamma function.
    python: [function, method, special.gammainc]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4) + 0.5, rand(3, 4) + 0.5

  - signature: igammac(Tensor self, Tensor other) -> Tensor
    doc: The regularised upper incomplete gamma function.
    python: [function, method, special.gammaincc]
    inplace: true
    elementwise: true
    examples:
      - rand(3, 4) + 0.5, rand(3, 4) + 0.5

  - signature: special_zeta(Tensor self, Tensor other) -> Tensor
    doc: The Hurwitz zeta function.
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 1.5, rand(3, 4) + 1.5

  - signature: special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
    doc: The Hurwitz zeta function.
    python: [special]
    examples:
      - 2, rand(3, 4) + 1.5

  - signature: special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
    doc: The Hurwitz zeta function.
    python: [special]
    examples:
      - rand(3, 4) + 1.5, 2

  - signature: special_entr(Tensor self) -> Tensor
    doc: "`-x * log(x)`, which is zero at zero and minus infinity below it."
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4)

  - signature: special_xlog1py(Tensor self, Tensor other) -> Tensor
    doc: "`x * log(1 + y)`, which is zero wherever `x` is."
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), rand(3, 4)

  - signature: special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
    doc: "`x * log(1 + y)`, which is zero wherever `x` is."
    python: [special]
    examples:
      - 2, rand(3, 4)

  - signature: special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
    doc: "`x * log(1 + y)`, which is zero wherever `x` is."
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_ndtr(Tensor self) -> Tensor
    doc: The standard normal distribution function.
    python: [special]
    examples:
      - randn(3, 4)

  - signature: special_log_ndtr(Tensor self) -> Tensor
    doc: The logarithm of the standard normal distribution function.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_ndtri(Tensor self) -> Tensor
    doc: The standard normal quantile function.
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4)

  - signature: i0(Tensor self) -> Tensor
    doc: The modified Bessel function of the first kind and order 0.
    python: [function, method, special]
    inplace: [function, method]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_i0e(Tensor self) -> Tensor
    doc: "`i0(x) * exp(-abs(x))`, without overflow."
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_i1(Tensor self) -> Tensor
    doc: The modified Bessel function of the first kind and order 1.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_i1e(Tensor self) -> Tensor
    doc: "`i1(x) * exp(-abs(x))`, without overflow."
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_airy_ai(Tensor self) -> Tensor
    doc: The Airy function Ai.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_bessel_j0(Tensor self) -> Tensor
    doc: The Bessel function of the first kind and order 0.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_bessel_j1(Tensor self) -> Tensor
    doc: The Bessel function of the first kind and order 1.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_bessel_y0(Tensor self) -> Tensor
    doc: The Bessel function of the second kind and order 0.
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: special_bessel_y1(Tensor self) -> Tensor
    doc: The Bessel function of the second kind and order 1.
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: special_modified_bessel_i0(Tensor self) -> Tensor
    doc: The modified Bessel function of the first kind and order 0, with no gradient.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_modified_bessel_i1(Tensor self) -> Tensor
    doc: The modified Bessel function of the first kind and order 1, with no gradient.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_modified_bessel_k0(Tensor self) -> Tensor
    doc: The modified Bessel function of the second kind and order 0.
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: special_modified_bessel_k1(Tensor self) -> Tensor
    doc: The modified Bessel function of the second kind and order 1.
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: special_scaled_modified_bessel_k0(Tensor self) -> Tensor
    doc: "`modified_bessel_k0(x) * exp(x)`, without underflow."
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: special_scaled_modified_bessel_k1(Tensor self) -> Tensor
    doc: "`modified_bessel_k1(x) * exp(x)`, without underflow."
    python: [special]
    elementwise: true
    examples:
      - rand(3, 4) + 0.1

  - signature: special_spherical_bessel_j0(Tensor self) -> Tensor
    doc: The spherical Bessel function of the first kind and order 0.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4)

  - signature: special_chebyshev_polynomial_t(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the first kind and degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_chebyshev_polynomial_t.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the first kind and degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_chebyshev_polynomial_t.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the first kind and degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_chebyshev_polynomial_u(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the second kind and degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_chebyshev_polynomial_u.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the second kind and degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_chebyshev_polynomial_u.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the second kind and degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_chebyshev_polynomial_v(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the third kind and degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_chebyshev_polynomial_v.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the third kind and degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_chebyshev_polynomial_v.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the third kind and degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_chebyshev_polynomial_w(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the fourth kind and degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_chebyshev_polynomial_w.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the fourth kind and degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_chebyshev_polynomial_w.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the fourth kind and degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_shifted_chebyshev_polynomial_t(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the first kind, moved to [0, 1].
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_t.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the first kind, moved to [0, 1].
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_t.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the first kind, moved to [0, 1].
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_shifted_chebyshev_polynomial_u(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the second kind, moved to [0, 1].
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_u.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the second kind, moved to [0, 1].
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_u.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the second kind, moved to [0, 1].
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_shifted_chebyshev_polynomial_v(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the third kind, moved to [0, 1].
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_v.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the third kind, moved to [0, 1].
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_v.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the third kind, moved to [0, 1].
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_shifted_chebyshev_polynomial_w(Tensor self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the fourth kind, moved to [0, 1].
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_w.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Chebyshev polynomial of the fourth kind, moved to [0, 1].
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_shifted_chebyshev_polynomial_w.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Chebyshev polynomial of the fourth kind, moved to [0, 1].
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_hermite_polynomial_h(Tensor self, Tensor n) -> Tensor
    doc: The physicists' Hermite polynomial of degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_hermite_polynomial_h.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The physicists' Hermite polynomial of degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_hermite_polynomial_h.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The physicists' Hermite polynomial of degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_hermite_polynomial_he(Tensor self, Tensor n) -> Tensor
    doc: The probabilists' Hermite polynomial of degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_hermite_polynomial_he.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The probabilists' Hermite polynomial of degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_hermite_polynomial_he.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The probabilists' Hermite polynomial of degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_laguerre_polynomial_l(Tensor self, Tensor n) -> Tensor
    doc: The Laguerre polynomial of degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_laguerre_polynomial_l.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Laguerre polynomial of degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_laguerre_polynomial_l.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Laguerre polynomial of degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2

  - signature: special_legendre_polynomial_p(Tensor self, Tensor n) -> Tensor
    doc: The Legendre polynomial of degree `n`.
    python: [special]
    elementwise: true
    examples:
      - randn(3, 4), arange(4.0)

  - signature: special_legendre_polynomial_p.x_scalar(Scalar self, Tensor n) -> Tensor
    doc: The Legendre polynomial of degree `n`.
    python: [special]
    examples:
      - 2, arange(4.0)

  - signature: special_legendre_polynomial_p.n_scalar(Tensor self, Scalar n) -> Tensor
    doc: The Legendre polynomial of degree `n`.
    python: [special]
    examples:
      - randn(3, 4), 2
