"""A pack's ops that have no kernel, in the terms of libtorch's dispatcher."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...abi.model import CFunction, CParameter, Form
from ...registry.model import Default, Effect, Member, Parameter, Signature, Type, TypeUse
from ..rendering import c_string

# The types that the dispatcher's schemas share with the registry. It takes another enum's code.
_SHARED = (
    *("Tensor", "bool", "int", "float", "str", "Scalar", "Device", "Generator"),
    *("ScalarType", "Layout", "MemoryFormat"),
)


@dataclass(frozen=True)
class Boxed:
    key: str
    schema: str
    is_opaque: str
    statements: list[str]


def _name(row: Type) -> str:
    return row.like or row.name


def _is_coded(row: Type) -> bool:
    return row.kind == "enum" and _name(row) not in _SHARED


def why_absent(function: CFunction) -> str | None:
    """Why `torch.ops` lacks the function, unless it has it."""
    entry = function.entry
    if not (entry.places and entry.fallible):
        return "it is only a C function"
    if any(p.type.base.kind == "absent" for p in entry.signature.parameters):
        return "it keeps the place of a removed argument"
    uses = [p.use for p in function.inputs if not _is_coded(p.row) or p.form is not Form.VALUE]
    for use in uses + [result.type for result in entry.signature.results]:
        if _name(use.base) not in _SHARED:
            return f"the dispatcher has no {use}"
    if Effect.OPAQUE in entry.effects and not any(p.row.is_tensor for p in function.inputs):
        return "it is opaque, and no tensor tells its device"
    return None


def _use(use: TypeUse) -> TypeUse:
    """A size is a plain integer here, since the call takes one."""
    return replace(
        use, base=replace(use.base, name="int" if _is_coded(use.base) else _name(use.base))
    )


def _parameter(parameter: Parameter) -> Parameter:
    default = parameter.default
    if default and isinstance(default.value, Member):
        default = Default(str(default.value.code), default.value.code)
    return replace(parameter, type=_use(parameter.type), default=default)


def _schema(signature: Signature) -> str:
    results = tuple(replace(result, type=_use(result.type)) for result in signature.results)
    return str(Signature("", "", tuple(map(_parameter, signature.parameters)), results))


def _reading(parameter: CParameter) -> Iterator[str]:
    name, use = parameter.name, parameter.use
    value = f"torch::jit::peek(c_stack, {parameter.position}, c_count)"
    if _is_coded(parameter.row):
        code = f'c10::checked_convert<int32_t>({value}.toInt(), "int32_t")'
        yield f'const auto {name} = to_{parameter.row.stem}({code}, "{name}");'
        return
    kind = parameter.row.cpp
    if use.is_list:
        kind = f"c10::List<std::optional<{kind}>>" if use.optional_items else f"std::vector<{kind}>"
    kind = f"std::optional<{kind}>" if use.optional else kind
    if use.is_list and not use.optional_items:
        yield f"const auto c_{name} = {value}.to<{kind}>();"
        yield f"const auto {name} = registration::viewed(c_{name});"
    else:
        yield f"{'auto' if use.mutable else 'const auto'} {name} = {value}.to<{kind}>();"


def _statements(function: CFunction) -> Iterator[str]:
    entry = function.entry
    yield f"constexpr size_t c_count = {len(function.inputs)};"
    for parameter in function.inputs:
        yield from _reading(parameter)
    yield from (f"{check};" for check in entry.checks)
    signature = entry.signature
    changed = [p.name for p in map(signature.mutated_by, signature.results) if p]
    if function.outputs:
        yield f"registration::give<{len(signature.results)}>(c_stack, c_count, {entry.call});"
    else:  # As in the shim, the call need not return the arguments that are its results.
        yield from (f"{entry.call};", "torch::jit::drop(c_stack, c_count);")
        yield from (f"c_stack.emplace_back({name});" for name in changed)


def boxed(function: CFunction) -> Boxed:
    entry = function.entry
    is_opaque = str(Effect.OPAQUE in entry.effects).lower()
    return Boxed(
        entry.key, c_string(_schema(entry.signature)), is_opaque, list(_statements(function))
    )
