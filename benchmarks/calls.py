"""The cost of one call: everyday ones on small tensors, and large ones where kernels dominate."""

import timeit
from collections.abc import Iterator
from dataclasses import replace
from types import ModuleType
from typing import Any

import torch

import opsmith
from benchmarks.timing import Figure, geometric_mean, race

EVERYDAY = [
    "a + b",
    "a * b",
    "a / b",
    "a.add_(zero)",
    "a * 2.5",
    "1 - a",
    "a > b",
    "a == 0",
    "-a",
    "t.relu(a)",
    "a.exp()",
    "a + row",
    "a.sum()",
    "a.mean(1)",
    "a.argmax(1)",
    "a.view(64)",
    "a.reshape(4, 16)",
    "a.transpose(0, 1)",
    "a[2]",
    "a[1:5, 3]",
    "a @ b",
    "F.linear(a, b, row)",
    "t.softmax(a, -1)",
    "t.cat([half, half])",
    "t.zeros(8, 8, dtype=dtype)",
    "t.randn(8, 8, dtype=dtype)",
    "one.item()",
    "a.shape",
]
# These have no direct path. `w` needs a gradient.
DISPATCHED = [
    "w + b",
    "w.exp()",
    "w @ b",
    "F.linear(a, w, row)",
    "w.sum().backward()",
    "a.sin()",
    "a.sum(0)",
    "a.sort()",
    "F.gelu(a)",
    "F.layer_norm(a, (8,))",
    "t.linalg.solve(a, b)",
    "wide + wide",
]
LARGE = {
    "add, 4M elements": "t.add(big, big)",
    "matmul, 512 x 512": "square @ square",
    "conv2d, 8 x 32 x 56 x 56 by 3 x 3": "F.conv2d(images, filters, padding=1)",
}


def _small(t: ModuleType, dtype_name: str) -> dict[str, Any]:
    dtype = getattr(t, dtype_name)
    t.manual_seed(0)
    shapes = {"a": (8, 8), "b": (8, 8), "row": (8,), "half": (4, 8), "one": ()}
    tensors = {name: t.randn(shape, dtype=dtype) for name, shape in shapes.items()}
    tensors |= {"w": tensors["a"].clone().requires_grad_(), "wide": t.randn(64, 64, dtype=dtype)}
    return {"t": t, "F": t.nn.functional, "dtype": dtype, "zero": 0 * tensors["a"], **tensors}


def time_call(statement: str, dtype_name: str = "float32") -> Figure:
    timers = [timeit.Timer(statement, globals=_small(t, dtype_name)) for t in (opsmith, torch)]
    ours, peer = race(timers)
    return Figure(f"`{statement}`, {dtype_name}", ours, peer, target=1)


def _mean(name: str, figures: list[Figure], target: float | None = None) -> Figure:
    ours, peer = (geometric_mean(getattr(f, side) for f in figures) for side in ("ours", "peer"))
    return Figure(name, ours, peer, target=target)


def everyday() -> Iterator[Figure]:
    figures = []
    for dtype_name in ("float32", "float64"):
        for statement in EVERYDAY:
            figures.append(time_call(statement, dtype_name))
            yield figures[-1]
    yield _mean(f"Geometric mean of the {len(figures)} calls", figures, target=4)


def dispatched() -> Iterator[Figure]:
    """Both sides run the same libtorch code, so only the binding's cost differs."""
    figures = [replace(time_call(statement), target=None) for statement in DISPATCHED]
    yield from figures
    yield _mean(f"Geometric mean of the {len(figures)} calls with no direct path", figures)


def large() -> Iterator[Figure]:
    shapes = {
        "big": (2048, 2048),
        "square": (512, 512),
        "images": (8, 32, 56, 56),
        "filters": (32, 32, 3, 3),
    }
    # Both sides read the same memory, so that neither is luckier in its alignment or pages.
    theirs = {name: torch.randn(shape) for name, shape in shapes.items()}
    ours = {name: opsmith.from_dlpack(tensor) for name, tensor in theirs.items()}
    scopes = [
        {"t": t, "F": t.nn.functional, **own} for t, own in ((opsmith, ours), (torch, theirs))
    ]
    for name, statement in LARGE.items():
        timers = [timeit.Timer(statement, globals=scope) for scope in scopes]
        mine, peer = race(timers, rounds=40, seconds=0.02)
        yield Figure(name, mine, peer, target=1 / 1.05)
