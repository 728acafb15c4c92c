"""`opsmith convert` and `opsmith inspect`."""

import argparse
import io
import json
import os
import sys
from typing import Any

import opsmith._weights.files as files
import opsmith._weights.tree as tree
from opsmith._files import native_path
from opsmith._generated import private_weights as native
from opsmith._weights.placement import Placement


def convert(arguments: argparse.Namespace) -> None:
    # Mapping lets a model be larger than memory.
    contents = files.read(arguments.input, Placement("cpu"), "map")
    if contents.left_out:
        raise ValueError(contents.left_out[0])
    # A reader that knows nothing of the tree must find a tied tensor under each of its names.
    files.write(contents.value, arguments.output, contents.metadata, store_ties=True)


def _is_program(path: str) -> bool:
    if path.endswith((".pte", ".ptd")) or not os.path.isfile(path):
        return path.endswith((".pte", ".ptd"))
    with open(path, "rb") as file:
        return file.read(6)[4:] == b"ET"


def _described(path: str) -> dict[str, Any]:
    """What `weights_describe` gives, for PyTorch's files too. No tensor is read."""
    is_pytorchs = path.endswith(".index.json") and not path.endswith(".safetensors.index.json")
    if os.path.isfile(path) and not is_pytorchs:
        with open(path, "rb") as file:
            is_pytorchs = files.is_pytorchs(file)
    if not is_pytorchs:
        return dict(json.loads(native.describe(native.open(native_path(path), "copy"))))
    tensors = [
        {"name": name, "dtype": tree.name_of(t.dtype), "shape": list(t.shape), "bytes": t.nbytes}
        for name, t in tree.named_tensors(files.read(path, Placement("meta"), "copy").value)
    ]
    return {"metadata": {}, "tensors": tensors}


def _printable(text: str) -> str:
    return text if text.isprintable() and text else repr(text)


def inspect(arguments: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if _is_program(arguments.program):
        from opsmith.executorch import _commands

        return _commands.inspect(arguments)
    described = _described(files.located(arguments.program))
    tensors, metadata = described["tensors"], described["metadata"]
    rows = [(_printable(t["name"]), _printable(t["dtype"]), str(t["shape"])) for t in tensors]
    widths = [min(max(map(len, column)), 80) for column in zip(*rows, strict=True)]
    for row, tensor in zip(rows, tensors, strict=True):
        print(*map(str.ljust, row, widths), f"{tensor['bytes']:>13,} bytes", sep="  ")
    count = f"{len(tensors):,} tensor{'s' * (len(tensors) != 1)}"
    print(f"{count}, {sum(tensor['bytes'] for tensor in tensors):,} bytes")
    for key, value in metadata.items():
        if key != files.MANIFEST:
            print(f"{_printable(key)}: {_printable(value[:200])}{'...' * (len(value) > 200)}")
