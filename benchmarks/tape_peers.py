"""The tape's peers. Each yields its forms of one mode, as calls that end with the result.

A mode is "gradient", "hvp" or "taylor". Every call allocates its results, as the tape's does.
"""

import math
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from operator import methodcaller
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from benchmarks.tape_series import Series
from benchmarks.tape_workloads import irregular

TERMS = 5
Forms = Iterator[Callable[[], Any]]


def torch_func(f: Any, mode: str, X: np.ndarray, V: np.ndarray) -> Forms:
    import torch
    from torch.func import grad, grad_and_value, jvp, vmap

    g = partial(f, torch)

    def series(x: Any, v: Any) -> Any:
        def deeper(h: Any) -> Any:
            return lambda y: (lambda values, slopes: (*values, slopes[-1]))(*jvp(h, (y,), (v,)))

        h = lambda y: (g(y),)  # noqa: E731
        for _ in range(TERMS - 1):
            h = deeper(h)
        return h(x)[-1] / math.factorial(TERMS - 1)

    one = {
        "gradient": lambda x, v: grad_and_value(g)(x)[0],
        "hvp": lambda x, v: jvp(grad(g), (x,), (v,))[1],
        "taylor": series,
    }[mode]
    chunk = 8192 if X.shape[1] < 50 else 512
    yield lambda: vmap(one, chunk_size=chunk)(torch.from_numpy(X), torch.from_numpy(V))


def jax_forms(f: Any, mode: str, X: np.ndarray, V: np.ndarray) -> Forms:
    import jax
    from jax.experimental.jet import jet

    jax.config.update("jax_enable_x64", True)
    if f is irregular:
        return  # XLA takes minutes to compile it.
    g = partial(f, jax.numpy)

    def series(x: Any, v: Any) -> Any:
        value, slopes = jet(g, (x,), ([v, *[0 * v] * (TERMS - 2)],))
        return value, *[slope / math.factorial(k) for k, slope in enumerate(slopes, 1)]

    one = {
        "gradient": lambda x, v: jax.value_and_grad(g)(x),
        "hvp": lambda x, v: jax.jvp(jax.grad(g), (x,), (v,)),
        "taylor": series,
    }[mode]
    x, v = jax.device_put(X), jax.device_put(V)
    chunked = lambda x, v: jax.lax.map(lambda pair: one(*pair), (x, v), batch_size=500)  # noqa: E731
    for form in map(jax.jit, (jax.vmap(one), chunked)):
        yield lambda form=form: jax.block_until_ready(form(x, v))[-1]


def casadi_names() -> SimpleNamespace:
    import casadi

    return SimpleNamespace(**vars(casadi) | {"sum": lambda x, axis: casadi.sum1(x)})


def buffered(function: Any, inputs: list[np.ndarray], shapes: list[Any]) -> Callable[[], Any]:
    """A CasADi function through its interface that converts nothing."""
    buffer, run = function.buffer()
    for index, array in enumerate(inputs):
        buffer.set_arg(index, memoryview(array))

    def call() -> np.ndarray:
        results = [np.empty(shape) for shape in shapes]
        for index, array in enumerate(results):
            buffer.set_res(index, memoryview(array))
        run()
        return results[-1]

    return call


def compiled_casadi(f: Any, mode: str, X: np.ndarray, V: np.ndarray) -> Forms:
    import casadi

    x, v = casadi.SX.sym("x", X.shape[1]), casadi.SX.sym("v", X.shape[1])
    results = [f(casadi_names(), x)]
    if mode != "taylor":
        results.append(casadi.gradient(results[0], x))
    if mode == "hvp":
        results = [results[1], casadi.jtimes(results[1], x, v)]
    for k in range(1, TERMS) if mode == "taylor" else ():
        results.append(casadi.jtimes(results[-1], x, v) / k)
    mapped = casadi.Function("one", [x, v], results, {"cse": True}).map(len(X))
    with tempfile.TemporaryDirectory() as folder:
        generator = casadi.CodeGenerator("peer.c")
        generator.add(mapped)
        source, library = generator.generate(f"{folder}/"), Path(folder, f"{f.__name__}_{mode}.so")
        flags = ["-O3", "-march=native", "-fno-math-errno", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, source, "-o", library, "-lm"], check=True)
        loaded = casadi.external(mapped.name(), str(library))
    yield buffered(loaded, [X, V], [(len(X), result.numel()) for result in results])


def dr_jit(f: Any, mode: str, X: np.ndarray, V: np.ndarray) -> Forms:
    """It is given its inputs as columns, and leaves its results so.

    Its own differentiation is of the first order, so higher orders trace a truncated series.
    """
    import drjit

    if not drjit.has_backend(drjit.JitBackend.LLVM):
        raise ModuleNotFoundError("Dr.Jit finds no LLVM library")
    from drjit.llvm.ad import ArrayXf64, Float64

    drjit.set_thread_count(1)
    points, directions = ([Float64(np.ascontiguousarray(c)) for c in A.T] for A in (X, V))

    def each(name: str) -> Any:
        function = getattr(drjit, name) if mode == "gradient" else methodcaller(name)
        return lambda x: (
            np.frompyfunc(function, 1, 1)(x) if isinstance(x, np.ndarray) else function(x)
        )

    names = {name: each(name) for name in ("sin", "cos", "exp", "sqrt")}
    m = SimpleNamespace(**names, sum=lambda x, axis: sum(x[1:], x[0]))

    def at(x: list[Any]) -> Any:
        with np.errstate(all="ignore"):  # Tracing leaves the processor's flags raised.
            return f(m, np.fromiter(x, object))

    def series(x: list[Any], v: list[Any], terms: int) -> list[Any]:
        return at(
            [Series(drjit, list(pair), terms) for pair in zip(x, v, strict=True)]
        ).coefficients

    @drjit.freeze
    def traced(points: list[Any], directions: list[Any]) -> Any:
        x = [Float64(column) for column in points]
        if mode == "taylor":
            coefficients = series(x, directions, TERMS)
            return coefficients, coefficients[-1:]
        drjit.enable_grad(x)
        if mode == "gradient":
            value = at(x)
            drjit.backward(value)
            return drjit.detach(value), ArrayXf64(drjit.grad(x))
        value, slope = series(x, directions, 2)
        drjit.backward(value, drjit.ADFlag.ClearVertices)
        gradient = drjit.grad(x)
        drjit.clear_grad(x)
        drjit.backward(slope)
        return gradient, drjit.grad(x)

    def call() -> Any:
        results = traced(points, [] if mode == "gradient" else directions)
        drjit.sync_thread()
        return results[-1]

    yield call


PEERS = {"JAX": jax_forms, "CasADi": compiled_casadi, "torch.func": torch_func}
