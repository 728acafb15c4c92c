# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.squared_relu cimport *


cdef object call_squared_relu(Call* call):
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_result
    if not one(call, 0, read_tensor, &c_x): return None
    release_gil_if_large(call)
    finish(call, opsmith_squared_relu(c_x, &c_result))
    return wrap_tensor(call, c_result)


cdef object call_squared_relu_backward(Call* call):
    cdef opsmith_tensor* c_x
    cdef opsmith_tensor* c_grad_result
    cdef opsmith_tensor* c_grad_x
    if not one(call, 0, read_tensor, &c_x): return None
    if not one(call, 1, read_tensor, &c_grad_result): return None
    release_gil_if_large(call)
    finish(call, opsmith_squared_relu_backward(c_x, c_grad_result, &c_grad_x))
    return wrap_tensor(call, c_grad_x)


offer(
    "nn.functional.squared_relu", "squared_relu", call_squared_relu, NULL, 0, None,
    "(x: Tensor) -> Tensor", "The square of each element's positive part.")
offer(
    "private.squared_relu_backward", "squared_relu_backward", call_squared_relu_backward, NULL, 0,
    None, "(x: Tensor, grad_result: Tensor) -> Tensor",
    "The gradient of `squared_relu`.\n    grad_result: The gradient that flows into its result.")
