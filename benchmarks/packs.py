"""The starter pack: from `opsmith new` to a call, an edit, and the call itself.

Apache TVM FFI builds and calls the same forward kernel. It has no gradient to build.
"""

import importlib
import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import torch

import opsmith
from benchmarks.timing import Figure, Wait, race, skipped

INSTALL = ["-m", "pip", "install", "--no-build-isolation", "--no-deps", "--upgrade"]
CALL = "import mypack, opsmith; assert mypack.scaled_square(opsmith.ones(2), 3).sum() == 6"
PEER = r"""
#include <tvm/ffi/container/tensor.h>
#include <tvm/ffi/extra/c_env_api.h>
#include <tvm/ffi/function.h>

tvm::ffi::Tensor scaled_square(tvm::ffi::TensorView x, double scale) {
  TVM_FFI_ICHECK(x.dtype() == (DLDataType{kDLFloat, 32, 1}) && x.IsContiguous());
  auto y = tvm::ffi::Tensor::FromEnvAlloc(TVMFFIEnvTensorAlloc, x.shape(), x.dtype(), x.device());
  const float* from = static_cast<const float*>(x.data_ptr());
  float* to = static_cast<float*>(y.data_ptr());
  for (int64_t i = 0, count = x.numel(); i < count; ++i) to[i] = float(scale) * from[i] * from[i];
  return y;
}
TVM_FFI_DLL_EXPORT_TYPED_FUNC(scaled_square, scaled_square);
"""
PEER_LOAD = "tvm_ffi.cpp.load('peer', cpp_files='{0}/peer.cpp', build_directory='{0}/peer')"
PEER_CALL = "import torch, tvm_ffi.cpp; assert {}.scaled_square(torch.ones(2), 3.0).sum() == 6"


def _seconds(folder: Path, *commands: list[str]) -> float:
    paths = os.pathsep.join(filter(None, [str(folder / "site"), os.environ.get("PYTHONPATH")]))
    tools = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    settings = {"PYTHONPATH": paths, "PATH": tools, "CMAKE_BUILD_PARALLEL_LEVEL": "2"}
    start = time.perf_counter()
    for command in commands:
        subprocess.run(
            [sys.executable, *command],
            cwd=folder,
            env=os.environ | settings,
            check=True,
            stdout=subprocess.DEVNULL,
        )
    return time.perf_counter() - start


def _edit(path: Path) -> None:
    path.write_text(path.read_text().replace("++i", "i += 1"))


def _against_tvm_ffi(
    folder: Path, builds: list[Wait], scope: dict[str, object]
) -> Iterator[Figure]:
    if not find_spec("tvm_ffi"):
        skipped("TVM FFI", "apache-tvm-ffi is not installed")
        return
    (folder / "peer.cpp").write_text(PEER)
    call = ["-c", PEER_CALL.format(PEER_LOAD.format(folder))]
    for wait in builds:
        yield Figure(wait.name, wait.seconds, _seconds(folder, call), against="TVM FFI")
        _edit(folder / "peer.cpp")
    (library,) = (folder / "peer").glob("*.so")
    scope["peer"] = importlib.import_module("tvm_ffi").load_module(str(library)).scaled_square
    statements = ("op(x, 2.0)", "op(t, 2.0)", "peer(t, 2.0)")
    ours, shared, peer = race(timeit.Timer(text, globals=scope) for text in statements)
    yield Figure("Pack op, 16 elements", ours, peer, against="TVM FFI")
    yield Figure("Pack op, on a PyTorch tensor", shared, peer, against="TVM FFI")


def packs() -> Iterator[Figure | Wait]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        steps = [*INSTALL, "--target", "site", "./mypack"], ["-c", CALL]
        first = _seconds(folder, ["-m", "opsmith", "new", "mypack"], *steps)
        _edit(folder / "mypack/native/scaled_square/scaled_square.cpp")
        builds = [
            Wait("New pack to a call", first, limit=60),
            Wait("Edited kernel to a call", _seconds(folder, *steps), limit=15),
        ]
        yield from builds

        sys.path.append(str(folder / "site"))
        importlib.import_module("mypack.torch_ops")
        scope = {
            "op": importlib.import_module("mypack").scaled_square,
            "registered": torch.ops.mypack.scaled_square.default,
            "x": opsmith.randn(16),
            "t": torch.randn(16),
        }
        statements = ("op(x, 2.0)", "op(t, 2.0)", "registered(t, 2.0)")
        ours, shared, peer = race(timeit.Timer(text, globals=scope) for text in statements)
        yield Figure("Pack op, 16 elements", ours, peer, target=2, against="torch.ops")
        yield Figure("Pack op, on a PyTorch tensor", shared, peer, against="torch.ops")
        yield from _against_tvm_ffi(folder, builds, scope)
