from typing import Any

from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith.optim._optimizer import Group, Optimizer, Params, check_not_negative

_MOMENTS = ("exp_avg", "exp_avg_sq", "max_exp_avg_sq")


class Adam(Optimizer):
    """Adam, on libtorch's fused kernel.

    `foreach` and `fused` choose an implementation in PyTorch, and have no effect here.
    """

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
        names = _MOMENTS[: 2 + group["amsgrad"]]
        rows = []
        for param in group["params"]:
            if (grad := param.grad) is None:
                continue
            if grad.is_sparse:
                raise RuntimeError("Adam does not support sparse gradients; use SGD")
            state = self.state[param]
            if not state:
                state["step"] = top.zeros((), dtype=constants.float32, device=param.device)
                state.update({name: top.zeros_like(param) for name in names})
            row = [param, grad, *[state[name] for name in names]]
            state["step"].add_(1)
            if param.is_cpu and param.is_floating_point() and all(map(Tensor.is_contiguous, row)):
                rows.append([*row, state["step"]])
            else:
                _update_awkward(group, row, state["step"])
        if rows:
            _run_kernel(group, *zip(*rows, strict=True))


def _update_awkward(group: Group, row: list[Tensor], step: Tensor) -> None:
    """The kernel takes real tensors of one dense layout, so others go through such copies."""
    targets = [top.view_as_real(t.resolve_conj()) if t.is_complex() else t for t in row]
    dense = [target.contiguous() for target in targets]
    _run_kernel(group, *[(tensor,) for tensor in dense], (step,))
    for target, updated in zip(targets, dense, strict=True):
        if updated is not target:
            target.copy_(updated)


def _run_kernel(group: Group, *columns: Any) -> None:
    params, grads, exp_avgs, exp_avg_sqs, *maxima, steps = columns
    kernel = top._fused_adamw_ if group["decoupled_weight_decay"] else top._fused_adam_
    kernel(
        params,
        grads,
        exp_avgs,
        exp_avg_sqs,
        maxima[0] if maxima else (),
        steps,
        lr=group["lr"],
        beta1=group["betas"][0],
        beta2=group["betas"][1],
        weight_decay=group["weight_decay"],
        eps=group["eps"],
        amsgrad=group["amsgrad"],
        maximize=group["maximize"],
    )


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
