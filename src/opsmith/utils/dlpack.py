"""Sharing memory through DLPack's capsules."""

from typing import Any

from opsmith._construction import from_dlpack
from opsmith._core import Tensor

__all__ = ["from_dlpack", "to_dlpack"]


def to_dlpack(data: Tensor) -> Any:
    """A capsule that shares the tensor's memory, and can be used once."""
    return data.detach().__dlpack__()
