"""opsmith's own C functions, through the binding that is built from registry.json."""

import ctypes
import os
import weakref

import torch

from opsmith._harness.binding import binding, folder_of

PACKAGE = folder_of("opsmith")
c = binding("opsmith")

_new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)(
    ("PyCapsule_New", ctypes.pythonapi)
)


def tensor_at(handle):
    """A handle is libtorch's TensorImpl*, so PyTorch can read one with no help from opsmith."""
    return torch._C._wrap_tensor_impl(_new_capsule(handle, None, None))


class _Owned:
    def __init__(self, type_name, address):
        self.address = address
        weakref.finalize(self, c.free, type_name, address)


def _passed(value):
    if isinstance(value, (list, tuple)):
        return list(map(_passed, value))
    if isinstance(value, (str, os.PathLike)):
        return os.fsencode(value)
    return value._cdata if isinstance(value, torch.Tensor) else getattr(value, "address", value)


def _taken(parameter, value):
    kind, row = parameter["type"], c.types[parameter["type"]]
    if kind == "Extents":
        return ctypes.cast(value.data, ctypes.POINTER(ctypes.c_int64))[: value.length]
    if row["kind"] == "enum":
        return next(name for name, code in row["members"].items() if code == value)
    if parameter.get("ownership") != "owned" or value is None:
        return value
    owned = _Owned(kind, value)
    if kind == "String":
        return os.fsdecode(c.function("opsmith_string_data")(value))
    return tensor_at(value) if kind == "Tensor" else owned


def call(name, /, *arguments, **named):
    """A C call with PyTorch's tensors, text and paths, which gives its one result in the same way."""
    parameters = c.functions[f"opsmith_{name}"]["parameters"]
    inputs = {each["name"]: each for each in parameters if each["role"] == "input"}
    given = dict(zip(inputs, arguments, strict=False)) | named
    for key, each in inputs.items():
        value = given[key] if key in given else each["default"]
        given[key] = value if c.types[each["type"]]["kind"] == "enum" else _passed(value)
    outputs = [each for each in parameters if each["role"] == "output"]
    results = list(map(_taken, outputs, c.call(name, **given)))
    return results[0] if results else None
