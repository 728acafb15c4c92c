"""Chooses among the kernels of `scaled_dot_product_attention`."""

import enum
from collections.abc import Sequence
from contextlib import AbstractContextManager

from opsmith._switches import switched

__all__ = ["SDPBackend", "sdpa_kernel"]


class SDPBackend(enum.Enum):
    """A kernel."""

    MATH = "math"
    FLASH_ATTENTION = "flash"
    EFFICIENT_ATTENTION = "mem_efficient"
    CUDNN_ATTENTION = "cudnn"


def sdpa_kernel(backends: SDPBackend | Sequence[SDPBackend]) -> AbstractContextManager[None]:
    """Allows only these inside a `with` block."""
    allowed = [backends] if isinstance(backends, SDPBackend) else list(map(SDPBackend, backends))
    return switched({f"cuda.{each.value}_sdp": each in allowed for each in SDPBackend})
