"""Everyday NumPy, recorded at one point and compared with NumPy itself at others.

Each line is a program on a vector `x`, a copy `y` of it and the matrix `X`. Its last expression is
the result.
"""

import itertools
import math
import warnings

import numpy as np
import pytest
import scipy.sparse

from opsmith import tape
from opsmith.tape._dispatch import INHERITED, REWRITTEN

A = np.random.default_rng(1).normal(size=(6, 6))
NAMES = {
    "np": np,
    "math": math,
    "tape": tape,
    "sparse": scipy.sparse,
    "P": np.polynomial,
    "parts": lambda result: result if isinstance(result, tuple) else [result],
    "A": A,
    "S": scipy.sparse.csr_array(np.where(A > 0.5, A, 0) * np.arange(6)[:, None]),
    "t": np.array([-0.8, -0.5, 0, 0.25, 0.5, 0.9]),
}

MASKS = """
    y[y < 0.5] = 0; y
    y[y > 0] *= 2; y
    y[y > 0] += x[0]; y
    m = x > 0; y[m] = np.log(x[m]); y[~m] = x[~m] ** 2; y
    y[x > 0] = np.where(x[x > 0] > 0.5, 1, np.clip(x[x > 0], 0.1, 0.2)); y
    y[(x > -0.5) & (x < 0.5)] = x[2]; y
    y[np.where(x < 0)] = 3; y
    i = np.nonzero(x < 0)[0]; y[i] = -x[i]; y
    y[np.flatnonzero(x > 0)] -= 1; y
    y[np.isnan(y)] = 7; y
    y[~np.isfinite(y)] = -1; y
    y[1:4][x[:3] > 0] = 5; y
    y[[a > 0 for a in x]] = 5; y
    y[x[0] > 0] = 5; y
    y[x > 0] = [2.0]; y
    X[X < 0] = 0; X
    X[X[:, 0] > 0] = [1, 2, 3]; X
    X[X[:, 0] > 0, 1] = 4; X
    X[:, X[0] > 0] *= np.array([[2], [3]]); X
    X[1, x[:3] > 0] = -x[:3][x[:3] > 0]; X
    X[..., x[:3] > 0] = 0; X
    X[X[:, 0] > 0].sum(axis=0)
    m = X[:, 0] > 0; y[:2][m] = X[m].sum(axis=1); y
    x[x > 0].sum()
    np.sum(x[x > 0] ** 2) + x[x > 0].prod() + x[x > 0].size
    [x[x > -0.3].mean(), x[x > -0.3].var(), np.std(x[x > -0.3], ddof=1)]
    [x[x > 0].max(initial=-1), np.min(x[x >= x[0]], initial=9)]
    [(x[x > 0] > 0.5).any(), np.all(x[x > 0] > 0.2)]
    x[x > 0] @ x[x > 0] + x[x > 0].dot(x[x > 0])
    np.linalg.norm(x[x > 0])
    np.putmask(y, x > 0, x * 3); y
    np.putmask(y, x > 0, [1, 2]); y
    np.copyto(y, t, where=x > 0); y
    np.place(y, x > 0, 4); y
    np.place(y, x > 0, [1, 2, 3]); y
    np.divide(1, x, out=np.zeros_like(x), where=x > 0)
    np.sqrt(x, out=y, where=t > 0); y
    np.add(t, 1, out=y, where=x > 0)
    [np.sum(x, where=x > 0), x.prod(where=t > 0), x.max(where=x < 0, initial=-2)]
    [np.mean(x, where=x > -0.3), x.std(where=x > -0.3), x.mean(where=t > 0)]
    np.select([x < -0.5, x < 0.5], [-x, x**2], default=3)
    np.piecewise(x, [x < 0, x > 0.5], [np.negative, lambda v: v**2, 4])
    np.piecewise(x[0], [x[0] < 0], [-1, np.exp])
    ((x > 0) + (x > 0.5)) * 3.0
    (x > 0) * 1 + (x > 0.5).astype(int) + np.where(x > 0, 1, 0)
    [np.sum([x[0] > 0, x[1] > 0]), sum(x > 0), np.mean(x > 0), np.count_nonzero(x > 0)]
    np.cumsum(x > 0)
    y[:] = x > 0; y += x > 0.5; y
    z = y[:1]; z[0] = x[0] > 0; z + (x[:1] > 0.5)
    m = np.zeros_like(x > 0); m[1:] = x[1:] > x[:-1]; m[2] = True; x[m].sum()
    x[(x > 0).astype(int)] + x[np.argsort(x[:2], kind="stable")][0] + x[x[:1].argmax()]
    y[x > 0] = np.interp(x[x > 0], t, t**2) + np.polyval([1, 2], x[x > 0]); y
    [np.diff(x > 0, prepend=False), np.diff(x > 0, prepend=0), np.logical_or.accumulate(x * (x > 0))]
    m = np.zeros_like(x > 0); m |= x > 0; y[m] = 0; y
    np.logical_or.reduce([t > 0.3, t < -0.6]) & np.logical_xor.reduce(X > 0)[0]
"""

ASSIGNMENTS = """
    y[1:] = x[:-1]; y[::2] += 1; y
    y[:2] = [x[3], 2.0]; y[2:4] = x[0], x[1]; y
    y[[0, 2]] = y[[2, 0]]; y
    y[t > 0] = x[t > 0] ** 2; y
    X[:, 0] = x[:2]; X[1] = 0; X
    y[...] = x[0]; y
    y[0] = np.where(x[0] > 0, 1, 2); y[1] = tape.where(t[0] > 0, 1, 2); y + 1
    y.fill(x[1]); y
    y.flat[::2] = x[:3]; y
    np.fill_diagonal(X, x[:2] ** 2); X
    np.put(y, [0, 1], x[4:]); y
    z = np.zeros_like(x, dtype=float); z[0] = x[1]; z
    z = np.empty_like(x, shape=(2, 2)); z[:] = x[:2]; z
    z = np.ones_like(x); z[1:] *= x[1:]; z
    z = np.zeros(6, dtype=x.dtype); z[1] = x[0]; z += x; z
    z = np.zeros(3, like=x); z[0] = x[0]; np.sin(z)
    np.full_like(x, x[0]) + np.full_like(x, 2.5, dtype=float)
    z = +x; z[0] = 0; [*x, *z]
    z = x.astype(float); z[0] = 0; [*x, *z]
    z = X[:1].max(axis=0); z[0] = 0; [*X[0], *z]
    np.add.at(y, [0, 0, 1], x[:3]); y
    np.bincount([0, 2, 2, 1, 0, 0], weights=x, minlength=4)
    np.cumsum(x, out=y); np.round(y, 1, out=y); y
"""

MIXTURES = """
    x[0] - [1.0, 2.0]
    [1.0, 2.0] / x[0] + (3, x[1]) - x[2] ** [1, 2]
    x[0] < [0, x[1]]
    x[:2] + [x[2], 1] - (x[3], x[4]) * x[:2]
    np.array([x[0], 1.0]) * x[:2] + x[2] * np.array([x[0], x[1]])
    np.array([x[0], x[1]]) < x[:2] * x[2]
    np.maximum([x[0], 0], x[1])
    np.array([[x[0], 1], [2, x[1]]]) @ x[:2]
    np.asarray([x[0], 0.5], like=x) > 0
    np.exp(A.dot(x)) * (A.dot(x) > 0)
    np.dot([1, 2], x[:2]) + np.dot(x[0], x[1]) + np.inner(x, t) + np.vdot(x, x)
    np.hstack([x[0], 1, x[2:]]) + np.r_[x[0], x[1:]] + np.append(x[:5], x[0])
    np.c_[x, t] + np.column_stack([t, x]) + np.vstack([x, t]).T
    np.block([[X, np.ones((2, 1))], [x[None, :4]]])
    np.concatenate([x, t], dtype=float) + np.stack([x, t], dtype=float).ravel()
    np.atleast_1d(x[0]) + np.asarray(x[1]) + np.squeeze(x[:1]) + np.asanyarray(x)[0]
"""

SCALARS = """
    x * np.isscalar(x[0]) + np.isscalar(x)
    x[0].item() + x[:1].item() + x.item(2) + x[3].tolist() + x.tolist()[4]
    [x[0].ndim, x[0].size, len(x[0].shape), np.ndim(x[0]), np.size(x[0]), np.iterable(x[0])]
    x[0].sum() + x[1].mean() + x[2].max() + x[3].min() + x[4].prod()
    x[0].real + x[0].imag + x[1].T + x[2].copy() + x[3].conj() + x[4].squeeze()
    x[0].reshape(1) + x[1].ravel() + x[2].flatten() + x[3].repeat(2)
    x.sum()[..., None] + x[0][None] + x[1][()]
    [round(x[0], 1), x[1].round(2), np.round(x[2] * 500, -2), *x.round(1)]
    [round(x[0] * 5), math.floor(x[1] * 5), math.ceil(x[2] * 5), math.trunc(x[3] * 5)]
    [*divmod(x[0], 0.3), *divmod(2, x[1]), *np.divmod(x, 0.3)[1]]
    x[0].astype(float) + (x[1] > 0).astype(float) + (x[2] * 5).astype(int) + x[3].astype(bool)
    x[0].clip(0, 0.5) + (x[0] > 0).any() + (x[1] > 0).all()
    np.sum(x[0]) + np.mean(x[1]) + np.max(x[2]) + np.real(x[3]) + np.clip(x[4], 0, 1)
    x[0].std() + np.var(x[1]) + (x * 5).sum(dtype=int) + np.ldexp(x[2], 3)
    pow(x[0], 2) + math.prod(x) + sum(v * v for v in x)
"""

ELEMENTS = """
    np.nan_to_num(x)
    np.nan_to_num(x, nan=1, posinf=2, neginf=x[1])
    np.nan_to_num(y, copy=False); [*y, np.nan_to_num(x[0])]
    [np.isfinite(x), np.isinf(x), np.isnan(x), np.isposinf(x), np.isneginf(x)]
    [np.isreal(x), np.iscomplex(x), np.real(x), np.imag(x), x.real, np.real_if_close(x)]
    [np.isclose(x, x[::-1], atol=0.3), np.isclose(x, x[0], 0.5, equal_nan=True)]
    [np.allclose(x, t, atol=1), np.array_equal(x[:1], x[1:2]), np.array_equal(x, x[:2])]
    [np.array_equal(x, x), np.array_equal(x, x, equal_nan=True)]
    [np.isin(x, [0, 0.5]), np.isin(x, x[:2], invert=True)]
    [np.clip(x, t - 0.1, t + 0.1), np.clip(t, x[0], None), x.clip(max=0)]
    np.fix(x * 5) + (x * 5).astype(int)
    np.angle(x + 2) + np.angle(x - 2)
    np.vectorize(lambda v: v * v + 1)(x)
    np.apply_along_axis(lambda row: row @ row, 1, X)
    np.interp(x, [-0.5, 0, 0.5], [1, 3, 2])
    np.interp(x[0], t, t**2, left=-1, right=x[1])
    np.interp([-1, -0.6, 0, 0.9, 2], t, np.nan_to_num(x, posinf=1, neginf=1))
    np.interp(X, [-0.5, 0, 0, 0.5, 0.5], [1, 2, 3, 4, 5])
    np.interp(np.nan_to_num(x), [0], [2])
    [np.nansum(x), np.nanprod(x), np.nanmax(x), np.nanmin(x), np.nanmean(x)]
    [np.nanvar(X, axis=1), np.nanstd(X, 1, ddof=1), np.nanmax(X, 1), np.nanmean(X, -1)]
    [np.nancumsum(x), np.nancumprod(x)]
    [np.maximum.accumulate(x), np.fmin.accumulate(x)]
"""

ORDERS = """
    np.sort(x)
    [np.sort(X), np.sort(X, axis=0), np.sort(X, None).reshape(2, 3)]
    y.sort(); y[::-1][:3]
    [np.argsort(x, kind="stable"), (-x).argsort(kind="stable")]
    np.argsort(X, axis=0, kind="stable")
    [np.partition(x, 2)[2], x[np.argpartition(x, 3)[3]]]
    y.partition(1); y[1]
    [np.median(x), np.median(x[:5]), *np.median(X, axis=1)]
    np.median(X, axis=(0, 1), keepdims=True)
    [np.argmax(x), x.argmin(), *X.argmax(axis=0), *np.argmin(X, -1), np.argmax(x > 0)]
    x[np.argmax(x[::-1])] + x[:2][np.argmin(x[2:4])] + x[np.argmin(x) - 6]
    x[::-1][np.argsort(x, kind="stable")]
    X[:, np.argsort(x[:3], kind="stable")]
    X[np.arange(2), X[::-1].argmax(axis=1)]
    X[x[:2].argmax(), x[3:].argmin()] + X[..., x[:3].argmax()] + X[x[:2].argmin()][:2]
    np.take_along_axis(X[::-1], np.argsort(X, kind="stable"), 1)
    np.take(x, x[::-1].argmax()) + X.take(x[:3].argmin(), axis=1)
    np.choose(np.argmax(x), t) + np.choose(x > 0, [t, x])
    y[np.argmax(x)] = 0; y
    X[x[:2].argmin()] += 1; X
    [np.searchsorted(t, x), np.searchsorted(t, x, "right"), np.sort(x).searchsorted(t)]
    [np.digitize(x, t), np.digitize(x, t[::-1]), np.digitize(x, t, True), np.digitize(x, t[::-1], True)]
"""

NUMERICS = """
    [np.cumsum(x), x.cumprod(), np.cumsum(x[::-1], dtype=float)]
    X.cumsum(axis=1) + np.cumprod(X, 0)
    np.einsum("i,ij,j", x, A, x) + np.einsum("i,ij,j->", x, A, x, optimize=True)
    np.einsum("ij,kj->ik", X, X, optimize="greedy") + np.einsum("ij,kj", X, X)
    np.einsum("ii", X[:, :2]) + np.einsum("...i,...i", X, X) + np.einsum("ij->i", X)
    np.einsum("bi,bj->bij", X, X, optimize=True)
    np.tensordot(X, X.T, 1) + np.linalg.multi_dot([X, A[:3, :3], X.T])
    np.polyval(x, 0.3) + np.polyval(x, t) + np.polyval(t, x[0]) + np.poly1d([1, 2, 3])(x)
    [*np.polyder(x), *np.polyint(x), *np.polyadd(x, [1, 2]), *np.polymul(x, x[:2]), *np.poly(x)]
    np.polyfit(t, x, 2)
    P.polynomial.polyval(x, [1, 2, 3]) + P.polynomial.polyval(t, x) + P.polynomial.polyval(x[0], x)
    P.Polynomial([1, 2, 3])(x) + P.Chebyshev([1, 2, 3], domain=[0, 2])(x[0]) + P.Polynomial(x)(t)
    P.chebyshev.chebval(x, t) + P.legendre.legval(t, x) + P.hermite.hermval(x, x) + P.laguerre.lagval(x, t)
    P.polynomial.polyval2d(x, x[::-1], A)
    np.vander(x, 3) + P.polynomial.polyvander(x, 2) + P.legendre.legvander(x, 2)
    trapezoid = getattr(np, "trapezoid", None) or np.trapz; trapezoid(x) + trapezoid(x, t) + trapezoid(t, x)
    [np.gradient(x), np.gradient(x, 0.1), np.gradient(x, t, edge_order=2)]
    np.gradient(X)
    [*np.diff(x, 2), *np.ediff1d(x)]
    [*np.convolve(x, [1, 2, 1], "same"), *np.convolve(t, x), *np.correlate(x, x[:2])]
    np.cross(x[:3], x[3:]) + np.cross(X, [1, 2, 3])
    np.kron(X, np.eye(2)) + np.kron(np.eye(2), X)
    [np.average(x), np.average(x, weights=t + 1), np.average(t, weights=x**2)]
    np.average(X, axis=1, weights=x[:3] ** 2, returned=True)
    np.cov(X) + np.cov(x, t, bias=True) + np.cov(X.T, rowvar=False, ddof=2) + np.cov(x)
    np.corrcoef(x, t) + np.cov(X, fweights=[1, 2, 3])
    [np.var(x, ddof=1), *X.std(axis=0), np.ptp(x), *X.mean(1, keepdims=True).ravel()]
    [*np.quantile(x, [0, 0.3, 1]), np.percentile(x, 75), np.quantile(x, 0.3, method="nearest")]
    np.quantile(X, [0.2, 0.9], axis=1, keepdims=True)
    [np.nanargmax(x), np.nanargmin(x)]
    np.linspace(x[0], x[1], 4) + np.linspace(0, x[:2], 4, endpoint=False)[:, 1]
    np.interp(t, np.cumsum(x**2) - 1, x)
    np.interp(x * 4, t, t**2, period=2)
    np.unwrap(x * 6) + np.logspace(x[0], x[1], 6) + np.i0(x * 12)
    np.fmin.accumulate(np.ones_like(x)) + np.sort(np.ones_like(x)) + np.unique(np.ones_like(x, float))
    np.logaddexp.reduce(x) + np.logaddexp.accumulate(x) + np.hypot.reduce(x)
    np.logaddexp.reduce(X, axis=None) + np.hypot.reduce(X[:1])
    np.add.reduceat(x, [0, 2, 5])
    np.subtract.outer(x, x) + np.fmax.outer(x, t) + np.subtract.reduce(x)
    np.pad(x, 1) + np.pad(x, 1, "edge") + np.pad(x, 1, "wrap") + np.pad(x, 1, "reflect")
    np.tile(x[:2], 3) + np.repeat(x[:3], 2) + np.flip(x) + np.insert(np.delete(x, 1), 0, x[2])
    np.diag(x) + np.triu(np.outer(x, x)) + np.tril(np.outer(x, t), -1)
    np.meshgrid(x, t)[0] + np.broadcast_to(x, (6, 6)) + np.rot90(np.diagflat(x))
    np.lib.stride_tricks.sliding_window_view(x, 3).mean(axis=1)
    np.split(x, 2)[1] + np.array_split(x, 2)[0] + np.compress(t > 0, x) + np.fft.fftshift(x)[:3]
    np.linalg.solve(A, x) + np.linalg.solve(A + np.diag(x), t)
    np.linalg.inv(X @ X.T) + np.linalg.cholesky(X @ X.T) + np.linalg.det(X[:, :2])
    [np.linalg.matrix_power(X[:, :2], n) for n in (-2, 0, 1, 5)]
    [*np.linalg.lstsq(A[:, :2], x, rcond=None)[0], *np.linalg.lstsq(A[:, :2], x, rcond=None)[1]]
    tape.matmul(S, x) + tape.matmul(x, S) + x @ S + tape.matmul(A, x)
    tape.matmul(S[:4, :2], X) + tape.matmul(X.T, sparse.csc_matrix(S[:2, :4])).T
    x * sparse.csr_matrix(S) + tape.matmul(sparse.dia_matrix(np.eye(6)), x) + tape.matmul(S.tolil(), list(x))
    tape.matmul(sparse.coo_array((6, 6)), x) + tape.matmul(S.tocoo(), x[:, None])
"""

# No symbolic value decides these, so they need no comparison on the tape.
DEGENERATE = """
    np.unique(x[0]) + np.sin(np.unique(X[:1, :1])) + np.unique_values(x[1:2])
    np.unique(x[0], return_index=True, return_inverse=True, return_counts=True)[::3]
    [*np.unique_counts(x[0]), *np.unique_all(x[:1]), *np.unique_inverse(x[1:2])]
    np.maximum(np.unique_counts(x[0]).values, 0)
    np.union1d(x[:1], []) + np.setdiff1d(x[1:2], []) + np.array_equiv(x, [0, 1])
    t[np.argsort(x[0])] + t[np.argsort(x[:1])] + t[x[:1].argmax()] + np.argmin(x[0], axis=0)
    np.trim_zeros(x[0])
    np.lexsort(x) + t[np.lexsort(X[:, :1])] + np.lexsort((x[:1],))
    np.histogram_bin_edges(x, [0, 0.5, 1])
    np.isposinf(np.where(t > 0, np.inf, -np.inf), y); y
    np.isneginf(x, y); y
    np.isposinf(x, out=y); np.isneginf(np.where(t > 0, t, -np.inf), out=X.reshape(6)); [y, X.ravel()]
    z = np.zeros_like(x); z[1::2] = 1; [t[np.nonzero(z)], t[np.where(z)], t[np.flatnonzero(z)]]
    z = np.ones_like(x); z[:3] = 2, np.nan, 0; t[np.argsort(z, kind="stable")] + t[np.argmax(z)]
    np.piecewise(X, [np.array([False, True])], [np.sin, 2]) + np.piecewise(x[0], [True], [np.cos])
    np.median(X, [0, 1])
"""

RANDOM = np.random.default_rng(0).uniform(-1, 1, (12, 6))
SPECIAL = np.random.default_rng(0).choice([-0.5, 0, 0.5, 0.9, np.nan, np.inf, -np.inf], (40, 6))


def lines(*texts):
    return [line.strip() for text in texts for line in text.strip().splitlines()]


def run(program, x):
    *statements, result = program.split("; ")
    names = NAMES | {"x": x, "y": x.copy(), "X": x.reshape(2, 3).copy()}
    exec("\n".join(statements), names)
    return eval(result, names)


def check(program, points):
    shapes = []

    def function(x):
        result = run(program, x)
        shapes.append(np.asarray(result, object).shape)
        return result

    recorded = tape.record(function, np.zeros(6))
    for x in points:
        with warnings.catch_warnings(action="ignore"):
            expected = np.asarray(run(program, x.copy()), float)
        assert shapes == [expected.shape]
        np.testing.assert_allclose(
            np.ravel(recorded(x)), expected.ravel(), rtol=1e-9, atol=1e-12, err_msg=f"at {x}"
        )


@pytest.mark.parametrize("program", lines(ASSIGNMENTS, MIXTURES, SCALARS, NUMERICS))
def test_an_idiom_gives_what_numpy_gives(program):
    check(program, RANDOM)


@pytest.mark.parametrize("program", lines(MASKS, ELEMENTS, ORDERS, DEGENERATE))
def test_an_idiom_that_branches_gives_what_numpy_gives_at_ties_and_nan_too(program):
    check(program, [*RANDOM, *SPECIAL])


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_the_median_of_nothing_is_nan():
    check("np.median(x[:0])", RANDOM)


def unlisted():
    """NumPy's functions that the tape leaves to their own code."""
    for prefix, module in {"": np, "linalg.": np.linalg, "fft.": np.fft}.items():
        for name, value in vars(module).items():
            is_listed = prefix + name in {*REWRITTEN, *INHERITED}
            if type(value) is type(np.sum) and not is_listed and not name.startswith("save"):
                yield prefix + name


@pytest.mark.filterwarnings("ignore")
def test_a_function_that_is_left_to_numpy_is_right_or_refused():
    calls = ["x[0]", "x[:1]", "x", "X", "X[:, :2]", "x > 0", "x, t", "x, x[0]", "X, axis=1"]
    outcomes = []
    for name, arguments in itertools.product(unlisted(), calls):
        program = f"np.hstack([np.ravel(part) for part in parts(np.{name}({arguments}))])"
        try:
            run(program, RANDOM[0])
        except (AttributeError, IndexError, TypeError, ValueError):
            continue  # NumPy does not take these arguments.
        try:
            check(program, [*RANDOM[:2], *SPECIAL[:8]])
            outcomes.append("right")
        except TypeError as error:
            assert "cannot record" in str(error) or "symbolic" in str(error), program
            outcomes.append("refused")
    assert outcomes.count("refused") > 100 and outcomes.count("right") > 10


@pytest.mark.parametrize("count", [*range(1, 20), 33, 100])
def test_a_sort_of_any_length_is_stable_and_puts_nan_last(count):
    points = np.random.default_rng(count).integers(0, count + 1, (200, count)).astype(float)
    points[points == 1] = np.nan
    actual = tape.record(lambda x: [np.sort(x), np.argsort(x)], np.zeros(count))(points)
    expected = np.hstack([np.sort(points), np.argsort(points, kind="stable")])
    np.testing.assert_array_equal(actual, expected)


@pytest.mark.parametrize(
    "program",
    [
        "m = x > 0; y[m] = np.log(x[m]); y",
        "np.sqrt(x[x > 0]).sum()",
        "np.sort(x) * t + np.median(x) + x[np.argmax(x)] ** 2",
        "np.interp(x, t, x[::-1] ** 2)",
        "np.nan_to_num(np.log(x))",
        "np.linalg.cholesky(X @ X.T) + np.linalg.slogdet(X[:, :2])[1]",
        "tape.matmul(S, x**2)",
    ],
)
def test_a_derivative_matches_numpys_differences(program):
    recorded, step = tape.record(lambda x: run(program, x), np.zeros(6)), 1e-6
    for x, v in zip(RANDOM, RANDOM[::-1], strict=True):
        with warnings.catch_warnings(action="ignore"):
            change = run(program, x + step * v) - run(program, x - step * v)
        np.testing.assert_allclose(
            np.ravel(recorded.jvp(x, v)[1]), np.ravel(change) / (2 * step), rtol=1e-5, atol=1e-7
        )


def test_where_numpy_would_raise_the_tape_gives_nan_or_the_identity():
    f = tape.record(lambda x: [x[x[0]], x[x > 9].mean(), x[x > 9].max()], np.zeros(2))
    np.testing.assert_array_equal(f([[2, 1], [0.5, 1]]), [[np.nan, np.nan, -np.inf]] * 2)


def test_nan_to_num_uses_the_tapes_own_largest_number():
    x = np.array([np.inf, -np.inf, np.nan], np.float32)
    np.testing.assert_array_equal(tape.record(np.nan_to_num, x)(x), np.nan_to_num(x))


def test_an_array_of_one_element_is_stored_as_that_element():
    def f(x):
        y = np.zeros_like(x, shape=2)
        y[0] = A[:1].dot(x)
        y[1] = (x[:1] * x[1:2]).item()
        return np.sin(y)

    x = RANDOM[0]
    np.testing.assert_allclose(tape.record(f, x)(x), np.sin([A[0] @ x, x[0] * x[1]]))


@pytest.mark.parametrize("save", [np.save, np.savez, np.savez_compressed, np.savetxt])
def test_saving_symbols_is_refused_before_the_file_is_touched(save, tmp_path):
    path = tmp_path / ("kept.npz" if "z" in save.__name__ else "kept.npy")
    path.write_bytes(b"kept")
    with pytest.raises(TypeError, match=f"cannot record numpy.{save.__name__}"):
        tape.record(lambda x: save(path, x), np.ones(2))
    assert path.read_bytes() == b"kept"
