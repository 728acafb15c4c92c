"""PyTorch's own samples, from `module_db`: values, gradients, state, random numbers and `repr`."""

import pytest

from harness import module_db


@pytest.mark.parametrize("entry", module_db.module_db, ids=module_db.label)
def test_every_sample_agrees(entry):
    assert module_db.replay(entry) > 0
