"""Seeded random programs agree between eager code, the plain replay and the optimised plan."""

import collections
import re

import pytest
import torch

import opsmith
from harness.random_programs import memory_of, random_program, sampler
from harness.snapshots import (
    assert_agree,
    finite,
    moved_versions,
    seen_by_torch,
    snapshot,
    versions,
)
from harness.twins import Counted
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
BACKWARD = r"(grad|backward)\("


class Trial:
    """A program with its state, which each call fills afresh."""

    def __init__(self, t, program):
        self.t, self.program = t, program
        self.scope = {"t": t, "F": t.nn.functional}
        self.state = [name for name in [*program.memories, *program.inputs] if name[0] == "s"]
        exec(program.function, self.scope)

    def prepare(self, call):
        """Fresh values everywhere, and arguments at an offset that varies."""
        t, scope, program = self.t, self.scope, self.program
        fresh, scope["shift"] = sampler(t, call, program.has_special_values), call % 3
        for name, made in program.memories.items():
            values = fresh(*made)
            scope[name] = scope[name].copy_(values) if self.is_kept(name) else values
        for name, view in program.inputs.items():
            if not self.is_kept(name):
                scope[name] = eval(view, scope)
            scope[name].grad = None
        t.manual_seed(call)
        return {name: scope[name] for name in [*program.memories, *program.inputs]}

    def is_kept(self, name):
        return name in self.state and name in self.scope

    def observed(self, f, call):
        """A snapshot after the call, and the paths whose version counters it moved."""
        inputs = self.prepare(call)
        before = versions(inputs=inputs)
        result = f(*(inputs[name] for name in self.program.arguments))
        after = snapshot(result=result, inputs=inputs, generator=torch.default_generator)
        return after, moved_versions(before, after)

    def eager(self, *arguments):
        """Runs line by line, and notes how large the values are that each memory came from."""
        self.locals = scope = dict(self.scope)
        self.largest = collections.defaultdict(lambda: (1, 1))
        for line in self.program.lines:
            exec(line.source, scope)
            sizes = [finite(seen_by_torch(scope[name])) for name in line.reads + line.writes]
            pairs = [(float(x.max()), float(x.norm())) for x in sizes]
            pairs += [self.largest[memory_of(scope[name])] for name in line.reads]
            if re.search(BACKWARD, line.source):  # The chain rule multiplies errors by values.
                factor = max(element for element, _ in pairs)
                pairs = [(element * factor, norm * factor) for element, norm in pairs]
            for key in ["all", *(memory_of(scope[name]) for name in line.writes)]:
                self.largest[key] = tuple(map(max, zip(self.largest[key], *pairs, strict=True)))
        return eval(self.program.returned, scope)

    def tolerance(self, path, expected):
        roundings = self.program.roundings
        if path.endswith(".grad"):
            dtypes = {expected.dtype}.union(*roundings.values())
            element, norm = self.largest["all"]
            element = max(element, float(finite(expected).max()))
            norm = max(norm, float(finite(expected).norm()))
        else:
            name = re.search(r"'(\w+)'", path)[1]
            dtypes, (element, norm) = roundings[name], self.largest[memory_of(self.locals[name])]
        # Sums of 16-bit numbers accumulate in float32, so only their elements' rounding counts.
        limits = [
            torch.finfo(d).eps * (8 * element if d.itemsize == 2 else 32 * norm) for d in dtypes
        ]
        return max(limits, default=0)


def check(t, program):
    trial, steps = Trial(t, program), {}
    f = Counted(trial.scope["f"])
    for optimize in (False, True):
        steps[optimize] = opsmith.plan.capture(f, optimize=optimize)
        for call in (0, 1):
            inputs = trial.prepare(call)
            steps[optimize](*(inputs[name] for name in program.arguments))
    for call in (2, 3):
        before = snapshot(inputs=trial.prepare(call))
        expected, written = trial.observed(trial.eager, call)
        # A write to no elements, or of the same bits, need not move a counter.
        changed = {path for path in written if before[path].bits != expected[path].bits}
        for optimize, step in steps.items():
            actual, bumped = trial.observed(step, call)
            try:
                assert_agree(actual, expected, trial.tolerance if optimize else None)
                assert changed <= bumped <= written
            except AssertionError as error:
                error.add_note(f"In call {call}, with optimize={optimize}:\n{step}")
                raise
    # A product's gradient branches on zeros, so a guard may fail.
    may_branch = re.search(f"(?s)prod.*{BACKWARD}", program.function)
    assert f.runs == 4 or may_branch, "the function ran, and was not replayed"


def check_seeds(seeds):
    for seed in seeds:
        t = (opsmith, torch)[seed % 2]
        program = random_program(t, seed)
        try:
            check(t, program)
        except Exception as error:
            error.add_note(f"Seed {seed}, in {t.__name__}:\n{program}")
            raise


@pytest.mark.parametrize("first", range(0, 400, 20))
def test_random_programs_agree(first):
    check_seeds(range(first, first + 20))


@pytest.mark.parametrize("instruction_set", INSTRUCTION_SETS)
def test_random_programs_agree_with_each_instruction_set(instruction_set):
    with taking(instruction_set):
        check_seeds(range(1000, 1030))


@pytest.mark.release
@pytest.mark.parametrize("first", range(2000, 6000, 500))
def test_many_more_random_programs_agree(first):
    check_seeds(range(first, first + 500))
