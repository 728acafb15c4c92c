import weakref

import numpy as np
import pytest
import torch

import opsmith
from harness.porting import assert_ports

FUNCTIONS = """
class Cube(t.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale, w):
        ctx.save_for_backward(x, None)
        ctx.scale = scale
        order = x.argsort()
        ctx.mark_non_differentiable(order)
        return scale * x**3, "note", order, w + 1

    @staticmethod
    def backward(ctx, grad, note, order, grad_w):
        x, _ = ctx.saved_tensors
        return grad * 3 * ctx.scale * x**2, None, grad_w if ctx.needs_input_grad[2] else None

class Exp(t.autograd.Function):
    forward = staticmethod(lambda x: x.exp())
    setup_context = staticmethod(lambda ctx, inputs, output: ctx.save_for_backward(output))
    backward = staticmethod(lambda ctx, grad: grad * ctx.saved_tensors[0])

class Double(t.autograd.Function):
    forward = staticmethod(lambda ctx, x: (ctx.mark_dirty(x), x.mul_(2))[1])
    backward = staticmethod(lambda ctx, grad: grad * 2)

class ExpInPlace(t.autograd.Function):
    forward = staticmethod(lambda ctx, x: (ctx.mark_dirty(x), ctx.save_for_backward(x), x.exp_())[2])
    backward = staticmethod(lambda ctx, grad: grad * ctx.saved_tensors[0])

seen = []
class Note(t.autograd.Function):
    forward = staticmethod(lambda ctx, x: ctx.save_for_backward(x) or x * 1)
    backward = staticmethod(lambda ctx, grad: seen.extend(ctx.saved_tensors) or grad)

def returning(*grads):
    class Same(t.autograd.Function):
        forward = staticmethod(lambda ctx, x: x)
        backward = staticmethod(lambda ctx, grad: grads)
    return Same.apply

x, w = t.randn(3, requires_grad=True), t.randn(3, requires_grad=True)
"""


@pytest.mark.parametrize(
    "program",
    [
        "out = Cube.apply(x, 2, w); out[0].sum().backward(); out, x.grad, w.grad, out[0].grad_fn.name()",
        "(g,) = t.autograd.grad(Cube.apply(x, 2, w.detach())[0].sum(), x, create_graph=True); t.autograd.grad(g.sum(), x)",
        "(g,) = t.autograd.grad(Exp.apply(x).sum(), x, create_graph=True); g, t.autograd.grad(g.sum(), x)",
        "h = x.clone(); out = Double.apply(h); h.sum().backward(); out is h, h, x.grad",
        "out = returning(t.arange(3.0))(x); out.sum().backward(); out is x, x.grad",
        "h = x * 1; ExpInPlace.apply(h[1:]); (g,) = t.autograd.grad(h.sum(), x, create_graph=True); h, g",
        "h = x * 1; v = ExpInPlace.apply(h[1:]); (g,) = t.autograd.grad(v.sum(), x, create_graph=True); t.autograd.grad(g.sum(), x)",
        "out = Double.apply(x * 1).sum(); out.backward(retain_graph=True); out.backward(); x.grad",
        "p = nn.Parameter(x.detach()); p.tag = 1; Note.apply(p).sum().backward(); seen[0] is p",
        "p = nn.Parameter(x.detach()); p.tag = 1; out = Note.apply(p); del p; out.sum().backward(); seen[0].tag, isinstance(seen[0], nn.Parameter)",
        "with t.no_grad(): out = Exp.apply(x)\nout, Exp.apply(x.detach())",
    ],
)
def test_a_function_differentiates_as_in_pytorch(program):
    assert_ports(FUNCTIONS + program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "returning()(x).sum().backward()",
        "returning(x, x)(x).sum().backward()",
        "returning(t.ones(2))(x).sum().backward()",
        "returning(1.0)(x).sum().backward()",
        "out = Exp.apply(x); out.add_(1); out.sum().backward()",
        "out = Exp.apply(x).sum(); out.backward(); out.backward()",
        "Double.apply(x)",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(FUNCTIONS + program, fails=True)


class Failing(opsmith.autograd.Function):
    @staticmethod
    def forward(ctx, x, error):
        ctx.error = error
        result = x * 2
        ctx.save_for_backward(result)
        return result

    @staticmethod
    def backward(ctx, grad):
        raise ctx.error


@pytest.mark.parametrize("error", [LookupError("mine"), KeyboardInterrupt()])
def test_the_very_exception_from_backward_reaches_the_caller(error):
    with pytest.raises(type(error)) as raised:
        Failing.apply(opsmith.ones(1, requires_grad=True), error).backward()
    assert raised.value is error


def test_a_pass_that_pytorch_started_reports_the_exception():
    output = Failing.apply(opsmith.ones(1, requires_grad=True), LookupError("mine"))
    with pytest.raises(RuntimeError, match="LookupError: mine"):
        torch.autograd.backward(opsmith.to_torch(output))


def test_the_context_goes_with_the_graph():
    payload = {1}
    alive = weakref.ref(payload)
    output = Failing.apply(opsmith.ones(1, requires_grad=True), payload)
    del payload
    assert alive() is not None
    del output
    assert alive() is None


def test_a_backward_pass_frees_what_was_saved():
    array = np.ones(2, "f")
    alive = weakref.ref(array)

    class Scale(opsmith.autograd.Function):
        forward = staticmethod(lambda ctx, x, by: ctx.save_for_backward(by) or x * by)
        backward = staticmethod(lambda ctx, grad: (grad * ctx.saved_tensors[0], None))

    loss = Scale.apply(opsmith.ones(2, requires_grad=True), opsmith.from_numpy(array)).sum()
    del array
    assert alive() is not None
    loss.backward()
    assert alive() is None
