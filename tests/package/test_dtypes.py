"""Where opsmith asks more of dtypes and broadcasting than PyTorch does. NumPy is the reference."""

import operator

import numpy as np
import pytest

import opsmith

INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
NUMERIC = [*INTEGERS, "float16", "float32", "float64", "complex64", "complex128"]


@pytest.mark.parametrize("dtype", NUMERIC)
@pytest.mark.parametrize("name", ["add", "sub", "mul"])
def test_arithmetic_works_in_every_numeric_dtype_and_integers_wrap(name, dtype):
    top = np.iinfo(dtype).max if dtype in INTEGERS else 100
    a, b = np.array([[0, 1, top]] * 2, dtype), np.array([3, top, top], dtype)
    apply, apply_in_place = getattr(operator, name), getattr(operator, f"i{name}")
    x, y, out = opsmith.tensor(a), opsmith.tensor(b), opsmith.tensor(a)
    getattr(opsmith, name)(x, y, out=out)
    for ours, expected in [
        (apply(x, y), apply(a, b)),
        (apply(x, 7), apply(a, 7)),
        (apply(7, x), apply(7, a)),
        (out, apply(a, b)),
        (apply_in_place(x.clone(), y), apply(a, b)),
    ]:
        np.testing.assert_array_equal(ours.numpy(), expected, strict=True)


def test_bfloat16_arithmetic():
    x = opsmith.tensor([1.5, 256], dtype=opsmith.bfloat16)
    assert ((x + x).tolist(), (x - 1).tolist(), (x * x).tolist()) == (
        [3, 512],
        [0.5, 255],
        [2.25, 65536],
    )


FILLS = {
    "full": lambda x, value: opsmith.full(x.shape, value, dtype=x.dtype),
    "full_like": opsmith.full_like,
    "new_full": lambda x, value: x.new_full(x.shape, value),
    "fill_": opsmith.Tensor.fill_,
    "setitem": lambda x, value: x.__setitem__(slice(None), value) or x,
    "tensor": lambda x, value: opsmith.tensor([value] * len(x), dtype=x.dtype),
}


@pytest.mark.parametrize("dtype", INTEGERS)
@pytest.mark.parametrize("fill", FILLS.values(), ids=FILLS)
@pytest.mark.parametrize("length", [1, 3])
def test_a_fill_value_must_be_in_the_dtypes_range(fill, dtype, length):
    x, limits = opsmith.zeros(length, dtype=getattr(opsmith, dtype)), np.iinfo(dtype)
    for value in (limits.min - 1, limits.max + 1, float("nan"), float("inf"), -1e30):
        with pytest.raises((RuntimeError, OverflowError), match=r"overflow|too big"):
            fill(x, value)
    assert x.tolist() == [0] * length
    for value in (limits.min, limits.max):
        assert fill(x, value).tolist() == [value] * length


def test_a_finite_fill_never_becomes_infinite():
    for dtype, value in (
        (opsmith.float16, 1e5),
        (opsmith.float32, 1e39),
        (opsmith.complex64, 1e39j),
    ):
        with pytest.raises(RuntimeError, match="overflow"):
            opsmith.full((1,), value, dtype=dtype)
        assert opsmith.full((1,), float("inf"), dtype=dtype).isinf().item()


@pytest.mark.parametrize(
    "shapes",
    [
        ((2, 3), (2, 3)),
        ((2, 3), (3,)),
        ((2, 3), (2, 1)),
        ((2, 2), ()),
        ((3, 1), (1, 4)),
        ((2, 3, 4), (3, 4)),
        ((1, 2, 1), (5, 1, 3)),
        ((1,), (5,)),
    ],
)
def test_broadcasting_gives_numpys_shapes_and_strides(shapes):
    expected = np.broadcast_arrays(*[np.zeros(shape, np.int8) for shape in shapes])
    ours = opsmith.broadcast_tensors(*map(opsmith.zeros, shapes))
    assert opsmith.broadcast_shapes(*shapes) == np.broadcast_shapes(*shapes)
    assert [(x.shape, x.stride()) for x in ours] == [(x.shape, x.strides) for x in expected]


@pytest.mark.parametrize("shapes", [((2, 3), (2, 4)), ((2,), (3,))])
def test_shapes_that_do_not_broadcast_are_refused(shapes):
    with pytest.raises(RuntimeError, match="broadcast"):
        opsmith.broadcast_shapes(*shapes)
    with pytest.raises(RuntimeError, match="must match"):
        opsmith.broadcast_tensors(*map(opsmith.zeros, shapes))


def test_the_gradients_of_a_broadcast_power_follow_the_formula():
    a, b = np.array([[1.5], [2.0]]), np.array([0.5, 2.0, 3.0])
    x, y = (opsmith.tensor(value, requires_grad=True) for value in (a, b))
    (x**y).sum().backward()
    np.testing.assert_allclose(x.grad, (b * a ** (b - 1)).sum(1, keepdims=True))
    np.testing.assert_allclose(y.grad, (a**b * np.log(a)).sum(0))
