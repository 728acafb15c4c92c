from __future__ import annotations

import copy
import functools
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable
from typing import Any, Self, TypeAlias

from opsmith._construction import adopted, class_name
from opsmith._core import Tensor
from opsmith._generated import private
from opsmith._hooks import Hook, Hooks, RemovableHandle, added, through

ParamsT: TypeAlias = Iterable[Tensor] | Iterable[dict[str, Any]] | Iterable[tuple[str, Tensor]]
Group: TypeAlias = dict[str, Any]
State: TypeAlias = defaultdict[Tensor, dict[str, Any]]

_FORMAT = 2
_HOOKS = [
    f"_optimizer_{event}_{when}_hooks"
    for event in ("step", "state_dict", "load_state_dict")
    for when in ("pre", "post")
]
_before_every_step: Hooks = {}
_after_every_step: Hooks = {}
# The parts of a state that are one number, and keep their precision.
_NUMBERS = "step", "mu_product", "eta", "mu"


class _Required:
    def __repr__(self) -> str:
        return "<required parameter>"


required = _Required()


def register_optimizer_step_pre_hook(hook: Hook) -> RemovableHandle:
    """`Optimizer.register_step_pre_hook` for every optimiser."""
    return added(_before_every_step, hook)


def register_optimizer_step_post_hook(hook: Hook) -> RemovableHandle:
    """`Optimizer.register_step_post_hook` for every optimiser."""
    return added(_after_every_step, hook)


def _with_hooks(step: Callable[..., Any]) -> Any:
    @functools.wraps(step)
    def hooked(self: Any, /, *args: Any, **kwargs: Any) -> Any:
        own = vars(self)
        before, after = own.get(_HOOKS[0], {}), own.get(_HOOKS[1], {})
        has_hooks = before or after or _before_every_step or _after_every_step
        if not has_hooks or "_opsmith_is_stepping" in own:  # A subclass's step may call its base's.
            return step(self, *args, **kwargs)
        args = (self, *args)
        own["_opsmith_is_stepping"] = True
        try:
            for hook in [*_before_every_step.values(), *before.values()]:
                args, kwargs = hook(self, args, kwargs) or (args, kwargs)
            result = step(*args, **kwargs)
            for hook in [*after.values(), *_after_every_step.values()]:
                hook(self, args, kwargs)
            return result
        finally:
            del own["_opsmith_is_stepping"]

    vars(hooked)["hooked"] = hooked
    return hooked


def parameters_of(optimizer: Optimizer) -> list[Tensor]:
    return [param for group in optimizer.param_groups for param in group["params"]]


class Optimizer:
    """Holds groups of parameters, each with its own settings, and a state for each parameter."""

    __module__ = "opsmith.optim"
    _optimizer_step_pre_hooks: Hooks
    _optimizer_step_post_hooks: Hooks
    _optimizer_state_dict_pre_hooks: Hooks
    _optimizer_state_dict_post_hooks: Hooks
    _optimizer_load_state_dict_pre_hooks: Hooks
    _optimizer_load_state_dict_post_hooks: Hooks

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        optimizer = super().__new__(cls)
        vars(optimizer).update({name: OrderedDict() for name in _HOOKS})
        return optimizer

    def __init__(self, params: ParamsT, defaults: dict[str, Any]) -> None:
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

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        # Pickles name a class by its module, and the private modules may move.
        if cls.__module__.startswith("opsmith.optim._") and cls.__name__[0] != "_":
            cls.__module__ = "opsmith.optim"
        if getattr(cls.step, "hooked", None) is not cls.step:
            cls.step = _with_hooks(cls.step)  # type: ignore[method-assign]

    def __getstate__(self) -> dict[str, Any]:
        own = {name: value for name, value in vars(self).items() if name not in _HOOKS}
        return own | {"_opsmith_format": _FORMAT}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if (version := state.get("_opsmith_format", 1)) > _FORMAT:
            raise ValueError(f"this optimiser was pickled in format {version}, by a newer opsmith")
        vars(self).update({k: v for k, v in state.items() if k != "_opsmith_format"})

    def add_param_group(self, param_group: Group) -> None:
        """Adds parameters, or pairs of a name and one. The dict gains any defaults it lacks."""
        if not isinstance(param_group, dict):
            raise TypeError(f"a group is a dict, not a {class_name(param_group)}")
        given = param_group["params"]
        if isinstance(given, set):
            raise TypeError("parameters must be ordered, since saved state goes by their order")
        items = [given] if isinstance(given, Tensor) else list(given)
        names = [item[0] for item in items if isinstance(item, tuple)]
        params = [item[1] if isinstance(item, tuple) else item for item in items]
        for param in params:
            if not isinstance(param, Tensor):
                raise TypeError(f"optimizer can only optimize tensors, not {class_name(param)}")
            if not (param.is_leaf or param.retains_grad):
                raise ValueError("can't optimize a non-leaf Tensor")
        are_named = {"param_names" in group for group in self.param_groups[:1]}
        if (
            len(are_named | {isinstance(item, tuple) for item in items}) > 1
            and "param_names" not in param_group
        ):
            raise ValueError("either every parameter has a name, or none has")
        if not set(params).isdisjoint(parameters_of(self)):
            raise ValueError("some parameters appear in more than one parameter group")
        for name, default in self.defaults.items():
            if param_group.get(name, default) is required:
                raise ValueError(f"the group lacks {name}, which has no default")
        if any(group is param_group for group in self.param_groups):
            param_group = dict(param_group)
        param_group.update({**self.defaults, **param_group, "params": params})
        if names:
            param_group["param_names"] = names
        self.param_groups.append(param_group)

    def zero_grad(self, set_to_none: bool = True) -> None:
        """Drops every parameter's gradient, or fills it with zeros."""
        for group in self.param_groups:
            private.zero_grad(group["params"], set_to_none)

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates each parameter that has a gradient, after running any `closure` for its loss."""
        raise NotImplementedError(f"{type(self).__name__} must define step()")

    def register_step_pre_hook(self, hook: Hook) -> RemovableHandle:
        """Calls `hook(optimizer, args, kwargs)` before each step. It may return a new pair."""
        return added(self._optimizer_step_pre_hooks, hook)

    def register_step_post_hook(self, hook: Hook) -> RemovableHandle:
        """Calls `hook(optimizer, args, kwargs)` after each step."""
        return added(self._optimizer_step_post_hooks, hook)

    def register_state_dict_pre_hook(self, hook: Hook, prepend: bool = False) -> RemovableHandle:
        """Calls `hook(optimizer)` before each `state_dict`."""
        return added(self._optimizer_state_dict_pre_hooks, hook, prepend)

    def register_state_dict_post_hook(self, hook: Hook, prepend: bool = False) -> RemovableHandle:
        """Calls `hook(optimizer, state_dict)`, which may return another dict."""
        return added(self._optimizer_state_dict_post_hooks, hook, prepend)

    def register_load_state_dict_pre_hook(
        self, hook: Hook, prepend: bool = False
    ) -> RemovableHandle:
        """Calls `hook(optimizer, state_dict)` before each load. It may return another dict."""
        return added(self._optimizer_load_state_dict_pre_hooks, hook, prepend)

    def register_load_state_dict_post_hook(
        self, hook: Hook, prepend: bool = False
    ) -> RemovableHandle:
        """Calls `hook(optimizer)` after each load."""
        return added(self._optimizer_load_state_dict_post_hooks, hook, prepend)

    def state_dict(self) -> dict[str, Any]:
        """The state and the settings, in PyTorch's layout: parameters are numbered in order."""
        for hook in list(self._optimizer_state_dict_pre_hooks.values()):
            hook(self)
        numbers = {param: number for number, param in enumerate(parameters_of(self))}
        saved = {
            "state": {
                numbers[key] if isinstance(key, Tensor) else key: copy.copy(state)
                for key, state in self.state.items()
            },
            "param_groups": [
                {name: value for name, value in group.items() if name != "params"}
                | {"params": [numbers[param] for param in group["params"]]}
                for group in self.param_groups
            ],
        }
        return through(self._optimizer_state_dict_post_hooks, saved, self)  # type: ignore[no-any-return]

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Takes a copy of a `state_dict` from an optimiser over the same groups of parameters."""
        state_dict = through(self._optimizer_load_state_dict_pre_hooks, dict(state_dict), self)
        saved, groups = state_dict["param_groups"], self.param_groups
        sizes = [[len(group["params"]) for group in gs] for gs in (saved, groups)]
        if sizes[0] != sizes[1]:
            raise ValueError(f"the saved groups hold {sizes[0]} parameters, and these {sizes[1]}")
        numbers = [number for group in saved for number in group["params"]]
        params = dict(zip(numbers, parameters_of(self), strict=True))
        if strays := [key for key in state_dict["state"] if type(key) is int and key not in params]:
            raise ValueError(f"there is state for parameter {strays[0]}, which is in no group")
        state = {
            params.get(k, k): _restored(v, params.get(k)) for k, v in state_dict["state"].items()
        }
        settings = [{k: _restored(v, None) for k, v in g.items() if k != "params"} for g in saved]
        earlier, earlier_settings = dict(vars(self)), [dict(group) for group in groups]
        try:
            for group, restored in zip(groups, settings, strict=True):
                group.update(restored)
            self.__setstate__({"state": defaultdict(dict, state), "param_groups": groups})
            for hook in list(self._optimizer_load_state_dict_post_hooks.values()):
                hook(self)
        except BaseException:
            for current, before in zip(
                [vars(self), *groups], [earlier, *earlier_settings], strict=False
            ):
                current.clear()
                current.update(before)
            raise

    def __repr__(self) -> str:
        lines = [
            f"Parameter Group {number}"
            + "".join(f"\n    {name}: {group[name]}" for name in sorted(group) if name != "params")
            for number, group in enumerate(self.param_groups)
        ]
        return f"{type(self).__name__} (\n" + "\n\n".join(lines) + "\n)"


def _restored(value: Any, param: Tensor | None, key: Any = None) -> Any:
    """A copy, whose tensors suit the parameter."""
    if type(value := adopted(value)) in (dict, OrderedDict):
        return type(value)((k, _restored(item, param, k)) for k, item in value.items())
    if type(value) in (list, tuple):
        return type(value)(_restored(item, param) for item in value)
    if not isinstance(value, Tensor):
        return copy.deepcopy(value)
    value = value.detach()
    if param is None:
        return value.clone()
    is_alike = value.is_complex() if param.is_complex() else value.is_floating_point()
    if key in _NUMBERS or not is_alike:
        return value.to(param.device, copy=True)
    if value.shape != param.shape:
        return value.to(param.device, param.dtype, copy=True)
    # Fused kernels need the state laid out like its parameter, which a file does not record.
    return param.detach().clone().copy_(value.to_dense())
