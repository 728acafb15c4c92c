"""The C++ shim: each C function checks and converts its arguments, then makes its call."""

import re
from collections.abc import Iterator

from ...abi.model import Abi
from ...registry.model import LIBTORCH, Family
from ..rendering import render
from .body import statements


def folder(library: str) -> str:
    """What the build tells a source's library by."""
    return "" if library == LIBTORCH else f"{library}/"


def _base_header(library: str) -> str:
    return "abi/shim.h" if library == LIBTORCH else "abi/plain.h"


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


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield "shim/converters.h", render("shim/converters.h.j2", rows=abi.table)
    for library in sorted({each.row.library for each in abi.table}):
        handles = [each for each in abi.table.declared("handle") if each.row.library == library]
        text = render("shim/types.cpp.j2", base=_base_header(library), handles=handles)
        yield f"shim/{folder(library)}types.cpp", text
    for family in abi.families:
        text = render(
            "shim/family.cpp.j2",
            abi=abi,
            family=family,
            rows=family.rows,
            handles=family.rows.declared("handle"),
            base=_base_header(family.entry.library),
            includes=_includes(family.entry),
            statements=statements,
        )
        yield f"shim/{folder(family.entry.library)}{family.name}.cpp", text
