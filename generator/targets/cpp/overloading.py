"""Gives an op's overloads one name, as libtorch does, and keeps their calls unambiguous."""

import re
from dataclasses import replace

from .spelling import Parameter


def _likeness(parameter: Parameter) -> str:
    """Types that take the same arguments are alike. A number would convert to `bool` silently."""
    noise = r"const |opsmith::|Optional<|std::optional<(?=.*Scalar)|<\d+>|[&>]"
    return re.sub(noise, "", parameter.type).replace("bool", "Scalar")


def _required(parameters: list[Parameter]) -> int:
    return sum(not each.default for each in parameters)


def _only_lists(parameter: Parameter) -> Parameter:
    return replace(parameter, type=re.sub(r"Ints<\d+>", "Ints<0>", parameter.type))


def distinct(parameters: list[Parameter], earlier: list[list[Parameter]]) -> list[Parameter] | None:
    """With the defaults that earlier overloads leave it, or None if one takes its every call."""
    required, own = _required(parameters), list(map(_likeness, parameters))
    for other in earlier:
        pairs = enumerate(zip(own, map(_likeness, other), strict=False))
        shared = next((i for i, (a, b) in pairs if a != b), min(len(own), len(other)))
        if _required(other) <= shared:
            required = max(required, shared + 1)
        if [each.type for each in other[shared : shared + 1]] == ["std::optional<std::int64_t>"]:
            parameters = [_only_lists(p) if i == shared else p for i, p in enumerate(parameters)]
    if required > len(parameters):
        return None
    return [replace(p, default=None) if i < required else p for i, p in enumerate(parameters)]


def strict(parameters: list[Parameter], group: list[list[Parameter]], flag: str) -> list[Parameter]:
    """A number converts to `bool` sooner than to a list, so `std(x, 1)` would lose its `dim`."""
    lists = {i for other in group for i, each in enumerate(other) if "Ints<" in each.type}
    return [
        replace(p, type=flag) if p.type == "bool" and i in lists else p
        for i, p in enumerate(parameters)
    ]
