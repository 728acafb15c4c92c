"""Backward passes whose tensors are no longer what the forward pass saw."""

import numpy as np
import pytest
import torch

import opsmith
from harness import lazy
from harness.porting import assert_ports
from opsmith import nn, optim, tape

SQUARES = tape.record(lambda x: np.sum(x**2), np.zeros(4))
FORWARDS = {
    "tape": SQUARES,
    "tape's gradient": lambda x: SQUARES.gradient(x)[1],
    "kernel": nn.functional.squared_relu,
    "libtorch": lambda x: nn.functional.layer_norm(x, [4]),
}
CHANGES = {
    "narrower": lambda x: x.float(),
    "fewer rows": lambda x: x[:1].clone(),
    "more rows": lambda x: x.repeat(50, 1),
    "flat": lambda x: x.flatten(),
}


def leaf():
    opsmith.manual_seed(0)
    return opsmith.randn(1000, 4, dtype=opsmith.float64, requires_grad=True)


@pytest.mark.parametrize("forward", FORWARDS)
@pytest.mark.parametrize("change", CHANGES)
def test_a_saved_tensor_that_became_another_is_refused_until_it_is_put_back(forward, change):
    x, twin = leaf(), leaf()
    loss, before = FORWARDS[forward](x).pow(3).sum(), x.data
    x.data = CHANGES[change](before)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward(retain_graph=True)
    x.data = before.clone()
    loss.backward()
    FORWARDS[forward](twin).pow(3).sum().backward()
    assert x.grad.equal(twin.grad)


@pytest.mark.parametrize("forward", ["tape", "tape's gradient", "kernel"])
@pytest.mark.parametrize("change", CHANGES)
def test_our_own_backward_sees_a_change_that_pytorch_made(forward, change):
    x = leaf()
    loss, theirs = FORWARDS[forward](x).sum(), opsmith.to_torch(x)
    theirs.data = CHANGES[change](theirs.data)
    with pytest.raises(RuntimeError, match=r"was float64\[1000, 4\] on cpu in the forward pass"):
        loss.backward()


def test_other_indices_are_refused():
    scores, targets = opsmith.zeros(6, 1, 4, requires_grad=True), opsmith.tensor([[1, 2]])
    loss = nn.functional.ctc_loss(scores, targets, [6], [2])
    targets.data = opsmith.full_like(targets, 2**31 - 1)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_converting_a_model_between_steps_changes_nothing():
    assert_ports(
        "m = nn.LayerNorm(3); old = m(t.randn(2, 3)); m.double(); m(t.randn(2, 3).double()).pow(3).sum().backward(); m.weight.grad",
        fails=False,
    )


def test_new_values_of_the_same_kind_are_used_as_in_pytorch():
    assert_ports(
        "x = t.ones(2, requires_grad=True); y = (x * x).sum(); x.data = t.full((2,), 3.0); y.backward(); x.grad",
        fails=False,
    )


@pytest.mark.parametrize("seed", [lazy.zero, lazy.negated, lambda g: g[:1].expand_as(g)])
@pytest.mark.parametrize("forward", ["tape", "kernel"])
def test_any_gradient_is_read_as_its_values(forward, seed):
    x = leaf()
    y = FORWARDS[forward](x)
    given = seed(opsmith.randn_like(y))
    (grad,) = opsmith.autograd.grad(y, x, given)
    weights, point = given.clone().numpy().reshape(1000, -1), x.detach().numpy()
    np.testing.assert_allclose(grad, 2 * weights * (point if forward == "tape" else point.clip(0)))


def test_a_sparse_gradient_reaches_the_tape():
    x = leaf()
    rows = tape.record(lambda x: x * 3, np.zeros(4))(x)
    nn.functional.embedding(opsmith.tensor([1, 1]), rows, sparse=True).sum().backward()
    assert x.grad[1].tolist() == [6] * 4 and x.grad.sum() == 24


@pytest.mark.parametrize("make", [optim.Adam, optim.AdamW, lambda p: optim.Adam(p, amsgrad=True)])
@pytest.mark.parametrize("start", [lambda: opsmith.ones(2, 2), lambda: opsmith.ones(2, 3).t()])
def test_an_optimisers_step_invalidates_a_retained_graph(make, start):
    p = start().requires_grad_()
    loss = (p * p).sum()
    loss.backward(retain_graph=True)
    make([p]).step()
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


def test_a_view_learns_of_its_bases_history():
    def stale():
        base = opsmith.zeros(3)
        view = base[:2]
        base.add_(opsmith.ones(3, requires_grad=True))
        return view

    assert not stale().is_leaf
    assert opsmith.add(opsmith.ones(2), 1, out=stale()).tolist() == [2, 2]
    with pytest.raises(RuntimeError, match="leaf"):
        stale().requires_grad_(False)
    with pytest.raises(ValueError, match="leaf"):
        optim.SGD([stale()], lr=1)


def test_an_unused_input_is_named():
    x, y = (opsmith.ones(1, requires_grad=True) for _ in range(2))
    with pytest.raises(RuntimeError, match="element 1 of the input tensors"):
        opsmith.autograd.grad(x * 2, [x, y])


def test_pdist_of_no_rows_has_an_empty_gradient():
    x = opsmith.empty(0, 4, requires_grad=True)
    distances = nn.functional.pdist(x)
    distances.sum().backward()
    assert distances.shape == torch.pdist(torch.empty(0, 4)).shape and x.grad.shape == (0, 4)
