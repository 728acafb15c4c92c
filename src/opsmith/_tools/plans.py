"""`opsmith run` and `opsmith inspect` for a plan."""

import argparse
import json
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import Any

from opsmith._construction import tensor
from opsmith._core import Tensor
from opsmith._files import native_path
from opsmith._generated import constants
from opsmith._generated import private_plan as native
from opsmith._modes import no_grad
from opsmith._tools import arrays
from opsmith._tools.weights import counted, described, print_tensors, printable

GRAPH = "opsmith.plan"


def _size(size: Any) -> str:
    if isinstance(size, int):
        return str(size)
    times, plus = size.get("times", 1), size.get("plus", 0)
    factor, offset = "" if times == 1 else f"{times}*", f"{plus:+}" if plus else ""
    return f"{factor}{size['size']}{offset}"


def _signature(graph: Any) -> Iterator[tuple[str, str]]:
    yield "plan", f"format {graph['format']}, from {graph['origin']}, on {graph['device']}"
    for index, each in enumerate(graph["inputs"]):
        shape = ", ".join(map(_size, each["shape"]))
        yield f"input {index}", f"{each['name']}: {each['dtype']} [{shape}]"
    for name, limits in graph.get("sizes", {}).items():
        least, most = limits["min"], limits["max"]
        yield f"size {name}", f"{least} or more" if most is None else f"{least} to {most}"
    yield "outputs", str(len(graph["outputs"]))


def _role(held: Any) -> str:
    if not held["is_state"]:
        return "constant"
    aliases = (f"also {alias}" for alias in held.get("aliases", ()))
    return ", ".join(["state", *["requires grad"] * held.get("requires_grad", False), *aliases])


def inspect(path: str, contents: dict[str, Any]) -> None:
    """Reads only the file's header, and so needs no trust."""
    text, checksum = contents["metadata"][GRAPH], contents["metadata"].get(f"{GRAPH}.crc32")
    if checksum != f"{zlib.crc32(text.encode()):08x}":
        raise ValueError(f"{path} is damaged: its graph does not match its checksum")
    try:
        graph = json.loads(text)
        if graph["format"] != 1:
            raise RuntimeError(f"{path} has plan format {graph['format']!r}, and this reads only 1")
        rows = [(printable(name), printable(value)) for name, value in _signature(graph)]
        roles = {held["name"]: _role(held) for held in graph["tensors"]}
        ops = Counter(printable(node["op"]) for node in graph["nodes"])
    except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
        raise ValueError(f"{path} is damaged: its graph is not that of a plan") from None
    width = max(len(name) for name, _ in rows)
    print(*(f"{name:<{width}}  {value}" for name, value in rows), "", sep="\n")
    print_tensors(contents["tensors"], roles)
    print("", *(f"{count:>7,}  {op}" for op, count in ops.most_common()), sep="\n")
    print(counted(ops.total(), "op"))


def _input(path: str, dtype: str | None, device: str) -> Tensor:
    array = arrays.read(path)
    if array.dtype.kind not in "biufc":
        raise ValueError(f"{path} is not a .npy file of numbers: it holds {array.dtype}")
    read = tensor(array.astype(array.dtype.newbyteorder("="), order="C"), device=device)
    is_stand_in = dtype and not arrays.has_dtype(dtype) and array.dtype.kind in "fc"
    return read.to(getattr(constants, str(dtype))) if is_stand_in else read


def run(arguments: argparse.Namespace) -> None:
    load = native.load_trusted if arguments.trusted else native.load
    plan = load(native_path(arguments.program))
    graph = json.loads(described(arguments.program)["metadata"][GRAPH])
    dtypes = dict(enumerate(each["dtype"] for each in graph["inputs"]))
    inputs = [
        _input(path, dtypes.get(i), graph["device"]) for i, path in enumerate(arguments.inputs)
    ]
    with no_grad():
        outputs = native.run(plan, inputs)
    arrays.report(outputs, arguments.output)
