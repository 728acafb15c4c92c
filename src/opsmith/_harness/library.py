"""The package under test, and what its entries' examples and references can name."""

import runpy
from contextlib import suppress
from functools import cached_property, reduce
from importlib import import_module
from pathlib import Path
from typing import Any

import torch


class Library:
    def __init__(self, name: str, test_file: str | None = None) -> None:
        self.name, self.test_file, self.is_pack = name, test_file, name != "opsmith"

    @cached_property
    def references(self) -> dict[str, Any]:
        """The names in tests/references.py, in the project that holds generated/tests/."""
        path = self.test_file and Path(self.test_file).parents[2] / "tests/references.py"
        return {"torch": torch} | (runpy.run_path(str(path)) if path and path.exists() else {})

    def scope(self, module: Any) -> dict[str, Any]:
        """An example makes a pack's handles with its functions, or with the references' twins."""
        scope: dict[str, Any] = {"linalg": module.linalg} | vars(module)
        if not self.is_pack:
            return scope
        own: dict[str, Any] = self.references if module is torch else vars(import_module(self.name))
        return own | scope

    def op(self, place: str) -> Any:
        """The op with this name, which is not a method or a property."""
        namespace, _, name = place.rpartition(".")
        if namespace.startswith("private"):
            return getattr(import_module(f"{self.name}._generated.{namespace}"), name)
        return reduce(getattr, place.removeprefix("opsmith.").split("."), import_module(self.name))

    def counterpart(self, place: str, aten: str | None) -> Any:
        """PyTorch's function of the same name or, where Python may have none, ATen's op."""
        namespace, _, name = place.rpartition(".")
        if not (self.is_pack or namespace.startswith("private")):
            with suppress(AttributeError):
                return reduce(getattr, place.removeprefix("opsmith.").split("."), torch)
        return getattr(torch.ops.aten, aten or name)
