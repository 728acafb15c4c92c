"""The C headers: the types, one header a family, and one that includes them all."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction
from ..rendering import fold, render
from .short import short_form

FOLDERS = {"include": "The C and C++ headers."}
REFERENCE = ("c", "c")
LANGUAGE = "C"


def is_bound(function: CFunction, abi: Abi) -> bool:
    return True


def exception(function: CFunction, abi: Abi) -> None:
    """The other languages are views of C."""


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    forms = {function.symbol: function.declarations()}
    if short := short_form(function, abi):
        forms[short.name] = short.parameters
    for name, parameters in forms.items():
        yield fold(parameters or ["void"], f"{function.returns} {name}(", ");", width=84)


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield f"include/{abi.prefix}.h", render("c/umbrella.h.j2", abi=abi)
    yield f"include/{abi.prefix}/types.h", render("c/types.h.j2", abi=abi)
    if not abi.registry.is_pack:
        # Every new entry changes it, so it stands apart, under a name that no family can have.
        yield "include/opsmith/abi-version.h", render("c/version.h.j2", abi=abi)
    for family in abi.families:
        yield (
            f"include/{abi.prefix}/{family.name}.h",
            render("c/family.h.j2", abi=abi, family=family, short_form=short_form),
        )
