from opsmith.optim._optimizer import Group, Optimizer, Params, check_not_negative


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
        momentum = group["momentum"]
        for param in group["params"]:
            if (grad := param.grad) is None:
                continue
            if group["maximize"]:
                grad = -grad
            if group["weight_decay"]:
                grad = grad.to_dense().add(param, alpha=group["weight_decay"])
            if momentum:
                state = self.state[param]
                velocity = state.get("momentum_buffer")
                if velocity is None:
                    velocity = state["momentum_buffer"] = grad.to_dense().clone()
                else:
                    velocity.mul_(momentum).add_(grad, alpha=1 - group["dampening"])
                grad = (
                    grad.to_dense().add(velocity, alpha=momentum) if group["nesterov"] else velocity
                )
            param.add_(grad, alpha=-group["lr"])
