"""Prints every figure as a Markdown table, and fails if one misses its target."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace

from benchmarks import (
    bindings,
    boundary,
    build,
    calls,
    collectives,
    executorch,
    gpt2,
    gpu,
    languages,
    memory,
    packs,
    plan_models,
    plan_scaling,
    plans,
    rwkv7,
    start_up,
    tape,
    training,
    weights,
)
from benchmarks.timing import HEADING, Figure

SUITES = {
    "calls": calls.everyday,
    "dispatched": calls.dispatched,
    "large": calls.large,
    "boundary": boundary.boundary,
    "start-up": start_up.start_up,
    "training": training.training,
    "plans": plans.plans,
    "plans-more": plans.more,
    "plans-scaling": plan_scaling.scaling,
    "plans-large": plan_models.large,
    "gpt2": gpt2.gpt2,
    "weights": weights.weights,
    "memory": memory.memory,
    "all-reduce": collectives.all_reduce,
    "c": bindings.c_abi,
    "cython": bindings.cython_loop,
    "languages": languages.languages,
    "rwkv7": rwkv7.wkv,
    "tape": tape.tape,
    "executorch": executorch.executorch,
    "packs": packs.packs,
    "generation": build.generation,
    "build": build.build,
}
ON_REQUEST = {"gpu": gpu.gpu, **gpu.SUITES}


def glance() -> Iterator[Figure]:
    """A few seconds' worth for `make demo`, too brief to be judged against the targets."""
    statements = ("a + b", "a * 2.5", "a[2]", "a @ b")
    for figure in [*start_up.start_up(rounds=2), *map(calls.time_call, statements)]:
        yield replace(figure, target=None)
    yield from plan_models.glance()


def main() -> int:
    known = SUITES | ON_REQUEST
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", help=f"any of {', '.join(known)}")
    parser.add_argument("--glance", action="store_true", help="a few figures, with no targets")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - known.keys():
        parser.error(f"no suite is called {', '.join(unknown)}")
    suites = [glance] if arguments.glance else [known[name] for name in arguments.suites or SUITES]
    print(HEADING)
    missed = 0
    for suite in suites:
        for figure in suite():
            print(figure, flush=True)
            missed += figure.missed
    if missed:
        print(f"\n{missed} target(s) missed", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
