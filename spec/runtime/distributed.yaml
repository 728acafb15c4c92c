# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: Process groups
doc: >-
  Collectives across processes, on Gloo and NCCL. Every rank must make the same calls in the same
  order, with tensors of the same size and dtype. A forked child can only free a group.
kind: core
includes: [distributed/gradients.h, distributed/process_group.h]
effects: [opaque]
types:
  Reducer:
    holds: distributed::Reducer
    stem: reducer
    c: opsmith_reducer
    doc: Averages some parameters' gradients during each backward pass, until it is freed.
python_note: Use opsmith.distributed.
parameters:
  bucket_bytes: About how many bytes of gradients travel in one message.
entries:
  - signature: >-
      process_group_new(Backend backend, str address, int port, int rank, int size, float
      timeout_seconds, bool store_exists) -> ProcessGroup
    doc: >-
      Joins a job, and returns when every rank has. Rank 0 serves the job's store at `address`,
      unless `store_exists` says that a launcher does.
    parameters:
      rank: This process's number, from zero.
      size: How many ranks the job has.
      timeout_seconds: How long joining, or a collective, may wait for the other ranks.
    python_note: Use opsmith.distributed.init_process_group.
    call: >-
      std::make_shared<distributed::ProcessGroup>(backend, address, port, rank, size,
      timeout_seconds, store_exists)
    python: [private]
    effects: [state, blocks]

  - signature: process_group_rank(ProcessGroup group) -> int
    doc: This process's rank.
    call: group->rank()
    python: [private]

  - signature: process_group_size(ProcessGroup group) -> int
    doc: How many ranks the job has.
    call: group->size()
    python: [private]

  - signature: process_group_drain(ProcessGroup(a!) group, float patience_seconds) -> bool
    doc: >-
      Tells whether the collectives that were started end in that time. If not, the group gives them
      up and takes no more, and freeing it does not wait. It is for a process that is about to exit.
    call: group->drain(patience_seconds)
    python: [private]
    effects: [blocks]

  - signature: all_reduce(ProcessGroup(a!) group, Tensor(b!) tensor, ReduceOp op) -> Work
    doc: Starts to combine the tensor over the ranks, in place.
    python_note: Use opsmith.distributed.all_reduce.
    call: group->all_reduce(tensor, op)
    python: [private]
    effects: [reads, blocks]

  - signature: broadcast(ProcessGroup(a!) group, Tensor(b!) tensor, int source) -> Work
    doc: Starts to overwrite the tensor with that of rank `source`.
    python_note: Use opsmith.distributed.broadcast.
    call: group->broadcast(tensor, source)
    python: [private]
    effects: [reads, blocks]

  - signature: all_gather(ProcessGroup(a!) group, Tensor(b!)[] outputs, Tensor tensor) -> Work
    doc: Starts to copy each rank's tensor into its place in `outputs`.
    python_note: Use opsmith.distributed.all_gather.
    call: group->all_gather(outputs, tensor)
    python: [private]
    effects: [reads, blocks]

  - signature: barrier(ProcessGroup(a!) group) -> Work
    doc: Starts a collective that ends when every rank has started it.
    python_note: Use opsmith.distributed.barrier.
    call: group->barrier()
    python: [private]
    effects: [blocks]

  - signature: work_wait(Work(a!) work) -> ()
    doc: >-
      Waits for the collective and all before it, or for the group's timeout. Their tensors then
      hold their results. It also reports the failure of an earlier one that nobody waited for.
    python_note: Use opsmith.distributed.Work.
    call: work->wait()
    python: [private]
    effects: [state, blocks]

  - signature: work_is_completed(Work(a!) work) -> bool
    doc: Whether the collective has ended. If it has, this does what `work_wait` does.
    python_note: Use opsmith.distributed.Work.
    call: work->is_completed()
    python: [private]
    effects: [blocks]

  - signature: >-
      average_gradients(ProcessGroup(a!) group, Tensor(b!)[] parameters, int bucket_bytes) -> ()
    doc: >-
      Replaces each parameter's gradient with its mean over the ranks, sending many in each message.
      A rank that lacks a gradient counts as zero, and one that no rank has stays absent.
    python_note: Use opsmith.distributed.average_gradients.
    call: distributed::average_gradients(*group, parameters, bucket_bytes)
    python: [private]
    effects: [reads, state, blocks]

  - signature: >-
      reducer_new(ProcessGroup(a!) group, Tensor(b!)[] parameters, int bucket_bytes) -> Reducer
    doc: >-
      Makes each backward pass that reaches one of the parameters end as `average_gradients` would
      leave it. Buckets travel while the pass goes on. It does not keep the group alive.
    python_note: &note Use opsmith.nn.parallel.DistributedDataParallel.
    call: distributed::Reducer::make(*group, parameters, bucket_bytes)
    python: [private]
    unsafe: no other thread may use the group, the parameters or their gradients during such a pass
    effects: [state]

  - signature: reducer_prepare(Reducer(a!) self, bool averages) -> ()
    doc: >-
      Says whether the passes from now on are averaged, or only add to this rank's gradients. It also
      forgets a pass that failed.
    python_note: *note
    call: self->prepare(averages)
    python: [private]
    effects: [state, blocks]
