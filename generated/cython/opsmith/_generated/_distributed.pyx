# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.distributed cimport *

cdef void free_reducer(void* pointer) noexcept nogil:
    opsmith_reducer_free(<opsmith_reducer*>pointer)


cdef int read_reducer(Call* call, object value, void* into) except -1:
    return read_handle(value, "Reducer", <void**>into)


cdef object wrap_reducer(Call* call, opsmith_reducer* value):
    return wrap_handle(value, "Reducer", free_reducer)



cdef object call_process_group_new(Call* call):
    cdef opsmith_backend c_backend
    cdef char* c_address
    cdef int64_t c_port
    cdef int64_t c_rank
    cdef int64_t c_size
    cdef double c_timeout_seconds
    cdef c_bool c_store_exists
    cdef opsmith_process_group* c_result
    if not one(call, 0, read_backend, &c_backend): return None
    if not one(call, 1, read_str, &c_address): return None
    if not one(call, 2, read_int, &c_port): return None
    if not one(call, 3, read_int, &c_rank): return None
    if not one(call, 4, read_int, &c_size): return None
    if not one(call, 5, read_float, &c_timeout_seconds): return None
    if not one(call, 6, read_bool, &c_store_exists): return None
    release_gil(call)
    finish(call, opsmith_process_group_new(
        c_backend, c_address, c_port, c_rank, c_size, c_timeout_seconds, c_store_exists, &c_result))
    return wrap_process_group(call, c_result)


cdef object call_process_group_rank(Call* call):
    cdef opsmith_process_group* c_group
    cdef int64_t c_result
    if not one(call, 0, read_process_group, &c_group): return None
    finish(call, opsmith_process_group_rank(c_group, &c_result))
    return wrap_int(call, c_result)


cdef object call_process_group_size(Call* call):
    cdef opsmith_process_group* c_group
    cdef int64_t c_result
    if not one(call, 0, read_process_group, &c_group): return None
    finish(call, opsmith_process_group_size(c_group, &c_result))
    return wrap_int(call, c_result)


cdef object call_process_group_drain(Call* call):
    cdef opsmith_process_group* c_group
    cdef double c_patience_seconds
    cdef c_bool c_result
    if not one(call, 0, read_process_group, &c_group): return None
    if not one(call, 1, read_float, &c_patience_seconds): return None
    release_gil(call)
    finish(call, opsmith_process_group_drain(c_group, c_patience_seconds, &c_result))
    return wrap_bool(call, c_result)


cdef object call_all_reduce(Call* call):
    cdef opsmith_process_group* c_group
    cdef opsmith_tensor* c_tensor
    cdef opsmith_reduce_op c_op
    cdef opsmith_work* c_result
    if not one(call, 0, read_process_group, &c_group): return None
    if not one(call, 1, read_tensor, &c_tensor): return None
    if not one(call, 2, read_reduce_op, &c_op): return None
    release_gil(call)
    finish(call, opsmith_all_reduce(c_group, c_tensor, c_op, &c_result))
    return wrap_work(call, c_result)


cdef object call_broadcast(Call* call):
    cdef opsmith_process_group* c_group
    cdef opsmith_tensor* c_tensor
    cdef int64_t c_source
    cdef opsmith_work* c_result
    if not one(call, 0, read_process_group, &c_group): return None
    if not one(call, 1, read_tensor, &c_tensor): return None
    if not one(call, 2, read_int, &c_source): return None
    release_gil(call)
    finish(call, opsmith_broadcast(c_group, c_tensor, c_source, &c_result))
    return wrap_work(call, c_result)


cdef object call_all_gather(Call* call):
    cdef opsmith_process_group* c_group
    cdef opsmith_tensor** c_outputs
    cdef int64_t c_outputs_len
    cdef opsmith_tensor* c_tensor
    cdef opsmith_work* c_result
    if not one(call, 0, read_process_group, &c_group): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_outputs, &c_outputs_len): return None
    if not one(call, 2, read_tensor, &c_tensor): return None
    release_gil(call)
    finish(call, opsmith_all_gather(c_group, c_outputs, c_outputs_len, c_tensor, &c_result))
    return wrap_work(call, c_result)


cdef object call_barrier(Call* call):
    cdef opsmith_process_group* c_group
    cdef opsmith_work* c_result
    if not one(call, 0, read_process_group, &c_group): return None
    release_gil(call)
    finish(call, opsmith_barrier(c_group, &c_result))
    return wrap_work(call, c_result)


cdef object call_work_wait(Call* call):
    cdef opsmith_work* c_work
    if not one(call, 0, read_work, &c_work): return None
    release_gil(call)
    finish(call, opsmith_work_wait(c_work))


cdef object call_work_is_completed(Call* call):
    cdef opsmith_work* c_work
    cdef c_bool c_result
    if not one(call, 0, read_work, &c_work): return None
    release_gil(call)
    finish(call, opsmith_work_is_completed(c_work, &c_result))
    return wrap_bool(call, c_result)


cdef object call_average_gradients(Call* call):
    cdef opsmith_process_group* c_group
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef int64_t c_bucket_bytes
    if not one(call, 0, read_process_group, &c_group): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not one(call, 2, read_int, &c_bucket_bytes): return None
    release_gil(call)
    finish(call, opsmith_average_gradients(c_group, c_parameters, c_parameters_len, c_bucket_bytes))


cdef object call_reducer_new(Call* call):
    cdef opsmith_process_group* c_group
    cdef opsmith_tensor** c_parameters
    cdef int64_t c_parameters_len
    cdef int64_t c_bucket_bytes
    cdef opsmith_reducer* c_result
    if not one(call, 0, read_process_group, &c_group): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_parameters, &c_parameters_len): return None
    if not one(call, 2, read_int, &c_bucket_bytes): return None
    finish(call, opsmith_reducer_new(
        c_group, c_parameters, c_parameters_len, c_bucket_bytes, &c_result))
    return wrap_reducer(call, c_result)


cdef object call_reducer_prepare(Call* call):
    cdef opsmith_reducer* c_self
    cdef c_bool c_averages
    if not one(call, 0, read_reducer, &c_self): return None
    if not one(call, 1, read_bool, &c_averages): return None
    release_gil(call)
    finish(call, opsmith_reducer_prepare(c_self, c_averages))


offer(
    "private.process_group_new", "process_group_new", call_process_group_new, NULL, 0, None,
    "(backend: str, address: str, port: int, rank: int, size: int, timeout_seconds: float, store_exists: bool) -> Handle",
    "Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`, unless `store_exists` says that a launcher does.\n    rank: This process's number, from zero.\n    size: How many ranks the job has.\n    timeout_seconds: How long joining, or a collective, may wait for the other ranks.")
offer(
    "private.process_group_rank", "process_group_rank", call_process_group_rank, NULL, 0, None,
    "(group: Handle) -> int", "This process's rank.")
offer(
    "private.process_group_size", "process_group_size", call_process_group_size, NULL, 0, None,
    "(group: Handle) -> int", "How many ranks the job has.")
offer(
    "private.process_group_drain", "process_group_drain", call_process_group_drain, NULL, 0, None,
    "(group: Handle, patience_seconds: float) -> bool",
    "Tells whether the collectives that were started end in that time. If not, the group gives them up and takes no more, and freeing it does not wait. It is for a process that is about to exit.")
offer(
    "private.all_reduce", "all_reduce", call_all_reduce, NULL, 0, None,
    "(group: Handle, tensor: Tensor, op: str) -> Handle",
    "Starts to combine the tensor over the ranks, in place.")
offer(
    "private.broadcast", "broadcast", call_broadcast, NULL, 0, None,
    "(group: Handle, tensor: Tensor, source: int) -> Handle",
    "Starts to overwrite the tensor with that of rank `source`.")
offer(
    "private.all_gather", "all_gather", call_all_gather, NULL, 0, None,
    "(group: Handle, outputs: Sequence[Tensor], tensor: Tensor) -> Handle",
    "Starts to copy each rank's tensor into its place in `outputs`.")
offer(
    "private.barrier", "barrier", call_barrier, NULL, 0, None, "(group: Handle) -> Handle",
    "Starts a collective that ends when every rank has started it.")
offer(
    "private.work_wait", "work_wait", call_work_wait, NULL, 0, None, "(work: Handle) -> None",
    "Waits for the collective and all before it, or for the group's timeout. Their tensors then hold their results. It also reports the failure of an earlier one that nobody waited for.")
offer(
    "private.work_is_completed", "work_is_completed", call_work_is_completed, NULL, 0, None,
    "(work: Handle) -> bool",
    "Whether the collective has ended. If it has, this does what `work_wait` does.")
offer(
    "private.average_gradients", "average_gradients", call_average_gradients, NULL, 0, None,
    "(group: Handle, parameters: Sequence[Tensor], bucket_bytes: int) -> None",
    "Replaces each parameter's gradient with its mean over the ranks, sending many in each message. A rank that lacks a gradient counts as zero, and one that no rank has stays absent.\n    bucket_bytes: About how many bytes of gradients travel in one message.")
offer(
    "private.reducer_new", "reducer_new", call_reducer_new, NULL, 0, None,
    "(group: Handle, parameters: Sequence[Tensor], bucket_bytes: int) -> Handle",
    "Makes each backward pass that reaches one of the parameters end as `average_gradients` would leave it. Buckets travel while the pass goes on. It does not keep the group alive.\n    bucket_bytes: About how many bytes of gradients travel in one message.")
offer(
    "private.reducer_prepare", "reducer_prepare", call_reducer_prepare, NULL, 0, None,
    "(input: Handle, averages: bool) -> None",
    "Says whether the passes from now on are averaged, or only add to this rank's gradients. It also forgets a pass that failed.")
