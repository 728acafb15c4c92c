// Generated from the registry. Do not edit.
#include <opsmith/distributed.h>

#include "abi/shim.h"
#include "distributed/gradients.h"
#include "distributed/process_group.h"

namespace opsmith::distributed {
class Reducer;
}

namespace opsmith {
using held_reducer = std::shared_ptr<distributed::Reducer>;
}

struct opsmith_reducer {
  opsmith::held_reducer held;
};

namespace opsmith {

inline std::shared_ptr<distributed::Reducer> to_reducer(const opsmith_reducer* handle, const char* name) {
  require(handle, name);
  return handle->held;
}

inline std::unique_ptr<opsmith_reducer> from_reducer(std::shared_ptr<distributed::Reducer> held) {
  return std::unique_ptr<opsmith_reducer>(held ? new opsmith_reducer{std::move(held)} : nullptr);
}

}  // namespace opsmith

using namespace opsmith;

void opsmith_reducer_free(opsmith_reducer* handle) {
  if (handle) free_held(handle);
}

opsmith_error* opsmith_process_group_new(
    opsmith_backend c_backend, const char* c_address, int64_t c_port, int64_t c_rank,
    int64_t c_size, double c_timeout_seconds, bool c_store_exists,
    opsmith_process_group** c_result) try {
  require(c_result, "result");
  const auto backend = to_backend(c_backend, "backend");
  const auto address = to_str(c_address, "address");
  const auto port = to_int(c_port, "port");
  const auto rank = to_int(c_rank, "rank");
  const auto size = to_int(c_size, "size");
  const auto timeout_seconds = to_float(c_timeout_seconds, "timeout_seconds");
  const auto store_exists = to_bool(c_store_exists, "store_exists");
  route_warnings();
  recording::forbid_opaque("process_group_new");
  deliver(Output{c_result, from_process_group(std::make_shared<distributed::ProcessGroup>(backend, address, port, rank, size, timeout_seconds, store_exists))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_process_group_rank(
    const opsmith_process_group* c_group, int64_t* c_result) try {
  require(c_result, "result");
  const auto group = to_process_group(c_group, "group");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_group)});
  route_warnings();
  deliver(Output{c_result, from_int(group->rank())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_process_group_size(
    const opsmith_process_group* c_group, int64_t* c_result) try {
  require(c_result, "result");
  const auto group = to_process_group(c_group, "group");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_group)});
  route_warnings();
  deliver(Output{c_result, from_int(group->size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_process_group_drain(
    opsmith_process_group* c_group, double c_patience_seconds, bool* c_result) try {
  require(c_result, "result");
  auto group = to_process_group(c_group, "group");
  const auto patience_seconds = to_float(c_patience_seconds, "patience_seconds");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_group)});
  route_warnings();
  recording::forbid_opaque("process_group_drain");
  deliver(Output{c_result, from_bool(group->drain(patience_seconds))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_all_reduce(
    opsmith_process_group* c_group, opsmith_tensor* c_tensor, opsmith_reduce_op c_op,
    opsmith_work** c_result) try {
  require(c_result, "result");
  auto group = to_process_group(c_group, "group");
  auto tensor = to_tensor(c_tensor, "tensor");
  const auto op = to_reduce_op(c_op, "op");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_group), safety::item(safety::Use::write, c_tensor)});
  route_warnings();
  recording::forbid_opaque("all_reduce");
  deliver(Output{c_result, from_work(group->all_reduce(tensor, op))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_broadcast(
    opsmith_process_group* c_group, opsmith_tensor* c_tensor, int64_t c_source,
    opsmith_work** c_result) try {
  require(c_result, "result");
  auto group = to_process_group(c_group, "group");
  auto tensor = to_tensor(c_tensor, "tensor");
  const auto source = to_int(c_source, "source");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_group), safety::item(safety::Use::write, c_tensor)});
  route_warnings();
  recording::forbid_opaque("broadcast");
  deliver(Output{c_result, from_work(group->broadcast(tensor, source))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_all_gather(
    opsmith_process_group* c_group, opsmith_tensor* const* c_outputs, int64_t c_outputs_len,
    const opsmith_tensor* c_tensor, opsmith_work** c_result) try {
  require(c_result, "result");
  auto group = to_process_group(c_group, "group");
  auto outputs = list_of<at::Tensor, to_tensor>(c_outputs, c_outputs_len, "outputs");
  const auto tensor = to_tensor(c_tensor, "tensor");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_group),
      safety::item(safety::Use::write, c_outputs, c_outputs_len),
      safety::item(safety::Use::read, c_tensor)});
  route_warnings();
  recording::forbid_opaque("all_gather");
  deliver(Output{c_result, from_work(group->all_gather(outputs, tensor))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_barrier(opsmith_process_group* c_group, opsmith_work** c_result) try {
  require(c_result, "result");
  auto group = to_process_group(c_group, "group");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_group)});
  route_warnings();
  recording::forbid_opaque("barrier");
  deliver(Output{c_result, from_work(group->barrier())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_work_wait(opsmith_work* c_work) try {
  auto work = to_work(c_work, "work");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_work)});
  route_warnings();
  recording::forbid_opaque("work_wait");
  work->wait();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_work_is_completed(opsmith_work* c_work, bool* c_result) try {
  require(c_result, "result");
  auto work = to_work(c_work, "work");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_work)});
  route_warnings();
  recording::forbid_opaque("work_is_completed");
  deliver(Output{c_result, from_bool(work->is_completed())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_average_gradients(
    opsmith_process_group* c_group, opsmith_tensor* const* c_parameters,
    int64_t c_parameters_len, int64_t c_bucket_bytes) try {
  auto group = to_process_group(c_group, "group");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto bucket_bytes = to_int(c_bucket_bytes, "bucket_bytes");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_group),
      safety::item(safety::Use::write, c_parameters, c_parameters_len)});
  route_warnings();
  recording::forbid_opaque("average_gradients");
  distributed::average_gradients(*group, parameters, bucket_bytes);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reducer_new(
    opsmith_process_group* c_group, opsmith_tensor* const* c_parameters,
    int64_t c_parameters_len, int64_t c_bucket_bytes, opsmith_reducer** c_result) try {
  require(c_result, "result");
  auto group = to_process_group(c_group, "group");
  auto parameters = list_of<at::Tensor, to_tensor>(c_parameters, c_parameters_len, "parameters");
  const auto bucket_bytes = to_int(c_bucket_bytes, "bucket_bytes");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_group),
      safety::item(safety::Use::write, c_parameters, c_parameters_len)});
  route_warnings();
  recording::forbid_opaque("reducer_new");
  deliver(Output{c_result, from_reducer(distributed::Reducer::make(*group, parameters, bucket_bytes))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_reducer_prepare(opsmith_reducer* c_self, bool c_averages) try {
  auto self = to_reducer(c_self, "self");
  const auto averages = to_bool(c_averages, "averages");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_self)});
  route_warnings();
  recording::forbid_opaque("reducer_prepare");
  self->prepare(averages);
  return nullptr;
} catch (...) {
  return current_error();
}
