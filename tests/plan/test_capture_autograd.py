"""Backward passes inside a captured function."""

import pytest
import torch
from torch.utils.checkpoint import checkpoint

from harness.twins import on, on_both, twinned, twinned_or_refused


@on_both
@pytest.mark.parametrize("order", [1, 2, 3, 4])
@twinned
def test_gradients_of_any_order_replay(t, capture, order):
    model = t.nn.Sequential(t.nn.Linear(1, 9), t.nn.Tanh(), t.nn.Linear(9, 1)).double()

    def f(x):
        model.zero_grad()
        x = x.detach().requires_grad_()
        u = model(x) * x.sin()
        for _ in range(order):
            (u,) = t.autograd.grad(u.sum(), x, create_graph=True)
        u.square().mean().backward()
        return u.detach(), x.grad

    capture(f, model).settle(lambda: t.rand(17, 1, dtype=t.float64))


@on_both
@pytest.mark.parametrize("name", ["abs", "relu", "sign", "floor"])
@twinned
def test_second_derivatives_pass_through_kinks_and_steps(t, capture, name):
    def f(x):
        (slope,) = t.autograd.grad((getattr(x, name)() * x.sin()).sum(), x, create_graph=True)
        return t.autograd.grad(slope.sum(), x)

    capture(f).settle(lambda: t.randn(9, requires_grad=True))


@on_both
@twinned
def test_one_graph_serves_several_backward_passes(t, capture):
    w, unused = t.randn(3, 3, requires_grad=True), t.randn(2, requires_grad=True)

    def f(x):
        hidden = x @ w
        hidden.retain_grad()
        y = hidden.tanh()
        rows = [t.autograd.grad(y[i], [w, unused], None, True, allow_unused=True) for i in (0, 1)]
        y.backward(x)
        return rows, hidden.grad

    capture(f, w, unused).settle(lambda: t.randn(3))


@on_both
@twinned
def test_gradients_pass_through_writes_to_views(t, capture):
    def f(x):
        y = x * 2
        y[1:, ::2].mul_(x[0, ::2])
        y.diagonal().zero_()
        y.T[0] += x[2]
        return t.autograd.grad(y.sin().sum(), x)

    capture(f).settle(lambda: t.randn(5, 4)[1:].requires_grad_())


@on_both
@twinned
def test_a_custom_function_replays_without_its_python(t, capture):
    runs = []

    class Rounded(t.autograd.Function):
        @staticmethod
        def forward(ctx, x, slope):
            runs.append("forward")
            ctx.save_for_backward(x)
            ctx.slope = slope
            return x.round()

        @staticmethod
        def backward(ctx, gradient):
            runs.append("backward")
            return gradient * ctx.saved_tensors[0].cos() * ctx.slope, None

    step = capture(lambda x: t.autograd.grad((Rounded.apply(x, 3) * x).sum(), x))
    step.settle(lambda: t.randn(9, requires_grad=True))
    assert runs == ["forward", "backward"] * step.f.runs


@on_both
@twinned
def test_a_custom_function_may_write_to_its_input_or_return_it(t, capture):
    class Doubled(t.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            ctx.mark_dirty(x)
            return x.mul_(2)

        @staticmethod
        def backward(ctx, gradient):
            return gradient * 2

    class Reversed(t.autograd.Function):
        @staticmethod
        def forward(ctx, x):
            return x

        @staticmethod
        def backward(ctx, gradient):
            return -gradient

    step = capture(lambda x: Reversed.apply(Doubled.apply(x + 1)).square().sum().backward())
    step.settle(lambda: t.randn(9, requires_grad=True))


@on_both
@twinned
def test_what_hooks_do_to_tensors_is_replayed(t, capture):
    model, seen, runs = t.nn.Linear(3, 2), t.zeros(2), []
    model.register_forward_hook(lambda module, inputs, output: runs.append(1) or output * 3)
    model.weight.register_hook(lambda gradient: gradient.clamp(-0.5, 0.5))

    def note(gradient):
        seen.add_(gradient)

    def f(x):
        y = model(x)
        y.register_hook(note)
        y.square().sum().backward()

    step = capture(f, model, seen)
    step.settle(lambda: t.randn(3))
    assert len(runs) == step.f.runs


def follow_zeros_and_ties(t, capture, use):
    def matrix(zeros=0, ties=False):
        x = t.rand(3, 3, dtype=t.float64) + t.eye(3) * 2
        x.view(-1)[:zeros] = 0
        return (x.fill_diagonal_(4) if ties else x).requires_grad_()

    step = capture(lambda x: t.autograd.grad(use(x).sum(), x))
    step.repeat(matrix)
    for options in ({"zeros": 1}, {"zeros": 2}, {"ties": True}, {}):
        step.repeat(lambda options=options: matrix(**options), 3)


@on_both
@pytest.mark.parametrize(
    ("name", "rest"),
    [("max", ()), ("median", ()), ("prod", (1,)), ("cumprod", (1,)), ("det", ()), ("norm", ())],
    ids=str,
)
@twinned
def test_a_backward_pass_that_reads_values_inside_libtorch_follows_them(t, capture, name, rest):
    follow_zeros_and_ties(t, capture, lambda x: getattr(x, name)(*rest))


@on_both
@pytest.mark.parametrize(
    "use",
    [lambda x: x.prod(), lambda x: x.masked_fill(x > 1, x[0, 0])],
    ids=["prod", "masked_fill"],
)
@twinned_or_refused
def test_a_backward_pass_with_a_size_that_depends_on_data_is_right_or_refused(t, capture, use):
    follow_zeros_and_ties(t, capture, use)


@on(torch)
@pytest.mark.parametrize("use_reentrant", [False, True])
@pytest.mark.parametrize("p", [0, 0.5])
@twinned_or_refused
def test_checkpointing_draws_the_same_mask_twice(t, capture, p, use_reentrant):
    block = t.nn.Sequential(t.nn.Linear(9, 9), t.nn.Dropout(p), t.nn.Tanh())

    def f(x):
        block.zero_grad()
        y = t.nn.functional.dropout(checkpoint(block, x, use_reentrant=use_reentrant))
        y.sum().backward()
        return y.detach() + t.rand(9)

    capture(f, block).repeat(lambda: t.randn(4, 9, requires_grad=True), 7)


@on(torch)
@pytest.mark.parametrize(
    "transform",
    [
        lambda f: torch.func.grad(lambda x: f(x).sum()),
        lambda f: torch.func.vmap(f),
        lambda f: torch.func.jacrev(f),
        lambda f: torch.func.jacfwd(f),
        lambda f: lambda x: torch.autograd.functional.jacobian(f, x),
    ],
    ids=["grad", "vmap", "jacrev", "jacfwd", "jacobian"],
)
@twinned_or_refused
def test_pytorchs_transforms_are_right_or_refused(t, capture, transform):
    transformed = transform(lambda x: x.sin() * x.sum())
    capture(lambda x: transformed(x)).repeat(lambda: t.randn(3, 2))


@on_both
@twinned_or_refused
@pytest.mark.filterwarnings("ignore:Using backward")
def test_a_gradient_left_with_a_graph_is_right_or_refused(t, capture):
    step = capture(lambda x: x.sin().sum().backward(create_graph=True))
    step.repeat(lambda: t.randn(3, requires_grad=True))


@on_both
@twinned_or_refused
def test_a_write_that_gives_an_argument_a_history_is_right_or_refused(t, capture):
    w = t.randn(3, requires_grad=True)
    capture(lambda x: x.mul_(w).detach() * 2).repeat(lambda: t.randn(3))
