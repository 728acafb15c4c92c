"""Steers kernels down each of their paths: every instruction set, and CUDA's source."""

import contextlib
import ctypes
import functools
import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import opsmith.backends as backends
from opsmith._generated import private
from opsmith._harness.binding import binding

_ALL = ["portable", "avx2", "avx512"]
INSTRUCTION_SETS = _ALL[: _ALL.index(backends.cpu.best_instruction_set) + 1]
PATHS = [*INSTRUCTION_SETS, "cuda source"]
ARCHITECTURES = (80, 90, 100)
_POINTER, _TEXT = ctypes.c_void_p, ctypes.c_char_p
_LAUNCHER = ctypes.CFUNCTYPE(_POINTER, _TEXT, _TEXT, _POINTER, _POINTER, ctypes.c_int64, _POINTER)


@functools.cache
def _compiled(source: str) -> ctypes.CDLL:
    """The source for the host. In a CUDA build, NVRTC must accept it too."""
    for architecture in ARCHITECTURES if backends.cuda.is_built() else ():
        assert private.cuda_compile(source, architecture)[:4].tolist() == list(b"\x7fELF")
    names = re.findall(r"__global__ void(?: __launch_bounds__\([^)]*\))?\s+(\w+)", source)
    entries = "".join(
        f'extern "C" void run_{name}(int64_t* g, int64_t* b, void** a) '
        f"{{ run_grid({name}, g, b, a); }}\n"
        for name in names
    )
    prelude = Path(__file__).with_name("cuda_on_host.h")
    flags = [
        "-std=c++20",
        "-O1",
        "-ffp-contract=off",
        "-fno-strict-aliasing",
        "-shared",
        "-fPIC",
        "-include",
        str(prelude),
    ]
    with tempfile.TemporaryDirectory() as folder:
        # The loader knows a library by its name, so no two may share one.
        library = Path(folder, f"kernel{_compiled.cache_info().misses}.so")
        command = [os.environ.get("CXX", "c++"), *flags, "-xc++", "-", "-o", str(library)]
        done = subprocess.run(command, input=source + entries, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return ctypes.CDLL(str(library))


@contextlib.contextmanager
def launching_with(launch: Callable[[str, str, int, int, int], object]) -> Iterator[None]:
    """CPU tensors take the CUDA kernels. `launch` gets the source, the name and three addresses."""

    def launcher(source: bytes, name: bytes, grid: int, block: int, _: int, arguments: int) -> Any:
        try:
            launch(source.decode(), name.decode(), grid, block, arguments)
        except Exception as error:
            return binding("opsmith").function("opsmith_error_new")(1, str(error).encode())
        return None

    callback = _LAUNCHER(launcher)
    binding("opsmith").invoke("opsmith_set_kernel_launcher", [callback])
    try:
        yield
    finally:
        binding("opsmith").invoke("opsmith_set_kernel_launcher", [None])


@contextlib.contextmanager
def cuda_source() -> Iterator[list[str]]:
    """CPU tensors take the CUDA kernels, on host threads. It gives the list of launches."""
    launches = []

    def launch(source: str, name: str, *addresses: int) -> None:
        _compiled(source)[f"run_{name}"](*map(_POINTER, addresses))
        launches.append(name)

    with launching_with(launch):
        yield launches


@contextlib.contextmanager
def taking(path: str) -> Iterator[None]:
    if path == "cuda source":
        with cuda_source() as launches:
            yield
        assert launches, "no CUDA kernel was launched"
        return
    backends.cpu.instruction_set = path
    try:
        yield
    finally:
        backends.cpu.instruction_set = INSTRUCTION_SETS[-1]
