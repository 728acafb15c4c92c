# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "adadelta_update_", "adafactor_update_", "adagrad_update_", "adam_update_", "adamax_update_",
    "asgd_update_", "muon_update_", "nadam_update_", "radam_update_", "rmsprop_update_",
    "rprop_update_", "sgd_update_", "sparse_adam_update_"]

def adadelta_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    rho: builtins.float, eps: builtins.float, weight_decay: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`."""

def adafactor_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta2_decay: builtins.float, eps1: builtins.float | None,
    eps2: builtins.float, d: builtins.float, weight_decay: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`."""

def adagrad_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    lr_decay: builtins.float, weight_decay: builtins.float,
    initial_accumulator_value: builtins.float, eps: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adagrad`, with `step` and `sum`."""

def adam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, amsgrad: builtins.bool,
    maximize: builtins.bool, decoupled_weight_decay: builtins.bool,
    grad_scale: Tensor | None = None, found_inf: Tensor | None = None) -> tuple[Tensor, ...]:
    """The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the step."""

def adamax_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`."""

def asgd_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    lambd: builtins.float, alpha: builtins.float, t0: builtins.float,
    weight_decay: builtins.float, maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`."""

def muon_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    a: builtins.float, b: builtins.float, c: builtins.float,
    weight_decay: builtins.float, momentum: builtins.float,
    nesterov: builtins.bool, eps: builtins.float, ns_steps: builtins.int,
    adjust_lr_fn: builtins.str | None) -> tuple[Tensor, ...]:
    """The same for `optimizer_muon`, with `momentum_buffer`."""

def nadam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    momentum_decay: builtins.float, beta1: builtins.float,
    beta2: builtins.float, eps: builtins.float, weight_decay: builtins.float,
    decoupled_weight_decay: builtins.bool, maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`."""

def radam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, decoupled_weight_decay: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`."""

def rmsprop_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    alpha: builtins.float, eps: builtins.float, weight_decay: builtins.float,
    momentum: builtins.float, centered: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`."""

def rprop_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    eta_minus: builtins.float, eta_plus: builtins.float,
    min_step: builtins.float, max_step: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_rprop`, with `step`, `prev` and `step_size`."""

def sgd_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    momentum: builtins.float, dampening: builtins.float,
    weight_decay: builtins.float, nesterov: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the step makes one that was absent, it returns the whole new state, and otherwise an empty list."""

def sparse_adam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`."""

