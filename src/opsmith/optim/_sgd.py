"""Gradient descent."""

from opsmith._core import Tensor
from opsmith._generated import private_optimizers as native
from opsmith.optim._native import _Native
from opsmith.optim._optimizer import ParamsT, parameters_of


class SGD(
    _Native,
    update=native.sgd_update_,
    state="momentum_buffer",
    settings="momentum dampening weight_decay nesterov maximize",
):
    """Stochastic gradient descent, with optional momentum. It also takes sparse gradients."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        if nesterov and (momentum <= 0 or dampening != 0):
            raise ValueError("Nesterov momentum requires a momentum and zero dampening")
        self._opsmith_start(locals())


class ASGD(
    _Native,
    update=native.asgd_update_,
    state="step eta mu ax",
    settings="lambd alpha t0 weight_decay maximize",
):
    """Gradient descent that keeps the mean of the parameters from step `t0` on, as `ax`."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-2,
        lambd: float = 1e-4,
        alpha: float = 0.75,
        t0: float = 1e6,
        weight_decay: float = 0,
        foreach: bool | None = None,
        maximize: bool = False,
        differentiable: bool = False,
        capturable: bool = False,
    ) -> None:
        self._opsmith_start(locals())


class Rprop(
    _Native,
    update=native.rprop_update_,
    state="step prev step_size",
    settings="etas step_sizes maximize",
):
    """Grows each element's step while its gradient keeps its sign, and else shrinks it."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-2,
        etas: tuple[float, float] = (0.5, 1.2),
        step_sizes: tuple[float, float] = (1e-6, 50),
        *,
        capturable: bool = False,
        foreach: bool | None = None,
        maximize: bool = False,
        differentiable: bool = False,
    ) -> None:
        if not 0 < etas[0] < 1 < etas[1]:
            raise ValueError(f"etas must be a factor between 0 and 1, and one above 1, not {etas}")
        self._opsmith_start(locals())


class Muon(
    _Native,
    update=native.muon_update_,
    state="momentum_buffer",
    settings="ns_coefficients weight_decay momentum nesterov eps ns_steps adjust_lr_fn",
):
    """Steps each matrix along its momentum, with the singular values of that brought near one."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-3,
        weight_decay: float = 0.1,
        momentum: float = 0.95,
        nesterov: bool = True,
        ns_coefficients: tuple[float, float, float] = (3.4445, -4.775, 2.0315),
        eps: float = 1e-7,
        ns_steps: int = 5,
        adjust_lr_fn: str | None = None,
    ) -> None:
        if adjust_lr_fn not in (None, "original", "match_rms_adamw"):
            raise ValueError(
                f"adjust_lr_fn is 'original' or 'match_rms_adamw', not {adjust_lr_fn!r}"
            )
        self._opsmith_start(locals())
        if any(param.ndim != 2 for param in parameters_of(self)):
            raise ValueError("Muon updates only matrices; give the other parameters to AdamW")
