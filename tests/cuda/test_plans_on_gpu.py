"""Plans that need a GPU."""

import re

import pytest
import torch

import opsmith

pytestmark = pytest.mark.skipif(not opsmith.cuda.is_available(), reason="there is no GPU")


def step_of(model, optimizer):
    def step(x):
        optimizer.zero_grad()
        loss = model(x).square().mean()
        loss.backward()
        optimizer.step()
        return loss.detach()

    return step


def training_step():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.Dropout(), torch.nn.Linear(8, 1))
    return step_of(model, torch.optim.AdamW(model.cuda().parameters(), fused=True))


def test_a_captured_step_trains_as_the_plain_one_does(tmp_path):
    x, plain = torch.ones(3, 4, device="cuda"), training_step()
    expected = [plain(x).item() for _ in range(7)]
    step = opsmith.plan.capture(training_step())
    losses = [step(x).item() for _ in range(6)]
    step.save(tmp_path / "step")
    losses.append(opsmith.plan.load(tmp_path / "step", trusted=True)(x).item())
    assert losses == pytest.approx(expected)


def test_a_cuda_graph_captures_a_replay():
    x, graph = opsmith.ones(4, 4, device="cuda"), opsmith.cuda.CUDAGraph()
    step = opsmith.plan.capture(lambda x: (x * 3).relu().sum(0) + 1)
    for _ in range(6):
        step(x)
    with opsmith.cuda.graph(graph):
        result = step(x)
    x.fill_(2)
    graph.replay()
    assert result.tolist() == [25] * 4


def test_an_exported_plan_moves_to_the_gpu(tmp_path):
    model, x = torch.nn.Sequential(torch.nn.Linear(4, 2), torch.nn.Softmax(1)), torch.randn(3, 4)
    opsmith.plan.from_exported(torch.export.export(model, (x,))).save(tmp_path / "model")
    plan = opsmith.plan.load(tmp_path / "model", "cuda")
    with torch.no_grad():
        for _ in range(2):
            torch.testing.assert_close(plan(x.cuda()).cpu(), model(x))


def launches(call):
    """How many graphs and kernels the host launches for one call."""
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        call()
    names = [event.name for event in profile.events()]
    return tuple(sum(part in name for name in names) for part in ("GraphLaunch", "LaunchKernel"))


@pytest.mark.parametrize("make", ["AdamW(ps, 0.01)", "SGD(ps, 0.01, 0.9)", "RMSprop(ps, 0.01)"])
def test_a_scheduled_training_step_replays_as_one_graph(make):
    def train(wrap):
        opsmith.manual_seed(0)
        nn = opsmith.nn
        model = nn.Sequential(nn.Linear(4, 8), nn.Dropout(), nn.Linear(8, 1)).cuda()
        optimizer = eval(f"opsmith.optim.{make}", {"opsmith": opsmith, "ps": model.parameters()})
        step, kept = wrap(step_of(model, optimizer)), []
        for n in range(20):
            optimizer.param_groups[0]["lr"] = 0.01 / (n + 1)
            kept += [step(opsmith.randn(3, 4, device="cuda")), model[0].weight.grad]
            if n == 12:  # The state moves.
                model[2].weight.data = model[2].weight.data.clone()
        return step, [opsmith.to_torch(x).clone() for x in (*kept, model[0].weight.detach())]

    (step, ours), (_, expected) = train(opsmith.plan.capture), train(lambda step: step)
    torch.testing.assert_close(ours, expected)
    x = opsmith.ones(3, 4, device="cuda")
    graphs, kernels = launches(lambda: step(x))
    assert graphs == 1 and kernels <= 3


def four_calls(x):
    return (x * 3).relu().cumsum(0) + 1


def test_a_graph_serves_any_stream_and_any_address():
    step, streams = opsmith.plan.capture(four_calls), [opsmith.cuda.Stream() for _ in range(3)]
    wide, results = opsmith.randn(12, 1001, device="cuda"), []
    opsmith.cuda.synchronize()
    for n, row in enumerate(wide):
        with streams[n % 3]:
            torch.cuda._sleep(10_000_000 * (n % 2))
            results.append(step(row))
    opsmith.cuda.synchronize()
    assert all(y.allclose(four_calls(row), 1e-4) for y, row in zip(results, wide, strict=True))
    assert launches(lambda: step(wide[0]))[0] == 1


def test_a_number_on_the_host_is_never_stale():
    x, factor = opsmith.ones(4, device="cuda"), opsmith.tensor(1.0)
    step = opsmith.plan.capture(lambda x: four_calls(x * factor))
    for value in [1] * 6 + [2, 3, 3, 3, 1]:
        factor.fill_(value)
        assert step(x)[0].item() == 3 * value + 1


@pytest.mark.parametrize(
    ("function", "why"),
    [
        (four_calls, "yes"),
        (lambda x: x + 1, "no, since it has under 4 calls"),
        (lambda x: four_calls(x)[x > 0], "no, since .* is a guard"),
        (lambda x: four_calls(x).cpu(), "no, since .* has a tensor on the host"),
        (lambda x: opsmith.fft.fft(four_calls(x)), "no, since .* cannot be captured"),
        (lambda x: four_calls(x).histc(3), "no, since its capture failed"),
    ],
)
def test_a_plan_says_why_it_is_no_graph_and_runs_all_the_same(function, why):
    x, step = opsmith.ones(4, device="cuda"), opsmith.plan.capture(function)
    assert all(step(x).equal(function(x)) for _ in range(8))
    assert re.search(f"CUDA graph: {why}", str(step))
    assert x.uniform_(1, 2).floor().tolist() == [1] * 4
