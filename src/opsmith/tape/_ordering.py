"""Sorting and searching, by comparisons that are made each time a tape is evaluated."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from opsmith.tape._arrays import (
    array_of,
    axes_first,
    holds_symbols,
    operation,
    plain,
    symbolic,
    where,
)
from opsmith.tape._registry import REWRITTEN, check_lookups, check_size, records
from opsmith.tape._symbol import Refusal

_MOST_SORTED = 4096


def _layers(count: int) -> Iterator[tuple[Any, Any]]:
    """The pairs of positions that Batcher's merge exchange compares, a layer at a time."""
    check_size(count, _MOST_SORTED, "elements in a sort")
    positions = np.arange(count)
    bits = [2**k for k in reversed(range((count - 1).bit_length()))]
    for bit in bits:
        for distance, wanted in [(bit, 0), *[(far - bit, bit) for far in bits if far > bit]]:
            low = positions[(positions & bit == wanted) & (positions + distance < count)]
            yield low, low + distance


def _precedes(a: Any, b: Any) -> Any:
    """Whether `a` sorts strictly before `b`. NaN is last."""
    return ~np.greater_equal(a, b) & np.equal(a, a)


def _positions(indices: Any) -> Any:
    """The same values, marked so that zeros and ones are not taken for a mask."""
    return symbolic(np.positive(plain(indices)))


def _exchange(items: Any, low: Any, high: Any, swap: Any) -> None:
    a, b = items[low], items[high]
    items[low], items[high] = where(swap, b, a), where(swap, a, b)


@records("sort")
def _sort(a: Any, axis: int | None = -1, kind: Any = None, *, stable: Any = None) -> Any:
    items = axes_first(a, axis).copy()
    for low, high in _layers(len(items)):
        _exchange(items, low, high, _precedes(items[high], items[low]))
    return np.moveaxis(items, 0, axis or 0)


@records("argsort")
def _argsort(a: Any, axis: int | None = -1, kind: Any = None, *, stable: Any = None) -> Any:
    items = axes_first(a, axis).copy()
    order = array_of(np.indices(items.shape)[0])
    for low, high in _layers(len(items)):
        first, second = items[low], items[high]
        swap = where(order[low] < order[high], _precedes(second, first), ~_precedes(first, second))
        _exchange(items, low, high, swap)
        _exchange(order, low, high, swap)
    return np.moveaxis(_positions(order), 0, axis or 0)


def _partition(sort: Any, a: Any, kth: Any, axis: int | None = -1, kind: Any = None) -> Any:
    np.partition(np.zeros(len(axes_first(a, axis))), kth)  # Checks `kth`.
    return sort(a, axis)


def _extreme_position(extreme: Any, a: Any, axis: int | None = None, keepdims: bool = False) -> Any:
    a = array_of(a)
    positions = np.arange(a.size).reshape(a.shape) if axis is None else np.indices(a.shape)[axis]
    is_hit = (a == extreme(a, axis, keepdims=True)) | (a != a)
    return _positions(np.min(where(is_hit, positions, a.size), axis, keepdims=keepdims))


REWRITTEN |= {
    "partition": partial(_partition, _sort),
    "argpartition": partial(_partition, _argsort),
    "argmax": partial(_extreme_position, np.max),
    "argmin": partial(_extreme_position, np.min),
}


@records("quantile")
def _quantile(
    a: Any,
    q: Any,
    axis: Any = None,
    *,
    overwrite_input: bool = False,
    method: Any = "linear",
    keepdims: bool = False,
) -> Any:
    if holds_symbols(q):
        raise Refusal("a tape records a quantile only at levels that are numbers")
    axis = None if axis is None else tuple(np.ravel(axis).tolist())
    items = _sort(axes_first(a, axis), 0)
    # Each method's quantile of 0, 1, 2... is the place at which it reads the sorted values.
    places = np.quantile(np.arange(len(items), dtype=float), q, method=method)
    results = []
    for place in np.ravel(places):
        low, share = int(place), place % 1
        value = (1 - share) * items[low] + share * items[low + 1] if share else items[low]
        results.append(plain(where(np.isnan(items[-1]), np.nan, value)))
    shape = np.zeros(np.shape(a)).sum(axis, keepdims=keepdims).shape
    return np.stack(results).reshape(np.shape(places) + shape)


@records("percentile")
def _percentile(a: Any, q: Any, axis: Any = None, **options: Any) -> Any:
    return _quantile(a, np.divide(q, 100), axis, **options)


@records("median")
def _median(a: Any, axis: Any = None, **options: Any) -> Any:
    if not np.size(a):
        return plain(np.median(np.zeros(np.shape(a)), axis, **options))
    return _quantile(a, 0.5, axis, **options)


@records("searchsorted")
def _searchsorted(a: Any, v: Any, side: str = "left") -> Any:
    if side not in ("left", "right") or np.ndim(a) != 1:
        raise ValueError("searchsorted takes a vector, and a side that is 'left' or 'right'")
    check_lookups(np.size(v), np.size(a))
    a, v = array_of(a), array_of(v)[..., None]
    return np.sum(_precedes(a, v) if side == "left" else ~_precedes(v, a), axis=-1)


@records("digitize")
def _digitize(x: Any, bins: Any, right: bool = False) -> Any:
    bins, side = array_of(bins), "left" if right else "right"
    below = _searchsorted(bins, x, side)
    return where(bins[0] > bins[-1], len(bins) - below, below)


@records("isin")
def _isin(element: Any, test_elements: Any, assume_unique: Any = None, invert: bool = False) -> Any:
    check_lookups(np.size(element), np.size(test_elements))
    found = np.any(array_of(element)[..., None] == plain(test_elements).ravel(), axis=-1)
    return ~found if invert else found


@records("interp")
def _interp(
    x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None, period: Any = None
) -> Any:
    is_known = not any(map(holds_symbols, (x, xp, period)))
    x, xp = (np.asarray(v, float) if is_known else array_of(v) for v in (x, xp))
    fp = array_of(fp)
    if xp.ndim != 1 or xp.shape != fp.shape or not xp.size:
        raise ValueError("interp takes `xp` and `fp` as vectors of one length, which is not 0")
    if period is not None:
        period, left, right = abs(period), None, None
        x, order = x % period, np.argsort(xp % period)
        xp, fp = (xp % period)[order], fp[order]
        xp = np.concatenate([xp[-1:] - period, xp, xp[:1] + period])
        fp = np.concatenate([fp[-1:], fp, fp[:1]])
    slopes = np.diff(fp) / np.diff(xp) if len(xp) > 1 else [0]
    # Each knot starts a piece. The last has the slope that leads to it.
    pieces = np.stack([array_of(xp), fp, np.append(slopes, slopes[-1])[: len(xp)]], axis=-1)
    if is_known:
        piece = pieces[np.maximum(np.searchsorted(xp, x, "right") - 1, 0)]
    else:
        check_lookups(np.size(x), len(xp))
        piece = pieces[0]
        for knot, following in zip(xp[1:], pieces[1:], strict=True):
            piece = where(array_of(x >= knot)[..., None], following, piece)
    start, height, slope = (piece[..., k] for k in range(3))
    result = height + operation("chain", slope, x - start)
    result = where(x < xp[0], fp[0] if left is None else left, result)
    result = where(x > xp[-1], fp[-1] if right is None else right, result)
    return where(x != x, np.nan, result)
