# read_<stem> and wrap_<stem> for the rows of spec/types.yaml. A wrapper takes over its handle.

cdef str type_name(object value):
    return type(value).__name__


cdef bint is_numpy(object value, str kind) except -1:
    """Whether `value` is an instance of `numpy.<kind>`, without importing NumPy to find out."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, getattr(numpy, kind))


cpdef bint is_torch_tensor(object value) except -1:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


cdef object as_number(object value):
    """The number in a NumPy scalar, or in a 0-d tensor that needs no gradient. Otherwise None."""
    if isinstance(value, Tensor):
        return value.item() if value.ndim == 0 and not value.requires_grad else None
    if is_numpy(value, "floating"):
        return float(value)
    if is_numpy(value, "complexfloating"):
        return complex(value)
    if is_numpy(value, "integer") or is_numpy(value, "bool_"):
        return value.item() if value.dtype.kind != "m" else None
    return None


cdef int read_converted(Call* call, object value, Reader read, void* into) except -1:
    """What a reader does with a value that is not of its own type."""
    if not call.lenient:
        return 0
    number = as_number(value)
    return number is not None and read(call, number, into)


cdef int read_bool(Call* call, object value, void* into) except -1:
    if value is True or value is False:
        (<c_bool*>into)[0] = value is True
        return 1
    return call.lenient and is_numpy(value, "bool_") and read_bool(call, bool(value), into)


cdef int read_int(Call* call, object value, void* into) except -1:
    cdef int overflow
    if not isinstance(value, int):
        return read_converted(call, value, read_int, into)
    if value is True or value is False:
        return 0
    (<int64_t*>into)[0] = PyLong_AsLongLongAndOverflow(value, &overflow)
    if overflow:
        raise ValueError("Overflow when unpacking long long: an int must fit in 64 bits")
    return 1


cdef int read_size(Call* call, object value, void* into) except -1:
    if not read_int(call, value, into):
        return 0
    if (<int64_t*>into)[0] > 1:
        call.extent *= (<int64_t*>into)[0]
    return 1


cdef int read_float(Call* call, object value, void* into) except -1:
    if not isinstance(value, (float, int)):
        return read_converted(call, value, read_float, into)
    (<double*>into)[0] = value
    return 1


cdef int read_str(Call* call, object value, void* into) except -1:
    cdef Py_ssize_t length
    if not isinstance(value, str):
        return 0
    try:
        (<const char**>into)[0] = PyUnicode_AsUTF8AndSize(value, &length)
    except UnicodeEncodeError:  # As Python spells the bytes of a path that is not UTF-8.
        raw = <bytes>keep(call, str.encode(value, "utf-8", "surrogateescape"))
        (<const char**>into)[0], length = PyBytes_AS_STRING(raw), len(raw)
    if strlen((<const char**>into)[0]) != <size_t>length:
        raise ValueError(f"embedded null character in {value!r}")
    return 1


cdef int read_removed(Call* call, object value, void* into) except -1:
    return value is None


cdef int read_scalar(Call* call, object value, void* into) except -1:
    cdef opsmith_scalar* scalar = <opsmith_scalar*>into
    cdef int overflow
    scalar.integer, scalar.real, scalar.imag = 0, 0, 0
    if isinstance(value, int):
        scalar.kind = OPSMITH_SCALAR_KIND_INT
        scalar.integer = PyLong_AsLongLongAndOverflow(value, &overflow)
        if value is True or value is False:
            scalar.kind = OPSMITH_SCALAR_KIND_BOOL
        elif overflow:
            scalar.kind = OPSMITH_SCALAR_KIND_UINT
            if overflow < 0 or value >> 64:
                raise OverflowError("int too big to convert: it must fit in 64 bits")
            scalar.integer = <int64_t>PyLong_AsUnsignedLongLongMask(value)
    elif isinstance(value, float):
        scalar.kind = OPSMITH_SCALAR_KIND_FLOAT
        scalar.real = PyFloat_AS_DOUBLE(value)
    elif isinstance(value, complex):
        scalar.kind = OPSMITH_SCALAR_KIND_COMPLEX
        scalar.real = PyComplex_RealAsDouble(value)
        scalar.imag = PyComplex_ImagAsDouble(value)
    else:
        return read_converted(call, value, read_scalar, into)
    return 1


cdef int read_tensor(Call* call, object value, void* into) except -1:
    cdef int64_t count
    if not isinstance(value, Tensor):
        return 0
    cdef opsmith_tensor* handle = handle_of(<Tensor>value)
    (<opsmith_tensor**>into)[0] = handle
    check(opsmith_tensor_numel(handle, &count))
    call.elements += LARGE + 1 if is_off_the_host(handle) else count
    if call.tensor_count == MAX_ARGUMENTS:
        keep(call, value)
        return 1
    if call.tensor_count == 0:
        call.first_tensor = <PyObject*>value
    call.tensors[call.tensor_count] = <PyObject*>value
    call.tensor_count += 1
    return 1


cdef int read_operand(Call* call, object value, void* into) except -1:
    cdef opsmith_scalar scalar
    cdef opsmith_tensor* number
    if read_tensor(call, value, into):
        return 1
    if not (call.lenient and read_scalar(call, value, &scalar)):
        return 0
    check(opsmith_wrap_number(scalar, &number))
    keep(call, adopt(number))
    (<opsmith_tensor**>into)[0] = number
    return 1


cdef inline opsmith_tensor* handle_of(Tensor tensor) except NULL:
    if tensor.handle == NULL or tensor.shadow != NULL:
        prepare_for_use(tensor)
    return tensor.handle


cdef int prepare_for_use(Tensor tensor) except -1:
    if tensor.handle == NULL:
        raise RuntimeError("this Tensor was never initialised; make tensors with opsmith.tensor()")
    return root_shadow(tensor)


cdef inline object adopt(opsmith_tensor* handle, object kind=None):
    """A new Tensor that owns `handle`, or None for NULL."""
    cdef Tensor tensor
    if handle == NULL:
        return None
    try:
        tensor = <Tensor>allocate(Tensor if kind is None else kind)
    except MemoryError:
        opsmith_tensor_free(handle)
        raise
    tensor.handle = handle
    return tensor


cdef inline object warned(object result):
    """Issues libtorch's warnings once a result is owned, since they may be raised as errors."""
    if deferred_warnings != NULL:
        issue_warnings()
    return result


cdef object wrap_tensor(Call* call, opsmith_tensor* value):
    # An op with nothing to do gives back its argument, so that `x.contiguous() is x`.
    if call.first_tensor != NULL and (<Tensor>call.first_tensor).handle == value:
        opsmith_tensor_free(value)
        return <object>call.first_tensor
    return adopt(value)


cdef tuple tensors_in(const opsmith_tensor_list* tensors):
    cdef int64_t count, i
    cdef opsmith_tensor* item
    check(opsmith_tensor_list_size(tensors, &count))
    items = []
    for i in range(count):
        check(opsmith_tensor_list_get(tensors, i, &item))
        items.append(adopt(item))
    return tuple(items)


cdef object wrap_tensor_list(Call* call, opsmith_tensor_list* value):
    try:
        return tensors_in(value)
    finally:
        opsmith_tensor_list_free(value)


cdef object wrap_string(Call* call, opsmith_string* value):
    try:
        return decode(opsmith_string_data(value))
    finally:
        opsmith_string_free(value)


cdef object wrap_scalar(Call* call, opsmith_scalar value):
    if value.kind == OPSMITH_SCALAR_KIND_FLOAT:
        return value.real
    if value.kind == OPSMITH_SCALAR_KIND_INT:
        return value.integer
    if value.kind == OPSMITH_SCALAR_KIND_UINT:
        return <uint64_t>value.integer
    if value.kind == OPSMITH_SCALAR_KIND_BOOL:
        return value.integer != 0
    return complex(value.real, value.imag)


cdef inline object filled(object items, opsmith_extents extents):
    cdef int64_t i
    for i in range(extents.length):
        item = <object>extents.data[i]
        Py_INCREF(item)
        PyTuple_SET_ITEM(items, i, item)
    return items


cdef object wrap_extents(Call* call, opsmith_extents value):
    return filled(PyTuple_New(value.length), value)


cdef object wrap_bool(Call* call, c_bool value):
    return value


cdef object wrap_int(Call* call, int64_t value):
    return value


cdef object wrap_float(Call* call, double value):
    return value


cdef object wrap_pointer(Call* call, void* value):
    return <size_t>value


cdef dict return_types = {}


cdef object named(str package, str name, tuple values):
    module = return_types.get(package)
    if module is None:
        module = return_types[package] = __import__(f"{package}.return_types").return_types
    return tuple.__new__(getattr(module, name), values)
