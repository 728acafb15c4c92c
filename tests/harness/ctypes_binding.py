"""A small binding that is built from registry.json alone, as another language's would be."""

import ctypes
import functools
import importlib
import json
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(find_spec("opsmith").origin).parent
REGISTRY = json.loads((PACKAGE / "share/registry.json").read_text())
TYPES, FUNCTIONS = REGISTRY["types"], REGISTRY["functions"]
_BY_SPELLING = {row["c"]: row for row in TYPES.values()}
_C_TYPES = {
    "bool": ctypes.c_bool,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "double": ctypes.c_double,
    "const char*": ctypes.c_char_p,
}


class CallError(Exception):
    pass


def c_type(spelling):
    if spelling not in _C_TYPES:
        row = _BY_SPELLING.get(spelling, {"kind": "pointer"})
        made = ctypes.c_int32 if row["kind"] == "enum" else ctypes.c_void_p
        if row["kind"] == "struct":
            fields = [(field["name"], c_type(field["c"])) for field in row["fields"]]
            made = type(spelling, (ctypes.Structure,), {"_fields_": fields})
        _C_TYPES[spelling] = made
    return _C_TYPES[spelling]


def item_type(parameter):
    return c_type(TYPES[parameter["type"]]["c"])


@functools.cache
def library(name):
    # The import loads what the library needs, wherever that is installed.
    is_executorch = name == "executorch"
    importlib.import_module("opsmith" + ".executorch" * is_executorch)
    return ctypes.CDLL(PACKAGE / f"lib/libopsmith{'_executorch' * is_executorch}.so.1")


def function(symbol):
    described = FUNCTIONS[symbol]
    pointer = library(described["library"])[symbol]
    pointer.argtypes = [c_type(parameter["c"]) for parameter in described["parameters"]]
    pointer.restype = c_type(described["returns"])
    return pointer


def free(type_name, handle):
    library(TYPES[type_name]["library"])[TYPES[type_name]["free"]](ctypes.c_void_p(handle))


def invoke(symbol, arguments):
    """Calls with one C value for each parameter, and raises the error if there is one."""
    if error := function(symbol)(*arguments):
        message = function("opsmith_error_message")(error).decode()
        free("Error", error)
        raise CallError(message)


def _item(parameter, value):
    if parameter["type"] == "Scalar" and isinstance(value, (int, float)):
        kinds, make = TYPES["ScalarKind"]["members"], item_type(parameter)
        return (
            make(kinds["int"], value) if isinstance(value, int) else make(kinds["float"], 0, value)
        )
    return (
        TYPES[parameter["type"]].get("members", {}).get(value, value)
        if isinstance(value, str)
        else value
    )


def encode(parameter, value):
    if value is None:
        return None
    if parameter.get("array"):
        return (item_type(parameter) * len(value))(*[_item(parameter, item) for item in value])
    if (
        parameter.get("nullable")
        and parameter["c"] != TYPES[parameter["type"]]["c"]
        and "ownership" not in parameter
    ):
        return (item_type(parameter) * 1)(_item(parameter, value))
    return _item(parameter, value)


def call(name, **given):
    """Calls by parameter name, with the registry's defaults, and returns the outputs."""
    arguments, outputs = [], []
    for parameter in FUNCTIONS[f"opsmith_{name}"]["parameters"]:
        if parameter["role"] == "input":
            value = given[parameter["name"]] if parameter["name"] in given else parameter["default"]
            arguments.append(encode(parameter, value))
        elif parameter["role"] == "length":
            arguments.append(len(arguments[-1] or ()))
        else:
            outputs.append((item_type(parameter) * 1)())
            arguments.append(outputs[-1])
    invoke(f"opsmith_{name}", arguments)
    return [output[0] for output in outputs]
