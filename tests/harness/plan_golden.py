"""What the files in tests/plan/golden/ were made from. As a script, it writes any that is missing."""

import collections

import torch
from torch import nn

import opsmith
from harness.plan_fuzzing import allowed
from harness.plan_seeds import op_named
from harness.process import ROOT

FOLDER = ROOT / "tests/plan/golden"


def ramp(*shape, phase=0.0):
    return (torch.arange(float(torch.Size(shape).numel())) + phase).sin().view(shape)


def network():
    model = nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2))
    model.load_state_dict({k: ramp(*x.shape, phase=len(x)) for k, x in model.state_dict().items()})
    return model


def batch(number):
    return ramp(5, 3, phase=number), torch.tensor([0, 1, 1, number % 2, 0])


def training():
    """A model, and a function that trains it on one batch."""
    model = network()
    optimizer = torch.optim.AdamW(model.parameters(), lr=0.05, fused=True)

    def step(x, y):
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(model(x), y)
        loss.backward()
        optimizer.step()
        return loss.detach()

    return model, step


class Centred(nn.Module):
    def __init__(self):
        super().__init__()
        self.network = network()

    def forward(self, x):
        y = self.network(x)
        return (y - y.sum(0) / x.shape[0]).reshape(2 * x.shape[0])


STEPS_BEFORE_SAVING = 3

if __name__ == "__main__":
    if not (FOLDER / "step.plan").exists():
        model, step = training()
        step = opsmith.plan.capture(step)
        for number in range(STEPS_BEFORE_SAVING):
            step(*batch(number))
        step.save(FOLDER / "step.plan", dict(model.named_parameters()))
    if not (FOLDER / "exported.plan").exists():
        rows = {"x": {0: torch.export.Dim("rows", max=100)}}
        program = torch.export.export(Centred(), (ramp(5, 3),), dynamic_shapes=rows)
        opsmith.plan.from_exported(program).save(FOLDER / "exported.plan")
    if not (FOLDER / "arguments.txt").exists():
        ops = collections.defaultdict(list)
        for name in sorted(allowed()):
            ops[" ".join(a.name for a in op_named(name)._schema.arguments)].append(name)
        lines = [f"{arguments}: {' '.join(names)}\n" for arguments, names in ops.items()]
        (FOLDER / "arguments.txt").write_text("".join(lines))
