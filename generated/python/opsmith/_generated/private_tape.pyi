# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "argument_count", "argument_shape", "bind", "builder_argument", "builder_call",
    "builder_finish", "builder_new", "describe", "forward", "from_bytes", "gradient", "hessian",
    "hessian_pattern", "hvp", "jacobian", "jacobian_pattern", "jvp", "sparse_hessian",
    "sparse_jacobian", "sparse_weighted_hessian", "taylor", "to_bytes", "vjp", "with_respect_to",
    "wrt"]

def argument_count(recording: Handle) -> builtins.int:
    """How many arguments the recorded function has, the first included."""

def argument_shape(recording: Handle, argument: builtins.int) -> tuple[builtins.int, ...]:
    """The shape of one, which is valid until `recording` is freed."""

def bind(recording: Handle, parameters: Sequence[Tensor]) -> Handle:
    """The same tape with a value, or a batch of them, for each argument after the first. It keeps the tensors and reads them at each call, so it sees what is written to them in between."""

def builder_argument(builder: Handle, shape: Sequence[builtins.int]) -> builtins.int:
    """Adds an argument of this shape. Its elements are the values from this number on."""

def builder_call(
    builder: Handle, recording: Handle, mode: builtins.str, x: Tensor,
    along: Tensor | None = None, parameters: Sequence[Tensor] = (),
    terms: builtins.int = 1) -> tuple[Tensor, ...]:
    """Records what a call of another tape computes, in the builder's dtype. The tensors have the shapes of that call, but hold the numbers of values, as int64. `along` is the direction or the weights, and only `taylor` reads `terms`. Values that are bound to the tape are not used."""

def builder_finish(
    builder: Handle, outputs: Sequence[builtins.int], is_scalar: builtins.bool = False) -> Handle:
    """The tape that gives these values. A scalar one has one output, and its results no axis for it.\n\noutputs: Numbers of values, as the builder gave them."""

def builder_new(dtype: _core.dtype, shape: Sequence[builtins.int]) -> Handle:
    """Starts a float32 or float64 tape whose points have this shape. Its values are numbered, and the first n are the inputs."""

def describe(recording: Handle) -> tuple[_core.dtype, builtins.int, builtins.int, builtins.int]:
    """Its dtype, its numbers of differentiated inputs and of outputs, and how many values it computes."""

def forward(recording: Handle, x: Tensor) -> Tensor:
    """The outputs. Autograd flows through this, and through every derivative."""

def from_bytes(data: Tensor) -> Handle:
    """The tape that `tape_to_bytes` saved. Anything else is refused."""

def gradient(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]:
    """The values and the gradients of a tape with one output."""

def hessian(
    recording: Handle, x: Tensor, weights: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """The values, the gradients and the dense, exactly symmetric Hessians, as [batch, n, n]. They are those of the only output, or of the sum of the outputs times their `weights`."""

def hessian_pattern(recording: Handle) -> tuple[Tensor, Tensor, Tensor]:
    """The same for the whole symmetric Hessian, of any weighted sum of the outputs."""

def hvp(recording: Handle, x: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
    """The gradients of a tape with one output, and the Hessian times each direction `v`."""

def jacobian(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]:
    """The outputs, and the dense Jacobians, as [batch, outputs, n]."""

def jacobian_pattern(recording: Handle) -> tuple[Tensor, Tensor, Tensor]:
    """The rows and the columns of the entries that can be other than zero, sorted by row and then by column, and a colour for each column. Columns of one colour share no row."""

def jvp(recording: Handle, x: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
    """The outputs, and the Jacobian times each direction `v`."""

def sparse_hessian(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """At one point, the value, the gradient, and the Hessian's entries in the order of its pattern."""

def sparse_jacobian(recording: Handle, x: Tensor) -> tuple[Tensor, Tensor]:
    """At one point, the outputs, and the Jacobian's entries in the order of its pattern."""

def sparse_weighted_hessian(
    recording: Handle, x: Tensor, weights: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The same for the sum of the outputs times their `weights`. One pattern serves all weights."""

def taylor(recording: Handle, x: Tensor, v: Tensor, terms: builtins.int) -> Tensor:
    """The first 1 to 16 coefficients of f(x + t v) in t, as [terms, batch, outputs]."""

def to_bytes(recording: Handle) -> Tensor:
    """The tape in its saved format, as uint8. One with bound values is refused."""

def vjp(recording: Handle, x: Tensor, w: Tensor) -> tuple[Tensor, Tensor]:
    """The outputs, and each row of weights `w` times the Jacobian."""

def with_respect_to(recording: Handle, arguments: Sequence[builtins.int]) -> Handle:
    """The same function, differentiated in these arguments instead of the first. Several count as one vector, in the order given. Nothing is recorded or derived a second time."""

def wrt(recording: Handle) -> tuple[builtins.int, ...]:
    """The numbers of the differentiated arguments, which are valid until `recording` is freed."""

