"""For the tape's opcodes: formulas, derivative rules, the recorder's methods, docs and tests."""

import ast
from collections.abc import Callable, Iterator

from ...abi.model import Abi
from ...registry.formulas import OPERATORS, tree
from ..rendering import render

FOLDERS = {"tape": "The formulas and derivatives of the tape's opcodes."}
# Python swaps a comparison's operands itself, and has no reflected method for one.
_COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")


def built(node: ast.AST, applied: Callable[[str, str], str], leaf: Callable[[ast.AST], str]) -> str:
    """The C++ that builds an expression, from that for an opcode's operands and for a leaf."""

    def whole(name: str, *operands: ast.AST) -> str:
        return applied(name, ", ".join(built(each, applied, leaf) for each in operands))

    match node:
        case ast.BinOp(left, operator, right) | ast.Compare(left, [operator], [right]):
            return whole(OPERATORS[type(operator)], left, right)
        case ast.UnaryOp(_, operand) if not isinstance(operand, ast.Constant):
            return whole("neg", operand)
        case ast.Call(ast.Name(name), operands):
            return whole(name, *operands)
    return leaf(node)


def rule(partial: str) -> str:
    """The C++ that adds a partial derivative to a graph."""

    def leaf(node: ast.AST) -> str:
        return node.id if isinstance(node, ast.Name) else f"graph.constant({ast.unparse(node)})"

    return built(
        tree(partial), lambda name, operands: f"graph.apply(Op::{name}_, {operands})", leaf
    )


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
