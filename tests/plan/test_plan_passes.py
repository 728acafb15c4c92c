"""What the optimiser makes of a function, and the accuracy of its own arithmetic."""

import re

import numpy as np
import pytest
import torch

import opsmith
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking
from opsmith.nn import functional as F


def replayed(f, *arguments, calls=4):
    step = opsmith.plan.capture(f)
    for _ in range(calls):
        result = step(*arguments)
    return result, str(step)


def figures(text, name):
    return list(map(int, re.findall(r"\d+", re.search(rf"^{name} .*", text, re.M)[0])))


def test_constants_fold_repeats_are_shared_and_dead_work_goes():
    def f(x):
        x.cos()
        return (x @ x) * opsmith.eye(3).cumsum(0) + x @ x

    x = torch.randn(3, 3)
    result, text = replayed(f, opsmith.from_torch(x))
    torch.testing.assert_close(opsmith.to_torch(result), (x @ x) * (torch.ones(3, 3).tril() + 1))
    assert [figures(text, name)[0] for name in ("fold", "share", "prune")] == [2, 1, 1]
    assert "call" not in text and figures(text, "fuse") == [2, 1]


def test_a_long_chain_is_a_few_loops_that_store_one_result_each():
    def f(x):
        for _ in range(300):
            x = (x * 0.5).sin()
        return x

    _, text = replayed(f, opsmith.ones(50))
    (steps, loops), (stores, _) = figures(text, "fuse"), figures(text, "compile")
    assert steps == 600 and loops == stores == 4 and figures(text, "place")[1] <= 1024


def test_gates_that_are_columns_of_one_matrix_share_a_loop():
    def f(gates, c):
        i, forget, g, o = gates.clone().chunk(4, 1)
        c = forget.sigmoid_() * c + i.sigmoid_() * g.tanh_()
        return o.sigmoid_() * c.tanh()

    gates, c = torch.randn(3, 20), torch.randn(3, 5)
    result, text = replayed(f, gates, c)
    torch.testing.assert_close(result, f(gates, c))
    assert figures(text, "fuse")[1] == 2


@pytest.mark.parametrize("t", [opsmith, torch], ids=["opsmith", "torch"])
def test_a_training_step_leaves_nothing_to_libtorch(t):
    model = t.nn.Sequential(t.nn.Linear(6, 9), t.nn.LayerNorm(9), t.nn.GELU(), t.nn.Linear(9, 4))
    optimizer, runs = t.optim.AdamW(model.parameters(), fused=True), []

    def step(x, y):
        runs.append(None)
        optimizer.zero_grad()
        # Modules that the function makes for itself must not stop it from replaying.
        t.nn.CrossEntropyLoss()(model[2:](model[:2](x)), y).backward()
        optimizer.step()

    _, text = replayed(step, t.randn(5, 6), t.randint(4, (5,)), calls=6)
    assert len(runs) == 3 and "call" not in text


def test_large_ops_stay_with_libtorch():
    _, text = replayed(lambda x: (x @ x).relu(), opsmith.ones(300, 300))
    assert re.findall(r"^call (\S+)\(", text, re.M) == ["aten::mm", "aten::relu"]


def test_one_hot_and_a_sample_guard_only_that_their_arguments_are_valid():
    runs = []

    def f(p):
        runs.append(None)
        return F.one_hot(opsmith.multinomial(p, 1), 7)

    step = opsmith.plan.capture(f)
    for seed in range(8):
        torch.manual_seed(seed)
        p = torch.rand(5, 7) ** 4
        state = torch.get_rng_state()
        expected = torch.nn.functional.one_hot(torch.multinomial(p, 1), 7), torch.rand(1).item()
        torch.set_rng_state(state)
        assert step(opsmith.from_torch(p)).tolist() == expected[0].tolist()
        assert torch.rand(1).item() == expected[1]
    assert len(runs) == 2
    with pytest.raises(RuntimeError, match="probability tensor contains"):
        step(-opsmith.ones(5, 7))


@pytest.mark.parametrize("path", INSTRUCTION_SETS)
@pytest.mark.parametrize(("name", "reach"), [("exp", 110), ("tanh", 12), ("erf", 5)])
def test_float32_functions_are_within_four_units_in_the_last_place(path, name, reach):
    tiny = np.geomspace(1e-38, 1, 5000)
    edges = [0.0, -0.0, np.inf, -np.inf, np.nan, 3e38, -3e38, 88.72, 88.73]
    x = torch.tensor(np.r_[edges, np.linspace(-reach, reach, 50000), tiny, -tiny]).float()
    with taking(path):
        result, text = replayed(getattr(torch, name), x, calls=3)
    exact = getattr(torch, name)(x.double())
    is_finite = exact.float().isfinite()
    units = np.spacing(exact.float()[is_finite].abs().numpy())
    error = (result - exact)[is_finite].abs().numpy() / units
    assert "call" not in text and error.max() <= 4
    assert str(result[:9].tolist()[:7]) == str(exact.float()[:7].tolist())
    assert torch.equal(result.isinf(), exact.float().isinf())


def test_an_exported_program_that_reads_changing_values_stops_recording():
    class Scale(torch.nn.Module):
        def forward(self, x, n):
            return x * n.item()

    x = torch.ones(2)
    plan = opsmith.plan.from_exported(torch.export.export(Scale(), (x, torch.tensor(1))))
    assert [plan(x, torch.tensor(n))[0].item() for n in range(9)] == list(range(9))
    assert str(plan).endswith("op by op, since the values that it reads keep changing")
