from opsmith._core import Tensor
from opsmith._generated import private_optimizers as native
from opsmith.optim._optimizer import Group, Optimizer, Params, check_not_negative, run_update

_STATE = ("step", "exp_avg", "exp_avg_sq", "max_exp_avg_sq")


class Adam(Optimizer):
    """Adam, on libtorch's fused kernel.

    `foreach` and `fused` choose an implementation in PyTorch, and have no effect here.
    """

    # What GradScaler sets for one step: the loss scale, and whether a gradient overflowed.
    _scaling: tuple[Tensor | None, Tensor | None] = None, None

    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
        fused: bool | None = None,
        decoupled_weight_decay: bool = False,
    ) -> None:
        check_not_negative(lr=lr, eps=eps, weight_decay=weight_decay)
        if len(betas) != 2 or not all(0 <= beta < 1 for beta in betas):
            raise ValueError(f"betas must be two numbers in [0, 1), not {betas}")
        defaults = {
            "lr": lr,
            "betas": tuple(betas),
            "eps": eps,
            "weight_decay": weight_decay,
            "amsgrad": amsgrad,
            "maximize": maximize,
            "decoupled_weight_decay": decoupled_weight_decay,
        }
        super().__init__(params, defaults)

    def _update(self, group: Group) -> None:
        numbers = *group["betas"], group["eps"], group["weight_decay"]
        flags = map(bool, (group["amsgrad"], group["maximize"], group["decoupled_weight_decay"]))
        run_update(native.adam_update_, _STATE, self.state, group, *numbers, *flags, *self._scaling)


class AdamW(Adam):
    """Adam whose weight decay shrinks the parameters directly, apart from the gradient."""

    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        fused: bool | None = None,
    ) -> None:
        super().__init__(
            params,
            lr,
            betas,
            eps,
            weight_decay,
            amsgrad,
            maximize=maximize,
            decoupled_weight_decay=True,
        )
