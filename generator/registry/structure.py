"""Checks keys and value types against schema.json, which editors can also complete from."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from .problems import Problem, suggest
from .source import Mapping

_YAML_WORDS = {"object": "mapping", "array": "list", "string": "text", "boolean": "true or false"}


@cache
def _definitions() -> Any:
    return json.loads((Path(__file__).parents[1] / "schema.json").read_bytes())["$defs"]


@cache
def _validator(definition: str) -> Draft202012Validator:
    return Draft202012Validator({"$defs": _definitions(), **_definitions()[definition]})


def _explain(error: ValidationError, root: Mapping) -> Iterator[Problem]:
    location, key = root.location, ""
    value: Any = root
    for step in error.absolute_path:
        location, value = value.where(step), value[step]
        key = step if isinstance(step, str) else key
    schema: Any = error.schema
    if error.validator == "additionalProperties":
        for unknown in value.keys() - schema["properties"].keys():
            fix = suggest(unknown, schema["properties"])
            yield Problem(value.where(unknown), f"unknown key '{unknown}'", fix)
    elif error.validator == "required":
        for missing in set(schema["required"]) - value.keys():
            fix = f"add '{missing}:'. {schema['properties'][missing]['description']}"
            yield Problem(location, f"no '{missing}'", fix)
    elif error.validator == "enum" and key != "format":
        choices = map(str, schema["enum"])
        yield Problem(location, f"unknown {key} '{value}'", suggest(str(value), choices))
    else:
        fault = error.message
        if value is None or error.validator in ("minItems", "minLength"):
            fault = "it is empty"
        elif error.validator == "type" and isinstance(schema["type"], str):
            fault = f"expected {_YAML_WORDS.get(schema['type'], schema['type'])}"
        yield Problem(location, f"bad '{key}': {fault}", schema.get("description", "correct it"))


def check(value: Any, definition: str) -> list[Problem]:
    """Every way in which `value` departs from one of the schema's definitions."""
    return [
        p for error in _validator(definition).iter_errors(value) for p in _explain(error, value)
    ]


def newer_keys(value: Mapping, definition: str, version: int) -> list[Problem]:
    """The keys that a reader of the file's own format would not know."""
    known = _definitions()[definition]["properties"]
    return [
        Problem(
            value.where(key), f"format {version} has no '{key}'", f"write 'format: {since}'", True
        )
        for key in value.keys() & known.keys()
        if (since := known[key].get("since", 1)) > version
    ]
