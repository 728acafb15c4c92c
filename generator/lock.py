"""The ABI lock: every released symbol, struct and constant. It can only be added to."""

from collections.abc import Iterator
from pathlib import Path

from generator.emit import c_view
from generator.model import Registry
from generator.problems import Location, Problem, RegistryError

FILE = "abi.lock"
_HEADING = (
    "# The released C ABI. `make lock` adds to it at a release, and nothing else changes it.\n"
)


def _definitions(registry: Registry) -> Iterator[tuple[str, str, Location | None]]:
    """Each name with all that a compiled caller depends on, and where it is declared."""
    for function in registry.functions:
        view = c_view.view(function, registry)
        # Names are locked too, since swapping two parameters of one type also breaks callers.
        optional = [p.name for p in function.signature.parameters if p.type.optional]
        note = f" optional {', '.join(optional)}" if optional else ""
        yield (
            view.symbol,
            f"{view.returns} ({', '.join(view.declarations())}){note}",
            function.location,
        )
    for row in [row for row in registry.types if not row.like]:
        if row.free:
            yield f"{row.c}_free", f"void ({row.c}*)", None
        if row.fields:
            fields = "; ".join(f"{kind} {name}" for name, kind in row.fields)
            yield row.c, f"{row.returns or 'struct'} {{{fields}}}", None
        for member in row.members:
            yield c_view.constant(row, member, registry.prefix), str(member.code), None
    for interface in registry.compatible:
        yield from _definitions(interface)


def _read(path: Path) -> dict[str, tuple[str, Location]]:
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return {
        line.partition(": ")[0]: (line.partition(": ")[2].strip(), Location(str(path), number))
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.startswith("#")
    }


def check(registry: Registry, spec: Path) -> None:
    """Raises RegistryError if the registry has changed or lost anything that is locked."""
    current = {name: (text, location) for name, text, location in _definitions(registry)}
    problems = []
    for name, (locked, line) in _read(spec / FILE).items():
        if name not in current:
            fix = "released programs link it, so put it back; its doc can say what replaces it"
            problems.append(Problem(line, f"{name} is locked, but the registry lacks it", fix))
        elif current[name][0] != locked:
            fault = f"{name} is locked as `{locked}`, but is now `{current[name][0]}`"
            fix = f"undo the change, and declare the new form beside it, as in {name}_v2"
            problems.append(Problem(current[name][1] or line, fault, fix))
    if problems:
        raise RegistryError(problems)


def extend(registry: Registry, spec: Path) -> int:
    """Locks everything that the registry declares, and returns how much of it was new."""
    path, staged = spec / FILE, spec / f"{FILE}.staged"
    before = len(_read(path))
    lines = sorted(f"{name}: {text}\n" for name, text, _ in _definitions(registry))
    try:
        staged.write_text(_HEADING + "".join(lines), encoding="utf-8")
        staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)
    return len(lines) - before
