"""Tapes of several arguments, against PyTorch."""

from functools import partial

import numpy as np
import pytest
import torch
from torch.func import hessian, jacrev

import opsmith
from harness.twins import twinned
from opsmith import tape
from opsmith._harness.kernel_paths import PATHS, taking

SHAPES = [(3,), (2, 2), (), (1,), (2,), (), (1, 2)]


def model(m, x, a, s, *more):
    y = m.stack([m.sin(x[0] * a[0, 1]) * s, m.exp(x[1] * x[2]) * a.sum() ** 2, s * s * x[0] ** 2])
    for k, p in enumerate(more):
        y = y * m.cos(m.sum(p) * x[k % 3])
    return y


def drawn(shapes, *batch, seed=0):
    random = np.random.default_rng(seed)
    return [random.uniform(-1, 1, (*batch, *shape)) for shape in shapes]


def in_one_vector(f, arguments, wrt):
    """PyTorch's function of the chosen arguments, joined, and the point."""
    tensors = [torch.tensor(argument) for argument in arguments]

    def joined(z):
        given = list(tensors)
        for k, part in zip(wrt, z.split([tensors[k].numel() for k in wrt]), strict=True):
            given[k] = part.reshape(given[k].shape)
        return f(torch, *given)

    return joined, torch.cat([tensors[k].ravel() for k in wrt])


close = partial(np.testing.assert_allclose, rtol=1e-9, atol=1e-11)


@pytest.mark.parametrize("path", PATHS[-2:])
@pytest.mark.parametrize(
    ("count", "wrt"), [(3, [0]), (3, [1]), (3, [2]), (3, [2, 0]), (7, [0]), (7, [6, 1, 4])]
)
def test_every_mode_follows_wrt(path, count, wrt):
    examples, (x, *p) = drawn(SHAPES[:count], seed=1), drawn(SHAPES[:count])
    several = tape.record(partial(model, np), *examples, wrt=wrt)
    one = tape.record(lambda *a: model(np, *a).sum(), *examples).with_respect_to(wrt)
    theirs, z = in_one_vector(model, [x, *p], wrt)
    shape = SHAPES[wrt[0]] if len(wrt) == 1 else z.shape
    v, w = drawn([shape, (3,)], seed=2)
    J, H = jacrev(theirs)(z).numpy(), hessian(theirs)(z).numpy()
    assert (one.wrt, one.shapes, one.num_inputs) == (tuple(wrt), tuple(SHAPES[:count]), len(z))
    with taking(path):
        close(several(x, *p), theirs(z))
        close(one.gradient(x, *p)[1], J.sum(0).reshape(shape), strict=True)
        close(several.jvp(x, v, *p)[1], J @ v.ravel())
        close(several.vjp(x, w, *p)[1], (w @ J).reshape(shape), strict=True)
        close(one.hvp(x, v, *p)[1], (H.sum(0) @ v.ravel()).reshape(shape), strict=True)
        close(several.taylor(x, v, 3, *p)[2], H @ v.ravel() @ v.ravel() / 2)
        close(several.jacobian(x, *p)[1], J, strict=True)
        close(one.hessian(x, *p)[2], H.sum(0), strict=True)
        close(several.hessian(x, w, *p)[2], np.tensordot(w, H, 1))
        close(several.sparse_jacobian(x, *p)[1].to_scipy().toarray(), J)
        close(one.sparse_hessian(x, *p)[2].to_scipy().toarray(), H.sum(0))
        close(several.sparse_hessian(x, w, *p)[2].to_scipy().toarray(), np.tensordot(w, H, 1))


@pytest.mark.parametrize("rows", [0, 1, 300])
@pytest.mark.parametrize("batched", [[0], [1], [2, 3], [5], [0, 4, 6]])
def test_any_argument_may_be_a_batch(rows, batched):
    single, batches = drawn(SHAPES), drawn(SHAPES, rows)
    f = tape.record(lambda *a: model(np, *a).sum(), *single, wrt=1)
    values, gradients = f.gradient(*[(batches if k in batched else single)[k] for k in range(7)])
    assert values.shape == (rows,) and gradients.shape == (rows, 2, 2)
    for row in range(rows)[::149]:
        arguments = [batches[k][row] if k in batched else single[k] for k in range(7)]
        close(values[row], model(np, *arguments).sum())
        assert np.array_equal(gradients[row], f.gradient(*arguments)[1])


def test_a_batch_of_first_arguments_may_keep_their_shape():
    t = np.arange(5.0)
    close(tape.record(lambda t, k: t * t * k, 0.0, 0.0).gradient(t, 3)[1], 6 * t, strict=True)
    (X,) = drawn([(2, 3)], 4)
    close(tape.record(lambda x: (x**2).sum(), X[0]).gradient(X)[1], 2 * X, strict=True)


def test_a_parameter_has_no_columns_and_its_example_leaves_no_trace():
    f = tape.record(lambda x, p: [x[0] * p[0], np.sin(p).sum(), x[1] ** p[1]], [1, 1], [0, 1])
    pattern = f.jacobian_pattern
    assert (pattern.shape, pattern.rows.tolist(), pattern.cols.tolist()) == ((3, 2), [0, 2], [0, 1])
    assert f.hessian_pattern.rows.tolist() == f.hessian_pattern.cols.tolist() == [1]
    p = np.array([5.0, 3.0])
    assert f.sparse_jacobian([1, 2], p)[1].values.tolist() == [5, 12]
    p[:] = 7, 2
    assert f.sparse_jacobian([1, 2], p)[1].values.tolist() == [7, 4]


def test_a_scalar_argument_is_not_changed_through_an_alias():
    def f(t, k):
        later = t
        later += k
        return later * t

    assert tape.record(f, 0.0, 0.0)(2, 3) == f(2, 3)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda f, x, a, s: f(x), TypeError, "takes 3 arguments, but was given 1"),
        (lambda f, x, a, s: f.jvp(x, x, a), TypeError, "takes 3 arguments, but was given 2"),
        (lambda f, x, a, s: f(x, a, s, s), TypeError, "takes 3 arguments, but was given 4"),
        (lambda f, x, a, s: f(x, a.ravel(), s), ValueError, r"argument 1 .* \[2, 2\], .*not \[4\]"),
        (lambda f, x, a, s: f(x, a, a), ValueError, r"argument 2 must have the shape \[\]"),
        (lambda f, x, a, s: f(x, [a, a], x), ValueError, "2 has 3 rows, but argument 1 has 2"),
        (lambda f, x, a, s: f(x, a, 1j), TypeError, "not on complex128"),
        (lambda f, x, a, s: f(x, a, None), TypeError, "not on object"),
        (lambda f, x, a, s: f.sparse_jacobian(x, a, x), ValueError, "argument 2 is a batch"),
        (lambda f, x, a, s: f.with_respect_to(1).jvp(x, x, a, s), ValueError, r"v .* \[2, 2\]"),
        (lambda f, x, a, s: f.with_respect_to(3), ValueError, "no argument 3"),
        (lambda f, x, a, s: f.with_respect_to(-1), ValueError, "no argument -1"),
        (lambda f, x, a, s: f.with_respect_to([1, 1]), ValueError, "twice"),
        (lambda f, x, a, s: f.with_respect_to([]), ValueError, "at least one"),
        (lambda f, x, a, s: f.with_respect_to(0.5), TypeError, "with_respect_to"),
        (lambda f, x, a, s: tape.record(np.add, x, "a"), TypeError, "real numbers"),
        (lambda f, x, a, s: tape.record(np.add, x, []), ValueError, r"the shape \[0\]"),
        (lambda f, x, a, s: tape.record(np.add, *[s] * 65), ValueError, "over 64 arguments"),
        (
            lambda f, x, a, s: tape.record(np.add, x, np.broadcast_to(0.0, 2**40)),
            ValueError,
            "8388608 inputs",
        ),
    ],
)
def test_bad_arguments_are_refused(call, error, message):
    arguments = drawn(SHAPES[:3])
    with pytest.raises(error, match=message):
        call(tape.record(partial(model, np), *arguments), *arguments)


def test_the_most_arguments_keep_their_order():
    f = tape.record(lambda *a: np.stack(a), *[0.0] * 64)
    assert f(*range(64)).tolist() == list(range(64))


@pytest.mark.parametrize("mode", ["forward", "gradient", "hessian"])
def test_autograd_flows_to_parameters_to_second_order(mode):
    f = tape.record(lambda *a: model(np, *a).sum(), *drawn(SHAPES))

    def function(*arguments):
        results = getattr(f, mode)(*map(opsmith.from_torch, arguments))
        return opsmith.to_torch(results if mode == "forward" else results[-1])

    arguments = [*drawn(SHAPES[:5]), *drawn(SHAPES[5:6], 2), *drawn(SHAPES[6:])]
    inputs = [torch.tensor(argument, requires_grad=True) for argument in arguments]
    assert torch.autograd.gradcheck(function, inputs, fast_mode=True)
    assert torch.autograd.gradgradcheck(function, inputs, fast_mode=True)


def test_one_tensor_among_arrays_gives_tensors():
    s = opsmith.tensor(2.0, requires_grad=True)
    tape.record(lambda x, s: x @ x * s, [0, 0], 0)([[1, 2], [3, 4]], s).sum().backward()
    assert s.grad.item() == 30


def tensors(shapes):
    return tuple(opsmith.rand(shape, dtype=opsmith.float64) for shape in shapes)


@twinned
def test_a_plan_follows_its_parameters(capture):
    f = tape.record(partial(model, np), *drawn(SHAPES), wrt=[0, 5])
    step = capture(lambda x, *p: (f(x, *p), f.jacobian(x, *p), f.hessian(x, x, *p)))
    step.settle(lambda: tensors([(4, 3), *SHAPES[1:]]))


def test_a_plan_follows_parameters_that_are_arrays_and_numbers():
    (X,), a = drawn([(4, 3)]), np.ones((2, 2))
    f = tape.record(partial(model, np), X[0], a, 0.0)
    plan = opsmith.plan.capture(f)
    for s in (2.0, 2.0, 3.0):
        a += 1
        for _ in range(4):
            close(plan(opsmith.tensor(X), a, s).numpy(), model(np, X.T, a, s).T)


def test_a_saved_plan_follows_its_parameters(tmp_path):
    f = tape.record(partial(model, np), *drawn(SHAPES))
    plan = opsmith.plan.capture(lambda *a: f.jacobian(*a)[1])
    for _ in range(4):
        plan(*tensors(SHAPES))
    plan.save(tmp_path / "f.plan")
    arguments = drawn(SHAPES, seed=1)
    theirs, z = in_one_vector(model, arguments, [0])
    ours = opsmith.plan.load(tmp_path / "f.plan")(*map(opsmith.tensor, arguments))
    close(ours.numpy(), jacrev(theirs)(z))
