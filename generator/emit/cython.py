"""The Cython declarations of the C ABI, and one extension module a family."""

import re
from collections.abc import Iterator

from generator.emit import c_view, python_view, shim
from generator.emit.rendering import quoted, render
from generator.model import Family, Function, Parameter, Registry, Variant


def cython_type(c_type: str) -> str:
    """Cython keeps `bool` for Python's type, and cannot spell a constant pointer."""
    return re.sub(r"\bbool\b", "c_bool", c_type).replace("* const*", "**")


def local_type(parameter: c_view.CParameter) -> str:
    return cython_type(parameter.type).removeprefix("const ")


def reading(parameter: Parameter, slot: int) -> str:
    """The Cython expression that converts the argument and tells whether its type fitted."""
    use, target = parameter.type, f"&c_{parameter.name}"
    if use.base.kind == "absent":
        return f"one(call, {slot}, {use.base.read}, NULL)"
    arguments = f"call, {slot}, {use.base.read}"
    size = f"sizeof({cython_type(c_view.spelling(use.base))})"
    if use.is_list:
        flags = ["OPTIONAL"] * use.optional + ["OPTIONAL_ITEMS"] * use.optional_items
        options = f"{use.size}, {' | '.join(flags) or 0}"
        return f"many({arguments}, {size}, {options}, {target}, {target}_len)"
    if use.optional:
        pointer = use.base.is_pointer
        return (
            f"nullable({arguments}, {target})"
            if pointer
            else f"maybe({arguments}, {size}, {target})"
        )
    return f"one({arguments}, {target})"


def wrappings(function: Function, view: c_view.CFunction) -> list[str]:
    """The Cython expression for each of the function's results."""
    signature = function.signature
    values = {o.index: f"wrap_{o.carrier.stem}(call, c_{o.name})" for o in view.outputs}
    for index, result in enumerate(signature.results):
        if mutated := signature.mutated_by(result):
            values[index] = f"<object>call.values[{signature.parameters.index(mutated)}]"
    return [values[index] for index in sorted(values)]


def registration(overload: python_view.Overload, family: Family) -> list[str]:
    """The arguments of the `offer` call that gives the overload its Python names."""
    function = overload.function
    options = [*overload.extras, *["variadic"] * function.variadic]
    order = overload.order
    twin = family.variant_of(function, Variant.INPLACE if "inplace" in options else Variant.OUT)
    return [
        quoted(" ".join(map(str, overload.places))),
        f"call_{function.key}",
        f"call_{twin.key}" if twin and {"inplace", "out"} & set(options) else "NULL",
        " | ".join(option.upper() for option in options) or "0",
        "None" if order == tuple(sorted(order)) else str(order),
        quoted(f"({', '.join(overload.parts())}) -> {overload.returns}"),
        quoted(function.doc),
    ]


def _bound(family: Family) -> list[Function]:
    """The functions that have a Python name, and the variants that those reach by a keyword."""
    keywords = {
        (function.key, extra)
        for function in family.functions
        for overload in python_view.overloads(function, family)
        for extra in overload.extras
    }
    return [f for f in family.functions if f.places or (f.derived_from, f.variant) in keywords]


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    shared = {"registry": registry, "c": c_view, "cython_type": cython_type}
    package = f"cython/{registry.prefix}"
    # The build sees this empty file in place of the public one, which every new op changes.
    yield f"{package}/__init__.pxd", f"# {render('banner.j2')}"
    yield f"python/{registry.prefix}/__init__.pxd", render("package.pxd.j2", **shared)
    yield f"{package}/capi/__init__.pxd", render("umbrella.pxd.j2", **shared)
    yield f"{package}/capi/types.pxd", render("types.pxd.j2", **shared)
    yield f"{package}/converters.pxi", render("converters.pxi.j2", **shared)
    yield f"{package}/types.pxi", render("types.pxi.j2", **shared)
    for family in registry.families:
        yield f"{package}/capi/{family.name}.pxd", render("family.pxd.j2", family=family, **shared)
    for family in python_view.bound_families(registry):
        text = render(
            "family.pyx.j2",
            family=family,
            bound=_bound(family),
            python=python_view,
            local_type=local_type,
            reading=reading,
            wrappings=wrappings,
            registration=registration,
            **shared,
        )
        yield f"{package}/_generated/{shim.folder(family.library)}_{family.name}.pyx", text
