"""Reads one family's file."""

import re
from pathlib import Path

from . import aten, descriptions, entries, kernels, source, structure, type_table
from .model import LIBTORCH, Effect, Family, Registry, Type
from .problems import Location, Problem


def _own_types(
    document: source.Mapping, name: str, registry: Registry, problems: list[Problem]
) -> dict[str, Type]:
    rows = document.get("types")
    if rows is None or structure.check(rows, "rows"):  # The family's own check reports why.
        return {}
    for row in rows.values():
        if row.get("members") == "opcodes":
            row["members"] = {opcode.name: [opcode.code] for opcode in registry.opcodes}
    return type_table.build(rows, problems, name, document.get("library", LIBTORCH))


def read(path: Path, registry: Registry, problems: list[Problem]) -> Family | None:
    """The family, as far as it can be read. Whatever is wrong with it is added to `problems`."""
    location = Location(str(path), 1)
    if path.suffix != ".yaml" or not re.fullmatch(r"[a-z][a-z0-9_]*", path.stem):
        fix = "rename it with lower-case letters, digits and underscores, ending in .yaml"
        problems.append(Problem(location, "the file's name is not a family's", fix))
    document = source.read(path, problems)
    if document is None:
        return None
    malformed = structure.check(document, "family")
    problems += malformed
    own = _own_types(document, path.stem, registry, problems)
    shared = {} if malformed else document
    declared = shared.get("effects")
    context = entries.Context(
        family=path.stem,
        kind=document.get("kind", "op"),
        format=1 if document.get("format") == 1 else 2,
        effects=None if declared is None else frozenset(map(Effect, declared)),
        types={row.name: row for row in registry.table} | own,
        pack=registry.prefix if registry.is_pack else None,
        parameters=shared.get("parameters", {}),
        python_note=shared.get("python_note", ""),
    )
    problems += structure.newer_keys(document, "family", context.format)
    listed = document.get("entries")
    functions = tuple(
        function
        for entry in (listed if isinstance(listed, list) else ())
        if isinstance(entry, source.Mapping)
        for function in entries.build(entry, context, problems)
    )
    if malformed:
        return Family(path.stem, location, "", "", "op", (), functions)
    signatures = [function.signature for function in functions if not function.derived_from]
    if len(signatures) == len(document["entries"]):  # An unread signature may have any name.
        names = {p.name for signature in signatures for p in signature.parameters}
        problems += descriptions.unknown(document, names, "the family")
    problems += kernels.check_backwards(functions)
    checked = [f for f in functions if context.kind == "op" and f.call and not f.kernel]
    for function in checked if checked and aten.is_installed() else ():
        problems += [context.report(fault, function.location) for fault in aten.faults(function)]
    return Family(
        name=path.stem,
        location=location,
        title=document["title"].strip(),
        doc=" ".join(document["doc"].split()),
        kind=context.kind,
        includes=tuple(document.get("includes", ())),
        functions=functions,
        needs=document.get("needs"),
        library=document.get("library", LIBTORCH),
        types=tuple(own.values()),
    )
