"""The C++ shim: each C function checks and converts its arguments, then makes its call."""

import re
from collections.abc import Iterator

from generator.emit import c_view
from generator.emit.rendering import render
from generator.model import LIBTORCH, Family, Parameter, Registry


def conversion(parameter: Parameter, family: Family) -> str:
    """The C++ expression that turns the parameter's C form into what libtorch takes."""
    use, name = parameter.type, parameter.name
    convert = f"to_{use.base.stem}"
    if use.is_list:
        helper = "list_of_optionals" if use.optional_items else "list_of"
        helper = f"optional_{helper}" if use.optional else helper
        helper = helper if family.library == LIBTORCH else "items_of"
        return f'{helper}<{use.base.cpp}, {convert}>(c_{name}, c_{name}_len, "{name}")'
    if use.optional:
        helper = "nullable" if use.base.is_pointer else "optional_value"
        return f'{helper}<{use.base.cpp}, {convert}>(c_{name}, "{name}")'
    return f'{convert}(c_{name}, "{name}")'


def folder(library: str) -> str:
    """What the build tells a source's library by."""
    return "" if library == LIBTORCH else f"{library}/"


def _includes(family: Family) -> list[str]:
    """The family's own headers, and ATen's small per-op header for each op that it calls."""
    headers = set(family.includes if any(not f.kernel for f in family.functions) else ())
    for function in family.functions if family.kind == "op" else ():
        for text in (function.call, *function.checks):
            for name in re.findall(r"\bat::([a-z_]\w*?)(?:_|_outf)?\(", text):
                headers.add(f"ATen/ops/{name}.h")
        if function.kernel:
            headers.add(f"kernels/{family.name}_ops.h")
        if function.direct:
            headers.add("direct/elementwise.h")
        if "native::prepare_elementwise_out" in "".join(function.checks):
            headers.add("ops/out.h")
    return sorted(headers)


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    yield "shim/converters.h", render("converters.h.j2", registry=registry, c=c_view)
    for library in sorted({row.library for row in registry.table}):
        text = render("types.cpp.j2", registry=registry, library=library, c=c_view)
        yield f"shim/{folder(library)}types.cpp", text
    for family in registry.families:
        text = render(
            "family.cpp.j2",
            registry=registry,
            family=family,
            includes=_includes(family),
            conversion=conversion,
            c=c_view,
        )
        yield f"shim/{folder(family.library)}{family.name}.cpp", text
