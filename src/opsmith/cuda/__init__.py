"""CUDA devices, memory, streams, events and graphs, under `torch.cuda`'s names."""

from typing import Any as _Any

from opsmith._errors import OutOfMemoryError as OutOfMemoryError
from opsmith._legacy import type_named as _type_named
from opsmith.cuda import amp as amp
from opsmith.cuda import nccl as nccl
from opsmith.cuda._devices import *
from opsmith.cuda._graphs import *
from opsmith.cuda._memory import *
from opsmith.cuda._streams import *


def __getattr__(name: str) -> _Any:
    """The classes such as `FloatTensor`."""
    if kind := _type_named(f"cuda.{name}"):
        return kind
    raise AttributeError(f"module 'opsmith.cuda' has no attribute {name!r}")
