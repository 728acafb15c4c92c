"""A tensor's elements as raw, row-major bytes, for any dtype."""

from collections.abc import Sequence

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._generated import constants, private, top


def memory_of(dense: Tensor) -> memoryview:
    """The memory of a contiguous CPU tensor, whose storage can never be resized afterwards."""
    flat = dense.as_strided([dense.numel()], [1])
    return memoryview(flat.view(constants.uint8))  # type: ignore[arg-type]


def bytes_of(tensor: Tensor) -> memoryview:
    """A copy of the elements."""
    return memory_of(private.tensor_resolve(tensor.detach().cpu()).contiguous().clone())


def tensor_from_bytes(data: bytes, dtype: _core.dtype, shape: Sequence[int]) -> Tensor:
    result = top.empty(shape, dtype=dtype)
    if len(data) != result.nbytes:
        raise ValueError(f"{len(data)} bytes cannot fill a {dtype} tensor of shape {list(shape)}")
    memory_of(result)[:] = data
    return result.clone()
