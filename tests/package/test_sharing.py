"""Memory that crosses to NumPy, DLPack, buffers and PyTorch without a copy."""

import ctypes
import gc
import hashlib
import weakref

import numpy as np
import pytest
import torch

import opsmith
from harness.process import run_python

DTYPES = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 float32 float64 complex64 complex128"
IMPORTS = [opsmith.from_numpy, opsmith.from_dlpack, opsmith.as_tensor]
EXPORTS = [opsmith.Tensor.numpy, np.asarray, np.from_dlpack, lambda x: np.asarray(memoryview(x))]


@pytest.mark.parametrize("dtype", DTYPES.split())
def test_a_strided_array_goes_there_and_back_in_place(dtype):
    array = np.arange(12).astype(dtype).reshape(3, 4)[::2, 1:].T
    for enter in IMPORTS:
        for leave in EXPORTS:
            back = leave(enter(array))
            assert (back.ctypes.data, back.strides) == (array.ctypes.data, array.strides)
            np.testing.assert_array_equal(back, array, strict=True)


@pytest.mark.parametrize("shape", [(), (0,), (2, 0, 3)])
def test_degenerate_shapes_cross_too(shape):
    assert all(enter(np.zeros(shape)).shape == shape for enter in IMPORTS)
    assert all(leave(opsmith.zeros(shape)).shape == shape for leave in EXPORTS)


@pytest.mark.parametrize("enter", IMPORTS)
def test_an_array_lives_exactly_as_long_as_a_tensor_uses_it(enter):
    array = np.arange(4.0)
    alive, view = weakref.ref(array), enter(array)[2:]
    del array
    assert alive() is not None and view.tolist() == [2, 3]
    del view
    assert alive() is None


def test_an_array_that_a_backward_pass_lets_go_is_released():
    array = np.ones(4)
    alive = weakref.ref(array)
    loss = (opsmith.from_numpy(array) * opsmith.ones(4, requires_grad=True)).sum()
    del array
    loss.backward()
    assert alive() is None


@pytest.mark.parametrize("leave", EXPORTS)
def test_exported_memory_outlives_any_change_to_its_tensor(leave):
    x = opsmith.full((1000,), 7.0)
    array = leave(x)
    with pytest.raises(RuntimeError, match="not resizable"):
        x.resize_(10**6)
    assert x.shape == (1000,)
    x.data = opsmith.zeros(1)
    del x
    gc.collect()
    [opsmith.zeros(1000) for _ in range(10)]
    assert (array == 7).all()


def test_what_cannot_be_shared_is_refused():
    for array in (
        np.arange(3)[::-1],
        np.arange(3, dtype=">i4"),
        np.frombuffer(bytearray(9), "f8", offset=1),
    ):
        with pytest.raises(ValueError):
            opsmith.from_numpy(array)
    with pytest.raises(ValueError, match="negative"):
        opsmith.from_dlpack(np.arange(3)[::-1])
    for tensor, error in [
        (opsmith.ones(1, requires_grad=True), RuntimeError),
        (opsmith.tensor([1j]).conj(), RuntimeError),
        (opsmith.ones(1).bfloat16(), TypeError),
        (opsmith.ones(1, device="meta"), TypeError),
    ]:
        for leave in (opsmith.Tensor.numpy, np.asarray):
            with pytest.raises(error):
                leave(tensor)
    assert opsmith.tensor([1j], requires_grad=True).conj().numpy(force=True) == [-1j]


def test_read_only_memory_is_never_written():
    array = np.frombuffer(b"\x01\x02", np.uint8)
    with pytest.warns(UserWarning, match="copied"):
        opsmith.from_numpy(array).zero_()
    with pytest.raises(BufferError, match="read-only"):
        opsmith.from_dlpack(array)
    assert array.tolist() == [1, 2]


def test_a_buffer_without_strides_needs_a_contiguous_tensor():
    x = opsmith.arange(6).view(2, 3)
    assert hashlib.sha1(x).digest() == hashlib.sha1(np.arange(6)).digest()
    with pytest.raises(BufferError, match="not contiguous"):
        hashlib.sha1(x.T)


@pytest.mark.parametrize("version", [None, (1, 0)])
def test_a_capsule_is_used_once_and_freed_if_never(version):
    array = np.ones(2)
    alive, x = weakref.ref(array), opsmith.from_numpy(array)
    used, unused = (x.__dlpack__(max_version=version) for _ in range(2))
    assert opsmith.from_dlpack(used).tolist() == [1, 1]
    with pytest.raises(RuntimeError, match="not yet used"):
        opsmith.from_dlpack(used)
    del array, x, unused
    assert alive() is None


@pytest.mark.parametrize(("copy", "flags"), [(None, 0), (False, 0), (True, 2)])
def test_dlpack_flags_a_copy_as_one(copy, flags):
    capsule = opsmith.ones(2).__dlpack__(max_version=(1, 0), dl_device=(1, 0), copy=copy)
    pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    address = pointer(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, b"dltensor_versioned")
    assert ctypes.c_uint64.from_address(address + 24).value == flags


@pytest.mark.parametrize(
    ("device", "copy", "message"),
    [
        ((2, 0), False, "without a copy"),
        ((2, 99), None, r"\(2, 99\)"),
        ((7, 0), True, "is not one"),
    ],
)
def test_dlpack_refuses_a_device_that_it_cannot_reach(device, copy, message):
    with pytest.raises(BufferError, match=message):
        opsmith.ones(2).__dlpack__(dl_device=device, copy=copy)


def test_dlpack_reaches_pytorch_in_bfloat16():
    x = opsmith.zeros(2, dtype=opsmith.bfloat16)
    opsmith.from_dlpack(torch.from_dlpack(x).add_(1)).add_(1)
    assert x.tolist() == [2, 2]


def test_one_graph_runs_through_both_libraries():
    leaf = torch.tensor([1.0, 2.0], requires_grad=True)
    assert opsmith.to_torch(opsmith.from_torch(leaf)) is leaf
    mixed = opsmith.to_torch(opsmith.from_torch(leaf * 3).square()) + 1
    mixed.sum().backward(retain_graph=True)
    opsmith.from_torch(mixed).sum().backward()
    assert leaf.grad.tolist() == [36, 72]


def test_a_shared_tensor_outlives_either_side():
    ours, theirs = opsmith.from_torch(torch.arange(3)), opsmith.to_torch(opsmith.arange(3))
    gc.collect()
    assert ours.tolist() == theirs.tolist() == [0, 1, 2]


def test_an_exception_from_a_pytorch_hook_is_passed_on():
    leaf = torch.ones(2, requires_grad=True)
    leaf.register_hook(lambda grad: {}["absent"])
    with pytest.raises(KeyError, match="absent"):
        opsmith.from_torch(leaf).sum().backward()


@pytest.mark.parametrize("imports", ["opsmith, torch", "torch, opsmith"])
def test_either_import_order_works(imports):
    program = f"""
        import {imports}
        x = opsmith.ones(2, requires_grad=True)
        opsmith.from_torch(opsmith.to_torch(x) * 2).sum().backward()
        print(x.grad.tolist())
    """
    assert run_python(program) == "[2.0, 2.0]\n"
