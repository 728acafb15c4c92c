"""Plans that need a GPU."""

import pytest
import torch

import opsmith

pytestmark = pytest.mark.skipif(not opsmith.cuda.is_available(), reason="there is no GPU")


def training_step():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.Dropout(), torch.nn.Linear(8, 1))
    optimizer = torch.optim.AdamW(model.cuda().parameters(), fused=True)

    def step(x):
        optimizer.zero_grad()
        loss = model(x).square().mean()
        loss.backward()
        optimizer.step()
        return loss.detach()

    return step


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
    for _ in range(3):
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
