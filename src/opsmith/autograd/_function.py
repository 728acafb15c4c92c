"""Differentiable functions that are written in Python."""

from __future__ import annotations

import functools
import threading
import weakref
from collections.abc import Callable
from typing import Any

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._generated import top
from opsmith._modes import no_grad


class FunctionCtx:
    """Carries what `backward` needs from `forward`. Other attributes may be set freely."""

    def __init__(self, needs_input_grad: tuple[bool, ...]) -> None:
        self.needs_input_grad = needs_input_grad
        self._to_save: tuple[Tensor | None, ...] = ()
        self._dirty: tuple[Tensor, ...] = ()
        self._non_differentiable: tuple[Tensor, ...] = ()
        self._materialize_grads = True
        self._running: dict[int, tuple[Tensor | None, ...]] = {}

    def save_for_backward(self, *tensors: Tensor | None) -> None:
        """Keeps tensors for `backward`, which fails if one has been changed in place by then."""
        self._to_save = tensors

    def mark_dirty(self, *tensors: Tensor) -> None:
        """Declares the inputs that `forward` changed in place. It must return each of them."""
        self._dirty = tensors

    def mark_non_differentiable(self, *tensors: Tensor) -> None:
        """Declares the outputs that have no gradient."""
        self._non_differentiable = tensors

    def set_materialize_grads(self, value: bool) -> None:
        """With False, an unused output's gradient reaches `backward` as None, not as zeros."""
        self._materialize_grads = value

    @property
    def saved_tensors(self) -> tuple[Any, ...]:
        """What `save_for_backward` was given."""
        try:
            return self._running[threading.get_ident()]
        except KeyError:
            raise RuntimeError("saved_tensors can only be read during backward") from None

    saved_variables = saved_tensors

    # These tell type checkers that it takes any attribute.
    def __getattr__(self, name: str) -> Any:
        return object.__getattribute__(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)


class _SavedObject:
    """A saved tensor's Python object, but not its memory, which `backward` must free."""

    def __init__(self, tensor: Tensor) -> None:
        self.reference, self.kind, self.attributes = weakref.ref(tensor), type(tensor), vars(tensor)

    def restore(self, saved: Tensor) -> Tensor:
        original = self.reference()
        if original is not None and _core.same_tensor(original, saved):
            return original
        revived = _core.retain_as(saved, self.kind)
        vars(revived).update(self.attributes)
        return revived


class _Backward:
    """Adapts `Function.backward` to the C callback, which sees only the tensors."""

    def __init__(
        self,
        function: type[Function],
        ctx: FunctionCtx,
        inputs: list[bool],
        outputs: list[bool],
        objects: list[_SavedObject | None],
    ) -> None:
        self.function, self.ctx, self.objects = function, ctx, objects
        self.inputs, self.outputs = inputs, outputs  # Whether each is a tensor.

    def __call__(self, saved: tuple[Any, ...], grads: tuple[Any, ...]) -> list[Tensor | None]:
        arriving = iter(grads)
        self.ctx._running[threading.get_ident()] = tuple(
            known.restore(tensor) if known else tensor
            for known, tensor in zip(self.objects, saved, strict=True)
        )
        try:
            given = [next(arriving) if is_tensor else None for is_tensor in self.outputs]
            result = self.function.backward(self.ctx, *given)
        finally:
            self.ctx._running.pop(threading.get_ident(), None)
        results = result if isinstance(result, tuple) else (result,)
        name, count = self.function.__name__, len(self.inputs)
        if len(results) < count or any(extra is not None for extra in results[count:]):
            raise RuntimeError(
                f"{name}.backward returned an incorrect number of gradients "
                f"(expected {count}, got {len(results)})"
            )
        paired = list(zip(self.inputs, results, strict=False))
        if any(grad is not None and not is_tensor for is_tensor, grad in paired):
            raise RuntimeError(f"{name}.backward gave a gradient for an input that is no tensor")
        return [grad for is_tensor, grad in paired if is_tensor]


class Function:
    """Subclass this with static `forward` and `backward` methods, and call `apply`.

    `forward(ctx, *inputs)` runs without recording. `backward(ctx, *grad_outputs)` returns a
    gradient or None for each input. With a static `setup_context(ctx, inputs, output)`, `forward`
    takes no `ctx`.
    """

    forward: Callable[..., Any]
    backward: Callable[..., Any]

    @classmethod
    def apply(cls, *inputs: Any, **keywords: Any) -> Any:
        """Runs `forward`, and records `backward` as its derivative."""
        if hasattr(cls, "setup_context"):
            inputs = _completed(cls.forward, inputs, keywords)
        elif keywords:
            inputs = _completed(cls.forward, (None, *inputs), keywords)[1:]
        ctx = FunctionCtx(tuple(isinstance(x, Tensor) and x.requires_grad for x in inputs))
        with no_grad():
            if hasattr(cls, "setup_context"):
                result = cls.forward(*inputs)
                cls.setup_context(ctx, inputs, result)
            else:
                result = cls.forward(ctx, *inputs)
        outputs = result if isinstance(result, tuple) else (result,)
        made = {*map(id, outputs)} - {*map(id, inputs)} | {*map(id, ctx._dirty)}
        marked = ctx._to_save, ctx._dirty, ctx._non_differentiable
        # The graph will hold `ctx`, so `ctx` must let go of tensors that would hold the graph.
        ctx._to_save = ctx._dirty = ctx._non_differentiable = ()
        is_input, is_output = ([isinstance(x, Tensor) for x in xs] for xs in (inputs, outputs))
        # A saved output comes back as a new tensor, as in PyTorch.
        objects = [
            _SavedObject(x) if isinstance(x, Tensor) and id(x) not in made else None
            for x in marked[0]
        ]
        attached = iter(
            _core.attach_backward(
                f"{cls.__name__}Backward",
                [x for x in inputs if isinstance(x, Tensor)],
                [x for x in outputs if isinstance(x, Tensor)],
                *marked,
                ctx._materialize_grads,
                _Backward(cls, ctx, is_input, is_output, objects),
            )
        )
        results = [_original(x, next(attached)) if isinstance(x, Tensor) else x for x in outputs]
        return tuple(results) if isinstance(result, tuple) else results[0]


def _completed(
    forward: Callable[..., Any], inputs: tuple[Any, ...], keywords: dict[str, Any]
) -> tuple[Any, ...]:
    """Every argument by position, with the defaults of those that were left out."""
    if not keywords and not getattr(forward, "__defaults__", True):
        return inputs
    import inspect

    bound = inspect.signature(forward).bind(*inputs, **keywords)
    bound.apply_defaults()
    if unplaced := bound.kwargs.keys() & keywords.keys():
        raise TypeError(
            f"apply() passes arguments by position, which {min(unplaced)!r} has none of"
        )
    return bound.args


def once_differentiable(backward: Callable[..., Any]) -> Callable[..., Any]:
    """Marks a `backward` that cannot itself be differentiated. Trying to is then an error."""

    @functools.wraps(backward)
    def marked(ctx: FunctionCtx, *grads: Any) -> Any:
        results = no_grad()._run(backward, ctx, *grads)
        return (
            _Final.apply(results, *grads, *ctx.saved_tensors) if top.is_grad_enabled() else results
        )

    return marked


class _Final(Function):
    @staticmethod
    def forward(ctx: FunctionCtx, results: Any, *sources: Any) -> Any:
        if isinstance(results, tuple):
            return tuple(x.detach() if isinstance(x, Tensor) else x for x in results)
        return results if results is None else results.detach()

    @staticmethod
    def backward(ctx: FunctionCtx, *grads: Any) -> Any:
        raise RuntimeError("a function that is marked once_differentiable has no second derivative")


def _original(output: Tensor, attached: Tensor) -> Tensor:
    return output if _core.same_tensor(output, attached) else attached
