"""Runs an op's example through a plan, and compares that with the plain call."""

from collections.abc import Callable, Collection
from typing import Any

from opsmith._harness import tensors
from opsmith._harness.compare import as_torch, assert_same, ours
from opsmith.plan import capture

# For float32 after a few ops, some of which solve systems.
_ROUNDING = 5e-5
# What a refusal may say, and the effect that the entry must then declare.
_REFUSALS = {
    "depends on data": "reads",
    "memory from empty()": "uninitialised",
    "the shape or the memory of an argument": "reshapes",
    "that a plan cannot see": "opaque",
}


def _dense(value: Any) -> Any:
    """PyTorch cannot be handed a sparse tensor, so whether each one is stands beside it."""
    return tensors.mapped(lambda tensor: (tensor.to_dense(), tensor.is_sparse), value)


def _for_pytorch(tensor: Any) -> Any:
    return as_torch(tensor) if tensor.is_cpu else ours.to_torch(tensor)


def check_replays(
    function: Callable[..., Any],
    arguments: Callable[[], dict[str, Any]],
    effects: Collection[str],
    optimize: bool,
    values: bool,
) -> None:
    """`arguments` gives new tensors with the same values each time, and seeds the generator."""
    runs: list[None] = []

    def counted(**given: Any) -> Any:
        runs.append(None)
        return function(**given)

    expected = tensors.mapped(_for_pytorch, _dense(function(**arguments())))
    step, slack = capture(counted, optimize=optimize), _ROUNDING if optimize else 0
    try:
        for _ in range(3):
            assert_same(
                _dense(step(**arguments())), expected, values=values, rtol=slack, atol=slack
            )
    except RuntimeError as error:
        if not any(text in str(error) and effect in effects for text, effect in _REFUSALS.items()):
            raise
    else:
        assert len(runs) == 2, "the third call is no replay"
