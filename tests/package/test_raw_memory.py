"""Every way out to raw memory, on tensors whose bytes are not their values."""

import copy
import ctypes
import gc
import io
import pickle

import numpy as np
import pytest
import torch

import opsmith
from harness import lazy
from harness.ctypes_binding import c
from harness.process import run_python
from opsmith import tape
from opsmith._harness.binding import CallError

REAL, COMPLEX = [[1.0, -2.0], [3.0, 4.0]], [[1 + 2j, -2j], [3, 4 - 1j]]
LAZY = {
    "zero": (lambda: lazy.zero(opsmith.tensor(REAL)), [[0, 0], [0, 0]]),
    "part of zero": (lambda: lazy.zero(opsmith.ones(3, 2))[1:], [[0, 0], [0, 0]]),
    "complex zero": (lambda: lazy.zero(opsmith.tensor(COMPLEX).cdouble()), [[0, 0], [0, 0]]),
    "negated": (lambda: lazy.negated(opsmith.tensor(REAL)), REAL),
    "conjugated": (lambda: lazy.conjugated(opsmith.tensor(COMPLEX)), COMPLEX),
    "both": (
        lambda: lazy.negated(opsmith.tensor(COMPLEX).cdouble().conj_physical()).conj(),
        COMPLEX,
    ),
}


def saved_and_loaded(x):
    file = io.BytesIO()
    opsmith.save({"x": x, "again": x[:]}, file)
    return opsmith.load(io.BytesIO(file.getvalue()))["again"]


COPIES = {
    "tolist": lambda x: np.array(x.tolist()),
    "save": saved_and_loaded,
    "pickle": lambda x: pickle.loads(pickle.dumps(x)),
    "deepcopy": copy.deepcopy,
    "tensor": opsmith.tensor,
    "rows": lambda x: opsmith.tensor(list(x)),
    "numpy": lambda x: x.numpy(force=True),
    "to DLPack": lambda x: np.from_dlpack(x, copy=True),
    "from DLPack": lambda x: opsmith.from_dlpack(x, copy=True),
    "from PyTorch's DLPack": lambda x: opsmith.from_dlpack(opsmith.to_torch(x), copy=True),
}
SHARES = {
    "numpy": opsmith.Tensor.numpy,
    "asarray": np.asarray,
    "memoryview": lambda x: np.array(memoryview(x)),
    "DLPack": np.from_dlpack,
}


@pytest.mark.parametrize("kind", LAZY)
@pytest.mark.parametrize("way", COPIES)
def test_a_copy_has_the_values(kind, way):
    make, expected = LAZY[kind]
    assert np.asarray(COPIES[way](make())).tolist() == expected


@pytest.mark.parametrize("kind", LAZY)
def test_it_prints_as_its_values_do(kind):
    make, expected = LAZY[kind]
    assert make().clone().tolist() == expected and repr(make()) == repr(make().clone())


@pytest.mark.parametrize("kind", LAZY)
@pytest.mark.parametrize("way", SHARES)
def test_sharing_gives_zeros_or_says_why_not(kind, way):
    make, expected = LAZY[kind]
    if "zero" in kind:
        assert SHARES[way](make()).tolist() == expected
    else:
        with pytest.raises((RuntimeError, BufferError), match="resolve"):
            SHARES[way](make())


def test_pytorchs_negated_tensor_is_not_shared_unnegated():
    with pytest.raises(BufferError, match="negative bit"):
        opsmith.from_dlpack(torch._neg_view(torch.ones(2)))


@pytest.mark.parametrize("way", [*SHARES.values(), repr, opsmith.Tensor.tolist, saved_and_loaded])
def test_a_shrunken_storage_is_refused(way):
    with pytest.raises(RuntimeError, match="resized to 2000|out of bounds"):
        way(lazy.shrunk(opsmith.ones(1000)))


@pytest.mark.parametrize("kind", ["zero", "part of zero", "negated"])
def test_our_kernels_read_the_values(kind):
    make, expected = LAZY[kind]
    x = np.array(expected, "f")
    squares = tape.record(lambda x: np.sum(x**2 + x), x[0])
    assert squares(make()).tolist() == np.sum(x**2 + x, 1).tolist()
    assert opsmith.nn.functional.squared_relu(make()).tolist() == (x.clip(0) ** 2).tolist()


def test_our_kernels_refuse_a_shrunken_storage():
    squares = tape.record(lambda x: np.sum(x**2), np.zeros(2, "f"))
    for kernel in (squares, opsmith.nn.functional.squared_relu):
        with pytest.raises(RuntimeError, match="resized to"):
            kernel(lazy.shrunk(opsmith.ones(500, 2)))


@pytest.mark.parametrize(
    ("theirs", "value"),
    [
        (torch._efficientzerotensor(4), 0),
        (torch._efficientzerotensor(6)[2:], 0),
        (torch._neg_view(torch.ones(4)), -1),
    ],
    ids=["zero", "part of zero", "negated"],
)
def test_c_gets_the_values_or_an_error(theirs, value):
    for name in ["readable_data", "export_data", *["data_ptr"] * (value == 0)]:
        with pytest.raises(CallError, match="ZeroTensor|negative bit"):
            c.call(f"tensor_{name}", self=theirs._cdata)
    (resolved,) = c.call("tensor_resolve", self=theirs._cdata)
    (address,) = c.call("tensor_readable_data", self=resolved)
    assert list((ctypes.c_float * 4).from_address(address)) == [value] * 4
    c.free("Tensor", resolved)


@pytest.mark.parametrize(("make", "row"), [(lazy.zero, 0), (lazy.negated, 1)])
def test_a_lazy_index_is_read_as_its_values(make, row):
    index, x = make(opsmith.tensor([1])), opsmith.arange(4.0)
    expected = [9 if i == row else i for i in range(4)]
    assert x[index].tolist() == [row]
    assert x.index_put((index,), opsmith.tensor(9.0)).tolist() == expected
    assert x.clone().index_put_((index,), opsmith.tensor(9.0)).tolist() == expected
    x[index] = 9
    assert x.tolist() == expected


def test_a_state_of_zeros_is_read_as_zeros():
    with pytest.raises(RuntimeError, match="Invalid mt19937 state"):
        opsmith.Generator().set_state(lazy.zero(opsmith.Generator().get_state()))


def test_autograd_hands_out_real_zeros():
    x, seen = opsmith.ones(3, requires_grad=True), []
    (first,) = opsmith.autograd.grad(x.abs().sum(), x, create_graph=True)
    (second,) = opsmith.autograd.grad(first.sum(), x, retain_graph=True)
    assert second.add_(1).tolist() == [1, 1, 1]
    with x.register_hook(lambda grad: seen.append(grad.data_ptr())):
        first.sum().backward(retain_graph=True)
    assert seen[0] and x.grad.add_(2).tolist() == [2, 2, 2]
    for use in (lambda o: o.zero_grad(set_to_none=False), lambda o: o.step()):
        x.grad = None
        first.sum().backward(retain_graph=True)
        use(opsmith.optim.Adam([x]))
        assert (x.tolist(), x.grad.tolist()) == ([1, 1, 1], [0, 0, 0])


def test_adam_updates_a_lazy_conjugate():
    values, grad = torch.tensor([1 + 2j, 3 - 1j]), torch.tensor([1 - 1j, 2j])
    ours = lazy.conjugated(opsmith.tensor(values)).requires_grad_()
    ours.grad, values.grad = lazy.conjugated(opsmith.tensor(grad)), grad
    opsmith.optim.Adam([ours], lr=0.5).step(), torch.optim.Adam([values], lr=0.5).step()
    assert ours.tolist() == pytest.approx(values.tolist())


def test_tolist_is_not_interrupted_by_a_collection_that_moves_the_memory():
    x = opsmith.ones(2000, 2)

    def move(phase, _):
        x.resize_(len(x) + 1000, 2).fill_(1)

    gc.callbacks.append(move)
    try:
        rows = x.tolist()
    finally:
        gc.callbacks.remove(move)
    assert rows == [[1, 1]] * len(rows) and gc.isenabled()


@pytest.mark.parametrize("enter", ["from_numpy", "as_tensor", "from_dlpack"])
def test_strides_that_overflow_are_refused(enter):
    printed = run_python(f"""
        import numpy as np, opsmith
        try:
            opsmith.{enter}(np.lib.stride_tricks.as_strided(np.zeros(4, "u1"), (3, 3), (2**62, 2**62)))
        except RuntimeError as error:
            print(error)
    """)
    assert "out of bounds for any storage" in printed


def test_from_dlpack_copies_on_request():
    frozen = np.arange(6.0)[::-2]
    frozen.flags.writeable = False

    class Producer:
        __dlpack__, __dlpack_device__ = frozen[::-1].__dlpack__, frozen.__dlpack_device__

    assert opsmith.from_dlpack(frozen, copy=True).add_(1).tolist() == [6, 4, 2]
    assert opsmith.from_dlpack(Producer(), copy=True).add_(1).tolist() == [2, 4, 6]
    assert frozen.tolist() == [5, 3, 1]
    shared = np.zeros(2)
    opsmith.from_dlpack(shared, device="cpu", copy=False).add_(1)
    assert shared.tolist() == [1, 1] and opsmith.from_dlpack(shared, device="meta").is_meta
    with pytest.raises(ValueError, match="without a copy"):
        opsmith.from_dlpack(shared, device="meta", copy=False)


@pytest.mark.parametrize("name", ["median", "nanmedian"])
def test_a_median_along_an_expanded_dimension_reads_only_the_tensor(name):
    repeated = opsmith.arange(3.0).expand(7000, 3)
    assert getattr(repeated, name)(0).values.tolist() == [0, 1, 2]
