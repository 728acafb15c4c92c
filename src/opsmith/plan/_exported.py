"""Makes a plan of a program from `torch.export`."""

from __future__ import annotations

import json
from typing import Any

from opsmith._core import from_torch
from opsmith._generated import private_plan as native
from opsmith.plan._plan import Plan


def from_exported(program: Any) -> Plan:
    """Converts a `torch.export.ExportedProgram`, before or after `run_decompositions()`.

    The plan keeps the program's dynamic sizes, and has its own copies of the parameters and
    buffers, under their names. What a plan cannot express, such as `cond`, is a RuntimeError.
    """
    import torch

    from opsmith.plan._exported_program import convert

    if not isinstance(program, torch.export.ExportedProgram):
        raise TypeError(
            f"from_exported() needs what torch.export.export() gives, not {type(program).__name__}"
        )
    graph, tensors = convert(program)
    return Plan(native.from_graph(json.dumps(graph), list(map(from_torch, tensors))))
