"""Examples are the arguments of a Python call. This module checks and rewrites them."""

import ast

from .model import Signature
from .problems import Fault, suggest


def python_name(name: str) -> str:
    return "input" if name == "self" else name


def parse(example: str) -> ast.Call:
    try:
        call = ast.parse(f"f({example})", mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        call = None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        fix = "write the arguments of a Python call, as in '- randn(3, 4), dim=-1'"
        raise Fault(f"cannot read the example '{example}'", fix)
    return call


def bind(example: str, signature: Signature) -> dict[str, ast.expr]:
    """The example's argument for each parameter that it sets, by Python name."""
    call = parse(example)
    names = [python_name(p.name) for p in signature.parameters]
    positional = sum(not p.keyword_only for p in signature.parameters)
    if len(call.args) > positional:
        fault = f"the example has {len(call.args)} positional arguments"
        raise Fault(fault, f"{signature.name} takes at most {positional}")
    bound = dict(zip(names, call.args, strict=False))
    for keyword in call.keywords:
        name = keyword.arg or "**"
        if name not in names:
            raise Fault(f"the example sets an unknown argument '{name}'", suggest(name, names))
        if name in bound:
            raise Fault(f"the example sets '{name}' twice", "keep one of the two")
        bound[name] = keyword.value
    for name, parameter in zip(names, signature.parameters, strict=True):
        if parameter.default is None and name not in bound:
            raise Fault(f"the example lacks the argument '{name}'", f"add '{name}=...'")
    return bound


class _Qualify(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self.module = module

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Attribute(ast.Name(self.module), node.id)


def qualified(node: ast.expr, module: str) -> str:
    """The expression's text with every name looked up in `module`."""
    return ast.unparse(_Qualify(module).visit(node))
