"""The generator's command line."""

import argparse
import gc
import re
import sys
from pathlib import Path

from . import driver
from .registry.load import load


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


def main(argv: list[str] | None = None) -> int:
    given = _arguments(argv)
    return driver.run(lambda: load(given.spec, given.prefix), given.spec, given.out, given)


if __name__ == "__main__":
    gc.disable()  # Nearly all that a run makes lives until it ends.
    sys.exit(main())
