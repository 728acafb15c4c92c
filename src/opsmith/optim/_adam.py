"""Adam and its kin."""

from typing import Any

from opsmith._core import Tensor
from opsmith._generated import private_optimizers as native
from opsmith.optim._native import _Native
from opsmith.optim._optimizer import ParamsT, parameters_of


class Adam(
    _Native,
    update=native.adam_update_,
    state="step exp_avg exp_avg_sq max_exp_avg_sq",
    settings="betas eps weight_decay amsgrad maximize decoupled_weight_decay",
):
    """Adam, on libtorch's fused kernel."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
        decoupled_weight_decay: bool = False,
    ) -> None:
        self._opsmith_start(locals())


class AdamW(Adam):
    """Adam whose weight decay shrinks the parameters directly, apart from the gradient."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        self._opsmith_start(locals() | {"decoupled_weight_decay": True})

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        for group in self.param_groups:  # The state may be Adam's.
            group["decoupled_weight_decay"] = True


class Adamax(
    _Native,
    update=native.adamax_update_,
    state="step exp_avg exp_inf",
    settings="betas eps weight_decay maximize",
):
    """Adam with the largest recent gradient in place of the root mean square."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        foreach: bool | None = None,
        *,
        maximize: bool = False,
        differentiable: bool = False,
        capturable: bool = False,
    ) -> None:
        self._opsmith_start(locals())


class NAdam(
    _Native,
    update=native.nadam_update_,
    state="step mu_product exp_avg exp_avg_sq",
    settings="momentum_decay betas eps weight_decay decoupled_weight_decay maximize",
):
    """Adam with Nesterov's momentum."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum_decay: float = 4e-3,
        decoupled_weight_decay: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
        capturable: bool = False,
        differentiable: bool = False,
    ) -> None:
        self._opsmith_start(locals())


class RAdam(
    _Native,
    update=native.radam_update_,
    state="step exp_avg exp_avg_sq",
    settings="betas eps weight_decay decoupled_weight_decay maximize",
):
    """Adam that uses momentum alone until its variance can be trusted."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        decoupled_weight_decay: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
        capturable: bool = False,
        differentiable: bool = False,
    ) -> None:
        self._opsmith_start(locals())


class SparseAdam(
    _Native,
    update=native.sparse_adam_update_,
    state="step exp_avg exp_avg_sq",
    settings="betas eps maximize",
):
    """Adam for sparse gradients, which changes only the elements that each one has."""

    def __init__(
        self,
        params: ParamsT,
        lr: float | Tensor = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        maximize: bool = False,
    ) -> None:
        self._opsmith_start(locals())
        if any(param.is_sparse or param.is_complex() for param in parameters_of(self)):
            raise ValueError(
                "SparseAdam needs dense, real parameters; it is their gradients that are sparse"
            )
