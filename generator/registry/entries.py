"""Builds one registry entry into a function and the variants that it asks for."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from . import descriptions, effects, examples, formulas, kernels, operators, places, structure
from . import signature as notation
from .model import (
    METHOD,
    PROPERTY,
    TOP,
    Callback,
    DirectLoop,
    Effect,
    Formula,
    Function,
    Parameter,
    Place,
    Result,
    Signature,
    Type,
    Variant,
)
from .problems import Fault, Location, Problem
from .source import Mapping

T = TypeVar("T")
_CALLEE = re.compile(r"(self\.|(\w+::)+)\w+")
_ATEN = re.compile(r"(?:self\.|at::)(\w+)")


@dataclass(frozen=True)
class Context:
    """What a family says for all of its entries."""

    family: str
    kind: str
    format: int
    effects: frozenset[Effect] | None
    types: dict[str, Type]
    pack: str | None
    parameters: dict[str, str]
    python_note: str

    def report(self, fault: Fault, location: Location) -> Problem:
        """For a check that came after format 1, whose files must still generate."""
        return replace(fault.at(location), is_warning=self.format == 1)


def _key(signature: Signature) -> str:
    """The symbol less its prefix. An in-place op's underscore goes last: C++ reserves `__`."""
    stem = signature.name.rstrip("_")
    overload = f"_{signature.overload.lower()}" if signature.overload else ""
    return stem + overload + signature.name[len(stem) :]


def _call(callee: str, parameters: Iterable[Parameter]) -> str:
    names = [p.name for p in parameters if p.type.base.kind != "absent"]
    if callee.startswith("self."):
        names = [name for name in names if name != "self"]
    return f"{callee}({', '.join(names)})"


def _aten(callee: str) -> str | None:
    found = _ATEN.fullmatch(callee)
    return found[1] if found else None


def _direct_loop(formula: str, signature: Signature) -> DirectLoop:
    words = set(re.findall(r"\w+", formula))
    operands = tuple(p for p in signature.parameters if p.name in words)
    others = tuple(p for p in signature.parameters if p.name not in words)
    kinds = [p.type.base.stem for p in operands if not (p.type.is_list or p.type.optional)]
    if len(kinds) != len(operands) or kinds not in (
        ["tensor"],
        ["tensor", "tensor"],
        ["tensor", "scalar"],
    ):
        fix = "use a tensor, then at most one more tensor or scalar"
        raise Fault(f"the direct loop '{formula}' has unsupported operands", fix)
    for parameter in others:
        if parameter.type.base.stem != "scalar" or not parameter.default:
            fix = "only a Scalar with a default can be left out"
            raise Fault(f"the direct loop ignores '{parameter.name}'", fix)
    if len(signature.results) != 1 or not signature.results[0].type.is_one_tensor:
        raise Fault("a direct loop gives one tensor", "remove 'direct'")
    return DirectLoop(formula, operands, others)


class _Entry:
    def __init__(
        self, entry: Mapping, signature: Signature, context: Context, problems: list[Problem]
    ) -> None:
        self.entry = entry
        self.context = context
        self.signature = signature
        self.problems = problems
        named = self.each("python", lambda text: self.place(text, signature))
        only_methods = named and all(p.namespace in (METHOD, PROPERTY) for p in named)
        self.is_method = any(place.namespace == METHOD for place in named)
        self.places = self.offered(named)
        self.callee = entry.get("call", ("self." if only_methods else "at::") + signature.name)
        if "kernel" in entry:
            self.callee = kernels.NAMESPACE + _key(signature)

    def place(self, text: str, signature: Signature) -> Place:
        return places.parse(text, signature, self.context.family, self.context.pack)

    def offered(self, named: tuple[Place, ...]) -> tuple[Place, ...]:
        """A pack's methods become functions: two packs could claim one name on `Tensor`."""
        on_tensor = [place for place in named if place.namespace in (METHOD, PROPERTY)]
        if not (self.context.pack and on_tensor):
            return named
        fault = Fault("a pack cannot add to Tensor, so this is a function", "write 'function'")
        self.problems.append(replace(fault.at(self.entry.where("python")), is_warning=True))
        return tuple(dict.fromkeys(Place(TOP, p.name) if p in on_tensor else p for p in named))

    def declares_effects(self) -> bool:
        return "effects" in self.entry or self.context.effects is not None

    def effects(self, signature: Signature) -> frozenset[Effect]:
        entry, context = self.entry, self.context
        declared = {*map(Effect, entry.get("effects", ())), *(context.effects or ())}
        if not self.declares_effects():
            is_dispatched = context.kind == "op" and bool("kernel" in entry or _aten(self.callee))
            is_known = is_dispatched and context.format > 1
            declared = {Effect.READS} if is_known else effects.cautious(context.kind, is_dispatched)
        return effects.of(
            signature, declared | {Effect.BLOCKS} if entry.get("blocking") else declared
        )

    def attempt(self, key: str, build: Callable[[], T]) -> tuple[T, ...]:
        """What `build` gives if the entry sets `key`. A fault is recorded on that key's line."""
        try:
            return (build(),) if self.entry.get(key) else ()
        except Fault as fault:
            self.problems.append(fault.at(self.entry.where(key)))
            return ()

    def each(self, key: str, build: Callable[[str], T]) -> tuple[T, ...]:
        built = []
        for index, item in enumerate(self.entry.get(key, ())):
            try:
                built.append(build(str(item)))
            except Fault as fault:
                self.problems.append(fault.at(self.entry[key].where(index)))
        return tuple(built)

    def example(self, text: str) -> str:
        examples.bind(text, self.signature)
        return text.strip()

    def variadic(self) -> bool:
        positional = [p for p in self.signature.parameters if not p.keyword_only]
        if not (positional and positional[-1].type.is_list):
            raise Fault("'variadic' needs a list as the last positional parameter", "remove it")
        return True

    def formulas(self) -> tuple[Formula, ...]:
        given = self.entry["formula"]
        texts = given if isinstance(given, list) else [given]
        parsed = tuple(formulas.parse(self.signature.name, text) for text in texts)
        names = [parameter.name for parameter in self.signature.parameters]
        for formula in parsed:
            formulas.check_variables([*formula.operands, *dict(formula.conditions)], names)
        return parsed

    def direct(self, declared: tuple[Formula, ...]) -> DirectLoop:
        text = self.entry["direct"]
        if text is True:
            if len(declared) != 1 or declared[0].conditions:
                raise Fault("'direct: true' needs one formula, with no condition", "add 'formula:'")
            fixed = {p.name: p.default.text for p in self.signature.parameters if p.default}
            text = formulas.as_cpp(formulas.tree(declared[0].text), fixed)
        return _direct_loop(text, self.signature)

    def callbacks(self) -> tuple[Callback, ...]:
        given = self.entry.get("callbacks", {})
        self.attempt("callbacks", lambda: effects.check_callbacks(given, self.signature))
        names = [p.name for p in self.signature.parameters if p.type.base.kind == "callback"]
        return tuple(Callback(name, **given.get(name, {})) for name in names)

    def base(self) -> Function:
        entry, signature = self.entry, self.signature
        declared = sum(self.attempt("formula", self.formulas), ())
        direct = self.attempt("direct", lambda: self.direct(declared))
        is_name = _CALLEE.fullmatch(self.callee)
        note = entry.get("python_note", self.context.python_note)
        return Function(
            signature=signature,
            key=_key(signature),
            doc=" ".join(entry["doc"].split()),
            call=_call(self.callee, signature.parameters) if is_name else self.callee.strip(),
            location=entry.where("signature"),
            checks=self.each("checks", str.strip),
            formulas=declared,
            direct=direct[0] if direct else None,
            described=descriptions.described(signature, entry, self.context.parameters),
            places=self.places,
            python_note=" ".join(note.split()) or None,
            examples=self.each("examples", self.example),
            reference=entry.get("reference"),
            compare=entry.get("compare", "values"),
            factory=entry.get("factory", False),
            variadic=bool(self.attempt("variadic", self.variadic)),
            effects=self.effects(signature),
            declares_effects=self.declares_effects(),
            unsafe=" ".join(entry.get("unsafe", "").split()) or None,
            callbacks=self.callbacks(),
            operators=self.each("operators", lambda text: operators.parse(text, self.places)),
            aten=_aten(self.callee),
            own_defaults=tuple(entry.get("own_defaults", ())),
            fallible=entry.get("fallible", True),
            sentinel=entry.get("sentinel"),
            expect=entry.get("expect"),
            makes=entry.get("makes"),
            without_gpu=entry.get("without_gpu", False),
        )

    def written_result(self, key: str) -> Result:
        """The result of a variant that writes into one of its arguments."""
        results = self.signature.results
        if not _CALLEE.fullmatch(self.callee):
            raise Fault(f"'{key}' cannot be derived from an expression", "make 'call' a name")
        if len(results) != 1 or not results[0].type.is_one_tensor or results[0].type.mutable:
            raise Fault(f"'{key}' needs an op that returns one new tensor", "remove it")
        return Result(replace(results[0].type, alias="a!"))

    def inplace(self, base: Function) -> Function:
        result = self.written_result("inplace")
        receiver = self.signature.parameter("self")
        if not (receiver and receiver.type.is_one_tensor):
            raise Fault("'inplace' needs a parameter 'Tensor self'", "remove it")
        parameters = tuple(
            replace(p, type=result.type) if p is receiver else p for p in base.signature.parameters
        )
        name = f"{self.signature.name}_"
        signature = Signature(name, self.signature.overload, parameters, (result,))
        methods = [p for p in base.places if p.namespace == METHOD]
        if self.entry["inplace"] is True:
            named = tuple(Place(p.namespace, f"{p.name}_") for p in methods or base.places)
        else:
            named = self.offered(self.each("inplace", lambda text: self.place(text, signature)))
        is_view = bool(self.signature.results[0].type.alias)
        callee = (
            f"self.{name}" if self.is_method and "call" not in self.entry else f"{self.callee}_"
        )
        return replace(
            base,
            signature=signature,
            key=_key(signature),
            doc=f"The in-place form of `{self.signature.name}`. {base.doc}",
            call=_call(callee, parameters),
            variant=Variant.INPLACE,
            derived_from=base.key,
            places=named,
            reference=None,
            effects=self.effects(signature) | ({Effect.RESHAPES} if is_view else set()),
            operators=(),
            aten=_aten(callee),
        )

    def out(self, base: Function) -> Function:
        result = self.written_result("elementwise")
        if self.callee.startswith("self."):
            raise Fault("'elementwise' needs a C++ function, not a method", "set 'call'")
        parameters = (*base.signature.parameters, Parameter("out", result.type, None, True))
        overload = f"{self.signature.overload}_out".lstrip("_")
        signature = Signature(self.signature.name, overload, parameters, (result,))
        inputs = ", ".join(p.name for p in parameters[:-1] if p.type.is_one_tensor)
        return Function(
            signature=signature,
            key=_key(signature),
            doc=f"Writes the result of `{self.signature.name}` into `out`, with no gradient.",
            call=_call(f"{self.callee}_outf", parameters),
            location=base.location,
            variant=Variant.OUT,
            derived_from=base.key,
            checks=(*base.checks, f"native::prepare_elementwise_out(out, {{{inputs}}})"),
            effects=self.effects(signature) | {Effect.RESHAPES},
            declares_effects=base.declares_effects,
            python_note=base.python_note,
            unsafe=base.unsafe,
            callbacks=base.callbacks,
        )

    def alias(self, base: Function, name: str) -> Function:
        return replace(
            base,
            signature=replace(base.signature, name=name, overload=""),
            key=name,
            doc=f"Another name for `{base.key}`. {base.doc}",
            variant=Variant.ALIAS,
            derived_from=base.key,
            checks=() if base.kernel else base.checks,
            places=(),
            operators=(),
            aten=None,
            kernel=None,
        )


def build(entry: Mapping, context: Context, problems: list[Problem]) -> tuple[Function, ...]:
    """The entry's functions. Whatever is wrong with it is added to `problems`."""
    kind, types = context.kind, context.types
    malformed = structure.check(entry, "entry")
    problems += malformed + structure.newer_keys(entry, "entry", context.format)
    if kind != "core" and "examples" not in entry:
        fix = "add 'examples:' with the arguments of a call, as in '- randn(3, 4), dim=-1'"
        problems.append(Problem(entry.location, "no example", fix))
    if kind == "op" and not entry.get("python"):
        fix = "add 'python: [function]', or 'python: [private]' to keep it out of the public API"
        problems.append(Problem(entry.location, "no Python name to test the op through", fix))
    is_tested = entry.keys() & {"reference", "expect", "makes"}
    if kind == "compatible" and not ("call" in entry and is_tested):
        fix = "give it a 'call', and a 'reference', an 'expect' or a 'makes'"
        problems.append(Problem(entry.location, "nothing to call, or to test it against", fix))
    if not isinstance(entry.get("signature"), str):
        return ()
    faults: list[Fault] = []
    signature = notation.parse(entry["signature"], types, faults)
    problems += [fault.at(entry.where("signature")) for fault in faults]
    if signature is None:
        return ()
    if malformed:
        # Only the name can be trusted, and it is kept so that a duplicate is still reported.
        return (Function(signature, _key(signature), "", "", entry.where("signature")),)
    returns_directly = signature.results and not entry.get("fallible", True)
    if kind == "compatible" and returns_directly and "sentinel" not in entry:
        problems.append(Problem(entry.location, "no result for failure", "add 'sentinel:'"))
    problems += descriptions.unknown(entry, [p.name for p in signature.parameters], "the entry")
    builder = _Entry(entry, signature, context, problems)
    base = builder.base()
    if "kernel" in entry:
        base = replace(base, kernel=kernels.build(entry, signature, types, problems))
    aliases = builder.each("aliases", lambda name: builder.alias(base, name))
    if "kernel" in entry:
        return (base, *aliases)
    return (
        base,
        *aliases,
        *builder.attempt("inplace", lambda: builder.inplace(base)),
        *builder.attempt("elementwise", lambda: builder.out(base)),
    )
