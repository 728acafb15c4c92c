"""A captured function, saved and loaded, gives what the captured one goes on to give."""

import pytest
import torch

import opsmith
from harness.snapshots import assert_agree, rounding, snapshot
from harness.training import batches, network, optimizer_of, training, training_step
from harness.twins import on_both, twinned


@pytest.fixture
def path(tmp_path):
    return tmp_path / "step.safetensors"


def saved(f, make, path, state=None, **options):
    """The captured function after four calls, and what its file loads as."""
    step = opsmith.plan.capture(f, **options)
    for _ in range(4):
        step(*make())
    step.save(path, state)
    return step, opsmith.plan.load(path)


def assert_close(actual, expected):
    assert_agree(snapshot(result=actual), snapshot(result=expected), lambda _, x: rounding(x))


def assert_go_on_alike(step, plan, make):
    for _ in range(3):
        arguments, generator = make(), torch.get_rng_state()
        expected = step(*arguments), torch.get_rng_state()
        torch.set_rng_state(generator)
        assert_close((plan(*arguments), torch.get_rng_state()), expected)


def assert_state(plan, expected):
    for name, tensor in expected.items():
        ours = opsmith.from_torch(tensor) if isinstance(tensor, torch.Tensor) else tensor
        assert_close(plan.state[name].detach(), ours.detach())


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


FUNCTIONS = {
    "arithmetic": lambda t, x, w: (x @ w).tanh() * 2 - x.sum(1, keepdim=True),
    "nested results": lambda t, x, w: {"a": [x + 1, (w * 2, None)], "b": 3, "c": "text"},
    "literals": lambda t, x, w: t.tensor([1.0, 2.0, float("-inf"), 4.0]).add_(x[0]).clamp(max=1e30),
    "numbers": lambda t, x, w: (x.double() * 0.1, x.long() + 2**60, (x > 0) * True, x * 1j),
    "views": lambda t, x, w: x.T[1:, ::2].unsqueeze(0).expand(2, -1, -1) + w.diagonal()[:2],
    "written state": lambda t, x, w: w[1:].mul_(0.5).add_(x).sum(0),
    "random": lambda t, x, w: t.nn.functional.dropout(x) + t.randn(4),
    "solve": lambda t, x, w: t.linalg.solve(w @ w.T + t.eye(4), x.T),
    "gradient": lambda t, x, w: t.autograd.grad((y := x.clone().requires_grad_()).sin().max(), y),
}


@on_both
@pytest.mark.parametrize("optimize", [False, True])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_loaded_function_goes_on_as_the_captured_one(t, path, name, optimize):
    w, make = t.randn(4, 4).T, lambda: [t.randn(3, 4)]
    step, plan = saved(lambda x: FUNCTIONS[name](t, x, w), make, path, optimize=optimize)
    assert_go_on_alike(step, plan, make)


@on_both
@pytest.mark.parametrize(
    ("name", "settings"),
    [("AdamW", {}), ("Adam", {"amsgrad": True}), ("SGD", {}), ("SGD", {"momentum": 0.9})],
    ids=str,
)
def test_a_loaded_step_trains_as_the_captured_one(t, path, name, settings):
    f, model, _ = training(t, name, **settings)
    step, plan = saved(f, batches(t), path, model.state_dict())
    assert_go_on_alike(step, plan, batches(t))
    assert_state(plan, model.state_dict())


def test_a_loaded_rmsprop_step_trains_as_the_captured_one(path):
    f, model, _ = training(opsmith, "RMSprop", momentum=0.5, centered=True)
    step, plan = saved(f, batches(opsmith), path, dict(model.named_parameters()))
    assert_go_on_alike(step, plan, batches(opsmith))
    assert_state(plan, dict(model.named_parameters()))


@on_both
def test_each_groups_rate_is_state_that_steers_the_loaded_step(t, path):
    model = network(t)
    groups = [{"params": part.parameters()} for part in (model[0], model[4])]
    optimizer = optimizer_of(t, "AdamW", groups)
    optimizer.param_groups[1]["lr"] = 0.02
    f = training_step(t, model, optimizer)
    step, plan = saved(f, batches(t), path, model.state_dict())
    assert [plan.state[name].item() for name in ("lr", "lr.1")] == [0.01, 0.02]
    assert_go_on_alike(step, plan, batches(t))
    for name, group, rate in zip(("lr", "lr.1"), optimizer.param_groups, (0.05, 0), strict=True):
        plan.state[name].fill_(rate)
        group["lr"] = rate
    assert_go_on_alike(step, plan, batches(t))
    assert_state(plan, model.state_dict())


@on_both
def test_a_loaded_step_may_be_saved_again_midway(t, path):
    f, model, _ = training(t)
    step, plan = saved(f, batches(t), path, model.state_dict())
    assert_go_on_alike(step, plan, batches(t))
    plan.save(path)
    assert_go_on_alike(step, opsmith.plan.load(path), batches(t))


@on_both
def test_gradients_go_on_accumulating_in_a_loaded_plan(t, path):
    w, make = t.randn(3, requires_grad=True), lambda: [t.randn(3)]
    step, plan = saved(lambda x: ((w * x).sin().sum().backward(), w.grad * 1)[1], make, path)
    assert_go_on_alike(step, plan, make)


@on_both
def test_state_that_was_not_named_is_numbered_and_is_the_plans_own(t, path):
    a, b, c = t.ones(2), t.ones(2) * 2, t.ones(2) * 3
    _, plan = saved(lambda x: a * x + b * c, lambda: [t.randn(2)], path, {"b": b})
    assert sorted(plan.state) == ["b", "state.0", "state.1"]
    plan.state["b"].fill_(10)
    a.zero_()
    assert plan(t.ones(2)).tolist() == [31, 31] and b.tolist() == [2, 2]


@on_both
def test_state_that_overlaps_still_does_once_loaded_or_is_not_saved(t, path):
    flat, make = t.randn(6), lambda: [t.randn(4)]
    head, tail = flat[:4], flat[2:]
    try:
        step, plan = saved(lambda x: head.add_(x) * tail, make, path)
    except (RuntimeError, ValueError) as error:
        assert "overlap" in str(error) or "share" in str(error)
        assert not path.exists()
    else:
        assert_go_on_alike(step, plan, make)


@on_both
def test_a_loaded_plan_takes_nested_and_keyword_arguments_and_writes_to_them(t, path):
    step = opsmith.plan.capture(lambda xs, k, *, out: out.add_(xs["a"] * k - xs["b"][0]).sum())
    for _ in range(3):
        step({"a": t.randn(2), "b": [t.randn(2)]}, 3, out=t.zeros(2))
    step.save(path)
    plan, out = opsmith.plan.load(path), t.ones(2)
    assert plan({"a": t.ones(2) * 2, "b": [t.ones(2)]}, 3, out=out).item() == 12
    assert out.tolist() == [6, 6]
    with pytest.raises((ValueError, TypeError)):
        plan({"a": t.ones(2), "b": [t.ones(2)]}, 4, out=out)


@on_both
def test_a_loaded_plan_takes_other_strides_than_were_recorded(t, path):
    def f(x):
        return x.reshape(-1).cumsum(0)

    _, plan = saved(f, lambda: [t.randn(3, 4)], path)
    for x in (t.randn(4, 3).T, t.randn(3, 8)[:, ::2], t.randn(4).expand(3, 4)):
        assert_close(plan(x), f(x))


@on_both
def test_the_plan_of_the_last_call_is_saved(t, path):
    step = opsmith.plan.capture(lambda x: x * len(x))
    for size in (2, 2, 2, 3, 3, 3, 2):
        step(t.ones(size))
    step.save(path)
    plan = opsmith.plan.load(path)
    assert plan(t.ones(2)).tolist() == [2, 2]
    for wrong in (t.ones(3), t.ones(2, dtype=t.float64)):
        with pytest.raises((ValueError, TypeError)):
            plan(wrong)


@on_both
def test_a_loaded_plan_whose_guard_fails_raises_with_state_and_generator_untouched(t, path):
    total, make = t.zeros(3), lambda: [t.rand(3)]

    def f(x):
        total.add_(t.rand(3))
        return total * 2 if (total * x).sum() > 0 else total * 3

    step, plan = saved(f, make, path, {"total": total})
    generator = torch.get_rng_state()
    with pytest.raises(RuntimeError):
        plan(-t.ones(3))
    assert plan.state["total"].tolist() == total.tolist()
    assert torch.get_rng_state().equal(generator)
    assert_go_on_alike(step, plan, make)


@on_both
@twinned
def test_a_captured_function_may_call_a_loaded_plan(t, capture, path):
    total, make = t.zeros(3), lambda: [t.randn(3)]
    _, plan = saved(lambda x: total.add_(x).sin(), make, path, optimize=False)
    step = capture(lambda x: plan(x * 2) + 1, dict(plan.state), precision=torch.float32)
    step.repeat(lambda: t.randn(3), 6)


def test_a_function_that_was_never_called_has_nothing_to_save(path):
    with pytest.raises(RuntimeError):
        opsmith.plan.capture(lambda x: x * 2).save(path)
    assert not path.exists()
