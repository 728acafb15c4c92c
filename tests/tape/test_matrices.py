"""Dense Jacobians and Hessians, and the Hessians of weighted sums."""

from functools import partial

import numpy as np
import pytest
import torch
from torch.func import hessian, jacrev

import opsmith
from benchmarks.tape_workloads import banded
from opsmith import tape
from opsmith._harness.kernel_paths import PATHS, taking

close = partial(np.testing.assert_allclose, rtol=1e-9, atol=1e-10)


def uniform(*shape):
    return np.random.default_rng(0).uniform(-1, 1, shape)


def neighbours(m, x, p):
    return m.sin(x[1:] * x[:-1] * p) + x[1:] ** 3


def tangled(m, x, p):
    """An expression for each entry would be too many, so the CPU too goes by colour."""
    y = x.mean() * p
    for _ in range(400):
        y = m.sin(y)
    return x * y


@pytest.mark.parametrize("path", PATHS[-2:])
@pytest.mark.parametrize(
    ("f", "n", "rows"),
    [(neighbours, 5, 300), (neighbours, 70, 3), (tangled, 250, 50)],
)
def test_batches_of_matrices_agree_with_pytorch(path, f, n, rows):
    recorded = tape.record(partial(f, np), np.zeros(n), 0.0)
    m = recorded.num_outputs
    X, P, W = uniform(rows, n), 1 + uniform(rows) / 2, uniform(rows, m)[::-1]
    with taking(path):
        outputs, J = recorded.jacobian(X, P)
        values, gradients, H = recorded.hessian(X, W, P)
    assert (J.shape, H.shape) == ((rows, m, n), (rows, n, n))
    assert np.array_equal(H, H.transpose(0, 2, 1))
    close(values, np.sum(W * outputs, 1))
    close(gradients, np.einsum("bi,bij->bj", W, J))
    for x, p, w, jacobian, ours in list(zip(X, P, W, J, H, strict=True))[::-49]:
        theirs, x, w = partial(f, torch, p=p), torch.tensor(x), torch.tensor(w)
        close(jacobian, jacrev(theirs)(x))
        close(ours, jacrev(jacrev(lambda y, theirs=theirs, w=w: theirs(y) @ w))(x))


@pytest.mark.parametrize(("f", "n"), [(neighbours, 5), (neighbours, 70), (tangled, 250)])
def test_an_empty_batch_has_no_matrices(f, n):
    recorded = tape.record(partial(f, np), np.zeros(n), 0.0)
    assert recorded.jacobian(np.zeros((0, n)), 1)[1].shape == (0, recorded.num_outputs, n)


@pytest.mark.parametrize(("f", "n"), [(neighbours, 70), (tangled, 250)])
def test_a_saved_plan_gives_large_matrices(tmp_path, f, n):
    recorded, x = tape.record(partial(f, np), np.zeros(n), 0.0), uniform(n)
    plan = opsmith.plan.capture(lambda x, p: recorded.jacobian(x, p)[1])
    for _ in range(4):
        plan(opsmith.tensor(-x), opsmith.tensor(1.0))
    plan.save(tmp_path / "f.plan")
    ours = opsmith.plan.load(tmp_path / "f.plan")(opsmith.tensor(x), opsmith.tensor(0.5))
    close(ours.numpy(), jacrev(partial(f, torch, p=0.5))(torch.tensor(x)))


def test_a_scalar_function_has_one_row_and_needs_no_weight():
    x = uniform(6)
    f, theirs = tape.record(partial(banded, np), x), partial(banded, torch)
    value, gradient, H = f.hessian(x)
    close(H, hessian(theirs)(torch.tensor(x)), strict=True)
    close(f.jacobian(x)[1], gradient[None], strict=True)
    for scaled in (f.hessian(x, 3.0), f.hessian(x, weights=3.0)):
        for ours, plain in zip(scaled, (value, gradient, H), strict=True):
            close(ours, 3 * plain, strict=True)


def test_one_pattern_serves_all_weights():
    f = tape.record(lambda x: [x[0] * x[1], np.sqrt(x[2]), x[3]], np.ones(4))
    pattern = f.hessian_pattern
    assert list(zip(pattern.rows, pattern.cols, strict=True)) == [(0, 1), (1, 0), (2, 2)]
    assert f.sparse_hessian([1, 2, 1, 1], [0, 4, 1])[2].values.tolist() == [0, 0, -1]
    value, gradient, matrix = f.sparse_hessian([1, 2, -1, 1], [3, 0, 1])
    assert (value, gradient.tolist(), matrix.values.tolist()) == (7, [6, 3, 0, 1], [3, 3, 0])


def test_a_lone_weight_keeps_the_pattern_where_terms_cancel():
    f = tape.record(lambda x: x[0] * x[1] - x[0] * x[1] + x[2] ** 2, np.ones(3))
    plain, weighted = f.sparse_hessian(np.ones(3))[2], f.sparse_hessian(np.ones(3), 2.0)[2]
    assert np.array_equal(weighted.values, 2 * plain.values)
    assert weighted.to_scipy().toarray().tolist() == np.diag([0, 0, 4]).tolist()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda f, x: f.hessian(x, 1.0), "a weight for each output"),
        (lambda f, x: f.sparse_hessian(x, 1.0), "a weight for each output"),
        (lambda f, x: f.sparse_hessian(x, x, 1.0), r"weights must have the shape .*not \[3\]"),
        (lambda f, x: f.sparse_hessian(x, np.ones((2, 2)), 1.0), "weights is a batch"),
    ],
)
def test_bad_weights_are_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call(tape.record(partial(neighbours, np), np.ones(3), 0.0), np.ones(3))


@pytest.mark.parametrize("call", [lambda f, x: f.jacobian(x), lambda f, x: f.hessian(x, x)])
def test_a_matrix_past_the_limit_is_refused(call):
    with pytest.raises(ValueError, match="33554432 entries, not 6000 x 6000"):
        call(tape.record(np.sin, np.ones(6000)), np.ones(6000))
