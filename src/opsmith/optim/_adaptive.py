"""Optimisers that divide each gradient by a measure of its earlier size."""

from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith._generated import private_optimizers as native
from opsmith.optim._native import _Native
from opsmith.optim._optimizer import ParamsT


class RMSprop(
    _Native,
    update=native.rmsprop_update_,
    state="step square_avg momentum_buffer grad_avg",
    settings="alpha eps weight_decay momentum centered maximize",
):
    """Divides each gradient by its recent root mean square or, if `centered`, its deviation."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        capturable: bool = False,
        foreach: bool | None = None,
        maximize: bool = False,
        differentiable: bool = False,
    ) -> None:
        self._opsmith_start(locals())


class Adadelta(
    _Native,
    update=native.adadelta_update_,
    state="step square_avg acc_delta",
    settings="rho eps weight_decay maximize",
):
    """RMSprop whose steps have the size of its recent ones."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1.0,
        rho: float = 0.9,
        eps: float = 1e-6,
        weight_decay: float = 0,
        foreach: bool | None = None,
        *,
        capturable: bool = False,
        maximize: bool = False,
        differentiable: bool = False,
    ) -> None:
        if rho > 1:
            raise ValueError(f"rho must be from 0 to 1, not {rho}")
        self._opsmith_start(locals())


class Adagrad(
    _Native,
    update=native.adagrad_update_,
    state="step sum",
    settings="lr_decay weight_decay initial_accumulator_value eps maximize",
):
    """Divides by the root of the sum of all squared gradients. It also takes sparse ones."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-2,
        lr_decay: float = 0,
        weight_decay: float = 0,
        initial_accumulator_value: float = 0,
        eps: float = 1e-10,
        foreach: bool | None = None,
        *,
        maximize: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        self._opsmith_start(locals())
        for group in self.param_groups:  # Programs reach into this one's state before a step.
            for param in group["params"]:
                start = group["initial_accumulator_value"] * (1 + 1j if param.is_complex() else 1)
                step = top.zeros((), dtype=constants.float32, device=param.device)
                self.state[param] = {"step": step, "sum": top.full_like(param, start)}


class Adafactor(
    _Native,
    update=native.adafactor_update_,
    state="step row_var col_var variance",
    settings="beta2_decay eps d weight_decay maximize",
):
    """Keeps a matrix's mean squares only by row and by column, and steps relative to its size."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-2,
        beta2_decay: float = -0.8,
        eps: tuple[float | None, float] = (None, 1e-3),
        d: float = 1.0,
        weight_decay: float = 0.0,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
    ) -> None:
        if beta2_decay > 0 or d < 1:
            raise ValueError("beta2_decay must not be positive, and d must be at least 1")
        self._opsmith_start(locals())
