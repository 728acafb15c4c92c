"""Parameters, matrices and inlining through the C ABI."""

from pathlib import Path

import pytest

from benchmarks.toolchains import build
from harness.ctypes_binding import c
from harness.process import run
from opsmith._harness.binding import CallError


def test_a_c_program_gets_every_result_and_leaks_nothing(tmp_path):
    sanitized = "-fsanitize=address", "-Wl,--no-as-needed", "-lstdc++"
    program = build(Path(__file__).with_name("solver.c"), tmp_path, *sanitized)
    (a, b), (u, v), first, second = (2, 3), (0.5, 4), 5, 7
    for arguments in ([], ["with safety"]):
        printed = run(program, *arguments, env={"ASAN_OPTIONS": "detect_leaks=1"})
        assert [list(map(float, line.split())) for line in printed.splitlines()] == [
            [first * b, first * a, 2 * a, 0],
            [2 * v, u * second, u * second, 0],
            [2 * v, u * second, u * second],
            [u * a * b],
            [a * b, a * a, 2 * a, 0],
        ]


@pytest.fixture
def builder():
    (made,) = c.call("tape_builder_new", dtype="float64", shape=[2])
    assert c.call("tape_builder_argument", builder=made, shape=[2]) == [2]
    return made


@pytest.fixture
def f(builder):
    return c.call("tape_builder_finish", builder=builder, outputs=[0, 3])[0]


def filled(value, dtype):
    return c.call("full", size=[2], fill_value=value, dtype=dtype)[0]


def test_parameters_are_never_missing_or_silently_dropped(f):
    x = filled(1, "float64")
    (bound,) = c.call("tape_bind", recording=f, parameters=[x])
    for name, arguments, message in [
        ("tape_forward", {"recording": f, "x": x}, "takes 2 arguments, but was given 1"),
        ("tape_bind", {"recording": f, "parameters": [x, x]}, "was given 3"),
        ("tape_to_bytes", {"recording": bound}, "holds no values of parameters"),
        ("tape_argument_shape", {"recording": f, "argument": 2}, "no argument 2"),
    ]:
        with pytest.raises(CallError, match=message):
            c.call(name, **arguments)


@pytest.mark.parametrize(
    ("mode", "number", "dtype", "has_along", "message"),
    [
        ("forward", 99, "int64", False, "no value number 99"),
        ("forward", -1, "int64", False, "no value number -1"),
        ("forward", 0, "float64", False, "as int64"),
        ("forward", 0, "int64", True, "takes no direction"),
        ("jvp", 0, "int64", False, "needs a direction"),
    ],
)
def test_a_builder_checks_a_call(builder, f, mode, number, dtype, has_along, message):
    x = filled(number, dtype)
    given = {"x": x, "along": x if has_along else None, "parameters": [x]}
    with pytest.raises(CallError, match=message):
        c.call("tape_builder_call", builder=builder, recording=f, mode=mode, **given)
