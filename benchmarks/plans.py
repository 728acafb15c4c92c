"""Small captured programs against eager PyTorch and `jax.jit`, on one core."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from benchmarks import plan_onnx
from benchmarks.plan_timing import LIBRARIES, Replay, check_agreement, installed, on_one_core
from benchmarks.plan_workloads import MORE, WORKLOADS, Program, Workload, build, policy
from benchmarks.timing import Figure, geometric_mean, race_functions

Times = dict[str, float]


def race_plans(
    workload: Workload, peers: dict[str, Sequence[Program]], *, rounds: int, calls: int = 30
) -> Times:
    """The best time of a replay for each library, of eager PyTorch, and of each peer's forms."""
    replays = {library: Replay(build(workload, library)) for library in LIBRARIES}
    eager = build(workload, "torch")
    forms = [(peer, form) for peer, programs in peers.items() for form in programs]
    others = [replay.program for replay in replays.values()] + [form for _, form in forms]
    check_agreement(workload.__name__, eager, others, calls)
    with ExitStack() as stack:
        runners = [(name, stack.enter_context(replay.only())) for name, replay in replays.items()]
        runners += [(peer, form.call) for peer, form in [("PyTorch", eager), *forms]]
        times = race_functions(*[call for _, call in runners], rounds=rounds, seconds=0.02)
    best: Times = {}
    for (name, _), seconds in zip(runners, times, strict=True):
        best[name] = min(seconds, best.get(name, seconds))
    return best


def _times(workloads: list[Workload], has_jax: bool) -> Iterator[Times]:
    for workload in workloads:
        peers: dict[str, Sequence[Program]] = {}
        if has_jax:
            from benchmarks import plan_jax

            peers["JAX"] = list(plan_jax.forms(workload))
        if workload is policy:
            peers[plan_onnx.NAME] = plan_onnx.forms(workload)
        yield race_plans(workload, peers, rounds=15)


def against(name: str, times: Times, library: str, targets: Times) -> Iterator[Figure]:
    """One library's replay against each peer that was timed."""
    name = f"Plan, {name}{LIBRARIES[library]}"
    for peer, seconds in times.items():
        if peer not in LIBRARIES:
            yield Figure(name, times[library], seconds, target=targets.get(peer), against=peer)


def _figures(
    workloads: list[Workload], times: list[Times], for_each: Times, for_mean: Times
) -> Iterator[Figure]:
    shared = [name for name in times[0] if all(name in each for each in times)]
    means = {name: geometric_mean(each[name] for each in times) for name in shared}
    for library in LIBRARIES:
        for workload, each in zip(workloads, times, strict=True):
            yield from against(workload.__name__, each, library, for_each)
        yield from against("geometric mean", means, library, for_mean)


def _first_replay(workload: Workload) -> Iterator[float]:
    yield Replay(build(workload, "opsmith")).set_up()


def _first_jax_call(workload: Workload) -> Iterator[float]:
    from benchmarks import plan_jax

    # The last form has the fewest arrays, and compiles soonest.
    *_, form = plan_jax.forms(workload)
    start = time.perf_counter()
    form.call()
    yield time.perf_counter() - start


def _first_calls(workload: Workload) -> Figure:
    """Each has a process of its own, so that no earlier work has warmed its library."""
    (ours,) = on_one_core(_first_replay, workload)
    (peer,) = on_one_core(_first_jax_call, workload)
    return Figure(f"Plan, {workload.__name__}: first replay", ours, peer, target=10, against="JAX")


def plans() -> Iterator[Figure]:
    has_jax = installed("JAX", "jax")
    times = on_one_core(_times, WORKLOADS, has_jax)
    yield from _figures(WORKLOADS, times, {"JAX": 1.2}, {"PyTorch": 12, "JAX": 2.5})
    for workload, each in zip(WORKLOADS, times, strict=True):
        name = f"Plan, {workload.__name__}{LIBRARIES['torch']}"
        yield Figure(name, each["torch"], each["opsmith"] + 3e-6, target=1, against="ours + 3us")
    if has_jax:
        yield from map(_first_calls, WORKLOADS)


def more() -> Iterator[Figure]:
    yield from _figures(MORE, on_one_core(_times, MORE, installed("JAX", "jax")), {}, {})
