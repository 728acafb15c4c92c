"""Loads a spec folder into a validated registry."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import entries, kernels, opcodes, source, structure, type_table
from .model import (
    LIBTORCH,
    METHOD,
    PROPERTY,
    Family,
    Function,
    Opcode,
    Place,
    Registry,
    Type,
)
from .problems import Location, Problem, RegistryError, suggest

TYPE_TABLE, OPCODES = "types.yaml", "opcodes.yaml"


def _own_types(
    document: source.Mapping, name: str, known: tuple[Opcode, ...], problems: list[Problem]
) -> dict[str, Type]:
    rows = document.get("types")
    if rows is None or structure.check(rows, "rows"):  # The family's own check reports why.
        return {}
    for row in rows.values():
        if row.get("members") == "opcodes":
            row["members"] = {opcode.name: [opcode.code] for opcode in known}
    return type_table.build(rows, problems, name, document.get("library", LIBTORCH))


def _family(
    path: Path, table: dict[str, Type], known: tuple[Opcode, ...], problems: list[Problem]
) -> Family | None:
    if path.suffix != ".yaml" or not re.fullmatch(r"[a-z][a-z0-9_]*", path.stem):
        fix = "rename it with lower-case letters, digits and underscores, ending in .yaml"
        problems.append(Problem(Location(str(path), 1), "the file's name is not a family's", fix))
    document = source.read(path, problems)
    if document is None:
        return None
    malformed = structure.check(document, "family")
    problems += malformed
    own = _own_types(document, path.stem, known, problems)
    listed = document.get("entries")
    kind = document.get("kind", "op")
    functions = tuple(
        function
        for entry in (listed if isinstance(listed, list) else ())
        if isinstance(entry, source.Mapping)
        for function in entries.build(entry, path.stem, kind, table | own, problems)
    )
    if malformed:
        return Family(path.stem, "", "", "op", (), functions)
    problems += kernels.check_backwards(functions)
    return Family(
        name=path.stem,
        title=document["title"].strip(),
        doc=" ".join(document["doc"].split()),
        kind=kind,
        includes=tuple(document.get("includes", ())),
        functions=functions,
        needs=document.get("needs"),
        library=document.get("library", LIBTORCH),
        types=tuple(own.values()),
    )


def _clashes(registry: Registry, spec: Path) -> Iterator[Problem]:
    names: set[str] = set()
    for row in registry.types:
        own = {f"type '{row.name}'", *[f"stem '{row.stem}'"] * bool(row.holds or row.members)}
        for name in own & names if row.family else ():
            where = Location(str(spec / f"{row.family}.yaml"), 1)
            yield Problem(where, f"duplicate {name}", "rename it")
        names |= {f"type '{row.name}'", f"stem '{row.stem}'"}
    taken = {t.c: "a type" for t in registry.types}
    taken |= {f"{t.c}_free": "a handle's free function" for t in registry.types if t.free}
    attributes: dict[Place, Function] = {}
    for function in registry.functions:
        symbol = registry.symbol(function)
        if symbol in taken:
            fault = f"duplicate name '{function.signature.full_name}': {symbol} is {taken[symbol]}"
            yield Problem(function.location, fault, "rename it, or add an overload: name.overload")
        taken.setdefault(symbol, f"declared at {function.location}")
        for place in function.places:
            attributes.setdefault(place, function)
    for place, function in attributes.items():
        if place.namespace == PROPERTY and Place(METHOD, place.name) in attributes:
            fault = f"Tensor.{place.name} is both a property and a method"
            yield Problem(function.location, fault, "keep one of the two")


def _unknown_calls(compatible: Registry, registry: Registry) -> Iterator[Problem]:
    keys = {function.key for function in registry.functions}
    for function in compatible.functions:
        for key in set(re.findall(r"\bops::(\w+)", function.call)) - keys:
            yield Problem(function.location, f"unknown op '{key}'", suggest(key, keys))


def _table(path: Path, problems: list[Problem]) -> dict[str, Type] | None:
    found: list[Problem] = []
    document = source.read(path, problems)
    if document is None:
        return None
    found += structure.check(document, "table")
    types = {} if found else type_table.build(document["types"], found)
    problems += found
    return None if found else types


def _folder(spec: Path, prefix: str, problems: list[Problem]) -> Registry:
    table = _table(spec / TYPE_TABLE, problems)
    if table is None:
        return Registry(prefix, (), ())
    known = opcodes.read(spec / OPCODES, problems) if (spec / OPCODES).exists() else ()
    paths = sorted(
        path
        for path in spec.iterdir()
        if path.suffix.lower() in (".yaml", ".yml")
        and path.name not in (TYPE_TABLE, OPCODES)
        and not path.name.startswith(".")
    )
    families = tuple(filter(None, (_family(path, table, known, problems) for path in paths)))
    registry = Registry(prefix, tuple(table.values()), families, known)
    problems += _clashes(registry, spec)
    return registry


def load(spec: Path, prefix: str = "opsmith") -> Registry:
    """Raises RegistryError with every problem in the folder, if there is any.

    A folder inside it with a type table of its own is a compatible interface of that name.
    """
    problems: list[Problem] = []
    registry = _folder(spec, prefix, problems)
    is_whole = not problems  # An op that failed to load would also look unknown.
    folders = sorted(table.parent for table in spec.glob(f"*/{TYPE_TABLE}"))
    compatible = tuple(_folder(folder, folder.name, problems) for folder in folders)
    for interface in compatible if is_whole else ():
        problems += _unknown_calls(interface, registry)
    if problems:
        raise RegistryError(problems)
    return replace(registry, compatible=compatible)
