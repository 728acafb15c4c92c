"""C++ over the C ABI: defaults, results that free themselves, and errors as exceptions."""

from collections.abc import Iterator
from itertools import takewhile

from ...abi.lowering import constant_name
from ...abi.model import Abi, CFunction, CParameter, Form
from ...registry.model import Member, Type, Value
from ..rendering import quoted, render


def _type(parameter: CParameter) -> str:
    item = "Scalar" if parameter.row.stem == "scalar" else str(parameter.item)
    if parameter.form is Form.ARRAY:
        return f"Span<{item}>"
    if parameter.form is Form.ADDRESS:
        return f"std::optional<{item}>"
    return str(parameter.type) if parameter.row.is_pointer else item


def _literal(value: Value, row: Type) -> str:
    if isinstance(value, tuple):
        return "{" + ", ".join(_literal(item, row) for item in value) + "}"
    if isinstance(value, Member):
        return constant_name(row, value)
    if isinstance(value, str):
        return quoted(value)
    return "{}" if value is None else str(value).lower()


def parameters(function: CFunction) -> Iterator[str]:
    """The wrapper's parameters, with the defaults of those at the end that all have one."""
    defaulted = list(takewhile(lambda p: p.default, reversed(function.inputs)))
    for p in function.inputs:
        default = f" = {_literal(p.default.value, p.row)}" if p.default and p in defaulted else ""
        yield f"{_type(p)} {p.name}{default}"


def arguments(function: CFunction) -> Iterator[str]:
    for p in function.inputs:
        if p.form is Form.ARRAY:
            yield from (f"{p.name}.data()", f"{p.name}.size()")
        else:
            yield f"address({p.name})" if p.form is Form.ADDRESS else p.name
    yield from (f"&out{output.position}" for output in function.outputs)


def results(function: CFunction) -> list[str]:
    return [
        f"own(out{p.position}, {p.row.c}_free)" if p.ownership else f"own(out{p.position})"
        for p in function.outputs
    ]


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    families = [family for family in abi.families if not family.rows]
    wrapped = [f for family in families for f in family.functions if f.entry.fallible]
    views = {view.__name__: view for view in (parameters, arguments, results)}
    for interface in abi.compatible:
        text = render("cpp/wrappers.h.j2", interface=interface, functions=wrapped, **views)
        yield f"compatible/{interface.prefix}/ops.h", text
