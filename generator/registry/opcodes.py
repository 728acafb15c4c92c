"""Reads opcodes.yaml: the tape's scalar operations, with their formulas and derivatives."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from . import source, structure
from .model import Opcode
from .problems import Fault, Problem, suggest

_SIGNATURE = re.compile(r"([a-z][a-z0-9_]*)\((|a|a, b|a, b, c)\)")
# What Python and C++ read alike.
_SYNTAX = (ast.Call, ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Load)
_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.USub)


def _check_partial(text: str, opcode: Opcode, arities: dict[str, int]) -> None:
    try:
        nodes = list(ast.walk(ast.parse(text, mode="eval").body))
    except (SyntaxError, ValueError, RecursionError):
        nodes = []
    if not nodes or not all(isinstance(node, _SYNTAX + _OPERATORS) for node in nodes):
        raise Fault(f"cannot read the partial '{text}'", "use + - * /, numbers and other opcodes")
    calls = {node.func: len(node.args) for node in nodes if isinstance(node, ast.Call)}
    for node in [node for node in nodes if isinstance(node, ast.Name)]:
        known = arities if node in calls else (*opcode.operands, "y")
        if node.id not in known:
            raise Fault(f"unknown name '{node.id}'", suggest(node.id, known))
        if node in calls and calls[node] != arities[node.id]:
            raise Fault(f"{node.id} takes {arities[node.id]} operands", "correct the call")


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
