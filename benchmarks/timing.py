"""Times two programs against each other in one run, and judges their ratio against a target."""

import math
import os
import subprocess
import sys
import time
import timeit
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import opsmith


@dataclass(frozen=True)
class Figure:
    """One measurement of opsmith and of its peer, in a unit where less is better."""

    name: str
    ours: float
    peer: float
    unit: str = "s"
    target: float | None = None
    against: str = "PyTorch"

    @property
    def ratio(self) -> float:
        return self.peer / self.ours

    @property
    def missed(self) -> bool:
        return self.target is not None and self.ratio < self.target

    def __str__(self) -> str:
        verdict = "" if self.target is None else f"{self.target:.2f}x" + " MISSED" * self.missed
        ours, peer = _amount(self.ours, self.unit), _amount(self.peer, self.unit)
        return _ROW.format(self.name, ours, peer, self.against, f"{self.ratio:.2f}x", verdict)


@dataclass(frozen=True)
class Wait:
    """How long a developer waits on two cores, and the most that is allowed. It has no peer."""

    name: str
    seconds: float
    limit: float

    @property
    def missed(self) -> bool:
        return self.seconds > self.limit

    def __str__(self) -> str:
        verdict = _amount(self.limit) + " MISSED" * self.missed
        return _ROW.format(self.name, _amount(self.seconds), "", "", "", verdict)


_UNITS = ((1, "s"), (1e-3, "ms"), (1e-6, "us"), (1e-9, "ns"))
_ROW = "| {:<44} | {:>10} | {:>10} | {:<10} | {:>6} | {:<6} |"
HEADING = _ROW.format("", "opsmith", "Peer", "Against", "Ratio", "Target")
HEADING += "\n|---|--:|--:|---|--:|---|"


def _amount(value: float, unit: str = "s") -> str:
    if unit != "s":
        return f"{value:.0f} {unit}"
    scale, unit = next((s, u) for s, u in _UNITS if value >= s or u == "ns")
    return f"{value / scale:.3g} {unit}"


def skipped(what: str, why: str) -> None:
    print(f"skipped {what}: {why}", file=sys.stderr)


@contextmanager
def threads(count: int) -> Iterator[None]:
    """opsmith and PyTorch share libtorch's setting."""
    before = opsmith.get_num_threads()
    opsmith.set_num_threads(count)
    try:
        yield
    finally:
        opsmith.set_num_threads(before)


def second_thread(name: str, call: Callable[[], object]) -> Figure:
    def on(count: int) -> None:
        with threads(count):
            call()

    two, one = race_functions(lambda: on(2), lambda: on(1), rounds=30)
    return Figure(name, two, one, target=1.7, against="one thread")


def geometric_mean(values: Iterable[float]) -> float:
    logs = [math.log(value) for value in values]
    return math.exp(sum(logs) / len(logs))


def race(timers: Iterable[timeit.Timer], *, rounds: int = 15, seconds: float = 0.01) -> list[float]:
    """Each timer's best time for one call. Turns alternate, so noise falls on all alike."""
    timers = list(timers)
    for timer in timers:
        timer.timeit(3)
    counts = [max(1, int(seconds / (timer.timeit(3) / 3))) for timer in timers]
    turns = [
        [timer.timeit(count) / count for timer, count in zip(timers, counts, strict=True)]
        for _ in range(rounds)
    ]
    return [min(times) for times in zip(*turns, strict=True)]


def race_functions(
    *functions: Callable[[], object], rounds: int = 15, seconds: float = 0.05
) -> list[float]:
    return race(map(timeit.Timer, functions), rounds=rounds, seconds=seconds)


_PEAK_MEMORY = "\nprint(next(l for l in open('/proc/self/status') if 'VmHWM' in l).split()[1])"


def run_process(program: str) -> tuple[float, float]:
    """The seconds from a Python process's start to its exit, and its peak memory in MB."""
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", program + _PEAK_MEMORY],
        stdout=subprocess.PIPE,
        check=True,
        cwd=os.sep,
    )
    return time.perf_counter() - start, int(done.stdout.split()[-1]) / 1024
