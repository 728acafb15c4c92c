# Generated from the registry. Do not edit.
from opsmith._core cimport *
from opsmith.capi.nccl cimport *


cdef object call_nccl_version(Call* call):
    cdef int64_t c_result
    finish(call, opsmith_nccl_version(&c_result))
    return wrap_int(call, c_result)


cdef object call_nccl_unique_id(Call* call):
    cdef opsmith_tensor* c_result
    release_gil(call)
    finish(call, opsmith_nccl_unique_id(&c_result))
    return wrap_tensor(call, c_result)


cdef object call_nccl_init_rank(Call* call):
    cdef opsmith_tensor* c_unique_id
    cdef int64_t c_rank
    cdef int64_t c_size
    cdef opsmith_communicator* c_result
    if not one(call, 0, read_tensor, &c_unique_id): return None
    if not one(call, 1, read_int, &c_rank): return None
    if not one(call, 2, read_int, &c_size): return None
    release_gil(call)
    finish(call, opsmith_nccl_init_rank(c_unique_id, c_rank, c_size, &c_result))
    return wrap_communicator(call, c_result)


cdef object call_nccl_init_rank_timed(Call* call):
    cdef opsmith_tensor* c_unique_id
    cdef int64_t c_rank
    cdef int64_t c_size
    cdef double c_timeout_seconds
    cdef opsmith_communicator* c_result
    if not one(call, 0, read_tensor, &c_unique_id): return None
    if not one(call, 1, read_int, &c_rank): return None
    if not one(call, 2, read_int, &c_size): return None
    if not one(call, 3, read_float, &c_timeout_seconds): return None
    release_gil(call)
    finish(call, opsmith_nccl_init_rank_timed(
        c_unique_id, c_rank, c_size, c_timeout_seconds, &c_result))
    return wrap_communicator(call, c_result)


cdef object call_nccl_describe(Call* call):
    cdef opsmith_communicator* c_communicator
    cdef int64_t c_result0
    cdef int64_t c_result1
    cdef int64_t c_result2
    if not one(call, 0, read_communicator, &c_communicator): return None
    finish(call, opsmith_nccl_describe(c_communicator, &c_result0, &c_result1, &c_result2))
    return (wrap_int(call, c_result0), wrap_int(call, c_result1), wrap_int(call, c_result2))


cdef object call_nccl_all_reduce(Call* call):
    cdef opsmith_communicator* c_communicator
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_reduce_op c_op
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_communicator, &c_communicator): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 2, read_reduce_op, &c_op): return None
    if not nullable(call, 3, read_stream, &c_stream): return None
    release_gil(call)
    finish(call, opsmith_nccl_all_reduce(c_communicator, c_tensors, c_tensors_len, c_op, c_stream))


cdef object call_nccl_all_reduce_premul(Call* call):
    cdef opsmith_communicator* c_communicator
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef int64_t c_op
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_communicator, &c_communicator): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 2, read_int, &c_op): return None
    if not nullable(call, 3, read_stream, &c_stream): return None
    release_gil(call)
    finish(call, opsmith_nccl_all_reduce_premul(
        c_communicator, c_tensors, c_tensors_len, c_op, c_stream))


cdef object call_nccl_broadcast(Call* call):
    cdef opsmith_communicator* c_communicator
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef int64_t c_root
    cdef opsmith_stream* c_stream
    if not one(call, 0, read_communicator, &c_communicator): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 2, read_int, &c_root): return None
    if not nullable(call, 3, read_stream, &c_stream): return None
    release_gil(call)
    finish(call, opsmith_nccl_broadcast(c_communicator, c_tensors, c_tensors_len, c_root, c_stream))


cdef object call_nccl_premul_sum_new(Call* call):
    cdef opsmith_communicator* c_communicator
    cdef double c_factor
    cdef opsmith_dtype c_dtype
    cdef int64_t c_result
    if not one(call, 0, read_communicator, &c_communicator): return None
    if not one(call, 1, read_float, &c_factor): return None
    if not one(call, 2, read_dtype, &c_dtype): return None
    release_gil_if_large(call)
    finish(call, opsmith_nccl_premul_sum_new(c_communicator, c_factor, c_dtype, &c_result))
    return wrap_int(call, c_result)


cdef object call_nccl_premul_sum_free(Call* call):
    cdef opsmith_communicator* c_communicator
    cdef int64_t c_op
    if not one(call, 0, read_communicator, &c_communicator): return None
    if not one(call, 1, read_int, &c_op): return None
    release_gil_if_large(call)
    finish(call, opsmith_nccl_premul_sum_free(c_communicator, c_op))


cdef object call_nccl_abort(Call* call):
    cdef opsmith_communicator* c_communicator
    if not one(call, 0, read_communicator, &c_communicator): return None
    release_gil(call)
    finish(call, opsmith_nccl_abort(c_communicator))


cdef object call_nccl_group_new(Call* call):
    cdef int64_t* c_devices
    cdef int64_t c_devices_len
    cdef opsmith_communicator_group* c_result
    if not many(call, 0, read_int, sizeof(int64_t), 0, 0, &c_devices, &c_devices_len): return None
    release_gil(call)
    finish(call, opsmith_nccl_group_new(c_devices, c_devices_len, &c_result))
    return wrap_communicator_group(call, c_result)


cdef object call_nccl_group_size(Call* call):
    cdef opsmith_communicator_group* c_group
    cdef int64_t c_result
    if not one(call, 0, read_communicator_group, &c_group): return None
    finish(call, opsmith_nccl_group_size(c_group, &c_result))
    return wrap_int(call, c_result)


cdef object call_nccl_group_all_reduce(Call* call):
    cdef opsmith_communicator_group* c_group
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef opsmith_reduce_op c_op
    cdef opsmith_stream** c_streams
    cdef int64_t c_streams_len
    if not one(call, 0, read_communicator_group, &c_group): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 2, read_reduce_op, &c_op): return None
    if not many(call, 3, read_stream, sizeof(opsmith_stream*), 0, OPTIONAL, &c_streams, &c_streams_len): return None
    release_gil(call)
    finish(call, opsmith_nccl_group_all_reduce(
        c_group, c_tensors, c_tensors_len, c_op, c_streams, c_streams_len))


cdef object call_nccl_group_broadcast(Call* call):
    cdef opsmith_communicator_group* c_group
    cdef opsmith_tensor** c_tensors
    cdef int64_t c_tensors_len
    cdef int64_t c_root
    cdef opsmith_stream** c_streams
    cdef int64_t c_streams_len
    if not one(call, 0, read_communicator_group, &c_group): return None
    if not many(call, 1, read_tensor, sizeof(opsmith_tensor*), 0, 0, &c_tensors, &c_tensors_len): return None
    if not one(call, 2, read_int, &c_root): return None
    if not many(call, 3, read_stream, sizeof(opsmith_stream*), 0, OPTIONAL, &c_streams, &c_streams_len): return None
    release_gil(call)
    finish(call, opsmith_nccl_group_broadcast(
        c_group, c_tensors, c_tensors_len, c_root, c_streams, c_streams_len))


cdef object call_nccl_group_split(Call* call):
    cdef opsmith_communicator_group* c_group
    cdef int64_t c_rank
    cdef opsmith_communicator* c_result
    if not one(call, 0, read_communicator_group, &c_group): return None
    if not one(call, 1, read_int, &c_rank): return None
    release_gil_if_large(call)
    finish(call, opsmith_nccl_group_split(c_group, c_rank, &c_result))
    return wrap_communicator(call, c_result)


offer(
    "private.nccl_version", "nccl_version", call_nccl_version, NULL, 0, None, "() -> int",
    "The loaded NCCL's version, as 10000 * major + 100 * minor + patch.")
offer(
    "private.nccl_unique_id", "nccl_unique_id", call_nccl_unique_id, NULL, 0, None, "() -> Tensor",
    "The 128 bytes that one rank makes, and gives to all, to set up a communicator.")
offer(
    "private.nccl_init_rank", "nccl_init_rank", call_nccl_init_rank, NULL, 0, None,
    "(unique_id: Tensor, rank: int, size: int) -> Handle",
    "Joins a communicator on the current device, and returns when every rank has. Its timeout is ten minutes.\n    unique_id: What `nccl_unique_id` gave one rank, which passes it to all the others.\n    size: How many ranks there are.")
offer(
    "private.nccl_init_rank", "nccl_init_rank_timed", call_nccl_init_rank_timed, NULL, 0, None,
    "(unique_id: Tensor, rank: int, size: int, timeout_seconds: float) -> Handle",
    "The same with a timeout of one's own. If joining, or enqueueing a collective, waits longer for the other ranks, the communicator is aborted and the call fails.\n    unique_id: What `nccl_unique_id` gave one rank, which passes it to all the others.\n    size: How many ranks there are.")
offer(
    "private.nccl_describe", "nccl_describe", call_nccl_describe, NULL, 0, None,
    "(communicator: Handle) -> tuple[int, int, int]",
    "The communicator's rank, its number of ranks and its device.")
offer(
    "private.nccl_all_reduce", "nccl_all_reduce", call_nccl_all_reduce, NULL, 0, None,
    "(communicator: Handle, tensors: Sequence[Tensor], op: str, stream: Handle | None) -> None",
    "Combines each tensor over the ranks, all in one launch.")
offer(
    "private.nccl_all_reduce_premul", "nccl_all_reduce_premul", call_nccl_all_reduce_premul, NULL,
    0, None,
    "(communicator: Handle, tensors: Sequence[Tensor], op: int, stream: Handle | None) -> None",
    "The same, where `op` may also be a reduction from `nccl_premul_sum_new`.")
offer(
    "private.nccl_broadcast", "nccl_broadcast", call_nccl_broadcast, NULL, 0, None,
    "(communicator: Handle, tensors: Sequence[Tensor], root: int, stream: Handle | None) -> None",
    "Overwrites each tensor with that of rank `root`, all in one launch.")
offer(
    "private.nccl_premul_sum_new", "nccl_premul_sum_new", call_nccl_premul_sum_new, NULL, 0, None,
    "(communicator: Handle, factor: float, dtype: dtype) -> int",
    "A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11.")
offer(
    "private.nccl_premul_sum_free", "nccl_premul_sum_free", call_nccl_premul_sum_free, NULL, 0,
    None, "(communicator: Handle, op: int) -> None",
    "Releases a reduction from `nccl_premul_sum_new`.")
offer(
    "private.nccl_abort", "nccl_abort", call_nccl_abort, NULL, 0, None,
    "(communicator: Handle) -> None",
    "Stops the communicator's collectives for good. Any thread may call it, more than once.")
offer(
    "private.nccl_group_new", "nccl_group_new", call_nccl_group_new, NULL, 0, None,
    "(devices: Sequence[int]) -> Handle",
    "Connects several devices of this process, ranked in the order given.")
offer(
    "private.nccl_group_size", "nccl_group_size", call_nccl_group_size, NULL, 0, None,
    "(group: Handle) -> int", "How many devices the group has.")
offer(
    "private.nccl_group_all_reduce", "nccl_group_all_reduce", call_nccl_group_all_reduce, NULL, 0,
    None,
    "(group: Handle, tensors: Sequence[Tensor], op: str, streams: Sequence[Handle] | None) -> None",
    "Combines the tensors, of which each device has one.\n    streams: One for each device, in the group's order.")
offer(
    "private.nccl_group_broadcast", "nccl_group_broadcast", call_nccl_group_broadcast, NULL, 0,
    None,
    "(group: Handle, tensors: Sequence[Tensor], root: int, streams: Sequence[Handle] | None) -> None",
    "Overwrites each device's tensor with that of rank `root`.\n    streams: One for each device, in the group's order.")
offer(
    "private.nccl_group_split", "nccl_group_split", call_nccl_group_split, NULL, 0, None,
    "(group: Handle, rank: int) -> Handle",
    "Takes one rank out of the group, for a thread of its own. The group runs no collective after that.")
