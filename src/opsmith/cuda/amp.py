"""`opsmith.amp` with the device already chosen, as `torch.cuda.amp` has it."""

from typing import Any

from opsmith import _core, amp

__all__ = ["GradScaler", "autocast"]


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
