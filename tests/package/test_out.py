"""The `out` keyword. The reference for its gradients is PyTorch's op without `out`."""

import pytest
import torch

import opsmith
from harness.compare import assert_same

NAMES = ["add", "sub", "mul", "div", "matmul", "pow"]


def operands(t):
    t.manual_seed(0)
    return [(t.rand(3, 3) + 1).requires_grad_() for _ in range(2)]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("target", ["fresh", "empty", "reused", "an input", "a view"])
def test_out_carries_gradients(name, target):
    (a, b), expected = operands(opsmith), operands(torch)
    first, old = a.clone(), opsmith.ones(3, 3, requires_grad=True)
    out = {
        "fresh": opsmith.zeros(3, 3),
        "empty": opsmith.empty(0),
        "reused": old * old,
        "an input": first,
        "a view": opsmith.zeros(2, 3, 3)[1],
    }[target]
    assert getattr(opsmith, name)(first, b, out=out) is out
    result = getattr(torch, name)(*expected)
    for tensor in (out, result):
        tensor.square().sum().backward()
    assert_same([out, a.grad, b.grad], [result, *(x.grad for x in expected)])
    assert old.grad is None


def test_a_reused_out_drops_its_history_even_when_nothing_new_is_recorded():
    out = opsmith.ones(2, requires_grad=True) * 2
    opsmith.add(opsmith.ones(2), opsmith.ones(2), out=out)
    assert out.grad_fn is None and not out.requires_grad


@pytest.mark.parametrize("name", NAMES)
def test_a_parameter_can_be_out_only_under_no_grad(name):
    a, b = operands(opsmith)
    expected = getattr(torch, name)(*operands(torch)).tolist()
    for out in (a, a[:]):
        with pytest.raises(RuntimeError, match="leaf"):
            getattr(opsmith, name)(a, b, out=out)
    with opsmith.no_grad():
        getattr(opsmith, name)(a, b, out=a)
    assert a.tolist() == expected and a.is_leaf and a.requires_grad


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("recorded", [False, True])
def test_an_unfit_out_is_refused_and_left_alone(name, recorded):
    memory, other = opsmith.ones(4, 6), opsmith.ones(3, 3, requires_grad=recorded)
    dense = memory.view(-1)
    for first, out, message in [
        (other, opsmith.ones(9), "shape"),
        (other, opsmith.ones(2, 3, 3), "shape"),
        (other, opsmith.ones(3, 3, dtype=opsmith.int64), "can't be cast"),
        (other, opsmith.ones(1).expand(3, 3), "single memory location"),
        (dense[:9].view(3, 3), dense[1:10].view(3, 3), "overlaps"),
        (memory[:3, :3], memory[1:, 2:5], "overlaps"),
        (memory[:3, :3], memory[:3, :3].T, "overlaps"),
        (opsmith.from_numpy(memory.numpy()[:3, :3]), memory[1:, :3], "overlaps"),
    ]:
        shape = out.shape
        with pytest.raises(RuntimeError, match=message):
            getattr(opsmith, name)(first, other, out=out)
        assert out.shape == shape and (out == 1).all()


def test_interleaved_views_do_not_overlap():
    x = opsmith.arange(6.0)
    opsmith.mul(x[::2], x[::2], out=x[1::2])
    assert x.tolist() == [0, 0, 2, 4, 4, 16]


def test_a_factory_takes_the_dtype_of_out():
    assert opsmith.ones(2, out=opsmith.empty(2, dtype=opsmith.int8)).tolist() == [1, 1]


@pytest.mark.parametrize("out", [1, [], (opsmith.empty(0),), (opsmith.empty(0), None)])
def test_out_must_match_the_results(out):
    with pytest.raises(TypeError, match="'out'"):
        opsmith.sort(opsmith.ones(2), out=out)
