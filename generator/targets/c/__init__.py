"""The C headers: the types, one header a family, and one that includes them all."""

from collections.abc import Iterator

from ...abi.model import Abi
from ..rendering import render


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield f"include/{abi.prefix}.h", render("c/umbrella.h.j2", abi=abi)
    yield f"include/{abi.prefix}/types.h", render("c/types.h.j2", abi=abi)
    for family in abi.families:
        yield (
            f"include/{abi.prefix}/{family.name}.h",
            render("c/family.h.j2", abi=abi, family=family),
        )
