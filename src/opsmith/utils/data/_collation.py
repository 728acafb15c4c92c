"""Makes one batch of a list of samples."""

import copy
from collections.abc import Callable, Mapping, MutableMapping, MutableSequence, Sequence
from typing import Any

import opsmith._core as _core
from opsmith._construction import adopted, as_tensor, class_name, tensor
from opsmith._core import Tensor
from opsmith._generated import constants, top

# A function for each further type of sample, which takes `(batch, *, collate_fn_map)`.
default_collate_fn_map: dict[Any, Callable[..., Any]] = {}


def _like(model: Any, items: Any) -> Any:
    """A container of the model's kind, or else the dict or list itself."""
    if isinstance(model, tuple):
        return type(model)(*items) if hasattr(model, "_fields") else items
    if type(model) in (dict, list):
        return items
    try:
        if not isinstance(model, (MutableMapping, MutableSequence)):
            return type(model)(items)
        made = copy.copy(model)
        for key, item in items.items() if isinstance(items, dict) else enumerate(items):
            made[key] = item
        return made
    except TypeError:
        return items


def mapped(data: Any, change: Callable[[Any], Any]) -> Any:
    """The nest of mappings and sequences, with each leaf changed. A plain tuple becomes a list."""
    if isinstance(data, Mapping):
        return _like(data, {key: mapped(item, change) for key, item in data.items()})
    if (
        isinstance(data, Sequence)
        and not isinstance(data, (str, bytes))
        and not hasattr(data, "pin_memory")
    ):
        return _like(data, [mapped(item, change) for item in data])
    return change(data)


def _is_numeric(value: Any) -> bool:
    return (_core.is_array(value) or _core.is_array_scalar(value)) and value.dtype.kind not in "SUO"


def default_convert(data: Any) -> Any:
    """A sample, with tensors in place of its NumPy arrays and scalars."""
    return mapped(data, lambda leaf: as_tensor(leaf) if _is_numeric(leaf) else adopted(leaf))


def default_collate(batch: Sequence[Any]) -> Any:
    """Stacks tensors, arrays and numbers, place by place through mappings and sequences.

    Text stays a list. PyTorch's tensors become opsmith's, so its datasets can be used.
    """
    first = batch[0]
    for kind, collate in default_collate_fn_map.items():
        if isinstance(first, kind):
            return collate(batch, collate_fn_map=default_collate_fn_map)
    if isinstance(first, Tensor):
        return top.stack(batch)
    if isinstance(first, (str, bytes)):
        return batch
    if isinstance(first, (int, float)) or (_core.is_array_scalar(first) and _is_numeric(first)):
        return tensor(list(batch), dtype=constants.float64 if isinstance(first, float) else None)
    if _is_numeric(first) or _core.is_torch_tensor(first):
        return top.stack([as_tensor(sample) for sample in batch])
    if isinstance(first, Mapping):
        return _like(
            first, {key: default_collate([sample[key] for sample in batch]) for key in first}
        )
    if isinstance(first, Sequence):
        if len(set(map(len, batch))) > 1:
            raise RuntimeError("each element in list of batch should be of equal size")
        return _like(first, [default_collate(column) for column in zip(*batch, strict=True)])
    raise TypeError(
        "default_collate: batch must contain tensors, numpy arrays, numbers, dicts or lists; found "
        + (f"an array of {first.dtype}" if _core.is_array(first) else class_name(first))
    )
