"""When the function runs: first calls, Python state, checking, the cache, nesting and threads."""

import gc
import inspect
import itertools
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import opsmith
from harness.training import batches, network, training
from harness.twins import Counted, on, on_both, twinned, twinned_or_refused


def runs_after_each(calls, f, make, **options):
    counted = Counted(f)
    step = opsmith.plan.capture(counted, **options)
    return [(step(*make()), counted.runs)[1] for _ in range(calls)]


@on_both
def test_replay_starts_once_two_recordings_agree(t):
    assert runs_after_each(5, lambda x: x * 2, lambda: [t.randn(3)]) == [1, 2, 2, 2, 2]
    assert runs_after_each(5, training(t)[0], batches(t)) == [1, 2, 3, 3, 3]


@on_both
@pytest.mark.parametrize(
    ("use", "op"),
    [
        (lambda t, x, n: x * n, "mul"),
        (lambda t, x, n: x.roll(n), "roll"),
        (lambda t, x, n: x + t.full((3,), n), "full"),
    ],
    ids=["operand", "integer", "fill"],
)
def test_recordings_that_never_agree_name_the_op_and_both_values(t, use, op):
    used = [7000]

    def f(x):
        used.append(used[-1] + 1)
        return use(t, x, used[-1])

    step = opsmith.plan.capture(f)
    with pytest.raises(RuntimeError, match=op) as caught:
        for _ in range(20):
            x = t.randn(3)
            assert step(x).equal(use(t, x, used[-1]))
    caught.match(str(used[-2]))
    caught.match(str(used[-1]))


@on_both
@pytest.mark.parametrize(
    "use",
    [
        lambda t, x, n: x + t.tensor([n, 0, 0]),
        lambda t, x, n: (x * 2, n),
        lambda t, x, n: x.sin() if n % 2 else x.cos(),
        lambda t, x, n: x * (0.0 if n % 2 else -0.0),
        lambda t, x, n: (x + 1, x + 2)[n % 2],
    ],
    ids=["literal", "plain result", "op", "sign of zero", "choice of result"],
)
def test_any_difference_between_recordings_keeps_them_from_replaying(t, use):
    counter = itertools.count()
    f = Counted(lambda x: use(t, x, next(counter)))
    step, calls = opsmith.plan.capture(f), 0
    with pytest.raises(RuntimeError):
        while calls < 20:
            calls += 1
            step(t.ones(3))
    assert f.runs == calls >= 2


@on_both
def test_python_values_are_frozen_once_replay_starts(t):
    settings = {"factor": 2}
    step = opsmith.plan.capture(lambda x: x * settings["factor"])
    for _ in range(3):
        step(t.ones(()))
    settings["factor"] = 5
    assert step(t.ones(())).item() == 2


@on_both
@pytest.mark.parametrize("show", [lambda x: x, repr, lambda x: [x.sum()], lambda x: f"{x}"])
def test_printing_a_tensor_is_allowed_and_happens_only_while_recording(t, show, capsys):
    def f(x):
        print(show(x * 2))
        return x + 1

    arguments = [t.randn(3) * 10**power for power in range(5)]
    for x in arguments[:2]:
        f(x)
    expected = capsys.readouterr().out
    step = opsmith.plan.capture(f)
    assert all(step(x).equal(x + 1) for x in arguments)
    assert capsys.readouterr().out == expected


@on_both
@twinned
def test_check_runs_the_function_once_at_every_call(t, capture):
    f, model, optimizer = training(t)
    step = capture(f, model, optimizer, check=True)
    for _ in range(7):
        step(*batches(t)())
        optimizer.param_groups[0]["lr"] *= 0.5
    model.eval()
    step.repeat(batches(t))
    assert step.f.runs == 12


@on_both
@pytest.mark.parametrize("change", ["number", "tensor", "op"])
def test_check_raises_when_python_state_has_changed(t, change):
    settings = {"number": 1234.5, "tensor": t.ones(3), "op": t.sin}

    @opsmith.plan.capture(check=True)
    def step(x):
        return settings["op"](x * settings["number"] + settings["tensor"])

    for _ in range(4):
        step(t.randn(3))
    settings[change] = {"number": 6789.5, "tensor": t.zeros(3), "op": t.cos}[change]
    words = {"number": ["1234.5", "6789.5"], "tensor": ["add"], "op": ["sin", "cos"]}[change]
    with pytest.raises(RuntimeError) as caught:
        step(t.randn(3))
    assert all(word in str(caught.value) for word in words), caught.value


@on_both
@twinned
def test_check_allows_a_guard_to_go_either_way(t, capture):
    step = capture(lambda x: x * 2 if x.sum() > 0 else x.exp(), check=True)
    for sign in (1, 1, 1, 1, -1, 1, -1):
        step(t.rand(3) * sign)


@on_both
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda t, n: (t.ones(n), 1), "size|shape"),
        (lambda t, n: (t.ones(1), n), "value|argument"),
    ],
    ids=["sizes", "numbers"],
)
def test_a_function_that_keeps_recording_warns_once_with_the_cause(t, make, cause):
    step = opsmith.plan.capture(lambda x, k: x.sum() * k)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert all(step(*make(t, n)).item() == n for n in range(1, 100))
    assert [warning.category for warning in caught] == [RuntimeWarning]
    with pytest.warns(RuntimeWarning, match=cause):
        warnings.warn(caught[0].message, stacklevel=1)


@on_both
@pytest.mark.filterwarnings("error")
def test_a_few_signatures_all_stay_in_the_cache_with_no_warning(t):
    sizes = itertools.cycle([1, 2, 3, 4])
    assert runs_after_each(200, lambda x: x * 2, lambda: [t.ones(next(sizes))])[-1] == 8


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_the_cache_is_bounded_and_what_it_dropped_is_recorded_again():
    f = Counted(lambda x, k: x * k)
    step, x = opsmith.plan.capture(f), opsmith.ones(())
    for k in range(300):
        assert [step(x, k).item() for _ in range(3)] == [k] * 3
    runs = f.runs
    assert [step(x, 0).item() for _ in range(4)] == [0] * 4
    assert runs < f.runs <= runs + 2


@on_both
def test_a_decorated_function_keeps_its_name_and_signature(t):
    @opsmith.plan.capture
    def scaled(x, factor=2):
        """Scales."""
        return x * factor

    assert (scaled.__name__, scaled.__doc__) == ("scaled", "Scales.")
    assert list(inspect.signature(scaled).parameters) == ["x", "factor"]
    for _ in range(4):
        assert scaled(t.ones(())).item() == 2 and scaled(x=t.ones(()), factor=3).item() == 3


@on_both
def test_each_object_has_its_own_plans_of_a_decorated_method(t):
    runs = []

    class Scale(t.nn.Module):
        def __init__(self, factor):
            super().__init__()
            self.register_buffer("factor", t.tensor(factor))

        @opsmith.plan.capture
        def forward(self, x):
            runs.append(1)
            return x * self.factor

    models = {factor: Scale(factor) for factor in (2, 3)}
    for _ in range(5):
        assert all(model(t.ones(())).item() == factor for factor, model in models.items())
    assert len(runs) == 4
    for factor in range(4, 9):
        # A new object may get the address of one that has gone.
        model = Scale(factor)
        assert [model(t.ones(())).item() for _ in range(3)] == [factor] * 3
        del model


@on_both
def test_a_module_may_be_captured_whole(t):
    model, runs = network(t).requires_grad_(False).eval(), []
    model.register_forward_hook(lambda *_: runs.append(1))
    step, inputs = opsmith.plan.capture(model, optimize=False), t.randn(5, 8, 5)
    results = [step(x) for x in inputs]
    assert len(runs) == 2
    assert all(result.equal(model(x)) for result, x in zip(results, inputs, strict=True))


@on_both
@twinned
def test_a_module_that_is_an_argument_selects_the_plan(t, capture):
    models = [t.nn.Linear(3, 2).requires_grad_(False) for _ in range(2)]
    step = capture(lambda model, x: model(x))
    for model in (*models, models[0]):
        step.settle(lambda model=model: (model, t.randn(3)))


def test_what_is_not_callable_cannot_be_captured():
    with pytest.raises(TypeError):
        opsmith.plan.capture(3)


@on_both
@twinned
def test_a_function_with_no_ops_replays(t, capture):
    capture(lambda x: (None, x.shape[0], x.dtype)).settle(lambda: t.randn(3))


@on_both
@pytest.mark.parametrize("inner_calls", [0, 5])
@twinned
def test_a_captured_function_may_call_another(t, capture, inner_calls):
    f, model, optimizer = training(t)
    inner = capture(f, model, optimizer)
    inner.repeat(batches(t), inner_calls)
    outer = capture(lambda x, y: inner.captured(x, y) + inner.captured(-x, y), model, optimizer)
    outer.settle(batches(t))
    optimizer.param_groups[0]["lr"] = 0.03
    outer.replay(*batches(t)())
    model.eval()
    outer.settle(batches(t))
    inner.settle(batches(t))


@on_both
@twinned
def test_an_inner_functions_guards_hold_for_the_outer_one(t, capture):
    inner = capture(lambda x: x * 2 if x.sum() > 0 else x.exp())
    inner.settle(lambda: t.rand(3))
    outer = capture(lambda x: inner.captured(x) + 1)
    outer.settle(lambda: t.rand(3))
    outer(-t.rand(3))


@on_both
def test_a_captured_function_may_call_itself(t):
    @opsmith.plan.capture
    def power(x, n):
        return x * power(x, n - 1) if n else t.ones_like(x)

    assert [power(t.tensor(x), 3).item() for x in range(6)] == [x**3 for x in range(6)]


@twinned
def test_one_function_may_use_both_libraries(capture):
    w = opsmith.randn(3)
    step = capture(lambda x: (y := opsmith.from_torch(x.sin()) * w, opsmith.to_torch(y).cos()), w)
    step.settle(lambda: torch.randn(3))


@on(torch)
@twinned
def test_the_profilers_marks_are_skipped(t, capture):
    def f(x):
        with t.profiler.record_function("part"):
            return x * 2

    capture(f).settle(lambda: t.randn(3))


def in_threads(work, count=4):
    barrier = threading.Barrier(count)

    def started(number):
        barrier.wait(60)
        return work(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(started, range(count)))


@on_both
@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("first_calls", [0, 3])
def test_threads_share_a_plan_without_mutable_state(t, first_calls, optimize):
    # Small whole numbers make every order of summing exact.
    w, inputs = t.randint(4, (64, 64)).float(), t.randint(4, (4, 40, 64, 64)).float()
    f = Counted(lambda x: ((x + 1) @ w * 2 - x).sum(0))
    step = opsmith.plan.capture(f, optimize=optimize)
    for x in inputs[0, :first_calls]:
        step(x)
    results = in_threads(lambda number: t.stack([step(x) for x in inputs[number]]))
    assert t.stack(results).equal(((inputs + 1) @ w * 2 - inputs).sum(2))
    assert f.runs == 2 if first_calls else f.runs < 20


@on_both
@pytest.mark.parametrize("optimize", [False, True])
def test_threads_take_turns_at_a_plan_with_mutable_state(t, optimize):
    count = t.zeros(20_000)
    step = opsmith.plan.capture(lambda: count.copy_(count + 1).mean(), optimize=optimize)
    for _ in range(3):
        step()
    seen = in_threads(lambda _: [step().item() for _ in range(50)])
    assert sorted(itertools.chain(*seen)) == pytest.approx(list(range(4, 204)), abs=0.01)


@on_both
@twinned
def test_a_recording_does_not_see_another_threads_work(t, capture):
    other, model = t.zeros(3), t.nn.Dropout()

    def elsewhere():
        return other.add_(model.training).sum().item(), other.tolist()

    def f(x):
        y = x * 2
        with ThreadPoolExecutor(1) as pool:
            pool.submit(elsewhere).result()
        return y + 1

    step = capture(f)
    step.settle(lambda: t.randn(3))
    assert other.tolist() == [step.f.runs] * 3
    model.eval()
    step.replay(t.randn(3))


@on_both
def test_threads_record_different_functions_at_once(t):
    inside = threading.Barrier(2)

    def work(number):
        model = t.nn.Identity()

        @opsmith.plan.capture
        def step(x):
            y = x + number
            inside.wait(60)
            return y * (2 if model.training else 3)

        results = [step(t.tensor(x)).item() for x in range(4)]
        model.eval()
        return [*results, step(t.tensor(4)).item()]

    assert in_threads(work, 2) == [[0, 2, 4, 6, 12], [2, 4, 6, 8, 15]]


@on_both
def test_work_handed_to_another_thread_is_right_or_raises(t):
    def f(x):
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(x.neg).result() * 2

    step = opsmith.plan.capture(f)
    for value in (1, 1, 1, 1, 2, 3):
        try:
            result = step(t.tensor(value))
        except RuntimeError:
            break
        assert result.item() == -2 * value


@on_both
@twinned_or_refused
def test_a_mode_that_the_function_leaves_changed_is_right_or_refused(t, capture):
    step = capture(lambda x: (t.set_grad_enabled(False), x * 2)[1])
    for _ in range(5):
        with t.enable_grad():
            step(t.randn(3))
            capture.observe(t.is_grad_enabled())


def test_an_error_while_pytorch_prints_leaves_the_thread_able_to_replay(monkeypatch):
    monkeypatch.setattr(torch._tensor_str, "_str_intern", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError) as caught:
        opsmith.plan.capture(repr)(torch.ones(2))
    del caught
    gc.collect()
    runs = []
    step = opsmith.plan.capture(lambda x: runs.append(None) or x * 2)
    assert [step(torch.tensor(n)).item() for n in range(4)] == [0, 2, 4, 6] and len(runs) == 2
