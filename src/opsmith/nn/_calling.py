"""A module's call when hooks watch it, and the hooks that watch every module."""

from __future__ import annotations

import warnings
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import opsmith.nn._access as _access
from opsmith._core import Tensor
from opsmith._generated import top
from opsmith._hooks import Hook, Hooks, RemovableHandle, added
from opsmith._tensors import is_tracked
from opsmith.autograd._function import Function

_global_forward_pre_hooks: Hooks = OrderedDict()
_global_forward_hooks: Hooks = OrderedDict()
_global_backward_pre_hooks: Hooks = OrderedDict()
_global_backward_hooks: Hooks = OrderedDict()
_with_kwargs: Hooks = {}
_always_called: Hooks = {}
_old_style: Hooks = {}
# By the registry that is about to get a part.
_on_registration: dict[str, Hooks] = {"_parameters": {}, "_buffers": {}, "_modules": {}}


def register_module_forward_pre_hook(hook: Hook) -> RemovableHandle:
    """`Module.register_forward_pre_hook` for every module. It runs before a module's own."""
    return added(_global_forward_pre_hooks, hook)


def register_module_forward_hook(
    hook: Hook, *, with_kwargs: bool = False, always_call: bool = False
) -> RemovableHandle:
    """`Module.register_forward_hook` for every module."""
    flags = (_with_kwargs, with_kwargs), (_always_called, always_call)
    return added(_global_forward_hooks, hook, False, *flags)


def register_module_full_backward_pre_hook(hook: Hook) -> RemovableHandle:
    """`Module.register_full_backward_pre_hook` for every module."""
    return added(_global_backward_pre_hooks, hook)


def register_module_full_backward_hook(hook: Hook) -> RemovableHandle:
    """`Module.register_full_backward_hook` for every module."""
    return added(_global_backward_hooks, hook)


def register_module_backward_hook(hook: Hook) -> RemovableHandle:
    """`Module.register_backward_hook` for every module."""
    return added(_global_backward_hooks, hook, False, (_old_style, True))


def register_module_parameter_registration_hook(hook: Hook) -> RemovableHandle:
    """Calls `hook(module, name, parameter)` as any module gets one. It may return another."""
    return added(_on_registration["_parameters"], hook)


def register_module_buffer_registration_hook(hook: Hook) -> RemovableHandle:
    """Calls `hook(module, name, buffer)` as any module gets one. It may return another."""
    return added(_on_registration["_buffers"], hook)


def register_module_module_registration_hook(hook: Hook) -> RemovableHandle:
    """Calls `hook(module, name, child)` as any module gets one. It may return another."""
    return added(_on_registration["_modules"], hook)


class _Tap(Function):
    """Passes values on, and gives their gradients to a function that may replace them."""

    @staticmethod
    def forward(ctx: Any, watch: Callable[..., Any], copies: bool, *values: Any) -> Any:
        ctx.watch = watch
        ctx.set_materialize_grads(False)
        passed = [x.clone() if copies and isinstance(x, Tensor) else x for x in values]
        # A constant is not the node's output, and so keeps its own identity and flags.
        return tuple(y if is_tracked(x) else None for x, y in zip(values, passed, strict=True))

    @staticmethod
    def backward(ctx: Any, *grads: Any) -> Any:
        return None, None, *ctx.watch(grads)


def _replaced(hooks: list[Hook], module: Any, grads: tuple[Any, ...], *more: Any) -> Any:
    for hook in hooks:
        if (given := hook(module, grads, *more)) is None:
            continue
        given = (given,) if isinstance(given, Tensor) else tuple(given)
        if len(given) != len(grads):
            raise RuntimeError(f"a backward hook returned {len(given)} gradients, not {len(grads)}")
        grads = given
    return grads


class _BackwardHooks:
    """Those of one call."""

    def __init__(self, module: Any, before: list[Hook], after: list[Hook]) -> None:
        self.module, self.before, self.after = module, before, after
        # The old kind allows in-place changes, which a view from a `Function` does not.
        self.copies = bool(_old_style) or module._is_full_backward_hook is False
        self.grad_output: tuple[Any, ...] | None = None

    def _tapped(self, watch: Callable[..., Any], values: tuple[Any, ...]) -> tuple[Any, ...]:
        if not any(map(is_tracked, values)):
            return values
        passed = _Tap.apply(watch, self.copies, *values)
        return tuple(x if y is None else y for x, y in zip(values, passed, strict=True))

    def inputs(self, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        self.count, self.reaches_inputs = len(arguments), any(map(is_tracked, arguments))
        self.forms: dict[int, Any] = {
            place: {"size": x.shape, "dtype": x.dtype, "device": x.device}
            for place, x in enumerate(arguments)
            if isinstance(x, Tensor) and self.reaches_inputs
        }
        return self._tapped(self._at_inputs, arguments) if self.after else arguments

    def outputs(self, result: Any) -> Any:
        if isinstance(result, Tensor):
            return self._tapped(self._at_outputs, (result,))[0]
        if not isinstance(result, tuple):
            warnings.warn("backward hooks need a tensor or a tuple as the output", stacklevel=3)
            return result
        return tuple.__new__(type(result), self._tapped(self._at_outputs, result))

    def _at_outputs(self, grads: tuple[Any, ...]) -> Any:
        self.grad_output = grads = _replaced(self.before, self.module, grads)
        given = () if self.reaches_inputs else self._at_inputs((None,) * self.count)
        if any(grad is not None for grad in given):
            raise RuntimeError("a backward hook gave a gradient, but no input requires one")
        return grads

    def _at_inputs(self, grads: tuple[Any, ...]) -> Any:
        grad_output, self.grad_output = self.grad_output, None
        # A second derivative can reach the inputs without passing the outputs.
        if grad_output is None:
            return grads
        grads = tuple(
            top.zeros(**self.forms[place]) if grad is None and place in self.forms else grad
            for place, grad in enumerate(grads)
        )
        return _replaced(self.after, self.module, grads, grad_output)


def _call_with_hooks(module: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    result, called = None, set()

    def run_forward_hooks(has_failed: bool) -> None:
        nonlocal result
        for key, hook in [*_global_forward_hooks.items(), *module._forward_hooks.items()]:
            is_always = key in _always_called or key in module._forward_hooks_always_called
            if key in called or (has_failed and not is_always):
                continue
            called.add(key)
            has_keywords = key in _with_kwargs or key in module._forward_hooks_with_kwargs
            try:
                given = hook(module, arguments, *[keywords] * has_keywords, result)
                result = result if given is None else given
            except Exception as error:
                if not has_failed:
                    raise
                warnings.warn(f"a forward hook failed too: {error}", stacklevel=3)

    try:
        for key, hook in [*_global_forward_pre_hooks.items(), *module._forward_pre_hooks.items()]:
            if key not in module._forward_pre_hooks_with_kwargs:
                if (given := hook(module, arguments)) is not None:
                    arguments = given if isinstance(given, tuple) else (given,)
            elif (given := hook(module, arguments, keywords)) is not None:
                if not (isinstance(given, tuple) and len(given) == 2):
                    raise RuntimeError("a hook with kwargs must return None or (args, kwargs)")
                arguments, keywords = given
        before = [*_global_backward_pre_hooks.values(), *module._backward_pre_hooks.values()]
        after = [*_global_backward_hooks.values(), *module._backward_hooks.values()]
        is_watched = (before or after) and top.is_grad_enabled()
        backward = _BackwardHooks(module, before, after) if is_watched else None
        if backward:
            arguments = backward.inputs(arguments)
        result = module.forward(*arguments, **keywords)
        run_forward_hooks(has_failed=False)
    except Exception:
        run_forward_hooks(has_failed=True)
        raise
    return backward.outputs(result) if backward else result


_access.provide(
    (
        _global_forward_pre_hooks,
        _global_forward_hooks,
        _global_backward_pre_hooks,
        _global_backward_hooks,
    ),
    _call_with_hooks,
)
