"""Cycles and long chains that pass through libtorch."""

import gc
import threading
import weakref

import numpy as np
import pytest

import opsmith
from harness.process import run_python
from opsmith import nn


class Marker:
    """It is put inside a cycle, to tell when that has been freed."""


class Keep(opsmith.autograd.Function):
    """Doubles `x` into two outputs, and lets `keep` put what it likes on the context."""

    @staticmethod
    def forward(ctx, x, keep):
        outputs = x * 2, x * 2
        ctx.save_for_backward(x, outputs[0])
        ctx.kept = keep(*outputs)
        return outputs

    @staticmethod
    def backward(ctx, first, second):
        return (first + second) * 2, None


class DoubleInPlace(opsmith.autograd.Function):
    @staticmethod
    def forward(ctx, x, kept):
        ctx.kept = kept
        ctx.mark_dirty(x)
        ctx.save_for_backward(x)
        return x.mul_(2)

    @staticmethod
    def backward(ctx, grad):
        return grad * 2, None


class Array(np.ndarray):
    pass


class Hooked(nn.Module):
    def __init__(self, marker):
        super().__init__()
        self.layer, self.marker = nn.Linear(2, 2), marker
        self.handles = [p.register_hook(self.halve) for p in self.parameters()]

    def halve(self, grad):
        return grad / 2


CYCLES = """
    Hooked(m)
    h = Hooked(m); h.optimizer = opsmith.optim.Adam(h.parameters()); h.loss = h.layer(x).sum(); h.loss.backward(); h.optimizer.step()
    h = Hooked(m); h.rows = h.layer.weight.unbind()
    x.register_hook(lambda g, kept=(x, m): g)
    y = x * 2; y.register_hook(lambda g, kept=(y, m): g)
    y = x * 2; z = [m]; y.register_hook(lambda g, kept=z: g); z.append((y + 1).sum() + y[0])
    y = (x * 2)[1:]; y.register_hook(lambda g, kept=(y, m): g); y.add_(1)
    y = x.chunk(2); y[1].register_hook(lambda g, kept=(y, m): g)
    Keep.apply(x, lambda a, b: (a, m))
    Keep.apply(x, lambda a, b: (a, b, m))[0].sum().backward()
    z = [m]; y = Keep.apply(x, lambda a, b: z)[1]; z.append(Keep.apply(y, lambda a, b: z)[0] + 1)
    x.marker = m; x.output = Keep.apply(x, lambda a, b: None)
    DoubleInPlace.apply((x * 1)[1:], m)
    y = (x * 1)[1:]; DoubleInPlace.apply(y, (y, m))
    y = x * 1; DoubleInPlace.apply(y, (y, m))
    y = opsmith.zeros(2); y.marker = m; y.cache = y.numpy()
    y = opsmith.zeros(2); y.marker = m; y.cache = np.asarray(y)[1:], np.frombuffer(y, "f"), memoryview(y), np.from_dlpack(y)
    y = opsmith.zeros(2); y.marker = m; y.cache = opsmith.from_numpy(y.numpy())
    a = np.zeros(2).view(Array); a.marker = m; a.tensor = opsmith.from_numpy(a)
    a = np.zeros(2, "f").view(Array); a.marker = m; a.x = x; x.grad = opsmith.as_tensor(a); a.view_ = x.grad[1:]
"""


@pytest.fixture
def manual_collection():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("generation", [0, 2])
@pytest.mark.parametrize("program", [line.strip() for line in CYCLES.strip().splitlines()])
def test_a_cycle_is_freed_by_one_collection(manual_collection, program, generation):
    def run():
        scope = {"x": opsmith.ones(2, requires_grad=True), "m": Marker()}
        exec(program, scope := globals() | scope)
        return weakref.ref(scope["m"])

    alive = run()
    gc.collect(generation)
    assert alive() is None


def test_a_hook_still_runs_when_only_a_graph_or_pytorch_holds_its_tensor():
    def hooked(use):
        x, seen = opsmith.ones(2, requires_grad=True), []
        x.register_hook(lambda grad, kept=x: seen.append(grad.tolist()))
        return use(x), weakref.ref(x), seen

    for use in (lambda x: x * 3, lambda x: opsmith.to_torch(x) * 3, lambda x: x[:] * 3):
        y, alive, seen = hooked(use)
        gc.collect()
        y.sum().backward()
        assert seen == [[3, 3]] and alive().grad.tolist() == [3, 3]


def test_a_context_is_whole_while_any_output_is_used():
    x = opsmith.ones(2, requires_grad=True)
    z = Keep.apply(x, lambda a, b: (a, b))[1] + 1
    gc.collect()
    z.sum().backward()
    assert x.grad.tolist() == [2, 2]


def test_a_finaliser_can_keep_a_graph_that_was_garbage():
    kept = []

    class Phoenix(Hooked):
        def __del__(self):
            kept.append((self.layer.bias * 4, self.layer.bias.detach()))

    Phoenix(Marker()).layer.bias.register_hook(lambda grad: kept.append(grad.tolist()))
    gc.collect()
    gc.collect()
    kept[0][0].sum().backward()
    assert kept[1] == [2, 2]


def test_a_training_loop_frees_its_cycles_with_no_call_to_the_collector():
    x, alive = opsmith.ones(2, requires_grad=True), weakref.WeakSet()
    most = 0
    for _ in range(3000):
        alive.add(marker := Marker())
        Keep.apply(x, lambda a, b, marker=marker: (a, marker))[0].sum().backward()
        most = max(most, len(alive))
    assert most < 300


def test_collecting_while_other_threads_train_changes_no_gradient():
    grads = []

    def train():
        model = Hooked(Marker())
        for _ in range(300):
            model.zero_grad()
            model.hidden = model.layer(opsmith.ones(3000, 2))
            model.hidden.retain_grad()
            Keep.apply(model.hidden, lambda a, b: (a, model))[0].sum().backward()
            grads.append(model.layer.bias.grad.tolist())

    threads = [threading.Thread(target=train) for _ in range(2)]
    [thread.start() for thread in threads]
    while any(thread.is_alive() for thread in threads):
        gc.collect(1)
        threads[0].join(0.0005)
    assert grads == [[3000, 3000]] * 600


LINKS = {
    "NumPy": "x = opsmith.from_numpy(x.numpy())",
    "DLPack": "x = opsmith.from_dlpack(x)",
    "NumPy's DLPack": "x = opsmith.from_dlpack(np.from_dlpack(x))",
    "function": "x = Keep.apply(x.requires_grad_(), None)",
    "context": "x = Keep.apply(leaf(), x)",
    "saved tensor": "x = Save.apply(leaf(), x)",
    "hook": "y = leaf(); y.register_hook(lambda grad, kept=x: grad); x = y",
    "gradient": "y = leaf(); y.grad = x; x = y",
    "attribute": "y = leaf(); y.previous = x; x = y",
    "slice assignment": "x = x * leaf(); x[:1] *= 2",
}


@pytest.mark.parametrize("link", LINKS)
def test_a_long_chain_is_freed_on_a_small_stack(link):
    printed = run_python(f"""
        import threading, weakref
        import numpy as np, opsmith

        class Keep(opsmith.autograd.Function):
            @staticmethod
            def forward(ctx, x, kept):
                ctx.kept = x, kept
                return x + 1

        class Save(opsmith.autograd.Function):
            @staticmethod
            def forward(ctx, x, kept):
                ctx.save_for_backward(kept[0])
                return x + 1

        Save.apply = lambda x, kept, apply=Save.apply: apply(x, [kept])
        leaf = lambda: opsmith.ones(2, requires_grad=True)

        def work():
            first = np.ones(2, "f")
            x, alive = opsmith.from_numpy(first), weakref.ref(first)
            del first
            for _ in range(20_000):
                {LINKS[link]}
            x = y = None
            print(alive() is None)

        threading.stack_size(512 * 1024)
        thread = threading.Thread(target=work)
        thread.start()
        thread.join()
    """)
    assert printed == "True\n"
