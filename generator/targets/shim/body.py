"""The statements of one fallible C function."""

from collections.abc import Iterator

from ...abi.model import Abi, CFamily, CFunction, CParameter, Form
from ...registry.model import LIBTORCH, DirectLoop, Effect
from . import guard


def _conversion(parameter: CParameter, library: str) -> str:
    """The C++ expression that turns the parameter's C form into what the call takes."""
    name, convert = parameter.name, f"to_{parameter.row.stem}"
    if parameter.form is Form.VALUE:
        return f'{convert}(c_{name}, "{name}")'
    passed = f"c_{name}"
    if parameter.form is Form.ARRAY:
        passed += f", c_{name}_len"
        helper = "optional_" * parameter.nullable + "list_of"
        helper += "_optionals" * parameter.use.optional_items
        helper = helper if library == LIBTORCH else "items_of"
    else:
        helper = "nullable" if parameter.form is Form.NULLABLE else "optional_value"
    return f'{helper}<{parameter.row.cpp}, {convert}>({passed}, "{name}")'


def _direct_path(function: CFunction, loop: DirectLoop) -> Iterator[str]:
    operands = [operand.name for operand in loop.operands]
    yield f"const auto formula = [](auto {', auto '.join(operands)}) {{ return {loop.formula}; }};"
    conditions = [f"direct::is({p.name}, {p.default.text})" for p in loop.at_default if p.default]
    run = f"direct::map(c_{function.outputs[0].name}, " if function.outputs else "direct::update("
    conditions.append(f"{run}formula, {', '.join(operands)})")
    yield f"if ({' && '.join(conditions)}) return nullptr;"


def _delivery(function: CFunction) -> Iterator[str]:
    def output(parameter: CParameter, value: str) -> str:
        return f"Output{{c_{parameter.name}, from_{parameter.row.stem}({value})}}"

    call = guard.filled(function)
    if not function.outputs:
        yield f"{call};"
    elif len(function.entry.signature.results) == 1:
        yield f"deliver({output(function.outputs[0], call)});"
    else:
        yield f"auto outcome = {call};"
        each = (output(p, f"std::move(std::get<{p.position}>(outcome))") for p in function.outputs)
        yield "deliver(\n      " + ",\n      ".join(each) + ");"


def _escapes_a_plan(function: CFunction) -> bool:
    """An opaque function that only answers a question about a handle does not."""
    effects = function.entry.effects
    has_tensors = any(parameter.row.is_tensor for parameter in function.parameters)
    is_hidden = Effect.OPAQUE in effects and Effect.RECORDED not in effects
    return is_hidden and (has_tensors or len(effects) > 1)


def statements(function: CFunction, family: CFamily, abi: Abi) -> Iterator[str]:
    entry, library = function.entry, family.entry.library
    if abi.registry.is_pack and library == LIBTORCH:
        yield "support::require_current_build();"
    for output in function.outputs:
        yield f'require(c_{output.name}, "{output.name}");'
    for parameter in function.inputs:
        kind = "auto" if parameter.use.mutable else "const auto"
        yield f"{kind} {parameter.name} = {_conversion(parameter, library)};"
    if library == LIBTORCH:
        yield from guard.statements(function)
    if entry.direct:
        yield from _direct_path(function, entry.direct)
    if library == LIBTORCH:
        yield "route_warnings();"
        if _escapes_a_plan(function):
            yield f'recording::forbid_opaque("{entry.signature.full_name}");'
    if entry.factory and any(parameter.row.is_tensor for parameter in function.inputs):
        yield "const c10::NoGradGuard makes_a_leaf;"
    for check in () if entry.kernel else entry.checks:  # A kernel's run with its rules.
        yield f"{check};"
    yield from _delivery(function)
