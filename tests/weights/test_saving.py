"""A save never costs the last good file, and leaves no litter for ever."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import opsmith
from harness.process import run, run_python

SAVE = """
import os, sys, opsmith
opsmith.save
os.environ["FAULTS"] = sys.argv[2]
try:
    opsmith.save(opsmith.arange(300_000), sys.argv[1])
except (OSError, KeyboardInterrupt) as error:
    print(getattr(error, "strerror", "Ctrl-C"), end="")
"""


@pytest.fixture
def path(tmp_path):
    opsmith.save("good", tmp_path / "run")
    return tmp_path / "run"


@pytest.fixture(scope="module")
def start_saving(tmp_path_factory):
    library = tmp_path_factory.mktemp("faults") / "faults.so"
    run("cc", "-shared", "-fPIC", Path(__file__).with_name("faults.c"), "-o", library, "-ldl")
    preloaded = {"LD_PRELOAD": f"{os.environ.get('LD_PRELOAD', '')} {library}"}
    return lambda path, faults: subprocess.Popen(
        [sys.executable, "-c", SAVE, path, faults],
        env=os.environ | preloaded,
        stdout=subprocess.PIPE,
        text=True,
        # A job that a shell starts in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def others(path):
    return [name for name in os.listdir(path.parent) if name != path.name]


@pytest.mark.parametrize("system", ["local", "nfs"])
@pytest.mark.parametrize(
    ("fault", "error"), [("full", "No space left on device"), ("sync", "Input/output error")]
)
def test_a_failing_disk_keeps_the_old_file(start_saving, path, system, fault, error):
    assert start_saving(path, f"{system} {fault}").communicate()[0] == error
    assert opsmith.load(path) == "good" and not others(path)


@pytest.mark.parametrize(
    ("faults", "error"), [("short", ""), ("nfs short", ""), ("nfs ctrl-c", "Ctrl-C")]
)
def test_a_short_or_interrupted_write_is_finished(start_saving, path, faults, error):
    assert start_saving(path, faults).communicate()[0] == error
    assert opsmith.equal(opsmith.load(path), opsmith.arange(300_000)) and not others(path)


@pytest.mark.parametrize("faults", ["kill", "late", "nfs kill"])
def test_what_a_kill_leaves_is_removed_by_the_next_save(start_saving, path, faults):
    with start_saving(path, faults) as saver:
        assert saver.wait() == -signal.SIGKILL
    assert opsmith.load(path) == "good"
    assert faults == "kill" or len(others(path)) == 1
    opsmith.save("better", path)
    assert not others(path)


def test_a_save_in_progress_is_not_taken_for_litter(start_saving, path):
    with start_saving(path, "nfs pause") as saver:
        os.waitpid(saver.pid, os.WUNTRACED)
        try:
            opsmith.save("better", path)
            assert len(others(path)) == 1
        finally:
            saver.send_signal(signal.SIGCONT)
        assert saver.communicate()[0] == ""
    assert opsmith.load(path).shape == (300_000,) and not others(path)


def test_another_hosts_litter_is_removed_once_it_is_old(path):
    young, old = (path.with_name(f".opsmith-0-{n}.partial") for n in "12")
    young.touch(), old.touch()
    os.utime(old, (0, 0))
    opsmith.save("better", path)
    assert others(path) == [young.name]


def test_a_tensor_that_another_thread_changes_is_saved_whole_or_not_at_all(tmp_path):
    state, path, outcomes = opsmith.zeros(2_000_000), tmp_path / "run", []
    opsmith.save(state, path)

    def save():
        try:
            outcomes.append(opsmith.save(state, path))
        except RuntimeError as error:
            outcomes.append(str(error))

    for _ in range(5):
        (saver := threading.Thread(target=save)).start()
        while saver.is_alive():
            state.add_(1)
        assert opsmith.load(path).shape == state.shape and not others(path)
    assert len(outcomes) == 5
    assert all(
        outcome is None or "changed while it was being saved" in outcome for outcome in outcomes
    )


def test_a_link_stays_and_its_target_is_replaced(path):
    (link := path.with_name("latest")).symlink_to(path.name)
    opsmith.save("better", link)
    assert link.is_symlink() and opsmith.load(path) == "better"


def test_what_cannot_be_replaced_is_an_os_error_with_its_path(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, kind in [
        ("absent/run", FileNotFoundError),
        ("", IsADirectoryError),
        ("pipe", OSError),
    ]:
        with pytest.raises(kind) as raised:
            opsmith.save(1, tmp_path / name)
        assert raised.value.filename == str(tmp_path / name)
    assert os.listdir(tmp_path) == ["pipe"]


@pytest.mark.unsanitized
def test_neither_saving_nor_loading_makes_a_second_copy(tmp_path):
    printed = run_python(f"""
        import opsmith
        def peak():
            return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024
        opsmith.save(opsmith.ones(300, 900).T, path := {str(tmp_path / "file")!r}), opsmith.load(path)
        before, tensor = peak(), opsmith.ones(4096, 8192).T
        opsmith.save(tensor, path)
        del tensor
        print(opsmith.load(path).nbytes / 2**20 / (peak() - before))
    """)
    assert float(printed) > 2 / 3
