"""For the tape's opcodes: formulas, derivative rules, the recorder's methods, docs and tests."""

import ast
from collections.abc import Iterator

from ...abi.model import Abi
from ..rendering import render

FOLDERS = {"tape": "The formulas and derivatives of the tape's opcodes."}
_OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "div", ast.USub: "neg"}
# Python swaps a comparison's operands itself, and has no reflected method for one.
_COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")


def _built(node: ast.AST) -> str:
    def applied(name: str, *operands: ast.AST) -> str:
        return f"graph.apply(Op::{name}_, {', '.join(map(_built, operands))})"

    match node:
        case ast.BinOp(left, operator, right):
            return applied(_OPERATORS[type(operator)], left, right)
        case ast.UnaryOp(_, operand) if not isinstance(operand, ast.Constant):
            return applied("neg", operand)
        case ast.Call(ast.Name(name), operands):
            return applied(name, *operands)
        case ast.Name(name):
            return name
    return f"graph.constant({ast.unparse(node)})"


def rule(partial: str) -> str:
    """The C++ that adds a partial derivative to a graph."""
    return _built(ast.parse(partial, mode="eval").body)


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    registry = abi.registry
    files = {
        "tape/formulas.h": "tape/formulas.h.j2",
        "tape/opcodes.h": "tape/opcodes.h.j2",
        "tape/partials.cpp": "tape/partials.cpp.j2",
        f"cython/{registry.prefix}/symbol_methods.pxi": "tape/symbol_methods.pxi.j2",
        f"python/{registry.prefix}/_generated/opcodes.py": "tape/opcodes.py.j2",
        f"python/{registry.prefix}/_generated/symbol_methods.pyi": "tape/symbol_methods.pyi.j2",
        f"python/{registry.prefix}/_generated/symbol_methods.py": "python/stub_only.py.j2",
        "docs/opcodes.rst": "tape/opcodes.rst.j2",
        "tests/test_opcodes.py": "tape/opcodes_test.py.j2",
    }
    values = {
        "opcodes": registry.opcodes,
        "operations": [opcode for opcode in registry.opcodes if opcode.operands],
        "comparisons": _COMPARISONS,
        "rule": rule,
    }
    for path, template in files.items() if registry.opcodes else ():
        yield path, render(template, **values)
