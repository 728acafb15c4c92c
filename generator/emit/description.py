"""The C ABI as JSON, for authors of other bindings. docs/bindings.md describes the format."""

import json
from collections.abc import Iterator
from typing import Any

from generator.emit import c_view
from generator.model import Family, Function, Member, Parameter, Registry, Type, Value

FORMAT = 1


def _value(value: Value) -> Any:
    if isinstance(value, tuple):
        return [_value(item) for item in value]
    return value.code if isinstance(value, Member) else value


def _type(row: Type) -> dict[str, Any]:
    described: dict[str, Any] = {"kind": row.kind, "c": c_view.spelling(row), "doc": row.doc}
    if row.free:
        described["free"] = f"{row.c}_free"
        described["library"] = row.library
    if row.members:
        described["members"] = {member.name: member.code for member in row.members}
    if row.fields:
        described["fields"] = [{"name": name, "c": kind} for name, kind in row.fields]
    return described | ({"returns": row.returns} if row.returns else {})


def _inputs(parameter: Parameter) -> Iterator[dict[str, Any]]:
    use = parameter.type
    for index, c in enumerate(c_view.parameters(parameter)):
        if index:
            yield {"name": c.name, "c": c.type, "role": "length", "of": parameter.name}
            continue
        described = {
            "name": c.name,
            "c": c.type,
            "role": "input",
            "type": use.base.like or use.base.name,
        }
        flags = {
            "array": use.is_list,
            "nullable": use.optional,
            "nullable_items": use.optional_items,
            "mutated": use.mutable,
        }
        default = parameter.default and _value(parameter.default.value)
        if use.size and default is not None and not isinstance(default, list):
            default = [default] * use.size
        yield {
            **described,
            **{flag: True for flag, is_set in flags.items() if is_set},
            **({"ownership": "borrowed"} if use.base.kind == "handle" else {}),
            **({"default": default} if parameter.default else {}),
        }


def _function(function: Function, family: Family, registry: Registry) -> dict[str, Any]:
    view, signature = c_view.view(function, registry), function.signature
    outputs = [
        {
            "name": output.name,
            "c": f"{output.type}*",
            "role": "output",
            "type": output.carrier.like or output.carrier.name,
        }
        | ({"ownership": "owned"} if output.carrier.free else {})
        | ({"nullable": True} if signature.results[output.index].type.optional else {})
        for output in view.outputs
    ]
    return {
        "family": family.name,
        "schema": str(signature),
        "doc": function.doc,
        "returns": view.returns,
        "fallible": function.fallible,
        "parameters": [c for p in signature.parameters for c in _inputs(p)] + outputs,
        "library": family.library,
    } | ({"needs": family.needs} if family.needs else {})


def _section(title: str, items: dict[str, Any]) -> str:
    """One item a line, so that a new op is one line of a diff."""
    lines = (f"    {json.dumps(name)}: {json.dumps(item)}" for name, item in items.items())
    return f'  "{title}": {{\n' + ",\n".join(lines) + "\n  }"


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    types = {
        row.name: _type(row) for row in registry.types if not row.like and row.kind != "absent"
    }
    functions = {
        registry.symbol(function): _function(function, family, registry)
        for family in registry.families
        for function in family.functions
    }
    parts = f'  "format": {FORMAT}', _section("types", types), _section("functions", functions)
    yield "registry.json", "{\n" + ",\n".join(parts) + "\n}\n"
