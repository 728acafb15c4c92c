"""Windows of `M` points. A symmetric one suits a filter, and a periodic one a spectrum.

Each takes the keywords of a factory: `dtype`, `layout`, `device` and `requires_grad`.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import constants, top

__all__ = ["bartlett", "blackman", "cosine", "exponential", "gaussian", "general_cosine"]
__all__ += ["general_hamming", "hamming", "hann", "kaiser", "nuttall"]


def _window(
    M: int,
    sym: bool,
    shape: Callable[[Tensor, float], Tensor],
    requires_grad: bool = False,
    **options: Any,
) -> Tensor:
    """`shape` is given each point's distance from the middle, and that of the first."""
    dtype = options.pop("dtype", None) or top.get_default_dtype()
    if M < 0:
        raise ValueError(f"a window's length must not be negative, but is {M}")
    if dtype not in (constants.float32, constants.float64):
        raise ValueError(f"a window is float32 or float64, not {dtype}")
    half = (M - 1 if sym or M == 1 else M) / 2 if M else 0
    offsets = top.arange(M, dtype=constants.float64, **options) - half
    return shape(offsets, half or 1).to(dtype).requires_grad_(requires_grad)


def general_cosine(M: int, *, a: Sequence[float], sym: bool = True, **options: Any) -> Tensor:
    """A sum of cosines about the middle, where `a[k]` weighs the one of `k` periods."""
    if not len(a):
        raise ValueError("a must have at least one coefficient")

    def shape(x: Tensor, half: float) -> Tensor:
        terms = [weight * (x * (k * math.pi / half)).cos() for k, weight in enumerate(a)]
        return top.stack(terms).sum(0) if M > 1 else top.ones_like(x)

    return _window(M, sym, shape, **options)


def general_hamming(M: int, *, alpha: float = 0.54, sym: bool = True, **options: Any) -> Tensor:
    """One period of a cosine, raised by `alpha`."""
    return general_cosine(M, a=[alpha, 1 - alpha], sym=sym, **options)


def hamming(M: int, *, sym: bool = True, **options: Any) -> Tensor:
    """A raised cosine that cancels its first side lobe."""
    return general_hamming(M, sym=sym, **options)


def hann(M: int, *, sym: bool = True, **options: Any) -> Tensor:
    """A raised cosine that falls to zero."""
    return general_hamming(M, alpha=0.5, sym=sym, **options)


def blackman(M: int, *, sym: bool = True, **options: Any) -> Tensor:
    """Blackman's sum of three cosines."""
    return general_cosine(M, a=[0.42, 0.5, 0.08], sym=sym, **options)


def nuttall(M: int, *, sym: bool = True, **options: Any) -> Tensor:
    """Nuttall's sum of four cosines."""
    return general_cosine(M, a=[0.3635819, 0.4891775, 0.1365995, 0.0106411], sym=sym, **options)


def bartlett(M: int, *, sym: bool = True, **options: Any) -> Tensor:
    """A triangle that falls to zero."""
    return _window(M, sym, lambda x, half: 1 - x.abs() / half, **options)


def cosine(M: int, *, sym: bool = True, **options: Any) -> Tensor:
    """Half a period of a cosine."""
    return _window(M, sym, lambda x, half: (x * (math.pi / (2 * half + 1))).cos(), **options)


def exponential(
    M: int, *, center: float | None = None, tau: float = 1.0, sym: bool = True, **options: Any
) -> Tensor:
    """A decay by `e` every `tau` points, from the middle or from a periodic window's `center`."""
    if tau <= 0 or (sym and center is not None):
        raise ValueError("tau must be positive, and a symmetric window takes no center")

    def shape(x: Tensor, half: float) -> Tensor:
        return ((x if center is None else x - x[:1] - center).abs() / -tau).exp()

    return _window(M, sym, shape, **options)


def gaussian(M: int, *, std: float = 1.0, sym: bool = True, **options: Any) -> Tensor:
    """A bell with a standard deviation of `std` points."""
    if std <= 0:
        raise ValueError(f"std must be positive, but is {std}")
    return _window(M, sym, lambda x, half: ((x / std).square() / -2).exp(), **options)


def kaiser(M: int, *, beta: float = 12.0, sym: bool = True, **options: Any) -> Tensor:
    """Kaiser's window, which a larger `beta` makes narrower."""
    if beta < 0:
        raise ValueError(f"beta must not be negative, but is {beta}")

    def shape(x: Tensor, half: float) -> Tensor:
        return (beta * (1 - (x / half).square()).sqrt()).i0() / x.new_full((), beta).i0()

    return _window(M, sym, shape, **options)
