"""What a plan cannot hold is refused, with the line, and what the dispatcher misses is not lost."""

import copy
import pickle

import numpy as np
import pytest
import torch

import opsmith
from harness.twins import NAMES_A_LINE, on, on_both, twinned, twinned_or_refused

REFUSED = {
    "item": lambda t, x: x * x.sum().item(),
    "item of an integer": lambda t, x: x * x.argmax().item(),
    "float": lambda t, x: x * float(x[0]),
    "int": lambda t, x: x * int(x[0]),
    "index": lambda t, x: x * [1, 2, 3, 4][x.argmax()],
    "tolist": lambda t, x: x * x.tolist()[0],
    "numpy": lambda t, x: x * float(x.numpy()[0]),
    "asarray": lambda t, x: x * float(np.asarray(x)[0]),
    "dlpack": lambda t, x: x * float(np.from_dlpack(x)[0]),
    "data_ptr": lambda t, x: x * (x.data_ptr() != 0),
    "nonzero": lambda t, x: x.nonzero(),
    "mask": lambda t, x: x[x > 0].sum(),
    "masked_select": lambda t, x: x.masked_select(x > 0),
    "where": lambda t, x: t.where(x > 0),
    "unique": lambda t, x: x.unique(),
    "unique_consecutive": lambda t, x: x.unique_consecutive(),
    "bincount": lambda t, x: x.long().bincount(),
}


def assert_refused(f, make, line):
    """Equal arguments at each call, so that no disagreement can pass for the refusal."""
    step = opsmith.plan.capture(f)
    for _ in range(2):
        with pytest.raises(RuntimeError, match=line):
            for _ in range(3):
                step(make())


def line_of(f):
    return rf"test_capture_refusals\.py:{f.__code__.co_firstlineno}\b"


@on_both
@pytest.mark.parametrize("name", REFUSED)
def test_other_reads_and_sizes_that_depend_on_data_are_refused_with_the_line(t, name):
    use = REFUSED[name]
    assert_refused(lambda x: use(t, x), lambda: t.arange(4.0), line_of(use))
    use(t, t.arange(4.0))


@on_both
@pytest.mark.parametrize("read", ["item", "tolist", "numpy"])
def test_reading_state_is_refused_too(t, read):
    w = t.tensor(2.0)

    def f(x):
        return x * float(getattr(w, read)())

    assert_refused(f, lambda: t.ones(2), rf"refusals\.py:{f.__code__.co_firstlineno + 1}\b")


def test_the_buffer_of_an_opsmith_tensor_is_refused():
    f = lambda x: x * memoryview(x)[0]  # noqa: E731
    assert_refused(f, lambda: opsmith.ones(2), line_of(f))


@on_both
def test_a_read_in_a_backward_pass_is_refused_with_its_own_line(t):
    hook = lambda gradient: gradient / gradient.norm().item()  # noqa: E731

    def f(x):
        y = x * 2
        y.register_hook(hook)
        y.sum().backward()

    assert_refused(f, lambda: t.ones(2, requires_grad=True), line_of(hook))


@on_both
def test_numpy_in_a_custom_function_is_refused(t):
    class Sine(t.autograd.Function):
        forward = staticmethod(lambda ctx, x: t.from_numpy(np.sin(x.numpy())))

    assert_refused(Sine.apply, lambda: t.ones(2), line_of(Sine.forward))


@on_both
@pytest.mark.parametrize("wrap", [lambda y: y, lambda y: {"losses": [y.detach(), y]}])
def test_a_result_that_needs_a_gradient_is_refused(t, wrap):
    w = t.ones(2, requires_grad=True)
    assert_refused(lambda x: wrap(x * w), lambda: t.ones(2), rf"(?s)(?=.*grad).*{NAMES_A_LINE}")


def test_a_kernel_written_in_python_is_refused():
    with torch.library._scoped_library("capture_test", "DEF") as library:
        library.define("doubled(Tensor x) -> Tensor")
        library.impl("doubled", lambda x: torch.from_numpy(x.numpy() * 2), "CPU")
        f = lambda x: torch.ops.capture_test.doubled(x)  # noqa: E731
        assert_refused(f, lambda: torch.ones(2), line_of(f))


@on_both
@pytest.mark.parametrize(
    "use",
    [
        lambda t, x: x + t.empty(4),
        lambda t, x: t.empty_like(x).mul_(x),
        lambda t, x: x.new_empty(2, 4).sum(0),
    ],
    ids=["empty", "empty_like", "new_empty"],
)
def test_reading_memory_that_nothing_wrote_is_an_error(t, use):
    assert_refused(lambda x: use(t, x), lambda: t.ones(4), line_of(use))


@on_both
@twinned
def test_empty_memory_may_be_filled_piece_by_piece(t, capture):
    def f(x):
        rows, other = t.empty(3, 4), t.empty(0)
        rows[0] = x
        t.mul(x, 2, out=rows[1])
        rows[2].fill_(5)
        return rows.sum(0), t.exp(x, out=other), t.zeros_like(t.empty(2)), t.empty(0) + 1

    capture(f).settle(lambda: t.randn(4))


@on_both
@twinned
def test_writing_through_a_mask_needs_no_size(t, capture):
    def f(x):
        x[x < 0] = 0
        return x * 2

    capture(f).settle(lambda: t.randn(9))


LITERALS = {
    "list": lambda t, x: x * t.tensor([1.0, 2.0]),
    "number": lambda t, x: x * t.tensor(3),
    "nested": lambda t, x: t.tensor([[1, 2], [3, 4]], dtype=t.float64) @ x.double(),
    "booleans": lambda t, x: x.where(t.tensor([True, False]), 0),
    "NaN": lambda t, x: x + t.tensor([float("nan"), -0.0]),
    "written": lambda t, x: t.tensor([1.0, 2.0]).add_(x),
    "written through a view": lambda t, x: ((c := t.tensor([1.0, 2.0]))[1:].mul_(x[1:]), c)[1],
    "twice": lambda t, x: t.tensor([1.0, 2.0]).add_(x) * t.tensor([1.0, 2.0]),
    "as_tensor": lambda t, x: t.as_tensor([1.0, 2.0]).add_(x),
    "new_tensor": lambda t, x: x.new_tensor([1, 2]).add_(x),
    "legacy": lambda t, x: t.Tensor([1.0, 2.0]).add_(x),
    "array": lambda t, x: t.tensor(np.arange(2.0)).add_(x),
    "subscript": lambda t, x: x[[1, 0, 1]],
    "assigned": lambda t, x: (x.__setitem__(0, 5.0), x * 2)[1],
    "leaf": lambda t, x: t.autograd.grad(
        (c := t.tensor([1.0, 2.0], requires_grad=True)) ** 2, c, x
    ),
    "zeros": lambda t, x: t.zeros(2).add_(x),
    "eye": lambda t, x: t.eye(2).mul_(x),
}


@on_both
@pytest.mark.parametrize("name", LITERALS)
@twinned
def test_a_literal_is_a_fresh_constant_at_each_replay(t, capture, name):
    capture(lambda x: LITERALS[name](t, x)).settle(lambda: t.randn(2))


UNSEEN = {
    "tensor of a tensor": lambda t, x: t.tensor(x) * 2,
    "tensor of elements": lambda t, x: t.tensor([x[1], x[0]]) * 2,
    "deepcopy": lambda t, x: copy.deepcopy(x).add_(1),
    "copy": lambda t, x: copy.copy(x).add_(1) * 2,
    "pickle": lambda t, x: pickle.loads(pickle.dumps(x)) * 2,
    "parameter": lambda t, x: t.nn.Parameter(x * 2).detach() + 1,
    "from_dlpack": lambda t, x: t.from_dlpack(x * 2) + 1,
    "from_numpy": lambda t, x: t.from_numpy(np.ones(2, np.float32)).add_(x),
    "data of an intermediate": lambda t, x: (setattr(y := x * 2, "data", x * 3), y + 1)[1],
    "resized": lambda t, x: (x * 2).resize_(1) + 1,
    "format": lambda t, x: x * float(f"{x[0]:.3f}"),
}


@on_both
@pytest.mark.parametrize("name", UNSEEN)
@twinned_or_refused
@pytest.mark.filterwarnings("ignore:To copy construct")
def test_work_that_dispatches_nothing_is_right_or_refused(t, capture, name):
    step, same = capture(lambda x: UNSEEN[name](t, x)), t.randn(2)
    step.repeat(same.clone, 4)
    step.repeat(lambda: t.randn(2), 2)


@on_both
@twinned_or_refused
def test_a_tensor_over_an_array_that_outlives_the_call_shares_it(t, capture):
    array = np.ones(2, np.float32)
    step = capture(lambda x: t.from_numpy(array) * x)
    step.repeat(lambda: t.randn(2))
    array[0] = 5
    step(t.randn(2))


@on(torch)
@pytest.mark.parametrize(
    "use",
    [
        lambda x: torch.empty(0).set_(x.untyped_storage()) * 2,
        lambda x: x * x.untyped_storage()[0],
        lambda x: x.clone().apply_(lambda value: value * 2),
        lambda x: torch.from_dlpack(torch.utils.dlpack.to_dlpack(x)) * 2,
    ],
    ids=["set_", "bytes", "apply_", "to_dlpack"],
)
@twinned_or_refused
def test_pytorchs_other_ways_to_memory_are_right_or_refused(t, capture, use):
    step, same = capture(lambda x: use(x)), t.randn(2)
    step.repeat(same.clone, 4)
    step.repeat(lambda: t.randn(2), 2)


def test_memory_that_goes_round_through_a_dlpack_capsule_is_refused():
    step = opsmith.plan.capture(lambda x: torch.from_dlpack(torch.to_dlpack(x * 2)) + 1)
    with pytest.raises(RuntimeError, match=r"test_capture_refusals\.py:\d+.*DLPack"):
        step(torch.ones(2))
