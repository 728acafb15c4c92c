# Generated from the registry. Do not edit.
cdef Op OP_OPSMITH_ABS
cdef Op OP_OPSMITH_ADD
cdef Op OP_TENSOR_ADD_
cdef Op OP_OPSMITH_BITWISE_AND
cdef Op OP_TENSOR_BITWISE_AND_
cdef Op OP_OPSMITH_EQ
cdef Op OP_OPSMITH_FLOOR_DIVIDE
cdef Op OP_TENSOR_FLOOR_DIVIDE_
cdef Op OP_OPSMITH_GE
cdef Op OP_OPSMITH_GT
cdef Op OP_OPSMITH_BITWISE_NOT
cdef Op OP_OPSMITH_LE
cdef Op OP_OPSMITH_BITWISE_LEFT_SHIFT
cdef Op OP_TENSOR_BITWISE_LEFT_SHIFT_
cdef Op OP_OPSMITH_LT
cdef Op OP_OPSMITH_MATMUL
cdef Op OP_OPSMITH_REMAINDER
cdef Op OP_TENSOR_REMAINDER_
cdef Op OP_OPSMITH_MUL
cdef Op OP_TENSOR_MUL_
cdef Op OP_OPSMITH_NE
cdef Op OP_OPSMITH_NEG
cdef Op OP_OPSMITH_BITWISE_OR
cdef Op OP_TENSOR_BITWISE_OR_
cdef Op OP_OPSMITH_POSITIVE
cdef Op OP_OPSMITH_POW
cdef Op OP_TENSOR_POW_
cdef Op OP_OPSMITH_BITWISE_RIGHT_SHIFT
cdef Op OP_TENSOR_BITWISE_RIGHT_SHIFT_
cdef Op OP_OPSMITH_SUB
cdef Op OP_OPSMITH_RSUB
cdef Op OP_TENSOR_SUB_
cdef Op OP_OPSMITH_DIV
cdef Op OP_PRIVATE_RDIV
cdef Op OP_TENSOR_DIV_
cdef Op OP_OPSMITH_BITWISE_XOR
cdef Op OP_TENSOR_BITWISE_XOR_


cdef int link_operators() except -1:
    global OP_OPSMITH_ABS
    OP_OPSMITH_ABS = namespaces["opsmith"]["abs"]
    global OP_OPSMITH_ADD
    OP_OPSMITH_ADD = namespaces["opsmith"]["add"]
    global OP_TENSOR_ADD_
    OP_TENSOR_ADD_ = namespaces["Tensor"]["add_"]
    global OP_OPSMITH_BITWISE_AND
    OP_OPSMITH_BITWISE_AND = namespaces["opsmith"]["bitwise_and"]
    global OP_TENSOR_BITWISE_AND_
    OP_TENSOR_BITWISE_AND_ = namespaces["Tensor"]["bitwise_and_"]
    global OP_OPSMITH_EQ
    OP_OPSMITH_EQ = namespaces["opsmith"]["eq"]
    global OP_OPSMITH_FLOOR_DIVIDE
    OP_OPSMITH_FLOOR_DIVIDE = namespaces["opsmith"]["floor_divide"]
    global OP_TENSOR_FLOOR_DIVIDE_
    OP_TENSOR_FLOOR_DIVIDE_ = namespaces["Tensor"]["floor_divide_"]
    global OP_OPSMITH_GE
    OP_OPSMITH_GE = namespaces["opsmith"]["ge"]
    global OP_OPSMITH_GT
    OP_OPSMITH_GT = namespaces["opsmith"]["gt"]
    global OP_OPSMITH_BITWISE_NOT
    OP_OPSMITH_BITWISE_NOT = namespaces["opsmith"]["bitwise_not"]
    global OP_OPSMITH_LE
    OP_OPSMITH_LE = namespaces["opsmith"]["le"]
    global OP_OPSMITH_BITWISE_LEFT_SHIFT
    OP_OPSMITH_BITWISE_LEFT_SHIFT = namespaces["opsmith"]["bitwise_left_shift"]
    global OP_TENSOR_BITWISE_LEFT_SHIFT_
    OP_TENSOR_BITWISE_LEFT_SHIFT_ = namespaces["Tensor"]["bitwise_left_shift_"]
    global OP_OPSMITH_LT
    OP_OPSMITH_LT = namespaces["opsmith"]["lt"]
    global OP_OPSMITH_MATMUL
    OP_OPSMITH_MATMUL = namespaces["opsmith"]["matmul"]
    global OP_OPSMITH_REMAINDER
    OP_OPSMITH_REMAINDER = namespaces["opsmith"]["remainder"]
    global OP_TENSOR_REMAINDER_
    OP_TENSOR_REMAINDER_ = namespaces["Tensor"]["remainder_"]
    global OP_OPSMITH_MUL
    OP_OPSMITH_MUL = namespaces["opsmith"]["mul"]
    global OP_TENSOR_MUL_
    OP_TENSOR_MUL_ = namespaces["Tensor"]["mul_"]
    global OP_OPSMITH_NE
    OP_OPSMITH_NE = namespaces["opsmith"]["ne"]
    global OP_OPSMITH_NEG
    OP_OPSMITH_NEG = namespaces["opsmith"]["neg"]
    global OP_OPSMITH_BITWISE_OR
    OP_OPSMITH_BITWISE_OR = namespaces["opsmith"]["bitwise_or"]
    global OP_TENSOR_BITWISE_OR_
    OP_TENSOR_BITWISE_OR_ = namespaces["Tensor"]["bitwise_or_"]
    global OP_OPSMITH_POSITIVE
    OP_OPSMITH_POSITIVE = namespaces["opsmith"]["positive"]
    global OP_OPSMITH_POW
    OP_OPSMITH_POW = namespaces["opsmith"]["pow"]
    global OP_TENSOR_POW_
    OP_TENSOR_POW_ = namespaces["Tensor"]["pow_"]
    global OP_OPSMITH_BITWISE_RIGHT_SHIFT
    OP_OPSMITH_BITWISE_RIGHT_SHIFT = namespaces["opsmith"]["bitwise_right_shift"]
    global OP_TENSOR_BITWISE_RIGHT_SHIFT_
    OP_TENSOR_BITWISE_RIGHT_SHIFT_ = namespaces["Tensor"]["bitwise_right_shift_"]
    global OP_OPSMITH_SUB
    OP_OPSMITH_SUB = namespaces["opsmith"]["sub"]
    global OP_OPSMITH_RSUB
    OP_OPSMITH_RSUB = namespaces["opsmith"]["rsub"]
    global OP_TENSOR_SUB_
    OP_TENSOR_SUB_ = namespaces["Tensor"]["sub_"]
    global OP_OPSMITH_DIV
    OP_OPSMITH_DIV = namespaces["opsmith"]["div"]
    global OP_PRIVATE_RDIV
    OP_PRIVATE_RDIV = namespaces["private"]["rdiv"]
    global OP_TENSOR_DIV_
    OP_TENSOR_DIV_ = namespaces["Tensor"]["div_"]
    global OP_OPSMITH_BITWISE_XOR
    OP_OPSMITH_BITWISE_XOR = namespaces["opsmith"]["bitwise_xor"]
    global OP_TENSOR_BITWISE_XOR_
    OP_TENSOR_BITWISE_XOR_ = namespaces["Tensor"]["bitwise_xor_"]
    return 0


@cython.auto_pickle(False)
cdef class TensorOperators:
    # Python inherits comparisons only together with the hash.
    def __hash__(self):
        return <Py_hash_t>(<size_t><PyObject*>self >> 4)

    def __abs__(self):
        return OP_OPSMITH_ABS(self)

    def __add__(self, other):
        return operate(OP_OPSMITH_ADD, self, other)

    def __radd__(self, other):
        return operate(OP_OPSMITH_ADD, self, other)

    def __iadd__(self, other):
        return operate(OP_TENSOR_ADD_, self, other)

    def __and__(self, other):
        return operate(OP_OPSMITH_BITWISE_AND, self, other)

    def __rand__(self, other):
        return operate(OP_OPSMITH_BITWISE_AND, other, self)

    def __iand__(self, other):
        return operate(OP_TENSOR_BITWISE_AND_, self, other)

    def __eq__(self, other):
        return operate(OP_OPSMITH_EQ, self, other)

    def __floordiv__(self, other):
        return operate(OP_OPSMITH_FLOOR_DIVIDE, self, other)

    def __rfloordiv__(self, other):
        return operate(OP_OPSMITH_FLOOR_DIVIDE, other, self)

    def __ifloordiv__(self, other):
        return operate(OP_TENSOR_FLOOR_DIVIDE_, self, other)

    def __ge__(self, other):
        return operate(OP_OPSMITH_GE, self, other)

    def __gt__(self, other):
        return operate(OP_OPSMITH_GT, self, other)

    def __invert__(self):
        return OP_OPSMITH_BITWISE_NOT(self)

    def __le__(self, other):
        return operate(OP_OPSMITH_LE, self, other)

    def __lshift__(self, other):
        return operate(OP_OPSMITH_BITWISE_LEFT_SHIFT, self, other)

    def __rlshift__(self, other):
        return operate(OP_OPSMITH_BITWISE_LEFT_SHIFT, other, self)

    def __ilshift__(self, other):
        return operate(OP_TENSOR_BITWISE_LEFT_SHIFT_, self, other)

    def __lt__(self, other):
        return operate(OP_OPSMITH_LT, self, other)

    def __matmul__(self, other):
        return operate(OP_OPSMITH_MATMUL, self, other)

    def __rmatmul__(self, other):
        return operate(OP_OPSMITH_MATMUL, other, self)

    def __mod__(self, other):
        return operate(OP_OPSMITH_REMAINDER, self, other)

    def __rmod__(self, other):
        return operate(OP_OPSMITH_REMAINDER, other, self)

    def __imod__(self, other):
        return operate(OP_TENSOR_REMAINDER_, self, other)

    def __mul__(self, other):
        return operate(OP_OPSMITH_MUL, self, other)

    def __rmul__(self, other):
        return operate(OP_OPSMITH_MUL, self, other)

    def __imul__(self, other):
        return operate(OP_TENSOR_MUL_, self, other)

    def __ne__(self, other):
        return operate(OP_OPSMITH_NE, self, other)

    def __neg__(self):
        return OP_OPSMITH_NEG(self)

    def __or__(self, other):
        return operate(OP_OPSMITH_BITWISE_OR, self, other)

    def __ror__(self, other):
        return operate(OP_OPSMITH_BITWISE_OR, other, self)

    def __ior__(self, other):
        return operate(OP_TENSOR_BITWISE_OR_, self, other)

    def __pos__(self):
        return OP_OPSMITH_POSITIVE(self)

    def __pow__(self, other, modulo=None):
        return operate(OP_OPSMITH_POW, self, other) if modulo is None else NotImplemented

    def __rpow__(self, other, modulo=None):
        return operate(OP_OPSMITH_POW, other, self) if modulo is None else NotImplemented

    def __ipow__(self, other):
        return operate(OP_TENSOR_POW_, self, other)

    def __rshift__(self, other):
        return operate(OP_OPSMITH_BITWISE_RIGHT_SHIFT, self, other)

    def __rrshift__(self, other):
        return operate(OP_OPSMITH_BITWISE_RIGHT_SHIFT, other, self)

    def __irshift__(self, other):
        return operate(OP_TENSOR_BITWISE_RIGHT_SHIFT_, self, other)

    def __sub__(self, other):
        return operate(OP_OPSMITH_SUB, self, other)

    def __rsub__(self, other):
        return operate(OP_OPSMITH_RSUB, self, other)

    def __isub__(self, other):
        return operate(OP_TENSOR_SUB_, self, other)

    def __truediv__(self, other):
        return operate(OP_OPSMITH_DIV, self, other)

    def __rtruediv__(self, other):
        return operate(OP_PRIVATE_RDIV, self, other)

    def __itruediv__(self, other):
        return operate(OP_TENSOR_DIV_, self, other)

    def __xor__(self, other):
        return operate(OP_OPSMITH_BITWISE_XOR, self, other)

    def __rxor__(self, other):
        return operate(OP_OPSMITH_BITWISE_XOR, other, self)

    def __ixor__(self, other):
        return operate(OP_TENSOR_BITWISE_XOR_, self, other)
