import pytest
import torch

import opsmith
from harness.porting import assert_ports
from opsmith._harness.compare import assert_same

TRAINING = """
params = [t.randn(3, 4), t.randn(4, 3).T, t.randn(2, dtype=t.float64), t.randn(2, dtype=t.cfloat), t.randn(1)]
params = [p.requires_grad_() for p in params]
optimizer = t.optim.{}([{{"params": params[:2]}}, {{"params": params[2:], "lr": 0.02}}], lr=0.05, {})

def closure():
    optimizer.zero_grad()
    loss = sum((p - 1).abs().square().sum() for p in params[:-1]){}
    loss.backward()
    return loss

losses = [optimizer.step(closure) for _ in range(6)]
losses, params, optimizer.state_dict()["state"]
"""


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("SGD", "weight_decay=0.1"),
        ("SGD", "momentum=0.9, dampening=0.2, maximize=True"),
        ("SGD", "momentum=0.9, nesterov=True"),
        ("Adam", ""),
        ("Adam", "betas=(0.5, 0.6), weight_decay=0.1, amsgrad=True"),
        ("AdamW", ""),
        ("AdamW", "eps=0.1, maximize=True"),
        ("RMSprop", ""),
        ("RMSprop", "alpha=0.5, momentum=0.9, weight_decay=0.1"),
        ("RMSprop", "centered=True, eps=0.1, maximize=True"),
    ],
)
def test_training_follows_pytorchs_unfused_optimiser(name, settings):
    # Plain RMSprop's float32 steps can differ in their last bit, which a float64 loss would show.
    cast = ".float()" if name == "RMSprop" and "momentum" not in settings else ""
    assert_ports(TRAINING.format(name, settings, cast), fails=False)


@pytest.mark.parametrize("momentum", [0, 0.9])
def test_sgd_applies_sparse_gradients(momentum):
    program = f"""
table = nn.Embedding(5, 2, sparse=True)
optimizer = t.optim.SGD(table.parameters(), lr=0.1, momentum={momentum})
for rows in ([1, 1, 3], [0, 3]):
    optimizer.zero_grad(); table(t.tensor(rows)).square().sum().backward(); optimizer.step()
table.weight
"""
    assert_ports(program, fails=False)


@pytest.mark.parametrize(
    "schedule",
    [
        "StepLR(o, 3, 0.5)",
        "CosineAnnealingLR(o, 4, eta_min=0.01)",
        "LambdaLR(o, [lambda e: 1 / (e + 1), lambda e: 0.9**e])",
    ],
)
def test_a_schedule_follows_pytorchs_across_a_restart(schedule):
    program = f"""
def make():
    o = t.optim.SGD([{{"params": [t.ones(1)]}}, {{"params": [t.ones(1)], "lr": 0.5}}], lr=0.1)
    return o, t.optim.lr_scheduler.{schedule}
(o, s), rates = make(), []
for epoch in range(14):
    rates.append(s.get_last_lr() + [group["lr"] for group in o.param_groups])
    o.step(); s.step()
    if epoch == 5:
        saved, (o, s) = (o.state_dict(), s.state_dict()), make()
        o.load_state_dict(saved[0]); s.load_state_dict(saved[1])
t.tensor(rates, dtype=t.float64)
"""
    assert_ports(program, fails=False)


@pytest.mark.parametrize(
    "program",
    [
        "t.optim.SGD([])",
        "t.optim.SGD(p)",
        "t.optim.SGD([p * 2])",
        "t.optim.SGD([p], lr=-1)",
        "t.optim.SGD([p], nesterov=True)",
        "t.optim.RMSprop([p], alpha=-1)",
        "t.optim.Adam([p], betas=(1.0, 0.5))",
        "t.optim.Adam([{'params': [p]}, {'params': [p]}])",
        "t.optim.Adam([p]).load_state_dict(t.optim.Adam([p, t.ones(1)]).state_dict())",
    ],
)
def test_a_mistake_raises_pytorchs_exception(program):
    assert_ports(f"p = t.ones(2, requires_grad=True); {program}", fails=True)


def test_pytorchs_optimiser_state_carries_on_here():
    def step(param, optimizer):
        optimizer.zero_grad()
        param.square().sum().backward()
        optimizer.step()

    theirs = torch.tensor([1.0, -2.0], requires_grad=True)
    peer = torch.optim.AdamW([theirs], lr=0.1)
    step(theirs, peer)
    saved = peer.state_dict()
    saved["state"] = {0: {key: opsmith.tensor(value) for key, value in saved["state"][0].items()}}
    ours = opsmith.tensor(theirs, requires_grad=True)
    optimizer = opsmith.optim.AdamW([ours])
    optimizer.load_state_dict(saved)
    step(ours, optimizer)
    step(theirs, peer)
    assert_same(ours, theirs)


def test_state_of_the_wrong_size_is_refused_before_the_kernel_runs():
    param = opsmith.ones(1000, requires_grad=True)
    optimizer = opsmith.optim.Adam([param])
    param.grad = opsmith.ones(1000)
    optimizer.step()
    optimizer.state[param]["exp_avg"] = opsmith.zeros(2)
    with pytest.raises(RuntimeError, match=r"exp_avgs\[0\]"):
        optimizer.step()


@pytest.mark.parametrize(
    "make", ["SGD(ps, 0.1, 0.9)", "Adam(ps, 0.1)", "RMSprop(ps, 0.1, momentum=0.5)"]
)
@pytest.mark.parametrize(
    "edit",
    [
        "o.param_groups[0].update(lr=0.5, weight_decay=0.2, maximize=True)",
        "o.param_groups[0]['lr'] = t.tensor(0.25)",
        "o.param_groups[0]['params'].pop()",
        "o.param_groups[0]['params'].append(late)",
        "o.add_param_group({'params': [late], 'lr': 0.3})",
        "o.state.clear()",
        "del o.state[ps[0]]",
        "o.state[ps[0]] = {key: value * 2 for key, value in o.state[ps[0]].items()}",
        "[value.add_(1) for value in o.state[ps[1]].values()]",
    ],
)
def test_an_edit_of_the_groups_or_the_state_steers_the_next_step(make, edit):
    program = f"""
*ps, late = every = [t.randn(3, requires_grad=True) for _ in range(3)]
o = t.optim.{make}
for step in range(4):
    for p in every:
        p.grad = t.randn(3)
    o.step()
    if step == 1:
        {edit}
every, [dict(o.state.get(p, {{}})) for p in every]
"""
    assert_ports(program, fails=False)
