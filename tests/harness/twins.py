"""Runs a test from one seed, eagerly and then with capture, and compares every call."""

import functools
import inspect
import re

import pytest
import torch

import opsmith
from harness.snapshots import assert_agree, moved_versions, rounding, snapshot, versions

NAMES_A_LINE = r"tests/\w+/\w+\.py:\d+"


def on(*libraries):
    return pytest.mark.parametrize("t", libraries, ids=lambda t: t.__name__)


on_both = on(opsmith, torch)


class Counted:
    """A function that counts how often it runs."""

    def __init__(self, f):
        functools.update_wrapper(self, f)
        self.f, self.runs = f, 0

    def __call__(self, *arguments, **keywords):
        self.runs += 1
        return self.f(*arguments, **keywords)


class Step:
    """A function on one twin. Each call observes its result, arguments, `state` and the generator."""

    def __init__(self, twin, f, state, precision, options):
        self.twin, self.f, self.state, self.precision = twin, Counted(f), state, precision
        self.captured = self.f
        if not twin.is_eager:
            self.captured = opsmith.plan.capture(self.f, optimize=twin.optimize, **options)

    def _observed(self, call, arguments, keywords):
        watched = {"arguments": arguments, "keywords": keywords, "state": self.state}
        before = versions(**watched)
        result = call(*arguments, **keywords)
        after = snapshot(result=result, **watched, generator=torch.default_generator)
        self.twin.compare(after, moved_versions(before, after), self.precision)
        return result

    def __call__(self, *arguments, **keywords):
        return self._observed(self.captured, arguments, keywords)

    def replay(self, *arguments, **keywords):
        """A call that must not run the function."""
        runs = self.f.runs
        result = self(*arguments, **keywords)
        assert self.twin.is_eager or self.f.runs == runs, "the function ran, and was not replayed"
        return result

    def settle(self, make=tuple, **keywords):
        """Five calls on what `make` gives, a tuple or one argument. The last two must be replays."""
        for call in (self, self, self, self.replay, self.replay):
            made = make()
            result = call(*(made if type(made) is tuple else [made]), **keywords)
        return result

    def repeat(self, make=tuple, times=5):
        """Calls that may record or replay."""
        for _ in range(times):
            made = make()
            self(*(made if type(made) is tuple else [made]))

    def fails(self, *arguments):
        """A call that raises. Only the exception's class and first line are compared."""
        with pytest.raises(Exception) as caught:
            self.captured(*arguments)
        self.twin.observe(caught.type.__name__, str(caught.value).splitlines()[0])


class Twin:
    """What a test gets as `capture`. The eager twin fills the log, and the others check it."""

    def __init__(self, log, is_eager, optimize):
        self.log, self.is_eager, self.optimize = log, is_eager, optimize

    def __call__(self, f, *state, precision=None, **options):
        """`precision` is the dtype whose rounding reaches the results, if it is not their own."""
        return Step(self, f, state, precision, options)

    def observe(self, *values):
        """Requires every twin to have these values here."""
        self.compare(snapshot(values=values), set(), None)

    def compare(self, seen, bumped, precision):
        if self.is_eager:
            self.log.append((seen, bumped))
            return
        expected, written = self.log.pop(0)
        tolerance = (lambda _, values: rounding(values, precision)) if self.optimize else None
        assert_agree(seen, expected, tolerance)
        assert bumped >= written, f"the version counters of {written - bumped} did not move"


def twinned(test, may_refuse=False):
    """Gives the test a `capture` that does nothing, then a plain one, and then one that optimises."""

    @functools.wraps(test)
    def run(**arguments):
        log = []
        torch.manual_seed(0)
        test(capture=Twin(log, True, False), **arguments)
        assert log, "the test observed nothing"
        for optimize in (False, True):
            torch.manual_seed(0)
            twin = Twin(list(log), False, optimize)
            try:
                test(capture=twin, **arguments)
                assert not twin.log
            except Exception as error:
                is_refusal = isinstance(error, RuntimeError) and re.search(NAMES_A_LINE, str(error))
                if not (may_refuse and is_refusal):
                    error.add_note(f"With optimize={optimize}.")
                    raise

    parameters = inspect.signature(test).parameters
    run.__signature__ = inspect.Signature([p for p in parameters.values() if p.name != "capture"])
    return run


def twinned_or_refused(test):
    """As `twinned`, but the test may end early in a refusal that names one of its lines."""
    return twinned(test, may_refuse=True)
