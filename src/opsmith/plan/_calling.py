"""How a saved plan's flat tensors nest as Python's arguments and results."""

import json
import math
from collections.abc import Iterator
from typing import Any

from opsmith._construction import class_name
from opsmith.plan._tree import Branch, Leaf, Tree, is_tensor

_PLAIN = (type(None), bool, int, float, str)


def _node(tree: Tree, is_result: bool) -> Any:
    """None for an argument that JSON cannot hold, such as a module. The plan has it built in."""
    if isinstance(tree, Leaf):
        return ["tensor"]
    if isinstance(tree, Branch):
        items = [_node(item, is_result) for item in tree.items]
        if tree.keys is None:
            return ["list" if issubclass(tree.kind, list) else "tuple", list(filter(None, items))]
        if not all(type(key) in (str, int) for key in tree.keys):
            raise TypeError(f"a saved plan's dicts have text or integer keys, not {tree.keys}")
        return ["dict", [[key, item] for key, item in zip(tree.keys, items, strict=True) if item]]
    if isinstance(tree.value, float) and not math.isfinite(tree.value):
        return ["float", str(tree.value)]
    if isinstance(tree.value, _PLAIN):
        return ["value", tree.value]
    if is_result:
        raise TypeError(f"a saved plan cannot return a {class_name(tree.value)}")
    return None


def describe(arguments: Tree, results: Tree) -> str:
    """`arguments` is the tree of the pair of `args` and `kwargs`."""
    positional, keywords = _node(arguments, False)[1]
    return json.dumps(
        {"arguments": positional, "keywords": keywords, "results": _node(results, True)}
    )


def count(node: Any) -> int:
    """The tensors in a node from a file, which it checks."""
    match node:
        case ["tensor"]:
            return 1
        case ["value", None | bool() | int() | float() | str()] | ["float", "inf" | "-inf" | "nan"]:
            return 0
        case ["tuple" | "list", list(items)]:
            return sum(map(count, items))
        case ["dict", list(pairs)] if all(_is_pair(pair) for pair in pairs):
            if len(dict(pairs)) == len(pairs):
                return sum(count(item) for _, item in pairs)
    raise ValueError(f"its `calling` is damaged at {str(node)[:80]!r}")


def _is_pair(pair: Any) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and isinstance(pair[0], (str, int))


def _value(node: Any) -> Any:
    return float(node[1]) if node[0] == "float" else node[1]


def gather(node: Any, value: Any, tensors: list[Any], where: str) -> None:
    """Appends the tensors of a value, which must nest as the node says."""
    kind = node[0]
    if kind == "tensor":
        if not is_tensor(value):
            raise TypeError(f"{where} must be a tensor, not a {class_name(value)}")
        tensors.append(value)
    elif kind == "dict":
        items = dict(node[1])
        if not isinstance(value, dict) or value.keys() != items.keys():
            given: Any = list(value) if isinstance(value, dict) else f"a {class_name(value)}"
            raise TypeError(f"{where} must have the keys {list(items)}, not {given}")
        for key, item in items.items():
            gather(item, value[key], tensors, f"{where}[{key!r}]")
    elif kind in ("tuple", "list"):
        if not isinstance(value, (tuple, list)) or len(value) != len(node[1]):
            given = len(value) if isinstance(value, (tuple, list)) else f"a {class_name(value)}"
            raise TypeError(f"{where} must have {len(node[1])} items, not {given}")
        for index, item in enumerate(node[1]):
            gather(item, value[index], tensors, f"{where}[{index}]")
    elif not isinstance(value, _PLAIN) or repr(value) != repr(_value(node)):
        raise ValueError(
            f"{where} is fixed at {_value(node)!r} in this plan, and cannot be {value!r}"
        )


def build(node: Any, tensors: Iterator[Any]) -> Any:
    kind = node[0]
    if kind == "tensor":
        return next(tensors)
    if kind == "dict":
        return {key: build(item, tensors) for key, item in node[1]}
    if kind in ("tuple", "list"):
        return (tuple if kind == "tuple" else list)(build(item, tensors) for item in node[1])
    return _value(node)
