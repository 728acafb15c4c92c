"""The `opsmith` command."""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from opsmith._build import VERSION
from opsmith._tools.config import LIBRARIES, PATHS
from opsmith._tools.extra import needing_packs

# Where each command's function is. Only the one that runs is imported.
_MODULES: dict[str, tuple[Callable[[str], Any], str]] = {
    "config": (import_module, "opsmith._tools.config"),
    "doctor": (import_module, "opsmith._tools.doctor"),
    "convert": (import_module, "opsmith._tools.weights"),
    "inspect": (import_module, "opsmith._tools.kinds"),
    "run": (import_module, "opsmith._tools.kinds"),
    "new": (needing_packs, "opsmith._kit.generator.packs.commands"),
    "generate": (needing_packs, "opsmith._kit.generator.packs.commands"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="opsmith")
    parser.add_argument("--version", action="version", version=VERSION)
    commands = parser.add_subparsers(dest="command", required=True)

    config = commands.add_parser("config", help="print what a build in another language needs")
    library = config.add_mutually_exclusive_group()
    library.add_argument("--abi", choices=LIBRARIES, default="opsmith", help="the library")
    library.add_argument("--pack", metavar="NAME", help="an installed pack, in place of opsmith")
    config.add_argument("--cflags", action="store_true", help="the compiler's flags")
    config.add_argument("--libs", action="store_true", help="the linker's flags")
    for name, (meaning, _) in PATHS.items():
        config.add_argument(f"--{name}", action="store_true", help=meaning)

    new = commands.add_parser("new", help="start a pack of ops")
    new.add_argument("folder", help="the folder to make, whose name is the pack's")

    generate = commands.add_parser("generate", help="write a pack's generated/ from its spec/")
    generate.add_argument("folder", nargs="?", default=".", help="the pack (default: this folder)")
    action = generate.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="write nothing, and fail on drift")
    action.add_argument("--lock", action="store_true", help="add what is new to the ABI lock")
    action.add_argument("--draft", metavar="NAME", help="print entries for a libtorch op")

    commands.add_parser("doctor", help="report what this installation has, and what it lacks")

    convert = commands.add_parser("convert", help="write PyTorch's weights as safetensors")
    convert.add_argument("input", help="a weights file, an index of shards, or a model's folder")
    convert.add_argument("output", help="the safetensors file to write")

    inspect = commands.add_parser("inspect", help="describe weights, a plan or a .pte file")
    inspect.add_argument("program", metavar="path", help="whatever convert or run reads")

    run = commands.add_parser("run", help="run a plan, or a method of an ExecuTorch program")
    run.add_argument("program", help="a plan or a .pte file")
    run.add_argument("inputs", nargs="*", help="a .npy file for each input")
    run.add_argument("--output", help="a .npz file to write the outputs to")
    plan = run.add_argument_group("for a plan")
    plan.add_argument("--trusted", action="store_true", help="allow ops that may crash if misused")
    program = run.add_argument_group("for an ExecuTorch program")
    program.add_argument("--method", help="the method's name (default: forward)")
    program.add_argument("--data", help="the .ptd file of its weights")
    program.add_argument("--profile", help="a file to write an ETDump profile to")
    return parser


def main() -> None:
    arguments = _parser().parse_args()
    importer, module = _MODULES[arguments.command]
    try:
        getattr(importer(module), arguments.command)(arguments)
    except (ImportError, OSError, RuntimeError, TypeError, ValueError) as error:
        sys.exit(f"opsmith {arguments.command}: {error}")
