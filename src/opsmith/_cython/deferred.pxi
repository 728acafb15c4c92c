# Work that arrives on a thread without the GIL: objects to release, and warnings to issue.
# It is queued, because waiting for the GIL could deadlock, or abort a daemon thread at exit.

cdef struct Deferred:
    Deferred* next
    void* payload

cdef PyThread_type_lock deferred_lock = PyThread_allocate_lock()
cdef Deferred* deferred_releases = NULL
cdef Deferred* deferred_warnings = NULL


cdef bint push(Deferred** queue, void* payload) noexcept nogil:
    """Returns whether the queue was empty."""
    cdef Deferred* node = <Deferred*>malloc(sizeof(Deferred))
    cdef bint was_empty
    if node == NULL:
        return False
    PyThread_acquire_lock(deferred_lock, WAIT_LOCK)
    was_empty = queue[0] == NULL
    node.next, node.payload = queue[0], payload
    queue[0] = node
    PyThread_release_lock(deferred_lock)
    return was_empty


cdef void* pop(Deferred** queue) noexcept nogil:
    cdef Deferred* node
    cdef void* payload = NULL
    PyThread_acquire_lock(deferred_lock, WAIT_LOCK)
    node = queue[0]
    if node != NULL:
        queue[0], payload = node.next, node.payload
    PyThread_release_lock(deferred_lock)
    free(node)
    return payload


cdef int run_releases(void* unused) noexcept:
    while deferred_releases != NULL:
        Py_XDECREF(<PyObject*>pop(&deferred_releases))
    return 0


cdef void release_object(void* reference) noexcept nogil:
    """An `opsmith_deleter` for a Python reference."""
    if not Py_IsInitialized():
        return
    if PyGILState_Check():
        Py_DecRef(<PyObject*>reference)
    elif push(&deferred_releases, reference):
        Py_AddPendingCall(run_releases, NULL)


cdef void queue_warning(const char* message) noexcept nogil:
    push(&deferred_warnings, strdup(message))


cdef int issue_warnings() except -1:
    cdef char* message
    messages = []
    while deferred_warnings != NULL:
        message = <char*>pop(&deferred_warnings)
        if message != NULL:
            messages.append(decode(message).encode())
            free(message)
    for text in reversed(messages):
        PyErr_WarnEx(UserWarning, text, 1)
    return 0


cdef str decode(const char* text):
    return text[:strlen(text)].decode("utf-8", "replace")


opsmith_error_free(opsmith_set_warning_handler(queue_warning))
