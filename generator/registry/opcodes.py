"""Reads opcodes.yaml: the tape's scalar operations, with their formulas and derivatives."""

import re
from collections.abc import Iterator
from pathlib import Path

from . import formulas, source, structure
from .model import Opcode
from .problems import Fault, Problem

_SIGNATURE = re.compile(r"([a-z][a-z0-9_]*)\((|a|a, b|a, b, c)\)")


def _check_partial(text: str, opcode: Opcode, arities: dict[str, int]) -> None:
    root = formulas.tree(text, "partial")
    formulas.check_variables(formulas.variables(root), (*opcode.operands, "y"))
    formulas.check_calls(root, arities)


def _build(entry: source.Mapping) -> Opcode:
    head = _SIGNATURE.fullmatch(entry["signature"])
    if not head:
        raise Fault("cannot read the signature", "write name(a), name(a, b) or name(a, b, c)")
    operands = tuple(re.findall(r"\w", head[2]))
    for key in {"formula", "partials", "reference", "examples"} - entry.keys() if operands else ():
        raise Fault(f"no '{key}'", f"add '{key}:'")
    rows = [entry.get("partials", ()), *entry.get("examples", ())]
    if any(len(row) != len(operands) for row in rows):
        raise Fault("the partials, and each example, need one item an operand", "correct them")
    try:
        examples = tuple(tuple(map(float, row)) for row in rows[1:])
    except ValueError as error:
        raise Fault(f"bad example: {error}", "write numbers") from None
    return Opcode(
        name=head[1],
        code=entry["code"],
        operands=operands,
        doc=" ".join(entry["doc"].split()),
        formula=str(entry.get("formula", "")),
        partials=tuple(map(str, rows[0])),
        ufuncs=tuple(entry.get("ufuncs", ())),
        operator=entry.get("operator"),
        reference=entry.get("reference", ""),
        examples=examples,
    )


def _faults(opcode: Opcode, opcodes: list[Opcode]) -> Iterator[Fault]:
    for other in opcodes[: opcodes.index(opcode)]:
        if opcode.name == other.name or opcode.code == other.code:
            yield Fault(f"{opcode.name} has the name or code of {other.name}", "give it its own")
    arities = {other.name: len(other.operands) for other in opcodes if other.operands}
    for partial in opcode.partials:
        try:
            _check_partial(partial, opcode, arities)
        except Fault as fault:
            yield fault


def read(path: Path, problems: list[Problem]) -> tuple[Opcode, ...]:
    """The file's opcodes. Whatever is wrong with it is added to `problems`."""
    document = source.read(path, problems)
    malformed = [] if document is None else structure.check(document, "opcodes")
    problems += malformed
    built = {}
    for entry in () if document is None or malformed else document["opcodes"]:
        try:
            built[_build(entry)] = entry.location
        except Fault as fault:
            problems.append(fault.at(entry.location))
    for opcode, location in built.items():
        problems += [fault.at(location) for fault in _faults(opcode, list(built))]
    return tuple(built)
