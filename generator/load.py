"""Loads a spec folder into a validated registry."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator import entries, source, structure, type_table
from generator.model import METHOD, PROPERTY, Family, Function, Place, Registry, Type
from generator.problems import Location, Problem, RegistryError, suggest

TYPE_TABLE = "types.yaml"


def _family(path: Path, types: dict[str, Type], problems: list[Problem]) -> Family | None:
    if path.suffix != ".yaml" or not re.fullmatch(r"[a-z][a-z0-9_]*", path.stem):
        fix = "rename it with lower-case letters, digits and underscores, ending in .yaml"
        problems.append(Problem(Location(str(path), 1), "the file's name is not a family's", fix))
    document = source.read(path, problems)
    if document is None:
        return None
    malformed = structure.check(document, "family")
    problems += malformed
    listed = document.get("entries")
    kind = document.get("kind", "op")
    functions = tuple(
        function
        for entry in (listed if isinstance(listed, list) else ())
        if isinstance(entry, source.Mapping)
        for function in entries.build(entry, kind, types, problems)
    )
    if malformed:
        return Family(path.stem, "", "", "op", (), functions)
    doc = " ".join(document["doc"].split())
    includes = tuple(document.get("includes", ()))
    title = document["title"].strip()
    return Family(path.stem, title, doc, kind, includes, functions, document.get("needs"))


def _clashes(functions: list[Function], types: dict[str, Type], prefix: str) -> Iterator[Problem]:
    taken = {t.c: "a type" for t in types.values()}
    taken |= {f"{t.c}_free": "a handle's free function" for t in types.values() if t.free}
    attributes: dict[Place, Function] = {}
    for function in functions:
        symbol = f"{prefix}_{function.key}"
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


def _folder(spec: Path, prefix: str, problems: list[Problem]) -> Registry:
    table = source.read(spec / TYPE_TABLE, problems)
    types = None if table is None else type_table.build(table, problems)
    if types is None:
        return Registry(prefix, (), ())
    paths = sorted(
        path
        for path in spec.iterdir()
        if path.suffix.lower() in (".yaml", ".yml")
        and path.name != TYPE_TABLE
        and not path.name.startswith(".")
    )
    families = tuple(filter(None, (_family(path, types, problems) for path in paths)))
    registry = Registry(prefix, tuple(types.values()), families)
    problems += _clashes(registry.functions, types, prefix)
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
