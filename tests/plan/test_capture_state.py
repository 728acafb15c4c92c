"""Tensors that a captured function closes over."""

import copy
import gc
import re
import weakref

import pytest
import torch

import opsmith
from harness.training import batches, network, training
from harness.twins import NAMES_A_LINE, on_both, twinned, twinned_or_refused

EDITS = {
    "in place": lambda t, w: w.mul_(2),
    "through a view": lambda t, w: w[1].zero_(),
    "through .data": lambda t, w: w.data.add_(1),
    "through NumPy": lambda t, w: w.numpy().fill(3),
}


@on_both
@pytest.mark.parametrize("edit", EDITS)
@twinned
def test_a_change_in_place_is_seen_without_recording(t, capture, edit):
    w = t.randn(17, 17)
    step = capture(lambda x: (x @ w.T + w.exp().sum(0), w * 2), w)
    step.settle(lambda: t.randn(3, 17))
    EDITS[edit](t, w)
    step.replay(t.randn(3, 17))


REPLACEMENTS = {
    "alike": lambda t, w: t.randn(4, 4),
    "offset": lambda t, w: t.randn(5, 4)[1:],
    "transposed": lambda t, w: w.T,
    "shape": lambda t, w: t.randn(2, 4),
    "dtype": lambda t, w: w.double(),
}


@on_both
@pytest.mark.parametrize("replacement", REPLACEMENTS)
@twinned
def test_assigning_data_takes_effect(t, capture, replacement):
    w = t.randn(4, 4)
    step = capture(lambda x: w[1:].add_(x).sum(0) + w[0], w)
    step.settle(lambda: t.randn(4))
    old = w.detach()
    w.data = REPLACEMENTS[replacement](t, w)
    step.settle(lambda: t.randn(4))
    capture.observe(old)


@on_both
@pytest.mark.parametrize("edit", ["t_", "unsqueeze_", "resize_"])
@twinned
def test_a_change_of_shape_in_place_takes_effect(t, capture, edit):
    w = t.randn(3, 3)
    step = capture(lambda x: w * x, w)
    step.settle(lambda: t.randn(3))
    getattr(w, edit)(*{"t_": (), "unsqueeze_": (0,), "resize_": (900, 3)}[edit])
    w.normal_()
    step.settle(lambda: t.randn(3))


@on_both
@twinned
def test_state_that_moves_to_new_memory_is_followed(t, capture):
    w = t.randn(3)
    step = capture(lambda x: w.add_(x) * 2, w)
    step.settle(lambda: t.randn(3))
    w.resize_(100_000).resize_(3).normal_()
    step.repeat(lambda: t.randn(3))


@on_both
@twinned
def test_state_that_comes_to_overlap_other_state_is_seen(t, capture):
    a, b = t.randn(4), t.randn(4)
    step = capture(lambda x: b * 2 + a.add_(x) * b, a, b)
    step.settle(lambda: t.randn(4))
    b.data = a
    step.settle(lambda: t.randn(4))
    b.data = t.randn(4)
    step.settle(lambda: t.randn(4))


@on_both
@twinned
def test_views_of_one_buffer_see_each_others_writes(t, capture):
    flat = t.randn(12)
    head, grid, bits = flat[:6], flat.view(3, 4).T, flat.view(t.int32)

    def f(x):
        before = grid * 2
        head.copy_(x)
        return before - grid, bits & 255

    capture(f, flat).settle(lambda: t.randn(6))


@on_both
@twinned
def test_state_that_is_only_written_is_still_written(t, capture):
    last, previous, count = t.zeros(3), t.zeros(3), t.zeros((), dtype=t.int64)

    def f(x):
        previous.copy_(last)
        t.mul(x, 2, out=last)
        count.add_(1)

    capture(f, last, previous, count).settle(lambda: t.randn(3))


@on_both
@twinned
def test_state_may_index_other_state(t, capture):
    ring, place = t.zeros(4, 3), t.zeros(1, dtype=t.int64)

    def f(x):
        ring.index_copy_(0, place, x[None])
        place.add_(1).remainder_(4)
        return ring.mean(0)

    capture(f, ring, place).settle(lambda: t.randn(3))


@on_both
@twinned
def test_state_that_the_first_call_makes_is_kept(t, capture):
    cache = {}

    def f(x):
        if not cache:
            cache["mean"] = t.zeros_like(x)
        return cache["mean"].lerp_(x, 0.5) * 2

    step = capture(f, cache)
    step.settle(lambda: t.randn(3))
    cache["mean"].fill_(4)
    step.replay(t.randn(3))


@on_both
def test_a_tensor_carried_between_calls_in_a_python_variable_is_right_or_refused(t):
    total = t.zeros(())

    @opsmith.plan.capture
    def step(x):
        nonlocal total
        total = total + x
        return total * 1

    for count in range(1, 20):
        try:
            result = step(t.ones(()))
        except RuntimeError as error:
            assert re.search(NAMES_A_LINE, str(error))
            break
        assert result.item() == count


@on_both
def test_a_plan_keeps_its_state_alive_and_lets_go_of_it(t):
    class Holder:
        def __init__(self):
            self.w = t.full((1000,), 2.0)

        def f(self, x):
            return (self.w * x).sum()

    holder = Holder()
    step, alive = opsmith.plan.capture(holder.f), weakref.ref(holder)
    holder.step = step
    del holder
    assert [step(t.ones(())).item() for _ in range(4)] == [2000] * 4
    del step
    gc.collect()
    assert alive() is None


@on_both
@pytest.mark.parametrize("written", ["state", "argument"])
@twinned
def test_a_replays_write_stops_a_backward_pass_that_saved_the_old_values(t, capture, written):
    tensors = {"state": t.randn(3), "argument": t.randn(3)}
    step = capture(lambda x: (tensors["state"][1:].add_(1), x[1:].add_(1))[0] * 2)
    step.settle(lambda: t.randn(3))
    loss = (t.randn(3, requires_grad=True) * tensors[written]).sum()
    step.replay(tensors["argument"])
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        loss.backward()


@on_both
@twinned
def test_a_replay_that_only_reads_lets_such_a_backward_pass_run(t, capture):
    w, x, leaf = t.randn(3), t.randn(3), t.randn(3, requires_grad=True)
    step = capture(lambda x: (x * w).relu_())
    step.settle(lambda: t.randn(3))
    loss = (leaf * w * x).sum()
    step.replay(x)
    capture.observe(t.autograd.grad(loss, leaf))


@on_both
@pytest.mark.parametrize("dtypes", [["float64"], ["float64", "float32"]], ids="-".join)
@twinned
def test_converting_a_module_takes_effect(t, capture, dtypes):
    model = network(t)
    model.register_buffer("scale", t.randn(3))

    def f(x):
        loss = (model(x.to(model.scale.dtype)) * model.scale).square().mean()
        loss.backward()
        return loss.detach()

    step = capture(f, model, precision=torch.float32)
    step.settle(lambda: t.randn(8, 5))
    for dtype in dtypes:
        model.to(getattr(t, dtype))
    step.settle(lambda: t.randn(8, 5))


@on_both
@twinned
def test_converting_a_module_to_channels_last_takes_effect(t, capture):
    model = t.nn.Conv2d(3, 4, 2).requires_grad_(False)
    step = capture(lambda x: model(x).flatten(1), model)
    step.settle(lambda: t.randn(2, 3, 4, 4))
    model.to(memory_format=t.channels_last)
    step.settle(lambda: t.randn(2, 3, 4, 4))


@on_both
@twinned
def test_loading_a_modules_weights_is_seen_without_recording(t, capture):
    f, model, optimizer = training(t)
    step = capture(f, model, optimizer)
    step.settle(batches(t))
    model.load_state_dict(network(t).state_dict())
    step.replay(*batches(t)())


@on_both
@twinned
def test_loading_a_modules_weights_by_assignment_takes_effect(t, capture):
    model = network(t)
    step = capture(lambda x: model(x).square().mean().backward(), model)
    step.settle(lambda: t.randn(8, 5))
    old = [*model.parameters(), *model.buffers()]
    model.load_state_dict(network(t).state_dict(), assign=True)
    step.settle(lambda: t.randn(8, 5))
    capture.observe(old)


@on_both
@pytest.mark.parametrize(("name", "settings"), [("AdamW", {}), ("SGD", {"momentum": 0.9})])
@twinned
def test_loading_an_optimisers_state_takes_effect(t, capture, name, settings):
    f, model, optimizer = training(t, name, **settings)
    step = capture(f, model, optimizer)
    fresh = copy.deepcopy(optimizer.state_dict())
    step(*batches(t)())
    early = copy.deepcopy(optimizer.state_dict())
    for saved in (early, fresh):
        step.settle(batches(t))
        optimizer.load_state_dict(saved)
    step.settle(batches(t))


@on_both
@twinned
def test_freezing_and_thawing_parameters_takes_effect(t, capture):
    f, model, optimizer = training(t)
    step = capture(f, model, optimizer)
    for is_trained in (False, True, False):
        model[0].weight.requires_grad_(is_trained)
        step.repeat(batches(t))
    step.replay(*batches(t)())


@on_both
@twinned_or_refused
def test_assigning_data_inside_is_replayed_or_refused(t, capture):
    w = t.randn(3, requires_grad=True)

    def f(x):
        w.data = w.data - 0.1 * x
        return w.detach() * 2

    capture(f, w).repeat(lambda: t.randn(3), 6)


@on_both
@twinned
def test_writing_through_data_inside_is_replayed(t, capture):
    w = t.randn(3, requires_grad=True)

    def f(x):
        (w * x).square().sum().backward()
        w.data.sub_(0.1 * w.grad.data)
        w.grad.data.zero_()

    capture(f, w).settle(lambda: t.randn(3))


@on_both
@twinned_or_refused
def test_a_change_to_the_shape_of_state_inside_is_replayed_or_refused(t, capture):
    w = t.randn(3, 3)
    capture(lambda x: w.t_() * x, w).repeat(lambda: t.randn(3), 8)


@on_both
@twinned_or_refused
def test_freezing_state_inside_is_replayed_or_refused(t, capture):
    w = t.randn(3, requires_grad=True)
    step = capture(lambda x: w.requires_grad_(False) * x, w)
    for _ in range(5):
        w.requires_grad_()
        step(t.randn(3))
