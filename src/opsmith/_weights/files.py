"""Reads and writes any weights file. docs/weights.md lists the kinds."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO, Any, NamedTuple

import opsmith._weights.tree as tree
from opsmith._core import Handle, Tensor
from opsmith._files import native_name, native_path
from opsmith._generated import private_weights as native
from opsmith._weights.placement import Placement

MANIFEST = "opsmith.checkpoint"
_PYTORCH_MAGIC = b"\x8a\x0al\xfc\x9cF\xf9 j\xa8P\x19"


class Contents(NamedTuple):
    value: Any
    metadata: dict[str, str]
    left_out: dict[str, str]  # Why, for each tensor that cannot be read.
    """For each tensor that libtorch cannot represent, the reason."""


def write(
    obj: Any,
    target: str | os.PathLike[str] | int,
    metadata: Mapping[str, str] | None = None,
    store_ties: bool = False,
) -> None:
    """`target` is a path to replace, or the descriptor of a file to fill."""
    structure, tensors = tree.flatten(obj, store_ties)
    text = json.dumps(structure, separators=(",", ":"))
    stored = [native_name(name) for name in tensors], list(tensors.values())
    if isinstance(target, int):
        native.write(target, text, *stored)
    else:
        keys, values = (
            list(map(native_name, x)) for x in (metadata or (), (metadata or {}).values())
        )
        native.save(native_path(target), text, *stored, keys, values)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Makes a ValueError's message start with the file's name, once."""
    try:
        yield
    except ValueError as error:
        cause = str(error).removeprefix("cannot load ").removeprefix(f"{name}: ")
        raise ValueError(f"cannot load {name}: {cause}") from None


def located(path: str | os.PathLike[str]) -> str:
    name = os.fsdecode(path)
    return os.path.join(name, native.find(native_path(name))) if os.path.isdir(name) else name


def open_to_read(path: str) -> IO[bytes]:
    # Opening a named pipe would otherwise wait for a writer.
    return open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK))


def is_pytorchs(file: IO[bytes]) -> bool:
    start = os.pread(file.fileno(), 32, 0)
    # The length of a safetensors header can spell a zip file's mark.
    return (start.startswith(b"PK\3\4") or _PYTORCH_MAGIC in start) and start[4:9] != b"\0\0\0\0{"


def read(path: str | os.PathLike[str], place: Placement, mode: str) -> Contents:
    name = located(path)
    if name.endswith(".safetensors.index.json"):
        return _read_safetensors(native.open(native_path(name), mode), place)
    if name.endswith(".index.json"):
        return _read_shards(name, place, mode)
    with open_to_read(name) as file:
        return read_file(file, name, place, mode)


def read_file(file: IO[bytes], name: str, place: Placement, mode: str) -> Contents:
    handle = native.file_from_descriptor(file.fileno(), native_path(name), mode)
    with blaming(name):
        if not is_pytorchs(file):
            return _read_safetensors(native.open(handle), place)
        from opsmith._weights import pytorch

        return Contents(pytorch.read(file, handle, place), {}, {})


def _read_shards(index: str, place: Placement, mode: str) -> Contents:
    """Shards of any format, which PyTorch's are."""
    shard_of = json.loads(native.index(native_path(index)))
    shards = {}
    for shard in dict.fromkeys(shard_of.values()):
        with open_to_read(path := os.path.join(os.path.dirname(index), shard)) as file:
            shards[shard] = read_file(file, path, place, mode)
    whole = Contents({}, {}, {})
    for name, shard in shard_of.items():
        part = shards[shard]
        if name in part.left_out:
            whole.left_out[name] = part.left_out[name]
        elif isinstance(part.value, dict) and name in part.value:
            whole.value[name] = part.value[name]
        else:
            raise ValueError(f"{index}: it puts {name!r} in {shard!r}, which lacks it")
    return whole


def _read_safetensors(weights: Handle, place: Placement) -> Contents:
    described = json.loads(native.describe(weights))
    metadata, names = described["metadata"], [each["name"] for each in described["tensors"]]
    manifest = metadata.get(MANIFEST)
    if manifest is None or place.is_one_device or '"device":' not in manifest:
        read = dict(zip(names, native.get_all(weights, place("cpu")), strict=True))
    else:  # Each tensor goes straight to its own device, and the file is read twice.
        native.verify(weights)
        read = {}

    def fetch(name: str, saved_on: str) -> Tensor:
        return read[name] if read else native.get(weights, native_name(name), place(saved_on))

    if manifest is not None:
        return Contents(tree.unflatten(manifest, fetch), metadata, {})
    left_out = {}
    for name in [name for name, tensor in read.items() if tensor is None]:
        try:
            read[name] = native.get(weights, native_name(name), place("cpu"))
        except TypeError as error:
            left_out[name] = str(error)
            del read[name]
    return Contents(read, metadata, left_out)
