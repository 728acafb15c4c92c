"""Every mode against PyTorch, the conventions at the edges, and what the evaluators promise."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.func import hessian, jacrev, jvp

import opsmith
from benchmarks.tape_workloads import ackley, banded, brusselator, irregular
from harness.process import run_python
from opsmith import tape
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, PATHS, taking

# Smooth and bounded, so that any graph of them is well conditioned.
STEPS = [
    lambda m, a, b, c: a + b,
    lambda m, a, b, c: -a - b * 0.5,
    lambda m, a, b, c: m.tanh(a * b),
    lambda m, a, b, c: a / (2 + b * b),
    lambda m, a, b, c: m.sin(a) * m.cos(a) + m.cos(b),
    lambda m, a, b, c: m.exp(-(a**2)) * c,
    lambda m, a, b, c: m.log(1 + a * a) - 1 / (3 + m.sin(b)),
    lambda m, a, b, c: m.sqrt(1 + a**2) ** m.cos(b),
    lambda m, a, b, c: m.arctan2(a, 2 + b**2),
    lambda m, a, b, c: m.where(a > 0.123, b, c * 2),
    lambda m, a, b, c: m.maximum(a, b * 0.7 + 0.01),
]
INDEX = st.integers(0, 99)
GRAPHS = st.lists(st.tuples(st.sampled_from(STEPS), INDEX, INDEX, INDEX), min_size=1, max_size=25)


def evaluate(graph, outputs, m, x):
    values = list(x)
    for step, *operands in graph:
        values.append(step(m, *[values[-1 - index % len(values)] for index in operands]))
    return m.stack([values[-1 - index % len(values)] for index in outputs])


def uniform(*shape):
    return np.random.default_rng(0).uniform(-1, 1, shape)


def close(ours, expected):
    np.testing.assert_allclose(ours, expected, rtol=1e-9, atol=1e-10)


@settings(max_examples=60)
@given(GRAPHS, st.lists(INDEX, min_size=1, max_size=10), st.integers(1, 11), st.sampled_from(PATHS))
def test_random_graphs_agree_with_pytorch_in_every_mode(graph, outputs, n, path):
    f, theirs = partial(evaluate, graph, outputs, np), partial(evaluate, graph, outputs, torch)
    several, one = tape.record(f, np.zeros(n)), tape.record(lambda x: f(x).sum(), np.zeros(n))
    (X, V), W = uniform(2, 260, n), uniform(260, len(outputs))
    x, v = torch.from_numpy(X[-1]), torch.from_numpy(V[-1])
    J, H = jacrev(theirs)(x).numpy(), hessian(lambda y: theirs(y).sum())(x).numpy()
    with taking(path):
        close(several.forward(X)[-1], theirs(x))
        close(several.jvp(X, V)[1][-1], J @ V[-1])
        close(several.vjp(X, W)[1][-1], W[-1] @ J)
        close(one.gradient(X)[1][-1], J.sum(0))
        close(one.hvp(X, V)[1][-1], H @ V[-1])
        close(several.sparse_jacobian(X[-1])[1].to_scipy().toarray(), J)
        close(one.sparse_hessian(X[-1])[2].to_scipy().toarray(), H)
        series, derivative = several.taylor(X, V, 4)[:, -1], theirs
    for k, coefficient in enumerate(series, 1):
        close(coefficient, derivative(x))
        derivative = partial(lambda g, k, y: jvp(g, (y,), (v,))[1] / k, derivative, k)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("f", [banded, ackley, irregular])
def test_bits_do_not_depend_on_the_batch_the_threads_or_the_vector_width(f, dtype):
    X, V = uniform(2, 1037, 19).astype(dtype)
    recorded = tape.record(partial(f, np), X[0])
    expected = recorded.hvp(X, V)[1]
    for path in INSTRUCTION_SETS[1:] or INSTRUCTION_SETS:
        with taking(path):
            for rows in (slice(None), slice(5, 6), slice(3, 50), slice(0, 300)):
                assert np.array_equal(recorded.hvp(X[rows], V[rows])[1], expected[rows])
    opsmith.set_num_threads(3)
    try:
        assert np.array_equal(recorded.hvp(X, V)[1], expected)
    finally:
        opsmith.set_num_threads(1)


@pytest.mark.parametrize("path", INSTRUCTION_SETS)
def test_arithmetic_with_more_live_values_than_registers_is_exact(path):
    def f(x):
        parts = [x[i % 5] * (i + 0.5) - x[(i + 1) % 5] / (i + 2.5) for i in range(90)]
        total = sum(parts)
        return [part * total - 1 / part for part in parts[::-1]]

    X = uniform(300, 5)
    with taking(path):
        assert np.array_equal(tape.record(f, X[0]).forward(X), np.stack(f(X.T), 1))


NAN, INF = np.nan, np.inf


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    ("f", "x", "value", "gradient"),
    [
        (lambda a, b: abs(a) + b, (0, 0), 0, (0, 1)),
        (np.maximum, (1, 1), 1, (1, 0)),
        (np.minimum, (1, 1), 1, (1, 0)),
        (lambda a, b: np.maximum(b, a), (1, 1), 1, (0, 1)),
        (np.hypot, (0, 0), 0, (0, 0)),
        (np.arctan2, (0, 0), 0, (0, 0)),
        (np.power, (0, 0), 1, (0, 0)),
        (np.power, (0, 2), 0, (0, 0)),
        (np.power, (-2, 3), -8, (12, 0)),
        (np.power, (0, 0.5), 0, (INF, 0)),
        (lambda a, b: tape.where(a > 0, np.log(a) * np.sqrt(a - 1), b), (-1, 2), 2, (0, 1)),
        (lambda a, b: tape.where(a == 0, b, b / a), (0, 2), 2, (0, 1)),
        (lambda a, b: np.sqrt(a) + b, (0, 1), 1, (INF, 1)),
        (np.hypot, (3e200, 4e200), 5e200, (0.6, 0.8)),
        (np.arctan2, (3e200, 4e200), np.arctan(0.75), (1.6e-201, -1.2e-201)),
        (np.arctan2, (3e-200, 4e-200), np.arctan(0.75), (1.6e199, -1.2e199)),
        (
            lambda a, b: np.arcsinh(a) + np.arctan(b),
            (1e200, 1e200),
            np.log(2e200) + np.pi / 2,
            (1e-200, 0),
        ),
        (np.divide, (1e200, 1e200), 1, (1e-200, -1e-200)),
        (lambda a, b: a / a + b, (0, 1), NAN, (NAN, 1)),
        (lambda a, b: a * 0 + b, (INF, 1), NAN, (0, 1)),
        (
            lambda a, b: a * 0.1234567890123456789 + b,
            (1, 0),
            0.1234567890123456789,
            (0.1234567890123456789, 1),
        ),
    ],
)
def test_the_conventions_hold_in_forward_and_reverse_mode(path, f, x, value, gradient):
    recorded = tape.record(lambda s: f(*s), [0.0, 0.0])
    with taking(path):
        results = (
            recorded.gradient(x),
            recorded.jvp(x, np.eye(2)),
            recorded.taylor(x, np.eye(2), 2)[..., 0],
        )
    for ours in results:
        np.testing.assert_allclose(ours[0], value, rtol=1e-15)
        np.testing.assert_allclose(ours[1], gradient, rtol=1e-15)


@pytest.mark.parametrize("x", [(2, 0), (0, 2), (-2, 3), (0, 1)])
def test_the_hessian_of_a_power_is_symmetric(x):
    H = tape.record(lambda s: s[0] ** s[1], x).hvp(x, np.eye(2))[1]
    assert np.isfinite(H).all() and H[0, 1] == H[1, 0] == (0.5 if x == (2, 0) else 0)


def test_an_untaken_branch_adds_nothing_to_higher_derivatives():
    recorded = tape.record(lambda s: tape.where(s[0] > 0, np.sqrt(s[0]) / s[0], s[0] ** 3), [1.0])
    assert recorded.taylor([-1.0], [1.0], 5)[:, 0].tolist() == [-1, 3, -3, 1, 0]
    assert recorded.hvp([0.0], [1.0])[1] == 0 and recorded.sparse_hessian([-1.0])[2].values == -6


def test_the_longest_series_is_the_exponentials():
    ours = tape.record(np.exp, [0.0]).taylor([0.0], [1.0], 16)[:, 0]
    close(ours * np.cumprod([1, *range(1, 16)]), 1)


@pytest.fixture(scope="module")
def recorded():
    return tape.record(partial(banded, np), np.zeros(10))


@pytest.mark.parametrize("path", PATHS)
def test_any_layout_gives_the_same_result(recorded, path):
    X = uniform(300, 10)
    frozen = X.copy()
    frozen.flags.writeable = False
    unaligned = np.frombuffer(bytearray(X.nbytes + 1), offset=1).reshape(X.shape)
    unaligned[:] = X
    negated = opsmith.from_numpy(-1j * X).conj().imag
    layouts = [np.asfortranarray(X), X[::-1, ::-1].copy()[::-1, ::-1], np.repeat(X, 2, 1)[:, ::2]]
    with taking(path):
        expected = recorded.gradient(X)[1]
        for layout in [*layouts, X.astype(">f8"), X.tolist(), frozen, unaligned, negated]:
            assert np.array_equal(np.asarray(recorded.gradient(layout)[1]), expected)


def test_results_take_their_shapes_and_kind_from_the_arguments(recorded):
    x, empty, V = uniform(10), np.zeros((0, 10)), uniform(7, 10)
    assert [y.shape for y in (*recorded.gradient(empty), recorded.taylor(empty, x, 3))] == [
        (0,),
        (0, 10),
        (3, 0, 1),
    ]
    assert [y.shape for y in (*recorded.hvp(x, V), *recorded.vjp(V, np.ones(7)))] == [
        (7, 10),
        (7, 10),
        (7,),
        (7, 10),
    ]
    assert isinstance(recorded.forward(x), float)
    value, gradient, matrix = recorded.sparse_hessian(opsmith.tensor(x))
    assert {
        type(y) for y in (value, gradient, matrix.values, *recorded.jvp(x, opsmith.tensor(V)))
    } == {opsmith.Tensor}
    close(matrix.to_scipy() @ V[0], recorded.hvp(x, V[0])[1])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda t: t.forward(np.ones(9)), ValueError, r"\[batch, 10\] or \[10\], not \[9\]"),
        (lambda t: t.forward(np.ones((2, 5))), ValueError, "shape"),
        (lambda t: t.forward(np.ones(10) * 1j), TypeError, "complex128"),
        (lambda t: t.forward(opsmith.ones(10) * 1j), TypeError, "must be real"),
        (lambda t: t.forward(np.ma.masked_all(10)), TypeError, "unmasked"),
        (
            lambda t: t.jvp(np.ones((2, 10)), np.ones((3, 10))),
            ValueError,
            "v has 3 rows, but x has 2",
        ),
        (lambda t: t.vjp(np.ones(10), np.ones((1, 2))), ValueError, "w must have"),
        (lambda t: t.taylor(np.ones(10), np.ones(10), 0), ValueError, "from 1 to 16"),
        (lambda t: t.sparse_hessian(np.ones((1, 10))), ValueError, "one point"),
        (
            lambda t: tape.record(np.sin, [1, 2]).hvp([1, 2], [1, 2]),
            ValueError,
            "one output, not 2",
        ),
    ],
)
def test_bad_arguments_are_refused(recorded, call, error, message):
    with pytest.raises(error, match=message):
        call(recorded)


@pytest.mark.parametrize("mode", ["forward", "gradient", "hvp"])
def test_autograd_flows_through_to_second_order(mode):
    recorded = tape.record(partial(ackley, np), np.zeros(3))

    def function(X, V):
        arguments = [opsmith.from_torch(X) * 0.5, opsmith.from_torch(V)][: 1 + (mode == "hvp")]
        results = getattr(recorded, mode)(*arguments)
        return opsmith.to_torch(results if mode == "forward" else results[1])

    inputs = [torch.from_numpy(x).requires_grad_() for x in (uniform(4, 3), uniform(3))]
    assert torch.autograd.gradcheck(function, inputs) and torch.autograd.gradgradcheck(
        function, inputs
    )


def test_threads_can_share_a_new_tape():
    recorded, X = tape.record(partial(irregular, np), np.zeros(16)), uniform(400, 16)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: recorded.hvp(X, X)[1], range(8)))
    assert all(np.array_equal(result, results[0]) for result in results)


def test_a_deep_chain_needs_no_deep_stack():
    def f(x):
        y = x[0]
        for _ in range(200_000):
            y = y + 1e-6 * np.sin(y) if _ % 1000 == 0 else y * 1.000001
        return y

    recorded = tape.record(f, [0.0])
    assert recorded.sparse_hessian([0.0])[1] == pytest.approx(1.000001**200_000)


@pytest.mark.unsanitized
def test_scratch_memory_does_not_grow_with_the_batch():
    growth = run_python("""
        import resource, numpy as np, opsmith
        recorded = opsmith.tape.record(lambda x: np.cumprod(x[0] + np.arange(300) * x[1]).sum(), [0.0, 0.0])
        X = np.random.rand(500_000, 2) / 300
        recorded.gradient(X[:1000])
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        recorded.gradient(X)
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
    """)
    results = 500_000 * 3 * 8 / 1024
    assert int(growth) < results + 8 * 1024


def dense_in_the_middle(m, x):
    """Every value depends on every input, which is the case for colouring on a CPU too."""
    y = x.sum()
    for _ in range(400):
        y = m.sin(y)
    return x * y


@pytest.mark.parametrize("path", PATHS[-2:])
@pytest.mark.parametrize(
    ("f", "n", "entries", "colors"),
    [
        (lambda m, x: m.concatenate([y.ravel() for y in brusselator(m, x, 5)]), 50, 300, 12),
        (lambda m, x: m.stack([x[0] * x[3], m.floor(x[1]), x[2] * 0 + 1]), 4, 2, 2),
        (lambda m, x: m.floor(x), 3, 0, 1),
        (dense_in_the_middle, 300, 90_000, 300),
    ],
)
def test_a_sparse_jacobian_has_its_pattern_and_a_valid_colouring(path, f, n, entries, colors):
    x = uniform(n)
    recorded = tape.record(partial(f, np), x)
    with taking(path):
        outputs, matrix = recorded.sparse_jacobian(x)
    close(outputs, f(np, x))
    close(matrix.to_scipy().toarray(), jacrev(partial(f, torch))(torch.from_numpy(x)))
    pattern = recorded.jacobian_pattern
    assert pattern is recorded.jacobian_pattern and matrix.rows is pattern.rows
    assert len(set(zip(pattern.rows, pattern.colors[pattern.cols], strict=True))) == entries
    assert len(pattern.rows) == entries and pattern.colors.max() < colors


@pytest.mark.parametrize("path", PATHS[-2:])
def test_a_large_hessian_is_banded_and_exactly_symmetric(path):
    x, v = uniform(2, 3000)
    recorded = tape.record(partial(banded, np), x)
    with taking(path):
        H = recorded.sparse_hessian(x)[2].to_scipy()
    assert (
        H.nnz == 5 * 3000 - 6 and (H != H.T).nnz == 0 and recorded.hessian_pattern.colors.max() == 4
    )
    close(
        H @ v,
        torch.autograd.functional.hvp(partial(banded, torch), torch.tensor(x), torch.tensor(v))[1],
    )


def test_more_colours_than_fit_at_once_go_in_parts():
    x = uniform(2500)
    recorded = tape.record(lambda s: sum(s[0] * s[:0:-1] ** 2), x)
    with taking("cuda source"):
        H = recorded.sparse_hessian(x)[2].to_scipy()
    assert recorded.hessian_pattern.colors.max() == 2499
    close(H[[0]].toarray()[0, 1:], 2 * x[1:])
    close(H.diagonal()[1:], 2 * x[0])
