# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "builder_finish", "builder_new", "describe", "forward", "from_bytes", "gradient",
    "hessian_pattern", "hvp", "jacobian_pattern", "jvp", "sparse_hessian", "sparse_jacobian",
    "taylor", "to_bytes", "vjp"]

def builder_finish(
    builder: Handle, outputs: Sequence[builtins.int], is_scalar: builtins.bool = False) -> Handle:
    """The tape that gives these values. A scalar one has one output, and its results no axis for it."""

def builder_new(dtype: _core.dtype, shape: Sequence[builtins.int]) -> Handle:
    """Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and the first n are the inputs."""

def describe(recording: Handle) -> tuple[_core.dtype, builtins.int, builtins.int, builtins.int]:
    """Its dtype, its numbers of inputs and outputs, and how many values it computes."""

def forward(recording: Handle, x: Tensor) -> Tensor:
    """The outputs. Autograd flows through this, and through the five functions that follow."""

def from_bytes(data: Tensor) -> Handle:
    """The tape that `tape_to_bytes` saved. Anything else is refused."""

def gradient(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]:
    """The values and the gradients of a tape with one output."""

def hessian_pattern(recording: Handle) -> tuple[Tensor, Tensor, Tensor]:
    """The same for the whole symmetric Hessian."""

def hvp(recording: Handle, x: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
    """The gradients of a tape with one output, and the Hessian times each direction `v`."""

def jacobian_pattern(recording: Handle) -> tuple[Tensor, Tensor, Tensor]:
    """The rows and the columns of the entries that can be other than zero, sorted by row and then by column, and a colour for each column. Columns of one colour share no row."""

def jvp(recording: Handle, x: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
    """The outputs, and the Jacobian times each direction `v`."""

def sparse_hessian(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """At one point, the value, the gradient, and the Hessian's entries in the order of its pattern."""

def sparse_jacobian(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]:
    """At one point, the outputs, and the Jacobian's entries in the order of its pattern."""

def taylor(recording: Handle, x: Tensor, v: Tensor, terms: builtins.int) -> Tensor:
    """The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs]."""

def to_bytes(recording: Handle) -> Tensor:
    """The tape in its saved format, as uint8."""

def vjp(recording: Handle, x: Tensor, w: Tensor) -> tuple[Tensor, Tensor]:
    """The outputs, and each row of weights `w` times the Jacobian."""

