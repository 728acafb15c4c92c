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


@cython.final
@cython.internal
cdef class Leaves:
    """The numbers of nested lists, as Python's own, and what kinds they were."""

    cdef list shape, numbers
    cdef bint has_bool, has_int, has_float, has_complex
    cdef dict scalar_types  # The dtype of each of NumPy's that was met.

    cdef int add(self, object value) except -1:
        """Returns 0 if it is no number, and so may be an array."""
        if type(value) is float:
            self.has_float = True
        elif type(value) is int:
            self.has_int = True
        elif type(value) is bool:
            self.has_bool = True
        elif is_array_scalar(value):
            return self.add_scalar(value)
        elif isinstance(value, (int, float, complex)):
            self.has_int |= isinstance(value, int)
            self.has_float |= isinstance(value, float)
            self.has_complex |= isinstance(value, complex)
        else:
            return 0
        self.numbers.append(value)
        return 1

    cdef int add_scalar(self, object value) except -1:
        if self.scalar_types is None:
            self.scalar_types = {}
        cdef dtype kind = self.scalar_types.get(type(value))
        if kind is None:
            kind = self.scalar_types[type(value)] = dtype_like(value.dtype)
        if kind is None:
            return 0
        if kind.code == OPSMITH_DTYPE_BOOL:
            self.numbers.append(bool(value))
        elif kind.code in (OPSMITH_DTYPE_COMPLEX64, OPSMITH_DTYPE_COMPLEX128):
            self.numbers.append(complex(value))
        else:
            self.numbers.append(PyNumber_Index(value) if PyIndex_Check(value) else float(value))
        return 1

    cdef int gather(self, object data, Py_ssize_t depth) except -1:
        cdef list shape = self.shape
        if not is_sequence(data):
            if not self.add(data):
                return 0
            if depth != len(shape):
                raise ValueError(f"expected sequence of length {shape[depth]} at dim {depth}, not a number")
            return 1
        if depth == len(shape):
            raise ValueError(f"expected a number at dim {depth}, not a {type_name(data)}")
        if len(data) != shape[depth]:
            raise ValueError(f"expected sequence of length {shape[depth]} at dim {depth} (got {len(data)})")
        for item in data:
            if not self.gather(item, depth + 1):
                return 0
        return 1

    cdef dtype inferred(self):
        cdef opsmith_dtype real
        check(opsmith_get_default_dtype(&real))
        kind = None
        if self.has_complex:
            kind = constants["complex128" if real == OPSMITH_DTYPE_FLOAT64 else "complex64"]
        elif self.has_float or not self.numbers:
            kind = DTYPE.members[real]
        elif self.has_int or self.has_bool:
            kind = constants["int64" if self.has_int else "bool"]
        for other in self.scalar_types.values() if self.scalar_types else ():
            kind = other if kind is None else namespaces["opsmith"]["promote_types"](kind, other)
        return kind


cdef object to_fill(const int64_t* sizes, int64_t rank, opsmith_dtype code, void** memory):
    """A new CPU tensor, and the address at which to write its elements."""
    cdef opsmith_tensor* handle
    check(opsmith_empty(sizes, rank, &code, NULL, NULL, NULL, NULL, &handle))
    result = adopt(handle)
    check(opsmith_tensor_data_ptr(handle, memory))
    return result


cdef bint are_all_int64(list numbers) except -1:
    cdef int overflow = 0
    for number in numbers:
        if type(number) is not int:
            return False
        PyLong_AsLongLongAndOverflow(number, &overflow)
        if overflow:
            return False
    return True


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
    cdef int64_t sizes[MAX_NESTING]
    cdef int64_t count = 1
    cdef Leaves found = Leaves.__new__(Leaves)
    found.shape, found.numbers = shape_of(data), []
    if not found.gather(data, 0):
        return None
    if kind is None:
        kind = found.inferred()
    cdef opsmith_dtype carrier = carrier_of(kind)
    cdef list leaves = found.numbers
    if carrier == OPSMITH_DTYPE_INT64 or carrier == OPSMITH_DTYPE_UINT64:
        if kind.code != OPSMITH_DTYPE_INT64 or not are_all_int64(leaves):
            leaves = checked_integers(leaves, kind)
    for i in range(len(found.shape)):
        sizes[i] = found.shape[i]
        count *= sizes[i]
    if count != len(leaves):
        raise ValueError("the lists changed while they were being read")
    result = to_fill(sizes, len(found.shape), carrier, &memory)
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
