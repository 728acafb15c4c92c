/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_DISTRIBUTED_H
#define OPSMITH_DISTRIBUTED_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Averages some parameters' gradients during each backward pass, until it is freed. */
typedef struct opsmith_reducer opsmith_reducer;
/** Releases the handle. NULL is allowed. */
OPSMITH_API void opsmith_reducer_free(opsmith_reducer* handle);

/**
 * Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`, unless
 * `store_exists` says that a launcher does.
 *
 * process_group_new(Backend backend, str address, int port, int rank, int size, float
 * timeout_seconds, bool store_exists) -> ProcessGroup
 */
OPSMITH_API opsmith_error* opsmith_process_group_new(
    opsmith_backend backend, const char* address, int64_t port, int64_t rank, int64_t size,
    double timeout_seconds, bool store_exists, opsmith_process_group** result);

/**
 * This process's rank.
 *
 * process_group_rank(ProcessGroup group) -> int
 */
OPSMITH_API opsmith_error* opsmith_process_group_rank(
    const opsmith_process_group* group, int64_t* result);

/**
 * How many ranks the job has.
 *
 * process_group_size(ProcessGroup group) -> int
 */
OPSMITH_API opsmith_error* opsmith_process_group_size(
    const opsmith_process_group* group, int64_t* result);

/**
 * Tells whether the collectives that were started end in that time. If not, the group gives them up
 * and takes no more, and freeing it does not wait. It is for a process that is about to exit.
 *
 * process_group_drain(ProcessGroup(a!) group, float patience_seconds) -> bool
 */
OPSMITH_API opsmith_error* opsmith_process_group_drain(
    opsmith_process_group* group, double patience_seconds, bool* result);

/**
 * Starts to combine the tensor over the ranks, in place.
 *
 * all_reduce(ProcessGroup(a!) group, Tensor(b!) tensor, ReduceOp op) -> Work
 */
OPSMITH_API opsmith_error* opsmith_all_reduce(
    opsmith_process_group* group, opsmith_tensor* tensor, opsmith_reduce_op op,
    opsmith_work** result);

/**
 * Starts to overwrite the tensor with that of rank `source`.
 *
 * broadcast(ProcessGroup(a!) group, Tensor(b!) tensor, int source) -> Work
 */
OPSMITH_API opsmith_error* opsmith_broadcast(
    opsmith_process_group* group, opsmith_tensor* tensor, int64_t source, opsmith_work** result);

/**
 * Starts to copy each rank's tensor into its place in `outputs`.
 *
 * all_gather(ProcessGroup(a!) group, Tensor(b!)[] outputs, Tensor tensor) -> Work
 */
OPSMITH_API opsmith_error* opsmith_all_gather(
    opsmith_process_group* group, opsmith_tensor* const* outputs, int64_t outputs_len,
    const opsmith_tensor* tensor, opsmith_work** result);

/**
 * Starts a collective that ends when every rank has started it.
 *
 * barrier(ProcessGroup(a!) group) -> Work
 */
OPSMITH_API opsmith_error* opsmith_barrier(opsmith_process_group* group, opsmith_work** result);

/**
 * Waits for the collective and all before it, or for the group's timeout. Their tensors then hold
 * their results. It also reports the failure of an earlier one that nobody waited for.
 *
 * work_wait(Work(a!) work) -> ()
 */
OPSMITH_API opsmith_error* opsmith_work_wait(opsmith_work* work);

/**
 * Whether the collective has ended. If it has, this does what `work_wait` does.
 *
 * work_is_completed(Work(a!) work) -> bool
 */
OPSMITH_API opsmith_error* opsmith_work_is_completed(opsmith_work* work, bool* result);

/**
 * Replaces each parameter's gradient with its mean over the ranks, sending many in each message. A
 * rank that lacks a gradient counts as zero, and one that no rank has stays absent.
 *
 * average_gradients(ProcessGroup(a!) group, Tensor(b!)[] parameters, int bucket_bytes) -> ()
 */
OPSMITH_API opsmith_error* opsmith_average_gradients(
    opsmith_process_group* group, opsmith_tensor* const* parameters, int64_t parameters_len,
    int64_t bucket_bytes);

/**
 * Makes each backward pass that reaches one of the parameters end as `average_gradients` would
 * leave it. Buckets travel while the pass goes on. It does not keep the group alive.
 *
 * reducer_new(ProcessGroup(a!) group, Tensor(b!)[] parameters, int bucket_bytes) -> Reducer
 */
OPSMITH_API opsmith_error* opsmith_reducer_new(
    opsmith_process_group* group, opsmith_tensor* const* parameters, int64_t parameters_len,
    int64_t bucket_bytes, opsmith_reducer** result);

/**
 * Says whether the passes from now on are averaged, or only add to this rank's gradients. It also
 * forgets a pass that failed.
 *
 * reducer_prepare(Reducer(a!) self, bool averages) -> ()
 */
OPSMITH_API opsmith_error* opsmith_reducer_prepare(opsmith_reducer* self, bool averages);

#ifdef __cplusplus
}
#endif

#endif
