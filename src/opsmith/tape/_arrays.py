"""Arrays of symbolic scalars."""

from contextvars import ContextVar
from functools import partial
from typing import Any

import numpy as np

from opsmith._generated.opcodes import OPERATIONS
from opsmith.tape._symbol import Recording, apply

# An array such as np.zeros_like(x) can hold plain numbers, which do not know their recording.
current: ContextVar[Recording | None] = ContextVar("recording", default=None)


class SymbolicArray(np.ndarray[Any, np.dtype[np.object_]]):
    """An array of `Symbol`s, on which NumPy's functions record instead of computing."""

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **keywords: Any) -> Any:
        from opsmith.tape._dispatch import call_ufunc

        return call_ufunc(ufunc, method, inputs, keywords)

    def __array_function__(self, function: Any, types: Any, arguments: Any, keywords: Any) -> Any:
        from opsmith.tape._dispatch import call_function

        return call_function(function, arguments, keywords)


def plain(value: Any) -> Any:
    """An object array that NumPy will not hand back to us."""
    return np.asarray(value, dtype=object)


def symbolic(value: Any) -> Any:
    if isinstance(value, np.ndarray) and value.dtype == object:
        return value.view(SymbolicArray) if value.ndim else value[()]
    return type(value)(map(symbolic, value)) if type(value) in (tuple, list) else value


def recorder(name: str) -> Any:
    code, count = OPERATIONS[name]
    return np.frompyfunc(partial(apply, code, recording=current.get()), count, 1)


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
