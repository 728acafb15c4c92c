"""Descriptions of methods and tensors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from opsmith._core import Handle
from opsmith._generated import private_executorch as native
from opsmith.executorch._values import python_form


class TensorLayout(NamedTuple):
    """A tensor's element type and its shape in memory. A dynamic one gives its largest sizes."""

    dtype: str
    sizes: tuple[int, ...]
    strides: tuple[int, ...]
    dim_order: tuple[int, ...]
    """The dimensions from the outermost in memory to the innermost."""
    numel: int
    element_size: int
    nbytes: int
    is_dense: bool
    is_memory_planned: bool
    is_dynamic: bool
    name: str

    @staticmethod
    def from_dim_order(dtype: str, sizes: Sequence[int], dim_order: Sequence[int]) -> TensorLayout:
        """The dense layout with that dim order, which gives its strides."""
        return layout_of(native.layout_from_dim_order(dtype, sizes, dim_order))

    @staticmethod
    def from_strides(dtype: str, sizes: Sequence[int], strides: Sequence[int]) -> TensorLayout:
        """The layout with those strides, which gives its dim order and whether it is dense."""
        return layout_of(native.layout_from_strides(dtype, sizes, strides))

    def offset(self, coordinate: Sequence[int]) -> int:
        """How many elements from the start the element at a coordinate lies."""
        handle = native.layout_from_strides(self.dtype, self.sizes, self.strides)
        return native.layout_offset(handle, coordinate)


def layout_of(handle: Handle) -> TensorLayout:
    parts = *native.layout_shape(handle), *native.layout_size(handle), *native.layout_traits(handle)
    return TensorLayout(*parts)


class ValueInfo(NamedTuple):
    """An input or an output. `tag` is "tensor", "int", "none" and so on."""

    tag: str
    layout: TensorLayout | None


class MethodMeta(NamedTuple):
    """What a method takes, gives and needs."""

    name: str
    inputs: tuple[ValueInfo, ...]
    outputs: tuple[ValueInfo, ...]
    attributes: dict[str, TensorLayout]
    planned_buffer_sizes: tuple[int, ...]
    backends: tuple[str, ...]
    needs_data: bool
    """Whether it has tensors in a .ptd file. A back end's own weights are not counted."""


def metadata_of(program: Handle, name: str) -> MethodMeta:
    handle = native.program_metadata(program, name)

    def values(role: str) -> tuple[ValueInfo, ...]:
        indices = range(native.metadata_count(handle, role))
        pairs = [native.metadata_value(handle, role, index) for index in indices]
        return tuple(ValueInfo(tag, layout and layout_of(layout)) for tag, layout in pairs)

    return MethodMeta(
        name=name,
        inputs=values("input"),
        outputs=values("output"),
        attributes={layout.name: layout for _, layout in values("attribute") if layout},
        planned_buffer_sizes=native.metadata_planned_sizes(handle),
        backends=tuple(python_form(native.metadata_backends(handle))),
        needs_data=native.metadata_needs_data(handle),
    )
