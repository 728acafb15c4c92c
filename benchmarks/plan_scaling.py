"""What a replay allocates, its memory over a long run, and the set-up of long plans."""

import ctypes
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import opsmith
from benchmarks.plan_timing import LIBRARIES, Replay, leaves, on_one_core
from benchmarks.plan_workloads import WORKLOADS, Program, build
from benchmarks.timing import Figure

COUNTED_CALLS = 1000


def _allocations(library: str) -> Iterator[Figure]:
    """Against making the same results with `empty`. The process has the counter preloaded."""
    t, counter = import_module(library), ctypes.CDLL(None).allocations

    def count(call: Callable[[], object]) -> float:
        for _ in range(2):  # The first round fills the free lists.
            before = counter()
            for _ in range(COUNTED_CALLS):
                call()
            made: int = counter() - before
        return made / COUNTED_CALLS

    for workload in WORKLOADS:
        replay = Replay(build(workload, library))
        replay.set_up()
        with replay.only() as call:
            makers = [partial(t.empty, tuple(x.shape), dtype=x.dtype) for x in leaves(call())]
            ours = count(call)
        peer = sum(map(count, makers))
        name = f"Plan, {workload.__name__}{LIBRARIES[library]}"
        yield Figure(name, ours, peer, "mallocs", target=1, against="empty()")


def _resident_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def _memory(library: str) -> Iterator[Figure]:
    """The workloads take turns."""
    replays = [Replay(build(workload, library)) for workload in WORKLOADS]
    for replay in replays:
        replay.set_up()
    with ExitStack() as stack:
        calls = [stack.enter_context(replay.only()) for replay in replays]

        def after(count: int) -> float:
            for _ in range(count // len(calls)):
                for call in calls:
                    call()
            return _resident_megabytes()

        early, late = after(10**4), after(10**6 - 10**4)
    name = f"Plan, memory after 1M calls{LIBRARIES[library]}"
    yield Figure(name, late, early, "MB", target=0.995, against="after 10k")


def _elementwise(ops: int) -> Program:
    """One stretch, which fuses from end to end."""

    def chain(x: Any, y: Any) -> Any:
        for _ in range(ops // 4):
            x, y = (x * y).sin() + 0.5, x - y
        return x, y

    return Program(chain, (opsmith.randn(16), opsmith.randn(16)))


def _mixed(ops: int) -> Program:
    """Products, views, reductions and writes, so that the stretches are many and short."""
    weight = opsmith.randn(8, 8)

    def chain(x: Any) -> Any:
        for _ in range(ops // 6):
            x = (x @ weight).tanh().t()
            x[0].add_(x.sum(1))
        return x

    return Program(chain, (opsmith.randn(8, 8),))


def _backward(ops: int) -> Program:
    """A recurrence and its gradient, which keeps a value alive for every step."""
    weight = opsmith.randn(8, 8, requires_grad=True)

    def chain(x: Any) -> Any:
        # A step is three ops forwards and seven backwards.
        for _ in range(ops // 10):
            x = x + (x @ weight).tanh()
        return opsmith.autograd.grad(x.sum(), weight)

    return Program(chain, (opsmith.randn(4, 8),))


def _set_up(name: str, make: Callable[[int], Program]) -> Iterator[Figure]:
    def each_op(ops: int) -> float:
        opsmith.manual_seed(0)
        return Replay(make(ops)).set_up() / ops

    short, long = (min(each_op(ops) for _ in range(3)) for ops in (10**4, 10**5))
    # The long plan outgrows the caches. Quadratic work would make each op ten times as dear.
    name = f"Plan, set-up per op of 100k, {name}"
    yield Figure(name, long, short, target=1 / 1.5, against="of 10k")


def scaling() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        source, counter = Path(__file__).with_name("count_allocations.c"), f"{folder}/counter.so"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", counter], check=True)
        for library in LIBRARIES:
            yield from on_one_core(_allocations, library, LD_PRELOAD=counter)
    for library in LIBRARIES:
        yield from on_one_core(_memory, library)
    for name, make in (("elementwise", _elementwise), ("mixed", _mixed), ("backward", _backward)):
        yield from on_one_core(_set_up, name, make)
