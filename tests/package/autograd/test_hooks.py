"""Hooks on a tensor's gradient."""

import copy
import pickle
import weakref

import pytest

import opsmith
from harness.porting import assert_ports

PRELUDE = "x, seen = t.randn(4, requires_grad=True), []\nnote = lambda k: lambda g: seen.append(k) or g * k\n"


@pytest.mark.parametrize(
    "program",
    [
        "hs = [x.register_hook(note(k)) for k in (2, 3, 5)]; hs[1].remove(); hs[1].remove(); x.register_hook(note(7)); x.sum().backward(); seen, x.grad",
        "a, b = x.chunk(2); a.register_hook(note(2)); b.register_hook(note(3)); (a + b).sum().backward(); sorted(seen), x.grad",
        "y = x * 1; early = y.register_hook(note(2)); y.mul_(2); y.register_hook(note(3)); early.remove(); y.sum().backward(); seen, x.grad",
        "y = x * 1; y.register_hook(note(2)); y.mul_(2); y.register_hook(note(3)); y.sum().backward(); seen, x.grad",
        "y = x * 1; h = y.register_hook(note(2)); z = y.sum(); del y; h.remove(); z.backward(); seen, x.grad",
        "h = x.register_hook(lambda g: h.remove() or g * 2); x.sum().backward(); x.sum().backward(); x.grad",
        "y = x * 1; y.retain_grad(); y.register_hook(note(2)); y.sum().backward(); y.grad, x.grad",
        "x.register_hook(note(2)); t.autograd.grad(x.sum(), x), x.grad",
    ],
)
def test_hooks_run_as_in_pytorch(program):
    assert_ports(PRELUDE + program, fails=False)


def test_removing_a_hook_lets_go_of_it():
    x, payload = opsmith.ones(1, requires_grad=True), {1}
    alive, handle = weakref.ref(payload), x.register_hook(lambda grad, kept=payload: grad)
    del payload
    assert alive() is not None
    handle.remove()
    assert alive() is None


def test_a_handle_keeps_no_hook_alive():
    payload = {1}
    alive = weakref.ref(payload)
    handle = opsmith.ones(1, requires_grad=True).register_hook(lambda grad, kept=payload: grad)
    del payload
    assert alive() is None
    handle.remove()


@pytest.mark.parametrize(
    "hook",
    [
        lambda grad: grad[:1],
        lambda grad: grad.double(),
        lambda grad: grad.resize_(1, 1) is None or None,
        lambda grad: setattr(grad, "data", grad.half()),
    ],
)
def test_a_hook_cannot_change_what_the_gradient_is(hook):
    y = opsmith.ones(100, 8, requires_grad=True).softmax(1)
    y.register_hook(hook)
    with pytest.raises(
        RuntimeError, match=r"given a gradient that is float32\[100, 8\] on cpu, but left"
    ):
        y.backward(opsmith.ones(100, 8))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_module_that_keeps_a_handle_can_be_copied(duplicate):
    layer = opsmith.nn.Linear(1, 1)
    layer.handle = layer.bias.register_hook(lambda grad: grad * 3)
    duplicate(layer).handle.remove()
    layer.bias.sum().backward()
    assert layer.bias.grad.tolist() == [3]
