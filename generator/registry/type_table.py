"""Builds the model's types from the rows of spec/types.yaml, or of a family's `types`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import source, structure
from .model import LIBTORCH, Member, Registry, Type
from .problems import Fault, Problem, suggest
from .source import Mapping

_NEEDS = {
    "enum": ("members",),
    "struct": ("fields",),
    "handle": ("free",),
    "callback": ("fields", "returns"),
}
_HELD = {"kind": "handle", "free": "free_held", "stub": "Handle"}


@dataclass(frozen=True)
class Table:
    format: int = 2
    rows: dict[str, Type] = field(default_factory=dict)
    includes: tuple[str, ...] = ()
    keywords: tuple[tuple[str, str], ...] = ()


def _title(name: str, row: dict[str, Any]) -> str:
    older = row.get("rust", "").lstrip("&") if row["kind"] in ("enum", "handle") else ""
    return str(row.get("title") or older or row.get("like", name))


def _build(name: str, row: dict[str, Any], rows: Mapping, family: str | None, library: str) -> Type:
    for column in ("like", "result", "list_result"):
        if column in row and row[column] not in rows:
            raise Fault(f"unknown type '{row[column]}'", suggest(row[column], rows))
    if "like" in row:
        row = {**rows[row["like"]], **row}
    if "holds" in row:
        row = {**_HELD, "cpp": f"std::shared_ptr<{row['holds']}>", **row}
    for column in ("kind", "stem", "c", *_NEEDS.get(row.get("kind", ""), ())):
        if column not in row:
            raise Fault(f"the type {name} has no '{column}'", f"add '{column}:' to its row")
    members = tuple(
        Member(member, values[0], values[1] if len(values) > 1 else None)
        for member, values in row.get("members", {}).items()
    )
    if len({member.code for member in members}) != len(members):
        raise Fault(f"two members of {name} share a code", "give each a code of its own")
    return Type(
        name=name,
        kind=row["kind"],
        doc=row["doc"].strip(),
        stem=row["stem"],
        c=row["c"],
        cpp=row.get("cpp", row["c"]),
        read=row.get("read", f"read_{row['stem']}"),
        stub=row.get("stub", ""),
        result_stub=row.get("result_stub", row.get("stub", "")),
        title=_title(name, row),
        literal=row.get("literal"),
        like=row.get("like"),
        result=row.get("result"),
        list_result=row.get("list_result"),
        free=row.get("free"),
        holds=row.get("holds"),
        members=members,
        fields=tuple(row.get("fields", {}).items()),
        returns=row.get("returns"),
        library=library if family else row.get("library", library),
        family=family,
    )


def build(
    rows: Mapping, problems: list[Problem], family: str | None = None, library: str = LIBTORCH
) -> dict[str, Type]:
    """The types of well-formed rows, by name. The others' faults are added to `problems`."""
    types: dict[str, Type] = {}
    for name, row in rows.items():
        try:
            types[name] = _build(name, row, rows, family, library)
        except Fault as fault:
            problems.append(fault.at(rows.where(name)))
    return types


def read(path: Path, base: Registry, problems: list[Problem]) -> Table | None:
    """The file's table, less the rows that repeat one of `base`, or None if it has a fault."""
    document = source.read(path, problems)
    if document is None:
        return None
    found = structure.check(document, "table")
    problems += [] if found else structure.newer_keys(document, "table", document["format"])
    rows = {} if found else build(document["types"], found)
    for row in [row for row in base.table if row.name in rows]:
        if rows.pop(row.name).c != row.c:
            fault = f"opsmith has another type called {row.name}"
            found.append(Problem(document["types"].where(row.name), fault, "rename it"))
    problems += found
    if found:
        return None
    includes, keywords = document.get("includes", ()), document.get("keywords", {})
    return Table(document["format"], rows, tuple(includes), tuple(keywords.items()))
