"""Times captured programs, having made sure that they replay and that their peers agree."""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

import opsmith
from benchmarks.plan_workloads import Program
from benchmarks.timing import skipped

T = TypeVar("T")
LIBRARIES = {"opsmith": "", "torch": " (torch code)"}
_CHILD = """
import pathlib, pickle, sys
path = pathlib.Path(sys.argv[1])
measure, arguments = pickle.loads(path.read_bytes())
path.write_bytes(pickle.dumps(list(measure(*arguments))))
"""
_MOST_RECORDINGS = 5
_SAMPLES = 2000


def on_one_core(measure: Callable[..., Iterable[T]], *arguments: Any, **variables: str) -> list[T]:
    """What `measure` yields in a fresh process, which has these environment variables too."""
    core = {min(os.sched_getaffinity(0))}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "exchange")
        path.write_bytes(pickle.dumps((measure, arguments)))
        subprocess.run(
            [sys.executable, "-c", _CHILD, path],
            check=True,
            cwd=Path(__file__).parents[1],
            env=os.environ | {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"} | variables,
            preexec_fn=lambda: os.sched_setaffinity(0, core),
        )
        results: list[T] = pickle.loads(path.read_bytes())
    return results


def installed(peer: str, *modules: str) -> bool:
    if missing := [module for module in modules if find_spec(module) is None]:
        skipped(peer, f"no module is named {', '.join(missing)}")
    return not missing


class Replay:
    """A captured program, and a count of the times that its Python has run."""

    def __init__(self, program: Program) -> None:
        def counted(*arguments: Any) -> Any:
            self._runs += 1
            return program.function(*arguments)

        self._runs = 0
        self.program = replace(program, function=opsmith.plan.capture(counted))

    def set_up(self) -> float:
        """Calls it up to the end of its first replay, and gives the seconds that took."""
        start = time.perf_counter()
        for _ in range(_MOST_RECORDINGS):
            runs = self._runs
            self.program.call()
            if self._runs == runs:
                return time.perf_counter() - start
        raise RuntimeError(f"the function still runs after {_MOST_RECORDINGS} calls")

    @contextmanager
    def only(self) -> Iterator[Callable[[], Any]]:
        """Its call, which must do nothing but replay until the block ends."""
        runs = self._runs
        yield self.program.call
        if self._runs != runs:
            raise RuntimeError("the function ran where only replays were to be measured")


def leaves(results: Any) -> list[Any]:
    return list(results) if isinstance(results, tuple | list) else [results]


def _joined(tensors: Iterable[Any]) -> np.ndarray:
    arrays = [np.asarray(x.detach() if hasattr(x, "detach") else x) for x in tensors]
    return np.concatenate([np.empty(0, "f"), *arrays], axis=None)


def _outcome(program: Program, calls: int) -> tuple[np.ndarray, np.ndarray]:
    """A row of results for each call, and how the weights changed."""
    before = _joined(program.weights())
    calls = _SAMPLES if program.is_random else calls
    results = np.stack([_joined(leaves(program.call())) for _ in range(calls)])
    return results, _joined(program.weights()) - before


def check_agreement(name: str, eager: Program, others: Iterable[Program], calls: int = 30) -> None:
    """All must be as they were built. Those that draw numbers need only agree in distribution."""
    expected, expected_change = _outcome(eager, calls)
    for other in others:
        results, change = _outcome(other, calls)
        if eager.is_random:
            _check_moments(name, results, expected)
        else:
            tolerance = 1e-4 * np.abs(expected).max()
            np.testing.assert_allclose(results, expected, rtol=0, atol=tolerance, err_msg=name)
        # At so small a rate the results would hide a wrong optimiser, but the change does not.
        if not np.linalg.norm(change - expected_change) <= 0.02 * np.linalg.norm(expected_change):
            raise RuntimeError(f"{name}: the weights do not change as eager PyTorch's do")


def _check_moments(name: str, samples: np.ndarray, expected: np.ndarray) -> None:
    for power in (1, 2):
        a, b = ((x - expected.mean(0)) ** power for x in (samples, expected))
        standard_error = np.sqrt((a.var(0) + b.var(0)) / _SAMPLES)
        if not (np.abs(a.mean(0) - b.mean(0)) <= 5 * standard_error).all():
            raise RuntimeError(f"{name}: the samples are not distributed as eager PyTorch's are")
