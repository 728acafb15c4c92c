"""Compares opsmith's results with PyTorch's. Values cross as bytes, never as a shared tensor."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from opsmith._core import Tensor

# Examples name what they need as users do, so the tests take the package as a whole.
ours: Any = sys.modules["opsmith"]
_INTEGERS = {1: "uint8", 2: "int16", 4: "int32", 8: "int64"}


def name_of(constant: object) -> str:
    return str(constant).partition(".")[2]


def _copied(tensor: Any, source: Any, target: Any) -> Any:
    """A tensor in `target` with the same values, dtype and shape as one in `source`."""
    dense = tensor.detach().to_dense().cpu().resolve_conj().resolve_neg()
    flat = dense.reshape(-1).clone(memory_format=source.contiguous_format)
    raw = np.array(flat.as_strided([flat.numel()], [1]).view(source.uint8).numpy())
    result = target.empty(tuple(tensor.shape), dtype=getattr(target, name_of(tensor.dtype)))
    result.view(-1).view(target.uint8).copy_(target.from_numpy(raw))
    return result


def as_torch(tensor: Tensor) -> Any:
    return _copied(tensor, ours, torch)


def as_opsmith(tensor: Any) -> Any:
    """A copy with the same strides and offset, over a copy of the whole storage."""
    if tensor.is_conj():
        return as_opsmith(tensor.conj()).conj()
    whole = torch.empty(0, dtype=tensor.dtype).set_(tensor.untyped_storage())
    view = (tuple(tensor.shape), tensor.stride(), tensor.storage_offset())
    return _copied(whole, torch, ours).as_strided(*view).detach()


def bits(tensor: Any) -> Any:
    """A PyTorch tensor's bit patterns, which tell NaNs and zeros apart."""
    return tensor.contiguous().view(getattr(torch, _INTEGERS[tensor.element_size()])).tolist()


def assert_same(mine: Any, theirs: Any, *, values: bool = True, **tolerance: Any) -> None:
    """Compares results of any structure: tensors, sequences, named tuples and plain values."""
    if isinstance(theirs, torch.Tensor):
        assert isinstance(mine, Tensor), f"expected a tensor, got {mine!r}"
        assert name_of(mine.dtype) == name_of(theirs.dtype)
        assert tuple(mine.shape) == tuple(theirs.shape)
        assert str(mine.device) == str(theirs.device)
        assert mine.requires_grad == theirs.requires_grad
        assert name_of(mine.layout) == name_of(theirs.layout)
        if values and not theirs.is_meta:
            expected = theirs.detach().to_dense().cpu()
            torch.testing.assert_close(as_torch(mine), expected, equal_nan=True, **tolerance)
    elif isinstance(theirs, (tuple, list)):
        assert isinstance(mine, (tuple, list)) and len(mine) == len(theirs)
        for field in getattr(type(theirs), "__match_args__", ()):
            assert field in getattr(mine, "_fields", ())
        for item, other in zip(mine, theirs, strict=True):
            assert_same(item, other, values=values, **tolerance)
    elif isinstance(theirs, dict):
        assert list(mine) == list(theirs)
        assert_same(list(mine.values()), list(theirs.values()), values=values, **tolerance)
    elif isinstance(theirs, (torch.dtype, torch.layout)):
        assert name_of(mine) == name_of(theirs)
    else:
        assert type(mine) is type(theirs)
        assert mine == theirs or (mine != mine and theirs != theirs)


def outcome(function: Callable[[], Any]) -> Any:
    """What the function returns, or the exception that it raises."""
    try:
        return function()
    except Exception as error:
        return error


def assert_same_outcome(mine: Any, theirs: Any, **options: Any) -> None:
    """The same result, or an exception of the same class with no C++ trace in it."""
    if isinstance(theirs, Exception):
        assert type(mine).__name__ == type(theirs).__name__.lstrip("_"), (mine, theirs)
        assert "frame #" not in str(mine)
    elif isinstance(mine, Exception):
        raise mine
    else:
        assert_same(mine, theirs, **options)
