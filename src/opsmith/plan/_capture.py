"""Decides when a function is recorded, and when a recording can be trusted."""

from __future__ import annotations

import functools
import os
import types
import warnings
import weakref
from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypeVar, overload

import opsmith.plan._calling as calling
import opsmith.plan._tree as tree
from opsmith._construction import adopted, class_name
from opsmith._core import Handle, same_tensor
from opsmith._files import native_name, native_path
from opsmith._generated import private_plan as native
from opsmith.plan._replay import Rate, Replayer, Variant
from opsmith.plan._trial import Trial, place_of

P = ParamSpec("P")
R = TypeVar("R")

MOST_VARIANTS = 64
MOST_DISAGREEMENTS = 3
# It warns after this many recordings, unless they are under a tenth of the calls.
RECORDINGS_TO_WARN = 24
_SAME, _PARTED, _DIFFERENT, _OTHER_TENSORS = range(4)


def _shared_pins(earlier: Variant, tensors: list[Any]) -> list[tuple[int, Any]]:
    return [(i, x) for i, x in earlier.pins if same_tensor(adopted(x), adopted(tensors[i]))]


def _compare(earlier: Variant, trial: Trial) -> tuple[int, str]:
    verdict, difference = native.compare(earlier.handle, trial.variant.handle)
    if verdict == _SAME and earlier.results != trial.variant.results:
        return _DIFFERENT, f"a result is {tree.difference(earlier.results, trial.variant.results)}"
    # One of the two may have had, as its argument, a tensor that is state in the other.
    is_ambiguous = len(_shared_pins(earlier, trial.tensors)) < len(earlier.pins)
    return _PARTED if verdict == _OTHER_TENSORS and is_ambiguous else verdict, difference


class Captured(Replayer, Generic[P, R]):
    """A function whose calls are replayed from a plan. `capture` makes one."""

    def __init__(self, function: Callable[P, R], check: bool, optimize: bool) -> None:
        if not callable(function):
            raise TypeError(f"capture() needs a function, not a {class_name(function)}")
        functools.update_wrapper(self, function, updated=())
        self._function, self._check, self._optimize = function, check, optimize
        self._rates = weakref.WeakValueDictionary[int, Rate]()
        self._recorder: Handle | None = None
        self._recordings, self._has_warned = 0, False

    if TYPE_CHECKING:

        def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R: ...

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def _record(self, key: Hashable, args: Any, kwargs: Any) -> Any:
        if not native.can_record():  # Whatever is watching must see the function's own ops.
            return self._function(*args, **kwargs)
        trial = Trial(self._function, args, kwargs)
        peers = [v for v in self._variants.get(key, ()) if not self._misfit(v, trial)]
        cause = self._misfit(self._last, trial) if self._last else ""
        trial.run(self._recorder, self._rates, self._optimize)
        self._recorder, self._last = trial.recorder, trial.variant
        self._takes_turns |= native.is_mutable(trial.variant.handle)
        if trial.cause:
            cause, trial.variant.strikes = f"it changes {trial.cause}", 1
        else:
            cause = self._file(key, trial, peers) or cause
        self._recordings += not self._check
        is_often = self._recordings >= max(RECORDINGS_TO_WARN, self._calls / 10)
        if is_often and cause and not self._has_warned:
            self._has_warned = True
            message = f"{place_of(self._function)} keeps being recorded again: {cause}"
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        return trial.result

    @staticmethod
    def _misfit(variant: Variant, trial: Trial) -> str:
        if variant.arguments != trial.arguments:
            return f"an argument is {tree.difference(variant.arguments, trial.arguments)}"
        if changed := variant.guards.broken():
            return f"{changed} has changed"
        return native.misfit(variant.handle, trial.inputs)

    def _file(self, key: Hashable, trial: Trial, peers: list[Variant]) -> str:
        """Weighs a recording against those that began as it did, and tells how it differs."""
        new, gone, cause = trial.variant, [], ""
        for earlier in peers:
            verdict, difference = _compare(earlier, trial)
            if verdict == _SAME:
                new.pins = _shared_pins(earlier, trial.tensors)
                new.is_confirmed, new.strikes = not self._check, -1
                if earlier.is_confirmed:  # It has been optimised already.
                    earlier.pins, self._last = new.pins, earlier
                    return cause or "a guard fails, or an op needs libtorch for this data"
            elif verdict != _PARTED:
                new.strikes = max(earlier.strikes, 0) + 1
                was_agreed = earlier.strikes < 0
                if new.strikes >= MOST_DISAGREEMENTS or (was_agreed and self._check):
                    place = place_of(self._function)
                    raise RuntimeError(f"{place} does not do the same at each call: {difference}")
            cause = difference or cause
            gone += [earlier] * (verdict != _PARTED)
        new.last_use = self._calls
        self._variants[key] = (new, *(v for v in self._variants.get(key, ()) if v not in gone))
        self._evict()
        return cause

    def _evict(self) -> None:
        every = [(key, variant) for key, some in self._variants.items() for variant in some]
        if len(every) > MOST_VARIANTS:
            key, oldest = min(every, key=lambda pair: pair[1].last_use)
            if rest := tuple(v for v in self._variants.pop(key) if v is not oldest):
                self._variants[key] = rest

    def save(self, path: str | os.PathLike[str], state: Mapping[str, Any] | None = None) -> None:
        """Saves the plan of the last call, with its state as that is now.

        `state` names that state's tensors, as a module's `state_dict()` does.
        """
        with self._lock:
            variant = self._last
            if variant is None or variant.strikes > 0:
                raise RuntimeError(
                    "there is no plan to save until a call does what later ones will. An "
                    "optimiser's first step does not, since it makes the optimiser's state"
                )
            named = dict(state or {})
            for name, value in named.items():
                if not (isinstance(name, str) and tree.is_tensor(value)):
                    raise TypeError(
                        f"state maps names to tensors, not {name!r} to a {class_name(value)}"
                    )
            for number, rate in enumerate(variant.guards.rates):
                rate.refresh()
                named.setdefault(f"lr.{number}" if number else "lr", rate.tensor)
            names, tensors = list(map(native_name, named)), list(map(adopted, named.values()))
            nesting = calling.describe(variant.arguments, variant.results)
            native.save(variant.handle, native_path(path), names, tensors, nesting)

    def __str__(self) -> str:
        return "no plan yet" if self._last is None else native.text(self._last.handle)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts with no plans, since those hold this one's state."""
        return Captured, (self._function, self._check, self._optimize)


@overload
def capture(f: Callable[P, R], *, check: bool = False, optimize: bool = True) -> Captured[P, R]: ...
@overload
def capture(
    f: None = None, *, check: bool = False, optimize: bool = True
) -> Callable[[Callable[P, R]], Captured[P, R]]: ...
def capture(f: Any = None, *, check: bool = False, optimize: bool = True) -> Any:
    """Makes a function, written for opsmith or for PyTorch, replay from a plan.

    Its Python then runs only while it is recorded, so globals and attributes are frozen. `check`
    records every call, and raises on a difference. Without `optimize`, results have eager's bits.
    """
    if f is None:
        return functools.partial(capture, check=check, optimize=optimize)
    return Captured(f, bool(check), bool(optimize))
