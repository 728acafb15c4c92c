# Values as Python objects. Each function takes its value over, but for `items_of`.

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
