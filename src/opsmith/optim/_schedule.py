"""The base of the schedules, and those that combine others."""

import bisect
from collections.abc import Sequence
from typing import Any

from opsmith._core import Tensor
from opsmith.optim._optimizer import Optimizer


def _own(value: Any) -> Any:
    return value.clone() if isinstance(value, Tensor) else value


def rates(schedule: Any, name: str = "lr") -> list[Any]:
    return [_own(group[name]) for group in schedule.optimizer.param_groups]


def set_rates(schedule: Any, values: Sequence[Any]) -> None:
    for group, value in zip(schedule.optimizer.param_groups, values, strict=False):
        if isinstance(group["lr"], Tensor):
            group["lr"].fill_(float(value))
        else:
            group["lr"] = value
    schedule._last_lr = rates(schedule)


def per_group(optimizer: Optimizer, name: str, value: Any) -> list[Any]:
    count = len(optimizer.param_groups)
    values = list(value) if isinstance(value, (list, tuple)) else [value] * count
    if len(values) != count:
        raise ValueError(f"Expected {count} values for {name}, but got {len(values)}")
    return values


def check_optimizer(optimizer: object) -> None:
    if not isinstance(optimizer, Optimizer):
        raise TypeError(f"{type(optimizer).__name__} is not an Optimizer")


class LRScheduler:
    """The base of schedules. A subclass defines `get_lr`."""

    __module__ = "opsmith.optim.lr_scheduler"
    _step_count = 0
    _is_initial = _get_lr_called_within_step = False
    _last_lr: list[float]

    def __init__(self, optimizer: Optimizer, last_epoch: int = -1) -> None:
        check_optimizer(optimizer)
        for group in optimizer.param_groups:
            if last_epoch != -1 and "initial_lr" not in group:
                raise KeyError("to resume at last_epoch, load the optimiser's state first")
            group.setdefault("initial_lr", _own(group["lr"]))
        self.optimizer, self.last_epoch = optimizer, last_epoch
        self.base_lrs: list[float] = rates(self, "initial_lr")
        self._initial_step()

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        # Pickles name a class by its module, and the private modules may move.
        if cls.__module__.startswith("opsmith.optim._"):
            cls.__module__ = LRScheduler.__module__

    def _initial_step(self) -> None:
        self._step_count, self._is_initial = 0, True
        try:
            self.step()
        finally:
            self._is_initial = False

    def get_lr(self) -> list[float]:
        """Each group's learning rate for `last_epoch`."""
        raise NotImplementedError

    def get_last_lr(self) -> list[float]:
        """The learning rates that the last `step` set."""
        return list(self._last_lr)

    def step(self, epoch: Any = None) -> None:
        """Moves on by one epoch, or goes to the given one."""
        self._step_count += 1
        self._update_lr(epoch)

    def _update_lr(self, epoch: Any = None) -> None:
        self.last_epoch = self.last_epoch + 1 if epoch is None else epoch
        closed_form = None if epoch is None else getattr(self, "_get_closed_form_lr", None)
        self._get_lr_called_within_step = True
        try:
            set_rates(self, (closed_form or self.get_lr)())
        finally:
            self._get_lr_called_within_step = False

    def state_dict(self) -> dict[str, Any]:
        """The schedule's position and settings. The optimiser has a `state_dict` of its own."""
        return {k: v for k, v in vars(self).items() if k != "optimizer"}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        vars(self).update(state_dict)


class _Combined(LRScheduler):
    def __init__(self, optimizer: Optimizer | None, schedulers: Sequence[LRScheduler]) -> None:
        if not schedulers:
            raise ValueError(f"{type(self).__name__} needs at least one schedule")
        self.optimizer, self._schedulers = optimizer or schedulers[0].optimizer, list(schedulers)
        for schedule in schedulers:
            if not hasattr(schedule, "base_lrs") and not isinstance(schedule, _Combined):
                raise ValueError(f"a {type(schedule).__name__} cannot be combined with others")
            if schedule.optimizer is not self.optimizer:
                raise ValueError("the schedules must all belong to one optimiser")

    def state_dict(self) -> dict[str, Any]:
        return super().state_dict() | {"_schedulers": [s.state_dict() for s in self._schedulers]}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        for schedule, state in list(zip(self._schedulers, state_dict["_schedulers"], strict=True)):
            schedule.load_state_dict(state)
        super().load_state_dict({k: v for k, v in state_dict.items() if k != "_schedulers"})


class ChainedScheduler(_Combined):
    """Steps each of its schedules in turn, so that their factors multiply."""

    def __init__(
        self, schedulers: Sequence[LRScheduler], optimizer: Optimizer | None = None
    ) -> None:
        super().__init__(optimizer, schedulers)
        self._last_lr = rates(self)

    def step(self) -> None:  # type: ignore[override]
        for schedule in self._schedulers:
            schedule.step()
        self._last_lr = rates(self)


def _rewind(schedule: LRScheduler) -> None:
    """Takes back the step that making each schedule took."""
    if not isinstance(schedule, _Combined):
        schedule.last_epoch -= 1
    for inner in getattr(schedule, "_schedulers", ()):
        _rewind(inner)


class SequentialLR(_Combined):
    """Follows one schedule after another, and starts the next at each milestone."""

    def __init__(
        self,
        optimizer: Optimizer,
        schedulers: Sequence[LRScheduler],
        milestones: Sequence[int],
        last_epoch: int = -1,
    ) -> None:
        super().__init__(optimizer, schedulers)
        if len(milestones) != len(schedulers) - 1:
            raise ValueError(
                f"{len(schedulers)} schedules need one milestone fewer, not {len(milestones)}"
            )
        self._milestones, self.last_epoch = milestones, last_epoch + 1
        set_rates(self, rates(self, "initial_lr"))
        _rewind(self)
        schedulers[0]._initial_step()
        self._last_lr = schedulers[0].get_last_lr()

    def step(self) -> None:  # type: ignore[override]
        self.last_epoch += 1
        schedule = self._schedulers[bisect.bisect_right(self._milestones, self.last_epoch)]
        if self.last_epoch in self._milestones:
            schedule._update_lr(0)
        else:
            schedule.step()
        self._last_lr = schedule.get_last_lr()
