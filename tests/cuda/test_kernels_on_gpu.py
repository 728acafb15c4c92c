"""WKV and the tape on a GPU. Each op's and opcode's generated test also runs there."""

from functools import partial

import numpy as np
import pytest
import torch

import opsmith
import references
from benchmarks.rwkv7 import problem
from benchmarks.tape_workloads import banded, irregular

pytestmark = pytest.mark.skipif(not opsmith.cuda.is_available(), reason="it needs a GPU")


def on_gpu(tensors):
    return [opsmith.from_torch(tensor).cuda() for tensor in tensors]


def on_host(tensor):
    return opsmith.to_torch(tensor.detach().cpu())


@pytest.mark.parametrize(
    ("dtype", "state_dtype"),
    [(torch.half, torch.half), (torch.bfloat16, torch.float), (torch.double, torch.double)],
)
def test_wkv_and_its_gradients_agree_with_the_reference(dtype, state_dtype):
    *vectors, state = problem(2, 37)
    tensors, elapsed = (
        [*[x.to(dtype) for x in vectors], state.to(state_dtype)],
        torch.tensor([0, 9]).int(),
    )
    leaves = [x.requires_grad_() for x in on_gpu(tensors)]
    y, new_state = opsmith.rwkv7.wkv_differentiable(*leaves, elapsed_t=on_gpu([elapsed])[0])
    expected = references.wkv(*[x.requires_grad_() for x in tensors], elapsed_t=elapsed)
    ours = y, new_state, *opsmith.autograd.grad(y.sum(), leaves)
    for mine, theirs in zip(
        ours, (*expected, *torch.autograd.grad(expected[0].sum(), tensors)), strict=True
    ):
        assert (on_host(mine) - theirs).double().norm() < 8 * torch.finfo(
            dtype
        ).eps * theirs.double().norm()


def test_wkv_can_be_captured_in_a_graph():
    tensors = problem(2, 1)
    *vectors, state = on_gpu(tensors)
    opsmith.rwkv7.wkv(*vectors, state.clone())
    graph = opsmith.cuda.CUDAGraph()
    with opsmith.cuda.graph(graph):
        y = opsmith.rwkv7.wkv(*vectors, state)
    for _ in range(3):
        graph.replay()
        torch.testing.assert_close(
            on_host(y), references.wkv_in_place(*tensors), rtol=1e-4, atol=1e-4
        )


@pytest.mark.parametrize("f", [banded, irregular])
def test_the_tape_agrees_with_the_cpu_over_more_rows_than_threads(f):
    X, V = np.random.default_rng(0).uniform(-1, 1, (2, 300_000, 16))
    recorded = opsmith.tape.record(partial(f, np), X[0])
    products = recorded.hvp(opsmith.tensor(X, device="cuda"), V)[1]
    assert products.is_cuda
    np.testing.assert_allclose(on_host(products), recorded.hvp(X, V)[1], rtol=1e-9, atol=1e-10)
    entries = recorded.sparse_hessian(opsmith.tensor(X[0], device="cuda"))[2].values
    np.testing.assert_allclose(
        on_host(entries), recorded.sparse_hessian(X[0])[2].values, rtol=1e-9, atol=1e-10
    )
