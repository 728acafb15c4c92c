"""Go, over cgo. bindings/go/ has what the functions are made of."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...abi import objects
from ...abi.kinds import Kind, borrows_from_a_tensor, kind_of, why_not_safely_bound, why_unsafe
from ...abi.model import Abi, CFamily, CFunction, CParameter, Form
from ...abi.objects import Bound
from ...registry.model import Effect, Variant
from ..rendering import camel, fold, render
from . import spelling
from .spelling import Speller

FOLDERS = {"go": "Go's types and functions."}
REFERENCE = ("go", "go")
LANGUAGE = "Go"


@dataclass(frozen=True)
class Function:
    bound: Bound
    name: str
    options: str | None
    """The struct of the parameters that have defaults."""
    declares_options: bool
    speller: Speller

    @property
    def optional(self) -> list[CParameter]:
        return [each for each in self.bound.function.inputs if each.default]

    def _declared(self, parameter: CParameter) -> str:
        return f"{spelling.parameter_name(parameter)} {self.speller.parameter_type(parameter)}"

    @property
    def head(self) -> str:
        receiver = self.bound.receiver
        return (
            f"func ({self._declared(receiver)}) {self.name}(" if receiver else f"func {self.name}("
        )

    @property
    def parameters(self) -> list[str]:
        inputs = self.bound.function.inputs
        required = [p for p in inputs if not p.default and p is not self.bound.receiver]
        return [
            *map(self._declared, required),
            *[f"options ...{self.options}"] * bool(self.options),
        ]

    @property
    def returns(self) -> str:
        types = [*map(self.speller.result_type, self.bound.function.outputs), "error"]
        return types[0] if len(types) == 1 else f"({', '.join(types)})"

    @cached_property
    def inputs(self) -> list[spelling.Input]:
        return [self.speller.input(p, f"a{i}") for i, p in enumerate(self.bound.function.inputs)]

    @property
    def passed_on(self) -> list[str]:
        """The arguments of the C function itself."""
        slots = [f"&r.out{output.position}" for output in self.bound.function.outputs]
        return [text for each in self.inputs for text in each.c] + slots

    @property
    def sets_the_thread(self) -> bool:
        return Effect.THREAD in self.bound.function.entry.effects


def _why_absent(function: CFunction, abi: Abi) -> str | None:
    if any(kind_of(p.row) is Kind.DEVICE and p.form is Form.ARRAY for p in function.inputs):
        return "it takes a list of devices"
    return why_not_safely_bound(function, abi.registry.is_pack)


def is_bound(function: CFunction, abi: Abi) -> bool:
    return function.symbol in functions(abi)


def exception(function: CFunction, abi: Abi) -> str | None:
    if reason := _why_absent(function, abi):
        return f"absent, since {reason}"
    if Effect.THREAD in function.entry.effects:
        return "only inside `WithSettings`, since a goroutine changes threads"
    reason = why_unsafe(function)
    return reason and f"unchecked, since {reason}"


def _name(bound: Bound) -> str:
    if bound.receiver:
        return spelling.exported(bound.member) + "_" * (bound.member == "close")
    is_constructor = bound.owner and bound.member == "new"
    return (
        f"New{bound.owner.title}"
        if bound.owner and is_constructor
        else spelling.exported(bound.name)
    )


@lru_cache(maxsize=1)
def functions(abi: Abi) -> dict[str, Function]:
    """By symbol. bindings/go/ has those whose results point into a tensor."""
    bound = [each for each in objects.bound(abi).values() if not _why_absent(each.function, abi)]
    by_key = {each.function.entry.key: each for each in bound}
    taken = Counter(
        (objects.space_of(each.row.library), name)
        for each in [*objects.classes(abi), *abi.rows.declared("enum")]
        for name in [
            each.row.title,
            *(spelling.constant(each.row, c.member) for c in each.constants),
        ]
    )
    found = {}
    for each in bound:
        entry, name = each.function.entry, _name(each)
        scope = each.receiver.row.c if each.receiver else each.space
        name, taken[scope, name] = name + "_" * taken[scope, name], taken[scope, name] + 1
        # A variant takes the options of the function that it comes from.
        base = by_key.get(entry.derived_from or "", each)
        is_in_place = base.name.endswith("_") and base.function.entry.variant is Variant.DECLARED
        has_options = any(p.default for p in each.function.inputs)
        options = f"{camel(base.name)}{'InPlace' * is_in_place}Options" if has_options else None
        speller = Speller(abi.registry.is_pack)
        found[each.function.symbol] = Function(each, name, options, base is each, speller)
    return found


def reference(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    if found := functions(abi).get(function.symbol):
        yield fold(found.parameters, found.head, f") {found.returns}", width=84)
    else:
        yield f"// Absent, since {_why_absent(function, abi)}."


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    is_pack = abi.registry.is_pack
    views = {"abi": abi, "go": spelling, "objects": objects, "kind_of": kind_of}
    if is_pack:
        yield "go/go.mod", render("go/go.mod.j2", abi=abi)
    for space in objects.spaces(abi):
        folder, package = f"go/{space}".rstrip("/"), space or spelling.package(abi.prefix)
        yield f"{folder}/types.go", render("go/types.go.j2", space=space, package=package, **views)
        for family in abi.families:
            own = [functions(abi).get(each.symbol) for each in family.functions]
            kept = [f for f in own if f and f.bound.space == space]
            kept = [f for f in kept if not borrows_from_a_tensor(f.bound.function)]
            if kept:
                # Go would read `_test` or `_windows` at the end of a file's name as a condition.
                path = f"{folder}/ops-{family.name.replace('_', '-')}.go"
                yield (
                    path,
                    render(
                        "go/family.go.j2", family=family, functions=kept, package=package, **views
                    ),
                )
