# Generated from the registry. Do not edit.
from harness.flodl_case import Case


def test_cuda_is_available():
    case = Case(
        "flodl_cuda_is_available", {}, ["int"], reference="int(cuda.is_available())", sentinel="0")
    case.check("")


def test_gpu_is_available():
    case = Case(
        "flodl_gpu_is_available", {}, ["int"], reference="int(cuda.is_available())", sentinel="0")
    case.check("")


def test_cuda_device_count():
    case = Case(
        "flodl_cuda_device_count", {}, ["int"], reference="cuda.device_count()", sentinel="0")
    case.check("")


def test_gpu_device_count():
    case = Case(
        "flodl_gpu_device_count", {}, ["int"], reference="cuda.device_count()", sentinel="0")
    case.check("")


def test_force_cuda_link():
    case = Case("flodl_force_cuda_link", {}, ["int"], reference="cuda.device_count()", sentinel="0")
    case.check("")


def test_force_gpu_link():
    case = Case("flodl_force_gpu_link", {}, ["int"], reference="cuda.device_count()", sentinel="0")
    case.check("")


def test_set_cudnn_benchmark():
    case = Case(
        "flodl_set_cudnn_benchmark", {"enable": "int"}, [],
        expect="backends.cudnn.benchmark and not flodl.set_cudnn_benchmark(0)", sentinel="nothing")
    case.check("enable=1")


def test_cuda_manual_seed_all():
    case = Case(
        "flodl_cuda_manual_seed_all", {"seed": "uint64"}, [], makes="cuda_manual_seed(seed, True)",
        sentinel="nothing", without_gpu=True)
    case.check("seed=7")


def test_gpu_manual_seed_all():
    case = Case(
        "flodl_gpu_manual_seed_all", {"seed": "uint64"}, [], makes="cuda_manual_seed(seed, True)",
        sentinel="nothing", without_gpu=True)
    case.check("seed=7")


def test_set_current_device():
    case = Case(
        "flodl_set_current_device", {"device_index": "int"}, [],
        makes="cuda_set_device(device_index)", sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_get_current_device():
    case = Case(
        "flodl_get_current_device", {}, ["int"], reference="0", sentinel="0", without_gpu=True)
    case.check("")


def test_cuda_synchronize():
    case = Case(
        "flodl_cuda_synchronize", {"device_index": "int"}, [],
        makes="cuda_synchronize(device_index)", sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_gpu_synchronize():
    case = Case(
        "flodl_gpu_synchronize", {"device_index": "int"}, [],
        makes="cuda_synchronize(device_index)", sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_pin_memory():
    case = Case(
        "flodl_pin_memory", {"t": "Tensor"}, ["Tensor"], reference="NO_CUDA", without_gpu=True)
    case.check("t=randn(3, 4)")


def test_cuda_mem_info():
    case = Case(
        "flodl_cuda_mem_info", {"device_index": "int"}, ["uint64", "uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_gpu_mem_info():
    case = Case(
        "flodl_gpu_mem_info", {"device_index": "int"}, ["uint64", "uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_cuda_nvml_mem_info():
    case = Case(
        "flodl_cuda_nvml_mem_info",
        {"device_index": "int", "used_bytes": "Counter", "total_bytes": "Counter"}, ["int"],
        reference="-1", sentinel="-1", without_gpu=True)
    case.check("device_index=0, used_bytes=[0], total_bytes=[0]")


def test_gpu_nvml_mem_info():
    case = Case(
        "flodl_gpu_nvml_mem_info",
        {"device_index": "int", "used_bytes": "Counter", "total_bytes": "Counter"}, ["int"],
        reference="-1", sentinel="-1", without_gpu=True)
    case.check("device_index=0, used_bytes=[0], total_bytes=[0]")


def test_cuda_alloc_bytes():
    case = Case(
        "flodl_cuda_alloc_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_gpu_alloc_bytes():
    case = Case(
        "flodl_gpu_alloc_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_cuda_active_bytes():
    case = Case(
        "flodl_cuda_active_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_gpu_active_bytes():
    case = Case(
        "flodl_gpu_active_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_cuda_peak_active_bytes():
    case = Case(
        "flodl_cuda_peak_active_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_gpu_peak_active_bytes():
    case = Case(
        "flodl_gpu_peak_active_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_cuda_peak_reserved_bytes():
    case = Case(
        "flodl_cuda_peak_reserved_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_gpu_peak_reserved_bytes():
    case = Case(
        "flodl_gpu_peak_reserved_bytes", {"device_index": "int"}, ["uint64"], reference="NO_CUDA",
        without_gpu=True)
    case.check("device_index=0")


def test_cuda_reset_peak_stats():
    case = Case(
        "flodl_cuda_reset_peak_stats", {"device_index": "int"}, [],
        makes="cuda_reset_peak_memory(device_index)", sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_gpu_reset_peak_stats():
    case = Case(
        "flodl_gpu_reset_peak_stats", {"device_index": "int"}, [],
        makes="cuda_reset_peak_memory(device_index)", sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_cuda_empty_cache():
    case = Case(
        "flodl_cuda_empty_cache", {}, [], makes="cuda_empty_cache()", sentinel="nothing",
        without_gpu=True)
    case.check("")


def test_gpu_empty_cache():
    case = Case(
        "flodl_gpu_empty_cache", {}, [], makes="cuda_empty_cache()", sentinel="nothing",
        without_gpu=True)
    case.check("")


def test_cuda_utilization():
    case = Case(
        "flodl_cuda_utilization", {"device_index": "int"}, ["int"], reference="-1", sentinel="-1",
        without_gpu=True)
    case.check("device_index=0")


def test_gpu_utilization():
    case = Case(
        "flodl_gpu_utilization", {"device_index": "int"}, ["int"], reference="-1", sentinel="-1",
        without_gpu=True)
    case.check("device_index=0")


def test_cuda_has_primary_context():
    case = Case(
        "flodl_cuda_has_primary_context", {"device_index": "int"}, ["int"], reference="0",
        sentinel="-1", without_gpu=True)
    case.check("device_index=0")


def test_gpu_has_primary_context():
    case = Case(
        "flodl_gpu_has_primary_context", {"device_index": "int"}, ["int"], reference="0",
        sentinel="-1", without_gpu=True)
    case.check("device_index=0")


def test_cuda_device_name():
    case = Case(
        "flodl_cuda_device_name", {"device_index": "int", "buf": "Text", "buf_len": "int"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("device_index=0, buf=memory(ones(8)), buf_len=32")


def test_gpu_device_name():
    case = Case(
        "flodl_gpu_device_name", {"device_index": "int", "buf": "Text", "buf_len": "int"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("device_index=0, buf=memory(ones(8)), buf_len=32")


def test_cuda_compute_capability():
    case = Case(
        "flodl_cuda_compute_capability", {"device_index": "int"}, ["int", "int"],
        reference="NO_CUDA", without_gpu=True)
    case.check("device_index=0")


def test_gpu_compute_capability():
    case = Case(
        "flodl_gpu_compute_capability", {"device_index": "int"}, ["int", "int"],
        reference="NO_CUDA", without_gpu=True)
    case.check("device_index=0")


def test_cuda_graph_new():
    case = Case("flodl_cuda_graph_new", {}, ["Graph"], reference="NO_CUDA", without_gpu=True)
    case.check("")


def test_gpu_graph_new():
    case = Case("flodl_gpu_graph_new", {}, ["Graph"], reference="NO_CUDA", without_gpu=True)
    case.check("")


def test_cuda_graph_capture_begin():
    case = Case(
        "flodl_cuda_graph_capture_begin",
        {"graph": "Graph", "pool_hi": "uint64", "pool_lo": "uint64", "mode": "int"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("graph=None, pool_hi=1, pool_lo=1, mode=1")


def test_gpu_graph_capture_begin():
    case = Case(
        "flodl_gpu_graph_capture_begin",
        {"graph": "Graph", "pool_hi": "uint64", "pool_lo": "uint64", "mode": "int"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("graph=None, pool_hi=1, pool_lo=1, mode=1")


def test_cuda_graph_capture_end():
    case = Case(
        "flodl_cuda_graph_capture_end", {"graph": "Graph"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("graph=None")


def test_gpu_graph_capture_end():
    case = Case(
        "flodl_gpu_graph_capture_end", {"graph": "Graph"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("graph=None")


def test_cuda_graph_replay():
    case = Case(
        "flodl_cuda_graph_replay", {"graph": "Graph"}, [], reference="NO_CUDA", without_gpu=True)
    case.check("graph=None")


def test_gpu_graph_replay():
    case = Case(
        "flodl_gpu_graph_replay", {"graph": "Graph"}, [], reference="NO_CUDA", without_gpu=True)
    case.check("graph=None")


def test_cuda_graph_reset():
    case = Case(
        "flodl_cuda_graph_reset", {"graph": "Graph"}, [], reference="NO_CUDA", without_gpu=True)
    case.check("graph=None")


def test_gpu_graph_reset():
    case = Case(
        "flodl_gpu_graph_reset", {"graph": "Graph"}, [], reference="NO_CUDA", without_gpu=True)
    case.check("graph=None")


def test_cuda_graph_delete():
    case = Case(
        "flodl_cuda_graph_delete", {"graph": "Graph?"}, [], makes="graph_free(graph)",
        sentinel="nothing", without_gpu=True)
    case.check("graph=None")


def test_gpu_graph_delete():
    case = Case(
        "flodl_gpu_graph_delete", {"graph": "Graph?"}, [], makes="graph_free(graph)",
        sentinel="nothing", without_gpu=True)
    case.check("graph=None")


def test_cuda_graph_pool():
    case = Case(
        "flodl_cuda_graph_pool", {"graph": "Graph?", "pool_hi": "Counter", "pool_lo": "Counter"},
        [], expect="[pool_hi[0], pool_lo[0]] == [0, 0]", sentinel="nothing", without_gpu=True)
    case.check("graph=None, pool_hi=numbers(7), pool_lo=numbers(7)")


def test_gpu_graph_pool():
    case = Case(
        "flodl_gpu_graph_pool", {"graph": "Graph?", "pool_hi": "Counter", "pool_lo": "Counter"}, [],
        expect="[pool_hi[0], pool_lo[0]] == [0, 0]", sentinel="nothing", without_gpu=True)
    case.check("graph=None, pool_hi=numbers(7), pool_lo=numbers(7)")


def test_cuda_graph_pool_handle():
    case = Case(
        "flodl_cuda_graph_pool_handle", {"pool_hi": "Counter", "pool_lo": "Counter"}, [],
        expect="([pool_hi[0], pool_lo[0]] == [0, 0]) != backends.cuda.is_built()",
        sentinel="nothing", without_gpu=True)
    case.check("pool_hi=numbers(7), pool_lo=numbers(7)")


def test_gpu_graph_pool_handle():
    case = Case(
        "flodl_gpu_graph_pool_handle", {"pool_hi": "Counter", "pool_lo": "Counter"}, [],
        expect="([pool_hi[0], pool_lo[0]] == [0, 0]) != backends.cuda.is_built()",
        sentinel="nothing", without_gpu=True)
    case.check("pool_hi=numbers(7), pool_lo=numbers(7)")


def test_cuda_event_new():
    case = Case(
        "flodl_cuda_event_new", {"flags": "int"}, ["Event"], reference="NO_CUDA", without_gpu=True)
    case.check("flags=1")


def test_gpu_event_new():
    case = Case(
        "flodl_gpu_event_new", {"flags": "int"}, ["Event"], reference="NO_CUDA", without_gpu=True)
    case.check("flags=1")


def test_cuda_event_record():
    case = Case(
        "flodl_cuda_event_record", {"event": "Event"}, [], reference="NO_CUDA", without_gpu=True)
    case.check("event=None")


def test_gpu_event_record():
    case = Case(
        "flodl_gpu_event_record", {"event": "Event"}, [], reference="NO_CUDA", without_gpu=True)
    case.check("event=None")


def test_cuda_event_record_on_stream():
    case = Case(
        "flodl_cuda_event_record_on_stream", {"event": "Event", "stream": "Stream"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("event=None, stream=None")


def test_gpu_event_record_on_stream():
    case = Case(
        "flodl_gpu_event_record_on_stream", {"event": "Event", "stream": "Stream"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("event=None, stream=None")


def test_cuda_event_synchronize():
    case = Case(
        "flodl_cuda_event_synchronize", {"event": "Event"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("event=None")


def test_gpu_event_synchronize():
    case = Case(
        "flodl_gpu_event_synchronize", {"event": "Event"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("event=None")


def test_cuda_event_elapsed_time():
    case = Case(
        "flodl_cuda_event_elapsed_time", {"start": "Event", "end": "Event"}, ["float"],
        reference="NO_CUDA", without_gpu=True)
    case.check("start=None, end=None")


def test_gpu_event_elapsed_time():
    case = Case(
        "flodl_gpu_event_elapsed_time", {"start": "Event", "end": "Event"}, ["float"],
        reference="NO_CUDA", without_gpu=True)
    case.check("start=None, end=None")


def test_cuda_event_query():
    case = Case(
        "flodl_cuda_event_query", {"event": "Event"}, ["int"], reference="1", sentinel="1",
        without_gpu=True)
    case.check("event=None")


def test_gpu_event_query():
    case = Case(
        "flodl_gpu_event_query", {"event": "Event"}, ["int"], reference="1", sentinel="1",
        without_gpu=True)
    case.check("event=None")


def test_cuda_event_delete():
    case = Case(
        "flodl_cuda_event_delete", {"event": "Event?"}, [], makes="event_free(event)",
        sentinel="nothing", without_gpu=True)
    case.check("event=None")


def test_gpu_event_delete():
    case = Case(
        "flodl_gpu_event_delete", {"event": "Event?"}, [], makes="event_free(event)",
        sentinel="nothing", without_gpu=True)
    case.check("event=None")


def test_cuda_stream_new():
    case = Case(
        "flodl_cuda_stream_new", {"device_index": "int", "high_priority": "int"}, ["Stream"],
        reference="NO_CUDA", without_gpu=True)
    case.check("device_index=0, high_priority=1")


def test_gpu_stream_new():
    case = Case(
        "flodl_gpu_stream_new", {"device_index": "int", "high_priority": "int"}, ["Stream"],
        reference="NO_CUDA", without_gpu=True)
    case.check("device_index=0, high_priority=1")


def test_cuda_stream_synchronize():
    case = Case(
        "flodl_cuda_stream_synchronize", {"stream": "Stream"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("stream=None")


def test_gpu_stream_synchronize():
    case = Case(
        "flodl_gpu_stream_synchronize", {"stream": "Stream"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("stream=None")


def test_cuda_stream_wait_event():
    case = Case(
        "flodl_cuda_stream_wait_event", {"stream": "Stream", "event": "Event"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("stream=None, event=None")


def test_gpu_stream_wait_event():
    case = Case(
        "flodl_gpu_stream_wait_event", {"stream": "Stream", "event": "Event"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("stream=None, event=None")


def test_tensor_record_stream():
    case = Case(
        "flodl_tensor_record_stream", {"tensor": "RawTensor", "stream": "Stream"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("tensor=randn(3, 4), stream=None")


def test_cuda_stream_query():
    case = Case(
        "flodl_cuda_stream_query", {"stream": "Stream"}, ["int"], reference="1", sentinel="1",
        without_gpu=True)
    case.check("stream=None")


def test_gpu_stream_query():
    case = Case(
        "flodl_gpu_stream_query", {"stream": "Stream"}, ["int"], reference="1", sentinel="1",
        without_gpu=True)
    case.check("stream=None")


def test_cuda_stream_set_current():
    case = Case(
        "flodl_cuda_stream_set_current", {"stream": "Stream"}, [],
        makes="stream_set_current(stream)", sentinel="nothing", without_gpu=True)
    case.check("stream=None")


def test_gpu_stream_set_current():
    case = Case(
        "flodl_gpu_stream_set_current", {"stream": "Stream"}, [],
        makes="stream_set_current(stream)", sentinel="nothing", without_gpu=True)
    case.check("stream=None")


def test_cuda_stream_get_current():
    case = Case(
        "flodl_cuda_stream_get_current", {"device_index": "int"}, ["Stream"],
        makes="stream_current(device_index)", sentinel="nullptr", without_gpu=True)
    case.check("device_index=3")


def test_gpu_stream_get_current():
    case = Case(
        "flodl_gpu_stream_get_current", {"device_index": "int"}, ["Stream"],
        makes="stream_current(device_index)", sentinel="nullptr", without_gpu=True)
    case.check("device_index=3")


def test_cuda_stream_restore_default():
    case = Case(
        "flodl_cuda_stream_restore_default", {"device_index": "int"}, [],
        makes="stream_default(device_index), stream_set_current(MADE), stream_free(MADE)",
        sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_gpu_stream_restore_default():
    case = Case(
        "flodl_gpu_stream_restore_default", {"device_index": "int"}, [],
        makes="stream_default(device_index), stream_set_current(MADE), stream_free(MADE)",
        sentinel="nothing", without_gpu=True)
    case.check("device_index=3")


def test_cuda_stream_delete():
    case = Case(
        "flodl_cuda_stream_delete", {"stream": "Stream?"}, [], makes="stream_free(stream)",
        sentinel="nothing", without_gpu=True)
    case.check("stream=None")


def test_gpu_stream_delete():
    case = Case(
        "flodl_gpu_stream_delete", {"stream": "Stream?"}, [], makes="stream_free(stream)",
        sentinel="nothing", without_gpu=True)
    case.check("stream=None")


def test_nccl_init():
    case = Case(
        "flodl_nccl_init", {"ndev": "int", "devlist": "Devices"}, ["Group"], reference="NO_CUDA",
        without_gpu=True)
    case.check("ndev=1, devlist=[0]")


def test_nccl_destroy():
    case = Case(
        "flodl_nccl_destroy", {"handle": "Group?"}, [], makes="communicator_group_free(handle)",
        sentinel="nothing", without_gpu=True)
    case.check("handle=None")


def test_nccl_size():
    case = Case(
        "flodl_nccl_size", {"handle": "Group"}, ["int"], reference="0", sentinel="0",
        without_gpu=True)
    case.check("handle=None")


def test_nccl_all_reduce():
    case = Case(
        "flodl_nccl_all_reduce",
        {"handle": "Group", "tensors": "Tensors", "streams": "Streams?", "op": "int"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("handle=None, tensors=[randn(3, 4), randn(3, 4)], streams=None, op=1")


def test_nccl_broadcast():
    case = Case(
        "flodl_nccl_broadcast",
        {"handle": "Group", "tensors": "Tensors", "streams": "Streams?", "root": "int"}, [],
        reference="NO_CUDA", without_gpu=True)
    case.check("handle=None, tensors=[randn(3, 4), randn(3, 4)], streams=None, root=1")


def test_nccl_split_rank():
    case = Case(
        "flodl_nccl_split_rank", {"group_handle": "Group", "rank": "int"}, ["Rank"],
        reference="NO_CUDA", without_gpu=True)
    case.check("group_handle=None, rank=1")


def test_nccl_get_unique_id():
    case = Case(
        "flodl_nccl_get_unique_id", {"uid_out": "Buffer"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("uid_out=memory(ones(32))")


def test_nccl_init_rank():
    case = Case(
        "flodl_nccl_init_rank", {"rank": "int", "nranks": "int", "uid": "Bytes"}, ["Rank"],
        reference="NO_CUDA", without_gpu=True)
    case.check("rank=0, nranks=1, uid=memory(ones(32))")


def test_nccl_destroy_rank():
    case = Case(
        "flodl_nccl_destroy_rank", {"handle": "Rank?"}, [], makes="communicator_free(handle)",
        sentinel="nothing", without_gpu=True)
    case.check("handle=None")


def test_nccl_all_reduce_rank():
    case = Case(
        "flodl_nccl_all_reduce_rank",
        {"handle": "Rank", "tensors": "Tensors", "ntensors": "int", "stream": "Stream?", "op": "int"},
        [], reference="NO_CUDA", without_gpu=True)
    case.check("handle=None, tensors=[randn(3, 4), randn(3, 4)], ntensors=2, stream=None, op=1")


def test_nccl_broadcast_rank():
    case = Case(
        "flodl_nccl_broadcast_rank",
        {"handle": "Rank", "tensors": "Tensors", "ntensors": "int", "stream": "Stream?", "root": "int"},
        [], reference="NO_CUDA", without_gpu=True)
    case.check("handle=None, tensors=[randn(3, 4), randn(3, 4)], ntensors=2, stream=None, root=1")


def test_nccl_redop_premulsum_create_rank():
    case = Case(
        "flodl_nccl_redop_premulsum_create_rank", {"handle": "Rank", "scalar": "float"}, ["int"],
        reference="NO_CUDA", without_gpu=True)
    case.check("handle=None, scalar=0.5")


def test_nccl_redop_destroy_rank():
    case = Case(
        "flodl_nccl_redop_destroy_rank", {"handle": "Rank", "op": "int"}, [], reference="NO_CUDA",
        without_gpu=True)
    case.check("handle=None, op=1")


def test_nccl_abort_rank():
    case = Case(
        "flodl_nccl_abort_rank", {"handle": "Rank?"}, [], makes="nccl_abort(handle)",
        without_gpu=True)
    case.check("handle=None")


def test_add():
    case = Case(
        "flodl_add", {"a": "Tensor", "b": "Tensor"}, ["Tensor"], reference="torch.add(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_sub():
    case = Case(
        "flodl_sub", {"a": "Tensor", "b": "Tensor"}, ["Tensor"], reference="torch.sub(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_mul():
    case = Case(
        "flodl_mul", {"a": "Tensor", "b": "Tensor"}, ["Tensor"], reference="torch.mul(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_div():
    case = Case(
        "flodl_div", {"a": "Tensor", "b": "Tensor"}, ["Tensor"], reference="torch.div(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_atan2():
    case = Case(
        "flodl_atan2", {"a": "Tensor", "b": "Tensor"}, ["Tensor"], reference="torch.atan2(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_maximum():
    case = Case(
        "flodl_maximum", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.maximum(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_minimum():
    case = Case(
        "flodl_minimum", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.minimum(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_add_scalar():
    case = Case(
        "flodl_add_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.add(t, scalar)")
    case.check("t=arange(-2, 3), scalar=2.0")


def test_mul_scalar():
    case = Case(
        "flodl_mul_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.mul(t, scalar)")
    case.check("t=arange(-2, 3), scalar=2.0")


def test_div_scalar():
    case = Case(
        "flodl_div_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.div(t, scalar)")
    case.check("t=arange(-2, 3), scalar=2.0")


def test_fmod_scalar():
    case = Case(
        "flodl_fmod_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.fmod(t, scalar)")
    case.check("t=arange(-2, 3), scalar=2.0")


def test_remainder_scalar():
    case = Case(
        "flodl_remainder_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.remainder(t, scalar)")
    case.check("t=arange(-2, 3), scalar=2.0")


def test_fmod_tensor():
    case = Case(
        "flodl_fmod_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.fmod(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_remainder_tensor():
    case = Case(
        "flodl_remainder_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.remainder(a, b)")
    case.check("a=randn(3, 4), b=randn(3, 4)")


def test_pow_scalar():
    case = Case(
        "flodl_pow_scalar", {"t": "Tensor", "exponent": "double"}, ["Tensor"],
        reference="t**exponent")
    case.check("t=randn(3, 4), exponent=3.0")


def test_neg():
    case = Case("flodl_neg", {"t": "Tensor"}, ["Tensor"], reference="torch.neg(t)")
    case.check("t=randn(3, 4) * 3")


def test_relu():
    case = Case("flodl_relu", {"t": "Tensor"}, ["Tensor"], reference="torch.relu(t)")
    case.check("t=randn(3, 4) * 3")


def test_sigmoid():
    case = Case("flodl_sigmoid", {"t": "Tensor"}, ["Tensor"], reference="torch.sigmoid(t)")
    case.check("t=randn(3, 4) * 3")


def test_exp():
    case = Case("flodl_exp", {"t": "Tensor"}, ["Tensor"], reference="torch.exp(t)")
    case.check("t=randn(3, 4) * 3")


def test_abs():
    case = Case("flodl_abs", {"t": "Tensor"}, ["Tensor"], reference="torch.abs(t)")
    case.check("t=randn(3, 4) * 3")


def test_expm1():
    case = Case("flodl_expm1", {"t": "Tensor"}, ["Tensor"], reference="torch.expm1(t)")
    case.check("t=randn(3, 4) * 3")


def test_sin():
    case = Case("flodl_sin", {"t": "Tensor"}, ["Tensor"], reference="torch.sin(t)")
    case.check("t=randn(3, 4) * 3")


def test_cos():
    case = Case("flodl_cos", {"t": "Tensor"}, ["Tensor"], reference="torch.cos(t)")
    case.check("t=randn(3, 4) * 3")


def test_tan():
    case = Case("flodl_tan", {"t": "Tensor"}, ["Tensor"], reference="torch.tan(t)")
    case.check("t=randn(3, 4) * 3")


def test_atan():
    case = Case("flodl_atan", {"t": "Tensor"}, ["Tensor"], reference="torch.atan(t)")
    case.check("t=randn(3, 4) * 3")


def test_sign():
    case = Case("flodl_sign", {"t": "Tensor"}, ["Tensor"], reference="torch.sign(t)")
    case.check("t=randn(3, 4) * 3")


def test_floor():
    case = Case("flodl_floor", {"t": "Tensor"}, ["Tensor"], reference="torch.floor(t)")
    case.check("t=randn(3, 4) * 3")


def test_ceil():
    case = Case("flodl_ceil", {"t": "Tensor"}, ["Tensor"], reference="torch.ceil(t)")
    case.check("t=randn(3, 4) * 3")


def test_round():
    case = Case("flodl_round", {"t": "Tensor"}, ["Tensor"], reference="torch.round(t)")
    case.check("t=randn(3, 4) * 3")


def test_reciprocal():
    case = Case("flodl_reciprocal", {"t": "Tensor"}, ["Tensor"], reference="torch.reciprocal(t)")
    case.check("t=randn(3, 4) * 3")


def test_erf():
    case = Case("flodl_erf", {"t": "Tensor"}, ["Tensor"], reference="torch.erf(t)")
    case.check("t=randn(3, 4) * 3")


def test_erfc():
    case = Case("flodl_erfc", {"t": "Tensor"}, ["Tensor"], reference="torch.erfc(t)")
    case.check("t=randn(3, 4) * 3")


def test_trunc():
    case = Case("flodl_trunc", {"t": "Tensor"}, ["Tensor"], reference="torch.trunc(t)")
    case.check("t=randn(3, 4) * 3")


def test_frac():
    case = Case("flodl_frac", {"t": "Tensor"}, ["Tensor"], reference="torch.frac(t)")
    case.check("t=randn(3, 4) * 3")


def test_log():
    case = Case("flodl_log", {"t": "Tensor"}, ["Tensor"], reference="torch.log(t)")
    case.check("t=rand(3, 4)")


def test_sqrt():
    case = Case("flodl_sqrt", {"t": "Tensor"}, ["Tensor"], reference="torch.sqrt(t)")
    case.check("t=rand(3, 4)")


def test_log1p():
    case = Case("flodl_log1p", {"t": "Tensor"}, ["Tensor"], reference="torch.log1p(t)")
    case.check("t=rand(3, 4)")


def test_log2():
    case = Case("flodl_log2", {"t": "Tensor"}, ["Tensor"], reference="torch.log2(t)")
    case.check("t=rand(3, 4)")


def test_log10():
    case = Case("flodl_log10", {"t": "Tensor"}, ["Tensor"], reference="torch.log10(t)")
    case.check("t=rand(3, 4)")


def test_asin():
    case = Case("flodl_asin", {"t": "Tensor"}, ["Tensor"], reference="torch.asin(t)")
    case.check("t=rand(3, 4)")


def test_acos():
    case = Case("flodl_acos", {"t": "Tensor"}, ["Tensor"], reference="torch.acos(t)")
    case.check("t=rand(3, 4)")


def test_tanh_op():
    case = Case("flodl_tanh_op", {"t": "Tensor"}, ["Tensor"], reference="tanh(t)")
    case.check("t=randn(3, 4)")


def test_gelu():
    case = Case("flodl_gelu", {"t": "Tensor"}, ["Tensor"], reference="F.gelu(t)")
    case.check("t=randn(3, 4)")


def test_silu():
    case = Case("flodl_silu", {"t": "Tensor"}, ["Tensor"], reference="F.silu(t)")
    case.check("t=randn(3, 4)")


def test_mish():
    case = Case("flodl_mish", {"t": "Tensor"}, ["Tensor"], reference="F.mish(t)")
    case.check("t=randn(3, 4)")


def test_selu():
    case = Case("flodl_selu", {"t": "Tensor"}, ["Tensor"], reference="F.selu(t)")
    case.check("t=randn(3, 4)")


def test_hardswish():
    case = Case("flodl_hardswish", {"t": "Tensor"}, ["Tensor"], reference="F.hardswish(t)")
    case.check("t=randn(3, 4)")


def test_hardsigmoid():
    case = Case("flodl_hardsigmoid", {"t": "Tensor"}, ["Tensor"], reference="F.hardsigmoid(t)")
    case.check("t=randn(3, 4)")


def test_gelu_tanh():
    case = Case(
        "flodl_gelu_tanh", {"t": "Tensor"}, ["Tensor"], reference="F.gelu(t, approximate=\"tanh\")")
    case.check("t=randn(3, 4)")


def test_leaky_relu():
    case = Case(
        "flodl_leaky_relu", {"t": "Tensor", "negative_slope": "double"}, ["Tensor"],
        reference="F.leaky_relu(t, negative_slope)")
    case.check("t=randn(3, 4), negative_slope=0.5")


def test_elu():
    case = Case(
        "flodl_elu", {"t": "Tensor", "alpha": "double"}, ["Tensor"], reference="F.elu(t, alpha)")
    case.check("t=randn(3, 4), alpha=0.5")


def test_softplus():
    case = Case(
        "flodl_softplus", {"t": "Tensor", "beta": "double", "threshold": "double"}, ["Tensor"],
        reference="F.softplus(t, beta, threshold)")
    case.check("t=randn(3, 4), beta=2.0, threshold=0.5")


def test_prelu():
    case = Case(
        "flodl_prelu", {"t": "Tensor", "weight": "Tensor"}, ["Tensor"],
        reference="F.prelu(t, weight)")
    case.check("t=randn(3, 4), weight=rand(4)")


def test_clamp():
    case = Case(
        "flodl_clamp", {"t": "Tensor", "min_val": "double", "max_val": "double"}, ["Tensor"],
        reference="clamp(t, min_val, max_val)")
    case.check("t=randn(3, 4), min_val=-0.5, max_val=0.5")


def test_clamp_min():
    case = Case(
        "flodl_clamp_min", {"t": "Tensor", "min_val": "double"}, ["Tensor"],
        reference="t.clamp_min(min_val)")
    case.check("t=randn(3, 4), min_val=0.5")


def test_clamp_max():
    case = Case(
        "flodl_clamp_max", {"t": "Tensor", "max_val": "double"}, ["Tensor"],
        reference="t.clamp_max(max_val)")
    case.check("t=randn(3, 4), max_val=0.5")


def test_lerp():
    case = Case(
        "flodl_lerp", {"a": "Tensor", "b": "Tensor", "weight": "double"}, ["Tensor"],
        reference="lerp(a, b, weight)")
    case.check("a=randn(3, 4), b=randn(3, 4), weight=0.25")


def test_lerp_tensor():
    case = Case(
        "flodl_lerp_tensor", {"a": "Tensor", "b": "Tensor", "weight": "Tensor"}, ["Tensor"],
        reference="lerp(a, b, weight)")
    case.check("a=randn(3, 4), b=randn(3, 4), weight=randn(3, 4)")


def test_addcmul():
    case = Case(
        "flodl_addcmul", {"input": "Tensor", "t1": "Tensor", "t2": "Tensor", "value": "double"},
        ["Tensor"], reference="torch.addcmul(input, t1, t2, value=value)")
    case.check("input=randn(3, 4), t1=randn(3, 4), t2=randn(3, 4), value=0.5")


def test_addcdiv():
    case = Case(
        "flodl_addcdiv", {"input": "Tensor", "t1": "Tensor", "t2": "Tensor", "value": "double"},
        ["Tensor"], reference="torch.addcdiv(input, t1, t2, value=value)")
    case.check("input=randn(3, 4), t1=randn(3, 4), t2=randn(3, 4), value=0.5")


def test_gt_scalar():
    case = Case(
        "flodl_gt_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.gt(t, scalar).float()")
    case.check("t=arange(4), scalar=2.0")


def test_ge_scalar():
    case = Case(
        "flodl_ge_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.ge(t, scalar).float()")
    case.check("t=arange(4), scalar=2.0")


def test_le_scalar():
    case = Case(
        "flodl_le_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.le(t, scalar).float()")
    case.check("t=arange(4), scalar=2.0")


def test_lt_scalar():
    case = Case(
        "flodl_lt_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.lt(t, scalar).float()")
    case.check("t=arange(4), scalar=2.0")


def test_eq_scalar():
    case = Case(
        "flodl_eq_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.eq(t, scalar).float()")
    case.check("t=arange(4), scalar=2.0")


def test_ne_scalar():
    case = Case(
        "flodl_ne_scalar", {"t": "Tensor", "scalar": "double"}, ["Tensor"],
        reference="torch.ne(t, scalar).float()")
    case.check("t=arange(4), scalar=2.0")


def test_gt_tensor():
    case = Case(
        "flodl_gt_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.gt(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_lt_tensor():
    case = Case(
        "flodl_lt_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.lt(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_ge_tensor():
    case = Case(
        "flodl_ge_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.ge(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_le_tensor():
    case = Case(
        "flodl_le_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.le(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_eq_tensor():
    case = Case(
        "flodl_eq_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.eq(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_ne_tensor():
    case = Case(
        "flodl_ne_tensor", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.ne(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_logical_and():
    case = Case(
        "flodl_logical_and", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.logical_and(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_logical_or():
    case = Case(
        "flodl_logical_or", {"a": "Tensor", "b": "Tensor"}, ["Tensor"],
        reference="torch.logical_or(a, b).double()")
    case.check("a=arange(4.0).double(), b=tensor([0, 2, 2, 0])")


def test_isnan():
    case = Case("flodl_isnan", {"t": "Tensor"}, ["Tensor"], reference="torch.isnan(t).float()")
    case.check("t=tensor([0, nan, inf])")


def test_isinf():
    case = Case("flodl_isinf", {"t": "Tensor"}, ["Tensor"], reference="torch.isinf(t).float()")
    case.check("t=tensor([0, nan, inf])")


def test_logical_not():
    case = Case(
        "flodl_logical_not", {"t": "Tensor"}, ["Tensor"], reference="torch.logical_not(t).float()")
    case.check("t=tensor([0, nan, inf])")


def test_any():
    case = Case("flodl_any", {"t": "Tensor"}, ["Tensor"], reference="torch.any(t).float()")
    case.check("t=tensor([0, nan, inf])")


def test_all():
    case = Case("flodl_all", {"t": "Tensor"}, ["Tensor"], reference="torch.all(t).float()")
    case.check("t=tensor([0, nan, inf])")


def test_isclose():
    case = Case(
        "flodl_isclose", {"a": "Tensor", "b": "Tensor", "rtol": "double", "atol": "double"},
        ["Tensor"], reference="tensor([1, 0])")
    case.check("a=tensor([4, 9]), b=tensor([5, 5]), rtol=0.1, atol=1.0")


def test_all_finite():
    case = Case("flodl_all_finite", {"t": "Tensor"}, ["int"], reference="0")
    case.check("t=tensor([1, inf])")


def test_where():
    case = Case(
        "flodl_where", {"condition": "Tensor", "x": "Tensor", "y": "Tensor"}, ["Tensor"],
        reference="where(condition != 0, x, y)")
    case.check("condition=randint(3, (3, 4)), x=randn(3, 4), y=randn(3, 4)")


def test_masked_fill():
    case = Case(
        "flodl_masked_fill", {"t": "Tensor", "mask": "Tensor", "value": "double"}, ["Tensor"],
        reference="t.masked_fill(mask != 0, value)")
    case.check("t=randn(3, 4), mask=randint(3, (3, 4)).float(), value=0.5")


def test_add_():
    case = Case("flodl_add_", {"t": "Tensor", "other": "Tensor"}, [], reference="t.add_(other)")
    case.check("t=randn(3, 4), other=randn(3, 4)")


def test_sub_():
    case = Case("flodl_sub_", {"t": "Tensor", "other": "Tensor"}, [], reference="t.sub_(other)")
    case.check("t=randn(3, 4), other=randn(3, 4)")


def test_mul_():
    case = Case("flodl_mul_", {"t": "Tensor", "other": "Tensor"}, [], reference="t.mul_(other)")
    case.check("t=randn(3, 4), other=randn(3, 4)")


def test_div_():
    case = Case("flodl_div_", {"t": "Tensor", "other": "Tensor"}, [], reference="t.div_(other)")
    case.check("t=randn(3, 4), other=randn(3, 4)")


def test_add_scalar_():
    case = Case(
        "flodl_add_scalar_", {"t": "Tensor", "scalar": "double"}, [], reference="t.add_(scalar)")
    case.check("t=randn(3, 4), scalar=0.5")


def test_mul_scalar_():
    case = Case(
        "flodl_mul_scalar_", {"t": "Tensor", "scalar": "double"}, [], reference="t.mul_(scalar)")
    case.check("t=randn(3, 4), scalar=0.5")


def test_div_scalar_():
    case = Case(
        "flodl_div_scalar_", {"t": "Tensor", "scalar": "double"}, [], reference="t.div_(scalar)")
    case.check("t=randn(3, 4), scalar=0.5")


def test_zero_():
    case = Case("flodl_zero_", {"t": "Tensor"}, [], reference="t.zero_()")
    case.check("t=randn(3, 4)")


def test_fill_():
    case = Case("flodl_fill_", {"t": "Tensor", "value": "double"}, [], reference="t.fill_(value)")
    case.check("t=randn(3, 4), value=0.5")


def test_matmul():
    case = Case("flodl_matmul", {"a": "Tensor", "b": "Tensor"}, ["Tensor"], reference="a @ b")
    case.check("a=randn(3, 4), b=randn(4, 2)")


def test_addmm():
    case = Case(
        "flodl_addmm",
        {"bias": "Tensor", "mat1": "Tensor", "mat2": "Tensor", "beta": "double", "alpha": "double"},
        ["Tensor"], reference="beta * bias + alpha * mat1 @ mat2")
    case.check("bias=randn(2), mat1=randn(3, 4), mat2=randn(4, 2), beta=2.0, alpha=0.5")


def test_linear():
    case = Case(
        "flodl_linear", {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?"}, ["Tensor"],
        reference="F.linear(input, weight, bias)")
    case.check("input=randn(3, 4), weight=randn(3, 4), bias=randn(3)")


def test_bilinear():
    case = Case(
        "flodl_bilinear",
        {"input1": "Tensor", "input2": "Tensor", "weight": "Tensor", "bias": "Tensor?"}, ["Tensor"],
        reference="F.bilinear(input1, input2, weight, bias)")
    case.check("input1=randn(3, 4), input2=randn(3, 4), weight=randn(2, 4, 4), bias=randn(2)")


def test_conv1d():
    case = Case(
        "flodl_conv1d",
        {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?", "stride": "int64", "padding": "int64", "dilation": "int64", "groups": "int64"},
        ["Tensor"], reference="F.conv1d(input, weight, bias, stride, padding, dilation, groups)")
    case.check("input=randn(1, 2, 9), weight=randn(4, 1, 3), bias=randn(4), stride=2, padding=1, dilation=3, groups=2")


def test_conv2d():
    case = Case(
        "flodl_conv2d",
        {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?", "stride": "Sizes", "padding": "Sizes", "dilation": "Sizes", "groups": "int64"},
        ["Tensor"], reference="F.conv2d(input, weight, bias, stride, padding, dilation, groups)")
    case.check("input=randn(1, 2, 6, 6), weight=randn(4, 2, 2, 2), bias=randn(4), stride=[2, 1], padding=[1, 0], dilation=[1, 2], groups=1")


def test_conv3d():
    case = Case(
        "flodl_conv3d",
        {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?", "stride": "Sizes", "padding": "Sizes", "dilation": "Sizes", "groups": "int64"},
        ["Tensor"], reference="F.conv3d(input, weight, bias, stride, padding, dilation, groups)")
    case.check("input=randn(1, 2, 4, 4, 4), weight=randn(4, 2, 2, 2, 2), bias=None, stride=[2, 1, 1], padding=[1, 0, 0], dilation=[1, 2, 1], groups=1")


def test_conv_transpose1d():
    case = Case(
        "flodl_conv_transpose1d",
        {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?", "stride": "int64", "padding": "int64", "output_padding": "int64", "dilation": "int64", "groups": "int64"},
        ["Tensor"],
        reference="F.conv_transpose1d(input, weight, bias, stride, padding, output_padding, groups, dilation)")
    case.check("input=randn(1, 2, 4), weight=randn(2, 2, 3), bias=randn(2), stride=3, padding=1, output_padding=2, dilation=2, groups=1")


def test_conv_transpose2d():
    case = Case(
        "flodl_conv_transpose2d",
        {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?", "stride": "Sizes", "padding": "Sizes", "output_padding": "Sizes", "dilation": "Sizes", "groups": "int64"},
        ["Tensor"],
        reference="F.conv_transpose2d(input, weight, bias, stride, padding, output_padding, groups, dilation)")
    case.check("input=randn(1, 2, 4, 4), weight=randn(2, 2, 3, 3), bias=randn(2), stride=[2, 3], padding=[1, 0], output_padding=[0, 1], dilation=[2, 1], groups=1")


def test_conv_transpose3d():
    case = Case(
        "flodl_conv_transpose3d",
        {"input": "Tensor", "weight": "Tensor", "bias": "Tensor?", "stride": "Sizes", "padding": "Sizes", "output_padding": "Sizes", "dilation": "Sizes", "groups": "int64"},
        ["Tensor"],
        reference="F.conv_transpose3d(input, weight, bias, stride, padding, output_padding, groups, dilation)")
    case.check("input=randn(1, 2, 3, 3, 3), weight=randn(2, 2, 2, 2, 2), bias=None, stride=[2, 3, 1], padding=[1, 0, 0], output_padding=[0, 1, 0], dilation=[2, 1, 1], groups=1")


def test_max_pool1d():
    case = Case(
        "flodl_max_pool1d",
        {"input": "Tensor", "kernel_size": "int64", "stride": "int64", "padding": "int64", "dilation": "int64", "ceil_mode": "int"},
        ["Tensor"], reference="F.max_pool1d(input, kernel_size, stride, padding, dilation, True)")
    case.check("input=randn(1, 2, 9), kernel_size=4, stride=3, padding=1, dilation=2, ceil_mode=1")


def test_avg_pool1d():
    case = Case(
        "flodl_avg_pool1d",
        {"input": "Tensor", "kernel_size": "int64", "stride": "int64", "padding": "int64", "ceil_mode": "int", "count_include_pad": "int"},
        ["Tensor"], reference="F.avg_pool1d(input, kernel_size, stride, padding, True, False)")
    case.check("input=randn(1, 2, 9), kernel_size=4, stride=3, padding=1, ceil_mode=1, count_include_pad=0")


def test_max_pool2d():
    case = Case(
        "flodl_max_pool2d",
        {"input": "Tensor", "kernel_size": "Sizes", "stride": "Sizes", "padding": "Sizes", "dilation": "Sizes", "ceil_mode": "int"},
        ["Tensor"], reference="F.max_pool2d(input, kernel_size, stride, padding, dilation, True)")
    case.check("input=randn(1, 2, 6, 6), kernel_size=[3, 2], stride=[2, 1], padding=[1, 0], dilation=[1, 2], ceil_mode=1")


def test_avg_pool2d():
    case = Case(
        "flodl_avg_pool2d",
        {"input": "Tensor", "kernel_size": "Sizes", "stride": "Sizes", "padding": "Sizes", "ceil_mode": "int", "count_include_pad": "int"},
        ["Tensor"], reference="F.avg_pool2d(input, kernel_size, stride, padding, True, False)")
    case.check("input=randn(1, 2, 6, 6), kernel_size=[3, 2], stride=[2, 1], padding=[1, 0], ceil_mode=1, count_include_pad=0")


def test_adaptive_avg_pool2d():
    case = Case(
        "flodl_adaptive_avg_pool2d", {"input": "Tensor", "output_size": "Sizes"}, ["Tensor"],
        reference="F.adaptive_avg_pool2d(input, output_size)")
    case.check("input=randn(1, 2, 6, 6), output_size=[2, 3]")


def test_adaptive_max_pool2d():
    case = Case(
        "flodl_adaptive_max_pool2d", {"input": "Tensor", "output_size": "Sizes"}, ["Tensor"],
        reference="F.adaptive_max_pool2d(input, output_size)")
    case.check("input=randn(1, 2, 6, 6), output_size=[2, 3]")


def test_im2col():
    case = Case(
        "flodl_im2col",
        {"input": "Tensor", "kernel_size": "Sizes", "dilation": "Sizes", "padding": "Sizes", "stride": "Sizes"},
        ["Tensor"], reference="F.unfold(input, kernel_size, dilation, padding, stride)")
    case.check("input=randn(1, 2, 6, 6), kernel_size=[3, 2], dilation=[1, 2], padding=[1, 0], stride=[2, 1]")


def test_col2im():
    case = Case(
        "flodl_col2im",
        {"input": "Tensor", "output_size": "Sizes", "kernel_size": "Sizes", "dilation": "Sizes", "padding": "Sizes", "stride": "Sizes"},
        ["Tensor"], reference="F.fold(input, output_size, kernel_size, dilation, padding, stride)")
    case.check("input=randn(1, 6, 12), output_size=[6, 6], kernel_size=[3, 2], dilation=[1, 2], padding=[1, 0], stride=[2, 1]")


def test_interpolate():
    case = Case(
        "flodl_interpolate",
        {"input": "Tensor", "output_size": "Sizes", "ndim": "int", "mode": "int", "align_corners": "int"},
        ["Tensor"],
        reference="F.interpolate(input, output_size, mode=\"bicubic\", align_corners=True)")
    case.check("input=randn(1, 2, 6, 6), output_size=[8, 5], ndim=2, mode=2, align_corners=1")


def test_grid_sample():
    case = Case(
        "flodl_grid_sample",
        {"input": "Tensor", "grid": "Tensor", "mode": "int", "padding_mode": "int", "align_corners": "int"},
        ["Tensor"], reference="F.grid_sample(input, grid, \"nearest\", \"reflection\", True)")
    case.check("input=randn(1, 2, 6, 6), grid=randn(1, 3, 3, 2), mode=1, padding_mode=2, align_corners=1")


def test_pixel_shuffle():
    case = Case(
        "flodl_pixel_shuffle", {"input": "Tensor", "upscale_factor": "int64"}, ["Tensor"],
        reference="F.pixel_shuffle(input, 2)")
    case.check("input=randn(1, 4, 2, 2), upscale_factor=2")


def test_pixel_unshuffle():
    case = Case(
        "flodl_pixel_unshuffle", {"input": "Tensor", "downscale_factor": "int64"}, ["Tensor"],
        reference="F.pixel_unshuffle(input, 2)")
    case.check("input=randn(1, 2, 6, 6), downscale_factor=2")


def test_native_layer_norm():
    case = Case(
        "flodl_native_layer_norm",
        {"input": "Tensor", "weight": "Tensor?", "bias": "Tensor?", "normalized_size": "int64", "eps": "double"},
        ["Tensor", "Tensor", "Tensor"],
        reference="native_layer_norm(input, [4], weight, bias, eps)")
    case.check("input=randn(3, 4), weight=rand(4), bias=rand(4), normalized_size=4, eps=0.5")


def test_group_norm():
    case = Case(
        "flodl_group_norm",
        {"input": "Tensor", "num_groups": "int64", "weight": "Tensor?", "bias": "Tensor?", "eps": "double"},
        ["Tensor"], reference="F.group_norm(input, 2, weight, bias, eps)")
    case.check("input=randn(3, 4), num_groups=2, weight=rand(4), bias=rand(4), eps=0.5")


def test_batch_norm():
    case = Case(
        "flodl_batch_norm",
        {"input": "Tensor", "weight": "Tensor?", "bias": "Tensor?", "running_mean": "Tensor?", "running_var": "Tensor?", "training": "int", "momentum": "double", "eps": "double"},
        ["Tensor"],
        reference="F.batch_norm(input, running_mean, running_var, weight, bias, True, momentum, eps)")
    case.check("input=randn(2, 3, 4), weight=rand(3), bias=rand(3), running_mean=rand(3), running_var=rand(3), training=1, momentum=0.5, eps=0.01")


def test_instance_norm():
    case = Case(
        "flodl_instance_norm",
        {"input": "Tensor", "weight": "Tensor?", "bias": "Tensor?", "running_mean": "Tensor?", "running_var": "Tensor?", "use_input_stats": "int", "momentum": "double", "eps": "double"},
        ["Tensor"],
        reference="F.instance_norm(input, running_mean, running_var, weight, bias, True, momentum, eps)")
    case.check("input=randn(2, 3, 4), weight=rand(3), bias=rand(3), running_mean=rand(3), running_var=rand(3), use_input_stats=1, momentum=0.5, eps=0.01")


def test_normalize():
    case = Case(
        "flodl_normalize", {"t": "Tensor", "p": "double", "dim": "int"}, ["Tensor"],
        reference="F.normalize(t, p, dim)")
    case.check("t=randn(3, 4), p=3.0, dim=1")


def test_cosine_similarity():
    case = Case(
        "flodl_cosine_similarity", {"a": "Tensor", "b": "Tensor", "dim": "int64", "eps": "double"},
        ["Tensor"], reference="F.cosine_similarity(a, b, dim, eps)")
    case.check("a=randn(3, 4), b=randn(3, 4), dim=1, eps=0.5")


def test_cdist():
    case = Case(
        "flodl_cdist", {"x": "Tensor", "y": "Tensor", "p": "double"}, ["Tensor"],
        reference="cdist(x, y, p)")
    case.check("x=randn(3, 4), y=randn(3, 4), p=3.0")


def test_dropout():
    case = Case(
        "flodl_dropout", {"input": "Tensor", "p": "double", "training": "int"}, ["Tensor"],
        reference="torch.dropout(input, p, True)")
    case.check("input=randn(2, 6, 2), p=0.5, training=1")


def test_feature_dropout():
    case = Case(
        "flodl_feature_dropout", {"input": "Tensor", "p": "double", "training": "int"}, ["Tensor"],
        reference="torch.feature_dropout(input, p, True)")
    case.check("input=randn(2, 6, 2), p=0.5, training=1")


def test_embedding():
    case = Case(
        "flodl_embedding",
        {"weight": "Tensor", "indices": "Tensor", "padding_idx": "int64", "scale_grad_by_freq": "int", "sparse": "int"},
        ["Tensor"], reference="weight[indices]")
    case.check("weight=randn(3, 4), indices=tensor([2, 0]), padding_idx=-1, scale_grad_by_freq=1, sparse=0")


def test_embedding_bag():
    case = Case(
        "flodl_embedding_bag",
        {"weight": "Tensor", "indices": "Tensor", "offsets": "Tensor", "mode": "BagMode"},
        ["Tensor"], reference="F.embedding_bag(indices, weight, offsets, mode=\"max\")")
    case.check("weight=randn(3, 4), indices=tensor([2, 0, 1]), offsets=tensor([0, 2]), mode=2")


def test_scaled_dot_product_attention():
    case = Case(
        "flodl_scaled_dot_product_attention",
        {"query": "Tensor", "key": "Tensor", "value": "Tensor", "attn_mask": "Tensor?", "dropout_p": "double", "is_causal": "int", "scale": "double"},
        ["Tensor"], reference="F.scaled_dot_product_attention(query, key, value, attn_mask)")
    case.check("query=randn(3, 4), key=randn(3, 4), value=randn(3, 4), attn_mask=randn(3, 3), dropout_p=0.0, is_causal=0, scale=0.0")


def test_gru_cell():
    case = Case(
        "flodl_gru_cell",
        {"input": "Tensor", "hx": "Tensor", "w_ih": "Tensor", "w_hh": "Tensor", "b_ih": "Tensor", "b_hh": "Tensor"},
        ["Tensor"], reference="gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh)")
    case.check("input=randn(3, 4), hx=randn(3, 2), w_ih=randn(6, 4), w_hh=randn(6, 2), b_ih=randn(6), b_hh=randn(6)")


def test_lstm_cell():
    case = Case(
        "flodl_lstm_cell",
        {"input": "Tensor", "hx": "Tensor", "cx": "Tensor", "w_ih": "Tensor", "w_hh": "Tensor", "b_ih": "Tensor", "b_hh": "Tensor"},
        ["Tensor", "Tensor"], reference="lstm_cell(input, (hx, cx), w_ih, w_hh, b_ih, b_hh)")
    case.check("input=randn(3, 4), hx=randn(3, 2), cx=randn(3, 2), w_ih=randn(8, 4), w_hh=randn(8, 2), b_ih=randn(8), b_hh=randn(8)")


def test_lstm():
    case = Case(
        "flodl_lstm",
        {"input": "Tensor", "h_0": "Tensor", "c_0": "Tensor", "params": "Parameters", "num_params": "int64", "num_layers": "int64", "batch_first": "bool", "flatten": "bool"},
        ["Tensor", "Tensor", "Tensor"],
        reference="lstm(input, (h_0, c_0), params, True, 1, 0, True, False, True)")
    case.check("input=randn(3, 5, 4), h_0=randn(1, 3, 2), c_0=randn(1, 3, 2), params=[randn(8, 4), randn(8, 2), randn(8), randn(8)], num_params=4, num_layers=1, batch_first=True, flatten=True")


def test_gru():
    case = Case(
        "flodl_gru",
        {"input": "Tensor", "h_0": "Tensor", "params": "Parameters", "num_params": "int64", "num_layers": "int64", "batch_first": "bool", "flatten": "bool"},
        ["Tensor", "Tensor"], reference="gru(input, h_0, params, True, 1, 0, True, False, True)")
    case.check("input=randn(3, 5, 4), h_0=randn(1, 3, 2), params=[randn(6, 4), randn(6, 2), randn(6), randn(6)], num_params=4, num_layers=1, batch_first=True, flatten=True")


def test_rnn_params_create():
    case = Case(
        "flodl_rnn_params_create",
        {"params": "Parameters", "num_params": "int64", "mode": "int64", "num_layers": "int64", "batch_first": "bool", "flatten": "bool"},
        ["RnnParams"], expect="params[0]._use_count() == 2 and not flodl.rnn_params_free(result)")
    case.check("params=[randn(6, 4), randn(6, 2), randn(6), randn(6)], num_params=4, mode=3, num_layers=1, batch_first=True, flatten=True")


def test_rnn_params_free():
    case = Case(
        "flodl_rnn_params_free", {"rp": "RnnParams?"}, [],
        expect="rp.original[0]._use_count() == 1", sentinel="nothing")
    case.check("rp=kept([randn(6, 4), randn(6, 2), randn(6), randn(6)])")


def test_lstm_cached():
    case = Case(
        "flodl_lstm_cached",
        {"input": "Tensor", "h_0": "Tensor", "c_0": "Tensor", "rp": "RnnParams", "num_layers": "int64", "batch_first": "bool"},
        ["Tensor", "Tensor", "Tensor"],
        reference="lstm(input, (h_0, c_0), rp.original, True, 1, 0, True, False, True)")
    case.check("input=randn(3, 5, 4), h_0=randn(1, 3, 2), c_0=randn(1, 3, 2), rp=kept([randn(8, 4), randn(8, 2), randn(8), randn(8)]), num_layers=1, batch_first=True")


def test_gru_cached():
    case = Case(
        "flodl_gru_cached",
        {"input": "Tensor", "h_0": "Tensor", "rp": "RnnParams", "num_layers": "int64", "batch_first": "bool"},
        ["Tensor", "Tensor"],
        reference="gru(input, h_0, rp.original, True, 1, 0, True, False, True)")
    case.check("input=randn(3, 5, 4), h_0=randn(1, 3, 2), rp=kept([randn(6, 4), randn(6, 2), randn(6), randn(6)]), num_layers=1, batch_first=True")


def test_mse_loss():
    case = Case(
        "flodl_mse_loss", {"pred": "Tensor", "target": "Tensor", "reduction": "Reduction"},
        ["Tensor"], reference="F.mse_loss(pred, target)")
    case.check("pred=randn(3, 4), target=randn(3, 4), reduction=1")


def test_l1_loss():
    case = Case(
        "flodl_l1_loss", {"pred": "Tensor", "target": "Tensor", "reduction": "Reduction"},
        ["Tensor"], reference="F.l1_loss(pred, target)")
    case.check("pred=randn(3, 4), target=randn(3, 4), reduction=1")


def test_smooth_l1_loss():
    case = Case(
        "flodl_smooth_l1_loss",
        {"pred": "Tensor", "target": "Tensor", "reduction": "Reduction", "beta": "double"},
        ["Tensor"], reference="F.smooth_l1_loss(pred, target, reduction=\"none\", beta=beta)")
    case.check("pred=randn(3, 4), target=randn(3, 4), reduction=0, beta=0.5")


def test_bce_loss():
    case = Case(
        "flodl_bce_loss", {"pred": "Tensor", "target": "Tensor", "reduction": "Reduction"},
        ["Tensor"], reference="F.binary_cross_entropy(pred, target)")
    case.check("pred=rand(3, 4), target=rand(3, 4), reduction=1")


def test_bce_with_logits_loss():
    case = Case(
        "flodl_bce_with_logits_loss",
        {"pred": "Tensor", "target": "Tensor", "reduction": "Reduction"}, ["Tensor"],
        reference="F.binary_cross_entropy_with_logits(pred, target, reduction=\"sum\")")
    case.check("pred=randn(3, 4), target=randn(3, 4), reduction=2")


def test_cross_entropy_loss():
    case = Case(
        "flodl_cross_entropy_loss",
        {"pred": "Tensor", "target": "Tensor", "reduction": "Reduction", "ignore_index": "int64", "label_smoothing": "double"},
        ["Tensor"], reference="F.cross_entropy(pred, target, ignore_index=1, label_smoothing=0.5)")
    case.check("pred=randn(3, 4), target=tensor([0, 3, 1]), reduction=1, ignore_index=1, label_smoothing=0.5")


def test_nll_loss():
    case = Case(
        "flodl_nll_loss",
        {"input": "Tensor", "target": "Tensor", "reduction": "Reduction", "ignore_index": "int64"},
        ["Tensor"], reference="F.nll_loss(input, target, ignore_index=3)")
    case.check("input=randn(3, 4), target=tensor([0, 3, 1]), reduction=1, ignore_index=3")


def test_kl_div_loss():
    case = Case(
        "flodl_kl_div_loss",
        {"input": "Tensor", "target": "Tensor", "reduction": "Reduction", "log_target": "int"},
        ["Tensor"], reference="(target.exp() * (target - input)).mean()")
    case.check("input=randn(3, 4), target=randn(3, 4), reduction=1, log_target=1")


def test_ctc_loss():
    case = Case(
        "flodl_ctc_loss",
        {"log_probs": "Tensor", "targets": "Tensor", "input_lengths": "Tensor", "target_lengths": "Tensor", "blank": "int64", "reduction": "Reduction"},
        ["Tensor"], reference="F.ctc_loss(log_probs, targets, input_lengths, target_lengths, 1)")
    case.check("log_probs=randn(6, 2, 4).log_softmax(2), targets=randint(2, 4, (2, 2)), input_lengths=tensor([6, 5]), target_lengths=tensor([2, 1]), blank=1, reduction=1")


def test_sum():
    case = Case("flodl_sum", {"t": "Tensor"}, ["Tensor"], reference="torch.sum(t)")
    case.check("t=randn(3, 4)")


def test_mean():
    case = Case("flodl_mean", {"t": "Tensor"}, ["Tensor"], reference="torch.mean(t)")
    case.check("t=randn(3, 4)")


def test_prod():
    case = Case("flodl_prod", {"t": "Tensor"}, ["Tensor"], reference="torch.prod(t)")
    case.check("t=randn(3, 4)")


def test_min():
    case = Case("flodl_min", {"t": "Tensor"}, ["Tensor"], reference="torch.min(t)")
    case.check("t=randn(3, 4)")


def test_max():
    case = Case("flodl_max", {"t": "Tensor"}, ["Tensor"], reference="torch.max(t)")
    case.check("t=randn(3, 4)")


def test_median():
    case = Case("flodl_median", {"t": "Tensor"}, ["Tensor"], reference="torch.median(t)")
    case.check("t=randn(3, 4)")


def test_count_nonzero():
    case = Case(
        "flodl_count_nonzero", {"t": "Tensor"}, ["Tensor"], reference="torch.count_nonzero(t)")
    case.check("t=randn(3, 4)")


def test_var():
    case = Case("flodl_var", {"t": "Tensor"}, ["Tensor"], reference="torch.var(t)")
    case.check("t=randn(3, 4)")


def test_std_op():
    case = Case("flodl_std_op", {"t": "Tensor"}, ["Tensor"], reference="t.std()")
    case.check("t=randn(3, 4)")


def test_norm():
    case = Case("flodl_norm", {"t": "Tensor"}, ["Tensor"], reference="t.norm()")
    case.check("t=randn(3, 4)")


def test_sum_dim():
    case = Case(
        "flodl_sum_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.sum(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_mean_dim():
    case = Case(
        "flodl_mean_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.mean(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_logsumexp():
    case = Case(
        "flodl_logsumexp", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.logsumexp(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_sum_dims():
    case = Case(
        "flodl_sum_dims", {"t": "Tensor", "dims": "Sizes", "ndims": "int", "keepdim": "int"},
        ["Tensor"], reference="t.sum(dims, True)")
    case.check("t=randn(3, 4), dims=[0, 1], ndims=2, keepdim=1")


def test_var_dim():
    case = Case(
        "flodl_var_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.var(t, dim, keepdim=True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_std_dim():
    case = Case(
        "flodl_std_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.std(t, dim, keepdim=True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_prod_dim():
    case = Case(
        "flodl_prod_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.prod(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_median_dim():
    case = Case(
        "flodl_median_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor", "Tensor"],
        reference="torch.median(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_argmax():
    case = Case(
        "flodl_argmax", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.argmax(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_argmin():
    case = Case(
        "flodl_argmin", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="torch.argmin(t, dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_min_dim():
    case = Case(
        "flodl_min_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="t.amin(dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_max_dim():
    case = Case(
        "flodl_max_dim", {"t": "Tensor", "dim": "int", "keepdim": "int"}, ["Tensor"],
        reference="t.amax(dim, True)")
    case.check("t=randn(3, 4), dim=1, keepdim=1")


def test_norm_p_dim():
    case = Case(
        "flodl_norm_p_dim", {"t": "Tensor", "p": "double", "dim": "int", "keepdim": "int"},
        ["Tensor"], reference="t.norm(p, dim, True)")
    case.check("t=randn(3, 4), p=3.0, dim=1, keepdim=1")


def test_count_nonzero_dim():
    case = Case(
        "flodl_count_nonzero_dim", {"t": "Tensor", "dim": "int"}, ["Tensor"],
        reference="t.count_nonzero(dim)")
    case.check("t=randint(2, (3, 4)), dim=1")


def test_cumsum():
    case = Case(
        "flodl_cumsum", {"t": "Tensor", "dim": "int"}, ["Tensor"], reference="t.cumsum(dim)")
    case.check("t=randn(3, 4), dim=1")


def test_cumprod():
    case = Case(
        "flodl_cumprod", {"t": "Tensor", "dim": "int"}, ["Tensor"], reference="t.cumprod(dim)")
    case.check("t=randn(3, 4), dim=1")


def test_softmax():
    case = Case(
        "flodl_softmax", {"t": "Tensor", "dim": "int"}, ["Tensor"], reference="t.softmax(dim)")
    case.check("t=randn(3, 4), dim=1")


def test_log_softmax():
    case = Case(
        "flodl_log_softmax", {"t": "Tensor", "dim": "int"}, ["Tensor"],
        reference="t.log_softmax(dim)")
    case.check("t=randn(3, 4), dim=1")


def test_sort():
    case = Case(
        "flodl_sort", {"t": "Tensor", "dim": "int", "descending": "int"}, ["Tensor", "Tensor"],
        reference="t.sort(dim, True)")
    case.check("t=randn(3, 4), dim=1, descending=1")


def test_argsort():
    case = Case(
        "flodl_argsort", {"t": "Tensor", "dim": "int", "descending": "int"}, ["Tensor"],
        reference="t.argsort(dim, True)")
    case.check("t=randn(3, 4), dim=1, descending=1")


def test_topk():
    case = Case(
        "flodl_topk",
        {"t": "Tensor", "k": "int64", "dim": "int", "largest": "int", "sorted": "int"},
        ["Tensor", "Tensor"], reference="t.topk(k, dim, False)")
    case.check("t=randn(3, 4), k=2, dim=1, largest=0, sorted=1")


def test_nonzero():
    case = Case("flodl_nonzero", {"t": "Tensor"}, ["Tensor"], reference="t.nonzero()")
    case.check("t=randint(2, (3, 4))")


def test_searchsorted():
    case = Case(
        "flodl_searchsorted", {"sorted_seq": "Tensor", "values": "Tensor"}, ["Tensor"],
        reference="searchsorted(sorted_seq, values)")
    case.check("sorted_seq=arange(-2.0, 3.0), values=randn(3, 4)")


def test_unique():
    case = Case(
        "flodl_unique", {"t": "Tensor", "sorted": "int", "return_inverse": "int"},
        ["Tensor", "Tensor"], reference="(t.unique(), None)")
    case.check("t=randint(4, (3, 4)), sorted=1, return_inverse=0")


def test_unique_consecutive():
    case = Case(
        "flodl_unique_consecutive", {"t": "Tensor", "return_inverse": "int"}, ["Tensor", "Tensor"],
        reference="t.unique_consecutive(True)")
    case.check("t=randint(2, (3, 4)), return_inverse=1")


def test_reshape():
    case = Case(
        "flodl_reshape", {"t": "Tensor", "shape": "Sizes", "ndim": "int"}, ["Tensor"],
        reference="t.reshape(shape)")
    case.check("t=randn(3, 4), shape=[2, 6], ndim=2")


def test_expand():
    case = Case(
        "flodl_expand", {"t": "Tensor", "new_shape": "Sizes", "ndim": "int"}, ["Tensor"],
        reference="t.expand(new_shape).contiguous()")
    case.check("t=randn(3, 4), new_shape=[2, 3, 4], ndim=3")


def test_permute():
    case = Case(
        "flodl_permute", {"t": "Tensor", "dims": "Sizes", "ndim": "int"}, ["Tensor"],
        reference="t.permute(dims)")
    case.check("t=randn(3, 4), dims=[1, 0], ndim=2")


def test_flip():
    case = Case(
        "flodl_flip", {"t": "Tensor", "dims": "Sizes", "ndim": "int"}, ["Tensor"],
        reference="t.flip(dims)")
    case.check("t=randn(3, 4), dims=[1, 0], ndim=2")


def test_tile():
    case = Case(
        "flodl_tile", {"t": "Tensor", "reps": "Sizes", "ndim": "int"}, ["Tensor"],
        reference="t.tile(reps)")
    case.check("t=randn(3, 4), reps=[2], ndim=1")


def test_repeat():
    case = Case(
        "flodl_repeat", {"t": "Tensor", "repeats": "Sizes", "ndim": "int"}, ["Tensor"],
        reference="t.repeat(repeats)")
    case.check("t=randn(3, 4), repeats=[2, 3], ndim=2")


def test_transpose():
    case = Case(
        "flodl_transpose", {"t": "Tensor", "dim0": "int", "dim1": "int"}, ["Tensor"],
        reference="t.T")
    case.check("t=randn(3, 4), dim0=0, dim1=1")


def test_select():
    case = Case(
        "flodl_select", {"t": "Tensor", "dim": "int", "index": "int64"}, ["Tensor"],
        reference="t[:, 2]")
    case.check("t=randn(3, 4), dim=1, index=2")


def test_narrow():
    case = Case(
        "flodl_narrow", {"t": "Tensor", "dim": "int", "start": "int64", "length": "int64"},
        ["Tensor"], reference="t[:, 1:3]")
    case.check("t=randn(3, 4), dim=1, start=1, length=2")


def test_squeeze():
    case = Case(
        "flodl_squeeze", {"t": "Tensor", "dim": "int"}, ["Tensor"], reference="t.squeeze(dim)")
    case.check("t=randn(1, 1, 4), dim=1")


def test_unsqueeze():
    case = Case(
        "flodl_unsqueeze", {"t": "Tensor", "dim": "int"}, ["Tensor"], reference="t[:, None]")
    case.check("t=randn(3, 4), dim=1")


def test_flatten():
    case = Case(
        "flodl_flatten", {"t": "Tensor", "start_dim": "int", "end_dim": "int"}, ["Tensor"],
        reference="t.flatten(1)")
    case.check("t=randn(2, 3, 4), start_dim=1, end_dim=2")


def test_diagonal():
    case = Case(
        "flodl_diagonal", {"t": "Tensor", "offset": "int64", "dim1": "int", "dim2": "int"},
        ["Tensor"], reference="t.diagonal(1)")
    case.check("t=randn(3, 4), offset=1, dim1=0, dim2=1")


def test_movedim():
    case = Case(
        "flodl_movedim", {"t": "Tensor", "src": "int64", "dst": "int64"}, ["Tensor"],
        reference="t.movedim(0, 2)")
    case.check("t=randn(2, 3, 4), src=0, dst=2")


def test_roll():
    case = Case(
        "flodl_roll", {"t": "Tensor", "shift": "int64", "dim": "int"}, ["Tensor"],
        reference="t.roll(3, 1)")
    case.check("t=randn(3, 4), shift=3, dim=1")


def test_triu():
    case = Case(
        "flodl_triu", {"t": "Tensor", "diagonal": "int64"}, ["Tensor"],
        reference="t.triu(diagonal)")
    case.check("t=randn(3, 4), diagonal=1")


def test_tril():
    case = Case(
        "flodl_tril", {"t": "Tensor", "diagonal": "int64"}, ["Tensor"],
        reference="t.tril(diagonal)")
    case.check("t=randn(3, 4), diagonal=1")


def test_chunk():
    case = Case(
        "flodl_chunk", {"t": "Tensor", "chunks": "int", "dim": "int"}, ["Pieces", "int"],
        reference="[piece.contiguous() for piece in t.chunk(3, 1)]")
    case.check("t=randn(3, 4), chunks=3, dim=1")


def test_split():
    case = Case(
        "flodl_split", {"t": "Tensor", "split_size": "int64", "dim": "int"}, ["Pieces", "int"],
        reference="[piece.contiguous() for piece in t.split(3, 1)]")
    case.check("t=randn(3, 4), split_size=3, dim=1")


def test_unbind():
    case = Case(
        "flodl_unbind", {"t": "Tensor", "dim": "int"}, ["Pieces", "int"],
        reference="[piece.contiguous() for piece in t.unbind(1)]")
    case.check("t=randn(3, 4), dim=1")


def test_meshgrid():
    case = Case(
        "flodl_meshgrid", {"tensors": "Tensors", "count": "int"}, ["Pieces", "int"],
        reference="meshgrid(tensors, indexing=\"ij\")")
    case.check("tensors=[randn(2), randn(3)], count=2")


def test_cat2():
    case = Case(
        "flodl_cat2", {"a": "Tensor", "b": "Tensor", "dim": "int"}, ["Tensor"],
        reference="cat([a, b], dim)")
    case.check("a=randn(3, 4), b=randn(3, 4), dim=1")


def test_cat():
    case = Case(
        "flodl_cat", {"tensors": "Tensors", "count": "int", "dim": "int"}, ["Tensor"],
        reference="torch.cat(tensors, dim)")
    case.check("tensors=[randn(3, 4), randn(3, 4)], count=2, dim=1")


def test_stack():
    case = Case(
        "flodl_stack", {"tensors": "Tensors", "count": "int", "dim": "int"}, ["Tensor"],
        reference="torch.stack(tensors, dim)")
    case.check("tensors=[randn(3, 4), randn(3, 4)], count=2, dim=1")


def test_pad():
    case = Case(
        "flodl_pad", {"t": "Tensor", "padding": "Sizes", "pad_len": "int", "value": "double"},
        ["Tensor"], reference="F.pad(t, padding, value=value)")
    case.check("t=randn(3, 4), padding=[1, 2], pad_len=2, value=0.5")


def test_pad_mode():
    case = Case(
        "flodl_pad_mode",
        {"t": "Tensor", "padding": "Sizes", "pad_len": "int", "mode": "int", "value": "double"},
        ["Tensor"], reference="F.pad(t, padding, \"replicate\")")
    case.check("t=randn(3, 4), padding=[1, 2], pad_len=2, mode=2, value=0.5")


def test_gather():
    case = Case(
        "flodl_gather", {"t": "Tensor", "dim": "int", "index": "Tensor"}, ["Tensor"],
        reference="t.gather(dim, index)")
    case.check("t=randn(3, 4), dim=1, index=randint(4, (3, 2))")


def test_scatter():
    case = Case(
        "flodl_scatter", {"t": "Tensor", "dim": "int", "index": "Tensor", "src": "Tensor"},
        ["Tensor"], reference="t.scatter(dim, index, src)")
    case.check("t=randn(3, 4), dim=1, index=tensor([[0], [3], [1]]), src=randn(3, 4)")


def test_scatter_add():
    case = Case(
        "flodl_scatter_add", {"t": "Tensor", "dim": "int", "index": "Tensor", "src": "Tensor"},
        ["Tensor"], reference="t.scatter_add(dim, index, src)")
    case.check("t=randn(3, 4), dim=1, index=tensor([[0], [3], [1]]), src=randn(3, 4)")


def test_index_select():
    case = Case(
        "flodl_index_select", {"t": "Tensor", "dim": "int", "index": "Tensor"}, ["Tensor"],
        reference="t[:, index]")
    case.check("t=randn(3, 4), dim=1, index=tensor([2, 0])")


def test_index_add():
    case = Case(
        "flodl_index_add", {"t": "Tensor", "dim": "int", "index": "Tensor", "src": "Tensor"},
        ["Tensor"], reference="t.index_add(dim, index, src)")
    case.check("t=randn(3, 4), dim=1, index=tensor([2, 2]), src=randn(3, 2)")


def test_select_scatter():
    case = Case(
        "flodl_select_scatter",
        {"input": "Tensor", "src": "Tensor", "dim": "int", "index": "int64"}, ["Tensor"],
        reference="input.index_fill(1, tensor(2), 7)")
    case.check("input=randn(3, 4), src=tensor(7), dim=1, index=2")


def test_narrow_scatter():
    case = Case(
        "flodl_narrow_scatter",
        {"input": "Tensor", "src": "Tensor", "dim": "int", "start": "int64"}, ["Tensor"],
        reference="input.slice_scatter(src, 1, 1, 3)")
    case.check("input=randn(3, 4), src=randn(3, 2), dim=1, start=1")


def test_zeros():
    case = Case(
        "flodl_zeros",
        {"shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="torch.zeros(shape, dtype=float64)")
    case.check("shape=[2, 3], ndim=2, dtype=7, device_type=0, device_index=0")


def test_ones():
    case = Case(
        "flodl_ones",
        {"shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="torch.ones(shape, dtype=float64)")
    case.check("shape=[2, 3], ndim=2, dtype=7, device_type=0, device_index=0")


def test_empty():
    case = Case(
        "flodl_empty",
        {"shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="torch.empty(shape, dtype=float64)", values=False)
    case.check("shape=[2, 3], ndim=2, dtype=7, device_type=0, device_index=0")


def test_rand():
    case = Case(
        "flodl_rand",
        {"shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="torch.rand(shape)")
    case.check("shape=[2, 3], ndim=2, dtype=6, device_type=0, device_index=0")


def test_randn():
    case = Case(
        "flodl_randn",
        {"shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="torch.randn(shape)")
    case.check("shape=[2, 3], ndim=2, dtype=6, device_type=0, device_index=0")


def test_full():
    case = Case(
        "flodl_full",
        {"shape": "Sizes", "ndim": "int", "value": "double", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="full(shape, value)")
    case.check("shape=[2, 3], ndim=2, value=0.5, dtype=6, device_type=0, device_index=0")


def test_randint():
    case = Case(
        "flodl_randint",
        {"low": "int64", "high": "int64", "shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="randint(low, high, shape)")
    case.check("low=2, high=9, shape=[2, 3], ndim=2, dtype=4, device_type=0, device_index=0")


def test_eye():
    case = Case(
        "flodl_eye", {"n": "int64", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="eye(n, dtype=bfloat16)")
    case.check("n=3, dtype=15, device_type=0, device_index=0")


def test_randperm():
    case = Case(
        "flodl_randperm",
        {"n": "int64", "dtype": "DType", "device_type": "int", "device_index": "int"}, ["Tensor"],
        reference="randperm(n, dtype=int32)")
    case.check("n=5, dtype=3, device_type=0, device_index=0")


def test_arange():
    case = Case(
        "flodl_arange",
        {"start": "double", "end": "double", "step": "double", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="arange(start, end, step, dtype=float16)")
    case.check("start=0, end=2, step=0.5, dtype=5, device_type=0, device_index=0")


def test_linspace():
    case = Case(
        "flodl_linspace",
        {"start": "double", "end": "double", "steps": "int64", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="linspace(start, end, steps)")
    case.check("start=0, end=2, steps=5, dtype=6, device_type=0, device_index=0")


def test_from_blob():
    case = Case(
        "flodl_from_blob",
        {"data": "Buffer", "shape": "Sizes", "ndim": "int", "dtype": "DType", "device_type": "int", "device_index": "int"},
        ["Tensor"], reference="arange(6.0).view(shape)")
    case.check("data=memory(arange(6.0)), shape=[2, 3], ndim=2, dtype=6, device_type=0, device_index=0")


def test_copy_data():
    case = Case(
        "flodl_copy_data", {"t": "Tensor", "buffer": "Buffer", "buffer_bytes": "int64"}, [],
        expect="buffer.tolist() == [0, 2, 1, 3, 1]")
    case.check("t=arange(4.0).view(2, 2).T, buffer=memory(ones(5)), buffer_bytes=20")


def test_zeros_like():
    case = Case("flodl_zeros_like", {"t": "Tensor"}, ["Tensor"], reference="torch.zeros_like(t)")
    case.check("t=rand(3, 4)")


def test_ones_like():
    case = Case("flodl_ones_like", {"t": "Tensor"}, ["Tensor"], reference="torch.ones_like(t)")
    case.check("t=rand(3, 4)")


def test_rand_like():
    case = Case("flodl_rand_like", {"t": "Tensor"}, ["Tensor"], reference="torch.rand_like(t)")
    case.check("t=rand(3, 4)")


def test_randn_like():
    case = Case("flodl_randn_like", {"t": "Tensor"}, ["Tensor"], reference="torch.randn_like(t)")
    case.check("t=rand(3, 4)")


def test_bernoulli():
    case = Case("flodl_bernoulli", {"t": "Tensor"}, ["Tensor"], reference="torch.bernoulli(t)")
    case.check("t=rand(3, 4)")


def test_full_like():
    case = Case(
        "flodl_full_like", {"t": "Tensor", "value": "double"}, ["Tensor"],
        reference="full_like(t, value)")
    case.check("t=randn(3, 4), value=0.5")


def test_multinomial():
    case = Case(
        "flodl_multinomial", {"probs": "Tensor", "num_samples": "int64", "replacement": "int"},
        ["Tensor"], reference="multinomial(probs, num_samples, True)")
    case.check("probs=rand(3, 4), num_samples=6, replacement=1")


def test_one_hot():
    case = Case(
        "flodl_one_hot", {"t": "Tensor", "num_classes": "int64"}, ["Tensor"],
        reference="F.one_hot(t, num_classes).float()")
    case.check("t=tensor([2, 0]), num_classes=4")


def test_free_tensor():
    case = Case(
        "flodl_free_tensor", {"t": "Tensor?"}, [], expect="t.original._use_count() == 1",
        sentinel="nothing")
    case.check("t=owned(ones(2))")


def test_free_string():
    case = Case("flodl_free_string", {"s": "Text?"}, [], expect="s.is_freed()", sentinel="nothing")
    case.check("s=allocated()")


def test_shallow_clone():
    case = Case("flodl_shallow_clone", {"t": "Tensor"}, ["Tensor"], expect="result is t")
    case.check("t=randn(3, 4)")


def test_deep_clone():
    case = Case(
        "flodl_deep_clone", {"t": "Tensor"}, ["Tensor"],
        expect="equal(result, t) and result.data_ptr() != t.data_ptr()")
    case.check("t=randn(3, 4)")


def test_ndim():
    case = Case("flodl_ndim", {"t": "Tensor"}, ["int"], reference="t.ndim", sentinel="-1")
    case.check("t=randn(3, 4)")


def test_shape():
    case = Case(
        "flodl_shape", {"t": "Tensor", "dim": "int"}, ["int64"], reference="t.size(dim)",
        sentinel="-1")
    case.check("t=randn(3, 4), dim=1")


def test_dtype():
    case = Case("flodl_dtype", {"t": "Tensor"}, ["int"], reference="15", sentinel="-1")
    case.check("t=ones(1, dtype=bfloat16)")


def test_device_type():
    case = Case("flodl_device_type", {"t": "Tensor"}, ["int"], reference="0", sentinel="-1")
    case.check("t=randn(3, 4)")


def test_device_index():
    case = Case("flodl_device_index", {"t": "Tensor"}, ["int"], reference="0", sentinel="-1")
    case.check("t=randn(3, 4)")


def test_numel():
    case = Case("flodl_numel", {"t": "Tensor"}, ["int64"], reference="t.numel()", sentinel="-1")
    case.check("t=randn(3, 4)")


def test_storage_nbytes():
    case = Case("flodl_storage_nbytes", {"t": "Tensor"}, ["int64"], reference="48", sentinel="-1")
    case.check("t=randn(3, 4)[1]")


def test_is_contiguous():
    case = Case("flodl_is_contiguous", {"t": "Tensor"}, ["int"], reference="0", sentinel="-1")
    case.check("t=randn(3, 4).T")


def test_is_channels_last():
    case = Case("flodl_is_channels_last", {"t": "Tensor"}, ["int"], reference="1", sentinel="-1")
    case.check("t=randn(1, 3, 3, 2).permute(0, 3, 1, 2)")


def test_contiguous():
    case = Case("flodl_contiguous", {"t": "Tensor"}, ["Tensor"], reference="t.contiguous()")
    case.check("t=randn(3, 4).T")


def test_to_channels_last():
    case = Case(
        "flodl_to_channels_last", {"t": "Tensor"}, ["Tensor"],
        reference="t.contiguous(memory_format=channels_last)")
    case.check("t=randn(1, 2, 3, 3)")


def test_to_dtype():
    case = Case(
        "flodl_to_dtype", {"t": "Tensor", "dtype": "DType"}, ["Tensor"], reference="t.double()")
    case.check("t=randn(3, 4), dtype=7")


def test_to_device():
    case = Case(
        "flodl_to_device", {"t": "Tensor", "device_type": "int", "device_index": "int"}, ["Tensor"],
        expect="result is t")
    case.check("t=randn(3, 4), device_type=0, device_index=0")


def test_to_device_async():
    case = Case(
        "flodl_to_device_async", {"t": "Tensor", "device_type": "int", "device_index": "int"},
        ["Tensor"], expect="result is t")
    case.check("t=randn(3, 4), device_type=0, device_index=0")


def test_copy_():
    case = Case(
        "flodl_copy_", {"dst": "Tensor", "src": "Tensor", "non_blocking": "int"}, [],
        reference="dst.copy_(src)")
    case.check("dst=randn(3, 4), src=randn(3, 4), non_blocking=1")


def test_is_pinned():
    case = Case("flodl_is_pinned", {"t": "Tensor"}, ["int"], reference="0", sentinel="-1")
    case.check("t=randn(3, 4)")


def test_manual_seed():
    case = Case(
        "flodl_manual_seed", {"seed": "uint64"}, [], expect="initial_seed() == seed",
        sentinel="nothing")
    case.check("seed=2**63 + 5")


def test_malloc_trim():
    case = Case(
        "flodl_malloc_trim", {}, ["int"], expect="trims_freed_memory(flodl.malloc_trim)",
        sentinel="-1")
    case.check("")


def test_set_requires_grad():
    case = Case(
        "flodl_set_requires_grad", {"t": "Tensor", "requires_grad": "int"}, ["Tensor"],
        expect="result is t and t.requires_grad")
    case.check("t=randn(3, 4), requires_grad=1")


def test_requires_grad():
    case = Case(
        "flodl_requires_grad", {"t": "Tensor"}, ["int"], reference="int(t.requires_grad)",
        sentinel="-1")
    case.check("t=randn(3, requires_grad=True) * 2")


def test_is_leaf():
    case = Case(
        "flodl_is_leaf", {"t": "Tensor"}, ["int"], reference="int(t.is_leaf)", sentinel="-1")
    case.check("t=randn(3, requires_grad=True) * 2")


def test_backward():
    case = Case("flodl_backward", {"t": "Tensor"}, [], expect="equal(t.leaf.grad, 2 * t.leaf)")
    case.check("t=tracked(lambda x: x.square().sum())")


def test_grad():
    case = Case("flodl_grad", {"t": "Tensor"}, ["Tensor"], expect="result is t.grad")
    case.check("t=with_grad(randn(3))")


def test_set_grad():
    case = Case("flodl_set_grad", {"t": "Tensor", "grad": "Tensor"}, [], expect="t.grad is grad")
    case.check("t=randn(3, 4), grad=randn(3, 4)")


def test_zero_grad():
    case = Case("flodl_zero_grad", {"t": "Tensor"}, [], expect="t.grad.tolist() == [0, 0, 0]")
    case.check("t=with_grad(randn(3))")


def test_zero_grad_set_to_none():
    case = Case(
        "flodl_zero_grad_set_to_none", {"t": "Tensor"}, [], expect="t.grad is None",
        sentinel="nothing")
    case.check("t=with_grad(randn(3))")


def test_detach():
    case = Case("flodl_detach", {"t": "Tensor"}, ["Tensor"], reference="t.detach()")
    case.check("t=randn(3, requires_grad=True)")


def test_detach_():
    case = Case("flodl_detach_", {"t": "Tensor"}, [], reference="t.detach_()")
    case.check("t=randn(3, requires_grad=True) * 2")


def test_autograd_node_count():
    case = Case(
        "flodl_autograd_node_count", {"t": "Tensor"}, ["int64"], reference="3", sentinel="-1")
    case.check("t=(randn(3, requires_grad=True) * 2).sum()")


def test_ensure_grad_accumulator():
    case = Case(
        "flodl_ensure_grad_accumulator", {"t": "Tensor"}, ["Accumulator"],
        expect="t._use_count() > 1 and not flodl.grad_accumulator_delete(result)")
    case.check("t=randn(3, requires_grad=True)")


def test_grad_accumulator_delete():
    case = Case(
        "flodl_grad_accumulator_delete", {"handle": "Accumulator?"}, [],
        expect="handle.original._use_count() == 1", sentinel="nothing")
    case.check("handle=accumulator(randn(3, requires_grad=True))")


def test_is_grad_enabled():
    case = Case("flodl_is_grad_enabled", {}, ["int"], reference="1", sentinel="-1")
    case.check("")


def test_no_grad_guard_new():
    case = Case(
        "flodl_no_grad_guard_new", {}, ["GradGuard"],
        expect="(is_grad_enabled(), flodl.no_grad_guard_delete(result))[0] is False",
        sentinel="nullptr")
    case.check("")


def test_no_grad_guard_delete():
    case = Case(
        "flodl_no_grad_guard_delete", {"guard": "GradGuard?"}, [], expect="is_grad_enabled()",
        sentinel="nothing")
    case.check("guard=flodl.no_grad_guard_new()")


def test_is_autocast_enabled():
    case = Case(
        "flodl_is_autocast_enabled", {"device_type": "int"}, ["int"], reference="0", sentinel="-1")
    case.check("device_type=0")


def test_autocast_guard_new():
    case = Case(
        "flodl_autocast_guard_new", {"device_type": "int", "dtype": "DType"}, ["AutocastGuard"],
        expect="((ones(1, 1) @ ones(1, 1)).dtype, flodl.autocast_guard_delete(result))[0] == float16",
        sentinel="nullptr")
    case.check("device_type=0, dtype=5")


def test_autocast_guard_delete():
    case = Case(
        "flodl_autocast_guard_delete", {"guard": "AutocastGuard?"}, [],
        expect="(is_autocast_enabled(\"cpu\"), get_autocast_dtype(\"cpu\")) == (False, bfloat16)",
        sentinel="nothing")
    case.check("guard=flodl.autocast_guard_new(0, 5)")


def test_adam_step():
    case = Case(
        "flodl_adam_step",
        {"param": "Tensor", "grad": "Tensor", "m": "Tensor", "v": "Tensor", "lr": "double", "beta1": "double", "beta2": "double", "eps": "double", "weight_decay": "double", "step": "int64"},
        [],
        reference="adam([param], [grad], [m], [v], [lr], step, beta1=beta1, beta2=beta2, eps=eps, weight_decay=weight_decay, decoupled_weight_decay=True)")
    case.check("param=randn(3, 4), grad=randn(3, 4), m=randn(3, 4), v=rand(3, 4), lr=0.1, beta1=0.8, beta2=0.9, eps=0.01, weight_decay=0.5, step=3")


def test_adam_step_batched():
    case = Case(
        "flodl_adam_step_batched",
        {"params": "Tensors", "grads": "Tensors", "ms": "Tensors", "vs": "Tensors", "lrs": "Rates", "count": "int", "beta1": "double", "beta2": "double", "eps": "double", "weight_decay": "double", "step": "int64"},
        [],
        reference="adam(params, grads, ms, vs, lrs, step, beta1=beta1, beta2=beta2, eps=eps, weight_decay=weight_decay, decoupled_weight_decay=True)")
    case.check("params=[randn(3, 4), randn(3, 4)], grads=[randn(3, 4), randn(3, 4)], ms=[randn(3, 4), randn(3, 4)], vs=[rand(3, 4), rand(3, 4)], lrs=[0.1, 0.2], count=2, beta1=0.8, beta2=0.9, eps=0.01, weight_decay=0.5, step=3")


def test_fused_adam_():
    case = Case(
        "flodl_fused_adam_",
        {"params": "Tensors", "grads": "Tensors", "exp_avgs": "Tensors", "exp_avg_sqs": "Tensors", "count": "int", "lr": "double", "beta1": "double", "beta2": "double", "eps": "double", "weight_decay": "double", "steps": "Steps", "grad_scale": "Tensor?", "found_inf": "Tensor?"},
        [],
        reference="adam(params, grads, exp_avgs, exp_avg_sqs, [lr, lr], 3, beta1=beta1, beta2=beta2, eps=eps, weight_decay=weight_decay, decoupled_weight_decay=False)")
    case.check("params=[randn(3, 4), randn(3, 4)], grads=[randn(3, 4), randn(3, 4)], exp_avgs=[randn(3, 4), randn(3, 4)], exp_avg_sqs=[rand(3, 4), rand(3, 4)], count=2, lr=0.1, beta1=0.8, beta2=0.9, eps=0.01, weight_decay=0.5, steps=[3, 3], grad_scale=None, found_inf=None")


def test_fused_adamw_():
    case = Case(
        "flodl_fused_adamw_",
        {"params": "Tensors", "grads": "Tensors", "exp_avgs": "Tensors", "exp_avg_sqs": "Tensors", "count": "int", "lr": "double", "beta1": "double", "beta2": "double", "eps": "double", "weight_decay": "double", "steps": "Steps", "grad_scale": "Tensor?", "found_inf": "Tensor?"},
        [],
        reference="adam(params, grads, exp_avgs, exp_avg_sqs, [lr, lr], 3, beta1=beta1, beta2=beta2, eps=eps, weight_decay=weight_decay, decoupled_weight_decay=True)")
    case.check("params=[randn(3, 4), randn(3, 4)], grads=[randn(3, 4), randn(3, 4)], exp_avgs=[randn(3, 4), randn(3, 4)], exp_avg_sqs=[rand(3, 4), rand(3, 4)], count=2, lr=0.1, beta1=0.8, beta2=0.9, eps=0.01, weight_decay=0.5, steps=[3, 3], grad_scale=None, found_inf=None")


def test_clip_grad_norm():
    case = Case(
        "flodl_clip_grad_norm", {"params": "Tensors", "count": "int", "max_norm": "double"},
        ["double"], reference="nn.utils.clip_grad_norm_(params, max_norm).item()")
    case.check("params=[with_grad(randn(3)), ones(2)], count=2, max_norm=0.5")


def test_foreach_add_scalar_():
    case = Case(
        "flodl_foreach_add_scalar_", {"tensors": "Tensors", "count": "int", "scalar": "double"}, [],
        reference="torch._foreach_add_(tensors, scalar)")
    case.check("tensors=[randn(3, 4), randn(3, 4)], count=2, scalar=0.5")


def test_foreach_mul_scalar_():
    case = Case(
        "flodl_foreach_mul_scalar_", {"tensors": "Tensors", "count": "int", "scalar": "double"}, [],
        reference="torch._foreach_mul_(tensors, scalar)")
    case.check("tensors=[randn(3, 4), randn(3, 4)], count=2, scalar=0.5")


def test_foreach_zero_():
    case = Case(
        "flodl_foreach_zero_", {"tensors": "Tensors", "count": "int"}, [],
        reference="torch._foreach_zero_(tensors)")
    case.check("tensors=[rand(3, 4), rand(3, 4)], count=2")


def test_foreach_sqrt_():
    case = Case(
        "flodl_foreach_sqrt_", {"tensors": "Tensors", "count": "int"}, [],
        reference="torch._foreach_sqrt_(tensors)")
    case.check("tensors=[rand(3, 4), rand(3, 4)], count=2")


def test_foreach_add_list_():
    case = Case(
        "flodl_foreach_add_list_",
        {"tensors1": "Tensors", "tensors2": "Tensors", "count": "int", "alpha": "double"}, [],
        reference="torch._foreach_add_(tensors1, tensors2, alpha=alpha)")
    case.check("tensors1=[randn(3, 4), randn(3, 4)], tensors2=[randn(3, 4), randn(3, 4)], count=2, alpha=0.5")


def test_foreach_lerp_scalar_():
    case = Case(
        "flodl_foreach_lerp_scalar_",
        {"tensors1": "Tensors", "tensors2": "Tensors", "count": "int", "weight": "double"}, [],
        reference="torch._foreach_lerp_(tensors1, tensors2, weight)")
    case.check("tensors1=[randn(3, 4), randn(3, 4)], tensors2=[randn(3, 4), randn(3, 4)], count=2, weight=0.25")


def test_foreach_norm():
    case = Case(
        "flodl_foreach_norm",
        {"tensors": "Tensors", "count": "int", "ord": "double", "results": "Slots"}, [],
        expect="allclose(stack(results.take()), stack([t.norm(ord) for t in tensors]))")
    case.check("tensors=[randn(3, 4), randn(3, 4)], count=2, ord=3.0, results=slots(2)")
