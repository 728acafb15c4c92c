// Generated from the registry. Do not edit.
#include <opsmith/nccl.h>

#include "abi/shim.h"

#ifdef OPSMITH_WITH_CUDA

#include "cuda/nccl.h"

using namespace opsmith;

opsmith_error* opsmith_nccl_version(int64_t* c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {});
  route_warnings();
  deliver(Output{c_result, from_int(cuda::nccl_version())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_unique_id(opsmith_tensor** c_result) try {
  require(c_result, "result");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {safety::result(c_result)});
  route_warnings();
  recording::forbid_opaque("nccl_unique_id");
  deliver(Output{c_result, from_tensor(cuda::new_unique_id())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_init_rank(
    const opsmith_tensor* c_unique_id, int64_t c_rank, int64_t c_size,
    opsmith_communicator** c_result) try {
  require(c_result, "result");
  const auto unique_id = to_tensor(c_unique_id, "unique_id");
  const auto rank = to_int(c_rank, "rank");
  const auto size = to_int(c_size, "size");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_unique_id)});
  route_warnings();
  recording::forbid_opaque("nccl_init_rank");
  deliver(Output{c_result, from_communicator(cuda::Communicator::join(unique_id, rank, size))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_init_rank_timed(
    const opsmith_tensor* c_unique_id, int64_t c_rank, int64_t c_size,
    double c_timeout_seconds, opsmith_communicator** c_result) try {
  require(c_result, "result");
  const auto unique_id = to_tensor(c_unique_id, "unique_id");
  const auto rank = to_int(c_rank, "rank");
  const auto size = to_int(c_size, "size");
  const auto timeout_seconds = to_float(c_timeout_seconds, "timeout_seconds");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::read, c_unique_id)});
  route_warnings();
  recording::forbid_opaque("nccl_init_rank.timed");
  deliver(Output{c_result, from_communicator(cuda::Communicator::join(unique_id, rank, size, timeout_seconds))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_describe(
    const opsmith_communicator* c_communicator, int64_t* c_result0, int64_t* c_result1,
    int64_t* c_result2) try {
  require(c_result0, "result0");
  require(c_result1, "result1");
  require(c_result2, "result2");
  const auto communicator = to_communicator(c_communicator, "communicator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_communicator)});
  route_warnings();
  auto outcome = std::tuple(communicator->rank(), communicator->size(), communicator->device());
  deliver(
      Output{c_result0, from_int(std::move(std::get<0>(outcome)))},
      Output{c_result1, from_int(std::move(std::get<1>(outcome)))},
      Output{c_result2, from_int(std::move(std::get<2>(outcome)))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_all_reduce(
    opsmith_communicator* c_communicator, opsmith_tensor* const* c_tensors,
    int64_t c_tensors_len, opsmith_reduce_op c_op, const opsmith_stream* c_stream) try {
  auto communicator = to_communicator(c_communicator, "communicator");
  auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto op = to_reduce_op(c_op, "op");
  const auto stream = nullable<std::shared_ptr<cuda::Stream>, to_stream>(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_communicator),
      safety::item(safety::Use::write, c_tensors, c_tensors_len),
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("nccl_all_reduce");
  communicator->all_reduce(tensors, op, stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_all_reduce_premul(
    opsmith_communicator* c_communicator, opsmith_tensor* const* c_tensors,
    int64_t c_tensors_len, int64_t c_op, const opsmith_stream* c_stream) try {
  auto communicator = to_communicator(c_communicator, "communicator");
  auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto op = to_int(c_op, "op");
  const auto stream = nullable<std::shared_ptr<cuda::Stream>, to_stream>(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_communicator),
      safety::item(safety::Use::write, c_tensors, c_tensors_len),
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("nccl_all_reduce_premul");
  communicator->all_reduce(tensors, op, stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_broadcast(
    opsmith_communicator* c_communicator, opsmith_tensor* const* c_tensors,
    int64_t c_tensors_len, int64_t c_root, const opsmith_stream* c_stream) try {
  auto communicator = to_communicator(c_communicator, "communicator");
  auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto root = to_int(c_root, "root");
  const auto stream = nullable<std::shared_ptr<cuda::Stream>, to_stream>(c_stream, "stream");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_communicator),
      safety::item(safety::Use::write, c_tensors, c_tensors_len),
      safety::item(safety::Use::read, c_stream)});
  route_warnings();
  recording::forbid_opaque("nccl_broadcast");
  communicator->broadcast(tensors, root, stream);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_premul_sum_new(
    opsmith_communicator* c_communicator, double c_factor, opsmith_dtype c_dtype,
    int64_t* c_result) try {
  require(c_result, "result");
  auto communicator = to_communicator(c_communicator, "communicator");
  const auto factor = to_float(c_factor, "factor");
  const auto dtype = to_dtype(c_dtype, "dtype");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_communicator)});
  route_warnings();
  recording::forbid_opaque("nccl_premul_sum_new");
  deliver(Output{c_result, from_int(communicator->new_premul_sum(factor, dtype))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_premul_sum_free(
    opsmith_communicator* c_communicator, int64_t c_op) try {
  auto communicator = to_communicator(c_communicator, "communicator");
  const auto op = to_int(c_op, "op");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_communicator)});
  route_warnings();
  recording::forbid_opaque("nccl_premul_sum_free");
  communicator->free_premul_sum(op);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_abort(opsmith_communicator* c_communicator) try {
  auto communicator = to_communicator(c_communicator, "communicator");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_communicator)});
  route_warnings();
  recording::forbid_opaque("nccl_abort");
  communicator->abort();
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_group_new(
    const int64_t* c_devices, int64_t c_devices_len, opsmith_communicator_group** c_result) try {
  require(c_result, "result");
  const auto devices = list_of<int64_t, to_int>(c_devices, c_devices_len, "devices");
  route_warnings();
  recording::forbid_opaque("nccl_group_new");
  deliver(Output{c_result, from_communicator_group(std::make_shared<cuda::CommunicatorGroup>(devices))});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_group_size(
    const opsmith_communicator_group* c_group, int64_t* c_result) try {
  require(c_result, "result");
  const auto group = to_communicator_group(c_group, "group");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::read, c_group)});
  route_warnings();
  deliver(Output{c_result, from_int(group->size())});
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_group_all_reduce(
    opsmith_communicator_group* c_group, opsmith_tensor* const* c_tensors,
    int64_t c_tensors_len, opsmith_reduce_op c_op, opsmith_stream* const* c_streams,
    int64_t c_streams_len) try {
  auto group = to_communicator_group(c_group, "group");
  auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto op = to_reduce_op(c_op, "op");
  const auto streams = optional_list_of<std::shared_ptr<cuda::Stream>, to_stream>(c_streams, c_streams_len, "streams");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_group),
      safety::item(safety::Use::write, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("nccl_group_all_reduce");
  group->all_reduce(tensors, op, streams);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_group_broadcast(
    opsmith_communicator_group* c_group, opsmith_tensor* const* c_tensors,
    int64_t c_tensors_len, int64_t c_root, opsmith_stream* const* c_streams,
    int64_t c_streams_len) try {
  auto group = to_communicator_group(c_group, "group");
  auto tensors = list_of<at::Tensor, to_tensor>(c_tensors, c_tensors_len, "tensors");
  const auto root = to_int(c_root, "root");
  const auto streams = optional_list_of<std::shared_ptr<cuda::Stream>, to_stream>(c_streams, c_streams_len, "streams");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kReads, {
      safety::item(safety::Use::write, c_group),
      safety::item(safety::Use::write, c_tensors, c_tensors_len)});
  route_warnings();
  recording::forbid_opaque("nccl_group_broadcast");
  group->broadcast(tensors, root, streams);
  return nullptr;
} catch (...) {
  return current_error();
}

opsmith_error* opsmith_nccl_group_split(
    opsmith_communicator_group* c_group, int64_t c_rank, opsmith_communicator** c_result) try {
  require(c_result, "result");
  auto group = to_communicator_group(c_group, "group");
  const auto rank = to_int(c_rank, "rank");
  safety::Guard c_guard_;
  if (safety::is_wanted()) c_guard_.enter(safety::kNone, {
      safety::item(safety::Use::write, c_group)});
  route_warnings();
  recording::forbid_opaque("nccl_group_split");
  deliver(Output{c_result, from_communicator(group->split(rank))});
  return nullptr;
} catch (...) {
  return current_error();
}

#else

opsmith_error* opsmith_nccl_version(int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_unique_id(opsmith_tensor**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_init_rank(
    const opsmith_tensor*, int64_t, int64_t, opsmith_communicator**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_init_rank_timed(
    const opsmith_tensor*, int64_t, int64_t, double, opsmith_communicator**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_describe(const opsmith_communicator*, int64_t*, int64_t*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_all_reduce(
    opsmith_communicator*, opsmith_tensor* const*, int64_t, opsmith_reduce_op,
    const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_all_reduce_premul(
    opsmith_communicator*, opsmith_tensor* const*, int64_t, int64_t, const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_broadcast(
    opsmith_communicator*, opsmith_tensor* const*, int64_t, int64_t, const opsmith_stream*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_premul_sum_new(opsmith_communicator*, double, opsmith_dtype, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_premul_sum_free(opsmith_communicator*, int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_abort(opsmith_communicator*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_group_new(const int64_t*, int64_t, opsmith_communicator_group**) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_group_size(const opsmith_communicator_group*, int64_t*) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_group_all_reduce(
    opsmith_communicator_group*, opsmith_tensor* const*, int64_t, opsmith_reduce_op,
    opsmith_stream* const*, int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_group_broadcast(
    opsmith_communicator_group*, opsmith_tensor* const*, int64_t, int64_t, opsmith_stream* const*,
    int64_t) {
  return opsmith::built_without_cuda();
}

opsmith_error* opsmith_nccl_group_split(
    opsmith_communicator_group*, int64_t, opsmith_communicator**) {
  return opsmith::built_without_cuda();
}

#endif
