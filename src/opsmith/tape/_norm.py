"""`numpy.linalg.norm` of symbolic values."""

import math
from typing import Any

import numpy as np

from opsmith.tape._arrays import SymbolicArray, operation, plain, symbolic, where
from opsmith.tape._special import safe_exponent


def _root_of_powers(x: Any, p: float, axes: tuple[int, ...]) -> Any:
    # An even power needs no magnitude, whose derivatives at 0 would hide its own.
    powers = x ** int(p) if p % 2 == 0 else abs(x) ** p
    total = powers.sum(axes, keepdims=True)
    return np.sqrt(total) if p == 2 else total ** (1 / p)


def _p_norm(x: Any, p: float, axes: tuple[int, ...]) -> Any:
    """NumPy's value, with the derivatives of a scaled vector, whose powers cannot overflow."""
    sizes = abs(x)
    pick, initial = (np.maximum, 0) if p > 0 else (np.minimum, math.inf)
    size = operation("detach", pick.reduce(sizes, axes, keepdims=True, initial=initial))
    limit = np.exp2(safe_exponent())
    scale = np.minimum(np.maximum(size, 1 / limit), limit)
    scaled = operation("graft", where(sizes == size, np.sign(x), x / size), x / scale)
    return operation("graft", _root_of_powers(x, p, axes), scale * _root_of_powers(scaled, p, axes))


def _extreme(sizes: Any, ord: float, axis: int) -> Any:
    return sizes.max(axis, keepdims=True, initial=0) if ord > 0 else sizes.min(axis, keepdims=True)


def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    x = plain(x)
    # NumPy refuses what it should, and knows the shape.
    with np.errstate(all="ignore"):
        shape = np.shape(np.linalg.norm(np.ones(x.shape), ord, axis, keepdims))
    x = np.atleast_1d(x).view(SymbolicArray)
    axes = tuple(range(x.ndim) if axis is None else map(int, np.atleast_1d(axis)))
    if ord in (None, "f", "fro"):
        result = _p_norm(x, 2, axes)
    elif len(axes) == 2:
        if ord in (2, -2, "nuc"):
            raise TypeError(
                f"a tape cannot record matrix norm {ord!r}, which needs singular values"
            )
        summed, compared = axes if abs(ord) == 1 else axes[::-1]
        result = _extreme(abs(x).sum(summed, keepdims=True), ord, compared)
    elif abs(ord) == math.inf:
        result = _extreme(abs(x), ord, axes[0])
    elif ord in (0, 1):
        result = (abs(x) if ord else x != 0).sum(axes, keepdims=True)
    else:
        result = _p_norm(x, float(ord), axes)
    return symbolic(plain(result).reshape(shape))
