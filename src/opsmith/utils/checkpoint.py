"""Saves memory by computing a part of a model again in the backward pass."""

import copy
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import private, top
from opsmith._modes import autocast, enable_grad
from opsmith.autograd._function import Function
from opsmith.random import fork_rng, get_rng_state, set_rng_state

__all__ = ["checkpoint", "checkpoint_sequential", "get_device_states", "set_device_states"]


def _mapped(value: Any, change: Callable[[Any], Any], kind: type = Tensor) -> Any:
    """A copy of a nest of tuples, lists and dicts, with each leaf of that kind changed.

    What has no such leaf stays the same object.
    """
    if isinstance(value, kind):
        return change(value)
    if not isinstance(value, (tuple, list, dict)):
        return value
    keys = list(value) if isinstance(value, dict) else range(len(value))
    items = [_mapped(value[key], change, kind) for key in keys]
    if all(item is value[key] for key, item in zip(keys, items, strict=True)):
        return value
    if isinstance(value, tuple):
        return tuple.__new__(type(value), items)
    changed = copy.copy(value)
    for key, item in zip(keys, items, strict=True):
        changed[key] = item
    return changed


def _tracked(value: Any, others: Iterable[Tensor]) -> list[Tensor]:
    """The tensors in it that need a gradient, each once, but for `others`."""
    found: dict[int, Tensor] = {}
    _mapped(value, lambda x: found.setdefault(id(x), x))
    for other in others:
        found.pop(id(other), None)
    return [x for x in found.values() if x.requires_grad]


def get_device_states(*args: Any) -> tuple[list[int], list[Tensor]]:
    """The CUDA devices that the tensors are on, and the states of their generators."""
    devices: set[int] = set()
    _mapped(args, lambda x: devices.add(x.get_device()))
    used = sorted(devices - {-1})
    return used, [private.default_generator(device).get_state() for device in used]


def set_device_states(devices: Iterable[int], states: Iterable[Tensor]) -> None:
    """Restores what `get_device_states` gave."""
    for device, state in zip(devices, states, strict=True):
        private.default_generator(device).set_state(state)


class _Slot(int):
    """Where a tensor stood among the arguments, while autograd holds it."""

    __slots__ = ()


class _Call:
    """A function's call, and the settings under which it must be repeated."""

    def __init__(
        self, function: Callable[..., Any], tensors: list[Tensor], keeps_rng: bool
    ) -> None:
        self.function = function
        self.arguments: Any = None
        self.states = (get_rng_state(), *get_device_states(tensors)) if keeps_rng else None
        kinds = "cpu", "cuda"
        self.autocasts = [(k, top.get_autocast_dtype(k), top.is_autocast_enabled(k)) for k in kinds]
        self.changes_an_input = False

    @contextmanager
    def settings(self) -> Iterator[None]:
        with ExitStack() as stack:
            # A kept cast of a weight would join one run's graph to another's.
            for kind, dtype, is_enabled in self.autocasts:
                stack.enter_context(autocast(kind, dtype, is_enabled, cache_enabled=False))
            yield

    def again(self, tensors: tuple[Tensor, ...]) -> list[Tensor]:
        if self.changes_an_input:
            raise RuntimeError(
                "a checkpointed function changed its input in place, so it cannot run again"
            )
        args, kwargs = _mapped(self.arguments, tensors.__getitem__, _Slot)
        devices = self.states[1] if self.states else []
        with fork_rng(devices, enabled=bool(self.states)), enable_grad(), self.settings():
            if self.states:
                set_rng_state(self.states[0])
                set_device_states(*self.states[1:])
            return _tracked(self.function(*args, **kwargs), tensors)


class CheckpointFunction(Function):
    """Stands in the graph for all that the call recorded."""

    @staticmethod
    def forward(ctx: Any, call: _Call, held: tuple[list[Tensor], ...], *sources: Tensor) -> Any:
        tensors, outputs = held
        ctx.call, ctx.count, ctx.shapes = call, len(sources), [y.shape for y in outputs]
        ctx.save_for_backward(*sources, *tensors)
        ctx.set_materialize_grads(False)
        return tuple(y.detach() for y in outputs)

    @staticmethod
    def backward(ctx: Any, *grads: Tensor | None) -> Any:
        sources, tensors = ctx.saved_tensors[: ctx.count], ctx.saved_tensors[ctx.count :]
        outputs = ctx.call.again(tensors)
        if [y.shape for y in outputs] != ctx.shapes:
            raise RuntimeError("a checkpointed function gave other shapes when it was run again")
        used = [(y, grad) for y, grad in zip(outputs, grads, strict=True) if grad is not None]
        if not used:
            return (None,) * (2 + ctx.count)
        roots, seeds = zip(*used, strict=True)
        return None, None, *private.grad_to_sources(roots, sources, seeds, top.is_grad_enabled())


def checkpoint(
    function: Callable[..., Any],
    *args: Any,
    use_reentrant: bool | None = None,
    preserve_rng_state: bool = True,
    determinism_check: str = "default",
    debug: bool = False,
    early_stop: bool = True,
    **kwargs: Any,
) -> Any:
    """Calls the function, and keeps only its inputs. The backward pass calls it again.

    Whatever `use_reentrant` says, it works with `autograd.grad`, with second derivatives, and with
    results in tuples, lists and dicts. Random ops draw the same numbers again, unless
    `preserve_rng_state` is off.
    """
    if not top.is_grad_enabled():
        return function(*args, **kwargs)
    tensors: list[Tensor] = []

    def slot(tensor: Tensor) -> Any:
        if tensor.is_inference():  # Autograd cannot hold one.
            return tensor
        tensors.append(tensor)
        return _Slot(len(tensors) - 1)

    arguments = _mapped((args, kwargs), slot)
    call, versions = _Call(function, tensors, preserve_rng_state), [x._version for x in tensors]
    position = private.graph_position()
    with call.settings():
        result = function(*args, **kwargs)
    call.arguments, call.changes_an_input = arguments, versions != [x._version for x in tensors]
    if not (outputs := _tracked(result, tensors)):
        return result
    joined = CheckpointFunction.apply(
        call, (tensors, outputs), *private.graph_sources(outputs, position)
    )
    replacements = dict(zip(map(id, outputs), joined, strict=True))
    return _mapped(result, lambda y: replacements.get(id(y), y))


def checkpoint_sequential(
    functions: Iterable[Callable[[Any], Any]],
    segments: int,
    input: Any,
    use_reentrant: bool | None = None,
    **kwargs: Any,
) -> Any:
    """Runs the functions in turn, in `segments` parts. All but the last are checkpoints."""
    steps = list(functions)
    if not 1 <= segments <= len(steps):
        raise ValueError(f"{len(steps)} functions cannot be cut into {segments} segments")

    def run(first: int, end: int, value: Any) -> Any:
        for step in steps[first:end]:
            value = step(value)
        return value

    size = len(steps) // segments
    for first in range(0, last := size * (segments - 1), size):
        input = checkpoint(run, first, first + size, input, **kwargs)
    return run(last, len(steps), input)
