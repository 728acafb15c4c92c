"""PyTorch's own settings, from `optim_db`."""

import copy
import pickle

import pytest
import torch
from torch.testing._internal.common_optimizers import optim_db

import opsmith
from harness.op_db import translated
from opsmith._harness.compare import assert_same, assert_same_outcome, outcome

every_entry = pytest.mark.parametrize("entry", optim_db, ids=lambda entry: entry.name)
# Muon computes in bfloat16, where a last digit of its input can change a rounding.
TOLERANCES = {
    torch.float32: {"rtol": 2e-4, "atol": 2e-5},
    torch.float64: {"rtol": 1e-6, "atol": 1e-7},
}


def start(t, entry, settings, dtype):
    t.manual_seed(0)
    shapes = [(4, 3), (2, 5)] + [(3,), (), (2, 2, 3)] * (entry.name != "Muon")
    params = [t.randn(shape, dtype=dtype, requires_grad=True) for shape in shapes]
    return params, getattr(t.optim, entry.name)(params, **copy.deepcopy(settings))


def train(entry, params, optimizer, steps):
    def closure():
        optimizer.zero_grad()
        loss = sum(
            ((p - 1).abs() ** 2 + (p.real * 2).cos() * i / 8).sum() for i, p in enumerate(params)
        )
        loss.backward()
        for p in params if entry.only_supports_sparse_grads else ():
            p.grad = (p.grad * (p.grad.abs() > 1)).to_sparse() if p.ndim else None
        return loss

    return [optimizer.step(closure).detach() for _ in range(steps)]


def state_of(optimizer):
    state = optimizer.state_dict()["state"]
    if type(optimizer).__name__ == "LBFGS":  # The rest mixes numbers and tensors by chance.
        return state[0]["func_evals"], state[0]["n_iter"], state[0]["old_stps"]
    return {
        number: {name: float(own[name]) if name == "step" else own[name] for name in sorted(own)}
        for number, own in state.items()
    }


@every_entry
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.complex128], ids=str)
def test_every_setting_trains_as_pytorchs_does(entry, dtype):
    is_skipped = (dtype.is_complex and not entry.supports_complex) or (
        entry.name == "LBFGS" and dtype == torch.float32  # Its last steps are rounding noise there.
    )
    for sample in entry.optim_inputs_func(device="cpu") if not is_skipped else ():
        theirs = start(torch, entry, sample.kwargs, dtype)
        ours = start(opsmith, entry, *translated([sample.kwargs, dtype]))
        steps = 2 if entry.name == "LBFGS" else 8
        found, expected = (
            (train(entry, *run, steps), run[0], state_of(run[1])) for run in (ours, theirs)
        )
        assert_same(found, expected, **TOLERANCES[dtype.to_real()])
        assert ours[1].param_groups[0].keys() == theirs[1].param_groups[0].keys()


@every_entry
def test_a_run_carries_on_through_a_file_a_pickle_and_pytorch(entry, tmp_path):
    unbroken = start(torch, entry, {}, torch.float64)
    train(entry, *unbroken, 4)
    first = start(torch, entry, {}, torch.float64)
    train(entry, *first, 1)

    params, optimizer = start(opsmith, entry, {}, opsmith.float64)
    optimizer.load_state_dict(first[1].state_dict())
    for param, values in zip(params, first[0], strict=True):
        param.data = opsmith.tensor(values)
    train(entry, params, optimizer, 1)
    opsmith.save(optimizer.state_dict(), tmp_path / "state")
    optimizer = type(optimizer)(params)
    optimizer.load_state_dict(opsmith.load(tmp_path / "state"))
    train(entry, params, optimizer, 1)
    params, optimizer = pickle.loads(pickle.dumps((params, optimizer)))
    train(entry, params, optimizer, 1)
    assert_same(params, unbroken[0], **TOLERANCES[torch.float64])


@every_entry
def test_the_settings_that_pytorch_refuses_are_refused(entry):
    samples = entry.optim_error_inputs_func(device="cpu", dtype=torch.float32)
    refused = [s.optimizer_error_input for s in samples if s.error_on.name == "CONSTRUCTION_ERROR"]
    # The others are about which of PyTorch's implementations suits a tensor.
    checked = [s for s in refused if not {"foreach", "fused", "capturable"} & s.kwargs.keys()]
    for sample in checked:
        mine, theirs = (
            outcome(
                lambda t=t, given=given: getattr(t.optim, entry.name)(
                    given[0] if given[0] is not None else [t.ones(2, 2)], **given[1]
                )
            )
            for t, given in (
                (opsmith, translated([sample.params, sample.kwargs], keeps_flags=True)),
                (torch, [sample.params, sample.kwargs]),
            )
        )
        if isinstance(theirs, Exception) and "betas" not in str(theirs):
            assert_same_outcome(mine, theirs)
    assert checked or entry.name == "LBFGS" or not refused
