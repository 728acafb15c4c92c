"""The registry's examples in every language, with PyTorch's results and its errors."""

import shutil
from pathlib import Path

import pytest
import torch

import opsmith
from benchmarks.toolchains import build
from bindings.conformance import cases as conformance
from bindings.conformance import languages
from harness import toolchains
from harness.process import run
from harness.shared_folder import shared_folder
from opsmith._harness.compare import as_opsmith, assert_same, name_of

RUNNERS = Path(conformance.__file__).parent
TRIALS = ("example", "float64", *conformance.DAMAGE)
LANGUAGES = {
    "c": (languages.C, "cases.h"),
    "cpp": (languages.Cpp, "cases.h"),
    "rs": (languages.Rust, "cases.rs"),
    "go": (languages.Go, "cases.go"),
}


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """A folder with each trial's tensors, and the cases."""

    def fill(folder):
        cases = conformance.every_case()
        for name in TRIALS:
            trials = {i: case.trials[name] for i, case in enumerate(cases) if name in case.trials}
            stored = {
                f"{i}.{k}": as_opsmith(x) for i in trials for k, x in enumerate(trials[i].inputs)
            }
            opsmith.save(stored | {str(i): opsmith.zeros(0) for i in trials}, folder / name)
        torch.save(
            [(c.function.symbol, vars(c) | {"function": None}) for c in cases], folder / "cases"
        )

    folder = shared_folder(tmp_path_factory, "conformance", fill)
    functions = {function.symbol: function for function in conformance.abi().functions}
    stored = torch.load(folder / "cases", weights_only=False)
    return folder, [conformance.Case(**fields | {"function": functions[s]}) for s, fields in stored]


def as_tensor(expected):
    """A runner keeps a number, or a dtype's code, in a tensor."""
    if isinstance(expected, torch.dtype):
        members = conformance.abi().registry.type("ScalarType").members
        expected = next(each.code for each in members if each.name == name_of(expected))
    return (
        expected
        if isinstance(expected, torch.Tensor)
        else torch.tensor(expected, dtype=torch.float64)
    )


def check(trial, number, results, errors, compares_values):
    if isinstance(trial.expected, Exception):
        assert errors.get(number) == conformance.KINDS[type(trial.expected).__name__.lstrip("_")]
        return
    assert number not in errors, "it failed"
    found = [results[name] for k in range(100) if (name := f"{number}.{k}") in results]
    assert_same(
        found, [as_tensor(each).detach() for each in trial.expected], values=compares_values
    )


def test_every_op_has_a_case_and_most_have_a_refusal(prepared):
    ops = {f.symbol for family in conformance.abi().families if family.entry.kind == "op" for f in family.functions}  # fmt: skip
    assert {case.function.symbol for case in prepared[1]} == ops
    damaged = [
        [c.trials[name] for name in conformance.DAMAGE if name in c.trials] for c in prepared[1]
    ]
    assert sum(map(bool, damaged)) > len(damaged) / 2
    refusals = [trial.expected for trials in damaged for trial in trials]
    assert {type(each).__name__.lstrip("_") for each in refusals} == conformance.KINDS.keys()


@pytest.mark.parametrize("suffix", toolchains.each(*LANGUAGES))
def test_the_examples_give_pytorchs_results_and_errors(prepared, suffix, tmp_path):
    (folder, cases), (language, file) = prepared, LANGUAGES[suffix]
    (tmp_path / file).write_text(language().program(cases))
    program = build(Path(shutil.copy(RUNNERS / f"runner.{suffix}", tmp_path)), tmp_path)
    faults = []
    for name in TRIALS:
        printed = run(program, folder / name, tmp_path / name, env={"OMP_NUM_THREADS": "1"})
        errors = dict(map(int, line.split()) for line in printed.splitlines())
        results = opsmith.load(tmp_path / name)
        for number, case in enumerate(cases):
            try:
                if name in case.trials:
                    check(case.trials[name], number, results, errors, case.compares_values)
            except AssertionError as error:
                faults.append(f"{case.function.symbol}({case.example}), {name}: {str(error)[:200]}")
    assert not faults, "\n".join(faults)
