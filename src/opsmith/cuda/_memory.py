"""The caching allocator's figures, and the driver's for the whole device."""

from opsmith._generated import private
from opsmith.cuda._devices import Device, index_of

__all__ = ["device_memory_used", "empty_cache", "max_memory_allocated", "max_memory_reserved"]
__all__ += ["mem_get_info", "memory_allocated", "memory_reserved", "reset_peak_memory_stats"]
__all__ += ["utilization"]


def memory_allocated(device: Device = None) -> int:
    """The bytes that tensors occupy."""
    return private.cuda_memory_figure(index_of(device), "allocated")


def max_memory_allocated(device: Device = None) -> int:
    """The peak of `memory_allocated`."""
    return private.cuda_memory_figure(index_of(device), "peak_allocated")


def memory_reserved(device: Device = None) -> int:
    """The bytes that the allocator holds, used or not."""
    return private.cuda_memory_figure(index_of(device), "reserved")


def max_memory_reserved(device: Device = None) -> int:
    """The peak of `memory_reserved`."""
    return private.cuda_memory_figure(index_of(device), "peak_reserved")


def reset_peak_memory_stats(device: Device = None) -> None:
    """Restarts the peaks from the present figures."""
    private.cuda_reset_peak_memory(index_of(device))


def empty_cache() -> None:
    """Returns the allocator's unused memory to the driver. Without CUDA it does nothing."""
    if private.cuda_is_built():
        private.cuda_empty_cache()


def mem_get_info(device: Device = None) -> tuple[int, int]:
    """The device's free and total bytes, over all processes."""
    return private.cuda_mem_get_info(index_of(device))


def device_memory_used(device: Device = None) -> int:
    """The bytes in use on the device by all processes, from NVML."""
    return private.nvml_memory(private.nvml_index(index_of(device)))[0]


def utilization(device: Device = None) -> int:
    """The percentage of the last sample period in which a kernel ran, from NVML."""
    return private.nvml_utilization(private.nvml_index(index_of(device)))
