"""How a method's inputs and outputs nest, from the description that the exporter stores."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

MAX_DEPTH = 64
_LISTS = ("builtins.list", "collections.deque", "torch.fx.immutable_collections.immutable_list")


@dataclass(frozen=True)
class Structure:
    """A value, which has no `kind`, or a tuple, list or dict of structures by index or key."""

    kind: type | None
    items: dict[Any, Structure]

    @property
    def size(self) -> int:
        return sum(item.size for item in self.items.values()) if self.kind else 1

    def flatten(self, value: Any, where: str) -> Iterator[Any]:
        """The values, in the order of the export. A mismatch raises TypeError."""
        if self.kind is None:
            yield value
            return
        if not isinstance(value, Mapping if self.kind is dict else (tuple, list)):
            raise TypeError(f"{where} must be a {self.kind.__name__}, not {type(value).__name__}")
        if self.kind is dict and set(value) != self.items.keys():
            raise TypeError(f"{where} must have the keys {list(self.items)}, not {list(value)}")
        if len(value) != len(self.items):
            raise TypeError(f"{where} must have {len(self.items)} item(s), not {len(value)}")
        for key, item in self.items.items():
            yield from item.flatten(value[key], f"{where}[{key!r}]")

    def build(self, values: Iterator[Any]) -> Any:
        if self.kind is None:
            return next(values)
        built = {key: item.build(values) for key, item in self.items.items()}
        return built if self.kind is dict else self.kind(built.values())


def _keys(kind: str, context: Any, count: int) -> Sequence[Any] | None:
    """The names of a container's items, if it has them."""
    if kind == "collections.defaultdict":
        return context["dict_context"]  # type: ignore[no-any-return]
    if kind == "collections.namedtuple" or kind in _LISTS or not isinstance(context, str):
        return None
    keys = json.loads(context)
    if not isinstance(keys, list):
        return None
    if (
        len(keys) == 2
        and all(isinstance(part, list) for part in keys)
        and "dict" not in kind.lower()
    ):
        keys = keys[0]  # A dataclass lists its fields, and then those that were None.
    return (
        [tuple(key) if isinstance(key, list) else key for key in keys]
        if len(keys) == count
        else None
    )


def _read(node: dict[str, Any], depth: int) -> Structure:
    if depth > MAX_DEPTH:
        raise ValueError(f"it nests over {MAX_DEPTH} deep")
    if node["type"] is None:
        return Structure(None, {})
    items = [_read(child, depth + 1) for child in node["children_spec"]]
    keys = _keys(node["type"], node["context"], len(items))
    if keys is None:
        return Structure(list if node["type"] in _LISTS else tuple, dict(enumerate(items)))
    return Structure(dict, dict(zip(keys, items, strict=True)))


def read(text: str, method: str) -> Structure | None:
    """The structure that the text describes, or None if the exporter stored none."""
    try:
        return _read(json.loads(text)[1], 0) if text else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(
            f"the structure of '{method}' cannot be read ({error}); execute() takes a flat list"
        ) from None
