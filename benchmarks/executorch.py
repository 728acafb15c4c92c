"""ExecuTorch programs, against the official Python runtime on the same files."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import torch

import opsmith
from benchmarks.timing import Figure, race_functions, run_process

EXAMPLE = Path(__file__).parents[1] / "docs/examples/executorch_resnet18.py"
FIRST_RESULTS = (
    "import numpy; from opsmith.executorch import load_program\n"
    "load_program({!r}).load_method('forward').execute([numpy.ones((1, 4), 'f')])",
    "import torch; from executorch.runtime import Runtime\n"
    "program = Runtime.get().load_program({!r})\n"
    "program.load_method('forward').execute([torch.ones(1, 4)])",
)


def _export_mlp(path: Path) -> None:
    from executorch.exir import to_edge

    model = torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.ReLU(), torch.nn.Linear(8, 3))
    traced = torch.export.export(model.eval(), (torch.ones(1, 4),))
    path.write_bytes(to_edge(traced).to_executorch().buffer)


def _calls(path: Path, x: torch.Tensor, rounds: int) -> list[float]:
    """Ours on an array and on a tensor, and then the official runtime's."""
    from executorch.runtime import Runtime

    program = Runtime.get().load_program(path)
    theirs = program.load_method("forward")
    ours = opsmith.executorch.load_program(path).load_method("forward")
    array, tensor = [x.numpy()], [opsmith.from_torch(x)]
    torch.testing.assert_close(ours.execute([x]), theirs.execute([x]))
    calls = lambda: ours.execute(array), lambda: ours.execute(tensor), lambda: theirs.execute([x])
    return race_functions(*calls, rounds=rounds)


def executorch() -> Iterator[Figure]:
    def figure(name: str, ours: float, peer: float, target: float) -> Figure:
        return Figure(f"ExecuTorch, {name}", ours, peer, target=target, against="official")

    with tempfile.TemporaryDirectory() as folder:
        mlp, resnet = Path(folder, "mlp.pte"), Path(folder, "resnet18.pte")
        _export_mlp(mlp)
        on_array, on_tensor, peer = _calls(mlp, torch.randn(1, 4), 30)
        yield figure("tiny MLP on an array", on_array, peer, 3)
        yield figure("tiny MLP on a tensor", on_tensor, peer, 3)
        runs = [[run_process(text.format(str(mlp)))[0] for text in FIRST_RESULTS] for _ in range(5)]
        yield figure("process to its first result", *map(min, zip(*runs, strict=True)), 10)
        subprocess.run([sys.executable, EXAMPLE, resnet], check=True, capture_output=True)
        on_array, _, peer = _calls(resnet, torch.randn(1, 3, 224, 224), 60)
        yield figure("ResNet-18", on_array, peer, 1 / 1.03)
