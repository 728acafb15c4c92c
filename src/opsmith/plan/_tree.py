"""Takes the tensors out of nested arguments and results, and puts others in their places."""

from __future__ import annotations

import copy
import dataclasses
import enum
import numbers
import sys
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple, TypeAlias

from opsmith._construction import class_name
from opsmith._core import Tensor, is_torch_tensor

MOST_DEPTH = 32


class Leaf(NamedTuple):
    is_torch: bool


@dataclasses.dataclass(frozen=True)
class Fixed:
    token: Hashable
    value: Any = dataclasses.field(compare=False)


@dataclasses.dataclass(frozen=True)
class Branch:
    kind: type
    keys: tuple[Any, ...] | None
    items: tuple[Tree, ...]
    # What a dict's subclass, or a dataclass, is copied from.
    model: Any = dataclasses.field(compare=False, default=None)


Tree: TypeAlias = Leaf | Fixed | Branch


class _Identity:
    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.value is self.value

    def __hash__(self) -> int:
        return id(self.value)


def is_tensor(value: object) -> bool:
    return isinstance(value, Tensor) or is_torch_tensor(value)


def check_depth(depth: int) -> None:
    if depth > MOST_DEPTH:
        raise ValueError(f"a value contains itself, or nests over {MOST_DEPTH} deep")


def token_of(value: Any, depth: int = 0) -> Hashable:
    """Something that is equal only for values that a function cannot tell apart."""
    check_depth(depth)
    kind: Any = type(value)
    numpy = sys.modules.get("numpy")
    if is_tensor(value):
        return _Identity(value)
    if isinstance(value, numbers.Number):
        return kind, repr(value)  # Zero has a sign, and NaN is not equal to itself.
    if numpy and isinstance(value, numpy.ndarray):  # A plan may hold its memory.
        return _Identity(value), value.dtype, value.shape, value.tobytes()
    if isinstance(value, dict):
        parts: Any = value.items()
    elif isinstance(value, (tuple, list, set, frozenset, bytearray)):
        parts = value
    elif isinstance(value, slice):
        parts = value.start, value.stop, value.step
    elif isinstance(value, Hashable) and not dataclasses.is_dataclass(kind):
        return kind, value
    elif dataclasses.is_dataclass(kind):
        parts = [getattr(value, field.name) for field in dataclasses.fields(kind)]
    elif hasattr(value, "__dict__"):
        parts = vars(value).items()
    else:
        raise TypeError(
            f"a plan cannot tell when an argument that is a {class_name(value)} changes"
        )
    return kind, *(token_of(part, depth + 1) for part in parts)


def _is_plain(value: object) -> bool:
    """Whether it can be handed out again and again, and holds no tensor."""
    names = ("dtype", "device", "layout", "memory_format")
    plain = (type(None), numbers.Number, str, bytes, enum.Enum, range)
    return isinstance(value, plain) or type(value).__name__ in names


def split(value: Any, tensors: list[Any], is_result: bool, depth: int = 0) -> Tree:
    """Appends the value's tensors. Only a result's dataclasses are opened."""
    check_depth(depth)
    if is_tensor(value):
        tensors.append(value)
        return Leaf(not isinstance(value, Tensor))
    kind, keys, model = type(value), None, None
    if isinstance(value, dict):
        keys, items, model = tuple(value), list(value.values()), None if kind is dict else value
    elif isinstance(value, (tuple, list)):
        items = list(value)
    elif is_result and dataclasses.is_dataclass(kind):
        keys, model = tuple(field.name for field in dataclasses.fields(kind)), value
        items = [getattr(value, name) for name in keys]
    elif is_result and not _is_plain(value):
        raise TypeError(f"a result is a {class_name(value)}, which a plan cannot make anew")
    else:
        return Fixed(token_of(value), value)
    return Branch(kind, keys, tuple(split(x, tensors, is_result, depth + 1) for x in items), model)


def join(tree: Tree, tensors: Iterator[Any]) -> Any:
    if isinstance(tree, Leaf):
        return next(tensors)
    if isinstance(tree, Fixed):
        return tree.value
    items = [join(item, tensors) for item in tree.items]
    if tree.keys is None:
        return getattr(tree.kind, "_make", tree.kind)(items)
    whole = {} if tree.model is None else copy.copy(tree.model)
    for key, item in zip(tree.keys, items, strict=True):
        if isinstance(whole, dict):
            whole[key] = item
        else:
            object.__setattr__(whole, key, item)
    return whole


def leaves(tree: Tree) -> Iterator[Leaf]:
    if isinstance(tree, Leaf):
        yield tree
    for item in tree.items if isinstance(tree, Branch) else ():
        yield from leaves(item)


def difference(first: Tree, second: Tree) -> str:
    """The first place where two unequal trees part, as one value and then the other."""
    if isinstance(first, Branch) and isinstance(second, Branch):
        for pair in zip(first.items, second.items, strict=False):
            if pair[0] != pair[1]:
                return difference(*pair)

    def shown(tree: Tree) -> str:
        if isinstance(tree, Branch):
            return f"a {tree.kind.__name__} of {tree.keys or len(tree.items)}"
        return "a tensor" if isinstance(tree, Leaf) else repr(tree.value)[:80]

    return f"{shown(first)} in one call, and {shown(second)} in the next"
