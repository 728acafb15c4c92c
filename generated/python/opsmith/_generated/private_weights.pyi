# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "describe", "file_from_descriptor", "file_read", "file_replace", "find", "get", "get_all",
    "index", "open", "save", "verify", "write"]

def describe(input: Handle) -> builtins.str:
    """All of that as JSON: `metadata`, and `tensors` with the `name`, `dtype`, `shape` and `bytes` of each. A dtype that libtorch lacks has the file's own name."""

def file_from_descriptor(
    descriptor: builtins.int, name: builtins.str, mode: builtins.str) -> Handle:
    """A regular file that the caller has open, and may then close. `name` is what errors call it."""

def file_read(
    input: Handle, offset: builtins.int, count: builtins.int, dtype: _core.dtype,
    device: _core.device | builtins.str | builtins.int | None = None,
    crc32: builtins.int | None = None) -> Tensor:
    """The vector of `count` little-endian elements that starts at byte `offset`. With `crc32`, it is an error if its bytes have another CRC-32."""

def file_replace(path: builtins.str, bytes: Tensor) -> None:
    """Makes a uint8 vector the contents of a file, as atomically as `weights_save` does."""

def find(folder: builtins.str) -> builtins.str:
    """The name of the file that stands for a folder: its one index, or else its one safetensors file, or else the same among PyTorch's files. Two candidates are an error."""

def get(
    input: Handle, name: builtins.str,
    device: _core.device | builtins.str | builtins.int) -> Tensor:
    """Reads one tensor straight to a device, through a small buffer."""

def get_all(
    input: Handle,
    device: _core.device | builtins.str | builtins.int | None = None) -> tuple[Tensor, ...]:
    """Reads every tensor, in the order of their names, and verifies any checksum on the way. The list has a gap for a dtype that libtorch lacks."""

def index(path: builtins.str) -> builtins.str:
    """An index's map from each tensor's name to its shard, as JSON, once it is checked that no shard is outside its folder. The shards may be of any format."""

@overload
def open(path: builtins.str, mode: builtins.str) -> Handle:
    """The same, with the choice of mapping. Two mapped tensors of one name share their memory."""
@overload
def open(file: Handle) -> Handle:
    """The same for one safetensors file that is already open."""

def save(
    path: builtins.str, tree: builtins.str, names: Sequence[builtins.str],
    tensors: Sequence[Tensor], metadata_keys: Sequence[builtins.str] = (),
    metadata_values: Sequence[builtins.str] = ()) -> None:
    """The same for a nested checkpoint. `tree` is the JSON of its tree, and is stored as it is.\n\nnames: The name of each of `tensors`.\n\nmetadata_keys, metadata_values: The header's metadata, paired in order."""

def verify(input: Handle) -> None:
    """Reads a checkpoint through, and fails if its checksum is wrong. A file from another writer has no checksum, and passes."""

def write(
    descriptor: builtins.int, tree: builtins.str | None, names: Sequence[builtins.str],
    tensors: Sequence[Tensor]) -> None:
    """Makes a checkpoint the contents of a regular file that the caller has open for writing. That is not atomic.\n\ntree: The JSON of a nested checkpoint's tree, or nothing for a flat dict.\n\nnames: The name of each of `tensors`."""

