"""The ABI lock: every released symbol, struct and constant. It can only be added to."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..registry.problems import Location, Problem, RegistryError
from .model import Abi, Rows

FILE = "abi.lock"
HEADING = "# The released C ABI. Locking adds to it at a release, and nothing else changes it.\n"


def _definitions(abi: Abi) -> Iterator[tuple[str, str, Location | None]]:
    """Each name with all that a compiled caller depends on, and where it is declared."""
    for function in abi.functions:
        # Names are locked too, since swapping two parameters of one type also breaks callers.
        optional = [p.name for p in function.entry.signature.parameters if p.type.optional]
        note = f" optional {', '.join(optional)}" if optional else ""
        text = f"{function.returns} ({', '.join(function.declarations())}){note}"
        yield function.symbol, text, function.entry.location
    for each in [each for each in abi.rows if not each.row.like]:
        if each.free:
            yield each.free, f"void ({each.name}*)", None
        if each.fields:
            fields = "; ".join(map(str, each.fields))
            yield each.name, f"{each.returns or 'struct'} {{{fields}}}", None
        for constant in each.constants:
            yield constant.name, str(constant.code), None
    for interface in abi.compatible:
        yield from _definitions(interface)


def _words(text: str) -> list[str]:
    """A lock holds types as their authors spaced them."""
    return text.replace("*", " * ").split()


def _read(path: Path) -> dict[str, tuple[str, Location]]:
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return {
        line.partition(": ")[0]: (line.partition(": ")[2].strip(), Location(str(path), number))
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.startswith("#")
    }


def check(abi: Abi, spec: Path) -> None:
    """Raises RegistryError if the registry has changed or lost anything that is locked."""
    current = {name: (text, location) for name, text, location in _definitions(abi)}
    problems = []
    for name, (locked, line) in _read(spec / FILE).items():
        if name not in current:
            fix = "released programs link it, so put it back; its doc can say what replaces it"
            problems.append(Problem(line, f"{name} is locked, but the registry lacks it", fix))
        elif _words(current[name][0]) != _words(locked):
            fault = f"{name} is locked as `{locked}`, but is now `{current[name][0]}`"
            fix = f"undo the change, and declare the new form beside it, as in {name}_v2"
            problems.append(Problem(current[name][1] or line, fault, fix))
    if problems:
        raise RegistryError(problems)


def extend(abi: Abi, spec: Path) -> int:
    """Locks everything that the registry declares, and returns how much of it was new."""
    path, staged = spec / FILE, spec / f"{FILE}.staged"
    before = _read(path)
    # A pack leaves opsmith's types to opsmith's lock, unless its own has them already.
    imported = Rows(each for each in abi.rows if each.row.is_imported)
    theirs = {
        name
        for name, _, _ in _definitions(replace(abi, table=imported, families=(), compatible=()))
    }
    lines = sorted(
        f"{name}: {text}\n"
        for name, text, _ in _definitions(abi)
        if name in before or name not in theirs
    )
    try:
        staged.write_text(HEADING + "".join(lines), encoding="utf-8")
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
    return len(lines) - len(before)
