"""The calls of the ExecuTorch library that pass tensors, addresses or callbacks."""

cimport numpy as cnp
from cpython.memoryview cimport PyMemoryView_GET_BUFFER
from cpython.object cimport PyObject
from cpython.ref cimport Py_DECREF, Py_INCREF
from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy

from opsmith._core cimport Call, Tensor, raise_error, read_handle, wrap_handle, wrap_tensor
from opsmith.capi.creation cimport opsmith_zeros
from opsmith.capi.errors cimport *
from opsmith.capi.executorch cimport *
from opsmith.capi.tensor cimport *

import numpy

import opsmith._core as _core
from opsmith._generated import private

cnp.import_array()

cdef extern from "Python.h" nogil:
    int Py_IsInitialized()

ctypedef opsmith_executorch_value Value

# What tensors come back as. The later one wins when the inputs differ.
cdef enum Kind:
    ARRAY
    TENSOR
    TORCH

cdef enum:
    MOST_DIMENSIONS = 16
    SMALL = 1024  # Up to this many elements, a copy is quicker than handing the memory over.

cdef dict ELEMENTS = {
    "uint8": OPSMITH_EXECUTORCH_ELEMENT_UINT8, "int8": OPSMITH_EXECUTORCH_ELEMENT_INT8,
    "int16": OPSMITH_EXECUTORCH_ELEMENT_INT16, "uint16": OPSMITH_EXECUTORCH_ELEMENT_UINT16,
    "int32": OPSMITH_EXECUTORCH_ELEMENT_INT32, "uint32": OPSMITH_EXECUTORCH_ELEMENT_UINT32,
    "int64": OPSMITH_EXECUTORCH_ELEMENT_INT64, "uint64": OPSMITH_EXECUTORCH_ELEMENT_UINT64,
    "float16": OPSMITH_EXECUTORCH_ELEMENT_FLOAT16, "float32": OPSMITH_EXECUTORCH_ELEMENT_FLOAT32,
    "float64": OPSMITH_EXECUTORCH_ELEMENT_FLOAT64, "bool": OPSMITH_EXECUTORCH_ELEMENT_BOOL,
    "complex64": OPSMITH_EXECUTORCH_ELEMENT_COMPLEX64,
    "complex128": OPSMITH_EXECUTORCH_ELEMENT_COMPLEX128,
}
# Quantised elements come back as their integers.
cdef dict STORED_AS = {
    OPSMITH_EXECUTORCH_ELEMENT_QINT8: OPSMITH_EXECUTORCH_ELEMENT_INT8,
    OPSMITH_EXECUTORCH_ELEMENT_QINT32: OPSMITH_EXECUTORCH_ELEMENT_INT32,
    OPSMITH_EXECUTORCH_ELEMENT_QUINT8: OPSMITH_EXECUTORCH_ELEMENT_UINT8,
}
cdef dict NUMPY_TYPES = {code: numpy.dtype(name).num for name, code in ELEMENTS.items()}
cdef dict ELEMENT_OF = {
    numpy.dtype(letter).num: ELEMENTS[numpy.dtype(letter).name] for letter in "?bBhHiIlLqQefdFD"
}


cdef inline int check(opsmith_error* error) except -1:
    return 0 if error == NULL else raise_error(error)


cdef void* pointer_of(handle, str kind) except NULL:
    cdef void* pointer
    if not read_handle(handle, kind, &pointer):
        raise TypeError(f"expected the handle of a {kind}")
    return pointer


cdef void free_value(void* value) noexcept nogil:
    opsmith_executorch_value_free(<Value*>value)


include "_inputs.pxi"
include "_outputs.pxi"
include "_hooks.pxi"


def run(method, inputs, described):
    """The method's outputs, as the kind of tensor that the inputs are."""
    if not isinstance(inputs, (list, tuple)):
        raise TypeError(f"the inputs are a list, as in execute([x]), not {type(inputs).__name__}")
    cdef opsmith_executorch_method* pointer = <opsmith_executorch_method*>pointer_of(method, "Method")
    cdef tuple items = tuple(inputs)
    cdef Kind kind = ARRAY
    cdef Py_ssize_t i
    # Converting one input can run code that moves another's memory, so that comes first.
    for item in items:
        if not (cnp.PyArray_CheckExact(item) or type(item) is Tensor):
            items = tuple([converted(item, described, i, &kind) for i, item in enumerate(items)])
            break
    cdef list kept = []
    cdef Py_ssize_t count = 0
    cdef Value* outputs
    cdef opsmith_error* error
    cdef Value** values = <Value**>malloc((len(items) + 1) * sizeof(Value*))
    if values == NULL:
        raise MemoryError
    try:
        for item in items:
            values[count] = to_value(item, kept, &kind)
            count += 1
        with nogil:
            error = opsmith_executorch_method_run(pointer, values, count, &outputs)
    finally:
        for i in range(count):
            free_value(values[i])
        free(values)
    check(error)
    return take(outputs, kind)


def set_input(method, int64_t index, item, described):
    """Returns the kind of tensor that the input asks for."""
    cdef opsmith_executorch_method* pointer = <opsmith_executorch_method*>pointer_of(method, "Method")
    cdef list kept = []
    cdef Kind kind = ARRAY
    cdef Value* value = to_value(converted(item, described, index, &kind), kept, &kind)
    cdef opsmith_error* error
    with nogil:
        error = opsmith_executorch_method_set_input(pointer, index, value)
    free_value(value)
    check(error)
    return kind


def set_attribute(method, name, item):
    cdef opsmith_executorch_method* pointer = <opsmith_executorch_method*>pointer_of(method, "Method")
    cdef list kept = []
    cdef Kind kind = ARRAY
    cdef opsmith_error* error
    if not isinstance(name, str) or "\0" in name:
        raise TypeError(f"an attribute's name is a string without NUL, not {name!r}")
    encoded = name.encode()
    cdef const char* text = encoded
    cdef Value* value = to_value(converted(item, None, 0, &kind), kept, &kind)
    with nogil:
        error = opsmith_executorch_method_set_attribute(pointer, text, value)
    free_value(value)
    check(error)


def python_form(handle, Kind kind=ARRAY):
    """The same for a value that the generated binding has wrapped."""
    cdef Value* copy
    check(opsmith_executorch_value_copy(<Value*>pointer_of(handle, "Value"), &copy))
    return take(copy, kind)


cdef void free_source(void* source) noexcept nogil:
    opsmith_executorch_source_free(<opsmith_executorch_source*>source)


def source_from_bytes(data):
    cdef const unsigned char[::1] view = memoryview(data).cast("B")
    cdef opsmith_executorch_source* source
    cdef const unsigned char* start = &view[0] if len(view) else NULL
    check(opsmith_executorch_source_from_bytes(<void*>start, len(view), &source))
    return wrap_handle(source, "Source", free_source)


cdef void free_arena(void* arena) noexcept nogil:
    opsmith_executorch_arena_free(<opsmith_executorch_arena*>arena)


def arena_over(buffer):
    """An arena over a writable buffer, which it keeps alive."""
    cdef opsmith_executorch_arena* arena
    owner = memoryview(buffer)
    cdef Py_buffer* view = PyMemoryView_GET_BUFFER(owner)
    if view.readonly or not owner.c_contiguous:
        raise ValueError("an arena needs a writable, contiguous buffer")
    check(opsmith_executorch_arena_from_memory(view.buf, view.len, release, <PyObject*>owner, &arena))
    Py_INCREF(owner)
    return wrap_handle(arena, "Arena", free_arena)
