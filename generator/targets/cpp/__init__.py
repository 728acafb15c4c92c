"""Header-only C++17 over the C ABI. bindings/cpp/ has the types that it is made of."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from ...abi import objects
from ...abi.kinds import why_only_in_c
from ...abi.model import Abi, CFamily, CFunction
from ...abi.objects import Bound
from ...registry.model import Variant
from ..rendering import fold, render
from . import overloading, spelling
from .spelling import Parameter, Speller

REFERENCE = ("cpp", "cpp")
LANGUAGE = "C++"
_SYMBOLS = {
    "add": "+", "sub": "-", "mul": "*", "truediv": "/", "mod": "%", "and": "&", "or": "|",
    "xor": "^", "lshift": "<<", "rshift": ">>", "eq": "==", "ne": "!=", "lt": "<", "le": "<=",
    "gt": ">", "ge": ">=", "neg": "-", "pos": "+", "invert": "~",
}  # fmt: skip


@dataclass(frozen=True)
class Form:
    """One way to call a function: by its key, by its op's name, or as a member."""

    bound: Bound
    name: str
    parameters: list[Parameter]
    returns: str
    is_member: bool

    @property
    def is_keyed(self) -> bool:
        """The other forms call this one."""
        return not self.is_member and self.name == spelling.identifier(self.bound.name)

    @property
    def bare(self) -> list[Parameter]:
        return [replace(each, default=None) for each in self.parameters]

    @property
    def forwarded(self) -> list[str]:
        receiver = self.bound.receiver if self.is_member else None
        return ["*this" if p is receiver else p.name for p in self.bound.function.inputs]


def is_bound(function: CFunction, abi: Abi) -> bool:
    return function.symbol in forms(abi)


def exception(function: CFunction, abi: Abi) -> str | None:
    reason = why_only_in_c(function)
    return reason and f"only in C, since {reason}"


def _named(each: Bound, is_member: bool) -> tuple[str, str]:
    """Its own name, and the one that it shares with its op's other overloads."""
    entry = each.function.entry
    own = spelling.member_name(each.member) if is_member else spelling.identifier(each.name)
    is_overload = own == entry.key and entry.variant is not Variant.OUT
    return own, spelling.identifier(entry.signature.name) if is_overload else own


def _forms_in_one_scope(some: list[Bound], speller: Speller, is_member: bool) -> Iterator[Form]:
    groups: dict[str, list[Bound]] = defaultdict(list)
    for each in sorted(some, key=lambda each: len(set(_named(each, is_member)))):
        groups[_named(each, is_member)[1]].append(each)
    for shared, group in groups.items():
        earlier: list[list[Parameter]] = []
        declared = [
            speller.parameters(b.function, b.receiver if is_member else None) for b in group
        ]
        for each, parameters in zip(group, declared, strict=True):
            own = _named(each, is_member)[0]
            form = Form(each, own, parameters, speller.returns(each.function), is_member)
            strict = overloading.strict(parameters, declared, speller.own("opsmith::Flag"))
            fitting = overloading.distinct(strict, earlier)
            if fitting is not None:
                earlier.append(fitting)
                yield replace(form, name=shared, parameters=fitting)
            if own != shared and (fitting is None or not is_member):
                yield form


@lru_cache(maxsize=1)
def forms(abi: Abi) -> dict[str, list[Form]]:
    """By symbol, with the keyed form first."""
    scopes: dict[tuple[str, bool], list[Bound]] = defaultdict(list)
    for each in objects.bound(abi).values():
        if not why_only_in_c(each.function):
            scopes[each.space, False].append(each)
            if each.owner and each.function.entry.variant is not Variant.OUT:
                scopes[each.owner.c, True].append(each)
    found: dict[str, list[Form]] = defaultdict(list)
    for (_, is_member), some in scopes.items():
        for form in _forms_in_one_scope(some, Speller(abi.registry.is_pack), is_member):
            found[form.bound.function.symbol].append(form)
    return {symbol: sorted(each, key=lambda f: not f.is_keyed) for symbol, each in found.items()}


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    if reason := why_only_in_c(function):
        yield f"// Use the C function: {reason}."
    # A member, or else the op's own name, is what people write.
    for form in sorted(
        forms(abi).get(function.symbol, ()), key=lambda f: (f.is_member, not f.is_keyed)
    )[-1:]:
        owner = form.bound.owner
        scope = [form.bound.space, owner.title if owner and form.is_member else ""]
        head = f"{form.returns} {'::'.join([*filter(None, scope), form.name])}("
        yield fold(form.parameters, head, ");", width=84)


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    every = [form for function in abi.functions for form in forms(abi).get(function.symbol, ())]
    members: dict[str, list[Form]] = defaultdict(list)
    for form in every:
        if form.is_member and form.bound.owner:
            members[form.bound.owner.c].append(form)
    operators = [
        (_SYMBOLS[each.operator.name] + "=" * each.operator.assigns, each)
        for each in objects.overloads(abi)
        if each.operator.name in _SYMBOLS and not abi.registry.is_pack
    ]
    views = {
        "abi": abi,
        "cpp": spelling,
        "speller": Speller(abi.registry.is_pack),
        "objects": objects,
    }
    folder = f"include/{abi.prefix}/cpp"
    yield f"include/{abi.prefix}.hpp", render("cpp/umbrella.hpp.j2", **views)
    yield f"{folder}/enums.hpp", render("cpp/enums.hpp.j2", **views)
    yield f"{folder}/classes.hpp", render("cpp/classes.hpp.j2", members=members, **views)
    yield f"{folder}/operators.hpp", render("cpp/operators.hpp.j2", operators=operators, **views)
    for family in abi.families:
        own = [form for form in every if form.bound.family is family]
        text = render("cpp/family.hpp.j2", family=family, forms=own, **views)
        yield f"{folder}/functions/{family.name}.hpp", text
