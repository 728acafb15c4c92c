"""Tells a recording what PyTorch's Python does without the dispatcher.

opsmith's own functions tell it below the C ABI.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from opsmith._core import from_torch
from opsmith._generated import private_plan as native
from opsmith.plan._patches import Patch

_NUMBERS = ("item", "__float__", "__int__", "__index__", "__complex__")
_MEMORY = ("tolist", "numpy", "data_ptr", "untyped_storage", "__dlpack__", "apply_", "map_")
# Their reads become guards, as libtorch's own do.
_CHECKERS = ("torch.distributions", "torch.nn")
_this_thread = threading.local()


@contextmanager
def paused(is_paused: bool = True) -> Iterator[None]:
    was_paused = native.pause(is_paused)
    try:
        yield
    finally:
        native.pause(was_paused)


def _reading_a_number(original: Callable[..., Any]) -> Callable[..., Any]:
    def read(self: Any) -> Any:
        caller = sys._getframe(1).f_globals.get("__name__", "")
        is_free = getattr(_this_thread, "is_printing", False) or caller.startswith(_CHECKERS)
        if not is_free and not native.can_record():
            with paused(False):  # torch.tensor() hides its reads of a list's items.
                from_torch(self).item()  # opsmith's own refuses what a plan would freeze.
        return original(self)

    return read


def _reading_memory(name: str, original: Callable[..., Any]) -> Callable[..., Any]:
    def read(self: Any, *args: Any, **kwargs: Any) -> Any:
        native.refuse(f"{name} uses a tensor's memory where a plan cannot see it")
        return original(self, *args, **kwargs)

    return read


def _printing(original: Callable[..., Any]) -> Callable[..., Any]:
    def text(self: Any, **kwargs: Any) -> Any:
        was_printing, _this_thread.is_printing = getattr(_this_thread, "is_printing", False), True
        try:
            with paused():
                return original(self, **kwargs)
        finally:
            _this_thread.is_printing = was_printing

    return text


def _telling(tell: Callable[[Any], None], original: Callable[..., Any]) -> Callable[..., Any]:
    def use(self: Any, *args: Any, **kwargs: Any) -> Any:
        if native.is_recording():
            tell(from_torch(self))
        return original(self, *args, **kwargs)

    return use


def _property(on_setting: Callable[[Any], None], original: Any) -> property:
    get, delete = (_telling(native.touch, f) for f in (original.__get__, original.__delete__))
    return property(get, _telling(on_setting, original.__set__), delete)


class _Unseedable:
    """The default generator, as `torch.manual_seed` sees it."""

    def __init__(self, generator: Any) -> None:
        self._generator = generator

    def __getattr__(self, name: str) -> Any:
        if name in ("manual_seed", "seed"):
            native.refuse(f"a generator is seeded by {name}, which no replay does")
        return getattr(self._generator, name)


def patches(torch: Any) -> Iterator[Patch]:
    yield from ((torch.Tensor, name, _reading_a_number) for name in _NUMBERS)
    yield from ((torch.Tensor, name, partial(_reading_memory, name)) for name in _MEMORY)
    for name in ("grad", "_grad", "requires_grad"):
        yield torch.Tensor, name, partial(_property, native.touch)
    yield torch.Tensor, "data", partial(_property, native.repoint)
    yield torch.Tensor, "requires_grad_", partial(_telling, native.touch)
    yield torch.Tensor, "__repr__", _printing
    yield torch.random, "default_generator", _Unseedable
