"""`numpy.linalg` for small matrices, with pivots that are chosen each time a tape is evaluated."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opsmith.tape._arrays import array_of, holds_symbols, plain, where
from opsmith.tape._registry import check_size, records
from opsmith.tape._symbol import Refusal

_MOST_ROWS = 64
_MOST_CONSTANT_ROWS = 1024


def _square(a: Any, is_factored_now: bool = False) -> Any:
    a = array_of(a)
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise np.linalg.LinAlgError(f"expected square matrices, not the shape {a.shape}")
    if is_factored_now:
        check_size(a.shape[-1], _MOST_CONSTANT_ROWS, "rows in a constant matrix to solve with")
    else:
        check_size(a.shape[-1], _MOST_ROWS, "rows in a symbolic matrix")
    return a


def _each(function: Callable[..., Any], shape: tuple[int, ...], *stacks: Any) -> Any:
    """Maps a function that gives this shape over stacks of matrices. It may change its copies."""
    batch = np.broadcast_shapes(*[stack.shape[:-2] for stack in stacks])
    spread = [np.broadcast_to(plain(stack), batch + stack.shape[-2:]) for stack in stacks]
    results = np.empty(batch + shape, object)
    for index in np.ndindex(batch):
        results[index] = function(*[array_of(stack[index].copy()) for stack in spread])
    return array_of(results)


def _raise_largest(rows: Any, sizes: Any) -> Any:
    """Swaps the row of the largest size to the top. Gives -1 for an odd number of swaps, or 1."""
    largest, sign = sizes[0], 1
    for i in range(1, len(rows)):
        swap = np.greater(sizes[i], largest)
        rows[[0, i]] = where(swap, rows[[i, 0]], rows[[0, i]])
        largest, sign = where(swap, sizes[i], largest), where(swap, -sign, sign)
    return sign


def _eliminate(block: Any, pivot: Any) -> None:
    block[1:, 1:] -= np.outer(block[1:, 0] / pivot, block[0, 1:])


def _substitute(triangle: Any, b: Any, order: range) -> None:
    """Solves a triangular system in place, and leaves out the entries that are known to be 0."""
    for i in order:
        others = np.arange(i) if order.step > 0 else np.arange(i + 1, len(b))
        if triangle.dtype != object:
            others = others[triangle[i, others] != 0]
        if len(others):
            b[i] -= triangle[i, others] @ b[others]
        b[i] /= triangle[i, i]


def _solve_constant(a: Any, b: Any) -> Any:
    """Factors the matrix now, so that only the substitutions are recorded."""
    count = len(a)
    for k in range(count):
        best = k + np.argmax(abs(a[k:, k]))
        a[[k, best]], b[[k, best]] = a[[best, k]], b[[best, k]]
        if a[k, k] == 0:
            raise np.linalg.LinAlgError("Singular matrix")
        _eliminate(a[k:, k:], a[k, k])
    _substitute(np.tril(a, -1) / np.diag(a) + np.eye(count), b, range(count))
    _substitute(a, b, range(count)[::-1])
    return b


def _solve_one(a: Any, b: Any) -> Any:
    if not holds_symbols(a):
        return _solve_constant(plain(a).astype(float), b)
    count, system = len(a), np.hstack([a, b])
    for k in range(count):
        block = system[k:, k:]
        _raise_largest(block, abs(block[:, 0]))
        _eliminate(block, block[0, 0])
    _substitute(system[:, :count], system[:, count:], range(count)[::-1])
    return system[:, count:]


@records("linalg.solve")
def _solve(a: Any, b: Any) -> Any:
    a, b = _square(a, not holds_symbols(a)), array_of(b)
    is_vector = b.ndim == 1
    if np.lib.NumpyVersion(np.__version__) < "2.0.0":
        is_vector = b.ndim == a.ndim - 1
    columns = b[..., None] if is_vector else b
    if columns.shape[-2:-1] != a.shape[-1:]:
        raise ValueError(f"solve cannot take the shapes {a.shape} and {b.shape}")
    x = _each(_solve_one, columns.shape[-2:], a, columns)
    return x[..., 0] if is_vector else x


@records("linalg.inv")
def _inv(a: Any) -> Any:
    a = _square(a)
    return _each(_solve_one, a.shape[-2:], a, np.eye(a.shape[-1]))


def _pivots(a: Any, steps: int) -> Any:
    """Eliminates in place, and gives the pivots, with the signs of the swaps.

    Each pivot is the largest entry that is left, so it is 0 only if all of them are.
    """
    pivots = []
    for k in range(steps):
        block = a[k:, k:]
        sign = _raise_largest(block, abs(block).max(axis=1))
        sign = sign * _raise_largest(block.T, abs(block[0]))
        pivot = block[0, 0]
        _eliminate(block, where(pivot == 0, 1, pivot))
        pivots.append(sign * pivot)
    return array_of(pivots)


def _det_one(a: Any) -> Any:
    if len(a) < 2:
        return np.prod(a)
    # The last two rows need no division. If an earlier pivot is 0, three or more rows are, and
    # then both this product and the determinant have first and second derivatives of 0.
    product = np.prod(_pivots(a, len(a) - 2))
    return product * (a[-2, -2] * a[-1, -1] - a[-2, -1] * a[-1, -2])


@records("linalg.det")
def _det(a: Any) -> Any:
    return _each(_det_one, (), _square(a))


@records("linalg.slogdet")
def _slogdet(a: Any) -> Any:
    pivots = _each(lambda one: _pivots(one, len(one)), a.shape[-1:], _square(a))
    result = type(np.linalg.slogdet(np.eye(1)))
    return result(np.prod(np.sign(pivots), axis=-1), np.sum(np.log(abs(pivots)), axis=-1))


def _cholesky_one(a: Any) -> Any:
    lower = np.zeros_like(a)
    for j in range(len(a)):
        column = a[j:, j] - lower[j:, :j] @ lower[j, :j] if j else a[:, 0]
        lower[j, j] = np.sqrt(column[:1])[0]
        lower[j + 1 :, j] = column[1:] / lower[j, j]
    return lower


@records("linalg.cholesky")
def _cholesky(a: Any, *, upper: bool = False) -> Any:
    if upper:
        return _cholesky(_square(a).swapaxes(-1, -2)).swapaxes(-1, -2)
    return _each(_cholesky_one, a.shape[-2:], _square(a))


@records("linalg.matrix_power")
def _matrix_power(a: Any, n: int) -> Any:
    if np.ndim(a) <= 2:
        return NotImplemented
    return _each(lambda one: np.linalg.matrix_power(one, n), a.shape[-2:], a)


def _numbers(value: Any, name: str) -> Any:
    if holds_symbols(value):
        raise Refusal(f"{name} records only if the values to be fitted alone are symbolic")
    return np.asarray(value, float)


@records("linalg.lstsq")
def _lstsq(a: Any, b: Any, rcond: Any = None) -> Any:
    a, b = _numbers(a, "numpy.linalg.lstsq"), array_of(b)
    inverse, residuals, rank, singular_values = np.linalg.lstsq(a, np.eye(len(a)), rcond)
    x = inverse @ b
    if residuals.size:
        residuals = np.atleast_1d(np.sum((b - a @ x) ** 2, axis=0))
    return x, residuals, rank, singular_values


@records("polyfit")
def _polyfit(x: Any, y: Any, deg: int, rcond: Any = None, *, w: Any = None) -> Any:
    x = _numbers(x, "numpy.polyfit")
    w = None if w is None else _numbers(w, "numpy.polyfit")
    return np.polyfit(x, np.eye(len(x)), deg, rcond, w=w) @ array_of(y)
