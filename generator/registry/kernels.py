"""Reads an entry's `kernel`: its implementations, its rules for tensors, and its backward."""

import re
from collections.abc import Iterator

from .model import Function, Kernel, Member, Signature, Type, TypeUse
from .problems import Fault, Problem, suggest
from .source import Mapping

ANY_DIMENSIONS = "..."
NAMESPACE = "kernels::"
_PARAMETERS = ("Tensor", "Tensor?", "SymInt", "int", "float", "bool")
_SIZE = re.compile(r"[\w +*/%()-]+", re.ASCII)


def tensors(signature: Signature) -> dict[str, TypeUse]:
    """The tensor parameters and then the results, by the names that rules use."""
    given = {p.name: p.type for p in signature.parameters if p.type.is_one_tensor}
    return given | {result.label: result.type for result in signature.results}


def _check_signature(signature: Signature) -> None:
    for parameter in signature.parameters:
        use = parameter.type
        if str(use).replace(f"({use.alias})" * use.mutable, "") not in _PARAMETERS:
            raise Fault(f"a kernel cannot take a '{use}'", f"use one of: {', '.join(_PARAMETERS)}")
        if use.mutable and use.optional:
            raise Fault("a kernel cannot change an optional tensor", "make it required")
    if all(p.type.optional for p in signature.parameters if p.type.is_one_tensor):
        raise Fault("a kernel needs a tensor, which tells it its device", "add one")
    names = [result.label for result in signature.results]
    if any(str(result.type) != "Tensor" for result in signature.results):
        raise Fault("a kernel's results are new tensors", "write each as 'Tensor name'")
    if len(set(names)) < len(names) or any(map(signature.parameter, names)):
        raise Fault("a kernel's results need names of their own", "write each as 'Tensor name'")


class _Rules:
    """Reads the rules in order. The first bare use of a name in a shape defines that size."""

    def __init__(self, signature: Signature, dtypes: Type) -> None:
        self.signature = signature
        self.tensors = tensors(signature)
        self.members = {member.name: member for member in dtypes.members}
        self.sizes = {p.name for p in signature.parameters if p.type.base.stem == "int"}
        self.has_any = False

    def is_always_given(self, name: str) -> bool:
        return bool(self.signature.parameter(name)) and not self.tensors[name].optional

    def like(self, other: str) -> str:
        given = [name for name in self.tensors if self.is_always_given(name)]
        if other not in given:
            raise Fault(f"'{other}' is not a required tensor parameter", suggest(other, given))
        return other

    def shape(self, name: str, rule: list[str | int]) -> tuple[str, ...]:
        sizes = tuple(map(str, rule))
        if sizes.count(ANY_DIMENSIONS) > 1:
            raise Fault(f"too many '{ANY_DIMENSIONS}' in the shape of '{name}'", "keep one")
        if ANY_DIMENSIONS in sizes and not (self.signature.parameter(name) or self.has_any):
            fix = "let an earlier, required tensor have them in its shape"
            raise Fault(f"the '{ANY_DIMENSIONS}' of '{name}' are not defined", fix)
        if self.is_always_given(name):
            self.has_any |= ANY_DIMENSIONS in sizes
            self.sizes |= {size for size in sizes if size.isidentifier()} - self.tensors.keys()
        for size in [size for size in sizes if size != ANY_DIMENSIONS]:
            if not _SIZE.fullmatch(size):
                raise Fault(f"cannot read the size '{size}'", "use names, integers and + - * / %")
            for word in set(re.findall(r"\b[A-Za-z_]\w*", size)) - self.sizes:
                fix = "let an earlier, required tensor have it as one of its sizes"
                raise Fault(f"the size '{word}' is not defined", fix)
        return sizes

    def dtypes(self, name: str, rule: list[str]) -> tuple[Member, ...]:
        for dtype in set(rule) - self.members.keys():
            raise Fault(f"unknown dtype '{dtype}'", suggest(dtype, self.members))
        if len(rule) > 1 and not self.signature.parameter(name):
            raise Fault(f"the result '{name}' has several dtypes", "name one, or a tensor")
        return tuple(self.members[dtype] for dtype in rule)


def build(
    entry: Mapping, signature: Signature, types: dict[str, Type], problems: list[Problem]
) -> Kernel | None:
    """The entry's kernel, or None after adding what is wrong with it to `problems`."""
    kernel, found = entry["kernel"], len(problems)
    for key in entry.keys() & {
        "call",
        "formula",
        "direct",
        "inplace",
        "elementwise",
        "factory",
        "fallible",
    }:
        problems.append(Problem(entry.where(key), f"a kernel cannot have '{key}'", "remove it"))
    if "reference" not in entry:
        fix = "add 'reference:', a Python callable that computes the same with torch"
        problems.append(Problem(entry.location, "nothing to test the kernel against", fix))
    try:
        _check_signature(signature)
    except Fault as fault:
        problems.append(fault.at(entry.where("signature")))
        return None
    reader = _Rules(signature, types["ScalarType"])
    rules: dict[str, list[tuple[str, object]]] = {"shapes": [], "dtypes": []}
    for key, spelt_out in (("shapes", reader.shape), ("dtypes", reader.dtypes)):
        for name in reader.tensors.keys() - kernel[key].keys():
            problems.append(Problem(kernel.where(key), f"'{key}' lacks '{name}'", "add its rule"))
        for name, rule in kernel[key].items():
            try:
                if name not in reader.tensors:
                    raise Fault(f"unknown tensor '{name}'", suggest(name, reader.tensors))
                read = reader.like(rule) if isinstance(rule, str) else spelt_out(name, rule)
                rules[key].append((name, read))
            except Fault as fault:
                problems.append(fault.at(kernel[key].where(name)))
    if "backward" in kernel and any(p.type.mutable for p in signature.parameters):
        fault_text = "a kernel that changes an argument cannot have a backward"
        problems.append(Problem(kernel.where("backward"), fault_text, "return a new tensor"))
    if len(problems) > found:
        return None
    return Kernel(
        cpu=kernel["cpu"],
        cuda=kernel.get("cuda"),
        shapes=tuple(rules["shapes"]),  # type: ignore[arg-type]
        dtypes=tuple(rules["dtypes"]),  # type: ignore[arg-type]
        requires=tuple(kernel.get("requires", ())),
        backward=kernel.get("backward"),
        alias=kernel.get("alias"),
    )


def _backward_faults(forward: Signature, backward: Signature) -> Iterator[Fault]:
    results = [result.label for result in forward.results]
    offered = {p.name: str(p.type) for p in forward.parameters}
    offered |= {f"{prefix}{name}": "Tensor" for name in results for prefix in ("", "grad_")}
    for parameter in backward.parameters:
        if offered.get(parameter.name) != str(parameter.type):
            fix = suggest(str(parameter), [f"{kind} {name}" for name, kind in offered.items()])
            yield Fault(f"{forward.name} cannot give its backward '{parameter}'", fix)
    wanted = [f"grad_{p.name}" for p in forward.parameters if p.type.is_one_tensor]
    for name in [result.name for result in backward.results] or [""]:
        if name not in wanted:
            fault = f"each result of {backward.name} must be named for a gradient"
            yield Fault(fault, suggest(name, wanted))


def check_backwards(functions: tuple[Function, ...]) -> Iterator[Problem]:
    """A backward is a kernel of the same family. Its names say what it takes and gives."""
    known = {function.signature.full_name: function for function in functions}
    for function in functions:
        name = function.kernel and function.kernel.backward
        if name and not (name in known and known[name].call.startswith(NAMESPACE)):
            yield Problem(function.location, f"unknown kernel '{name}'", suggest(name, known))
        elif name:
            faults = _backward_faults(function.signature, known[name].signature)
            yield from (fault.at(known[name].location) for fault in faults)


def needs_backward(function: Function) -> bool:
    """False for a kernel that only returns integers or booleans, which have no gradient."""
    rules = dict(function.kernel.dtypes) if function.kernel else {}
    dtypes = [rules.get(result.label, "") for result in function.signature.results]
    return any(p.type.mutable for p in function.signature.parameters) or any(
        isinstance(rule, str) or re.search("float|complex", rule[0].name) for rule in dtypes
    )
