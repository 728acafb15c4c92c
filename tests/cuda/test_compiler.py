"""NVRTC and its cache on the disk, which need a CUDA build but no GPU."""

import hashlib
import os
import subprocess
import sys
import threading
import zlib
from pathlib import Path

import pytest
from opsmith._generated import private

import opsmith
from harness.process import run_python

pytestmark = pytest.mark.skipif(not opsmith.backends.cuda.is_built(), reason="this is a CPU build")
KERNEL = 'extern "C" __global__ void scale(float* x, double by) { x[threadIdx.x] *= sinf(by); }'
COMPILING = f"""
import zlib
from opsmith._generated import private
image = private.cuda_compile({KERNEL!r}, 90)
print(private.cuda_compilation_count(), zlib.crc32(image))
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OPSMITH_KERNEL_CACHE", str(tmp_path / "kernels"))
    return tmp_path / "kernels"


def compile_afresh(**options):
    """How often a new process ran NVRTC, and its cubin's checksum."""
    return tuple(map(int, run_python(COMPILING, **options).split()))


def test_nvrtc_makes_a_cubin_for_each_architecture_in_a_bare_process():
    program = f"""
        from opsmith._generated import private
        cubins = [bytes(private.cuda_compile({KERNEL!r}, sm)) for sm in (80, 90, 100)]
        print(all(cubin[:4] == b"\\x7fELF" and b"scale" in cubin for cubin in cubins), len(set(cubins)))
    """
    environment = {name: os.environ[name] for name in ["PYTHONPATH"] if name in os.environ}
    assert run_python(program, env=environment) == "True 3\n"


@pytest.mark.parametrize(("architecture", "target"), [(99, b"sm_90"), (990, b"sm_1")])
def test_an_unknown_architecture_gets_the_ptx_of_the_one_before(architecture, target):
    image = bytes(private.cuda_compile(KERNEL, architecture))
    assert b".target " + target in image and b".entry scale" in image and image.endswith(b"\0")


def test_threads_share_one_compilation():
    before, source, cubins = private.cuda_compilation_count(), KERNEL + "// shared", []
    threads = [
        threading.Thread(target=lambda: cubins.append(private.cuda_compile(source, 90)))
        for _ in range(6)
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert len(cubins) == 6 and private.cuda_compilation_count() == before + 1


def test_a_compile_error_carries_the_compilers_log(cache):
    with pytest.raises(RuntimeError, match=r'kernel.cu\(1\).*"oops" is undefined'):
        private.cuda_compile(KERNEL.replace("by);", "oops);"), 90)
    with pytest.raises(RuntimeError, match="sm_7"):
        private.cuda_compile(KERNEL, 7)
    assert not cache.exists()


def test_a_later_process_finds_the_cubin_unless_it_is_damaged(cache):
    count, checksum = compile_afresh()
    assert (count, compile_afresh()) == (1, (0, checksum)) and cache.stat().st_mode & 0o77 == 0
    [entry] = cache.iterdir()
    whole = entry.read_bytes()
    for damaged in (
        b"",
        whole[:-1],
        whole[:-100] + bytes([whole[-100] ^ 1]) + whole[-99:],
        whole.replace(b"sinf", b"cosf", 1),
        whole.replace(b"kernel 1", b"kernel 2", 1),
    ):
        entry.write_bytes(damaged)
        assert compile_afresh() == (1, checksum) and entry.read_bytes() == whole


def test_an_entry_has_the_documented_format(cache):
    cubin = bytes(private.cuda_compile(KERNEL + "// format", 90))
    [entry] = cache.iterdir()
    head, rest = entry.read_bytes().split(b"\n", 1)
    key = rest.removesuffix(cubin)
    assert head.decode() == f"opsmith kernel 1 {len(key):016x} {zlib.crc32(cubin):08x}"
    assert entry.name == f"{hashlib.sha1(key).hexdigest()}.kernel"
    assert b"sm_90" in key and key.endswith(f"{KERNEL}// format".encode())


def test_processes_that_compile_at_once_leave_one_whole_entry(cache):
    command = [sys.executable, "-c", COMPILING]
    racing = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(4)]
    [checksum] = {int(process.communicate()[0].split()[1]) for process in racing}
    assert len(list(cache.iterdir())) == 1 and compile_afresh() == (0, checksum)


def test_the_oldest_entries_go_when_the_cache_is_full(cache):
    cache.mkdir()
    for age, name in enumerate(["recent.kernel", "old.kernel", "notes.txt"], 1):
        with open(cache / name, "wb") as file:
            file.truncate(200 * 2**20)
        os.utime(cache / name, (0, 1e9 - age))
    private.cuda_compile(KERNEL + "// full", 90)
    left = {path.name for path in cache.iterdir()}
    assert len(left) == 3 and {"recent.kernel", "notes.txt"} < left


def test_the_cache_can_be_moved_or_switched_off_and_never_stops_a_kernel(tmp_path):
    plain = {name: value for name, value in os.environ.items() if "CACHE" not in name}
    for settings, folder in (
        ({"OPSMITH_KERNEL_CACHE": ""}, None),
        ({"XDG_CACHE_HOME": str(tmp_path / "xdg")}, "xdg/opsmith/kernels"),
        ({}, ".cache/opsmith/kernels"),
    ):
        before = set(tmp_path.rglob("*.kernel"))
        compile_afresh(env=plain | settings | {"HOME": str(tmp_path)}, cwd=tmp_path)
        made = [
            path.parent.relative_to(tmp_path) for path in {*tmp_path.rglob("*.kernel")} - before
        ]
        assert made == ([Path(folder)] if folder else [])
    (tmp_path / "kernels").write_text("a file where the folder should be")
    with pytest.warns(UserWarning, match="could not be kept"):
        assert private.cuda_compile(KERNEL + "// lost", 90).numel()
