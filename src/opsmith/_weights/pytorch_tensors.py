"""The names of PyTorch's that a saved tensor imports, and what stands for each of them here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import opsmith._core as _core
from opsmith._core import Size, Tensor
from opsmith._generated import constants, top
from opsmith._weights.unpickling import set_attributes
from opsmith.nn._parameter import Parameter

LEAVES = (Tensor, _core.Constant, _core.device)
_MOST_DIMENSIONS = 4096
_STORAGE_TYPES = {
    "Float": "float32",
    "Double": "float64",
    "Half": "float16",
    "BFloat16": "bfloat16",
    "Long": "int64",
    "Int": "int32",
    "Short": "int16",
    "Char": "int8",
    "Byte": "uint8",
    "Bool": "bool",
    "ComplexFloat": "complex64",
    "ComplexDouble": "complex128",
}


@dataclass(frozen=True)
class _StorageType:
    dtype: _core.dtype


@dataclass(frozen=True)
class _Class:
    name: str


@dataclass(frozen=True, eq=False)
class Storage:
    """`count` elements from `start`. Only in the oldest files is one storage part of another."""

    elements: Tensor
    start: int
    count: int


def _is_size(value: Any) -> bool:
    return isinstance(value, int) and 0 <= value < 2**56


def _sizes(values: Any) -> tuple[int, ...]:
    is_short = isinstance(values, (tuple, list)) and len(values) <= _MOST_DIMENSIONS
    if not (is_short and all(map(_is_size, values))):
        raise TypeError("a tensor's sizes or strides are not valid")
    return tuple(map(int, values))


def storage_fields(identity: Any) -> tuple[str, _core.dtype, int, str, tuple[int, ...] | None]:
    """A persistent ID's key, dtype, length and device, and which part of the storage it means."""
    match identity:
        case ("storage", _StorageType(dtype), str(key), str(device), count, *view):
            part = _sizes(view[0][1:3]) if view and view[0] else None
            if _is_size(count) and (part is None or (len(part) == 2 and sum(part) <= count)):
                return key, dtype, int(count), device, part
    raise TypeError("a persistent ID is not that of a storage")


def _finished(tensor: Tensor, requires_grad: Any, cls: type[Tensor] = Tensor) -> Tensor:
    if requires_grad is True and not (tensor.is_floating_point() or tensor.is_complex()):
        raise TypeError(f"a tensor of {tensor.dtype} needs a gradient")
    return Tensor._make_subclass(cls, tensor, requires_grad is True)


def _view(elements: Tensor, start: int, count: int, offset: Any, size: Any, stride: Any) -> Tensor:
    size, stride, (offset,) = _sizes(size), _sizes(stride), _sizes([offset])
    last = offset + sum((n - 1) * step for n, step in zip(size, stride, strict=True))
    if 0 not in size and last >= count:
        raise ValueError(f"a tensor of shape {list(size)} reaches beyond its storage")
    try:
        return elements.as_strided(size, stride, elements.storage_offset() + start + offset)
    except RuntimeError as error:
        raise TypeError(str(error)) from None


def _tensor(
    storage: Any,
    offset: Any,
    size: Any,
    stride: Any,
    requires_grad: Any = False,
    hooks: Any = None,
    lazy: Any = None,
    dtype: Any = None,
) -> Tensor:
    elements, start, count = storage.elements, storage.start, storage.count
    if dtype is not None and dtype is not elements.dtype:
        if not isinstance(dtype, _core.dtype) or dtype is constants.bool or start:
            raise TypeError("a tensor's dtype is not one that raw bytes are saved for")
        count = count * elements.itemsize // dtype.itemsize
        elements = elements.view(constants.uint8)[: count * dtype.itemsize].view(dtype)
    tensor = _view(elements, start, count, offset, size, stride)
    if lazy and lazy.get("conj"):
        tensor = tensor.conj()
    if lazy and lazy.get("neg"):  # Negating the shared storage would change its other views.
        if not (tensor.is_floating_point() or tensor.is_complex()) or tensor.numel() > count:
            raise ValueError("it holds a lazily negated tensor. Save its resolve_neg() instead.")
        tensor = -tensor
    return _finished(tensor, requires_grad)


def _tensor_of_dtype(
    storage: Any,
    offset: Any,
    size: Any,
    stride: Any,
    requires_grad: Any,
    hooks: Any,
    dtype: Any,
    lazy: Any = None,
) -> Tensor:
    return _tensor(storage, offset, size, stride, requires_grad, hooks, lazy, dtype)


def _meta_tensor(dtype: Any, size: Any, stride: Any, requires_grad: Any) -> Tensor:
    elements = top.empty(2**56, dtype=dtype, device="meta")
    return _finished(_view(elements, 0, len(elements), 0, size, stride), requires_grad)


def _with_attributes(tensor: Tensor, state: Any) -> Tensor:
    set_attributes(tensor, state or {})
    return tensor


def _parameter(data: Any, requires_grad: Any, hooks: Any, state: Any = None) -> Tensor:
    return _with_attributes(_finished(data, requires_grad, Parameter), state)


def _of_class(function: Any, cls: Any, arguments: Any, state: Any) -> Tensor:
    """How a tensor that has attributes is saved."""
    if not (isinstance(cls, _Class) and function in (_tensor, _tensor_of_dtype, _meta_tensor)):
        raise TypeError("a tensor is made by something else than a tensor's function")
    tensor = function(*arguments)
    if cls.name == "Parameter":
        return _parameter(tensor, tensor.requires_grad, None, state)
    return _with_attributes(tensor, state)


def _device(kind: Any, index: Any = None) -> _core.device:
    try:
        return _core.device(kind, index)
    except RuntimeError as error:
        raise ValueError(f"it holds a device that opsmith lacks: {str(error)[:200]}") from None


def _layout(name: Any) -> Any:
    if not isinstance(layout := NAMES.get(name if type(name) is str else ""), _core.layout):
        raise ValueError("it holds a layout that opsmith lacks")
    return layout


NAMES: dict[str, Any] = {
    "torch._utils._rebuild_tensor": _tensor,
    "torch._utils._rebuild_tensor_v2": _tensor,
    "torch._utils._rebuild_tensor_v3": _tensor_of_dtype,
    "torch._utils._rebuild_meta_tensor_no_storage": _meta_tensor,
    "torch._utils._rebuild_parameter": _parameter,
    "torch._utils._rebuild_parameter_with_state": _parameter,
    "torch._tensor._rebuild_from_type_v2": _of_class,
    "torch.Tensor": _Class("Tensor"),
    "torch.nn.parameter.Parameter": _Class("Parameter"),
    "torch.Size": lambda sizes=(): Size(_sizes(sizes)),
    "torch.device": _device,
    "torch.serialization._get_layout": _layout,
    "torch.storage.UntypedStorage": _StorageType(constants.uint8),
    **{f"torch.{name}": c for name, c in vars(constants).items() if isinstance(c, _core.Constant)},
    **{
        f"{module}.{name}Storage": _StorageType(getattr(constants, dtype))
        for name, dtype in _STORAGE_TYPES.items()
        for module in ("torch", "torch.cuda")
    },
}
