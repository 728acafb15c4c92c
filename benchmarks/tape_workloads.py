"""The tape's workloads. Each takes a library with NumPy's names, and x with its variables first."""

import math
import random
from typing import Any


def rosenbrock(m: Any, x: Any) -> Any:
    return m.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2, 0)


def banded(m: Any, x: Any) -> Any:
    return rosenbrock(m, x) + m.sum(m.cos(x[:-2] * x[2:]), 0)


def ackley(m: Any, x: Any) -> Any:
    n = x.shape[0]
    spread, ripple = m.sum(x**2, 0) / n, m.sum(m.cos(2 * math.pi * x), 0) / n
    return 20 + math.e - 20 * m.exp(-0.2 * m.sqrt(spread)) - m.exp(ripple)


def irregular(m: Any, x: Any, steps: int = 250) -> Any:
    """About four operations a step."""
    chance, p = random.Random(0), [x[i] for i in range(x.shape[0])]
    for _ in range(steps):
        i, j, k = chance.sample(range(len(p)), 3)
        if chance.random() < 0.12:
            p[i] = m.sin(p[i] + p[j]) * p[k] + chance.uniform(0.1, 0.3)
        else:
            a = chance.uniform(0.6, 0.9)
            p[i] = a * p[i] + (0.9 - a) * p[j] * p[k]
    return sum(p[1:], p[0])


def brusselator(m: Any, x: Any, side: int = 64) -> list[Any]:
    """u and then v, each on a periodic square grid."""
    u, v = (m.reshape(half, (side, side)) for half in (x[: side**2], x[side**2 :]))
    after, before = [*range(1, side), 0], [side - 1, *range(side - 1)]

    def diffusion(z: Any) -> Any:
        return 10 * (z[after, :] + z[before, :] + z[:, after] + z[:, before] - 4 * z)

    reaction = u**2 * v
    return [diffusion(u) + 1 + reaction - 4.4 * u, diffusion(v) + 3.4 * u - reaction]
