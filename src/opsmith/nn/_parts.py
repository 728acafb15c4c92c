"""How a module gets its parameters, buffers and children, and how they are listed and converted."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any

from opsmith._construction import class_name
from opsmith._core import Tensor
from opsmith._hooks import through
from opsmith._modes import no_grad
from opsmith.nn._calling import _on_registration
from opsmith.nn._parameter import Parameter

REGISTRIES = "_parameters", "_buffers", "_modules"
# Methods that a part may hide, since these are likely names for one.
_YIELDING = "type", "pop", "clear"


def register(module: Any, registry: str, kind: type, name: str, value: Any) -> None:
    if not isinstance(name, str):
        raise TypeError(f"a part's name is a string, not a {class_name(name)}")
    if not (value is None or isinstance(value, kind)):
        given = class_name(value)
        raise TypeError(f"cannot assign a {given} as '{name}': {kind.__name__} or None expected")
    if not name or "." in name:
        raise KeyError(f"{name!r} cannot name a part: it is empty or dotted")
    if kind is Parameter and isinstance(value, Tensor) and not value.is_leaf:
        raise ValueError(f"the parameter '{name}' must be a leaf; compute it in forward() instead")
    value = through(_on_registration[registry], value, module, name)
    own = vars(module)
    for other in REGISTRIES:
        if other != registry:
            own[other].pop(name, None)
    own[registry][name] = value
    own.pop(name, None)
    # A class's default, such as `head = None`, would be found before the part.
    if hasattr(type(module), name) and not is_method(module, name):
        own[name] = value


def is_method(module: Any, name: Any) -> bool:
    found = getattr(type(module), name, None) if isinstance(name, str) else None
    return isinstance(found, FunctionType) and name not in _YIELDING


def check_free(module: Any, name: str) -> None:
    if is_method(module, name):
        raise KeyError(f"attribute {name!r} already exists, so it cannot name a part")


def warn_if_pytorchs(module: Any, name: str, value: Any) -> None:
    theirs = sys.modules.get("torch.nn")
    if theirs and isinstance(value, (theirs.Module, theirs.Parameter)):
        warnings.warn(
            f"{type(module).__name__}.{name} is a {class_name(value)}. An opsmith module does not "
            "list it, so it will not be trained, moved or saved. Use opsmith.nn's.",
            stacklevel=3,
        )


def joined(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name


def at_path(module: Any, target: str, registry: str, kind: str) -> Any:
    path, _, name = target.rpartition(".")
    owner = module.get_submodule(path)
    if name not in getattr(owner, registry):
        raise AttributeError(f"{type(owner).__name__} has no {kind} '{name}'")
    return getattr(owner, registry)[name]


def members(
    model: Any, listed: Callable[[Any], Any], prefix: str, recurse: bool, remove_duplicate: bool
) -> Iterator[tuple[str, Any]]:
    seen: dict[int, Any] = {}
    below = model.named_modules(prefix=prefix, remove_duplicate=remove_duplicate)
    for path, module in below if recurse else [(prefix, model)]:
        for name, member in listed(module):
            if member is not None and not (remove_duplicate and id(member) in seen):
                seen[id(member)] = member
                yield joined(path, name), member


def _replace(module: Any, registry: dict[str, Any], name: str, value: Tensor) -> None:
    registry[name] = value
    if name in vars(module):
        vars(module)[name] = value


def convert_own(module: Any, fn: Callable[[Tensor], Tensor]) -> None:
    """Where libtorch allows it, a parameter stays the same object, which optimisers follow."""
    for name, parameter in list(module._parameters.items()):
        if parameter is None:
            continue
        with no_grad():
            data = fn(parameter)
            grad = parameter.grad if parameter.is_leaf else None
            grad = None if grad is None else fn(grad)
        if data is parameter:
            continue
        if (data.is_meta, data.layout) == (parameter.is_meta, parameter.layout):
            parameter.data = data
        else:
            parameter = Parameter(data, parameter.requires_grad)
            _replace(module, module._parameters, name, parameter)
        parameter.grad = grad
    for name, buffer in list(module._buffers.items()):
        if buffer is not None:
            _replace(module, module._buffers, name, fn(buffer))
