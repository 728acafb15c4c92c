"""Files of format 1, as they were first written, load without trust and do what PyTorch does."""

import pytest
import torch

import opsmith
from harness import plan_files, plan_golden
from harness.plan_fuzzing import allowed, loaded
from harness.plan_golden import FOLDER
from opsmith._harness.compare import as_torch


@pytest.mark.parametrize("name", ["step.plan", "exported.plan"])
def test_the_files_are_of_format_1(name):
    assert plan_files.graph_in((FOLDER / name).read_bytes())["format"] == 1


def test_a_saved_step_goes_on_training():
    plan, (model, step) = opsmith.plan.load(FOLDER / "step.plan"), plan_golden.training()
    for number in range(plan_golden.STEPS_BEFORE_SAVING + 4):
        loss = step(*plan_golden.batch(number))
        if number >= plan_golden.STEPS_BEFORE_SAVING:
            torch.testing.assert_close(plan(*plan_golden.batch(number)), loss)
    for name, parameter in model.named_parameters():
        torch.testing.assert_close(as_torch(plan.state[name]), parameter.detach())


def test_an_exported_program_takes_any_size_in_its_range():
    plan, model = opsmith.plan.load(FOLDER / "exported.plan"), plan_golden.Centred()
    with torch.no_grad():
        for rows in (1, 7, 7, 100):
            x = plan_golden.ramp(rows, 3)
            torch.testing.assert_close(plan(x), model(x))
        with pytest.raises(ValueError, match="at most 100"):
            plan(plan_golden.ramp(101, 3))


def test_each_allowed_op_takes_its_arguments_by_the_names_of_format_1():
    """Checks find arguments as the loader does, so one that libtorch renamed would go unchecked."""
    names_of = {}
    for line in (FOLDER / "arguments.txt").read_text().splitlines():
        names, _, ops = line.partition(":")
        names_of |= dict.fromkeys(ops.split(), names.split())
    assert names_of.keys() == allowed().keys()
    for op, names in names_of.items():
        node = plan_files.node(f"aten::{op}", **dict.fromkeys([*names, "~last"]))
        with pytest.raises(ValueError, match=r"it has no argument .~last"):
            loaded(plan_files.file_of(plan_files.graph_of([], [node], [])))
