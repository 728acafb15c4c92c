"""What C++, Rust and Go add to a call from C, two Rust threads, and the time to compile C++."""

import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from benchmarks.timing import Figure, skipped
from benchmarks.toolchains import COMPILERS, build, config, tool

PROGRAMS = Path(__file__).with_name("programs")
ROUNDS = 12
CALLS = ("add", "relu", "add_", "exp")


def _best(programs: dict[str, Path]) -> dict[tuple[str, str], float]:
    """Each program prints names and seconds. They take turns, so noise falls on all alike."""
    best: dict[tuple[str, str], float] = {}
    for _ in range(ROUNDS):
        for language, program in programs.items():
            for line in subprocess.check_output([program], text=True).splitlines():
                name, _, seconds = line.rpartition(" ")
                best[language, name] = min(float(seconds), best.get((language, name), 1e9))
    return best


def _built(name: str, suffixes: tuple[str, ...], folder: Path) -> dict[str, Path]:
    programs = {}
    for suffix in suffixes:
        if not shutil.which(COMPILERS[suffix]):
            skipped(f"{name}.{suffix}", f"{COMPILERS[suffix]} is not installed")
            continue
        own = Path(tempfile.mkdtemp(dir=folder))
        programs[suffix] = build(PROGRAMS / f"{name}.{suffix}", own, optimised=True)
    return programs


def _calls(folder: Path) -> Iterator[Figure]:
    best = _best(_built("calls", ("c", "cpp", "rs", "go"), folder))
    lines = [("cpp", "C++", name, None) for name in CALLS]
    lines += [("rs", "Rust", name, 50e-9) for name in CALLS]
    lines += [("go", "Go", f"{name} in a scope", 150e-9) for name in CALLS]
    lines += [("go", "Go", name, 300e-9) for name in CALLS]
    for suffix, language, name, allowance in lines:
        if (suffix, name) in best:
            peer = best["c", name]
            target = peer / (peer + allowance) if allowance else 1 / 1.1
            yield Figure(
                f"{language}, {name}", best[suffix, name], peer, target=target, against="C"
            )
    if ("rs", "recorded") in best:
        name = "Rust, exp that needs a gradient"
        yield Figure(name, best["rs", "recorded"], best["c", "recorded"], against="C")


def _threads(folder: Path) -> Iterator[Figure]:
    if best := _best(_built("threads", ("rs",), folder)):
        name = "Rust, training two models on two threads"
        yield Figure(name, best["rs", "two"], best["rs", "one"], target=1.7, against="one thread")


def _compiling(folder: Path) -> Iterator[Figure]:
    root = Path(torch.__file__).parent
    headers = [f"-isystem{root}/include", f"-isystem{root}/include/torch/csrc/api/include"]
    libraries = [f"-L{root}/lib", f"-Wl,-rpath,{root}/lib", "-ltorch_cpu", "-lc10"]
    sides = [
        ["-std=c++17", *shlex.split(config("--cflags", "--libs"))],
        ["-std=c++20", "-DLIBTORCH", *headers, *libraries],
    ]

    def seconds(flags: list[str]) -> float:
        start = time.perf_counter()
        tool("c++", "-O2", PROGRAMS / "compiled.cpp", *flags, "-o", folder / "compiled")
        taken = time.perf_counter() - start
        tool(folder / "compiled")
        return taken

    ours, peer = map(min, zip(*[map(seconds, sides) for _ in range(3)], strict=True))
    yield Figure("C++, compiling a training loop", ours, peer, target=10, against="torch.h")


def languages() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        for suite in (_calls, _threads, _compiling):
            yield from suite(Path(folder))
