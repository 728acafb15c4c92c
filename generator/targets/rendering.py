"""The Jinja environment, and the text filters that templates share."""

import json
import re
import textwrap
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2

from ..output import BANNER

WIDTH = 100


def fold(parts: Iterable[object], head: str, tail: str, indent: int = 0, width: int = WIDTH) -> str:
    """`head`, the items and `tail` on one line, or with the items filled below if too long."""
    items = list(map(str, parts))
    line = head + ", ".join(items) + tail
    if indent + len(line) <= width or not items:
        return line
    margin = " " * (indent + 4)
    lines = [margin + items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 2 + len(tail) > width or "\n" in item:
            lines[-1] += ","
            lines.append(margin + item)
        else:
            lines[-1] += f", {item}"
    return "\n".join([head, *lines]) + tail


def fill(text: str, margin: str, width: int = WIDTH) -> str:
    """The text as lines that each start with `margin`."""
    return textwrap.fill(
        text,
        width,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )


def c_comment(text: str) -> str:
    """Text that cannot end a C comment, open another or form a trigraph."""
    return text.replace("*/", "*\\/").replace("/*", "/\\*").replace("??", "?\\?")


def c_string(text: str) -> str:
    """A C string literal, in which no trigraph can form."""
    return quoted(text).replace("??", "?\\?")


def quoted(text: str) -> str:
    """A Python string literal."""
    return json.dumps(text, ensure_ascii=False)


def rst(text: str) -> str:
    """The doc as reStructuredText in which only `code spans` are markup."""
    pieces = re.split(r"`([^`\s](?:[^`]*[^`\s])?)`", text)
    plain = [re.sub(r"([\\*`_|]|:(?=:)|^[^\w\s]|(?<=^\w)[.)])", r"\\\1", p) for p in pieces[::2]]
    result = plain[0]
    for code, after in zip(pieces[1::2], plain[1:], strict=True):
        opening = "" if not result or result[-1] in " (" else "\\ "
        closing = "" if not after or after[0] in " \\" else "\\ "
        result += f"{opening}``{code}``{closing}{after}"
    return result


def camel(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))


def suffixed(name: str, suffix: str) -> str:
    """An in-place function's underscore stays last."""
    stem = name.rstrip("_")
    return f"{stem}_{suffix}{name[len(stem) :]}"


def docstring(text: str) -> str:
    return f'""{quoted(text)}""'


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    filters = fold, fill, c_comment, camel, quoted, rst, docstring
    environment.filters.update({function.__name__: function for function in filters})
    environment.globals["banner"] = BANNER
    return environment


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)
