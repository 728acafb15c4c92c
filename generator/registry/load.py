"""Loads a spec folder into a validated registry."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from . import clashes, families, opcodes, operators, plans, source, type_table
from .model import OPSMITH, Registry, Type
from .problems import Location, Problem, RegistryError, suggest

TYPE_TABLE, OPCODES = "types.yaml", "opcodes.yaml"
# The wheel keeps opsmith's own registry beside the generator, as the source tree does.
OWN_SPEC = Path(__file__).resolve().parents[2] / "spec"
DISPATCHER = Path(__file__).with_name("dispatcher.yaml")


def _files(folder: Path, descends: bool) -> Iterator[Path]:
    """A folder with no type table of its own only groups families."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == TYPE_TABLE:
            continue
        if path.suffix.lower() in (".yaml", ".yml"):
            yield path
        elif descends and path.is_dir() and not (path / TYPE_TABLE).exists():
            yield from _files(path, descends)


def _opsmiths_rows(family: str) -> set[str]:
    """The C names of the types that opsmith's family of this name declares."""
    paths = (path for path in _files(OWN_SPEC, descends=True) if path.stem == family)
    documents = filter(None, (source.read(path, []) for path in paths))
    return {row.get("c") for document in documents for row in document.get("types", {}).values()}


def _as_pack(registry: Registry, problems: list[Problem]) -> Registry:
    """Adds what every pack has. A copy of opsmith's own family leaves its types to opsmith."""
    found = []
    for family in registry.families:
        theirs = _opsmiths_rows(family.name) if family.types else set()
        rows = tuple(replace(row, is_imported=row.c in theirs) for row in family.types)
        found.append(replace(family, types=rows))
    if not any(function.key == "register_torch_ops" for function in registry.functions):
        found += filter(None, [families.read(DISPATCHER, registry, problems)])
    return replace(registry, families=tuple(found))


def _folder(spec: Path, base: Registry, problems: list[Problem]) -> Registry:
    """Adds the folder's types and families to `base`."""
    table = type_table.Table()
    if not base.is_pack or (spec / TYPE_TABLE).exists():
        if (read := type_table.read(spec / TYPE_TABLE, base, problems)) is None:
            return base
        table = read
    rows = {row.name: row for row in base.table} | table.rows
    registry = replace(
        base, table=tuple(rows.values()), includes=table.includes, keywords=table.keywords
    )
    paths = sorted(_files(spec, descends=table.format > 1), key=lambda path: path.stem)
    paths = [path for path in paths if path.parent != spec / plans.FOLDER or not plans.is_own(path)]
    for path in [path for path in paths if path.name == OPCODES]:
        registry = replace(registry, opcodes=registry.opcodes + opcodes.read(path, problems))
    read_families = (families.read(p, registry, problems) for p in paths if p.name != OPCODES)
    registry = replace(registry, families=tuple(filter(None, read_families)))
    registry = _as_pack(registry, problems) if registry.is_pack else registry
    problems += clashes.find(registry)
    return replace(registry, operators=operators.gather(registry.functions, problems))


def _unknown_calls(compatible: Registry, registry: Registry) -> Iterator[Problem]:
    keys = {function.key for function in registry.functions}
    for function in compatible.functions:
        for key in set(re.findall(r"\bops::(\w+)", function.call)) - keys:
            yield Problem(function.location, f"unknown op '{key}'", suggest(key, keys))


def _opsmiths_types(problems: list[Problem]) -> tuple[Type, ...]:
    table = type_table.read(OWN_SPEC / TYPE_TABLE, Registry(OPSMITH), problems)
    return tuple(replace(row, is_imported=True) for row in table.rows.values()) if table else ()


def load(spec: Path, prefix: str = OPSMITH) -> Registry:
    """Raises RegistryError with every problem in the folder, unless all are warnings.

    A folder inside it with a type table of its own is a compatible interface of that name. Under
    any prefix but opsmith's, the registry is a pack: it starts with opsmith's types.
    """
    problems: list[Problem] = []
    if not spec.is_dir():
        raise RegistryError([Problem(Location(str(spec), 1), "no such folder", "check the path")])
    is_pack = prefix != OPSMITH
    base = Registry(prefix, _opsmiths_types(problems) if is_pack else (), is_pack=is_pack)
    registry = _folder(spec, base, problems)
    registry = registry if is_pack else plans.add(registry, spec, problems)
    is_whole = all(p.is_warning for p in problems)  # An op that failed to load would look unknown.
    folders = sorted(table.parent for table in spec.glob(f"*/{TYPE_TABLE}"))
    compatible = tuple(_folder(folder, Registry(folder.name), problems) for folder in folders)
    for interface in compatible if is_whole else ():
        problems += _unknown_calls(interface, registry)
    if not all(problem.is_warning for problem in problems):
        raise RegistryError(problems)
    return replace(registry, compatible=compatible, warnings=tuple(sorted(set(problems))))
