"""What needs a GPU. `make test-gpu` runs it, and the generated op cases on `cuda` too."""

import datetime
import os
import socket
import threading
import time

import numpy as np
import pytest
import torch
from opsmith._generated import private

import opsmith
from harness.porting import assert_ports
from harness.process import run_python
from opsmith import cuda
from opsmith._harness.binding import binding
from opsmith.cuda import nccl

pytestmark = pytest.mark.skipif(not cuda.is_available(), reason="there is no GPU")
two_gpus = pytest.mark.skipif(cuda.device_count() < 2, reason="there is only one GPU")
os.environ.setdefault("NCCL_SOCKET_IFNAME", "lo")

# It spins for some cycles before it writes, so that work which fails to wait reads the old value.
KERNELS = """
extern "C" __global__ void late_fill(float* x, long long cycles, double value) {
  for (const long long start = clock64(); clock64() - start < cycles;) {}
  x[threadIdx.x] = value;
}
extern "C" __global__ void use_shared(float* x, long long last) {
  extern __shared__ float shared[];
  shared[last] = 3;
  x[0] = shared[last];
}
extern "C" __global__ void use_both_shared(float* x, long long last) {
  __shared__ volatile float declared[8192];
  extern __shared__ float shared[];
  declared[last] = 1, shared[last] = 3;
  x[0] = declared[last] + shared[last];
}
extern "C" __global__ void wait_for(float* x, long long flag) {
  for (const long long start = clock64(); clock64() - start < 10'000'000'000;) {
    if (*(volatile int*)flag) return void(x[0] = 1);
  }
}
"""


def late_fill(tensor, value, cycles=200_000_000):
    private.cuda_launch(KERNELS, "late_fill", [1], [tensor.numel()], [tensor], [cycles], [value])


@pytest.fixture
def x():
    tensor = opsmith.ones(4, device="cuda")
    late_fill(tensor, 0, cycles=0)
    cuda.synchronize()
    return tensor


@pytest.mark.parametrize(
    "program",
    [
        "c = t.cuda; c.device_count(), c.current_device(), c.get_device_name(), c.get_device_capability('cuda:0'), c.mem_get_info()[1]",
        "x = t.randn(3).cuda(); x, x.cpu(), x.to('cuda') is x, x.is_cuda, x.tolist(), repr(x), x[x > 0], x + t.tensor(2.0)",
        "h = t.randn(3).pin_memory(); d = h.to('cuda', non_blocking=True); t.cuda.synchronize(); h.is_pinned(), d, t.ones(1, pin_memory=True).is_pinned()",
        "t.cuda.manual_seed(3); s = t.cuda.get_rng_state(); a = t.rand(3, device='cuda'); t.cuda.set_rng_state(s); a, t.rand(3, device='cuda')",
        "t.rand(3, device='cuda', generator=t.Generator('cuda').manual_seed(1))",
        "with t.autocast('cuda'): y = t.randn(4, 4).cuda() @ t.randn(4, 4).cuda()\ny",
        "m = nn.Sequential(nn.Conv2d(2, 3, 3), nn.BatchNorm2d(3)).cuda(); o = t.optim.AdamW(m.parameters(), fused=True); m(t.randn(2, 2, 5, 5).cuda()).exp().sum().backward(); o.step(); m[1].weight, m[1].running_var",
        "t.cuda.Stream(priority=-1).priority, t.cuda.default_stream().cuda_stream, t.cuda.current_stream() == t.cuda.default_stream()",
    ],
)
def test_a_program_gives_pytorchs_result(program):
    assert_ports(program, fails=False)


@pytest.mark.parametrize(
    "layer", ["LSTM(4, 6, 2, bidirectional=True, proj_size=3)", "GRU(4, 6, bias=False)"]
)
@pytest.mark.filterwarnings("error:RNN module weights")
def test_recurrent_weights_are_flattened_for_cudnn(layer):
    assert_ports(
        f"m = nn.{layer}.cuda(); m(t.randn(5, 2, 4).cuda()), dict(m.state_dict())", fails=False
    )


def test_a_context_appears_only_with_use():
    program = """
        from opsmith import cuda, ones
        before = cuda.has_primary_context(0), cuda.utilization(0) in range(101), cuda.has_primary_context(0)
        ones(1, device="cuda")
        print(*before, cuda.has_primary_context(0), cuda.device_memory_used() > 0)
    """
    assert run_python(program) == "False True False True True\n"


def test_the_allocators_figures_follow_a_tensor():
    size = 64 * 2**20
    cuda.empty_cache()
    cuda.reset_peak_memory_stats()
    allocated, reserved = cuda.memory_allocated(), cuda.memory_reserved()
    tensor = opsmith.empty(size, dtype=opsmith.uint8, device="cuda")
    assert cuda.memory_allocated() == torch.cuda.memory_allocated() == allocated + size
    del tensor
    assert (cuda.memory_allocated(), cuda.max_memory_allocated()) == (allocated, allocated + size)
    cuda.empty_cache()
    assert cuda.memory_reserved() == reserved < cuda.max_memory_reserved()
    with pytest.raises(cuda.OutOfMemoryError):
        opsmith.empty(2**50, device="cuda")
    with pytest.raises(ValueError, match="no CUDA device"):
        cuda.set_device(cuda.device_count())


def test_a_kernel_runs_on_the_current_stream_and_events_order_it(x):
    side, other = cuda.Stream(), cuda.Stream()
    start, end = cuda.Event(enable_timing=True), cuda.Event(enable_timing=True)
    with cuda.stream(side):
        assert cuda.current_stream() == side
        start.record()
        late_fill(x, 5)
        end.record()
    assert not side.query() and not end.query() and cuda.current_stream() == cuda.default_stream()
    other.wait_event(end)
    with other:
        assert x.tolist() == [5] * 4
    assert start.elapsed_time(end) > 0
    with pytest.raises(ValueError, match="enable_timing"):
        side.record_event().elapsed_time(end)


def test_record_stream_holds_back_reuse(x):
    side, tensor = cuda.Stream(), opsmith.empty(2**24, device="cuda")
    address = tensor.data_ptr()
    with side:
        late_fill(tensor[:4], 1)
    tensor.record_stream(side)
    del tensor
    assert opsmith.empty(2**24, device="cuda").data_ptr() != address


def test_kernels_launch_from_new_threads_and_take_much_shared_memory(x):
    launch = (KERNELS, "use_shared", [1], [1], [x], [16383], [], 65536)
    thread = threading.Thread(target=private.cuda_launch, args=launch)
    thread.start()
    thread.join()
    assert x[0].item() == 3
    private.cuda_launch(KERNELS, "use_both_shared", [1], [1], [x], [8191], [], 32768)
    assert x[0].item() == 4
    with pytest.raises(ValueError, match="asks for 1048576 bytes of shared memory"):
        private.cuda_launch(KERNELS, "use_shared", [1], [1], [x], [0], [], 2**20)
    with pytest.raises(ValueError, match="absent"):
        private.cuda_launch(KERNELS, "absent", [1], [1], [x])


def test_dlpack_makes_the_consumer_wait(x):
    with cuda.Stream():
        late_fill(x, 7)
        capsule = x.__dlpack__(stream=(consumer := torch.cuda.Stream()).cuda_stream)
    with torch.cuda.stream(consumer):
        shared = torch.from_dlpack(capsule)
        assert shared.tolist() == [7] * 4

    class Producer:
        def __dlpack_device__(self):
            return 2, 0

        def __dlpack__(self, **options):
            with cuda.Stream():
                late_fill(x, 9)
                return x.__dlpack__(**options)

    with cuda.Stream():
        assert opsmith.from_dlpack(Producer()).tolist() == [9] * 4


def test_dlpack_brings_a_tensor_to_the_device_that_is_asked_for(x):
    with cuda.Stream():
        late_fill(x, 7)
        assert np.from_dlpack(x, device="cpu").tolist() == [7] * 4
    with pytest.raises(BufferError, match="without a copy"):
        np.from_dlpack(x, device="cpu", copy=False)
    capsule = opsmith.ones(2).__dlpack__(dl_device=(2, 0), max_version=(1, 0))
    assert opsmith.from_dlpack(capsule).device == x.device


def test_a_blob_without_a_device_index_is_on_its_pointers_device(x):
    c = binding("opsmith")
    any_gpu = c.c_type("opsmith_device")(c.types["DeviceType"]["members"]["cuda"], -1)
    given = {"size": [4], "dtype": "float32", "device": any_gpu, "deleter": None, "context": None}
    [blob] = c.call("from_blob", data=x.data_ptr(), stride=None, **given)
    assert c.call("tensor_device", self=blob)[0].index == x.device.index
    c.free("Tensor", blob)


@pytest.mark.parametrize(
    "wait",
    ["x[0].item()", "x.tolist()", "x.cpu()", "repr(x)", "x.nonzero()", "opsmith.ones(1).to(0)"],
)
def test_a_thread_can_free_the_stream_that_another_waits_for(x, wait):
    eval(wait)
    flag = opsmith.zeros(1, dtype=opsmith.int32, pin_memory=True)
    private.cuda_launch(KERNELS, "wait_for", [1], [1], [x], [flag.data_ptr()])
    threading.Timer(0.2, flag.fill_, [1]).start()
    eval(wait)
    assert x[0].item() == 1, "the kernel gave up waiting"


def test_ops_that_libtorch_compiles_late_run_in_a_bare_process():
    program = "import opsmith as t; print(t.special.erfcx(t.zeros(1, device='cuda')).item())"
    assert run_python(program, env=os.environ | {"USE_PYTORCH_KERNEL_CACHE": "0"}) == "1.0\n"


def test_a_seed_waits_for_cuda_and_survives_a_fork():
    program = """
        import os, opsmith as t
        t.manual_seed(1), t.cuda.manual_seed(5)
        if child := os.fork():
            os.waitpid(child, 0)
        print(t.rand(1, device="cuda").item(), flush=True)
    """
    expected = torch.rand(1, device="cuda", generator=torch.Generator("cuda").manual_seed(5)).item()
    assert run_python(program).split() == [str(expected)] * 2


@two_gpus
def test_leaving_a_device_makes_no_context_on_the_earlier_one():
    program = """
        from opsmith import cuda, ones
        with cuda.device(1):
            ones(1, device="cuda")
        with cuda.Stream(1):
            pass
        print(cuda.current_device(), cuda.has_primary_context(0))
    """
    assert run_python(program) == "0 False\n"


@pytest.mark.parametrize("mode", ["global", "thread_local", "relaxed"])
def test_graphs_replay_and_share_a_pool(x, mode):
    first, second, pool = cuda.CUDAGraph(), cuda.CUDAGraph(), cuda.graph_pool_handle()
    with cuda.graph(first, pool, capture_error_mode=mode):
        doubled = x.add_(1) * 2
    with cuda.graph(second, first.pool()):
        late_fill(x, 10, cycles=0)
    assert x.tolist() == [0] * 4 and second.pool() == pool
    for graph in (first, second, first):
        graph.replay()
    assert doubled.tolist() == [22] * 4
    first.reset()
    with pytest.raises(RuntimeError):
        first.replay()


@pytest.mark.parametrize(
    "capture",
    [
        "with cuda.graph(graph): x.item()",
        "graph.capture_begin()\n try: x.item()\n finally: graph.capture_end()",
        "graph.capture_begin(); x + 1; del graph; raise RuntimeError",
    ],
)
def test_the_stream_and_the_generator_come_back_when_a_capture_fails(capture):
    program = f"""
from opsmith import cuda, ones
x, graph, earlier = ones(1, device="cuda"), cuda.CUDAGraph(), cuda.current_stream()
try:
 {capture}
except RuntimeError:
 print(cuda.current_stream() == earlier, x.uniform_(1, 2).floor().item())
"""
    assert run_python(program) == "True 1.0\n"


def test_one_rank_reduces_and_checks_its_arguments_first(x):
    rank = nccl.init_rank(1, nccl.unique_id(), 0)
    x += 2
    rank.all_reduce([x, x.long()], "max")
    rank.broadcast(x.bool(), stream=cuda.current_stream())
    with nccl.PreMulSum(rank, 0.25) as quarter:
        rank.all_reduce(x, quarter)
        with pytest.raises(TypeError, match="made for Float"):
            rank.all_reduce(x.double(), quarter)
    for mistake in (
        lambda: rank.all_reduce(x, quarter),
        lambda: rank.all_reduce([x, x.cpu()]),
        lambda: rank.all_reduce(x[::2]),
        lambda: rank.all_reduce(x, "mean"),
        lambda: rank.all_reduce(x.short()),
        lambda: rank.broadcast(x, root=1),
        lambda: private.nccl_all_reduce_premul(rank._handle, [x], 99, None),
        lambda: nccl.init_rank(1, b"short", 0),
        lambda: nccl.init_rank(1, nccl.unique_id(), 0, timeout=datetime.timedelta(0)),
        lambda: nccl.Group([0, 0]),
    ):
        with pytest.raises((ValueError, TypeError)):
            mistake()
    assert x.tolist() == [0.5] * 4


def test_a_rank_splits_off_once_and_any_thread_can_abort_it(x):
    group = nccl.Group([0])
    group.all_reduce([x], "avg", [cuda.current_stream()])
    rank = group.split(0)
    for late in (lambda: group.split(0), lambda: group.broadcast([x])):
        with pytest.raises(RuntimeError, match="split off"):
            late()
    aborter = threading.Thread(target=lambda: (rank.abort(), rank.abort()))
    aborter.start()
    aborter.join()
    with pytest.raises(RuntimeError, match="aborted"):
        rank.all_reduce(x)


@two_gpus
def test_two_devices_reduce_and_an_abort_frees_a_stuck_rank():
    group, tensors = nccl.Group([0, 1]), [opsmith.full((4,), i + 1.0, device=i) for i in (0, 1)]
    group.all_reduce(tensors)
    assert [t.tolist() for t in tensors] == [[3] * 4] * 2 and cuda.current_device() == 0
    lonely, absent = group.split(0), group.split(1)

    def wait_for_nobody():
        with pytest.raises(RuntimeError, match="aborted"):
            while True:
                lonely.all_reduce(tensors[0])
                cuda.synchronize(0)

    stuck = threading.Thread(target=wait_for_nobody, daemon=True)
    stuck.start()
    time.sleep(1)
    lonely.abort(), absent.abort()
    stuck.join(60)
    assert not stuck.is_alive()


def test_a_process_group_runs_on_nccl():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"tcp://127.0.0.1:{probe.getsockname()[1]}"
    program = f"""
        import opsmith as t
        from opsmith import distributed as dist
        dist.init_process_group("nccl", {address!r}, world_size=1, rank=0)
        w, gathered = t.ones(2, device="cuda", requires_grad=True), [t.empty(2, device="cuda")]
        (w * 3).sum().backward()
        dist.average_gradients([w])
        dist.broadcast(w, 0), dist.all_gather(gathered, w.grad), dist.barrier()
        dist.destroy_process_group()
        print(gathered[0].tolist())
    """
    assert run_python(program).endswith("[3.0, 3.0]\n")


@pytest.mark.parametrize("save", [opsmith.save, torch.save], ids=["safetensors", "pt"])
def test_weights_are_read_straight_to_the_gpu_and_come_back_to_it(save, tmp_path):
    tensors = {"large": torch.randn(5_000_001), "flag": torch.tensor(True), "none": torch.ones(0)}
    expected = {name: tensor.cuda() for name, tensor in tensors.items()}
    save(tensors, tmp_path / "host"), save(expected, tmp_path / "gpu")
    for loaded in (opsmith.load(tmp_path / "host", "cuda"), opsmith.load(tmp_path / "gpu")):
        torch.testing.assert_close({k: opsmith.to_torch(v) for k, v in loaded.items()}, expected)


@pytest.mark.parametrize("make", ["SGD(ps, 0.1, 0.9)", "AdamW(ps, 0.1)", "RMSprop(ps, 0.1)"])
def test_an_optimiser_on_the_gpu_takes_its_rate_from_the_host(make):
    program = f"""
ps = [t.randn(5).cuda().requires_grad_()]
optimizer = t.optim.{make}
for _ in range(3):
    optimizer.zero_grad(); ps[0].square().sum().backward(); optimizer.step()
ps[0].cpu()
"""
    assert_ports(program, fails=False)
