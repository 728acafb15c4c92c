"""Drafts registry entries from the schemas that ship in the installed torch wheel."""

import importlib.util
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from .registry import signature as notation
from .registry.examples import python_name
from .registry.model import Parameter, Registry, Signature
from .registry.problems import Fault, suggest

_MODULES = {"nn": "nn.functional", "linalg": "linalg", "fft": "fft", "special": "special"}
_SAMPLES = {"tensor": "randn(3, 4)", "int": "1", "float": "0.5", "bool": "True", "scalar": "0.5"}


class DraftError(Exception):
    """There is nothing to draft from."""


@cache
def _schemas() -> dict[str, list[dict[str, Any]]]:
    """libtorch's declarations, by op name."""
    found = importlib.util.find_spec("torchgen")
    if not (found and found.origin):
        raise DraftError("drafting reads the torch wheel's schemas; run `make build` first")
    path = Path(found.origin).parent / "packaged/ATen/native/native_functions.yaml"
    schemas: dict[str, list[dict[str, Any]]] = {}
    for schema in yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        schemas.setdefault(re.split(r"[.(]", schema["func"])[0], []).append(schema)
    return schemas


def _in_our_notation(schema: str) -> str:
    schema = re.sub(r"\bint reduction=Mean", "Reduction reduction=mean", schema)
    return re.sub(r"(ScalarType\??) dtype=long", r"\1 dtype=int64", schema)


def _sample(parameter: Parameter) -> str:
    base = parameter.type.base
    item = base.members[0].name if base.members else _SAMPLES.get(base.stem, "None")
    item = repr(item) if base.stub == "str" else item
    value = f"[{item}]" if parameter.type.is_list else item
    return f"{python_name(parameter.name)}={value}" if parameter.keyword_only else value


def _has_variant(signature: Signature, name: str, extra: str) -> bool:
    """Whether libtorch declares `name` with these parameters, followed by `extra`."""

    def plain(text: str) -> str:
        return re.sub(r"\(a!?\)|\*, ", "", text)

    wanted = plain(str(signature)).split("(", 1)[1].split(") ->")[0] + extra
    return any(f"({wanted}) ->" in plain(s["func"]) for s in _schemas().get(name, ()))


def _entry(signature: Signature, schema: dict[str, Any]) -> str:
    variants = schema.get("variants", "function").split(", ")
    module = _MODULES.get(schema.get("python_module", ""), "function")
    places = [module if variant == "function" else variant for variant in variants]
    lines = [f"  - signature: {signature}", "    doc:", f"    python: [{', '.join(places)}]"]
    if _has_variant(signature, f"{signature.name}_", ""):
        lines.append("    inplace: true")
    pointwise = "pointwise" in schema.get("tags", "")
    if pointwise and _has_variant(signature, signature.name, ", Tensor out"):
        lines.append("    elementwise: true")
    if signature.parameter("pin_memory"):
        lines.append("    factory: true")
    example = ", ".join(_sample(p) for p in signature.parameters if not p.default)
    return "\n".join([*lines, "    examples:", f"      - {example or repr('')}", ""])


def entries(name: str, registry: Registry) -> str:
    """YAML for each overload of the op, complete but for its doc."""
    schemas = _schemas()
    if name not in schemas:
        hint = suggest(name, schemas)
        raise DraftError(f"libtorch has no op '{name}'" + f"; {hint}" * hint.startswith("did"))
    types = {t.name: t for t in registry.types}
    drafts = [
        f"# {function.signature.full_name} is already declared at {function.location}.\n"
        for family in registry.families
        for function in family.functions
        if function.signature.name == name and not function.derived_from
    ]
    functional = [s for s in schemas[name] if not re.search(r"\*,.*Tensor\(\w!\).* -> ", s["func"])]
    for schema in functional:
        faults: list[Fault] = []
        signature = notation.parse(_in_our_notation(schema["func"]), types, faults)
        if signature is None:
            drafts.append(f"# {schema['func']}\n# needs work: {faults[0].fault}.\n")
        else:
            overload = signature.overload.lower() if len(functional) > 1 else ""
            drafts.append(_entry(replace(signature, overload=overload), schema))
    return "\n".join(drafts)
