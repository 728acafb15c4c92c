"""A model's parameters as a whole."""

from collections.abc import Iterable
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import top


def parameters_to_vector(parameters: Iterable[Tensor]) -> Tensor:
    """Their elements, end to end."""
    return top.cat([parameter.reshape(-1) for parameter in parameters])


def vector_to_parameters(vec: Tensor, parameters: Iterable[Tensor]) -> None:
    """Points each parameter at its part of such a vector."""
    start = 0
    for parameter in parameters:
        parameter.data = vec[start : (start := start + parameter.numel())].view_as(parameter).data


def skip_init(module_cls: Any, *args: Any, device: Any = "cpu", **kwargs: Any) -> Any:
    """Makes a module whose constructor takes `device`, and leaves its values unset."""
    return module_cls(*args, device="meta", **kwargs).to_empty(device=device)
