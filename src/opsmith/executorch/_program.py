"""Programs and their methods."""

from __future__ import annotations

from collections.abc import KeysView, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from opsmith._core import Handle
from opsmith._generated import private_executorch as native
from opsmith.executorch import _values
from opsmith.executorch._metadata import MethodMeta, metadata_of
from opsmith.executorch._resources import (
    Arena,
    NamedData,
    Profiler,
    Source,
    handle_of,
    load_data,
    open_source,
)
from opsmith.executorch._values import run

if TYPE_CHECKING:
    from opsmith.executorch._structure import Structure


class Method:
    """A loaded method, which keeps its state from call to call. Threads that call it take turns."""

    def __init__(self, handle: Handle, program: Program, name: str) -> None:
        self._handle, self._program, self._name = handle, program, name
        self._kinds: dict[int, int] = {}

    @cached_property
    def metadata(self) -> MethodMeta:
        return self._program.metadata(self._name)

    def execute(self, inputs: Sequence[Any] | None = None) -> list[Any]:
        """The outputs, which later calls do not change.

        With no list, it uses the inputs that were set. Tensors come back as NumPy arrays, or as
        the kind of tensor that an input was.
        """
        if inputs is not None:
            return run(self._handle, inputs, self)
        native.method_execute(self._handle)
        return list(map(self.get_output, range(len(self.metadata.outputs))))

    def __call__(self, *inputs: Any) -> list[Any]:
        return run(self._handle, inputs, self)

    def call(self, /, *args: Any, **keywords: Any) -> Any:
        """Takes the arguments as the exported function took them, and gives what it returned.

        An instance of one of the exporter's own classes is a dict of its fields, or a tuple.
        """
        taken, given = self._structures
        if taken is None:
            if keywords:
                raise TypeError(f"'{self._name}' was exported with no names for its inputs")
            outputs = self(*args)
        else:
            inputs = [*taken.items[0].flatten(args, f"'{self._name}': args")]
            outputs = self(*inputs, *taken.items[1].flatten(keywords, f"'{self._name}': keywords"))
        if given is None:
            return outputs
        # The inputs that the method changes come first.
        return given.build(iter(outputs[len(outputs) - given.size :]))

    @cached_property
    def _structures(self) -> tuple[Structure | None, Structure | None]:
        from opsmith.executorch._structure import read

        handle = native.program_metadata(self._program._handle, self._name)
        taken = read(native.metadata_structure(handle, "input"), self._name)
        given = read(native.metadata_structure(handle, "output"), self._name)
        if (taken and list(taken.items) != [0, 1]) or (
            given and given.size > len(self.metadata.outputs)
        ):
            raise ValueError(f"the structure of '{self._name}' does not fit its inputs and outputs")
        return taken, given

    def set_input(self, index: int, value: Any) -> None:
        """Keeps a copy of an input, for every later `execute()`."""
        self._kinds[index] = _values.set_input(self._handle, index, value, self)

    def get_output(self, index: int) -> Any:
        """An output of the last `execute()` that was given no list."""
        kind = max(self._kinds.values(), default=0)
        return _values.python_form(native.method_output(self._handle, index), kind)

    def get_attribute(self, name: str) -> Any:
        """A copy of a named buffer or parameter as it is now, as an array."""
        return _values.python_form(native.method_attribute(self._handle, name))

    def set_attribute(self, name: str, value: Any) -> None:
        """Overwrites a named, mutable buffer with an array or tensor of its dtype and shape."""
        _values.set_attribute(self._handle, name, value)


class Program:
    """A loaded .pte file. Make one with `load_program`."""

    def __init__(self, handle: Handle, data: NamedData | None) -> None:
        self._handle, self._data = handle, data

    @property
    def method_names(self) -> KeysView[str]:
        """A set that keeps the program's order."""
        return dict.fromkeys(_values.python_form(native.program_method_names(self._handle))).keys()

    @property
    def named_data(self) -> NamedData | None:
        """The named data inside the program itself, such as a back end's weights."""
        handle = native.program_named_data(self._handle)
        return None if handle is None else NamedData(handle)

    def metadata(self, name: str) -> MethodMeta:
        """Describes a method without loading it."""
        return metadata_of(self._handle, name)

    def load_method(
        self,
        name: str,
        *,
        profiler: Profiler | None = None,
        method_memory: Arena | None = None,
        planned_memory: Sequence[Arena] = (),
        temporary_memory: Arena | None = None,
    ) -> Method:
        """A method with fresh state. Memory that is not given is sized for it, and is its alone.

        Buffers that were exported as shared are the program's, unless `planned_memory` is given.
        """
        handle = native.method_load(
            self._handle,
            name,
            handle_of(self._data, NamedData),
            handle_of(profiler, Profiler),
            handle_of(method_memory, Arena),
            [handle_of(arena, Arena) for arena in planned_memory],
            handle_of(temporary_memory, Arena),
        )
        return Method(handle, self, name)


def load_program(
    path_or_bytes: Source,
    data_path: Source | NamedData | None = None,
    *,
    verification: str = "full",
    mode: str = "file",
) -> Program:
    """Loads a .pte file, and the .ptd file of its weights if it has one. Bytes are copied.

    `verification` is "full" or "minimal". `mode` is "file", "mmap", "mmap_mlock" or
    "mmap_mlock_ignore_errors".
    """
    handle = native.program_load(open_source(path_or_bytes, mode), verification)
    if data_path is None or isinstance(data_path, NamedData):
        return Program(handle, data_path)
    return Program(handle, load_data(data_path, mode=mode))


def check_header(path_or_bytes: Source) -> str:
    """Gives "compatible", "incompatible", "not_present" or "short_data"."""
    return native.source_header(open_source(path_or_bytes, "file"))
