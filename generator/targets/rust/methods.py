"""The Rust functions over each C function, and the builder that stands for its defaults."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...abi.kinds import Kind, borrows_from_a_tensor, kind_of, why_not_safely_bound, why_unsafe
from ...abi.model import Abi, CFunction, CParameter, Form
from ...abi.objects import Bound
from ...registry.model import Variant
from ..rendering import camel, suffixed
from . import spelling

_A = "'a "
# rust/src/ has these of `Tensor`, with signatures that programs rely on.
BY_HAND = {
    "opsmith_grad": "`grad` gives zeros for an unused input, and `grad_optional` gives `None`",
    "opsmith_plan_load_trusted": "the safe function checks the plan, and `Plan`'s is `unsafe`",
    "opsmith_plan_from_graph": "the safe function checks the plan, and `Plan`'s is `unsafe`",
}


@dataclass(frozen=True)
class Method:
    bound: Bound
    owner: str | None
    """The type whose `impl` it is in."""
    name: str
    receiver: CParameter | None
    has_gaps: bool = False
    is_hidden: bool = False
    """Whether another has the same function under a better name."""

    @property
    def function(self) -> CFunction:
        return self.bound.function

    @property
    def unsafe(self) -> str | None:
        return why_unsafe(self.function)

    @property
    def path(self) -> str:
        return "::".join(filter(None, [self.owner, self.name]))

    @property
    def inputs(self) -> list[CParameter]:
        return sorted(self.function.inputs, key=lambda each: each is not self.receiver)

    def name_of(self, parameter: CParameter) -> str:
        return "self" if parameter is self.receiver else spelling.identifier(parameter.name)

    def declared(self, parameters: list[CParameter], lifetime: str = "") -> list[str]:
        return [
            f"&{lifetime}self"
            if each is self.receiver
            else f"{self.name_of(each)}: {_living(spelling.parameter_type(each), lifetime)}"
            for each in parameters
        ]

    @property
    def returns(self) -> str:
        types = [spelling.result_type(each, self.has_gaps) for each in self.function.outputs]
        return types[0] if len(types) == 1 else f"({', '.join(types)})"

    @property
    def passed(self) -> tuple[list[str], list[str]]:
        """The statements that come before the call, and its arguments."""
        statements, arguments = [], []
        for each in self.function.inputs:
            holder, expressions = spelling.passing(each, self.name_of(each))
            statements += [f"let {self.name_of(each)} = {holder};"] if holder else []
            arguments += expressions
        slots = list(map(self.function.variable, self.function.outputs))
        statements += [f"let mut {slot} = Output::new();" for slot in slots]
        return statements, arguments + [f"{slot}.slot()" for slot in slots]


@dataclass(frozen=True)
class Builder:
    method: Method
    type: str
    name: str

    @property
    def required(self) -> list[CParameter]:
        return [each for each in self.method.inputs if not each.default]

    @property
    def fields(self) -> list[str]:
        return [
            f"{spelling.identifier(each.name)}: {_living(spelling.stored_type(each), _A)}"
            for each in self.method.inputs
        ]

    @property
    def values(self) -> list[str]:
        return list(map(self._value, self.method.inputs))

    def _value(self, parameter: CParameter) -> str:
        if parameter.default:
            return spelling.literal(parameter.default.value, parameter)
        return self.method.name_of(parameter) + ".into()" * spelling.is_into(parameter)

    @property
    def setters(self) -> Iterator[str]:
        for each in self.method.inputs:
            if not each.default:
                continue
            is_scalar = kind_of(each.row) is Kind.SCALAR and each.form is not Form.ARRAY
            given = "impl Into<Scalar>" if is_scalar else _living(spelling.item_type(each), _A)
            value = "value" + ".into()" * is_scalar
            value = f"Some({value})" if spelling.is_optional(each) else value
            field = spelling.identifier(each.name)
            setter = f"{field}_" if field in ("call", "new") else field
            yield f"{setter}(value: {given}) {{ {field} = {value} }}"


def _living(text: str, lifetime: str) -> str:
    return re.sub(r"'_", lifetime.strip() or "'_", text.replace("&", f"&{lifetime}"))


def _every_method(bound: Bound, abi: Abi) -> Iterator[Method]:
    """Every function of libopsmith is one of `Tensor`, named as its C symbol is."""
    function, owner = bound.function, bound.owner
    is_free = abi.registry.is_pack or bool(bound.space)
    is_of_tensor = bool(owner and owner.is_tensor)
    name, receiver = spelling.identifier(bound.name), bound.receiver if is_of_tensor else None
    keyed = Method(bound, None if is_free else "Tensor", name, receiver)
    member = None
    if owner and not (is_of_tensor and bound.member == bound.name):
        name = spelling.identifier(bound.member) + "_" * (bound.member == "raw")
        member = Method(bound, owner.title, name, bound.receiver, has_gaps=True)
        yield member
    if not (member and bound.space):
        yield replace(keyed, is_hidden=bool(member) and not is_free)
    if not member and any(output.use.optional_items for output in function.outputs):
        yield replace(keyed, name=suffixed(bound.name, "optional"), has_gaps=True)


def is_by_hand(method: Method) -> bool:
    is_keyed = method.owner == "Tensor" and not method.has_gaps
    return borrows_from_a_tensor(method.function) or (
        is_keyed and method.function.symbol in BY_HAND
    )


def methods(bound: Bound, abi: Abi) -> list[Method]:
    """The one that is meant for use comes first."""
    is_absent = why_not_safely_bound(bound.function, abi.registry.is_pack)
    return [] if is_absent else list(_every_method(bound, abi))


def builder(bound: Bound, abi: Abi) -> Builder | None:
    entry = bound.function.entry
    if why_unsafe(bound.function) or not any(each.default for each in bound.function.inputs):
        return None
    for method in methods(bound, abi)[:1]:
        name = suffixed(method.name.removeprefix("r#"), "with")
        is_in_place = entry.variant is Variant.INPLACE or entry.key.endswith("_")
        if f"{abi.prefix}_{suffixed(entry.key, 'with')}" not in abi.symbols:
            return Builder(method, f"{camel(bound.name)}{'InPlace' * is_in_place}Call", name)
    return None
