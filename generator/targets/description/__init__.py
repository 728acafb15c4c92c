"""The C ABI as JSON, for authors of other bindings. docs/bindings.md describes the format."""

import json
from collections.abc import Iterator
from typing import Any

from ...abi.model import Abi, CFamily, CFunction, CParameter, CRow, Form, Role
from ...registry.model import Effect, Member, Value

FOLDERS = {"registry.json": "The C ABI, for authors of other bindings."}
FORMAT = 1


def _value(value: Value) -> Any:
    if isinstance(value, tuple):
        return [_value(item) for item in value]
    return value.code if isinstance(value, Member) else value


def _library(name: str, abi: Abi, is_imported: bool = False) -> str:
    """A pack has one library, of its own name."""
    return abi.prefix if abi.registry.is_pack and not is_imported else name


def _present(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _type(each: CRow, abi: Abi) -> dict[str, Any]:
    return _present(
        kind=each.row.kind,
        c=str(each.type),
        doc=each.row.doc,
        free=each.free,
        library=each.free and _library(each.row.library, abi, each.row.is_imported),
        members={constant.member: constant.code for constant in each.constants},
        fields=[{"name": field.name, "c": str(field.type)} for field in each.fields],
        returns=each.returns and str(each.returns),
    )


def _parameter(parameter: CParameter) -> dict[str, Any]:
    described = {"name": parameter.name, "c": str(parameter.type), "role": parameter.role}
    if parameter.role is Role.LENGTH and parameter.source:
        return described | {"of": parameter.source.name}
    described["type"] = parameter.row.like or parameter.row.name
    if parameter.role is Role.OUTPUT:
        return described | _present(ownership=parameter.ownership, nullable=parameter.nullable)
    described |= _present(
        array=parameter.form is Form.ARRAY,
        nullable=parameter.nullable,
        nullable_items=parameter.use.optional_items,
        mutated=parameter.use.mutable,
        ownership=parameter.ownership,
    )
    return described | ({"default": _value(parameter.default.value)} if parameter.default else {})


def _function(function: CFunction, family: CFamily, abi: Abi) -> dict[str, Any]:
    return {
        "family": family.name,
        "schema": str(function.entry.signature),
        "doc": function.entry.doc,
        "returns": str(function.returns),
        "fallible": function.entry.fallible,
        "effects": [effect for effect in Effect if effect in function.entry.effects],
        "parameters": list(map(_parameter, function.parameters)),
        "library": _library(family.entry.library, abi),
    } | _present(needs=family.entry.needs)


def _section(title: str, items: dict[str, Any]) -> str:
    """One item a line, so that a new op is one line of a diff."""
    lines = (f"    {json.dumps(name)}: {json.dumps(item)}" for name, item in items.items())
    return f'  "{title}": {{\n' + ",\n".join(lines) + "\n  }"


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    rows = [each for each in abi.rows if not each.row.like and each.row.kind != "absent"]
    types = {each.row.name: _type(each, abi) for each in rows}
    functions = {
        function.symbol: _function(function, family, abi)
        for family in abi.families
        for function in family.functions
    }
    parts = f'  "format": {FORMAT}', _section("types", types), _section("functions", functions)
    yield "registry.json", "{\n" + ",\n".join(parts) + "\n}\n"
