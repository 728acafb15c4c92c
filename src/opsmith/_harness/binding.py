"""A small binding that is built from registry.json alone, as another language's would be."""

import ctypes
import importlib
import json
from functools import cache
from pathlib import Path
from typing import Any

_C_TYPES: dict[str, Any] = {
    "bool": ctypes.c_bool,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "double": ctypes.c_double,
    "const char*": ctypes.c_char_p,
}
# Each library's Python package and file, but for a pack's, which are both its name.
_LIBRARIES = {
    "libtorch": ("opsmith", "opsmith"),
    "both": ("opsmith", "opsmith"),
    "executorch": ("opsmith.executorch", "opsmith_executorch"),
}
Described = dict[str, Any]


class CallError(Exception):
    pass


def folder_of(package: str) -> Path:
    return Path(str(importlib.import_module(package).__file__)).parent


@cache
def _library(name: str) -> ctypes.CDLL:
    package, file = _LIBRARIES.get(name, (name, name))
    importlib.import_module(package)  # It loads what the library needs, wherever that is installed.
    return ctypes.CDLL(f"{folder_of(package.partition('.')[0])}/lib/lib{file}.so.1")


class Binding:
    def __init__(self, package: str) -> None:
        self.package = package
        self.registry = json.loads((folder_of(package) / "share/registry.json").read_bytes())
        self.types, self.functions = self.registry["types"], self.registry["functions"]
        self._by_spelling = {row["c"]: row for row in self.types.values()}

    def c_type(self, spelling: str) -> Any:
        if spelling not in _C_TYPES:
            row = self._by_spelling.get(spelling, {"kind": "pointer"})
            made: Any = ctypes.c_int32 if row["kind"] == "enum" else ctypes.c_void_p
            if row["kind"] == "struct":
                fields = [(field["name"], self.c_type(field["c"])) for field in row["fields"]]
                made = type(spelling, (ctypes.Structure,), {"_fields_": fields})
            _C_TYPES[spelling] = made
        return _C_TYPES[spelling]

    def item_type(self, parameter: Described) -> Any:
        return self.c_type(self.types[parameter["type"]]["c"])

    def function(self, symbol: str) -> Any:
        described = self.functions[symbol]
        pointer = _library(described["library"])[symbol]
        pointer.argtypes = [self.c_type(parameter["c"]) for parameter in described["parameters"]]
        pointer.restype = self.c_type(described["returns"])
        return pointer

    def free(self, type_name: str, handle: int) -> None:
        row = self.types[type_name]
        _library(row["library"])[row["free"]](ctypes.c_void_p(handle))

    def invoke(self, symbol: str, arguments: list[Any]) -> None:
        """Calls with one C value for each parameter, and raises the error if there is one."""
        if error := self.function(symbol)(*arguments):
            message = binding("opsmith").function("opsmith_error_message")(error).decode()
            self.free("Error", error)
            raise CallError(message)

    def _item(self, parameter: Described, value: Any) -> Any:
        if parameter["type"] == "Scalar" and isinstance(value, (int, float)):
            kinds, make = self.types["ScalarKind"]["members"], self.item_type(parameter)
            is_integer = isinstance(value, int)
            return make(kinds["int"], value) if is_integer else make(kinds["float"], 0, value)
        members = self.types[parameter["type"]].get("members", {})
        return members.get(value, value) if isinstance(value, str) else value

    def encode(self, parameter: Described, value: Any) -> Any:
        if value is None:
            return None
        if parameter.get("array"):
            items = [self._item(parameter, item) for item in value]
            return (self.item_type(parameter) * len(items))(*items)
        is_address = parameter["c"] != self.types[parameter["type"]]["c"]
        if parameter.get("nullable") and is_address and "ownership" not in parameter:
            return (self.item_type(parameter) * 1)(self._item(parameter, value))
        return self._item(parameter, value)

    def call(self, name: str, /, **given: Any) -> list[Any]:
        """Calls by parameter name, with the registry's defaults, and returns the outputs."""
        arguments: list[Any] = []
        outputs = []
        for parameter in self.functions[f"{self.package}_{name}"]["parameters"]:
            if parameter["role"] == "input":
                is_given = parameter["name"] in given
                value = given[parameter["name"]] if is_given else parameter["default"]
                arguments.append(self.encode(parameter, value))
            elif parameter["role"] == "length":
                arguments.append(len(arguments[-1] or ()))
            else:
                outputs.append((self.item_type(parameter) * 1)())
                arguments.append(outputs[-1])
        self.invoke(f"{self.package}_{name}", arguments)
        return [output[0] for output in outputs]


binding = cache(Binding)
