"""A plan that stands on its own, from a file or from an exported program."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NoReturn

import opsmith._core as _core
import opsmith.plan._calling as calling
from opsmith._construction import adopted
from opsmith._core import Tensor
from opsmith._files import native_name, native_path
from opsmith._generated import private_plan as native


class Plan:
    """Call it as the function or the module that it was made from."""

    def __init__(self, handle: _core.Handle) -> None:
        self._handle = handle
        described = json.loads(native.describe(handle))
        inputs, outputs = len(described["inputs"]), described["outputs"]
        flat = {
            "arguments": ["tuple", [["tensor"]] * inputs],
            "keywords": ["dict", []],
            "results": ["tensor"] if outputs == 1 else ["tuple", [["tensor"]] * outputs],
        }
        given = flat if described["calling"] is None else described["calling"]
        nodes = [given.get(name) if isinstance(given, dict) else None for name in flat]
        positional, named, results = map(calling.count, nodes)
        if (positional + named, results) != (inputs, outputs):
            raise ValueError("its `calling` does not have as many tensors as its graph")
        self._arguments, self._keywords, self._results = nodes
        self._state = {name: native.state(handle, native_name(name)) for name in described["state"]}

    @property
    def state(self) -> Mapping[str, Tensor]:
        """Its parameters and buffers, by name. Change them in place."""
        return MappingProxyType(self._state)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        """The results are PyTorch's tensors if any argument is one."""
        tensors: list[Any] = []
        calling.gather(self._arguments, args, tensors, "args")
        calling.gather(self._keywords, kwargs, tensors, "kwargs")
        if all(isinstance(tensor, Tensor) for tensor in tensors):
            return calling.build(self._results, iter(native.run(self._handle, tensors)))
        results = native.run(self._handle, list(map(adopted, tensors)))
        return calling.build(self._results, map(_core.to_torch, results))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Saves it with its state as that is now."""
        native.save(self._handle, native_path(path))

    def __str__(self) -> str:
        return native.text(self._handle)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a plan cannot be pickled or copied. Use save() and opsmith.plan.load()")


def load(
    path: str | os.PathLike[str],
    device: _core.device | str | int | None = None,
    *,
    trusted: bool = False,
) -> Plan:
    """Reads a saved plan.

    Unless it is `trusted`, it may use only ops whose arguments opsmith checks, so that no file can
    crash the process.
    """
    if not isinstance(trusted, bool):
        raise TypeError(f"trusted must be True or False, not {trusted!r}")
    handle = (native.load_trusted if trusted else native.load)(native_path(path), device)
    try:
        return Plan(handle)
    except ValueError as error:
        raise ValueError(f"cannot load {os.fspath(path)}: {error}") from None
