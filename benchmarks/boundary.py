"""What a program does around its ops: NumPy and lists, shapes, modules and loading data."""

import timeit
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np
import torch

import opsmith
from benchmarks.timing import Figure, race

STATEMENTS = {
    "`from_numpy`": "t.from_numpy(array)",
    "`numpy()`": "a.numpy()",
    "`tensor` of 3 floats": "t.tensor([1.0, 2.0, 3.0])",
    "`tensor` of 1,000 floats": "t.tensor(floats)",
    "`tensor` of 30 x 30 integers": "t.tensor(rows)",
    "`tensor` of 100 NumPy scalars": "t.tensor(scalars)",
    "An index array of 32 rows": "table[indices]",
    "`Size`: `shape[:-1] + (2, 4)`": "shape[:-1] + (2, 4)",
    "`Size`: `shape[0] * shape[1]`": "shape[0] * shape[1]",
    "`Size`: `shape.numel()`": "shape.numel()",
    "`Module.__call__`, `Identity`": "identity(a)",
    "`Module.__call__`, a frozen 8-8-8 MLP": "network(a)",
    "`DataLoader` epoch, `TensorDataset`": "for _ in loaders[0]: pass",
    "`DataLoader` epoch, a dataset of arrays": "for _ in loaders[1]: pass",
    "`DataLoader` epoch, two workers": "for _ in loaders[2]: pass",
}


class _Arrays:
    def __init__(self, count: int) -> None:
        self.inputs = np.random.default_rng(0).random((count, 64), np.float32)

    def __len__(self) -> int:
        return len(self.inputs)

    def __getitem__(self, index: int) -> tuple[np.ndarray, int]:
        return self.inputs[index], index % 10


def _scope(t: ModuleType) -> dict[str, Any]:
    nn, data, source = t.nn, t.utils.data, np.random.default_rng(0)
    tensors = data.TensorDataset(t.randn(2048, 64), t.randint(10, (2048,)))
    options = {"batch_size": 32, "shuffle": True}
    return {
        "t": t,
        "a": t.randn(8, 8),
        "array": source.random((8, 8), np.float32),
        "floats": source.random(1000).tolist(),
        "rows": source.integers(1000, size=(30, 30)).tolist(),
        "scalars": list(source.random(100, np.float32)),
        "table": t.randn(1000, 16),
        "indices": source.integers(1000, size=32),
        "shape": t.empty(2, 3, 8).shape,
        "identity": nn.Identity(),
        "network": nn.Sequential(nn.Linear(8, 8), nn.ReLU(), nn.Linear(8, 8)).requires_grad_(False),
        "loaders": [
            data.DataLoader(tensors, **options),
            data.DataLoader(_Arrays(2048), **options),
            data.DataLoader(_Arrays(2048), num_workers=2, persistent_workers=True, **options),
        ],
    }


def boundary() -> Iterator[Figure]:
    scopes = [_scope(t) for t in (opsmith, torch)]
    for name, statement in STATEMENTS.items():
        ours, peer = race(timeit.Timer(statement, globals=scope) for scope in scopes)
        yield Figure(name, ours, peer, target=1.5)
