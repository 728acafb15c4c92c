"""How NumPy's functions record, when they are called on symbolic values."""

import re
from functools import partial
from typing import Any

import numpy as np

from opsmith._generated.opcodes import UFUNCS
from opsmith.tape import _functions, _linalg, _ordering  # noqa: F401  They fill REWRITTEN.
from opsmith.tape._arrays import (
    NO_SPARSE,
    SymbolicArray,
    array_of,
    axes_first,
    holds_symbols,
    is_mask,
    is_sparse,
    operation,
    plain,
    recorder,
    symbolic,
    where,
)
from opsmith.tape._composed import COMPOSED, FUNCTIONS, LOGICAL
from opsmith.tape._indexing import check_target, store
from opsmith.tape._matmul import matmul
from opsmith.tape._registry import COUNTING, INHERITED, REWRITTEN
from opsmith.tape._selection import Selection
from opsmith.tape._symbol import Refusal, Symbol, is_boolean

# These are associative, as is every ufunc with an identity.
_EXTREMES = ("maximum", "minimum", "fmax", "fmin")
_ORDINARY = (np.ndarray, Symbol, float, int)
_PRODUCTS = ("matmul", "vecdot", "matvec", "vecmat")


def _reduce(
    ufunc: np.ufunc,
    array: Any,
    axis: Any = 0,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = True,
) -> Any:
    """Combines neighbours in pairs, which is more exact than a chain, and shallower."""
    name, array = ufunc.__name__, plain(array)
    if where is not True:
        if ufunc.identity is None and initial is None:
            raise ValueError(f"{name}.reduce needs `initial` to take a mask")
        neutral = initial if ufunc.identity is None else ufunc.identity
        array = plain(operation("where", np.broadcast_to(where, array.shape), array, neutral))
    items = plain(axes_first(array, axis))
    if initial is None and (not len(items) or ufunc is np.hypot):
        initial = ufunc.reduce(np.zeros(0))
    if initial is not None:
        items = np.concatenate([np.full((1, *items.shape[1:]), plain(initial)), items])
    if name.startswith("logical"):
        items = plain(operation("ne", items, 0))
    combine = recorder(UFUNCS[name]) if name in UFUNCS else partial(_compose, name)
    while len(items) > 1:
        even = len(items) // 2 * 2
        items = np.concatenate([plain(combine(items[:even:2], items[1:even:2])), items[even:]])
    # A sum of truth values is a number. Either way the result is a new array.
    result = (np.positive(items) if ufunc is np.add else items.copy())[0, ...]
    if keepdims:
        return np.expand_dims(result, tuple(range(array.ndim)) if axis is None else axis)
    return result


def _compose(name: str, *inputs: Any) -> Any:
    # Copies, since a function such as `positive` gives back its argument.
    return COMPOSED[name](*[symbolic(plain(value).copy()) for value in inputs])


def _result(ufunc: np.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    name = ufunc.__name__
    if name in _PRODUCTS or name.endswith("(vectorized)"):  # These loop over objects.
        return getattr(ufunc, method)(*map(plain, inputs), **keywords)
    if name in LOGICAL and not all(is_boolean(x) for value in inputs for x in plain(value).flat):
        raise Refusal(
            f"{name} needs truth values, such as comparisons, not real numbers; compare with 0, or "
            f"use np.logical_{LOGICAL[name]}"
        )
    if name not in UFUNCS and name not in COMPOSED:
        raise Refusal(f"a tape cannot record {name}")
    if method == "reduce" and (ufunc.identity is not None or name in _EXTREMES):
        return _reduce(ufunc, *inputs, **keywords)
    is_call = method == "__call__"
    if keywords if is_call else "where" in keywords or ufunc.nout > 1:
        given = f" with {', '.join(keywords)}" if keywords else ""
        raise Refusal(f"a tape cannot record {name if is_call else f'{name}.{method}'}{given}")
    if name in UFUNCS:
        each = recorder(UFUNCS[name])
    elif is_call:
        return _compose(name, *inputs)
    else:
        each = np.frompyfunc(lambda *row: _compose(name, *plain([row]).T)[0], ufunc.nin, 1)
    operands = list(map(plain, inputs))
    if name.startswith("logical") and method != "at":
        operands[0] = plain(operation("ne", operands[0], 0))
    if method in ("at", "reduceat"):
        if holds_symbols(inputs[1]):
            raise Refusal(f"a tape cannot record {name}.{method} with symbolic indices")
        operands[1] = inputs[1]
    if method == "at":
        check_target(inputs[0])
    return getattr(each, method)(*operands, **keywords)


def _on_selection(
    selection: Selection, ufunc: np.ufunc, method: str, inputs: Any, keywords: dict[str, Any]
) -> Any:
    if method != "__call__" or ufunc.__name__ in _PRODUCTS:
        return selection.call(ufunc, ufunc.__name__, inputs, keywords)
    (out,) = keywords.pop("out", [None])
    result = selection.map(ufunc, inputs, keywords)
    if out is None:
        return result
    if not isinstance(out, Selection):
        selection.refuse()
    store(selection.aligned(out), result.values)
    return out


def call_ufunc(
    ufunc: np.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]
) -> Any:
    for value in inputs:
        if isinstance(value, _ORDINARY):
            continue
        if type(value) is Selection:
            return _on_selection(value, ufunc, method, inputs, keywords)
        if is_sparse(value):
            return _on_sparse(ufunc.__name__, inputs, keywords)
    is_elementwise = method in ("__call__", "outer")
    if ufunc is np.add and is_elementwise and "dtype" not in keywords and all(map(is_mask, inputs)):
        ufunc = np.maximum  # NumPy's sum of two masks is their `or`.
    if not keywords:
        return symbolic(_result(ufunc, method, inputs, keywords))
    if not is_elementwise and np.dtype(keywords.get("dtype")).kind in "iu":
        inputs = (array_of(inputs[0]).astype(int), *inputs[1:])
    for name in ("dtype", "casting", "order", "subok"):
        keywords.pop(name, None)  # The tape's own dtype sets the precision.
    outs = keywords.pop("out", [None] * ufunc.nout)
    mask = keywords.pop("where", True) if is_elementwise or keywords.get("where") is True else True
    result = symbolic(_result(ufunc, method, inputs, keywords))
    parts = []
    for part, out in zip(result if ufunc.nout > 1 else [result], outs, strict=True):
        if out is not None:
            parts.append(store(out, part, mask))
        else:
            parts.append(part if mask is True else where(mask, part, np.nan))
    return tuple(parts) if ufunc.nout > 1 else parts[0]


def _on_sparse(name: str, inputs: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if name != "matmul" or keywords:
        raise Refusal(NO_SPARSE)
    return matmul(*inputs)


def _as_numbers(arguments: Any) -> tuple[Any, ...]:
    """The arguments of a call whose symbolic arrays hold only plain numbers."""
    return tuple(np.array(x.tolist()) if type(x) is SymbolicArray else x for x in arguments)


def _attempt(function: Any, arguments: Any, keywords: dict[str, Any]) -> Any:
    """What NumPy's own code makes of plain objects, or NotImplemented if it asks for a value.

    It needs none to put one element in order, for example.
    """

    def bare(value: Any) -> Any:
        return plain(value) if type(value) in (SymbolicArray, Symbol) else value

    if not holds_symbols([*arguments, *keywords.values()]):
        arguments = _as_numbers(arguments)  # As objects, NaN would be out of order.
    options = {name: bare(value) for name, value in keywords.items()}
    try:
        return symbolic(function._implementation(*map(bare, arguments), **options))
    except Exception:  # Its loops report a failed comparison in many ways, even as SystemError.
        return NotImplemented


def _attempt_or_refuse(function: Any, arguments: Any, keywords: dict[str, Any], what: str) -> Any:
    # NumPy would have emptied the file by the time that it failed.
    is_saving = function.__name__.startswith("save")
    if is_saving or (result := _attempt(function, arguments, keywords)) is NotImplemented:
        raise Refusal(f"a tape cannot record {what}") from None
    return result


def _call_rewritten(function: Any, name: str, arguments: Any, keywords: dict[str, Any]) -> Any:
    given = (*arguments, *keywords.values())
    if name in COUNTING and all(np.size(x) == 1 for x in given if holds_symbols(x)):
        result = _attempt(function, arguments, keywords)
        if result is not NotImplemented:
            return result
    options = dict(keywords)
    out = options.pop("out", None)
    try:
        result = REWRITTEN[name](*arguments, **options)
    except TypeError as error:
        if not re.search("unexpected keyword|positional argument", str(error)):
            raise
        what = f"numpy.{name} with these arguments: {error}"
        return _attempt_or_refuse(function, arguments, keywords, what)
    return result if out is None or result is NotImplemented else store(out, result)


def call_function(function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    name = f"{function.__module__}.{function.__name__}".removeprefix("numpy.")
    for value in (*arguments, *keywords.values()):
        if type(value) is Selection:
            return value.call(function, name, arguments, keywords)
        if is_sparse(value):
            return _on_sparse(name, arguments, keywords)
    if function in FUNCTIONS:
        return FUNCTIONS[function](*arguments, **keywords)
    if not name.endswith("_like") and "dtype" in keywords:
        keywords = dict(keywords)
        if keywords["dtype"] is None or np.dtype(keywords["dtype"]).kind == "f":
            del keywords["dtype"]  # The tape's own dtype sets the precision.
    if not hasattr(function, "_implementation"):  # A constructor that was given `like=x`.
        return array_of(function(*arguments, **keywords))
    if name in REWRITTEN:
        result = _call_rewritten(function, name, arguments, keywords)
        if result is not NotImplemented:
            return symbolic(result)
    elif name not in INHERITED:
        if holds_symbols([*arguments, *keywords.values()]):
            return _attempt_or_refuse(function, arguments, keywords, f"numpy.{name}")
        arguments = _as_numbers(arguments)
    if keywords.get("out") is not None:
        check_target(keywords["out"])
    if arguments and isinstance(arguments[0], Symbol):
        arguments = (array_of(arguments[0]), *arguments[1:])
    return symbolic(function._implementation(*arguments, **keywords))
