# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/squared_relu.h" nogil:
    opsmith_error* opsmith_squared_relu(const opsmith_tensor* x, opsmith_tensor** result)
    opsmith_error* opsmith_squared_relu_backward(
        const opsmith_tensor* x, const opsmith_tensor* grad_result, opsmith_tensor** grad_x)
