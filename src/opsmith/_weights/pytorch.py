"""The two forms of file that `torch.save` writes: a zip archive, and before it a run of pickles."""

from __future__ import annotations

import os
import struct
import zipfile
import zlib
from collections.abc import Callable
from typing import IO, Any

import opsmith._core as _core
from opsmith._bytes import memory_of
from opsmith._core import Handle, Tensor
from opsmith._generated import constants, top
from opsmith._generated import private_weights as native
from opsmith._weights.placement import Placement
from opsmith._weights.pytorch_tensors import LEAVES, NAMES, Storage, storage_fields
from opsmith._weights.unpickling import MOST_BYTES, Reader, check_plain

_LOCAL_HEADER = struct.Struct("<4s22xHH")
_MOST_INFLATION = 1040  # Deflate cannot do better.
_PIECE = 1 << 20

# Gives a storage's elements from its key, dtype, length and device.
Fetch = Callable[[str, _core.dtype, int, _core.device], Tensor]


class _Storages:
    """Reads each storage once, however many tensors view it."""

    def __init__(self, fetch: Fetch, place: Placement) -> None:
        self._fetch, self._place = fetch, place
        self._read: dict[str, Tensor] = {}

    def __call__(self, identity: Any) -> Storage:
        key, dtype, count, saved_on, part = storage_fields(identity)
        if key not in self._read:
            self._read[key] = self._fetch(key, dtype, count, self._place(saved_on))
        elements = self._read[key]
        if count == 0 == elements.numel():  # Empty tensors of several dtypes can share one.
            elements = elements.new_empty(0, dtype=dtype)
        if elements.dtype is not dtype or elements.numel() != count:
            raise ValueError(f"its storage {key!r} is described in two ways")
        return Storage(elements, *(part or (0, count)))


class _Archive:
    def __init__(self, file: IO[bytes], handle: Handle) -> None:
        self._descriptor, self._handle = file.fileno(), handle
        self._zip = zipfile.ZipFile(file)
        self._records = {info.filename: info for info in self._zip.infolist()}
        size, records = os.fstat(file.fileno()).st_size, self._records.values()
        # Records that overlap could claim any amount of memory.
        is_too_much = sum(info.compress_size for info in records) > size
        if is_too_much or not all(0 <= info.header_offset < size for info in records):
            raise ValueError("its zip archive is damaged: the records do not fit in the file")
        roots = [name for name in self._records if name.partition("/")[2] == "data.pkl"]
        if len(roots) != 1:
            raise ValueError("it is a zip archive, but not one that torch.save wrote")
        self._root = roots[0].removesuffix("data.pkl")

    def has(self, name: str) -> bool:
        return self._root + name in self._records

    def bytes(self, name: str) -> bytes:
        size = self._records[self._root + name].file_size
        if size > MOST_BYTES:
            raise ValueError(f"its {name} has {size} bytes, and the limit is {MOST_BYTES}")
        return bytes(memory_of(self._elements(name, constants.uint8, size, _core.device("cpu"))))

    def storage(self, key: str, dtype: _core.dtype, count: int, device: _core.device) -> Tensor:
        if not self.has(f"data/{key}"):
            raise ValueError(f"its storage {key[:40]!r} is missing")
        return self._elements(f"data/{key}", dtype, count, device)

    def _elements(self, name: str, dtype: _core.dtype, count: int, device: _core.device) -> Tensor:
        info = self._records[self._root + name]
        if info.file_size != count * dtype.itemsize:
            raise ValueError(f"its {name!r} has {info.file_size} bytes for {count} of {dtype}")
        if device.type == "meta":
            return top.empty(count, dtype=dtype, device=device)
        if info.compress_type != zipfile.ZIP_STORED:
            return self._inflated(info, dtype, count).to(device)
        header = os.pread(self._descriptor, _LOCAL_HEADER.size, info.header_offset)
        mark, *lengths = _LOCAL_HEADER.unpack(header)
        if mark != b"PK\3\4" or info.compress_size != info.file_size or info.flag_bits & 1:
            raise ValueError(f"its record {name!r} is damaged or encrypted")
        start = info.header_offset + len(header) + sum(lengths)
        # PyTorch can be told to leave its checksums at zero.
        return native.file_read(self._handle, start, count, dtype, device, info.CRC or None)

    def _inflated(self, info: zipfile.ZipInfo, dtype: _core.dtype, count: int) -> Tensor:
        """PyTorch never compresses, but it reads an archive that someone has zipped again."""
        is_deflated = info.compress_type == zipfile.ZIP_DEFLATED
        if not is_deflated or info.file_size > _MOST_INFLATION * info.compress_size:
            raise ValueError(f"its record {info.filename!r} is damaged, or is not deflated")
        staged = top.empty(info.file_size, dtype=constants.uint8)
        memory = memory_of(staged)
        with self._zip.open(info) as record:
            for start in range(0, len(memory), _PIECE):
                memory[start : start + _PIECE] = record.read(_PIECE)
        return staged.ne(0) if dtype is constants.bool else staged.view(dtype)


def _read_archive(file: IO[bytes], handle: Handle, place: Placement) -> Any:
    archive = _Archive(file, handle)
    if archive.has("constants.pkl"):
        raise ValueError("it is a TorchScript program. Save the model's state_dict() instead.")
    if archive.has("byteorder") and archive.bytes("byteorder") != b"little":
        raise ValueError("it was saved on a big-endian machine")
    return Reader(archive.bytes("data.pkl"), NAMES, _Storages(archive.storage, place)).load()


def _legacy_value(reader: Reader) -> Any:
    _magic, version, machine = reader.load(), reader.load(), reader.load()
    if version != 1001 or not isinstance(machine, dict) or machine.get("little_endian") is not True:
        raise ValueError("its header is damaged, or it was saved on a big-endian machine")
    return reader.load()


def _read_legacy(file: IO[bytes], handle: Handle, place: Placement) -> Any:
    """The storages follow the pickles, so a first reading without them finds where each one is."""
    sizes: dict[str, tuple[int, int]] = {}

    def measure(key: str, dtype: _core.dtype, count: int, device: _core.device) -> Tensor:
        sizes[key] = count, dtype.itemsize
        return top.empty(count, dtype=dtype, device=device)

    for length in (1 << 17, 1 << 22, MOST_BYTES):
        data = os.pread(file.fileno(), length, 0)
        reader = Reader(data, NAMES, _Storages(measure, Placement("meta")))
        try:
            _legacy_value(reader)
            keys = reader.load()
            break
        except EOFError:
            if len(data) < length:
                raise
    else:
        raise ValueError(f"its pickle is damaged, or longer than the limit of {MOST_BYTES} bytes")
    is_text = isinstance(keys, list) and all(isinstance(key, str) for key in keys)
    if not is_text or sorted(keys) != sorted(sizes):
        raise ValueError("its list of storages is damaged")
    starts, end = {}, reader.position
    for key in keys:
        count, width = sizes[key]
        if struct.unpack("<Q", os.pread(file.fileno(), 8, end)) != (count,):
            raise ValueError(f"its storage {key[:40]!r} has the wrong length")
        starts[key], end = end + 8, end + 8 + count * width
    if end > os.fstat(file.fileno()).st_size:
        raise EOFError

    def fetch(key: str, dtype: _core.dtype, count: int, device: _core.device) -> Tensor:
        return native.file_read(handle, starts[key], count, dtype, device)

    return _legacy_value(Reader(data, NAMES, _Storages(fetch, place)))


def read(file: IO[bytes], handle: Handle, place: Placement) -> Any:
    is_archive = os.pread(file.fileno(), 2, 0) == b"PK"
    try:
        value = (_read_archive if is_archive else _read_legacy)(file, handle, place)
    except (EOFError, struct.error):
        raise ValueError("it is cut short") from None
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, OverflowError) as error:
        raise ValueError(f"its zip archive is damaged or cut short: {error}") from None
    check_plain(value, LEAVES)
    return value
