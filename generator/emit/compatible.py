"""Another library's C interface: its header, its functions over our C ABI, its page and tests."""

from collections.abc import Iterator
from itertools import takewhile

from generator.emit import c_view
from generator.emit.docs import rst
from generator.emit.rendering import quoted, render
from generator.examples import python_name
from generator.model import Function, Member, Parameter, Registry, TypeUse, Value


def _cpp_type(use: TypeUse) -> str:
    item = "Scalar" if use.base.stem == "scalar" else c_view.spelling(use.base)
    if use.is_list:
        return f"Span<{item}>"
    if use.base.is_pointer:
        return c_view.parameter_type(use)
    return f"std::optional<{item}>" if use.optional else item


def _cpp_value(value: Value, use: TypeUse) -> str:
    if isinstance(value, tuple):
        return "{" + ", ".join(_cpp_value(item, use) for item in value) + "}"
    if isinstance(value, Member):
        return c_view.constant(use.base, value)
    return (
        "{}" if value is None else quoted(value) if isinstance(value, str) else str(value).lower()
    )


def _cpp_default(parameter: Parameter) -> str:
    value, use = parameter.default.value if parameter.default else None, parameter.type
    repeats = use.size and value is not None and not isinstance(value, tuple)
    return _cpp_value((value,) * use.size if repeats else value, use)


def wrapper_parameters(function: Function) -> list[str]:
    """The C++ wrapper's parameters, with the defaults of those at the end that all have one."""
    present = [p for p in function.signature.parameters if c_view.parameters(p)]
    defaulted = list(takewhile(lambda p: p.default, reversed(present)))
    return [
        f"{_cpp_type(p.type)} {p.name}" + (f" = {_cpp_default(p)}" if p in defaulted else "")
        for p in present
    ]


def wrapper_arguments(function: Function) -> Iterator[str]:
    for parameter in filter(c_view.parameters, function.signature.parameters):
        use, name = parameter.type, parameter.name
        if use.is_list:
            yield from (f"{name}.data()", f"{name}.size()")
        else:
            yield f"address({name})" if use.optional and not use.base.is_pointer else name


def case_arguments(function: Function, interface: Registry) -> list[str]:
    signature = function.signature
    check = (
        f"expect={quoted(function.expect)}"
        if function.expect
        else f"reference={quoted(function.reference or '')}"
    )
    return [
        quoted(interface.symbol(function)),
        "{" + ", ".join(f'"{python_name(p.name)}": "{p.type}"' for p in signature.parameters) + "}",
        "[" + ", ".join(f'"{result.type.base.name}"' for result in signature.results) + "]",
        check,
        *[f"sentinel={quoted(function.sentinel or 'nothing')}"] * (not function.fallible),
        *["without_gpu=True"] * function.without_gpu,
        *["values=False"] * (function.compare == "shape"),
    ]


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    for interface in registry.compatible:
        name = interface.prefix
        shared = {"registry": registry, "interface": interface, "c": c_view}
        families = [family for family in registry.families if not family.types]
        wrapped = [f for family in families for f in family.functions if f.fallible]
        yield f"include/{name}.h", render("compatible.h.j2", **shared)
        text = render(
            "wrappers.h.j2",
            functions=wrapped,
            parameters=wrapper_parameters,
            arguments=wrapper_arguments,
            **shared,
        )
        yield f"compatible/{name}/ops.h", text
        yield f"compatible/{name}/functions.cpp", render("compatible.cpp.j2", **shared)
        yield f"docs/{name}.rst", render("compatible.rst.j2", rst=rst, **shared)
        yield (
            f"tests/test_{name}.py",
            render("compatible_test.py.j2", arguments=case_arguments, **shared),
        )
