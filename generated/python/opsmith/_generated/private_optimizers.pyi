# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = ["adam_update_", "rmsprop_update_", "sgd_update_"]

def adam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, amsgrad: builtins.bool,
    maximize: builtins.bool, decoupled_weight_decay: builtins.bool,
    grad_scale: Tensor | None = None, found_inf: Tensor | None = None) -> tuple[Tensor, ...]:
    """The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the step."""

def rmsprop_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    alpha: builtins.float, eps: builtins.float, weight_decay: builtins.float,
    momentum: builtins.float, centered: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`."""

def sgd_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    momentum: builtins.float, dampening: builtins.float,
    weight_decay: builtins.float, nesterov: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the step makes one that was absent, it returns the whole new state, and otherwise an empty list."""

