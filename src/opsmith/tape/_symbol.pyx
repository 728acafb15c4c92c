"""The symbolic scalar, whose arithmetic adds to a recording."""

cimport cython
from cpython.object cimport PyObject_TypeCheck, PyTypeObject
from libc.stdint cimport int64_t

from opsmith._core cimport raise_error, read_handle
from opsmith.capi.tape cimport *

import numpy

cdef tuple NUMBERS = (float, int, numpy.floating, numpy.integer, numpy.bool_)
cdef tuple INTEGERS = (int, numpy.integer, numpy.bool_)
cdef tuple TRUTHS = (bool, numpy.bool_)
NO_VALUE = (
    "a symbolic value has no number while a tape is being recorded, so it cannot be stored in an "
    "array of numbers or given to `float()`, `int()` or `math`. Make arrays for results with "
    "np.zeros_like(x), leave out `dtype=float`, use NumPy's functions in place of `math`'s, and "
    "branch with opsmith.tape.where(condition, a, b)."
)
NO_TRUTH = (
    "a symbolic value is neither true nor false while a tape is being recorded, so `if`, `and`, "
    "`in`, `max()` and `sorted()` cannot be used on it. Branch with "
    "opsmith.tape.where(condition, a, b), and use `&`, np.isin, np.maximum and np.sort. NumPy "
    "cannot compare a list or np.array([a, b]) of symbolic values: use np.stack([a, b])."
)

cdef extern from "Python.h":
    """
    #define SUBSCRIPT(type, a, key) (type)->tp_as_mapping->mp_subscript(a, key)
    #define ASSIGN(type, a, key, value) (type)->tp_as_mapping->mp_ass_subscript(a, key, value)
    #define NO_SEQUENCE(type) ((type)->tp_as_sequence = NULL)
    """
    object SUBSCRIPT(PyTypeObject* type, object a, object key)
    int ASSIGN(PyTypeObject* type, object a, object key, object value) except -1
    void NO_SEQUENCE(PyTypeObject* type)

cdef PyTypeObject* NDARRAY = <PyTypeObject*>numpy.ndarray

cdef enum Kind:
    NUMBER
    BIT  # An integer that is 0 or 1.
    TRUTH  # What NumPy would hold as a bool.


class Refusal(TypeError):
    """Something that a tape cannot record. `record` adds the line that asked for it."""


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
    result.kind = kind_given(opcode, operands)
    return result


cdef int kind_of(value) except -1:
    if type(value) is Symbol:
        return (<Symbol>value).kind
    if type(value) is float or not isinstance(value, INTEGERS):
        return NUMBER
    return TRUTH if isinstance(value, TRUTHS) else BIT if value in (0, 1) else NUMBER


def is_boolean(value):
    """Whether a value is a truth value, or an integer that is 0 or 1."""
    return kind_of(value) != NUMBER


def is_truth(value):
    """Whether NumPy would hold a value as a bool, so that as an index it is a mask."""
    return kind_of(value) == TRUTH


cdef int kind_given(int opcode, tuple operands) except -1:
    if opcode in (
        OPSMITH_OPCODE_LT, OPSMITH_OPCODE_LE, OPSMITH_OPCODE_GT, OPSMITH_OPCODE_GE,
        OPSMITH_OPCODE_EQ, OPSMITH_OPCODE_NE,
    ):
        return TRUTH
    if opcode in (OPSMITH_OPCODE_MUL, OPSMITH_OPCODE_MAX, OPSMITH_OPCODE_MIN, OPSMITH_OPCODE_ABS):
        return kind_of(operands[0]) and min(kind_of(operands[0]), kind_of(operands[-1]))
    if opcode == OPSMITH_OPCODE_WHERE:
        return min(kind_of(operands[1]), kind_of(operands[2]))
    if opcode == OPSMITH_OPCODE_SUB and type(operands[0]) is int and operands[0] == 1:
        return BIT if kind_of(operands[1]) else NUMBER  # As in 1 - mask.
    if opcode == OPSMITH_OPCODE_ADD and type(operands[0]) is type(operands[1]) is Symbol:
        # NumPy's sum of two truth values is their `or`.
        return BIT if kind_of(operands[0]) and kind_of(operands[1]) else NUMBER
    return NUMBER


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
            from opsmith.tape._arrays import operate_on_sequence
            return operate_on_sequence(opcode, operands, operand)
    return record(recording, opcode, operands)


@cython.auto_pickle(False)
cdef class Subscripts:
    """Gives an array symbolic indices, at no cost to the ordinary ones."""

    def __getitem__(self, key):
        if type(key) is int:
            return SUBSCRIPT(NDARRAY, checked(self), key)
        try:
            return SUBSCRIPT(NDARRAY, checked(self), key)
        except (IndexError, Refusal):
            pass
        from opsmith.tape._indexing import read
        return read(self, key)

    def __setitem__(self, key, value):
        if (type(value) is Symbol or isinstance(value, NUMBERS)) and kind_of(value) != TRUTH:
            try:
                ASSIGN(NDARRAY, checked(self), key, value)
                return
            except (IndexError, Refusal):
                pass
        from opsmith.tape._indexing import write
        write(self, key, value)


cdef inline object checked(array):
    if not PyObject_TypeCheck(array, NDARRAY):
        raise TypeError("expected an array")
    return array


cdef object as_array(symbol):
    from opsmith.tape._arrays import SymbolicArray
    return numpy.asarray(symbol, dtype=object).view(SymbolicArray)


def of_array(name):
    """A method that a scalar has from the array with no dimensions, as NumPy's scalars do."""
    @cython.binding(True)
    def method(self, *arguments, **keywords):
        from opsmith.tape._arrays import symbolic
        return symbolic(getattr(as_array(self), name)(*arguments, **keywords))

    return method


include "opsmith/symbol_methods.pxi"


@cython.final
@cython.auto_pickle(False)
cdef class Symbol(SymbolMethods):
    """A scalar whose value is not known until the tape is evaluated."""

    cdef Recording recording
    cdef int64_t number
    cdef int kind

    shape = ()
    ndim = 0
    size = 1
    imag = 0.0
    dtype = numpy.dtype(object)
    all = of_array("all")
    any = of_array("any")
    astype = of_array("astype")
    clip = of_array("clip")
    conj = of_array("conj")
    copy = of_array("copy")
    cumprod = of_array("cumprod")
    cumsum = of_array("cumsum")
    flatten = of_array("flatten")
    item = of_array("item")
    max = of_array("max")
    mean = of_array("mean")
    min = of_array("min")
    prod = of_array("prod")
    ravel = of_array("ravel")
    repeat = of_array("repeat")
    reshape = of_array("reshape")
    round = of_array("round")
    squeeze = of_array("squeeze")
    std = of_array("std")
    sum = of_array("sum")
    tolist = of_array("tolist")
    transpose = of_array("transpose")
    var = of_array("var")

    def __init__(self):
        raise TypeError("symbolic values come only from record()")

    @property
    def real(self):
        return self

    @property
    def T(self):
        return self

    def __getitem__(self, key):
        return as_array(self)[key]

    def __round__(self, ndigits=None):
        return numpy.round(self, ndigits or 0)

    def __floor__(self):
        return numpy.floor(self)

    def __ceil__(self):
        return numpy.ceil(self)

    def __trunc__(self):
        return numpy.trunc(self)

    def __divmod__(self, other):
        return numpy.divmod(self, other)

    def __rdivmod__(self, other):
        return numpy.divmod(other, self)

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
        raise Refusal(NO_TRUTH)

    def __float__(self):
        raise Refusal(NO_VALUE)

    def __int__(self):
        raise Refusal(NO_VALUE)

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


# A scalar takes `[..., None]`, but NumPy and `iter` must not take it for a sequence.
NO_SEQUENCE(<PyTypeObject*>Symbol)
