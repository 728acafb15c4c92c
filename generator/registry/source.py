"""Reads a YAML file into plain values that remember their lines."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml

from .problems import Location, Problem

MAX_FILE_BYTES = 8 * 2**20
MAX_VALUES = 200_000
MAX_DEPTH = 16

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "": None}
_FALSE_SPACE = re.compile(r" *\t|[ -]*(\w+:)?[\xa0\u2000-\u200a\u202f\u3000]")


class Mapping(dict[str, Any]):
    def __init__(self, location: Location) -> None:
        super().__init__()
        self.location = location
        self.locations: dict[str, Location] = {}

    def where(self, key: str) -> Location:
        return self.locations.get(key, self.location)


class Sequence(list[Any]):
    def __init__(self, location: Location) -> None:
        super().__init__()
        self.location = location
        self.locations: list[Location] = []

    def where(self, index: int) -> Location:
        return self.locations[index]


class _Unreadable(Exception):
    def __init__(self, line: int, fault: str, fix: str) -> None:
        self.line, self.fault, self.fix = line, fault, fix


class _Builder:
    """Builds values itself, because YAML 1.1 would read the names `on` and `no` as booleans."""

    def __init__(self, file: str, problems: list[Problem]) -> None:
        self.file = file
        self.problems = problems
        self.count = 0

    def locate(self, node: yaml.Node) -> Location:
        return Location(self.file, node.start_mark.line + 1)

    def build(self, node: yaml.Node, depth: int = 0) -> Any:
        self.count += 1
        if self.count > MAX_VALUES or depth > MAX_DEPTH:
            raise _Unreadable(
                self.locate(node).line,
                f"aliases expand past {MAX_VALUES:,} values or {MAX_DEPTH} levels",
                "remove aliases that repeat or contain each other",
            )
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, depth)
        if isinstance(node, yaml.SequenceNode):
            items = Sequence(self.locate(node))
            items.extend(self.build(item, depth + 1) for item in node.value)
            items.locations.extend(map(self.locate, node.value))
            return items
        if getattr(node, "style", None):
            return node.value
        if re.fullmatch(r"-?[0-9]{1,18}", node.value):
            return int(node.value)
        return _WORDS.get(node.value.lower(), node.value)

    def mapping(self, node: yaml.MappingNode, depth: int) -> Mapping:
        mapping = Mapping(self.locate(node))
        written = {key.value for key, _ in node.value if isinstance(key.value, str)}
        for key_node, value_node in node.value:
            key, location = key_node.value, self.locate(key_node)
            if not isinstance(key, str):
                raise _Unreadable(location.line, "a key is not a word", "quote it")
            value = self.build(value_node, depth + 1)
            if key == "<<":
                for other in value if isinstance(value, Sequence) else [value]:
                    if not isinstance(other, Mapping):
                        raise _Unreadable(location.line, "'<<' needs a mapping", "alias an entry")
                    for name in [n for n in other if n not in mapping and n not in written]:
                        mapping[name], mapping.locations[name] = other[name], other.where(name)
            elif key in mapping:
                first = mapping.where(key).line
                fault = f"duplicate key '{key}', first given on line {first}"
                self.problems.append(Problem(location, fault, "keep one of the two"))
            else:
                mapping[key], mapping.locations[key] = value, location
        return mapping


def _refuse_deep_nesting(text: str) -> None:
    """libyaml's composer recurses in C, so depth is measured on the event stream first."""
    depth = 0
    for event in yaml.parse(text, Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise _Unreadable(line, f"nested more than {MAX_DEPTH} levels deep", "flatten it")


def _invalid(text: str, error: yaml.YAMLError) -> _Unreadable:
    mark = getattr(error, "problem_mark", None)
    line = mark.line + 1 if mark else 1
    # The parser may stumble some lines after a blank that only looks like a space.
    for number, written in enumerate(text.split("\n")[:line], 1):
        if found := _FALSE_SPACE.match(written):
            blank = unicodedata.name(found[0][-1], "tab").lower()
            return _Unreadable(number, f"not valid YAML: a {blank}", "type an ordinary space")
    reason = getattr(error, "problem", None) or getattr(error, "reason", error)
    fix = "check the indentation, and quote text that holds ': ' or starts with punctuation"
    return _Unreadable(line, f"not valid YAML: {reason}", fix)


def _compose(path: Path) -> yaml.Node:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise _Unreadable(1, f"larger than {MAX_FILE_BYTES:,} bytes", "split the family")
        text = path.read_bytes().decode("utf-8-sig")
        _refuse_deep_nesting(text)
        node: yaml.Node | None = yaml.compose(text, Loader)
    except OSError as error:
        raise _Unreadable(1, f"cannot be read: {error.strerror}", "check the path") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise _Unreadable(line, "not UTF-8 text", "save the file as UTF-8") from None
    except yaml.YAMLError as error:
        raise _invalid(text, error) from None
    if node is None:
        raise _Unreadable(1, "the file is empty", "fill it in or delete it")
    return node


def read(path: Path, problems: list[Problem]) -> Mapping | None:
    """The file's top-level mapping, or None after adding to `problems` why there is none."""
    try:
        value = _Builder(str(path), problems).build(_compose(path))
        if not isinstance(value, Mapping):
            raise _Unreadable(1, "the file is not a mapping", "start it with 'format:'")
    except _Unreadable as error:
        problems.append(Problem(Location(str(path), error.line), error.fault, error.fix))
        return None
    return value
