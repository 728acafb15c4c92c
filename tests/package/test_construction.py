import numpy as np
import pytest

import opsmith
from harness.porting import assert_ports


@pytest.mark.parametrize(
    "data",
    [
        *["1", "1.5", "True", "2j", "[]", "[[], []]", "[1, 2.5]", "[True, 2]", "((1, 2), [3, 4])"],
        *["range(3)", "[2**62]", "[float('nan'), 1e300]", "np.float64(1)", "[np.float64(1), 2]"],
        *["[np.int8(1), np.int8(2)]", "[t.tensor(1), t.tensor(2.5)]", "np.arange(3, dtype='u2')"],
        "[np.ones(2, 'f4'), np.zeros(2, 'f4')]",
    ],
)
@pytest.mark.filterwarnings("ignore:Creating a tensor from a list")
def test_the_dtype_and_shape_are_inferred_as_pytorch_infers_them(data):
    assert_ports(f"t.tensor({data})", fails=False)


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "float16", "float64", "complex64"])
def test_values_are_converted_to_a_given_dtype(dtype):
    assert_ports(f"t.tensor([[0, 1.75], [True, 100]], dtype=t.{dtype})", fails=False)


@pytest.mark.parametrize(
    "array",
    [
        np.arange(6.0).reshape(2, 3)[::-1, ::-2],
        np.broadcast_to(np.arange(3), (2, 3)),
        np.arange(4, dtype=">i4"),
        np.array([1 + 2j], dtype=">c16"),
        np.empty((0, 3), np.float16),
        np.array(2.5),
        np.asfortranarray(np.arange(6).reshape(2, 3)),
        np.frombuffer(bytearray(range(9)), np.uint32, offset=1),
        np.array([(1, 2.5), (3, 4.5)], dtype="i1,f8")["f1"],
        np.array([2**64 - 1], np.uint64),
    ],
    ids="reversed read-only swapped swapped-complex empty 0-d fortran unaligned field uint64".split(),
)
def test_any_numpy_array_is_copied(array):
    result = opsmith.tensor(array)
    assert (result.tolist(), result.shape) == (array.tolist(), array.shape)
    assert str(result.dtype) == f"opsmith.{array.dtype.name}"
    assert not np.shares_memory(result.numpy(), array)


def test_malformed_data_is_refused():
    cycle, doubling = [], [0]
    cycle.append(cycle)
    late_cycle = [np.ones(1), []]
    late_cycle[1].append(late_cycle)
    for _ in range(60):
        doubling = [doubling, doubling]
    for data in ([[1], [2, 3]], [[1], 2], [1, [2]], [[], [1]], cycle, late_cycle, doubling):
        with pytest.raises(ValueError, match=r"expected|lists"):
            opsmith.tensor(data)
    for data in ("text", ["a"], None, [1, None], {1: 2}, np.array(["a"]), np.array([object()])):
        with pytest.raises(TypeError, match="can't"):
            opsmith.tensor(data)


def test_as_tensor_shares_where_tensor_copies():
    array, leaf = np.zeros(2), opsmith.ones(2, requires_grad=True)
    opsmith.as_tensor(array).add_(1)
    opsmith.tensor(array).add_(1)
    assert array.tolist() == [1, 1]
    assert opsmith.as_tensor(leaf) is leaf and not opsmith.tensor(leaf).requires_grad


@pytest.mark.parametrize(
    "data",
    [
        "[T([1.0]), T([2.0]), T([3.0])]",
        "[T([[1]]), T([2.5], dtype=t.float64), 3, T(4)]",
        "[[T([1]), T([2])], [T([3]), T([4])]]",
        "(T([True]),)",
        "[[1.0], T([2.0])]",
        "[np.ones(1), np.ones(1)]",
    ],
)
@pytest.mark.filterwarnings("ignore:Creating a tensor from a list")
def test_a_tensor_of_one_element_in_a_list_is_a_number(data):
    assert_ports(f"T = t.tensor; T({data}), t.as_tensor({data}), t.Tensor({data})", fails=False)


def test_larger_tensors_in_a_list_are_stacked():
    one = opsmith.tensor([1])
    assert opsmith.tensor([one.repeat(2), one.repeat(2) * 2]).tolist() == [[1, 1], [2, 2]]
    assert opsmith.tensor([one, [2]]).tolist() == [[1], [2]]
    assert opsmith.tensor([opsmith.to_torch(one), one]).tolist() == [1, 1]
    with pytest.raises(ValueError, match="length 1"):
        opsmith.tensor([one, one.repeat(2)])
