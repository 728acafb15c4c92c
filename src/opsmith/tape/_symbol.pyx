"""The symbolic scalar, whose arithmetic adds to a recording."""

cimport cython
from libc.stdint cimport int64_t

from opsmith._core cimport raise_error, read_handle
from opsmith.capi.tape cimport *

import numpy

cdef tuple NUMBERS = (float, int, numpy.floating, numpy.integer, numpy.bool_)
cdef tuple INTEGERS = (int, numpy.integer, numpy.bool_)
NO_VALUE = (
    "a symbolic value has no number while a tape is being recorded, so `if`, `bool()` and "
    "`float()` cannot be used on it. Branch with opsmith.tape.where(condition, a, b), use NumPy's "
    "functions in place of `math`'s and of `max`, and make arrays for results with np.zeros_like(x)."
)


cdef inline int check(opsmith_error* error) except -1:
    return 0 if error == NULL else raise_error(error)


@cython.final
@cython.auto_pickle(False)
cdef class Recording:
    cdef object handle
    cdef opsmith_tape_builder* builder  # NULL once the recording has ended.

    def __cinit__(self, handle):
        if not read_handle(handle, "TapeBuilder", <void**>&self.builder):
            raise TypeError("expected a tape builder")
        self.handle = handle

    def symbol(self, int64_t number):
        return make(self, number)

    def end(self):
        self.builder = NULL
        self.handle = None

    cpdef int64_t number_of(self, value) except -1:
        """The number of a symbol of this recording, or of a new constant."""
        cdef int64_t number
        cdef double real
        if type(value) is Symbol:
            if (<Symbol>value).recording is not self or self.builder == NULL:
                raise ValueError("this symbolic value belongs to another call of record()")
            return (<Symbol>value).number
        if not isinstance(value, NUMBERS):
            raise TypeError(f"a tape holds real numbers, not {type(value).__name__}")
        real = float(value)
        if self.builder == NULL:
            raise ValueError("this symbolic value belongs to another call of record()")
        check(opsmith_tape_builder_constant(self.builder, real, &number))
        return number


cdef Symbol make(Recording recording, int64_t number):
    cdef Symbol symbol = Symbol.__new__(Symbol)
    symbol.recording, symbol.number = recording, number
    return symbol


cdef object record(Recording recording, int opcode, tuple operands):
    cdef int64_t numbers[3]
    cdef int64_t number, count = min(len(operands), 3)
    if recording is None:
        raise ValueError("symbolic values come only from record()")
    if opcode == OPSMITH_OPCODE_POW and count == 2 and isinstance(operands[1], (int, numpy.integer)):
        opcode = OPSMITH_OPCODE_POWI
    for i in range(count):
        numbers[i] = recording.number_of(operands[i])
    check(opsmith_tape_builder_apply(recording.builder, opcode, numbers, count, &number))
    cdef Symbol result = make(recording, number)
    result.is_boolean = gives_boolean(opcode, operands)
    return result


cpdef bint is_boolean(value) except -1:
    """Whether a value is a truth value, or an integer that is 0 or 1."""
    if type(value) is Symbol:
        return (<Symbol>value).is_boolean
    return isinstance(value, INTEGERS) and value in (0, 1)


cdef bint gives_boolean(int opcode, tuple operands) except -1:
    if opcode in (
        OPSMITH_OPCODE_LT, OPSMITH_OPCODE_LE, OPSMITH_OPCODE_GT, OPSMITH_OPCODE_GE,
        OPSMITH_OPCODE_EQ, OPSMITH_OPCODE_NE,
    ):
        return True
    if opcode in (OPSMITH_OPCODE_MUL, OPSMITH_OPCODE_MAX, OPSMITH_OPCODE_MIN, OPSMITH_OPCODE_ABS):
        return is_boolean(operands[0]) and is_boolean(operands[-1])
    if opcode == OPSMITH_OPCODE_WHERE:
        return is_boolean(operands[1]) and is_boolean(operands[2])
    if opcode == OPSMITH_OPCODE_SUB:  # As in 1 - mask.
        return type(operands[0]) is int and operands[0] == 1 and is_boolean(operands[1])
    # NumPy's sum of two truth values is their `or`.
    is_sum = opcode == OPSMITH_OPCODE_ADD and type(operands[0]) is type(operands[1]) is Symbol
    return is_sum and is_boolean(operands[0]) and is_boolean(operands[1])


def apply(int opcode, *operands, Recording recording=None):
    """Records an operation. If no operand is symbolic, `recording` says where."""
    for operand in operands:
        if type(operand) is Symbol:
            return record((<Symbol>operand).recording, opcode, operands)
    return record(recording, opcode, operands)


def operate(int opcode, *operands):
    """The same for an operator, which leaves an array to do the work."""
    cdef Recording recording = None
    for operand in operands:
        if type(operand) is Symbol:
            recording = (<Symbol>operand).recording
        elif not isinstance(operand, NUMBERS):
            return NotImplemented
    return record(recording, opcode, operands)


include "opsmith/symbol_methods.pxi"


@cython.final
@cython.auto_pickle(False)
cdef class Symbol(SymbolMethods):
    """A scalar whose value is not known until the tape is evaluated."""

    cdef Recording recording
    cdef int64_t number
    cdef bint is_boolean

    def __init__(self):
        raise TypeError("symbolic values come only from record()")

    def __pos__(self):
        return make(self.recording, self.number)  # A number, even if this is a truth value.

    def __floordiv__(self, other):
        return numpy.floor_divide(self, other)

    def __rfloordiv__(self, other):
        return numpy.floor_divide(other, self)

    def __and__(self, other):
        return numpy.bitwise_and(self, other)

    def __rand__(self, other):
        return numpy.bitwise_and(other, self)

    def __or__(self, other):
        return numpy.bitwise_or(self, other)

    def __ror__(self, other):
        return numpy.bitwise_or(other, self)

    def __xor__(self, other):
        return numpy.bitwise_xor(self, other)

    def __rxor__(self, other):
        return numpy.bitwise_xor(other, self)

    def __invert__(self):
        return numpy.invert(self)

    def conjugate(self):
        return self

    def __bool__(self):
        raise TypeError(NO_VALUE)

    def __float__(self):
        raise TypeError(NO_VALUE)

    def __int__(self):
        raise TypeError(NO_VALUE)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __repr__(self):
        return f"<symbol {self.number}>"

    def __array_ufunc__(self, ufunc, method, *inputs, **keywords):
        from opsmith.tape._dispatch import call_ufunc
        return call_ufunc(ufunc, method, inputs, keywords)

    def __array_function__(self, function, types, arguments, keywords):
        from opsmith.tape._dispatch import call_function
        return call_function(function, arguments, keywords)
