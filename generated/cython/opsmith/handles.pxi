# Generated from the registry by `make generate`. Do not edit.

cdef void free_stream(void* pointer) noexcept nogil:
    opsmith_stream_free(<opsmith_stream*>pointer)


cdef int read_stream(Call* call, object value, void* into) except -1:
    return read_handle(value, "Stream", <void**>into)


cdef object wrap_stream(Call* call, opsmith_stream* value):
    return wrap_handle(value, "Stream", free_stream)


cdef void free_event(void* pointer) noexcept nogil:
    opsmith_event_free(<opsmith_event*>pointer)


cdef int read_event(Call* call, object value, void* into) except -1:
    return read_handle(value, "Event", <void**>into)


cdef object wrap_event(Call* call, opsmith_event* value):
    return wrap_handle(value, "Event", free_event)


cdef void free_graph(void* pointer) noexcept nogil:
    opsmith_graph_free(<opsmith_graph*>pointer)


cdef int read_graph(Call* call, object value, void* into) except -1:
    return read_handle(value, "Graph", <void**>into)


cdef object wrap_graph(Call* call, opsmith_graph* value):
    return wrap_handle(value, "Graph", free_graph)


cdef void free_communicator(void* pointer) noexcept nogil:
    opsmith_communicator_free(<opsmith_communicator*>pointer)


cdef int read_communicator(Call* call, object value, void* into) except -1:
    return read_handle(value, "Communicator", <void**>into)


cdef object wrap_communicator(Call* call, opsmith_communicator* value):
    return wrap_handle(value, "Communicator", free_communicator)


cdef void free_communicator_group(void* pointer) noexcept nogil:
    opsmith_communicator_group_free(<opsmith_communicator_group*>pointer)


cdef int read_communicator_group(Call* call, object value, void* into) except -1:
    return read_handle(value, "CommunicatorGroup", <void**>into)


cdef object wrap_communicator_group(Call* call, opsmith_communicator_group* value):
    return wrap_handle(value, "CommunicatorGroup", free_communicator_group)


cdef void free_process_group(void* pointer) noexcept nogil:
    opsmith_process_group_free(<opsmith_process_group*>pointer)


cdef int read_process_group(Call* call, object value, void* into) except -1:
    return read_handle(value, "ProcessGroup", <void**>into)


cdef object wrap_process_group(Call* call, opsmith_process_group* value):
    return wrap_handle(value, "ProcessGroup", free_process_group)


cdef void free_work(void* pointer) noexcept nogil:
    opsmith_work_free(<opsmith_work*>pointer)


cdef int read_work(Call* call, object value, void* into) except -1:
    return read_handle(value, "Work", <void**>into)


cdef object wrap_work(Call* call, opsmith_work* value):
    return wrap_handle(value, "Work", free_work)

