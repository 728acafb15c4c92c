"""How Python sees a function. The Cython binding, the stubs, the docs and the tests share this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...registry.descriptions import by_text
from ...registry.examples import python_name
from ...registry.model import (
    FUNCTIONAL,
    METHOD,
    PRIVATE,
    PROPERTY,
    TOP,
    Family,
    Function,
    Member,
    Operator,
    Parameter,
    Place,
    Registry,
    TypeUse,
    Value,
    Variant,
)
from ..rendering import quoted


@dataclass(frozen=True)
class PyParameter:
    name: str
    annotation: str
    default: str | None = None
    keyword_only: bool = False

    def __str__(self) -> str:
        default = "" if self.default is None else f" = {self.default}"
        return f"{self.name}: {self.annotation}{default}"


_OUT = PyParameter("out", "Tensor | None", "None", keyword_only=True)
_REQUIRES_GRAD = PyParameter("requires_grad", "bool", "False", keyword_only=True)
_INPLACE = PyParameter("inplace", "bool", "False")


@dataclass(frozen=True)
class Overload:
    """One Python signature of a function, with the places that offer it."""

    function: Function
    places: tuple[Place, ...]
    parameters: tuple[PyParameter, ...]
    returns: str
    extras: tuple[str, ...]
    """The parameters that Python adds to the registry's."""

    @property
    def order(self) -> tuple[int, ...]:
        """Each Python parameter's position among the registry's, which the extras follow."""
        names = [python_name(p.name) for p in self.function.signature.parameters]
        return tuple([*names, *self.extras].index(p.name) for p in self.parameters)

    def parts(self) -> list[str]:
        return parts(self.parameters)


def parts(parameters: tuple[PyParameter, ...]) -> list[str]:
    positional = [str(p) for p in parameters if not p.keyword_only]
    keywords = [str(p) for p in parameters if p.keyword_only]
    if keywords and not (positional and positional[-1].startswith("*")):
        positional.append("*")
    return positional + keywords


def path(place: Place, package: str) -> str:
    """The place as users write it."""
    if place.namespace in (METHOD, PROPERTY):
        return f"Tensor.{place.name}"
    return f"{package}.{place.name if place.namespace == TOP else place}"


def annotation(use: TypeUse) -> str:
    text = use.base.stub
    if use.is_list:
        sequence = f"Sequence[{text}{' | None' * use.optional_items}]"
        text = f"{text} | {sequence}" if use.size else sequence
    return f"{text} | None" if use.optional and text != "None" else text


def _literal(value: Value, use: TypeUse) -> str:
    if isinstance(value, tuple):
        items = [_literal(item, use) for item in value]
        return f"({', '.join(items)}{',' * (len(items) == 1)})"
    if isinstance(value, Member):
        return quoted(value.name) if use.base.stub == "str" else value.name
    return quoted(value) if isinstance(value, str) else repr(value)


def _parameter(parameter: Parameter) -> PyParameter:
    default = _literal(parameter.default.value, parameter.type) if parameter.default else None
    name = python_name(parameter.name)
    return PyParameter(name, annotation(parameter.type), default, parameter.keyword_only)


def doc_lines(function: Function) -> list[str]:
    """Its docstring."""
    shared = by_text((python_name(name), text) for name, text in function.described)
    return [function.doc, *(f"{', '.join(names)}: {text}" for text, names in shared.items())]


def result_class(function: Function) -> str | None:
    """The name in `return_types` of the function's named tuple, if it returns one."""
    results = function.signature.results
    return function.signature.name if len(results) > 1 and results[0].name else None


def result_annotation(use: TypeUse) -> str:
    text = use.base.result_stub
    return f"tuple[{text}, ...]" if use.is_list else text + " | None" * use.optional


def _returns(function: Function) -> str:
    if name := result_class(function):
        return f"return_types.{name}"
    results = [result_annotation(result.type) for result in function.signature.results]
    return f"tuple[{', '.join(results)}]" if len(results) > 1 else "".join(results) or "None"


def _takes_out(function: Function, family: Family) -> bool:
    """Whether all that the function makes is new tensors."""
    signature = function.signature
    return (
        family.kind == "op"
        and not function.kernel
        and bool(signature.results)
        and all(r.type.is_one_tensor and not r.type.alias for r in signature.results)
        and not any(p.type.mutable or p.name == "out" for p in signature.parameters)
    )


def _signature(function: Function, family: Family, place: Place) -> Overload:
    parameters = [_parameter(p) for p in function.signature.parameters]
    extras = [_REQUIRES_GRAD] if function.factory else []
    if place.namespace in (METHOD, PROPERTY):
        parameters.sort(key=lambda p: p.name != "input")
        parameters[0] = replace(parameters[0], annotation="Tensor")
    elif place.namespace in (FUNCTIONAL, PRIVATE):
        extras += [_INPLACE] if family.variant_of(function, Variant.INPLACE) else []
    elif _takes_out(function, family):
        several = len(function.signature.results) > 1
        extras.append(replace(_OUT, annotation="Sequence[Tensor] | None") if several else _OUT)
    ordered = tuple(sorted(parameters + extras, key=lambda p: p.keyword_only))
    return Overload(function, (), ordered, _returns(function), tuple(p.name for p in extras))


def overloads(function: Function, family: Family) -> list[Overload]:
    """The function's distinct signatures: a method, for one, takes no `out`."""
    grouped: dict[tuple[PyParameter, ...], Overload] = {}
    for place in function.places:
        overload = _signature(function, family, place)
        overload = grouped.get(overload.parameters, overload)
        grouped[overload.parameters] = replace(overload, places=(*overload.places, place))
    return list(grouped.values())


def _all_overloads(registry: Registry) -> Iterator[Overload]:
    for family in registry.families:
        for function in family.functions:
            yield from overloads(function, family)


def by_place(registry: Registry) -> dict[Place, list[Overload]]:
    """Every Python name with its overloads, in the order in which a call tries them."""
    grouped: dict[Place, list[Overload]] = {}
    for overload in _all_overloads(registry):
        for place in overload.places:
            grouped.setdefault(place, []).append(overload)
    return dict(sorted(grouped.items()))


def is_bound(family: Family) -> bool:
    return any(function.places for function in family.functions)


def namespace_key(namespace: str, registry: Registry) -> str:
    """What `opsmith._core` files the namespace's ops under."""
    return f"{registry.prefix}:{namespace}" if registry.is_pack else namespace


@dataclass(frozen=True)
class SpecialMethod:
    name: str
    parameters: tuple[str, ...]


def special_method(operator: Operator) -> SpecialMethod:
    name = f"__{'i' * operator.assigns}{'r' * operator.is_reflected}{operator.name}__"
    modulo = ("modulo=None",) * (operator.name == "pow" and not operator.assigns)
    return SpecialMethod(name, ("self", "other")[: operator.operands] + modulo)
