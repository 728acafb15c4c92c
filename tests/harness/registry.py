"""The generator's steps, for tests that start from a spec folder."""

from generator import targets
from generator.abi.lowering import lower
from generator.registry.load import load


def files_of(spec):
    return targets.everything(lower(load(spec)))
