"""How NumPy's functions record, when they are called on symbolic values."""

import math
from typing import Any

import numpy as np

from opsmith._generated.opcodes import UFUNCS
from opsmith.tape._arrays import SymbolicArray, operation, plain, recorder, symbolic, where
from opsmith.tape._composed import COMPOSED, FUNCTIONS, LOGICAL
from opsmith.tape._symbol import Symbol, is_boolean

_ASSOCIATIVE = ("add", "multiply", "maximum", "minimum", "logical_and", "logical_or")


def _reduce(
    ufunc: np.ufunc, array: Any, axis: Any = 0, keepdims: bool = False, initial: Any = None
) -> Any:
    """Combines neighbours in pairs, which is more exact than a chain, and shallower."""
    array = plain(array)
    axes = tuple(range(array.ndim)) if axis is None else np.atleast_1d(axis).tolist()
    moved = np.moveaxis(array, axes, range(len(axes)))
    kept = moved.shape[len(axes) :]
    items = moved.reshape(math.prod(moved.shape[: len(axes)]), math.prod(kept))
    if initial is None and not len(items):
        initial = ufunc.reduce(np.zeros(0))
    if initial is not None:
        items = np.concatenate([np.full((1, items.shape[1]), plain(initial)), items])
    if ufunc.__name__.startswith("logical"):
        items = plain(operation("ne", items, 0))
    while len(items) > 1:
        even = len(items) // 2 * 2
        pairs = ufunc(symbolic(items[:even:2]), symbolic(items[1:even:2]))
        items = np.concatenate([plain(pairs), items[even:]])
    if ufunc is np.add:
        items = np.positive(items)  # A sum of truth values is a count, which is a number.
    result = items.reshape(kept)
    return np.expand_dims(result, axes) if keepdims else result


def _result(ufunc: np.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    name = ufunc.__name__
    if name in ("matmul", "vecdot", "matvec", "vecmat"):
        return ufunc(*map(plain, inputs), **keywords)
    if method == "reduce" and name in _ASSOCIATIVE and "where" not in keywords:
        return _reduce(ufunc, *inputs, **keywords)
    if name in UFUNCS and "where" not in keywords:
        operands = [x if method == "at" and i < 2 else plain(x) for i, x in enumerate(inputs)]
        operands[0] = plain(operands[0])
        return getattr(recorder(UFUNCS[name]), method)(*operands, **keywords)
    if name in LOGICAL and not all(is_boolean(x) for value in inputs for x in plain(value).flat):
        raise TypeError(
            f"{name} needs truth values, such as comparisons, not real numbers; compare with 0, or "
            f"use np.logical_{LOGICAL[name]}"
        )
    if name in COMPOSED and method == "__call__" and not keywords:
        return COMPOSED[name](*[symbolic(plain(value)) for value in inputs])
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
    result = symbolic(_result(ufunc, method, inputs, options))
    if out is None:
        return result
    if out.dtype != object:
        raise TypeError("an array of numbers cannot hold symbolic values; use np.zeros_like(x)")
    out[...] = result
    return out


def call_function(function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if function in FUNCTIONS:
        return FUNCTIONS[function](*arguments, **keywords)
    if function is np.where and len(arguments) == 3:
        return where(*arguments)
    if function in (np.round, np.around):
        scale = 10.0 ** (arguments[1] if len(arguments) > 1 else keywords.get("decimals", 0))
        return np.rint(arguments[0] * scale) / scale
    if function is not np.ndim and arguments and isinstance(arguments[0], Symbol):
        arguments = (plain(arguments[0]).view(SymbolicArray), *arguments[1:])
    return symbolic(function._implementation(*arguments, **keywords))
