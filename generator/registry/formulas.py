"""Reads arithmetic in the tape's opcodes: their partials, and elementwise ops' formulas."""

import ast
import re
from collections.abc import Collection, Mapping

from .model import Formula
from .problems import Fault, suggest

OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "div",
    ast.USub: "neg",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.Eq: "eq",
    ast.NotEq: "ne",
}
_SYNTAX = (ast.Call, ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Load)
_CONDITION = re.compile(r"(\w+) *= *(?:'(\w*)'|(-?\d+(?:\.\d+)?)) *: *")


def tree(text: str, what: str = "formula") -> ast.expr:
    try:
        root = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError, RecursionError):
        root = None
    if root is None or not all(map(_is_plain, ast.walk(root))):
        raise Fault(f"cannot read the {what} '{text}'", "use + - * /, numbers and other opcodes")
    return root


def _is_plain(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return type(node.value) in (int, float)
    if isinstance(node, ast.Compare):
        return len(node.ops) == 1
    return isinstance(node, _SYNTAX + tuple(OPERATORS))


def _calls(root: ast.expr) -> dict[ast.expr, int]:
    return {node.func: len(node.args) for node in ast.walk(root) if isinstance(node, ast.Call)}


def variables(root: ast.expr) -> tuple[str, ...]:
    calls = _calls(root)
    names = (node.id for node in ast.walk(root) if isinstance(node, ast.Name) and node not in calls)
    return tuple(sorted(set(names)))


def check_variables(names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise Fault(f"unknown name '{name}'", suggest(name, known))


def check_calls(root: ast.expr, arities: Mapping[str, int]) -> None:
    for function, count in _calls(root).items():
        name = ast.unparse(function)
        check_variables([name], arities)
        if count != arities[name]:
            raise Fault(f"{name} takes {arities[name]} operands", "correct the call")


def parse(stem: str, text: str) -> Formula:
    """`exponent=2: self * self` holds only for that value of that argument."""
    conditions: list[tuple[str, str | float]] = []
    while found := _CONDITION.match(text):
        conditions.append((found[1], found[2] if found[3] is None else float(found[3])))
        text = text[found.end() :]
    return Formula(stem, text, variables(tree(text)), tuple(conditions))


def as_cpp(node: ast.expr, fixed: Mapping[str, str]) -> str:
    """The formula for a direct loop, with some of its variables replaced."""

    def inner(operand: ast.expr) -> str:
        text = as_cpp(operand, fixed)
        return text if re.fullmatch(r"[\w.]+", text) else f"({text})"

    signs = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Lt: "<", ast.LtE: "<="}
    signs |= {ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
    match node:
        case ast.BinOp(ast.Name(name), ast.Mult(), right) if fixed.get(name) == "1":
            return as_cpp(right, fixed)
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return f"{inner(left)} {signs[type(sign)]} {inner(right)}"
        case ast.UnaryOp(_, operand):
            return f"-{inner(operand)}"
        case ast.Call(ast.Name("abs"), [operand]):
            return f"std::abs({as_cpp(operand, fixed)})"
        case ast.Call(ast.Name("where"), [condition, first, second]):
            return f"{as_cpp(condition, fixed)} ? {inner(first)} : {inner(second)}"
        case ast.Call():
            raise Fault(f"'{ast.unparse(node)}' would not round as ATen does", "remove 'direct'")
    return fixed.get(ast.unparse(node), ast.unparse(node))
