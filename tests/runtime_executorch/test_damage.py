"""Truncated and damaged files. They run in a child process, so that a crash fails only the test."""

import pytest

from harness.process import run_python
from opsmith import executorch as et

TRY_EACH = """
    import collections
    import numpy as np
    from opsmith import executorch as et

    def attempt(program, data):
        loaded = et.load_program(program, data)
        for name in loaded.method_names:
            inputs = [value.layout for value in loaded.metadata(name).inputs]
            if sum(loaded.metadata(name).planned_buffer_sizes) + sum(x.nbytes for x in inputs if x) < 2**26:
                loaded.load_method(name).execute([x and np.zeros(x.sizes, x.dtype) for x in inputs])

    def flipped(data, bit):
        return data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]

    program, data = [path and open(path, "rb").read() for path in {paths!r}]
    outcomes = collections.Counter()
    for case in {cases}:
        try:
            attempt(*case)
            outcomes["ran"] += 1
        except (et.ExecuTorchError, ValueError, TypeError) as error:
            outcomes["assertions" if "An assertion failed" in str(error) else "refused"] += 1
    print(outcomes["ran"], outcomes["refused"], outcomes["assertions"])
"""


def outcomes(programs, name, cases):
    paths = [str(programs / f"{name}.pte"), next(map(str, (programs / name).glob("*.ptd")), None)]
    return list(map(int, run_python(TRY_EACH.format(paths=paths, cases=cases)).split()))


@pytest.mark.parametrize("name", ["mlp", "xnnpack", "external"])
def test_a_truncated_program_never_runs(programs, name):
    ran, refused, _ = outcomes(
        programs, name, "((program[:size], data) for size in range(len(program) - 3))"
    )
    assert ran == 0 and refused > 1000


def test_truncated_data_never_runs(programs):
    ran, refused, _ = outcomes(
        programs, "external", "((program, data[:size]) for size in range(len(data)))"
    )
    assert ran == 0 and refused > 500


@pytest.mark.parametrize("name", ["mlp", "unplanned", "state", "external"])
def test_no_change_of_one_bit_in_a_program_crashes(programs, name):
    cases = "((flipped(program, bit), data) for bit in range(8 * len(program)))"
    ran, refused, assertions = outcomes(programs, name, cases)
    assert refused > ran / 2 > 0 and assertions > 0


def test_no_change_of_one_bit_in_named_data_crashes(programs):
    ran, refused, _ = outcomes(
        programs, "external", "((program, flipped(data, bit)) for bit in range(8 * len(data)))"
    )
    assert ran > 0 and refused > 1000


def test_what_is_no_program_is_named(programs, tmp_path):
    data = (programs / "mlp.pte").read_bytes()
    cases = {
        "short_data": b"",
        "not_present": bytes(100),
        "incompatible": data.replace(b"ET12", b"ET99"),
    }
    for status, bad in cases.items():
        assert et.check_header(bad) == status
        with pytest.raises(et.ExecuTorchError, match=r"^InvalidProgram: "):
            et.load_program(bad)
    with pytest.raises(et.ExecuTorchError, match=r"no \.ptd header"):
        et.load_program(data, data)
    with pytest.raises(FileNotFoundError):
        et.load_program(tmp_path / "absent.pte")
    with pytest.raises(et.ExecuTorchError, match="not a regular file"):
        et.load_program(tmp_path)
