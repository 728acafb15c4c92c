# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: CUDA streams, events and graphs
doc: >-
  Ordering, timing and replaying device work. A `device` of -1 is the current one, and an absent
  stream is the current one. In a build without CUDA, each function returns an error that says so.
kind: core
needs: cuda
includes: [cuda/graph.h, cuda/streams.h]
effects: [opaque]
python_note: Use opsmith.cuda.Stream, and the functions beside it.
entries:
  - signature: stream_new(int device, int priority) -> Stream
    doc: A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one.
    call: cuda::new_stream
    python: [private]

  - signature: stream_external(int address, int device) -> Stream
    doc: A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream.
    call: cuda::external_stream
    python: [private]
    unsafe: the address must be that of a live stream

  - signature: stream_current(int device) -> Stream
    doc: The stream on which this thread's ops run.
    call: cuda::current_stream
    python: [private]

  - signature: stream_default(int device) -> Stream
    doc: The device's default stream.
    call: cuda::default_stream
    python: [private]

  - signature: stream_set_current(Stream stream) -> ()
    doc: >-
      Makes this thread's ops on the stream's device run on it. The current device stays as it is.
    call: c10::cuda::setCurrentCUDAStream(*stream)
    python: [private]
    effects: [state, thread]

  - signature: stream_device(Stream stream) -> Device
    doc: The stream's device.
    call: stream->device()
    python: [private]

  - signature: stream_priority(Stream stream) -> int
    doc: The stream's priority.
    call: stream->priority()
    python: [private]

  - signature: stream_address(Stream stream) -> Pointer?
    doc: The stream as a `cudaStream_t`. The default stream is NULL.
    call: stream->stream()
    python: [private]

  - signature: stream_query(Stream stream) -> bool
    doc: Whether all the stream's work is done.
    call: stream->query()
    python: [private]

  - signature: stream_synchronize(Stream stream) -> ()
    doc: Waits for all the stream's work.
    call: stream->synchronize()
    python: [private]
    effects: [blocks]

  - signature: stream_wait_event(Stream stream, Event event) -> ()
    doc: Makes the stream's later work wait for the event.
    call: event->block(*stream)
    python: [private]
    effects: [state]

  - signature: stream_wait_stream(Stream stream, Stream other) -> ()
    doc: Makes the stream's later work wait for the work that `other` has now.
    call: cuda::wait_for(*stream, *other)
    python: [private]
    effects: [state]

  - signature: record_stream(Tensor self, Stream stream) -> ()
    doc: >-
      Keeps the tensor's memory, once freed, from being reused until the stream has finished with
      it.
    python_note: Use Tensor.record_stream.
    call: self.record_stream(*stream)
    python: [private]
    effects: [state]

  - signature: event_new(bool enable_timing, bool blocking) -> Event
    doc: A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin.
    parameters:
      enable_timing: Whether `event_elapsed_time` can use it.
    python_note: Use opsmith.cuda.Event.
    call: std::make_shared<cuda::Event>(enable_timing, blocking)
    python: [private]

  - signature: event_record(Event(a!) event, Stream? stream) -> ()
    doc: Places the event after the stream's present work.
    python_note: Use opsmith.cuda.Event.
    call: event->record(cuda::or_current(stream))
    python: [private]
    effects: [state]

  - signature: event_query(Event event) -> bool
    doc: Whether the event has been reached. One that was never recorded has.
    python_note: Use opsmith.cuda.Event.
    call: event->query()
    python: [private]

  - signature: event_synchronize(Event event) -> ()
    doc: Waits until the event is reached.
    python_note: Use opsmith.cuda.Event.
    call: event->synchronize()
    python: [private]
    effects: [blocks]

  - signature: event_elapsed_time(Event start, Event end) -> float
    doc: The milliseconds between two completed events that have timing.
    python_note: Use opsmith.cuda.Event.
    call: start->milliseconds_until(*end)
    python: [private]

  - signature: graph_new() -> Graph
    doc: An empty graph.
    python_note: &note Use opsmith.cuda.CUDAGraph and opsmith.cuda.graph.
    call: std::make_shared<cuda::Graph>()
    python: [private]

  - signature: graph_new_pool() -> (int, int)
    doc: The two halves of an id under which several graphs can share memory.
    python_note: *note
    call: cuda::new_graph_pool
    python: [private]
    effects: [state]

  - signature: >-
      graph_capture_begin(Graph(a!) graph, int pool_first, int pool_second, CaptureMode mode,
      Stream? stream) -> ()
    doc: >-
      Starts to capture this thread's work on `stream`, which becomes current. Without one it uses
      the current stream, or a pooled one in place of the default stream. A pool of two zeros is
      private.
    parameters:
      pool_first: &pool_first >-
        The two halves of a memory pool's id, from `graph_new_pool` or `graph_pool`.
      pool_second: *pool_first
    python_note: *note
    call: graph->begin_capture({pool_first, pool_second}, mode, stream)
    python: [private]
    effects: [state, blocks, thread]

  - signature: graph_capture_end(Graph(a!) graph) -> ()
    doc: Ends the capture. The earlier stream is current again, even if the capture failed.
    python_note: *note
    call: graph->end_capture()
    python: [private]
    effects: [state, blocks, thread]

  - signature: graph_replay(Graph(a!) graph) -> ()
    doc: Runs the captured work on the current stream, with the same memory.
    python_note: *note
    call: graph->replay()
    python: [private]
    effects: [reads, random, state, blocks]
    unsafe: it uses the memory of the captured tensors, which may have been freed

  - signature: graph_reset(Graph(a!) graph) -> ()
    doc: Drops the captured work.
    python_note: *note
    call: graph->reset()
    python: [private]
    effects: [state, blocks]

  - signature: graph_pool(Graph graph) -> (int, int)
    doc: The id of a captured graph's memory pool.
    python_note: *note
    call: graph->pool()
    python: [private]
