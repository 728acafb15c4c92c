"""What selects a plan, and what a call gives back."""

import collections
import math

import numpy as np
import pytest
import torch

import opsmith
from harness.snapshots import seen_by_torch
from harness.twins import on, on_both, twinned, twinned_or_refused

Pair = collections.namedtuple("Pair", "first second")


@on_both
@twinned
def test_tensors_are_found_in_tuples_lists_and_dicts(t, capture):
    def f(nest, *, extra):
        total = nest["a"][0] - nest["a"][1][0] * nest["b"].second
        return {"total": total, "rest": [(total / extra, None), 3, "text"], "pair": Pair(-total, 1)}

    def nest():
        return {"a": [t.randn(3), (t.randn(3),)], "b": Pair(None, t.randn(3))}

    step = capture(f)
    step.settle(nest, extra=t.randn(3))
    step.replay(nest(), extra=t.randn(3))


@on_both
@twinned
def test_names_and_their_order_are_not_confused(t, capture):
    step = capture(lambda a=1, b=2, **rest: t.cat([t.ones(2) * a - b, *rest.values()]))
    for names in ["ab", "ba", "a", "b", "cd", "dc"] * 4:
        step(**{name: t.randn(2) for name in names})


@on_both
@twinned
def test_the_kind_of_container_selects_the_plan(t, capture):
    step = capture(lambda xs: xs[0] * 2 if isinstance(xs, list) else xs[0] - len(xs))
    for kind in [list, tuple, lambda xs: dict(enumerate(xs)), lambda xs: (*xs, None)] * 4:
        step(kind([t.randn(3)]))


FORMS = {
    "size": lambda t: t.randn(5, 4),
    "rank": lambda t: t.randn(4, 4, 1),
    "empty": lambda t: t.randn(0, 4),
    "transposed": lambda t: t.randn(4, 4).T,
    "gaps": lambda t: t.randn(4, 8)[:, ::2],
    "expanded": lambda t: t.randn(4).expand(4, 4),
    "float64": lambda t: t.randn(4, 4, dtype=t.float64),
    "int32": lambda t: t.randint(9, (4, 4), dtype=t.int32),
    "requires_grad": lambda t: t.randn(4, 4, requires_grad=True),
}


@on_both
@pytest.mark.parametrize("form", FORMS)
@twinned
def test_an_arguments_form_selects_the_plan(t, capture, form):
    def f(x):
        y = x.detach()
        return y * len(x) + x.requires_grad, y.reshape(-1).cumsum(0) + x.stride(0)

    step = capture(f)
    step.settle(lambda: t.randn(4, 4))
    step.settle(lambda: FORMS[form](t))
    step.replay(t.randn(4, 4))


@on_both
@twinned
def test_lazily_conjugated_and_negated_arguments_are_told_apart(t, capture):
    step = capture(lambda z: z * 2 + 1)
    for view in (lambda z: z, lambda z: z.conj(), lambda z: z.imag, lambda z: z.conj().imag):
        step.repeat(lambda view=view: view(t.randn(5, dtype=t.complex64)))


@on_both
def test_the_device_selects_the_plan(t):
    step = opsmith.plan.capture(lambda x: x + t.ones(3, device=x.device))
    for device in ["cpu"] * 4 + ["meta"] * 4 + ["cpu"]:
        assert step(t.zeros(3, device=device)).device.type == device


@twinned
def test_one_function_serves_both_libraries(capture):
    step = capture(lambda x: x.sin() * 2)
    for t in (opsmith, torch, opsmith):
        step.settle(lambda t=t: t.randn(3))


@on_both
@pytest.mark.parametrize(
    "values",
    [(2, 3), (1, 1.0, True), (0.0, -0.0), (-1, -2), (math.nan, math.inf), (2**53, 2**53 + 1)],
    ids=str,
)
@twinned
def test_numbers_that_compare_or_hash_alike_select_their_own_plans(t, capture, values):
    step = capture(lambda x, k: (x * k, 1 / (x.float() * k)))
    for value in values:
        step.settle(lambda value=value: (t.rand(4) < 2, value))
    step.replay(t.rand(4) < 2, values[0])


@on_both
@twinned
def test_other_plain_values_select_the_plan(t, capture):
    step = capture(lambda x, how, dtype, dims: getattr(x.to(dtype), how)(dims))
    for rest in [("sum", t.float32, [0]), ("mean", t.float32, [0]), ("sum", t.float64, [0])]:
        step.settle(lambda rest=rest: (t.randn(3, 3), *rest))
    dims = [0]
    step.replay(t.randn(3, 3), "sum", t.float32, dims)
    dims[0] = 1
    step(t.randn(3, 3), "sum", t.float32, dims)


@on_both
def test_an_array_argument_that_changes_in_place_is_seen_or_refused(t):
    step, array = opsmith.plan.capture(lambda x, array: x * float(array[0])), np.ones(1)
    for value in [1, 1, 1, 1, 2, 3]:
        array[0] = value
        try:
            result = step(t.ones(()), array)
        except (TypeError, RuntimeError) as error:
            assert "ndarray" in str(error)
        else:
            assert result.item() == value


@on_both
@twinned
def test_batches_sliced_at_any_offset_share_a_plan(t, capture):
    data, labels = t.randn(40, 3), t.arange(40)
    step = capture(lambda x, y: (x[1:].T.exp() * y[:-1], x.add_(1).sum(0)), data, labels)
    step.settle(lambda: (data[2:6], labels[2:6]))
    for start in (0, 1, 7, 36, 2):
        step.replay(data[start : start + 4], labels[start : start + 4])


@on_both
@pytest.mark.parametrize("offset", [None, 0, 5])
@twinned_or_refused
def test_as_strided_counts_its_offset_from_the_start_of_the_storage(t, capture, offset):
    data = t.randn(40)
    step = capture(lambda x: x.as_strided((2, 2), (1, 2), offset) * 2)
    for start in (4, 4, 4, 4, 5, 0, 30):
        step(data[start : start + 6])


@on_both
@twinned_or_refused
def test_a_storage_offset_that_python_reads_is_not_frozen(t, capture):
    data = t.randn(40)
    step = capture(lambda x: x.as_strided((3,), (1,), x.storage_offset() + 1) * 2)
    for start in (4, 4, 4, 4, 5, 0, 30):
        step(data[start : start + 6])


OVERLAPS = {
    "apart": lambda a, b: (a[:4], b[:4]),
    "one object": lambda a, b: (a[:4],) * 2,
    "equal views": lambda a, b: (a[:4], a[:4]),
    "shifted by 1": lambda a, b: (a[:4], a[1:5]),
    "shifted by 2": lambda a, b: (a[:4], a[2:6]),
    "shifted back": lambda a, b: (a[1:5], a[:4]),
    "side by side": lambda a, b: (a[:4], a[4:]),
}


@on_both
@pytest.mark.parametrize("first", OVERLAPS)
@twinned
def test_how_arguments_overlap_selects_the_plan(t, capture, first):
    def f(x, y):
        before = y * 2
        x.mul_(3).add_(1)
        return before + y

    step = capture(f)
    step.settle(lambda: OVERLAPS[first](t.randn(8), t.randn(8)))
    for overlap in OVERLAPS.values():
        step.repeat(lambda overlap=overlap: overlap(t.randn(8), t.randn(8)), 3)


@on_both
@twinned
def test_arguments_overlap_though_their_storages_differ(t, capture):
    def shared():
        array = t.randn(6).numpy()
        return t.from_numpy(array[:4]), t.from_numpy(array[2:])

    step = capture(lambda x, y: y * 2 + x.add_(1) * y)
    step.settle(lambda: (t.randn(4), t.randn(4)))
    step.repeat(shared)


@on_both
@pytest.mark.parametrize("writes", ["nothing", "argument", "state"])
@pytest.mark.parametrize("first", ["other", "state", "view"])
@twinned
def test_an_argument_may_be_state_or_overlap_it(t, capture, first, writes):
    memory = t.randn(6)
    w = memory[:4]

    def f(x):
        before = x - 2 * w
        if writes != "nothing":
            (x if writes == "argument" else w).mul_(0.5).add_(1)
        return before + x * w

    given = {"other": lambda: t.randn(4), "state": lambda: w, "view": lambda: memory[2:]}
    step = capture(f, memory)
    for kind in (first, *given):
        step.repeat(given[kind])
    step.settle(given["other"])


@on_both
@twinned
def test_a_parameter_passed_as_an_argument_gets_both_gradients(t, capture):
    w = t.randn(3, requires_grad=True)
    step = capture(lambda x: (x * w.sin()).sum().backward(), w)
    step.repeat(lambda: w)
    step.repeat(lambda: t.randn(3, requires_grad=True))
    step.repeat(lambda: w)


@on_both
@twinned
def test_one_tensor_given_while_recording_is_not_taken_for_state(t, capture):
    x, step = t.randn(3), capture(lambda x: x * 2 + 1)
    step.settle(lambda: x)
    step.repeat(lambda: t.randn(3))


@on_both
@twinned_or_refused
def test_a_change_to_an_arguments_shape_reaches_the_caller(t, capture):
    capture(lambda x: x.t_().unsqueeze_(0) * 2).repeat(lambda: t.randn(2, 3))


@on_both
@twinned_or_refused
def test_an_out_argument_that_must_grow_does_so(t, capture):
    capture(lambda x, out: t.add(x, 1, out=out) * 2).repeat(lambda: (t.randn(3), t.zeros(0)))


@on_both
def test_a_change_to_a_list_argument_is_made_or_refused(t):
    step = opsmith.plan.capture(lambda xs: xs.append(xs[0] * 2))
    for value in range(5):
        xs = [t.full((), value)]
        try:
            step(xs)
        except RuntimeError as error:
            assert "argument" in str(error)
        else:
            assert [x.item() for x in xs] == [value, 2 * value]


@on_both
@twinned
def test_the_grad_mode_selects_the_plan(t, capture):
    w = t.randn(3, requires_grad=True)

    def f(x):
        loss = (x * w).sum()
        if loss.requires_grad:
            loss.backward()
        return loss.detach() + t.is_inference_mode_enabled()

    step = capture(f, w)
    for mode in (t.enable_grad, t.no_grad, t.inference_mode, t.enable_grad, t.no_grad):
        with mode():
            step.settle(lambda: t.randn(3))


@on_both
@pytest.mark.parametrize("mode", ["no_grad", "inference_mode"])
@twinned
def test_a_mode_may_be_entered_inside(t, capture, mode):
    model = t.nn.Linear(3, 2)
    step = capture(getattr(t, mode)()(lambda x: model(x).tanh()), model)
    step.settle(lambda: t.randn(4, 3))
    capture.observe(t.is_grad_enabled(), t.is_inference_mode_enabled())


@on_both
@twinned
def test_inference_tensors_serve_as_arguments_and_state(t, capture):
    with t.inference_mode():
        total = t.zeros(3)
        step = capture(lambda x: total.add_(x) * 2, total)
        step.settle(lambda: t.randn(3))
    capture(lambda x: total * x).settle(lambda: t.randn(3))


@on_both
@twinned
def test_the_autocast_mode_selects_the_plan(t, capture):
    model = t.nn.Linear(8, 4).requires_grad_(False)
    step = capture(lambda x: model(x).relu(), model)
    for dtype in (None, t.bfloat16, t.float16, None):
        with t.autocast("cpu", dtype=dtype, enabled=dtype is not None):
            step.settle(lambda: t.randn(2, 8))


@on_both
@twinned
def test_the_default_dtype_is_not_frozen(t, capture):
    step = capture(lambda n: n / 3 + t.ones(2))
    step.settle(lambda: t.randint(9, (2,)))
    t.set_default_dtype(t.float64)
    try:
        step.repeat(lambda: t.randint(9, (2,)))
    finally:
        t.set_default_dtype(t.float32)


RESULTS = {
    "computed": lambda t, x, w: x * w,
    "view of an intermediate": lambda t, x, w: (x * w)[1:],
    "constant": lambda t, x, w: t.arange(4.0) * 2,
    "literal": lambda t, x, w: t.tensor([1.0, 2.0]),
    "expanded": lambda t, x, w: (x * w).sum().expand(3),
    "argument": lambda t, x, w: x,
    "view of an argument": lambda t, x, w: x[::2],
    "state": lambda t, x, w: w.add_(x),
    "view of state": lambda t, x, w: w.add_(x).view(2, 2).T,
}


@on_both
@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("name", RESULTS)
def test_results_are_new_tensors_that_later_calls_leave_alone(t, name, optimize):
    w = t.randn(4)
    step = opsmith.plan.capture(lambda x: RESULTS[name](t, x, w), optimize=optimize)
    kept = []
    for _ in range(7):
        x = t.randn(4)
        expected = RESULTS[name](t, x, w.clone()).tolist()
        kept.append((step(x), expected, x))
    assert all(result.tolist() == expected for result, expected, _ in kept)
    tensors = [w, *(tensor for result, _, x in kept for tensor in (result, x))]
    assert len({seen_by_torch(x).untyped_storage().data_ptr() for x in tensors}) == len(tensors)


@on_both
@pytest.mark.parametrize("name", ["computed", "constant", "literal"])
@twinned
def test_writing_to_a_result_changes_no_later_one(t, capture, name):
    w = t.randn(4)
    step = capture(lambda x: RESULTS[name](t, x, w), w)
    for _ in range(6):
        step(t.randn(4)).fill_(7)


@on_both
@twinned
def test_results_share_memory_with_each_other_only_if_eager_ones_do(t, capture):
    step = capture(lambda x: (x.sin(), x.sin(), (y := x * 2), y.clone(), y + 0))
    results = step.settle(lambda: t.randn(3))
    for number, result in enumerate(results):
        result.fill_(number)
    capture.observe(results)


@on_both
@twinned
def test_a_result_may_be_the_next_argument(t, capture):
    step, state = capture(lambda q, p: (q + 0.1 * p, p - 0.1 * q.sin())), (t.randn(9), t.randn(9))
    for call in [step] * 2 + [step.replay] * 6:
        state = call(*state)


@on_both
@twinned
def test_named_results_keep_their_fields(t, capture):
    result = capture(lambda x: x.max(0)).settle(lambda: t.randn(3, 4))
    capture.observe(result.values, result.indices)


@on_both
@twinned
def test_containers_in_a_result_are_new_too(t, capture):
    step = capture(lambda x: {"items": [x + 1], "plain": [1, 2]})
    for _ in range(5):
        result = step(t.randn(2))
        result["items"].clear()
        result["plain"].append(3)


@on(torch)
@twinned
def test_a_parameter_argument_gives_plain_tensors(t, capture):
    step = capture(lambda p: p.detach() * 2)
    capture.observe(type(step.settle(lambda: t.nn.Parameter(t.randn(3)))).__name__)
