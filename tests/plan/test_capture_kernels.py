"""opsmith's own kernels and the tape, which work on raw memory, inside a captured function."""

import numpy as np
import pytest
import torch

import opsmith
import opsmith.torch_ops
from harness.twins import twinned, twinned_or_refused
from opsmith import rwkv7, tape


def points(*shape, **options):
    return opsmith.randn(*shape, dtype=opsmith.float64, **options)


@pytest.fixture(scope="module")
def energy():
    return tape.record(lambda x: np.sum(np.sin(x[1:]) * x[:-1] ** 2), np.zeros(3))


TAPE_CALLS = {
    "forward": lambda f, x, v: f(x * 2) + 1,
    "one point": lambda f, x, v: f(x[1]),
    "strided": lambda f, x, v: f(x.T[:, :3]),
    "converted": lambda f, x, v: f(x.float()),
    "gradient": lambda f, x, v: f.gradient(x),
    "jvp": lambda f, x, v: f.jvp(x, v),
    "vjp": lambda f, x, v: f.vjp(x, v[:, 0]),
    "hvp": lambda f, x, v: f.hvp(x, v),
    "taylor": lambda f, x, v: f.taylor(x, v, 4),
    "sparse_jacobian": lambda f, x, v: f.sparse_jacobian(x[0])[1].values,
    "sparse_hessian": lambda f, x, v: f.sparse_hessian(x[0])[2].values,
}


@pytest.mark.parametrize("call", TAPE_CALLS)
@twinned
def test_a_tape_replays(capture, energy, call):
    step = capture(lambda x, v: TAPE_CALLS[call](energy, x, v))
    step.settle(lambda: (points(17, 3), points(17, 3)))


@pytest.mark.parametrize("order", [1, 2, 3])
@twinned
def test_gradients_through_a_tape_replay(capture, energy, order):
    def f(x):
        y = energy(x * 2)
        for _ in range(order):
            (y,) = opsmith.autograd.grad(y.sin().sum(), x, create_graph=True)
        return y.detach()

    capture(f, precision=torch.float32).settle(lambda: points(5, 3, requires_grad=True))


@pytest.fixture
def total():
    return tape.record(np.sum, np.zeros(3))


@twinned
def test_the_tape_that_is_an_argument_is_the_one_evaluated(capture, energy, total):
    step = capture(lambda f, x: f(x))
    for f in (energy, total, energy):
        step.settle(lambda f=f: (f, points(4, 3)))


@twinned_or_refused
def test_a_tape_recorded_inside_is_right_or_refused(capture):
    step = capture(lambda x: tape.record(lambda p: np.sum(p**2), np.zeros(3))(x))
    step.repeat(lambda: points(4, 3))


def sequences(*shape, **options):
    return tuple((x / 8).requires_grad_(**options) for x in opsmith.randn(6, *shape))


@pytest.mark.parametrize("shape", [(2, 3, 16), (2, 16)], ids=["sequence", "token"])
@twinned
def test_wkv_updates_its_state_at_each_replay(capture, shape):
    state = opsmith.zeros(2, 2, 8, 8)
    step = capture(lambda r, *rest: rwkv7.wkv(r * 2, *rest, state) + state.sum(), state)
    step.settle(lambda: sequences(*shape, requires_grad=False))


@twinned
def test_wkv_whose_result_is_unused_still_updates_its_state(capture):
    state = opsmith.zeros(2, 2, 8, 8)
    step = capture(lambda *inputs: (rwkv7.wkv(*inputs, state), None)[1], state)
    step.settle(lambda: sequences(2, 3, 16, requires_grad=False))


@twinned
def test_wkvs_gradients_replay(capture):
    state = opsmith.randn(2, 2, 8, 8, requires_grad=True)

    def f(*inputs):
        y, last = rwkv7.wkv_differentiable(*inputs, state)
        (y.sum() + last.square().sum()).backward()
        return y.detach()

    capture(f, state).settle(lambda: sequences(2, 5, 16))


@pytest.mark.parametrize(
    ("t", "op"),
    [(opsmith, opsmith.nn.functional.squared_relu), (torch, torch.ops.opsmith.squared_relu)],
    ids=["opsmith", "torch"],
)
@twinned
def test_squared_relu_and_its_gradient_replay(t, capture, op):
    def f(x):
        y = op(x.T + 0.5)
        return y.detach(), t.autograd.grad(y.sin().sum(), x)

    capture(f).settle(lambda: t.randn(3, 17, requires_grad=True))


@twinned
def test_the_functional_adam_step_replays(capture):
    state = [opsmith.randn(17), opsmith.zeros(17), opsmith.zeros(17)]
    step = capture(lambda grad: opsmith.adam_step_(state[0], grad, *state[1:], 0.1, 3), state)
    step.settle(lambda: opsmith.randn(17))
