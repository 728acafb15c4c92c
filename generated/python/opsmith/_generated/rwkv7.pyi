# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = ["wkv", "wkv_differentiable", "wkv_one", "wkv_one_w0", "wkv_seq", "wkv_seq_w0"]

@overload
def wkv(
    r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, *,
    w0: Tensor | None = None, elapsed_t: Tensor | None = None) -> Tensor:
    """Runs the recurrence over inputs of the shape [B, T, C] or [B, T, H, N], or [B, C] for one step, and updates `state`. `w` is the decay's logit, and `w0` is added to it. Either may be float32 beside 16-bit inputs. A float16 state needs `elapsed_t`, the steps that each sequence has taken before this call.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""
@overload
def wkv(
    r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, state: Tensor, *,
    mask: Tensor | None, w0: Tensor | None = None, elapsed_t: Tensor | None = None) -> Tensor:
    """The same with a [B, T] `mask`. A step where it is false leaves the state alone and gives zeros, whatever its inputs hold.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

@overload
def wkv_differentiable(
    r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor,
    b: Tensor, state: Tensor, *, w0: Tensor | None = None,
    elapsed_t: Tensor | None = None) -> return_types.rwkv7_wkv_differentiable:
    """The same as `wkv`, but it leaves `state` alone, and gradients flow through it.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""
@overload
def wkv_differentiable(
    r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor,
    b: Tensor, state: Tensor, *, mask: Tensor | None,
    w0: Tensor | None = None,
    elapsed_t: Tensor | None = None) -> return_types.rwkv7_wkv_differentiable:
    """The same with a `mask`, as `wkv` takes it. A step that it drops has gradients of zero.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

def wkv_one(
    B: builtins.int, C: builtins.int, H: builtins.int, state: Tensor, r: Tensor, w: Tensor,
    k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor, elapsed_t: Tensor) -> None:
    """The same as `wkv_seq`, for one step.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

def wkv_one_w0(
    B: builtins.int, C: builtins.int, H: builtins.int, state: Tensor, r: Tensor, w: Tensor,
    w0: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor, elapsed_t: Tensor) -> None:
    """The same as `wkv_one`, with the bias `w0`.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

def wkv_seq(
    B: builtins.int, T: builtins.int, C: builtins.int, H: builtins.int, state: Tensor,
    r: Tensor, w: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor, y: Tensor,
    elapsed_t: Tensor) -> None:
    """`wkv` with the arguments of Albatross's operator: the sizes are given, and so is `y`. `elapsed_t` is read only for a float16 state.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

def wkv_seq_w0(
    B: builtins.int, T: builtins.int, C: builtins.int, H: builtins.int, state: Tensor,
    r: Tensor, w: Tensor, w0: Tensor, k: Tensor, v: Tensor, a: Tensor, b: Tensor,
    y: Tensor, elapsed_t: Tensor) -> None:
    """The same as `wkv_seq`, with the bias `w0`.\n\nr: The receptance, which reads the state: `y = S r`.\n\nw: The logit of the decay `d`, which is `exp(-exp(-1/2) * sigmoid(w + w0))`.\n\nk, v, a, b: The key, the value and the two vectors of the correction. Each step makes a head's state `S diag(d) + (S a) b' + v k'`."""

