"""What the type stubs say of each overload, operator and named result."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...registry.model import METHOD, PROPERTY, Operator, Place, Registry
from . import view
from .view import Overload, PyParameter

# Ops are called `int`, `float`, `complex` and `device` too, and hide those types in a stub.
_QUALIFIED = re.compile(r'"[^"]*"|\b(bool|int|float|complex|str)\b|\b(dtype|device|layout)\b')
# Where Python's data model has other types in mind.
_UNUSUAL = {"__eq__": "override", "__ne__": "override", "__ipow__": "misc"}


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


def _default(default: str) -> str:
    return "..." if default.isidentifier() and default.islower() else default


def _of_either_kind(overload: Overload) -> tuple[str, str]:
    """A pack's op returns the kind of tensor that it takes: the name for that, and its result."""
    signature = overload.function.signature
    is_given = any(p.type.base.is_tensor and not p.type.optional for p in signature.parameters)
    kind = "AnyTensor" if is_given else "Tensor"
    is_generic = view.result_class(overload.function) and any(
        result.type.base.is_tensor for result in signature.results
    )
    return kind, overload.returns + "[Tensor]" * bool(is_generic)


def of(overload: Overload, place: Place, is_pack: bool) -> Iterator[Stub]:
    kind, returns = _of_either_kind(overload) if is_pack else ("Tensor", overload.returns)

    def spelt(annotation: str) -> str:
        return re.sub(r"\bTensor\b", kind, _qualify(annotation))

    parameters = tuple(
        replace(p, annotation=spelt(p.annotation), default=p.default and _default(p.default))
        for p in overload.parameters
    )
    for form in [parameters, _spread(parameters)] if overload.function.variadic else [parameters]:
        parts = view.parts(form)
        if place.namespace in (METHOD, PROPERTY):
            parts[0] = "self"
        yield Stub(tuple(parts), spelt(returns), "\n\n".join(view.doc_lines(overload.function)))


def of_operator(operator: Operator) -> str:
    method = view.special_method(operator)
    other = "other: Tensor" + " | builtins.complex" * (operator.name != "matmul")
    typed = {"self": "self", "other": other, "modulo=None": "modulo: None = None"}
    parts = [typed[parameter] for parameter in method.parameters] + ["/"] * (operator.operands > 1)
    note = f"  # type: ignore[{_UNUSUAL[method.name]}]" if method.name in _UNUSUAL else ""
    returns = "Self" if operator.assigns else "Tensor"
    return f"def {method.name}({', '.join(parts)}) -> {returns}: ...{note}"


def named_tuples(registry: Registry) -> list[tuple[str, str, list[str]]]:
    """Each class's name, bases and fields."""
    found: dict[str, tuple[str, str, list[str]]] = {}
    for overloads in view.by_place(registry).values():
        for function in [overload.function for overload in overloads]:
            if name := view.result_class(function):
                results = function.signature.results
                fields = [f"{r.name}: {view.result_annotation(r.type)}" for r in results]
                bases = "NamedTuple"
                if registry.is_pack and any(result.type.base.is_tensor for result in results):
                    bases += ", Generic[AnyTensor]"
                    fields = [re.sub(r"\bTensor\b", "AnyTensor", field) for field in fields]
                found.setdefault(name, (name, bases, fields))
    return sorted(found.values())
