"""Mixed precision: `autocast`, and the loss scaling that keeps float16 gradients from vanishing."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith._loading.paths import on_demand
from opsmith._modes import autocast, no_grad
from opsmith.optim._adam import Adam
from opsmith.optim._optimizer import Optimizer, parameters_of

__all__ = ["GradScaler", "autocast", "custom_bwd", "custom_fwd"]
__path__: list[str] = []  # It has children in PyTorch, which are aliases here.
__getattr__, _ = on_demand(globals())

_SETTINGS = ("growth_factor", "backoff_factor", "growth_interval")


def custom_fwd(
    fwd: Callable[..., Any] | None = None,
    *,
    device_type: str,
    cast_inputs: _core.dtype | None = None,
) -> Callable[..., Any]:
    """Marks a `Function`'s `forward`. With `cast_inputs`, it gets that dtype and no autocast."""
    if fwd is None:
        return functools.partial(custom_fwd, device_type=device_type, cast_inputs=cast_inputs)

    def cast(x: Any) -> Any:
        is_cast = isinstance(x, Tensor) and x.is_floating_point() and x.device.type == device_type
        return x.to(cast_inputs) if is_cast and x.dtype is not constants.float64 else x

    @functools.wraps(fwd)
    def forward(ctx: Any, *inputs: Any) -> Any:
        is_on = top.is_autocast_enabled(device_type)
        ctx._opsmith_autocast = top.get_autocast_dtype(device_type), is_on and cast_inputs is None
        with autocast(device_type, *ctx._opsmith_autocast):
            return fwd(ctx, *(map(cast, inputs) if is_on and cast_inputs else inputs))

    return forward


def custom_bwd(bwd: Callable[..., Any] | None = None, *, device_type: str) -> Callable[..., Any]:
    """Runs a `Function`'s `backward` under the autocast that its `custom_fwd` ran under."""
    if bwd is None:
        return functools.partial(custom_bwd, device_type=device_type)

    @functools.wraps(bwd)
    def backward(ctx: Any, *grads: Any) -> Any:
        with autocast(device_type, *ctx._opsmith_autocast):
            return bwd(ctx, *grads)

    return backward


@dataclass
class _Progress:
    """How far an optimiser has come since the last `update`."""

    found_inf: Tensor
    stepped: bool = False


class GradScaler:
    """Multiplies the loss by a scale that grows until the gradients overflow, and then shrinks.

    With Adam or AdamW, the fused kernel unscales and skips, so a step never waits for the GPU.
    """

    def __init__(
        self,
        device: str = "cuda",
        init_scale: float = 2.0**16,
        growth_factor: float = 2.0,
        backoff_factor: float = 0.5,
        growth_interval: int = 2000,
        enabled: bool = True,
    ) -> None:
        if not 0 < backoff_factor < 1 < growth_factor:
            raise ValueError("growth_factor must be above 1, and backoff_factor between 0 and 1")
        # As in PyTorch, a script for the GPU then runs unchanged on a machine without one.
        self._enabled = enabled and (device != "cuda" or private.cuda_device_count() > 0)
        self._scale = top.full((), init_scale, dtype=constants.float32)
        self._clean_steps = top.zeros((), dtype=constants.int32)
        self._settings = growth_factor, backoff_factor, growth_interval
        self._progress: dict[Optimizer, _Progress] = {}

    def is_enabled(self) -> bool:
        return self._enabled

    def get_scale(self) -> float:
        """The present scale. Reading it waits for the GPU."""
        return float(self._scale) if self._enabled else 1.0

    def scale(self, outputs: Any) -> Any:
        """A loss, or a list or tuple of them, times the scale."""
        if not self._enabled:
            return outputs
        if not isinstance(outputs, Tensor):
            return type(outputs)(map(self.scale, outputs))
        if self._scale.is_cpu:  # It lives on the device of the first loss.
            self._scale = self._scale.to(outputs.device)
            self._clean_steps = self._clean_steps.to(outputs.device)
        return outputs * self._scale.to(outputs.device)

    @no_grad()
    def _inspect(self, optimizer: Optimizer, factor: Tensor) -> _Progress:
        """Multiplies the gradients by `factor`, and notes whether any is not finite."""
        batches: dict[Any, list[Tensor]] = {}
        for param in parameters_of(optimizer):
            if param.grad is not None:
                if param.grad.dtype == constants.float16 or param.grad.is_sparse:
                    raise ValueError("cannot unscale float16 or sparse gradients")
                batches.setdefault((param.device, param.dtype), []).append(param.grad)
        found_inf = top.zeros_like(self._scale)
        for (device, _), grads in batches.items():
            found = top.zeros_like(self._scale, device=device)
            private.unscale_and_check_(grads, found, factor.to(device))
            found_inf = found_inf.maximum(found.to(found_inf.device))
        return self._progress.setdefault(optimizer, _Progress(found_inf))

    def unscale_(self, optimizer: Optimizer) -> None:
        """Divides the gradients by the scale now, so that they can be clipped before `step`."""
        if optimizer in self._progress:
            raise RuntimeError(
                "unscale_() or step() has already been called since the last update()"
            )
        if self._enabled:
            self._inspect(optimizer, self._scale.double().reciprocal().float())

    def step(self, optimizer: Optimizer) -> Any:
        """Steps the optimiser on the unscaled gradients, unless one of them has overflowed."""
        if not self._enabled:
            return optimizer.step()
        scale = None
        # A subclass's own step may know nothing of the scale.
        is_fused = isinstance(optimizer, Adam) and type(optimizer).step is Adam.step
        if optimizer not in self._progress and is_fused:
            scale = self._scale
            self._inspect(optimizer, top.ones_like(scale))
        elif optimizer not in self._progress:
            self.unscale_(optimizer)
        progress = self._progress[optimizer]
        if progress.stepped:
            raise RuntimeError("step() has already been called since the last update()")
        progress.stepped = True
        if not is_fused:
            return None if progress.found_inf else optimizer.step()
        vars(optimizer)["_opsmith_more"] = scale, progress.found_inf
        try:
            return optimizer.step()
        finally:
            del vars(optimizer)["_opsmith_more"]

    def update(self, new_scale: float | None = None) -> None:
        """Ends an iteration, and adjusts the scale or sets it to `new_scale`."""
        if not self._enabled:
            return
        if new_scale is not None:
            self._scale.fill_(new_scale)
        elif not self._progress:
            raise RuntimeError("update() needs a step() before it")
        else:
            found_inf = top.stack(
                [progress.found_inf for progress in self._progress.values()]
            ).max()
            private.update_loss_scale_(self._scale, self._clean_steps, found_inf, *self._settings)
        self._progress.clear()

    def state_dict(self) -> dict[str, Any]:
        """The scale and its settings, under PyTorch's keys."""
        if not self._enabled:
            return {}
        settings = dict(zip(_SETTINGS, self._settings, strict=True))
        return {"scale": self.get_scale(), **settings, "_growth_tracker": int(self._clean_steps)}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if self._enabled:
            growth, backoff, interval = (state_dict[name] for name in _SETTINGS)
            scale = self._scale.clone().fill_(state_dict["scale"])
            self._clean_steps = self._clean_steps.clone().fill_(state_dict["_growth_tracker"])
            self._scale, self._settings = scale, (growth, backoff, interval)
