from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from opsmith._construction import adopted
from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith._modes import enable_grad, no_grad

Params: TypeAlias = Iterable[Tensor] | Iterable[dict[str, Any]]
Group: TypeAlias = dict[str, Any]
State: TypeAlias = defaultdict[Tensor, dict[str, Any]]

_NO_GRAD = no_grad()


def check_not_negative(**settings: float) -> None:
    for name, value in settings.items():
        if not value >= 0:
            raise ValueError(f"{name} must not be negative, but is {value}")


class Optimizer:
    """Holds groups of parameters, each with its own settings, and a state for each parameter."""

    def __init__(self, params: Params, defaults: dict[str, Any]) -> None:
        if isinstance(params, Tensor):
            raise TypeError("params must be an iterable of tensors or of dicts, not one tensor")
        self.defaults = defaults
        self.state: State = defaultdict(dict)
        self.param_groups: list[Group] = []
        given: list[Any] = list(params)
        if not given:
            raise ValueError("optimizer got an empty parameter list")
        for group in given if isinstance(given[0], dict) else [{"params": given}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: Group) -> None:
        """Adds parameters. Settings that the group lacks take the optimiser's defaults."""
        given = param_group["params"]
        if isinstance(given, set):
            raise TypeError("parameters must be ordered, since saved state goes by their order")
        params = [given] if isinstance(given, Tensor) else list(given)
        for param in params:
            if not isinstance(param, Tensor):
                raise TypeError(f"optimizer can only optimize tensors, not {type(param).__name__}")
            if not (param.is_leaf or param.retains_grad):
                raise ValueError("can't optimize a non-leaf Tensor")
        if not set(params).isdisjoint(self._parameters()):
            raise ValueError("some parameters appear in more than one parameter group")
        self.param_groups.append({**self.defaults, **param_group, "params": params})

    def _parameters(self) -> list[Tensor]:
        return [param for group in self.param_groups for param in group["params"]]

    def zero_grad(self, set_to_none: bool = True) -> None:
        """Drops every parameter's gradient, or fills it with zeros."""
        for group in self.param_groups:
            private.zero_grad(group["params"], set_to_none)

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates each parameter that has a gradient, after running any `closure` for its loss."""
        loss = None if closure is None else enable_grad()._run(closure)
        for group in self.param_groups:
            _NO_GRAD._run(self._update, group)
        return loss

    def _update(self, group: Group) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define step()")

    def state_dict(self) -> dict[str, Any]:
        """The state and the settings, in PyTorch's layout: parameters are numbered in order."""
        numbers = {param: number for number, param in enumerate(self._parameters())}
        return {
            "state": {numbers[param]: dict(state) for param, state in self.state.items()},
            "param_groups": [
                {**group, "params": [numbers[param] for param in group["params"]]}
                for group in self.param_groups
            ],
        }

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Takes a copy of a `state_dict` from an optimiser over the same groups of parameters."""
        saved = state_dict["param_groups"]
        sizes = [[len(group["params"]) for group in gs] for gs in (saved, self.param_groups)]
        if sizes[0] != sizes[1]:
            raise ValueError(f"the saved groups hold {sizes[0]} parameters, and these {sizes[1]}")
        numbers = [number for group in saved for number in group["params"]]
        params = dict(zip(numbers, self._parameters(), strict=True))
        state = {
            params[number]: {k: _restored(k, v, params[number]) for k, v in values.items()}
            for number, values in state_dict["state"].items()
        }
        settings = [{k: _copied(v) for k, v in g.items() if k != "params"} for g in saved]
        self.state = defaultdict(dict, state)
        for group, restored in zip(self.param_groups, settings, strict=True):
            group.update(restored)

    def __repr__(self) -> str:
        settings = [{k: v for k, v in g.items() if k != "params"} for g in self.param_groups]
        return f"{type(self).__name__}({settings})"


def _copied(setting: Any) -> Any:
    return copy.deepcopy(adopted(setting))


def _restored(key: str, value: Any, param: Tensor) -> Any:
    if not isinstance(value := adopted(value), Tensor):
        return copy.deepcopy(value)
    if key == "step" or not (value.is_floating_point() or value.is_complex()):
        return value.to(param.device, copy=True)
    if value.shape != param.shape:
        return value.to(param.device, param.dtype, copy=True)
    # Fused kernels need the state laid out like its parameter, which a file does not record.
    return param.detach().clone().copy_(value)


def run_update(
    update: Callable[..., Any], names: tuple[str, ...], state: State, group: Group, *settings: Any
) -> None:
    """Hands a group and its state, as they are now, to one of the updates that C uses too.

    `names` are those of a parameter's state, in the order in which the update takes them.
    """
    params = list(group["params"])
    states = [state.get(param) or {} for param in params]
    if names[0] == "step":
        for param, own in zip(params, states, strict=True):
            if isinstance(own.get("step"), (int, float)):  # As PyTorch 1 saved it.
                own["step"] = top.full(
                    (), own["step"], dtype=constants.float32, device=param.device
                )
    given = [own.get(name) for own in states for name in names]
    made = update(group["lr"], params, [param.grad for param in params], given, *settings)
    for place, tensor in enumerate(made):
        if given[place] is None and tensor is not None:
            state[params[place // len(names)]][names[place % len(names)]] = tensor
