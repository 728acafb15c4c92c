"""Arrays of symbolic scalars."""

import importlib
import math
import numbers
import sys
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from typing import Any

import numpy as np

from opsmith._generated.opcodes import OPERATIONS
from opsmith.tape._symbol import NO_VALUE, Recording, Refusal, Subscripts, Symbol, apply, is_truth

numbers.Number.register(Symbol)  # For np.isscalar.
# An array such as np.zeros_like(x) can hold plain numbers, which do not know their recording.
current: ContextVar[Recording | None] = ContextVar("recording", default=None)
# That module imports this one, and a program that only loads tapes never needs it.
_dispatch = cache(lambda: importlib.import_module("opsmith.tape._dispatch"))
NO_SPARSE = (
    "a tape records only the matrix product of a sparse matrix. Use opsmith.tape.matmul(a, b), or "
    "make the matrix dense with its `toarray` method"
)


def _method(name: str) -> Callable[..., Any]:
    """A method that calls NumPy's function of the same name, which records."""
    return lambda self, *arguments, **keywords: getattr(np, name)(self, *arguments, **keywords)


def _masked_method(name: str) -> Callable[..., Any]:
    """The same, for a method that needs the function only for a mask or a scalar."""

    def method(self: Any, *arguments: Any, **keywords: Any) -> Any:
        owner = np if holds_symbols(keywords.get("where")) or not self.ndim else np.ndarray
        return getattr(owner, name)(self, *arguments, **keywords)

    return method


class SymbolicArray(Subscripts, np.ndarray[Any, np.dtype[np.object_]]):
    """An array of `Symbol`s, on which NumPy's functions record instead of computing."""

    # Above a plain array's and a sparse matrix's, so that `a.dot(x)` and `x @ sparse` are ours.
    __array_priority__ = 100.0

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **keywords: Any) -> Any:
        return _dispatch().call_ufunc(ufunc, method, inputs, keywords)

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        return _dispatch().call_function(function, arguments, keywords)

    argmax, argmin, argpartition = map(_method, ("argmax", "argmin", "argpartition"))
    argsort, choose, nonzero = map(_method, ("argsort", "choose", "nonzero"))
    round, searchsorted = map(_method, ("round", "searchsorted"))
    mean, std, var = map(_masked_method, ("mean", "std", "var"))

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, np.matrix):
            raise Refusal("a tape does not record np.matrix's `*`; use `@` and np.asarray")
        if is_sparse(other) and sys.modules["scipy.sparse"].isspmatrix(other):
            return self @ other
        return np.ndarray.__mul__(self, other)

    def __float__(self) -> float:
        if holds_symbols(self):
            raise Refusal(NO_VALUE)
        return float(plain(self))

    def astype(self, dtype: Any, *arguments: Any, **keywords: Any) -> Any:
        """Gives the values that the dtype would hold, and stays symbolic."""
        kind = np.dtype(dtype).kind
        if kind not in "biuf" or not holds_symbols(self):
            return symbolic(plain(self).astype(dtype, *arguments, **keywords))
        if kind == "b":
            return self != 0
        if kind == "f":
            return symbolic(np.positive(plain(self)))
        return np.trunc(self)

    def sort(self, *arguments: Any, **keywords: Any) -> None:
        self[...] = np.sort(self, *arguments, **keywords)

    def partition(self, *arguments: Any, **keywords: Any) -> None:
        self[...] = np.partition(self, *arguments, **keywords)

    def take(self, indices: Any, axis: Any = None, out: Any = None, mode: Any = "raise") -> Any:
        if not holds_symbols(indices):
            return symbolic(plain(self).take(indices, axis, out, mode))
        source = self.ravel() if axis is None else self
        axis = range(source.ndim)[axis or 0]
        if out is not None or mode != "raise":
            raise Refusal("a tape cannot record take with symbolic indices and `out` or `mode`")
        return source[(slice(None),) * axis + (array_of(indices) + 0,)]


def is_sparse(value: Any) -> bool:
    """Whether a value is one of SciPy's sparse matrices or arrays. This does not import SciPy."""
    sparse = sys.modules.get("scipy.sparse")
    return sparse is not None and sparse.issparse(value)


def holds_symbols(value: Any) -> bool:
    """Whether a value is symbolic, or is a list, a tuple or an array with a symbolic element."""
    if isinstance(value, np.ndarray):
        return value.dtype == object and Symbol in map(type, value.flat)
    if isinstance(value, (list, tuple)):
        return any(map(holds_symbols, value))
    return type(value) is Symbol


def is_mask(value: Any) -> bool:
    """Whether NumPy would hold every element as a bool."""
    return all(map(is_truth, plain(value).flat))


def plain(value: Any) -> Any:
    """An object array that NumPy will not hand back to us."""
    if hasattr(value, "fill_value") and np.ma.is_masked(value):
        raise Refusal("a tape would lose a masked array's mask; use its `filled` method")
    return np.asarray(value, dtype=object)


def array_of(value: Any) -> Any:
    """A symbolic array, even for a scalar or for plain numbers."""
    return plain(value).view(SymbolicArray)


def axes_first(value: Any, axis: Any) -> Any:
    """A symbolic array whose first axis is the given ones merged, or all of them for None."""
    array = plain(value)
    axes = range(array.ndim) if axis is None else np.atleast_1d(axis).tolist()
    moved = np.moveaxis(array, axes, range(len(axes)))
    return array_of(moved.reshape(math.prod(moved.shape[: len(axes)]), *moved.shape[len(axes) :]))


def symbolic(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.dtype == object:
        return value.view(SymbolicArray) if value.ndim else value[()]
    if isinstance(value, tuple) and hasattr(value, "_make"):  # Such as `unique_counts` gives.
        return value._make(map(symbolic, value))
    return type(value)(map(symbolic, value)) if type(value) in (tuple, list) else value


def _new_recorder(name: str, recording: Recording | None) -> Any:
    code, count = OPERATIONS[name]
    return np.frompyfunc(partial(apply, code, recording=recording), count, 1)


_recorder = lru_cache(_new_recorder)


def recorder(name: str) -> Any:
    """A ufunc that records an opcode."""
    return _recorder(name, current.get())


def operation(name: str, *operands: Any) -> Any:
    """Records an opcode on each element."""
    return symbolic(recorder(name)(*map(plain, operands)))


def where(condition: Any, a: Any, b: Any) -> Any:
    """`a` where the condition holds and `b` elsewhere, decided each time the tape is evaluated.

    With no symbolic argument it is `numpy.where`, so a function can also be called on numbers.
    """
    if all(np.asarray(value).dtype != object for value in (condition, a, b)):
        return np.where(condition, a, b)
    return operation("where", condition, a, b)


def operate_on_sequence(code: int, operands: tuple[Any, ...], other: Any) -> Any:
    """An operator between a symbolic scalar and `other`, which is no number."""
    if is_sparse(other):
        raise Refusal(NO_SPARSE)
    if not isinstance(other, (list, tuple, range)):
        return NotImplemented
    return symbolic(np.frompyfunc(partial(apply, code), 2, 1)(*map(plain, operands)))
