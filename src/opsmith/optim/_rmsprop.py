from opsmith._generated import private_optimizers as native
from opsmith.optim._optimizer import Group, Optimizer, Params, check_not_negative, run_update

_STATE = ("step", "square_avg", "momentum_buffer", "grad_avg")


class RMSprop(Optimizer):
    """Divides each gradient by its recent root mean square or, if `centered`, its deviation.

    `foreach` chooses an implementation in PyTorch, and has no effect here.
    """

    def __init__(
        self,
        params: Params,
        lr: float = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
    ) -> None:
        numbers = {
            "lr": lr,
            "momentum": momentum,
            "alpha": alpha,
            "eps": eps,
            "weight_decay": weight_decay,
        }
        check_not_negative(**numbers)
        super().__init__(params, {**numbers, "centered": centered, "maximize": maximize})

    def _update(self, group: Group) -> None:
        numbers = group["alpha"], group["eps"], group["weight_decay"], group["momentum"]
        flags = bool(group["centered"]), bool(group["maximize"])
        run_update(native.rmsprop_update_, _STATE, self.state, group, *numbers, *flags)
