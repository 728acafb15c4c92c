# The ops behind Tensor's operators.

cdef Op ADD, SUB, MUL, DIV, FLOOR_DIVIDE, REMAINDER, POW, BITWISE_AND, BITWISE_OR, BITWISE_XOR
cdef Op BITWISE_LEFT_SHIFT, BITWISE_RIGHT_SHIFT, MATMUL, RSUB, EQ, NE, LT, LE, GT, GE, NEG
cdef Op POSITIVE, ABS, BITWISE_NOT, ADD_, SUB_, MUL_, DIV_, FLOOR_DIVIDE_, REMAINDER_, POW_
cdef Op BITWISE_AND_, BITWISE_OR_, BITWISE_XOR_, BITWISE_LEFT_SHIFT_, BITWISE_RIGHT_SHIFT_, RDIV


cdef int link_operators(dict functions, dict methods) except -1:
    global ADD, SUB, MUL, DIV, FLOOR_DIVIDE, REMAINDER, POW, BITWISE_AND, BITWISE_OR, BITWISE_XOR
    global BITWISE_LEFT_SHIFT, BITWISE_RIGHT_SHIFT, MATMUL, RSUB, EQ, NE, LT, LE, GT, GE, NEG
    global POSITIVE, ABS, BITWISE_NOT, ADD_, SUB_, MUL_, DIV_, FLOOR_DIVIDE_, REMAINDER_, POW_
    global BITWISE_AND_, BITWISE_OR_, BITWISE_XOR_, BITWISE_LEFT_SHIFT_, BITWISE_RIGHT_SHIFT_, RDIV
    ADD, ADD_ = functions["add"], methods["add_"]
    SUB, SUB_ = functions["sub"], methods["sub_"]
    MUL, MUL_ = functions["mul"], methods["mul_"]
    DIV, DIV_ = functions["div"], methods["div_"]
    FLOOR_DIVIDE, FLOOR_DIVIDE_ = functions["floor_divide"], methods["floor_divide_"]
    REMAINDER, REMAINDER_ = functions["remainder"], methods["remainder_"]
    POW, POW_ = functions["pow"], methods["pow_"]
    BITWISE_AND, BITWISE_AND_ = functions["bitwise_and"], methods["bitwise_and_"]
    BITWISE_OR, BITWISE_OR_ = functions["bitwise_or"], methods["bitwise_or_"]
    BITWISE_XOR, BITWISE_XOR_ = functions["bitwise_xor"], methods["bitwise_xor_"]
    BITWISE_LEFT_SHIFT = functions["bitwise_left_shift"]
    BITWISE_LEFT_SHIFT_ = methods["bitwise_left_shift_"]
    BITWISE_RIGHT_SHIFT = functions["bitwise_right_shift"]
    BITWISE_RIGHT_SHIFT_ = methods["bitwise_right_shift_"]
    MATMUL = functions["matmul"]
    RSUB = functions["rsub"]
    EQ = functions["eq"]
    NE = functions["ne"]
    LT = functions["lt"]
    LE = functions["le"]
    GT = functions["gt"]
    GE = functions["ge"]
    NEG = functions["neg"]
    POSITIVE = functions["positive"]
    ABS = functions["abs"]
    BITWISE_NOT = functions["bitwise_not"]
    RDIV = private("rdiv")
    return 0


cdef object operate(Op op, object left, object right):
    """Applies a binary operator, or lets Python try the other operand."""
    cdef PyObject* operands[2]
    operands[0], operands[1] = <PyObject*>left, <PyObject*>right
    result = op.attempt(operands, 2, NULL)
    if result is not NO_MATCH:
        return result
    if is_numpy(left, "ndarray") or is_numpy(right, "ndarray"):
        from opsmith._construction import as_tensor
        return op(as_tensor(left), as_tensor(right))
    return NotImplemented
