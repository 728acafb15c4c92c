"""ATen's own declarations, from the torch wheel, and the check of an entry against them."""

import importlib.util
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from .model import Effect, Function, Member, Parameter, TypeUse
from .problems import Fault, suggest
from .source import Loader

_TAGS = {"nondeterministic_seeded": Effect.RANDOM, "inplace_view": Effect.RESHAPES}
# How ATen's notation spells the defaults that are not Python's.
_WORDS = {"Mean": "mean", "long": "int64"}


@dataclass(frozen=True)
class Schema:
    text: str
    variants: tuple[str, ...]
    tags: tuple[str, ...]
    module: str

    @cached_property
    def parsed(self) -> Any:
        return importlib.import_module("torchgen.model").FunctionSchema.parse(self.text)

    @property
    def effects(self) -> set[Effect]:
        """Those that its tags tell of, which a signature cannot show."""
        return {effect for tag, effect in _TAGS.items() if tag in self.tags}


def is_installed() -> bool:
    return importlib.util.find_spec("torchgen") is not None


@cache
def schemas() -> dict[str, list[Schema]]:
    """By op name."""
    folder = Path(str(importlib.import_module("torchgen").__file__)).parent
    found: dict[str, list[Schema]] = {}
    path = folder / "packaged/ATen/native/native_functions.yaml"
    for item in yaml.load(path.read_bytes(), Loader):
        tags = item.get("tags", [])
        schema = Schema(
            text=item["func"],
            variants=tuple(item.get("variants", "function").split(", ")),
            tags=(tags,) if isinstance(tags, str) else tuple(tags),
            module=item.get("python_module", ""),
        )
        found.setdefault(re.split(r"[.(]", schema.text)[0], []).append(schema)
    return found


def _misfit(use: TypeUse, theirs: str) -> int | None:
    """0 for the same type, more for one that C++ converts, and None for one that it does not."""
    name = use.base.like or use.base.name
    if use.base.kind == "enum" and not use.base.cpp.startswith("at::"):
        name = "int"
    other = re.split(r"[?\[]", theirs)[0].replace("SymInt", "int")
    if use.optional and not theirs.endswith("?"):
        return None
    if use.is_list != ("[" in theirs):
        return 1 if name == other == "int" and not use.is_list else None
    if name == other:
        return 0
    is_number = name in ("bool", "int", "float") and not use.is_list
    return 1 if is_number and other in ("Scalar", "int", "float") else None


def _distance(parameters: list[Parameter], arguments: list[Any]) -> int | None:
    """How well a call with these parameters fits, or None if it does not."""
    left = arguments[len(parameters) :]
    if len(parameters) > len(arguments) or any(a.default is None for a in left):
        return None
    misfits = [_misfit(p.type, str(a.type)) for p, a in zip(parameters, arguments, strict=False)]
    misfits += [a.is_write != p.type.mutable for p, a in zip(parameters, arguments, strict=False)]
    return None if None in misfits else 100 * sum(filter(None, misfits)) + len(left)


def _same_default(parameter: Parameter, text: str) -> bool:
    def items(value: object) -> list[object]:
        return list(value) if isinstance(value, (list, tuple)) else [value]

    ours = items(parameter.default.value if parameter.default else None)
    theirs = items(None if text == "None" else yaml.load(_WORDS.get(text, text), Loader))
    # One value stands for a list of them, and YAML reads 1e-05 as text.
    count = max(len(ours), len(theirs)) if ours and theirs else 1
    ours, theirs = (each * count if len(each) == 1 else each for each in (ours, theirs))
    return len(ours) == len(theirs) and all(
        b in (a.name, a.code) if isinstance(a, Member) else a == b or _is_number(a, b)
        for a, b in zip(ours, theirs, strict=True)
    )


def _is_number(number: object, text: object) -> bool:
    spelt = isinstance(text, str) and re.fullmatch(r"-?[\d.]+e-?\d+", text)
    return bool(spelt) and float(str(text)) == number


def _differences(function: Function, pairs: list[tuple[Parameter, Any]]) -> Iterator[Fault]:
    differing = set()
    for parameter, argument in pairs:
        has_both = parameter.default and argument.default is not None
        if has_both and not _same_default(parameter, argument.default):
            differing.add(parameter.name)
            if parameter.name not in function.own_defaults:
                fault = f"'{parameter}' has the default {argument.default} in ATen"
                yield Fault(fault, "use that, or give the reason under 'own_defaults'")
    for name in sorted(set(function.own_defaults) - differing):
        yield Fault(
            f"'{name}' has no default that differs from ATen's", "drop it from 'own_defaults'"
        )


def _direct_faults(function: Function, candidates: list[Schema]) -> Iterator[Fault]:
    """For an entry that passes its parameters straight to an ATen function or method."""
    parameters = [p for p in function.signature.parameters if p.type.base.kind != "absent"]
    fitting = []
    for schema in candidates:
        arguments = list(schema.parsed.schema_order_arguments())
        ours = parameters
        if function.call.startswith("self."):
            ours = sorted(parameters, key=lambda p: p.name != "self")
            arguments.sort(key=lambda argument: argument.name != "self")
        if (distance := _distance(ours, arguments)) is not None:
            fitting.append((distance, schema, ours, arguments))
    if not fitting:
        listed = "; ".join(schema.text for schema in candidates)
        yield Fault("no schema of ATen's takes these parameters in this order", f"match {listed}")
        return
    _, schema, ours, arguments = min(fitting, key=lambda fit: fit[0])
    names = [argument.name for argument in arguments]
    pairs = list(zip(ours, arguments, strict=False))
    if moved := [p.name for p, a in pairs if p.name != a.name and p.name in names]:
        yield Fault(f"ATen takes '{moved[0]}' in another position", f"match {schema.text}")
        return
    yield from _differences(function, pairs)
    for parameter, argument in pairs:
        if argument.is_write and not parameter.type.mutable:
            yield Fault(f"ATen changes '{parameter.name}'", f"mark it as {schema.text} does")
    is_view = any(r.annotation and not r.annotation.is_write for r in schema.parsed.returns)
    for effect in sorted(schema.effects | {Effect.VIEW} if is_view else schema.effects):
        if effect not in function.effects:
            yield Fault(f"ATen says that it has the effect '{effect}'", "add it to 'effects'")


def _shared(function: Function, schema: Schema) -> list[tuple[Parameter, Any]]:
    """The parameters that ATen has by name, in its order, or none if one is of another type."""
    named = [
        (function.signature.parameter(a.name), a) for a in schema.parsed.arguments.flat_non_out
    ]
    pairs = [(p, a) for p, a in named if p and p.type.base.kind != "absent"]
    fits = all(_misfit(replace(p.type, optional=False), str(a.type)) is not None for p, a in pairs)
    return pairs if fits else []


def _wrapper_faults(function: Function, candidates: list[Schema]) -> Iterator[Fault]:
    """For an entry that is named for an ATen op, but reaches it through code of its own."""
    ours = function.signature.parameters
    shared = {schema: _shared(function, schema) for schema in candidates}
    # Code that adds or drops a parameter is free to move the others.
    whole = [
        pairs
        for schema, pairs in shared.items()
        if len(pairs) == len(ours) == len(schema.parsed.arguments.flat_non_out)
    ]
    placed = [parameter for parameter in ours if not parameter.keyword_only]
    if whole and all([p for p, _ in pairs if p in placed] != placed for pairs in whole):
        order = ", ".join(parameter.name for parameter, _ in whole[0])
        yield Fault("ATen takes these parameters in another order", f"write them as ({order})")
    for pairs in sorted(whole or shared.values(), key=len)[-1:]:
        # Code that makes a parameter optional gives its None a meaning of its own.
        alike = [(p, a) for p, a in pairs if str(a.type).endswith("?") or not p.type.optional]
        yield from _differences(function, alike)


def faults(function: Function) -> Iterator[Fault]:
    """Where the function departs from ATen's schema of the op that it calls."""
    if function.aten is None:
        # With a reference, a name alone may be a coincidence.
        name = function.signature.name
        if not function.derived_from and (
            f"at::{name}(" in function.call or not function.reference
        ):
            yield from _wrapper_faults(function, schemas().get(name, []))
    elif function.aten in schemas():
        yield from _direct_faults(function, schemas()[function.aten])
    elif function.call.startswith("at::"):  # A tensor also has methods that are not ops.
        hint = suggest(function.aten, schemas())
        fix = hint if hint.startswith("did") else "name the C++ function in 'call'"
        yield Fault(f"ATen has no op '{function.aten}'", fix)
