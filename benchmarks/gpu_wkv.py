"""WKV on the GPU, with 64 heads of 64."""

from collections.abc import Iterator
from functools import partial

import torch

import opsmith
from benchmarks import gpu_wkv_peers as peers
from benchmarks import rwkv7
from benchmarks.gpu_timing import as_graph, check_close, race_on_gpu
from benchmarks.timing import Figure

H, N = 64, 64


def _problem(B: int, T: int, dtype: torch.dtype) -> tuple[list[torch.Tensor], torch.Tensor]:
    *x, state = rwkv7.problem(B, T, "cuda", H)
    return [vector.to(dtype).unflatten(2, (H, N)) for vector in x], state


def training() -> Iterator[Figure]:
    x, state = _problem(8, 4096, torch.bfloat16)
    dy, start = torch.randn_like(x[0]), opsmith.from_torch(state.zero_())

    def wkv(*leaves: torch.Tensor) -> list[torch.Tensor]:
        results = opsmith.rwkv7.wkv_differentiable(*map(opsmith.from_torch, leaves), start)
        return [opsmith.to_torch(result) for result in results]

    ours = peers.with_autograd("opsmith", wkv, x, dy)
    others = [*peers.fla_training(x, dy), *peers.rwkv_lm_training(x, dy)]
    for peer in others:
        check_close(ours.forward().detach(), peer.forward().detach(), 0.02)
        check_close(ours.both()[2], peer.both()[2], 0.02)
    for title, part in (("forward", "forward"), ("forward and backward", "both")):
        mine, *times = race_on_gpu(*[getattr(run, part) for run in (ours, *others)], count=3)
        for name in dict.fromkeys(peer.name for peer in others):
            best = min(t for t, peer in zip(times, others, strict=True) if peer.name == name)
            yield Figure(f"WKV {title}, B8 T4096", mine, best, target=1.2, against=name)


def one_step() -> Iterator[Figure]:
    """Each is a CUDA graph of 20 steps, as a server would run it."""
    for dtype, state_dtype, name, peer in (
        (torch.bfloat16, torch.float32, "fla", peers.fla_step()),
        (torch.float16, torch.float16, "Albatross", peers.albatross_step()),
    ):
        for B in (1, 16, 256, 1024):
            x, state = _problem(B, 1, dtype)
            state, elapsed = state.to(state_dtype), state.new_zeros(B, dtype=torch.int32)
            *given, steps = map(opsmith.from_torch, (*x, state.clone(), elapsed))
            ours = partial(opsmith.rwkv7.wkv, *given, elapsed_t=steps)
            calls = {"a copy": partial(torch.empty_like(state).copy_, state)}
            if peer:
                calls[name] = peer(x, state)
                check_close(opsmith.to_torch(ours()), calls[name](), 0.02)
            mine, *times = race_on_gpu(*[as_graph(c, 20) for c in (ours, *calls.values())], count=5)
            title = f"WKV step, B{B}, {str(state_dtype).removeprefix('torch.')} state"
            for against, time in zip(calls, times, strict=True):
                target = 1 / 1.25 if (B, against) == (256, "a copy") else None
                yield Figure(title, mine / 20, time / 20, target=target, against=against)
