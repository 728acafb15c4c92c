"""The base of the optimisers whose update is one that C uses too."""

from collections.abc import Callable
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith._modes import enable_grad
from opsmith.optim._optimizer import Group, Optimizer

_FLAGS = {"amsgrad", "centered", "decoupled_weight_decay", "maximize", "nesterov"}
_SEQUENCES = {"betas": 2, "etas": 2, "step_sizes": 2, "ns_coefficients": 3}
_NOT_NEGATIVE = (
    "lr eps weight_decay momentum alpha rho lr_decay momentum_decay initial_accumulator_value"
)


def _check(settings: Group) -> None:
    for name, count in _SEQUENCES.items():
        if name in settings and len(settings[name]) != count:
            raise ValueError(f"{name} must be {count} numbers, not {settings[name]}")
    if isinstance(settings["lr"], Tensor) and settings["lr"].numel() != 1:
        raise ValueError("a tensor lr must have one element")
    for name in [name for name in _NOT_NEGATIVE.split() if name in settings]:
        for value in settings[name] if isinstance(settings[name], tuple) else [settings[name]]:
            if value is not None and not value >= 0:
                raise ValueError(f"{name} must not be negative, but is {value}")
    if not all(0 <= beta < 1 for beta in settings.get("betas", ())):
        raise ValueError(f"betas must be two numbers in [0, 1), not {settings['betas']}")
    if settings.get("differentiable"):
        raise NotImplementedError("a step cannot be differentiated; write the update with ops")


class _Native(Optimizer):
    # The update, the names of a parameter's state, and those of the settings, in its order.
    _opsmith_rule: ClassVar[tuple[Callable[..., Any], list[str], list[str]]]
    _opsmith_more: tuple[Any, ...] = ()

    def __init_subclass__(
        cls, update: Any = None, state: str = "", settings: str = "", **keywords: Any
    ) -> None:
        super().__init_subclass__(**keywords)
        if update:
            cls._opsmith_rule = update, state.split(), settings.split()

    def _opsmith_start(self, arguments: dict[str, Any]) -> None:
        """Takes a constructor's `locals()`."""
        defaults = {k: v for k, v in arguments.items() if k not in ("self", "params", "__class__")}
        defaults |= {k: tuple(v) for k, v in defaults.items() if isinstance(v, list)}
        _check(defaults)
        super().__init__(arguments["params"], defaults)

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates each parameter that has a gradient, after running any `closure` for its loss."""
        loss = None if closure is None else enable_grad()._run(closure)
        for group in self.param_groups:
            _update(self, group)
        return loss


def _update(optimizer: _Native, group: Group) -> None:
    """Hands over a group and its state as they are now."""
    (update, names, settings), state = optimizer._opsmith_rule, optimizer.state
    values: list[Any] = []
    for name in settings:
        value = group[name]
        if isinstance(value, (tuple, list)):
            values += [float(x) if isinstance(x, Tensor) else x for x in value]
        else:
            values.append(bool(value) if name in _FLAGS else value)
    params = list(group["params"])
    states = [state.get(param) or {} for param in params]
    if names[0] == "step":
        for param, own in zip(params, states, strict=True):
            if isinstance(own.get("step"), (int, float)):  # As PyTorch 1 saved it.
                own["step"] = top.full(
                    (), own["step"], dtype=constants.float32, device=param.device
                )
    given = [own.get(name) for own in states for name in names]
    grads = [param.grad for param in params]
    made = update(group["lr"], params, grads, given, *values, *optimizer._opsmith_more)
    for place, tensor in enumerate(made):
        if given[place] is None and tensor is not None:
            state[params[place // len(names)]][names[place % len(names)]] = tensor
