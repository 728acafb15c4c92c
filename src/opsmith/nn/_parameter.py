from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

import opsmith._core as _core
from opsmith._core import Size, Tensor
from opsmith._generated import top


class Parameter(Tensor):
    """A tensor that a module lists among its parameters when it is set as an attribute."""

    __module__ = "opsmith.nn"

    def __new__(cls, data: Tensor | None = None, requires_grad: bool = True) -> Self:
        return Tensor._make_subclass(cls, top.empty(0) if data is None else data, requires_grad)

    def __init__(self, data: Tensor | None = None, requires_grad: bool = True) -> None:
        pass

    def __deepcopy__(self, memo: dict[int, Any]) -> Tensor:
        copy = super().__deepcopy__(memo)
        copy.grad = None
        return copy

    def __repr__(self) -> str:
        return f"Parameter containing:\n{super().__repr__()}"


class _BufferClass(type):
    def __instancecheck__(cls, value: Any) -> bool:
        return isinstance(value, Tensor) and getattr(value, "_is_buffer", False)


class Buffer(Tensor, metaclass=_BufferClass):
    """Gives a tensor that a module registers as a buffer when it is set as an attribute."""

    __module__ = "opsmith.nn"
    persistent: bool

    def __new__(cls, data: Tensor | None = None, *, persistent: bool = True) -> Any:
        given = top.empty(0) if data is None else data
        tensor = given.detach().requires_grad_(given.requires_grad)
        vars(tensor).update(persistent=persistent, _is_buffer=True)
        return tensor


class _Uninitialized(Tensor):
    def materialize(
        self,
        shape: Sequence[int],
        device: _core.device | str | None = None,
        dtype: _core.dtype | None = None,
    ) -> None:
        """Gives it that shape, with values that are yet to be set."""
        self.data = top.empty(shape, device=device or self.device, dtype=dtype or self.dtype)
        self.__class__ = Parameter if isinstance(self, Parameter) else _Materialized  # type: ignore[assignment]

    @property
    def shape(self) -> Size:
        raise RuntimeError("a lazy module's tensors have no shape until it has been called once")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class _Materialized(Tensor):
    """Python cannot turn an instance of a subclass into a plain `Tensor`."""

    __module__ = "opsmith.nn"


class UninitializedParameter(_Uninitialized, Parameter):
    """A parameter whose shape its module's first input decides."""

    __module__ = "opsmith.nn"

    def __new__(cls, requires_grad: bool = True, device: Any = None, dtype: Any = None) -> Self:
        return Tensor._make_subclass(cls, top.empty(0, device=device, dtype=dtype), requires_grad)

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        pass


class UninitializedBuffer(_Uninitialized):
    """A buffer whose shape its module's first input decides."""

    __module__ = "opsmith.nn"

    def __new__(
        cls,
        requires_grad: bool = False,
        device: Any = None,
        dtype: Any = None,
        persistent: bool = True,
    ) -> Self:
        made = Tensor._make_subclass(cls, top.empty(0, device=device, dtype=dtype), requires_grad)
        vars(made).update(persistent=persistent, _is_buffer=True)
        return made

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        pass


def is_lazy(param: Any) -> bool:
    """Whether it is a tensor that has no shape yet."""
    return isinstance(param, _Uninitialized)
