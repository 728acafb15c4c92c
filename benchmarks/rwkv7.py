"""The WKV recurrence with 12 heads of 64, called from Python."""

import math
from collections.abc import Callable, Iterator

import numpy as np
import torch

import opsmith
from benchmarks import ggml
from benchmarks.timing import Figure, race_functions, second_thread, skipped, threads

H, N = 12, 64
# B and T, with the targets against PyTorch and ggml. Long sequences are bound by their arithmetic.
SHAPES = {(1, 512): (None, 1.5), (8, 128): (None, 1.5), (1, 1): (20, None), (32, 1): (20, 1)}


def problem(B: int, T: int, device: str = "cpu", H: int = H) -> list[torch.Tensor]:
    """r, w, k, v, a, b and the state."""
    torch.manual_seed(0)
    r, w, k, v, kappa, gate = torch.randn(6, B, T, H, N, device=device)
    kappa = torch.nn.functional.normalize(kappa, dim=-1)
    vectors = [x.flatten(2) for x in (r, w, k, v, -kappa, kappa * gate.sigmoid())]
    return [*vectors, torch.randn(B, H, N, N, device=device)]


def decay(w: torch.Tensor) -> torch.Tensor:
    return (-math.exp(-0.5) * w.sigmoid()).exp()


@torch.inference_mode()
def eager(*tensors: torch.Tensor) -> torch.Tensor:
    """The loop of matrix products that the rwkv package runs on a CPU."""
    r, w, k, v, a, b, state = tensors
    r, d, k, v, a, b = (x.unflatten(2, (H, N, 1)) for x in (r, decay(w), k, v, a, b))
    y = torch.empty_like(r)
    for t in range(r.shape[1]):
        state = state * d[:, t].mT + state @ (a[:, t] @ b[:, t].mT) + v[:, t] @ k[:, t].mT
        y[:, t] = state @ r[:, t]
    return y.flatten(2)


def ours(
    tensors: list[torch.Tensor], dtype: torch.dtype = torch.float32
) -> Callable[[], opsmith.Tensor]:
    r, w, k, v, a, b, state = (opsmith.from_torch(x.to(dtype, copy=True)) for x in tensors)
    wkv = opsmith.rwkv7.wkv
    if dtype == torch.float32:
        return lambda: wkv(r, w, k, v, a, b, state)
    elapsed = r.new_zeros(len(r), dtype=opsmith.int32)
    return lambda: wkv(r, w, k, v, a, b, state, elapsed_t=elapsed)


def _one_shape(B: int, T: int) -> Iterator[Figure]:
    name, tensors = f"WKV, B{B} T{T}", problem(B, T)
    expected, (over_eager, over_ggml) = eager(*tensors), SHAPES[B, T]
    np.testing.assert_allclose(ours(tensors)().numpy(), expected, atol=1e-3)
    yield Figure(
        name, *race_functions(ours(tensors), lambda: eager(*tensors), rounds=7), target=over_eager
    )
    if library := ggml.library():
        r, w, *others, state = tensors
        peer, y = ggml.wkv(library, [x.numpy() for x in (r, decay(w), *others)], state.numpy())
        times = race_functions(ours(tensors), peer, rounds=30)
        np.testing.assert_allclose(y, expected, atol=1e-3)
        yield Figure(name, *times, target=over_ggml, against="ggml")
    if T > 1:
        times = race_functions(ours(tensors, torch.float16), ours(tensors))
        yield Figure(f"{name}, float16", *times, target=1 / 1.3, against="float32")


def wkv() -> Iterator[Figure]:
    if not ggml.library():
        skipped("ggml", "install llama-cpp-python from source, or set GGML_LIBRARIES")
    with threads(1):
        for B, T in SHAPES:
            yield from _one_shape(B, T)
    yield second_thread("WKV, B8 T128, two threads", ours(problem(8, 128)))
