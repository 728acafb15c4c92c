"""What a recorded function may do. Each is also run on plain NumPy, which gives the expected value."""

import copy
import math

import numpy as np
import pytest
import scipy.special

import opsmith
from opsmith import tape

A = np.arange(12.0).reshape(2, 6) / 7


def filled(x):
    y = np.zeros_like(x)
    y[1:] = x[:-1] * 2
    y += np.sin(x)
    y[0] -= 1
    np.add.at(y, [2, 2], x[0])
    return np.exp(y)


FUNCTIONS = """
    sum(x) + x.sum() - np.sum(x[::2]) + x.prod() + x.mean() + np.var(x) + x.std()
    A @ x + x @ A.T + np.dot(A, x) + x.dot(x) + np.einsum("ij,j", A, x)
    x.reshape(2, 3) @ x.reshape(3, 2)
    [x[0], 2, x[1] * 0, np.float32(3) * x[2], 2 ** x[3], -x[4], +x[5], abs(x[0])]
    (x[:2], x[5], x[2:4] / 3)
    np.arctan2(x, 2) + np.hypot(1.5, x[::-1]) + x**3 + x**-2 + abs(x) ** 0.3 + x**20
    np.maximum(x, 0.1) + np.minimum(x[0], x) + x.max() + np.min(x) + np.clip(x, -0.2, 0.3) + x.clip(0, None)
    np.where(x > 0, np.sqrt(abs(x)), x * 3) + np.where(A[0] > 0.3, x, 1) + np.where(x[0] < x[1], x[2], 4)
    tape.where((x > -0.5) & (x < 0.5) | ~(x >= 0.8), 1.0, x) + tape.where(x[0] != x[1], x, -x)
    tape.where(np.any(x > 0.9), 1, 2) + tape.where(np.all(x > -0.9), 3, 5) + tape.where((x[0] > 0) & (x[1] < 0), 7, 11)
    np.linalg.norm(x) + np.linalg.norm(x, 1) + np.square(x) + np.cumsum(x) + np.roll(x, 2) + np.diff(x, prepend=0)
    np.sin(np.concatenate([x, np.stack([x[0], x[1]]), [1.0]])) > 0.2
    np.cos(np.array([x[0], x[1] + 1]))
    np.sum(x.reshape(2, 3), axis=1, keepdims=True) + np.max(x.reshape(2, 3), axis=-2) + np.sum(x[:0])
    np.outer(x, x).trace() + np.add.outer(x, x).sum(0) + np.polyval([1, 2, 3], x) + np.sum([x[0], x[1]])
    x % 0.3 + x // 0.3 + np.modf(5 * x)[0] + np.round(x, 1) + np.deg2rad(x) + np.logaddexp(x, 0.2)
    tape.where((x[0] > 0) ^ (x[1] > 0), 1, 2) + tape.where(~np.any(x > 0.9) & (x > 0) * (x < 0.5) | False, 3, 5) + tape.where(np.logical_or(x, 0) & (1 - (x > 0)), 7, 11)
    scipy.special.erf(x) + scipy.special.erfc(x[0])
    filled(x)
    copy.deepcopy(x)[np.array([True, False] * 3)][[2, 0]]
    7
"""


@pytest.mark.parametrize("text", [line.strip() for line in FUNCTIONS.strip().splitlines()])
def test_a_function_gives_what_numpy_gives_at_other_points(text):
    def f(x):
        return eval(text, globals() | {"copy": copy, "scipy": scipy, "x": x})

    recorded = tape.record(f, np.zeros(6))
    for x in np.random.default_rng(0).uniform(-1, 1, (20, 6)):
        expected = f(x)
        expected = (
            np.hstack(expected) if isinstance(expected, (list, tuple)) else np.asarray(expected)
        )
        assert recorded.forward(x).shape == ((expected.size,) if expected.ndim else ())
        np.testing.assert_allclose(
            recorded.forward(x), expected.ravel().astype(float), rtol=1e-12, atol=1e-14
        )


def test_the_function_is_called_once_on_an_array_shaped_like_x0():
    seen = []
    x0 = np.arange(6.0).reshape(2, 3)
    recorded = tape.record(lambda x: seen.append(x) or (x[0] * x[1]).sum(), x0)
    assert [(isinstance(x, np.ndarray), x.shape) for x in seen] == [(True, (2, 3))]
    np.testing.assert_array_equal(recorded.gradient(x0)[1], x0[::-1])
    assert recorded.gradient(np.ones((4, 6)))[1].shape == (4, 6)
    assert tape.record(lambda x: x * x, 2.0).gradient(3.0) == (9, 6)


@pytest.mark.parametrize(
    ("x0", "dtype"),
    [
        ([1, 2], "float64"),
        ([0.5], "float64"),
        (np.ones(2, "f"), "float32"),
        (opsmith.ones(2), "float32"),
    ],
)
def test_x0_sets_the_precision(x0, dtype):
    recorded = tape.record(lambda x: x[0] * 0.1, x0)
    assert recorded.dtype is getattr(opsmith, dtype)
    assert recorded.forward(np.full(len(x0), 3)) == np.dtype(dtype).type(3) * np.dtype(dtype).type(
        0.1
    )


@pytest.mark.parametrize(
    "f",
    [
        lambda x: x[0] if x[0] > 0 else -x[0],
        lambda x: 1 if x[:1] else 0,
        lambda x: float(x[0]),
        lambda x: int(x[0]),
        lambda x: math.sin(x[0]),
        lambda x: max(x[0], x[1]),
        lambda x: sorted(x),
        lambda x: np.asarray(x, float),
        lambda x: np.array([x[0], x[1]]) > 0,
    ],
)
def test_asking_for_a_number_points_to_where(f):
    with pytest.raises(TypeError, match=r"tape\.where"):
        tape.record(f, [1.0, 2.0])


@pytest.mark.parametrize(
    ("f", "x0", "error", "message"),
    [
        (lambda x: None, [1.0], TypeError, "not NoneType"),
        (lambda x: x * 1j, [1.0], TypeError, "not complex"),
        (lambda x: "1", [1.0], TypeError, "not str"),
        (lambda x: [], [1.0], ValueError, "outputs, not 0"),
        (np.spacing, [1.0], TypeError, "cannot record spacing"),
        (lambda x: np.ones(1).__iadd__(x), [1.0], TypeError, "zeros_like"),
        (np.sum, [], ValueError, "inputs"),
        (np.sum, np.ones(1, "e"), TypeError, "not float16"),
        (np.sum, np.broadcast_to(0.0, 2**40), ValueError, "from 1 to 8388608 inputs"),
    ],
)
def test_what_cannot_be_recorded_is_refused(f, x0, error, message):
    with pytest.raises(error, match=message):
        tape.record(f, x0)


def test_a_symbol_belongs_to_one_recording():
    kept = []
    tape.record(lambda x: kept.append(x[0]) or x, [1.0])
    for use in (lambda: kept[0] + 1, lambda: tape.record(lambda x: x[0] * kept[0], [1.0])):
        with pytest.raises(ValueError, match="another call of record"):
            use()


def test_a_tape_past_the_limit_is_refused():
    def endless(x):
        y = x[0]
        while True:
            y = y * x[0]

    with pytest.raises(ValueError, match="more than 8388608 operations"):
        tape.record(endless, [1.0])


@pytest.mark.parametrize(
    "text",
    "x & x;~x;~x[0];x[0] | (x[1] > 0);(x > 0) ^ 0.5;np.sum(x > 0) & 1;(x > 0) & 2".split(";"),
)
def test_bitwise_operators_take_only_truth_values(text):
    with pytest.raises(TypeError, match="needs truth values"):
        tape.record(lambda x: eval(text, {"np": np, "x": x}), np.zeros(3))
