"""`opsmith.amp` with the device already chosen, as `torch.cuda.amp` has it."""

import functools
from typing import Any

import opsmith._core as _core
import opsmith.amp as amp

__all__ = ["GradScaler", "autocast", "custom_bwd", "custom_fwd"]

custom_fwd = functools.partial(amp.custom_fwd, device_type="cuda")
custom_bwd = functools.partial(amp.custom_bwd, device_type="cuda")


class GradScaler(amp.GradScaler):
    """`amp.GradScaler` for CUDA."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__("cuda", *arguments, **keywords)


class autocast(amp.autocast):
    """`amp.autocast` for CUDA."""

    def __init__(
        self, enabled: bool = True, dtype: _core.dtype | None = None, cache_enabled: bool = True
    ) -> None:
        super().__init__("cuda", dtype, enabled, cache_enabled)
