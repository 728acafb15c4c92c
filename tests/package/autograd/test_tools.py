"""`autograd.functional`, `gradcheck` and activation checkpoints."""

import weakref

import pytest

import opsmith
from harness.porting import assert_ports
from opsmith.utils.checkpoint import checkpoint

START = """
import importlib
A, C = t.autograd, importlib.import_module(t.__name__ + ".utils.checkpoint")
x, w = (t.randn(shape, dtype=t.float64, requires_grad=True) for shape in ((2, 3), (3,)))
pair = lambda x, w: ((x * w).sin(), x.sum(0) ** 2)
scalar = lambda x, w: (x @ w).exp().sum()
net = nn.Sequential(nn.Linear(3, 3), nn.Dropout(), nn.Tanh(), nn.Linear(3, 3)).double()
grads = lambda: [p.grad for p in (x, w, *net.parameters())]
kept = lambda f, *args, **kwargs: C.checkpoint(f, *args, use_reentrant=False, **kwargs)

class Wrong(A.Function):
    forward = staticmethod(lambda ctx, x: x * x)
    backward = staticmethod(A.function.once_differentiable(lambda ctx, grad: grad))
"""


@pytest.mark.parametrize(
    "program",
    [
        "A.functional.jacobian(pair, (x, w)), A.functional.jacobian(t.exp, w), A.functional.hessian(scalar, (x, w))",
        "A.functional.vjp(pair, (x, w), (x.detach(), w.detach())), A.functional.jvp(pair, (x, w), (x.detach(), w.detach()))",
        "[f(scalar, (x, w), (x.detach(), w.detach())) for f in (A.functional.vhp, A.functional.hvp)]",
        "A.functional.jacobian(t.sin, w, create_graph=True).square().sum().backward(); A.functional.hvp(lambda w: w.pow(4).sum(), w, w, True)[1].sum().backward(); w.grad",
        "with t.no_grad(): y = A.functional.hessian(t.sum, w), A.functional.vjp(t.sum, w)",
        "A.gradcheck(pair, (x, w)), A.gradgradcheck(pair, (x, w)), A.gradcheck(Wrong.apply, w, raise_exception=False)",
        "A.gradcheck(lambda z: (z * z.conj().exp(), z.abs()), t.randn(2, dtype=t.cdouble, requires_grad=True)), A.gradcheck(lambda _: net.eval()(x), net[0].weight)",
        "class Scale(A.Function):\n    forward = staticmethod(lambda x, factor=2: x * factor)\n    setup_context = staticmethod(lambda ctx, inputs, output: setattr(ctx, 'factor', inputs[1]))\n    backward = staticmethod(lambda ctx, grad: (grad * ctx.factor, None))\n(Scale.apply(w) + Scale.apply(w, factor=3)).sum().backward(); w.grad",
        "v = A.Variable(x, requires_grad=True); v.is_leaf, isinstance(x, A.Variable), v.data_ptr() == x.data_ptr()",
        "y = kept(net, x * w); y.square().sum().backward(); y, grads(), t.rand(1)",
        "C.checkpoint(net, x, use_reentrant=True).sum().backward(); grads()",
        "C.checkpoint_sequential(net, 2, x.detach(), use_reentrant=False).sum().backward(); grads()",
        "z = w.exp(); y = kept(lambda a, b: {'p': net(a * z * w) + b['k'], 'q': [a, 3, z.sum()]}, x * z, b={'k': z}); (y['p'].sum() + y['q'][0].sum()).backward(); grads()",
        "seen = []; h = x * 2; [v.register_hook(lambda g: seen.append(1) or g * 2) for v in (h, w)]; kept(lambda a: a * w, h).sum().backward(); grads(), seen",
        "(g,) = A.grad(kept(lambda a: kept(net, a).sin() * w, x).sum(), x, create_graph=True); g.square().sum().backward(); g, grads()",
        "y = kept(net, x).sum(); y.backward(retain_graph=True); y.backward(); grads()",
        "net.float(); a = x.float()\nwith t.autocast('cpu', t.bfloat16, cache_enabled=False): y = kept(net, kept(net, net(a)))\ny.sum().backward(); y, grads()",
    ],
)
def test_it_matches_pytorchs(program):
    assert_ports(START + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "A.gradcheck(Wrong.apply, w)",
        "A.gradcheck(t.sin, w.detach())",
        "A.grad(Wrong.apply(w).square().sum(), w, create_graph=True)[0].sum().backward()",
        "A.functional.jacobian(pair, (x, w), strict=True)",
        "A.functional.vjp(t.sin, w)",
        "A.functional.hessian(t.sin, w)",
        "h = x * 2; y = kept(net, h); h.add_(1); y.sum().backward()",
        "kept(lambda a: a.mul_(2).sin(), x * 2).sum().backward()",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(START + program, fails=True)


def test_a_checkpoint_keeps_only_its_inputs_and_those_only_until_the_pass():
    import numpy as np

    alive = []

    def tracked():
        alive.append(weakref.ref(array := np.ones(3)))
        return opsmith.from_numpy(array)

    weight = opsmith.ones(3, requires_grad=True)
    with opsmith.autocast("cpu"):
        loss = checkpoint(lambda x: (weight * tracked() * x).sum(), tracked())
    assert [each() is not None for each in alive] == [True, False]
    loss.backward()
    assert len(alive) == 3 and not any(each() is not None for each in alive)
    assert weight.grad.tolist() == [1, 1, 1]


def test_a_function_that_differs_when_it_is_run_again_is_an_error():
    weights = [opsmith.ones(1, requires_grad=True) for _ in range(2)]
    loss = checkpoint(lambda: weights.pop() * 2)
    with pytest.raises(RuntimeError, match="first run did not use"):
        loss.backward()
