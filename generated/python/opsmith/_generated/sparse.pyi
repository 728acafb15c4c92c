# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = ["addmm", "log_softmax", "mm", "sampled_addmm", "softmax", "sum"]

def addmm(
    mat: Tensor, mat1: Tensor, mat2: Tensor, *, beta: builtins.complex | Tensor = 1,
    alpha: builtins.complex | Tensor = 1) -> Tensor:
    """`addmm` for a sparse `mat1`, with a sparse gradient.\n\nbeta, alpha: The factors of `mat` and of the product."""

def log_softmax(input: Tensor, dim: builtins.int, *, dtype: _core.dtype | None = None) -> Tensor:
    """The logarithm of `sparse.softmax`."""

def mm(mat1: Tensor, mat2: Tensor, reduce: builtins.str | None = None) -> Tensor:
    """The product of a sparse matrix and another, with a sparse gradient. For CSR on the CPU, `reduce` may be `sum`, `mean`, `amax` or `amin`."""

def sampled_addmm(
    input: Tensor, mat1: Tensor, mat2: Tensor, *, beta: builtins.complex | Tensor = 1,
    alpha: builtins.complex | Tensor = 1) -> Tensor:
    """`beta * input + alpha * (mat1 @ mat2)`, at only the places that the CSR input has."""

def softmax(input: Tensor, dim: builtins.int, *, dtype: _core.dtype | None = None) -> Tensor:
    """`softmax` of a COO tensor, whose absent elements count as minus infinity."""

def sum(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None,
    dtype: _core.dtype | None = None) -> Tensor:
    """The sum of a COO tensor, or its sums along `dim`. It is dense if no sparse dimension is left."""

