"""Training steps: optimisers, their settings, schedules, and a module's mode."""

import math

import pytest
import torch

import opsmith
from harness.training import batches, network, optimizer_of, training, training_step
from harness.twins import NAMES_A_LINE, on, on_both, twinned, twinned_or_refused

FUSED = [
    ("SGD", {}),
    ("SGD", {"momentum": 0.9, "dampening": 0.2, "weight_decay": 0.1, "maximize": True}),
    ("SGD", {"momentum": 0.9, "nesterov": True}),
    ("Adam", {}),
    ("Adam", {"betas": (0.5, 0.6), "weight_decay": 0.1, "amsgrad": True}),
    ("AdamW", {"weight_decay": 0.5}),
    ("AdamW", {"eps": 0.1, "maximize": True}),
]
OPTIMIZERS = [
    pytest.param(t, name, settings, id=f"{t.__name__}-{name}-{'-'.join(settings)}")
    for t, name, settings in [
        *[(t, *case) for t in (opsmith, torch) for case in FUSED],
        (opsmith, "RMSprop", {}),
        (opsmith, "RMSprop", {"alpha": 0.5, "momentum": 0.9, "weight_decay": 0.1}),
        (opsmith, "RMSprop", {"centered": True, "eps": 0.1, "maximize": True}),
        (torch, "Adagrad", {"lr_decay": 0.1}),
    ]
]


@pytest.mark.parametrize(("t", "name", "settings"), OPTIMIZERS)
@twinned
def test_each_optimiser_replays_and_takes_new_rates_without_recording(t, capture, name, settings):
    model = network(t)
    first, *rest = model.parameters()
    groups = [{"params": [first]}, {"params": rest}]
    optimizer = optimizer_of(t, name, groups, **settings)
    step = capture(training_step(t, model, optimizer), model, optimizer)
    step.settle(batches(t))
    for rates in [(0.03, 0.002), (0, 0.02), (0.01, 0.01)]:
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate
        step.replay(*batches(t)())


@on_both
@pytest.mark.parametrize("name", ["SGD", "AdamW"])
@twinned
def test_a_float64_step_keeps_its_rate_in_float64(t, capture, name):
    model = network(t).double()
    optimizer = optimizer_of(t, name, model.parameters(), lr=0.1 / 3)
    capture(training_step(t, model, optimizer), model, optimizer).settle(batches(t, t.float64))


@on(opsmith)
@pytest.mark.parametrize("name", ["SGD", "Adam", "RMSprop"])
@twinned
def test_an_optimiser_takes_parameters_of_any_dtype_and_layout(t, capture, name):
    params = [t.randn(4, 3).T, t.randn(17, dtype=t.float64), t.randn(2, dtype=t.cfloat)]
    params = [p.requires_grad_() for p in [*params, t.randn(()), t.randn(0), t.randn(8)[::2]]]
    optimizer = optimizer_of(t, name, params)

    def f(x):
        optimizer.zero_grad()
        sum((p - x).abs().square().sum() for p in params).backward()
        optimizer.step()

    capture(f, params, optimizer).settle(lambda: t.randn(()))


@on(torch)
@pytest.mark.parametrize("foreach", [False, True])
@pytest.mark.parametrize("name", ["SGD", "Adam", "RMSprop"])
@twinned_or_refused
def test_pytorchs_unfused_optimisers_are_right_or_refused(t, capture, name, foreach):
    model = network(t)
    optimizer = getattr(t.optim, name)(model.parameters(), lr=0.01, foreach=foreach)
    step = capture(training_step(t, model, optimizer), model, optimizer)
    step.repeat(batches(t))
    optimizer.param_groups[0]["lr"] = 0.05
    step.repeat(batches(t))


@on_both
@twinned
def test_a_rate_that_is_a_tensor_may_change_in_place(t, capture):
    f, model, optimizer = training(t, lr=t.tensor(0.01))
    step = capture(f, model, optimizer)
    step.settle(batches(t))
    optimizer.param_groups[0]["lr"].fill_(0.05)
    step.repeat(batches(t))


@on_both
@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("AdamW", {"weight_decay": 0.9}),
        ("AdamW", {"betas": (0.5, 0.6)}),
        ("AdamW", {"eps": 0.1}),
        ("AdamW", {"maximize": True}),
        ("SGD", {"momentum": 0.9}),
    ],
    ids=str,
)
@twinned
def test_an_optimisers_new_settings_take_effect(t, capture, name, change):
    f, model, optimizer = training(t, name)
    step = capture(f, model, optimizer)
    step.settle(batches(t))
    optimizer.param_groups[0].update(change)
    step.settle(batches(t))


OPTIMIZER_EDITS = {
    "a new group": lambda o, late: o.add_param_group({"params": [late], "lr": 0.05}),
    "a new parameter": lambda o, late: o.param_groups[0]["params"].append(late),
    "a parameter less": lambda o, late: o.param_groups[0]["params"].pop(),
    "cleared state": lambda o, late: o.state.clear(),
    "replaced state": lambda o, late: [s.update(exp_avg=-s["exp_avg"]) for s in o.state.values()],
    "a new step count": lambda o, late: [s["step"].fill_(1) for s in o.state.values()],
}


@on_both
@pytest.mark.parametrize("edit", OPTIMIZER_EDITS)
@twinned
def test_an_edit_of_an_optimisers_groups_or_state_takes_effect(t, capture, edit):
    model = network(t)
    late, *params = model.parameters()
    optimizer = optimizer_of(t, "Adam", params)
    step = capture(training_step(t, model, optimizer), model)
    step.settle(batches(t))
    OPTIMIZER_EDITS[edit](optimizer, late)
    step.settle(batches(t))


SCHEDULES = {
    "StepLR": {"step_size": 2, "gamma": 0.5},
    "CosineAnnealingLR": {"T_max": 6},
    "LambdaLR": {"lr_lambda": lambda epoch: epoch / 5},
}


@on_both
@pytest.mark.parametrize("name", SCHEDULES)
@twinned
@pytest.mark.filterwarnings("error")
def test_a_schedule_stepped_outside_never_records_again(t, capture, name):
    f, model, optimizer = training(t)
    schedule = getattr(t.optim.lr_scheduler, name)(optimizer, **SCHEDULES[name])
    step = capture(f, model, optimizer)
    for call in [step] * 3 + [step.replay] * 6:
        call(*batches(t)())
        schedule.step()


@on_both
@pytest.mark.parametrize("step_size", [1, 100])
def test_a_schedule_stepped_inside_is_refused_by_name(t, step_size):
    f, _, optimizer = training(t)
    schedule = t.optim.lr_scheduler.StepLR(optimizer, step_size)
    step = opsmith.plan.capture(lambda *batch: (f(*batch), schedule.step()))
    with pytest.raises(RuntimeError, match="StepLR") as caught:
        for _ in range(4):
            step(*batches(t)())
    caught.match(NAMES_A_LINE)


@on_both
@twinned_or_refused
def test_a_rate_set_inside_is_right_or_refused(t, capture):
    f, model, optimizer = training(t, "SGD")

    def twice(*batch):
        for rate in (0.1, 0.01):
            optimizer.param_groups[0]["lr"] = rate
            f(*batch)

    capture(twice, model, optimizer).repeat(batches(t), 6)


@on_both
@twinned
def test_one_call_may_take_several_steps_with_several_optimisers(t, capture):
    model = network(t)
    optimizers = [optimizer_of(t, name, model.parameters()) for name in ("Adam", "SGD")]
    steps = [training_step(t, model, optimizers[number]) for number in (0, 1, 0)]
    step = capture(lambda *batch: [f(*batch) for f in steps], model, optimizers)
    step.settle(batches(t))
    optimizers[1].param_groups[0]["lr"] = 0.1
    step.replay(*batches(t)())


@on_both
@twinned
def test_a_step_takes_a_closure(t, capture):
    model = network(t)
    optimizer = optimizer_of(t, "Adam", model.parameters())

    def f(x, y):
        def closure():
            optimizer.zero_grad()
            loss = t.nn.functional.cross_entropy(model(x), y)
            loss.backward()
            return loss.detach()

        return optimizer.step(closure)

    capture(f, model, optimizer).settle(batches(t))


@on_both
@twinned
def test_eager_steps_and_replays_may_alternate(t, capture):
    f, model, optimizer = training(t)
    step = capture(f, model, optimizer)
    step.settle(batches(t))
    for _ in range(3):
        f(*batches(t)())
        step.replay(*batches(t)())


@on_both
@twinned
def test_a_last_smaller_batch_shares_the_state(t, capture):
    f, model, optimizer = training(t)
    step = capture(f, model, optimizer)
    for epoch in range(5):
        for size in (8, 8, 5):
            (step.replay if epoch == 4 else step)(t.randn(size, 5), t.randint(3, (size,)))


@on_both
@twinned
def test_accumulation_and_the_update_may_be_captured_apart(t, capture):
    model = network(t)
    optimizer = optimizer_of(t, "AdamW", model.parameters())
    accumulate = capture(lambda x: model(x).square().mean().backward(), model)
    update = capture(lambda: (optimizer.step(), optimizer.zero_grad()), model, optimizer)
    for round in range(5):
        for _ in range(2):
            (accumulate.replay if round == 4 else accumulate)(t.randn(8, 5))
        (update.replay if round == 4 else update)()


@on_both
@pytest.mark.parametrize(
    "clip",
    [
        lambda t, params: t.nn.utils.clip_grad_norm_(params, 1.0),
        lambda t, params: t.nn.utils.clip_grad_norm_(params, 0.5, math.inf),
        lambda t, params: t.nn.utils.clip_grad_norm_(params, 1.0, error_if_nonfinite=True),
        lambda t, params: t.nn.utils.clip_grad_value_(params, 0.1),
    ],
    ids=["norm", "largest", "checked", "value"],
)
@twinned
def test_clipping_follows_each_calls_gradients(t, capture, clip):
    model = network(t)
    optimizer = optimizer_of(t, "SGD", model.parameters())

    def f(x, weight):
        optimizer.zero_grad()
        (model(x).square().mean() * weight).backward()
        norm = clip(t, model.parameters())
        optimizer.step()
        return norm

    step = capture(f, model)
    step.settle(lambda: (t.randn(8, 5), t.tensor(0.01)))
    for weight in (100.0, 0.0, 1.0):
        step.replay(t.randn(8, 5), t.tensor(weight))


def scaled_training(t, name, clips):
    model = network(t)
    optimizer = optimizer_of(t, name, model.parameters())
    scaler = t.amp.GradScaler("cpu", init_scale=4.0, growth_interval=3)

    def f(x, weight):
        optimizer.zero_grad()
        scaler.scale(model(x).square().mean() * weight).backward()
        if clips:
            scaler.unscale_(optimizer)
            t.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        scaler.step(optimizer)
        scaler.update()

    return f, model, optimizer, scaler


@on_both
@pytest.mark.parametrize("clips", [False, True])
@pytest.mark.parametrize("name", ["AdamW", "SGD"])
@twinned
def test_a_loss_scaler_grows_shrinks_and_skips_steps(t, capture, name, clips):
    f, model, optimizer, scaler = scaled_training(t, name, clips)
    step = capture(f, model, scaler)
    step.repeat(lambda: (t.randn(8, 5), t.tensor(1.0)))
    for weight in (math.inf, 1.0, math.nan, 1.0, 1.0, 1.0):
        (step.replay if name == "AdamW" else step)(t.randn(8, 5), t.tensor(weight))
        capture.observe(optimizer)


@on_both
@twinned
def test_loading_a_loss_scalers_state_takes_effect(t, capture):
    f, model, _, scaler = scaled_training(t, "AdamW", clips=False)
    step = capture(f, model, scaler)
    step.repeat(lambda: (t.randn(8, 5), t.tensor(1.0)))
    scaler.load_state_dict(scaler.state_dict() | {"scale": 64.0, "growth_interval": 2})
    step.repeat(lambda: (t.randn(8, 5), t.tensor(1.0)))


@on_both
@twinned
def test_a_step_may_use_autocast(t, capture):
    model = t.nn.Sequential(t.nn.Linear(5, 9), t.nn.Tanh(), t.nn.Linear(9, 3))
    optimizer = optimizer_of(t, "SGD", model.parameters(), lr=0.5)

    def f(x, y):
        optimizer.zero_grad()
        with t.autocast("cpu", dtype=t.bfloat16):
            logits = model(x)
            loss = t.nn.functional.cross_entropy(logits, y)
        loss.backward()
        optimizer.step()
        return logits.detach(), loss.detach()

    capture(f, model, precision=torch.bfloat16).settle(batches(t))


@on_both
@twinned
def test_a_weight_that_autocast_cached_is_not_frozen(t, capture):
    model = t.nn.Linear(5, 3)
    step = capture(lambda x: model(x).detach(), model)
    for _ in range(3):
        with t.autocast("cpu", dtype=t.bfloat16):
            model(t.randn(2, 5))
            step.repeat(lambda: t.randn(2, 5), 4)
        with t.no_grad():
            model.weight.normal_()


CALLS = {
    "called": lambda model, x: model(x),
    "forward": lambda model, x: model.forward(x),
    "each forward": lambda model, x: model[3].forward(model[1].forward(model[0].forward(x))),
}


@on_both
@pytest.mark.parametrize("call", CALLS)
@twinned
def test_train_and_eval_take_effect(t, capture, call):
    model = network(t).requires_grad_(False)
    step = capture(lambda x: CALLS[call](model, x), model)
    for change in (model.train, model.eval, model[3].train, model[1].train, model[3].eval):
        change()
        step.settle(lambda: t.randn(8, 5))
    model[1].training = False
    step(t.randn(8, 5))


@on_both
@twinned
def test_the_mode_of_a_module_that_is_never_called_is_guarded(t, capture):
    flag = t.nn.Identity()
    step = capture(lambda x: x * 2 if flag.training else x + 1)
    for mode in (True, False):
        flag.train(mode)
        step.settle(lambda: t.randn(3))
    flag.train()
    step.replay(t.randn(3))


@on_both
@twinned_or_refused
def test_a_mode_set_inside_is_left_as_the_function_leaves_it(t, capture):
    model = network(t).requires_grad_(False)
    step = capture(lambda x: model.eval()(x), model)
    for _ in range(6):
        model.train()
        step(t.randn(8, 5))
        capture.observe([module.training for module in model.modules()])


@on_both
@twinned_or_refused
def test_batch_norms_cumulative_average_is_right_or_refused(t, capture):
    norm = t.nn.BatchNorm1d(3, momentum=None, affine=False)
    capture(lambda x: norm(x), norm).repeat(lambda: t.randn(8, 3), 7)


@on_both
@pytest.mark.parametrize("momentum", [0, 0.9])
@twinned
def test_sparse_embedding_gradients_are_applied(t, capture, momentum):
    table = t.nn.Embedding(7, 3, sparse=True)
    optimizer = t.optim.SGD(table.parameters(), lr=0.1, momentum=momentum)

    def f(rows):
        optimizer.zero_grad()
        table(rows).square().sum().backward()
        optimizer.step()

    step = capture(f, table, optimizer)
    (step.repeat if momentum else step.settle)(lambda: t.randint(7, (4,)))


@on_both
@twinned_or_refused
def test_sparse_gradients_accumulate(t, capture):
    table = t.nn.Embedding(7, 3, sparse=True, padding_idx=2)
    step = capture(lambda rows: table(rows).square().sum().backward(), table)
    step.repeat(lambda: t.randint(7, (4,)), 8)
