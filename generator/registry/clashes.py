"""Finds the names that two parts of a registry both claim."""

from collections.abc import Iterator

from .model import METHOD, PROPERTY, Function, Place, Registry
from .problems import Problem


def _families(registry: Registry) -> Iterator[Problem]:
    first = {family.name: family for family in reversed(registry.families)}
    for family in registry.families:
        if first[family.name] is not family:
            fault = f"duplicate family '{family.name}', first in {first[family.name].location.file}"
            yield Problem(family.location, fault, "rename the file")


def _types(registry: Registry) -> Iterator[Problem]:
    names = {
        name for row in registry.table for name in (f"type '{row.name}'", f"stem '{row.stem}'")
    }
    for family in registry.families:
        for row in family.types:
            own = {f"type '{row.name}'", *[f"stem '{row.stem}'"] * bool(row.holds or row.members)}
            for name in own & names:
                yield Problem(family.location, f"duplicate {name}", "rename it")
            names |= {f"type '{row.name}'", f"stem '{row.stem}'"}


def _functions(registry: Registry) -> Iterator[Problem]:
    taken = {t.c: "a type" for t in registry.types}
    taken |= {f"{t.c}_free": "a handle's free function" for t in registry.types if t.free}
    attributes: dict[Place, Function] = {}
    for function in registry.functions:
        symbol = registry.symbol(function)
        if symbol in taken:
            fault = f"duplicate name '{function.signature.full_name}': {symbol} is {taken[symbol]}"
            yield Problem(function.location, fault, "rename it, or add an overload: name.overload")
        taken.setdefault(symbol, f"declared at {function.location}")
        for place in function.places:
            attributes.setdefault(place, function)
    for place, function in attributes.items():
        if place.namespace == PROPERTY and Place(METHOD, place.name) in attributes:
            fault = f"Tensor.{place.name} is both a property and a method"
            yield Problem(function.location, fault, "keep one of the two")


def find(registry: Registry) -> list[Problem]:
    return [*_families(registry), *_types(registry), *_functions(registry)]
