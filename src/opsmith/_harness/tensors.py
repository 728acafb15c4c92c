"""What the tests ask of a tensor of either library, or of the tensors inside a value."""

from collections.abc import Callable
from typing import Any

import torch

from opsmith._core import Tensor, to_torch


def among(value: Any) -> list[Any]:
    if isinstance(value, (tuple, list)):
        return [tensor for item in value for tensor in among(item)]
    return [value] if isinstance(value, (torch.Tensor, Tensor)) else []


def mapped(change: Callable[[Any], Any], value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        items = [mapped(change, item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    return change(value) if among(value) else value


def is_inexact(tensor: Any) -> bool:
    return bool(tensor.is_floating_point() or tensor.is_complex())


def strided(tensor: Any) -> Any:
    """The same values, two elements apart in memory."""
    if tensor.ndim == 0 or tensor.is_conj() or tensor.is_neg():
        return tensor
    return tensor.new_zeros((*tensor.shape, 2))[..., 0].copy_(tensor)


def doubled(tensor: Any) -> Any:
    return tensor.double() if tensor.is_floating_point() else tensor


def _storage(tensor: Tensor) -> int:
    return 0 if tensor.is_sparse else int(to_torch(tensor).untyped_storage().data_ptr())


def form(tensor: Tensor) -> object:
    return tensor.shape, tensor.is_sparse or tensor.stride(), _storage(tensor)


def share_memory(first: Tensor, second: Tensor) -> bool:
    return _storage(first) == _storage(second) != 0


def are_equal(first: Tensor, second: Tensor) -> bool:
    """NaNs equal each other here."""
    a, b = first.to_dense(), second.to_dense()
    return a.shape == b.shape and bool(((a == b) | ((a != a) & (b != b))).all())
