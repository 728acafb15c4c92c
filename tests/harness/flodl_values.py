"""The flodl library through ctypes, and the values that its registry entries' examples name.

A flodl tensor is a pointer to libtorch's TensorImpl, so PyTorch can make the inputs and read the
results with no help from opsmith.
"""

import ctypes
import re

import torch

import opsmith  # noqa: F401  It loads libtorch wherever that is installed.
from harness.ctypes_binding import PACKAGE, tensor_at

_NUMBERS = {
    "bool": ctypes.c_bool,
    "int": ctypes.c_int,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
    "void": None,
}
_HEADER = (PACKAGE / "include/flodl.h").read_text()
_LIBC = ctypes.CDLL(None)
_LIBC.malloc.restype = ctypes.c_void_p


class _Library:
    """Each function, typed as the header declares it."""

    def __getattr__(self, name):
        returns, listed = re.search(rf"^(\S+) flodl_{name}\(([^)]*)\)", _HEADER, re.M).groups()
        function = ctypes.CDLL(PACKAGE / "lib/libflodl.so.1")[f"flodl_{name}"]
        function.spellings = [
            p.strip().rpartition(" ")[0] for p in listed.split(",") if p != "void"
        ]
        function.argtypes = [
            _NUMBERS.get(spelling, ctypes.c_void_p) for spelling in function.spellings
        ]
        function.restype = _NUMBERS.get(returns, ctypes.c_void_p)
        return function


flodl = _Library()


def array(spelling, values):
    """A C array for a parameter of that pointer type."""
    item = _NUMBERS.get(spelling.removeprefix("const ")[:-1]) or ctypes.c_void_p
    return (item * len(values))(*map(pointer_to, values))


def pointer_to(value):
    return value._cdata if isinstance(value, torch.Tensor) else getattr(value, "address", value)


def take_tensor(handle):
    if not handle:
        return None
    tensor = tensor_at(handle)
    flodl.free_tensor(handle)
    return tensor


def take_message(error):
    message = error and ctypes.string_at(error).decode()
    flodl.free_string(error)
    return message


class _Made:
    """A handle that flodl made from `original`."""

    def __init__(self, original, function, *arguments):
        result = (ctypes.c_void_p * 1)()
        assert function(*arguments, result) is None
        self.original, self.address = original, result[0]


def owned(tensor):
    return _Made(tensor, flodl.shallow_clone, tensor._cdata)


def accumulator(tensor):
    return _Made(tensor, flodl.ensure_grad_accumulator, tensor._cdata)


def kept(params):
    return _Made(
        params, flodl.rnn_params_create, array("void**", params), len(params), 2, 1, True, False
    )


class memory:
    def __init__(self, tensor):
        self.address, self.tolist = tensor.data_ptr(), tensor.tolist


def numbers(*values):
    return (ctypes.c_uint64 * len(values))(*values)


class slots:
    def __init__(self, count):
        self.handles = (ctypes.c_void_p * count)()
        self.address = ctypes.addressof(self.handles)

    def take(self):
        return list(map(take_tensor, self.handles))


def _is_mapped(address):
    with open("/proc/self/maps") as maps:
        ranges = [[int(edge, 16) for edge in line.split()[0].split("-")] for line in maps]
    return any(low <= address < high for low, high in ranges)


class allocated:
    """Memory from malloc, so large that freeing it unmaps it."""

    def __init__(self):
        self.address = _LIBC.malloc(ctypes.c_size_t(2**30))

    def is_freed(self):
        return not _is_mapped(self.address)


def trims_freed_memory(trim):
    blocks = [bytes([1]) * 50_000 for _ in range(200)]
    del blocks[:-1]
    return trim() == 1


def with_grad(tensor):
    tensor.requires_grad_().grad = torch.randn_like(tensor)
    return tensor


def tracked(compute):
    leaf = torch.randn(3, requires_grad=True)
    result = compute(leaf)
    result.leaf = leaf
    return result
