# NumPy's arrays and scalars, through its C interface. That is loaded only once NumPy itself is.

cdef extern from *:
    """
    #define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
    #include <numpy/arrayobject.h>
    #include <numpy/arrayscalars.h>
    #define ARRAY(object) ((PyArrayObject*)(object))
    #define is_numpy_scalar(object) PyArray_IsScalar(object, Generic)
    """
    ctypedef struct PyArrayObject
    void** PyArray_API
    int _import_array() except -1
    PyArrayObject* ARRAY(object array)
    bint is_numpy_scalar(object value)
    bint PyArray_Check(object value)
    bint PyArray_ISWRITEABLE(PyArrayObject* array)
    bint PyArray_ISALIGNED(PyArrayObject* array)
    bint PyArray_ISNOTSWAPPED(PyArrayObject* array)
    bint PyArray_ISCARRAY_RO(PyArrayObject* array)
    Py_ssize_t PyArray_NBYTES(PyArrayObject* array)
    int PyArray_TYPE(PyArrayObject* array)
    int PyArray_NDIM(PyArrayObject* array)
    void* PyArray_DATA(PyArrayObject* array)
    Py_ssize_t* PyArray_DIMS(PyArrayObject* array)
    Py_ssize_t* PyArray_STRIDES(PyArrayObject* array)
    Py_ssize_t PyArray_ITEMSIZE(PyArrayObject* array)
    int PyArray_SetBaseObject(PyArrayObject* array, PyObject* base) except -1
    object PyArray_New(
        PyTypeObject* kind, int rank, Py_ssize_t* sizes, int number, Py_ssize_t* strides, void* data,
        int itemsize, int flags, PyObject* model,
    )
    PyTypeObject PyArray_Type
    enum: NPY_ARRAY_WRITEABLE, NPY_INT64

cdef dict dtype_by_number = {}  # Ours for each of NumPy's type numbers that has been met.
cdef dict numpy_forms = {}  # NumPy's type number and item size, by our dtype's code.


cdef inline bint has_numpy() except -1:
    if PyArray_API == NULL and sys.modules.get("numpy") is not None:
        _import_array()
    return PyArray_API != NULL


cpdef bint is_array(object value) except -1:
    return has_numpy() and PyArray_Check(value)


cpdef bint is_array_scalar(object value) except -1:
    return has_numpy() and is_numpy_scalar(value)


cdef dtype dtype_like(object descriptor):
    """Ours of that name and size, or None. Those of `ml_dtypes` have our names too."""
    kind = constants.get(descriptor.name)
    return kind if type(kind) is dtype and kind.itemsize == descriptor.itemsize else None


cpdef dtype dtype_of_array(object array):
    if not is_array(array):
        raise TypeError(f"expected np.ndarray (got {type_name(array)})")
    number = PyArray_TYPE(ARRAY(array))
    kind = dtype_by_number.get(number)
    if kind is None:
        kind = dtype_by_number[number] = dtype_like(array.dtype)
    if kind is None:
        raise TypeError(f"can't convert a NumPy array of {array.dtype}: no tensor has that dtype")
    return kind


cdef object over_array(object array, dtype kind):
    cdef PyArrayObject* fields = ARRAY(array)
    return over_memory(
        array, array, kind, PyArray_DATA(fields), PyArray_NDIM(fields), PyArray_DIMS(fields),
        PyArray_STRIDES(fields), PyArray_ITEMSIZE(fields),
    )


cpdef object shared_array(object array):
    """A tensor over the array's memory, or None if no tensor can share that."""
    cdef dtype kind = dtype_of_array(array)
    cdef PyArrayObject* fields = ARRAY(array)
    cdef int i
    if not (PyArray_ISWRITEABLE(fields) and PyArray_ISALIGNED(fields) and PyArray_ISNOTSWAPPED(fields)):
        return None
    for i in range(PyArray_NDIM(fields)):
        if PyArray_STRIDES(fields)[i] < 0 or PyArray_STRIDES(fields)[i] % PyArray_ITEMSIZE(fields):
            return None
    return over_array(array, kind)


cdef inline bint is_plain_int64(object array) noexcept:
    return PyArray_TYPE(ARRAY(array)) == NPY_INT64 and PyArray_ISCARRAY_RO(ARRAY(array))


cdef object copy_of_array(object array, opsmith_dtype code):
    """The array must be contiguous, aligned and in this machine's byte order."""
    cdef void* memory
    cdef PyArrayObject* fields = ARRAY(array)
    result = to_fill(<int64_t*>PyArray_DIMS(fields), PyArray_NDIM(fields), code, &memory)
    if memory != NULL:
        memcpy(memory, PyArray_DATA(fields), PyArray_NBYTES(fields))
    return result


def from_numpy(ndarray):
    """A tensor that shares the array's memory, and keeps it alive.

    A read-only array is copied, with a warning, since writing to its memory could crash.
    """
    cdef dtype kind = dtype_of_array(ndarray)
    if not PyArray_ISNOTSWAPPED(ARRAY(ndarray)):
        raise ValueError("a byte-swapped array cannot be shared. Use opsmith.tensor(array).")
    if PyArray_ISWRITEABLE(ARRAY(ndarray)):
        return over_array(ndarray, kind)
    PyErr_WarnEx(UserWarning, b"The array is not writable, so it was copied, not shared.", 1)
    return above["tensor"](ndarray)


cdef tuple numpy_form(opsmith_dtype code):
    import numpy
    cdef dtype kind = DTYPE.members[code]
    if kind.name not in BUFFER_FORMATS:
        raise TypeError(f"NumPy has no {kind}. Convert the tensor first.")
    has_numpy()
    return numpy_forms.setdefault(code, (numpy.dtype(kind.name).num, kind.itemsize))


cdef object to_numpy(Tensor tensor):
    cdef Py_ssize_t steps[MAX_NESTING]
    cdef opsmith_extents sizes, strides
    cdef c_bool is_recorded
    cdef void* data
    cdef Py_ssize_t i, itemsize
    check(opsmith_requires_grad(handle_of(tensor), &is_recorded))
    if is_recorded:
        raise RuntimeError(
            "Can't call numpy() on Tensor that requires grad. Use tensor.detach().numpy() instead."
        )
    code = dtype_of(tensor)
    number, itemsize = <tuple>(numpy_forms.get(code) or numpy_form(code))
    cdef Tensor alias = exported(tensor, &data)
    check(opsmith_tensor_sizes(alias.handle, &sizes))
    check(opsmith_tensor_strides(alias.handle, &strides))
    if sizes.length > MAX_NESTING:
        raise ValueError(f"an array can have at most {MAX_NESTING} dimensions")
    for i in range(sizes.length):
        steps[i] = strides.data[i] * itemsize
    array = PyArray_New(
        &PyArray_Type, sizes.length, <Py_ssize_t*>sizes.data, number, steps, data, 0,
        NPY_ARRAY_WRITEABLE if data != NULL else 0, NULL,
    )
    if data != NULL:  # An empty tensor has no address, and NumPy has made its own.
        Py_INCREF(alias)
        PyArray_SetBaseObject(ARRAY(array), <PyObject*>alias)
    return array


cdef bint is_updating_in_place() except -1:
    """Whether the Python code that is running is at an operator such as `+=`."""
    from opcode import opname
    try:
        frame = sys._getframe(0)
    except ValueError:
        return False
    code, at = frame.f_code.co_code, frame.f_lasti
    return opname[code[at]] == "BINARY_OP" and 13 <= code[at + 1] <= 25
