"""Declares a layer's constructor by listing its settings, which become attributes."""

import dataclasses
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar, dataclass_transform

import opsmith._core as _core
from opsmith._generated import top
from opsmith.nn._parameter import Parameter

T = TypeVar("T")
Sizes: TypeAlias = int | Sequence[int]
Device: TypeAlias = _core.device | str | int | None
DType: TypeAlias = _core.dtype | None


@dataclass_transform(eq_default=False)
def settings(cls: type[T]) -> type[T]:
    # A default must not stay behind as a class attribute, where it would block a parameter's name.
    made = dataclasses.dataclass(eq=False, repr=False)(cls)
    for name in [name for name in cls.__annotations__ if name in vars(cls)]:
        delattr(cls, name)
    return made


def per_dimension(value: Any, count: int) -> tuple[Any, ...]:
    return tuple(value) if isinstance(value, Sequence) else (value,) * count


def new_parameter(shape: Sequence[int], device: Device, dtype: DType) -> Parameter:
    return Parameter(top.empty(shape, device=device, dtype=dtype))
