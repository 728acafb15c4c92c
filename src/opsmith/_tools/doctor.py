"""`opsmith doctor`: what this installation has, and what to do about each thing that it lacks."""

import argparse
import platform
import sys
from collections.abc import Callable

import opsmith.backends as backends
import opsmith.cuda as cuda
from opsmith._build import VERSION
from opsmith._generated.top import get_num_threads
from opsmith._loading import installation, wheels

_REBUILD = "install a CUDA build of torch, and build opsmith again against it"


def _wheel(package: str) -> str:
    root, version = wheels.locate(package) or ("", "")
    return f"{version}, in {root}/lib"


def _instructions() -> str:
    best = backends.cpu.best_instruction_set
    slow = ". The processor lacks AVX2, so WKV and the tape are slower" * (best == "portable")
    return f"{best}{slow}"


def _cuda() -> str:
    if not backends.cuda.is_built():
        return f"missing: this is a CPU build. To use a GPU, {_REBUILD}"
    try:
        cuda.init()
    except RuntimeError as error:
        return f"missing: {error}"
    return ", ".join(map(cuda.get_device_name, range(cuda.device_count())))


def _nccl() -> str:
    if not backends.cuda.is_built():
        return "missing: it comes with a CUDA build. Gloo serves CPU tensors"
    from opsmith.cuda import nccl

    return ".".join(map(str, nccl.version()))


def _executorch() -> str:
    try:
        import opsmith.executorch as executorch
    except ImportError as error:
        return f"missing: {error}"
    return f"{_wheel('executorch')}, with {', '.join(executorch.backends())}"


_CHECKS: dict[str, Callable[[], str]] = {
    "opsmith": lambda: f"{VERSION}, in {installation.LIBRARIES}",
    "Python": lambda: f"{platform.python_version()}, at {sys.executable}",
    "libtorch": lambda: _wheel("torch"),
    "Threads": lambda: str(get_num_threads()),
    "Vectors": _instructions,
    "CUDA": _cuda,
    "NCCL": _nccl,
    "ExecuTorch": _executorch,
}


def doctor(arguments: argparse.Namespace) -> None:
    for name, check in _CHECKS.items():
        print(f"{name:<11} {check()}")
