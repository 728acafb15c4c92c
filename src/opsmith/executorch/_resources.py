"""What a method can be loaded with: named data, memory and a profiler."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import Any

from opsmith._core import Handle
from opsmith._generated import private_executorch as native
from opsmith.executorch import _etdump, _values
from opsmith.executorch._metadata import TensorLayout, layout_of

Source = str | os.PathLike[str] | bytes | bytearray | memoryview


def open_source(source: Source, mode: str) -> Handle:
    if not isinstance(source, (str, os.PathLike)):
        return _values.source_from_bytes(source)
    os.stat(source)  # For Python's own exception, if the file is not there.
    return native.source_from_file(os.fspath(source), mode)


class NamedData(Mapping[str, Any]):
    """Copies of tensors by key, as arrays. A blob with no layout comes as uint8."""

    def __init__(self, handle: Handle) -> None:
        self._handle = handle
        self._keys = dict.fromkeys(_values.python_form(native.named_data_keys(handle)))

    def __getitem__(self, key: str) -> Any:
        self._keys[key]
        return _values.python_form(native.named_data_get(self._handle, key))

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def layout(self, key: str) -> TensorLayout | None:
        """The layout of the tensor at a key, without reading it."""
        self._keys[key]
        handle = native.named_data_layout(self._handle, key)
        return handle and layout_of(handle)


def load_data(source: Source, *, mode: str = "file") -> NamedData:
    """Loads a .ptd file, from a path or from its bytes."""
    return NamedData(native.named_data_load(open_source(source, mode)))


class Arena:
    """Memory for `load_method`: a number of bytes, or a writable buffer, which it zeroes.

    Arenas whose memory overlaps cannot be in use at once.
    """

    def __init__(self, memory: int | Any) -> None:
        is_size = isinstance(memory, int)
        self._handle = native.arena_new(memory) if is_size else _values.arena_over(memory)

    @property
    def size(self) -> int:
        return native.arena_usage(self._handle)[1]

    @property
    def used(self) -> int:
        """The bytes that it has given out as method memory."""
        return native.arena_usage(self._handle)[0]

    def allocate(self, size: int, alignment: int = 16) -> int:
        """The address of bytes that are taken from it for as long as it lives."""
        return native.arena_allocate(self._handle, size, alignment)


class Profiler:
    """Records the methods that are loaded with it, for ExecuTorch's Inspector."""

    def __init__(self, memory: Arena | None = None) -> None:
        self._handle = native.profiler_new(handle_of(memory, Arena))
        self._unsaved = b""

    def take(self) -> bytes:
        """The events so far, as an ETDump. The profiler then starts again."""
        recent = bytes(_values.python_form(native.profiler_take(self._handle)))
        earlier, self._unsaved = self._unsaved, b""
        return _etdump.joined(earlier, recent)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes what `take` gives. It replaces the path atomically, or else keeps the events."""
        from opsmith._files import replace

        dump = self.take()
        try:
            replace(path, dump)
        except BaseException:
            self._unsaved = _etdump.joined(dump, self._unsaved)
            raise


def handle_of(value: Any, kind: type) -> Any:
    if value is not None and not isinstance(value, kind):
        raise TypeError(
            f"expected an opsmith.executorch.{kind.__name__}, not {type(value).__name__}"
        )
    return value if value is None else value._handle  # type: ignore[attr-defined]
