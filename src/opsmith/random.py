"""The default generators, under `torch.random`'s names."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import opsmith._core as _core
from opsmith._generated import private
from opsmith._random import (
    default_generator,
    get_rng_state,
    initial_seed,
    manual_seed,
    seed,
    set_rng_state,
)

__all__ = ["default_generator", "fork_rng", "get_rng_state", "initial_seed", "manual_seed", "seed"]
__all__ += ["set_rng_state"]


@contextmanager
def fork_rng(
    devices: Iterable[_core.device | str | int] | None = None,
    enabled: bool = True,
    *,
    device_type: str = "cuda",
) -> Iterator[None]:
    """Leaves the generators of the CPU and of `devices`, by default all, as it found them."""
    if devices is None:
        devices = range(private.cuda_device_count() if device_type == "cuda" else 0)
    generators = map(private.default_generator, ["cpu", *devices] if enabled else [])
    states = [(generator, generator.get_state()) for generator in generators]
    try:
        yield
    finally:
        for generator, state in states:
            generator.set_state(state)
