"""The tape in float64 against the best of its peers, in a process that is held to one core."""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import opsmith
from benchmarks import tape_peers
from benchmarks.tape_workloads import ackley, banded, brusselator, irregular, rosenbrock
from benchmarks.timing import Figure, race_functions, second_thread, skipped

# The function, the mode, n, the batch, and the target against the best peer other than Dr.Jit.
BATCHED = {
    "Rosenbrock gradient": (rosenbrock, "gradient", 100, 100_000, 1.2),
    "Rosenbrock HVP": (rosenbrock, "hvp", 100, 100_000, 2),
    "Ackley gradient": (ackley, "gradient", 8, 1_000_000, 4),
    "Ackley Taylor series": (ackley, "taylor", 8, 200_000, 5),
    "irregular gradient": (irregular, "gradient", 16, 100_000, 3),
}


def uniform(*shape: int) -> np.ndarray:
    return np.random.default_rng(0).uniform(-1, 1, shape)


def ours(f: Any, mode: str, X: Any, V: Any) -> Callable[[], Any]:
    recorded = opsmith.tape.record(partial(f, np), X[0])
    arguments = {"gradient": (X,), "hvp": (X, V), "taylor": (X, V, tape_peers.TERMS)}[mode]
    return lambda: getattr(recorded, mode)(*arguments)[-1]


def _forms(peer: str, make: Any, *problem: Any) -> list[Callable[[], Any]]:
    try:
        return list(make(*problem))
    except ModuleNotFoundError as error:
        skipped(peer, str(error))
        return []


def _batched(name: str, f: Any, mode: str, n: int, batch: int, target: float) -> Iterator[Figure]:
    problem = f, mode, *uniform(2, batch, n)
    mine = ours(*problem)
    peers = [
        (peer, form)
        for peer, make in tape_peers.PEERS.items()
        for form in _forms(peer, make, *problem)
    ]
    beside = _forms("Dr.Jit", tape_peers.dr_jit, *problem)
    expected = mine().squeeze()
    for result in [np.squeeze(form()) for _, form in peers] + [
        np.array(form()).T.squeeze() for form in beside
    ]:
        np.testing.assert_allclose(result, expected, rtol=1e-6, atol=1e-8)
    first = [(_seconds(form), index) for index, (_, form) in enumerate(peers)]
    contenders = [peers[index] for seconds, index in first if seconds < 2 * min(first)[0]]
    our_time, *times = race_functions(mine, *[form for _, form in contenders], *beside, rounds=12)
    best, peer = min(zip(times, [peer for peer, _ in contenders], strict=False))
    yield Figure(f"Tape, {name}", our_time, best, target=target, against=peer)
    if beside:
        yield Figure(f"Tape, {name}", our_time, times[-1], target=1.2, against="Dr.Jit")


def _seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def _sparse(name: str, f: Any, mode: str, n: int) -> Iterator[Figure]:
    import casadi

    x = uniform(n)
    patterns = []

    def set_up_ours() -> Callable[[], Any]:
        call = partial(getattr(opsmith.tape.record(partial(f, np), x), f"sparse_{mode}"), x)
        call()
        return call

    def set_up_casadi() -> Callable[[], Any]:
        symbols = casadi.SX.sym("x", n)
        value = f(tape_peers.casadi_names(), symbols)
        if mode == "hessian":
            results = [value, *casadi.hessian(value, symbols)[::-1]]
        else:
            value = casadi.vertcat(*map(casadi.vec, value))
            results = [value, casadi.jacobian(value, symbols)]
        function = casadi.Function("f", [symbols], results, {"cse": True})
        patterns.append(results[-1].sparsity())
        call = tape_peers.buffered(function, [x], [result.nnz() for result in results])
        call()
        return call

    mine, peer = set_up_ours(), set_up_casadi()
    difference = mine()[-1].to_scipy() - casadi.DM(patterns[0], peer()).sparse()
    np.testing.assert_allclose(difference.data, 0, atol=1e-9)
    yield Figure(f"Tape, {name}", *race_functions(mine, peer), target=8, against="CasADi")
    turns = [(_seconds(set_up_ours), _seconds(set_up_casadi)) for _ in range(3)]
    times = map(min, zip(*turns, strict=True))
    yield Figure(f"Tape, {name}: set-up", *times, target=4, against="CasADi")


def _first_gradients() -> Iterator[Figure]:
    def first(operations: int) -> float:
        recorded = opsmith.tape.record(partial(irregular, np, steps=operations // 4), uniform(16))
        return _seconds(lambda: recorded.gradient(uniform(64, 16)))

    turns = [(first(10**5), first(10**6)) for _ in range(7)]
    small, large = map(min, zip(*turns, strict=True))
    name = "Tape, first gradient of 1,000,000 ops"
    yield Figure(name, large, 12 * small, target=1, against="12 of 100,000")


def _on_one_core() -> Iterator[Figure]:
    for name, workload in BATCHED.items():
        yield from _batched(name, *workload)
    try:
        yield from _sparse("banded Hessian", banded, "hessian", 10_000)
        yield from _sparse("Brusselator Jacobian", brusselator, "jacobian", 2 * 64 * 64)
    except ModuleNotFoundError as error:
        skipped("the sparse workloads", str(error))
    yield from _first_gradients()


def tape() -> Iterator[Figure]:
    core = {min(os.sched_getaffinity(0))}
    yield from pickle.loads(
        subprocess.check_output(
            [sys.executable, "-m", __name__],
            env=os.environ | {"OMP_NUM_THREADS": "1", "JAX_PLATFORMS": "cpu"},
            preexec_fn=lambda: os.sched_setaffinity(0, core),
        )
    )
    yield second_thread(
        "Tape, Ackley gradient, two threads", ours(ackley, "gradient", uniform(10**6, 8), None)
    )


if __name__ == "__main__":
    pickle.dump(list(_on_one_core()), sys.stdout.buffer)
