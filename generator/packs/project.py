"""Reads a pack's folder: its pack.yaml, and a registry that only a pack's library serves."""

from collections.abc import Iterator
from pathlib import Path

from ..registry import source, structure
from ..registry.load import DISPATCHER, OPCODES, TYPE_TABLE, load
from ..registry.model import LIBTORCH, Registry
from ..registry.problems import Fault, Location, Problem, RegistryError
from . import names

MANIFEST = "pack.yaml"
# What the generator and the build put into the pack's Python package.
_MODULES = ("capi", "include", "lib", "return_types", "share", "top", "torch_ops")


def name_of(folder: Path) -> str:
    path = folder / MANIFEST
    if not path.exists():
        fix = "name a pack's folder, or make one with `opsmith new`"
        raise RegistryError([Problem(Location(str(path), 1), "no such file", fix)])
    problems: list[Problem] = []
    manifest = source.read(path, problems)
    problems += [] if manifest is None else structure.check(manifest, "pack")
    if manifest is None or problems:
        raise RegistryError(problems)
    try:
        names.check(manifest["name"])
    except Fault as fault:
        raise RegistryError([fault.at(manifest.where("name"))]) from None
    return str(manifest["name"])


def _beyond_a_pack(registry: Registry, spec: Path) -> Iterator[Problem]:
    table = Location(str(spec / TYPE_TABLE), 1)
    if registry.opcodes:
        yield Problem(Location(str(spec / OPCODES), 1), "a pack cannot add opcodes", "remove them")
    for interface in registry.compatible:
        where = Location(str(spec / interface.prefix / TYPE_TABLE), 1)
        yield Problem(where, "a pack has one type table", f"move its rows to {table.file}")
    declared = [(table, row) for row in registry.table if not row.is_imported]
    for family in registry.families:
        declared += [(family.location, row) for row in family.types]
        if family.library != LIBTORCH or family.needs or family.kind == "compatible":
            fault = "'library', 'needs' and 'kind: compatible' are for opsmith's own families"
            yield Problem(family.location, fault, "remove them; a kernel's 'cuda' needs none")
        for function in family.functions:
            if function.key == "register_torch_ops" and family.name != DISPATCHER.stem:
                yield Problem(function.location, f"every pack has '{function.key}'", "rename it")
            for namespace in {place.namespace for place in function.places} & set(_MODULES):
                fault = f"every pack has a module called '{namespace}'"
                yield Problem(function.location, fault, "rename the family")
    for where, row in declared:
        is_named = row.kind not in ("value", "pointer", "absent") and not row.like
        if is_named and not row.c.startswith(f"{registry.prefix}_"):
            fix = f"write 'c: {registry.prefix}_{row.stem}'"
            yield Problem(where, f"the C name of {row.name} lacks the pack's prefix", fix)


def read(folder: Path) -> Registry:
    registry = load(folder / "spec", name_of(folder))
    if problems := list(_beyond_a_pack(registry, folder / "spec")):
        raise RegistryError(problems)
    return registry
