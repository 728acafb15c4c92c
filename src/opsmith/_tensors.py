"""What the parts that handle gradients ask of a single tensor."""

from typing import Any

from opsmith._core import Tensor
from opsmith._generated import top


def is_tracked(value: Any) -> bool:
    return isinstance(value, Tensor) and value.requires_grad


def as_real(tensor: Tensor) -> Tensor:
    """A complex tensor as pairs along a last dimension. Any other stays itself."""
    return top.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
