"""Python objects to and from ExecuTorch values, and the calls that pass addresses or callbacks."""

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

import sys

import numpy

from opsmith import _core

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


cdef Value* from_array(cnp.ndarray array, list kept) except NULL:
    cdef int64_t strides[MOST_DIMENSIONS]
    cdef int d, rank = cnp.PyArray_NDIM(array)
    cdef int64_t size = cnp.PyArray_ITEMSIZE(array)
    cdef Value* value
    element = ELEMENT_OF.get(cnp.PyArray_TYPE(array))
    if element is None or (type(array) is not numpy.ndarray and numpy.ma.is_masked(array)):
        raise TypeError(f"ExecuTorch takes no {type(array).__name__} of {array.dtype}")
    if rank > MOST_DIMENSIONS:
        raise ValueError(f"a tensor can have {MOST_DIMENSIONS} dimensions, not {rank}")
    cdef bint is_usable = cnp.PyArray_ISNOTSWAPPED(array)
    for d in range(rank):
        strides[d] = cnp.PyArray_STRIDE(array, d) // size
        is_usable &= strides[d] * size == cnp.PyArray_STRIDE(array, d)
    if not is_usable:
        return from_array(numpy.array(array, array.dtype.newbyteorder("="), order="C"), kept)
    kept.append(array)
    check(opsmith_executorch_value_from_tensor(
        element, <int64_t*>cnp.PyArray_DIMS(array), rank, strides, rank, cnp.PyArray_DATA(array), &value
    ))
    return value


cdef Value* from_tensor(Tensor tensor, list kept) except NULL:
    cdef opsmith_extents sizes, strides
    cdef opsmith_dtype element
    cdef void* data
    cdef Value* value
    cdef opsmith_error* error = opsmith_tensor_readable_data(tensor.handle, &data)
    if error != NULL:
        opsmith_error_free(error)
        tensor = tensor.detach().resolve_conj().resolve_neg()
        check(opsmith_tensor_readable_data(tensor.handle, &data))
    kept.append(tensor)
    check(opsmith_tensor_dtype(tensor.handle, &element))
    check(opsmith_tensor_sizes(tensor.handle, &sizes))
    check(opsmith_tensor_strides(tensor.handle, &strides))
    check(opsmith_executorch_value_from_tensor(
        element, sizes.data, sizes.length, strides.data, strides.length, data, &value
    ))
    return value


cdef Value* to_value(item, list kept, Kind* kind) except NULL:
    """A value that borrows any tensor's memory. What owns that memory is added to `kept`."""
    cdef Value* value
    if cnp.PyArray_Check(item):
        return from_array(<cnp.ndarray>item, kept)
    if isinstance(item, Tensor):
        kind[0] = max(kind[0], TENSOR)
        return from_tensor(item, kept)
    if item is None:
        check(opsmith_executorch_value_none(&value))
    elif isinstance(item, (bool, numpy.bool_)):
        check(opsmith_executorch_value_from_bool(item, &value))
    elif isinstance(item, (int, numpy.integer)):
        check(opsmith_executorch_value_from_int(item, &value))
    elif isinstance(item, (float, numpy.floating)):
        check(opsmith_executorch_value_from_double(item, &value))
    elif isinstance(item, str) and "\0" not in item:
        encoded = item.encode()
        check(opsmith_executorch_value_from_string(encoded, &value))
    elif "torch" in sys.modules and isinstance(item, sys.modules["torch"].Tensor):
        kind[0] = TORCH
        return from_tensor(_core.from_torch(item), kept)
    elif hasattr(item, "__dlpack__"):
        return from_array(numpy.from_dlpack(item), kept)
    else:
        raise TypeError(
            "an input is an array, a tensor, a number, a string without NUL or None, not "
            f"{type(item).__name__}"
        )
    return value


cdef struct Parts:
    opsmith_executorch_element element
    opsmith_extents sizes, strides
    void* data
    int64_t count
    bint is_row_major


cdef object to_array(Value* value, Parts* parts, int number):
    cdef cnp.npy_intp* sizes = <cnp.npy_intp*>parts.sizes.data
    if parts.is_row_major and parts.count <= SMALL:
        try:
            array = cnp.PyArray_SimpleNew(parts.sizes.length, sizes, number)
            memcpy(cnp.PyArray_DATA(array), parts.data, parts.count * cnp.PyArray_ITEMSIZE(array))
            return array
        finally:
            free_value(value)
    owner = wrap_handle(value, "Value", free_value)
    array = cnp.PyArray_SimpleNewFromData(parts.sizes.length, sizes, number, parts.data)
    cnp.set_array_base(array, owner)
    if parts.is_row_major:
        return array
    strides = [parts.strides.data[d] * array.itemsize for d in range(parts.sizes.length)]
    return numpy.ndarray(array.shape, array.dtype, array, 0, strides)


cdef object to_tensor(Value* value, Parts* parts):
    cdef opsmith_tensor* handle
    cdef opsmith_error* error
    cdef void* data
    cdef Call call
    call.first_tensor = NULL
    if parts.is_row_major and parts.count <= SMALL and parts.element == OPSMITH_DTYPE_FLOAT32:
        try:
            check(opsmith_zeros(
                parts.sizes.data, parts.sizes.length, &parts.element, NULL, NULL, NULL, &handle
            ))
            tensor = wrap_tensor(&call, handle)
            check(opsmith_tensor_data_ptr(handle, &data))
            memcpy(data, parts.data, parts.count * sizeof(float))
            return tensor
        finally:
            free_value(value)
    error = opsmith_from_blob(
        parts.data, parts.sizes.data, parts.sizes.length, parts.strides.data, parts.strides.length,
        parts.element, NULL, free_value, value, &handle,
    )
    if error != NULL:
        free_value(value)
        check(error)
    return wrap_tensor(&call, handle)


cdef object take_tensor(Value* value, Kind kind):
    cdef Parts parts
    cdef int d
    check(opsmith_executorch_value_tensor(
        value, &parts.element, &parts.sizes, &parts.strides, &parts.data
    ))
    parts.count, parts.is_row_major = 1, True
    for d in reversed(range(parts.sizes.length)):
        parts.is_row_major &= parts.sizes.data[d] <= 1 or parts.strides.data[d] == parts.count
        parts.count *= parts.sizes.data[d]
    parts.is_row_major |= parts.count == 0
    if parts.element >= OPSMITH_EXECUTORCH_ELEMENT_QINT8:
        parts.element = STORED_AS.get(parts.element, parts.element)
    if kind == ARRAY and (number := NUMPY_TYPES.get(parts.element)) is not None:
        return to_array(value, &parts, number)
    tensor = to_tensor(value, &parts)
    return _core.to_torch(tensor) if kind == TORCH else tensor


cdef object take(Value* value, Kind kind):
    """The Python form of a value, which it takes over."""
    cdef opsmith_executorch_tag tag
    cdef opsmith_string* text
    cdef c_bool boolean
    cdef int64_t integer
    cdef double real
    check(opsmith_executorch_value_tag(value, &tag))
    if tag == OPSMITH_EXECUTORCH_TAG_TENSOR:
        return take_tensor(value, kind)
    try:
        if tag >= OPSMITH_EXECUTORCH_TAG_LIST_BOOL:
            return items_of(value, kind)
        if tag == OPSMITH_EXECUTORCH_TAG_BOOL:
            check(opsmith_executorch_value_bool(value, &boolean))
            return boolean
        if tag == OPSMITH_EXECUTORCH_TAG_INT:
            check(opsmith_executorch_value_int(value, &integer))
            return integer
        if tag == OPSMITH_EXECUTORCH_TAG_DOUBLE:
            check(opsmith_executorch_value_double(value, &real))
            return real
        if tag == OPSMITH_EXECUTORCH_TAG_STRING:
            check(opsmith_executorch_value_string(value, &text))
            try:
                return opsmith_string_data(text).decode("utf-8", "replace")
            finally:
                opsmith_string_free(text)
    finally:
        free_value(value)


cdef list items_of(Value* value, Kind kind):
    cdef int64_t count, i
    cdef Value* item
    check(opsmith_executorch_value_length(value, &count))
    items = []
    for i in range(count):
        check(opsmith_executorch_value_item(value, i, &item))
        items.append(take(item, kind))
    return items


def run(method, inputs):
    """The method's outputs, as the kind of tensor that the inputs are."""
    if not isinstance(inputs, (list, tuple)):
        raise TypeError(f"the inputs are a list, as in execute([x]), not {type(inputs).__name__}")
    cdef opsmith_executorch_method* pointer = <opsmith_executorch_method*>pointer_of(method, "Method")
    cdef tuple items = tuple(inputs)
    cdef list kept = []
    cdef Kind kind = ARRAY
    cdef Py_ssize_t i, count = 0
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


def set_input(method, int64_t index, item):
    """Returns the kind of tensor that the input asks for."""
    cdef opsmith_executorch_method* pointer = <opsmith_executorch_method*>pointer_of(method, "Method")
    cdef list kept = []
    cdef Kind kind = ARRAY
    cdef Value* value = to_value(item, kept, &kind)
    cdef opsmith_error* error
    with nogil:
        error = opsmith_executorch_method_set_input(pointer, index, value)
    free_value(value)
    check(error)
    return kind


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


include "_hooks.pxi"
