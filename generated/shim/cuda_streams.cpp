// Generated from the registry. Do not edit.
#include <opsmith/cuda_streams.h>

#include "abi/shim.h"

#ifdef OPSMITH_WITH_CUDA

#include "cuda/graph.h"
#include "cuda/streams.h"

using namespace opsmith;

opsmith_error* opsmith_stream_new(
    int64_t c_device, int64_t c_priority, opsmith_stream** c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  const auto priority = to_int(c_priority, "priority");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_stream(cuda::new_stream(device, priority))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_external(
    int64_t c_address, int64_t c_device, opsmith_stream** c_result) try {
  require(c_result, "result");
  const auto address = to_int(c_address, "address");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_stream(cuda::external_stream(address, device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_current(int64_t c_device, opsmith_stream** c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_stream(cuda::current_stream(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_default(int64_t c_device, opsmith_stream** c_result) try {
  require(c_result, "result");
  const auto device = to_int(c_device, "device");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_stream(cuda::default_stream(device))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_set_current(const opsmith_stream* c_stream) try {
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("stream_set_current");
  c10::cuda::setCurrentCUDAStream(*stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_device(const opsmith_stream* c_stream, opsmith_device* c_result) try {
  require(c_result, "result");
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  deliver(Output{c_result, from_device(stream->device())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_priority(const opsmith_stream* c_stream, int64_t* c_result) try {
  require(c_result, "result");
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  deliver(Output{c_result, from_int(stream->priority())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_address(const opsmith_stream* c_stream, void** c_result) try {
  require(c_result, "result");
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  deliver(Output{c_result, from_pointer(stream->stream())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_query(const opsmith_stream* c_stream, bool* c_result) try {
  require(c_result, "result");
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  deliver(Output{c_result, from_bool(stream->query())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_synchronize(const opsmith_stream* c_stream) try {
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("stream_synchronize");
  stream->synchronize();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_wait_event(
    const opsmith_stream* c_stream, const opsmith_event* c_event) try {
  const auto stream = to_stream(c_stream, "stream");
  const auto event = to_event(c_event, "event");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream), safety::item(safety::Use::read, c_event)});
  route_warnings();
  recording::forbid_opaque("stream_wait_event");
  event->block(*stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_stream_wait_stream(
    const opsmith_stream* c_stream, const opsmith_stream* c_other) try {
  const auto stream = to_stream(c_stream, "stream");
  const auto other = to_stream(c_other, "other");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_stream), safety::item(safety::Use::read, c_other)});
  route_warnings();
  recording::forbid_opaque("stream_wait_stream");
  cuda::wait_for(*stream, *other);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_record_stream(
    const opsmith_tensor* c_self, const opsmith_stream* c_stream) try {
  const auto self = to_tensor(c_self, "self");
  const auto stream = to_stream(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::annotate, c_self), safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("record_stream");
  self.record_stream(*stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_event_new(
    bool c_enable_timing, bool c_blocking, opsmith_event** c_result) try {
  require(c_result, "result");
  const auto enable_timing = to_bool(c_enable_timing, "enable_timing");
  const auto blocking = to_bool(c_blocking, "blocking");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_event(std::make_shared<cuda::Event>(enable_timing, blocking))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_event_record(opsmith_event* c_event, const opsmith_stream* c_stream) try {
  auto event = to_event(c_event, "event");
  const auto stream = nullable<std::shared_ptr<cuda::Stream>, to_stream>(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_event), safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("event_record");
  event->record(cuda::or_current(stream));
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_event_query(const opsmith_event* c_event, bool* c_result) try {
  require(c_result, "result");
  const auto event = to_event(c_event, "event");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_event)});
  route_warnings();
  deliver(Output{c_result, from_bool(event->query())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_event_synchronize(const opsmith_event* c_event) try {
  const auto event = to_event(c_event, "event");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_event)});
  route_warnings();
  recording::forbid_opaque("event_synchronize");
  event->synchronize();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_event_elapsed_time(
    const opsmith_event* c_start, const opsmith_event* c_end, double* c_result) try {
  require(c_result, "result");
  const auto start = to_event(c_start, "start");
  const auto end = to_event(c_end, "end");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_start), safety::item(safety::Use::read, c_end)});
  route_warnings();
  deliver(Output{c_result, from_float(start->milliseconds_until(*end))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_new(opsmith_graph** c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_graph(std::make_shared<cuda::Graph>())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_new_pool(int64_t* c_result0, int64_t* c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  route_warnings();
  recording::forbid_opaque("graph_new_pool");
  auto outcome = cuda::new_graph_pool();
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_capture_begin(
    opsmith_graph* c_graph, int64_t c_pool_first, int64_t c_pool_second,
    opsmith_capture_mode c_mode, const opsmith_stream* c_stream) try {
  auto graph = to_graph(c_graph, "graph");
  const auto pool_first = to_int(c_pool_first, "pool_first");
  const auto pool_second = to_int(c_pool_second, "pool_second");
  const auto mode = to_capture_mode(c_mode, "mode");
  const auto stream = nullable<std::shared_ptr<cuda::Stream>, to_stream>(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_graph), safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("graph_capture_begin");
  graph->begin_capture({pool_first, pool_second}, mode, stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_capture_end(opsmith_graph* c_graph) try {
  auto graph = to_graph(c_graph, "graph");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_graph)});
  route_warnings();
  recording::forbid_opaque("graph_capture_end");
  graph->end_capture();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_replay(opsmith_graph* c_graph) try {
  auto graph = to_graph(c_graph, "graph");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_graph)});
  route_warnings();
  recording::forbid_opaque("graph_replay");
  graph->replay();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_reset(opsmith_graph* c_graph) try {
  auto graph = to_graph(c_graph, "graph");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_graph)});
  route_warnings();
  recording::forbid_opaque("graph_reset");
  graph->reset();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_graph_pool(
    const opsmith_graph* c_graph, int64_t* c_result0, int64_t* c_result1) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  const auto graph = to_graph(c_graph, "graph");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_graph)});
  route_warnings();
  auto outcome = graph->pool();
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

#else

opsmith_error* opsmith_stream_new(int64_t, int64_t, opsmith_stream**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_external(int64_t, int64_t, opsmith_stream**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_current(int64_t, opsmith_stream**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_default(int64_t, opsmith_stream**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_set_current(const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_device(const opsmith_stream*, opsmith_device*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_priority(const opsmith_stream*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_address(const opsmith_stream*, void**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_query(const opsmith_stream*, bool*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_synchronize(const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_wait_event(const opsmith_stream*, const opsmith_event*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_stream_wait_stream(const opsmith_stream*, const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_record_stream(const opsmith_tensor*, const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_event_new(bool, bool, opsmith_event**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_event_record(opsmith_event*, const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_event_query(const opsmith_event*, bool*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_event_synchronize(const opsmith_event*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_event_elapsed_time(const opsmith_event*, const opsmith_event*, double*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_new(opsmith_graph**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_new_pool(int64_t*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_capture_begin(
    opsmith_graph*, int64_t, int64_t, opsmith_capture_mode, const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_capture_end(opsmith_graph*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_replay(opsmith_graph*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_reset(opsmith_graph*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_graph_pool(const opsmith_graph*, int64_t*, int64_t*) {
  return opsmith::built_without_cuda();
}

#endif
