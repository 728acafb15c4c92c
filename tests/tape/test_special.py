"""Norms, logsumexp, sinc and polygamma: their arguments, and their derivatives of high order."""

import pickle

import mpmath
import numpy as np
import pytest
import scipy.special
from numpy.linalg import norm

from harness.opcode_case import edges
from opsmith import tape

INF = np.inf
X = np.random.default_rng(0).uniform(-2, 2, (2, 3, 4))


def hessian(f, x):
    recorded = tape.record(f, np.array(x, float))
    sparse = recorded.sparse_hessian(x)[2].to_scipy().toarray()
    np.testing.assert_allclose(recorded.hvp(x, np.eye(len(x)))[1], sparse, atol=1e-15)
    return sparse


def check(f, expected=None):
    def shaped(x):
        result = f(x)
        assert np.shape(result) == np.shape(wanted)
        return result

    wanted = (expected or f)(X)
    np.testing.assert_allclose(np.ravel(tape.record(shaped, X)(X)), np.ravel(wanted), rtol=1e-14)


@pytest.mark.parametrize("keepdims", [False, True])
def test_every_norm_is_numpys(keepdims):
    for order in (None, 0, 1, 2, 3, 4, 0.5, -1, -2, INF, -INF):
        for axis in (0, -1, (1,)):
            check(lambda x, o=order, a=axis: norm(x, o, a, keepdims))
        check(lambda x, o=order: norm(x[0, 0], ord=o, keepdims=keepdims))
    for order in (None, "fro", 1, -1, INF, -INF):
        for axis in ((0, 2), (-1, 1)):
            check(lambda x, o=order, a=axis: norm(x, o, a, keepdims))
        check(lambda x, o=order: norm(x[0], o, keepdims=keepdims))
    for part in (..., (0, 0, 0), slice(0)):
        check(lambda x, part=part: norm(x[part], keepdims=keepdims))


@pytest.mark.parametrize(
    ("f", "error", "message"),
    [
        (lambda x: norm(x[0], 2), TypeError, "singular values"),
        (lambda x: norm(x[0], "nuc"), TypeError, "singular values"),
        (lambda x: norm(x[0], 3), ValueError, "Invalid norm order"),
        (lambda x: norm(x, 1), ValueError, "number of dimensions"),
        (lambda x: tape.polygamma(-1, x), ValueError, "whole number from 0 to 170"),
        (lambda x: tape.polygamma(1.5, x), ValueError, "whole number from 0 to 170"),
        (lambda x: tape.polygamma(x, 1), TypeError, "plain whole number"),
        (lambda x: tape.logsumexp([1j]), TypeError, "real numbers"),
        (lambda x: tape.logsumexp(x, 3), ValueError, "out of bounds"),
    ],
)
def test_bad_arguments_are_refused(f, error, message):
    with pytest.raises(error, match=message):
        tape.record(f, X)


@pytest.mark.parametrize("size", [5e-324, 1e-200, 1, 1e200, 4e307])
def test_a_norms_gradient_is_a_unit_vector_at_any_size(size):
    gradient = tape.record(norm, np.zeros(3)).gradient(size * np.array([3, 0, -4]))[1]
    np.testing.assert_allclose(gradient, [0.6, 0, -0.8], rtol=1e-15)


@pytest.mark.parametrize(
    ("f", "curvature"),
    [
        (lambda x: norm(x) ** 2, 2),
        (lambda x: norm(x) ** 2.0 + norm(x) ** 3 + norm(x) ** 4, 2),
        (lambda x: 0.5 * norm(x) * norm(x), 1),
        (lambda x: -norm(x) * norm(x), -2),
        (lambda x: np.exp(-((norm(x) / 3) ** 2)), -2 / 9),
        (lambda x: np.square(np.sqrt(x @ x)), 2),
        (lambda x: ((x @ x) ** 0.5) ** 2, 2),
        (lambda x: (3 * np.hypot(*x)) ** 2, 18),
        (lambda x: np.sum(abs(x) ** 2), 2),
    ],
)
def test_a_squared_length_is_smooth_at_the_origin_and_keeps_its_value(f, curvature):
    np.testing.assert_allclose(hessian(f, [0, 0]), curvature * np.eye(2), rtol=1e-15)
    recorded, x = tape.record(f, np.zeros(2)), np.array([0.5, -1.25])
    np.testing.assert_allclose(recorded(x), f(x), rtol=1e-15)
    slopes = [(f(x + step) - f(x - step)) / 2e-6 for step in 1e-6 * np.eye(2)]
    np.testing.assert_allclose(recorded.gradient(x)[1], slopes, rtol=1e-8)
    saved = pickle.dumps(recorded)
    assert len(pickle.dumps(pickle.loads(saved))) == len(saved)


def test_a_squared_root_still_rounds_twice():
    x = np.array([2, 3, -1, INF])
    with np.errstate(invalid="ignore"):
        np.testing.assert_array_equal(tape.record(lambda x: np.sqrt(x) ** 2, x)(x), np.sqrt(x) ** 2)


@pytest.mark.parametrize("keepdims", [False, True])
@pytest.mark.parametrize("axis", [None, 0, -1, (0, 2)])
def test_sums_of_exponentials_take_axes(axis, keepdims):
    expected = scipy.special.logsumexp(X, axis, keepdims=keepdims)
    np.testing.assert_allclose(tape.logsumexp(X, axis, keepdims), expected, 1e-14, strict=True)
    check(lambda x: tape.logsumexp(x, axis, keepdims))
    for ufunc in (np.logaddexp, np.logaddexp2, np.fmax, np.fmin):
        check(lambda x, ufunc=ufunc: ufunc.reduce(x, axis, keepdims=keepdims))


def test_logsumexp_of_few_numbers():
    assert tape.logsumexp([]) == -INF and tape.logsumexp(3) == 3
    assert tape.logsumexp(np.ones(2, "f")).dtype == np.float32
    check(lambda x: tape.logsumexp(x[0, 0, 0]))
    check(lambda x: tape.logsumexp(x[:0], 0) < x[0])


@pytest.mark.parametrize(
    ("x", "shares"),
    [
        ([2, 2, 2], [1, 1, 1]),
        ([1e300, 1e300, 1e300], [1, 1, 1]),
        ([-INF, -INF, -INF], [1, 1, 1]),
        ([INF, 0, INF], [1, 0, 1]),
        ([-INF, -INF, 0.5], [0, 0, 1]),
        ([-INF, INF, 0.5], [0, 1, 0]),
    ],
)
def test_logsumexp_shares_a_tie_equally(x, shares):
    p = np.array(shares) / sum(shares)
    value, gradient = tape.record(tape.logsumexp, np.zeros(3)).gradient(x)
    np.testing.assert_allclose([value, tape.logsumexp(x)], max(x) + np.log(sum(shares)))
    np.testing.assert_allclose(gradient, p, rtol=1e-15)
    np.testing.assert_allclose(hessian(tape.logsumexp, x), np.diag(p) - np.outer(p, p), rtol=1e-14)


@pytest.mark.parametrize(
    ("f", "exact", "points"),
    [
        (np.sinc, mpmath.sincpi, [0, 1e-3, 0.99, 1.01, -4.4]),
        (np.tanh, mpmath.tanh, [1e-9, 0.3, 30]),
        (scipy.special.gammaln, lambda x: mpmath.loggamma(x).real, [-7.3, -0.5, 0.01, 1.47, 45]),
    ],
)
def test_the_longest_taylor_series(f, exact, points):
    recorded = tape.record(lambda x: f(x[0]), np.zeros(1))
    for x in points:
        with mpmath.workdps(50):
            expected = np.array(mpmath.taylor(exact, x, 15, chop=False), float)
        ours = recorded.taylor([x], [1], 16).ravel()
        np.testing.assert_allclose(ours, expected, rtol=1e-9, atol=1e-40)


def test_sinc_is_flat_at_infinity():
    assert not tape.record(np.sinc, np.zeros(1)).taylor([[INF], [-INF]], [1], 4)[1:].any()


def test_polygamma_of_every_size():
    orders = np.array([0, 1, 2, 5, 16, 60, 170])
    points = [-30.2, -2.5, -1e-3, 0.3, 1.4616321449683622, 1.47, 1.48, 9, 150, 400, 1e12]
    ours = tape.record(lambda x: tape.polygamma(orders, x), np.zeros(1))(np.c_[points])
    with mpmath.workdps(250):
        expected = [[float(mpmath.psi(int(n), x)) for n in orders] for x in points]
    np.testing.assert_allclose(ours, expected, rtol=1e-13, atol=1e-300)


@pytest.mark.filterwarnings("error")
def test_plain_numbers_mix_with_symbols_and_nothing_warns():
    for f in (scipy.special.xlogy, scipy.special.xlog1py, scipy.special.rel_entr, np.heaviside):
        check(lambda x, f=f: f(0, abs(x)) + f([0, 1, 2, 3], abs(x)))
        check(lambda x, f=f: f(abs(x), 0))
    check(lambda x: scipy.special.betaln(x, 2) + np.fmax(np.nan, x) + divmod(3, x[0, 0, 0])[0])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_ldexp_crosses_the_whole_range(dtype):
    n, x = np.array([-5000, -2090, -1070, -270, -140, -3, 0, 140, 270, 1100, 2090]), edges(dtype)
    ours = tape.record(lambda x: np.ldexp(x, n), np.zeros(1, dtype))(x[:, None])
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(ours, np.ldexp(x[:, None], n))
