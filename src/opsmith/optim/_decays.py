"""Schedules that scale the rates. Most scale the present ones, so that several can be chained."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from types import FunctionType
from typing import Any, SupportsFloat

from opsmith.optim._optimizer import Optimizer
from opsmith.optim._schedule import LRScheduler, check_optimizer, per_group, rates, set_rates


class _Scaled(LRScheduler):
    def _opsmith_share(self, epoch: int) -> float:
        """The rate at that epoch, over the first."""
        raise NotImplementedError

    def _opsmith_change(self) -> float:
        """The rate at `last_epoch`, over the one before."""
        if self.last_epoch == 0:
            return self._opsmith_share(0)
        before = self._opsmith_share(self.last_epoch - 1)
        return (
            1 if self._is_initial or not before else self._opsmith_share(self.last_epoch) / before
        )

    def get_lr(self) -> list[float]:
        return [lr * self._opsmith_change() for lr in rates(self)]

    def _get_closed_form_lr(self) -> list[float]:
        return [base * self._opsmith_share(self.last_epoch) for base in self.base_lrs]


class StepLR(_Scaled):
    """Multiplies the learning rates by `gamma` every `step_size` epochs."""

    def __init__(
        self, optimizer: Optimizer, step_size: int, gamma: float = 0.1, last_epoch: int = -1
    ) -> None:
        if step_size < 1:
            raise ValueError(f"step_size must be at least 1, not {step_size}")
        self.step_size, self.gamma = step_size, gamma
        super().__init__(optimizer, last_epoch)

    def _opsmith_share(self, epoch: int) -> float:
        return self.gamma ** (epoch // self.step_size)

    def _opsmith_change(self) -> float:
        return self.gamma if self.last_epoch > 0 and self.last_epoch % self.step_size == 0 else 1


class MultiStepLR(_Scaled):
    """Multiplies the learning rates by `gamma` at each milestone."""

    def __init__(
        self,
        optimizer: Optimizer,
        milestones: Iterable[int],
        gamma: float = 0.1,
        last_epoch: int = -1,
    ) -> None:
        self.milestones, self.gamma = Counter(milestones), gamma
        super().__init__(optimizer, last_epoch)

    def _opsmith_share(self, epoch: int) -> float:
        return self.gamma ** sum(count for at, count in self.milestones.items() if at <= epoch)

    def _opsmith_change(self) -> float:
        return self.gamma ** self.milestones.get(self.last_epoch, 0)


class ExponentialLR(_Scaled):
    """Multiplies the learning rates by `gamma` at every epoch."""

    def __init__(self, optimizer: Optimizer, gamma: float, last_epoch: int = -1) -> None:
        self.gamma = gamma
        super().__init__(optimizer, last_epoch)

    def _opsmith_share(self, epoch: int) -> float:
        return self.gamma**epoch

    def _opsmith_change(self) -> float:
        return 1 if self._is_initial else self.gamma


class ConstantLR(_Scaled):
    """Multiplies the learning rates by `factor` for the first `total_iters` epochs."""

    def __init__(
        self,
        optimizer: Optimizer,
        factor: float = 1 / 3,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        if not 0 <= factor <= 1:
            raise ValueError(f"factor must be from 0 to 1, not {factor}")
        self.factor, self.total_iters = factor, total_iters
        super().__init__(optimizer, last_epoch)

    def _opsmith_share(self, epoch: int) -> float:
        return self.factor if epoch < self.total_iters else 1

    def _opsmith_change(self) -> float:
        if self.last_epoch == 0:
            return self.factor
        return 1 / self.factor if self.last_epoch == self.total_iters else 1


class LinearLR(_Scaled):
    """Scales the rates by a factor that goes from one value to another in `total_iters` epochs."""

    def __init__(
        self,
        optimizer: Optimizer,
        start_factor: float = 1 / 3,
        end_factor: float = 1.0,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        if not (0 < start_factor <= 1 and 0 <= end_factor <= 1):
            raise ValueError("start_factor must be in (0, 1], and end_factor in [0, 1]")
        self.start_factor, self.end_factor, self.total_iters = start_factor, end_factor, total_iters
        super().__init__(optimizer, last_epoch)

    def _opsmith_share(self, epoch: int) -> float:
        done = min(epoch, self.total_iters) / (self.total_iters or 1)
        return self.start_factor + (self.end_factor - self.start_factor) * done


class PolynomialLR(_Scaled):
    """Multiplies the rates by the share of `total_iters` that is left, to a power."""

    def __init__(
        self, optimizer: Optimizer, total_iters: int = 5, power: float = 1.0, last_epoch: int = -1
    ) -> None:
        self.total_iters, self.power = total_iters, power
        super().__init__(optimizer, last_epoch)

    def _opsmith_share(self, epoch: int) -> float:
        return math.pow(1 - min(epoch, self.total_iters) / (self.total_iters or 1), self.power)


def attributes_of(function: object) -> dict[str, Any] | None:
    """What is saved of a callable: an object's attributes, and none of a function's code."""
    return None if isinstance(function, FunctionType) else dict(getattr(function, "__dict__", {}))


class _ByFunction(LRScheduler):
    def __init__(
        self,
        optimizer: Optimizer,
        lr_lambda: Callable[[int], float] | Sequence[Callable[[int], float]],
        last_epoch: int = -1,
    ) -> None:
        self.lr_lambdas = per_group(
            optimizer, "lr_lambda", lr_lambda if callable(lr_lambda) else list(lr_lambda)
        )
        super().__init__(optimizer, last_epoch)

    def state_dict(self) -> dict[str, Any]:
        """The schedule's position, and the attributes of a callable object. Code is not saved."""
        return super().state_dict() | {"lr_lambdas": list(map(attributes_of, self.lr_lambdas))}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict({k: v for k, v in state_dict.items() if k != "lr_lambdas"})
        for function, saved in zip(self.lr_lambdas, state_dict.get("lr_lambdas", ()), strict=False):
            if saved:
                vars(function).update(saved)


class LambdaLR(_ByFunction):
    """Sets each learning rate to its first value times `lr_lambda(epoch)`."""

    def get_lr(self) -> list[float]:
        pairs = zip(self.base_lrs, self.lr_lambdas, strict=True)
        return [base * factor(self.last_epoch) for base, factor in pairs]


class MultiplicativeLR(_ByFunction):
    """Multiplies each learning rate by `lr_lambda(epoch)` at every epoch."""

    def get_lr(self) -> list[float]:
        pairs = zip(rates(self), self.lr_lambdas, strict=True)
        return [lr if self._is_initial else lr * factor(self.last_epoch) for lr, factor in pairs]


class ReduceLROnPlateau(LRScheduler):
    """Multiplies the rates by `factor` when a metric has not improved for over `patience` epochs.

    To improve is to beat the best by `threshold`, as a share of it ("rel") or as it is ("abs").
    """

    def __init__(
        self,
        optimizer: Optimizer,
        mode: str = "min",
        factor: float = 0.1,
        patience: int = 10,
        threshold: float = 1e-4,
        threshold_mode: str = "rel",
        cooldown: int = 0,
        min_lr: float | Sequence[float] = 0,
        eps: float = 1e-8,
    ) -> None:
        check_optimizer(optimizer)
        if factor >= 1 or mode not in ("min", "max") or threshold_mode not in ("rel", "abs"):
            raise ValueError(
                "factor is below 1, mode 'min' or 'max', threshold_mode 'rel' or 'abs'"
            )
        self.optimizer, self.mode, self.factor, self.patience = optimizer, mode, factor, patience
        self.threshold, self.threshold_mode, self.cooldown = threshold, threshold_mode, cooldown
        self.default_min_lr = None if isinstance(min_lr, (list, tuple)) else min_lr
        self.min_lrs, self.eps = per_group(optimizer, "min_lr", min_lr), eps
        self.mode_worse = math.inf if mode == "min" else -math.inf
        self.last_epoch, self._last_lr = 0, rates(self)
        self._reset()

    def _reset(self) -> None:
        self.best, self.cooldown_counter, self.num_bad_epochs = self.mode_worse, 0, 0

    @property
    def in_cooldown(self) -> bool:
        return self.cooldown_counter > 0

    def _is_better(self, a: float, best: float) -> bool:
        margin = -self.threshold if self.mode == "min" else self.threshold
        bar = best * (1 + margin) if self.threshold_mode == "rel" else best + margin
        return a < bar if self.mode == "min" else a > bar

    def _reduce_lr(self, epoch: int) -> None:
        floors = self.min_lrs if self.default_min_lr is None else self.default_min_lr
        self.min_lrs = per_group(self.optimizer, "min_lr", floors)
        pairs = [(float(lr), floor) for lr, floor in zip(rates(self), self.min_lrs, strict=True)]
        lowered = [(lr, max(lr * self.factor, floor)) for lr, floor in pairs]
        set_rates(self, [new if old - new > self.eps else old for old, new in lowered])

    def step(self, metrics: SupportsFloat, epoch: int | None = None) -> None:  # type: ignore[override]
        """Takes this epoch's metric."""
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        self.num_bad_epochs += 1
        if self._is_better(float(metrics), self.best):
            self.best, self.num_bad_epochs = float(metrics), 0
        if self.in_cooldown:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown_counter - 1, 0
        if self.num_bad_epochs > self.patience:
            self._reduce_lr(self.last_epoch)
            self.cooldown_counter, self.num_bad_epochs = self.cooldown, 0
        self._last_lr = rates(self)
