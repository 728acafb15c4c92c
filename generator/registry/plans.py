"""Reads spec/plans/: what plans know of the dispatcher's ops, besides their entries' formulas."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from . import formulas, source, structure
from .model import Formula, Registry
from .problems import Fault, Location, Problem

FOLDER = "plans"


def is_own(path: Path) -> bool:
    """Whether a file in the folder is one of these two, and so no family."""
    return path.name in ("formulas.yaml", "allowed.yaml")


def _section(folder: Path, name: str, problems: list[Problem]) -> Any:
    """The mapping under the key `name`, in the file of that name."""
    path = folder / f"{name}.yaml"
    document = source.read(path, problems) if path.exists() else None
    malformed = [] if document is None else structure.check(document, name)
    problems += malformed
    return {} if document is None or malformed else document[name]


def _formulas(
    registry: Registry, folder: Path, problems: list[Problem]
) -> Iterator[tuple[Formula, Location]]:
    for function in registry.functions:
        yield from ((formula, function.location) for formula in function.formulas)
    listed = _section(folder, "formulas", problems)
    for stem, given in listed.items():
        try:
            for text in given if isinstance(given, list) else [given]:
                yield formulas.parse(stem, str(text)), listed.where(stem)
        except Fault as fault:
            problems.append(fault.at(listed.where(stem)))


def _allowed(folder: Path, problems: list[Problem]) -> dict[str, str]:
    checks: dict[str, str] = {}
    listed = _section(folder, "allowed", problems)
    for check, names in listed.items():
        for name in names:
            if checks.setdefault(name, check) != check:
                fault = Fault(f"{name} already has the check '{checks[name]}'", "list it once")
                problems.append(fault.at(listed.where(check)))
    return checks


def add(registry: Registry, spec: Path, problems: list[Problem]) -> Registry:
    arities = {opcode.name: len(opcode.operands) for opcode in registry.opcodes if opcode.operands}
    found = dict(_formulas(registry, spec / FOLDER, problems))
    for formula, location in found.items():
        try:
            formulas.check_calls(formulas.tree(formula.text), arities)
        except Fault as fault:
            problems.append(fault.at(location))
    return replace(
        registry,
        formulas=tuple(sorted(found, key=lambda formula: formula.stem)),
        allowed=tuple(sorted(_allowed(spec / FOLDER, problems).items())),
    )
