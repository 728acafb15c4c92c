"""What pickles call to rebuild opsmith's objects.

Stored pickles name these functions, so each keeps its name and goes on reading its old arguments.
"""

from __future__ import annotations

from typing import Any

import opsmith._core as _core
from opsmith._bytes import bytes_of, tensor_from_bytes
from opsmith._core import Generator, Tensor
from opsmith._generated import constants, private

FORMAT = 1


def constant(name: str) -> Any:
    return getattr(constants, name)


def device_named(name: str) -> _core.device:
    return _core.device(name)


def op(namespace: str, name: str) -> Any:
    pack, is_packed, inner = namespace.partition(":")
    if is_packed:
        __import__(f"{pack}._generated.{'top' if inner == 'opsmith' else inner.replace('.', '_')}")
    return _core.namespace(namespace)[name]


def generator(device: str, state: Tensor) -> Generator:
    return Generator(device).set_state(state)


def reduce_tensor(value: Tensor) -> tuple[Any, ...]:
    """The elements go in memory order, so that a channels-last tensor comes back as one."""
    if value.is_meta:
        raise TypeError("a meta tensor has no data, and cannot be pickled")
    if value.layout is not constants.strided:
        data = value.detach()
        if value.is_sparse:
            parts = data._indices(), data._values(), value.shape, data.is_coalesced()
        else:
            parts = data.crow_indices(), data.col_indices(), data.values(), value.shape  # type: ignore[assignment]
        fields = {"layout": value.layout, "parts": parts, "requires_grad": value.requires_grad}
        return sparse_tensor, (FORMAT, type(value), fields), vars(value) or None
    order = sorted(range(value.ndim), key=lambda dim: -value.stride(dim))
    stored = value.detach().permute(order)
    fields = {
        "dtype": value.dtype,
        "shape": tuple(stored.shape),
        "order": order,
        "device": str(value.device),
        "requires_grad": value.requires_grad,
        "data": bytes(bytes_of(stored)),
    }
    return tensor, (FORMAT, type(value), fields), vars(value) or None


def _check(version: int) -> None:
    if version != FORMAT:
        raise ValueError(f"this tensor was pickled in format {version}, by a newer opsmith")


def sparse_tensor(version: int, cls: type[Tensor], fields: dict[str, Any]) -> Tensor:
    _check(version)
    make: Any = (
        private.sparse_coo if fields["layout"] is constants.sparse_coo else private.sparse_csr
    )
    return Tensor._make_subclass(cls, make(*fields["parts"]), fields["requires_grad"])


def tensor(version: int, cls: type[Tensor], fields: dict[str, Any]) -> Tensor:
    _check(version)
    stored = tensor_from_bytes(fields["data"], fields["dtype"], fields["shape"])
    order = fields["order"]
    data = stored.permute([order.index(dim) for dim in range(len(order))]).to(fields["device"])
    return Tensor._make_subclass(cls, data, fields["requires_grad"])
