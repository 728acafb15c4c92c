"""More values for a parameter than its examples give, by its type.

Each is an expression over the library's names and `x`, the example's first tensor. The test
compares the two libraries on every one, so what PyTorch refuses must be refused too.
"""

import re

from ...registry.model import Function, Member, Parameter

_BY_STEM = {
    "dtype": ["float64", "float32", "int32", "complex128"],
    "layout": ["sparse_coo"],
    "device": ['"meta"'],
    "generator": ["Generator().manual_seed(7)"],
    "memory_format": ["contiguous_format", "channels_last"],
    "tensor": ["rand_like(x)", "rand(x.shape[-1])", "rand(x.shape[1])", "rand(x.shape[0])"],
}


def _numbers(parameter: Parameter, default: object) -> list[str]:
    row = parameter.type.base
    if row.stem == "bool":
        return ["True", "False"]
    if row.stem == "int":
        near = [default + 1] if isinstance(default, int) else []
        return [str(value) for value in dict.fromkeys([*near, 0, 1, 2]) if value != default]
    values = [0.3, 2, *([default / 2] if isinstance(default, float) and default > 0.5 else [])]
    return [str(value) for value in values if value != default]


def _items(parameter: Parameter, function: Function) -> list[str]:
    row, default = parameter.type.base, parameter.default and parameter.default.value
    name = default.name if isinstance(default, Member) else default
    if row.stem in _BY_STEM:
        return [value for value in _BY_STEM[row.stem] if value != name]
    if row.stub == "str":
        # A doc quotes the words that a text parameter takes.
        words = [member.name for member in row.members] or re.findall(r'"(\w+)"', function.doc)
        return [f'"{word}"' for word in dict.fromkeys([*words, "unknown"]) if word != name]
    return _numbers(parameter, default) if row.literal else []


def others(parameter: Parameter, function: Function) -> list[str]:
    use = parameter.type
    if use.mutable or not (parameter.default or use.optional or use.base.stem == "bool"):
        return []
    items = _items(parameter, function)
    if not use.is_list:
        return items
    lists = [f"[{', '.join([item] * (use.size or 1))}]" for item in items]
    return lists + ["[1, 2]"] * (use.base.stem == "int" and use.size in (0, 2))
