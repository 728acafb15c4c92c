"""Products of symbolic arrays and SciPy's sparse matrices."""

from typing import Any

import numpy as np

from opsmith.tape._arrays import array_of, is_sparse, plain, symbolic


def matmul(a: Any, b: Any) -> Any:
    """`a @ b`, where either may be one of SciPy's sparse matrices or arrays.

    SciPy's own `a @ x` refuses a symbolic `x`. This records one product for each stored entry. With
    no symbolic argument it is `a @ b`, so a function can also be called on numbers.
    """
    dense = b if is_sparse(a) else a
    if is_sparse(a) == is_sparse(b) or np.asarray(dense).dtype != object:
        return a @ b
    dense = array_of(dense)
    shapes = (a.shape, dense.shape) if is_sparse(a) else (dense.shape, b.shape)
    if not all(len(shape) in (1, 2) for shape in shapes) or shapes[0][-1] != shapes[1][0]:
        raise ValueError(f"matmul cannot multiply the shapes {shapes[0]} and {shapes[1]}")
    if is_sparse(a):
        return symbolic(_product(a, dense))
    return symbolic(_product(b.T, dense.T).T)


def _product(matrix: Any, dense: Any) -> Any:
    rows = matrix.reshape(-1 if matrix.ndim == 1 else matrix.shape[0], len(dense)).tocsr()
    terms = plain((rows.data * dense[rows.indices].T).T)
    result = np.zeros((rows.shape[0], *dense.shape[1:]), object)
    is_filled = np.diff(rows.indptr) > 0
    result[is_filled] = np.add.reduceat(terms, rows.indptr[:-1][is_filled])
    return result.reshape(matrix.shape[:-1] + dense.shape[1:])
