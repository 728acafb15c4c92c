"""The Sphinx reference: a page for the types and one for each family."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from ...abi.model import Abi, CFamily, CFunction
from ...registry import descriptions, examples
from ...registry.model import METHOD, PROPERTY, TOP, Effect, Function, Kernel, Place
from .. import every_target
from ..python import view as python
from ..rendering import render
from . import coverage

FOLDERS = {"docs": "The reference pages."}


@dataclass(frozen=True)
class Block:
    language: str
    label: str
    lines: list[str]


@dataclass(frozen=True)
class Section:
    """All that the reference says about one op name."""

    name: str
    docs: list[str]
    parameters: list[str]
    rules: list[list[tuple[str, str]]]
    effects: list[Effect]
    blocks: list[Block]


def _public(function: Function) -> list[Place]:
    return [place for place in function.places if not place.is_private]


def example_lines(function: Function, package: str) -> Iterator[str]:
    for place in _public(function)[:1]:
        for example in function.examples:
            call = examples.parse(example)
            names = [examples.python_name(p.name) for p in function.signature.parameters]
            arguments = [examples.qualified(node, TOP) for node in call.args]
            arguments += [f"{k.arg}={examples.qualified(k.value, TOP)}" for k in call.keywords]
            if place.namespace not in (METHOD, PROPERTY):
                yield f"{python.path(place, package)}({', '.join(arguments)})"
                continue
            receiver = arguments.pop(names.index("input")).removeprefix("input=")
            receiver = f"({receiver})" if re.search(r"\) [-+*/<>@]", receiver) else receiver
            suffix = f"({', '.join(arguments)})" * (place.namespace == METHOD)
            yield f"{receiver}.{place.name}{suffix}"


def rule_lines(kernel: Kernel) -> Iterator[tuple[str, str]]:
    """Each kind of rule, with the tensors that share one named together."""
    shapes = [
        (n, rule if isinstance(rule, str) else f"[{', '.join(rule)}]") for n, rule in kernel.shapes
    ]
    dtypes = [
        (n, rule if isinstance(rule, str) else " or ".join(m.name for m in rule))
        for n, rule in kernel.dtypes
    ]
    for title, rules in (("Shapes", shapes), ("Dtypes", dtypes)):
        names: dict[str, list[str]] = {}
        for name, rule in rules:
            names.setdefault(f"as `{rule}`" if rule in dict(rules) else rule, []).append(
                f"`{name}`"
            )
        yield title, "; ".join(f"{', '.join(each)} {rule}" for rule, each in names.items())
    if kernel.requires:
        yield "Requires", ", ".join(f"`{condition}`" for condition in kernel.requires)


def _parameter_lines(entries: list[Function]) -> list[str]:
    shared = descriptions.by_text(pair for entry in entries for pair in entry.described)
    return [f"`{'`, `'.join(names)}`: {text}" for text, names in shared.items()]


@cache
def _languages() -> list[Any]:
    """The targets that add to a function's section, with Python first."""
    targets = [target for target in every_target() if hasattr(target, "REFERENCE")]
    return sorted(
        targets, key=lambda target: (target.REFERENCE[1] != "python", target.REFERENCE[1])
    )


def _section(name: str, functions: list[CFunction], family: CFamily, abi: Abi) -> Section:
    entries = [function.entry for function in functions if not function.entry.derived_from]
    blocks = [
        Block(
            target.REFERENCE[0],
            target.REFERENCE[1],
            list(dict.fromkeys(x for f in functions for x in target.reference(f, family, abi))),
        )
        for target in _languages()
    ]
    blocks.append(
        Block("python", "example", [x for e in entries for x in example_lines(e, abi.prefix)])
    )
    return Section(
        name=name,
        docs=list(dict.fromkeys(entry.doc for entry in entries)),
        parameters=_parameter_lines(entries),
        rules=[list(rule_lines(entry.kernel)) for entry in entries if entry.kernel],
        effects=[effect for effect in Effect if any(effect in e.effects for e in entries)],
        blocks=[block for block in blocks if block.lines],
    )


def _sections(family: CFamily, abi: Abi) -> list[Section]:
    grouped: dict[str, list[CFunction]] = {}
    names = {function.key: function.signature.name for function in family.entry.functions}
    for function in family.functions:
        name = names[function.entry.derived_from or function.entry.key]
        grouped.setdefault(name, []).append(function)
    return [_section(name, grouped[name], family, abi) for name in sorted(grouped, key=str.lower)]


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    yield "docs/coverage.rst", coverage.page(abi)
    yield "docs/index.rst", render("docs/index.rst.j2", registry=abi.registry)
    yield "docs/types.rst", render("docs/types.rst.j2", abi=abi)
    for family in abi.families:
        prefaces = [t.preface(family, abi) for t in _languages() if hasattr(t, "preface")]
        sections = _sections(family, abi)
        text = render(
            "docs/family.rst.j2", family=family.entry, prefaces=prefaces, sections=sections
        )
        yield f"docs/{family.name}.rst", text
