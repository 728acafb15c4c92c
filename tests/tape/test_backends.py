"""The CPU's ways of evaluating a tape give the same bits, and its own maths is accurate."""

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import opsmith
from benchmarks.tape_workloads import banded, brusselator
from harness.opcode_case import edges
from harness.process import run_python
from opsmith import tape
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking

DTYPES = st.sampled_from([np.float32, np.float64])
SETS = st.sampled_from(INSTRUCTION_SETS)
SEEDS = st.integers(0, 2**32)
FUSED = [
    lambda a, b, c: a + b,
    lambda a, b, c: a * b - c,
    lambda a, b, c: -a * 0.3,
    lambda a, b, c: a / b,
    lambda a, b, c: 1 / a + np.sqrt(abs(b)),
    lambda a, b, c: np.maximum(a, b) * np.minimum(b, c),
    lambda a, b, c: np.where(a < b, np.log(c), a),
    lambda a, b, c: (a >= b) * c + (a == c) * b + (b != c) * a - (a <= c) * b + (a > 0) * c,
    lambda a, b, c: np.sin(a) * np.cos(a) + np.cos(b),
    lambda a, b, c: np.exp(np.sin(a)) * np.log(1 + b * b),
]
OTHERS = [lambda a, b, c: np.tanh(a) * b, lambda a, b, c: np.hypot(a, b) ** 2]


def assert_same_bits(ours, expected):
    np.testing.assert_array_equal(ours, expected, strict=True)
    np.testing.assert_array_equal(*[np.signbit(x) & ~np.isnan(x) for x in (ours, expected)])


def interpreted(call, *batches):
    """A batch of under 256 rows is never compiled."""
    parts = np.array_split(np.arange(len(batches[0])), len(batches[0]) // 200 + 1)
    results = [call(*[batch[rows] for batch in batches]) for rows in parts]
    return [np.concatenate(each) for each in zip(*results, strict=True)]


def random_function(seed, steps, count, outputs):
    def f(x, p):
        chance, values = np.random.default_rng(seed), [*x, *p]
        for step in chance.choice(steps, count):
            values.append(step(*[values[i] for i in chance.integers(len(values), size=3)]))
        return [[*values, 2.5][i] for i in chance.integers(len(values) + 1, size=outputs)]

    return f


@settings(max_examples=250)
@given(SEEDS, DTYPES, SETS, st.integers(1, 36), st.integers(1, 36), st.booleans(), st.booleans())
def test_machine_code_gives_the_interpreters_bits(seed, dtype, path, n, m, is_fused, is_odd):
    chance = np.random.default_rng(seed)
    rows, k = chance.integers(256, 2600), chance.integers(1, 20)
    f = random_function(seed, FUSED + OTHERS * (not is_fused), chance.choice([3, 20, 150]), m)
    recorded = tape.record(f, np.zeros(n, dtype), np.zeros(k))
    X, W, P = (chance.uniform(0.1, 2, (rows, width)).astype(dtype) for width in (n, m, k))
    for batch in (X, W) if is_odd else ():
        batch.flat[chance.integers(batch.size, size=4)] = chance.choice(edges(dtype), 4)
    P = np.broadcast_to(P[0], P.shape) if seed % 2 else P
    given_p = P[0] if seed % 2 else P
    with taking(path):
        results = recorded.vjp(np.asfortranarray(X) if seed % 5 == 0 else X, W, given_p)
        for ours, expected in zip(results, interpreted(recorded.vjp, X, W, P), strict=True):
            assert_same_bits(ours, expected)


@pytest.mark.parametrize("path", INSTRUCTION_SETS[1:])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("n", [1, 3, 16, 21, 150])
def test_results_larger_than_the_cache_are_whole_on_several_threads(path, dtype, n):
    X = np.random.default_rng(0).uniform(1, 2, ((17 << 20) // (n * dtype().itemsize) + 5, n))
    X = X.astype(dtype)
    X[len(X) // 2, 0] = np.nan  # A hopeful loop fails here.
    recorded = tape.record(lambda x: x * x[::-1] + 1, X[0])
    opsmith.set_num_threads(3)
    try:
        with taking(path):
            outputs, products = recorded.jvp(X, X[0])
    finally:
        opsmith.set_num_threads(1)
    assert np.array_equal(outputs, X * X[:, ::-1] + 1, equal_nan=True)
    assert np.array_equal(products, X[0] * X[:, ::-1] + X * X[0, ::-1], equal_nan=True)


def random_stencil(seed):
    def f(x, p):
        chance, values = np.random.default_rng(seed), [x]
        side = int(np.sqrt(len(x)))
        views = [
            lambda y: y,
            lambda y: y,
            lambda y: np.roll(y, chance.integers(-9, 9)),
            lambda y: np.roll(y, chance.integers(len(y))),
            lambda y: np.roll(y.reshape(side, side), chance.integers(-2, 3), 1).ravel(),
            lambda y: np.concatenate([y[::2], y[1::2]]),
            lambda y: y[chance.permutation(len(y))],
            lambda y: np.where(np.arange(len(y)) % 7 == 0, y, 0.5),
            lambda y: y * y[chance.integers(len(y))] + p,
            lambda y: y / y.sum(),
        ]
        for step in chance.choice(FUSED + OTHERS, 8):
            operands = [values[i] for i in chance.integers(len(values), size=3)]
            values.append(step(*[chance.choice(views)(y) for y in operands]))
        return [values[-1], values[-2].sum(), chance.choice(views)(values[-3])]

    return f


@settings(max_examples=60)
@given(SEEDS, DTYPES, SETS, st.sampled_from([3, 5, 16, 23, 32]))
def test_one_row_gives_the_bits_of_a_batch(seed, dtype, path, side):
    X, V = np.random.default_rng(seed).uniform(0.1, 2, (2, 3, side * side)).astype(dtype)
    recorded = tape.record(random_stencil(seed), X[0], 1.0)
    with taking(path):
        pairs = zip(recorded.jvp(X[:2], V[:2], 0.7), recorded.jvp(X, V, 0.7), strict=True)
        for ours, expected in pairs:
            assert_same_bits(ours, expected[:2])


@pytest.mark.parametrize("path", INSTRUCTION_SETS)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_large_sparse_derivatives_agree_with_products(path, dtype):
    x, v = np.random.default_rng(0).uniform(-1, 1, (2, 2 * 40 * 40)).astype(dtype)
    grid, band = (
        tape.record(f, x) for f in (lambda s: brusselator(np, s, 40), lambda s: banded(np, s))
    )
    with taking(path):
        pairs = (grid.sparse_jacobian(x), grid.jvp), (band.sparse_hessian(x), band.hvp)
        for (*_, matrix), product in pairs:
            error = matrix.to_scipy() @ v - product(x, np.tile(v, (3, 1)))[1][0]
            assert abs(error).max() < 1e4 * np.finfo(dtype).eps


def angles(chance, dtype):
    """Up to and past where the recipe ends, and beside the zeros there."""
    largest = 2.0 ** (21 if dtype is np.float64 else 13)
    quarters = np.unique(np.geomspace(1, largest, 400).round()) * np.pi / 2
    return [*chance.uniform(-7, 7, 600), *np.geomspace(1e-30, largest, 300), *quarters]


def exponents(chance, dtype):
    limit = np.log(np.finfo(dtype).max) - 0.01
    return [*chance.uniform(-1, 1, 500), *np.linspace(1.5 - limit, limit, 800)]


def positives(chance, dtype):
    info = np.finfo(dtype)
    return [
        *chance.uniform(0.5, 2, 800),
        *np.geomspace(float(info.tiny) / 8, float(info.max) / 2, 500),
    ]


@pytest.mark.parametrize("path", INSTRUCTION_SETS)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("name", "points"), [("sin", angles), ("cos", angles), ("exp", exponents), ("log", positives)]
)
def test_an_elementary_function_is_within_one_unit_in_the_last_place(path, dtype, name, points):
    x = np.array(points(np.random.default_rng(0), dtype), dtype)
    with taking(path):
        ours = tape.record(getattr(np, name), x[:1])(x[:, None])[:, 0]
    with mpmath.workdps(40):
        errors = [getattr(mpmath, name)(float(a)) - float(y) for a, y in zip(x, ours, strict=True)]
    assert max(abs(np.array(errors, float)) / np.spacing(abs(ours))) <= 1


def test_a_large_result_is_never_written_again_while_it_is_alive():
    recorded, X = tape.record(lambda x: x + 1, np.zeros(8)), np.zeros((70_000, 8))
    results = []
    for k in range(12):
        results.append(recorded(X + k))
        recorded(X - 1)  # This one is freed, and its memory taken over.
    assert [(y == k + 1).all() for k, y in enumerate(results)] == [True] * 12
    tensor = recorded(opsmith.from_numpy(X)).resize_(140_000, 8)
    assert (tensor[:70_000] == 1).all()


@pytest.mark.unsanitized
@pytest.mark.parametrize(("megabytes", "count", "most"), [(5, 50, 32 * 6), (127, 12, 1024)])
def test_freed_results_are_kept_only_up_to_the_limits(megabytes, count, most):
    growth = run_python(f"""
        import numpy as np, opsmith
        def mapped():
            return int(open("/proc/self/statm").read().split()[0]) * 4096 >> 20
        opsmith.set_num_threads(1)
        recorded = opsmith.tape.record(lambda x: np.repeat(x, 64), [0.0])
        X = np.zeros(({megabytes} << 11, 1))
        before = mapped()
        results = [recorded(X) for _ in range({count})]
        del results
        print(mapped() - before)
    """)
    assert int(growth) <= most + 8
