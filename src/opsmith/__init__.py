"""PyTorch's kernels and autograd, without its start-up time and call overhead."""

import os as _os
import sys as _sys

import opsmith._build as _build
from opsmith._loading import wheels as _wheels

__version__: str = _build.VERSION

_wheels.prepare_torch(_build.TORCH_VERSION)
# Binding libtorch's tens of thousands of symbols on first use, not now, shortens the import.
_flags = _sys.getdlopenflags()
_sys.setdlopenflags(_os.RTLD_LAZY)
try:
    from opsmith import _generated  # noqa: F401
finally:
    _sys.setdlopenflags(_flags)

from opsmith import _tensor_methods
from opsmith._compositions import *
from opsmith._construction import *
from opsmith._core import Generator as Generator
from opsmith._core import Tensor as Tensor
from opsmith._core import device as device
from opsmith._core import dtype as dtype
from opsmith._core import from_torch as from_torch
from opsmith._core import layout as layout
from opsmith._core import memory_format as memory_format
from opsmith._core import to_torch as to_torch
from opsmith._dtypes import *
from opsmith._errors import OutOfMemoryError as OutOfMemoryError
from opsmith._generated.constants import *
from opsmith._generated.top import *
from opsmith._loading.installation import get_include as get_include
from opsmith._modes import *
from opsmith._printing import set_printoptions as set_printoptions
from opsmith._random import *
from opsmith._size import Size as Size

_tensor_methods.install()

_SUBMODULES = (
    "amp",
    "autograd",
    "backends",
    "cuda",
    "distributed",
    "executorch",
    "fft",
    "linalg",
    "nn",
    "optim",
    "plan",
    "return_types",
    "rwkv7",
    "special",
    "tape",
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from opsmith import amp as amp
    from opsmith import autograd as autograd
    from opsmith import backends as backends
    from opsmith import cuda as cuda
    from opsmith import distributed as distributed
    from opsmith import executorch as executorch
    from opsmith import fft as fft
    from opsmith import linalg as linalg
    from opsmith import nn as nn
    from opsmith import optim as optim
    from opsmith import plan as plan
    from opsmith import return_types as return_types
    from opsmith import rwkv7 as rwkv7
    from opsmith import special as special
    from opsmith import tape as tape
    from opsmith._checkpoint import load as load
    from opsmith._checkpoint import save as save
else:

    def __getattr__(name: str) -> object:
        """Imports the larger parts on first use, so that short programs do not wait for them."""
        from importlib import import_module

        if name in _SUBMODULES:
            return import_module(f"opsmith.{name}")
        if name in ("load", "save"):
            return getattr(import_module("opsmith._checkpoint"), name)
        raise AttributeError(f"module 'opsmith' has no attribute {name!r}")


def __dir__() -> list[str]:
    # Tools read everything that is listed, and `executorch` raises without its extra.
    lazy = {*_SUBMODULES, "load", "save"} - {"executorch"}
    return sorted({*globals(), *lazy} - {"TYPE_CHECKING"})
