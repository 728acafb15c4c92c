"""The elements that a symbolic mask picks, whose number is not known while recording."""

from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from opsmith.tape._arrays import SymbolicArray, array_of, current, plain, symbolic
from opsmith.tape._symbol import Refusal

_NO_LENGTH = (
    "the length of x[mask] is not known while a tape is being recorded. It can be used element by "
    "element with scalars and other selections by the same mask, assigned through that mask, and "
    "reduced with sum, prod, mean, var, std, min, max, any or all. Otherwise use "
    "np.where(mask, a, b), which keeps every element."
)
_REDUCTIONS = {"sum", "prod", "mean", "var", "std", "any", "all", "min", "max", "amin", "amax"}
_ELEMENTWISE = {"around", "clip", "copy", "fix", "isclose", "nan_to_num", "round", "sinc", "where"}
# These treat each element of one argument alone.
_CURVES = {"interp": 0, "polyval": 1}


class Selection(np.lib.mixins.NDArrayOperatorsMixin):
    """`x[mask]`. It computes on every element, and the mask is applied where the result is used.

    `values` is what a mask that is all true would pick. `mask` is flat, and lies along `axis` of
    `values`, which is negative so that broadcasting does not move it.
    """

    __array_ufunc__ = SymbolicArray.__array_ufunc__
    __array_function__ = SymbolicArray.__array_function__

    def __init__(self, mask: Any, values: Any, axis: int) -> None:
        self.mask, self.values, self.axis = mask, array_of(values), axis

    @property
    def picked(self) -> Any:
        """The mask, shaped to broadcast against `values`."""
        return self.mask.reshape(-1, *[1] * (-self.axis - 1))

    @property
    def size(self) -> Any:
        return self.mask.sum() * (self.values.size // self.mask.size)

    def aligned(self, other: Any) -> Any:
        """What stands for `other` beside `values`."""
        if not isinstance(other, Selection):
            shape = plain(other).shape
            if len(shape) >= -self.axis and shape[self.axis] != 1:
                raise Refusal(_NO_LENGTH)
            return other
        recording = current.get()
        if recording is None:
            raise ValueError("this symbolic value belongs to another call of record()")
        ours, theirs = (list(map(recording.number_of, x.mask.flat)) for x in (self, other))
        if other.axis != self.axis or ours != theirs:
            raise Refusal(_NO_LENGTH)
        return other.values

    def map(self, function: Callable[..., Any], arguments: Any, keywords: dict[str, Any]) -> Any:
        """Calls a function that treats each element alone."""
        options = {name: self.aligned(value) for name, value in keywords.items()}
        result = function(*map(self.aligned, arguments), **options)
        if isinstance(result, tuple):
            return tuple(Selection(self.mask, part, self.axis) for part in result)
        return Selection(self.mask, result, self.axis)

    def _reduce(self, name: str, axis: int | None = None, **options: Any) -> Any:
        reduce = getattr(np, name)
        if "keepdims" in options or "where" in options or isinstance(axis, tuple):
            raise Refusal(_NO_LENGTH)
        ndim = self.values.ndim
        along = self.axis if axis is None else range(-ndim, 0)[axis]
        if along != self.axis:
            rest = reduce(self.values, along, **options)
            return Selection(self.mask, rest, self.axis + (along > self.axis))
        if name.endswith(("min", "max")):
            options.setdefault("initial", np.inf if name.endswith("min") else -np.inf)
        return reduce(self.values, axis, where=self.picked, **options)

    def call(
        self, function: Callable[..., Any], name: str, arguments: Any, keywords: dict[str, Any]
    ) -> Any:
        """One of NumPy's functions, among whose arguments this is."""
        place = next((i for i, value in enumerate(arguments) if value is self), -1)
        if place == 0 and name in _REDUCTIONS:
            return self._reduce(name, *arguments[1:], **keywords)
        if name in ("dot", "matmul") and all(
            isinstance(x, Selection) and x.values.ndim == 1 for x in arguments
        ):
            return np.sum(arguments[0] * arguments[1])
        if name == "linalg.norm" and len(arguments) == 1 and not keywords:
            return function(np.where(self.picked, self.values, 0))
        if name in _ELEMENTWISE and not (name == "where" and len(arguments) == 1):
            return self.map(function, arguments, keywords)
        if name in _CURVES and place == _CURVES[name]:
            before, after = arguments[:place], arguments[place + 1 :]
            return self.map(lambda x: function(*before, x, *after, **keywords), [self], {})
        raise Refusal(f"numpy.{name} cannot be recorded: {_NO_LENGTH}")

    def __getattr__(self, name: str) -> Any:
        if name in _REDUCTIONS | {"clip", "copy", "dot", "round"}:
            return lambda *arguments, **keywords: getattr(np, name)(self, *arguments, **keywords)
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        raise Refusal(_NO_LENGTH)

    def refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise Refusal(_NO_LENGTH)

    __array__ = __bool__ = __getitem__ = __iter__ = __len__ = __setitem__ = refuse

    def __repr__(self) -> str:
        return f"<selection from {symbolic(self.values)}>"
