cimport opsmith._core as _core


cdef opsmith_tensor* borrow(object tensor) except NULL:
    if not isinstance(tensor, _core.Tensor) or (<_core.Tensor>tensor).handle == NULL:
        raise TypeError(f"expected an initialised opsmith.Tensor, not {type(tensor).__name__}")
    (<_core.Tensor>tensor).is_borrowed = True
    if (<_core.Tensor>tensor).shadow != NULL:
        _core.prepare_for_use(tensor)
    return (<_core.Tensor>tensor).handle


cdef object wrap(opsmith_tensor* handle):
    cdef _core.Call call
    call.first_tensor = NULL
    return _core.wrap_tensor(&call, handle)


cdef int check(opsmith_error* error) except -1 nogil:
    if error != NULL:
        with gil:
            _core.raise_error(error)
    return 0
