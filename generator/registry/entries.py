"""Builds one registry entry into a function and the variants that it asks for."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from . import examples, kernels, places, structure
from . import signature as notation
from .model import (
    METHOD,
    PROPERTY,
    DirectLoop,
    Function,
    Parameter,
    Place,
    Result,
    Signature,
    Type,
    Variant,
)
from .problems import Fault, Problem
from .source import Mapping

T = TypeVar("T")
_CALLEE = re.compile(r"(self\.|(\w+::)+)\w+")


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
        self, entry: Mapping, signature: Signature, family: str, problems: list[Problem]
    ) -> None:
        self.entry = entry
        self.family = family
        self.signature = signature
        self.problems = problems
        self.places = self.each("python", lambda text: places.parse(text, signature, family))
        only_methods = self.places and all(p.namespace in (METHOD, PROPERTY) for p in self.places)
        self.callee = entry.get("call", ("self." if only_methods else "at::") + signature.name)
        if "kernel" in entry:
            self.callee = f"kernels::{_key(signature)}"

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

    def plain(self) -> Function:
        entry, signature = self.entry, self.signature
        direct = self.attempt("direct", lambda: _direct_loop(entry["direct"], signature))
        is_name = _CALLEE.fullmatch(self.callee)
        return Function(
            signature=signature,
            key=_key(signature),
            doc=" ".join(entry["doc"].split()),
            call=_call(self.callee, signature.parameters) if is_name else self.callee.strip(),
            location=entry.where("signature"),
            checks=self.each("checks", str.strip),
            direct=direct[0] if direct else None,
            places=self.places,
            examples=self.each("examples", self.example),
            reference=entry.get("reference"),
            compare=entry.get("compare", "values"),
            factory=entry.get("factory", False),
            variadic=bool(self.attempt("variadic", self.variadic)),
            blocking=entry.get("blocking", False),
            fallible=entry.get("fallible", True),
            sentinel=entry.get("sentinel"),
            expect=entry.get("expect"),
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

    def inplace(self, plain: Function) -> Function:
        result = self.written_result("inplace")
        receiver = self.signature.parameter("self")
        if not (receiver and receiver.type.is_one_tensor):
            raise Fault("'inplace' needs a parameter 'Tensor self'", "remove it")
        parameters = tuple(
            replace(p, type=result.type) if p is receiver else p for p in plain.signature.parameters
        )
        name = f"{self.signature.name}_"
        signature = Signature(name, self.signature.overload, parameters, (result,))
        methods = [p for p in plain.places if p.namespace == METHOD]
        if self.entry["inplace"] is True:
            named = tuple(Place(p.namespace, f"{p.name}_") for p in methods or plain.places)
        else:
            named = self.each("inplace", lambda text: places.parse(text, signature, self.family))
        callee = f"self.{name}" if methods and "call" not in self.entry else f"{self.callee}_"
        return replace(
            plain,
            signature=signature,
            key=_key(signature),
            doc=f"The in-place form of `{self.signature.name}`. {plain.doc}",
            call=_call(callee, parameters),
            variant=Variant.INPLACE,
            derived_from=plain.key,
            places=named,
            reference=None,
        )

    def out(self, plain: Function) -> Function:
        result = self.written_result("elementwise")
        if self.callee.startswith("self."):
            raise Fault("'elementwise' needs a C++ function, not a method", "set 'call'")
        parameters = (*plain.signature.parameters, Parameter("out", result.type, None, True))
        overload = f"{self.signature.overload}_out".lstrip("_")
        signature = Signature(self.signature.name, overload, parameters, (result,))
        inputs = ", ".join(p.name for p in parameters[:-1] if p.type.is_one_tensor)
        return Function(
            signature=signature,
            key=_key(signature),
            doc=f"Writes the result of `{self.signature.name}` into `out`, with no gradient.",
            call=_call(f"{self.callee}_outf", parameters),
            location=plain.location,
            variant=Variant.OUT,
            derived_from=plain.key,
            checks=(*plain.checks, f"native::prepare_elementwise_out(out, {{{inputs}}})"),
        )


def build(
    entry: Mapping, family: str, kind: str, types: dict[str, Type], problems: list[Problem]
) -> tuple[Function, ...]:
    """The entry's functions. Whatever is wrong with it is added to `problems`."""
    malformed = structure.check(entry, "entry")
    problems += malformed
    if kind != "core" and "examples" not in entry:
        fix = "add 'examples:' with the arguments of a call, as in '- randn(3, 4), dim=-1'"
        problems.append(Problem(entry.location, "no example", fix))
    if kind == "op" and not entry.get("python"):
        fix = "add 'python: [function]', or 'python: [private]' to keep it out of the public API"
        problems.append(Problem(entry.location, "no Python name to test the op through", fix))
    if kind == "compatible" and not ("call" in entry and entry.keys() & {"reference", "expect"}):
        fix = "give it a 'call', and a 'reference' or an 'expect'"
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
    builder = _Entry(entry, signature, family, problems)
    plain = builder.plain()
    if "kernel" in entry:
        return (replace(plain, kernel=kernels.build(entry, signature, types, problems)),)
    return (
        plain,
        *builder.attempt("inplace", lambda: builder.inplace(plain)),
        *builder.attempt("elementwise", lambda: builder.out(plain)),
    )
