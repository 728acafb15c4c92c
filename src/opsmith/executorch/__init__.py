"""Runs ExecuTorch programs. It needs the extra `opsmith[executorch]`."""

import opsmith._build as _build
from opsmith._loading import wheels as _wheels

_wheels.prepare_executorch(_build.EXECUTORCH_VERSION)

# This comes first, so that the runtime binds to its own BLAS and not to libtorch's.
import opsmith._generated.private_executorch  # noqa: F401
from opsmith._errors import ExecuTorchError
from opsmith.executorch._metadata import MethodMeta, TensorLayout, ValueInfo
from opsmith.executorch._platform import backends, set_hooks
from opsmith.executorch._program import Method, Program, check_header, load_program
from opsmith.executorch._resources import Arena, NamedData, Profiler, load_data

__all__ = [
    "Arena",
    "ExecuTorchError",
    "Method",
    "MethodMeta",
    "NamedData",
    "Profiler",
    "Program",
    "TensorLayout",
    "ValueInfo",
    "backends",
    "check_header",
    "load_data",
    "load_program",
    "set_hooks",
]
