"""The C headers: the types, one header a family, and one that includes them all."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction
from ..rendering import fold, render

FOLDERS = {"include": "The C headers."}
REFERENCE = ("c", "c")


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    head = f"{function.returns} {function.symbol}("
    yield fold(function.declarations() or ["void"], head, ");", width=84)


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield f"include/{abi.prefix}.h", render("c/umbrella.h.j2", abi=abi)
    yield f"include/{abi.prefix}/types.h", render("c/types.h.j2", abi=abi)
    for family in abi.families:
        yield (
            f"include/{abi.prefix}/{family.name}.h",
            render("c/family.h.j2", abi=abi, family=family),
        )
