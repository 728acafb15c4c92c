"""One pytest case for each op function. The comparison itself is in `opsmith._harness`."""

from collections.abc import Iterator, Mapping

from ...abi.model import Abi, CFamily, CFunction
from ...registry import kernels as rules
from ...registry.examples import python_name
from ...registry.model import Effect, Function, Kernel, Registry
from .. import kernels
from ..python import view as python
from ..rendering import fold, quoted, render
from . import values

FOLDERS = {"tests": "Each op's comparison with PyTorch, and each C function's refusals."}


def _literal(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{quoted(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    return quoted(value) if isinstance(value, str) else str(value)


def _operators(function: Function, registry: Registry) -> list[str]:
    """Those that call one of its names, unless it needs more than their operands."""
    required = sum(not parameter.default for parameter in function.signature.parameters)
    starts_with_tensor = any(p.type.is_one_tensor for p in function.signature.parameters[:1])
    return [
        operator.expression
        for operator in registry.operators
        if operator.op in function.places and starts_with_tensor and required == operator.operands
    ]


def _tied(name: str, function: Function, kernel: Kernel) -> list[int]:
    """The dimensions of a tensor that cannot grow while the other arguments stay as they are."""
    signature, shapes = function.signature, dict(kernel.shapes)
    rule = shapes[name]
    required = [
        p.name for p in signature.parameters if p.type.is_one_tensor and not p.type.optional
    ]
    if isinstance(rule, str) or any(shapes[other] == name for other in required):
        return [-1]
    sizes = [
        size for other in {name, *required} for size in shapes[other] if shapes[other] not in shapes
    ]
    return [
        index - len(rule) * (rules.ANY_DIMENSIONS in rule[:index])
        for index, size in enumerate(rule)
        if size != rules.ANY_DIMENSIONS
        and (not size.isidentifier() or signature.parameter(size) or sizes.count(size) > 1)
    ]


def _kernel_fields(function: Function, kernel: Kernel, family: CFamily) -> dict[str, object]:
    def allowed(name: str) -> list[str]:
        rule = dict(kernel.dtypes)[name]
        # A cycle of tensors that are each like another allows any dtype.
        for _ in kernel.dtypes:
            rule = dict(kernel.dtypes)[rule] if isinstance(rule, str) else rule
        return ["complex64", "int8", "float64"] if isinstance(rule, str) else [m.name for m in rule]

    names = [p.name for p in function.signature.parameters if p.type.is_one_tensor]
    shapes = dict(kernel.shapes)
    backward = [f for f in family.entry.functions if f.signature.full_name == kernel.backward]
    gradients = [result.label for f in backward for result in f.signature.results]
    is_ranked = {
        n: not isinstance(shapes[n], str) and rules.ANY_DIMENSIONS not in shapes[n] for n in names
    }
    return {
        "dtypes": {python_name(name): allowed(name) for name in names},
        "tied": {python_name(n): tied for n in names if (tied := _tied(n, function, kernel))},
        "ranked": [python_name(name) for name in names if is_ranked[name]],
        "differentiable": [python_name(name) for name in names if f"grad_{name}" in gradients],
        "refuses_gradients": not backward and rules.needs_backward(function),
        "has_cuda": bool(kernel.cuda),
    }


def _torch_names(function: CFunction, family: CFamily, abi: Abi) -> list[str]:
    """Where `opcheck` finds it. An example's enums are words, but `torch.ops` takes their codes."""
    entry = function.entry
    # Two runs of these differ, or a tracer cannot follow them.
    untraceable = {Effect.OPAQUE, Effect.RANDOM, Effect.RESHAPES, Effect.UNINITIALISED}
    if entry.kernel:
        is_checked = entry.compare != "shape"
    else:
        has_words = any(p.row.members and p.row.stub == "str" for p in function.inputs)
        is_offered = function in kernels.offered_functions(family, abi)
        is_checked = is_offered and not (has_words or entry.effects & untraceable)
    names = [f"{abi.prefix}::{kernels.spelling.dispatcher_name(entry)}"] * is_checked
    return [*names, entry.kernel.alias] if entry.kernel and entry.kernel.alias else names


def arguments(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    """The arguments of the function's `OpCase`, less those that have nothing to say."""
    entry, parameters = function.entry, function.entry.signature.parameters
    overloads = python.overloads(entry, family.entry)
    declared = [p for p in overloads[0].parameters if p.name not in overloads[0].extras]
    fields: dict[str, object] = {
        "effects": [str(effect) for effect in Effect if effect in entry.effects],
        "defaults": {p.name: p.default for p in declared if p.default},
        "others": {
            python_name(p.name): each for p in parameters if (each := values.others(p, entry))
        },
        "mutates": [python_name(p.name) for p in parameters if p.type.mutable],
        "statistics": [p.name for p in parameters if p.type.mutable and p.type.optional],
        "operators": _operators(entry, abi.registry),
        "torch_names": _torch_names(function, family, abi),
        "reference": entry.reference,
        "compare": entry.compare != "values" and entry.compare,
        "is_guarded": bool(
            entry.checks or entry.kernel or (abi.registry.is_pack and not entry.aten)
        ),
        "aten": entry.aten != entry.signature.name and abi.registry.is_pack and entry.aten,
    }
    for extra in ("out", "inplace", "requires_grad"):
        places = [str(p) for o in overloads if extra in o.extras for p in o.places]
        fields[f"takes_{extra}"] = next(iter(places), None)
    fields |= _kernel_fields(entry, entry.kernel, family) if entry.kernel else {}
    yield from ("LIBRARY", quoted(entry.key), _literal([str(place) for place in entry.places]))
    yield _literal([python_name(parameter.name) for parameter in parameters])
    for name, value in fields.items():
        if isinstance(value, dict) and value:
            items = [f"{quoted(key)}: {_literal(item)}" for key, item in value.items()]
            yield fold(items, f"{name}={{", "}", 8)
        elif value:
            yield f"{name}={_literal(value)}"


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    # One run of pytest cannot import two files of one name, so a pack's carry its own.
    start = f"tests/test_{abi.prefix}" if abi.registry.is_pack else "tests/test"
    checked = [f for f in abi.functions if f.entry.fallible and f.parameters]
    if checked:
        text = render("tests/c_arguments_test.py.j2", abi=abi, functions=checked)
        yield f"{start}_c_arguments.py", text
    for family in abi.families:
        if family.entry.kind == "op":
            cases = [
                (
                    f.entry,
                    "KernelCase" if f.entry.kernel else "OpCase",
                    list(arguments(f, family, abi)),
                )
                for f in family.functions
                if f.entry.places
            ]
            text = render("tests/family_test.py.j2", abi=abi, cases=cases)
            yield f"{start}_{family.name}_ops.py", text
