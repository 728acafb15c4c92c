// Generated from the registry. Do not edit.
// A part of <opsmith.hpp>.
#pragma once

namespace opsmith {
inline namespace cpp {

/**
 * Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`, unless
 * `store_exists` says that a launcher does.
 */
inline ProcessGroup process_group_new(
    Backend backend, Text address, std::int64_t port, std::int64_t rank, std::int64_t size,
    double timeout_seconds, bool store_exists) {
  ProcessGroup out0;
  detail::check(opsmith_process_group_new(
      opsmith_backend(backend), address.c_str(), port, rank, size, timeout_seconds, store_exists,
      out0.slot()));
  return out0;
}
inline ProcessGroup ProcessGroup::create(
    Backend backend, Text address, std::int64_t port, std::int64_t rank, std::int64_t size,
    double timeout_seconds, bool store_exists) {
  return ::opsmith::process_group_new(
      backend, address, port, rank, size, timeout_seconds, store_exists);
}

/** This process's rank. */
inline std::int64_t process_group_rank(const ProcessGroup& group) {
  int64_t out0;
  detail::check(opsmith_process_group_rank(group.handle(), &out0));
  return out0;
}
inline std::int64_t ProcessGroup::rank() const {
  return ::opsmith::process_group_rank(*this);
}

/** How many ranks the job has. */
inline std::int64_t process_group_size(const ProcessGroup& group) {
  int64_t out0;
  detail::check(opsmith_process_group_size(group.handle(), &out0));
  return out0;
}
inline std::int64_t ProcessGroup::size() const {
  return ::opsmith::process_group_size(*this);
}

/**
 * Tells whether the collectives that were started end in that time. If not, the group gives them up
 * and takes no more, and freeing it does not wait. It is for a process that is about to exit.
 */
inline bool process_group_drain(const ProcessGroup& group, double patience_seconds) {
  bool out0;
  detail::check(opsmith_process_group_drain(group.handle(), patience_seconds, &out0));
  return out0;
}
inline bool ProcessGroup::drain(double patience_seconds) const {
  return ::opsmith::process_group_drain(*this, patience_seconds);
}

/** Starts to combine the tensor over the ranks, in place. */
inline Work all_reduce(const ProcessGroup& group, const Tensor& tensor, ReduceOp op) {
  Work out0;
  detail::check(opsmith_all_reduce(
      group.handle(), tensor.handle(), opsmith_reduce_op(op), out0.slot()));
  return out0;
}
inline Work ProcessGroup::all_reduce(const Tensor& tensor, ReduceOp op) const {
  return ::opsmith::all_reduce(*this, tensor, op);
}

/** Starts to overwrite the tensor with that of rank `source`. */
inline Work broadcast(const ProcessGroup& group, const Tensor& tensor, std::int64_t source) {
  Work out0;
  detail::check(opsmith_broadcast(group.handle(), tensor.handle(), source, out0.slot()));
  return out0;
}
inline Work ProcessGroup::broadcast(const Tensor& tensor, std::int64_t source) const {
  return ::opsmith::broadcast(*this, tensor, source);
}

/** Starts to copy each rank's tensor into its place in `outputs`. */
inline Work all_gather(
    const ProcessGroup& group, const Span<Tensor>& outputs, const Tensor& tensor) {
  Work out0;
  detail::check(opsmith_all_gather(
      group.handle(), reinterpret_cast<opsmith_tensor* const*>(outputs.data()), outputs.size(),
      tensor.handle(), out0.slot()));
  return out0;
}
inline Work ProcessGroup::all_gather(const Span<Tensor>& outputs, const Tensor& tensor) const {
  return ::opsmith::all_gather(*this, outputs, tensor);
}

/** Starts a collective that ends when every rank has started it. */
inline Work barrier(const ProcessGroup& group) {
  Work out0;
  detail::check(opsmith_barrier(group.handle(), out0.slot()));
  return out0;
}
inline Work ProcessGroup::barrier() const {
  return ::opsmith::barrier(*this);
}

/**
 * Waits for the collective and all before it, or for the group's timeout. Their tensors then hold
 * their results. It also reports the failure of an earlier one that nobody waited for.
 */
inline void work_wait(const Work& work) {
  detail::check(opsmith_work_wait(work.handle()));
}
inline void Work::wait() const {
  return ::opsmith::work_wait(*this);
}

/** Whether the collective has ended. If it has, this does what `work_wait` does. */
inline bool work_is_completed(const Work& work) {
  bool out0;
  detail::check(opsmith_work_is_completed(work.handle(), &out0));
  return out0;
}
inline bool Work::is_completed() const {
  return ::opsmith::work_is_completed(*this);
}

/**
 * Replaces each parameter's gradient with its mean over the ranks, sending many in each message. A
 * rank that lacks a gradient counts as zero, and one that no rank has stays absent.
 */
inline void average_gradients(
    const ProcessGroup& group, const Span<Tensor>& parameters, std::int64_t bucket_bytes) {
  detail::check(opsmith_average_gradients(
      group.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()),
      parameters.size(), bucket_bytes));
}
inline void ProcessGroup::average_gradients(
    const Span<Tensor>& parameters, std::int64_t bucket_bytes) const {
  return ::opsmith::average_gradients(*this, parameters, bucket_bytes);
}

/**
 * Makes each backward pass that reaches one of the parameters end as `average_gradients` would
 * leave it. Buckets travel while the pass goes on. It does not keep the group alive.
 */
inline Reducer reducer_new(
    const ProcessGroup& group, const Span<Tensor>& parameters, std::int64_t bucket_bytes) {
  Reducer out0;
  detail::check(opsmith_reducer_new(
      group.handle(), reinterpret_cast<opsmith_tensor* const*>(parameters.data()),
      parameters.size(), bucket_bytes, out0.slot()));
  return out0;
}
inline Reducer Reducer::create(
    const ProcessGroup& group, const Span<Tensor>& parameters, std::int64_t bucket_bytes) {
  return ::opsmith::reducer_new(group, parameters, bucket_bytes);
}

/**
 * Says whether the passes from now on are averaged, or only add to this rank's gradients. It also
 * forgets a pass that failed.
 */
inline void reducer_prepare(const Reducer& self, bool averages) {
  detail::check(opsmith_reducer_prepare(self.handle(), averages));
}
inline void Reducer::prepare(bool averages) const {
  return ::opsmith::reducer_prepare(*this, averages);
}

}  // namespace cpp
}  // namespace opsmith
