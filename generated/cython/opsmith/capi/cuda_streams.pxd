# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/cuda_streams.h" nogil:
    opsmith_error* opsmith_stream_new(int64_t device, int64_t priority, opsmith_stream** result)
    opsmith_error* opsmith_stream_external(int64_t address, int64_t device, opsmith_stream** result)
    opsmith_error* opsmith_stream_current(int64_t device, opsmith_stream** result)
    opsmith_error* opsmith_stream_default(int64_t device, opsmith_stream** result)
    opsmith_error* opsmith_stream_set_current(const opsmith_stream* stream)
    opsmith_error* opsmith_stream_device(const opsmith_stream* stream, opsmith_device* result)
    opsmith_error* opsmith_stream_priority(const opsmith_stream* stream, int64_t* result)
    opsmith_error* opsmith_stream_address(const opsmith_stream* stream, void** result)
    opsmith_error* opsmith_stream_query(const opsmith_stream* stream, c_bool* result)
    opsmith_error* opsmith_stream_synchronize(const opsmith_stream* stream)
    opsmith_error* opsmith_stream_wait_event(
        const opsmith_stream* stream, const opsmith_event* event)
    opsmith_error* opsmith_stream_wait_stream(
        const opsmith_stream* stream, const opsmith_stream* other)
    opsmith_error* opsmith_record_stream(const opsmith_tensor* self, const opsmith_stream* stream)
    opsmith_error* opsmith_event_new(c_bool enable_timing, c_bool blocking, opsmith_event** result)
    opsmith_error* opsmith_event_record(opsmith_event* event, const opsmith_stream* stream)
    opsmith_error* opsmith_event_query(const opsmith_event* event, c_bool* result)
    opsmith_error* opsmith_event_synchronize(const opsmith_event* event)
    opsmith_error* opsmith_event_elapsed_time(
        const opsmith_event* start, const opsmith_event* end, double* result)
    opsmith_error* opsmith_graph_new(opsmith_graph** result)
    opsmith_error* opsmith_graph_new_pool(int64_t* result0, int64_t* result1)
    opsmith_error* opsmith_graph_capture_begin(
        opsmith_graph* graph, int64_t pool_first, int64_t pool_second, opsmith_capture_mode mode,
        const opsmith_stream* stream)
    opsmith_error* opsmith_graph_capture_end(opsmith_graph* graph)
    opsmith_error* opsmith_graph_replay(opsmith_graph* graph)
    opsmith_error* opsmith_graph_reset(opsmith_graph* graph)
    opsmith_error* opsmith_graph_pool(
        const opsmith_graph* graph, int64_t* result0, int64_t* result1)
