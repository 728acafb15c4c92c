"""`opsmith run`, and `opsmith inspect` for a program."""

import argparse
import io
from typing import Any

import numpy as np

from opsmith._core import Tensor
from opsmith._files import replace
from opsmith.executorch import Profiler, TensorLayout, ValueInfo, load_program


def _described(layout: TensorLayout) -> str:
    notes = [
        *["dynamic, at most"] * layout.is_dynamic,
        *[f"dim order {layout.dim_order}"] * (list(layout.dim_order) != sorted(layout.dim_order)),
        *["not planned"] * (not layout.is_memory_planned),
    ]
    return ", ".join([f"{layout.dtype} {layout.sizes}", f"{layout.nbytes:,} bytes", *notes])


def inspect(arguments: argparse.Namespace) -> None:
    program = load_program(arguments.program, mode="mmap")
    for method in map(program.metadata, program.method_names):
        rows = {
            f"{role} {index}": _described(value.layout) if value.layout else value.tag
            for role, values in (("input", method.inputs), ("output", method.outputs))
            for index, value in enumerate(values)
        }
        rows |= {f"attribute {name}": _described(x) for name, x in method.attributes.items()}
        rows["back ends"] = ", ".join(method.backends) or "none"
        planned = " + ".join(f"{size:,}" for size in method.planned_buffer_sizes)
        rows["planned memory"] = f"{planned or 0} bytes"
        rows |= {"weights": "in a .ptd file"} if method.needs_data else {}
        width = max(map(len, rows))
        print(method.name, *[f"  {name:<{width}}  {text}" for name, text in rows.items()], sep="\n")


def _read(path: str, wanted: ValueInfo | None) -> Any:
    try:
        # Mapping checks the header against the file's size before anything is allocated.
        array = np.lib.format.open_memmap(path, "r")
    except (ValueError, EOFError, OverflowError, SyntaxError) as error:
        raise ValueError(f"{path} is not a .npy file of numbers: {error}") from None
    if wanted and wanted.tag == "none":
        return None
    return (
        array.item() if wanted and wanted.tag != "tensor" and not array.ndim else np.asarray(array)
    )


def run(arguments: argparse.Namespace) -> None:
    profiler = Profiler() if arguments.profile else None
    program = load_program(arguments.program, arguments.data)
    method = program.load_method(arguments.method, profiler=profiler)
    wanted = dict(enumerate(method.metadata.inputs))
    outputs = method.execute(
        [_read(path, wanted.get(i)) for i, path in enumerate(arguments.inputs)]
    )
    # NumPy has no bfloat16.
    arrays = [np.asarray(x.float() if isinstance(x, Tensor) else x) for x in outputs]
    if arguments.output:
        named: dict[str, Any] = {f"output{i}": x for i, x in enumerate(arrays) if x.dtype != object}
        np.savez(archive := io.BytesIO(), **named)
        replace(arguments.output, archive.getbuffer())
    if profiler:
        profiler.save(arguments.profile)
    for index, array in enumerate(arrays):
        print(
            f"output {index}: {array.dtype} {array.shape}\n{np.array2string(array, threshold=64)}"
        )
