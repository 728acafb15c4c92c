"""The WKV operators, beyond what their registry entries test."""

import types

import pytest
import torch

import opsmith
import opsmith.torch_ops
import references
from harness.process import run_python
from harness.wkv import F16, F32, F64, PRECISIONS, error, problem, shared, wkv
from opsmith import rwkv7
from opsmith._harness.kernel_paths import PATHS, taking

SEED_OPS = torch.ops.rwkv7_wkv_fp16_v2


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(("dtype", "state_dtype", "tolerance"), PRECISIONS, ids=str)
@pytest.mark.parametrize("N", [64, 19])
def test_every_path_agrees_with_a_float64_reference(path, dtype, state_dtype, tolerance, N):
    arguments = problem(N=N, dtype=dtype, state_dtype=state_dtype)
    with taking(path):
        results = wkv(arguments)
    for ours, expected in zip(results, references.wkv(**arguments), strict=True):
        assert ours.dtype == expected.dtype and error(ours, expected) < tolerance


@pytest.mark.parametrize("path", PATHS[:-1])
@pytest.mark.parametrize("N", [1, 2, 16, 32, 100, 128, 256])
def test_other_head_sizes_work(path, N):
    arguments = problem(N=N, T=3)
    with taking(path):
        results = wkv(arguments)
    assert max(map(error, results, references.wkv(**arguments))) < 2e-6


@pytest.mark.parametrize("path", PATHS)
def test_the_rwkv_packages_cpu_path_agrees(path, monkeypatch):
    """Its time-mixing function is run whole, with weights that pass our inputs to the recurrence."""
    monkeypatch.setenv("RWKV_V7_ON", "1")
    monkeypatch.setenv("RWKV_JIT_ON", "0")
    # The import sets process-wide switches, which PyTorch's op samples forbid. `flags` restores them.
    with torch.backends.__allow_nonbracketed_mutation(), torch.backends.cudnn.flags():
        monkeypatch.setattr(torch.backends.cuda, "matmul", types.SimpleNamespace())
        package = pytest.importorskip("rwkv.model")
    T, H, N, C = 12, 2, 64, 128
    torch.manual_seed(0)
    x, state = torch.randn(T, C), torch.randn(H, N, N)
    R, K, V, w1, w2, a1, a2 = torch.randn(7, C, C) / C**0.5
    w0, a0 = torch.randn(2, C)
    zero, one, eye = torch.zeros(C), torch.ones(C), torch.eye(C)
    gate = (torch.zeros(C, C), 2 * eye)
    theirs, _, their_state, _ = package.RWKV_x070_TMix_seq(
        0, H, N, x, zero, None, state.clone(), *[zero] * 6, w0, w1, w2, a0, a1, a2, None, None, None,
        *gate, one, zero, zero, R, K, V, eye, one, zero,
    )  # fmt: skip

    kappa = torch.nn.functional.normalize((x @ K).view(T, H, N), dim=-1).view(T, C)
    vectors = (
        x @ R,
        (x @ w1).tanh() @ w2,
        x @ K,
        x @ V,
        -kappa,
        kappa * (a0 + x @ a1 @ a2).sigmoid(),
    )
    arguments = {name: vector[None] for name, vector in zip("rwkvab", vectors, strict=True)}
    with taking(path):
        y, new_state = wkv(arguments | {"state": state[None], "w0": w0})
    assert error(torch.nn.functional.group_norm(y[0], H, eps=64e-5), theirs) < 1e-5
    assert error(new_state[0], their_state) < 1e-5


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("N", [64, 19])
def test_any_split_into_calls_gives_the_same_bits(path, N):
    arguments = problem(N=N)
    state, parts = arguments["state"].clone(), []
    with taking(path):
        whole = wkv(arguments)
        for part in (slice(0, 1), slice(1, 6), slice(6, 7), slice(7, 9)):
            pieces = {name: arguments[name][:, part] for name in "rwkvab"}
            y, state = wkv(arguments | pieces | {"state": state})
            parts.append(y)
    assert torch.cat(parts, 1).equal(whole[0]) and state.equal(whole[1])


@pytest.mark.parametrize("path", PATHS)
def test_the_dither_follows_its_published_values(path):
    """With no update, one step multiplies a state of ones by the decay and its dither."""
    arguments = problem(B=1, T=1, dtype=F32, state_dtype=F16)
    arguments |= {name: torch.zeros(1, 1, 128) for name in "wkvab"}
    arguments["w0"], arguments["state"] = torch.zeros(128), torch.ones(1, 2, 64, 64, dtype=F16)
    arguments["r"] = torch.eye(64)[1].repeat(1, 1, 2)
    for elapsed, mixed in [
        (0, -1640531527),
        (2, -626627285),
        (999, 145980072),
        (2**31 - 2, -506952121),
    ]:
        with taking(path):
            y, _ = wkv(arguments | {"elapsed_t": torch.tensor([elapsed], dtype=torch.int32)})
        assert y[0, 0, 0].item() == pytest.approx(0.73840315 + mixed * 2**-41, abs=2e-7)


def test_the_dither_lets_a_float16_state_decay_slowly():
    zeros, w = opsmith.zeros(1, 64).half(), opsmith.full((1, 64), -8.0).half()
    state, elapsed = opsmith.ones(1, 1, 64, 64).half(), opsmith.zeros(1).int()
    for _ in range(2048):
        rwkv7.wkv(zeros, w, zeros, zeros, zeros, zeros, state, elapsed_t=elapsed)
        elapsed += 1
    assert state.float().mean().item() == pytest.approx(0.99979662**2048, abs=0.03)


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(("dtype", "state_dtype", "tolerance"), PRECISIONS, ids=str)
@pytest.mark.parametrize(("T", "N"), [(11, 64), (1, 19), (16, 19)])
def test_gradients_agree_with_autograd_of_the_reference(path, dtype, state_dtype, tolerance, T, N):
    arguments = problem(T=T, N=N, dtype=dtype, state_dtype=state_dtype)
    leaves = [x.requires_grad_() for x in arguments.values() if x.is_floating_point()]
    outputs = references.wkv(**arguments)
    seeds = [torch.randn_like(output) for output in outputs]
    with taking(path):
        ours = torch.autograd.grad(
            torch.ops.opsmith.rwkv7_wkv_differentiable(**arguments), leaves, seeds
        )
    assert max(map(error, ours, torch.autograd.grad(outputs, leaves, seeds))) < 2 * tolerance


def test_the_backward_passes_gradcheck():
    arguments = problem(B=1, T=6, N=3, dtype=F64)
    leaves = [arguments[name].requires_grad_() for name in [*"rwkvab", "state", "w0"]]

    def function(*tensors):
        *others, w0 = map(opsmith.from_torch, tensors)
        return tuple(map(opsmith.to_torch, rwkv7.wkv_differentiable(*others, w0=w0)))

    assert torch.autograd.gradcheck(function, leaves)


@pytest.mark.unsanitized
def test_the_backward_does_not_keep_a_state_for_every_step():
    growth = run_python("""
        import resource, opsmith
        x = (opsmith.randn(1, 16384, 64) / 16).requires_grad_()
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        y, _ = opsmith.rwkv7.wkv_differentiable(*[x] * 6, opsmith.zeros(1, 1, 64, 64))
        y.sum().backward()
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
    """)
    every_state = 16384 * 64 * 64 * 4 / 1024
    assert int(growth) < every_state / 3


def test_threads_change_no_bits():
    arguments = problem(B=3, T=40, H=5)
    alone = wkv(arguments)
    opsmith.set_num_threads(3)
    try:
        assert all(map(torch.equal, wkv(arguments), alone))
    finally:
        opsmith.set_num_threads(1)


@pytest.mark.parametrize("sizes", [{"B": 0}, {"T": 0}, {"H": 0}], ids=str)
def test_empty_inputs_leave_the_state_and_its_gradient_alone(sizes):
    arguments = problem(**sizes)
    y, state = wkv(arguments)
    assert y.shape == arguments["r"].shape and state.equal(arguments["state"])
    arguments["state"].requires_grad_()
    rwkv7.wkv_differentiable(**shared(arguments)).new_state.sum().backward()
    assert arguments["state"].grad.equal(torch.ones_like(state))


@pytest.mark.parametrize(
    ("change", "kind", "message"),
    [
        (
            lambda x: {"B": 3},
            ValueError,
            r"state must have the shape \[B, H, N, N\] = \[3, 2, 64, 64\]",
        ),
        (lambda x: {"T": 10}, ValueError, r"r must have the shape \[B, T, C\]"),
        (lambda x: {"C": -128}, ValueError, "r must have the shape"),
        (lambda x: {"H": 2**62}, ValueError, "state must have the shape"),
        (lambda x: {"state": x.state[:, :, :32, :32]}, ValueError, r"C == H \* N"),
        (lambda x: {"state": x.state.double()}, TypeError, "both be float64"),
        (lambda x: {"state": x.state.bfloat16()}, TypeError, "state must be float16 or float32 or"),
        (
            lambda x: {"elapsed_t": x.elapsed_t.long()},
            TypeError,
            "elapsed_t must be int32, not int64",
        ),
        (lambda x: {"k": x.k.to("meta")}, ValueError, "k is on meta"),
        (lambda x: {"y": x.v}, ValueError, "y is written to, but overlaps v"),
        (lambda x: {"y": torch.from_numpy(x.v.numpy())}, ValueError, "overlaps v"),
        (lambda x: {"y": x.state.view(-1)[-2304:].view(2, 9, 128)}, ValueError, "overlaps y"),
        (lambda x: {"y": x.y.as_strided((2, 9, 128), (64, 64, 1))}, ValueError, "elements overlap"),
        (lambda x: {"r": x.r.requires_grad_()}, RuntimeError, "has no backward"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_written(change, kind, message):
    good = problem() | {"B": 2, "T": 9, "C": 128, "H": 2, "y": torch.zeros(2, 9, 128)}
    state = good["state"].clone()
    with pytest.raises(kind, match=message):
        SEED_OPS.wkv_seq_w0(**good | change(types.SimpleNamespace(**good)))
    assert good["state"].equal(state) and not good["y"].any()


def test_a_float16_state_needs_elapsed_t():
    arguments = problem(dtype=F16)
    del arguments["elapsed_t"]
    with pytest.raises(ValueError, match="needs elapsed_t"):
        wkv(arguments)


def test_autograd_notices_that_the_state_was_changed():
    arguments, weight = shared(problem()), opsmith.ones((), requires_grad=True)
    loss = (arguments["state"] * weight).sum()
    rwkv7.wkv(**arguments)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


@pytest.mark.unsanitized
def test_torch_compile_runs_them_and_compiles_once_for_every_length():
    from torch._dynamo.testing import CompileCounterWithBackend

    def layer(r, w, k, v, a, b, state, w0, elapsed_t):
        y = torch.empty_like(r)
        SEED_OPS.wkv_seq_w0(*r.shape, state.shape[1], state, r, w, w0, k, v, a, b, y, elapsed_t)
        return y * 2

    counter = CompileCounterWithBackend("inductor")
    compiled = torch.compile(layer, backend=counter, fullgraph=True, dynamic=True)
    for T in (5, 7, 12):
        arguments = problem(T=T, H=3)
        y, state = references.wkv(**arguments)
        assert (
            error(compiled(**arguments), 2 * y) < 2e-6 and error(arguments["state"], state) < 2e-6
        )
    assert counter.frame_count == 1


def test_the_namespace_is_left_free_until_torch_ops_is_imported():
    printed = run_python("""
        import torch, opsmith
        x = opsmith.zeros(1, 4)
        opsmith.rwkv7.wkv_one(1, 4, 1, opsmith.zeros(1, 1, 4, 4), *[x] * 6, x + 0, opsmith.zeros(1).int())
        upstream = torch.library.Library("rwkv7_wkv_fp16_v2", "DEF")
        upstream.define("wkv_seq(Tensor x) -> ()")
        try:
            import opsmith.torch_ops
        except ImportError as error:
            print(error)
    """)
    assert "already registered rwkv7_wkv_fp16_v2::wkv_seq" in printed
