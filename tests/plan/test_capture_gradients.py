"""The `grad` of the tensors that a captured function takes or closes over."""

import pytest

from harness.training import batches, training
from harness.twins import on_both, twinned, twinned_or_refused


def backward_of(t):
    w, unused = t.randn(4, 3, requires_grad=True), t.randn(2, requires_grad=True)
    return lambda x: (x @ w).tanh().sum().backward(), w, unused


@on_both
@twinned
def test_gradients_accumulate_until_they_are_cleared_outside(t, capture):
    f, w, unused = backward_of(t)
    step = capture(f, w, unused)
    for round in range(4):
        w.grad = None
        for _ in range(3):
            (step.replay if round == 3 else step)(t.randn(2, 4))


GRADIENTS = {
    "zeroed": lambda t, w: w.grad.zero_(),
    "replaced": lambda t, w: t.randn(4, 3),
    "transposed": lambda t, w: t.randn(3, 4).T,
    "part of a buffer": lambda t, w: t.randn(20)[3:15].view(4, 3),
}


@on_both
@pytest.mark.parametrize("gradient", GRADIENTS)
@twinned
def test_a_gradient_set_outside_is_added_to(t, capture, gradient):
    f, w, _ = backward_of(t)
    step = capture(f, w)
    step.settle(lambda: t.randn(2, 4))
    for _ in range(5):
        w.grad = given = GRADIENTS[gradient](t, w)
        step(t.randn(2, 4))
        capture.observe(given)


@on_both
@pytest.mark.parametrize("set_to_none", [True, False])
@pytest.mark.parametrize("when", ["first", "last"])
@twinned
def test_a_replay_sets_and_clears_gradients_as_the_function_did(t, capture, when, set_to_none):
    backward, w, unused = backward_of(t)
    optimizer = t.optim.SGD([w, unused], lr=0.1, fused=True)
    phases = [lambda x: optimizer.zero_grad(set_to_none), backward, lambda x: optimizer.step()]
    order = phases if when == "first" else phases[1:] + phases[:1]
    step = capture(lambda x: [phase(x) for phase in order], w, unused)
    step.settle(lambda: t.randn(2, 4))
    for _ in range(4):
        unused.grad = t.ones(2)
        step(t.randn(2, 4))


@on_both
@twinned
def test_zero_grad_clears_a_parameter_that_no_op_touches(t, capture):
    model = t.nn.ModuleList([t.nn.Linear(3, 2), t.nn.Linear(3, 2)])

    def f(x):
        model.zero_grad()
        model[0](x).sum().backward()

    step = capture(f, model)
    step.settle(lambda: t.randn(3))
    for _ in range(4):
        model[1].bias.grad = t.ones(2)
        step(t.randn(3))


HOLDS = {
    "itself": lambda grad: grad,
    "detached": lambda grad: grad.detach(),
    "a view": lambda grad: grad[1],
    "an array": lambda grad: grad.numpy(),
}


@on_both
@pytest.mark.parametrize("hold", HOLDS)
@twinned
def test_a_gradient_that_someone_holds_is_not_overwritten(t, capture, hold):
    f, model, _ = training(t)
    step = capture(f, model)
    step.settle(batches(t))
    held = []
    for _ in range(3):
        grad = HOLDS[hold](model[0].weight.grad)
        held.append((grad, grad.tolist()))
        del grad
        step.replay(*batches(t)())
    assert all(grad.tolist() == values for grad, values in held)


@on_both
@twinned
def test_a_held_gradient_goes_on_accumulating(t, capture):
    f, w, _ = backward_of(t)
    held = []
    step = capture(f, w, held)
    step.settle(lambda: t.randn(2, 4))
    held.append(w.grad)
    step.replay(t.randn(2, 4))


@on_both
@twinned
def test_a_returned_gradient_is_left_alone(t, capture):
    f, model, _ = training(t)
    step = capture(lambda *batch: (f(*batch), model[0].weight.grad), model)
    capture.observe([step(*batches(t)()) for _ in range(7)])


@on_both
@twinned
def test_the_last_gradient_may_be_an_argument(t, capture):
    w = t.randn(4, requires_grad=True)
    optimizer = t.optim.SGD([w])

    def f(x):
        optimizer.zero_grad()
        (w * x.flip(0)).sin().sum().backward()
        return x + w.grad

    step = capture(f, w)
    step.settle(lambda: t.randn(4))
    step.repeat(lambda: w.grad)
    step.repeat(lambda: t.randn(4))


@on_both
@twinned
def test_a_gradient_that_is_only_read_is_the_present_one(t, capture):
    w = t.randn(3, requires_grad=True)
    step = capture(lambda: t.zeros(3) if w.grad is None else w.grad * 2, w)
    for is_set in [True] * 5 + [False] * 4 + [True]:
        w.grad = t.randn(3) if is_set else None
        step()


@on_both
@twinned
def test_a_gradient_that_appears_is_seen(t, capture):
    w = t.randn(3, requires_grad=True)
    step = capture(lambda: t.zeros(3) if w.grad is None else w.grad * 2, w)
    step.settle()
    w.grad = t.randn(3)
    step.settle()


@on_both
@twinned
def test_two_parameters_with_one_gradient_get_a_tensor_each(t, capture):
    a, b = t.randn(3, requires_grad=True), t.randn(3, requires_grad=True)
    step = capture(lambda x: (a + b).backward(x), a, b)
    for _ in range(5):
        a.grad = b.grad = None
        step(x := t.randn(3))
        a.grad.add_(1)
        capture.observe(a, b, x)


@on_both
@twinned
def test_a_gradient_takes_its_parameters_strides(t, capture):
    w = t.randn(3, 4).T.requires_grad_()
    step = capture(lambda x: (w * x).sum().backward(), w)
    for _ in range(5):
        w.grad = None
        step(t.randn(4, 3))


@on_both
@twinned
def test_an_argument_gets_its_gradient(t, capture):
    step = capture(lambda x: x.sin().sum().backward())
    step.settle(lambda: t.randn(3, requires_grad=True))
    x = t.randn(3, requires_grad=True)
    step.settle(lambda: x)
    step(t.randn(3, requires_grad=True))


@on_both
@twinned
def test_requires_grad_set_on_an_argument_inside_reaches_the_caller(t, capture):
    def f(x):
        x.requires_grad_().sin().sum().backward()
        return x.grad.sign()

    capture(f).settle(lambda: t.randn(3))


@on_both
@pytest.mark.parametrize("given", ["argument", "state"])
@twinned_or_refused
def test_a_gradient_flows_to_what_a_tensor_was_made_from(t, capture, given):
    leaves = [t.randn(3, requires_grad=True) for _ in range(2)]
    made = leaves[0] * 2
    step = capture(lambda x: (x * made).sum().backward(retain_graph=True), leaves)
    for leaf in [leaves[0]] * 5 + [leaves[1]] * 2:
        step(leaf * t.randn(3) if given == "argument" else t.randn(3))


@on_both
@pytest.mark.parametrize("value", ["None", "computed", "argument", "another"])
@twinned_or_refused
def test_assigning_a_gradient_inside_is_replayed_or_refused(t, capture, value):
    w, other = t.randn(3, requires_grad=True), t.randn(3)

    def f(x):
        w.grad = {"None": None, "computed": x * 2, "argument": x, "another": other}[value]

    step = capture(f, w, other)
    for _ in range(6):
        w.grad = t.randn(3)
        step(t.randn(3))
