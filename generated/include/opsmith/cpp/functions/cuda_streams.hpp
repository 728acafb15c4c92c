// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** A stream from libtorch's pool. A lower priority runs sooner, and 0 is the usual one. */
inline Stream stream_new(std::int64_t device, std::int64_t priority) {
  Stream out0;
  detail::check(opsmith_stream_new(device, priority, out0.slot()));
  return out0;
}
inline Stream Stream::create(std::int64_t device, std::int64_t priority) {
  return ::opsmith::stream_new(device, priority);
}

/** A handle on a `cudaStream_t` that somebody else owns. 0 and 1 are the default stream. */
inline Stream stream_external(std::int64_t address, std::int64_t device) {
  Stream out0;
  detail::check(opsmith_stream_external(address, device, out0.slot()));
  return out0;
}
inline Stream Stream::external(std::int64_t address, std::int64_t device) {
  return ::opsmith::stream_external(address, device);
}

/** The stream on which this thread's ops run. */
inline Stream stream_current(std::int64_t device) {
  Stream out0;
  detail::check(opsmith_stream_current(device, out0.slot()));
  return out0;
}
inline Stream Stream::current(std::int64_t device) {
  return ::opsmith::stream_current(device);
}

/** The device's default stream. */
inline Stream stream_default(std::int64_t device) {
  Stream out0;
  detail::check(opsmith_stream_default(device, out0.slot()));
  return out0;
}
inline Stream Stream::default_(std::int64_t device) {
  return ::opsmith::stream_default(device);
}

/** Makes this thread's ops on the stream's device run on it. The current device stays as it is. */
inline void stream_set_current(const Stream& stream) {
  detail::check(opsmith_stream_set_current(stream.handle()));
}
inline void Stream::set_current() const {
  return ::opsmith::stream_set_current(*this);
}

/** The stream's device. */
inline Device stream_device(const Stream& stream) {
  opsmith_device out0;
  detail::check(opsmith_stream_device(stream.handle(), &out0));
  return Device(out0);
}
inline Device Stream::device() const {
  return ::opsmith::stream_device(*this);
}

/** The stream's priority. */
inline std::int64_t stream_priority(const Stream& stream) {
  int64_t out0;
  detail::check(opsmith_stream_priority(stream.handle(), &out0));
  return out0;
}
inline std::int64_t Stream::priority() const {
  return ::opsmith::stream_priority(*this);
}

/** The stream as a `cudaStream_t`. The default stream is NULL. */
inline void* stream_address(const Stream& stream) {
  void* out0;
  detail::check(opsmith_stream_address(stream.handle(), &out0));
  return out0;
}
inline void* Stream::address() const {
  return ::opsmith::stream_address(*this);
}

/** Whether all the stream's work is done. */
inline bool stream_query(const Stream& stream) {
  bool out0;
  detail::check(opsmith_stream_query(stream.handle(), &out0));
  return out0;
}
inline bool Stream::query() const {
  return ::opsmith::stream_query(*this);
}

/** Waits for all the stream's work. */
inline void stream_synchronize(const Stream& stream) {
  detail::check(opsmith_stream_synchronize(stream.handle()));
}
inline void Stream::synchronize() const {
  return ::opsmith::stream_synchronize(*this);
}

/** Makes the stream's later work wait for the event. */
inline void stream_wait_event(const Stream& stream, const Event& event) {
  detail::check(opsmith_stream_wait_event(stream.handle(), event.handle()));
}
inline void Stream::wait_event(const Event& event) const {
  return ::opsmith::stream_wait_event(*this, event);
}

/** Makes the stream's later work wait for the work that `other` has now. */
inline void stream_wait_stream(const Stream& stream, const Stream& other) {
  detail::check(opsmith_stream_wait_stream(stream.handle(), other.handle()));
}
inline void Stream::wait_stream(const Stream& other) const {
  return ::opsmith::stream_wait_stream(*this, other);
}

/**
 * Keeps the tensor's memory, once freed, from being reused until the stream has finished with it.
 */
inline void record_stream(const Tensor& self, const Stream& stream) {
  detail::check(opsmith_record_stream(self.handle(), stream.handle()));
}
inline void Tensor::record_stream(const Stream& stream) const {
  return ::opsmith::record_stream(*this, stream);
}

/** A new event. Waiting for a `blocking` one sleeps, where it would otherwise spin. */
inline Event event_new(bool enable_timing, bool blocking) {
  Event out0;
  detail::check(opsmith_event_new(enable_timing, blocking, out0.slot()));
  return out0;
}
inline Event Event::create(bool enable_timing, bool blocking) {
  return ::opsmith::event_new(enable_timing, blocking);
}

/** Places the event after the stream's present work. */
inline void event_record(const Event& event, const Stream& stream) {
  detail::check(opsmith_event_record(event.handle(), stream.handle()));
}
inline void Event::record(const Stream& stream) const {
  return ::opsmith::event_record(*this, stream);
}

/** Whether the event has been reached. One that was never recorded has. */
inline bool event_query(const Event& event) {
  bool out0;
  detail::check(opsmith_event_query(event.handle(), &out0));
  return out0;
}
inline bool Event::query() const {
  return ::opsmith::event_query(*this);
}

/** Waits until the event is reached. */
inline void event_synchronize(const Event& event) {
  detail::check(opsmith_event_synchronize(event.handle()));
}
inline void Event::synchronize() const {
  return ::opsmith::event_synchronize(*this);
}

/** The milliseconds between two completed events that have timing. */
inline double event_elapsed_time(const Event& start, const Event& end) {
  double out0;
  detail::check(opsmith_event_elapsed_time(start.handle(), end.handle(), &out0));
  return out0;
}
inline double Event::elapsed_time(const Event& end) const {
  return ::opsmith::event_elapsed_time(*this, end);
}

/** An empty graph. */
inline Graph graph_new() {
  Graph out0;
  detail::check(opsmith_graph_new(out0.slot()));
  return out0;
}
inline Graph Graph::create() {
  return ::opsmith::graph_new();
}

/** The two halves of an id under which several graphs can share memory. */
inline std::tuple<std::int64_t, std::int64_t> graph_new_pool() {
  int64_t out0;
  int64_t out1;
  detail::check(opsmith_graph_new_pool(&out0, &out1));
  return {out0, out1};
}

/**
 * Starts to capture this thread's work on `stream`, which becomes current. Without one it uses the
 * current stream, or a pooled one in place of the default stream. A pool of two zeros is private.
 */
inline void graph_capture_begin(
    const Graph& graph, std::int64_t pool_first, std::int64_t pool_second, CaptureMode mode,
    const Stream& stream) {
  detail::check(opsmith_graph_capture_begin(
      graph.handle(), pool_first, pool_second, opsmith_capture_mode(mode), stream.handle()));
}
inline void Graph::capture_begin(
    std::int64_t pool_first, std::int64_t pool_second, CaptureMode mode,
    const Stream& stream) const {
  return ::opsmith::graph_capture_begin(*this, pool_first, pool_second, mode, stream);
}

/** Ends the capture. The earlier stream is current again, even if the capture failed. */
inline void graph_capture_end(const Graph& graph) {
  detail::check(opsmith_graph_capture_end(graph.handle()));
}
inline void Graph::capture_end() const {
  return ::opsmith::graph_capture_end(*this);
}

/** Runs the captured work on the current stream, with the same memory. */
inline void graph_replay(const Graph& graph) {
  detail::check(opsmith_graph_replay(graph.handle()));
}
inline void Graph::replay() const {
  return ::opsmith::graph_replay(*this);
}

/** Drops the captured work. */
inline void graph_reset(const Graph& graph) {
  detail::check(opsmith_graph_reset(graph.handle()));
}
inline void Graph::reset() const {
  return ::opsmith::graph_reset(*this);
}

/** The id of a captured graph's memory pool. */
inline std::tuple<std::int64_t, std::int64_t> graph_pool(const Graph& graph) {
  int64_t out0;
  int64_t out1;
  detail::check(opsmith_graph_pool(graph.handle(), &out0, &out1));
  return {out0, out1};
}
inline std::tuple<std::int64_t, std::int64_t> Graph::pool() const {
  return ::opsmith::graph_pool(*this);
}

}  // namespace cpp
}  // namespace opsmith
