"""C's literals, and the inline form of a function that leaves out all that has a default."""

from dataclasses import dataclass

from ...abi.kinds import Kind, kind_of
from ...abi.lowering import constant_name
from ...abi.model import Abi, CFunction, CParameter, Form, Role
from ...registry.model import Member, Type, Value
from ..rendering import c_string, suffixed


@dataclass(frozen=True)
class ShortForm:
    name: str
    parameters: list[str]
    constants: list[str]
    arguments: list[str]


def literal(value: Value, row: Type) -> str:
    """One item."""
    if isinstance(value, Member):
        return constant_name(row, value)
    if isinstance(value, str):
        return c_string(value)
    text = str(value).lower()
    return f"opsmith_scalar_{type(value).__name__}({text})" if kind_of(row) is Kind.SCALAR else text


def passing(parameter: CParameter, value: Value) -> tuple[list[str], list[str]]:
    """The declarations that a literal argument needs, and the expressions that pass it."""
    name, row, kind = parameter.name, parameter.row, parameter.item.const()
    if isinstance(value, tuple) and (value or parameter.nullable):
        items = ", ".join(literal(item, row) for item in value) or "0"
        return [f"{kind} {name}[] = {{{items}}};"], [name, str(len(value))]
    if parameter.form is Form.ARRAY:
        return [], ["NULL", "0"]
    if value is None:
        return [], ["NULL"]
    if parameter.form is Form.ADDRESS:
        return [f"{kind} {name} = {literal(value, row)};"], [f"&{name}"]
    return [], [literal(value, row)]


def short_form(function: CFunction, abi: Abi) -> ShortForm | None:
    name = suffixed(function.symbol, "short")
    if (
        not (function.entry.fallible and any(p.default for p in function.inputs))
        or name in abi.symbols
    ):
        return None
    made = ShortForm(name, [], [], [])
    for each in function.parameters:
        if not each.source or not each.source.default:
            made.parameters.append(f"{each.type} {each.name}")
            made.arguments.append(each.name)
        elif each.role is Role.INPUT and each.default:
            constants, arguments = passing(each, each.default.value)
            made.constants.extend(constants)
            made.arguments.extend(arguments)
    return made
