"""A PyTorch program under ONNX Runtime, on one thread with every graph optimisation."""

import logging
import tempfile
import warnings
from functools import partial
from typing import Any

from benchmarks.plan_timing import installed
from benchmarks.plan_workloads import Program, Workload, build

NAME = "ONNX RT"


def forms(workload: Workload) -> list[Program]:
    """One program, or none if the peer is missing."""
    if not installed("ONNX Runtime", "onnxruntime", "onnx", "onnxscript"):
        return []
    import onnxruntime  # type: ignore[import-untyped]
    import torch

    program = build(workload, "torch")

    class Model(torch.nn.Module):  # type: ignore[misc]
        def forward(self, *arguments: Any) -> Any:
            return program.function(*arguments)

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        path = f"{folder}/model.onnx"
        torch.onnx.export(Model().eval(), program.arguments, path, dynamo=True, verbose=False)
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    inputs = zip(session.get_inputs(), program.arguments, strict=True)
    run = partial(session.run, [output.name for output in session.get_outputs()])
    return [Program(run, ({entry.name: x.numpy() for entry, x in inputs},), program.weights)]
