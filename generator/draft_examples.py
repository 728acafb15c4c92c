"""Finds an example for a drafted entry, by trying small arguments until PyTorch takes them."""

import random
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from .registry.aten import Schema
from .registry.examples import python_name
from .registry.model import Parameter, Signature

TRIES = 3000
_SHAPES = [(3, 4), (4, 4), (2, 4, 4), (4, 4, 4, 4), (4, 4, 4, 4, 4), (4,)]
_NUMBERS = {
    "int": ["1", "0", "2", "4"],
    "float": ["0.5"],
    "scalar": ["0.5", "1"],
    "bool": ["True", "False"],
}
_WORDS = ["sum", "ij", "constant", "ab,ab"]


@dataclass(frozen=True)
class Found:
    example: str
    works: bool
    shares_memory: bool
    """Some of ATen's schemas do not say that their results are views."""


def _tensors(shape: tuple[int, ...]) -> list[str]:
    sizes = ", ".join(map(str, shape))
    integers = [f"randint(3, {shape})", "tensor([2, 0, 1])", f"randn({sizes}) > 0"]
    return [f"randn({sizes})", f"rand({sizes})", "randn(4)", "randn(4, 4)", "rand(())", *integers]


def _integer_lists(size: int, shape: tuple[int, ...]) -> list[list[int]]:
    if size:
        return [[item] * size for item in (2, 1, 0)]
    dimensions = list(reversed(range(len(shape))))
    equal = [[item] * length for length in range(1, 6) for item in (2, 1, 0)]
    return [dimensions, list(shape), [*shape[::-1]], [1, 2], [1, 3], *equal]


def _candidates(parameter: Parameter, shape: tuple[int, ...]) -> list[str]:
    use, row = parameter.type, parameter.type.base
    if use.is_list and row.stem == "int":
        return list(map(str, _integer_lists(use.size, shape)))
    items = _tensors(shape) if row.is_tensor else _NUMBERS.get(row.stem, [])
    if row.stub == "str":
        items = [parameter.default.text] if parameter.default and not row.members else []
        items += [f'"{word}"' for word in [member.name for member in row.members] or _WORDS]
    elif row.members:
        items = sorted((member.name for member in row.members), key=lambda name: name != "float32")
    if use.is_list:
        lengths = [use.size] if use.size else [2, 1, 3]
        items = [f"[{', '.join([item] * length)}]" for length in lengths for item in items]
    return items + ["None"] * (use.optional or not items)


def _telling(signature: Signature, earlier: list[Signature]) -> list[Parameter]:
    """Defaulted parameters to give too, where an earlier overload would take the call without."""

    def required(each: Signature) -> list[str]:
        return [str(parameter.type) for parameter in each.parameters if not parameter.default]

    rivals = [
        {(p.name, p.type) for p in e.parameters}
        for e in earlier
        if required(e) == required(signature)
    ]
    optional = [parameter for parameter in signature.parameters if parameter.default]
    firsts = [next((p for p in optional if (p.name, p.type) not in r), None) for r in rivals]
    return [parameter for parameter in optional if parameter in firsts]


def _examples(parameters: list[Parameter]) -> Iterator[str]:
    """The plainest arguments in each shape, and then mixtures, the same ones on every run."""
    choices = [[_candidates(parameter, shape) for parameter in parameters] for shape in _SHAPES]
    chance = random.Random(0)
    for attempt in range(TRIES):
        is_first = attempt < len(choices)
        values = [
            each[0] if is_first or chance.random() < 0.4 else chance.choice(each)
            for each in choices[attempt % len(choices)]
        ]
        yield ", ".join(
            f"{python_name(p.name)}={value}" if p.keyword_only or p.default else value
            for p, value in zip(parameters, values, strict=True)
        )


def _storages(values: Any) -> set[int]:
    if isinstance(values, (tuple, list)):
        return {address for value in values for address in _storages(value)}
    is_dense = getattr(values, "layout", None) is import_module("torch").strided
    return {values.untyped_storage().data_ptr()} - {0} if is_dense else set()


def find(signature: Signature, schema: Schema, earlier: list[Signature]) -> Found:
    torch = import_module("torch")
    overload = schema.parsed.name.overload_name or "default"
    op = getattr(getattr(torch.ops.aten, signature.name), overload)
    given = [p for p in signature.parameters if not p.default] + _telling(signature, earlier)
    for example in dict.fromkeys(_examples(given)):
        torch.manual_seed(0)
        positional, named = eval(f"(lambda *a, **k: (a, k))({example})", dict(vars(torch)))
        try:
            with warnings.catch_warnings(action="ignore"):
                result = op(*positional, **named)
        except (IndexError, RuntimeError, TypeError, ValueError):
            continue
        return Found(example, True, bool(_storages(result) & _storages(positional)))
    return Found(next(_examples(given)), False, False)
