"""How an exported program is called: its nested arguments and results, and its inputs' sizes."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any

from torch.utils import _pytree as pytree

from opsmith.plan._exported_nodes import Inexpressible, Json, Value, name_of


def _keys(spec: Any) -> list[Any] | None:
    """The keys of a container that becomes a dict, or None for a sequence."""
    kind, context = spec.type, spec.context
    if kind is pytree.namedtuple or issubclass(kind, Sequence):
        return None
    if issubclass(kind, defaultdict):
        context = context[1]
    elif not issubclass(kind, Mapping) and is_dataclass(kind) and isinstance(context, list):
        context = context[0]
    if not isinstance(context, list) or len(context) != spec.num_children:
        raise Inexpressible(f"an argument or result of type {kind.__name__}")
    for key in context:
        if not isinstance(key, str | int):
            raise Inexpressible(f"the dict key {key!r}")
    return context


def tree_of(spec: Any, leaves: Iterator[Any]) -> list[Any]:
    """A leaf is a Value, which stands for a tensor, or else a constant."""
    if spec.is_leaf():
        if isinstance(leaf := next(leaves), Value):
            return ["tensor"]
        if isinstance(leaf, float) and not math.isfinite(leaf):
            return ["float", str(leaf)]
        return ["value", leaf]
    keys, children = _keys(spec), [tree_of(child, leaves) for child in spec.children()]
    if keys is not None:
        return ["dict", list(zip(keys, children, strict=True))]
    is_tuple = spec.type is pytree.namedtuple or issubclass(spec.type, tuple)
    return ["tuple" if is_tuple else "list", children]


def _nested(spec: Any, leaves: Iterator[Any]) -> Any:
    """Each container as a dict, in which a named tuple's fields have both their names."""
    if spec.is_leaf():
        return next(leaves)
    children = [_nested(child, leaves) for child in spec.children()]
    fields = spec.context._fields if spec.type is pytree.namedtuple else _keys(spec) or ()
    return dict(enumerate(children)) | dict(zip(fields, children, strict=False))


class _ByName(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        # The program does not say what `*args` and `**kwargs` were called, but has `args_0`.
        parts = (key.rpartition("_") for key in self)
        return self | {
            int(n): self[f"{name}_{n}"] for base, _, n in parts if base == name and n.isdigit()
        }


def by_name(program: Any, leaves: Sequence[Any]) -> Mapping[str, Any]:
    """The arguments as the program's guards refer to them."""
    positional, keywords = _nested(program.call_spec.in_spec, iter(leaves)).values()
    names = program.module_call_graph[0].signature.forward_arg_names or ()
    named = {name: argument for name, argument in keywords.items() if isinstance(name, str)}
    return _ByName(zip(names, positional.values(), strict=False), **named, flat_args=leaves)


def _linear(size: Any) -> tuple[Any, int, int]:
    """As `symbol * times + plus`. Another expression is a size of its own, which guards relate."""
    plus, term = size.as_coeff_Add()
    times, symbol = term.as_coeff_Mul()
    if symbol.is_Symbol and times.is_Integer and times > 0 and plus.is_Integer:
        return symbol, int(times), int(plus)
    return size, 1, 0


def sizes_and_inputs(examples: Mapping[str, Any], ranges: Mapping[Any, Any]) -> Json:
    """The graph's "sizes" and "inputs", for the fake tensors that the program was traced with."""
    shapes = {
        name: [size if isinstance(size, int) else size.node.expr for size in example.shape]
        for name, example in examples.items()
    }
    least, most = defaultdict(list), defaultdict(list)
    for size in (size for shape in shapes.values() for size in shape):
        if not isinstance(size, int) and not size.is_Integer:
            symbol, times, plus = _linear(size)
            stated = ranges.get(size)
            # Tracing takes every size to be at least 2, and PyTorch then lets 0 and 1 through.
            lower = int(stated.lower) if stated and stated.lower > 2 else 0
            least[symbol].append(-((plus - lower) // times))
            if stated and stated.upper.is_Integer:
                most[symbol].append((int(stated.upper) - plus) // times)
    names = {symbol: f"s{index}" for index, symbol in enumerate(least)}
    # If only `s + 1` is a size, `s` may be -1. A plan's symbols start at 0.
    shifts = {symbol: max(-max(bounds), 0) for symbol, bounds in least.items()}

    def described(size: Any) -> Any:
        if isinstance(size, int) or size.is_Integer:
            return int(size)
        symbol, times, plus = _linear(size)
        return {"size": names[symbol], "times": times, "plus": plus - times * shifts[symbol]}

    sizes = {
        names[symbol]: {
            "min": max(least[symbol]) + shift,
            "max": min(most[symbol]) + shift if most[symbol] else None,
        }
        for symbol, shift in shifts.items()
    }
    inputs = [
        {"name": name, "dtype": name_of(examples[name].dtype), "shape": [*map(described, shape)]}
        for name, shape in shapes.items()
    ]
    return {"sizes": sizes, "inputs": inputs}
