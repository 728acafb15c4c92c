"""Tensor's behaviour, mostly as programs that must end the same way on PyTorch."""

import gc
import operator
import weakref

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

import opsmith
from harness.porting import assert_ports
from opsmith._harness.compare import as_opsmith, assert_same_outcome, outcome

BINARY = "add sub mul truediv floordiv mod pow and or xor lshift rshift".split()
OPERANDS = [
    "t.arange(1, 4)",
    "t.rand(2, 3) + 1",
    "t.tensor(2.0, dtype=t.float64)",
    "t.tensor(True)",
]
NUMBERS = ["2", "2.5", "True", "np.float32(2)", "np.int64(3)"]


@pytest.mark.parametrize("name", [*BINARY, "eq", "ne", "lt", "le", "gt", "ge"])
def test_operators_promote_and_broadcast_as_pytorchs_do(name):
    forms = [f"__{name}__", *[f"__i{name}__"] * (name in BINARY)]
    for form in forms:
        for tensor in OPERANDS:
            for other in OPERANDS + NUMBERS:
                assert_ports(f"import operator; operator.{form}({tensor}, {other})")
    for tensor in OPERANDS[:3]:
        for number in NUMBERS[:2]:
            assert_ports(f"import operator; operator.{forms[0]}({number}, {tensor})")


@pytest.mark.parametrize(
    "program",
    [
        "x = t.randn(2, 3); -x, +x, abs(x), ~(x > 0), x @ x.T, x * 1j",
        "x = t.ones(2); y = x; x += 1; x is y",
        "t.add(1, 2), t.sub(1, t.ones(2)), t.div(1, t.arange(1, 3)), t.mul(t.ones(2), t.tensor(3))",
        "x = t.ones(2); x == None, x != 'a'",
        "x = t.ones(2, 3); len(x), x.ndim, x.size(), x.size(-1), x.stride(), x.stride(0), x.numel()",
        "x = t.ones(2, 3); x.shape[1:].numel(), x.shape + (4,), x.shape == (2, 3), x.nbytes, x.itemsize",
        "x = t.tensor([2.5]); int(x), float(x), complex(x), bool(x), x.item(), f'{x[0]:.2f}'",
        "[10, 11, 12][t.tensor(1)], list(range(t.tensor(2)))",
        "x = t.arange(6).view(3, 2); list(x), list(reversed(x)), 3 in x, 9 in x",
        "x = t.ones(2); x.contiguous() is x, x.to(t.float32) is x, x.float() is x, x.to('cpu', copy=True) is x",
        "x = t.randn(2, 3); x.sum(axis=1, keepdims=True), x.sum((0, 1)), x.sum(np.int64(0)), x.sum(t.tensor(0))",
        "t.zeros(2, 3), t.zeros((2, 3)), t.zeros([]), t.zeros(size=[1]), t.zeros(np.int32(2), t.tensor(2))",
        "t.zeros(2, dtype=float), t.zeros(2, dtype=int), t.tensor([1], dtype=bool), t.ones(1).to(complex)",
        "r = t.randn(3, 4).max(1); r.values, r.indices, r[0], tuple(r)",
        "t.split(t.arange(5), split_size_or_sections=2), t.arange(5).split(split_size=[1, 4])",
        "x = t.randint(2, (3, 4)); x.nonzero(), t.nonzero(x, as_tuple=True), t.where(x > 0), x.where(x > 0, 5)",
        "x = t.arange(3.0); t.meshgrid(x, x, indexing='ij'), t.einsum('i,j', x, x), t.atleast_2d(x, x)",
        "t.dropout(t.ones(4), 0.5, train=True), t.ones(3).uniform_(**{'from': 2, 'to': 3})",
        "x = t.ones(2); x.data = t.zeros(3, dtype=t.float64); x, x.data",
        "t.Tensor([1, 2]), t.Tensor(), t.Tensor(2, 3).shape, t.ones(2).new_tensor([1, 2, 3])",
        "x = t.randn(1, 2, 3, 4).to(memory_format=t.channels_last); x.stride(), x.is_contiguous(), x.is_contiguous(memory_format=t.channels_last), (x + 1).stride()",
        "d = t.device('cuda', 1); d.type, d.index, str(d), repr(d), d == t.device('cuda:1'), t.ones(1).device == t.device('cpu')",
        "[(d.itemsize, d.is_signed, d.is_complex, d.is_floating_point) for d in (t.bool, t.uint16, t.long, t.bfloat16, t.cfloat, t.float8_e5m2)]",
        "[(i.eps, i.max, i.min, i.tiny, i.bits) for i in map(t.finfo, (t.half, t.bfloat16, t.float, t.cdouble, t.float8_e4m3fn, t.float8_e5m2))]",
        "[(i.eps, i.max, i.min, i.tiny, i.bits) for i in map(t.finfo, (t.float8_e4m3fnuz, t.float8_e8m0fnu))]",
        "[(i.max, i.min, i.bits) for i in map(t.iinfo, (t.int8, t.uint8, t.long, t.uint64))]",
        "[t.arange(4).to(d).view(2, 2).T.tolist() for d in (t.bool, t.int8, t.half, t.double, t.cfloat, t.uint64)]",
        "t.tensor([1j]).conj().tolist(), t.tensor(3).tolist(), t.empty(2, 0).tolist()",
        "t.set_default_dtype(t.float64); y = t.ones(1), t.tensor([1.0, 1j]), t.arange(2) / 2; t.set_default_dtype(t.float32); y",
        "g = t.Generator().manual_seed(2**64 - 1); s = g.get_state(); a = t.rand(3, generator=g); g.set_state(s); a, t.rand(3, generator=g), g.initial_seed(), t.rand(3)",
        "t.manual_seed(-5); s = t.get_rng_state(); t.rand(2); t.set_rng_state(s); t.rand(2), t.initial_seed()",
        "with t.autocast('cpu'): y = t.randn(2, 2) @ t.randn(2, 2), t.ones(2) + 1, t.is_autocast_enabled('cpu')\ny, t.is_autocast_enabled('cpu')",
    ],
)
def test_a_program_gives_pytorchs_result(program):
    assert_ports(program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "t.ones(2) + t.ones(3)",
        "t.ones(2) + 'a'",
        "t.ones(2).sum(5)",
        "t.ones(2).sum(True)",
        "t.ones(2).sum(2**70)",
        "t.ones(2) + 2**70",
        "t.ones(2).view(3)",
        "t.zeros(-1)",
        "t.zeros(2**40, 2**40)",
        "t.empty(2**50)",
        "t.ones(2).item()",
        "int(t.ones(2))",
        "bool(t.ones(2))",
        "len(t.tensor(1))",
        "iter(t.tensor(1))",
        "[1][t.tensor(0.0)]",
        "t.cat([])",
        "t.cat([t.ones(1), 1])",
        "t.softmax(t.ones(2))",
        "t.softmax(t.ones(2), 0, dim=0)",
        "t.linalg.inv(t.zeros(2, 2))",
        "t.arange(2) // 0",
        "t.ones(2, dtype=t.int64, requires_grad=True)",
        "t.ones(2, device='gpu')",
        "t.set_num_threads(0)",
        "t.set_default_dtype(t.int64)",
        "F.mse_loss(t.ones(2), t.ones(2), reduction='max')",
        "F.dropout(t.ones(2), 2.0)",
        "t.Generator().set_state(t.zeros(3, dtype=t.uint8))",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(program, fails=True)


def test_a_refusal_names_the_argument_and_both_types():
    with pytest.raises(TypeError, match=r"softmax\(\) needs argument 'dim' to be int, not str"):
        opsmith.ones(2).softmax("last")
    with pytest.raises(
        TypeError, match=r"'tensors' to be Sequence\[Tensor\], not list of Tensor and int"
    ):
        opsmith.cat([opsmith.ones(2), 1])
    with pytest.raises(TypeError, match="no longer takes 'size_average'"):
        opsmith.nn.functional.mse_loss(opsmith.ones(2), opsmith.ones(2), "sum")


def test_libtorchs_warnings_are_python_warnings():
    with pytest.warns(UserWarning, match="broadcast"):
        opsmith.nn.functional.mse_loss(opsmith.ones(2, 1), opsmith.ones(2))


def test_numpy_arrays_are_operands_on_either_side():
    x, array = opsmith.tensor([1.0, 2.0]), np.array([3.0, 5.0])
    assert ((x - array).tolist(), (array - x).tolist()) == ([-2, -3], [2, 3])
    assert isinstance(np.float32(2) * x, opsmith.Tensor)


@pytest.mark.parametrize("dtype", [opsmith.int32, opsmith.int64])
def test_the_overflowing_division_never_kills_the_process(dtype):
    low = opsmith.iinfo(dtype).min
    x, minus_one = opsmith.full((40,), low, dtype=dtype), opsmith.tensor([-1], dtype=dtype)
    for divisor in (-1, minus_one):
        for divide in (x.div, x.div_):
            with pytest.raises(RuntimeError, match="overflow"):
                divide(divisor, rounding_mode="trunc")
        assert x.fmod(divisor).tolist() == x.remainder(divisor).tolist() == [0] * 40
    assert (x // -1).tolist() == [low] * 40


def test_an_uninitialised_tensor_is_refused():
    hollow = opsmith.Tensor.__new__(opsmith.Tensor)
    for use in (repr, len, opsmith.neg, lambda x: x.shape, lambda x: x[0], lambda x: x + 1):
        with pytest.raises(RuntimeError, match="never initialised"):
            use(hollow)


def test_a_tensor_takes_attributes_and_a_cycle_through_them_is_collected():
    x = opsmith.ones(1)
    assert vars(x) == {}
    x.itself = x
    alive = weakref.ref(x)
    del x
    gc.collect()
    assert alive() is None


def test_a_tensors_attributes_outlive_it_for_whoever_holds_them():
    class Mixin:
        pass

    for kind in (opsmith.Tensor, type("Mixed", (Mixin, opsmith.Tensor), {})):
        x = kind([1.0])
        x.tag, attributes = 1, vars(x)
        del x
        assert attributes == {"tag": 1}


def test_an_op_stored_in_a_class_does_not_bind():
    class Layer:
        activation = opsmith.relu

    assert Layer().activation(opsmith.tensor([-1.0, 2.0])).tolist() == [0, 2]


SUBSCRIPTS = st.one_of(
    st.integers(-4, 4),
    st.slices(4).filter(lambda s: (s.step or 1) > 0),
    st.sampled_from(
        [None, True, False, [], [0, 2], [True, False, True], np.array([1, 1]), np.int64(1)]
    ),
    st.sampled_from([[[0], [1]], 1, [True, False, True], [9]]).map(torch.tensor),
    st.just(torch.eye(3, dtype=torch.bool)),
)


@pytest.mark.filterwarnings("ignore:Using a non-tuple sequence")
@settings(max_examples=800)
@given(st.lists(SUBSCRIPTS, max_size=3), st.integers(0, 6), st.booleans(), st.booleans())
def test_indexing_and_assignment_match_pytorchs(items, ellipsis_at, bare, assigns_tensor):
    if ellipsis_at <= len(items):
        items.insert(ellipsis_at, ...)

    def run(t, convert):
        given = [convert(item) if isinstance(item, torch.Tensor) else item for item in items]
        key = given[0] if bare and len(given) == 1 else tuple(given)
        x = t.arange(27.0).view(3, 3, 3)
        read = x[key].clone()
        x[key] = -read if assigns_tensor else 0.5
        return read, x

    assert_same_outcome(
        outcome(lambda: run(opsmith, as_opsmith)), outcome(lambda: run(torch, lambda x: x))
    )


@pytest.mark.parametrize("key", [1.5, "a", 2**70, -(2**63), (..., ...), {}])
def test_a_bad_subscript_is_an_index_error(key):
    with pytest.raises(IndexError):
        operator.getitem(opsmith.ones(2, 2), key)


EXTREMES = [None, 0, 1, 3, 2**40 + 1, 2**41, 2**61, 2**62 - 1, 2**62 + 5, 2**63 - 1, 2**70]
BOUNDS = st.sampled_from(EXTREMES + [-bound for bound in EXTREMES[2:]])


@settings(max_examples=500)
@given(
    st.sampled_from([0, 5, 2**41 + 1, 2**62, 2**62 + 9]),
    BOUNDS,
    BOUNDS,
    st.sampled_from(EXTREMES[2:]),
)
def test_a_slice_of_any_size_takes_what_pythons_does(size, start, stop, step):
    x, key = opsmith.ones(1).expand(size), slice(start, stop, step)
    expected = len(range(size)[key])
    for taken in (outcome(lambda: x[key]), outcome(lambda: x[None, ..., key][0])):
        if isinstance(taken, IndexError):
            assert "overflows" in str(taken) and expected * step >= 2**63
        else:
            assert taken.shape == (expected,)


def test_a_huge_step_takes_the_first_element():
    x = opsmith.arange(12).view(3, 4)
    assert x[1 :: 2**62].tolist() == x[1 :: 2**63 - 1, ...].tolist() == [[4, 5, 6, 7]]
    x[..., 2 :: 2**70] = 0
    assert x[:, 2].tolist() == [0, 0, 0]
    assert opsmith.ones(1).expand(2**62 + 9)[..., -(2**62) - 5].item() == 1


@pytest.mark.parametrize(
    "key",
    "t([False])|t([True])|t(False)|t([0])|t([[0]])|t(0)|(0, t([2]))|[t([0]), t([1, 2])]|(..., t([True, False, True]))".split(
        "|"
    ),
)
@pytest.mark.filterwarnings("ignore:Using a non-tuple")
def test_a_pytorch_tensor_indexes_as_it_does_there(key):
    key = eval(key, {"t": torch.tensor, "torch": torch})
    ours, theirs = opsmith.arange(3.0).view(1, 3), torch.arange(3.0).view(1, 3)
    assert_same_outcome(ours[key], theirs[key])
    ours[key] = theirs[key] = 9
    assert_same_outcome(ours, theirs)


def test_another_librarys_array_of_one_element_is_not_an_integer():
    class Mask:
        ndim, __index__ = 1, lambda self: 0
        __array__ = lambda self, dtype=None, copy=None: np.array([False])  # noqa: E731

    assert opsmith.ones(1)[Mask()].shape == (0,)
