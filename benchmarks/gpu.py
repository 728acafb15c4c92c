"""Launch overhead, large kernels and a training step on the GPU. `make bench-gpu` runs them."""

import sys
from collections.abc import Callable, Iterator
from types import ModuleType

import torch

import opsmith
from benchmarks import gpu_tape, gpu_wkv
from benchmarks.gpu_timing import as_graph, race_on_gpu
from benchmarks.timing import Figure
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


def calls() -> Iterator[Figure]:
    for name, (make, target) in WORKLOADS.items():
        yield Figure(name, *race_on_gpu(make(opsmith), make(torch)), target=target)
    plan = opsmith.plan.capture(training_step(opsmith, "cuda"))
    for _ in range(8):
        plan()
    times = race_on_gpu(plan, as_graph(training_step(torch, "cuda", capturable=True)))
    yield Figure("training step as a plan", *times, against="its graph")


SUITES = {
    "gpu-calls": calls,
    "gpu-wkv": gpu_wkv.training,
    "gpu-wkv-step": gpu_wkv.one_step,
    "gpu-tape": gpu_tape.gradients,
}


def gpu() -> Iterator[Figure]:
    print(f"On {opsmith.cuda.get_device_name()}, with torch {torch.__version__}", file=sys.stderr)
    for suite in SUITES.values():
        yield from suite()
