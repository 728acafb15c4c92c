# Generated from the registry by `make generate`. Do not edit.
from harness.kernel_case import KernelCase


def test_squared_relu():
    case = KernelCase(
        places=["nn.functional.squared_relu"], parameters=["x"],
        reference="lambda x: x.relu().square()", torch_names=["opsmith::squared_relu"],
        has_backward=True, has_cuda=True)
    case.check("randn(3, 200)")


def test_squared_relu_backward():
    case = KernelCase(
        places=["private.squared_relu_backward"], parameters=["x", "grad_result"],
        reference="lambda x, grad_result: 2 * x.relu() * grad_result",
        torch_names=["opsmith::squared_relu_backward"], has_backward=False, has_cuda=True)
    case.check("randn(3, 200), randn(3, 200)")
