"""What `map_location` means."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._generated import private, top

Where: TypeAlias = _core.device | str | int
MapLocation: TypeAlias = Where | Mapping[str, Where] | Callable[[Tensor, str], Any] | None


class Placement:
    """Gives the device to read a tensor to, from the one that it was saved on."""

    def __init__(self, map_location: MapLocation) -> None:
        self._rule = map_location
        self._chosen: dict[str, _core.device] = {}
        if not (
            map_location is None or isinstance(map_location, Mapping) or callable(map_location)
        ):
            self._rule = _core.device(map_location)

    def __call__(self, saved_on: str) -> _core.device:
        if saved_on not in self._chosen:
            self._chosen[saved_on] = self._asked_for(saved_on) or _present(saved_on)
        return self._chosen[saved_on]

    @property
    def is_one_device(self) -> bool:
        return isinstance(self._rule, _core.device)

    def _asked_for(self, saved_on: str) -> _core.device | None:
        if isinstance(self._rule, Mapping):
            return _core.device(self._rule[saved_on]) if saved_on in self._rule else None
        if callable(self._rule):
            # PyTorch passes each storage. An empty tensor shows where the function moves one.
            moved = self._rule(top.empty(0), saved_on)
            return None if moved is None else moved.device
        return None if self._rule is None else _core.device(self._rule)


def _present(saved_on: str) -> _core.device:
    kind, _, index = saved_on.partition(":")
    count = private.cuda_device_count() if kind == "cuda" else int(kind in ("cpu", "meta"))
    if index not in map(str, ["", *range(count)]) or not count:
        raise RuntimeError(
            f"a tensor was saved on {saved_on[:40]!r}, and there is no such device here. "
            'Pass map_location="cpu".'
        )
    return _core.device(saved_on)
