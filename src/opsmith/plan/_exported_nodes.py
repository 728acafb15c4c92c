"""Turns the calls in an exported graph into a plan's nodes."""

import math
import operator
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import cast_symbool_to_symint_guardless

Json = dict[str, Any]

_OPERATORS = "add sub mul floordiv mod truediv pow eq ne lt le gt ge and_ or_ not_ neg abs"
# Each function of sizes, and the built-in op that does the same.
_ARITHMETIC = {getattr(operator, name): name.rstrip("_") for name in _OPERATORS.split()} | {
    **dict.fromkeys((int, math.trunc, torch.sym_int, cast_symbool_to_symint_guardless), "int"),
    **dict.fromkeys((math.sqrt, torch.sym_sqrt, torch._sym_sqrt), "sqrt"),
    **dict.fromkeys((float, torch.sym_float), "float"),
    abs: "abs",
    math.ceil: "ceil",
    math.floor: "floor",
    torch.sym_not: "not",
    torch.sym_ite: "if",
}
_FOLDS = {min: "min", max: "max", torch.sym_min: "min", torch.sym_max: "max"}


@dataclass(frozen=True)
class Value:
    """An input, a tensor or a node's result, by its number in the plan."""

    number: int


class Inexpressible(RuntimeError):
    def __init__(self, what: str) -> None:
        super().__init__(f"a plan cannot express {what}")
        self.has_line = False


def name_of(constant: Any) -> str:
    """Of a dtype, layout, memory format or device."""
    return str(constant).removeprefix("torch.")


def _encoded(argument: Any) -> Any:
    if isinstance(argument, Value):
        return {"value": argument.number}
    if isinstance(argument, list | tuple):
        return list(map(_encoded, argument))
    if isinstance(argument, torch.dtype | torch.layout | torch.memory_format | torch.device):
        return name_of(argument)
    if isinstance(argument, complex):
        return {"complex": _encoded([argument.real, argument.imag])}
    if isinstance(argument, float) and not math.isfinite(argument):
        return {"float": str(argument)}
    if argument is None or isinstance(argument, int | float | str):
        return argument
    raise Inexpressible(f"an argument of type {type(argument).__name__}")


def _line_of(node: Any) -> str | None:
    frames = re.findall(r'File "(.*)", line (\d+)', node.meta.get("stack_trace") or "")
    own = [
        frame for frame in frames if not frame[0].startswith(("<eval", torch.__path__[0] + os.sep))
    ]
    return ":".join(own[-1]) if own else None


def _is_written_in_python(op: Any) -> bool:
    keys = ("", "CPU", "CUDA", "CompositeExplicitAutograd", "CompositeImplicitAutograd")
    name = op.name().replace("::", "/")
    return op.namespace != "aten" and any(f"{name}/{key}" in torch.library._impls for key in keys)


class Nodes:
    """A plan's nodes so far, whose results are numbered from `first`."""

    def __init__(self, first: int) -> None:
        self.nodes: list[Json] = []
        self._count = first

    def add(self, op: str, arguments: Json, results: int = 1, **modes: Any) -> Any:
        """Gives what Python would: None, the one result, or a tuple of them."""
        encoded = {name: _encoded(argument) for name, argument in arguments.items()}
        self.nodes.append({"op": op, "arguments": encoded, "results": results, **modes})
        values = tuple(map(Value, range(self._count, self._count + results)))
        self._count += results
        return values[0] if results == 1 else values or None

    def built_in(self, name: str, *arguments: Any) -> Any:
        named = dict(zip("abc", arguments, strict=False))
        return self.add(f"plan::{name}", named, int(name != "assert"))

    def arithmetic(self, function: Any, *arguments: Any) -> Any:
        """Applies a Python function to numbers, which may be known only when the plan runs."""
        if function is torch.sym_sum:
            terms = arguments[0] if isinstance(arguments[0], Sequence) else arguments
            return reduce(lambda a, b: self.built_in("add", a, b), terms)
        if function in _FOLDS:
            return reduce(lambda a, b: self.built_in(_FOLDS[function], a, b), arguments)
        if function in (operator.lshift, operator.rshift):
            scale = self.built_in("pow", 2, arguments[1])
            name = "mul" if function is operator.lshift else "floordiv"
            return self.built_in(name, arguments[0], scale)
        if function is round:
            if any(digits is not None for digits in arguments[1:]):
                raise Inexpressible("round() of a size to some digits")
            return self.built_in("round", arguments[0])
        if function not in _ARITHMETIC:
            raise Inexpressible(getattr(function, "__name__", str(function)))
        return self.built_in(_ARITHMETIC[function], *arguments)

    def inline(self, module: Any, inputs: Sequence[Any], modes: Json) -> Any:
        """Adds a graph module's calls, each under `modes`, and gives what it returns."""
        values = dict(zip(module.graph.find_nodes(op="placeholder"), inputs, strict=True))
        for node in module.graph.nodes:
            args, kwargs = torch.fx.node.map_arg((node.args, node.kwargs), values.__getitem__)
            if node.op == "output":
                return args[0]
            if node.op == "get_attr":
                values[node] = operator.attrgetter(node.target)(module)
            elif node.op != "placeholder":
                try:
                    values[node] = self._call(node.target, args, kwargs, modes)
                except Inexpressible as error:
                    if not error.has_line and (line := _line_of(node)):
                        error.args, error.has_line = (f"{line}: {error}",), True
                    raise

    def _call(self, target: Any, args: Sequence[Any], kwargs: Json, modes: Json) -> Any:
        if isinstance(target, torch._ops.OpOverload):
            return self._op(target, args, kwargs, modes)
        if isinstance(target, torch._ops.HigherOrderOperator):
            return self._region(target.name(), args, kwargs, modes)
        if target is operator.getitem:
            whole, index = args
            return self.built_in("item", *args) if isinstance(whole, Value) else whole[index]
        if getattr(target, "__module__", None) == "torch._functorch.predispatch":
            raise Inexpressible("a torch.func transform, such as vmap. Try run_decompositions()")
        return self.arithmetic(target, *args)

    def _op(self, op: Any, args: Sequence[Any], kwargs: Json, modes: Json) -> Any:
        if op.name() == "aten::_assert_scalar":
            return self.built_in("assert", *args, *kwargs.values())
        if op.namespace == "profiler":
            return None
        if _is_written_in_python(op):
            raise Inexpressible(f"{op.name()}, whose kernel is written in Python")
        schema = op._schema
        names = [argument.name for argument in schema.arguments]
        arguments = dict(zip(names, args, strict=False)) | dict(kwargs)
        if op.name() == "aten::_native_batch_norm_legit_functional":
            # Autograd saves these, and would refuse to go back once the buffers are updated.
            for name in ("running_mean", "running_var"):
                arguments[name] = self.add("aten::clone", {"self": arguments[name]})
        return self.add(op.name(), arguments, len(schema.returns), **modes)

    def _region(self, name: str, args: Sequence[Any], kwargs: Json, modes: Json) -> Any:
        if name == "wrap_with_set_grad_enabled":
            is_enabled, body, *inputs = args
            return self.inline(body, inputs, modes | {"grad": is_enabled})
        if name == "wrap_with_autocast":
            device, dtype, is_enabled, _, body, *inputs = args
            cast = name_of(dtype or torch.get_autocast_dtype(device)) if is_enabled else None
            autocast = modes.get("autocast", {}) | {device: cast}
            return self.inline(body, inputs, modes | {"autocast": autocast})
        if name == "with_effects":
            # Its token only orders the calls, and a plan's nodes are in order.
            token, op, *inputs = args
            results = self._call(op, inputs, kwargs, modes)
            return (token, *results) if isinstance(results, tuple) else (token, results)
        raise Inexpressible(name)
