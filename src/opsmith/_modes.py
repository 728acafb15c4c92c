"""Context managers and decorators for the modes that each thread has: gradients and autocast."""

from __future__ import annotations

import functools
from _thread import get_ident
from collections.abc import Callable, Generator
from typing import Any, Self, TypeVar, cast, overload

import opsmith._core as _core
from opsmith._generated import constants, private, top

__all__ = ["autocast", "enable_grad", "inference_mode", "no_grad", "set_grad_enabled"]

F = TypeVar("F", bound=Callable[..., Any])
_GENERATOR_FLAG = 0x20


class Mode:
    """A setting that holds inside a `with` block or a decorated function.

    One instance can be nested, and shared between threads.
    """

    @overload
    def __new__(cls, function: F, /) -> F: ...  # type: ignore[misc]
    @overload
    def __new__(cls, *arguments: Any, **keywords: Any) -> Self: ...
    def __new__(cls, *arguments: Any, **keywords: Any) -> Any:
        mode = super().__new__(cls)
        mode._outer = {}
        if len(arguments) == 1 and callable(arguments[0]):  # A decorator without parentheses.
            return cls()(arguments[0])
        return mode

    _outer: dict[int, list[Any]]

    def _enter(self) -> Any:
        """Applies the setting, and returns what `_leave` needs to undo it."""
        raise NotImplementedError

    def _leave(self, outer: Any) -> None:
        raise NotImplementedError

    def __enter__(self) -> None:
        self._outer.setdefault(get_ident(), []).append(self._enter())

    def __exit__(self, *exception: object) -> None:
        stack = self._outer[get_ident()]
        self._leave(stack.pop())
        if not stack:
            del self._outer[get_ident()]

    def _run(self, function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
        outer = self._enter()
        try:
            return function(*arguments, **keywords)
        finally:
            self._leave(outer)

    def _drive(self, generator: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        """Holds the setting while the generator runs, and not while it is suspended."""
        resume: Callable[[Any], Any] = generator.send
        value: Any = None
        while True:
            try:
                item = self._run(resume, value)
            except StopIteration as stop:
                return stop.value
            try:
                resume, value = generator.send, (yield item)
            except BaseException as exception:
                resume, value = generator.throw, exception

    def __call__(self, function: F) -> F:
        def plain(*arguments: Any, **keywords: Any) -> Any:
            return self._run(function, *arguments, **keywords)

        def resumable(*arguments: Any, **keywords: Any) -> Generator[Any, Any, Any]:
            return (yield from self._drive(function(*arguments, **keywords)))

        flags = getattr(getattr(function, "__code__", None), "co_flags", 0)
        return cast(F, functools.wraps(function)(resumable if flags & _GENERATOR_FLAG else plain))


class _GradMode(Mode):
    _enabled: bool

    def _enter(self) -> bool:
        outer = top.is_grad_enabled()
        private.set_grad_enabled(self._enabled)
        return outer

    def _leave(self, outer: bool) -> None:
        private.set_grad_enabled(outer)


class no_grad(_GradMode):
    """Stops recording operations for differentiation."""

    _enabled = False


class enable_grad(_GradMode):
    """Records operations for differentiation, even inside `no_grad`."""

    _enabled = True


class set_grad_enabled(_GradMode):
    """Turns recording on or off at once. As a context manager, it restores the earlier mode."""

    def __init__(self, mode: bool) -> None:
        self._enabled = mode
        self._before: bool | None = super()._enter()

    def _undo_construction(self) -> None:
        if self._before is not None:
            private.set_grad_enabled(self._before)
            self._before = None

    def __enter__(self) -> None:
        self._undo_construction()
        super().__enter__()

    def __call__(self, function: F) -> F:
        self._undo_construction()
        return super().__call__(function)


class inference_mode(Mode):
    """Like `no_grad` and faster, but its tensors can never take part in differentiation."""

    def __init__(self, mode: bool = True) -> None:
        self._enabled = mode

    def _enter(self) -> tuple[bool, bool]:
        outer = top.is_inference_mode_enabled(), top.is_grad_enabled()
        private.set_inference_mode(self._enabled)
        return outer

    def _leave(self, outer: tuple[bool, bool]) -> None:
        private.set_inference_mode(outer[0])
        private.set_grad_enabled(outer[1])


class autocast(Mode):
    """Runs the ops that tolerate it, such as matrix products, in a 16-bit dtype."""

    def __init__(
        self,
        device_type: str,
        dtype: _core.dtype | None = None,
        enabled: bool = True,
        cache_enabled: bool | None = None,
    ) -> None:
        current = top.get_autocast_dtype(device_type)
        if enabled and dtype not in (None, constants.float16, constants.bfloat16):
            raise ValueError(f"autocast lowers to float16 or bfloat16, not to {dtype}")
        self._device_type = device_type
        self._settings = (enabled, dtype or current, cache_enabled is not False)

    def _swap(
        self, enabled: bool, dtype: _core.dtype, cache: bool
    ) -> tuple[bool, _core.dtype, bool]:
        device = self._device_type
        outer = top.is_autocast_enabled(device), top.get_autocast_dtype(device)
        outer_cache = top.is_autocast_cache_enabled()
        top.set_autocast_enabled(device, enabled)
        top.set_autocast_dtype(device, dtype)
        top.set_autocast_cache_enabled(cache)
        return (*outer, outer_cache)

    def _enter(self) -> tuple[bool, _core.dtype, bool]:
        outer = self._swap(*self._settings)
        private.autocast_increment_nesting()
        return outer

    def _leave(self, outer: tuple[bool, _core.dtype, bool]) -> None:
        if private.autocast_decrement_nesting() == 0:
            top.clear_autocast_cache()
        self._swap(*outer)
