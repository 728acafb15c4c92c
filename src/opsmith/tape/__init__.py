"""Records a scalar function once, then differentiates it at many points, or sparsely at one."""

from typing import Any

from opsmith.tape._arrays import operation as _operation
from opsmith.tape._arrays import where
from opsmith.tape._matmul import matmul
from opsmith.tape._scipy import Constraint, least_squares, minimize, solve_ivp
from opsmith.tape._sparse import Pattern, SparseMatrix
from opsmith.tape._special import logsumexp, polygamma
from opsmith.tape._symbol import Symbol
from opsmith.tape._tape import Tape, load, record

__all__ = [
    "Constraint",
    "Pattern",
    "SparseMatrix",
    "Symbol",
    "Tape",
    "erf",
    "erfc",
    "least_squares",
    "load",
    "logsumexp",
    "matmul",
    "minimize",
    "polygamma",
    "record",
    "solve_ivp",
    "where",
]


def erf(x: Any) -> Any:
    """The error function of symbolic values, which NumPy lacks. SciPy's records it too."""
    return _operation("erf", x)


def erfc(x: Any) -> Any:
    """1 less the error function of symbolic values. SciPy's records it too."""
    return _operation("erfc", x)
