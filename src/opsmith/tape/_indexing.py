"""Reading and writing through masks and positions that are not known until a tape is evaluated."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opsmith.tape._arrays import array_of, holds_symbols, is_mask, plain, symbolic, where
from opsmith.tape._registry import check_lookups, records
from opsmith.tape._selection import Selection
from opsmith.tape._symbol import Refusal, is_boolean, is_truth

Key = tuple[Any, ...]


def _item(item: Any) -> Any:
    """One index of a key: a symbolic array, or something that NumPy takes."""
    if isinstance(item, Selection) and item.values.dtype == object and item.values.ndim == 1:
        are_positions = all(type(v) is int and v == i for i, v in enumerate(item.values.flat))
        return item.mask if are_positions else item
    if holds_symbols(item):
        item = array_of(item)
        if all(map(is_boolean, item.flat)) and not is_mask(item):
            raise Refusal(
                "this symbolic index of zeros and ones could be a mask or positions; say which "
                "with astype(bool) or astype(int)"
            )
        return item
    if isinstance(item, np.ndarray) and item.dtype == object:
        return np.array(item.tolist(), None if item.size else np.intp)
    return item


def _parse(key: Any) -> tuple[Key, list[int]]:
    """A key's indices, and the places of the symbolic ones."""
    items = tuple(map(_item, key if isinstance(key, tuple) else (key,)))
    return items, [i for i, item in enumerate(items) if holds_symbols(item)]


def _with(key: Key, place: int, item: Any) -> Key:
    return (*key[:place], item, *key[place + 1 :])


def _select(array: Any, key: Key, place: int) -> tuple[Selection, Key]:
    """What the mask at `place` picks, and the key that would pick everything."""
    others = _with(key, place, None)
    if any(holds_symbols(item) or np.ndim(item) for item in others):
        raise Refusal("a symbolic mask can be combined only with integers and slices in an index")
    mask = key[place]
    nothing, everything = (_with(key, place, np.full(mask.shape, b)) for b in (False, True))
    values = plain(array)[everything]
    axis = int(np.argmax(np.not_equal(plain(array)[nothing].shape, values.shape)))
    return Selection(mask.flatten(), values, axis - values.ndim), everything


def _axis(key: Key, place: int, ndim: int) -> int:
    """The axis that the index at `place` runs along."""

    def width(items: Key) -> int:
        indices = [np.asarray(item) for item in items if item is not None]
        return sum(index.ndim if index.dtype == bool else 1 for index in indices)

    after_ellipsis = any(item is Ellipsis for item in key[:place])
    return ndim - width(key[place:]) if after_ellipsis else width(key[:place])


def _names(index: Any, position: int, length: int) -> Any:
    return (index == position) | (index == position - length)


def read(array: Any, key: Any) -> Any:
    """`array[key]`, for a key that NumPy has refused."""
    key, places = _parse(key)
    if not places:
        return symbolic(plain(array)[key])
    for place in places:
        if is_mask(key[place]):
            return _select(array, key, place)[0]
    # Position 0 stands in for each symbolic index, to let NumPy check the key and lay out the rest.
    layout = tuple(np.zeros(x.shape, int) if i in places else x for i, x in enumerate(key))
    size = plain(plain(array)[layout]).size
    lengths = [array.shape[_axis(key, place, array.ndim)] for place in places]
    check_lookups(size, math.prod(lengths))
    place, length = places[0], lengths[0]
    index, axis = key[place], _axis(key, place, array.ndim)
    shape = _with(array.shape, axis, index.size)
    spread = np.broadcast_to(plain(index).reshape(-1, *[1] * (array.ndim - axis - 1)), shape)
    wanted = symbolic(spread[_with(layout, place, np.arange(index.size).reshape(index.shape))])
    result = np.nan
    for k in range(length):
        candidate = array[_with(key, place, np.full(index.shape, k))]
        result = where(_names(wanted, k, length), candidate, result)
    return result


def _held(target: Any, value: Any) -> Any:
    """The value as an array. Truth values become integers unless the target is a mask."""
    value = plain(value)
    if value.size and is_truth(value.item(0)) and target.size and not is_truth(target.item(0)):
        return plain(value * 1)
    return value


def write(array: Any, key: Any, value: Any) -> None:
    """`array[key] = value`, for a key that NumPy has refused or a value that is no scalar."""
    target = plain(array)
    if type(key) is slice:
        target[key] = _held(target, value)
        return
    key, places = _parse(key)
    if not places:
        value = _held(target, value)
        # An object array would take a whole array as one element.
        if value.size != 1 and not isinstance(target[key], np.ndarray):
            raise ValueError(f"one element cannot hold an array of shape {value.shape}")
        target[key] = value.item() if value.size == 1 else value
    elif is_mask(key[places[0]]):
        old, everything = _select(array, key, places[0])
        target[everything] = where(old.picked, old.aligned(value), old.values)
    elif key[places[0]].ndim == 0:
        index, length = key[places[0]][()], array.shape[_axis(key, places[0], array.ndim)]
        value = plain(value).copy()
        for k in range(length):
            part = _with(key, places[0], k)
            array[part] = where(_names(index, k, length), value, array[part])
    else:
        raise Refusal(
            "a tape assigns through one symbolic position at a time, not an array of them"
        )


@records("nonzero")
def _nonzero(a: Any) -> tuple[Selection]:
    if np.ndim(a) != 1:
        raise Refusal("np.nonzero and np.where(mask) record only for a vector; index with the mask")
    return (_flatnonzero(a),)


@records("flatnonzero")
def _flatnonzero(a: Any) -> Selection:
    mask = array_of(a).flatten()
    return Selection(mask if is_mask(mask) else mask != 0, np.arange(mask.size), -1)


@records("where")
def _where(condition: Any, *branches: Any) -> Any:
    return where(condition, *branches) if branches else np.nonzero(condition)


@records("take_along_axis")
def _take_along_axis(arr: Any, indices: Any, axis: int | None = -1) -> Any:
    arr, axis = (array_of(arr).ravel(), 0) if axis is None else (array_of(arr), axis)
    if np.ndim(indices) != arr.ndim:
        raise ValueError("`indices` and `arr` must have the same number of dimensions")
    return arr[_with(tuple(np.indices(arr.shape, sparse=True)), range(arr.ndim)[axis], indices)]


@records("choose")
def _choose(a: Any, choices: Sequence[Any], mode: str = "raise") -> Any:
    if mode not in ("raise", "wrap", "clip"):
        raise ValueError(f"mode is 'raise', 'wrap' or 'clip', not {mode!r}")
    count = len(choices)
    check_lookups(np.size(a), count)
    a = np.mod(a, count) if mode == "wrap" else np.clip(a, 0, count - 1) if mode == "clip" else a
    return _select_first([np.equal(a, k) for k in range(count)], choices, np.nan)


@records("select")
def _select_first(condlist: Sequence[Any], choicelist: Sequence[Any], default: Any = 0) -> Any:
    for condition, choice in reversed(list(zip(condlist, choicelist, strict=True))):
        default = where(condition, choice, default)
    return default


@records("piecewise")
def _piecewise(x: Any, condlist: Any, funclist: Any, *arguments: Any, **keywords: Any) -> Any:
    if np.ndim(x) and not holds_symbols(condlist):
        return NotImplemented
    x = array_of(x)
    conditions = list(array_of(condlist).reshape(-1, x.size) != 0)
    if len(funclist) == len(conditions) + 1:
        conditions.append(~np.any(np.stack(conditions), axis=0))
    if len(funclist) != len(conditions):
        raise ValueError("piecewise takes a function for each condition, and perhaps one more")
    result = np.zeros_like(x.ravel())
    for mask, piece in zip(conditions, funclist, strict=True):
        result[mask] = piece(x.ravel()[mask], *arguments, **keywords) if callable(piece) else piece
    return result.reshape(x.shape)


def check_target(target: Any) -> None:
    if not isinstance(target, np.ndarray) or target.dtype != object:
        raise Refusal("an array of numbers cannot hold symbolic values; use np.zeros_like(x)")


def store(target: Any, value: Any, mask: Any = True) -> Any:
    """Writes into an array that the caller gave, as `out` does."""
    check_target(target)
    plain(target)[...] = _held(target, value if mask is True else where(mask, value, target))
    return target


@records("copyto")
def _copyto(dst: Any, src: Any, casting: str = "same_kind", where: Any = True) -> None:
    store(dst, src, where)


@records("putmask")
def _putmask(a: Any, mask: Any, values: Any) -> None:
    store(a, np.resize(plain(values), a.shape), plain(mask).reshape(a.shape))


@records("place")
def _place(arr: Any, mask: Any, vals: Any) -> None:
    mask, vals = array_of(mask).ravel() != 0, array_of(vals).ravel()
    if vals.size > 1:
        vals = vals[(np.cumsum(mask) - 1) % vals.size]
    _putmask(arr, mask, vals)
