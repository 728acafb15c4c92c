"""The C++ shim: each C function checks and converts its arguments, then makes its call."""

import re
from collections.abc import Iterator

from ...abi.model import Abi, CFamily, Rows
from ...registry.model import LIBTORCH
from .. import kernels
from ..kernels.functions import boxed
from ..rendering import render
from .body import statements

FOLDERS = {"shim": "The C functions, in C++ over libtorch."}


def folder(library: str) -> str:
    """What the build tells a source's library by."""
    return "" if library == LIBTORCH else f"{library}/"


def _base_header(library: str, abi: Abi) -> str:
    if abi.registry.is_pack and library == LIBTORCH:
        return f"shim/{abi.prefix}_types.h"
    return "abi/shim.h" if library == LIBTORCH else "abi/common.h"


def _includes(family: CFamily, abi: Abi) -> list[str]:
    """The family's own headers, and ATen's small per-op header for each op that it calls."""
    functions = family.entry.functions
    headers = set(
        family.entry.includes if family.rows or not all(f.kernel for f in functions) else ()
    )
    for function in functions if family.entry.kind == "op" else ():
        for text in (function.call, *function.checks):
            for name in re.findall(r"\bat::([a-z_]\w*?)(?:_|_outf)?\(", text):
                headers.add(f"ATen/ops/{name}.h")
        if function.direct:
            headers.add("direct/elementwise.h")
        if "native::prepare_elementwise_out" in "".join(function.checks):
            headers.add("ops/out.h")
    if any(function.kernel for function in functions):
        headers.add(f"kernels/{family.name}_ops.h")
    if kernels.offered_functions(family, abi):
        headers.add("kernels/functions.h")
    return sorted(headers)


def _converted(rows: Rows, declares_classes: bool) -> dict[str, object]:
    """The rows whose converters are generated. opsmith's table includes no class's header."""
    held = [each for each in rows if each.row.holds]
    scoped = {e.row.name: f"opsmith::{e.row.holds}".rpartition("::")[::2] for e in held}
    enums = [each for each in rows if each.row.kind == "enum" and not each.row.like]
    return {"enums": enums, "held": held, "classes": scoped if declares_classes else {}}


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    is_pack = abi.registry.is_pack
    text = render("shim/converters.h.j2", abi=abi, **_converted(abi.table.own, not is_pack))
    yield _base_header(LIBTORCH, abi) if is_pack else "shim/converters.h", text
    handles = abi.table.declared("handle")
    for library in sorted({each.row.library for each in handles}):
        freed = [each for each in handles if each.row.library == library]
        text = render("shim/types.cpp.j2", base=_base_header(library, abi), handles=freed)
        yield f"shim/{folder(library)}types.cpp", text
    for family in abi.families:
        text = render(
            "shim/family.cpp.j2",
            abi=abi,
            family=family,
            handles=family.rows.declared("handle"),
            base=_base_header(family.entry.library, abi),
            includes=_includes(family, abi),
            statements=statements,
            boxed=list(map(boxed, kernels.offered_functions(family, abi))),
            **_converted(family.rows, not is_pack),
        )
        yield f"shim/{folder(family.entry.library)}{family.name}.cpp", text
    if is_pack:
        symbols = [each.free for each in abi.rows.declared("handle")]
        symbols += [function.symbol for function in abi.functions]
        yield "shim/exports.map", render("shim/exports.map.j2", symbols=symbols)
