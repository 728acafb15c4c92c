# yaml-language-server: $schema=../../generator/schema.json
format: 2
title: CUDA and NCCL
doc: >-
  Devices, memory, graphs, events, streams and collectives. No function but `set_current_device`
  changes the current device.
kind: compatible
entries:
  - signature: cuda_is_available() -> int
    doc: Whether a CUDA device can be used.
    call: ops::cuda_device_count() > 0
    fallible: false
    sentinel: "0"
    aliases: [gpu_is_available]
    reference: int(cuda.is_available())
    examples:
      - ""

  - signature: cuda_device_count() -> int
    doc: How many CUDA devices can be used, which is zero without the build or the driver.
    call: ops::cuda_device_count()
    fallible: false
    sentinel: "0"
    aliases: [gpu_device_count]
    reference: cuda.device_count()
    examples:
      - ""

  - signature: force_cuda_link() -> int
    doc: How many CUDA devices can be used, which is zero without the build or the driver.
    call: ops::cuda_device_count()
    fallible: false
    sentinel: "0"
    aliases: [force_gpu_link]
    reference: cuda.device_count()
    examples:
      - ""

  - signature: set_cudnn_benchmark(int enable) -> ()
    doc: Sets whether cuDNN times its algorithms on each new shape.
    call: ops::set_cudnn_benchmark(enable)
    fallible: false
    expect: backends.cudnn.benchmark and not flodl.set_cudnn_benchmark(0)
    examples:
      - enable=1

  - signature: cuda_manual_seed_all(uint64 seed) -> ()
    doc: Seeds every device's default generator.
    call: ops::cuda_manual_seed(seed, true)
    fallible: false
    without_gpu: true
    aliases: [gpu_manual_seed_all]
    makes: cuda_manual_seed(seed, True)
    examples:
      - seed=7

  - signature: set_current_device(int device_index) -> ()
    doc: Makes a device current for this thread.
    call: ops::cuda_set_device(device_index)
    fallible: false
    without_gpu: true
    makes: cuda_set_device(device_index)
    examples:
      - device_index=3

  - signature: get_current_device() -> int
    doc: The index of this thread's current device.
    call: ops::cuda_current_device()
    fallible: false
    sentinel: "0"
    without_gpu: true
    reference: "0"
    examples:
      - ""

  - signature: cuda_synchronize(int device_index) -> ()
    doc: Waits for all the work on a device.
    call: ops::cuda_synchronize(device_index)
    fallible: false
    without_gpu: true
    aliases: [gpu_synchronize]
    makes: cuda_synchronize(device_index)
    examples:
      - device_index=3

  - signature: pin_memory(Tensor t) -> Tensor
    doc: The tensor in page-locked host memory, from which a copy to a device need not block.
    call: ops::pin_memory(t)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - t=randn(3, 4)

  - signature: cuda_mem_info(int device_index) -> (uint64 used_bytes, uint64 total_bytes)
    doc: The device's used and total bytes, over all processes.
    call: used_and_total(device_index)
    without_gpu: true
    aliases: [gpu_mem_info]
    reference: NO_CUDA
    examples:
      - device_index=0

  - signature: cuda_nvml_mem_info(int device_index, Counter used_bytes, Counter total_bytes) -> int
    doc: A physical GPU's used and total bytes from NVML, and 0 for success.
    call: (store_pair(ops::nvml_memory(device_index), used_bytes, total_bytes), 0)
    fallible: false
    sentinel: "-1"
    without_gpu: true
    aliases: [gpu_nvml_mem_info]
    reference: "-1"
    examples:
      - device_index=0, used_bytes=[0], total_bytes=[0]

  - signature: cuda_alloc_bytes(int device_index) -> uint64 allocated_bytes
    doc: The bytes that the allocator has reserved. It is an error until the device has a context.
    call: memory_figure(device_index, opsmith::MemoryFigure::Reserved)
    without_gpu: true
    aliases: [gpu_alloc_bytes]
    reference: NO_CUDA
    examples:
      - device_index=0

  - signature: cuda_active_bytes(int device_index) -> uint64 active_bytes
    doc: The bytes that tensors occupy. It is an error until the device has a context.
    call: memory_figure(device_index, opsmith::MemoryFigure::Allocated)
    without_gpu: true
    aliases: [gpu_active_bytes]
    reference: NO_CUDA
    examples:
      - device_index=0

  - signature: cuda_peak_active_bytes(int device_index) -> uint64 peak_bytes
    doc: The peak of `cuda_active_bytes`.
    call: memory_figure(device_index, opsmith::MemoryFigure::PeakAllocated)
    without_gpu: true
    aliases: [gpu_peak_active_bytes]
    reference: NO_CUDA
    examples:
      - device_index=0

  - signature: cuda_peak_reserved_bytes(int device_index) -> uint64 peak_bytes
    doc: The peak of `cuda_alloc_bytes`.
    call: memory_figure(device_index, opsmith::MemoryFigure::PeakReserved)
    without_gpu: true
    aliases: [gpu_peak_reserved_bytes]
    reference: NO_CUDA
    examples:
      - device_index=0

  - signature: cuda_reset_peak_stats(int device_index) -> ()
    doc: Restarts the peaks from the present figures.
    call: ops::cuda_reset_peak_memory(device_index)
    fallible: false
    without_gpu: true
    aliases: [gpu_reset_peak_stats]
    makes: cuda_reset_peak_memory(device_index)
    examples:
      - device_index=3

  - signature: cuda_empty_cache() -> ()
    doc: Returns the allocator's unused memory to the driver.
    call: ops::cuda_empty_cache()
    fallible: false
    without_gpu: true
    aliases: [gpu_empty_cache]
    makes: cuda_empty_cache()
    examples:
      - ""

  - signature: cuda_utilization(int device_index) -> int
    doc: The percentage of the last sample period in which a kernel ran on the GPU, from NVML.
    call: ops::nvml_utilization(device_index)
    fallible: false
    sentinel: "-1"
    without_gpu: true
    aliases: [gpu_utilization]
    reference: "-1"
    examples:
      - device_index=0

  - signature: cuda_has_primary_context(int device_index) -> int
    doc: Whether this process has started to use the device.
    call: ops::cuda_device_count() > 0 && ops::cuda_has_primary_context(device_index)
    fallible: false
    sentinel: "-1"
    without_gpu: true
    aliases: [gpu_has_primary_context]
    reference: "0"
    examples:
      - device_index=0

  - signature: cuda_device_name(int device_index, Text buf, int buf_len) -> ()
    doc: Writes the device's name, cut to fit and terminated.
    call: store_text(ops::cuda_device_name(device_index), buf, buf_len)
    without_gpu: true
    aliases: [gpu_device_name]
    reference: NO_CUDA
    examples:
      - device_index=0, buf=memory(ones(8)), buf_len=32

  - signature: cuda_compute_capability(int device_index) -> (int major, int minor)
    doc: The major and minor numbers of the device's compute capability.
    call: ops::cuda_device_capability(device_index)
    without_gpu: true
    aliases: [gpu_compute_capability]
    reference: NO_CUDA
    examples:
      - device_index=0

  - signature: cuda_graph_new() -> Graph graph_out
    doc: An empty graph.
    call: ops::graph_new()
    without_gpu: true
    aliases: [gpu_graph_new]
    reference: NO_CUDA
    examples:
      - ""

  - signature: cuda_graph_capture_begin(Graph graph, uint64 pool_hi, uint64 pool_lo, int mode) -> ()
    doc: >-
      Starts to capture on a side stream, which becomes current. The mode is global (0),
      thread-local (1) or relaxed (2).
    call: >-
      ops::graph_capture_begin(graph, pool_hi, pool_lo, opsmith::CaptureMode(mode),
      ops::stream_new(-1, 0))
    without_gpu: true
    aliases: [gpu_graph_capture_begin]
    reference: NO_CUDA
    examples:
      - graph=None, pool_hi=1, pool_lo=1, mode=1

  - signature: cuda_graph_capture_end(Graph graph) -> ()
    doc: Ends the capture. The earlier stream is current again, even if the capture failed.
    call: ops::graph_capture_end(graph)
    without_gpu: true
    aliases: [gpu_graph_capture_end]
    reference: NO_CUDA
    examples:
      - graph=None

  - signature: cuda_graph_replay(Graph graph) -> ()
    doc: Runs the captured work on the current stream, with the same memory.
    call: ops::graph_replay(graph)
    without_gpu: true
    aliases: [gpu_graph_replay]
    reference: NO_CUDA
    examples:
      - graph=None

  - signature: cuda_graph_reset(Graph graph) -> ()
    doc: Drops the captured work.
    call: ops::graph_reset(graph)
    without_gpu: true
    aliases: [gpu_graph_reset]
    reference: NO_CUDA
    examples:
      - graph=None

  - signature: cuda_graph_delete(Graph? graph) -> ()
    doc: Frees the graph, and abandons a capture in progress.
    call: dispose(graph)
    fallible: false
    without_gpu: true
    aliases: [gpu_graph_delete]
    makes: graph_free(graph)
    examples:
      - graph=None

  - signature: cuda_graph_pool(Graph? graph, Counter pool_hi, Counter pool_lo) -> ()
    doc: Writes the id of the graph's memory pool, or zeros on failure.
    call: >-
      (store_pair({0, 0}, pool_hi, pool_lo), store_pair(ops::graph_pool(graph), pool_hi, pool_lo))
    fallible: false
    without_gpu: true
    aliases: [gpu_graph_pool]
    expect: "[pool_hi[0], pool_lo[0]] == [0, 0]"
    examples:
      - graph=None, pool_hi=numbers(7), pool_lo=numbers(7)

  - signature: cuda_graph_pool_handle(Counter pool_hi, Counter pool_lo) -> ()
    doc: Writes a new id under which graphs can share memory, or zeros on failure.
    call: >-
      (store_pair({0, 0}, pool_hi, pool_lo), store_pair(ops::graph_new_pool(), pool_hi, pool_lo))
    fallible: false
    without_gpu: true
    aliases: [gpu_graph_pool_handle]
    expect: ([pool_hi[0], pool_lo[0]] == [0, 0]) != backends.cuda.is_built()
    examples:
      - pool_hi=numbers(7), pool_lo=numbers(7)

  - signature: cuda_event_new(int flags) -> Event event_out
    doc: A new event, with timing unless `flags` is 1.
    call: ops::event_new(flags != 1, false)
    without_gpu: true
    aliases: [gpu_event_new]
    reference: NO_CUDA
    examples:
      - flags=1

  - signature: cuda_event_record(Event event) -> ()
    doc: Places the event after the stream's present work.
    call: ops::event_record(event, {})
    without_gpu: true
    aliases: [gpu_event_record]
    reference: NO_CUDA
    examples:
      - event=None

  - signature: cuda_event_record_on_stream(Event event, Stream stream) -> ()
    doc: Places the event after the stream's present work.
    call: ops::event_record(event, stream)
    without_gpu: true
    aliases: [gpu_event_record_on_stream]
    reference: NO_CUDA
    examples:
      - event=None, stream=None

  - signature: cuda_event_synchronize(Event event) -> ()
    doc: Waits until the event is reached.
    call: ops::event_synchronize(event)
    without_gpu: true
    aliases: [gpu_event_synchronize]
    reference: NO_CUDA
    examples:
      - event=None

  - signature: cuda_event_elapsed_time(Event start, Event end) -> float ms_out
    doc: The milliseconds between two completed events that have timing.
    call: ops::event_elapsed_time(start, end)
    without_gpu: true
    aliases: [gpu_event_elapsed_time]
    reference: NO_CUDA
    examples:
      - start=None, end=None

  - signature: cuda_event_query(Event event) -> int
    doc: Whether the event has been reached. One that was never recorded has.
    call: ops::event_query(event)
    fallible: false
    sentinel: "1"
    without_gpu: true
    aliases: [gpu_event_query]
    reference: "1"
    examples:
      - event=None

  - signature: cuda_event_delete(Event? event) -> ()
    doc: Frees the event.
    call: dispose(event)
    fallible: false
    without_gpu: true
    aliases: [gpu_event_delete]
    makes: event_free(event)
    examples:
      - event=None

  - signature: cuda_stream_new(int device_index, int high_priority) -> Stream stream_out
    doc: A stream from libtorch's pool, of the usual or the highest priority.
    call: "ops::stream_new(device_index, high_priority ? -128 : 0)"
    without_gpu: true
    aliases: [gpu_stream_new]
    reference: NO_CUDA
    examples:
      - device_index=0, high_priority=1

  - signature: cuda_stream_synchronize(Stream stream) -> ()
    doc: Waits for all the stream's work.
    call: ops::stream_synchronize(stream)
    without_gpu: true
    aliases: [gpu_stream_synchronize]
    reference: NO_CUDA
    examples:
      - stream=None

  - signature: cuda_stream_wait_event(Stream stream, Event event) -> ()
    doc: Makes the stream's later work wait for the event.
    call: ops::stream_wait_event(stream, event)
    without_gpu: true
    aliases: [gpu_stream_wait_event]
    reference: NO_CUDA
    examples:
      - stream=None, event=None

  - signature: tensor_record_stream(RawTensor tensor, Stream stream) -> ()
    doc: >-
      Keeps the tensor's memory, once freed, from being reused until the stream has finished with
      it.
    call: ops::record_stream(tensor, stream)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - tensor=randn(3, 4), stream=None

  - signature: cuda_stream_query(Stream stream) -> int
    doc: Whether all the stream's work is done.
    call: ops::stream_query(stream)
    fallible: false
    sentinel: "1"
    without_gpu: true
    aliases: [gpu_stream_query]
    reference: "1"
    examples:
      - stream=None

  - signature: cuda_stream_set_current(Stream stream) -> ()
    doc: >-
      Makes this thread's ops on the stream's device run on it. The current device stays as it is.
    call: ops::stream_set_current(stream)
    fallible: false
    without_gpu: true
    aliases: [gpu_stream_set_current]
    makes: stream_set_current(stream)
    examples:
      - stream=None

  - signature: cuda_stream_get_current(int device_index) -> Stream
    doc: A new handle on the current stream, to be deleted.
    call: ops::stream_current(device_index).release()
    fallible: false
    sentinel: nullptr
    without_gpu: true
    aliases: [gpu_stream_get_current]
    makes: stream_current(device_index)
    examples:
      - device_index=3

  - signature: cuda_stream_restore_default(int device_index) -> ()
    doc: Makes the device's default stream current.
    call: ops::stream_set_current(ops::stream_default(device_index))
    fallible: false
    without_gpu: true
    aliases: [gpu_stream_restore_default]
    makes: stream_default(device_index), stream_set_current(MADE), stream_free(MADE)
    examples:
      - device_index=3

  - signature: cuda_stream_delete(Stream? stream) -> ()
    doc: Frees the handle, and leaves the stream running.
    call: dispose(stream)
    fallible: false
    without_gpu: true
    aliases: [gpu_stream_delete]
    makes: stream_free(stream)
    examples:
      - stream=None

  - signature: nccl_init(int ndev, Devices devlist) -> Group handle_out
    doc: Connects several devices of this process, ranked in the order given.
    call: ops::nccl_group_new(widened(span(devlist, ndev)))
    without_gpu: true
    reference: NO_CUDA
    examples:
      - ndev=1, devlist=[0]

  - signature: nccl_destroy(Group? handle) -> ()
    doc: Frees a group, and the ranks that it still has.
    call: dispose(handle)
    fallible: false
    without_gpu: true
    makes: communicator_group_free(handle)
    examples:
      - handle=None

  - signature: nccl_size(Group handle) -> int
    doc: How many devices the group has.
    call: ops::nccl_group_size(handle)
    fallible: false
    sentinel: "0"
    without_gpu: true
    reference: "0"
    examples:
      - handle=None

  - signature: nccl_all_reduce(Group handle, Tensors tensors, Streams? streams, int op) -> ()
    doc: >-
      Combines one tensor a device by sum (0), product (1), maximum (2), minimum (3) or mean (4).
      Without streams it uses the default ones.
    call: group_all_reduce(handle, tensors, streams, op)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - handle=None, tensors=[randn(3, 4), randn(3, 4)], streams=None, op=1

  - signature: nccl_broadcast(Group handle, Tensors tensors, Streams? streams, int root) -> ()
    doc: >-
      Overwrites each device's tensor with that of `root`. Without streams it uses the default ones.
    call: group_broadcast(handle, tensors, streams, root)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - handle=None, tensors=[randn(3, 4), randn(3, 4)], streams=None, root=1

  - signature: nccl_split_rank(Group group_handle, int rank) -> Rank rank_handle_out
    doc: >-
      Takes one rank out of the group, for a thread of its own. The group runs no collective after
      that.
    call: ops::nccl_group_split(group_handle, rank)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - group_handle=None, rank=1

  - signature: nccl_get_unique_id(Buffer uid_out) -> ()
    doc: Writes the bytes that one rank makes, and gives to all.
    call: copy_out(ops::nccl_unique_id(), uid_out, FLODL_NCCL_UNIQUE_ID_BYTES)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - uid_out=memory(ones(32))

  - signature: nccl_init_rank(int rank, int nranks, Bytes uid) -> Rank handle_out
    doc: Joins a communicator on the current device, and returns when every rank has.
    call: >-
      ops::nccl_init_rank(copy_in(uid, {FLODL_NCCL_UNIQUE_ID_BYTES}, DType::Uint8), rank,
      nranks)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - rank=0, nranks=1, uid=memory(ones(32))

  - signature: nccl_destroy_rank(Rank? handle) -> ()
    doc: Frees one rank's communicator, aborted or not.
    call: dispose(handle)
    fallible: false
    without_gpu: true
    makes: communicator_free(handle)
    examples:
      - handle=None

  - signature: >-
      nccl_all_reduce_rank(Rank handle, Tensors tensors, int ntensors, Stream? stream, int op) -> ()
    doc: >-
      Combines each tensor over the ranks, by a fixed or a PreMulSum op. Without a stream it uses
      the current one.
    call: ops::nccl_all_reduce_premul(handle, span(tensors, ntensors), op, stream)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - handle=None, tensors=[randn(3, 4), randn(3, 4)], ntensors=2, stream=None, op=1

  - signature: >-
      nccl_broadcast_rank(Rank handle, Tensors tensors, int ntensors, Stream? stream, int root) ->
      ()
    doc: Overwrites each tensor with that of `root`. Without a stream it uses the current one.
    call: ops::nccl_broadcast(handle, span(tensors, ntensors), root, stream)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - handle=None, tensors=[randn(3, 4), randn(3, 4)], ntensors=2, stream=None, root=1

  - signature: nccl_redop_premulsum_create_rank(Rank handle, float scalar) -> int op_out
    doc: A float32 sum in which this rank's values are first multiplied by `scalar`.
    call: ops::nccl_premul_sum_new(handle, scalar, DType::Float32)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - handle=None, scalar=0.5

  - signature: nccl_redop_destroy_rank(Rank handle, int op) -> ()
    doc: Releases a reduction from `nccl_premul_sum_new`.
    call: ops::nccl_premul_sum_free(handle, op)
    without_gpu: true
    reference: NO_CUDA
    examples:
      - handle=None, op=1

  - signature: nccl_abort_rank(Rank? handle) -> ()
    doc: >-
      Stops the rank's collectives for good, from any thread. NULL is allowed, and the rank must
      still be destroyed.
    call: "handle ? ops::nccl_abort(handle) : void()"
    without_gpu: true
    makes: nccl_abort(handle)
    examples:
      - handle=None
