"""The results of the sparse modes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opsmith._core import Tensor


@dataclass(frozen=True, eq=False)
class Pattern:
    """Where a matrix can be other than zero, sorted by row and then by column."""

    shape: tuple[int, int]
    rows: NDArray[np.int64]
    cols: NDArray[np.int64]
    colors: NDArray[np.int64]
    """One for each column. Columns of one colour share no row."""


@dataclass(frozen=True, eq=False)
class SparseMatrix:
    """A matrix as its entries. `values` is a tensor if the point was one."""

    shape: tuple[int, int]
    rows: NDArray[np.int64]
    cols: NDArray[np.int64]
    values: Any

    # Quicker than a frozen dataclass's own, which a solver would pay for at every step.
    def __init__(
        self, shape: tuple[int, int], rows: NDArray[np.int64], cols: NDArray[np.int64], values: Any
    ) -> None:
        own = self.__dict__
        own["shape"], own["rows"], own["cols"], own["values"] = shape, rows, cols, values

    def to_scipy(self) -> Any:
        """A copy as a `scipy.sparse.csr_array`."""
        from scipy.sparse import csr_array  # type: ignore[import, unused-ignore]

        values = self.values
        values = values.detach().cpu().numpy() if isinstance(values, Tensor) else values
        starts = np.searchsorted(self.rows, np.arange(self.shape[0] + 1))
        return csr_array((values, self.cols, starts), shape=self.shape, copy=True)
