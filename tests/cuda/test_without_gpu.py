"""What holds with no GPU: in a CPU build, and in a CUDA build on a machine with no driver."""

import os
import threading
from importlib.metadata import version

import pytest
import torch
from opsmith._generated import private

import opsmith
from harness.porting import assert_ports
from harness.process import run, run_python
from opsmith import cuda

BUILT = opsmith.backends.cuda.is_built()
needs_cuda_build = pytest.mark.skipif(not BUILT, reason="this is a CPU build")
no_gpu = pytest.mark.skipif(cuda.is_available(), reason="this machine has a GPU")
KERNEL = 'extern "C" __global__ void scale(float* x, double by) { x[threadIdx.x] *= sinf(by); }'


def test_the_build_follows_torch():
    assert (torch.backends.cuda.is_built(), torch.cuda.is_available()) == (
        BUILT,
        cuda.is_available(),
    )


@needs_cuda_build
def test_the_cuda_kernels_are_linked_in():
    assert "libtorch_cuda.so" in run_python("import opsmith; print(open('/proc/self/maps').read())")


@no_gpu
@pytest.mark.parametrize(
    "use",
    [
        *[
            cuda.init,
            cuda.current_device,
            cuda.synchronize,
            cuda.get_device_name,
            cuda.get_rng_state,
        ],
        *[cuda.memory_allocated, cuda.mem_get_info, cuda.utilization, cuda.current_stream],
        *[cuda.Stream, cuda.Event, cuda.CUDAGraph, cuda.nccl.unique_id],
        lambda: cuda.nccl.Group([0]),
        lambda: cuda.nccl.init_rank(1, bytes(128), 0),
        lambda: opsmith.ones(1, device="cuda"),
        lambda: opsmith.ones(1).cuda(),
        lambda: opsmith.ones(1).pin_memory(),
        lambda: opsmith.nn.Linear(1, 1).to("cuda:0"),
        lambda: opsmith.Generator("cuda"),
        lambda: opsmith.distributed.init_process_group("nccl", "tcp://127.0.0.1:1", None, 1, 0),
    ],
)
def test_each_use_says_what_is_missing(use):
    with pytest.raises(
        RuntimeError,
        match="NVIDIA driver|No CUDA GPUs" if BUILT else "build of opsmith has no CUDA",
    ):
        use()


@no_gpu
def test_what_needs_no_device_is_harmless():
    cuda.manual_seed(1), cuda.manual_seed_all(1), cuda.empty_cache()
    assert (cuda.device_count(), cuda.has_primary_context(), opsmith.ones(1).is_pinned()) == (
        0,
        False,
        False,
    )
    assert not opsmith.amp.GradScaler().is_enabled()


def test_cuda_amp_is_amp_on_cuda():
    with cuda.amp.autocast(dtype=opsmith.bfloat16):
        assert torch.is_autocast_enabled("cuda") and not torch.is_autocast_enabled("cpu")
        assert torch.get_autocast_dtype("cuda") == torch.bfloat16
    assert cuda.amp.GradScaler(4.0).get_scale() == (4 if cuda.is_available() else 1)


def test_the_cudnn_switch_is_libtorchs():
    for value in (True, False):
        opsmith.backends.cudnn.benchmark = value
        assert torch.backends.cudnn.benchmark is opsmith.backends.cudnn.benchmark is value


@needs_cuda_build
def test_nccl_is_the_one_in_the_wheel():
    wheel = version(f"nvidia-nccl-cu{torch.version.cuda.partition('.')[0]}")
    assert cuda.nccl.version() == tuple(map(int, wheel.split(".")[:3]))


@needs_cuda_build
def test_nvrtc_makes_a_cubin_for_each_architecture_in_a_bare_process():
    program = f"""
        from opsmith._generated import private
        cubins = [bytes(private.cuda_compile({KERNEL!r}, sm).tolist()) for sm in (80, 90)]
        print([cubin[:4] == b"\\x7fELF" and b"scale" in cubin for cubin in cubins], len(set(cubins)))
    """
    environment = {name: os.environ[name] for name in ["PYTHONPATH"] if name in os.environ}
    assert run_python(program, env=environment) == "[True, True] 2\n"


@needs_cuda_build
def test_threads_share_one_compilation():
    before, source, cubins = private.cuda_compilation_count(), KERNEL + "// shared", []
    threads = [
        threading.Thread(target=lambda: cubins.append(private.cuda_compile(source, 90)))
        for _ in range(6)
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert len(cubins) == 6 and private.cuda_compilation_count() == before + 1


@needs_cuda_build
def test_a_compile_error_carries_the_compilers_log():
    with pytest.raises(RuntimeError, match=r'kernel.cu\(1\).*"oops" is undefined'):
        private.cuda_compile(KERNEL.replace("by);", "oops);"), 90)
    with pytest.raises(RuntimeError, match="sm_7"):
        private.cuda_compile(KERNEL, 7)


FAKE_NVML = """
int nvmlInit_v2(void) { return 0; }
const char* nvmlErrorString(int status) { return status == 2 ? "Invalid Argument" : "?"; }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, long* handle) { *handle = 7; return index == 1 ? 0 : 2; }
int nvmlDeviceGetMemoryInfo(long handle, unsigned long long* m) { m[0] = 80; m[1] = 80 - handle; m[2] = handle; return 0; }
int nvmlDeviceGetUtilizationRates(long handle, unsigned* rates) { rates[0] = 6 * handle; rates[1] = 0; return 0; }
"""


@needs_cuda_build
@no_gpu
def test_nvml_is_loaded_at_run_time(tmp_path):
    with pytest.raises(RuntimeError, match="NVML, which comes with the NVIDIA driver, is missing"):
        private.nvml_utilization(0)
    run("cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "libnvidia-ml.so.1", input=FAKE_NVML)
    program = """
        from opsmith._generated import private
        print(private.nvml_memory(1), private.nvml_utilization(1))
        try:
            private.nvml_memory(0)
        except RuntimeError as error:
            print(error)
    """
    printed = run_python(program, env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path)})
    assert printed == "(7, 80) 42\nnvmlDeviceGetHandleByIndex_v2 failed: Invalid Argument\n"


SCALED_TRAINING = """
model, scales = nn.Linear(3, 2).to(device), []
optimizer = t.optim.{optimizer}
make = lambda: t.amp.GradScaler(device, init_scale=8.0, growth_interval=2)
scaler = make()
for step in range(8):
    optimizer.zero_grad()
    with t.autocast(device, t.float16):
        loss = model(t.randn(4, 3).to(device)).float().square().mean()
    scaler.scale(loss * (1e6 if step in (0, 4) else 1)).backward()
    if step % 2:
        scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(model.parameters(), 0.5)
    scaler.step(optimizer)
    scaler.update()
    saved, scaler = scaler.state_dict(), make()
    scaler.load_state_dict(saved)
    scales.append(saved)
model.weight, scales, optimizer.state[model.bias].get("step")
"""


@pytest.mark.parametrize("device", ["cpu", *["cuda"] * cuda.is_available()])
@pytest.mark.parametrize(
    "optimizer", ["AdamW(model.parameters(), 0.1, fused=True)", "SGD(model.parameters(), 0.1)"]
)
def test_scaled_training_skips_overflows_as_pytorchs_does(device, optimizer):
    assert_ports(f"device = {device!r}" + SCALED_TRAINING.format(optimizer=optimizer), fails=False)


@pytest.mark.parametrize("calls", ["unscale_ unscale_", "step unscale_", "step step"])
def test_a_scaler_refuses_calls_out_of_order(calls):
    program = "p = t.ones(1, requires_grad=True); o, s = t.optim.SGD([p]), t.amp.GradScaler('cpu'); s.scale(p).backward()"
    assert_ports(program + "".join(f"; s.{call}(o)" for call in calls.split()), fails=True)
