"""`save` and `load`: checkpoints as safetensors files. docs/training.md describes the format."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Mapping
from typing import IO, Any

import safetensors

import opsmith._checkpoint_tree as tree
import opsmith._core as _core
from opsmith._bytes import bytes_of, dense_on_cpu, memory_of
from opsmith._core import Tensor
from opsmith._files import replacing
from opsmith._generated import constants, top

FORMAT = 1
_MANIFEST, _CHECKSUM = "opsmith.checkpoint", "opsmith.crc32"
_DTYPES = {
    "BOOL": constants.bool,
    "F8_E5M2": constants.float8_e5m2,
    "F8_E4M3": constants.float8_e4m3fn,
    "BF16": constants.bfloat16,
    "C64": constants.complex64,
    **{f"F{bits}": getattr(constants, f"float{bits}") for bits in (16, 32, 64)},
    **{f"I{bits}": getattr(constants, f"int{bits}") for bits in (8, 16, 32, 64)},
    **{f"U{bits}": getattr(constants, f"uint{bits}") for bits in (8, 16, 32, 64)},
}


def _checksum(manifest: str, tensors: Mapping[str, Tensor]) -> str:
    crc = zlib.crc32(manifest.encode())
    for name, tensor in sorted(tensors.items()):
        heading = json.dumps([name, tree.name_of(tensor.dtype), tensor.shape])
        crc = zlib.crc32(bytes_of(tensor), zlib.crc32(heading.encode(), crc))
    return f"{crc:08x}"


def _write(obj: Any, path: str) -> None:
    structure, named = tree.flatten(obj)
    tensors = {name: dense_on_cpu(tensor) for name, tensor in named.items()}
    manifest = json.dumps({"format": FORMAT, "tree": structure}, separators=(",", ":"))
    specs = {
        name: safetensors.TensorSpec(
            dtype=tree.name_of(tensor.dtype),
            shape=tensor.shape,
            data_ptr=tensor.data_ptr(),
            data_len=tensor.nbytes,
        )
        for name, tensor in tensors.items()
    }
    metadata = {"format": "pt", _MANIFEST: manifest, _CHECKSUM: _checksum(manifest, tensors)}
    try:
        safetensors.serialize_file(specs, path, metadata)
    except safetensors.SafetensorError as error:
        raise OSError(f"the checkpoint could not be written: {error}") from None


def save(obj: Any, f: str | os.PathLike[str] | IO[bytes]) -> None:
    """Writes tensors, in any nest of dicts, lists, tuples and plain values, as one file.

    A path is replaced atomically: after any failure it holds what it held before.
    """
    if not isinstance(f, (str, os.PathLike)):
        with tempfile.TemporaryDirectory() as folder:
            _write(obj, os.path.join(folder, "checkpoint"))
            with open(os.path.join(folder, "checkpoint"), "rb") as file:
                shutil.copyfileobj(file, f)
        return
    with replacing(f) as staged:
        _write(obj, staged)


def _read_tensors(path: str) -> tuple[dict[str, Tensor], dict[str, str]]:
    """The library validates the header. The data, which has no gaps, is then read straight in."""
    tensors = {}
    with open(path, "rb") as file, safetensors.safe_open(path, "numpy") as header:
        file.seek(8 + int.from_bytes(file.read(8), "little"))
        for name in header.offset_keys():
            entry = header.get_slice(name)
            if entry.get_dtype() not in _DTYPES:
                raise ValueError(f"'{name}' has the unsupported dtype {entry.get_dtype()}")
            tensor = top.empty(entry.get_shape(), dtype=_DTYPES[entry.get_dtype()])
            if file.readinto(memory_of(tensor)) != tensor.nbytes:
                raise ValueError(f"it ends inside '{name}'")
            tensors[name] = tensor
        return tensors, header.metadata() or {}


def _read(path: str, device: _core.device | None) -> Any:
    tensors, metadata = _read_tensors(path)
    if _MANIFEST not in metadata and _CHECKSUM not in metadata:
        return {name: tensors[name].to(device) for name in sorted(tensors)}
    manifest = json.loads(metadata[_MANIFEST])
    if manifest["format"] != FORMAT:
        raise ValueError(f"it has format {manifest['format']}, and this opsmith reads {FORMAT}")
    if metadata[_CHECKSUM] != _checksum(metadata[_MANIFEST], tensors):
        raise ValueError("its checksum is wrong, so it was damaged after it was saved")
    return tree.unflatten(manifest["tree"], tensors, device)


def load(
    f: str | os.PathLike[str] | IO[bytes],
    map_location: _core.device | str | None = None,
    *,
    weights_only: bool | None = None,
) -> Any:
    """Reads what `save` wrote, or any safetensors file as a dict of tensors.

    `map_location` is a device for all the tensors. Loading never runs code, whatever
    `weights_only` says. A damaged file raises ValueError.
    """
    device = None if map_location is None else _core.device(map_location)
    name = os.fspath(f) if isinstance(f, (str, os.PathLike)) else getattr(f, "name", "the stream")
    try:
        if isinstance(f, (str, os.PathLike)):
            return _read(name, device)
        with tempfile.NamedTemporaryFile() as copy:
            shutil.copyfileobj(f, copy)
            copy.flush()
            return _read(copy.name, device)
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError(f"cannot load {name}: its manifest is damaged ({error!r})") from None
    except safetensors.SafetensorError as error:
        raise ValueError(f"cannot load {name}: not a whole safetensors file ({error})") from None
    except ValueError as error:
        raise ValueError(f"cannot load {name}: {error}") from None
