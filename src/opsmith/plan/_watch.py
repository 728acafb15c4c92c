"""Guards the settings of the modules, optimisers and loss scalers that a function uses."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import opsmith.plan._pytorch as pytorch
from opsmith._core import Tensor, to_torch
from opsmith._generated import private
from opsmith._generated import private_plan as native
from opsmith.plan._patches import Patch, patched
from opsmith.plan._replay import ANY, Guards, Rate

_LIBRARIES = ("opsmith.", "torch.")
_this_thread = threading.local()


def _attributes(value: object) -> dict[str, Any]:
    return object.__getattribute__(value, "__dict__")  # type: ignore[no-any-return]


def _takes_a_tensor_rate(optimizer: object, group: dict[str, Any]) -> bool:
    """Whether it is one of the libraries' own updates, which never reads the rate in Python."""
    kind: Any = type(optimizer)
    if not isinstance(group.get("lr"), (float, int)):
        return False
    if kind.step.__module__ == "opsmith.optim._native":
        return True
    return bool(group.get("fused")) and kind.step.__module__.startswith("torch.")


class Watch:
    """One recording's. While it lasts, a tensor stands in for each rate that can be an input."""

    def __init__(self, rates: MutableMapping[int, Rate]) -> None:
        self.guards = Guards()
        self._rates = rates
        self._seen: dict[int, object] = {}
        self._optimizers: set[int] = set()
        self._groups: list[tuple[dict[str, Any], tuple[Any, ...], str]] = []
        self._swapped: dict[int, tuple[Rate, float, Any]] = {}
        self._read_rates: set[int] = set()

    def _is_new(self, value: object) -> bool:
        is_new = id(value) not in self._seen
        self._seen[id(value)] = value
        return is_new

    def _guard(self, container: Any, what: str) -> None:
        values = container.values() if isinstance(container, dict) else container
        self.guards.contents.append((container, tuple(values), what))

    def module(self, module: object, name: str) -> None:
        own, kind = _attributes(module), type(module).__name__
        # One that the function itself makes is first seen before it has any parts.
        if self._is_new(module) and "_modules" in own:
            self.guards.entries.append((own, "training", own["training"], f"{kind}.training"))
            for part in ("parameters", "buffers", "modules"):
                self._guard(own[f"_{part}"], f"the {part} of a {kind}")

    def optimizer(self, optimizer: object, name: str) -> None:
        own, kind = _attributes(optimizer), type(optimizer).__name__
        if self._is_new(optimizer) and "param_groups" in own:
            self._optimizers.add(id(optimizer))
            for part in ("param_groups", "state"):
                self.guards.entries.append((own, part, own[part], f"the {part} of {kind}"))
                self._guard(own[part], f"the {part} of {kind}")
            for state in own["state"].values():
                if isinstance(state, dict):
                    self._guard(state, f"the state of {kind}")
            for group in own["param_groups"]:
                self._guard(group["params"], f"the parameters of {kind}")
                self._groups.append((group, tuple(group.values()), f"a setting of {kind}"))
        if name == "param_groups" and id(optimizer) in self._optimizers:
            caller = sys._getframe(2).f_globals.get("__name__", "")
            for group in own["param_groups"]:
                if not caller.startswith(_LIBRARIES) or not self._swap(optimizer, group):
                    self._read_rates.add(id(group))
                    self._swap_back(id(group))

    def scaler(self, scaler: object, name: str) -> None:
        if self._is_new(scaler):
            own = _attributes(scaler)
            settings = [key for key, value in own.items() if not isinstance(value, dict)]
            self.guards.entries.extend((own, key, own[key], "a GradScaler") for key in settings)

    def schedule(self, schedule: object, name: str) -> None:
        if name == "step":
            native.refuse(f"the schedule {type(schedule).__name__} is stepped. Do that outside")

    def _swap(self, optimizer: object, group: dict[str, Any]) -> bool:
        if id(group) in self._swapped:
            return True
        if id(group) in self._read_rates or not _takes_a_tensor_rate(optimizer, group):
            return False
        is_ours = isinstance(group["params"][0], Tensor) if group["params"] else True
        with pytorch.paused():
            if (rate := self._rates.get(id(group))) is None:
                number = private.wrap_number(0.0)
                rate = self._rates[id(group)] = Rate(group, number if is_ours else number.clone())
            rate.refresh()
        native.touch(rate.tensor)
        stand_in = rate.tensor if is_ours else to_torch(rate.tensor)
        self._swapped[id(group)] = rate, group["lr"], stand_in
        self.guards.rates.append(rate)
        group["lr"] = stand_in
        return True

    def _swap_back(self, identity: int) -> None:
        if identity in self._swapped:
            rate, value, stand_in = self._swapped.pop(identity)
            if rate.group.get("lr") is stand_in:
                rate.group["lr"] = value

    def finish(self) -> str | None:
        """Names anything guarded that the function itself has changed, as no replay would."""
        for identity in list(self._swapped):
            self._swap_back(identity)
        guards, exact = self.guards, Guards()
        for group, values, what in self._groups:
            exact.contents.append((group, values, what))
            is_input = id(group) in self._rates and id(group) not in self._read_rates
            named = zip(group, values, strict=False)
            loose = tuple(ANY if is_input and name == "lr" else value for name, value in named)
            guards.contents.append((group, loose, what))
        for own, name, value, what in guards.entries:
            if name != "training":
                exact.entries.append((own, name, value, what))
            elif own[name] is not value:
                guards.writes.append((own, name, own[name]))
        exact.contents.extend(guards.contents)
        return exact.broken()


def _reporting(method: Callable[..., None], original: Callable[..., Any]) -> Callable[..., Any]:
    def __getattribute__(self: object, name: str) -> Any:
        if (watch := getattr(_this_thread, "watch", None)) is not None:
            method(watch, self, name)
        return original(self, name)

    return __getattribute__


def _patches() -> Iterator[Patch]:
    watched = (
        ("nn", "Module", Watch.module),
        ("optim", "Optimizer", Watch.optimizer),
        ("amp", "GradScaler", Watch.scaler),
        ("optim.lr_scheduler", "LRScheduler", Watch.schedule),
    )
    for library in _LIBRARIES:
        for module, name, method in watched:
            if kind := getattr(sys.modules.get(library + module), name, None):
                yield kind, "__getattribute__", partial(_reporting, method)
    if torch := sys.modules.get("torch"):
        yield from pytorch.patches(torch)


@contextmanager
def watching(watch: Watch) -> Iterator[None]:
    with patched(_patches()):
        _this_thread.watch = watch
        try:
            yield
        finally:
            _this_thread.watch = None
