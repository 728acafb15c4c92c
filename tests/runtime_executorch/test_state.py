"""Buffers that methods keep and share, and the arenas that they lie in."""

import ctypes
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import opsmith
from harness import lazy
from opsmith import executorch as et

ONE = np.ones(3, "f")


@pytest.mark.parametrize(
    ("name", "start"), [("shared", 0), ("shared_unnamed", 0), ("shared_from_five", 5)]
)
def test_methods_that_were_exported_with_shared_buffers_share_them(programs, name, start):
    program = et.load_program(programs / f"{name}.pte")
    program.load_method("add")(ONE)
    # Loading a method must not put the first values back.
    add, read = program.load_method("add_too"), program.load_method("read")
    add(ONE)
    assert read(ONE)[0].tolist() == [start + 2] * 3
    assert et.load_program(programs / f"{name}.pte").load_method("add")(ONE)[0][0] == 2 * start + 2


def test_other_methods_keep_their_own(programs):
    program = et.load_program(programs / "apart.pte")
    program.load_method("add")(ONE)
    assert program.load_method("add_too")(ONE)[0].tolist() == [2, 2, 2]
    program = et.load_program(programs / "shared.pte")
    own = [et.Arena(size) for size in program.metadata("add").planned_buffer_sizes]
    program.load_method("add", planned_memory=own)(ONE)
    assert program.load_method("read")(ONE)[0].tolist() == [0, 0, 0]


def test_threads_take_turns_at_shared_buffers(programs):
    program = et.load_program(programs / "shared.pte")
    methods = [program.load_method(name) for name in ("add", "add_too")]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda method: [method(ONE) for _ in range(2000)], methods))
    assert methods[0].get_attribute("total").tolist() == [4000] * 3


@pytest.mark.parametrize("name", ["state", "unplanned_state"])
def test_a_buffer_can_be_set(load, name):
    method, values = load(name), np.arange(3, dtype="f")
    assert method(ONE)[0].tolist() == [2, 2, 2]
    for value in (values, values[::-1].copy()[::-1], lazy.negated(opsmith.tensor(values))):
        method.set_attribute("total", value)
        assert method(ONE)[0].tolist() == [2, 4, 6]
    method.set_attribute("total", lazy.zero(opsmith.ones(3)))
    assert method.get_attribute("total").tolist() == [0, 0, 0] and values.tolist() == [0, 1, 2]


def test_a_value_that_does_not_fit_changes_nothing(programs, load):
    method = load("state")
    for name, value, error, message in [
        ("total", np.ones(4, "f"), ValueError, r"'total' of 'forward' must have the shape \(3,\)"),
        ("total", np.ones(3), TypeError, "must be float32, not float64"),
        ("total", 1.0, TypeError, "must be a tensor"),
        ("sum", ONE, ValueError, "no attribute 'sum'. It has 'total'"),
        ("total\0", ONE, TypeError, "without NUL"),
    ]:
        with pytest.raises(error, match=message):
            method.set_attribute(name, value)
    assert method.get_attribute("total").tolist() == [0, 0, 0]
    (weights,) = (programs / "external").glob("*.ptd")
    method = et.load_program(programs / "external.pte", weights, mode="mmap").load_method("forward")
    with pytest.raises(ValueError, match="is a constant"):
        method.set_attribute("2.bias", ONE)


def test_arenas_that_overlap_cannot_be_used_at_once(load):
    memory = np.zeros(1 << 19, np.uint8)
    whole, low, high = (et.Arena(part) for part in (memory, memory[: 1 << 18], memory[1 << 18 :]))
    with pytest.raises(ValueError, match="overlaps"):
        load("state", planned_memory=[low], method_memory=whole)
    method = load("state", planned_memory=[low], temporary_memory=high)
    method(ONE)
    for mistake in (
        lambda: load("state", planned_memory=[et.Arena(memory[16:])]),
        lambda: et.Profiler(whole),
        lambda: whole.allocate(16),
    ):
        with pytest.raises(ValueError, match="overlaps"):
            mistake()
    assert method(ONE)[0].tolist() == [4, 4, 4]
    del method
    assert load("state", planned_memory=[et.Arena(memory)])(ONE)[0].tolist() == [2, 2, 2]


def test_an_arena_may_lie_in_bytes_that_another_gave_out(load):
    outer = et.Arena(1 << 18)
    start = outer.allocate(4096)
    inner = et.Arena((ctypes.c_char * 4096).from_address(start))
    assert load("state", planned_memory=[inner], method_memory=outer)(ONE)[0].tolist() == [2, 2, 2]
    with pytest.raises(ValueError, match="overlaps"):
        et.Arena((ctypes.c_char * 8192).from_address(start))
