# Tensors to and from nested Python lists. Both go through a carrier dtype that C has a type for.

cdef enum:
    MAX_NESTING = 64

cdef double MAX_LIST_ITEMS = 2.0 ** 32


cdef opsmith_dtype carrier_of(dtype kind) except -1:
    if kind.code in (
        OPSMITH_DTYPE_FLOAT32, OPSMITH_DTYPE_FLOAT64, OPSMITH_DTYPE_INT64, OPSMITH_DTYPE_UINT64,
        OPSMITH_DTYPE_BOOL,
    ):
        return kind.code
    if kind.is_complex:
        return OPSMITH_DTYPE_COMPLEX128
    return OPSMITH_DTYPE_FLOAT64 if kind.is_floating_point else OPSMITH_DTYPE_INT64


cdef inline bint is_sequence(object value) noexcept:
    return isinstance(value, (list, tuple, range))


cdef list shape_of(object data):
    """The lengths along the path of first items."""
    cdef double items = 1
    shape = []
    while is_sequence(data):
        if len(shape) == MAX_NESTING:
            raise ValueError(f"the lists contain themselves, or nest over {MAX_NESTING} deep")
        shape.append(len(data))
        items *= len(data) or 1
        if items > MAX_LIST_ITEMS:
            raise ValueError("the lists hold more than 2**32 items")
        data = data[0] if len(data) else None
    return shape


cdef int gather(object data, list shape, Py_ssize_t depth, list leaves) except -1:
    """Appends the numbers to `leaves`. Returns 0 on meeting something that may be an array."""
    if not is_sequence(data):
        if not isinstance(data, (float, int, complex)) or is_numpy_subclass(data):
            return 0
        if depth != len(shape):
            raise ValueError(f"expected sequence of length {shape[depth]} at dim {depth}, not a number")
        leaves.append(data)
        return 1
    if depth == len(shape):
        raise ValueError(f"expected a number at dim {depth}, not a {type_name(data)}")
    if len(data) != shape[depth]:
        raise ValueError(f"expected sequence of length {shape[depth]} at dim {depth} (got {len(data)})")
    for item in data:
        if not gather(item, shape, depth + 1, leaves):
            return 0
    return 1


cdef inline bint is_numpy_subclass(object number) except -1:
    """numpy.float64 is a float, but carries a dtype."""
    return type(number) not in (float, int, bool, complex) and is_numpy(number, "generic")


cdef dtype inferred_dtype(list leaves):
    cdef opsmith_dtype real
    cdef bint has_int = False, has_float = not leaves
    check(opsmith_get_default_dtype(&real))
    for leaf in leaves:
        if isinstance(leaf, float):
            has_float = True
        elif isinstance(leaf, int):
            has_int |= leaf is not True and leaf is not False
        else:
            return constants["complex128" if real == OPSMITH_DTYPE_FLOAT64 else "complex64"]
    return DTYPE.members[real] if has_float else constants["int64" if has_int else "bool"]


cdef list checked_integers(list leaves, dtype kind):
    bits = 8 * kind.itemsize - kind.is_signed
    low, high = -(1 << bits) if kind.is_signed else 0, 1 << bits
    for extreme in [leaf for leaf in leaves if not low <= leaf < high][:1]:
        raise RuntimeError(f"value {extreme} cannot be converted to type {kind.name} without overflow")
    return [int(leaf) for leaf in leaves]


def from_lists(data, dtype kind):
    """A CPU tensor of the numbers in `data`, or None if it holds anything but numbers."""
    cdef Py_ssize_t i
    cdef void* memory
    cdef list leaves = []
    cdef opsmith_dtype carrier
    cdef int64_t count
    shape = shape_of(data)
    if not gather(data, shape, 0, leaves):
        return None
    kind = kind or inferred_dtype(leaves)
    carrier = carrier_of(kind)
    if carrier == OPSMITH_DTYPE_INT64 or carrier == OPSMITH_DTYPE_UINT64:
        leaves = checked_integers(leaves, kind)
    result = namespaces["opsmith"]["empty"](shape, dtype=DTYPE.members[carrier])
    check(opsmith_tensor_numel((<Tensor>result).handle, &count))
    if count != len(leaves):
        raise ValueError("the lists changed while they were being read")
    check(opsmith_tensor_data_ptr((<Tensor>result).handle, &memory))
    for i, leaf in enumerate(leaves):
        if carrier == OPSMITH_DTYPE_FLOAT32:
            (<float*>memory)[i] = <float><double>leaf
        elif carrier == OPSMITH_DTYPE_FLOAT64:
            (<double*>memory)[i] = leaf
        elif carrier == OPSMITH_DTYPE_INT64:
            (<int64_t*>memory)[i] = leaf
        elif carrier == OPSMITH_DTYPE_UINT64:
            (<uint64_t*>memory)[i] = leaf
        elif carrier == OPSMITH_DTYPE_BOOL:
            (<unsigned char*>memory)[i] = bool(leaf)
        else:
            (<double*>memory)[2 * i] = leaf.real
            (<double*>memory)[2 * i + 1] = leaf.imag
    return result if carrier == kind.code else result.to(kind)


cdef object element(void* memory, opsmith_dtype carrier, int64_t at):
    if carrier == OPSMITH_DTYPE_FLOAT32:
        return (<float*>memory)[at]
    if carrier == OPSMITH_DTYPE_FLOAT64:
        return (<double*>memory)[at]
    if carrier == OPSMITH_DTYPE_INT64:
        return (<int64_t*>memory)[at]
    if carrier == OPSMITH_DTYPE_UINT64:
        return (<uint64_t*>memory)[at]
    if carrier == OPSMITH_DTYPE_BOOL:
        return (<unsigned char*>memory)[at] != 0
    return complex((<double*>memory)[2 * at], (<double*>memory)[2 * at + 1])


cdef object nested(
    void* memory, opsmith_dtype carrier, int64_t at, const int64_t* sizes, const int64_t* strides,
    int64_t rank,
):
    cdef int64_t i
    if rank == 0:
        return element(memory, carrier, at)
    items = [None] * sizes[0]
    for i in range(sizes[0]):
        items[i] = nested(memory, carrier, at + i * strides[0], sizes + 1, strides + 1, rank - 1)
    return items


cdef object to_lists(Tensor tensor):
    cdef opsmith_dtype carrier = carrier_of(tensor.dtype)
    cdef opsmith_extents sizes, strides
    cdef void* memory
    cdef Tensor source = tensor.detach()
    if carrier != dtype_of(source) or not source.is_cpu:
        source = source.to("cpu", DTYPE.members[carrier])
    source = private("tensor_resolve")(source)
    check(opsmith_tensor_readable_data(source.handle, &memory))
    check(opsmith_tensor_sizes(source.handle, &sizes))
    check(opsmith_tensor_strides(source.handle, &strides))
    if sizes.length > MAX_NESTING:
        raise ValueError(f"cannot nest lists over {MAX_NESTING} deep")
    # A collection would run finalisers and other threads, which could resize the storage.
    cdef bint was_collecting = PyGC_Disable()
    try:
        return nested(memory, carrier, 0, sizes.data, strides.data, sizes.length)
    finally:
        if was_collecting:
            PyGC_Enable()
