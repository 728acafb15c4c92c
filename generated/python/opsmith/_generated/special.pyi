# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "airy_ai", "bessel_j0", "bessel_j1", "bessel_y0", "bessel_y1", "chebyshev_polynomial_t",
    "chebyshev_polynomial_u", "chebyshev_polynomial_v", "chebyshev_polynomial_w", "digamma", "entr",
    "erf", "erfc", "erfcx", "erfinv", "exp2", "expit", "expm1", "gammainc", "gammaincc", "gammaln",
    "hermite_polynomial_h", "hermite_polynomial_he", "i0", "i0e", "i1", "i1e",
    "laguerre_polynomial_l", "legendre_polynomial_p", "log1p", "log_ndtr", "log_softmax", "logit",
    "logsumexp", "modified_bessel_i0", "modified_bessel_i1", "modified_bessel_k0",
    "modified_bessel_k1", "multigammaln", "ndtr", "ndtri", "polygamma", "psi", "round",
    "scaled_modified_bessel_k0", "scaled_modified_bessel_k1", "shifted_chebyshev_polynomial_t",
    "shifted_chebyshev_polynomial_u", "shifted_chebyshev_polynomial_v",
    "shifted_chebyshev_polynomial_w", "sinc", "softmax", "spherical_bessel_j0", "xlog1py", "xlogy",
    "zeta"]

def airy_ai(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Airy function Ai."""

def bessel_j0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Bessel function of the first kind and order 0."""

def bessel_j1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Bessel function of the first kind and order 1."""

def bessel_y0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Bessel function of the second kind and order 0."""

def bessel_y1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Bessel function of the second kind and order 1."""

@overload
def chebyshev_polynomial_t(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the first kind and degree `n`."""
@overload
def chebyshev_polynomial_t(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the first kind and degree `n`."""
@overload
def chebyshev_polynomial_t(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the first kind and degree `n`."""

@overload
def chebyshev_polynomial_u(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the second kind and degree `n`."""
@overload
def chebyshev_polynomial_u(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the second kind and degree `n`."""
@overload
def chebyshev_polynomial_u(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the second kind and degree `n`."""

@overload
def chebyshev_polynomial_v(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the third kind and degree `n`."""
@overload
def chebyshev_polynomial_v(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the third kind and degree `n`."""
@overload
def chebyshev_polynomial_v(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the third kind and degree `n`."""

@overload
def chebyshev_polynomial_w(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the fourth kind and degree `n`."""
@overload
def chebyshev_polynomial_w(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the fourth kind and degree `n`."""
@overload
def chebyshev_polynomial_w(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the fourth kind and degree `n`."""

def digamma(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The derivative of the gamma function's logarithm."""

def entr(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`-x * log(x)`, which is zero at zero and minus infinity below it."""

def erf(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The error function."""

def erfc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """One minus the error function, accurate for large inputs."""

def erfcx(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`exp(x**2) * erfc(x)`, without overflow."""

def erfinv(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The inverse of the error function."""

def exp2(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Two to the power of each element."""

def expit(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logistic function, `1 / (1 + exp(-x))`."""

def expm1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`exp(x) - 1`, accurate near zero."""

def gammainc(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The regularised lower incomplete gamma function."""

def gammaincc(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The regularised upper incomplete gamma function."""

def gammaln(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the gamma function's magnitude."""

@overload
def hermite_polynomial_h(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The physicists' Hermite polynomial of degree `n`."""
@overload
def hermite_polynomial_h(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The physicists' Hermite polynomial of degree `n`."""
@overload
def hermite_polynomial_h(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The physicists' Hermite polynomial of degree `n`."""

@overload
def hermite_polynomial_he(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The probabilists' Hermite polynomial of degree `n`."""
@overload
def hermite_polynomial_he(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The probabilists' Hermite polynomial of degree `n`."""
@overload
def hermite_polynomial_he(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The probabilists' Hermite polynomial of degree `n`."""

def i0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the first kind and order 0."""

def i0e(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`i0(x) * exp(-abs(x))`, without overflow."""

def i1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the first kind and order 1."""

def i1e(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`i1(x) * exp(-abs(x))`, without overflow."""

@overload
def laguerre_polynomial_l(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Laguerre polynomial of degree `n`."""
@overload
def laguerre_polynomial_l(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Laguerre polynomial of degree `n`."""
@overload
def laguerre_polynomial_l(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Laguerre polynomial of degree `n`."""

@overload
def legendre_polynomial_p(input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Legendre polynomial of degree `n`."""
@overload
def legendre_polynomial_p(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Legendre polynomial of degree `n`."""
@overload
def legendre_polynomial_p(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Legendre polynomial of degree `n`."""

def log1p(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`log(1 + x)`, accurate near zero."""

def log_ndtr(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the standard normal distribution function."""

def log_softmax(
    input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The logarithm of `softmax`, without underflow."""

def logit(input: Tensor, eps: builtins.float | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of the sigmoid. With `eps`, the input is first clamped to [eps, 1 - eps]."""

def logsumexp(
    input: Tensor, dim: builtins.int | Sequence[builtins.int],
    keepdim: builtins.bool = False, *, out: Tensor | None = None) -> Tensor:
    """`log(sum(exp(x)))` along `dim`, without overflow.\n\nkeepdim: Whether each reduced dimension stays, with a size of one."""

def modified_bessel_i0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the first kind and order 0, with no gradient."""

def modified_bessel_i1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the first kind and order 1, with no gradient."""

def modified_bessel_k0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the second kind and order 0."""

def modified_bessel_k1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The modified Bessel function of the second kind and order 1."""

def multigammaln(input: Tensor, p: builtins.int, *, out: Tensor | None = None) -> Tensor:
    """The logarithm of the multivariate gamma function of dimension `p`."""

def ndtr(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The standard normal distribution function."""

def ndtri(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The standard normal quantile function."""

def polygamma(n: builtins.int, input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The `n`-th derivative of the digamma function."""

def psi(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The derivative of the gamma function's logarithm."""

@overload
def round(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""
@overload
def round(input: Tensor, *, decimals: builtins.int, out: Tensor | None = None) -> Tensor:
    """Rounds to the nearest integer, or to `decimals` places. Ties go to the even neighbour."""

def scaled_modified_bessel_k0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`modified_bessel_k0(x) * exp(x)`, without underflow."""

def scaled_modified_bessel_k1(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`modified_bessel_k1(x) * exp(x)`, without underflow."""

@overload
def shifted_chebyshev_polynomial_t(
    input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the first kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_t(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the first kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_t(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the first kind, moved to [0, 1]."""

@overload
def shifted_chebyshev_polynomial_u(
    input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the second kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_u(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the second kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_u(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the second kind, moved to [0, 1]."""

@overload
def shifted_chebyshev_polynomial_v(
    input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the third kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_v(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the third kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_v(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the third kind, moved to [0, 1]."""

@overload
def shifted_chebyshev_polynomial_w(
    input: Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the fourth kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_w(
    input: builtins.complex | Tensor, n: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the fourth kind, moved to [0, 1]."""
@overload
def shifted_chebyshev_polynomial_w(
    input: Tensor, n: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Chebyshev polynomial of the fourth kind, moved to [0, 1]."""

def sinc(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`sin(pi * x) / (pi * x)`, which is one at zero."""

def softmax(
    input: Tensor, dim: builtins.int, dtype: _core.dtype | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Rescales the slices along `dim` so that each sums to one."""

def spherical_bessel_j0(input: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The spherical Bessel function of the first kind and order 0."""

@overload
def xlog1py(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(1 + y)`, which is zero wherever `x` is."""
@overload
def xlog1py(
    input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(1 + y)`, which is zero wherever `x` is."""
@overload
def xlog1py(
    input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(1 + y)`, which is zero wherever `x` is."""

@overload
def xlogy(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(y)`, which is zero wherever `x` is."""
@overload
def xlogy(input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(y)`, which is zero wherever `x` is."""
@overload
def xlogy(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """`x * log(y)`, which is zero wherever `x` is."""

@overload
def zeta(input: Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Hurwitz zeta function."""
@overload
def zeta(input: builtins.complex | Tensor, other: Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Hurwitz zeta function."""
@overload
def zeta(input: Tensor, other: builtins.complex | Tensor, *, out: Tensor | None = None) -> Tensor:
    """The Hurwitz zeta function."""

