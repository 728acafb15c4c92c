"""NumPy's statistics, tests and constructors whose own code asks for a number or a float array."""

from functools import partial
from typing import Any

import numpy as np

from opsmith.tape._arrays import array_of, holds_symbols, is_mask, plain, where
from opsmith.tape._registry import REWRITTEN, records


def _like(make: Any, a: Any, dtype: Any = None, *arguments: Any, **keywords: Any) -> Any:
    """An array of floats that is made like a symbolic one can hold symbolic values too."""
    is_symbolic = dtype is None or np.dtype(dtype).kind == "f"
    if dtype is None:
        dtype = bool if np.size(a) and is_mask(a) else object
    result = make(plain(a), dtype, *arguments, **keywords)
    return plain(result) if is_symbolic else result


@records("full_like")
def _full_like(a: Any, fill_value: Any, *arguments: Any, **keywords: Any) -> Any:
    result = _like(np.empty_like, a, *arguments, **keywords)
    result[...] = plain(fill_value)
    return result


@records("linspace")
def _linspace(
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    retstep: bool = False,
    axis: int = 0,
) -> Any:
    shares, step = np.linspace(0, 1, num, endpoint, retstep=True)
    span = np.subtract(stop, start)
    points = np.multiply.outer(shares, span) + start
    if endpoint and num > 1:
        points[-1] = stop
    points = np.moveaxis(points, 0, axis)
    return (points, step * span) if retstep else points


@records("round", "around", "round_")
def _round(a: Any, decimals: int = 0) -> Any:
    scale = 10.0 ** abs(decimals)
    return np.rint(a * scale) / scale if decimals >= 0 else np.rint(a / scale) * scale


@records("nan_to_num")
def _nan_to_num(
    x: Any, copy: bool = True, nan: Any = 0.0, posinf: Any = None, neginf: Any = None
) -> Any:
    # The tape's largest number: float64's is infinite on a float32 tape, and that test is folded.
    largest = array_of([np.finfo(np.float64).max])
    largest = where(largest == np.inf, np.finfo(np.float32).max, largest)[0]
    result = where(x == np.inf, largest if posinf is None else posinf, x)
    result = where(x == -np.inf, -largest if neginf is None else neginf, result)
    result = where(x != x, nan, result)
    if copy or not np.ndim(x):
        return result
    x[...] = result
    return x


@records("isclose")
def _isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> Any:
    a, b = array_of(a), array_of(b)
    close = (abs(a - b) <= atol + rtol * abs(b)) & np.isfinite(b) | (a == b)
    return close | np.isnan(a) & np.isnan(b) if equal_nan else close


@records("array_equal")
def _array_equal(a1: Any, a2: Any, equal_nan: bool = False) -> Any:
    return np.shape(a1) == np.shape(a2) and np.all(_isclose(a1, a2, 0, 0, equal_nan))


@records("count_nonzero")
def _count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return np.sum(a != 0, axis, keepdims=keepdims)


def _count(a: Any, axis: Any, keepdims: bool, where: Any) -> Any:
    return np.sum(np.broadcast_to(where, np.shape(a)), axis, keepdims=keepdims)


def _mean(a: Any, axis: Any = None, *, keepdims: bool = False, where: Any) -> Any:
    total = np.sum(array_of(a), axis, keepdims=keepdims, where=where)
    return np.divide(total, _count(a, axis, keepdims, where))


def _var(a: Any, axis: Any = None, *, ddof: Any = 0, keepdims: bool = False, where: Any) -> Any:
    squares = (a - _mean(a, axis, keepdims=True, where=where)) ** 2
    total = np.sum(squares, axis, keepdims=keepdims, where=where)
    freedom = _count(a, axis, keepdims, where) - ddof
    return np.where(freedom > 0, np.divide(total, freedom), np.nan)


def _std(*arguments: Any, **keywords: Any) -> Any:
    return np.sqrt(_var(*arguments, **keywords))


def _if_masked(statistic: Any, a: Any, *arguments: Any, where: Any = True, **keywords: Any) -> Any:
    if holds_symbols(where) or not np.ndim(a):
        return statistic(a, *arguments, where=where, **keywords)
    return NotImplemented


def _skipping_nan(
    statistic: Any, a: Any, *arguments: Any, where: Any = True, **options: Any
) -> Any:
    return statistic(a, *arguments, where=np.equal(a, a) & where, **options)


def _replacing_nan(function: Any, neutral: float, a: Any, *arguments: Any, **keywords: Any) -> Any:
    return function(where(a != a, neutral, a), *arguments, **keywords)


@records("average")
def _average(
    a: Any, axis: Any = None, weights: Any = None, returned: bool = False, *, keepdims: bool = False
) -> Any:
    a = array_of(a)
    weights = array_of(np.ones(a.shape) if weights is None else weights)
    if weights.shape != a.shape:
        if not isinstance(axis, (int, np.integer)) or weights.shape != (a.shape[axis],):
            raise ValueError("the weights must be shaped like the array, or lie along `axis`")
        weights = np.moveaxis(weights.reshape(-1, *[1] * (a.ndim - 1)), 0, axis)
    total = np.sum(np.broadcast_to(weights, a.shape), axis, keepdims=keepdims)
    mean = np.divide(np.sum(a * weights, axis, keepdims=keepdims), total)
    return (mean, total) if returned else mean


@records("cov")
def _cov(m: Any, y: Any = None, rowvar: bool = True, bias: bool = False, ddof: Any = None) -> Any:
    parts = [array_of(part) for part in (m, y) if part is not None]
    if any(part.ndim > 2 for part in parts):
        raise ValueError("cov takes arrays of at most 2 dimensions")
    rows = np.vstack([part if rowvar else part.T for part in parts])
    rows = rows - rows.mean(axis=1, keepdims=True)
    freedom = rows.shape[1] - ((not bias) if ddof is None else ddof)
    return (rows @ rows.T / max(freedom, 0)).squeeze()


@records("corrcoef")
def _corrcoef(x: Any, y: Any = None, rowvar: bool = True) -> Any:
    covariance = np.atleast_2d(_cov(x, y, rowvar))
    deviations = np.sqrt(np.diag(covariance))
    return np.clip(covariance / deviations / deviations[:, None], -1, 1).squeeze()


@records("bincount")
def _bincount(x: Any, weights: Any = None, minlength: int = 0) -> Any:
    totals = array_of(np.zeros(len(np.bincount(np.asarray(x), minlength=minlength))))
    np.add.at(totals, x, weights)
    return totals


@records("unwrap")
def _unwrap(p: Any, discont: Any = None, axis: int = -1, *, period: Any = 2 * np.pi) -> Any:
    steps, half = np.diff(p, axis=axis), period / 2
    wrapped = (steps + half) % period - half
    wrapped = where((wrapped == -half) & (steps > 0), half, wrapped)
    jumps = where(abs(steps) < (half if discont is None else discont), 0, wrapped - steps)
    return p + np.insert(np.cumsum(jumps, axis), 0, 0, axis)


@records("diff")
def _diff(a: Any, n: int = 1, axis: int = -1, *ends: Any, **named_ends: Any) -> Any:
    if not np.size(a) or not all(map(is_mask, (a, *ends, *named_ends.values()))):
        return NotImplemented
    return np.diff(array_of(a) * 1, n, axis, *ends, **named_ends) % 2 != 0  # Where a mask changes.


@records("poly")
def _poly(seq_of_zeros: Any) -> Any:
    if np.ndim(seq_of_zeros) != 1:
        raise ValueError("a tape records np.poly of a vector of roots, not of a matrix")
    coefficients = np.ones(1)
    for root in seq_of_zeros:
        coefficients = np.convolve(coefficients, array_of([1, -root]))
    return coefficients


REWRITTEN |= {
    "empty_like": partial(_like, np.empty_like),
    "zeros_like": partial(_like, np.zeros_like),
    "ones_like": partial(_like, np.ones_like),
    "fix": np.trunc,
    "isposinf": lambda x, out=None: np.equal(x, np.inf, out=out),
    "isneginf": lambda x, out=None: np.equal(x, -np.inf, out=out),
    "allclose": lambda *arguments, **keywords: np.all(_isclose(*arguments, **keywords)),
    "polymul": lambda a1, a2: np.convolve(array_of(a1), array_of(a2)),
    "mean": partial(_if_masked, _mean),
    "var": partial(_if_masked, _var),
    "std": partial(_if_masked, _std),
    "nanmean": partial(_skipping_nan, _mean),
    "nanvar": partial(_skipping_nan, _var),
    "nanstd": partial(_skipping_nan, _std),
    "nansum": partial(_replacing_nan, np.sum, 0),
    "nanprod": partial(_replacing_nan, np.prod, 1),
    "nancumsum": partial(_replacing_nan, np.cumsum, 0),
    "nancumprod": partial(_replacing_nan, np.cumprod, 1),
    "nanargmax": partial(_replacing_nan, np.argmax, -np.inf),
    "nanargmin": partial(_replacing_nan, np.argmin, np.inf),
    "nanmax": lambda a, axis=None, **options: np.fmax.reduce(a, axis, **options),
    "nanmin": lambda a, axis=None, **options: np.fmin.reduce(a, axis, **options),
}
