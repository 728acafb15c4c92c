"""The C ABI against C++ on libtorch, and the Cython example against the same loop in PyTorch."""

import importlib
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import torch

import opsmith
from benchmarks.timing import Figure, race_functions
from benchmarks.toolchains import config

EXAMPLE = Path(__file__).parents[1] / "docs/examples/springs.pyx"
STEPS = 1000


def _flags() -> list[str]:
    return shlex.split(config("--cflags", "--libs"))


def c_abi() -> Iterator[Figure]:
    root = Path(torch.__file__).parent
    libtorch = [
        f"-isystem{root}/include",
        f"-L{root}/lib",
        f"-Wl,-rpath,{root}/lib",
        "-ltorch_cpu",
        "-lc10",
    ]
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).with_name("c_abi.cpp"), f"{folder}/c_abi"
        subprocess.run(
            ["c++", "-std=c++20", "-O2", source, *_flags(), *libtorch, "-o", program], check=True
        )
        lines = subprocess.check_output([program], text=True).splitlines()
    for name, is_direct, ours, peer in map(str.split, lines):
        target = 1 if is_direct == "1" else 1 / 1.05
        yield Figure(f"C ABI, {name}", float(ours), float(peer), target=target, against="C++ ATen")


def build_springs(folder: Path) -> ModuleType:
    """Builds the Cython example as docs/bindings.md says to, and imports it."""
    translated, python = folder / "springs.c", f"-I{sysconfig.get_path('include')}"
    subprocess.run(
        [sys.executable, "-m", "cython", EXAMPLE, "-o", translated], check=True, cwd=folder
    )
    compiler = ["cc", "-O2", "-shared", "-fPIC", python, translated, *_flags()]
    subprocess.run([*compiler, "-o", folder / "springs.so"], check=True)
    sys.path.insert(0, str(folder))
    try:
        return importlib.import_module("springs")
    finally:
        sys.path.remove(str(folder))


def springs_in_pytorch(position: torch.Tensor, stiffness: torch.Tensor, steps: int) -> torch.Tensor:
    """The same motion, with the fused ops and the inference mode that suit PyTorch best."""
    with torch.inference_mode():
        x, v, pull = position.clone(), position * 0, stiffness * -0.01
        damping = torch.tensor(0.999)
        for _ in range(steps):
            x.add_(v.addcmul_(pull, x).mul_(damping), alpha=0.01)
    return x


def cython_loop() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        springs = build_springs(Path(folder))
    theirs = torch.randn(64), torch.rand(64)
    ours = [opsmith.tensor(tensor) for tensor in theirs]
    mine, peer = race_functions(
        lambda: springs.simulate(*ours, STEPS), lambda: springs_in_pytorch(*theirs, STEPS)
    )
    yield Figure("Cython loop, one step of 64 springs", mine / STEPS, peer / STEPS, target=3)
