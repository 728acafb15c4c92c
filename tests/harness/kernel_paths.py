"""Steers opsmith's own kernels down each of their paths: every instruction set, and CUDA's source."""

import contextlib
import ctypes
import functools
import os
import re
import tempfile
from pathlib import Path

from opsmith._generated import private

import opsmith
from harness import ctypes_binding as c
from harness.process import run

_ALL = ["portable", "avx2", "avx512"]
INSTRUCTION_SETS = _ALL[: _ALL.index(opsmith.backends.cpu.best_instruction_set) + 1]
PATHS = [*INSTRUCTION_SETS, "cuda source"]
_POINTER = ctypes.c_void_p


@functools.cache
def _compiled(source):
    """The source for the host. In a CUDA build, NVRTC must accept it too."""
    for architecture in (80, 90) if opsmith.backends.cuda.is_built() else ():
        assert private.cuda_compile(source, architecture)[:4].tolist() == list(b"\x7fELF")
    names = re.findall(r"__global__ void(?: __launch_bounds__\(\w+\))?\s+(\w+)", source)
    entries = "".join(
        f'extern "C" void run_{name}(int64_t* g, int64_t* b, void** a) {{ run_grid({name}, g, b, a); }}\n'
        for name in names
    )
    prelude = Path(__file__).with_name("cuda_on_host.h")
    flags = ["-std=c++20", "-O1", "-ffp-contract=off", "-shared", "-fPIC", "-include", prelude]
    with tempfile.TemporaryDirectory() as folder:
        # The loader knows a library by its name, so no two may share one.
        library = Path(folder, f"kernel{_compiled.cache_info().misses}.so")
        run(
            os.environ.get("CXX", "c++"),
            *flags,
            "-xc++",
            "-",
            "-o",
            library,
            input=source + entries,
        )
        return ctypes.CDLL(library)


@contextlib.contextmanager
def cuda_source():
    """CPU tensors take the CUDA kernels, on host threads. It gives the list of launches."""
    launches = []

    @ctypes.CFUNCTYPE(
        _POINTER, *[ctypes.c_char_p] * 2, _POINTER, _POINTER, ctypes.c_int64, _POINTER
    )
    def launcher(source, name, grid, block, shared_bytes, arguments):
        try:
            entry = _compiled(source.decode())[f"run_{name.decode()}"]
        except Exception as error:
            return c.function("opsmith_error_new")(1, str(error).encode())
        entry(*map(_POINTER, (grid, block, arguments)))
        launches.append(name.decode())

    c.invoke("opsmith_set_kernel_launcher", [launcher])
    try:
        yield launches
    finally:
        c.invoke("opsmith_set_kernel_launcher", [None])


@contextlib.contextmanager
def taking(path):
    if path == "cuda source":
        with cuda_source() as launches:
            yield
        assert launches, "no CUDA kernel was launched"
        return
    opsmith.backends.cpu.instruction_set = path
    try:
        yield
    finally:
        opsmith.backends.cpu.instruction_set = INSTRUCTION_SETS[-1]
