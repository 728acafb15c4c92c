"""Decides, once, how each type and function of the registry looks in C."""

from collections.abc import Iterator
from dataclasses import replace

from ..registry.model import Default, Function, Member, Parameter, Registry, Type, TypeUse
from .c_type import LENGTH, VOID, CType, parse
from .model import (
    Abi,
    CFamily,
    CFunction,
    Constant,
    CParameter,
    CRow,
    Field,
    Form,
    Ownership,
    Role,
    Rows,
)


def constant_name(row: Type, member: Member, prefix: str = "") -> str:
    """Constants start with their type's name, or with the prefix where that is a plain `int`."""
    return f"{prefix if row.c == 'int' else row.c}_{member.name}".upper()


def _item(row: Type) -> CType:
    return parse(row.c).pointer() if row.kind == "handle" else parse(row.c)


def _row(row: Type, prefix: str) -> CRow:
    return CRow(
        row=row,
        name=row.c,
        type=_item(row),
        free=f"{row.c}_free" if row.free else None,
        constants=tuple(
            Constant(constant_name(row, m, prefix), m.name, m.code, m.cpp) for m in row.members
        ),
        fields=tuple(Field(name, parse(spelling)) for name, spelling in row.fields),
        returns=parse(row.returns) if row.returns else None,
    )


def _form(use: TypeUse) -> Form:
    if use.is_list:
        return Form.ARRAY
    if use.optional:
        return Form.NULLABLE if use.base.is_pointer else Form.ADDRESS
    return Form.VALUE


def _default(parameter: Parameter) -> Default | None:
    default, size = parameter.default, parameter.type.size
    if default and size and not (default.value is None or isinstance(default.value, tuple)):
        return replace(default, value=(default.value,) * size)
    return default


def _inputs(parameter: Parameter, position: int) -> Iterator[CParameter]:
    use, row = parameter.type, parameter.type.base
    if row.kind == "absent":
        return
    form, item = _form(use), _item(row)
    passed = item
    if form in (Form.ARRAY, Form.ADDRESS):
        passed = item.const().pointer()
    elif row.kind == "handle" and not use.mutable:
        passed = parse(row.c).const().pointer()
    value = CParameter(parameter.name, passed, Role.INPUT, row, item, use, position, parameter)
    ownership = Ownership.BORROWED if row.kind == "handle" else None
    yield replace(value, form=form, ownership=ownership, default=_default(parameter))
    if form is Form.ARRAY:
        yield replace(value, name=f"{parameter.name}_len", type=LENGTH, role=Role.LENGTH)


def _outputs(function: Function, registry: Registry) -> Iterator[CParameter]:
    """A result that is one of the arguments needs no output."""
    signature = function.signature
    for position, result in enumerate(signature.results):
        use = result.type
        if use.mutable:
            continue
        name = result.name or (f"result{position}" if len(signature.results) > 1 else "result")
        name += "_result" * bool(signature.parameter(name))
        carrier = use.base.list_result if use.is_list else use.base.result
        row = registry.type(carrier) if carrier else use.base
        item, ownership = _item(row), Ownership.OWNED if row.free else None
        yield CParameter(
            name, item.pointer(), Role.OUTPUT, row, item, use, position, ownership=ownership
        )


def _function(function: Function, registry: Registry) -> CFunction:
    signature, symbol = function.signature, registry.symbol(function)
    inputs = [c for position, p in enumerate(signature.parameters) for c in _inputs(p, position)]
    if not function.fallible:
        returns = _item(signature.results[0].type.base) if signature.results else VOID
        return CFunction(function, symbol, returns, tuple(inputs))
    parameters = (*inputs, *_outputs(function, registry))
    return CFunction(function, symbol, _item(registry.type("Error")), parameters)


def lower(registry: Registry) -> Abi:
    def rows(types: tuple[Type, ...]) -> Rows:
        return Rows(_row(row, registry.prefix) for row in types)

    families = tuple(
        CFamily(family, rows(family.types), tuple(_function(f, registry) for f in family.functions))
        for family in registry.families
    )
    return Abi(registry, rows(registry.table), families, tuple(map(lower, registry.compatible)))
