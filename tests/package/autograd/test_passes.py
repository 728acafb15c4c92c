import threading

import pytest

import opsmith
from harness.porting import assert_ports

LEAVES = "x, w = t.randn(3, requires_grad=True), t.randn(3, requires_grad=True)\n"


@pytest.mark.parametrize(
    "program",
    [
        "z = (x * w).sum(); z.backward(retain_graph=True); z.backward(); x.grad, x.grad is x.grad, z.grad_fn.name(), x.grad_fn",
        "(x * w).backward(t.arange(3.0), inputs=[w]); x.grad, w.grad",
        "t.autograd.backward([x.sum(), w * w], [None, t.ones(3)]); x.grad, w.grad",
        "(g,) = t.autograd.grad((x**3).sum(), x, create_graph=True); g, t.autograd.grad(g.sum(), x), x.grad",
        "t.autograd.grad(x.sum(), [x, w], allow_unused=True), t.autograd.grad(x.sum(), w, materialize_grads=True)",
        "h = x * 2; h.retain_grad(); h.square().sum().backward(); h.grad, h.is_leaf, h.retains_grad, h.detach()",
        "x.grad = t.ones(3); x.sum().backward(); a = x.grad; x.grad = None; a, x.grad",
        "handle = x.register_hook(lambda g: g * 2); x.sum().backward(); handle.remove(); x.sum().backward(); x.grad",
        "z = t.zeros(4); z[[0, 2, 3]] = x; z[z > 0] *= w[0]; z.sum().backward(); x.grad, w.grad",
        "with t.no_grad():\n a = x * 2\n with t.enable_grad(): b = x * 2\na, b, t.is_grad_enabled()",
        "with t.set_grad_enabled(False): a = x * 2\na, x * 2",
        "t.set_grad_enabled(False); a = x * 2; t.set_grad_enabled(True); a, x * 2",
        "f = lambda v: v * 2\nt.no_grad()(f)(x), t.no_grad(f)(x), t.inference_mode()(f)(x), t.inference_mode(f)(x), t.set_grad_enabled(False)(f)(x), f(x)",
        "@t.no_grad()\ndef g():\n yield x * (yield x * 2)\nit = g(); next(it), x * 2, it.send(3)",
        "with t.no_grad():\n with t.inference_mode(): a = t.is_inference_mode_enabled()\n b = t.is_grad_enabled()\na, b, x * 2",
        "e = t.randn(5, 2, requires_grad=True); F.embedding(t.tensor([1, 1, 3]), e, sparse=True).sum().backward(); e.grad.is_sparse, e.grad.layout, e.grad.to_dense()",
    ],
)
def test_a_program_gives_pytorchs_gradients(program):
    assert_ports(LEAVES + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "(x * w).backward()",
        "(x * w).backward(t.ones(2, 3))",
        "t.ones(1).backward()",
        "z = (x * w).sum(); z.backward(); z.backward()",
        "x.sum().backward(inputs=[])",
        "t.autograd.grad(x.sum(), w)",
        "x.grad = t.ones(2)",
        "x.grad = t.ones(3, dtype=t.float64)",
        "(x * 2).requires_grad = False",
        "t.ones(1).register_hook(print)",
        "x.register_hook(lambda g: g[:1]); x.sum().backward()",
        "x.register_hook(lambda g: 1 / 0); x.sum().backward()",
        "with t.inference_mode(): c = t.ones(3)\nc * x",
        "with t.autograd.set_detect_anomaly(True): (x * 0).sqrt().mul(0).sum().backward()",
        "with t.autograd.detect_anomaly(): (x * 0).sqrt().mul(0).sum().backward()",
    ],
)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(LEAVES + program + "\nNone", fails=True)
    assert not opsmith.is_anomaly_enabled()


def test_node_count_counts_each_node_once():
    x = opsmith.ones(2, requires_grad=True)
    square = x * x
    assert [opsmith.autograd.node_count(y) for y in (x, square, square + square.sin())] == [0, 2, 4]


def test_modes_belong_to_their_thread():
    def modes():
        enabled = opsmith.is_grad_enabled(), opsmith.is_inference_mode_enabled()
        return *enabled, opsmith.is_autocast_enabled("cpu")

    seen = []
    with opsmith.inference_mode(), opsmith.autocast("cpu"):
        other = threading.Thread(target=lambda: seen.append(modes()))
        other.start()
        other.join()
        seen.append(modes())
    assert seen == [(True, False, False), (False, True, True)] and modes() == seen[0]


def test_a_very_long_graph_is_freed_without_overflowing_the_stack():
    x = y = opsmith.ones(1, requires_grad=True)
    for _ in range(100_000):
        y = y + 1
    y.backward()
    del y
    assert x.grad.item() == 1
