"""Which of NumPy's functions record, apart from ufuncs.

Any other is left to NumPy's code for plain objects, and is refused by name if that needs a value.
"""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Our own versions, by their names within `numpy`. Each takes NumPy's arguments, less `out` and
# `dtype`. One that returns NotImplemented leaves the call to NumPy's code.
REWRITTEN: dict[str, Callable[..., Any]] = {}

# Of those, these give positions or counts. Of one element, or of constants, NumPy's code gives
# real integers, which can index a list or an array of numbers.
COUNTING = frozenset(
    """
    argmax argmin argpartition argsort count_nonzero digitize flatnonzero nanargmax nanargmin
    nonzero searchsorted
    """.split()  # noqa: SIM905
)

# NumPy's own code is right for these: it only moves elements, or calls what does record.
INHERITED = frozenset(
    """
    all amax amin angle any append apply_along_axis apply_over_axes array2string array_repr
    array_split array_str astype atleast_1d atleast_2d atleast_3d block broadcast_arrays
    broadcast_to can_cast clip column_stack compress concatenate convolve copy correlate cross
    cumprod cumproduct cumsum cumulative_prod cumulative_sum delete diag diag_indices_from diagflat
    diagonal dot dsplit dstack ediff1d einsum einsum_path expand_dims extract fill_diagonal
    flip fliplr flipud gradient hsplit hstack i0 imag inner insert iscomplex iscomplexobj isreal
    isrealobj ix_ kron logspace
    matrix_transpose max may_share_memory meshgrid min min_scalar_type moveaxis ndim
    outer pad polyadd polyder polyint polysub polyval prod product ptp put ravel real real_if_close
    repeat reshape resize result_type roll rollaxis rot90 shape shares_memory sinc size split
    squeeze stack sum swapaxes take tensordot tile trace transpose trapezoid trapz tril
    tril_indices_from triu triu_indices_from unstack vander vdot vsplit vstack
    alltrue sometrue
    fft.fftshift fft.ifftshift lib.stride_tricks.sliding_window_view
    linalg.cross linalg.diagonal linalg.matmul linalg.matrix_norm linalg.matrix_transpose
    linalg.multi_dot linalg.norm linalg.outer linalg.tensordot linalg.trace linalg.vecdot
    linalg.vector_norm polynomial.polynomial.polygrid2d polynomial.polynomial.polyval2d
    """.split()  # noqa: SIM905
)


def records(*names: str) -> Callable[[_Function], _Function]:
    """Makes a function the tape's version of NumPy's functions of these names."""

    def register(function: _Function) -> _Function:
        REWRITTEN.update(dict.fromkeys(names, function))
        return function

    return register


def check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise ValueError(f"a tape records at most {most} {what}, not {size}")


def check_lookups(results: int, candidates: int) -> None:
    """A lookup at evaluation compares each result with every candidate."""
    check_size(results * candidates, 2**20, "candidates in the lookups or searches of one call")
