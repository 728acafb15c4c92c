"""Records a scalar function once, then differentiates it at many points, or sparsely at one."""

from typing import Any

from opsmith.tape._arrays import operation as _operation
from opsmith.tape._arrays import where
from opsmith.tape._sparse import Pattern, SparseMatrix
from opsmith.tape._special import logsumexp, polygamma
from opsmith.tape._symbol import Symbol
from opsmith.tape._tape import Tape, load, record

__all__ = [
    "Pattern",
    "SparseMatrix",
    "Symbol",
    "Tape",
    "erf",
    "erfc",
    "load",
    "logsumexp",
    "polygamma",
    "record",
    "where",
]


def erf(x: Any) -> Any:
    """The error function of symbolic values, which NumPy lacks. SciPy's records it too."""
    return _operation("erf", x)


def erfc(x: Any) -> Any:
    """1 less the error function of symbolic values. SciPy's records it too."""
    return _operation("erfc", x)
