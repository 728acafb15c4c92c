"""The `opsmith` command."""

import argparse
import os
import shlex

import opsmith
from opsmith import _installation

_FOLDERS = {
    "libdir": ("the folder of the shared libraries", "lib"),
    "cmakedir": ("the value for CMake's opsmith_DIR", "lib/cmake/opsmith"),
    "pkgconfigdir": ("the folder for PKG_CONFIG_PATH", "lib/pkgconfig"),
    "registry": ("the JSON file that describes the C ABI", "share/registry.json"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="opsmith")
    parser.add_argument("--version", action="version", version=opsmith.__version__)
    commands = parser.add_subparsers(dest="command", required=True)
    config = commands.add_parser("config", help="print what a C, Cython or Rust build needs")
    config.add_argument(
        "--abi", choices=("opsmith", "flodl"), default="opsmith", help="the library"
    )
    config.add_argument("--cflags", action="store_true", help="the compiler's flags")
    config.add_argument("--libs", action="store_true", help="the linker's flags")
    for name, (meaning, _) in _FOLDERS.items():
        config.add_argument(f"--{name}", action="store_true", help=meaning)
    arguments = parser.parse_args()

    flags = [f"-I{opsmith.get_include()}"] if arguments.cflags else []
    flags += _installation.link_flags(arguments.abi) if arguments.libs else []
    lines = [shlex.join(flags)] if flags else []
    for name, (_, path) in _FOLDERS.items():
        lines += [os.path.join(_installation.ROOT, path)] if getattr(arguments, name) else []
    if not lines:
        config.error("say what to print, such as --cflags or --libs")
    print(*lines, sep="\n")
