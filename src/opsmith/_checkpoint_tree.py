"""Splits a nested checkpoint into named tensors and a JSON tree, and joins them again.

None, booleans, integers and strings are themselves in the tree. Anything else is `[tag, payload]`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith._size import Size
from opsmith.nn._parameter import Parameter

MAX_DEPTH = 64

# safetensors lacks these, so they are stored as pairs of reals.
_AS_PAIRS = (constants.complex32, constants.complex128)
_LEAVES: dict[str, tuple[type, Callable[[Any], Any], Callable[[Any], Any]]] = {
    "float": (float, float.hex, float.fromhex),
    "complex": (complex, lambda z: repr(complex(z)), complex),
    "bytes": (bytes, bytes.hex, bytes.fromhex),
    "size": (Size, list, Size),
    "device": (_core.device, str, _core.device),
    "constant": (_core.Constant, lambda value: name_of(value), _core.Constant._named),
}


def name_of(constant: _core.Constant) -> str:
    return str(constant).removeprefix("opsmith.")


def _address(tensor: Tensor) -> int:
    try:
        return tensor.data_ptr()
    except RuntimeError:  # A ZeroTensor has none.
        return 0


class _Flattener:
    def __init__(self, store_ties: bool) -> None:
        self.store_ties = store_ties
        self.tensors: dict[str, Tensor] = {}
        self.first_names: dict[tuple[Any, ...], str] = {}

    def tensor(self, value: Tensor, path: str) -> dict[str, Any]:
        if value.is_sparse or value.is_meta:
            raise TypeError(f"cannot save '{path}': only dense tensors with data can be saved")
        name = path
        while name in self.tensors or name == "__metadata__":
            name += "'"
        view = (value.shape, value.stride(), value.dtype, value.is_conj(), value.is_neg())
        identity = (value.device, _address(value) or name, *view)
        first = self.first_names.setdefault(identity, name)
        if first == name or self.store_ties:
            pairs = value.dtype in _AS_PAIRS
            self.tensors[name] = top.view_as_real(value.resolve_conj()) if pairs else value
        notes = {
            "pairs": value.dtype in _AS_PAIRS,
            "requires_grad": value.requires_grad,
            "parameter": isinstance(value, Parameter),
            "device": not value.is_cpu and str(value.device),
        }
        return {"name": first} | {key: note for key, note in notes.items() if note}

    def node(self, value: Any, path: tuple[Any, ...]) -> Any:
        where = ".".join(map(str, path))
        if len(path) > MAX_DEPTH:
            raise ValueError(f"the checkpoint contains itself, or nests over {MAX_DEPTH} deep")
        if value is None or isinstance(value, (bool, int, str)):
            return value
        if isinstance(value, Tensor):
            return ["tensor", self.tensor(value, where)]
        for tag, (kind, encode, _) in _LEAVES.items():
            if isinstance(value, kind):
                return [tag, encode(value)]
        if isinstance(value, Mapping):
            pairs = [
                [self.node(k, (*path, "key")), self.node(v, (*path, k))] for k, v in value.items()
            ]
            return ["dict", pairs]
        if isinstance(value, (list, tuple)):
            items = [self.node(item, (*path, index)) for index, item in enumerate(value)]
            return ["list" if isinstance(value, list) else "tuple", items]
        raise TypeError(
            f"cannot save the {type(value).__name__} at '{where}': a checkpoint holds tensors, "
            "numbers, strings, dicts, lists and tuples. For a model, save its state_dict()."
        )


def flatten(obj: Any) -> tuple[Any, dict[str, Tensor]]:
    # Other readers of a flat state_dict expect to find every key, tied or not.
    is_flat = isinstance(obj, Mapping) and all(isinstance(v, Tensor) for v in obj.values())
    flattener = _Flattener(store_ties=is_flat)
    return flattener.node(obj, ()), flattener.tensors


def unflatten(tree: Any, tensors: Mapping[str, Tensor], device: _core.device | None) -> Any:
    placed: dict[str, Tensor] = {}
    made: dict[tuple[Any, ...], Tensor] = {}

    def tensor(notes: dict[str, Any]) -> Tensor:
        name, cls = notes["name"], Parameter if notes.get("parameter") else Tensor
        if name not in placed:
            stored = top.view_as_complex(tensors[name]) if notes.get("pairs") else tensors[name]
            placed[name] = stored.to(device or notes.get("device"))
        key = (name, cls, notes.get("requires_grad", False))
        if key not in made:
            made[key] = Tensor._make_subclass(cls, placed[name], key[2])
        return made[key]

    def value(node: Any) -> Any:
        if not isinstance(node, list):
            return node
        tag, payload = node
        if tag == "tensor":
            return tensor(dict(payload))
        if tag == "dict":
            return {value(key): value(item) for key, item in payload}
        if tag in ("list", "tuple"):
            return (list if tag == "list" else tuple)(map(value, payload))
        return _LEAVES[tag][2](payload)

    return value(tree)
