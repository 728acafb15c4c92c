"""Top-level functions whose arguments choose between several registry ops."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, Literal, overload

import opsmith._core as _core
from opsmith._core import Size, Tensor
from opsmith._generated import linalg, private

__all__ = ["broadcast_shapes", "nonzero", "norm", "tensordot", "unique", "unique_consecutive"]
__all__ += ["unravel_index"]


def broadcast_shapes(*shapes: int | Sequence[int]) -> Size:
    """The shape that tensors of these shapes broadcast to."""
    result: list[int] = []
    for given in shapes:
        shape = Size([given] if isinstance(given, int) else given)
        result = [1] * (len(shape) - len(result)) + result
        for dim, size in enumerate(shape, len(result) - len(shape)):
            if size < 0:
                raise ValueError(f"the shape {list(shape)} has a negative size")
            if 1 not in (size, result[dim]) and size != result[dim]:
                raise RuntimeError(f"the shapes {shapes} cannot be broadcast to a single shape")
            result[dim] = result[dim] if size == 1 else size
    return Size(result)


def _into(out: Tensor | None, value: Tensor, *inputs: Tensor) -> Tensor:
    if out is None:
        return value
    private.check_out(out, value, inputs)
    private.assign_out(out, value)
    return out


@overload
def nonzero(
    input: Tensor, *, out: Tensor | None = None, as_tuple: Literal[False] = False
) -> Tensor: ...
@overload
def nonzero(input: Tensor, *, as_tuple: Literal[True]) -> tuple[Tensor, ...]: ...
def nonzero(input: Tensor, *, out: Tensor | None = None, as_tuple: bool = False) -> Any:
    """The indices of the non-zero elements: one element a row, or one tensor a dimension."""
    if as_tuple:
        return private.nonzero(input if input.ndim else input[None]).unbind(1)
    return _into(out, private.nonzero(input), input)


def norm(
    input: Tensor,
    p: float | str | None = "fro",
    dim: int | Sequence[int] | None = None,
    keepdim: bool = False,
    out: Tensor | None = None,
    dtype: _core.dtype | None = None,
) -> Tensor:
    """The vector `p`-norm over `dim` or over all elements, or the nuclear norm for "nuc"."""
    if p == "nuc":
        dims = (0, 1) if dim is None else (dim,) if isinstance(dim, int) else dim
        return linalg.matrix_norm(input, "nuc", dims, keepdim, dtype=dtype, out=out)
    if isinstance(p, str) and p != "fro":
        raise RuntimeError(f"p must be a number, 'fro' or 'nuc', not {p!r}")
    order = 2 if p is None or isinstance(p, str) else p
    return linalg.vector_norm(input, order, dim, keepdim, dtype=dtype, out=out)


def tensordot(
    a: Tensor,
    b: Tensor,
    dims: int | Sequence[Sequence[int]] | Tensor = 2,
    out: Tensor | None = None,
) -> Tensor:
    """Sums products over the last `dims` dimensions of `a` and the first of `b`, or two lists."""
    if isinstance(dims, Tensor):
        dims = operator.index(dims) if dims.numel() == 1 else dims.tolist()
    if isinstance(dims, int):
        if not 0 <= dims <= min(a.ndim, b.ndim):
            raise RuntimeError(f"dims must be from 0 to the smaller rank, not {dims}")
        dims = list(range(-dims, 0)), list(range(dims))
    of_a, of_b = dims
    return _into(out, private.tensordot(a, b, of_a, of_b), a, b)


def _requested(results: tuple[Tensor, Tensor, Tensor], inverse: bool, counts: bool) -> Any:
    if not (inverse or counts):
        return results[0]
    return tuple(r for r, wanted in zip(results, (True, inverse, counts), strict=True) if wanted)


def unique(
    input: Tensor,
    sorted: bool = True,
    return_inverse: bool = False,
    return_counts: bool = False,
    dim: int | None = None,
) -> Any:
    """The distinct values, or slices along `dim`, then any inverse indices and counts asked for."""
    if dim is None:
        results = private.unique_flat(input, sorted, return_inverse, return_counts)
    else:
        results = private.unique_dim(input, dim, sorted, return_inverse, return_counts)
    return _requested(results, return_inverse, return_counts)


def unique_consecutive(
    input: Tensor, return_inverse: bool = False, return_counts: bool = False, dim: int | None = None
) -> Any:
    """Like `unique`, but it merges only equal neighbours."""
    results = private.unique_consecutive(input, return_inverse, return_counts, dim)
    return _requested(results, return_inverse, return_counts)


def unravel_index(indices: Tensor, shape: int | Sequence[int]) -> tuple[Tensor, ...]:
    """The coordinates in `shape` of indices into the flattened tensor, one tensor a dimension."""
    if indices.is_floating_point() or indices.is_complex():
        raise TypeError(f"indices must be integers, not {indices.dtype}")
    coordinates = []
    rest = indices.long()
    for size in reversed(broadcast_shapes(shape)):
        coordinates.append(rest % size)
        rest = rest // size
    return tuple(reversed(coordinates))
