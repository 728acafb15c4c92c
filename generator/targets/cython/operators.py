"""The operators of the `Tensor` type."""

from collections.abc import Iterator

from ...registry.model import Operator, Place
from ..python import view as python
from ..rendering import render


def _variable(place: Place) -> str:
    return f"OP_{place.namespace}_{place.name}".replace(".", "_").upper()


def _result(operator: Operator) -> str:
    op = _variable(operator.op)
    if operator.operands == 1:
        return f"{op}(self)"
    result = f"operate({op}, {'other, self' if operator.swaps else 'self, other'})"
    has_modulo = "modulo=None" in python.special_method(operator).parameters
    return f"{result} if modulo is None else NotImplemented" if has_modulo else result


def emit(operators: tuple[Operator, ...], package: str) -> Iterator[tuple[str, str]]:
    ops = {_variable(operator.op): operator.op for operator in operators}
    methods = [(python.special_method(operator), _result(operator)) for operator in operators]
    yield f"{package}/operators.pxi", render("cython/operators.pxi.j2", ops=ops, methods=methods)
