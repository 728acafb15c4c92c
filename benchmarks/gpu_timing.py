"""Times work that runs on the GPU after its call has returned."""

from collections.abc import Callable
from functools import partial

import torch

from benchmarks.timing import race_functions

Call = Callable[[], object]


def _finished(call: Call, count: int, wait: Callable[[object], object] | None) -> None:
    for _ in range(count):
        result = call()
    if wait:
        wait(result)
    torch.cuda.synchronize()


def race_on_gpu(
    *calls: Call, count: int = 50, wait: Callable[[object], object] | None = None
) -> list[float]:
    """Each call's best time, from `count` in a row and one wait. `wait` gets the last result."""
    batches = [partial(_finished, call, count, wait) for call in calls]
    return [time / count for time in race_functions(*batches, rounds=5, seconds=0.02)]


def as_graph(call: Call, count: int = 1) -> Call:
    """`count` calls as one CUDA graph, which leaves out the host's time."""
    side, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        for _ in range(3):
            call()
    with torch.cuda.graph(graph, stream=side):
        for _ in range(count):
            call()
    return lambda: (graph.replay(), call)


def check_close(ours: torch.Tensor, theirs: torch.Tensor, tolerance: float) -> None:
    """A peer must compute the same thing."""
    error = float((ours.float().flatten() - theirs.flatten()).norm() / ours.float().norm())
    if not error < tolerance:
        raise AssertionError(f"a peer's result differs by {error:.1e}")
