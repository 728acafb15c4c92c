# Square brackets: Python's index objects as the C ABI's subscripts.

cdef int read_subscript(Call* call, object item, void* into) except -1:
    cdef opsmith_subscript* subscript = <opsmith_subscript*>into
    cdef Py_ssize_t first, stop, step
    cdef int overflow
    if item is True or item is False:
        subscript.kind, subscript.start = OPSMITH_INDEX_KIND_BOOL, item is True
    elif isinstance(item, int):
        subscript.kind = OPSMITH_INDEX_KIND_INTEGER
        subscript.start = PyLong_AsLongLongAndOverflow(item, &overflow)
        if overflow:
            raise IndexError("an index must fit in 64 bits")
    elif isinstance(item, slice):
        PySlice_Unpack(item, &first, &stop, &step)
        subscript.kind = OPSMITH_INDEX_KIND_SLICE
        subscript.start, subscript.stop, subscript.step = first, stop, step
    elif item is None:
        subscript.kind = OPSMITH_INDEX_KIND_NEW_AXIS
    elif item is Ellipsis:
        subscript.kind = OPSMITH_INDEX_KIND_ELLIPSIS
    elif read_tensor(call, item, &subscript.tensor):
        subscript.kind = OPSMITH_INDEX_KIND_TENSOR
    else:
        return read_subscript(call, <object>keep(call, converted_index(item)), into)
    return 1


cdef object converted_index(object item):
    # It is a copy, since a backward pass or a plan keeps its indices and trusts them.
    if is_array(item) and is_plain_int64(item):
        return copy_of_array(item, OPSMITH_DTYPE_INT64)
    if is_torch_tensor(item):
        return from_torch(item)
    # Another library's array of one element may have `__index__`, but is still an array.
    has_dimensions = hasattr(item, "__array__") and getattr(item, "ndim", 0)
    if has_dimensions or isinstance(item, (list, tuple, range)) or is_array(item):
        indices = above["tensor"](item)
        # An empty list has no element to take an integer type from.
        return indices.long() if indices.numel() == 0 and indices.is_floating_point() else indices
    if is_numpy(item, "bool_"):
        return bool(item)
    if PyIndex_Check(item):
        return item.__index__()
    raise IndexError(
        "only integers, slices (`:`), ellipsis (`...`), None, and integer or boolean tensors and "
        f"lists are valid indices (got {type_name(item)})"
    )


cdef bint stands_for_tuple(list key) except -1:
    """PyTorch reads a short list of anything but numbers as one subscript a dimension."""
    if len(key) < 32:
        for item in key:
            if item is None or item is Ellipsis or isinstance(item, (slice, Tensor, list, tuple)):
                return True
            if is_array(item) or is_torch_tensor(item):
                return True
    return False


cdef int read_key(Call* call, object key, opsmith_subscript** items, int64_t* count) except -1:
    call.values[0] = <PyObject*>key
    if isinstance(key, tuple) or (isinstance(key, list) and stands_for_tuple(key)):
        return many(call, 0, read_subscript, sizeof(opsmith_subscript), 0, 0, items, count)
    items[0], count[0] = <opsmith_subscript*>reserve(call, sizeof(opsmith_subscript)), 1
    return read_subscript(call, key, items[0])


cdef object get_item(Tensor tensor, object key):
    cdef Call call
    cdef opsmith_subscript* items
    cdef int64_t count
    cdef opsmith_tensor* source = handle_of(tensor)
    cdef opsmith_tensor* result
    start(&call, True)
    try:
        read_key(&call, key, &items, &count)
        if call.first_tensor != NULL:  # Only index tensors make a copy, which can be large.
            read_tensor(&call, tensor, &source)
            release_gil_if_large(&call)
        finish(&call, opsmith_get_item(source, items, count, &result))
        return warned(adopt(result))
    finally:
        end(&call)


cdef object set_item(Tensor tensor, object key, object value):
    cdef Call call
    cdef opsmith_subscript* items
    cdef int64_t count
    cdef opsmith_tensor* target
    cdef opsmith_tensor* source
    cdef opsmith_scalar number
    start(&call, True)
    try:
        read_tensor(&call, tensor, &target)
        read_key(&call, key, &items, &count)
        if read_tensor(&call, value, &source):
            release_gil_if_large(&call)
            finish(&call, opsmith_set_item(target, items, count, source))
        elif read_scalar(&call, value, &number):
            release_gil_if_large(&call)
            finish(&call, opsmith_set_item_scalar(target, items, count, number))
        else:
            raise TypeError(f"can't assign a {type_name(value)} to a Tensor")
        return warned(None)
    finally:
        end(&call)
