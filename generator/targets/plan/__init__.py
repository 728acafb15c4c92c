"""For plans: the elementwise formulas that they fuse, and the ops that any file may use."""

import ast
from collections.abc import Iterator

from ...abi.model import Abi
from ...registry import formulas
from ...registry.model import Formula
from ..rendering import c_string, render
from ..tape import built

FOLDERS = {"plan": "The formulas that plans fuse, and the ops that an untrusted plan may use."}


def _row(formula: Formula) -> dict[str, str]:
    def leaf(node: ast.AST) -> str:
        if isinstance(node, ast.Name):
            return f"x[{formula.operands.index(node.id)}]"
        return f"Expr({float(ast.unparse(node))})"

    def applied(name: str, operands: str) -> str:
        return f"Expr(Op::{name}_, {{{operands}}})"

    conditions = (
        f"{{{c_string(name)}, {c_string(value)}, 0}}"
        if isinstance(value, str)
        else f"{{{c_string(name)}, nullptr, {value}}}"
        for name, value in formula.conditions
    )
    return {
        "stem": c_string(formula.stem),
        "text": formula.text,
        "operands": ", ".join(map(c_string, formula.operands)),
        "conditions": ", ".join(conditions),
        "value": built(formulas.tree(formula.text), applied, leaf),
    }


def emit(abi: Abi) -> Iterator[tuple[str, str]]:
    registry = abi.registry
    if registry.formulas:
        rows = list(map(_row, registry.formulas))
        yield "plan/formulas.cpp", render("plan/formulas.cpp.j2", formulas=rows)
    if registry.allowed:
        yield "plan/allowed.cpp", render("plan/allowed.cpp.j2", allowed=registry.allowed)
