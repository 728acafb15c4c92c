"""Tensors from Python's and NumPy's data."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any, TypeGuard

import opsmith._core as _core
from opsmith._core import Size, Tensor
from opsmith._generated import constants, private, top

__all__ = ["as_tensor", "asarray", "from_dlpack", "frombuffer", "is_tensor", "tensor"]

DLPACK_DEVICES = {"cpu": 1, "cuda": 2}
_MAX_NESTING = 64


def is_tensor(obj: object) -> TypeGuard[Tensor]:
    """Whether `obj` is an opsmith tensor."""
    return isinstance(obj, Tensor)


def _copy_of(data: Any) -> Tensor:
    import numpy

    array = numpy.asarray(data)
    _core.dtype_of_array(array)
    native = numpy.array(array, dtype=array.dtype.newbyteorder("="), order="C")
    # The clone has storage of its own, which unlike NumPy's can be resized.
    return _core.from_numpy(native).clone()


def adopted(value: Any) -> Any:
    """A PyTorch tensor as one of ours, and anything else as it is."""
    return _core.from_torch(value) if _core.is_torch_tensor(value) else value


def class_name(value: Any) -> str:
    """With its package, since several have a `Tensor` or a `Linear`."""
    package = type(value).__module__.partition(".")[0]
    return f"{package}.{type(value).__name__}".removeprefix("builtins.")


def frombuffer(
    buffer: Any,
    *,
    dtype: _core.dtype,
    count: int = -1,
    offset: int = 0,
    requires_grad: bool = False,
) -> Tensor:
    """A vector over `count` elements of a buffer, or all from the byte `offset` on.

    It shares the memory if that is writable and aligned, and is otherwise a copy.
    """
    raw = memoryview(buffer).cast("B")
    length = len(raw) - offset if count < 0 else count * dtype.itemsize
    if not (offset >= 0 and 0 < length <= len(raw) - offset) or length % dtype.itemsize:
        raise ValueError(f"{len(raw)} bytes do not hold those elements of {dtype} from {offset} on")
    part = raw[offset : offset + length]
    data = _core.from_buffer(bytearray(part) if raw.readonly else part, constants.uint8)
    is_aligned = (private.tensor_data_ptr(data) or 0) % dtype.itemsize == 0
    return (data if is_aligned else data.clone()).view(dtype).requires_grad_(requires_grad)


def from_dlpack(
    ext_tensor: Any, *, device: _core.device | str | int | None = None, copy: bool | None = None
) -> Tensor:
    """A tensor that shares the memory of any object with `__dlpack__`, or of a DLPack capsule.

    It is a copy if `copy` is True, or if `device` is another one, which `copy=False` refuses.
    """
    if copy and _core.is_array(ext_tensor):  # Its layout may be one that no tensor has.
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


def _is_sequence(data: Any) -> bool:
    """Whether it holds items by position, as a deque does, and is neither text nor an array."""
    kind = type(data)
    is_other = isinstance(data, (str, bytes, Mapping)) or hasattr(kind, "__array__")
    return hasattr(kind, "__len__") and hasattr(kind, "__getitem__") and not is_other


def _as_lists(data: Any, dtypes: set[_core.dtype], is_flat: bool, depth: int = 0) -> Any:
    """`data` with lists in place of its arrays. Every leaf's dtype is added to `dtypes`.

    With `is_flat`, a tensor of one element is a number, whatever its rank.
    """
    if depth > _MAX_NESTING:
        raise ValueError(f"the lists contain themselves, or nest over {_MAX_NESTING} deep")
    if _is_sequence(data):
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
        return _core.from_lists(
            lists, dtype or functools.reduce(top.promote_types, dtypes or [top.get_default_dtype()])
        )

    try:
        return read(is_flat=True)
    except ValueError:  # Beside a list or an array, a tensor of one element is a row.
        pass
    return read(is_flat=False)


def _read(data: Any, dtype: _core.dtype | None) -> tuple[Tensor, bool]:
    """`data` as a tensor, and whether that tensor's memory is still the caller's."""
    if isinstance(data, Tensor):
        return data, True
    if type(data) is not list:
        if _core.is_array(data) and (shared := _core.shared_array(data)) is not None:
            return shared, True
        if _core.is_array(data) or _core.is_array_scalar(data):
            return _copy_of(data), False
        if _core.is_torch_tensor(data):
            return _core.from_torch(data), True
    made = _core.from_lists(data, dtype)
    if made is None and _is_sequence(data):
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
    if shared or device is not None or (dtype is not None and dtype is not result.dtype):
        result = result.detach().to(device, dtype, False, shared)
    if pin_memory:
        result = top.empty_like(result, pin_memory=True).copy_(result)
    return result.requires_grad_(requires_grad) if requires_grad is not False else result


def as_tensor(
    data: Any, dtype: _core.dtype | None = None, device: _core.device | str | int | None = None
) -> Tensor:
    """Like `tensor`, but it shares memory and history where it can."""
    return _read(data, _resolved(dtype))[0].to(device, dtype)


def asarray(
    obj: Any,
    *,
    dtype: _core.dtype | None = None,
    device: _core.device | str | int | None = None,
    copy: bool | None = None,
    requires_grad: bool | None = None,
) -> Tensor:
    """`as_tensor`, where `copy` demands a copy or forbids one."""
    given, is_shared = _read(obj, _resolved(dtype))
    result = given.to(device, dtype, False, bool(copy and is_shared))
    if copy is False and not (is_shared and result is given):
        raise ValueError("that tensor cannot be made without a copy")
    if requires_grad is None or requires_grad == result.requires_grad:
        return result
    return result.detach().requires_grad_(requires_grad)


def legacy_tensor(
    arguments: tuple[Any, ...], device: _core.device | str | None, dtype: _core.dtype | None = None
) -> Tensor:
    """What `Tensor(...)` makes: data in one dtype, or an uninitialised tensor of given sizes."""
    if len(arguments) == 1 and isinstance(only := arguments[0], Tensor):
        if dtype not in (None, only.dtype):
            raise TypeError(f"expected a tensor of {dtype}, not of {only.dtype}")
        return only[...]
    if len(arguments) == 1:
        is_size = isinstance(only, (int, Size)) or (
            _core.is_array_scalar(only) and only.dtype.kind in "iu"
        )
        if not is_size:
            return tensor(only, dtype=dtype or top.get_default_dtype(), device=device)
    return top.empty(*arguments or (0,), dtype=dtype, device=device)
