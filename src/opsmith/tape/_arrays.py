"""Arrays of symbolic scalars, and how NumPy's functions record on them."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any

import numpy as np

from opsmith._generated.opcodes import OPERATIONS, UFUNCS
from opsmith.tape._symbol import Recording, Symbol, apply, is_boolean

# An array such as np.zeros_like(x) can hold plain numbers, which do not know their recording.
current: ContextVar[Recording | None] = ContextVar("recording", default=None)

# The functions that are not one operation.
_COMPOSED: dict[str, Callable[..., Any]] = {
    "positive": lambda a: a,
    "conjugate": lambda a: a,
    "square": lambda a: a * a,
    "clip": lambda a, low, high: np.minimum(np.maximum(a, low), high),
    "floor_divide": lambda a, b: np.rint((a - a % b) / b),
    "modf": lambda a: (operation("fract", a), np.trunc(a)),
    "deg2rad": lambda a: a * (math.pi / 180),
    "radians": lambda a: a * (math.pi / 180),
    "rad2deg": lambda a: a * (180 / math.pi),
    "degrees": lambda a: a * (180 / math.pi),
    "isnan": lambda a: a != a,
    "logical_not": lambda a: a == 0,
    "logical_and": lambda a, b: (a != 0) * (b != 0),
    "logical_or": lambda a, b: np.maximum(a != 0, b != 0),
    "logical_xor": lambda a, b: (a != 0) != (b != 0),
    "logaddexp": lambda a, b: where(
        a < b, b + np.log1p(np.exp(a - b)), a + np.log1p(np.exp(b - a))
    ),
}
_LOGICAL = {"invert": "not", "bitwise_and": "and", "bitwise_or": "or", "bitwise_xor": "xor"}
_COMPOSED |= {name: _COMPOSED[f"logical_{word}"] for name, word in _LOGICAL.items()}
_ASSOCIATIVE = ("add", "multiply", "maximum", "minimum", "logical_and", "logical_or")


class SymbolicArray(np.ndarray[Any, np.dtype[np.object_]]):
    """An array of `Symbol`s, on which NumPy's functions record instead of computing."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **keywords: Any) -> Any:
        return call_ufunc(ufunc, method, inputs, keywords)

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        return call_function(function, arguments, keywords)


def _plain(value: Any) -> Any:
    """An object array that NumPy will not hand back to us."""
    return np.asarray(value, dtype=object)


def _symbolic(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.dtype == object:
        return value.view(SymbolicArray) if value.ndim else value[()]
    return type(value)(map(_symbolic, value)) if type(value) in (tuple, list) else value


def _recorder(name: str) -> Any:
    code, count = OPERATIONS[name]
    return np.frompyfunc(partial(apply, code, recording=current.get()), count, 1)


def operation(name: str, *operands: Any) -> Any:
    """Records an opcode on each element."""
    return _symbolic(_recorder(name)(*map(_plain, operands)))


def where(condition: Any, a: Any, b: Any) -> Any:
    """`a` where the condition holds and `b` elsewhere, decided each time the tape is evaluated.

    With no symbolic argument it is `numpy.where`, so a function can also be called on numbers.
    """
    if all(np.asarray(value).dtype != object for value in (condition, a, b)):
        return np.where(condition, a, b)
    return operation("where", condition, a, b)


def _reduce(
    ufunc: np.ufunc, array: Any, axis: Any = 0, keepdims: bool = False, initial: Any = None
) -> Any:
    """Combines neighbours in pairs, which is more exact than a chain, and shallower."""
    array = _plain(array)
    axes = tuple(range(array.ndim)) if axis is None else np.atleast_1d(axis).tolist()
    moved = np.moveaxis(array, axes, range(len(axes)))
    kept = moved.shape[len(axes) :]
    items = moved.reshape(math.prod(moved.shape[: len(axes)]), math.prod(kept))
    if initial is None and not len(items):
        initial = ufunc.reduce(np.zeros(0))
    if initial is not None:
        items = np.concatenate([np.full((1, items.shape[1]), _plain(initial)), items])
    if ufunc.__name__.startswith("logical"):
        items = _plain(operation("ne", items, 0))
    while len(items) > 1:
        even = len(items) // 2 * 2
        pairs = ufunc(_symbolic(items[:even:2]), _symbolic(items[1:even:2]))
        items = np.concatenate([_plain(pairs), items[even:]])
    if ufunc is np.add:
        items = np.positive(items)  # A sum of truth values is a count, which is a number.
    result = items.reshape(kept)
    return np.expand_dims(result, axes) if keepdims else result


def _result(ufunc: np.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    name = ufunc.__name__
    if name in ("matmul", "vecdot", "matvec", "vecmat"):
        return ufunc(*map(_plain, inputs), **keywords)
    if method == "reduce" and name in _ASSOCIATIVE and "where" not in keywords:
        return _reduce(ufunc, *inputs, **keywords)
    if name in UFUNCS and "where" not in keywords:
        operands = [x if method == "at" and i < 2 else _plain(x) for i, x in enumerate(inputs)]
        operands[0] = _plain(operands[0])
        return getattr(_recorder(UFUNCS[name]), method)(*operands, **keywords)
    if name in _LOGICAL and not all(is_boolean(x) for value in inputs for x in _plain(value).flat):
        raise TypeError(
            f"{name} needs truth values, such as comparisons, not real numbers; compare with 0, or "
            f"use np.logical_{_LOGICAL[name]}"
        )
    if name in _COMPOSED and method == "__call__" and not keywords:
        return _COMPOSED[name](*[_symbolic(_plain(value)) for value in inputs])
    called = name if method == "__call__" else f"{name}.{method}"
    given = f" with {', '.join(keywords)}" if keywords else ""
    raise TypeError(f"a tape cannot record {called}{given}")


def call_ufunc(
    ufunc: np.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]
) -> Any:
    (out, *_), options = keywords.get("out", [None]), dict(keywords)
    # The tape's own dtype sets the precision.
    for name in ("out", "dtype", "casting", "subok", *["where"] * (keywords.get("where") is True)):
        options.pop(name, None)
    result = _symbolic(_result(ufunc, method, inputs, options))
    if out is None:
        return result
    if out.dtype != object:
        raise TypeError("an array of numbers cannot hold symbolic values; use np.zeros_like(x)")
    out[...] = result
    return out


def call_function(function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if function is np.where and len(arguments) == 3:
        return where(*arguments)
    if function in (np.round, np.around):
        scale = 10.0 ** (arguments[1] if len(arguments) > 1 else keywords.get("decimals", 0))
        return np.rint(arguments[0] * scale) / scale
    if function is not np.ndim and arguments and isinstance(arguments[0], Symbol):
        arguments = (_plain(arguments[0]).view(SymbolicArray), *arguments[1:])
    return _symbolic(function._implementation(*arguments, **keywords))
