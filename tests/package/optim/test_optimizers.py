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
        "MultiStepLR(o, [2, 7, 7])",
        "ExponentialLR(o, 0.9)",
        "ConstantLR(o, 0.5, 8)",
        "LinearLR(o, 0.1, 0.8, 9)",
        "PolynomialLR(o, 9, 2.0)",
        "MultiplicativeLR(o, lambda e: 1 - e / 100)",
        "CosineAnnealingWarmRestarts(o, 2, 2, 0.01)",
        "CosineAnnealingWarmRestarts(o, 3)",
        "CyclicLR(o, 0.01, [0.1, 0.2], 2, 3, mode='triangular2')",
        "CyclicLR(o, 0.01, 0.1, 2, mode='exp_range', gamma=0.9, cycle_momentum=False)",
        "CyclicLR(o, 0.01, 0.1, 2, scale_fn=lambda x: 1 / x)",
        "OneCycleLR(o, [0.1, 0.3], 15)",
        "OneCycleLR(o, 0.1, epochs=3, steps_per_epoch=5, anneal_strategy='linear', three_phase=True)",
        "ChainedScheduler([S.ConstantLR(o, 0.5, 3), S.CosineAnnealingLR(o, 20), S.ExponentialLR(o, 0.9)])",
        "SequentialLR(o, [S.LinearLR(o, 0.1, 1, 3), S.CosineAnnealingLR(o, 6), S.LambdaLR(o, lambda e: 0.5**e)], [3, 9])",
        "ReduceLROnPlateau(o, patience=1, cooldown=1, min_lr=[0.001, 0])",
        "ReduceLROnPlateau(o, 'max', 0.5, 0, 0.5, 'abs')",
        "t.optim.swa_utils.SWALR(o, 0.02, 8)",
        "LambdaLR(o, [lambda e: 1 / (e + 1), lambda e: 0.9**e])",
    ],
)
def test_a_schedule_follows_pytorchs_across_a_restart(schedule):
    program = f"""
S = t.optim.lr_scheduler
def make():
    o = t.optim.SGD([{{"params": [t.ones(1)]}}, {{"params": [t.ones(1)], "lr": 0.5}}], lr=0.1)
    return o, {"S." * (schedule[0] != "t")}{schedule}
(o, s), rates = make(), []
for epoch in range(14):
    rates.append(s.get_last_lr() + [group[key] for group in o.param_groups for key in ("lr", "momentum")])
    o.step(); s.step(*[abs(epoch - 4)] * isinstance(s, S.ReduceLROnPlateau))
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


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "schedule",
    [
        "StepLR(o, 3)",
        "MultiStepLR(o, [2, 5])",
        "ExponentialLR(o, 0.9)",
        "LinearLR(o)",
        "PolynomialLR(o, 9)",
        "CosineAnnealingLR(o, 9)",
        "CosineAnnealingWarmRestarts(o, 2, 2)",
    ],
)
def test_a_schedule_can_jump_and_resume(schedule):
    program = f"""
o = t.optim.Adam([t.ones(1)], lr=t.tensor(0.1, dtype=t.float64))
s, rate, rates = t.optim.lr_scheduler.{schedule}, o.param_groups[0]["lr"], []
for epoch in (7, 1, 6):
    s.step(epoch); rates.append(rate.clone())
s = t.optim.lr_scheduler.{schedule[:-1]}, last_epoch=5)
for _ in range(3):
    rates.append(rate.clone()); s.step()
rates
"""
    assert_ports(program, fails=False)


CUSTOM = """
class Sign(t.optim.Optimizer):
    def __init__(self, params, lr=0.1):
        super().__init__(params, {"lr": lr})
        self._parameters = self._update = "mine"

    def __setstate__(self, state):
        super().__setstate__(state)
        log.append("setstate")

    @t.no_grad()
    def step(self, closure=None):
        self.state["count"] = self.state.get("count", 0) + 1
        for p in self.param_groups[0]["params"]:
            self.state[p].setdefault("history", []).append(p.grad.sign())
            p -= self.param_groups[0]["lr"] * p.grad.sign()

log, p = [], nn.Parameter(t.randn(3))
p.grad = t.randn(3)
"""


@pytest.mark.parametrize(
    "program",
    [
        "o = Sign([p]); o.step(); o.load_state_dict(o.state_dict()); o.step(); p, o.state_dict(), log",
        "o = Sign([p]); o.register_step_pre_hook(lambda o, a, k: log.append(p.clone())); h = o.register_step_post_hook(lambda *_: log.append(p.clone())); o.step(); h.remove(); o.step(); log",
        "o = t.optim.SGD([p]); o.register_state_dict_pre_hook(lambda o: log.append(1)); o.register_state_dict_post_hook(lambda o, s: {**s, 'more': 2}); o.register_load_state_dict_pre_hook(lambda o, s: log.append(s['more'])); o.register_load_state_dict_post_hook(lambda o: log.append(3)); o.load_state_dict(o.state_dict()); log",
        "from importlib import import_module; o = t.optim.SGD([p])\nwith import_module(t.__name__ + '.optim.optimizer').register_optimizer_step_post_hook(lambda *_: log.append(1)): o.step()\no.step(); log",
        "group = {'params': [p], 'lr': 1.0}; o = t.optim.SGD([group]); group['lr'] = 0.0; o.step(); p, group['momentum']",
        "o = t.optim.AdamW([p], 0.1, weight_decay=1.0); o.load_state_dict(t.optim.Adam([p], 0.1, weight_decay=1.0).state_dict()); o.step(); p",
        "o = t.optim.Adam(nn.Linear(1, 1).named_parameters()); o.state_dict()['param_groups'][0]['param_names'], repr(o)",
        "m = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2)); U = t.optim.swa_utils; means = U.AveragedModel(m), U.AveragedModel(m, multi_avg_fn=U.get_ema_multi_avg_fn(0.8))\nfor _ in range(3):\n    m[0].weight.data += t.randn(2, 2); [a.update_parameters(m) for a in means]\nU.update_bn(t.randn(3, 4, 2), means[0]); [dict(a.state_dict()) for a in means]",
    ],
)
def test_subclasses_and_hooks_behave_as_in_pytorch(program):
    assert_ports(CUSTOM + program, fails=False)


@pytest.mark.parametrize("search", [None, "'strong_wolfe'"])
@pytest.mark.parametrize("lr", [0.01, 1, 30])
def test_lbfgs_takes_pytorchs_path_down_rosenbrocks_valley(search, lr):
    program = f"""
x = t.tensor([-1.2, 1.0, 0.3], dtype=t.float64, requires_grad=True)
o, path = t.optim.LBFGS([x], {lr if search else min(lr, 0.5)}, history_size=3, line_search_fn={search}), []
def closure():
    o.zero_grad(); path.append(x.detach().clone())
    loss = (100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2).sum()
    loss.backward()
    return loss
o.step(closure), t.stack(path)
"""
    assert_ports(program, fails=False, rtol=1e-6, atol=1e-6)


def test_a_load_that_a_hook_stops_changes_nothing():
    param = opsmith.ones(1, requires_grad=True)
    optimizer = opsmith.optim.SGD([param], lr=0.5)
    optimizer.register_load_state_dict_post_hook(lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        optimizer.load_state_dict(
            {"state": {0: {"a": 1}}, "param_groups": [{"params": [0], "lr": 9}]}
        )
    assert optimizer.param_groups[0]["lr"] == 0.5 and not optimizer.state
