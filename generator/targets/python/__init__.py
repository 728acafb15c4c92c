"""The Python modules that publish each namespace's ops, and their type stubs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...abi.model import Abi
from ...output import BANNER
from ...registry.model import METHOD, PRIVATE, PROPERTY, TOP, Function, Place
from ...registry.places import NAMESPACES
from ..rendering import render
from . import view
from .view import Overload, PyParameter

# Ops are called `int`, `float`, `complex` and `device` too, and hide those types in a stub.
_QUALIFIED = re.compile(r'"[^"]*"|\b(bool|int|float|complex|str)\b|\b(dtype|device|layout)\b')


@dataclass(frozen=True)
class Stub:
    parts: tuple[str, ...]
    returns: str
    doc: str


def _qualify(annotation: str) -> str:
    def spell(match: re.Match[str]) -> str:
        return f"builtins.{match[1]}" if match[1] else f"_core.{match[2]}" if match[2] else match[0]

    return _QUALIFIED.sub(spell, annotation)


def _spread(parameters: tuple[PyParameter, ...]) -> tuple[PyParameter, ...]:
    """The parameters with the last positional one, a sequence, taken item by item."""
    last = [p for p in parameters if not p.keyword_only][-1]
    item = re.sub(r".*Sequence\[(.*)\].*", r"\1", last.annotation)
    return tuple(PyParameter(f"*{p.name}", item) if p is last else p for p in parameters)


def _stubs(overload: Overload, place: Place) -> Iterator[Stub]:
    parameters = tuple(
        replace(
            p, annotation=_qualify(p.annotation), default=p.default and _stub_default(p.default)
        )
        for p in overload.parameters
    )
    for form in [parameters, _spread(parameters)] if overload.function.variadic else [parameters]:
        parts = view.parts(form)
        if place.namespace in (METHOD, PROPERTY):
            parts[0] = "self"
        yield Stub(tuple(parts), _qualify(overload.returns), overload.function.doc)


def _stub_default(default: str) -> str:
    return "..." if default.isidentifier() and default.islower() else default


def _module(namespace: str) -> str:
    return "top" if namespace == TOP else namespace.replace(".", "_")


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    registry = abi.registry
    package = f"python/{registry.prefix}"
    stubs: dict[str, dict[str, list[Stub]]] = {namespace: {} for namespace in NAMESPACES}
    named: dict[str, Function] = {}
    for place, overloads in view.by_place(registry).items():
        forms = [stub for overload in overloads for stub in _stubs(overload, place)]
        stubs.setdefault(place.namespace, {})[place.name] = forms
        for overload in overloads:
            if name := view.result_class(overload.function):
                named.setdefault(name, overload.function)

    # A family with no name outside its own namespaces is loaded only when those are imported.
    families = [
        family
        for family in registry.families
        if any(p.namespace in NAMESPACES for function in family.functions for p in function.places)
    ]
    yield f"{package}/_generated/__init__.py", render("python/package.py.j2", families=families)
    yield f"{package}/_generated/__init__.pyi", f"# {BANNER}\n"
    text = render("python/return_types.py.j2", named=sorted(named.items()), python=view)
    yield f"{package}/return_types.py", text
    methods, properties = stubs.pop(METHOD), stubs.pop(PROPERTY)
    text = render("python/methods.pyi.j2", methods=methods, properties=properties)
    yield f"{package}/_generated/methods.pyi", text
    yield f"{package}/_generated/methods.py", render("python/stub_only.py.j2")
    for namespace, functions in stubs.items():
        module = f"{package}/_generated/{_module(namespace)}"
        owner = None if namespace in NAMESPACES else namespace.removeprefix(f"{PRIVATE}_")
        yield f"{module}.py", render("python/namespace.py.j2", namespace=namespace, owner=owner)
        yield f"{module}.pyi", render("python/namespace.pyi.j2", functions=functions)
    yield f"{package}/_generated/constants.py", render("python/constants.py.j2", registry=registry)
