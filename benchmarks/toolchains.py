"""Builds a program in any of the languages, as docs/bindings.md says to. The tests use it too."""

import os
import shlex
import shutil
import subprocess
import sys
import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

COMPILERS = {"c": "cc", "cpp": "c++", "rs": "cargo", "go": "go"}
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic"]
# The crate is compiled once for all programs, as Go's own cache does for the module.
TARGET = Path(__file__).parents[1] / "build/rust"
CARGO = {"CARGO_TARGET_DIR": str(TARGET), "CARGO_PROFILE_DEV_DEBUG": "0", "RUSTFLAGS": "-Dwarnings"}
GO = {"CC": "cc", "CGO_ENABLED": "1", "GOFLAGS": "-buildvcs=false", "GOTOOLCHAIN": "local"}


def tool(*command: object, folder: Path | None = None, **settings: str) -> str:
    """What the command prints. If it fails, that is in the error."""
    environment = os.environ | CARGO | GO | settings
    done = subprocess.run(
        list(map(str, command)), cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(f"{command[0]} gave {done.returncode}\n{done.stdout}\n{done.stderr}")
    return done.stdout


@cache
def config(*options: str) -> str:
    return tool(sys.executable, "-m", "opsmith", "config", *options).strip()


def write_crate(folder: Path, source: Path, crates: Mapping[str, object]) -> str:
    listed = "".join(f'{name} = {{ path = "{path}" }}\n' for name, path in crates.items())
    name = f"{source.stem}-{zlib.crc32(bytes(folder))}"
    (folder / "Cargo.toml").write_text(
        f'[package]\nname = "{name}"\nedition = "2021"\nversion = "0.0.0"\n'
        f'[[bin]]\nname = "{name}"\npath = "{source}"\n[dependencies]\n{listed}'
    )
    return name


def write_module(folder: Path, modules: Mapping[str, object]) -> None:
    lines = [f'require {name} v0.0.0\nreplace {name} => "{to}"\n' for name, to in modules.items()]
    (folder / "go.mod").write_text("module program\ngo 1.19\n" + "".join(lines))


def build(
    source: Path,
    folder: Path,
    *flags: str,
    libraries: Sequence[str] = ("opsmith",),
    optimised: bool = False,
    packs: Mapping[str, object] | None = None,
) -> Path:
    """The program. `packs` has the crates or the modules that it needs besides opsmith's."""
    program = folder / "program"
    if source.suffix == ".rs":
        name = write_crate(folder, source, {"opsmith": config("--rust"), **(packs or {})})
        tool("cargo", "build", "--offline", *["--release"] * optimised, *flags, folder=folder)
        shutil.move(TARGET / ("release" if optimised else "debug") / name, program)
    elif source.suffix == ".go":
        if source.parent != folder:
            shutil.copy(source, folder)
        write_module(folder, {"opsmith": config("--go"), **(packs or {})})
        tool("go", "build", *flags, "-o", program, ".", folder=folder)
    else:
        compiler = ["cc", "-std=c11"] if source.suffix == ".c" else ["c++", "-std=c++17"]
        linked = shlex.split(" ".join(config("--abi", x, "--cflags", "--libs") for x in libraries))
        tool(
            *compiler, *STRICT, *["-O2"] * optimised, source, *flags, *linked, "-lm", "-o", program
        )
    return program
