"""ggml's WKV as a peer. It must be built for this processor, as llama-cpp-python's source is."""

import ctypes
import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import numpy as np

_POINTER, _INTEGER = ctypes.c_void_p, ctypes.c_int64


class _Context(ctypes.Structure):
    _fields_ = (("size", ctypes.c_size_t), ("memory", _POINTER), ("no_alloc", ctypes.c_bool))


class _Plan(ctypes.Structure):
    """`ggml_cplan`, with room for the fields that are left at zero."""

    _fields_ = (("size", _INTEGER), ("work", _POINTER), ("threads", _INTEGER), ("_", _INTEGER * 13))


def library() -> ctypes.CDLL | None:
    """From the folder that GGML_LIBRARIES names, or else from the llama_cpp package."""
    package = find_spec("llama_cpp")
    folder = os.environ.get("GGML_LIBRARIES") or (package and Path(package.origin).parent / "lib")
    return ctypes.CDLL(Path(folder, "libggml-cpu.so")) if folder else None


def wkv(
    ggml: ctypes.CDLL, vectors: list[np.ndarray], state: np.ndarray
) -> tuple[Callable[[], int], np.ndarray]:
    """A call on one thread, and the y that it fills. The second vector is the decay itself."""

    def call(name: str, *arguments: object) -> _POINTER:
        function = ggml[f"ggml_{name}"]
        function.restype = _POINTER
        return _POINTER(function(*[_INTEGER(x) if isinstance(x, int) else x for x in arguments]))

    def tensor(array: np.ndarray) -> _POINTER:
        made = call(f"new_tensor_{array.ndim}d", context, 0, *array.shape[::-1])
        ctypes.memmove(call("get_data", made), array.ctypes.data, array.nbytes)
        return made

    context = call("init", _Context(2**28, None, False))
    B, H, N, _ = state.shape
    inputs = [tensor(x.reshape(-1, H, N)) for x in vectors]
    result = call("rwkv_wkv7", context, *inputs, tensor(state.reshape(B, -1)))
    graph, plan = call("new_graph", context), ctypes.byref(_Plan(0, None, 1))
    call("build_forward_expand", graph, result)
    data = ctypes.cast(call("get_data", result), ctypes.POINTER(ctypes.c_float))
    compute = ggml.ggml_graph_compute
    return lambda: compute(graph, plan), np.ctypeslib.as_array(data, vectors[0].shape)
