# One call into the C ABI: reading its arguments, the GIL, and turning its error into an exception.

cdef enum:
    LARGE = 4096  # Elements past which a call outweighs releasing the GIL.

cdef dict EXCEPTIONS = {
    OPSMITH_ERROR_CODE_VALUE: ValueError,
    OPSMITH_ERROR_CODE_TYPE: TypeError,
    OPSMITH_ERROR_CODE_INDEX: IndexError,
    OPSMITH_ERROR_CODE_NOT_IMPLEMENTED: NotImplementedError,
    OPSMITH_ERROR_CODE_OUT_OF_MEMORY: OutOfMemoryError,
    OPSMITH_ERROR_CODE_LINALG: LinAlgError,
    OPSMITH_ERROR_CODE_BUFFER: BufferError,
}
# What Python callbacks raised, by the address of the error that carries it through libtorch.
cdef dict raised_by_callbacks = {}
cdef list spare_list = None


cdef inline void start(Call* call, bint lenient) noexcept:
    call.mismatch = -1
    call.lenient = lenient
    call.first_tensor = NULL
    call.tensor_count = 0
    call.elements = 0
    call.extent = 1
    call.thread = NULL
    call.kept = NULL
    call.used = 0


cdef inline void end(Call* call) noexcept:
    global spare_list
    if call.kept == NULL:
        return
    cdef list kept = <list>call.kept
    Py_XDECREF(call.kept)
    call.kept = NULL
    # Most calls keep one tuple of sizes, and the list's memory then serves the next.
    if PyList_GET_SIZE(kept) == 1:
        kept[0] = None
        spare_list = kept


cdef PyObject* keep(Call* call, object value) except NULL:
    global spare_list
    cdef list kept
    if call.kept != NULL:
        (<list>call.kept).append(value)
        return <PyObject*>value
    kept, spare_list = spare_list or [None], None
    kept[0] = value
    Py_INCREF(kept)
    call.kept = <PyObject*>kept
    return <PyObject*>value


cdef inline void* reserve(Call* call, size_t size) except NULL:
    cdef size_t words = (size + 7) // 8
    if (call.used + words) * 8 > sizeof(call.scratch):
        return PyBytes_AS_STRING(<object>keep(call, PyBytes_FromStringAndSize(NULL, size)))
    call.used += words
    return &call.scratch[call.used - words]


cdef int one(Call* call, int slot, Reader read, void* into) except -1:
    if read(call, <object>call.values[slot], into):
        return 1
    call.mismatch = slot
    return 0


cdef int nullable(Call* call, int slot, Reader read, void* into) except -1:
    if call.values[slot] == <PyObject*>None:
        (<void**>into)[0] = NULL
        return 1
    return one(call, slot, read, into)


cdef int maybe(Call* call, int slot, Reader read, size_t size, void* into) except -1:
    if call.values[slot] == <PyObject*>None:
        (<void**>into)[0] = NULL
        return 1
    (<void**>into)[0] = reserve(call, size)
    return one(call, slot, read, (<void**>into)[0])


cdef int many(
    Call* call, int slot, Reader read, size_t size, int repeat, int flags, void* into,
    int64_t* length,
) except -1:
    """Reads a list or tuple, or one value that stands for `repeat` equal ones."""
    cdef Py_ssize_t i
    cdef char* items
    value = <object>call.values[slot]
    if value is None and flags & OPTIONAL:
        (<void**>into)[0] = NULL
        length[0] = 0
        return 1
    if not isinstance(value, tuple):
        if not (repeat or isinstance(value, list)):
            call.mismatch = slot
            return 0
        # Another thread could change a list, and free its tensors, while the GIL is released.
        value = tuple(value) if isinstance(value, list) else (value,) * repeat
        keep(call, value)
    length[0] = PyTuple_GET_SIZE(value)
    (<void**>into)[0] = items = <char*>reserve(call, size * length[0])
    for i in range(length[0]):
        item = <object>PyTuple_GET_ITEM(value, i)
        if item is None and flags & OPTIONAL_ITEMS:
            (<void**>items)[i] = NULL
        elif not read(call, item, items + i * size):
            call.mismatch = slot
            return 0
    return 1


cdef void count_use(Call* call, int change) noexcept:
    cdef int i
    for i in range(call.tensor_count):
        (<Tensor>call.tensors[i]).calls_without_gil += change
    if call.tensor_count == MAX_ARGUMENTS and call.kept != NULL:
        for item in <list>call.kept:
            if isinstance(item, Tensor):
                (<Tensor>item).calls_without_gil += change


cdef void release_gil(Call* call) noexcept:
    count_use(call, 1)
    call.thread = PyEval_SaveThread()


cdef c_bool has_cuda = False
opsmith_error_free(opsmith_cuda_is_built(&has_cuda))


cdef inline bint is_off_the_host(const opsmith_tensor* tensor) noexcept:
    """A call on such a tensor counts as large: it may wait for a stream that waits for a thread."""
    cdef c_bool is_cpu = True
    if has_cuda:
        opsmith_error_free(opsmith_tensor_is_cpu(tensor, &is_cpu))
    return not is_cpu


cdef void release_gil_if_large(Call* call) noexcept:
    if call.elements > LARGE or call.extent > LARGE or call.elements * call.extent > 64 * LARGE:
        release_gil(call)


cdef int finish(Call* call, opsmith_error* error) except -1:
    if call.thread != NULL:
        PyEval_RestoreThread(call.thread)
        call.thread = NULL
        count_use(call, -1)
        if (deferred_releases != NULL or deferred_loans != NULL) and error == NULL:
            run_releases(NULL)
    return check(error)


cdef inline int check(opsmith_error* error) except -1:
    return 0 if error == NULL else raise_error(error)


cdef int raise_error(opsmith_error* error) except -1:
    cdef opsmith_error_code kind = opsmith_error_kind(error)
    if PyErr_Occurred():
        # A PyTorch hook on a shared tensor raised, and PyTorch left its exception set.
        opsmith_error_free(error)
        reraise()
    try:
        if kind == OPSMITH_ERROR_CODE_CALLBACK and <size_t>error in raised_by_callbacks:
            raise raised_by_callbacks.pop(<size_t>error)
        if kind == OPSMITH_ERROR_CODE_EXECUTORCH:
            raise ExecuTorchError(decode(opsmith_error_message(error)), opsmith_error_detail(error))
        if kind == OPSMITH_ERROR_CODE_OS:
            cause, _, path = decode(opsmith_error_message(error)).partition(": ")
            raise OSError(opsmith_error_detail(error), cause, path)
        raise EXCEPTIONS.get(kind, RuntimeError)(decode(opsmith_error_message(error)))
    finally:
        opsmith_error_free(error)
