"""The generator's command line."""

import argparse
import re
import sys
from pathlib import Path

from . import draft, output, targets
from .abi import lock
from .abi.lowering import lower
from .registry.load import load
from .registry.problems import RegistryError


def _prefix(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", text):
        raise argparse.ArgumentTypeError("use lower-case letters, digits and underscores")
    return text


def _arguments(argv: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m generator", description=__doc__)
    parser.add_argument("--spec", type=Path, default=Path("spec"), help="the registry's folder")
    parser.add_argument("--out", type=Path, default=Path("generated"), help="the output folder")
    parser.add_argument("--prefix", type=_prefix, default="opsmith", help="starts each C symbol")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="write nothing, and fail on drift")
    action.add_argument("--lock", action="store_true", help="add what is new to the ABI lock")
    action.add_argument("--draft", metavar="NAME", help="print entries for a libtorch op")
    return parser.parse_args(argv)


def _run(arguments: argparse.Namespace) -> int:
    registry = load(arguments.spec, arguments.prefix)
    if arguments.draft is not None:
        print(draft.entries(arguments.draft, registry), end="")
        return 0
    abi = lower(registry)
    lock.check(abi, arguments.spec)
    if arguments.lock:
        print(f"{lock.extend(abi, arguments.spec)} names were added to the lock")
        return 0
    files = targets.everything(abi)
    if not arguments.check:
        changes = output.write(files, arguments.out)
        print(f"{len(changes.outdated)} written, {len(changes.stale)} removed, {len(files)} files")
        return 0
    changes = output.compare(files, arguments.out)
    drifted = changes.outdated + changes.stale
    for name in drifted:
        print(f"{arguments.out / name} differs from the registry", file=sys.stderr)
    if drifted:
        print("fix: run `make generate` and commit the result", file=sys.stderr)
    return 1 if drifted else 0


def main(argv: list[str] | None = None) -> int:
    try:
        return _run(_arguments(argv))
    except RegistryError as error:
        print(f"{error}\n{len(error.problems)} problem(s); nothing was written", file=sys.stderr)
    except (draft.DraftError, output.ForeignFolderError, OSError) as error:
        print(error, file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
