"""Splits a nested checkpoint into named tensors and a JSON tree, and joins them again.

None, booleans, integers and strings are themselves in the tree. Anything else is `[tag, payload]`.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import opsmith._core as _core
from opsmith._construction import adopted, as_tensor, class_name
from opsmith._core import Size, Tensor
from opsmith._generated import constants, top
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


def _joined(path: tuple[Any, ...]) -> str:
    return ".".join(map(str, path))


def named_tensors(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[str, Tensor]]:
    """The tensors in a nest, by the dotted paths under which they would be stored."""
    if isinstance(value, Tensor):
        yield _joined(path), value
    elif isinstance(value, (Mapping, list, tuple)):
        for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from named_tensors(item, (*path, key))


def _numpy_form(value: Any) -> str | None:
    """Subclasses of an array, such as masked ones, would lose what they add."""
    numpy = sys.modules.get("numpy")
    if numpy and (type(value) in (numpy.ndarray, numpy.memmap) or isinstance(value, numpy.generic)):
        return "array" if isinstance(value, numpy.ndarray) else "scalar"
    return None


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

    def tensor(self, value: Tensor, path: str, numpy: str | None = None) -> dict[str, Any]:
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
            "numpy": numpy,
        }
        return {"name": first} | {key: note for key, note in notes.items() if note}

    def node(self, value: Any, path: tuple[Any, ...]) -> Any:
        where = _joined(path)
        if len(path) > MAX_DEPTH:
            raise ValueError(f"the checkpoint contains itself, or nests over {MAX_DEPTH} deep")
        if value is None or isinstance(value, (bool, int, str)):
            return value
        if isinstance(value := adopted(value), Tensor):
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
        if form := _numpy_form(value):
            try:
                shared = as_tensor(sys.modules["numpy"].asarray(value))
            except TypeError as error:
                raise TypeError(f"cannot save '{where}': {error}") from None
            return ["tensor", self.tensor(shared, where, form)]
        raise TypeError(
            f"cannot save the {class_name(value)} at '{where}': a checkpoint holds tensors, "
            "arrays, numbers, strings, dicts, lists and tuples. For a model, save its state_dict()."
        )


def flatten(obj: Any, store_ties: bool) -> tuple[Any, dict[str, Tensor]]:
    # Other readers of a flat state_dict expect to find every key, tied or not.
    is_flat = isinstance(obj, Mapping) and all(
        isinstance(v, Tensor) or _core.is_torch_tensor(v) or _numpy_form(v) for v in obj.values()
    )
    flattener = _Flattener(store_ties or is_flat)
    return flattener.node(obj, ()), flattener.tensors


def unflatten(manifest: str, fetch: Callable[[str, str], Tensor]) -> Any:
    """`fetch` gives a stored tensor, from its name and the device that it was saved on."""
    placed: dict[str, Tensor] = {}
    made: dict[tuple[Any, ...], Tensor] = {}

    def tensor(notes: dict[str, Any]) -> Any:
        name, cls = notes["name"], Parameter if notes.get("parameter") else Tensor
        if name not in placed:
            stored = fetch(name, notes.get("device", "cpu"))
            # The reader has joined the pairs of a flat dict itself.
            is_pairs = notes.get("pairs") and not stored.is_complex()
            placed[name] = top.view_as_complex(stored) if is_pairs else stored
        if notes.get("numpy") and not placed[name].is_meta:
            array = placed[name].numpy(force=True)
            return array[()] if notes["numpy"] == "scalar" else array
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

    try:
        return value(json.loads(manifest)["tree"])
    except (LookupError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise ValueError(f"its manifest is damaged ({error!r})") from None
