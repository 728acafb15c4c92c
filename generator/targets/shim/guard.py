"""What a C function tells native/safety/ that it uses. All of it follows from its effects."""

from collections.abc import Iterator

from ...abi.kinds import Kind, kind_of
from ...abi.model import CFunction, CParameter, Form
from ...registry.model import Effect, Function
from ..rendering import fold

_TRAITS = (Effect.READS, Effect.RESHAPES, Effect.DIFFERENTIATES, Effect.EXCLUSIVE)


def _use(parameter: CParameter, entry: Function) -> str:
    """If a function changes autograd's records and marks no argument, any may be the one."""
    if parameter.use.mutable:
        return "write"
    is_unmarked = not entry.effects & {Effect.WRITES, Effect.DIFFERENTIATES}
    annotates = parameter.row.is_tensor and Effect.STATE in entry.effects and is_unmarked
    return "annotate" if annotates else "read"


def _is_locked(parameter: CParameter, entry: Function) -> bool:
    row = parameter.row
    if row.stem == "tensor_list":  # A list never changes, but its tensors may.
        return Effect.READS in entry.effects
    if parameter.form is Form.ARRAY:
        return row.is_tensor or kind_of(row) is Kind.SUBSCRIPT
    return row.is_tensor or bool(row.holds)


def _input(parameter: CParameter, entry: Function) -> str:
    length = f", c_{parameter.name}_len" * (parameter.form is Form.ARRAY)
    return f"safety::item(safety::Use::{_use(parameter, entry)}, c_{parameter.name}{length})"


def statements(function: CFunction) -> Iterator[str]:
    entry = function.entry
    items = [_input(p, entry) for p in function.inputs if _is_locked(p, entry)]
    items += [
        f"safety::result(c_{p.name})"
        for p in function.outputs
        if p.row.is_tensor or p.row.stem == "tensor_list"
    ]
    # With nothing to lock, only what may read a shared setting waits for a call that changes one.
    stands_apart = entry.effects & {Effect.STATE, Effect.BLOCKS, Effect.THREAD}
    if stands_apart and not items and Effect.EXCLUSIVE not in entry.effects:
        return
    traits = [f"safety::k{each.title()}" for each in _TRAITS if each in entry.effects]
    yield "safety::Guard c_guard_;"
    head = f"if (safety::is_wanted()) c_guard_.enter({' | '.join(traits) or 'safety::kNone'}, {{"
    yield fold(items, head, "});", 2)


def filled(function: CFunction) -> str:
    """The call, with zeros in the result if it is one of ATen's ops that fill nothing."""
    entry = function.entry
    is_empty = entry.declares_effects and entry.aten and Effect.UNINITIALISED in entry.effects
    gives_a_tensor = [output.row.is_tensor for output in function.outputs] == [True]
    return f"safety::cleared({entry.call})" if is_empty and gives_a_tensor else entry.call
