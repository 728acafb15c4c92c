# What the generated operators of Tensor call.

cdef object operate(Op op, object left, object right):
    """Applies a binary operator, or lets Python try the other operand."""
    cdef PyObject* operands[2]
    operands[0], operands[1] = <PyObject*>left, <PyObject*>right
    result = op.attempt(operands, 2, NULL, NULL)
    if result is not NO_MATCH:
        return result
    if is_array(left) or is_array(right):
        return op(above["as_tensor"](left), above["as_tensor"](right))
    return NotImplemented
