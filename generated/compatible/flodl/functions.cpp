// Generated from the registry. Do not edit.
#pragma GCC visibility push(default)
#include <flodl.h>
#pragma GCC visibility pop

#include "flodl/compositions.h"

using namespace flodl;

int flodl_cuda_is_available() try {
  return ops::cuda_device_count() > 0;
} catch (...) {
  return 0;
}

int flodl_gpu_is_available() try {
  return ops::cuda_device_count() > 0;
} catch (...) {
  return 0;
}

int flodl_cuda_device_count() try {
  return ops::cuda_device_count();
} catch (...) {
  return 0;
}

int flodl_gpu_device_count() try {
  return ops::cuda_device_count();
} catch (...) {
  return 0;
}

int flodl_force_cuda_link() try {
  return ops::cuda_device_count();
} catch (...) {
  return 0;
}

int flodl_force_gpu_link() try {
  return ops::cuda_device_count();
} catch (...) {
  return 0;
}

void flodl_set_cudnn_benchmark(int c_enable) try {
  [[maybe_unused]] const auto enable = to_plain<int>(c_enable, "enable");
  ops::set_cudnn_benchmark(enable);
} catch (...) {
  return;
}

void flodl_cuda_manual_seed_all(uint64_t c_seed) try {
  [[maybe_unused]] const auto seed = to_plain<uint64_t>(c_seed, "seed");
  ops::cuda_manual_seed(seed, true);
} catch (...) {
  return;
}

void flodl_gpu_manual_seed_all(uint64_t c_seed) try {
  [[maybe_unused]] const auto seed = to_plain<uint64_t>(c_seed, "seed");
  ops::cuda_manual_seed(seed, true);
} catch (...) {
  return;
}

void flodl_set_current_device(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::cuda_set_device(device_index);
} catch (...) {
  return;
}

int flodl_get_current_device() try {
  return ops::cuda_current_device();
} catch (...) {
  return 0;
}

void flodl_cuda_synchronize(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::cuda_synchronize(device_index);
} catch (...) {
  return;
}

void flodl_gpu_synchronize(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::cuda_synchronize(device_index);
} catch (...) {
  return;
}

char* flodl_pin_memory(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::pin_memory(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_mem_info(int c_device_index, uint64_t* c_used_bytes, uint64_t* c_total_bytes) try {
  require(c_used_bytes, "used_bytes");
  require(c_total_bytes, "total_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(used_and_total(device_index), c_used_bytes, c_total_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_mem_info(int c_device_index, uint64_t* c_used_bytes, uint64_t* c_total_bytes) try {
  require(c_used_bytes, "used_bytes");
  require(c_total_bytes, "total_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(used_and_total(device_index), c_used_bytes, c_total_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

int flodl_cuda_nvml_mem_info(
    int c_device_index, uint64_t* c_used_bytes, uint64_t* c_total_bytes) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  [[maybe_unused]] const auto used_bytes = to_required<uint64_t*>(c_used_bytes, "used_bytes");
  [[maybe_unused]] const auto total_bytes = to_required<uint64_t*>(c_total_bytes, "total_bytes");
  return (store_pair(ops::nvml_memory(device_index), used_bytes, total_bytes), 0);
} catch (...) {
  return -1;
}

int flodl_gpu_nvml_mem_info(
    int c_device_index, uint64_t* c_used_bytes, uint64_t* c_total_bytes) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  [[maybe_unused]] const auto used_bytes = to_required<uint64_t*>(c_used_bytes, "used_bytes");
  [[maybe_unused]] const auto total_bytes = to_required<uint64_t*>(c_total_bytes, "total_bytes");
  return (store_pair(ops::nvml_memory(device_index), used_bytes, total_bytes), 0);
} catch (...) {
  return -1;
}

char* flodl_cuda_alloc_bytes(int c_device_index, uint64_t* c_allocated_bytes) try {
  require(c_allocated_bytes, "allocated_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::Reserved), c_allocated_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_alloc_bytes(int c_device_index, uint64_t* c_allocated_bytes) try {
  require(c_allocated_bytes, "allocated_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::Reserved), c_allocated_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_active_bytes(int c_device_index, uint64_t* c_active_bytes) try {
  require(c_active_bytes, "active_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::Allocated), c_active_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_active_bytes(int c_device_index, uint64_t* c_active_bytes) try {
  require(c_active_bytes, "active_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::Allocated), c_active_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_peak_active_bytes(int c_device_index, uint64_t* c_peak_bytes) try {
  require(c_peak_bytes, "peak_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::PeakAllocated), c_peak_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_peak_active_bytes(int c_device_index, uint64_t* c_peak_bytes) try {
  require(c_peak_bytes, "peak_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::PeakAllocated), c_peak_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_peak_reserved_bytes(int c_device_index, uint64_t* c_peak_bytes) try {
  require(c_peak_bytes, "peak_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::PeakReserved), c_peak_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_peak_reserved_bytes(int c_device_index, uint64_t* c_peak_bytes) try {
  require(c_peak_bytes, "peak_bytes");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(memory_figure(device_index, opsmith::MemoryFigure::PeakReserved), c_peak_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_cuda_reset_peak_stats(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::cuda_reset_peak_memory(device_index);
} catch (...) {
  return;
}

void flodl_gpu_reset_peak_stats(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::cuda_reset_peak_memory(device_index);
} catch (...) {
  return;
}

void flodl_cuda_empty_cache() try {
  ops::cuda_empty_cache();
} catch (...) {
  return;
}

void flodl_gpu_empty_cache() try {
  ops::cuda_empty_cache();
} catch (...) {
  return;
}

int flodl_cuda_utilization(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  return ops::nvml_utilization(device_index);
} catch (...) {
  return -1;
}

int flodl_gpu_utilization(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  return ops::nvml_utilization(device_index);
} catch (...) {
  return -1;
}

int flodl_cuda_has_primary_context(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  return ops::cuda_device_count() > 0 && ops::cuda_has_primary_context(device_index);
} catch (...) {
  return -1;
}

int flodl_gpu_has_primary_context(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  return ops::cuda_device_count() > 0 && ops::cuda_has_primary_context(device_index);
} catch (...) {
  return -1;
}

char* flodl_cuda_device_name(int c_device_index, char* c_buf, int c_buf_len) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  [[maybe_unused]] const auto buf = to_required<char*>(c_buf, "buf");
  [[maybe_unused]] const auto buf_len = to_plain<int>(c_buf_len, "buf_len");
  store_text(ops::cuda_device_name(device_index), buf, buf_len);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_device_name(int c_device_index, char* c_buf, int c_buf_len) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  [[maybe_unused]] const auto buf = to_required<char*>(c_buf, "buf");
  [[maybe_unused]] const auto buf_len = to_plain<int>(c_buf_len, "buf_len");
  store_text(ops::cuda_device_name(device_index), buf, buf_len);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_compute_capability(int c_device_index, int* c_major, int* c_minor) try {
  require(c_major, "major");
  require(c_minor, "minor");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::cuda_device_capability(device_index), c_major, c_minor);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_compute_capability(int c_device_index, int* c_major, int* c_minor) try {
  require(c_major, "major");
  require(c_minor, "minor");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::cuda_device_capability(device_index), c_major, c_minor);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_graph_new(void** c_graph_out) try {
  require(c_graph_out, "graph_out");
  deliver(ops::graph_new(), c_graph_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_graph_new(void** c_graph_out) try {
  require(c_graph_out, "graph_out");
  deliver(ops::graph_new(), c_graph_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_graph_capture_begin(
    void* c_graph, uint64_t c_pool_hi, uint64_t c_pool_lo, int c_mode) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  [[maybe_unused]] const auto pool_hi = to_plain<uint64_t>(c_pool_hi, "pool_hi");
  [[maybe_unused]] const auto pool_lo = to_plain<uint64_t>(c_pool_lo, "pool_lo");
  [[maybe_unused]] const auto mode = to_plain<int>(c_mode, "mode");
  ops::graph_capture_begin(graph, pool_hi, pool_lo, opsmith::CaptureMode(mode), ops::stream_new(-1, 0));
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_graph_capture_begin(
    void* c_graph, uint64_t c_pool_hi, uint64_t c_pool_lo, int c_mode) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  [[maybe_unused]] const auto pool_hi = to_plain<uint64_t>(c_pool_hi, "pool_hi");
  [[maybe_unused]] const auto pool_lo = to_plain<uint64_t>(c_pool_lo, "pool_lo");
  [[maybe_unused]] const auto mode = to_plain<int>(c_mode, "mode");
  ops::graph_capture_begin(graph, pool_hi, pool_lo, opsmith::CaptureMode(mode), ops::stream_new(-1, 0));
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_graph_capture_end(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  ops::graph_capture_end(graph);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_graph_capture_end(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  ops::graph_capture_end(graph);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_graph_replay(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  ops::graph_replay(graph);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_graph_replay(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  ops::graph_replay(graph);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_graph_reset(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  ops::graph_reset(graph);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_graph_reset(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_required<Borrowed<opsmith::Graph>>(c_graph, "graph");
  ops::graph_reset(graph);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_cuda_graph_delete(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_plain<Borrowed<opsmith::Graph>>(c_graph, "graph");
  dispose(graph);
} catch (...) {
  return;
}

void flodl_gpu_graph_delete(void* c_graph) try {
  [[maybe_unused]] const auto graph = to_plain<Borrowed<opsmith::Graph>>(c_graph, "graph");
  dispose(graph);
} catch (...) {
  return;
}

void flodl_cuda_graph_pool(void* c_graph, uint64_t* c_pool_hi, uint64_t* c_pool_lo) try {
  [[maybe_unused]] const auto graph = to_plain<Borrowed<opsmith::Graph>>(c_graph, "graph");
  [[maybe_unused]] const auto pool_hi = to_required<uint64_t*>(c_pool_hi, "pool_hi");
  [[maybe_unused]] const auto pool_lo = to_required<uint64_t*>(c_pool_lo, "pool_lo");
  (store_pair({0, 0}, pool_hi, pool_lo), store_pair(ops::graph_pool(graph), pool_hi, pool_lo));
} catch (...) {
  return;
}

void flodl_gpu_graph_pool(void* c_graph, uint64_t* c_pool_hi, uint64_t* c_pool_lo) try {
  [[maybe_unused]] const auto graph = to_plain<Borrowed<opsmith::Graph>>(c_graph, "graph");
  [[maybe_unused]] const auto pool_hi = to_required<uint64_t*>(c_pool_hi, "pool_hi");
  [[maybe_unused]] const auto pool_lo = to_required<uint64_t*>(c_pool_lo, "pool_lo");
  (store_pair({0, 0}, pool_hi, pool_lo), store_pair(ops::graph_pool(graph), pool_hi, pool_lo));
} catch (...) {
  return;
}

void flodl_cuda_graph_pool_handle(uint64_t* c_pool_hi, uint64_t* c_pool_lo) try {
  [[maybe_unused]] const auto pool_hi = to_required<uint64_t*>(c_pool_hi, "pool_hi");
  [[maybe_unused]] const auto pool_lo = to_required<uint64_t*>(c_pool_lo, "pool_lo");
  (store_pair({0, 0}, pool_hi, pool_lo), store_pair(ops::graph_new_pool(), pool_hi, pool_lo));
} catch (...) {
  return;
}

void flodl_gpu_graph_pool_handle(uint64_t* c_pool_hi, uint64_t* c_pool_lo) try {
  [[maybe_unused]] const auto pool_hi = to_required<uint64_t*>(c_pool_hi, "pool_hi");
  [[maybe_unused]] const auto pool_lo = to_required<uint64_t*>(c_pool_lo, "pool_lo");
  (store_pair({0, 0}, pool_hi, pool_lo), store_pair(ops::graph_new_pool(), pool_hi, pool_lo));
} catch (...) {
  return;
}

char* flodl_cuda_event_new(int c_flags, void** c_event_out) try {
  require(c_event_out, "event_out");
  [[maybe_unused]] const auto flags = to_plain<int>(c_flags, "flags");
  deliver(ops::event_new(flags != 1, false), c_event_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_event_new(int c_flags, void** c_event_out) try {
  require(c_event_out, "event_out");
  [[maybe_unused]] const auto flags = to_plain<int>(c_flags, "flags");
  deliver(ops::event_new(flags != 1, false), c_event_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_event_record(void* c_event) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  ops::event_record(event, {});
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_event_record(void* c_event) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  ops::event_record(event, {});
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_event_record_on_stream(void* c_event, void* c_stream) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::event_record(event, stream);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_event_record_on_stream(void* c_event, void* c_stream) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::event_record(event, stream);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_event_synchronize(void* c_event) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  ops::event_synchronize(event);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_event_synchronize(void* c_event) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  ops::event_synchronize(event);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_event_elapsed_time(void* c_start, void* c_end, float* c_ms_out) try {
  require(c_ms_out, "ms_out");
  [[maybe_unused]] const auto start = to_required<Borrowed<opsmith::Event>>(c_start, "start");
  [[maybe_unused]] const auto end = to_required<Borrowed<opsmith::Event>>(c_end, "end");
  deliver(ops::event_elapsed_time(start, end), c_ms_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_event_elapsed_time(void* c_start, void* c_end, float* c_ms_out) try {
  require(c_ms_out, "ms_out");
  [[maybe_unused]] const auto start = to_required<Borrowed<opsmith::Event>>(c_start, "start");
  [[maybe_unused]] const auto end = to_required<Borrowed<opsmith::Event>>(c_end, "end");
  deliver(ops::event_elapsed_time(start, end), c_ms_out);
  return nullptr;
} catch (...) {
  return current_message();
}

int flodl_cuda_event_query(void* c_event) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  return ops::event_query(event);
} catch (...) {
  return 1;
}

int flodl_gpu_event_query(void* c_event) try {
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  return ops::event_query(event);
} catch (...) {
  return 1;
}

void flodl_cuda_event_delete(void* c_event) try {
  [[maybe_unused]] const auto event = to_plain<Borrowed<opsmith::Event>>(c_event, "event");
  dispose(event);
} catch (...) {
  return;
}

void flodl_gpu_event_delete(void* c_event) try {
  [[maybe_unused]] const auto event = to_plain<Borrowed<opsmith::Event>>(c_event, "event");
  dispose(event);
} catch (...) {
  return;
}

char* flodl_cuda_stream_new(int c_device_index, int c_high_priority, void** c_stream_out) try {
  require(c_stream_out, "stream_out");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  [[maybe_unused]] const auto high_priority = to_plain<int>(c_high_priority, "high_priority");
  deliver(ops::stream_new(device_index, high_priority ? -128 : 0), c_stream_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_stream_new(int c_device_index, int c_high_priority, void** c_stream_out) try {
  require(c_stream_out, "stream_out");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  [[maybe_unused]] const auto high_priority = to_plain<int>(c_high_priority, "high_priority");
  deliver(ops::stream_new(device_index, high_priority ? -128 : 0), c_stream_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_stream_synchronize(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::stream_synchronize(stream);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_stream_synchronize(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::stream_synchronize(stream);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cuda_stream_wait_event(void* c_stream, void* c_event) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  ops::stream_wait_event(stream, event);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gpu_stream_wait_event(void* c_stream, void* c_event) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  [[maybe_unused]] const auto event = to_required<Borrowed<opsmith::Event>>(c_event, "event");
  ops::stream_wait_event(stream, event);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_tensor_record_stream(void* c_tensor, void* c_stream) try {
  [[maybe_unused]] const auto tensor = to_required<Borrowed<Tensor>>(c_tensor, "tensor");
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::record_stream(tensor, stream);
  return nullptr;
} catch (...) {
  return current_message();
}

int flodl_cuda_stream_query(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  return ops::stream_query(stream);
} catch (...) {
  return 1;
}

int flodl_gpu_stream_query(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  return ops::stream_query(stream);
} catch (...) {
  return 1;
}

void flodl_cuda_stream_set_current(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::stream_set_current(stream);
} catch (...) {
  return;
}

void flodl_gpu_stream_set_current(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_required<Borrowed<opsmith::Stream>>(c_stream, "stream");
  ops::stream_set_current(stream);
} catch (...) {
  return;
}

void* flodl_cuda_stream_get_current(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  return ops::stream_current(device_index).release();
} catch (...) {
  return nullptr;
}

void* flodl_gpu_stream_get_current(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  return ops::stream_current(device_index).release();
} catch (...) {
  return nullptr;
}

void flodl_cuda_stream_restore_default(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::stream_set_current(ops::stream_default(device_index));
} catch (...) {
  return;
}

void flodl_gpu_stream_restore_default(int c_device_index) try {
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  ops::stream_set_current(ops::stream_default(device_index));
} catch (...) {
  return;
}

void flodl_cuda_stream_delete(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_plain<Borrowed<opsmith::Stream>>(c_stream, "stream");
  dispose(stream);
} catch (...) {
  return;
}

void flodl_gpu_stream_delete(void* c_stream) try {
  [[maybe_unused]] const auto stream = to_plain<Borrowed<opsmith::Stream>>(c_stream, "stream");
  dispose(stream);
} catch (...) {
  return;
}

char* flodl_nccl_init(int c_ndev, const int* c_devlist, void** c_handle_out) try {
  require(c_handle_out, "handle_out");
  [[maybe_unused]] const auto ndev = to_plain<int>(c_ndev, "ndev");
  [[maybe_unused]] const auto devlist = to_plain<const int*>(c_devlist, "devlist");
  deliver(ops::nccl_group_new(widened(span(devlist, ndev))), c_handle_out);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_nccl_destroy(void* c_handle) try {
  [[maybe_unused]] const auto handle = to_plain<Borrowed<opsmith::CommunicatorGroup>>(c_handle, "handle");
  dispose(handle);
} catch (...) {
  return;
}

int flodl_nccl_size(void* c_handle) try {
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::CommunicatorGroup>>(c_handle, "handle");
  return ops::nccl_group_size(handle);
} catch (...) {
  return 0;
}

char* flodl_nccl_all_reduce(
    void* c_handle, FlodlTensor* c_tensors, void** c_streams, int c_op) try {
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::CommunicatorGroup>>(c_handle, "handle");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto streams = to_plain<void**>(c_streams, "streams");
  [[maybe_unused]] const auto op = to_plain<int>(c_op, "op");
  group_all_reduce(handle, tensors, streams, op);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_broadcast(
    void* c_handle, FlodlTensor* c_tensors, void** c_streams, int c_root) try {
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::CommunicatorGroup>>(c_handle, "handle");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto streams = to_plain<void**>(c_streams, "streams");
  [[maybe_unused]] const auto root = to_plain<int>(c_root, "root");
  group_broadcast(handle, tensors, streams, root);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_split_rank(void* c_group_handle, int c_rank, void** c_rank_handle_out) try {
  require(c_rank_handle_out, "rank_handle_out");
  [[maybe_unused]] const auto group_handle = to_required<Borrowed<opsmith::CommunicatorGroup>>(c_group_handle, "group_handle");
  [[maybe_unused]] const auto rank = to_plain<int>(c_rank, "rank");
  deliver(ops::nccl_group_split(group_handle, rank), c_rank_handle_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_get_unique_id(void* c_uid_out) try {
  [[maybe_unused]] const auto uid_out = to_plain<void*>(c_uid_out, "uid_out");
  copy_out(ops::nccl_unique_id(), uid_out, FLODL_NCCL_UNIQUE_ID_BYTES);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_init_rank(int c_rank, int c_nranks, const void* c_uid, void** c_handle_out) try {
  require(c_handle_out, "handle_out");
  [[maybe_unused]] const auto rank = to_plain<int>(c_rank, "rank");
  [[maybe_unused]] const auto nranks = to_plain<int>(c_nranks, "nranks");
  [[maybe_unused]] const auto uid = to_required<const void*>(c_uid, "uid");
  deliver(ops::nccl_init_rank(copy_in(uid, {FLODL_NCCL_UNIQUE_ID_BYTES}, DType::Uint8), rank, nranks), c_handle_out);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_nccl_destroy_rank(void* c_handle) try {
  [[maybe_unused]] const auto handle = to_plain<Borrowed<opsmith::Communicator>>(c_handle, "handle");
  dispose(handle);
} catch (...) {
  return;
}

char* flodl_nccl_all_reduce_rank(
    void* c_handle, FlodlTensor* c_tensors, int c_ntensors, void* c_stream, int c_op) try {
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::Communicator>>(c_handle, "handle");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto ntensors = to_plain<int>(c_ntensors, "ntensors");
  [[maybe_unused]] const auto stream = to_plain<Borrowed<opsmith::Stream>>(c_stream, "stream");
  [[maybe_unused]] const auto op = to_plain<int>(c_op, "op");
  ops::nccl_all_reduce_premul(handle, span(tensors, ntensors), op, stream);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_broadcast_rank(
    void* c_handle, FlodlTensor* c_tensors, int c_ntensors, void* c_stream, int c_root) try {
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::Communicator>>(c_handle, "handle");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto ntensors = to_plain<int>(c_ntensors, "ntensors");
  [[maybe_unused]] const auto stream = to_plain<Borrowed<opsmith::Stream>>(c_stream, "stream");
  [[maybe_unused]] const auto root = to_plain<int>(c_root, "root");
  ops::nccl_broadcast(handle, span(tensors, ntensors), root, stream);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_redop_premulsum_create_rank(void* c_handle, float c_scalar, int* c_op_out) try {
  require(c_op_out, "op_out");
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::Communicator>>(c_handle, "handle");
  [[maybe_unused]] const auto scalar = to_plain<float>(c_scalar, "scalar");
  deliver(ops::nccl_premul_sum_new(handle, scalar, DType::Float32), c_op_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_redop_destroy_rank(void* c_handle, int c_op) try {
  [[maybe_unused]] const auto handle = to_required<Borrowed<opsmith::Communicator>>(c_handle, "handle");
  [[maybe_unused]] const auto op = to_plain<int>(c_op, "op");
  ops::nccl_premul_sum_free(handle, op);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nccl_abort_rank(void* c_handle) try {
  [[maybe_unused]] const auto handle = to_plain<Borrowed<opsmith::Communicator>>(c_handle, "handle");
  handle ? ops::nccl_abort(handle) : void();
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_add(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::add(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sub(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::sub(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mul(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::mul(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_div(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::div(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_atan2(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::atan2(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_maximum(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::maximum(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_minimum(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::minimum(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_add_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(ops::add_scalar(t, scalar), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mul_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(ops::mul_scalar(t, scalar), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_div_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(ops::div_scalar(t, scalar), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_fmod_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(ops::fmod_scalar(t, scalar), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_remainder_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(ops::remainder_scalar(t, scalar), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_fmod_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::fmod(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_remainder_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::remainder(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_pow_scalar(FlodlTensor c_t, double c_exponent, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto exponent = to_plain<double>(c_exponent, "exponent");
  deliver(ops::pow_scalar(t, exponent), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_neg(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::neg(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_relu(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::relu(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sigmoid(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::sigmoid(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_exp(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::exp(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_abs(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::abs(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_expm1(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::expm1(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sin(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::sin(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cos(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::cos(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_tan(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::tan(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_atan(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::atan(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sign(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::sign(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_floor(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::floor(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ceil(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::ceil(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_round(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::round(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_reciprocal(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::reciprocal(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_erf(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::erf(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_erfc(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::erfc(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_trunc(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::trunc(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_frac(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::frac(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_log(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::log(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sqrt(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::sqrt(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_log1p(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::log1p(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_log2(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::log2(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_log10(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::log10(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_asin(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::asin(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_acos(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::acos(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_tanh_op(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::tanh(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gelu(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::gelu(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_silu(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::silu(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mish(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::mish(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_selu(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::selu(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_hardswish(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::hardswish(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_hardsigmoid(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::hardsigmoid(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gelu_tanh(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::gelu(t, "tanh"), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_leaky_relu(FlodlTensor c_t, double c_negative_slope, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto negative_slope = to_plain<double>(c_negative_slope, "negative_slope");
  deliver(ops::leaky_relu(t, negative_slope), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_elu(FlodlTensor c_t, double c_alpha, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto alpha = to_plain<double>(c_alpha, "alpha");
  deliver(ops::elu(t, alpha), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_softplus(
    FlodlTensor c_t, double c_beta, double c_threshold, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto beta = to_plain<double>(c_beta, "beta");
  [[maybe_unused]] const auto threshold = to_plain<double>(c_threshold, "threshold");
  deliver(ops::softplus(t, beta, threshold), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_prelu(FlodlTensor c_t, FlodlTensor c_weight, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  deliver(ops::prelu(t, weight), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_clamp(FlodlTensor c_t, double c_min_val, double c_max_val, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto min_val = to_plain<double>(c_min_val, "min_val");
  [[maybe_unused]] const auto max_val = to_plain<double>(c_max_val, "max_val");
  deliver(ops::clamp(t, min_val, max_val), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_clamp_min(FlodlTensor c_t, double c_min_val, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto min_val = to_plain<double>(c_min_val, "min_val");
  deliver(ops::clamp_min(t, min_val), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_clamp_max(FlodlTensor c_t, double c_max_val, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto max_val = to_plain<double>(c_max_val, "max_val");
  deliver(ops::clamp_max(t, max_val), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_lerp(FlodlTensor c_a, FlodlTensor c_b, double c_weight, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  [[maybe_unused]] const auto weight = to_plain<double>(c_weight, "weight");
  deliver(ops::lerp_scalar(a, b, weight), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_lerp_tensor(
    FlodlTensor c_a, FlodlTensor c_b, FlodlTensor c_weight, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  deliver(ops::lerp(a, b, weight), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_addcmul(
    FlodlTensor c_self, FlodlTensor c_t1, FlodlTensor c_t2, double c_value,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto self = to_required<Borrowed<Tensor>>(c_self, "self");
  [[maybe_unused]] const auto t1 = to_required<Borrowed<Tensor>>(c_t1, "t1");
  [[maybe_unused]] const auto t2 = to_required<Borrowed<Tensor>>(c_t2, "t2");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  deliver(ops::addcmul(self, t1, t2, value), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_addcdiv(
    FlodlTensor c_self, FlodlTensor c_t1, FlodlTensor c_t2, double c_value,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto self = to_required<Borrowed<Tensor>>(c_self, "self");
  [[maybe_unused]] const auto t1 = to_required<Borrowed<Tensor>>(c_t1, "t1");
  [[maybe_unused]] const auto t2 = to_required<Borrowed<Tensor>>(c_t2, "t2");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  deliver(ops::addcdiv(self, t1, t2, value), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gt_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(mask(ops::gt_scalar(t, scalar), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ge_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(mask(ops::ge_scalar(t, scalar), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_le_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(mask(ops::le_scalar(t, scalar), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_lt_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(mask(ops::lt_scalar(t, scalar), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_eq_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(mask(ops::eq_scalar(t, scalar), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ne_scalar(FlodlTensor c_t, double c_scalar, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  deliver(mask(ops::ne_scalar(t, scalar), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gt_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::gt(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_lt_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::lt(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ge_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::ge(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_le_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::le(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_eq_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::eq(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ne_tensor(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::ne(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_logical_and(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::logical_and(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_logical_or(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(mask(ops::logical_or(a, b), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_isnan(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(mask(ops::isnan(t), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_isinf(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(mask(ops::isinf(t), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_logical_not(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(mask(ops::logical_not(t), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_any(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(mask(ops::any(t), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_all(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(mask(ops::all(t), t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_isclose(
    FlodlTensor c_a, FlodlTensor c_b, double c_rtol, double c_atol, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  [[maybe_unused]] const auto rtol = to_plain<double>(c_rtol, "rtol");
  [[maybe_unused]] const auto atol = to_plain<double>(c_atol, "atol");
  deliver(ops::type_as(ops::isclose(a, b, rtol, atol), a), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_all_finite(FlodlTensor c_t, int* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::is_nonzero(ops::all(ops::isfinite(t))), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_where(
    FlodlTensor c_condition, FlodlTensor c_x, FlodlTensor c_y, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto condition = to_required<Borrowed<Tensor>>(c_condition, "condition");
  [[maybe_unused]] const auto x = to_required<Borrowed<Tensor>>(c_x, "x");
  [[maybe_unused]] const auto y = to_required<Borrowed<Tensor>>(c_y, "y");
  deliver(ops::where(ops::to_bool(condition), x, y), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_masked_fill(
    FlodlTensor c_t, FlodlTensor c_mask, double c_value, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto mask = to_required<Borrowed<Tensor>>(c_mask, "mask");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  deliver(ops::masked_fill(t, ops::to_bool(mask), value), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_add_(FlodlTensor c_t, FlodlTensor c_other) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto other = to_required<Borrowed<Tensor>>(c_other, "other");
  ops::add_(t, other);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sub_(FlodlTensor c_t, FlodlTensor c_other) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto other = to_required<Borrowed<Tensor>>(c_other, "other");
  ops::sub_(t, other);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mul_(FlodlTensor c_t, FlodlTensor c_other) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto other = to_required<Borrowed<Tensor>>(c_other, "other");
  ops::mul_(t, other);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_div_(FlodlTensor c_t, FlodlTensor c_other) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto other = to_required<Borrowed<Tensor>>(c_other, "other");
  ops::div_(t, other);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_add_scalar_(FlodlTensor c_t, double c_scalar) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  ops::add_scalar_(t, scalar);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mul_scalar_(FlodlTensor c_t, double c_scalar) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  ops::mul_scalar_(t, scalar);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_div_scalar_(FlodlTensor c_t, double c_scalar) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  ops::div_scalar_(t, scalar);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_zero_(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  ops::zero_(t);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_fill_(FlodlTensor c_t, double c_value) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  ops::fill_(t, value);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_matmul(FlodlTensor c_a, FlodlTensor c_b, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  deliver(ops::matmul(a, b), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_addmm(
    FlodlTensor c_bias, FlodlTensor c_mat1, FlodlTensor c_mat2, double c_beta, double c_alpha,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto bias = to_required<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto mat1 = to_required<Borrowed<Tensor>>(c_mat1, "mat1");
  [[maybe_unused]] const auto mat2 = to_required<Borrowed<Tensor>>(c_mat2, "mat2");
  [[maybe_unused]] const auto beta = to_plain<double>(c_beta, "beta");
  [[maybe_unused]] const auto alpha = to_plain<double>(c_alpha, "alpha");
  deliver(ops::addmm(bias, mat1, mat2, beta, alpha), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_linear(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  deliver(ops::linear(input, weight, bias), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_bilinear(
    FlodlTensor c_input1, FlodlTensor c_input2, FlodlTensor c_weight, FlodlTensor c_bias,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input1 = to_required<Borrowed<Tensor>>(c_input1, "input1");
  [[maybe_unused]] const auto input2 = to_required<Borrowed<Tensor>>(c_input2, "input2");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  deliver(ops::bilinear(input1, input2, weight, bias), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_conv1d(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t c_stride,
    int64_t c_padding, int64_t c_dilation, int64_t c_groups, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto stride = to_plain<int64_t>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t>(c_padding, "padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t>(c_dilation, "dilation");
  [[maybe_unused]] const auto groups = to_plain<int64_t>(c_groups, "groups");
  deliver(ops::conv1d(input, weight, bias, {stride}, {padding}, {dilation}, groups), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_conv2d(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t* c_stride,
    int64_t* c_padding, int64_t* c_dilation, int64_t c_groups, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto groups = to_plain<int64_t>(c_groups, "groups");
  deliver(ops::conv2d(input, weight, bias, span(stride, 2), span(padding, 2), span(dilation, 2), groups), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_conv3d(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t* c_stride,
    int64_t* c_padding, int64_t* c_dilation, int64_t c_groups, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto groups = to_plain<int64_t>(c_groups, "groups");
  deliver(ops::conv3d(input, weight, bias, span(stride, 3), span(padding, 3), span(dilation, 3), groups), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_conv_transpose1d(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t c_stride,
    int64_t c_padding, int64_t c_output_padding, int64_t c_dilation, int64_t c_groups,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto stride = to_plain<int64_t>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t>(c_padding, "padding");
  [[maybe_unused]] const auto output_padding = to_plain<int64_t>(c_output_padding, "output_padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t>(c_dilation, "dilation");
  [[maybe_unused]] const auto groups = to_plain<int64_t>(c_groups, "groups");
  deliver(ops::conv_transpose1d(input, weight, bias, {stride}, {padding}, {output_padding}, groups, {dilation}), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_conv_transpose2d(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t* c_stride,
    int64_t* c_padding, int64_t* c_output_padding, int64_t* c_dilation, int64_t c_groups,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto output_padding = to_plain<int64_t*>(c_output_padding, "output_padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto groups = to_plain<int64_t>(c_groups, "groups");
  deliver(ops::conv_transpose2d(input, weight, bias, span(stride, 2), span(padding, 2), span(output_padding, 2), groups, span(dilation, 2)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_conv_transpose3d(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t* c_stride,
    int64_t* c_padding, int64_t* c_output_padding, int64_t* c_dilation, int64_t c_groups,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto output_padding = to_plain<int64_t*>(c_output_padding, "output_padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto groups = to_plain<int64_t>(c_groups, "groups");
  deliver(ops::conv_transpose3d(input, weight, bias, span(stride, 3), span(padding, 3), span(output_padding, 3), groups, span(dilation, 3)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_max_pool1d(
    FlodlTensor c_input, int64_t c_kernel_size, int64_t c_stride, int64_t c_padding,
    int64_t c_dilation, int c_ceil_mode, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto kernel_size = to_plain<int64_t>(c_kernel_size, "kernel_size");
  [[maybe_unused]] const auto stride = to_plain<int64_t>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t>(c_padding, "padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t>(c_dilation, "dilation");
  [[maybe_unused]] const auto ceil_mode = to_plain<int>(c_ceil_mode, "ceil_mode");
  deliver(ops::max_pool1d(input, {kernel_size}, {stride}, {padding}, {dilation}, ceil_mode), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_avg_pool1d(
    FlodlTensor c_input, int64_t c_kernel_size, int64_t c_stride, int64_t c_padding,
    int c_ceil_mode, int c_count_include_pad, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto kernel_size = to_plain<int64_t>(c_kernel_size, "kernel_size");
  [[maybe_unused]] const auto stride = to_plain<int64_t>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t>(c_padding, "padding");
  [[maybe_unused]] const auto ceil_mode = to_plain<int>(c_ceil_mode, "ceil_mode");
  [[maybe_unused]] const auto count_include_pad = to_plain<int>(c_count_include_pad, "count_include_pad");
  deliver(ops::avg_pool1d(input, {kernel_size}, {stride}, {padding}, ceil_mode, count_include_pad), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_max_pool2d(
    FlodlTensor c_input, int64_t* c_kernel_size, int64_t* c_stride, int64_t* c_padding,
    int64_t* c_dilation, int c_ceil_mode, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto kernel_size = to_plain<int64_t*>(c_kernel_size, "kernel_size");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto ceil_mode = to_plain<int>(c_ceil_mode, "ceil_mode");
  deliver(ops::max_pool2d(input, span(kernel_size, 2), span(stride, 2), span(padding, 2), span(dilation, 2), ceil_mode), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_avg_pool2d(
    FlodlTensor c_input, int64_t* c_kernel_size, int64_t* c_stride, int64_t* c_padding,
    int c_ceil_mode, int c_count_include_pad, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto kernel_size = to_plain<int64_t*>(c_kernel_size, "kernel_size");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto ceil_mode = to_plain<int>(c_ceil_mode, "ceil_mode");
  [[maybe_unused]] const auto count_include_pad = to_plain<int>(c_count_include_pad, "count_include_pad");
  deliver(ops::avg_pool2d(input, span(kernel_size, 2), span(stride, 2), span(padding, 2), ceil_mode, count_include_pad), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_adaptive_avg_pool2d(
    FlodlTensor c_input, int64_t* c_output_size, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto output_size = to_plain<int64_t*>(c_output_size, "output_size");
  deliver(ops::adaptive_avg_pool2d(input, span(output_size, 2)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_adaptive_max_pool2d(
    FlodlTensor c_input, int64_t* c_output_size, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto output_size = to_plain<int64_t*>(c_output_size, "output_size");
  deliver(std::get<0>(ops::adaptive_max_pool2d(input, span(output_size, 2))), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_im2col(
    FlodlTensor c_input, int64_t* c_kernel_size, int64_t* c_dilation, int64_t* c_padding,
    int64_t* c_stride, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto kernel_size = to_plain<int64_t*>(c_kernel_size, "kernel_size");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  deliver(ops::im2col(input, span(kernel_size, 2), span(dilation, 2), span(padding, 2), span(stride, 2)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_col2im(
    FlodlTensor c_input, int64_t* c_output_size, int64_t* c_kernel_size, int64_t* c_dilation,
    int64_t* c_padding, int64_t* c_stride, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto output_size = to_plain<int64_t*>(c_output_size, "output_size");
  [[maybe_unused]] const auto kernel_size = to_plain<int64_t*>(c_kernel_size, "kernel_size");
  [[maybe_unused]] const auto dilation = to_plain<int64_t*>(c_dilation, "dilation");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto stride = to_plain<int64_t*>(c_stride, "stride");
  deliver(ops::col2im(input, span(output_size, 2), span(kernel_size, 2), span(dilation, 2), span(padding, 2), span(stride, 2)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_interpolate(
    FlodlTensor c_input, int64_t* c_output_size, int c_ndim, int c_mode, int c_align_corners,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto output_size = to_plain<int64_t*>(c_output_size, "output_size");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto mode = to_plain<int>(c_mode, "mode");
  [[maybe_unused]] const auto align_corners = to_plain<int>(c_align_corners, "align_corners");
  deliver(interpolate(input, span(output_size, ndim), mode, align_corners), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_grid_sample(
    FlodlTensor c_input, FlodlTensor c_grid, int c_mode, int c_padding_mode,
    int c_align_corners, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto grid = to_required<Borrowed<Tensor>>(c_grid, "grid");
  [[maybe_unused]] const auto mode = to_plain<int>(c_mode, "mode");
  [[maybe_unused]] const auto padding_mode = to_plain<int>(c_padding_mode, "padding_mode");
  [[maybe_unused]] const auto align_corners = to_plain<int>(c_align_corners, "align_corners");
  deliver(ops::grid_sample(input, grid, opsmith::GridMode(mode), opsmith::GridPadding(padding_mode), bool(align_corners)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_pixel_shuffle(
    FlodlTensor c_input, int64_t c_upscale_factor, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto upscale_factor = to_plain<int64_t>(c_upscale_factor, "upscale_factor");
  deliver(ops::pixel_shuffle(input, upscale_factor), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_pixel_unshuffle(
    FlodlTensor c_input, int64_t c_downscale_factor, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto downscale_factor = to_plain<int64_t>(c_downscale_factor, "downscale_factor");
  deliver(ops::pixel_unshuffle(input, downscale_factor), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_native_layer_norm(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, int64_t c_normalized_size,
    double c_eps, FlodlTensor* c_output, FlodlTensor* c_mean, FlodlTensor* c_rstd) try {
  require(c_output, "output");
  require(c_mean, "mean");
  require(c_rstd, "rstd");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_plain<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto normalized_size = to_plain<int64_t>(c_normalized_size, "normalized_size");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  deliver(ops::native_layer_norm(input, {normalized_size}, weight, bias, eps), c_output, c_mean, c_rstd);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_group_norm(
    FlodlTensor c_input, int64_t c_num_groups, FlodlTensor c_weight, FlodlTensor c_bias,
    double c_eps, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto num_groups = to_plain<int64_t>(c_num_groups, "num_groups");
  [[maybe_unused]] const auto weight = to_plain<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  deliver(ops::group_norm(input, num_groups, weight, bias, eps), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_batch_norm(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, FlodlTensor c_running_mean,
    FlodlTensor c_running_var, int c_training, double c_momentum, double c_eps,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_plain<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto running_mean = to_plain<Borrowed<Tensor>>(c_running_mean, "running_mean");
  [[maybe_unused]] const auto running_var = to_plain<Borrowed<Tensor>>(c_running_var, "running_var");
  [[maybe_unused]] const auto training = to_plain<int>(c_training, "training");
  [[maybe_unused]] const auto momentum = to_plain<double>(c_momentum, "momentum");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  deliver(ops::batch_norm(input, running_mean, running_var, weight, bias, training, momentum, eps), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_instance_norm(
    FlodlTensor c_input, FlodlTensor c_weight, FlodlTensor c_bias, FlodlTensor c_running_mean,
    FlodlTensor c_running_var, int c_use_input_stats, double c_momentum, double c_eps,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto weight = to_plain<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto bias = to_plain<Borrowed<Tensor>>(c_bias, "bias");
  [[maybe_unused]] const auto running_mean = to_plain<Borrowed<Tensor>>(c_running_mean, "running_mean");
  [[maybe_unused]] const auto running_var = to_plain<Borrowed<Tensor>>(c_running_var, "running_var");
  [[maybe_unused]] const auto use_input_stats = to_plain<int>(c_use_input_stats, "use_input_stats");
  [[maybe_unused]] const auto momentum = to_plain<double>(c_momentum, "momentum");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  deliver(ops::instance_norm(input, running_mean, running_var, weight, bias, use_input_stats, momentum, eps), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_normalize(FlodlTensor c_t, double c_p, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto p = to_plain<double>(c_p, "p");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::normalize(t, p, {dim}), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cosine_similarity(
    FlodlTensor c_a, FlodlTensor c_b, int64_t c_dim, double c_eps, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  [[maybe_unused]] const auto dim = to_plain<int64_t>(c_dim, "dim");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  deliver(ops::cosine_similarity(a, b, dim, eps), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cdist(FlodlTensor c_x, FlodlTensor c_y, double c_p, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto x = to_required<Borrowed<Tensor>>(c_x, "x");
  [[maybe_unused]] const auto y = to_required<Borrowed<Tensor>>(c_y, "y");
  [[maybe_unused]] const auto p = to_plain<double>(c_p, "p");
  deliver(ops::cdist(x, y, p), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_dropout(FlodlTensor c_input, double c_p, int c_training, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto p = to_plain<double>(c_p, "p");
  [[maybe_unused]] const auto training = to_plain<int>(c_training, "training");
  deliver(ops::dropout(input, p, training), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_feature_dropout(
    FlodlTensor c_input, double c_p, int c_training, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto p = to_plain<double>(c_p, "p");
  [[maybe_unused]] const auto training = to_plain<int>(c_training, "training");
  deliver(ops::feature_dropout(input, p, training), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_embedding(
    FlodlTensor c_weight, FlodlTensor c_indices, int64_t c_padding_idx,
    int c_scale_grad_by_freq, int c_sparse, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto indices = to_required<Borrowed<Tensor>>(c_indices, "indices");
  [[maybe_unused]] const auto padding_idx = to_plain<int64_t>(c_padding_idx, "padding_idx");
  [[maybe_unused]] const auto scale_grad_by_freq = to_plain<int>(c_scale_grad_by_freq, "scale_grad_by_freq");
  [[maybe_unused]] const auto sparse = to_plain<int>(c_sparse, "sparse");
  deliver(ops::embedding(weight, indices, padding_idx, scale_grad_by_freq, sparse), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_embedding_bag(
    FlodlTensor c_weight, FlodlTensor c_indices, FlodlTensor c_offsets, int64_t c_mode,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto weight = to_required<Borrowed<Tensor>>(c_weight, "weight");
  [[maybe_unused]] const auto indices = to_required<Borrowed<Tensor>>(c_indices, "indices");
  [[maybe_unused]] const auto offsets = to_required<Borrowed<Tensor>>(c_offsets, "offsets");
  [[maybe_unused]] const auto mode = to_choice_of_three<opsmith::BagMode>(c_mode, "mode");
  deliver(ops::embedding_bag(weight, indices, offsets, false, mode), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_scaled_dot_product_attention(
    FlodlTensor c_query, FlodlTensor c_key, FlodlTensor c_value, FlodlTensor c_attn_mask,
    double c_dropout_p, int c_is_causal, double c_scale, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto query = to_required<Borrowed<Tensor>>(c_query, "query");
  [[maybe_unused]] const auto key = to_required<Borrowed<Tensor>>(c_key, "key");
  [[maybe_unused]] const auto value = to_required<Borrowed<Tensor>>(c_value, "value");
  [[maybe_unused]] const auto attn_mask = to_plain<Borrowed<Tensor>>(c_attn_mask, "attn_mask");
  [[maybe_unused]] const auto dropout_p = to_plain<double>(c_dropout_p, "dropout_p");
  [[maybe_unused]] const auto is_causal = to_plain<int>(c_is_causal, "is_causal");
  [[maybe_unused]] const auto scale = to_plain<double>(c_scale, "scale");
  deliver(ops::scaled_dot_product_attention(query, key, value, attn_mask, dropout_p, is_causal, scale > 0 ? std::optional(scale) : std::nullopt), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gru_cell(
    FlodlTensor c_input, FlodlTensor c_hx, FlodlTensor c_w_ih, FlodlTensor c_w_hh,
    FlodlTensor c_b_ih, FlodlTensor c_b_hh, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto hx = to_required<Borrowed<Tensor>>(c_hx, "hx");
  [[maybe_unused]] const auto w_ih = to_required<Borrowed<Tensor>>(c_w_ih, "w_ih");
  [[maybe_unused]] const auto w_hh = to_required<Borrowed<Tensor>>(c_w_hh, "w_hh");
  [[maybe_unused]] const auto b_ih = to_required<Borrowed<Tensor>>(c_b_ih, "b_ih");
  [[maybe_unused]] const auto b_hh = to_required<Borrowed<Tensor>>(c_b_hh, "b_hh");
  deliver(ops::gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_lstm_cell(
    FlodlTensor c_input, FlodlTensor c_hx, FlodlTensor c_cx, FlodlTensor c_w_ih,
    FlodlTensor c_w_hh, FlodlTensor c_b_ih, FlodlTensor c_b_hh, FlodlTensor* c_h_out,
    FlodlTensor* c_c_out) try {
  require(c_h_out, "h_out");
  require(c_c_out, "c_out");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto hx = to_required<Borrowed<Tensor>>(c_hx, "hx");
  [[maybe_unused]] const auto cx = to_required<Borrowed<Tensor>>(c_cx, "cx");
  [[maybe_unused]] const auto w_ih = to_required<Borrowed<Tensor>>(c_w_ih, "w_ih");
  [[maybe_unused]] const auto w_hh = to_required<Borrowed<Tensor>>(c_w_hh, "w_hh");
  [[maybe_unused]] const auto b_ih = to_required<Borrowed<Tensor>>(c_b_ih, "b_ih");
  [[maybe_unused]] const auto b_hh = to_required<Borrowed<Tensor>>(c_b_hh, "b_hh");
  deliver(ops::lstm_cell(input, {hx, cx}, w_ih, w_hh, b_ih, b_hh), c_h_out, c_c_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_lstm(
    FlodlTensor c_input, FlodlTensor c_h_0, FlodlTensor c_c_0, const FlodlTensor* c_params,
    int64_t c_num_params, int64_t c_num_layers, bool c_batch_first, bool c_flatten,
    FlodlTensor* c_output, FlodlTensor* c_h_n, FlodlTensor* c_c_n) try {
  require(c_output, "output");
  require(c_h_n, "h_n");
  require(c_c_n, "c_n");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto h_0 = to_required<Borrowed<Tensor>>(c_h_0, "h_0");
  [[maybe_unused]] const auto c_0 = to_required<Borrowed<Tensor>>(c_c_0, "c_0");
  [[maybe_unused]] const auto params = to_plain<const FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto num_params = to_plain<int64_t>(c_num_params, "num_params");
  [[maybe_unused]] const auto num_layers = to_plain<int64_t>(c_num_layers, "num_layers");
  [[maybe_unused]] const auto batch_first = to_plain<bool>(c_batch_first, "batch_first");
  [[maybe_unused]] const auto flatten = to_plain<bool>(c_flatten, "flatten");
  deliver(ops::lstm_cached(input, {h_0, c_0}, rnn_params(span(params, num_params), 2, num_layers, batch_first, flatten), true, num_layers, 0, true, false, batch_first), c_output, c_h_n, c_c_n);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gru(
    FlodlTensor c_input, FlodlTensor c_h_0, const FlodlTensor* c_params, int64_t c_num_params,
    int64_t c_num_layers, bool c_batch_first, bool c_flatten, FlodlTensor* c_output,
    FlodlTensor* c_h_n) try {
  require(c_output, "output");
  require(c_h_n, "h_n");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto h_0 = to_required<Borrowed<Tensor>>(c_h_0, "h_0");
  [[maybe_unused]] const auto params = to_plain<const FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto num_params = to_plain<int64_t>(c_num_params, "num_params");
  [[maybe_unused]] const auto num_layers = to_plain<int64_t>(c_num_layers, "num_layers");
  [[maybe_unused]] const auto batch_first = to_plain<bool>(c_batch_first, "batch_first");
  [[maybe_unused]] const auto flatten = to_plain<bool>(c_flatten, "flatten");
  deliver(ops::gru_cached(input, h_0, rnn_params(span(params, num_params), 3, num_layers, batch_first, flatten), true, num_layers, 0, true, false, batch_first), c_output, c_h_n);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_rnn_params_create(
    const FlodlTensor* c_params, int64_t c_num_params, int64_t c_mode, int64_t c_num_layers,
    bool c_batch_first, bool c_flatten, void** c_out) try {
  require(c_out, "out");
  [[maybe_unused]] const auto params = to_plain<const FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto num_params = to_plain<int64_t>(c_num_params, "num_params");
  [[maybe_unused]] const auto mode = to_plain<int64_t>(c_mode, "mode");
  [[maybe_unused]] const auto num_layers = to_plain<int64_t>(c_num_layers, "num_layers");
  [[maybe_unused]] const auto batch_first = to_plain<bool>(c_batch_first, "batch_first");
  [[maybe_unused]] const auto flatten = to_plain<bool>(c_flatten, "flatten");
  deliver(rnn_params(span(params, num_params), mode, num_layers, batch_first, flatten), c_out);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_rnn_params_free(void* c_rp) try {
  [[maybe_unused]] const auto rp = to_plain<Borrowed<opsmith::TensorList>>(c_rp, "rp");
  dispose(rp);
} catch (...) {
  return;
}

char* flodl_lstm_cached(
    FlodlTensor c_input, FlodlTensor c_h_0, FlodlTensor c_c_0, void* c_rp,
    int64_t c_num_layers, bool c_batch_first, FlodlTensor* c_output, FlodlTensor* c_h_n,
    FlodlTensor* c_c_n) try {
  require(c_output, "output");
  require(c_h_n, "h_n");
  require(c_c_n, "c_n");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto h_0 = to_required<Borrowed<Tensor>>(c_h_0, "h_0");
  [[maybe_unused]] const auto c_0 = to_required<Borrowed<Tensor>>(c_c_0, "c_0");
  [[maybe_unused]] const auto rp = to_required<Borrowed<opsmith::TensorList>>(c_rp, "rp");
  [[maybe_unused]] const auto num_layers = to_plain<int64_t>(c_num_layers, "num_layers");
  [[maybe_unused]] const auto batch_first = to_plain<bool>(c_batch_first, "batch_first");
  deliver(ops::lstm_cached(input, {h_0, c_0}, rp, true, num_layers, 0, true, false, batch_first), c_output, c_h_n, c_c_n);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gru_cached(
    FlodlTensor c_input, FlodlTensor c_h_0, void* c_rp, int64_t c_num_layers,
    bool c_batch_first, FlodlTensor* c_output, FlodlTensor* c_h_n) try {
  require(c_output, "output");
  require(c_h_n, "h_n");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto h_0 = to_required<Borrowed<Tensor>>(c_h_0, "h_0");
  [[maybe_unused]] const auto rp = to_required<Borrowed<opsmith::TensorList>>(c_rp, "rp");
  [[maybe_unused]] const auto num_layers = to_plain<int64_t>(c_num_layers, "num_layers");
  [[maybe_unused]] const auto batch_first = to_plain<bool>(c_batch_first, "batch_first");
  deliver(ops::gru_cached(input, h_0, rp, true, num_layers, 0, true, false, batch_first), c_output, c_h_n);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mse_loss(
    FlodlTensor c_pred, FlodlTensor c_target, int64_t c_reduction, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto pred = to_required<Borrowed<Tensor>>(c_pred, "pred");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  deliver(ops::mse_loss(pred, target, reduction), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_l1_loss(
    FlodlTensor c_pred, FlodlTensor c_target, int64_t c_reduction, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto pred = to_required<Borrowed<Tensor>>(c_pred, "pred");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  deliver(ops::l1_loss(pred, target, reduction), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_smooth_l1_loss(
    FlodlTensor c_pred, FlodlTensor c_target, int64_t c_reduction, double c_beta,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto pred = to_required<Borrowed<Tensor>>(c_pred, "pred");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  [[maybe_unused]] const auto beta = to_plain<double>(c_beta, "beta");
  deliver(ops::smooth_l1_loss(pred, target, reduction, beta), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_bce_loss(
    FlodlTensor c_pred, FlodlTensor c_target, int64_t c_reduction, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto pred = to_required<Borrowed<Tensor>>(c_pred, "pred");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  deliver(ops::binary_cross_entropy(pred, target, {}, reduction), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_bce_with_logits_loss(
    FlodlTensor c_pred, FlodlTensor c_target, int64_t c_reduction, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto pred = to_required<Borrowed<Tensor>>(c_pred, "pred");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  deliver(ops::binary_cross_entropy_with_logits(pred, target, {}, reduction), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cross_entropy_loss(
    FlodlTensor c_pred, FlodlTensor c_target, int64_t c_reduction, int64_t c_ignore_index,
    double c_label_smoothing, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto pred = to_required<Borrowed<Tensor>>(c_pred, "pred");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  [[maybe_unused]] const auto ignore_index = to_plain<int64_t>(c_ignore_index, "ignore_index");
  [[maybe_unused]] const auto label_smoothing = to_plain<double>(c_label_smoothing, "label_smoothing");
  deliver(ops::cross_entropy(pred, target, {}, ignore_index, reduction, label_smoothing), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nll_loss(
    FlodlTensor c_input, FlodlTensor c_target, int64_t c_reduction, int64_t c_ignore_index,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  [[maybe_unused]] const auto ignore_index = to_plain<int64_t>(c_ignore_index, "ignore_index");
  deliver(ops::nll_loss(input, target, {}, ignore_index, reduction), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_kl_div_loss(
    FlodlTensor c_input, FlodlTensor c_target, int64_t c_reduction, int c_log_target,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto target = to_required<Borrowed<Tensor>>(c_target, "target");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  [[maybe_unused]] const auto log_target = to_plain<int>(c_log_target, "log_target");
  deliver(ops::kl_div(input, target, std::array{"none", "mean", "sum"}[int(reduction)], log_target), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ctc_loss(
    FlodlTensor c_log_probs, FlodlTensor c_targets, FlodlTensor c_input_lengths,
    FlodlTensor c_target_lengths, int64_t c_blank, int64_t c_reduction, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto log_probs = to_required<Borrowed<Tensor>>(c_log_probs, "log_probs");
  [[maybe_unused]] const auto targets = to_required<Borrowed<Tensor>>(c_targets, "targets");
  [[maybe_unused]] const auto input_lengths = to_required<Borrowed<Tensor>>(c_input_lengths, "input_lengths");
  [[maybe_unused]] const auto target_lengths = to_required<Borrowed<Tensor>>(c_target_lengths, "target_lengths");
  [[maybe_unused]] const auto blank = to_plain<int64_t>(c_blank, "blank");
  [[maybe_unused]] const auto reduction = to_choice_of_three<opsmith::Reduction>(c_reduction, "reduction");
  deliver(ops::ctc_loss(log_probs, targets, input_lengths, target_lengths, blank, reduction), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sum(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::sum(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mean(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::mean(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_prod(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::prod(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_min(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::min(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_max(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::max(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_median(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::median(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_count_nonzero(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::count_nonzero(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_var(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::var(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_std_op(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::std(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_norm(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::linalg_vector_norm(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sum_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::sum_dim(t, {dim}, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_mean_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::mean_dim(t, {dim}, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_logsumexp(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::logsumexp(t, {dim}, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sum_dims(
    FlodlTensor c_t, int64_t* c_dims, int c_ndims, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dims = to_plain<int64_t*>(c_dims, "dims");
  [[maybe_unused]] const auto ndims = to_plain<int>(c_ndims, "ndims");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::sum_dim(t, span(dims, ndims), keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_var_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::var_dim(t, {dim}, true, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_std_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::std_dim(t, {dim}, true, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_prod_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::prod_dim(t, dim, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_median_dim(
    FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_values, FlodlTensor* c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::median_dim(t, dim, keepdim), c_values, c_indices);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_argmax(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::argmax(t, dim, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_argmin(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::argmin(t, dim, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_min_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(std::get<0>(ops::min_dim(t, dim, keepdim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_max_dim(FlodlTensor c_t, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(std::get<0>(ops::max_dim(t, dim, keepdim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_norm_p_dim(
    FlodlTensor c_t, double c_p, int c_dim, int c_keepdim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto p = to_plain<double>(c_p, "p");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto keepdim = to_plain<int>(c_keepdim, "keepdim");
  deliver(ops::linalg_vector_norm(t, p, {dim}, keepdim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_count_nonzero_dim(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::count_nonzero(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cumsum(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::cumsum(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cumprod(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::cumprod(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_softmax(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::softmax(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_log_softmax(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::log_softmax(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_sort(
    FlodlTensor c_t, int c_dim, int c_descending, FlodlTensor* c_values,
    FlodlTensor* c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto descending = to_plain<int>(c_descending, "descending");
  deliver(ops::sort(t, dim, descending), c_values, c_indices);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_argsort(FlodlTensor c_t, int c_dim, int c_descending, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto descending = to_plain<int>(c_descending, "descending");
  deliver(ops::argsort(t, dim, descending), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_topk(
    FlodlTensor c_t, int64_t c_k, int c_dim, int c_largest, int c_sorted,
    FlodlTensor* c_values, FlodlTensor* c_indices) try {
  require(c_values, "values");
  require(c_indices, "indices");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto k = to_plain<int64_t>(c_k, "k");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto largest = to_plain<int>(c_largest, "largest");
  [[maybe_unused]] const auto sorted = to_plain<int>(c_sorted, "sorted");
  deliver(ops::topk(t, k, dim, largest, sorted), c_values, c_indices);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_nonzero(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::nonzero(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_searchsorted(
    FlodlTensor c_sorted_seq, FlodlTensor c_values, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto sorted_seq = to_required<Borrowed<Tensor>>(c_sorted_seq, "sorted_seq");
  [[maybe_unused]] const auto values = to_required<Borrowed<Tensor>>(c_values, "values");
  deliver(ops::searchsorted(sorted_seq, values), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_unique(
    FlodlTensor c_t, int c_sorted, int c_return_inverse, FlodlTensor* c_output,
    FlodlTensor* c_inverse_indices) try {
  require(c_output, "output");
  require(c_inverse_indices, "inverse_indices");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto sorted = to_plain<int>(c_sorted, "sorted");
  [[maybe_unused]] const auto return_inverse = to_plain<int>(c_return_inverse, "return_inverse");
  deliver(with_inverse(ops::unique_flat(t, sorted, return_inverse), return_inverse), c_output, c_inverse_indices);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_unique_consecutive(
    FlodlTensor c_t, int c_return_inverse, FlodlTensor* c_output,
    FlodlTensor* c_inverse_indices) try {
  require(c_output, "output");
  require(c_inverse_indices, "inverse_indices");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto return_inverse = to_plain<int>(c_return_inverse, "return_inverse");
  deliver(with_inverse(ops::unique_consecutive(t, return_inverse), return_inverse), c_output, c_inverse_indices);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_reshape(FlodlTensor c_t, int64_t* c_shape, int c_ndim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  deliver(ops::reshape(t, span(shape, ndim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_expand(FlodlTensor c_t, int64_t* c_new_shape, int c_ndim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto new_shape = to_plain<int64_t*>(c_new_shape, "new_shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  deliver(ops::contiguous(ops::expand(t, span(new_shape, ndim))), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_permute(FlodlTensor c_t, int64_t* c_dims, int c_ndim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dims = to_plain<int64_t*>(c_dims, "dims");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  deliver(ops::permute(t, span(dims, ndim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_flip(FlodlTensor c_t, int64_t* c_dims, int c_ndim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dims = to_plain<int64_t*>(c_dims, "dims");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  deliver(ops::flip(t, span(dims, ndim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_tile(FlodlTensor c_t, int64_t* c_reps, int c_ndim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto reps = to_plain<int64_t*>(c_reps, "reps");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  deliver(ops::tile(t, span(reps, ndim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_repeat(FlodlTensor c_t, int64_t* c_repeats, int c_ndim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto repeats = to_plain<int64_t*>(c_repeats, "repeats");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  deliver(ops::repeat(t, span(repeats, ndim)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_transpose(FlodlTensor c_t, int c_dim0, int c_dim1, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim0 = to_plain<int>(c_dim0, "dim0");
  [[maybe_unused]] const auto dim1 = to_plain<int>(c_dim1, "dim1");
  deliver(ops::transpose(t, dim0, dim1), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_select(FlodlTensor c_t, int c_dim, int64_t c_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_plain<int64_t>(c_index, "index");
  deliver(ops::select(t, dim, index), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_narrow(
    FlodlTensor c_t, int c_dim, int64_t c_start, int64_t c_length, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto start = to_plain<int64_t>(c_start, "start");
  [[maybe_unused]] const auto length = to_plain<int64_t>(c_length, "length");
  deliver(ops::narrow(t, dim, start, length), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_squeeze(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::squeeze_dim(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_unsqueeze(FlodlTensor c_t, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::unsqueeze(t, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_flatten(FlodlTensor c_t, int c_start_dim, int c_end_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto start_dim = to_plain<int>(c_start_dim, "start_dim");
  [[maybe_unused]] const auto end_dim = to_plain<int>(c_end_dim, "end_dim");
  deliver(ops::flatten(t, start_dim, end_dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_diagonal(
    FlodlTensor c_t, int64_t c_offset, int c_dim1, int c_dim2, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto offset = to_plain<int64_t>(c_offset, "offset");
  [[maybe_unused]] const auto dim1 = to_plain<int>(c_dim1, "dim1");
  [[maybe_unused]] const auto dim2 = to_plain<int>(c_dim2, "dim2");
  deliver(ops::diagonal(t, offset, dim1, dim2), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_movedim(FlodlTensor c_t, int64_t c_src, int64_t c_dst, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto src = to_plain<int64_t>(c_src, "src");
  [[maybe_unused]] const auto dst = to_plain<int64_t>(c_dst, "dst");
  deliver(ops::movedim_int(t, src, dst), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_roll(FlodlTensor c_t, int64_t c_shift, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto shift = to_plain<int64_t>(c_shift, "shift");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::roll(t, {shift}, {dim}), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_triu(FlodlTensor c_t, int64_t c_diagonal, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto diagonal = to_plain<int64_t>(c_diagonal, "diagonal");
  deliver(ops::triu(t, diagonal), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_tril(FlodlTensor c_t, int64_t c_diagonal, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto diagonal = to_plain<int64_t>(c_diagonal, "diagonal");
  deliver(ops::tril(t, diagonal), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_chunk(
    FlodlTensor c_t, int c_chunks, int c_dim, FlodlTensor** c_results, int* c_count) try {
  require(c_results, "results");
  require(c_count, "count");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto chunks = to_plain<int>(c_chunks, "chunks");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(pieces(ops::chunk(t, chunks, dim), true), c_results, c_count);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_split(
    FlodlTensor c_t, int64_t c_split_size, int c_dim, FlodlTensor** c_results, int* c_count) try {
  require(c_results, "results");
  require(c_count, "count");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto split_size = to_plain<int64_t>(c_split_size, "split_size");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(pieces(ops::split(t, split_size, dim), true), c_results, c_count);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_unbind(FlodlTensor c_t, int c_dim, FlodlTensor** c_results, int* c_count) try {
  require(c_results, "results");
  require(c_count, "count");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(pieces(ops::unbind(t, dim), true), c_results, c_count);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_meshgrid(
    FlodlTensor* c_tensors, int c_count, FlodlTensor** c_results, int* c_result_count) try {
  require(c_results, "results");
  require(c_result_count, "result_count");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  deliver(pieces(ops::meshgrid(span(tensors, count)), false), c_results, c_result_count);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cat2(FlodlTensor c_a, FlodlTensor c_b, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto a = to_required<Borrowed<Tensor>>(c_a, "a");
  [[maybe_unused]] const auto b = to_required<Borrowed<Tensor>>(c_b, "b");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::cat({a, b}, dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_cat(FlodlTensor* c_tensors, int c_count, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::cat(span(tensors, count), dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_stack(FlodlTensor* c_tensors, int c_count, int c_dim, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  deliver(ops::stack(span(tensors, count), dim), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_pad(
    FlodlTensor c_t, int64_t* c_padding, int c_pad_len, double c_value, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto pad_len = to_plain<int>(c_pad_len, "pad_len");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  deliver(ops::constant_pad_nd(t, span(padding, pad_len), value), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_pad_mode(
    FlodlTensor c_t, int64_t* c_padding, int c_pad_len, int c_mode, double c_value,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto padding = to_plain<int64_t*>(c_padding, "padding");
  [[maybe_unused]] const auto pad_len = to_plain<int>(c_pad_len, "pad_len");
  [[maybe_unused]] const auto mode = to_plain<int>(c_mode, "mode");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  deliver(pad(t, span(padding, pad_len), mode, value), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_gather(FlodlTensor c_t, int c_dim, FlodlTensor c_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_required<Borrowed<Tensor>>(c_index, "index");
  deliver(ops::gather(t, dim, index), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_scatter(
    FlodlTensor c_t, int c_dim, FlodlTensor c_index, FlodlTensor c_src, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_required<Borrowed<Tensor>>(c_index, "index");
  [[maybe_unused]] const auto src = to_required<Borrowed<Tensor>>(c_src, "src");
  deliver(ops::scatter(t, dim, index, src), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_scatter_add(
    FlodlTensor c_t, int c_dim, FlodlTensor c_index, FlodlTensor c_src, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_required<Borrowed<Tensor>>(c_index, "index");
  [[maybe_unused]] const auto src = to_required<Borrowed<Tensor>>(c_src, "src");
  deliver(ops::scatter_add(t, dim, index, src), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_index_select(
    FlodlTensor c_t, int c_dim, FlodlTensor c_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_required<Borrowed<Tensor>>(c_index, "index");
  deliver(ops::index_select(t, dim, index), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_index_add(
    FlodlTensor c_t, int c_dim, FlodlTensor c_index, FlodlTensor c_src, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_required<Borrowed<Tensor>>(c_index, "index");
  [[maybe_unused]] const auto src = to_required<Borrowed<Tensor>>(c_src, "src");
  deliver(ops::index_add(t, dim, index, src), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_select_scatter(
    FlodlTensor c_input, FlodlTensor c_src, int c_dim, int64_t c_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto src = to_required<Borrowed<Tensor>>(c_src, "src");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto index = to_plain<int64_t>(c_index, "index");
  deliver(select_scatter(input, src, dim, index), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_narrow_scatter(
    FlodlTensor c_input, FlodlTensor c_src, int c_dim, int64_t c_start, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto input = to_required<Borrowed<Tensor>>(c_input, "input");
  [[maybe_unused]] const auto src = to_required<Borrowed<Tensor>>(c_src, "src");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  [[maybe_unused]] const auto start = to_plain<int64_t>(c_start, "start");
  deliver(narrow_scatter(input, src, dim, start), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_zeros(
    int64_t* c_shape, int c_ndim, int c_dtype, int c_device_type, int c_device_index,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::zeros(span(shape, ndim), dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ones(
    int64_t* c_shape, int c_ndim, int c_dtype, int c_device_type, int c_device_index,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::ones(span(shape, ndim), dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_empty(
    int64_t* c_shape, int c_ndim, int c_dtype, int c_device_type, int c_device_index,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::empty(span(shape, ndim), dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_rand(
    int64_t* c_shape, int c_ndim, int c_dtype, int c_device_type, int c_device_index,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::rand(span(shape, ndim), {}, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_randn(
    int64_t* c_shape, int c_ndim, int c_dtype, int c_device_type, int c_device_index,
    FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::randn(span(shape, ndim), {}, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_full(
    int64_t* c_shape, int c_ndim, double c_value, int c_dtype, int c_device_type,
    int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::full(span(shape, ndim), value, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_randint(
    int64_t c_low, int64_t c_high, int64_t* c_shape, int c_ndim, int c_dtype,
    int c_device_type, int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto low = to_plain<int64_t>(c_low, "low");
  [[maybe_unused]] const auto high = to_plain<int64_t>(c_high, "high");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::randint_low(low, high, span(shape, ndim), {}, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_eye(
    int64_t c_n, int c_dtype, int c_device_type, int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto n = to_plain<int64_t>(c_n, "n");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::eye(n, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_randperm(
    int64_t c_n, int c_dtype, int c_device_type, int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto n = to_plain<int64_t>(c_n, "n");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::randperm(n, {}, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_arange(
    double c_start, double c_end, double c_step, int c_dtype, int c_device_type,
    int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto start = to_plain<double>(c_start, "start");
  [[maybe_unused]] const auto end = to_plain<double>(c_end, "end");
  [[maybe_unused]] const auto step = to_plain<double>(c_step, "step");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::arange_start(start, end, step, dtype, {}, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_linspace(
    double c_start, double c_end, int64_t c_steps, int c_dtype, int c_device_type,
    int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto start = to_plain<double>(c_start, "start");
  [[maybe_unused]] const auto end = to_plain<double>(c_end, "end");
  [[maybe_unused]] const auto steps = to_plain<int64_t>(c_steps, "steps");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::to(ops::linspace(start, end, steps, dtype), device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_from_blob(
    void* c_data, int64_t* c_shape, int c_ndim, int c_dtype, int c_device_type,
    int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto data = to_plain<void*>(c_data, "data");
  [[maybe_unused]] const auto shape = to_plain<int64_t*>(c_shape, "shape");
  [[maybe_unused]] const auto ndim = to_plain<int>(c_ndim, "ndim");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::to(copy_in(data, span(shape, ndim), dtype), device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_copy_data(FlodlTensor c_t, void* c_buffer, int64_t c_buffer_bytes) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto buffer = to_plain<void*>(c_buffer, "buffer");
  [[maybe_unused]] const auto buffer_bytes = to_plain<int64_t>(c_buffer_bytes, "buffer_bytes");
  copy_out(t, buffer, buffer_bytes);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_zeros_like(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::zeros_like(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_ones_like(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::ones_like(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_rand_like(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::rand_like(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_randn_like(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::randn_like(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_bernoulli(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::bernoulli(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_full_like(FlodlTensor c_t, double c_value, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto value = to_plain<double>(c_value, "value");
  deliver(ops::full_like(t, value), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_multinomial(
    FlodlTensor c_probs, int64_t c_num_samples, int c_replacement, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto probs = to_required<Borrowed<Tensor>>(c_probs, "probs");
  [[maybe_unused]] const auto num_samples = to_plain<int64_t>(c_num_samples, "num_samples");
  [[maybe_unused]] const auto replacement = to_plain<int>(c_replacement, "replacement");
  deliver(ops::multinomial(probs, num_samples, replacement), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_one_hot(FlodlTensor c_t, int64_t c_num_classes, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto num_classes = to_plain<int64_t>(c_num_classes, "num_classes");
  deliver(ops::to_float32(ops::one_hot(t, num_classes)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_free_tensor(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_plain<Borrowed<Tensor>>(c_t, "t");
  dispose(t);
} catch (...) {
  return;
}

void flodl_free_string(char* c_s) try {
  [[maybe_unused]] const auto s = to_plain<char*>(c_s, "s");
  free_text(s);
} catch (...) {
  return;
}

char* flodl_shallow_clone(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::tensor_retain(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_deep_clone(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::clone(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

int flodl_ndim(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::tensor_dim(t);
} catch (...) {
  return -1;
}

int64_t flodl_shape(FlodlTensor c_t, int c_dim) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dim = to_plain<int>(c_dim, "dim");
  return ops::tensor_size(t, dim);
} catch (...) {
  return -1;
}

int flodl_dtype(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return dtype_code(int(ops::tensor_dtype(t)));
} catch (...) {
  return -1;
}

int flodl_device_type(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::tensor_is_cuda(t);
} catch (...) {
  return -1;
}

int flodl_device_index(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return std::max(ops::tensor_device(t).index, 0);
} catch (...) {
  return -1;
}

int64_t flodl_numel(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::tensor_numel(t);
} catch (...) {
  return -1;
}

int64_t flodl_storage_nbytes(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::tensor_storage_nbytes(t);
} catch (...) {
  return -1;
}

int flodl_is_contiguous(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::tensor_is_contiguous(t);
} catch (...) {
  return -1;
}

int flodl_is_channels_last(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::tensor_is_contiguous(t, opsmith::MemoryFormat::ChannelsLast);
} catch (...) {
  return -1;
}

char* flodl_contiguous(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::contiguous(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_to_channels_last(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::contiguous(t, opsmith::MemoryFormat::ChannelsLast), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_to_dtype(FlodlTensor c_t, int c_dtype, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  deliver(ops::to_dtype(t, dtype), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_to_device(
    FlodlTensor c_t, int c_device_type, int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::to(t, device(device_type, device_index)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_to_device_async(
    FlodlTensor c_t, int c_device_type, int c_device_index, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto device_index = to_plain<int>(c_device_index, "device_index");
  deliver(ops::to(t, device(device_type, device_index), {}, true), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_copy_(FlodlTensor c_dst, FlodlTensor c_src, int c_non_blocking) try {
  [[maybe_unused]] const auto dst = to_required<Borrowed<Tensor>>(c_dst, "dst");
  [[maybe_unused]] const auto src = to_required<Borrowed<Tensor>>(c_src, "src");
  [[maybe_unused]] const auto non_blocking = to_plain<int>(c_non_blocking, "non_blocking");
  ops::copy_(dst, src, non_blocking);
  return nullptr;
} catch (...) {
  return current_message();
}

int flodl_is_pinned(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::is_pinned(t);
} catch (...) {
  return -1;
}

void flodl_manual_seed(uint64_t c_seed) try {
  [[maybe_unused]] const auto seed = to_plain<uint64_t>(c_seed, "seed");
  ops::manual_seed(seed);
} catch (...) {
  return;
}

int flodl_malloc_trim() try {
  return ops::malloc_trim();
} catch (...) {
  return -1;
}

char* flodl_set_requires_grad(FlodlTensor c_t, int c_requires_grad, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto requires_grad = to_plain<int>(c_requires_grad, "requires_grad");
  deliver((ops::requires_grad_(t, requires_grad), ops::tensor_retain(t)), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

int flodl_requires_grad(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::requires_grad(t);
} catch (...) {
  return -1;
}

int flodl_is_leaf(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::is_leaf(t);
} catch (...) {
  return -1;
}

char* flodl_backward(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  ops::backward({t});
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_grad(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::get_grad(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_set_grad(FlodlTensor c_t, FlodlTensor c_grad) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  [[maybe_unused]] const auto grad = to_required<Borrowed<Tensor>>(c_grad, "grad");
  ops::set_grad(t, grad);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_zero_grad(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  ops::zero_grad({t}, false);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_zero_grad_set_to_none(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  ops::zero_grad({t}, true);
} catch (...) {
  return;
}

char* flodl_detach(FlodlTensor c_t, FlodlTensor* c_result) try {
  require(c_result, "result");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(ops::detach(t), c_result);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_detach_(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  ops::detach_(t);
  return nullptr;
} catch (...) {
  return current_message();
}

int64_t flodl_autograd_node_count(FlodlTensor c_t) try {
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  return ops::autograd_node_count(t);
} catch (...) {
  return -1;
}

char* flodl_ensure_grad_accumulator(FlodlTensor c_t, void** c_handle_out) try {
  require(c_handle_out, "handle_out");
  [[maybe_unused]] const auto t = to_required<Borrowed<Tensor>>(c_t, "t");
  deliver(grad_accumulator(t), c_handle_out);
  return nullptr;
} catch (...) {
  return current_message();
}

void flodl_grad_accumulator_delete(void* c_handle) try {
  [[maybe_unused]] const auto handle = to_plain<Borrowed<Tensor>>(c_handle, "handle");
  dispose(handle);
} catch (...) {
  return;
}

int flodl_is_grad_enabled() try {
  return ops::is_grad_enabled();
} catch (...) {
  return -1;
}

void* flodl_no_grad_guard_new() try {
  return new GradGuard(false);
} catch (...) {
  return nullptr;
}

void flodl_no_grad_guard_delete(void* c_guard) try {
  [[maybe_unused]] const auto guard = to_plain<GradGuard*>(c_guard, "guard");
  delete guard;
} catch (...) {
  return;
}

int flodl_is_autocast_enabled(int c_device_type) try {
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  return ops::is_autocast_enabled(device(device_type, 0).kind());
} catch (...) {
  return -1;
}

void* flodl_autocast_guard_new(int c_device_type, int c_dtype) try {
  [[maybe_unused]] const auto device_type = to_plain<int>(c_device_type, "device_type");
  [[maybe_unused]] const auto dtype = to_dtype<DType>(c_dtype, "dtype");
  return new AutocastGuard(device(device_type, 0).kind(), dtype);
} catch (...) {
  return nullptr;
}

void flodl_autocast_guard_delete(void* c_guard) try {
  [[maybe_unused]] const auto guard = to_plain<AutocastGuard*>(c_guard, "guard");
  delete guard;
} catch (...) {
  return;
}

char* flodl_adam_step(
    FlodlTensor c_param, FlodlTensor c_grad, FlodlTensor c_m, FlodlTensor c_v, double c_lr,
    double c_beta1, double c_beta2, double c_eps, double c_weight_decay, int64_t c_step) try {
  [[maybe_unused]] const auto param = to_required<Borrowed<Tensor>>(c_param, "param");
  [[maybe_unused]] const auto grad = to_required<Borrowed<Tensor>>(c_grad, "grad");
  [[maybe_unused]] const auto m = to_required<Borrowed<Tensor>>(c_m, "m");
  [[maybe_unused]] const auto v = to_required<Borrowed<Tensor>>(c_v, "v");
  [[maybe_unused]] const auto lr = to_plain<double>(c_lr, "lr");
  [[maybe_unused]] const auto beta1 = to_plain<double>(c_beta1, "beta1");
  [[maybe_unused]] const auto beta2 = to_plain<double>(c_beta2, "beta2");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  [[maybe_unused]] const auto weight_decay = to_plain<double>(c_weight_decay, "weight_decay");
  [[maybe_unused]] const auto step = to_plain<int64_t>(c_step, "step");
  ops::adam_step_(param, grad, m, v, lr, step, beta1, beta2, eps, std::max(weight_decay, 0.0), true);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_adam_step_batched(
    FlodlTensor* c_params, FlodlTensor* c_grads, FlodlTensor* c_ms, FlodlTensor* c_vs,
    double* c_lrs, int c_count, double c_beta1, double c_beta2, double c_eps,
    double c_weight_decay, int64_t c_step) try {
  [[maybe_unused]] const auto params = to_plain<FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto grads = to_plain<FlodlTensor*>(c_grads, "grads");
  [[maybe_unused]] const auto ms = to_plain<FlodlTensor*>(c_ms, "ms");
  [[maybe_unused]] const auto vs = to_plain<FlodlTensor*>(c_vs, "vs");
  [[maybe_unused]] const auto lrs = to_plain<double*>(c_lrs, "lrs");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto beta1 = to_plain<double>(c_beta1, "beta1");
  [[maybe_unused]] const auto beta2 = to_plain<double>(c_beta2, "beta2");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  [[maybe_unused]] const auto weight_decay = to_plain<double>(c_weight_decay, "weight_decay");
  [[maybe_unused]] const auto step = to_plain<int64_t>(c_step, "step");
  ops::adam_step_batched_(span(params, count), span(grads, count), span(ms, count), span(vs, count), span(lrs, count), step, beta1, beta2, eps, std::max(weight_decay, 0.0), true);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_fused_adam_(
    FlodlTensor* c_params, FlodlTensor* c_grads, FlodlTensor* c_exp_avgs,
    FlodlTensor* c_exp_avg_sqs, int c_count, double c_lr, double c_beta1, double c_beta2,
    double c_eps, double c_weight_decay, const int64_t* c_steps, FlodlTensor c_grad_scale,
    FlodlTensor c_found_inf) try {
  [[maybe_unused]] const auto params = to_plain<FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto grads = to_plain<FlodlTensor*>(c_grads, "grads");
  [[maybe_unused]] const auto exp_avgs = to_plain<FlodlTensor*>(c_exp_avgs, "exp_avgs");
  [[maybe_unused]] const auto exp_avg_sqs = to_plain<FlodlTensor*>(c_exp_avg_sqs, "exp_avg_sqs");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto lr = to_plain<double>(c_lr, "lr");
  [[maybe_unused]] const auto beta1 = to_plain<double>(c_beta1, "beta1");
  [[maybe_unused]] const auto beta2 = to_plain<double>(c_beta2, "beta2");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  [[maybe_unused]] const auto weight_decay = to_plain<double>(c_weight_decay, "weight_decay");
  [[maybe_unused]] const auto steps = to_plain<const int64_t*>(c_steps, "steps");
  [[maybe_unused]] const auto grad_scale = to_plain<Borrowed<Tensor>>(c_grad_scale, "grad_scale");
  [[maybe_unused]] const auto found_inf = to_plain<Borrowed<Tensor>>(c_found_inf, "found_inf");
  count == 0 ? void() : ops::fused_adam_(span(params, count), span(grads, count), span(exp_avgs, count), span(exp_avg_sqs, count), {}, Steps(span(steps, count), params), lr, beta1, beta2, weight_decay, eps, false, false, grad_scale, found_inf);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_fused_adamw_(
    FlodlTensor* c_params, FlodlTensor* c_grads, FlodlTensor* c_exp_avgs,
    FlodlTensor* c_exp_avg_sqs, int c_count, double c_lr, double c_beta1, double c_beta2,
    double c_eps, double c_weight_decay, const int64_t* c_steps, FlodlTensor c_grad_scale,
    FlodlTensor c_found_inf) try {
  [[maybe_unused]] const auto params = to_plain<FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto grads = to_plain<FlodlTensor*>(c_grads, "grads");
  [[maybe_unused]] const auto exp_avgs = to_plain<FlodlTensor*>(c_exp_avgs, "exp_avgs");
  [[maybe_unused]] const auto exp_avg_sqs = to_plain<FlodlTensor*>(c_exp_avg_sqs, "exp_avg_sqs");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto lr = to_plain<double>(c_lr, "lr");
  [[maybe_unused]] const auto beta1 = to_plain<double>(c_beta1, "beta1");
  [[maybe_unused]] const auto beta2 = to_plain<double>(c_beta2, "beta2");
  [[maybe_unused]] const auto eps = to_plain<double>(c_eps, "eps");
  [[maybe_unused]] const auto weight_decay = to_plain<double>(c_weight_decay, "weight_decay");
  [[maybe_unused]] const auto steps = to_plain<const int64_t*>(c_steps, "steps");
  [[maybe_unused]] const auto grad_scale = to_plain<Borrowed<Tensor>>(c_grad_scale, "grad_scale");
  [[maybe_unused]] const auto found_inf = to_plain<Borrowed<Tensor>>(c_found_inf, "found_inf");
  count == 0 ? void() : ops::fused_adamw_(span(params, count), span(grads, count), span(exp_avgs, count), span(exp_avg_sqs, count), {}, Steps(span(steps, count), params), lr, beta1, beta2, weight_decay, eps, false, false, grad_scale, found_inf);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_clip_grad_norm(
    FlodlTensor* c_params, int c_count, double c_max_norm, double* c_total_norm_out) try {
  require(c_total_norm_out, "total_norm_out");
  [[maybe_unused]] const auto params = to_plain<FlodlTensor*>(c_params, "params");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto max_norm = to_plain<double>(c_max_norm, "max_norm");
  deliver(clip_grad_norm(span(params, count), max_norm), c_total_norm_out);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_add_scalar_(FlodlTensor* c_tensors, int c_count, double c_scalar) try {
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  count == 0 ? void() : ops::foreach_add_(span(tensors, count), scalar);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_mul_scalar_(FlodlTensor* c_tensors, int c_count, double c_scalar) try {
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto scalar = to_plain<double>(c_scalar, "scalar");
  count == 0 ? void() : ops::foreach_mul_(span(tensors, count), scalar);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_zero_(FlodlTensor* c_tensors, int c_count) try {
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  count == 0 ? void() : ops::foreach_zero_(span(tensors, count));
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_sqrt_(FlodlTensor* c_tensors, int c_count) try {
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  count == 0 ? void() : ops::foreach_sqrt_(span(tensors, count));
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_add_list_(
    FlodlTensor* c_tensors1, FlodlTensor* c_tensors2, int c_count, double c_alpha) try {
  [[maybe_unused]] const auto tensors1 = to_plain<FlodlTensor*>(c_tensors1, "tensors1");
  [[maybe_unused]] const auto tensors2 = to_plain<FlodlTensor*>(c_tensors2, "tensors2");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto alpha = to_plain<double>(c_alpha, "alpha");
  count == 0 ? void() : ops::foreach_add_list_(span(tensors1, count), span(tensors2, count), alpha);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_lerp_scalar_(
    FlodlTensor* c_tensors1, FlodlTensor* c_tensors2, int c_count, double c_weight) try {
  [[maybe_unused]] const auto tensors1 = to_plain<FlodlTensor*>(c_tensors1, "tensors1");
  [[maybe_unused]] const auto tensors2 = to_plain<FlodlTensor*>(c_tensors2, "tensors2");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto weight = to_plain<double>(c_weight, "weight");
  count == 0 ? void() : ops::foreach_lerp_(span(tensors1, count), span(tensors2, count), weight);
  return nullptr;
} catch (...) {
  return current_message();
}

char* flodl_foreach_norm(
    FlodlTensor* c_tensors, int c_count, double c_ord, FlodlTensor* c_results) try {
  [[maybe_unused]] const auto tensors = to_plain<FlodlTensor*>(c_tensors, "tensors");
  [[maybe_unused]] const auto count = to_plain<int>(c_count, "count");
  [[maybe_unused]] const auto ord = to_plain<double>(c_ord, "ord");
  [[maybe_unused]] const auto results = to_plain<FlodlTensor*>(c_results, "results");
  count == 0 ? void() : store_each(ops::foreach_norm(span(tensors, count), ord), results);
  return nullptr;
} catch (...) {
  return current_message();
}
