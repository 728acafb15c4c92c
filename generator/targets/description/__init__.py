"""The C ABI as JSON, for authors of other bindings. docs/add-a-language.md describes the format."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ...abi import objects
from ...abi.kinds import Kind, kind_of, why_unsafe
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
        title=each.row.kind in ("enum", "handle") and each.row.title,
        free=each.free,
        library=each.free and _library(each.row.library, abi, each.row.is_imported),
        members={constant.member: constant.code for constant in each.constants},
        fields=[{"name": field.name, "c": str(field.type)} for field in each.fields],
        returns=each.returns and str(each.returns),
    )


def _default(parameter: CParameter) -> dict[str, Any]:
    """Many JSON readers take 1 and 1.0 for one number, but as scalars they promote differently."""
    if not parameter.default:
        return {}
    value = parameter.default.value
    items = value if isinstance(value, tuple) else () if value is None else (value,)
    kinds = [type(item).__name__ for item in items if kind_of(parameter.row) is Kind.SCALAR]
    return {"default": _value(value)} | _present(default_kinds=kinds)


def _output(parameter: CParameter) -> dict[str, Any]:
    is_borrowed = kind_of(parameter.row) is Kind.EXTENTS
    return _present(
        ownership=parameter.ownership,
        nullable=parameter.nullable,
        nullable_items=parameter.use.optional_items,
        points_into_argument=is_borrowed,
    )


def _parameter(parameter: CParameter, function: CFunction) -> dict[str, Any]:
    described = {"name": parameter.name, "c": str(parameter.type), "role": parameter.role}
    if parameter.role is Role.LENGTH and parameter.source:
        return described | {"of": parameter.source.name}
    described["type"] = parameter.row.like or parameter.row.name
    if parameter.role is Role.OUTPUT:
        return described | _output(parameter)
    described |= _present(
        array=parameter.form is Form.ARRAY,
        size=parameter.use.size,
        nullable=parameter.nullable,
        nullable_items=parameter.use.optional_items,
        mutated=parameter.use.mutable,
        keyword_only=parameter.source and parameter.source.keyword_only,
        ownership=parameter.ownership,
    )
    for callback in function.entry.callbacks:
        if callback.name == parameter.name:
            described |= _present(lifetime=callback.lifetime, context=callback.context)
    return described | _default(parameter)


def _function(
    function: CFunction, family: CFamily, abi: Abi, operators: list[str]
) -> dict[str, Any]:
    bound, signature = objects.bound(abi)[function.symbol], function.entry.signature
    handed_back = filter(None, map(signature.mutated_by, signature.results))
    return {
        "family": family.name,
        "schema": str(signature),
        "doc": function.entry.doc,
        "returns": str(function.returns),
        "fallible": function.entry.fallible,
        "effects": [effect for effect in Effect if effect in function.entry.effects],
        "parameters": [_parameter(each, function) for each in function.parameters],
        "library": _library(family.entry.library, abi),
    } | _present(
        needs=family.entry.needs,
        unsafe=why_unsafe(function),
        hands_back=[parameter.name for parameter in handed_back],
        owner=bound.owner and (bound.owner.like or bound.owner.name),
        member=bound.member,
        receiver=bound.receiver and bound.receiver.name,
        operators=operators,
    )


def _operators(abi: Abi) -> dict[str, list[str]]:
    """Each function's, as expressions over its own parameters."""
    found = defaultdict(list)
    for each in objects.overloads(abi):
        names = [operand.name for operand in each.operands]
        parts = re.split(r"(self|other)", each.operator.expression)
        parts[1::2] = names
        found[each.function.symbol].append("".join(parts))
    return found


def _section(title: str, items: dict[str, Any]) -> str:
    """One item a line, so that a new op is one line of a diff."""
    lines = (f"    {json.dumps(name)}: {json.dumps(item)}" for name, item in items.items())
    return f'  "{title}": {{\n' + ",\n".join(lines) + "\n  }"


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    rows = [each for each in abi.rows if not each.row.like and each.row.kind != "absent"]
    types = {each.row.name: _type(each, abi) for each in rows}
    operators = _operators(abi)
    functions = {
        function.symbol: _function(function, family, abi, operators[function.symbol])
        for family in abi.families
        for function in family.functions
    }
    parts = f'  "format": {FORMAT}', _section("types", types), _section("functions", functions)
    yield "registry.json", "{\n" + ",\n".join(parts) + "\n}\n"
