"""Tensors from Python's and NumPy's data."""

from __future__ import annotations

import functools
import sys
import warnings
from typing import TYPE_CHECKING, Any, TypeGuard

from opsmith import _core
from opsmith._core import Tensor
from opsmith._generated import constants, private, top
from opsmith._size import Size

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = ["as_tensor", "from_dlpack", "from_numpy", "is_tensor", "tensor"]

DLPACK_DEVICES = {"cpu": 1, "cuda": 2}
_MAX_NESTING = 64


def is_tensor(obj: object) -> TypeGuard[Tensor]:
    """Whether `obj` is an opsmith tensor."""
    return isinstance(obj, Tensor)


def _is_numpy(data: object, *kinds: str) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(data, tuple(getattr(numpy, kind) for kind in kinds))


def _dtype_of(array: NDArray[Any]) -> _core.dtype:
    kind = getattr(constants, array.dtype.name, None) if array.dtype.kind in "biufc" else None
    if not isinstance(kind, _core.dtype):
        raise TypeError(f"can't convert a NumPy array of {array.dtype}: no tensor has that dtype")
    return kind


def _can_share(array: NDArray[Any]) -> bool:
    strides_fit = all(stride >= 0 and stride % array.itemsize == 0 for stride in array.strides)
    return strides_fit and array.dtype.isnative and array.flags.writeable and array.flags.aligned


def _copy_of(data: Any) -> Tensor:
    import numpy

    array = numpy.asarray(data)
    kind = _dtype_of(array)
    native = numpy.array(array, dtype=array.dtype.newbyteorder("="), order="C")
    # The clone has storage of its own, which unlike NumPy's can be resized.
    return _core.from_buffer(native, kind).clone()


def from_numpy(ndarray: NDArray[Any]) -> Tensor:
    """A tensor that shares the array's memory, and keeps it alive.

    A read-only array is copied, with a warning, since writing to its memory could crash.
    """
    if not _is_numpy(ndarray, "ndarray"):
        raise TypeError(f"expected np.ndarray (got {type(ndarray).__name__})")
    kind = _dtype_of(ndarray)
    if not ndarray.dtype.isnative:
        raise ValueError("a byte-swapped array cannot be shared. Use opsmith.tensor(array).")
    if not ndarray.flags.writeable:
        warnings.warn("The array is not writable, so it was copied, not shared.", stacklevel=2)
        return _copy_of(ndarray)
    return _core.from_buffer(ndarray, kind)


def from_dlpack(ext_tensor: Any) -> Tensor:
    """A tensor that shares the memory of any object with `__dlpack__`, or of a DLPack capsule."""
    if not hasattr(ext_tensor, "__dlpack__"):
        return _core.from_capsule(ext_tensor)
    kind, index = ext_tensor.__dlpack_device__()
    options = {}
    if kind == DLPACK_DEVICES["cuda"]:
        # DLPack numbers the default stream 1, since 0 is ambiguous.
        options["stream"] = private.stream_address(private.stream_current(index)) or 1
    try:
        capsule = ext_tensor.__dlpack__(max_version=(1, 0), **options)
    except TypeError:  # Producers from before DLPack 1.0 take no version.
        capsule = ext_tensor.__dlpack__(**options)
    return _core.from_capsule(capsule)


def _as_lists(data: Any, dtypes: set[_core.dtype], depth: int = 0) -> Any:
    """`data` with lists in place of its arrays. Every leaf's dtype is added to `dtypes`."""
    if depth > _MAX_NESTING:
        raise ValueError(f"the lists contain themselves, or nest over {_MAX_NESTING} deep")
    if isinstance(data, (list, tuple, range)):
        return [_as_lists(item, dtypes, depth + 1) for item in data]
    leaf = _read(data, None)[0]
    dtypes.add(leaf.dtype)
    return data if type(data) in (bool, int, float, complex) else leaf.tolist()


def _read(data: Any, dtype: _core.dtype | None) -> tuple[Tensor, bool]:
    """`data` as a tensor, and whether that tensor's memory is still the caller's."""
    if isinstance(data, Tensor):
        return data, True
    if _is_numpy(data, "ndarray"):
        return (
            (_core.from_buffer(data, _dtype_of(data)), True)
            if _can_share(data)
            else (_copy_of(data), False)
        )
    if _is_numpy(data, "generic"):
        return _copy_of(data), False
    torch = sys.modules.get("torch")
    if torch is not None and isinstance(data, torch.Tensor):
        return _core.from_torch(data), True
    made = _core.from_lists(data, dtype)
    if made is None and isinstance(data, (list, tuple)):
        dtypes: set[_core.dtype] = set()
        lists = _as_lists(data, dtypes)
        made = _core.from_lists(lists, dtype or functools.reduce(top.promote_types, dtypes))
    if made is not None:
        return made, False
    if hasattr(data, "__array__"):
        return _copy_of(data), False
    raise TypeError(f"can't make a tensor from a {type(data).__name__}")


def _resolved(dtype: Any) -> _core.dtype | None:
    """The dtype, which may also be given as Python's bool, int, float or complex."""
    return (
        dtype
        if dtype is None or isinstance(dtype, _core.dtype)
        else top.empty(0, dtype=dtype).dtype
    )


def tensor(
    data: Any,
    *,
    dtype: _core.dtype | None = None,
    device: _core.device | str | int | None = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> Tensor:
    """A copy of a number, nested lists, a NumPy array or a tensor, with no history."""
    result, shared = _read(data, _resolved(dtype))
    if shared or dtype is not None or device is not None:
        result = result.detach().to(device, dtype, False, shared)
    if pin_memory:
        result = top.empty_like(result, pin_memory=True).copy_(result)
    return result.requires_grad_(requires_grad) if requires_grad is not False else result


def as_tensor(
    data: Any, dtype: _core.dtype | None = None, device: _core.device | str | int | None = None
) -> Tensor:
    """Like `tensor`, but it shares memory and history where it can."""
    return _read(data, _resolved(dtype))[0].to(device, dtype)


def legacy_tensor(arguments: tuple[Any, ...], device: _core.device | str | None) -> Tensor:
    """What `Tensor(...)` makes: default-dtype data, or an uninitialised tensor of given sizes."""
    if len(arguments) == 1 and isinstance(arguments[0], Tensor):
        return arguments[0][...]
    if len(arguments) == 1 and not isinstance(arguments[0], (int, Size)):
        return tensor(arguments[0], dtype=top.get_default_dtype(), device=device)
    return top.empty(*arguments or (0,), device=device)
