from typing import Any

from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith.optim._optimizer import Group, Optimizer, Params, check_not_negative

_MOMENTS = ("exp_avg", "exp_avg_sq", "max_exp_avg_sq")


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
        names = _MOMENTS[: 2 + group["amsgrad"]]
        # One launch takes one dtype and one device.
        batches: dict[object, list[list[Tensor]]] = {}
        for param in group["params"]:
            if (grad := param.grad) is None:
                continue
            if grad.is_sparse:
                raise RuntimeError("Adam does not support sparse gradients; use SGD")
            state = self.state[param]
            if not state:
                state["step"] = top.zeros((), dtype=constants.float32, device=param.device)
                state.update({name: top.zeros_like(param) for name in names})
            row = [param, grad, *[state[name] for name in names], state["step"]]
            if param.is_floating_point() and all(map(Tensor.is_contiguous, row)):
                batches.setdefault((param.dtype, param.is_cpu or param.device), []).append(row)
            else:
                self._update_through_copies(group, row)
        for rows in batches.values():
            self._run_kernel(group, *zip(*rows, strict=True))

    def _update_through_copies(self, group: Group, row: list[Tensor]) -> None:
        """The kernel takes only real tensors that share one dense layout."""
        dense = [private.tensor_resolve(tensor).contiguous() for tensor in row]
        self._run_kernel(group, *[(top.view_as_real(t) if t.is_complex() else t,) for t in dense])
        # The gradient changes only when the kernel unscales it.
        unchanged = row[1] if self._scaling[0] is None else None
        for target, updated in zip(row, dense, strict=True):
            if updated is not target and target is not unchanged:
                target.copy_(updated)

    def _run_kernel(self, group: Group, *columns: Any) -> None:
        params, grads, exp_avgs, exp_avg_sqs, *maxima, steps = columns
        scale, found_inf = (t if t is None else t.to(steps[0].device) for t in self._scaling)
        if steps[0].is_cpu:
            for step in steps:  # A direct loop each is cheaper than one dispatched call.
                step.add_(1)
        else:
            top._foreach_add_(steps, 1)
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
            grad_scale=scale,
            found_inf=found_inf,
        )
        if found_inf is not None:  # A skipped step does not count.
            top._foreach_sub_(steps, [found_inf] * len(steps))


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
