"""Drafts registry entries from the schemas that ship in the installed torch wheel."""

import re
from dataclasses import replace

import yaml

from . import draft_examples
from .registry import aten
from .registry import signature as notation
from .registry.model import Effect, Registry, Signature
from .registry.problems import Fault, suggest

_MODULES = {"nn": "nn.functional", "linalg": "linalg", "fft": "fft", "special": "special"}


class DraftError(Exception):
    """There is nothing to draft from."""


def _in_our_notation(schema: str) -> str:
    schema = re.sub(r"\bint reduction=Mean", "Reduction reduction=mean", schema)
    return re.sub(r"(ScalarType\??) dtype=long", r"\1 dtype=int64", schema)


def _has_variant(signature: Signature, name: str, extra: str) -> bool:
    """Whether libtorch declares `name` with these parameters, followed by `extra`."""

    def plain(text: str) -> str:
        return re.sub(r"\(a!?\)|\*, ", "", text)

    wanted = plain(str(signature)).split("(", 1)[1].split(") ->")[0] + extra
    return any(f"({wanted}) ->" in plain(s.text) for s in aten.schemas().get(name, ()))


def _text(value: str) -> str:
    """The value as YAML, in quotes only if it needs them."""
    return yaml.safe_dump([value], width=10_000)[2:].rstrip()


def _entry(
    signature: Signature, schema: aten.Schema, earlier: list[Signature], is_pack: bool
) -> str:
    module = _MODULES.get(schema.module, "function")
    places = [module if variant == "function" else variant for variant in schema.variants]
    lines = [f"  - signature: {_text(str(signature))}", "    doc:"]
    lines.append(f"    python: [{'function' if is_pack else ', '.join(places)}]")
    is_function = "function" in schema.variants
    if is_pack and not is_function:
        lines.append(f"    call: self.{signature.name}")
    returns_one = len(signature.results) == 1 and signature.results[0].type.is_one_tensor
    if returns_one and not is_pack and _has_variant(signature, f"{signature.name}_", ""):
        lines.append("    inplace: true")
    if "pointwise" in schema.tags and _has_variant(signature, signature.name, ", Tensor out"):
        lines += ["    elementwise: true"] * (returns_one and is_function)
    if signature.parameter("pin_memory"):
        lines.append("    factory: true")
    found = draft_examples.find(signature, schema, earlier)
    effects = set(schema.effects)
    if found.shares_memory and not any(result.type.alias for result in signature.results):
        effects.add(Effect.VIEW)
    if re.search("empty|resize", signature.name):
        effects.add(Effect.UNINITIALISED)
        lines.append("    compare: shape")
    if effects:
        listed = ", ".join(effect for effect in Effect if effect in {Effect.READS, *effects})
        lines.append(f"    effects: [{listed}]")
    note = "" if found.works else "  # PyTorch refuses these arguments. Replace them."
    return "\n".join([*lines, "    examples:", f"      - {_text(found.example)}{note}", ""])


def entries(name: str, registry: Registry) -> str:
    """YAML for each overload of the op, complete but for its doc."""
    if not aten.is_installed():
        raise DraftError("drafting reads the torch wheel's schemas; run `make build` first")
    schemas = aten.schemas()
    if name not in schemas:
        hint = suggest(name, schemas)
        raise DraftError(f"libtorch has no op '{name}'" + f"; {hint}" * hint.startswith("did"))
    types = {t.name: t for t in registry.types}
    drafts = [
        f"# {function.signature.full_name} is already declared at {function.location}.\n"
        for function in registry.functions
        if function.signature.name == name and not function.derived_from
    ]
    functional = [schema for schema in schemas[name] if not schema.parsed.is_out_fn()]
    earlier: list[Signature] = []
    for schema in functional:
        faults: list[Fault] = []
        signature = notation.parse(_in_our_notation(schema.text), types, faults)
        if signature is None:
            drafts.append(f"# {schema.text}\n# needs work: {faults[0].fault}.\n")
        else:
            overload = signature.overload.lower() if len(functional) > 1 else ""
            signature = replace(signature, overload=overload)
            drafts.append(_entry(signature, schema, earlier, registry.is_pack))
            earlier.append(signature)
    return "\n".join(drafts)
