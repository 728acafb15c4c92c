"""The Sphinx reference: a page for the types and one for each family."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator import examples
from generator.emit import c_view, python_view, rust
from generator.emit.rendering import render
from generator.model import METHOD, PROPERTY, TOP, Family, Function, Kernel, Place, Registry


@dataclass(frozen=True)
class Section:
    """All that the reference says about one op name."""

    name: str
    entries: list[Function]
    functions: list[Function]


def rst(text: str) -> str:
    """The doc as reStructuredText in which only `code spans` are markup."""
    pieces = re.split(r"`([^`\s](?:[^`]*[^`\s])?)`", text)
    plain = [re.sub(r"([\\*`_|]|:(?=:)|^[^\w\s]|(?<=^\w)[.)])", r"\\\1", p) for p in pieces[::2]]
    result = plain[0]
    for code, after in zip(pieces[1::2], plain[1:], strict=True):
        opening = "" if not result or result[-1] in " (" else "\\ "
        closing = "" if not after or after[0] in " \\" else "\\ "
        result += f"{opening}``{code}``{closing}{after}"
    return result


def _public(function: Function) -> list[Place]:
    return [place for place in function.places if not place.is_private]


def python_lines(function: Function, family: Family) -> Iterator[str]:
    for overload in python_view.overloads(function, family):
        for place in [p for p in overload.places if not p.is_private]:
            parts = overload.parts()[place.namespace in (METHOD, PROPERTY) :]
            call = ":" if place.namespace == PROPERTY else f"({', '.join(parts)}) ->"
            yield f"{python_view.path(place)}{call} {overload.returns}"


def rust_lines(function: Function, family: Family) -> Iterator[str]:
    if rust.is_safe(function, family):
        method = rust.method(function)
        yield f"Tensor::{method.name}({', '.join(method.parameters)}) -> Result<{method.returns}>"


def example_lines(function: Function) -> Iterator[str]:
    for place in _public(function)[:1]:
        for example in function.examples:
            call = examples.parse(example)
            names = [examples.python_name(p.name) for p in function.signature.parameters]
            arguments = [examples.qualified(node, TOP) for node in call.args]
            arguments += [f"{k.arg}={examples.qualified(k.value, TOP)}" for k in call.keywords]
            if place.namespace not in (METHOD, PROPERTY):
                yield f"{python_view.path(place)}({', '.join(arguments)})"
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


def _sections(family: Family) -> list[Section]:
    sections: dict[str, Section] = {}
    names = {function.key: function.signature.name for function in family.functions}
    for function in family.functions:
        name = names[function.derived_from or function.key]
        section = sections.setdefault(name, Section(name, [], []))
        section.functions.append(function)
        if not function.derived_from:
            section.entries.append(function)
    return [sections[name] for name in sorted(sections, key=str.lower)]


def emit(registry: Registry) -> Iterator[tuple[str, str]]:
    shared = {"registry": registry, "c": c_view, "rst": rst}
    yield "docs/index.rst", render("index.rst.j2", **shared)
    yield "docs/types.rst", render("types.rst.j2", **shared)
    for family in registry.families:
        text = render(
            "family.rst.j2",
            family=family,
            sections=_sections(family),
            python_lines=python_lines,
            example_lines=example_lines,
            rust_lines=rust_lines,
            rule_lines=rule_lines,
            **shared,
        )
        yield f"docs/{family.name}.rst", text
