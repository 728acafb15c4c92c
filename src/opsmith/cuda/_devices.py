"""Which devices there are, and which is current."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._generated import private
from opsmith._modes import Mode

__all__ = ["current_device", "device", "device_count", "get_device_capability", "get_device_name"]
__all__ += ["get_rng_state", "has_primary_context", "init", "is_available", "manual_seed"]
__all__ += ["get_device_properties", "get_rng_state_all", "is_bf16_supported", "set_rng_state_all"]
__all__ += ["manual_seed_all", "set_device", "set_rng_state", "synchronize"]

Device: TypeAlias = _core.device | str | int | None


def index_of(device: Device) -> int:
    """The index as the C ABI takes it: -1 for the current device."""
    given = _core.device("cuda" if device is None else device)
    if given.type != "cuda":
        raise ValueError(f"Expected a cuda device, but got: {given}")
    return -1 if given.index is None else given.index


def is_available() -> bool:
    """Whether there is a CUDA build, a driver and a device. `init` says which is missing."""
    return device_count() > 0


def device_count() -> int:
    """How many devices can be used."""
    return private.cuda_device_count()


def init() -> None:
    """Starts CUDA now, or raises an error that says what is missing."""
    private.cuda_init()


def current_device() -> int:
    """The index of this thread's current device."""
    return private.cuda_current_device()


def set_device(device: Device) -> None:
    """Makes a device current for this thread."""
    private.cuda_set_device(index_of(device))


class device(Mode):
    """Makes a device current inside a `with` block."""

    def __init__(self, device: Device) -> None:
        self._index = index_of(device)

    def _enter(self) -> int:
        outer = current_device()
        private.cuda_set_device(self._index)
        return outer

    def _leave(self, outer: int) -> None:
        private.cuda_restore_device(outer)


def get_device_name(device: Device = None) -> str:
    """The device's product name."""
    return private.cuda_device_name(index_of(device))


def get_device_capability(device: Device = None) -> tuple[int, int]:
    """The major and minor numbers of the device's compute capability."""
    return private.cuda_device_capability(index_of(device))


def is_bf16_supported(including_emulation: bool = True) -> bool:
    """Whether there is a device that computes in bfloat16, which older ones do through float32."""
    return is_available() and (including_emulation or get_device_capability()[0] >= 8)


class DeviceProperties(NamedTuple):
    name: str
    major: int
    minor: int
    total_memory: int


def get_device_properties(device: Device = None) -> DeviceProperties:
    """The device's name, compute capability and bytes of memory."""
    total = private.cuda_mem_get_info(index_of(device))[1]
    return DeviceProperties(get_device_name(device), *get_device_capability(device), total)


def has_primary_context(device: Device = None) -> bool:
    """Whether this process has started to use the device. Asking does not start it."""
    return is_available() and private.cuda_has_primary_context(index_of(device))


def synchronize(device: Device = None) -> None:
    """Waits for all the work on the device."""
    private.cuda_synchronize(index_of(device))


def manual_seed(seed: int) -> None:
    """Seeds the current device's generator. Without CUDA it does nothing."""
    private.cuda_manual_seed(_core.seed_bits(int(seed)), False)


def manual_seed_all(seed: int) -> None:
    """Seeds every device's generator. Without CUDA it does nothing."""
    private.cuda_manual_seed(_core.seed_bits(int(seed)), True)


def _generator(device: Device) -> _core.Generator:
    index = index_of(device)
    return private.default_generator("cuda" if index < 0 else index)


def get_rng_state(device: Device = "cuda") -> Tensor:
    """The state of the device's default generator."""
    return _generator(device).get_state()


def set_rng_state(new_state: Tensor, device: Device = "cuda") -> None:
    """Restores a state from `get_rng_state`."""
    _generator(device).set_state(new_state)


def get_rng_state_all() -> list[Tensor]:
    """The state of each device's default generator."""
    return [get_rng_state(index) for index in range(device_count())]


def set_rng_state_all(new_states: Iterable[Tensor]) -> None:
    """Restores the states from `get_rng_state_all`."""
    for index, state in enumerate(new_states):
        set_rng_state(state, index)
