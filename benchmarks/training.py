"""One training step of a small network, with the same code on both libraries."""

from collections.abc import Callable, Iterator
from types import ModuleType

import torch

import opsmith
from benchmarks.timing import Figure, race_functions


def training_step(t: ModuleType, device: str = "cpu", **options: bool) -> Callable[[], None]:
    t.manual_seed(0)
    model = t.nn.Sequential(t.nn.Linear(64, 128), t.nn.ReLU(), t.nn.Linear(128, 10)).to(device)
    # A small rate keeps the gradients from decaying into slow denormal numbers during the run.
    optimizer = t.optim.AdamW(model.parameters(), lr=1e-6, fused=True, **options)
    inputs, labels = t.randn(32, 64).to(device), t.randint(10, (32,)).to(device)

    def step() -> None:
        optimizer.zero_grad()
        t.nn.functional.cross_entropy(model(inputs), labels).backward()
        optimizer.step()

    return step


def training() -> Iterator[Figure]:
    ours, peer = race_functions(training_step(opsmith), training_step(torch), rounds=25)
    yield Figure("Training step, 64-128-10 MLP, batch 32", ours, peer, target=1.3)
