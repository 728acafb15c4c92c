"""A tape that is called inside a recording."""

from functools import partial

import numpy as np
import pytest
import torch

import opsmith
from opsmith import tape

X, P = np.random.default_rng(0).uniform(0.2, 1, (4, 3)), np.array([0.7, -1.3])


def vector(m, x, p):
    return m.stack([m.sin(x[0] * p[0]) * x[1], x[2] ** 3 / x[0], m.exp(x[1] * p[1])])


SEVERAL = tape.record(partial(vector, np), X[0], P)
ONE = tape.record(lambda x, p: vector(np, x, p).sum(), X[0], P)
CALLS = {
    "forward": lambda x, p: [SEVERAL(x, p), ONE(x, p)],
    "gradient": lambda x, p: [*ONE.gradient(x, p), *ONE.with_respect_to(1).gradient(x, p)],
    "jvp": lambda x, p: SEVERAL.jvp(x, x * x, p),
    "vjp": lambda x, p: SEVERAL.vjp(x, [1, 0, 2], p),
    "hvp": lambda x, p: ONE.hvp(X[0], x, p),
    "taylor": lambda x, p: [SEVERAL.taylor(x, X[1], 4, p)],
    "jacobian": lambda x, p: SEVERAL.jacobian(x, p),
    "hessian": lambda x, p: [*ONE.hessian(x, p), *SEVERAL.hessian(x, x, p)],
    "numeric parameter": lambda x, p: [SEVERAL(x, P), SEVERAL(x, X[:, :2]), SEVERAL(X, p)],
    "sparse": lambda x, p: [
        SEVERAL.sparse_jacobian(X[0], p)[1].values,
        SEVERAL.sparse_hessian(X[0], [p[0], 1, 2], p)[2].values,
    ],
}


@pytest.mark.parametrize("x", [X[0], X], ids=["point", "batch"])
@pytest.mark.parametrize("mode", CALLS)
def test_an_inlined_call_has_the_shapes_and_values_of_a_direct_one(mode, x):
    expected, shapes = CALLS[mode](x, P), []

    def outer(x, p):
        results = CALLS[mode](x, p)
        shapes.extend(map(np.shape, results))
        return results

    ours = tape.record(outer, np.zeros_like(x), np.zeros(2))(x, P)
    assert shapes == list(map(np.shape, expected))
    np.testing.assert_allclose(ours, np.concatenate(list(map(np.ravel, expected))), rtol=1e-12)


def test_an_inlined_gradient_is_differentiated_again():
    outer = tape.record(lambda x: np.sum(np.tanh(ONE.gradient(x, x[:2] ** 2)[1])), X[0])

    def theirs(x):
        return torch.func.grad(lambda y: vector(torch, y, x[:2] ** 2).sum())(x).tanh().sum()

    expected = torch.func.hessian(theirs)(torch.tensor(X[0]))
    np.testing.assert_allclose(outer.hessian(X[0])[2], expected, rtol=1e-10)


@pytest.mark.parametrize(("inner", "outer"), ["fd", "df"])
def test_operations_take_the_outer_dtype_and_constants_stay_rounded(inner, outer):
    tenth = tape.record(lambda x: x * 0.1 / 3, np.ones(1, inner))
    ours = tape.record(tenth, np.ones(1, outer))([7])
    expected = np.array([7], outer) * np.array(np.float32(0.1), outer) / 3
    np.testing.assert_array_equal(ours, expected, strict=True)


def test_numbers_alone_are_evaluated_and_a_tensor_is_a_constant():
    def outer(x):
        assert isinstance(ONE(X[0], P), float)
        return ONE(x, opsmith.tensor(P))

    assert tape.record(outer, X[0])(X[1]) == pytest.approx(vector(np, X[1], P).sum())


@pytest.mark.parametrize(
    ("outer", "error", "message"),
    [
        (lambda x: ONE(x), TypeError, "takes 2 arguments"),
        (lambda x: ONE(x[:2], P), ValueError, "x must have the shape"),
        (lambda x: ONE(x, [x[0], "a"]), TypeError, "not str"),
        (lambda x: ONE(x, P * 1j), TypeError, "complex"),
        (lambda x: ONE(x, opsmith.ones(2, requires_grad=True)), TypeError, "requires grad"),
        (lambda x: SEVERAL.gradient(x, P), ValueError, "one output"),
        (lambda x: tape.record(lambda p: ONE(x, p), P), ValueError, "another call of record"),
        (
            lambda x: tape.record(lambda y: np.sum(y + np.arange(9000)), 0.0)(np.repeat(x, 3000)),
            ValueError,
            "may take 67108864 operations",
        ),
    ],
)
def test_what_cannot_be_inlined_is_refused(outer, error, message):
    with pytest.raises(error, match=message):
        tape.record(outer, X[0])
