"""Launch overhead, large kernels and a training step on the GPU. `make bench-gpu` runs them."""

from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType

import torch

import opsmith
from benchmarks import rwkv7, tape
from benchmarks.tape_workloads import ackley
from benchmarks.timing import Figure, race_functions
from benchmarks.training import training_step


def _small_add(t: ModuleType) -> Callable[[], object]:
    x = t.randn(8, 8, device="cuda")
    return lambda: x + x


def _large_matmul(t: ModuleType) -> Callable[[], object]:
    x = t.randn(4096, 4096, device="cuda", dtype=t.bfloat16)
    return lambda: x @ x


def _pinned_copy(t: ModuleType) -> Callable[[], object]:
    x = t.empty(2**24, pin_memory=True)
    return lambda: x.to("cuda", non_blocking=True)


def _graph_replay(t: ModuleType) -> Callable[[], object]:
    x, graph = t.zeros(8, device="cuda").add_(1), t.cuda.CUDAGraph()
    with t.cuda.graph(graph):
        for _ in range(20):
            x.add_(1)
    return lambda: (graph.replay(), x)


WORKLOADS: dict[str, tuple[Callable[[ModuleType], Callable[[], object]], float]] = {
    "add, 8 x 8": (_small_add, 1),
    "matmul, 4096 x 4096 bfloat16": (_large_matmul, 1 / 1.05),
    "copy of 64 MB from pinned memory": (_pinned_copy, 1 / 1.05),
    "replay of a graph of 20 kernels": (_graph_replay, 1 / 1.05),
    "training step, 64-128-10 MLP": (lambda t: training_step(t, "cuda"), 1),
}
BATCH = 50


def _finished(t: ModuleType, call: Callable[[], object]) -> Callable[[], None]:
    def run() -> None:
        for _ in range(BATCH):
            call()
        t.cuda.synchronize()

    return run


def _own_kernels() -> Iterator[tuple[str, Callable[[], object], Callable[[], object]]]:
    for B, T in ((8, 128), (32, 1)):
        tensors = rwkv7.problem(B, T, "cuda")
        yield f"WKV, B{B} T{T}", rwkv7.ours(tensors), partial(rwkv7.eager, *tensors)
    X = torch.rand(1_000_000, 8, device="cuda", dtype=torch.float64)
    peer = partial(torch.func.vmap(torch.func.grad_and_value(partial(ackley, torch))), X)
    yield "tape, Ackley gradient", tape.ours(ackley, "gradient", opsmith.from_torch(X), None), peer


def gpu() -> Iterator[Figure]:
    card = opsmith.cuda.get_device_name()
    for name, (make, target) in WORKLOADS.items():
        ours, peer = race_functions(*[_finished(t, make(t)) for t in (opsmith, torch)])
        yield Figure(f"{card}: {name}", ours / BATCH, peer / BATCH, target=target)
    for name, *calls in _own_kernels():
        ours, peer = race_functions(*[_finished(torch, call) for call in calls], rounds=3)
        yield Figure(f"{card}: {name}", ours / BATCH, peer / BATCH, target=1)
