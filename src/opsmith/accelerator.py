"""`torch.accelerator`'s names. The one kind of accelerator is CUDA."""

import opsmith._core as _core
import opsmith.cuda as _cuda
from opsmith._generated import private

__all__ = ["current_accelerator", "current_device_index", "current_stream", "device_count"]
__all__ += ["device_index", "empty_cache", "is_available", "max_memory_allocated"]
__all__ += ["max_memory_reserved", "memory_allocated", "memory_reserved"]
__all__ += ["reset_peak_memory_stats", "set_device_index", "set_stream", "synchronize"]

is_available, device_count, synchronize = _cuda.is_available, _cuda.device_count, _cuda.synchronize
current_device_index, set_device_index = _cuda.current_device, _cuda.set_device
device_index, current_stream, set_stream = _cuda.device, _cuda.current_stream, _cuda.set_stream
memory_allocated, max_memory_allocated = _cuda.memory_allocated, _cuda.max_memory_allocated
memory_reserved, max_memory_reserved = _cuda.memory_reserved, _cuda.max_memory_reserved
empty_cache, reset_peak_memory_stats = _cuda.empty_cache, _cuda.reset_peak_memory_stats


def current_accelerator(check_available: bool = False) -> _core.device | None:
    """The kind that this build has, or None. With `check_available`, the machine must have one."""
    has_one = is_available() if check_available else private.cuda_is_built()
    return _core.device("cuda") if has_one else None
