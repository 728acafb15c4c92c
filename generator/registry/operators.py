"""Reads an entry's `operators`, such as `self + other`, and derives the forms that follow."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .model import METHOD, Function, Operator, Place, Variant
from .problems import Fault, Problem, suggest

_ARITHMETIC = {
    "+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow",
    "@": "matmul", "&": "and", "|": "or", "^": "xor", "<<": "lshift", ">>": "rshift",
}  # fmt: skip
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
_UNARY = {"-self": "neg", "+self": "pos", "~self": "invert", "abs(self)": "abs"}
_KNOWN = {
    **{text: (name, 1, False) for text, name in _UNARY.items()},
    **{f"self {s} other": (name, 2, False) for s, name in (_ARITHMETIC | _COMPARISONS).items()},
    **{f"other {s} self": (name, 2, True) for s, name in _ARITHMETIC.items()},
}


def parse(text: str, places: tuple[Place, ...]) -> Operator:
    """The operator calls the entry's first Python name, and so has all of its overloads."""
    spaced = re.sub(r"^(self|other)\s*(\W+?)\s*(self|other)$", r"\1 \2 \3", text.strip())
    if spaced not in _KNOWN:
        raise Fault(f"unknown operator '{text}'", suggest(spaced, _KNOWN))
    if not places:
        raise Fault("an operator needs a Python name to call", "add 'python: [private]'")
    name, operands, is_reflected = _KNOWN[spaced]
    return Operator(spaced, name, operands, places[0], is_reflected)


def _derived(operator: Operator, function: Function, others: list[Function]) -> Iterator[Operator]:
    if operator.is_reflected or operator.name not in _ARITHMETIC.values():
        return
    symbol = operator.expression.split()[1]
    yield replace(operator, expression=f"other {symbol} self", is_reflected=True, swaps=True)
    for other in others:
        if other.derived_from == function.key and other.variant is Variant.INPLACE:
            for place in [place for place in other.places if place.namespace == METHOD][:1]:
                yield replace(operator, expression=f"self {symbol}= other", op=place, assigns=True)


def gather(functions: list[Function], problems: list[Problem]) -> tuple[Operator, ...]:
    """Every operator of a tensor. A reflected one that an entry declares wins over a swap."""
    found: dict[str, Operator] = {}
    for function in functions:
        for operator in function.operators:
            if found.setdefault(operator.expression, operator) != operator:
                fault = f"duplicate operator '{operator.expression}'"
                problems.append(Problem(function.location, fault, "keep it on one op"))
    for function in functions:
        for operator in function.operators:
            for derived in _derived(operator, function, functions):
                found.setdefault(derived.expression, derived)
    return tuple(sorted(found.values(), key=lambda o: (o.name, o.assigns, o.is_reflected)))
