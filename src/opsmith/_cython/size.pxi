# Size, a subclass of tuple. Cython cannot declare one, so its slots are given to CPython by hand.

cdef enum:
    SMALL = 1 << 30


cdef object as_size(object items):
    """The integers of a list or a tuple."""
    cdef Py_ssize_t i
    if not isinstance(items, tuple):
        items = tuple(items)
    size = allocate_tuple(Size, PyTuple_GET_SIZE(items))
    for i in range(PyTuple_GET_SIZE(items)):
        item = <object>PyTuple_GET_ITEM(items, i)
        if type(item) is not int:
            item = PyNumber_Index(item)
        Py_INCREF(item)
        PyTuple_SET_ITEM(size, i, item)
    return size


cdef enum:
    RECENT_SIZES = 64
    RECENT_RANK = 6

# A program asks for the same few shapes again and again, and a Size cannot change.
cdef list recent_sizes = [None] * RECENT_SIZES
cdef int64_t recent_extents[RECENT_SIZES][RECENT_RANK]


cdef inline object size_of(opsmith_extents sizes):
    cdef uint64_t slot = sizes.length
    cdef int64_t i
    if sizes.length > RECENT_RANK:
        return filled(allocate_tuple(Size, sizes.length), sizes)
    cdef int64_t extents[RECENT_RANK]
    for i in range(RECENT_RANK):
        extents[i] = sizes.data[i] if i < sizes.length else -1
        slot = slot * 31 + <uint64_t>extents[i]
    slot = slot * 0x9E3779B97F4A7C15ULL >> 58
    size = <object>PyList_GET_ITEM(recent_sizes, slot)
    if size is None or memcmp(extents, recent_extents[slot], sizeof(extents)):
        sizes.data = extents
        size = recent_sizes[slot] = filled(allocate_tuple(Size, sizes.length), sizes)
        memcpy(recent_extents[slot], extents, sizeof(extents))
    return size


cdef object size_item(object size, object key):
    cdef Py_ssize_t first, stop, step, count, i
    if is_small(key):
        i = key
        i += PyTuple_GET_SIZE(size) if i < 0 else 0
        if 0 <= i < PyTuple_GET_SIZE(size):
            return <object>PyTuple_GET_ITEM(size, i)
    if type(key) is not slice:
        return tuple_item(size, key)
    PySlice_Unpack(key, &first, &stop, &step)
    count = PySlice_AdjustIndices(PyTuple_GET_SIZE(size), &first, &stop, step)
    part = allocate_tuple(Size, count)
    for i in range(count):
        place(part, i, size, first + i * step)
    return part


cdef inline void place(object target, Py_ssize_t at, object source, Py_ssize_t index) noexcept:
    Py_INCREF(<object>PyTuple_GET_ITEM(source, index))
    PyTuple_SET_ITEM(target, at, <object>PyTuple_GET_ITEM(source, index))


cdef object size_sum(object left, object right):
    cdef Py_ssize_t i, count
    cdef bint is_plain = True
    if not (isinstance(left, tuple) and isinstance(right, tuple)):
        return NotImplemented
    count = PyTuple_GET_SIZE(left)
    joined = allocate_tuple(Size, count + PyTuple_GET_SIZE(right))
    for i in range(PyTuple_GET_SIZE(joined)):
        place(joined, i, left if i < count else right, i if i < count else i - count)
        is_plain &= type(<object>PyTuple_GET_ITEM(joined, i)) is int
    if is_plain:
        return joined
    # A tuple that starts with anything else, such as `(None,) + shape`, stays a tuple.
    return as_size(joined) if isinstance(left, Size) else tuple(joined)


cdef object size_product(object left, object right):
    size, count = (left, right) if isinstance(left, Size) else (right, left)
    return as_size(tuple(size) * count.__index__()) if PyIndex_Check(count) else NotImplemented


cdef object size_repr(object size):
    return f"opsmith.Size({list(size)})"


cdef object size_new(object kind, object arguments, PyObject* keywords):
    if kind is Size and keywords == NULL and PyTuple_GET_SIZE(arguments) == 1:
        return as_size(<object>PyTuple_GET_ITEM(arguments, 0))
    return new_tuple(kind, (sizes_given(*arguments, **({} if keywords == NULL else <dict>keywords)),))


def sizes_given(sizes=()):
    return as_size(sizes)


cdef object size_numel(object size, PyObject* unused):
    cdef int64_t count = 1
    cdef Py_ssize_t i
    for i in range(PyTuple_GET_SIZE(size)):
        length = <object>PyTuple_GET_ITEM(size, i)
        if not is_small(length) or not -SMALL < count < SMALL:
            return __import__("math").prod(size)
        count *= <int64_t>length
    return count


cdef object Size = make_size_type(
    <void*>size_new, <void*>size_item, <void*>size_sum, <void*>size_product, <void*>size_repr,
    <void*>size_numel,
)
globals()["Size"] = Size
