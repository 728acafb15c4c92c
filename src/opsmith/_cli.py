"""The `opsmith` command."""

import argparse
import os
import shlex
import sys
from importlib import import_module

import opsmith
from opsmith import _installation

_LIBRARIES = {"opsmith": "opsmith", "flodl": "flodl", "executorch": "opsmith_executorch"}
_FOLDERS = {
    "libdir": ("the folder of the shared libraries", "lib"),
    "cmakedir": ("the value for CMake's opsmith_DIR", "lib/cmake/opsmith"),
    "pkgconfigdir": ("the folder for PKG_CONFIG_PATH", "lib/pkgconfig"),
    "registry": ("the JSON file that describes the C ABI", "share/registry.json"),
}
# Where each command's function is. Only the one that runs is imported.
_MODULES = {
    "config": __name__,
    "doctor": "opsmith._doctor",
    "inspect": "opsmith.executorch._commands",
    "run": "opsmith.executorch._commands",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="opsmith")
    parser.add_argument("--version", action="version", version=opsmith.__version__)
    commands = parser.add_subparsers(dest="command", required=True)

    config = commands.add_parser("config", help="print what a C, Cython or Rust build needs")
    config.add_argument("--abi", choices=_LIBRARIES, default="opsmith", help="the library")
    config.add_argument("--cflags", action="store_true", help="the compiler's flags")
    config.add_argument("--libs", action="store_true", help="the linker's flags")
    for name, (meaning, _) in _FOLDERS.items():
        config.add_argument(f"--{name}", action="store_true", help=meaning)

    commands.add_parser("doctor", help="report what this installation has, and what it lacks")

    inspect = commands.add_parser("inspect", help="describe an ExecuTorch program")
    inspect.add_argument("program", help="a .pte file")

    run = commands.add_parser("run", help="run a method of an ExecuTorch program")
    run.add_argument("program", help="a .pte file")
    run.add_argument("inputs", nargs="*", help="a .npy file for each input")
    run.add_argument("--method", default="forward", help="the method's name (default: forward)")
    run.add_argument("--data", help="the .ptd file of its weights")
    run.add_argument("--output", help="a .npz file to write the outputs to")
    run.add_argument("--profile", help="a file to write an ETDump profile to")
    return parser


def config(arguments: argparse.Namespace) -> None:
    flags = [f"-I{opsmith.get_include()}"] if arguments.cflags else []
    flags += _installation.link_flags(_LIBRARIES[arguments.abi]) if arguments.libs else []
    lines = [shlex.join(flags)] if flags else []
    for name, (_, path) in _FOLDERS.items():
        lines += [os.path.join(_installation.ROOT, path)] if getattr(arguments, name) else []
    if not lines:
        raise ValueError("say what to print, such as --cflags or --libs")
    print(*lines, sep="\n")


def main() -> None:
    arguments = _parser().parse_args()
    try:
        getattr(import_module(_MODULES[arguments.command]), arguments.command)(arguments)
    except (ImportError, OSError, RuntimeError, TypeError, ValueError) as error:
        sys.exit(f"opsmith {arguments.command}: {error}")
