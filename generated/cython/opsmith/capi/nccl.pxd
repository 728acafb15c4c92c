# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/nccl.h" nogil:
    opsmith_error* opsmith_nccl_version(int64_t* result)
    opsmith_error* opsmith_nccl_unique_id(opsmith_tensor** result)
    opsmith_error* opsmith_nccl_init_rank(
        const opsmith_tensor* unique_id, int64_t rank, int64_t size, opsmith_communicator** result)
    opsmith_error* opsmith_nccl_init_rank_timed(
        const opsmith_tensor* unique_id, int64_t rank, int64_t size, double timeout_seconds,
        opsmith_communicator** result)
    opsmith_error* opsmith_nccl_describe(
        const opsmith_communicator* communicator, int64_t* result0, int64_t* result1,
        int64_t* result2)
    opsmith_error* opsmith_nccl_all_reduce(
        opsmith_communicator* communicator, opsmith_tensor** tensors, int64_t tensors_len,
        opsmith_reduce_op op, const opsmith_stream* stream)
    opsmith_error* opsmith_nccl_all_reduce_premul(
        opsmith_communicator* communicator, opsmith_tensor** tensors, int64_t tensors_len,
        int64_t op, const opsmith_stream* stream)
    opsmith_error* opsmith_nccl_broadcast(
        opsmith_communicator* communicator, opsmith_tensor** tensors, int64_t tensors_len,
        int64_t root, const opsmith_stream* stream)
    opsmith_error* opsmith_nccl_premul_sum_new(
        opsmith_communicator* communicator, double factor, opsmith_dtype dtype, int64_t* result)
    opsmith_error* opsmith_nccl_premul_sum_free(opsmith_communicator* communicator, int64_t op)
    opsmith_error* opsmith_nccl_abort(opsmith_communicator* communicator)
    opsmith_error* opsmith_nccl_group_new(
        const int64_t* devices, int64_t devices_len, opsmith_communicator_group** result)
    opsmith_error* opsmith_nccl_group_size(const opsmith_communicator_group* group, int64_t* result)
    opsmith_error* opsmith_nccl_group_all_reduce(
        opsmith_communicator_group* group, opsmith_tensor** tensors, int64_t tensors_len,
        opsmith_reduce_op op, opsmith_stream** streams, int64_t streams_len)
    opsmith_error* opsmith_nccl_group_broadcast(
        opsmith_communicator_group* group, opsmith_tensor** tensors, int64_t tensors_len,
        int64_t root, opsmith_stream** streams, int64_t streams_len)
    opsmith_error* opsmith_nccl_group_split(
        opsmith_communicator_group* group, int64_t rank, opsmith_communicator** result)
