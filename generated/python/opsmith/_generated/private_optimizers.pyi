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
    """The same for `optimizer_adadelta`, with `step`, `square_avg` and `acc_delta`.\n\nrho: The share of the running mean squares that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\nmaximize: Whether to climb the gradient."""

def adafactor_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta2_decay: builtins.float, eps1: builtins.float | None,
    eps2: builtins.float, d: builtins.float, weight_decay: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adafactor`, with `step`, `row_var`, `col_var` and `variance`.\n\nbeta2_decay: Step `t` has the share `t ** beta2_decay` in the running mean squares.\n\neps1: The least that a gradient's root mean square counts as.\n\neps2: The least that a parameter's root mean square counts as, where it scales the step.\n\nd: The root mean square above which an update is scaled down.\n\nweight_decay: Each step shrinks the parameters by `lr` times this share.\n\nmaximize: Whether to climb the gradient."""

def adagrad_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    lr_decay: builtins.float, weight_decay: builtins.float,
    initial_accumulator_value: builtins.float, eps: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adagrad`, with `step` and `sum`.\n\nlr_decay: Step `t` divides the learning rate by `1 + (t - 1) * lr_decay`.\n\ninitial_accumulator_value: What the sum of squares starts at.\n\neps: A small number that keeps the divisor from being zero.\n\nmaximize: Whether to climb the gradient."""

def adam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, amsgrad: builtins.bool,
    maximize: builtins.bool, decoupled_weight_decay: builtins.bool,
    grad_scale: Tensor | None = None, found_inf: Tensor | None = None) -> tuple[Tensor, ...]:
    """The same for Adam, with `step`, `exp_avg`, `exp_avg_sq` and `max_exp_avg_sq` for each parameter in turn. The gradients are first divided by `grad_scale`, and a `found_inf` of one skips the step.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\namsgrad: Whether to use the largest mean square so far.\n\nmaximize: Whether to climb the gradient.\n\ndecoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient."""

def adamax_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_adamax`, with `step`, `exp_avg` and `exp_inf`.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the largest recent gradient that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\nmaximize: Whether to climb the gradient."""

def asgd_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    lambd: builtins.float, alpha: builtins.float, t0: builtins.float,
    weight_decay: builtins.float, maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_asgd`, with `step`, `eta`, `mu` and `ax`.\n\nlambd: The decay, of the parameters and of the learning rate.\n\nalpha: After `t` steps, the learning rate is divided by `(1 + lambd * lr * t) ** alpha`.\n\nmaximize: Whether to climb the gradient."""

def muon_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    a: builtins.float, b: builtins.float, c: builtins.float,
    weight_decay: builtins.float, momentum: builtins.float,
    nesterov: builtins.bool, eps: builtins.float, ns_steps: builtins.int,
    adjust_lr_fn: builtins.str | None) -> tuple[Tensor, ...]:
    """The same for `optimizer_muon`, with `momentum_buffer`.\n\na, b, c: Each Newton-Schulz step takes a singular value `s` to `a * s + b * s ** 3 + c * s ** 5`.\n\nweight_decay: Each step shrinks the parameters by `lr` times this share.\n\nmomentum: The share of the last step's velocity that is kept.\n\nnesterov: Whether each step looks ahead along the velocity, by Nesterov's method.\n\neps: The least that a matrix's norm counts as, where it divides.\n\nns_steps: How many Newton-Schulz steps orthogonalise each update.\n\nadjust_lr_fn: How a matrix's shape scales its learning rate."""

def nadam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    momentum_decay: builtins.float, beta1: builtins.float,
    beta2: builtins.float, eps: builtins.float, weight_decay: builtins.float,
    decoupled_weight_decay: builtins.bool, maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_nadam`, with `step`, `mu_product`, `exp_avg` and `exp_avg_sq`.\n\nmomentum_decay: How fast the momentum rises from half of `beta1` towards it.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\ndecoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.\n\nmaximize: Whether to climb the gradient."""

def radam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    weight_decay: builtins.float, decoupled_weight_decay: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_radam`, with `step`, `exp_avg` and `exp_avg_sq`.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\ndecoupled_weight_decay: Whether weight decay shrinks the parameters directly, apart from the gradient.\n\nmaximize: Whether to climb the gradient."""

def rmsprop_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    alpha: builtins.float, eps: builtins.float, weight_decay: builtins.float,
    momentum: builtins.float, centered: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for RMSprop, with `step`, `square_avg`, `momentum_buffer` and `grad_avg`.\n\nalpha: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\nmomentum: The share of the last step's velocity that is kept.\n\ncentered: Whether to divide by the gradient's recent deviation from its mean, in place of its root mean square.\n\nmaximize: Whether to climb the gradient."""

def rprop_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    eta_minus: builtins.float, eta_plus: builtins.float,
    min_step: builtins.float, max_step: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_rprop`, with `step`, `prev` and `step_size`.\n\neta_minus, eta_plus: What a step is multiplied by when its gradient changes sign, and when it keeps it.\n\nmaximize: Whether to climb the gradient."""

def sgd_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    momentum: builtins.float, dampening: builtins.float,
    weight_decay: builtins.float, nesterov: builtins.bool,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """One step for each parameter that has a gradient. `state` is each one's `momentum_buffer`. If the step makes one that was absent, it returns the whole new state, and otherwise an empty list.\n\nmomentum: The share of the last step's velocity that is kept.\n\ndampening: The share of each gradient that is left out of the velocity.\n\nnesterov: Whether each step looks ahead along the velocity, by Nesterov's method.\n\nmaximize: Whether to climb the gradient."""

def sparse_adam_update_(
    lr: Tensor | builtins.complex, parameters: Sequence[Tensor],
    grads: Sequence[Tensor | None], state: Sequence[Tensor | None],
    beta1: builtins.float, beta2: builtins.float, eps: builtins.float,
    maximize: builtins.bool) -> tuple[Tensor, ...]:
    """The same for `optimizer_sparse_adam`, with `step`, `exp_avg` and `exp_avg_sq`.\n\nbeta1: The share of the gradient's running mean that each step keeps.\n\nbeta2: The share of the running mean square that each step keeps.\n\neps: A small number that keeps the divisor from being zero.\n\nmaximize: Whether to climb the gradient."""

