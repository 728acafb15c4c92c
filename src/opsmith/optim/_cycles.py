"""Schedules that rise and fall."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from opsmith.optim._decays import attributes_of
from opsmith.optim._optimizer import Group, Optimizer
from opsmith.optim._schedule import LRScheduler, check_optimizer, per_group, rates, set_rates

_PerGroup: TypeAlias = float | Sequence[float]


def _height(share: float) -> float:
    """Half a cosine wave, from one to zero."""
    return (1 + math.cos(math.pi * share)) / 2


class CosineAnnealingLR(LRScheduler):
    """Lowers the learning rates to `eta_min` along half a cosine wave of `T_max` epochs."""

    def __init__(
        self, optimizer: Optimizer, T_max: int, eta_min: float = 0.0, last_epoch: int = -1
    ) -> None:
        if T_max < 1:
            raise ValueError(f"T_max must be at least 1, not {T_max}")
        self.T_max, self.eta_min = T_max, eta_min
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self._is_initial:
            return rates(self)
        floor, now = self.eta_min, _height(self.last_epoch / self.T_max)
        if (self.last_epoch - 1) % (2 * self.T_max) == self.T_max:  # Leaving the floor.
            pairs = zip(rates(self), self.base_lrs, strict=True)
            return [lr + (base - floor) * now for lr, base in pairs]
        # Scaling the present rate, not the first, lets another schedule act on it too.
        before = _height((self.last_epoch - 1) / self.T_max)
        return [floor + (lr - floor) * now / before for lr in rates(self)]

    def _get_closed_form_lr(self) -> list[float]:
        now = _height(self.last_epoch / self.T_max)
        return [self.eta_min + (base - self.eta_min) * now for base in self.base_lrs]


class CosineAnnealingWarmRestarts(LRScheduler):
    """Half cosine waves to `eta_min`: one of `T_0` epochs, then each `T_mult` times as long."""

    def __init__(
        self,
        optimizer: Optimizer,
        T_0: int,
        T_mult: int = 1,
        eta_min: float = 0.0,
        last_epoch: int = -1,
    ) -> None:
        if not all(isinstance(n, int) and n >= 1 for n in (T_0, T_mult)):
            raise ValueError(f"T_0 and T_mult must be positive integers, not {T_0} and {T_mult}")
        self.T_0, self.T_i, self.T_mult, self.eta_min = T_0, T_0, T_mult, eta_min
        self.T_cur: float = last_epoch
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        now = _height(self.T_cur / self.T_i)
        return [self.eta_min + (base - self.eta_min) * now for base in self.base_lrs]

    def step(self, epoch: float | None = None) -> None:
        """Moves on by one epoch, or goes to the given one, which may have a fraction."""
        if epoch is None:
            epoch, self.T_cur = self.last_epoch + 1, self.T_cur + 1
            if self.T_cur >= self.T_i:
                self.T_cur, self.T_i = self.T_cur % self.T_i, self.T_i * self.T_mult
        elif not 0 <= epoch < math.inf:
            raise ValueError(f"epoch must not be negative, but is {epoch}")
        else:
            self.T_cur, self.T_i = epoch % self.T_0 if self.T_mult == 1 else epoch, self.T_0
            while self.T_cur >= self.T_i:
                self.T_cur, self.T_i = self.T_cur - self.T_i, self.T_i * self.T_mult
        self._update_lr(math.floor(epoch))


def _set_momentum(group: Group, momentum: float) -> None:
    if "betas" in group:
        group["betas"] = momentum, *group["betas"][1:]
    else:
        group["momentum"] = momentum


def _start_momentum(optimizer: Optimizer, low: _PerGroup, high: _PerGroup, is_new: bool) -> None:
    if not {"momentum", "betas"} & optimizer.defaults.keys():
        raise ValueError("cycle_momentum needs an optimiser that has momentum or betas")
    ends = per_group(optimizer, "base_momentum", low), per_group(optimizer, "max_momentum", high)
    for group, least, most in zip(optimizer.param_groups, *ends, strict=True) if is_new else ():
        group.update(base_momentum=least, max_momentum=most)


class CyclicLR(LRScheduler):
    """Triangles between `base_lr` and `max_lr`, with the momentum going the other way.

    They keep their height ("triangular"), halve it each time ("triangular2"), lose a factor of
    `gamma` at each step ("exp_range"), or follow `scale_fn` of the "cycle" or the "iterations".
    """

    def __init__(
        self,
        optimizer: Optimizer,
        base_lr: _PerGroup,
        max_lr: _PerGroup,
        step_size_up: int = 2000,
        step_size_down: int | None = None,
        mode: str = "triangular",
        gamma: float = 1.0,
        scale_fn: Callable[[float], float] | None = None,
        scale_mode: str = "cycle",
        cycle_momentum: bool = True,
        base_momentum: _PerGroup = 0.8,
        max_momentum: _PerGroup = 0.9,
        last_epoch: int = -1,
    ) -> None:
        check_optimizer(optimizer)
        if scale_fn is None and mode not in ("triangular", "triangular2", "exp_range"):
            raise ValueError(f"there is no mode {mode!r}, and no scale_fn was given")
        self.optimizer, self.mode, self.gamma = optimizer, mode, gamma
        self.max_lrs, lows = (
            per_group(optimizer, "max_lr", max_lr),
            per_group(optimizer, "base_lr", base_lr),
        )
        self.total_size = float(
            step_size_up + (step_size_up if step_size_down is None else step_size_down)
        )
        self.step_ratio, self._scale_fn_custom = step_size_up / self.total_size, scale_fn
        self.scale_mode = (
            scale_mode if scale_fn else "iterations" if mode == "exp_range" else "cycle"
        )
        self.cycle_momentum = cycle_momentum
        if cycle_momentum:
            _start_momentum(optimizer, base_momentum, max_momentum, last_epoch == -1)
            self.base_momentums = per_group(optimizer, "base_momentum", base_momentum)
            self.max_momentums = per_group(optimizer, "max_momentum", max_momentum)
        if last_epoch == -1:
            set_rates(self, lows)
        super().__init__(optimizer, last_epoch)
        self.base_lrs = lows

    def scale_fn(self, x: float) -> float:
        if self._scale_fn_custom:
            return self._scale_fn_custom(x)
        return math.pow(
            *{"triangular": (1, 1), "triangular2": (0.5, x - 1), "exp_range": (self.gamma, x)}[
                self.mode
            ]
        )

    def get_lr(self) -> list[float]:
        cycles, share = divmod(self.last_epoch / self.total_size, 1)
        up = self.step_ratio
        height = share / up if share <= up else (1 - share) / (1 - up)
        height *= self.scale_fn(int(cycles) + 1 if self.scale_mode == "cycle" else self.last_epoch)
        for number, group in enumerate(self.optimizer.param_groups if self.cycle_momentum else ()):
            least, most = self.base_momentums[number], self.max_momentums[number]
            _set_momentum(group, most - (most - least) * height)
        return [
            low + (high - low) * height
            for low, high in zip(self.base_lrs, self.max_lrs, strict=True)
        ]

    def state_dict(self) -> dict[str, Any]:
        custom = self._scale_fn_custom
        return super().state_dict() | {"_scale_fn_custom": custom and attributes_of(custom)}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict({k: v for k, v in state_dict.items() if k != "_scale_fn_custom"})
        if saved := state_dict.get("_scale_fn_custom"):
            vars(self._scale_fn_custom).update(saved)


class OneCycleLR(LRScheduler):
    """One rise to `max_lr` and one fall, with the momentum going the other way.

    It starts at `max_lr / div_factor`, and ends `final_div_factor` times lower than that. With
    `three_phase`, it first falls back to its start as fast as it rose.
    """

    def __init__(
        self,
        optimizer: Optimizer,
        max_lr: _PerGroup,
        total_steps: int | None = None,
        epochs: int | None = None,
        steps_per_epoch: int | None = None,
        pct_start: float = 0.3,
        anneal_strategy: str = "cos",
        cycle_momentum: bool = True,
        base_momentum: _PerGroup = 0.85,
        max_momentum: _PerGroup = 0.95,
        div_factor: float = 25.0,
        final_div_factor: float = 1e4,
        three_phase: bool = False,
        last_epoch: int = -1,
    ) -> None:
        check_optimizer(optimizer)
        counts: list[Any] = [epochs, steps_per_epoch] if total_steps is None else [total_steps]
        if not all(isinstance(count, int) and count > 0 for count in counts):
            raise ValueError(
                "give total_steps, or epochs and steps_per_epoch, as positive integers"
            )
        if not 0 <= pct_start <= 1 or anneal_strategy not in ("cos", "linear"):
            raise ValueError("pct_start is from 0 to 1, and anneal_strategy is 'cos' or 'linear'")
        self.total_steps, self._anneal_func_type = math.prod(counts), anneal_strategy
        rise = pct_start * self.total_steps - 1
        stops = [(0.0, "initial_lr", "max_momentum"), (rise, "max_lr", "base_momentum")]
        stops += [(2 * rise, "initial_lr", "max_momentum")] * three_phase
        stops += [(self.total_steps - 1, "min_lr", "max_momentum")]
        keys = "start_lr", "start_momentum", "end_step", "end_lr", "end_momentum"
        self._schedule_phases: list[dict[str, Any]] = [
            dict(zip(keys, (*a[1:], *b), strict=True)) for a, b in itertools.pairwise(stops)
        ]
        peaks, self.cycle_momentum = per_group(optimizer, "max_lr", max_lr), cycle_momentum
        if cycle_momentum:
            _start_momentum(optimizer, base_momentum, max_momentum, last_epoch == -1)
        for group, peak in (
            zip(optimizer.param_groups, peaks, strict=True) if last_epoch == -1 else ()
        ):
            group.update(initial_lr=peak / div_factor, max_lr=peak)
            group["min_lr"] = group["initial_lr"] / final_div_factor
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self.last_epoch > self.total_steps:
            raise ValueError(f"Tried to step {self.last_epoch} times, of {self.total_steps} in all")
        start, phase = 0.0, self._schedule_phases[0]
        for later in self._schedule_phases[1:]:
            if self.last_epoch > phase["end_step"]:
                start, phase = phase["end_step"], later
        share = (self.last_epoch - start) / (phase["end_step"] - start)
        left = _height(share) if self._anneal_func_type == "cos" else 1 - share

        def between(group: Group, name: str) -> Any:
            first, last = group[phase[f"start_{name}"]], group[phase[f"end_{name}"]]
            return last + (first - last) * left

        for group in self.optimizer.param_groups if self.cycle_momentum else ():
            _set_momentum(group, between(group, "momentum"))
        return [between(group, "lr") for group in self.optimizer.param_groups]
