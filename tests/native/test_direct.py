"""The paths that skip the dispatcher must be indistinguishable from it. PyTorch always uses it."""

import operator

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from torch.utils._python_dispatch import TorchDispatchMode

import opsmith
from generator.registry.load import load
from harness.porting import assert_ports
from harness.process import ROOT
from opsmith._harness.compare import as_opsmith, as_torch, assert_same_outcome, bits, outcome

DIRECT = {f.key: f for family in load(ROOT / "spec").families for f in family.functions if f.direct}
SHAPES = arrays.array_shapes(min_dims=0, max_dims=4, min_side=0, max_side=4) | st.just((67,))
NUMBERS = (
    st.floats() | st.integers(-(2**63), 2**64 - 1) | st.sampled_from([0, -0.0, 1, 2**24 + 1, True])
)


@st.composite
def tensors(draw, dtype, shape):
    """Any bit patterns, with the special values made likely, in a layout that is often plain."""
    size = np.dtype(dtype).itemsize
    special = np.array([0.0, -0.0, np.inf, -np.inf, np.nan, -np.nan, 1, 2**24], dtype).view(
        f"u{size}"
    )
    patterns = st.sampled_from([*special.tolist(), int(special[2]) + 1]) | st.integers(
        0, 256**size - 1
    )
    tensor = torch.tensor(draw(arrays.arrays(f"u{size}", shape, elements=patterns)).view(dtype))
    layout = draw(st.sampled_from(["plain", "plain", "plain", "permuted", "gaps", "offset"]))
    if layout == "permuted":
        order = draw(st.permutations(range(len(shape))))
        return torch.empty_permuted(shape, order, dtype=tensor.dtype).copy_(tensor)
    if layout == "gaps":
        return torch.stack([tensor, tensor], -1)[..., 1]
    return torch.stack([tensor, tensor])[1] if layout == "offset" else tensor


def assert_identical(ours, theirs):
    assert_same_outcome(ours, theirs, values=False)
    if not isinstance(theirs, Exception):
        assert ours.stride() == theirs.stride()
        assert bits(as_torch(ours)) == bits(theirs)


def call(module, function, operands):
    name = function.signature.name
    if name == "rdiv":
        return operator.truediv(*reversed(operands))
    return getattr(module if name == "rsub" else module.Tensor, name)(*operands)


@pytest.mark.parametrize("key", DIRECT)
@settings(max_examples=120)
@given(data=st.data(), dtype=st.sampled_from(["float32", "float64"]), shape=SHAPES)
def test_a_direct_loop_is_bit_identical_to_the_dispatcher(key, data, dtype, shape):
    function = DIRECT[key]
    theirs = [data.draw(tensors(dtype, shape))]
    for operand in function.direct.operands[1:]:
        trailing = shape[data.draw(st.sampled_from([0, 0, 1, 2])) :]
        theirs.append(
            data.draw(tensors(dtype, trailing) if operand.type.base.is_tensor else NUMBERS)
        )
    ours = [as_opsmith(x) if isinstance(x, torch.Tensor) else x for x in theirs]
    versions = ours[0]._version, theirs[0]._version
    assert_identical(
        outcome(lambda: call(opsmith, function, ours)),
        outcome(lambda: call(torch, function, theirs)),
    )
    assert (ours[0]._version > versions[0]) == (theirs[0]._version > versions[1])


@settings(max_examples=600)
@given(data=st.data(), shape=SHAPES)
def test_direct_views_and_copies_have_the_dispatchers_geometry(data, shape):
    theirs = data.draw(tensors("float32", shape))
    dim, other = data.draw(st.tuples(*[st.integers(-4, 3)] * 2))
    sizes = data.draw(st.permutations(shape) | st.lists(st.integers(-1, 4), max_size=3))
    key = data.draw(st.lists(st.integers(-4, 4) | st.slices(5), max_size=3).map(tuple))
    for program in (
        lambda t, x: x.view(sizes),
        lambda t, x: x.reshape(sizes),
        lambda t, x: x.transpose(dim, other),
        lambda t, x: x[key],
        lambda t, x: x.clone(),
        lambda t, x: t.cat([x, x.clone(), x], dim),
        lambda t, x: t.zeros(sizes, dtype=x.dtype),
        lambda t, x: t.ones(sizes, dtype=t.int64),
    ):
        ours = outcome(lambda program=program: program(opsmith, as_opsmith(theirs)))
        expected = outcome(lambda program=program: program(torch, theirs))
        assert_identical(ours, expected)
        if isinstance(expected, torch.Tensor):
            assert ours.storage_offset() == expected.storage_offset()


NUMERICS = [
    *[f"x.{name}()" for name in ("exp", "log", "sqrt", "tanh", "sum", "mean", "argmax", "argmin")],
    *[f"x.{name}(dim, keepdim=flag)" for name in ("sum", "mean", "argmax", "argmin")],
    "x.softmax(dim)",
    "x.log_softmax(dim)",
    "t.stack([x, x], dim)",
    "x[t.tensor([dim, 0, 0][flag:])]",
    "t.tensor(x.flatten()[0].item(), dtype=x.dtype).nan_to_num()",
    "t.randn(x.shape, dtype=x.dtype)",
    "t.rand(x.shape, dtype=x.dtype, generator=t.Generator().manual_seed(1))",
    "t.empty(x.shape, dtype=x.dtype).zero_()",
]


def assert_identical_program(program, **theirs):
    ours = {k: as_opsmith(v) if isinstance(v, torch.Tensor) else v for k, v in theirs.items()}

    def run(t, scope):
        t.manual_seed(0)
        return outcome(lambda: eval(program, {"t": t, **scope}))

    assert_identical(run(opsmith, ours), run(torch, theirs))


@settings(max_examples=150)
@given(data=st.data(), dtype=st.sampled_from(["float32", "float64"]), shape=SHAPES)
def test_direct_numerics_have_the_dispatchers_bits_for_any_values(data, dtype, shape):
    x, dim = data.draw(tensors(dtype, shape)), data.draw(st.integers(-2, 2))
    for program in NUMERICS:
        assert_identical_program(program, x=x, dim=dim, flag=data.draw(st.booleans()))


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64], ids=str)
def test_direct_sums_add_in_the_dispatchers_order_at_every_length(dtype):
    torch.manual_seed(0)
    for width in range(1, 1026):
        x = torch.randn(min(3, 1025 // width), width, dtype=dtype).exp()
        for program in ("x.sum()", "x.sum(1)", "x.mean()", "x.mean(-1)", "x.exp()"):
            assert_identical_program(program, x=x)


@settings(max_examples=300)
@given(
    sizes=st.tuples(*[st.integers(1, 40)] * 3),
    dtype=st.sampled_from([torch.float32, torch.float64]),
    start=st.integers(0, 3),
)
def test_direct_products_have_the_dispatchers_bits(sizes, dtype, start):
    rows, inner, columns = sizes
    x, w = (
        torch.randn(start + n * inner, dtype=dtype)[start:].view(n, inner) for n in (rows, columns)
    )
    for program in (
        "x @ w.T.contiguous()",
        "x @ w.T",
        "t.nn.functional.linear(x, w)",
        "t.nn.functional.linear(x, w, b)",
    ):
        assert_identical_program(program, x=x, w=w, b=torch.randn(columns, dtype=dtype))


@pytest.mark.parametrize(
    "program",
    [
        "x = t.randn(4, requires_grad=True); (x * x + 1).relu().sum().backward(); y = x.grad",
        "x = t.randn(4, requires_grad=True); y = x.add_(1)",
        "x = t.randn(4); y = x * t.randn(4, requires_grad=True); x.add_(1); y.sum().backward()",
        "x = t.randn(4); y = x * t.randn(4, requires_grad=True); x[1:].neg_(); y.sum().backward()",
        "x = t.arange(6.0); y = x[1:].add_(x[:-1])",
        "x = t.arange(6.0).view(2, 3); y = x.add_(x[0])",
        "x = t.arange(6.0); y = x.mul_(x)",
        "y = t.ones(1).expand(3).add_(1)",
        "y = t.randn(3, dtype=t.complex64).conj().imag[0] + 1",
        "y = t.ones(3) + t.ones(3, dtype=t.float64)",
        "y = t.ones(3).add(t.ones(3), alpha=True)",
        "w = t.randn(3, requires_grad=True); x = t.zeros(2, 3); x[1].add_(w); x.sum().backward(); y = w.grad",
        "w = t.randn(6, requires_grad=True); x = t.ones(2, 3); x.view(6).mul_(w); y = t.autograd.grad(x[0, 1], w)",
        "x = t.ones(3)\nwith t.no_grad(): v = x[1:]\ny = v.mul_(t.ones(2, requires_grad=True))",
        "with t.inference_mode(): x = t.ones(3) + 1\ny = x.is_inference(), x[1].is_inference(), (x + 1).is_inference()",
        "with t.inference_mode(): x = t.ones(3)\ny = x.add_(1)",
        "y = (t.ones(3, device='meta') + 1).device.type",
        "y = t.zeros(2).resize_(1000).numel()",
    ],
)
def test_direct_paths_keep_every_rule_of_the_dispatcher(program):
    assert_ports(program)


def test_a_dispatch_mode_sees_every_call():
    seen = []

    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, arguments=(), keywords=None):
            seen.append(function.__name__.partition(".")[0])
            return function(*arguments, **(keywords or {}))

    with Watch():
        (opsmith.ones(4) * 2).view(2, 2)[0].neg_()
    assert seen == ["ones", "mul", "view", "select", "neg_"]


def test_the_profiler_sees_every_call():
    x = opsmith.ones(4)
    with torch.profiler.profile() as profile:
        x * x
    assert "aten::mul" in [event.name for event in profile.events()]


def test_forward_derivatives_flow_through():
    with torch.autograd.forward_ad.dual_level():
        dual = torch.autograd.forward_ad.make_dual(torch.ones(2), torch.ones(2))
        result = opsmith.to_torch(opsmith.from_torch(dual) * 3)
        assert torch.autograd.forward_ad.unpack_dual(result).tangent.tolist() == [3, 3]
