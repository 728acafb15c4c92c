"""The `out` keyword. The reference for its gradients is PyTorch's op without `out`."""

import numpy as np
import pytest
import torch
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from opsmith._generated import private

import opsmith
from harness.process import run_python
from opsmith._harness.compare import assert_same, outcome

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


@st.composite
def views(draw, memory):
    dtype = draw(st.sampled_from(["uint8", "int16", "int32"]))
    shape = draw(st.lists(st.integers(1, 4), min_size=1, max_size=3))
    strides = [draw(st.integers(1, 13)) * np.dtype(dtype).itemsize for _ in shape]
    return np.ndarray(
        shape, dtype, memory, draw(st.integers(0, 12)) * np.dtype(dtype).itemsize, strides
    )


@settings(max_examples=500)
@given(st.data())
def test_overlap_is_told_as_numpy_tells_it(data):
    memory = np.zeros(200, np.int64)
    source, target = data.draw(views(memory)), data.draw(views(memory))
    assume(source.shape != target.shape)
    out = opsmith.from_numpy(target)
    refusal = outcome(lambda: private.check_out(out, out.clone(), [opsmith.from_numpy(source)]))
    assert ("partly overlaps" in str(refusal)) == np.shares_memory(source, target)


@pytest.mark.parametrize(
    ("source", "out", "overlaps"),
    [
        ("x[:, 0]", "x[:, 2]", False),
        ("x[:, ::2]", "x[:, 1::2]", False),
        ("x[::2, :20000]", "x[1::2, 20000:]", False),
        ("x.view(-1)[::6][:10**8]", "x.view(-1)[1::10][:10**8]", False),
        ("x[:, 0]", "x[3]", True),
        ("x[:-1, ::2]", "x[1:, ::2]", True),
    ],
)
def test_overlap_is_told_without_memory_for_the_whole_array(source, out, overlaps):
    # These views claim 6 GB, but have no memory to read.
    few = np.zeros(1, "f")
    x = opsmith.from_numpy(np.lib.stride_tricks.as_strided(few, (40000, 40000), (160000, 4)))
    source, out = eval(source, {"x": x}), eval(out, {"x": x})
    refusal = outcome(lambda: private.check_out(out, out, [source]))
    assert "partly overlaps" in str(refusal) if overlaps else refusal is None


@pytest.mark.unsanitized
def test_out_into_a_column_needs_no_more_memory():
    printed = run_python("""
        import opsmith
        peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) // 1024
        x = opsmith.ones(4000, 4000)
        before = peak()
        opsmith.add(x[:, 0], x[:, 1], out=x[:, 2])
        opsmith.add(x[:, 4::2], opsmith.tensor(2.0), out=x[:, 5::2])
        print(peak() - before < 20, x[7, :6].tolist())
    """)
    assert printed == "True [1.0, 1.0, 2.0, 1.0, 1.0, 3.0]\n"
