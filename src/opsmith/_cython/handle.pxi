@cython.final
@cython.auto_pickle(False)
cdef class Handle:
    """Owns one C handle on behalf of a Python class, such as `cuda.Stream`."""

    cdef void* pointer
    cdef str kind
    cdef opsmith_deleter release

    def __dealloc__(self):
        if self.pointer != NULL:
            with nogil:  # Freeing a communicator or a process group waits for its work.
                self.release(self.pointer)


cdef int read_handle(object value, str kind, void** into) except -1:
    if type(value) is not Handle or (<Handle>value).kind != kind:
        return 0
    into[0] = (<Handle>value).pointer
    return 1


cdef object wrap_handle(void* pointer, str kind, opsmith_deleter release):
    if pointer == NULL:
        return None
    cdef Handle handle = Handle.__new__(Handle)
    handle.pointer, handle.kind, handle.release = pointer, kind, release
    return handle
