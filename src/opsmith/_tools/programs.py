"""`opsmith run` and `opsmith inspect` for an ExecuTorch program."""

import argparse
from typing import Any

import opsmith._tools.arrays as arrays
from opsmith.executorch import Profiler, TensorLayout, ValueInfo, load_program


def _described(layout: TensorLayout) -> str:
    notes = [
        *["dynamic, at most"] * layout.is_dynamic,
        *[f"dim order {layout.dim_order}"] * (list(layout.dim_order) != sorted(layout.dim_order)),
        *["not planned"] * (not layout.is_memory_planned),
    ]
    return ", ".join([f"{layout.dtype} {layout.sizes}", f"{layout.nbytes:,} bytes", *notes])


def inspect(path: str) -> None:
    program = load_program(path, mode="mmap")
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
    array = arrays.read(path)
    if wanted and wanted.tag == "none":
        return None
    return array.item() if wanted and wanted.tag != "tensor" and not array.ndim else array


def run(arguments: argparse.Namespace) -> None:
    profiler = Profiler() if arguments.profile else None
    program = load_program(arguments.program, arguments.data)
    name = "forward" if arguments.method is None else arguments.method
    method = program.load_method(name, profiler=profiler)
    wanted = dict(enumerate(method.metadata.inputs))
    outputs = method.execute(
        [_read(path, wanted.get(i)) for i, path in enumerate(arguments.inputs)]
    )
    if profiler:
        profiler.save(arguments.profile)
    arrays.report(outputs, arguments.output)
