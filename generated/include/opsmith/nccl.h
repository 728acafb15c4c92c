/* Generated from the registry. Do not edit. */
#ifndef OPSMITH_NCCL_H
#define OPSMITH_NCCL_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * The loaded NCCL's version, as 10000 * major + 100 * minor + patch.
 *
 * nccl_version() -> int
 */
OPSMITH_API opsmith_error* opsmith_nccl_version(int64_t* result);

/**
 * The 128 bytes that one rank makes, and gives to all, to set up a communicator.
 *
 * nccl_unique_id() -> Tensor
 */
OPSMITH_API opsmith_error* opsmith_nccl_unique_id(opsmith_tensor** result);

/**
 * Joins a communicator on the current device, and returns when every rank has. Its timeout is ten
 * minutes.
 *
 * nccl_init_rank(Tensor unique_id, int rank, int size) -> Communicator
 */
OPSMITH_API opsmith_error* opsmith_nccl_init_rank(
    const opsmith_tensor* unique_id, int64_t rank, int64_t size, opsmith_communicator** result);

/**
 * The same with a timeout of one's own. If joining, or enqueueing a collective, waits longer for
 * the other ranks, the communicator is aborted and the call fails.
 *
 * nccl_init_rank.timed(Tensor unique_id, int rank, int size, float timeout_seconds) -> Communicator
 */
OPSMITH_API opsmith_error* opsmith_nccl_init_rank_timed(
    const opsmith_tensor* unique_id, int64_t rank, int64_t size, double timeout_seconds,
    opsmith_communicator** result);

/**
 * The communicator's rank, its number of ranks and its device.
 *
 * nccl_describe(Communicator communicator) -> (int, int, int)
 */
OPSMITH_API opsmith_error* opsmith_nccl_describe(
    const opsmith_communicator* communicator, int64_t* result0, int64_t* result1, int64_t* result2);

/**
 * Combines each tensor over the ranks, all in one launch.
 *
 * nccl_all_reduce(Communicator(a!) communicator, Tensor(b!)[] tensors, ReduceOp op, Stream? stream)
 * -> ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_all_reduce(
    opsmith_communicator* communicator, opsmith_tensor* const* tensors, int64_t tensors_len,
    opsmith_reduce_op op, const opsmith_stream* stream);

/**
 * The same, where `op` may also be a reduction from `nccl_premul_sum_new`.
 *
 * nccl_all_reduce_premul(Communicator(a!) communicator, Tensor(b!)[] tensors, int op, Stream?
 * stream) -> ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_all_reduce_premul(
    opsmith_communicator* communicator, opsmith_tensor* const* tensors, int64_t tensors_len,
    int64_t op, const opsmith_stream* stream);

/**
 * Overwrites each tensor with that of rank `root`, all in one launch.
 *
 * nccl_broadcast(Communicator(a!) communicator, Tensor(b!)[] tensors, int root, Stream? stream) ->
 * ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_broadcast(
    opsmith_communicator* communicator, opsmith_tensor* const* tensors, int64_t tensors_len,
    int64_t root, const opsmith_stream* stream);

/**
 * A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11.
 *
 * nccl_premul_sum_new(Communicator(a!) communicator, float factor, ScalarType dtype) -> int
 */
OPSMITH_API opsmith_error* opsmith_nccl_premul_sum_new(
    opsmith_communicator* communicator, double factor, opsmith_dtype dtype, int64_t* result);

/**
 * Releases a reduction from `nccl_premul_sum_new`.
 *
 * nccl_premul_sum_free(Communicator(a!) communicator, int op) -> ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_premul_sum_free(
    opsmith_communicator* communicator, int64_t op);

/**
 * Stops the communicator's collectives for good. Any thread may call it, more than once.
 *
 * nccl_abort(Communicator(a!) communicator) -> ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_abort(opsmith_communicator* communicator);

/**
 * Connects several devices of this process, ranked in the order given.
 *
 * nccl_group_new(int[] devices) -> CommunicatorGroup
 */
OPSMITH_API opsmith_error* opsmith_nccl_group_new(
    const int64_t* devices, int64_t devices_len, opsmith_communicator_group** result);

/**
 * How many devices the group has.
 *
 * nccl_group_size(CommunicatorGroup group) -> int
 */
OPSMITH_API opsmith_error* opsmith_nccl_group_size(
    const opsmith_communicator_group* group, int64_t* result);

/**
 * Combines the tensors, of which each device has one.
 *
 * nccl_group_all_reduce(CommunicatorGroup(a!) group, Tensor(b!)[] tensors, ReduceOp op, Stream[]?
 * streams) -> ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_group_all_reduce(
    opsmith_communicator_group* group, opsmith_tensor* const* tensors, int64_t tensors_len,
    opsmith_reduce_op op, opsmith_stream* const* streams, int64_t streams_len);

/**
 * Overwrites each device's tensor with that of rank `root`.
 *
 * nccl_group_broadcast(CommunicatorGroup(a!) group, Tensor(b!)[] tensors, int root, Stream[]?
 * streams) -> ()
 */
OPSMITH_API opsmith_error* opsmith_nccl_group_broadcast(
    opsmith_communicator_group* group, opsmith_tensor* const* tensors, int64_t tensors_len,
    int64_t root, opsmith_stream* const* streams, int64_t streams_len);

/**
 * Takes one rank out of the group, for a thread of its own. The group runs no collective after
 * that.
 *
 * nccl_group_split(CommunicatorGroup(a!) group, int rank) -> Communicator
 */
OPSMITH_API opsmith_error* opsmith_nccl_group_split(
    opsmith_communicator_group* group, int64_t rank, opsmith_communicator** result);

#ifdef __cplusplus
}
#endif

#endif
