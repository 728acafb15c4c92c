# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: NCCL
doc: >-
  Collectives between GPUs. They work in place and are only enqueued, on the current stream unless
  one is given. In a build without CUDA, each function returns an error that says so.
kind: core
needs: cuda
includes: [cuda/nccl.h]
effects: [opaque]
python_note: Use opsmith.cuda.nccl.
parameters:
  unique_id: What `nccl_unique_id` gave one rank, which passes it to all the others.
  size: How many ranks there are.
  streams: One for each device, in the group's order.
entries:
  - signature: nccl_version() -> int
    doc: The loaded NCCL's version, as 10000 * major + 100 * minor + patch.
    call: cuda::nccl_version
    python: [private]

  - signature: nccl_unique_id() -> Tensor
    doc: The 128 bytes that one rank makes, and gives to all, to set up a communicator.
    call: cuda::new_unique_id
    python: [private]
    effects: [blocks]

  - signature: nccl_init_rank(Tensor unique_id, int rank, int size) -> Communicator
    doc: >-
      Joins a communicator on the current device, and returns when every rank has. Its timeout is ten
      minutes.
    call: cuda::Communicator::join
    python: [private]
    effects: [reads, blocks]

  - signature: >-
      nccl_init_rank.timed(Tensor unique_id, int rank, int size, float timeout_seconds) ->
      Communicator
    doc: >-
      The same with a timeout of one's own. If joining, or enqueueing a collective, waits longer for
      the other ranks, the communicator is aborted and the call fails.
    call: cuda::Communicator::join
    python: [private]
    effects: [reads, blocks]

  - signature: nccl_describe(Communicator communicator) -> (int, int, int)
    doc: The communicator's rank, its number of ranks and its device.
    call: std::tuple(communicator->rank(), communicator->size(), communicator->device())
    python: [private]

  - signature: >-
      nccl_all_reduce(Communicator(a!) communicator, Tensor(b!)[] tensors, ReduceOp op, Stream?
      stream) -> ()
    doc: Combines each tensor over the ranks, all in one launch.
    call: communicator->all_reduce(tensors, op, stream)
    python: [private]
    effects: [reads, blocks]

  - signature: >-
      nccl_all_reduce_premul(Communicator(a!) communicator, Tensor(b!)[] tensors, int op, Stream?
      stream) -> ()
    doc: The same, where `op` may also be a reduction from `nccl_premul_sum_new`.
    call: communicator->all_reduce(tensors, op, stream)
    python: [private]
    effects: [reads, blocks]

  - signature: >-
      nccl_broadcast(Communicator(a!) communicator, Tensor(b!)[] tensors, int root, Stream? stream)
      -> ()
    doc: Overwrites each tensor with that of rank `root`, all in one launch.
    call: communicator->broadcast(tensors, root, stream)
    python: [private]
    effects: [reads, blocks]

  - signature: >-
      nccl_premul_sum_new(Communicator(a!) communicator, float factor, ScalarType dtype) -> int
    doc: A sum in which this rank's values are first multiplied by `factor`. It needs NCCL 2.11.
    call: communicator->new_premul_sum(factor, dtype)
    python: [private]

  - signature: nccl_premul_sum_free(Communicator(a!) communicator, int op) -> ()
    doc: Releases a reduction from `nccl_premul_sum_new`.
    call: communicator->free_premul_sum(op)
    python: [private]

  - signature: nccl_abort(Communicator(a!) communicator) -> ()
    doc: Stops the communicator's collectives for good. Any thread may call it, more than once.
    call: communicator->abort()
    python: [private]
    effects: [blocks]

  - signature: nccl_group_new(int[] devices) -> CommunicatorGroup
    doc: Connects several devices of this process, ranked in the order given.
    call: std::make_shared<cuda::CommunicatorGroup>(devices)
    python: [private]
    effects: [blocks]

  - signature: nccl_group_size(CommunicatorGroup group) -> int
    doc: How many devices the group has.
    call: group->size()
    python: [private]

  - signature: >-
      nccl_group_all_reduce(CommunicatorGroup(a!) group, Tensor(b!)[] tensors, ReduceOp op,
      Stream[]? streams) -> ()
    doc: Combines the tensors, of which each device has one.
    call: group->all_reduce(tensors, op, streams)
    python: [private]
    effects: [reads, blocks]

  - signature: >-
      nccl_group_broadcast(CommunicatorGroup(a!) group, Tensor(b!)[] tensors, int root, Stream[]?
      streams) -> ()
    doc: Overwrites each device's tensor with that of rank `root`.
    call: group->broadcast(tensors, root, streams)
    python: [private]
    effects: [reads, blocks]

  - signature: nccl_group_split(CommunicatorGroup(a!) group, int rank) -> Communicator
    doc: >-
      Takes one rank out of the group, for a thread of its own. The group runs no collective after
      that.
    call: group->split(rank)
    python: [private]
