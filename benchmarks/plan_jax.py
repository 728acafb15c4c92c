"""The plans' workloads under `jax.jit`. Where the fastest form is not obvious there are several.

Import this only in a process that is already held to one core, as JAX sizes its pools from that.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import jax
import numpy as np
from jax import numpy as jnp

from benchmarks import plan_workloads
from benchmarks.plan_workloads import RATE, Program, Workload, build

jax.config.update("jax_platforms", "cpu")  # type: ignore[no-untyped-call]
jax.config.update("jax_cpu_enable_async_dispatch", False)  # type: ignore[no-untyped-call]

Arrays = list[Any]
Forms = Iterator[Program]


def forms(workload: Workload) -> Forms:
    """Each starts from the workload's own weights and arguments, and is not yet compiled."""
    program = build(workload, "opsmith")
    weights = [np.array(weight.detach()) for weight in program.weights()]
    arguments = [jax.device_put(np.array(argument)) for argument in program.arguments]
    return _VERSIONS[workload](weights, arguments)


def _frozen(function: Callable[..., Any], weights: Arrays, arguments: Arrays) -> Program:
    """The weights are compiled in as constants, so a call does not pay to pass them."""
    return Program(jax.jit(function), tuple(arguments), lambda: weights)


def _adamw(weight: Any, gradient: Any, mean: Any, square: Any, count: Any) -> Any:
    mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
    rate, scale = RATE / (1 - 0.9**count), jax.lax.rsqrt(1 - 0.999**count)
    change = rate * mean / (jnp.sqrt(square) * scale + 1e-8)
    return weight * (1 - RATE * 0.01) - change, mean, square


def _trained(
    loss: Callable[..., Any], unpack: Callable[[Arrays], Arrays], packed: Arrays, batch: Arrays
) -> Program:
    starts = [tuple(map(start, packed)) for start in (np.copy, np.zeros_like, np.zeros_like)]
    state = jax.device_put((*starts, np.float32(0)))

    @partial(jax.jit, donate_argnums=0)
    def update(state: Any, *batch: Any) -> Any:
        weights, means, squares, count = state
        value, gradients = jax.value_and_grad(lambda w: loss(unpack(w), *batch))(weights)
        each = map(partial(_adamw, count=count + 1), weights, gradients, means, squares)
        return (*zip(*each, strict=True), count + 1), value

    def step(*batch: Any) -> Any:
        nonlocal state
        state, value = update(state, *batch)
        return value

    return Program(step, tuple(batch), lambda: unpack(state[0]))


def _training(loss: Callable[..., Any], weights: Arrays, batch: Arrays) -> Forms:
    """With an array for each weight, and with one for all, which leaves fewer to pass."""
    ends = np.cumsum([weight.size for weight in weights])

    def unpack(packed: Arrays) -> Arrays:
        parts = jnp.split(packed[0], ends[:-1])
        return [part.reshape(weight.shape) for part, weight in zip(parts, weights, strict=True)]

    yield _trained(loss, list, weights, batch)
    yield _trained(loss, unpack, [np.concatenate(weights, axis=None)], batch)


def _sampled(draw: Callable[..., Any], kind: str, weights: Arrays, arguments: Arrays) -> Program:
    # A call passes a key's raw words faster than it does a typed key.
    words = jax.random.key_data(jax.random.key(0, impl=kind))

    @partial(jax.jit, donate_argnums=0)
    def advance(words: Any, x: Any) -> Any:
        kept, used = jax.random.split(jax.random.wrap_key_data(words, impl=kind))
        return jax.random.key_data(kept), draw(used, x)

    def step(x: Any) -> Any:
        nonlocal words
        words, sample = advance(words, x)
        return sample

    return Program(step, tuple(arguments), lambda: weights, is_random=True)


def _sampling(draw: Callable[..., Any], weights: Arrays, arguments: Arrays) -> Forms:
    for kind in ("threefry2x32", "unsafe_rbg"):
        yield _sampled(draw, kind, weights, arguments)


def _network(activation: Callable[[Any], Any], weights: Arrays, x: Any) -> Any:
    *hidden, last = zip(weights[::2], weights[1::2], strict=True)
    for weight, bias in hidden:
        x = activation(x @ weight.T + bias)
    return x @ last[0].T + last[1]


def _classifier_step(weights: Arrays, batch: Arrays) -> Forms:
    def loss(weights: Arrays, x: Any, y: Any) -> Any:
        scores = jax.nn.log_softmax(_network(jax.nn.relu, weights, x))
        return -(scores * jax.nn.one_hot(y, 10)).sum() / len(y)

    return _training(loss, weights, batch)


def _oscillator_step(weights: Arrays, batch: Arrays) -> Forms:
    def reverse(f: Any) -> Any:
        return jax.grad(lambda x: f(x).sum())

    def forward(f: Any) -> Any:
        return lambda x: jax.jvp(f, (x,), (jnp.ones_like(x),))[1]

    def loss(derivative: Any, weights: Arrays, x: Any) -> Any:
        u = partial(_network, jnp.tanh, weights)
        return ((derivative(derivative(u))(x) + u(x)) ** 2).mean()

    for derivative in (reverse, forward):
        yield from _training(partial(loss, derivative), weights, batch)


def _policy(weights: Arrays, arguments: Arrays) -> Forms:
    def act(x: Any) -> Any:
        return _network(jnp.tanh, weights, (x - 0.5) / 2).clip(-1, 1)

    yield _frozen(act, weights, arguments)


def _kalman(weights: Arrays, arguments: Arrays) -> Forms:
    F, H, Q, R = weights

    def update(x: Any, P: Any, z: Any) -> Any:
        x, P = F @ x, F @ P @ F.T + Q
        K = jnp.linalg.solve(H @ P @ H.T + R, H @ P).T
        return x + K @ (z - H @ x), P - K @ H @ P

    yield _frozen(update, weights, arguments)


def _pendulums(weights: Arrays, arguments: Arrays) -> Forms:
    yield _frozen(plan_workloads.runge_kutta(jnp), weights, arguments)


def _lstm_cell(weights: Arrays, arguments: Arrays) -> Forms:
    of_input, of_state, input_bias, state_bias = weights

    def cell(x: Any, h: Any, c: Any) -> Any:
        gates = x @ of_input.T + h @ of_state.T + (input_bias + state_bias)
        admit, keep, candidate, emit = jnp.split(gates, 4, 1)
        c = jax.nn.sigmoid(keep) * c + jax.nn.sigmoid(admit) * jnp.tanh(candidate)
        return jax.nn.sigmoid(emit) * jnp.tanh(c), c

    yield _frozen(cell, weights, arguments)


def _gru_cell(weights: Arrays, arguments: Arrays) -> Forms:
    of_input, of_state, input_bias, state_bias = weights

    def cell(x: Any, h: Any) -> Any:
        a = jnp.split(x @ of_input.T + input_bias, 3, 1)
        b = jnp.split(h @ of_state.T + state_bias, 3, 1)
        candidate = jnp.tanh(a[2] + jax.nn.sigmoid(a[0] + b[0]) * b[2])
        return candidate + jax.nn.sigmoid(a[1] + b[1]) * (h - candidate)

    yield _frozen(cell, weights, arguments)


def _attention(weights: Arrays, arguments: Arrays) -> Forms:
    def by_hand(query: Any, key: Any, value: Any) -> Any:
        scores = jnp.einsum("qhd,khd->hqk", query, key) / 4
        shares = jax.nn.softmax(scores + np.triu(np.full((16, 16), -np.inf, "f"), 1))
        return jnp.einsum("hqk,khd->qhd", shares, value)

    def attend(mix: Any, x: Any) -> Any:
        heads = (x[0] @ weights[0].T + weights[1]).reshape(16, 3, 4, 16)
        return x + mix(*jnp.unstack(heads, axis=1)).reshape(16, 64) @ weights[2].T + weights[3]

    for mix in (by_hand, partial(jax.nn.dot_product_attention, is_causal=True)):
        yield _frozen(partial(attend, mix), weights, arguments)


def _norm_and_mlp(weights: Arrays, arguments: Arrays) -> Forms:
    def block(x: Any) -> Any:
        normal = jax.nn.standardize(x, epsilon=1e-5) * weights[0] + weights[1]
        return x + _network(partial(jax.nn.gelu, approximate=False), weights[2:], normal)

    yield _frozen(block, weights, arguments)


def _convolution(weights: Arrays, arguments: Arrays) -> Forms:
    """Channels come last, which is the layout of XLA's own kernels."""

    def layer(x: Any, kernel: Any, bias: Any) -> Any:
        layouts = "NHWC", "HWIO", "NHWC"
        kernel = kernel.transpose(2, 3, 1, 0)
        x = jax.lax.conv_general_dilated(x, kernel, (1, 1), "SAME", dimension_numbers=layouts)
        return jax.nn.relu(x + bias)

    def classify(x: Any) -> Any:
        x = layer(x.reshape(1, 8, 8, 1), *weights[:2]).reshape(1, 4, 2, 4, 2, 8).max((2, 4))
        head = weights[4].reshape(10, 16, 4, 4).transpose(2, 3, 1, 0).reshape(-1, 10)
        return layer(x, *weights[2:4]).reshape(1, -1) @ head + weights[5]

    yield _frozen(classify, weights, arguments)


def _langevin(weights: Arrays, arguments: Arrays) -> Forms:
    def step(key: Any, x: Any, h: float = 0.01) -> Any:
        slope = jax.grad(lambda x: ((x**2 - 1) ** 2).sum())(x)
        return x - h * slope + (2 * h) ** 0.5 * jax.random.normal(key, x.shape)

    return _sampling(step, weights, arguments)


def _token_sampler(weights: Arrays, arguments: Arrays) -> Forms:
    def by_noise(key: Any, x: Any) -> Any:
        return jax.random.categorical(key, (x @ weights[0].T + weights[1]) / 0.8)[:, None]

    def by_running_sum(key: Any, x: Any) -> Any:
        sums = jax.nn.softmax((x @ weights[0].T + weights[1]) / 0.8).cumsum(1)
        return (sums[:, :-1] < jax.random.uniform(key, (len(x), 1))).sum(1, keepdims=True)

    for sample in (by_noise, by_running_sum):
        yield from _sampling(sample, weights, arguments)


_VERSIONS: dict[Workload, Callable[[Arrays, Arrays], Forms]] = {
    plan_workloads.classifier_step: _classifier_step,
    plan_workloads.oscillator_step: _oscillator_step,
    plan_workloads.policy: _policy,
    plan_workloads.kalman: _kalman,
    plan_workloads.pendulums: _pendulums,
    plan_workloads.lstm_cell: _lstm_cell,
    plan_workloads.gru_cell: _gru_cell,
    plan_workloads.attention: _attention,
    plan_workloads.norm_and_mlp: _norm_and_mlp,
    plan_workloads.convolution: _convolution,
    plan_workloads.langevin: _langevin,
    plan_workloads.token_sampler: _token_sampler,
}
