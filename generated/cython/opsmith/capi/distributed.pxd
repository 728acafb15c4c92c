# Generated from the registry. Do not edit.
from opsmith.capi.types cimport *

cdef extern from "opsmith/distributed.h" nogil:

    ctypedef struct opsmith_reducer
    void opsmith_reducer_free(opsmith_reducer* handle)

    opsmith_error* opsmith_process_group_new(
        opsmith_backend backend, const char* address, int64_t port, int64_t rank, int64_t size,
        double timeout_seconds, c_bool store_exists, opsmith_process_group** result)
    opsmith_error* opsmith_process_group_rank(const opsmith_process_group* group, int64_t* result)
    opsmith_error* opsmith_process_group_size(const opsmith_process_group* group, int64_t* result)
    opsmith_error* opsmith_process_group_drain(
        opsmith_process_group* group, double patience_seconds, c_bool* result)
    opsmith_error* opsmith_all_reduce(
        opsmith_process_group* group, opsmith_tensor* tensor, opsmith_reduce_op op,
        opsmith_work** result)
    opsmith_error* opsmith_broadcast(
        opsmith_process_group* group, opsmith_tensor* tensor, int64_t source, opsmith_work** result)
    opsmith_error* opsmith_all_gather(
        opsmith_process_group* group, opsmith_tensor** outputs, int64_t outputs_len,
        const opsmith_tensor* tensor, opsmith_work** result)
    opsmith_error* opsmith_barrier(opsmith_process_group* group, opsmith_work** result)
    opsmith_error* opsmith_work_wait(opsmith_work* work)
    opsmith_error* opsmith_work_is_completed(opsmith_work* work, c_bool* result)
    opsmith_error* opsmith_average_gradients(
        opsmith_process_group* group, opsmith_tensor** parameters, int64_t parameters_len,
        int64_t bucket_bytes)
    opsmith_error* opsmith_reducer_new(
        opsmith_process_group* group, opsmith_tensor** parameters, int64_t parameters_len,
        int64_t bucket_bytes, opsmith_reducer** result)
    opsmith_error* opsmith_reducer_prepare(opsmith_reducer* self, c_bool averages)
