from opsmith._generated import private_optimizers as native
from opsmith.optim._optimizer import Group, Optimizer, Params, check_not_negative, run_update

_STATE = ("momentum_buffer",)


class SGD(Optimizer):
    """Stochastic gradient descent, with optional momentum. It also takes sparse gradients.

    `foreach` and `fused` choose an implementation in PyTorch, and have no effect here.
    """

    def __init__(
        self,
        params: Params,
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        fused: bool | None = None,
    ) -> None:
        check_not_negative(lr=lr, momentum=momentum, weight_decay=weight_decay)
        if nesterov and (momentum <= 0 or dampening != 0):
            raise ValueError("Nesterov momentum requires a momentum and zero dampening")
        defaults = {
            "lr": lr,
            "momentum": momentum,
            "dampening": dampening,
            "weight_decay": weight_decay,
            "nesterov": nesterov,
            "maximize": maximize,
        }
        super().__init__(params, defaults)

    def _update(self, group: Group) -> None:
        numbers = group["momentum"], group["dampening"], group["weight_decay"]
        flags = bool(group["nesterov"]), bool(group["maximize"])
        run_update(native.sgd_update_, _STATE, self.state, group, *numbers, *flags)
