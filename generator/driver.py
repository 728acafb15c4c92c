"""The three steps in order, for `python -m generator` and for `opsmith generate`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from . import draft, output, targets
from .abi import lock
from .abi.lowering import lower
from .registry.model import Registry
from .registry.problems import RegistryError


def _run(registry: Registry, spec: Path, out: Path, options: argparse.Namespace) -> int:
    for warning in registry.warnings:
        print(warning, file=sys.stderr)
    if options.draft is not None:
        print(draft.entries(options.draft, registry), end="")
        return 0
    abi = lower(registry)
    lock.check(abi, spec)
    if options.lock:
        print(f"{lock.extend(abi, spec)} names were added to the lock")
        return 0
    files = targets.everything(abi)
    if not options.check:
        changes = output.write(files, out)
        print(f"{len(changes.outdated)} written, {len(changes.stale)} removed, {len(files)} files")
        return 0
    changes = output.compare(files, out)
    drifted = changes.outdated + changes.stale
    for name in drifted:
        print(f"{out / name} differs from the registry", file=sys.stderr)
    if drifted:
        command = "opsmith generate" if registry.is_pack else "make generate"
        print(f"fix: run `{command}` and commit the result", file=sys.stderr)
    return 1 if drifted else 0


def run(read: Callable[[], Registry], spec: Path, out: Path, options: argparse.Namespace) -> int:
    """The exit status. `options` has `check`, `lock` and `draft`."""
    try:
        return _run(read(), spec, out, options)
    except RegistryError as error:
        print(f"{error}\n{len(error.problems)} problem(s); nothing was written", file=sys.stderr)
    except (draft.DraftError, output.ForeignFolderError, OSError) as error:
        print(error, file=sys.stderr)
    return 1
