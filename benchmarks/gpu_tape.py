"""The tape's batched gradient on the GPU, against JAX and a copy of its inputs."""

import os
from collections.abc import Iterator
from functools import partial

import numpy as np
import torch

import opsmith
from benchmarks.gpu_timing import check_close, race_on_gpu
from benchmarks.tape_workloads import ackley, irregular, rosenbrock
from benchmarks.timing import Figure, skipped

# n and the batch.
WORKLOADS = {rosenbrock: (100, 2**20), ackley: (8, 2**23), irregular: (16, 2**20)}


def gradients() -> Iterator[Figure]:
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    try:
        import jax

        jax.devices("gpu")
    except (ModuleNotFoundError, RuntimeError) as error:
        skipped("the tape", f"it needs JAX with CUDA: {error}")
        return
    jax.config.update("jax_enable_x64", True)
    for f, (n, rows) in WORKLOADS.items():
        for name in ("float32", "float64"):
            X = torch.empty(rows, n, device="cuda", dtype=getattr(torch, name)).uniform_(-1, 1)
            recorded = opsmith.tape.record(partial(f, np), X[0].cpu().numpy())
            ours = partial(recorded.gradient, opsmith.from_torch(X))
            compiled = jax.jit(jax.vmap(jax.value_and_grad(partial(f, jax.numpy))))
            peer = partial(compiled, jax.numpy.from_dlpack(X))
            copy = partial(torch.empty_like(X).copy_, X)
            mine, theirs, floor = race_on_gpu(
                ours, peer, copy, count=20, wait=jax.block_until_ready
            )
            check_close(opsmith.to_torch(ours()[1]), torch.from_dlpack(peer()[1]), 1e-4)
            title = f"{f.__name__} gradient, {name}"
            yield Figure(title, mine, theirs, target=1.5, against="JAX")
            yield Figure(title, mine, floor, against="a copy")
