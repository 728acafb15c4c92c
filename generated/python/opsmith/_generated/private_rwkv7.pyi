# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = ["wkv_backward"]

@overload
def wkv_backward(
    grad_y: Tensor, grad_new_state: Tensor, r: Tensor,
    w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor,
    state: Tensor, w0: Tensor | None, elapsed_t: Tensor | None) -> return_types.rwkv7_wkv_backward:
    """The gradients of `wkv_differentiable`. It runs the recurrence again, and keeps no state for each step.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""
@overload
def wkv_backward(
    grad_y: Tensor, grad_new_state: Tensor, r: Tensor,
    w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor,
    state: Tensor, w0: Tensor | None, elapsed_t: Tensor | None,
    mask: Tensor | None) -> return_types.rwkv7_wkv_backward:
    """The same with a `mask`.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

