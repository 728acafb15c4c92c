"""A tape as straight-line CUDA, on host threads. The interpreter, and NumPy, say what is right."""

from functools import partial

import numpy as np
import pytest

from benchmarks.tape_workloads import banded, irregular
from harness.opcode_case import every_opcode
from opsmith import tape
from opsmith._harness.kernel_paths import cuda_source, launching_with


def both_ways(function, *arguments):
    with cuda_source() as launches:
        interpreted = function(*arguments)
    with launching_with(lambda *launch: None):
        for _ in range(64):
            function(*arguments)
    with cuda_source() as later:
        compiled = function(*arguments)
    assert (set(launches), set(later)) == ({"tape_blocks"}, {"tape_straight"})
    return interpreted, compiled


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_every_opcode_gives_the_interpreters_bits(dtype):
    interpreted, compiled = both_ways(*every_opcode(dtype, 261))
    np.testing.assert_array_equal(compiled, interpreted)
    assert np.signbit(compiled[:, -4]).all() and np.isposinf(compiled[:, -3]).all()


@pytest.mark.parametrize(
    ("f", "n", "dtype"), [(banded, 37, np.float64), (irregular, 16, np.float32)]
)
def test_any_layout_and_any_number_of_rows_give_the_cpus_results(f, n, dtype):
    recorded = tape.record(
        partial(f, np) if n > 16 else partial(f, np, steps=20), np.zeros(n, dtype)
    )
    X, V = np.random.default_rng(0).uniform(-1, 1, (2, 161, n)).astype(dtype)
    cases = [(X, V), (X[:3], V[:3]), (X[:128], V[:128]), (np.asfortranarray(X), V[0])]
    expected = [recorded.hvp(*case) for case in cases]
    np.testing.assert_array_equal(*both_ways(recorded.hvp, X, V))
    with cuda_source():
        for case, results in zip(cases, expected, strict=True):
            tolerance = 1e3 * np.finfo(dtype).eps
            np.testing.assert_allclose(recorded.hvp(*case), results, rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize(
    ("steps", "rows", "interpreted"), [(5, 2**16, 1), (5, 2**14, 4), (5, 3, 64), (4000, 3, 70)]
)
def test_first_calls_and_long_tapes_are_interpreted(steps, rows, interpreted):
    recorded, launches = tape.record(partial(irregular, np, steps=steps), np.zeros(3)), []
    with launching_with(lambda source, name, *_: launches.append(name)):
        for _ in range(70):
            recorded(np.zeros((rows, 3)))
    assert launches == ["tape_blocks"] * interpreted + ["tape_straight"] * (70 - interpreted)
