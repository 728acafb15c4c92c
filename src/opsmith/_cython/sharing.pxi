# Sharing memory without a copy: the buffer protocol, DLPack and PyTorch's own tensors.

cdef dict BUFFER_FORMATS = {
    "bool": b"?", "int8": b"b", "uint8": b"B", "int16": b"h", "uint16": b"H", "int32": b"i",
    "uint32": b"I", "float16": b"e", "float32": b"f", "float64": b"d", "complex64": b"Zf",
    "complex128": b"Zd",
    "int64": b"l" if sizeof(long) == 8 else b"q",
    "uint64": b"L" if sizeof(long) == 8 else b"Q",
}


cdef Tensor exported(Tensor tensor, void** data):
    """An alias that keeps today's memory alive, even if `tensor` is later pointed at other memory."""
    cdef opsmith_tensor* handle
    check(opsmith_get_data(handle_of(tensor), &handle))
    cdef Tensor alias = adopt(handle)
    cdef opsmith_error* error = opsmith_tensor_export_data(alias.handle, data)
    if error != NULL:
        opsmith_error_free(error)
        # A ZeroTensor cannot change, so a copy serves.
        if alias.is_cpu and not (alias.is_conj() or alias.is_neg()):
            alias = private("tensor_resolve")(alias)
        check(opsmith_tensor_export_data(alias.handle, data))
    return alias


cdef int export_buffer(Tensor tensor, Py_buffer* view, int flags) except -1:
    cdef dtype kind = tensor.dtype
    cdef opsmith_extents sizes, strides
    cdef int i
    if tensor.requires_grad:
        raise BufferError("can't share a tensor that requires grad. Use tensor.detach() instead.")
    if kind.name not in BUFFER_FORMATS:
        raise BufferError(f"the buffer protocol has no format for {kind}")
    cdef Tensor alias = exported(tensor, &view.buf)
    check(opsmith_tensor_sizes(alias.handle, &sizes))
    check(opsmith_tensor_strides(alias.handle, &strides))
    layout = PyBytes_FromStringAndSize(NULL, 2 * sizes.length * sizeof(Py_ssize_t))
    view.shape = <Py_ssize_t*>PyBytes_AS_STRING(layout)
    view.strides = view.shape + sizes.length
    view.ndim, view.itemsize, view.len = sizes.length, kind.itemsize, alias.nbytes
    view.readonly, view.suboffsets, view.format = False, NULL, NULL
    for i in range(view.ndim):
        view.shape[i], view.strides[i] = sizes.data[i], strides.data[i] * view.itemsize
    check_buffer_order(view, flags)
    if view.buf == NULL:
        view.buf = view.shape  # An empty tensor has no address, and some consumers want one.
    if flags & PyBUF_FORMAT:
        view.format = PyBytes_AS_STRING(BUFFER_FORMATS[kind.name])
    if flags & PyBUF_STRIDES != PyBUF_STRIDES:
        view.strides = NULL
    if not flags & PyBUF_ND:
        view.shape, view.ndim = NULL, 1
    # The alias is the owner, since the collector cannot see an array that holds `tensor` itself.
    Py_INCREF(layout)
    view.internal, view.obj = <PyObject*>layout, alias
    return 0


cdef int check_buffer_order(Py_buffer* view, int flags) except -1:
    cdef char order = 0
    if flags & PyBUF_C_CONTIGUOUS == PyBUF_C_CONTIGUOUS or flags & PyBUF_STRIDES != PyBUF_STRIDES:
        order = b"C"
    elif flags & PyBUF_F_CONTIGUOUS == PyBUF_F_CONTIGUOUS:
        order = b"F"
    elif flags & PyBUF_ANY_CONTIGUOUS == PyBUF_ANY_CONTIGUOUS:
        order = b"A"
    if order and not PyBuffer_IsContiguous(view, order):
        raise BufferError("the tensor is not contiguous. Use tensor.contiguous() instead.")
    return 0


cdef object over_memory(
    object source, object owner, dtype kind, void* data, int rank, const Py_ssize_t* sizes,
    const Py_ssize_t* steps, Py_ssize_t itemsize,
):
    """A tensor over the memory of `source`, which `owner` keeps. The steps are in bytes."""
    cdef int64_t strides[MAX_NESTING]
    cdef opsmith_tensor* handle
    cdef bint is_empty = False
    cdef int i
    for i in range(rank):
        is_empty |= sizes[i] == 0
    for i in range(rank):
        strides[i] = steps[i] // itemsize
        if steps[i] < 0 or strides[i] * itemsize != steps[i]:
            if sizes[i] > 1 and not is_empty:
                raise ValueError(
                    "a stride of the array is negative, or not a multiple of its item size, which "
                    "a tensor cannot share. Use opsmith.tensor(array), which copies."
                )
            strides[i] = 1
    cdef bint is_traced = PyObject_IS_GC(source)
    check(opsmith_from_blob(
        data, <const int64_t*>sizes, rank, strides, rank, kind.code, NULL,
        &end_loan if is_traced else &release_object, <PyObject*>owner, &handle,
    ))
    if is_traced:
        lend(owner)
    else:
        Py_INCREF(owner)
    return adopt(handle)


def from_buffer(source, dtype kind not None):
    """A tensor over a writable buffer whose items are of `kind`. It keeps the buffer alive."""
    owner = memoryview(source)
    cdef Py_buffer* view = PyMemoryView_GET_BUFFER(owner)
    if view.readonly or view.suboffsets != NULL or view.itemsize != kind.itemsize:
        raise ValueError(f"the buffer must be writable and hold items of {kind}")
    return over_memory(source, owner, kind, view.buf, view.ndim, view.shape, view.strides, view.itemsize)


cdef struct VersionedHead:  # How a DLManagedTensorVersioned starts.
    uint32_t major, minor
    void* context
    void* deleter
    uint64_t flags

cdef uint64_t READ_ONLY = 1, IS_COPIED = 2


cdef const char* capsule_name(bint versioned, bint used) noexcept:
    if versioned:
        return b"used_dltensor_versioned" if used else b"dltensor_versioned"
    return b"used_dltensor" if used else b"dltensor"


cdef void destroy_capsule(object capsule) noexcept:
    """Frees a DLPack tensor that nobody took, by taking it and letting it go."""
    cdef opsmith_tensor* handle = NULL
    cdef int versioned
    for versioned in range(2):
        if PyCapsule_IsValid(capsule, capsule_name(versioned, False)):
            managed = PyCapsule_GetPointer(capsule, capsule_name(versioned, False))
            opsmith_error_free(opsmith_from_dlpack(managed, versioned, &handle))
            opsmith_tensor_free(handle)


def to_capsule(Tensor tensor not None, bint versioned, bint is_copy=False):
    cdef void* managed
    check(opsmith_to_dlpack(handle_of(tensor), versioned, &managed))
    if versioned and is_copy:
        (<VersionedHead*>managed).flags |= IS_COPIED
    return PyCapsule_New(managed, capsule_name(versioned, False), destroy_capsule)


def from_capsule(capsule, bint is_only_read):
    cdef opsmith_tensor* handle
    cdef bint versioned = PyCapsule_IsValid(capsule, capsule_name(True, False))
    if not PyCapsule_IsValid(capsule, capsule_name(versioned, False)):
        raise RuntimeError("expected an object with __dlpack__, or a DLPack capsule not yet used")
    managed = PyCapsule_GetPointer(capsule, capsule_name(versioned, False))
    if versioned and is_only_read and (<VersionedHead*>managed).major == 1:
        (<VersionedHead*>managed).flags &= ~READ_ONLY
    check(opsmith_from_dlpack(managed, versioned, &handle))
    PyCapsule_SetName(capsule, capsule_name(versioned, True))
    return adopt(handle)


cdef object torch_address = None  # Gives the address of a PyTorch tensor's TensorImpl.
cdef object torch_wrap = None


cdef int bind_torch() except -1:
    global torch_address, torch_wrap
    if torch_wrap is None:
        import torch
        torch_address, torch_wrap = torch._C.TensorBase._cdata.__get__, torch._C._wrap_tensor_impl
    return 0


cdef object shared_from_torch(object tensor):
    bind_torch()
    result = retained(<opsmith_tensor*><size_t>torch_address(tensor))
    dtype_of(result)  # Refuses a dtype that opsmith lacks.
    if is_off_the_host((<Tensor>result).handle) and result.is_cuda:
        private("cuda_init")()  # A seed may be waiting for that.
    return result


def from_torch(tensor):
    """The very same tensor as a PyTorch one: memory, gradient and autograd graph are shared."""
    if not is_torch_tensor(tensor):
        raise TypeError(f"from_torch() needs a torch.Tensor, not {type_name(tensor)}")
    return shared_from_torch(tensor)


cdef object shared_with_torch(Tensor tensor):
    bind_torch()
    try:
        return torch_wrap(PyCapsule_New(handle_of(tensor), NULL, NULL))
    except RuntimeError:  # PyTorch takes no tensor without memory, such as its own ZeroTensor.
        tensor = private("tensor_resolve")(tensor)
    return torch_wrap(PyCapsule_New(handle_of(tensor), NULL, NULL))


def to_torch(Tensor tensor not None):
    """The very same tensor as a `torch.Tensor`: memory, gradient and autograd graph are shared."""
    return shared_with_torch(tensor)
