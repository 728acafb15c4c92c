"""What holds with no GPU: in a CPU build, and in a CUDA build on a machine with no driver."""

import os
import sys
import types
from importlib.metadata import version

import pytest
import torch
from opsmith._generated import private

import opsmith
from harness.porting import assert_ports
from harness.process import ROOT, run, run_python
from opsmith import cuda

BUILT = opsmith.backends.cuda.is_built()
needs_cuda_build = pytest.mark.skipif(not BUILT, reason="this is a CPU build")
no_gpu = pytest.mark.skipif(cuda.is_available(), reason="this machine has a GPU")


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
def test_starting_cuda_loads_the_built_ins_that_libtorchs_own_nvrtc_needs():
    program = """
        import contextlib, opsmith
        with contextlib.suppress(RuntimeError):
            opsmith.ones(1, device="cuda")
        print(open("/proc/self/maps").read())
    """
    assert "libnvrtc-builtins.so" in run_python(program)


@pytest.mark.parametrize(
    ("cuda_version", "expected"), [("12.8", "cuda_nvrtc cuda_runtime nccl"), ("13.0", "cu13 nccl")]
)
def test_the_build_takes_only_the_wheels_of_torchs_cuda(tmp_path, cuda_version, expected):
    for folder in (
        "torch",
        *[f"nvidia/{n}" for n in ("cu13", "cuda_nvrtc", "cuda_runtime", "nccl")],
    ):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "torch/version.py").write_text(
        f"__all__ = ['cuda']\n__version__ = '2.11.0'\ncuda: Optional[str] = '{cuda_version}'\n"
    )
    (tmp_path / "find.cmake").write_text(
        f'include("{ROOT}/cmake/cuda_wheels.cmake")\nfind_cuda_wheels("{tmp_path}/torch" found)\n'
        'message(STATUS "${found}")'
    )
    found = run(sys.executable, "-m", "cmake", "-P", tmp_path / "find.cmake").strip().split(";")
    assert [os.path.basename(folder) for folder in found] == expected.split()


NOISY_DRIVER = """
#include <stdio.h>
int cuDriverGetVersion(int* version) { puts("driver"); fflush(stdout); *version = 1; return 0; }
"""


@needs_cuda_build
def test_seeding_leaves_the_driver_alone(tmp_path):
    run("cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "libcuda.so.1", input=NOISY_DRIVER)
    program = """
        import opsmith
        opsmith.manual_seed(1), opsmith.cuda.manual_seed(2), opsmith.cuda.manual_seed_all(3)
        print("seeded", flush=True)
        opsmith.cuda.is_available()
    """
    printed = run_python(program, env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path)})
    assert printed.split()[:2] == ["seeded", "driver"]


def test_leaving_a_device_or_a_stream_only_restores_the_earlier_device(monkeypatch):
    calls = []
    for name in ("cuda_set_device", "cuda_restore_device"):
        monkeypatch.setattr(private, name, lambda index, name=name: calls.append((name, index)))
    monkeypatch.setattr(private, "cuda_current_device", lambda: 0)
    monkeypatch.setattr(private, "stream_device", lambda stream: opsmith.device(1))
    for name in ("stream_current", "stream_set_current"):
        monkeypatch.setattr(private, name, lambda argument: "a stream")
    for context in (cuda.device(1), cuda.stream(types.SimpleNamespace(_handle="a stream"))):
        with context:
            pass
    assert calls == [("cuda_set_device", 1), ("cuda_restore_device", 0)] * 2


@needs_cuda_build
@pytest.mark.parametrize(
    ("call", "releases"),
    [("host.clone()", False), ("away.clone()", True), ("host.to('meta')", True)],
)
def test_a_small_call_off_the_host_releases_the_gil(call, releases):
    """With so long an interval, the second thread runs only if a call lets it."""
    program = f"""
        import sys, threading, time, opsmith
        host, away, ran, gate = opsmith.ones(1), opsmith.ones(1, device="meta"), [], threading.Lock()
        {call}, gate.acquire(), sys.setswitchinterval(100)
        threading.Thread(target=lambda: ran.append(gate.acquire())).start()
        gate.release()
        end = time.monotonic() + {20 if releases else 0.3}
        while not ran and time.monotonic() < end:
            {call}
        print(bool(ran))
    """
    assert run_python(program) == f"{releases}\n"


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
