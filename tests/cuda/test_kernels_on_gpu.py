"""WKV and the tape on a GPU. Each op's and opcode's generated test also runs there."""

from functools import partial

import numpy as np
import pytest
import torch

import opsmith
import references
from benchmarks.tape_workloads import banded, irregular
from harness.opcode_case import every_opcode
from harness.wkv import (
    BF16,
    F16,
    F32,
    LONG_TOLERANCES,
    PRECISIONS,
    differentiable,
    error,
    errors_over_16384_steps,
    problem,
    shared,
    with_gradients,
    wkv,
)

pytestmark = pytest.mark.skipif(not opsmith.cuda.is_available(), reason="it needs a GPU")


def on_gpu(arguments):
    return {name: x.cuda() for name, x in arguments.items()}


def on_host(tensor):
    return opsmith.to_torch(tensor.detach().cpu())


def errors(arguments):
    ours, expected = (
        with_gradients(f, on_gpu(arguments)) for f in (differentiable, references.wkv)
    )
    return [error(*pair) for pair in zip(ours, expected, strict=True)]


@pytest.mark.parametrize(("dtype", "state_dtype", "tolerance"), PRECISIONS, ids=str)
@pytest.mark.parametrize(("H", "N"), [(2, 64), (30, 64), (100, 64), (2, 19)])
def test_wkv_and_its_gradients_agree_with_the_reference(dtype, state_dtype, tolerance, H, N):
    arguments = problem(B=3, T=37, H=H, N=N, dtype=dtype, state_dtype=state_dtype)
    for mask in ({}, {"mask": torch.rand(3, 37) < 0.7}):
        assert all(each < 2 * tolerance for each in errors(arguments | mask))


@pytest.mark.parametrize(("dtype", "tolerance"), LONG_TOLERANCES, ids=str)
def test_the_running_sum_holds_over_16384_steps(dtype, tolerance):
    assert max(errors_over_16384_steps(dtype, "cuda")) < tolerance


@pytest.mark.parametrize("H", [2, 64, 200])
def test_any_split_into_calls_gives_the_same_bits(H):
    arguments = on_gpu(problem(T=30, H=H, dtype=BF16, state_dtype=F32))
    whole, state, parts = wkv(arguments), arguments["state"], []
    for part in (slice(0, 1), slice(1, 20), slice(20, 21), slice(21, 30)):
        y, state = wkv(arguments | {n: arguments[n][:, part] for n in "rwkvab"} | {"state": state})
        parts.append(y)
    assert torch.cat(parts, 1).equal(whole[0]) and state.equal(whole[1])


def test_wkv_can_be_captured_in_a_graph():
    arguments = problem(T=1, dtype=F16) | {"mask": torch.tensor([[True], [False]])}
    given, graph = shared(on_gpu(arguments)), opsmith.cuda.CUDAGraph()
    with opsmith.cuda.graph(graph):
        y = opsmith.rwkv7.wkv(**given)
    for _ in range(3):
        graph.replay()
        assert error(on_host(y), references.wkv_in_place(**arguments)) < 2e-3


@pytest.mark.parametrize("f", [banded, irregular])
def test_the_tape_agrees_with_the_cpu_before_and_after_it_is_compiled(f):
    X, V = np.random.default_rng(0).uniform(-1, 1, (2, 300_001, 19))
    recorded = opsmith.tape.record(partial(f, np), X[0])
    interpreted, compiled = (recorded.hvp(opsmith.tensor(X, device="cuda"), V)[1] for _ in range(2))
    assert compiled.is_cuda and compiled.equal(interpreted)
    np.testing.assert_allclose(on_host(compiled), recorded.hvp(X, V)[1], rtol=1e-9, atol=1e-10)
    entries = recorded.sparse_hessian(opsmith.tensor(X[0], device="cuda"))[2].values
    np.testing.assert_allclose(
        on_host(entries), recorded.sparse_hessian(X[0])[2].values, rtol=1e-9, atol=1e-10
    )


def test_a_tape_may_be_freed_while_another_stream_runs_it():
    X, side = opsmith.full((8, 2), 3.0, device="cuda"), opsmith.cuda.Stream()
    recorded = opsmith.tape.record(lambda x: 7 * x[0] + x[1], np.zeros(2, np.float32))
    recorded(X), opsmith.zeros(64, device="cuda"), opsmith.cuda.synchronize()
    with side:
        torch.cuda._sleep(500_000_000)
        y = recorded(X)
    del recorded
    reused = [opsmith.zeros(64, device="cuda") for _ in range(200)]
    side.synchronize()
    assert y.tolist() == [24] * 8 and not any(x.any() for x in reused)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_every_opcode_keeps_its_bits_when_it_is_compiled(dtype):
    recorded, X = every_opcode(dtype, 2**16)
    interpreted, compiled = (on_host(recorded(opsmith.tensor(X, device="cuda"))) for _ in range(2))
    np.testing.assert_array_equal(compiled, interpreted)
