"""The generated tests fail when an argument is dropped, or swapped with another of its type."""

from pathlib import Path

import pytest
import yaml

from generator.registry.load import load
from harness import mutation
from harness.process import ROOT

FAMILIES = [family for family in load(ROOT / "spec").families if family.kind == "op"]
EQUIVALENT = yaml.safe_load(Path(__file__).with_name("equivalent_mutants.yaml").read_bytes())


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_only_the_equivalent_mutants_survive(family):
    keys = {function.key for function in family.functions}
    listed = {
        f"{key}: {names}"
        for group in EQUIVALENT
        for names, ops in group["mutants"].items()
        for key in keys.intersection(ops.split())
    }
    assert mutation.survivors(family)[0] == listed
