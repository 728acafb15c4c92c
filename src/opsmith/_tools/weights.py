"""`opsmith convert`, and `opsmith inspect` for weights."""

import argparse
import json
import os
from collections.abc import Mapping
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
        raise ValueError(next(iter(contents.left_out.values())))
    # A reader that knows nothing of the tree must find a tied tensor under each of its names.
    files.write(contents.value, arguments.output, contents.metadata, store_ties=True)


def described(path: str) -> dict[str, Any]:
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


def printable(text: str) -> str:
    return text if text.isprintable() and text else repr(text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def print_tensors(tensors: list[dict[str, Any]], notes: Mapping[str, str]) -> None:
    rows = [(printable(t["name"]), printable(t["dtype"]), str(t["shape"])) for t in tensors]
    widths = [min(max(map(len, column)), 80) for column in zip(*rows, strict=True)]
    for row, tensor in zip(rows, tensors, strict=True):
        note = [printable(notes[tensor["name"]])] if tensor["name"] in notes else []
        print(*map(str.ljust, row, widths), f"{tensor['bytes']:>13,} bytes", *note, sep="  ")
    print(f"{counted(len(tensors), 'tensor')}, {sum(t['bytes'] for t in tensors):,} bytes")


def inspect(contents: dict[str, Any]) -> None:
    print_tensors(contents["tensors"], {})
    for key, value in contents["metadata"].items():
        if key != files.MANIFEST:
            print(f"{printable(key)}: {printable(value[:200])}{'...' * (len(value) > 200)}")
