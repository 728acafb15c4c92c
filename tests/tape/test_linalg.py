"""numpy.linalg on the tape, against NumPy's values and the determinant's own formula."""

import itertools

import numpy as np
import pytest
import scipy.linalg

from opsmith import tape


def matrices(count, n, seed=0):
    return np.random.default_rng(seed).normal(size=(count, n, n))


def evaluate(f, points):
    """Recorded at zero, where no pivot can be chosen."""
    return tape.record(f, np.zeros_like(points[0]))(points.reshape(len(points), -1))


FUNCTIONS = {
    "solve": lambda a: np.linalg.solve(a, a[..., :1] ** 2 + 1),
    "inv": np.linalg.inv,
    "det": np.linalg.det,
    "slogdet": np.linalg.slogdet,
    "cholesky": lambda a: np.linalg.cholesky(a @ a.swapaxes(-1, -2)),
    "matrix_power": lambda a: np.linalg.matrix_power(a, -2),
}


@pytest.mark.parametrize("name", FUNCTIONS)
@pytest.mark.parametrize("shape", [(1, 1), (2, 2), (3, 3), (7, 7), (2, 3, 4, 4)])
def test_values_are_numpys(name, shape):
    f, points = FUNCTIONS[name], np.random.default_rng(0).normal(size=(8, *shape))
    expected = [np.ravel(f(a)) for a in points]
    np.testing.assert_allclose(evaluate(f, points).reshape(8, -1), expected, rtol=1e-8)


@pytest.mark.parametrize("name", ["solve", "inv", "det", "slogdet"])
def test_pivots_are_chosen_at_evaluation(name):
    points = np.eye(4)[list(itertools.permutations(range(4)))] + 1e-20 * matrices(24, 4)
    expected = [np.ravel(FUNCTIONS[name](a)) for a in points]
    actual = evaluate(FUNCTIONS[name], points).reshape(24, -1)
    np.testing.assert_allclose(actual, expected, atol=1e-15)


def test_the_determinant_of_an_ill_conditioned_matrix_keeps_its_digits():
    exact = 1 / 186313420339200000  # Of the Hilbert matrix with 6 rows.
    assert evaluate(np.linalg.det, scipy.linalg.hilbert(6)[None]) == pytest.approx(exact, 1e-8, 0)


def leibniz(a):
    orders = list(itertools.permutations(range(len(a))))
    signs = np.linalg.det(np.eye(len(a))[orders])
    return signs @ a[range(len(a)), orders].prod(axis=1)


@pytest.mark.parametrize("n", [2, 3, 4, 5])
def test_the_determinant_has_two_derivatives_at_every_rank(n):
    ours, formula = (tape.record(f, np.eye(n)) for f in (np.linalg.det, leibniz))
    rng, directions = np.random.default_rng(n), np.eye(n * n)
    for rank in range(n + 1):
        rounded = rng.normal(size=(n, rank)) @ rng.normal(size=(rank, n))
        exact = rng.integers(-2, 3, (n, rank)) @ rng.integers(-2, 3, (rank, n))
        for a in (rounded, exact, np.diag(np.arange(n) >= n - rank)):
            np.testing.assert_allclose(
                ours.hvp(a.ravel(), directions)[1],
                formula.hvp(a.ravel(), directions)[1],
                atol=1e-10,
            )
            np.testing.assert_allclose(ours.gradient(a)[1], formula.gradient(a)[1], atol=1e-10)


def test_the_derivative_of_a_solution_follows_its_formula():
    a, v = matrices(2, 5)
    b = np.arange(5.0)
    x, change = tape.record(lambda m: np.linalg.solve(m, b), np.eye(5)).jvp(a, v)
    np.testing.assert_allclose(change, -np.linalg.solve(a, v @ x))


def test_singular_and_indefinite_matrices_give_values_that_are_not_finite():
    singular, indefinite = np.array([[[1.0, 2], [2, 4]]]), np.array([[[1.0, 2], [2, 1]]])
    assert not np.isfinite(evaluate(np.linalg.inv, singular)).any()
    assert evaluate(np.linalg.slogdet, singular).tolist() == [[0, -np.inf]]
    assert np.isnan(evaluate(np.linalg.cholesky, indefinite)[0, -1])
    with pytest.raises(np.linalg.LinAlgError, match="Singular"):
        tape.record(lambda b: np.linalg.solve(singular[0], b), np.zeros(2))


def test_a_constant_matrix_records_only_its_substitutions(tmp_path):
    n = 200
    a = 2 * np.eye(n) - np.eye(n, k=1) - np.eye(n, k=-1)
    f = tape.record(lambda b: np.linalg.solve(a, b), np.zeros(n))
    np.testing.assert_allclose(f(np.ones(n)), np.linalg.solve(a, np.ones(n)))
    f.save(tmp_path / "f")
    assert (tmp_path / "f").stat().st_size < 16 * 12 * n


@pytest.mark.parametrize("name", ["solve", "inv", "det", "slogdet", "matrix_power"])
def test_a_matrix_that_is_too_large_or_not_square_is_refused(name):
    with pytest.raises(ValueError, match="at most 64 rows in a symbolic matrix, not 65"):
        tape.record(FUNCTIONS[name], np.zeros((65, 65)))
    with pytest.raises(np.linalg.LinAlgError, match="square"):
        tape.record(FUNCTIONS[name], np.zeros((2, 3)))
