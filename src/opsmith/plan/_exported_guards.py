"""Turns an exported program's guards, which are Python expressions of its inputs, into nodes."""

import ast
import math
import operator
import re
from collections.abc import Mapping
from functools import reduce
from typing import Any

import torch
from torch.fx.experimental.symbolic_shapes import cast_symbool_to_symint_guardless

from opsmith.plan._exported_nodes import Inexpressible, Nodes, Value

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.And: operator.and_,
    ast.Or: operator.or_,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS = (abs, min, max, round, int, float, cast_symbool_to_symint_guardless)
_NAMES = {each.__name__: each for each in (math, torch, *_FUNCTIONS)} | {"inf": math.inf}


def add_guard(nodes: Nodes, guard: str, arguments: Mapping[str, Any]) -> None:
    """`arguments` is what the guard calls `L`: nested mappings, with a Value for each tensor."""

    def apply(op: ast.AST, *operands: Any) -> Any:
        return nodes.arithmetic(_OPERATORS[type(op)], *operands)

    def value(expression: ast.expr) -> Any:
        match expression:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return arguments if name == "L" else _NAMES[name]
            case ast.Subscript(ast.Call(ast.Attribute(tensor, "size" | "stride" as method)), dim):
                named = {"self": value(tensor), "dim": ast.literal_eval(dim)}
                return nodes.add(f"aten::sym_{method}.int", named)
            case ast.Call(ast.Attribute(tensor, "storage_offset")):
                return nodes.add("aten::sym_storage_offset", {"self": value(tensor)})
            case ast.Subscript(whole, key):
                return value(whole)[ast.literal_eval(key)]
            case ast.Attribute(ast.Name("math" | "torch") as module, name):
                return getattr(value(module), name)
            case ast.Attribute(whole, field):
                return value(whole)[field]
            case ast.Call(function, operands):
                return nodes.arithmetic(value(function), *map(value, operands))
            case ast.UnaryOp(op, operand):
                return apply(op, value(operand))
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return apply(op, value(left), value(right))
            case ast.BoolOp(joiner, operands):
                return reduce(lambda a, b: apply(joiner, a, b), map(value, operands))
            case ast.IfExp(test, yes, no):
                return nodes.built_in("if", value(test), value(yes), value(no))
        raise KeyError(expression)

    tree = ast.parse(guard, mode="eval").body
    shown = re.sub(r"\bL\['(\w+)'\]", r"\1", ast.unparse(tree))
    try:
        condition: Value = value(tree)
    except (LookupError, TypeError, Inexpressible):
        advice = ". Export it with contiguous example inputs" if "._base" in guard else ""
        raise Inexpressible(f"the program's guard {shown}{advice}") from None
    nodes.built_in("assert", condition, f"the program was exported for inputs with {shown}")
