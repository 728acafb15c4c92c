"""Small programs whose time is mostly overhead. Each is built on `torch` or on `opsmith`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import Any


@dataclass(frozen=True)
class Program:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    weights: Callable[[], Iterable[Any]] = tuple
    is_random: bool = False

    @property
    def call(self) -> Callable[[], Any]:
        return partial(self.function, *self.arguments)


Workload = Callable[[Any], Program]
# A small rate keeps the gradients from decaying into slow denormal numbers during a long run.
RATE = 1e-6


def build(workload: Workload, library: str) -> Program:
    """The seed gives both libraries the same weights and arguments."""
    t = import_module(library)
    t.manual_seed(0)
    return workload(t)


def training(t: Any, model: Any, loss: Callable[..., Any], *batch: Any) -> Program:
    optimizer = t.optim.AdamW(model.parameters(), lr=RATE, fused=True)

    def step(*batch: Any) -> Any:
        optimizer.zero_grad()
        value = loss(*batch)
        value.backward()
        optimizer.step()
        return value.detach()

    return Program(step, batch, model.parameters)


def _tanh_network(t: Any, *sizes: int) -> Any:
    layers = [m for a, b in pairwise(sizes) for m in (t.nn.Linear(a, b), t.nn.Tanh())]
    return t.nn.Sequential(*layers[:-1])


def classifier_step(t: Any) -> Program:
    model = t.nn.Sequential(t.nn.Linear(64, 128), t.nn.ReLU(), t.nn.Linear(128, 10))

    def loss(x: Any, y: Any) -> Any:
        return t.nn.functional.cross_entropy(model(x), y)

    return training(t, model, loss, t.randn(32, 64), t.randint(10, (32,)))


def oscillator_step(t: Any) -> Program:
    """Fits u'' + u = 0, so it differentiates three times."""
    model = _tanh_network(t, 1, 32, 32, 1)

    def loss(x: Any) -> Any:
        x = x.detach().requires_grad_()
        u = model(x)
        (du,) = t.autograd.grad(u.sum(), x, create_graph=True)
        (ddu,) = t.autograd.grad(du.sum(), x, create_graph=True)
        return ((ddu + u) ** 2).mean()

    return training(t, model, loss, t.rand(64, 1))


def policy(t: Any) -> Program:
    model = _tanh_network(t, 17, 64, 64, 6).requires_grad_(False)
    return Program(lambda x: model((x - 0.5) / 2).clamp(-1, 1), (t.randn(1, 17),), model.parameters)


def kalman(t: Any) -> Program:
    F, H, Q, R = t.eye(8) + t.randn(8, 8) / 20, t.randn(4, 8), t.eye(8) / 10, t.eye(4)

    def update(x: Any, P: Any, z: Any) -> Any:
        x, P = F @ x, F @ P @ F.T + Q
        K = t.linalg.solve(H @ P @ H.T + R, H @ P).T
        return x + K @ (z - H @ x), P - K @ H @ P

    return Program(update, (t.randn(8), t.eye(8), t.randn(4)), lambda: (F, H, Q, R))


def pendulums(t: Any) -> Program:
    """One Runge-Kutta step of 64 damped, driven pendulums."""
    return Program(runge_kutta(t), (t.randn(64), t.randn(64), t.randn(64)))


def runge_kutta(t: Any) -> Callable[..., Any]:
    def step(q: Any, p: Any, force: Any, h: float = 0.01) -> Any:
        def slope(q: Any, p: Any) -> Any:
            return p, force - 9.8 * t.sin(q) - 0.1 * p

        a = slope(q, p)
        b = slope(q + h / 2 * a[0], p + h / 2 * a[1])
        c = slope(q + h / 2 * b[0], p + h / 2 * b[1])
        d = slope(q + h * c[0], p + h * c[1])
        terms = zip((q, p), a, b, c, d, strict=False)
        return tuple(x + h / 6 * (i + 2 * j + 2 * k + m) for x, i, j, k, m in terms)

    return step


def lstm_cell(t: Any) -> Program:
    cell = t.nn.LSTMCell(32, 64).requires_grad_(False)
    arguments = t.randn(4, 32), t.randn(4, 64), t.randn(4, 64)
    return Program(lambda x, h, c: cell(x, (h, c)), arguments, cell.parameters)


def gru_cell(t: Any) -> Program:
    cell = t.nn.GRUCell(32, 64).requires_grad_(False)
    return Program(cell, (t.randn(4, 32), t.randn(4, 64)), cell.parameters)


def attention(t: Any) -> Program:
    """Four causal heads over 16 tokens, with their projections and the residual."""
    layers = t.nn.ModuleList([t.nn.Linear(64, 192), t.nn.Linear(64, 64)]).requires_grad_(False)
    project, merge = layers

    def attend(x: Any) -> Any:
        query, key, value = project(x).view(1, 16, 3, 4, 16).permute(2, 0, 3, 1, 4).unbind()
        mixed = t.nn.functional.scaled_dot_product_attention(query, key, value, is_causal=True)
        return x + merge(mixed.transpose(1, 2).reshape(1, 16, 64))

    return Program(attend, (t.randn(1, 16, 64),), layers.parameters)


def norm_and_mlp(t: Any) -> Program:
    layers = t.nn.LayerNorm(64), t.nn.Linear(64, 128), t.nn.GELU(), t.nn.Linear(128, 64)
    model = t.nn.Sequential(*layers).requires_grad_(False)
    return Program(lambda x: x + model(x), (t.randn(8, 64),), model.parameters)


def convolution(t: Any) -> Program:
    model = t.nn.Sequential(
        t.nn.Conv2d(1, 8, 3, padding=1),
        t.nn.ReLU(),
        t.nn.MaxPool2d(2),
        t.nn.Conv2d(8, 16, 3, padding=1),
        t.nn.ReLU(),
        t.nn.Flatten(),
        t.nn.Linear(16 * 4 * 4, 10),
    ).requires_grad_(False)
    return Program(model, (t.randn(1, 1, 8, 8),), model.parameters)


def langevin(t: Any) -> Program:
    """One step of 32 chains in a double well, which autograd differentiates."""

    def step(x: Any, h: float = 0.01) -> Any:
        at = x.detach().requires_grad_()
        (slope,) = t.autograd.grad(((at**2 - 1) ** 2).sum(), at)
        return x - h * slope + (2 * h) ** 0.5 * t.randn_like(x)

    return Program(step, (t.randn(32, 4),), is_random=True)


def token_sampler(t: Any) -> Program:
    head = t.nn.Linear(64, 256).requires_grad_(False)

    def sample(x: Any) -> Any:
        return t.multinomial((head(x) / 0.8).softmax(-1), 1)

    return Program(sample, (4 * t.randn(4, 64),), head.parameters, is_random=True)


WORKLOADS: list[Workload] = [classifier_step, oscillator_step, policy, kalman, pendulums]
MORE: list[Workload] = [
    lstm_cell,
    gru_cell,
    attention,
    norm_and_mlp,
    convolution,
    langevin,
    token_sampler,
]
