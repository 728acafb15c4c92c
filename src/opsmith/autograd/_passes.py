"""Backward passes, and what helps to debug them."""

from collections.abc import Iterable
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import private, top
from opsmith._modes import Mode


def _listed(tensors: Tensor | Iterable[Any] | None) -> tuple[Any, ...]:
    return () if tensors is None else (tensors,) if isinstance(tensors, Tensor) else tuple(tensors)


def backward(
    tensors: Tensor | Iterable[Tensor],
    grad_tensors: Tensor | Iterable[Tensor | None] | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    *,
    inputs: Tensor | Iterable[Tensor] | None = None,
) -> None:
    """Adds the gradients of `tensors` to `grad` of each leaf behind them, or of `inputs`."""
    targets = _listed(inputs)
    if inputs is not None and not targets:
        raise RuntimeError("'inputs' cannot be empty; leave it out to reach every leaf")
    private.backward(_listed(tensors), _listed(grad_tensors), retain_graph, create_graph, targets)


def grad(
    outputs: Tensor | Iterable[Tensor],
    inputs: Tensor | Iterable[Tensor],
    grad_outputs: Tensor | Iterable[Tensor | None] | None = None,
    retain_graph: bool | None = None,
    create_graph: bool = False,
    only_inputs: bool = True,
    allow_unused: bool | None = None,
    *,
    materialize_grads: bool = False,
) -> tuple[Tensor, ...]:
    """The gradient of `outputs` with respect to each of `inputs`, leaving every `grad` alone.

    An input that the outputs do not depend on is an error, unless `allow_unused` makes its
    gradient None or `materialize_grads` makes it zero.
    """
    if materialize_grads and allow_unused is False:
        raise ValueError("materialize_grads needs allow_unused to be True or None")
    targets = _listed(inputs)
    lenient = bool(allow_unused or materialize_grads)
    grads = private.grad(
        _listed(outputs), targets, _listed(grad_outputs), retain_graph, create_graph, lenient
    )
    if not materialize_grads:
        return grads
    return tuple(
        top.zeros_like(target, requires_grad=create_graph) if found is None else found
        for target, found in zip(targets, grads, strict=True)
    )


def node_count(tensor: Tensor) -> int:
    """How many graph nodes a backward pass from `tensor` would reach. A leak makes it grow."""
    return private.autograd_node_count(tensor)


class detect_anomaly(Mode):
    """Makes backward passes, in all threads, fail at the first step that gives a NaN."""

    def _enter(self) -> bool:
        outer = top.is_anomaly_enabled()
        private.set_anomaly_enabled(True)
        return outer

    def _leave(self, outer: bool) -> None:
        private.set_anomaly_enabled(outer)


class set_detect_anomaly:
    """Turns `detect_anomaly` on or off at once. As a context manager, it restores the mode."""

    def __init__(self, mode: bool) -> None:
        self._outer = top.is_anomaly_enabled()
        private.set_anomaly_enabled(mode)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        private.set_anomaly_enabled(self._outer)
