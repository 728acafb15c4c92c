from __future__ import annotations

from typing import Self

from opsmith._core import Tensor
from opsmith._generated import top


class Parameter(Tensor):
    """A tensor that a module lists among its parameters when it is set as an attribute."""

    def __new__(cls, data: Tensor | None = None, requires_grad: bool = True) -> Self:
        return Tensor._make_subclass(cls, top.empty(0) if data is None else data, requires_grad)

    def __init__(self, data: Tensor | None = None, requires_grad: bool = True) -> None:
        pass

    def __repr__(self) -> str:
        return f"Parameter containing:\n{super().__repr__()}"
