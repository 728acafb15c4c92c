"""Sparse tensors from any kind of data."""

from collections.abc import Sequence
from typing import Any

import opsmith._core as _core
from opsmith._construction import as_tensor
from opsmith._core import Tensor
from opsmith._generated import private

__all__ = ["sparse_coo_tensor", "sparse_csr_tensor"]


def sparse_coo_tensor(
    indices: Any = None,
    values: Any = None,
    size: Sequence[int] | None = None,
    *,
    dtype: _core.dtype | None = None,
    device: _core.device | str | int | None = None,
    requires_grad: bool = False,
    check_invariants: bool | None = None,
    is_coalesced: bool | None = None,
) -> Tensor:
    """A tensor with a value at each column of `indices`, which are always checked and copied.

    Given only a size, it has no values.
    """
    if values is None:
        size = indices if size is None else size
        indices, values = [[]] * len(size), []
    made = private.sparse_coo(
        as_tensor(indices), as_tensor(values, dtype, device), size, is_coalesced
    )
    return made.requires_grad_() if requires_grad else made


def sparse_csr_tensor(
    crow_indices: Any,
    col_indices: Any,
    values: Any,
    size: Sequence[int] | None = None,
    *,
    dtype: _core.dtype | None = None,
    device: _core.device | str | int | None = None,
    requires_grad: bool = False,
    check_invariants: bool | None = None,
) -> Tensor:
    """A matrix whose row `i` has the values from `crow_indices[i]` to `crow_indices[i + 1]`.

    The indices are always checked and copied.
    """
    starts, columns = as_tensor(crow_indices), as_tensor(col_indices)
    made = private.sparse_csr(starts, columns, as_tensor(values, dtype, device), size)
    return made.requires_grad_() if requires_grad else made
