// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/** The loaded NCCL's version, as 10000 * major + 100 * minor + patch. */
inline std::int64_t nccl_version() {
  int64_t out0;
  detail::check(opsmith_nccl_version(&out0));
  return out0;
}

/** The 128 bytes that one rank makes, and gives to all, to set up a communicator. */
inline Tensor nccl_unique_id() {
  Tensor out0;
  detail::check(opsmith_nccl_unique_id(out0.slot()));
  return out0;
}

/**
 * Joins a communicator on the current device, and returns when every rank has. Its timeout is ten
 * minutes.
 */
inline Communicator nccl_init_rank(const Tensor& unique_id, std::int64_t rank, std::int64_t size) {
  Communicator out0;
  detail::check(opsmith_nccl_init_rank(unique_id.handle(), rank, size, out0.slot()));
  return out0;
}

/**
 * The same with a timeout of one's own. If joining, or enqueueing a collective, waits longer for
 * the other ranks, the communicator is aborted and the call fails.
 */
inline Communicator nccl_init_rank_timed(
    const Tensor& unique_id, std::int64_t rank, std::int64_t size, double timeout_seconds) {
  Communicator out0;
  detail::check(opsmith_nccl_init_rank_timed(
      unique_id.handle(), rank, size, timeout_seconds, out0.slot()));
  return out0;
}
inline Communicator nccl_init_rank(
    const Tensor& unique_id, std::int64_t rank, std::int64_t size, double timeout_seconds) {
  return ::opsmith::nccl_init_rank_timed(unique_id, rank, size, timeout_seconds);
}

/** The communicator's rank, its number of ranks and its device. */
inline std::tuple<std::int64_t, std::int64_t, std::int64_t> nccl_describe(
    const Communicator& communicator) {
  int64_t out0;
  int64_t out1;
  int64_t out2;
  detail::check(opsmith_nccl_describe(communicator.handle(), &out0, &out1, &out2));
  return {out0, out1, out2};
}
inline std::tuple<std::int64_t, std::int64_t, std::int64_t> Communicator::nccl_describe() const {
  return ::opsmith::nccl_describe(*this);
}

/** Combines each tensor over the ranks, all in one launch. */
inline void nccl_all_reduce(
    const Communicator& communicator, const Span<Tensor>& tensors, ReduceOp op,
    const Stream& stream) {
  detail::check(opsmith_nccl_all_reduce(
      communicator.handle(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()),
      tensors.size(), opsmith_reduce_op(op), stream.handle()));
}
inline void Communicator::nccl_all_reduce(
    const Span<Tensor>& tensors, ReduceOp op, const Stream& stream) const {
  return ::opsmith::nccl_all_reduce(*this, tensors, op, stream);
}

/** The same, where `op` may also be a reduction from `nccl_premul_sum_new`. */
inline void nccl_all_reduce_premul(
    const Communicator& communicator, const Span<Tensor>& tensors, std::int64_t op,
    const Stream& stream) {
  detail::check(opsmith_nccl_all_reduce_premul(
      communicator.handle(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()),
      tensors.size(), op, stream.handle()));
}
inline void Communicator::nccl_all_reduce_premul(
    const Span<Tensor>& tensors, std::int64_t op, const Stream& stream) const {
  return ::opsmith::nccl_all_reduce_premul(*this, tensors, op, stream);
}

/** Overwrites each tensor with that of rank `root`, all in one launch. */
inline void nccl_broadcast(
    const Communicator& communicator, const Span<Tensor>& tensors, std::int64_t root,
    const Stream& stream) {
  detail::check(opsmith_nccl_broadcast(
      communicator.handle(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()),
      tensors.size(), root, stream.handle()));
}
inline void Communicator::nccl_broadcast(
    const Span<Tensor>& tensors, std::int64_t root, const Stream& stream) const {
  return ::opsmith::nccl_broadcast(*this, tensors, root, stream);
}

/** A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11. */
inline std::int64_t nccl_premul_sum_new(
    const Communicator& communicator, double factor, DType dtype) {
  int64_t out0;
  detail::check(opsmith_nccl_premul_sum_new(
      communicator.handle(), factor, opsmith_dtype(dtype), &out0));
  return out0;
}
inline std::int64_t Communicator::nccl_premul_sum_new(double factor, DType dtype) const {
  return ::opsmith::nccl_premul_sum_new(*this, factor, dtype);
}

/** Releases a reduction from `nccl_premul_sum_new`. */
inline void nccl_premul_sum_free(const Communicator& communicator, std::int64_t op) {
  detail::check(opsmith_nccl_premul_sum_free(communicator.handle(), op));
}
inline void Communicator::nccl_premul_sum_free(std::int64_t op) const {
  return ::opsmith::nccl_premul_sum_free(*this, op);
}

/** Stops the communicator's collectives for good. Any thread may call it, more than once. */
inline void nccl_abort(const Communicator& communicator) {
  detail::check(opsmith_nccl_abort(communicator.handle()));
}
inline void Communicator::nccl_abort() const {
  return ::opsmith::nccl_abort(*this);
}

/** Connects several devices of this process, ranked in the order given. */
inline CommunicatorGroup nccl_group_new(const Ints<1>& devices) {
  CommunicatorGroup out0;
  detail::check(opsmith_nccl_group_new(devices.data(), devices.size(), out0.slot()));
  return out0;
}

/** How many devices the group has. */
inline std::int64_t nccl_group_size(const CommunicatorGroup& group) {
  int64_t out0;
  detail::check(opsmith_nccl_group_size(group.handle(), &out0));
  return out0;
}
inline std::int64_t CommunicatorGroup::nccl_group_size() const {
  return ::opsmith::nccl_group_size(*this);
}

/** Combines the tensors, of which each device has one. */
inline void nccl_group_all_reduce(
    const CommunicatorGroup& group, const Span<Tensor>& tensors, ReduceOp op,
    const Optional<Span<Stream>>& streams) {
  detail::check(opsmith_nccl_group_all_reduce(
      group.handle(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      opsmith_reduce_op(op), reinterpret_cast<opsmith_stream* const*>(streams.data()),
      streams.size()));
}
inline void CommunicatorGroup::nccl_group_all_reduce(
    const Span<Tensor>& tensors, ReduceOp op, const Optional<Span<Stream>>& streams) const {
  return ::opsmith::nccl_group_all_reduce(*this, tensors, op, streams);
}

/** Overwrites each device's tensor with that of rank `root`. */
inline void nccl_group_broadcast(
    const CommunicatorGroup& group, const Span<Tensor>& tensors, std::int64_t root,
    const Optional<Span<Stream>>& streams) {
  detail::check(opsmith_nccl_group_broadcast(
      group.handle(), reinterpret_cast<opsmith_tensor* const*>(tensors.data()), tensors.size(),
      root, reinterpret_cast<opsmith_stream* const*>(streams.data()), streams.size()));
}
inline void CommunicatorGroup::nccl_group_broadcast(
    const Span<Tensor>& tensors, std::int64_t root, const Optional<Span<Stream>>& streams) const {
  return ::opsmith::nccl_group_broadcast(*this, tensors, root, streams);
}

/**
 * Takes one rank out of the group, for a thread of its own. The group runs no collective after
 * that.
 */
inline Communicator nccl_group_split(const CommunicatorGroup& group, std::int64_t rank) {
  Communicator out0;
  detail::check(opsmith_nccl_group_split(group.handle(), rank, out0.slot()));
  return out0;
}
inline Communicator CommunicatorGroup::nccl_group_split(std::int64_t rank) const {
  return ::opsmith::nccl_group_split(*this, rank);
}

}  // namespace cpp
}  // namespace opsmith
