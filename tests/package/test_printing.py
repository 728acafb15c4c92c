import pytest
import torch

import opsmith
from harness.ctypes_binding import call
from harness.weights import SHARED_DTYPES, noise
from opsmith._harness.compare import as_opsmith


@pytest.fixture(params=[{}, {"precision": 2, "linewidth": 40, "threshold": 10}, {"sci_mode": True}])
def options(request):
    for t in (opsmith, torch):
        t.set_printoptions(**request.param)
    yield
    for t in (opsmith, torch):
        t.set_printoptions(profile="default")


@pytest.mark.parametrize(
    "expression",
    [
        *["t.tensor(3)", "t.tensor(2.0)", "t.randn(2, 3, 2)", "t.randn(30)", "t.arange(-5, 40)"],
        *["t.randn(40, 40)", "t.arange(2000.0)", "t.zeros(7, 12, 12)", "t.randn(4) > 0"],
        *["t.tensor([1e-5, 1.0])", "t.tensor([1e9, 2e9])", "t.tensor([0.5, t.nan, -t.inf, 0])"],
        *["t.tensor([10.0, t.nan, -0.0])", "t.empty(0)", "t.empty(0, 2, dtype=t.long)"],
        *["t.randn(3, dtype=t.float64)", "t.arange(3, dtype=t.uint8)", "t.randn(2).bfloat16()"],
        *["t.randn(2, 5, dtype=t.cfloat)", "t.tensor(1 - 2j, dtype=t.cdouble)"],
        *["t.randn(8, requires_grad=True)", "t.ones(2, requires_grad=True) * 2"],
        *["t.empty(2, device='meta')", "t.nn.Parameter(t.ones(2))", "t.ones(2, 3).shape"],
    ],
)
def test_repr_is_pytorchs(expression, options):
    texts = []
    for t in (opsmith, torch):
        t.manual_seed(0)
        texts.append(repr(eval(expression, {"t": t})).replace(t.__name__, "t"))
    # The longer package name can move a dtype to the next line.
    ours, theirs = (" ".join(text.split()) if "dtype" in text else text for text in texts)
    assert ours == theirs


@pytest.mark.parametrize("dtype", SHARED_DTYPES)
def test_c_prints_every_dtype_of_a_weights_file_as_python_and_pytorch_do(dtype, options):
    tensor = noise(dtype, 2, 3)
    text = call("tensor_repr", tensor)
    assert text == repr(as_opsmith(tensor))
    assert text.replace("opsmith", "torch").split() == repr(tensor).split()


def test_options_that_c_sets_hold_in_python(options):
    call("set_print_options", precision=1, profile="default")
    assert repr(opsmith.tensor([0.25, 1.75])) == "tensor([0.2, 1.8])"


@pytest.mark.parametrize(
    ("settings", "shape", "cause"),
    [
        ({"precision": 1001}, [], "precision must be from 0 to 1000"),
        ({"edgeitems": -1}, [], "edgeitems must not be negative"),
        ({"profile": "long"}, [], "default, short, full"),
        ({}, [1] * 65, "at most 64 dimensions"),
        ({}, [2] * 40, "268435456"),
        ({"profile": "full"}, [2**40], "268435456"),
    ],
)
def test_text_that_would_be_endless_is_refused(settings, shape, cause, options):
    with pytest.raises(ValueError, match=cause):
        opsmith.set_printoptions(**settings)
        repr(opsmith.ones(()).expand(shape))
