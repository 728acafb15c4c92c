"""Modules whose attributes are libtorch's switches."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from opsmith._generated import private


class Switch:
    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, module: "Switches", owner: type | None = None) -> bool:
        return self if module is None else private.get_switch(f"{module._prefix}.{self.name}")

    def __set__(self, module: "Switches", enabled: bool) -> None:
        private.set_switch(f"{module._prefix}.{self.name}", enabled)


class Switches(ModuleType):
    """It enters itself in `sys.modules`, so that it can be imported by its path."""

    def __init__(self, path: str) -> None:
        super().__init__(f"opsmith.{path}", type(self).__doc__)
        self._prefix = path.partition(".")[2]
        sys.modules[self.__name__] = self

    def __setattr__(self, name: str, value: Any) -> None:
        if name[0] != "_" and not hasattr(type(self), name):
            warnings.warn(
                f"{self.__name__} has no switch {name!r}, so that does nothing", stacklevel=2
            )
        super().__setattr__(name, value)


@contextmanager
def switched(settings: dict[str, bool]) -> Iterator[None]:
    """Sets some switches for the length of a `with` block."""
    before = {name: private.get_switch(name) for name in settings}
    try:
        for name, enabled in settings.items():
            private.set_switch(name, enabled)
        yield
    finally:
        for name, enabled in before.items():
            private.set_switch(name, enabled)
