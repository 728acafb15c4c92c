# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.cuda_streams cimport *


cdef object call_stream_new(Call* call):
    cdef int64_t c_device
    cdef int64_t c_priority
    cdef opsmith_stream* c_result
    if not one(call, 0, read_int, &c_device): return None
    if not one(call, 1, read_int, &c_priority): return None
    finish(call, opsmith_stream_new(c_device, c_priority, &c_result))
    return wrap_stream(call, c_result)


cdef object call_stream_external(Call* call):
    cdef int64_t c_address
    cdef int64_t c_device
    cdef opsmith_stream* c_result
    if not one(call, 0, read_int, &c_address): return None
    if not one(call, 1, read_int, &c_device): return None
    finish(call, opsmith_stream_external(c_address, c_device, &c_result))
    return wrap_stream(call, c_result)


cdef object call_stream_current(Call* call):
    cdef int64_t c_device
    cdef opsmith_stream* c_result
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_stream_current(c_device, &c_result))
    return wrap_stream(call, c_result)


cdef object call_stream_default(Call* call):
    cdef int64_t c_device
    cdef opsmith_stream* c_result
    if not one(call, 0, read_int, &c_device): return None
    finish(call, opsmith_stream_default(c_device, &c_result))
    return wrap_stream(call, c_result)


cdef object call_stream_set_current(Call* call):
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_stream, &c_stream): return None
    finish(call, opsmith_stream_set_current(c_stream))


cdef object call_stream_device(Call* call):
    cdef opsmith_stream* c_stream
    cdef opsmith_device c_result
    if not one(call, 0, read_stream, &c_stream): return None
    finish(call, opsmith_stream_device(c_stream, &c_result))
    return wrap_device(call, c_result)


cdef object call_stream_priority(Call* call):
    cdef opsmith_stream* c_stream
    cdef int64_t c_result
    if not one(call, 0, read_stream, &c_stream): return None
    finish(call, opsmith_stream_priority(c_stream, &c_result))
    return wrap_int(call, c_result)


cdef object call_stream_address(Call* call):
    cdef opsmith_stream* c_stream
    cdef void* c_result
    if not one(call, 0, read_stream, &c_stream): return None
    finish(call, opsmith_stream_address(c_stream, &c_result))
    return wrap_pointer(call, c_result)


cdef object call_stream_query(Call* call):
    cdef opsmith_stream* c_stream
    cdef c_bool c_result
    if not one(call, 0, read_stream, &c_stream): return None
    finish(call, opsmith_stream_query(c_stream, &c_result))
    return wrap_bool(call, c_result)


cdef object call_stream_synchronize(Call* call):
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_stream, &c_stream): return None
    release_gil(call)
    finish(call, opsmith_stream_synchronize(c_stream))


cdef object call_stream_wait_event(Call* call):
    cdef opsmith_stream* c_stream
    cdef opsmith_event* c_event
    if not one(call, 0, read_stream, &c_stream): return None
    if not one(call, 1, read_event, &c_event): return None
    finish(call, opsmith_stream_wait_event(c_stream, c_event))


cdef object call_stream_wait_stream(Call* call):
    cdef opsmith_stream* c_stream
    cdef opsmith_stream* c_other
    if not one(call, 0, read_stream, &c_stream): return None
    if not one(call, 1, read_stream, &c_other): return None
    finish(call, opsmith_stream_wait_stream(c_stream, c_other))


cdef object call_record_stream(Call* call):
    cdef opsmith_tensor* c_self
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_tensor, &c_self): return None
    if not one(call, 1, read_stream, &c_stream): return None
    finish(call, opsmith_record_stream(c_self, c_stream))


cdef object call_event_new(Call* call):
    cdef c_bool c_enable_timing
    cdef c_bool c_blocking
    cdef opsmith_event* c_result
    if not one(call, 0, read_bool, &c_enable_timing): return None
    if not one(call, 1, read_bool, &c_blocking): return None
    finish(call, opsmith_event_new(c_enable_timing, c_blocking, &c_result))
    return wrap_event(call, c_result)


cdef object call_event_record(Call* call):
    cdef opsmith_event* c_event
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_event, &c_event): return None
    if not nullable(call, 1, read_stream, &c_stream): return None
    finish(call, opsmith_event_record(c_event, c_stream))


cdef object call_event_query(Call* call):
    cdef opsmith_event* c_event
    cdef c_bool c_result
    if not one(call, 0, read_event, &c_event): return None
    finish(call, opsmith_event_query(c_event, &c_result))
    return wrap_bool(call, c_result)


cdef object call_event_synchronize(Call* call):
    cdef opsmith_event* c_event
    if not one(call, 0, read_event, &c_event): return None
    release_gil(call)
    finish(call, opsmith_event_synchronize(c_event))


cdef object call_event_elapsed_time(Call* call):
    cdef opsmith_event* c_start
    cdef opsmith_event* c_end
    cdef double c_result
    if not one(call, 0, read_event, &c_start): return None
    if not one(call, 1, read_event, &c_end): return None
    finish(call, opsmith_event_elapsed_time(c_start, c_end, &c_result))
    return wrap_float(call, c_result)


cdef object call_graph_new(Call* call):
    cdef opsmith_graph* c_result
    finish(call, opsmith_graph_new(&c_result))
    return wrap_graph(call, c_result)


cdef object call_graph_new_pool(Call* call):
    cdef int64_t c_result0
    cdef int64_t c_result1
    finish(call, opsmith_graph_new_pool(&c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1))


cdef object call_graph_capture_begin(Call* call):
    cdef opsmith_graph* c_graph
    cdef int64_t c_pool_first
    cdef int64_t c_pool_second
    cdef opsmith_capture_mode c_mode
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_graph, &c_graph): return None
    if not one(call, 1, read_int, &c_pool_first): return None
    if not one(call, 2, read_int, &c_pool_second): return None
    if not one(call, 3, read_capture_mode, &c_mode): return None
    if not nullable(call, 4, read_stream, &c_stream): return None
    release_gil(call)
    finish(call, opsmith_graph_capture_begin(
        c_graph, c_pool_first, c_pool_second, c_mode, c_stream))


cdef object call_graph_capture_end(Call* call):
    cdef opsmith_graph* c_graph
    if not one(call, 0, read_graph, &c_graph): return None
    release_gil(call)
    finish(call, opsmith_graph_capture_end(c_graph))


cdef object call_graph_replay(Call* call):
    cdef opsmith_graph* c_graph
    if not one(call, 0, read_graph, &c_graph): return None
    release_gil(call)
    finish(call, opsmith_graph_replay(c_graph))


cdef object call_graph_reset(Call* call):
    cdef opsmith_graph* c_graph
    if not one(call, 0, read_graph, &c_graph): return None
    release_gil(call)
    finish(call, opsmith_graph_reset(c_graph))


cdef object call_graph_pool(Call* call):
    cdef opsmith_graph* c_graph
    cdef int64_t c_result0
    cdef int64_t c_result1
    if not one(call, 0, read_graph, &c_graph): return None
    finish(call, opsmith_graph_pool(c_graph, &c_result0, &c_result1))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1))


offer(
    "private.stream_new", "stream_new", call_stream_new, NULL, 0, None,
    "(device: int, priority: int) -> Handle",
    "A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one.")
offer(
    "private.stream_external", "stream_external", call_stream_external, NULL, 0, None,
    "(address: int, device: int) -> Handle",
    "A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream.")
offer(
    "private.stream_current", "stream_current", call_stream_current, NULL, 0, None,
    "(device: int) -> Handle", "The stream on which this thread's ops run.")
offer(
    "private.stream_default", "stream_default", call_stream_default, NULL, 0, None,
    "(device: int) -> Handle", "The device's default stream.")
offer(
    "private.stream_set_current", "stream_set_current", call_stream_set_current, NULL, 0, None,
    "(stream: Handle) -> None",
    "Makes this thread's ops on the stream's device run on it. The current device stays as it is.")
offer(
    "private.stream_device", "stream_device", call_stream_device, NULL, 0, None,
    "(stream: Handle) -> device", "The stream's device.")
offer(
    "private.stream_priority", "stream_priority", call_stream_priority, NULL, 0, None,
    "(stream: Handle) -> int", "The stream's priority.")
offer(
    "private.stream_address", "stream_address", call_stream_address, NULL, 0, None,
    "(stream: Handle) -> int | None", "The stream as a `cudaStream_t`. The default stream is NULL.")
offer(
    "private.stream_query", "stream_query", call_stream_query, NULL, 0, None,
    "(stream: Handle) -> bool", "Whether all the stream's work is done.")
offer(
    "private.stream_synchronize", "stream_synchronize", call_stream_synchronize, NULL, 0, None,
    "(stream: Handle) -> None", "Waits for all the stream's work.")
offer(
    "private.stream_wait_event", "stream_wait_event", call_stream_wait_event, NULL, 0, None,
    "(stream: Handle, event: Handle) -> None", "Makes the stream's later work wait for the event.")
offer(
    "private.stream_wait_stream", "stream_wait_stream", call_stream_wait_stream, NULL, 0, None,
    "(stream: Handle, other: Handle) -> None",
    "Makes the stream's later work wait for the work that `other` has now.")
offer(
    "private.record_stream", "record_stream", call_record_stream, NULL, 0, None,
    "(input: Tensor, stream: Handle) -> None",
    "Keeps the tensor's memory, once freed, from being reused until the stream has finished with it.")
offer(
    "private.event_new", "event_new", call_event_new, NULL, 0, None,
    "(enable_timing: bool, blocking: bool) -> Handle",
    "A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin.\n    enable_timing: Whether `event_elapsed_time` can use it.")
offer(
    "private.event_record", "event_record", call_event_record, NULL, 0, None,
    "(event: Handle, stream: Handle | None) -> None",
    "Places the event after the stream's present work.")
offer(
    "private.event_query", "event_query", call_event_query, NULL, 0, None,
    "(event: Handle) -> bool",
    "Whether the event has been reached. One that was never recorded has.")
offer(
    "private.event_synchronize", "event_synchronize", call_event_synchronize, NULL, 0, None,
    "(event: Handle) -> None", "Waits until the event is reached.")
offer(
    "private.event_elapsed_time", "event_elapsed_time", call_event_elapsed_time, NULL, 0, None,
    "(start: Handle, end: Handle) -> float",
    "The milliseconds between two completed events that have timing.")
offer(
    "private.graph_new", "graph_new", call_graph_new, NULL, 0, None, "() -> Handle",
    "An empty graph.")
offer(
    "private.graph_new_pool", "graph_new_pool", call_graph_new_pool, NULL, 0, None,
    "() -> tuple[int, int]", "The two halves of an id under which several graphs can share memory.")
offer(
    "private.graph_capture_begin", "graph_capture_begin", call_graph_capture_begin, NULL, 0, None,
    "(graph: Handle, pool_first: int, pool_second: int, mode: str, stream: Handle | None) -> None",
    "Starts to capture this thread's work on `stream`, which becomes current. Without one it uses the current stream, or a pooled one in place of the default stream. A pool of two zeros is private.\n    pool_first, pool_second: The two halves of a memory pool's id, from `graph_new_pool` or `graph_pool`.")
offer(
    "private.graph_capture_end", "graph_capture_end", call_graph_capture_end, NULL, 0, None,
    "(graph: Handle) -> None",
    "Ends the capture. The earlier stream is current again, even if the capture failed.")
offer(
    "private.graph_replay", "graph_replay", call_graph_replay, NULL, 0, None,
    "(graph: Handle) -> None",
    "Runs the captured work on the current stream, with the same memory.")
offer(
    "private.graph_reset", "graph_reset", call_graph_reset, NULL, 0, None,
    "(graph: Handle) -> None", "Drops the captured work.")
offer(
    "private.graph_pool", "graph_pool", call_graph_pool, NULL, 0, None,
    "(graph: Handle) -> tuple[int, int]", "The id of a captured graph's memory pool.")
