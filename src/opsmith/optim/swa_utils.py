"""Averages of a model's weights over the steps of training."""

import copy
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith._modes import no_grad
from opsmith.nn._module import Module
from opsmith.nn._norms import _BatchNorm
from opsmith.nn._settings import Device
from opsmith.optim._optimizer import Optimizer
from opsmith.optim._schedule import LRScheduler, per_group, rates

__all__ = ["SWALR", "AveragedModel", "get_ema_avg_fn", "get_ema_multi_avg_fn", "get_swa_avg_fn"]
__all__ += ["get_swa_multi_avg_fn", "update_bn"]


def get_swa_avg_fn() -> Callable[[Tensor, Tensor, Any], Tensor]:
    """An `avg_fn` that weighs all updates alike."""
    return lambda mean, value, count: mean + (value - mean) / (count + 1)


def get_ema_avg_fn(decay: float = 0.999) -> Callable[[Tensor, Tensor, Any], Tensor]:
    """An `avg_fn` that weighs each older update `decay` times as much."""
    if not 0 <= decay <= 1:
        raise ValueError(f"decay must be from 0 to 1, not {decay}")
    return lambda mean, value, count: decay * mean + (1 - decay) * value


def _for_lists(avg_fn: Callable[[Tensor, Tensor, Any], Tensor]) -> Callable[..., None]:
    @no_grad()
    def update(means: Sequence[Tensor], values: Sequence[Tensor], count: Any) -> None:
        for mean, value in zip(means, values, strict=True):
            mean.copy_(avg_fn(mean, value, count))

    return update


def get_swa_multi_avg_fn() -> Callable[..., None]:
    """`get_swa_avg_fn` as a `multi_avg_fn`."""
    return _for_lists(get_swa_avg_fn())


def get_ema_multi_avg_fn(decay: float = 0.999) -> Callable[..., None]:
    """`get_ema_avg_fn` as a `multi_avg_fn`."""
    return _for_lists(get_ema_avg_fn(decay))


class AveragedModel(Module):
    """A copy of a model whose parameters are averages. Its buffers are too, or else the latest.

    `avg_fn(mean, value, count)` gives a new mean, and `multi_avg_fn` updates lists in place.
    """

    def __init__(
        self,
        model: Module,
        device: Device = None,
        avg_fn: Callable[[Tensor, Tensor, Any], Tensor] | None = None,
        multi_avg_fn: Callable[..., None] | None = None,
        use_buffers: bool = False,
    ) -> None:
        super().__init__()
        if avg_fn and multi_avg_fn:
            raise AssertionError("give only one of avg_fn and multi_avg_fn")
        self.module = copy.deepcopy(model).to(device)
        self.register_buffer("n_averaged", top.zeros((), dtype=constants.int64, device=device))
        self.avg_fn, self.multi_avg_fn, self.use_buffers = avg_fn, multi_avg_fn, use_buffers

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        return self.module(*args, **kwargs)

    @no_grad()
    def update_parameters(self, model: Module) -> None:
        """Adds the model, as it is now, to the averages."""
        pairs: list[Any] = list(zip(self.module.parameters(), model.parameters(), strict=True))
        buffers = list(zip(self.module.buffers(), model.buffers(), strict=True))
        averaged, copied = (pairs + buffers, []) if self.use_buffers else (pairs, buffers)
        if self.n_averaged:
            update = self.multi_avg_fn or _for_lists(self.avg_fn or get_swa_avg_fn())
            values = [value.detach().to(mean.device) for mean, value in averaged]
            update([mean.detach() for mean, _ in averaged], values, self.n_averaged)
        for own, value in copied if self.n_averaged else pairs + buffers:
            own.copy_(value)
        self.n_averaged.add_(1)


@no_grad()
def update_bn(loader: Iterable[Any], model: Module, device: Device = None) -> None:
    """Sets the statistics of its batch normalisations to those of one pass over the data."""
    momenta = {norm: norm.momentum for norm in model.modules() if isinstance(norm, _BatchNorm)}
    was_training = model.training
    try:
        for norm in momenta:
            norm.reset_running_stats()
            norm.momentum = None
        model.train()
        for batch in loader if momenta else ():
            input = batch[0] if isinstance(batch, (list, tuple)) else batch
            model(input if device is None else input.to(device))
    finally:
        for norm, momentum in momenta.items():
            norm.momentum = momentum
        model.train(was_training)


class SWALR(LRScheduler):
    """Brings the learning rates to `swa_lr` in `anneal_epochs`, by "cos" or "linear", and stays."""

    def __init__(
        self,
        optimizer: Optimizer,
        swa_lr: float | Sequence[float],
        anneal_epochs: int = 10,
        anneal_strategy: str = "cos",
        last_epoch: int = -1,
    ) -> None:
        if anneal_strategy not in ("cos", "linear") or anneal_epochs < 0:
            raise ValueError("anneal_strategy is 'cos' or 'linear', and anneal_epochs not negative")
        for group, rate in zip(
            optimizer.param_groups, per_group(optimizer, "swa_lr", swa_lr), strict=True
        ):
            group["swa_lr"] = rate
        self.anneal_epochs, self._anneal_strategy = anneal_epochs, anneal_strategy
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        def left(steps: int) -> float:
            done = min(max(steps, 0) / self.anneal_epochs, 1) if self.anneal_epochs else 1
            return (
                (1 + math.cos(math.pi * done)) / 2 if self._anneal_strategy == "cos" else 1 - done
            )

        now, before = left(self._step_count - 1), left(self._step_count - 2)
        pairs = zip(rates(self), rates(self, "swa_lr"), strict=True)
        return [goal + (lr - goal) * now / before if now else goal for lr, goal in pairs]
