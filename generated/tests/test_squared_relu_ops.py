# Generated from the registry. Do not edit.
from opsmith._harness.kernel_case import KernelCase
from opsmith._harness.library import Library
from opsmith._harness.op_case import OpCase

LIBRARY = Library("opsmith", __file__)


def test_squared_relu():
    case = KernelCase(
        LIBRARY, "squared_relu", ["nn.functional.squared_relu"], ["x"], effects=["reads"],
        torch_names=["opsmith::squared_relu"], reference="lambda x: x.relu().square()",
        is_guarded=True, dtypes={"x": ["float32", "float64"]}, differentiable=["x"], has_cuda=True)
    case.check("randn(3, 200)")


def test_squared_relu_backward():
    case = KernelCase(
        LIBRARY, "squared_relu_backward", ["private.squared_relu_backward"], ["x", "grad_result"],
        effects=["reads"], torch_names=["opsmith::squared_relu_backward"],
        reference="lambda x, grad_result: 2 * x.relu() * grad_result", is_guarded=True,
        dtypes={"x": ["float32", "float64"], "grad_result": ["float32", "float64"]},
        tied={"x": [-1], "grad_result": [-1]}, refuses_gradients=True, has_cuda=True)
    case.check("randn(3, 200), randn(3, 200)")
