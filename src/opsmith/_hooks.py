"""Dicts of hooks, laid out as PyTorch's modules and optimisers keep theirs."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, TypeAlias

import opsmith._tensor_methods as _tensor_methods

Hook: TypeAlias = Callable[..., Any]
Hooks: TypeAlias = dict[int, Any]
_ids = itertools.count()


class RemovableHandle(_tensor_methods.RemovableHandle):
    """Takes its `id` out of some dicts of hooks, on `remove()` or on leaving a `with` block."""

    __module__ = "opsmith.utils.hooks"

    def __init__(self, hooks_dict: Hooks, *, extra_dict: Hooks | list[Hooks] | None = None) -> None:
        extra = [extra_dict] if isinstance(extra_dict, dict) else extra_dict or []
        self.dicts = [hooks_dict, *extra]
        # An unpickled dict has the ids of another process.
        self.id = next(number for number in _ids if number not in hooks_dict)

    def remove(self) -> None:
        for hooks in self.dicts:
            hooks.pop(self.id, None)


def added(
    hooks: Hooks, hook: Hook, prepend: bool = False, *flags: tuple[Hooks, bool]
) -> RemovableHandle:
    """Registers the hook, and notes it in each dict whose flag is set."""
    handle = RemovableHandle(hooks, extra_dict=[noted for noted, _ in flags])
    earlier = dict(hooks) if prepend else {}
    hooks[handle.id] = hook
    for key in earlier:
        hooks[key] = hooks.pop(key)
    for noted, is_set in flags:
        if is_set:
            noted[handle.id] = True
    return handle


def through(hooks: Hooks, value: Any, *before: Any) -> Any:
    """Gives `value` to each hook in turn, after `before`. One may return a replacement."""
    for hook in list(hooks.values()):
        replacement = hook(*before, value)
        value = value if replacement is None else replacement
    return value
