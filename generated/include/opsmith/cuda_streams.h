/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_CUDA_STREAMS_H
#define OPSMITH_CUDA_STREAMS_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one.
 *
 * stream_new(int device, int priority) -> Stream
 */
OPSMITH_API opsmith_error* opsmith_stream_new(
    int64_t device, int64_t priority, opsmith_stream** result);

/**
 * A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream.
 *
 * stream_external(int address, int device) -> Stream
 */
OPSMITH_API opsmith_error* opsmith_stream_external(
    int64_t address, int64_t device, opsmith_stream** result);

/**
 * The stream on which this thread's ops run.
 *
 * stream_current(int device) -> Stream
 */
OPSMITH_API opsmith_error* opsmith_stream_current(int64_t device, opsmith_stream** result);

/**
 * The device's default stream.
 *
 * stream_default(int device) -> Stream
 */
OPSMITH_API opsmith_error* opsmith_stream_default(int64_t device, opsmith_stream** result);

/**
 * Makes this thread's ops on the stream's device run on it. The current device stays as it is.
 *
 * stream_set_current(Stream stream) -> ()
 */
OPSMITH_API opsmith_error* opsmith_stream_set_current(const opsmith_stream* stream);

/**
 * The stream's device.
 *
 * stream_device(Stream stream) -> Device
 */
OPSMITH_API opsmith_error* opsmith_stream_device(
    const opsmith_stream* stream, opsmith_device* result);

/**
 * The stream's priority.
 *
 * stream_priority(Stream stream) -> int
 */
OPSMITH_API opsmith_error* opsmith_stream_priority(const opsmith_stream* stream, int64_t* result);

/**
 * The stream as a `cudaStream_t`. The default stream is NULL.
 *
 * stream_address(Stream stream) -> Pointer?
 */
OPSMITH_API opsmith_error* opsmith_stream_address(const opsmith_stream* stream, void** result);

/**
 * Whether all the stream's work is done.
 *
 * stream_query(Stream stream) -> bool
 */
OPSMITH_API opsmith_error* opsmith_stream_query(const opsmith_stream* stream, bool* result);

/**
 * Waits for all the stream's work.
 *
 * stream_synchronize(Stream stream) -> ()
 */
OPSMITH_API opsmith_error* opsmith_stream_synchronize(const opsmith_stream* stream);

/**
 * Makes the stream's later work wait for the event.
 *
 * stream_wait_event(Stream stream, Event event) -> ()
 */
OPSMITH_API opsmith_error* opsmith_stream_wait_event(
    const opsmith_stream* stream, const opsmith_event* event);

/**
 * Makes the stream's later work wait for the work that `other` has now.
 *
 * stream_wait_stream(Stream stream, Stream other) -> ()
 */
OPSMITH_API opsmith_error* opsmith_stream_wait_stream(
    const opsmith_stream* stream, const opsmith_stream* other);

/**
 * Keeps the tensor's memory, once freed, from being reused until the stream has finished with it.
 *
 * record_stream(Tensor self, Stream stream) -> ()
 */
OPSMITH_API opsmith_error* opsmith_record_stream(
    const opsmith_tensor* self, const opsmith_stream* stream);

/**
 * A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin.
 *
 * event_new(bool enable_timing, bool blocking) -> Event
 */
OPSMITH_API opsmith_error* opsmith_event_new(
    bool enable_timing, bool blocking, opsmith_event** result);

/**
 * Places the event after the stream's present work.
 *
 * event_record(Event(a!) event, Stream? stream) -> ()
 */
OPSMITH_API opsmith_error* opsmith_event_record(opsmith_event* event, const opsmith_stream* stream);

/**
 * Whether the event has been reached. One that was never recorded has.
 *
 * event_query(Event event) -> bool
 */
OPSMITH_API opsmith_error* opsmith_event_query(const opsmith_event* event, bool* result);

/**
 * Waits until the event is reached.
 *
 * event_synchronize(Event event) -> ()
 */
OPSMITH_API opsmith_error* opsmith_event_synchronize(const opsmith_event* event);

/**
 * The milliseconds between two completed events that have timing.
 *
 * event_elapsed_time(Event start, Event end) -> float
 */
OPSMITH_API opsmith_error* opsmith_event_elapsed_time(
    const opsmith_event* start, const opsmith_event* end, double* result);

/**
 * An empty graph.
 *
 * graph_new() -> Graph
 */
OPSMITH_API opsmith_error* opsmith_graph_new(opsmith_graph** result);

/**
 * The two halves of an id under which several graphs can share memory.
 *
 * graph_new_pool() -> (int, int)
 */
OPSMITH_API opsmith_error* opsmith_graph_new_pool(int64_t* result0, int64_t* result1);

/**
 * Starts to capture this thread's work on `stream`, which becomes current. Without one it uses the
 * current stream, or a pooled one in place of the default stream. A pool of two zeros is private.
 *
 * graph_capture_begin(Graph(a!) graph, int pool_first, int pool_second, CaptureMode mode, Stream?
 * stream) -> ()
 */
OPSMITH_API opsmith_error* opsmith_graph_capture_begin(
    opsmith_graph* graph, int64_t pool_first, int64_t pool_second, opsmith_capture_mode mode,
    const opsmith_stream* stream);

/**
 * Ends the capture. The earlier stream is current again, even if the capture failed.
 *
 * graph_capture_end(Graph(a!) graph) -> ()
 */
OPSMITH_API opsmith_error* opsmith_graph_capture_end(opsmith_graph* graph);

/**
 * Runs the captured work on the current stream, with the same memory.
 *
 * graph_replay(Graph(a!) graph) -> ()
 */
OPSMITH_API opsmith_error* opsmith_graph_replay(opsmith_graph* graph);

/**
 * Drops the captured work.
 *
 * graph_reset(Graph(a!) graph) -> ()
 */
OPSMITH_API opsmith_error* opsmith_graph_reset(opsmith_graph* graph);

/**
 * The id of a captured graph's memory pool.
 *
 * graph_pool(Graph graph) -> (int, int)
 */
OPSMITH_API opsmith_error* opsmith_graph_pool(
    const opsmith_graph* graph, int64_t* result0, int64_t* result1);

#ifdef __cplusplus
}
#endif

#endif
