# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = ["wkv_backward"]

def wkv_backward(
    grad_y: Tensor, grad_new_state: Tensor, r: Tensor,
    w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor,
    state: Tensor, w0: Tensor | None, elapsed_t: Tensor | None) -> return_types.rwkv7_wkv_backward:
    """The gradients of `wkv_differentiable`. It runs the recurrence again from checkpoints, so each head needs memory for about twice the square root of T states."""

