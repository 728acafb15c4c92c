"""The C headers: the types, one header a family, and one that includes them all."""

from collections.abc import Iterator

from generator.emit import c_view
from generator.emit.rendering import render
from generator.model import Registry


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    prefix = registry.prefix
    yield f"include/{prefix}.h", render("umbrella.h.j2", registry=registry)
    yield f"include/{prefix}/types.h", render("types.h.j2", registry=registry, c=c_view)
    for family in registry.families:
        text = render("family.h.j2", registry=registry, family=family, c=c_view)
        yield f"include/{prefix}/{family.name}.h", text
