"""Tensors from Python's and NumPy's data."""

from __future__ import annotations

import functools
import sys
import warnings
from typing import TYPE_CHECKING, Any, TypeGuard

import opsmith._core as _core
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


def adopted(value: Any) -> Any:
    """A PyTorch tensor as one of ours, and anything else as it is."""
    return _core.from_torch(value) if _core.is_torch_tensor(value) else value


def class_name(value: Any) -> str:
    """With its package, since several have a `Tensor` or a `Linear`."""
    package = type(value).__module__.partition(".")[0]
    return f"{package}.{type(value).__name__}".removeprefix("builtins.")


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


def from_dlpack(
    ext_tensor: Any, *, device: _core.device | str | int | None = None, copy: bool | None = None
) -> Tensor:
    """A tensor that shares the memory of any object with `__dlpack__`, or of a DLPack capsule.

    It is a copy if `copy` is True, or if `device` is another one, which `copy=False` refuses.
    """
    if copy and _is_numpy(ext_tensor, "ndarray"):  # Its layout may be one that no tensor has.
        return _copy_of(ext_tensor).to(device)
    if not copy and _core.is_torch_tensor(ext_tensor) and ext_tensor.is_neg():
        # PyTorch would export the bytes as they lie.
        raise BufferError("a tensor that has its negative bit set can only be copied")
    shared = _shared_by_dlpack(ext_tensor, bool(copy))
    result = shared.to(device, None, False, bool(copy))
    if copy is False and result is not shared:
        raise ValueError(f"cannot move a tensor from {shared.device} to {device} without a copy")
    return result


def _shared_by_dlpack(ext_tensor: Any, is_only_read: bool) -> Tensor:
    if not hasattr(ext_tensor, "__dlpack__"):
        return _core.from_capsule(ext_tensor, is_only_read)
    if is_only_read and (isinstance(ext_tensor, Tensor) or _core.is_torch_tensor(ext_tensor)):
        ext_tensor = private.tensor_resolve(_read(ext_tensor, None)[0])
    kind, index = ext_tensor.__dlpack_device__()
    options = {}
    if kind == DLPACK_DEVICES["cuda"]:
        # DLPack numbers the default stream 1, since 0 is ambiguous.
        options["stream"] = private.stream_address(private.stream_current(index)) or 1
    try:
        capsule = ext_tensor.__dlpack__(max_version=(1, 0), **options)
    except TypeError:  # Producers from before DLPack 1.0 take no version.
        capsule = ext_tensor.__dlpack__(**options)
    return _core.from_capsule(capsule, is_only_read)


def _as_lists(data: Any, dtypes: set[_core.dtype], is_flat: bool, depth: int = 0) -> Any:
    """`data` with lists in place of its arrays. Every leaf's dtype is added to `dtypes`.

    With `is_flat`, a tensor of one element is a number, whatever its rank.
    """
    if depth > _MAX_NESTING:
        raise ValueError(f"the lists contain themselves, or nest over {_MAX_NESTING} deep")
    if isinstance(data, (list, tuple, range)):
        return [_as_lists(item, dtypes, is_flat, depth + 1) for item in data]
    leaf = _read(data, None)[0]
    dtypes.add(leaf.dtype)
    if type(data) in (bool, int, float, complex):
        return data
    is_number = is_flat and leaf.numel() == 1 and (leaf is data or _core.is_torch_tensor(data))
    return leaf.item() if is_number else leaf.tolist()


def _from_mixed_lists(data: Any, dtype: _core.dtype | None) -> Tensor | None:
    def read(is_flat: bool) -> Tensor | None:
        dtypes: set[_core.dtype] = set()
        lists = _as_lists(data, dtypes, is_flat)
        return _core.from_lists(lists, dtype or functools.reduce(top.promote_types, dtypes))

    try:
        return read(is_flat=True)
    except ValueError:  # Beside a list or an array, a tensor of one element is a row.
        pass
    return read(is_flat=False)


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
    if _core.is_torch_tensor(data):
        return _core.from_torch(data), True
    made = _core.from_lists(data, dtype)
    if made is None and isinstance(data, (list, tuple)):
        made = _from_mixed_lists(data, dtype)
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
