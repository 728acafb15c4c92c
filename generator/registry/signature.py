"""Parses PyTorch's schema notation against the type table."""

import ast
import math
import re
from collections.abc import Mapping

from .model import Default, Parameter, Result, Signature, Type, TypeUse, Value
from .names import check_identifier
from .problems import Fault, suggest

MAX_PARAMETERS = 20
MAX_LENGTH = 4000

_HEAD = re.compile(r"(\w+)(?:\.(\w+))?\((.*)\) ?-> ?(\(.*\)|[^()].*)", re.ASCII)
_ITEM = re.compile(
    r"(?P<base>\w+)(?:\((?P<alias>[a-z!*> -]+)\))?(?P<list>\??\[\d?\])?(?P<optional>\?)?"
    r"(?: (?P<name>\w+))?(?: ?= ?(?P<default>.+))?",
    re.ASCII,
)
_TOKEN = re.compile(r"""\"[^"]*"|'[^']*'|.""")
_LITERALS: dict[str, tuple[type, ...]] = {
    "bool": (bool,),
    "int": (int,),
    "float": (int, float),
    "number": (bool, int, float),
    "str": (str,),
}


def _split(text: str) -> list[str]:
    """Splits at the commas that are outside brackets and quotes."""
    parts, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token in ("(", "[")) - (token in (")", "]"))
        if token == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
    return [part.strip() for part in parts] if text.strip() else []


def _literal(text: str, base: Type) -> Value:
    if base.kind == "enum":
        members = {member.name: member for member in base.members}
        if text not in members:
            raise Fault(f"bad default {text}: no such {base.name}", suggest(text, members))
        return members[text]
    if base.literal is None:
        fix = f"make the parameter optional, as in '{base.name}? name=None'"
        raise Fault(f"bad default {text}: a {base.name} has no literal", fix)
    try:
        value = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        value = None
    if type(value) not in _LITERALS[base.literal]:
        raise Fault(f"bad default {text} for {base.name}", f"write a Python {base.literal} literal")
    if not isinstance(value, str) and not (abs(value) < 2**63 or _is_finite_float(value)):
        raise Fault(f"bad default {text}: out of range", "use a finite number that fits 64 bits")
    checked: Value = value
    return checked


def _is_finite_float(value: float) -> bool:
    return isinstance(value, float) and math.isfinite(value)


def _default(text: str, use: TypeUse) -> Default:
    if text == "None":
        if not use.optional and use.base.kind != "absent":
            raise Fault(f"bad default None for {use}", f"make the type optional: '{use}?'")
        return Default(text, None)
    if use.is_list and text.startswith("[") and text.endswith("]"):
        return Default(text, tuple(_literal(item, use.base) for item in _split(text[1:-1])))
    if use.is_list and not use.size:
        raise Fault(f"bad default {text} for {use}", f"write a list: [{text}]")
    return Default(text, _literal(text, use.base))


def _item(text: str, types: Mapping[str, Type]) -> tuple[TypeUse, str, str | None]:
    match = _ITEM.fullmatch(text)
    if not match:
        raise Fault(f"cannot read '{text}'", "write 'Type name' or 'Type name=default'")
    if match["base"] not in types:
        raise Fault(f"unknown type '{match['base']}'", suggest(match["base"], types))
    brackets = match["list"] or ""
    use = TypeUse(
        types[match["base"]],
        optional=bool(match["optional"]),
        is_list=bool(brackets),
        size=int(brackets.strip("?[]") or 0),
        optional_items=brackets.startswith("?"),
        alias=match["alias"] or "",
    )
    if (use.optional_items or use.alias) and use.base.kind != "handle":
        raise Fault(f"'{use}' is not supported", "only handles take '?[]' or an alias")
    return use, match["name"] or "", match["default"]


def _parameter(
    text: str, keyword_only: bool, earlier: list[Parameter], types: Mapping[str, Type]
) -> Parameter:
    use, name, default = _item(text, types)
    if not name:
        raise Fault(f"the parameter '{text}' has no name", f"write '{use} name'")
    check_identifier(name)
    if any(p.name == name for p in earlier):
        raise Fault(f"duplicate parameter '{name}'", "rename one of the two")
    if default is None and not keyword_only and any(p.default for p in earlier):
        fix = "give it a default, or put '*' before it"
        raise Fault(f"'{name}' has no default, but follows a parameter with one", fix)
    return Parameter(name, use, None if default is None else _default(default, use), keyword_only)


def _result(text: str, types: Mapping[str, Type]) -> Result:
    use, name, default = _item(text, types)
    if default is not None:
        raise Fault(f"the result '{text}' has a default", "remove it")
    if use.base.kind == "absent" or (use.is_list and not use.base.list_result):
        raise Fault(f"'{use}' cannot be a result", "return a tensor or a tuple of values")
    if use.optional and not use.base.is_pointer:
        raise Fault(f"'{use}' cannot be a result", "only handles and pointers can be absent")
    if name:
        check_identifier(name)
    return Result(use, name)


def parse(text: str, types: Mapping[str, Type], faults: list[Fault]) -> Signature | None:
    """The signature in `text`, or None after adding all that is wrong with it to `faults`."""
    head = _HEAD.fullmatch(" ".join(text.split())) if len(text) <= MAX_LENGTH else None
    if not head or head[1][0].isdigit():
        faults.append(Fault("cannot read the signature", "write 'name(Type name, ...) -> Type'"))
        return None
    found = len(faults)
    parameters: list[Parameter] = []
    results: list[Result] = []
    keyword_only = False
    for item in _split(head[3]):
        if item == "*" and not keyword_only:
            keyword_only = True
            continue
        try:
            parameters.append(_parameter(item, keyword_only, parameters, types))
        except Fault as fault:
            faults.append(fault)
    for item in _split(head[4][1:-1] if head[4].startswith("(") else head[4]):
        try:
            results.append(_result(item, types))
        except Fault as fault:
            faults.append(fault)
    if len(parameters) > MAX_PARAMETERS:
        faults.append(Fault(f"more than {MAX_PARAMETERS} parameters", "pass some as a list"))
    made = {f"c_{p.name}" for p in parameters} | {
        f"{p.name}_len" for p in parameters if p.type.is_list
    }
    for name in sorted(made & {p.name for p in parameters}):
        faults.append(Fault(f"generated code needs the name '{name}' for itself", "rename it"))
    names = [result.name for result in results if result.name]
    if names and len(set(names)) != len(results):
        faults.append(Fault("results are partly named, or share a name", "name each, or none"))
    signature = Signature(head[1], head[2] or "", tuple(parameters), tuple(results))
    for result in results if len(faults) == found else ():
        if result.type.mutable and not signature.mutated_by(result):
            fix = f"mark the changed parameter ({result.type.alias}) too"
            faults.append(Fault(f"the result '{result}' matches no parameter", fix))
    return signature if len(faults) == found else None
