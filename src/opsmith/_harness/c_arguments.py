"""Calls a C function with each argument spoilt in turn, while the others stay well formed."""

import ctypes
import functools
from collections.abc import Iterator
from typing import Any

import pytest

import opsmith.backends as backends
from opsmith._harness.binding import Binding, CallError, Described, binding

UNKNOWN_CODE, UNTOUCHED = 987654, 0x5A
# The shim checks every argument before it uses any, so zeroed memory can stand for a handle.
_ZEROS = ctypes.create_string_buffer(64)


@functools.cache
def _tensor() -> Any:
    return binding("opsmith").call("ones", size=[2, 2])[0]


def _well_formed(c: Binding, parameter: Described) -> Any:
    row = c.types[parameter["type"]]
    if row["kind"] == "struct":
        return c.item_type(parameter)()
    if row["kind"] == "enum":
        return next(iter(row["members"].values()))
    if row["kind"] == "value":
        return 1
    return {"Tensor": _tensor(), "str": b"text"}.get(parameter["type"], ctypes.addressof(_ZEROS))


def _spoilt(c: Binding, parameter: Described) -> Iterator[tuple[Any, str]]:
    """Each bad value for the parameter, with what the error must say."""
    if parameter["role"] == "length":
        yield -1, f"'{parameter['of']}' has a negative length"
        return
    name, row = parameter["name"], c.types[parameter["type"]]
    is_pointer = parameter["c"].endswith("*") or row["kind"] == "callback"
    if parameter["role"] == "output" or (is_pointer and not parameter.get("nullable")):
        yield None, f"'{name}' is NULL"
    if parameter["role"] == "output":
        return
    if row["kind"] == "handle" and parameter.get("array") and not parameter.get("nullable_items"):
        yield c.encode(parameter, [None]), f"item 0 of argument '{name}' is NULL"
    starts_with_enum = row["kind"] == "struct" and row["c"].startswith("opsmith_")
    if row["kind"] == "enum" or starts_with_enum:
        unknown = UNKNOWN_CODE if row["kind"] == "enum" else c.item_type(parameter)(UNKNOWN_CODE)
        value = [unknown] if parameter.get("array") else unknown
        yield c.encode(parameter, value), f"'{name}': {UNKNOWN_CODE} is not a valid"


def check_refusals(package: str, symbol: str) -> None:
    c = binding(package)
    described = c.functions[symbol]
    output = ctypes.create_string_buffer(bytes([UNTOUCHED]) * 64)
    arguments: list[Any] = []
    for parameter in described["parameters"]:
        if parameter["role"] == "input":
            item = _well_formed(c, parameter)
            arguments.append(c.encode(parameter, [item] if parameter.get("array") else item))
        else:
            arguments.append(1 if parameter["role"] == "length" else output)
    is_absent = "needs" in described and not backends.cuda.is_built()
    cases = [(i, *case) for i, p in enumerate(described["parameters"]) for case in _spoilt(c, p)]
    for index, value, complaint in cases:
        with pytest.raises(CallError, match="has no CUDA" if is_absent else complaint):
            c.invoke(symbol, [*arguments[:index], value, *arguments[index + 1 :]])
        assert set(output.value) == {UNTOUCHED}
    if not cases:
        pytest.skip("it takes only plain numbers")
