# Work that arrives on a thread without the GIL: objects to release, and warnings to issue.
# It is queued, because waiting for the GIL could deadlock, or abort a daemon thread at exit.

cdef struct Deferred:
    Deferred* next
    void* payload

cdef PyThread_type_lock deferred_lock = PyThread_allocate_lock()
cdef Deferred* deferred_releases = NULL
cdef Deferred* deferred_loans = NULL
cdef Deferred* deferred_warnings = NULL
cdef int releases_running = 0
cdef bint loans_are_claimed = False  # While the garbage collector relies on them. See cycles.pxi.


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


cdef void release_now(void* reference, Deferred** queue) noexcept nogil:
    """The caller holds the GIL."""
    global loans, releases_running
    loans -= queue == &deferred_loans
    releases_running += 1
    Py_DecRef(<PyObject*>reference)
    releases_running -= 1


cdef int run_releases(void* unused) noexcept:
    while deferred_releases != NULL:
        release_now(pop(&deferred_releases), &deferred_releases)
    while deferred_loans != NULL and not loans_are_claimed:
        release_now(pop(&deferred_loans), &deferred_loans)
    return 0


cdef void release(void* reference, Deferred** queue) noexcept nogil:
    if not Py_IsInitialized():
        return
    if PyGILState_Check() and not (loans_are_claimed and queue == &deferred_loans):
        release_now(reference, queue)
    elif push(queue, reference):
        Py_AddPendingCall(run_releases, NULL)


cdef void release_object(void* reference) noexcept nogil:
    """An `opsmith_deleter` for a Python reference that is part of no cycle."""
    release(reference, &deferred_releases)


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
