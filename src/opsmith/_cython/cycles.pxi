# Lets the garbage collector free cycles that pass through libtorch, which holds hooks, the contexts
# of functions and the owners of shared memory.
#
# As a collection starts, libopsmith tells which of those are kept alive by Python's tensors alone,
# and through what. Lists stand in for those paths until it ends: each such tensor gets one as its
# `shadow`. Asking once gives every phase of the collector the same answer, whatever other threads
# do to the graph meanwhile.

cdef enum:
    OLDEST_GENERATION = 2
    # A young collection looks into this many of libtorch's objects for each of Python's. Walking a
    # growing graph whole each time would take quadratic time.
    TRACED_FOR_EACH_OBJECT = 4

cdef Py_ssize_t loans = 0
# The addresses of each claim and of each tensor's `shadow`. References would keep them alive.
cdef set claims = set(), shadows = set()
cdef list rooted = []
cdef object collector = None


cdef void* lend(object value) except NULL:
    """A reference for libtorch to hold, with `end_loan` as its deleter."""
    global loans, collector
    if collector is None:
        import gc
        collector = gc
        gc.callbacks.append(around_collection)
    loans += 1
    Py_INCREF(value)
    return <PyObject*>value


cdef void end_loan(void* reference) noexcept nogil:
    release(reference, &deferred_loans)


@cython.final
@cython.internal
@cython.no_gc_clear
cdef class Claim:
    """Shows the collector libtorch's reference to an object as its own."""

    cdef object loan

    def __dealloc__(self):
        withdraw(self)


cdef Claim claim(void* context):
    cdef Claim made = Claim.__new__(Claim)
    claims.add(<size_t><PyObject*>made)
    made.loan = <object>context
    Py_DecRef(<PyObject*>context)
    return made


cdef int withdraw(Claim made) except -1:
    if made.loan is not None:
        Py_INCREF(made.loan)
        made.loan = None
    claims.discard(<size_t><PyObject*>made)
    return 0


cdef int drop_shadow(PyObject** place) except -1:
    cdef PyObject* shadow = place[0]
    place[0] = NULL
    shadows.discard(<size_t>place)
    Py_XDECREF(shadow)
    return 0


cdef int root_shadow(Tensor tensor) except -1:
    """A finaliser that uses a tensor can make paths that no list stands for. What the tensor holds
    then waits for the next collection."""
    rooted.append(<object>tensor.shadow)
    return drop_shadow(&tensor.shadow)


cdef void note_link(void* state, int64_t holder, int64_t held, void* context) noexcept with gil:
    cdef dict lists = <dict>state
    lists.setdefault(holder, []).append(claim(context) if held < 0 else lists[held])


cdef int cast_shadows(int generation) except -1:
    cdef Tensor tensor
    cdef Py_ssize_t i, count = 0
    cdef list tensors = []
    cdef dict lists = {}
    for younger in range(generation + 1):
        objects = <list>collector.get_objects(younger)
        count += len(objects)
        for item in objects:
            if PyObject_TypeCheck(item, <PyTypeObject*>Tensor):
                tensors.append(item)
    tensors = [tensor for tensor in tensors if tensor.handle != NULL and not is_in_use(tensor)]
    if releases_running or not tensors:  # A deleter can find a graph half changed.
        return 0
    memory = PyBytes_FromStringAndSize(NULL, len(tensors) * sizeof(void*))
    cdef opsmith_tensor** handles = <opsmith_tensor**>PyBytes_AS_STRING(memory)
    for i, tensor in enumerate(tensors):
        handles[i] = tensor.handle
    limit = INT64_MAX if generation == OLDEST_GENERATION else TRACED_FOR_EACH_OBJECT * count
    check(opsmith_trace_contexts(handles, len(tensors), end_loan, limit, note_link, <PyObject*>lists))
    for holder, shadow in lists.items():
        if holder < len(tensors):
            tensor = tensors[holder]
            shadows.add(<size_t>&tensor.shadow)
            Py_INCREF(shadow)
            tensor.shadow = <PyObject*>shadow
    return 0


def around_collection(str phase, dict details):
    global loans_are_claimed
    if phase == "start" and loans:
        loans_are_claimed = True
        cast_shadows(details["generation"])
    elif phase == "stop" and loans_are_claimed:
        while claims:
            withdraw(<Claim><PyObject*><size_t>claims.pop())
        while shadows:
            drop_shadow(<PyObject**><size_t>shadows.pop())
        rooted.clear()
        loans_are_claimed = False
        run_releases(NULL)


cdef inline bint is_in_use(Tensor tensor) noexcept:
    """Whether code that runs without the GIL may be changing what the tensor holds."""
    return tensor.calls_without_gil or tensor.is_borrowed


cdef traverseproc traverse_fields = (<PyTypeObject*>Tensor).tp_traverse


cdef int traverse_tensor(PyObject* tensor, visitproc visit, void* state) noexcept:
    cdef PyObject* shadow = (<Tensor>tensor).shadow
    cdef int stop = 0 if shadow == NULL else visit(shadow, state)
    return stop or traverse_fields(tensor, visit, state)


(<PyTypeObject*>Tensor).tp_traverse = <traverseproc>traverse_tensor
