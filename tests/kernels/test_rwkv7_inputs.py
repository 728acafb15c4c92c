"""Masks, float32 logits and inputs by head, on the CPU and in the CUDA source."""

import pytest
import torch

import references
from harness.wkv import (
    BF16,
    F16,
    F32,
    F64,
    LONG_TOLERANCES,
    differentiable,
    error,
    errors_over_16384_steps,
    problem,
    shared,
    with_gradients,
    wkv,
)
from opsmith import rwkv7
from opsmith._harness.kernel_paths import PATHS, cuda_source, taking

# Padded on the right, on the left, with holes, and wholly.
MASK = torch.tensor([[c == "x" for c in row] for row in ("xxxxxxxxx..", "..xxxxxxxxx", "x.x..xxx..x", "." * 11)])  # fmt: skip


def steps_of(arguments, sequence, kept):
    alone = {name: arguments[name][sequence, kept][None] for name in "rwkvab"}
    return arguments | alone | {n: arguments[n][sequence][None] for n in ("state", "elapsed_t")}


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("dtype", [F32, F16], ids=str)
@pytest.mark.parametrize("N", [64, 19])
def test_a_padded_batch_gives_each_sequence_its_own_bits(path, dtype, N):
    arguments = problem(B=4, T=11, H=1, N=N, dtype=dtype)
    for name in "rwkvab":
        arguments[name][~MASK] = torch.nan
    with taking(path):
        y, state = wkv(arguments | {"mask": MASK})
        for sequence, kept in enumerate(MASK):
            own_y, own_state = wkv(steps_of(arguments, sequence, kept))
            assert y[sequence, kept].equal(own_y[0]) and state[sequence].equal(own_state[0])
    assert not y[~MASK].any() and state[3].equal(arguments["state"][3])


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(("dtype", "tolerance"), [(F32, 4e-6), (F16, 1e-3)], ids=str)
@pytest.mark.parametrize("N", [64, 19])
def test_a_dropped_step_has_no_gradient_whatever_it_holds(path, dtype, tolerance, N):
    arguments = problem(B=4, T=11, H=1, N=N, dtype=dtype) | {"mask": MASK}
    expected = with_gradients(references.wkv, arguments)
    for name in "rwkvab":
        arguments[name][~MASK] = torch.nan
    with taking(path):
        ours = with_gradients(differentiable, arguments)
    assert all(error(*pair) < tolerance for pair in zip(ours, expected, strict=True))
    assert not any(grad[~MASK].any() for grad in ours[2:8])


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("shape", [(2,), (2, 1)], ids=str)
def test_one_step_takes_a_flag_for_each_sequence(path, shape):
    arguments = problem(T=1, dtype=F16)
    arguments |= {name: arguments[name][:, 0] for name in "rwkvab"}
    with taking(path):
        y, state = wkv(arguments | {"mask": torch.tensor([False, True]).view(shape)})
        every_y, every_state = wkv(arguments)
    assert not y[0].any() and state[0].equal(arguments["state"][0])
    assert y[1].equal(every_y[1]) and state[1].equal(every_state[1])


def test_no_mask_keeps_every_step():
    arguments = problem()
    expected = differentiable(**arguments)[0]
    assert differentiable(**arguments, mask=None)[0].equal(expected)
    assert rwkv7.wkv(**shared(arguments), mask=None).tolist() == expected.tolist()


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("N", [64, 19])
@pytest.mark.parametrize("wide", ["w", "w0", "w w0"])
def test_logits_may_be_float32_beside_bfloat16(path, N, wide):
    exact = problem(N=N)
    arguments = problem(N=N, dtype=BF16, state_dtype=F32) | {n: exact[n] for n in wide.split()}
    with taking(path):
        ours = with_gradients(differentiable, arguments)
    expected = with_gradients(references.wkv, arguments)
    assert [x.dtype for x in ours] == [x.dtype for x in expected]
    assert all(error(*pair) < 8e-3 for pair in zip(ours, expected, strict=True))
    assert error(ours[1], expected[1]) < 2e-6, "the logits were rounded"


@pytest.mark.parametrize("path", PATHS)
def test_inputs_may_come_by_head(path):
    flat = problem()
    by_head = flat | {name: flat[name].unflatten(2, (2, 64)) for name in "rwkvab"}
    with taking(path):
        ours, expected = (with_gradients(differentiable, x) for x in (by_head, flat))
    assert ours[0].shape == ours[2].shape == (2, 9, 2, 64)
    assert all(a.view(b.shape).equal(b) for a, b in zip(ours, expected, strict=True))


@pytest.mark.parametrize(
    ("change", "kind", "message"),
    [
        (lambda x: {"mask": torch.ones(2, 9)}, TypeError, "mask must be bool, not float32"),
        (lambda x: {"mask": torch.ones(2, 8).bool()}, ValueError, r"\[B, T\] = \[2, 9\], not \[2, 8\]"),
        (lambda x: {"mask": torch.ones(2).bool()}, ValueError, r"\[B, T\] = \[2, 9\], not \[2\]"),
        (lambda x: {"mask": torch.ones(9, 2).bool()}, ValueError, "mask must have the shape"),
        (lambda x: {"w": x["w"].half()}, TypeError, "w is float16, but r is float32"),
        (lambda x: {"w0": x["w0"].to(F64)}, TypeError, "w0 is float64, but r is float32"),
        (lambda x: {n: x[n].view(2, 9, 4, 32) for n in "rwkvab"}, ValueError, "2 heads of 64"),
        (lambda x: {n: x[n][..., :64] for n in "rwkvab"}, ValueError, r"not \[2, 9, 64\]"),
        (lambda x: {n: x[n][:, 0, 0] for n in "rwkvab"}, ValueError, r"not \[2\]"),
    ],
)  # fmt: skip
def test_a_wrong_shape_or_dtype_is_named(change, kind, message):
    arguments = problem()
    with pytest.raises(kind, match=message):
        wkv(arguments | change(arguments))


def test_head_size_64_takes_the_tuned_kernels_unless_it_is_float64():
    with cuda_source() as launches:
        for sizes in ({}, {"T": 1}, {"N": 19}, {"dtype": F64}):
            wkv(problem(**sizes))
    assert launches == ["wkv_sequence", "wkv_one_step", "wkv_forward", "wkv_forward"]


@pytest.mark.parametrize("H", [65, 257])
def test_a_heads_bits_do_not_depend_on_how_many_there_are(H):
    """With more heads, a thread of the tuned kernels holds two rows, and then four."""
    many = problem(B=1, T=2, H=H)
    first = {n: x[:, :1] if n == "state" else x[..., :64] for n, x in many.items()}
    with cuda_source():
        ours, alone = with_gradients(differentiable, many), wkv(first)
    assert ours[0][..., :64].equal(alone[0]) and ours[1][:, :1].equal(alone[1])
    expected = with_gradients(references.wkv, many)
    assert all(error(*pair) < 4e-6 for pair in zip(ours, expected, strict=True))


def test_the_decays_gradient_is_found_afresh_along_a_long_sequence():
    """A running sum alone would leave its rounding errors where the loss no longer reaches."""
    arguments = problem(B=1, T=270, H=1)
    w = arguments["w"].requires_grad_()

    def gradient(function):
        return torch.autograd.grad(function(**arguments)[0][:, :250].sum(), w)[0]

    with cuda_source():
        ours = gradient(differentiable)
    assert error(ours, gradient(references.wkv)) < 2e-5 and not ours[:, 256:].any()


@pytest.mark.release
@pytest.mark.parametrize(("dtype", "tolerance"), LONG_TOLERANCES, ids=str)
def test_the_running_sum_holds_over_16384_steps(dtype, tolerance):
    with cuda_source():
        assert max(errors_over_16384_steps(dtype, "cpu")) < tolerance


def test_views_that_start_anywhere_give_the_same_bits():
    def shifted(x):
        return x.new_empty(x.numel() + 1)[1:].view(x.shape).copy_(x)

    arguments = problem(H=1)
    moved = {name: shifted(x) for name, x in arguments.items()}
    with cuda_source():
        ours, expected = (with_gradients(differentiable, x) for x in (moved, arguments))
        y = shifted(arguments["r"])
        torch.ops.rwkv7_wkv_fp16_v2.wkv_seq_w0(2, 9, 64, 1, y=y, **moved)
    assert all(map(torch.equal, [*ours, y, moved["state"]], [*expected, *expected[:2]]))
