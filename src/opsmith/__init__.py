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
from opsmith._core import Size as Size
from opsmith._core import Tensor as Tensor
from opsmith._core import device as device
from opsmith._core import dtype as dtype
from opsmith._core import from_numpy as from_numpy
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

_tensor_methods.install()

_SUBMODULES = (
    "accelerator amp autograd backends cuda distributed distributions executorch fft linalg masked "
    "multiprocessing nn optim plan random return_types rwkv7 signal sparse special tape "
    "testing types utils version"
)
# The larger and the rarer parts are imported on first use, so that short programs do not wait.
_HOMES = {
    "._checkpoint": "load save",
    "._determinism": "are_deterministic_algorithms_enabled get_deterministic_debug_mode "
    "is_deterministic_algorithms_warn_only_enabled set_deterministic_debug_mode "
    "use_deterministic_algorithms",
    "._factorisations": "chain_matmul lu pca_lowrank svd_lowrank",
    "._legacy": "BFloat16Tensor BoolTensor ByteTensor CharTensor DoubleTensor FloatTensor "
    "HalfTensor IntTensor LongTensor ShortTensor typename",
    "._sparse": "sparse_coo_tensor sparse_csr_tensor",
    ".amp": "GradScaler",
    ".backends": "mps xpu",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from opsmith import accelerator as accelerator
    from opsmith import amp as amp
    from opsmith import autograd as autograd
    from opsmith import backends as backends
    from opsmith import cuda as cuda
    from opsmith import distributed as distributed
    from opsmith import distributions as distributions
    from opsmith import executorch as executorch
    from opsmith import fft as fft
    from opsmith import linalg as linalg
    from opsmith import masked as masked
    from opsmith import multiprocessing as multiprocessing
    from opsmith import nn as nn
    from opsmith import optim as optim
    from opsmith import plan as plan
    from opsmith import random as random
    from opsmith import return_types as return_types
    from opsmith import rwkv7 as rwkv7
    from opsmith import signal as signal
    from opsmith import sparse as sparse
    from opsmith import special as special
    from opsmith import tape as tape
    from opsmith import testing as testing
    from opsmith import types as types
    from opsmith import utils as utils
    from opsmith import version as version
    from opsmith._checkpoint import load as load
    from opsmith._checkpoint import save as save
    from opsmith._determinism import *
    from opsmith._factorisations import *
    from opsmith._legacy import BFloat16Tensor as BFloat16Tensor
    from opsmith._legacy import BoolTensor as BoolTensor
    from opsmith._legacy import ByteTensor as ByteTensor
    from opsmith._legacy import CharTensor as CharTensor
    from opsmith._legacy import DoubleTensor as DoubleTensor
    from opsmith._legacy import FloatTensor as FloatTensor
    from opsmith._legacy import HalfTensor as HalfTensor
    from opsmith._legacy import IntTensor as IntTensor
    from opsmith._legacy import LongTensor as LongTensor
    from opsmith._legacy import ShortTensor as ShortTensor
    from opsmith._legacy import typename as typename
    from opsmith._sparse import *
    from opsmith.amp import GradScaler as GradScaler
    from opsmith.backends import mps as mps
    from opsmith.backends import xpu as xpu

    def __dir__() -> list[str]: ...
else:

    def _on_demand():
        from opsmith._loading.paths import on_demand

        return on_demand(globals(), _SUBMODULES, _HOMES)

    def __getattr__(name):
        if name.startswith("__"):  # With no `__all__`, a star takes only what is loaded.
            raise AttributeError(f"module 'opsmith' has no attribute {name!r}")
        return _on_demand()[0](name)

    def __dir__():
        # Tools read everything that is listed, and `executorch` raises without its extra.
        return [name for name in _on_demand()[1]() if name != "executorch"]

    class _PathFinder:
        """It is asked last, for a path that has no file."""

        @staticmethod
        def find_spec(name, path, target=None):
            if name.startswith("opsmith."):
                from opsmith._loading.paths import spec_of

                return spec_of(name)

    _sys.meta_path.append(_PathFinder)
