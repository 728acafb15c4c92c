"""`opsmith run` and `opsmith inspect`, which do what suits the kind of file."""

import argparse
import io
import os
import sys

import opsmith._tools.plans as plans
import opsmith._tools.weights as weights
import opsmith._weights.files as files


def _start(path: str) -> bytes:
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(9)


def _is_safetensors(path: str) -> bool:
    return _start(path)[4:] == b"\0\0\0\0{"


def _is_program(path: str) -> bool:
    is_named_one = path.endswith((".pte", ".ptd")) and not _is_safetensors(path)
    return is_named_one or _start(path)[4:6] == b"ET"


def inspect(arguments: argparse.Namespace) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if _is_program(arguments.program):
        from opsmith._tools import programs

        return programs.inspect(arguments.program)
    contents = weights.described(path := files.located(arguments.program))
    if plans.GRAPH in contents["metadata"]:
        return plans.inspect(path, contents)
    weights.inspect(contents)


def run(arguments: argparse.Namespace) -> None:
    path = arguments.program
    if _is_program(path):
        if arguments.trusted:
            raise ValueError("--trusted is for a plan, and not for an ExecuTorch program")
        from opsmith._tools import programs

        return programs.run(arguments)
    if not _is_safetensors(path):
        os.stat(path)
        raise ValueError(f"{path} is neither a plan nor an ExecuTorch program")
    for flag in ("method", "data", "profile"):
        if getattr(arguments, flag) is not None:
            raise ValueError(f"--{flag} is for an ExecuTorch program, and not for a plan")
    plans.run(arguments)
