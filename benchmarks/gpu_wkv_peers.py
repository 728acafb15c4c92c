"""Other GPU kernels for WKV. Each takes r, w, k, v, a and b as [B, T, H, 64]."""

import ctypes
import math
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import torch

from benchmarks.timing import skipped

Tensors = Sequence[torch.Tensor]
_LEAST_LOG_DECAY = -math.exp(-0.5)


class Training(NamedTuple):
    name: str
    forward: Callable[[], torch.Tensor]
    both: Callable[[], Tensors]
    """The forward pass and then the six gradients."""


def _folder(variable: str, peer: str) -> Path | None:
    if variable not in os.environ:
        skipped(peer, f"set {variable} to a copy of its repository")
        return None
    return Path(os.environ[variable])


def _fla(name: str) -> Any:
    if not find_spec("fla"):
        skipped("flash-linear-attention", "pip install fla-core")
        return None
    return getattr(__import__("fla.ops.rwkv7", fromlist=[name]), name)


def _with_log_decay(x: Tensors) -> list[torch.Tensor]:
    """flash-linear-attention is spared the time that the decay takes."""
    return [x[0], _LEAST_LOG_DECAY * x[1].sigmoid(), *x[2:]]


def with_autograd(
    name: str, function: Callable[..., Any], x: Tensors, dy: torch.Tensor
) -> Training:
    leaves = [tensor.detach().requires_grad_() for tensor in x]

    def forward() -> torch.Tensor:
        return function(*leaves)[0]

    return Training(name, forward, lambda: torch.autograd.grad(forward(), leaves, dy))


def fla_training(x: Tensors, dy: torch.Tensor) -> Iterator[Training]:
    """A bound on the decay lets it use tensor cores."""
    chunked = _fla("chunk_rwkv7")
    for size in (32, 64) if chunked else ():
        options = {"lower_bound": -0.61, "chunk_size": size, "disable_recompute": True}
        yield with_autograd("fla", partial(chunked, **options), _with_log_decay(x), dy)


def _compile_rwkv_lm(source: Path, suffix: str) -> ctypes.CDLL:
    """With the flags of its own training script."""
    entries = "".join(
        f'extern "C" void* {name}_address() {{ return (void*)cuda_{name}{suffix}; }}\n'
        for name in ("forward", "backward")
    )
    flags = "-O3 --use_fast_math -Xptxas -O3 --extra-device-vectorization -arch=native"
    flags += " -D_N_=64 -D_CHUNK_LEN_=16 -shared -Xcompiler -fPIC"
    with tempfile.TemporaryDirectory() as folder:
        unit, library = Path(folder, "unit.cu"), Path(folder, f"rwkv_lm{suffix}.so")
        unit.write_text(source.read_text() + entries)
        subprocess.run(["nvcc", *flags.split(), unit, "-o", library], check=True)
        return ctypes.CDLL(str(library))


def _rwkv_lm(library: ctypes.CDLL, x: Tensors, dy: torch.Tensor) -> Training:
    B, T, H, N = dy.shape
    y, grads = torch.empty_like(dy), [torch.empty_like(dy) for _ in x]
    saved = dy.new_empty(B, H, T // 16, N, N, dtype=torch.float), dy.float()

    def call(name: str, *tensors: torch.Tensor) -> None:
        address = ctypes.CFUNCTYPE(ctypes.c_void_p)((f"{name}_address", library))()
        types = [ctypes.c_int] * 3 + [ctypes.c_void_p] * len(tensors)
        ctypes.CFUNCTYPE(None, *types)(address)(B, T, H, *[t.data_ptr() for t in tensors])

    def forward() -> torch.Tensor:
        call("forward", *x, y, *saved)
        return y

    def both() -> Tensors:
        forward()
        call("backward", *x, dy, *saved, *grads)
        return grads

    return Training("RWKV-LM", forward, both)


def rwkv_lm_training(x: Tensors, dy: torch.Tensor) -> Iterator[Training]:
    root = _folder("RWKV_LM", "RWKV-LM")
    for name, suffix in (("rwkv7_clampw", ""), ("rwkv7_clampw_v3_for_h100", "_v3")) if root else ():
        if root and (source := root / f"RWKV-v7/train_temp/cuda/{name}.cu").exists():
            yield _rwkv_lm(_compile_rwkv_lm(source, suffix), x, dy)
        else:
            skipped(f"RWKV-LM's {name}", "its file is missing")


Step = Callable[[Tensors, torch.Tensor], Callable[[], torch.Tensor]]


def fla_step() -> Step | None:
    """For a float32 state, which it keeps by key and then by value."""
    recurrent = _fla("fused_recurrent_rwkv7")

    def prepare(x: Tensors, state: torch.Tensor) -> Callable[[], torch.Tensor]:
        given, by_key = _with_log_decay(x), state.mT.contiguous()
        return lambda: recurrent(*given, scale=1.0, initial_state=by_key)[0]

    return prepare if recurrent else None


def albatross_step() -> Step | None:
    """For a float16 state."""
    root = _folder("ALBATROSS", "Albatross")
    if not root:
        return None
    from torch.utils.cpp_extension import load

    name = "rwkv7_wkv_fp16_v2"
    sources = [str(root / f"faster3a_2605/cuda/{name}.{suffix}") for suffix in ("cpp", "cu")]
    flags = ["-O3", "--use_fast_math", "--extra-device-vectorization", "-Xptxas=-O3"]
    load(name, sources, extra_cuda_cflags=flags, is_python_module=False)

    def prepare(x: Tensors, state: torch.Tensor) -> Callable[[], torch.Tensor]:
        B, H, N, _ = state.shape
        y, elapsed = torch.empty_like(x[0]), state.new_zeros(B, dtype=torch.int32)
        step = partial(getattr(torch.ops, name).wkv_one, B, H * N, H, state.clone(), *x, y, elapsed)
        return lambda: step() or y

    return prepare
