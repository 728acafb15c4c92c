"""Importing, threads and exiting."""

import inspect
import pydoc
import sys
import threading
import time
from importlib.metadata import version
from pathlib import Path

import pytest

import opsmith
from harness.process import run, run_python


def test_the_import_is_self_contained_and_light(tmp_path):
    program = """
        import sys, opsmith
        opsmith.tensor([1.0], requires_grad=True).sum().backward()
        print(sorted({"torch", "numpy", "opsmith.nn", "jinja2", "yaml"} & sys.modules.keys()))
    """
    assert run_python(program, cwd=tmp_path, env={}) == "[]\n"


def test_the_wrong_torch_is_named_before_anything_loads(tmp_path):
    (tmp_path / "torch").mkdir()
    (tmp_path / "torch/__init__.py").touch()
    (tmp_path / "torch/version.py").write_text("__version__ = '1.0.0+cpu'\n")
    program = "try: import opsmith\nexcept ImportError as error: print(error)"
    assert "but torch 1.0.0+cpu is installed" in run_python(program, cwd=tmp_path)
    command = "import _opsmith_command as c\ntry: c.main()\nexcept SystemExit as end: print(end)"
    assert "cannot start: this opsmith was built for torch" in run_python(command, cwd=tmp_path)


def test_ops_describe_themselves():
    assert list(inspect.signature(opsmith.softmax).parameters) == ["input", "dim", "dtype", "out"]
    assert list(inspect.signature(opsmith.ones(1).softmax).parameters) == ["dim", "dtype"]
    assert "sums to one" in pydoc.render_doc(opsmith.softmax)
    assert "sums to one" in pydoc.render_doc(opsmith.Tensor.softmax)


@pytest.mark.parametrize(
    ("call", "releases"),
    [
        (lambda small, big: big @ big, True),
        (lambda small, big: opsmith.randn(300, 300), True),
        (lambda small, big: opsmith.arange(100_000), True),
        (lambda small, big: small + small, False),
    ],
)
def test_only_large_calls_let_other_threads_run(call, releases):
    tensors = opsmith.ones(4), opsmith.ones(200, 200)
    call(*tensors)
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: (go.wait(), ran.append(True)))
    interval = sys.getswitchinterval()
    other.start()
    sys.setswitchinterval(100)  # The other thread now runs only if this one lets it.
    try:
        time.sleep(0.05)
        go.set()
        for _ in range(2000):
            if not ran:
                call(*tensors)
        seen = bool(ran)
    finally:
        sys.setswitchinterval(interval)
        other.join()
    assert seen == releases


def test_threads_train_at_once_to_the_same_weights():
    def train(results):
        weight = opsmith.zeros(80, 80, requires_grad=True)
        optimizer = opsmith.optim.AdamW([weight])
        for _ in range(30):
            optimizer.zero_grad()
            (weight - opsmith.eye(80)).square().sum().backward()
            optimizer.step()
        results.append(weight)

    results = []
    train(results)
    threads = [threading.Thread(target=train, args=(results,)) for _ in range(8)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert len(results) == 9 and all(opsmith.equal(results[0], other) for other in results)


@pytest.mark.parametrize("work", ["t.from_numpy(numpy.ones(9000)) * w", "Twice.apply(w)"])
def test_the_process_exits_cleanly_while_daemon_threads_compute(work):
    program = f"""
        import threading, time, numpy, opsmith as t

        class Twice(t.autograd.Function):
            forward = backward = staticmethod(lambda ctx, x: 2 * x)

        def work():
            w = t.ones(9000, requires_grad=True)
            while True:
                ({work}).sum().backward()

        for _ in range(3):
            threading.Thread(target=work, daemon=True).start()
        time.sleep(0.2)
        print("done")
    """
    assert run_python(program) == "done\n"


def test_the_thread_count_can_be_set():
    program = "import opsmith; opsmith.set_num_threads(3); print(opsmith.get_num_threads())"
    assert run_python(program) == "3\n"


def test_malloc_trim_returns_freed_memory():
    program = """
        import opsmith
        resident = lambda: int(open("/proc/self/statm").read().split()[1]) * 4096
        tensors = [opsmith.ones(8192) for _ in range(2000)]
        del tensors[:-1]
        before = resident()
        print(opsmith.malloc_trim(), before - resident() > 2**25)
    """
    assert run_python(program) == "True True\n"


def test_a_forked_child_and_its_parent_both_keep_their_threads():
    program = """
        import os, signal, opsmith
        opsmith.set_num_threads(2)
        x = opsmith.ones(1000, 1000, requires_grad=True)
        work = lambda: (x @ x).exp2().isfinite().sum().item() + opsmith.autograd.grad((x * x).sum(), x)[0].sum().item()
        expected = work()
        if os.fork() == 0:
            signal.alarm(60)
            os._exit(work() != expected or opsmith.get_num_threads() != 2)
        print(os.wait()[1], work() == expected)
    """
    assert run_python(program) == "0 True\n"


@pytest.mark.parametrize(
    "step", ["w + 1", "(w @ w).sum().backward()", "Twice.apply(w).sum().backward()"]
)
def test_ctrl_c_stops_a_loop_and_leaves_the_library_usable(step):
    program = f"""
        import os, signal, threading, opsmith as t

        class Twice(t.autograd.Function):
            forward = backward = staticmethod(lambda ctx, x: 2 * x)

        w = t.ones(100, 100, requires_grad=True)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            while True:
                {step}
        except KeyboardInterrupt:
            print(t.ones(3).sum().item())
    """
    assert run_python(program, timeout=60) == "3.0\n"


def test_the_doctor_reports_each_part_and_how_to_get_what_is_missing():
    report = dict(
        line.split(None, 1) for line in run(sys.executable, "-m", "opsmith", "doctor").splitlines()
    )
    assert report.keys() >= {"opsmith", "libtorch", "Vectors", "CUDA", "NCCL", "ExecuTorch"}
    assert report["libtorch"].startswith(version("torch")) and "Xnnpack" in report["ExecuTorch"]
    assert ("avx512f" in Path("/proc/cpuinfo").read_text()) == (report["Vectors"] == "avx512")
    assert opsmith.backends.cuda.is_built() or "install a CUDA build" in report["CUDA"]
