"""The C functions as a language with objects sees them: methods, constructors and operators."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from ..registry.model import LIBTORCH, Operator, Type
from .kinds import Kind, kind_of
from .model import Abi, CFamily, CFunction, CParameter, CRow, Form


@dataclass(frozen=True)
class Bound:
    """One function, with where it belongs."""

    function: CFunction
    family: CFamily
    space: str
    """The namespace of a library that stands apart, such as `executorch`, or else empty."""
    name: str
    """Its name there, as a plain function."""
    owner: Type | None = None
    """The handle whose method or constructor it also is."""
    member: str = ""
    receiver: CParameter | None = None


@dataclass(frozen=True)
class Overload:
    """An operator for operands of given kinds, and the function that it calls."""

    operator: Operator
    function: CFunction
    operands: tuple[CParameter, ...]
    """The parameters that the operands go to, from left to right."""


def space_of(library: str) -> str:
    return "" if library in (LIBTORCH, "both") else library


def spaces(abi: Abi) -> list[str]:
    return sorted({space_of(family.entry.library) for family in abi.families} | {""})


def classes(abi: Abi) -> list[CRow]:
    """The handles that a binding gives a type of its own."""
    return [each for each in abi.rows.declared("handle") if kind_of(each.row) is Kind.HANDLE]


def _is_object(parameter: CParameter) -> bool:
    is_one = parameter.form is Form.VALUE and not parameter.use.is_list
    return is_one and kind_of(parameter.row) is Kind.HANDLE and not parameter.row.is_imported


def _bound(function: CFunction, family: CFamily, abi: Abi) -> Bound:
    """A key that starts with a handle's C name loses that, as `optimizer_step` does."""
    key, space = function.entry.key, space_of(family.entry.library)
    plain = Bound(function, family, space, key.removeprefix(f"{space}_") if space else key)

    def rest(row: Type) -> str:
        return key.removeprefix(f"{row.c.removeprefix(f'{abi.prefix}_')}_")

    for each in function.inputs:
        if each.name == "self" and each.row.is_tensor and _is_object(each):
            member = rest(each.row) if family.entry.kind == "core" else key
            return replace(plain, owner=each.row, member=member, receiver=each)
    first, made = (
        [each for each in some[:1] if _is_object(each) and not each.row.is_tensor]
        for some in (function.inputs, function.outputs)
    )
    if made and len(rest(made[0].row)) < len(rest(first[0].row) if first else key):
        return replace(plain, owner=made[0].row, member=rest(made[0].row))
    if first:
        member = min(rest(first[0].row), plain.name, key=len)
        return replace(plain, owner=first[0].row, member=member, receiver=first[0])
    return plain


@lru_cache(maxsize=1)
def bound(abi: Abi) -> dict[str, Bound]:
    """Each function by its symbol. One whose shorter name is taken keeps its whole one."""
    found = [_bound(f, family, abi) for family in abi.families for f in family.functions]
    uses = Counter((each.owner and each.owner.c, each.member) for each in found)
    keys = {each.name for each in found}

    def is_free(each: Bound, owner: Type) -> bool:
        is_taken = uses[owner.c, each.member] > 1 or (owner.is_tensor and each.member in keys)
        return each.member[:1].isalpha() and not is_taken

    return {
        each.function.symbol: replace(each, member=each.name)
        if each.owner and not is_free(each, each.owner)
        else each
        for each in found
    }


def overloads(abi: Abi) -> Iterator[Overload]:
    """Each operator with two tensors, and with a number on the side where it can have one."""
    for operator in abi.registry.operators:
        seen = set()
        for function in [each for each in abi.functions if operator.op in each.entry.places]:
            operands = tuple(each for each in function.inputs if not each.default)
            operands = operands[::-1] if operator.is_reflected and not operator.swaps else operands
            sides = tuple("T" if p.row.is_tensor else kind_of(p.row) for p in operands)
            wanted = (
                [(Kind.SCALAR, "T")] if operator.is_reflected else [("T", "T"), ("T", Kind.SCALAR)]
            )
            fits = sides == ("T",) if operator.operands == 1 else sides in wanted
            is_plain = all(each.form is Form.VALUE for each in operands)
            if fits and is_plain and sides not in seen:
                seen.add(sides)
                yield Overload(operator, function, operands)
