"""The Jinja environment, and the text filters that templates share."""

import json
import textwrap
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2

from generator.output import BANNER

WIDTH = 100


def fold(items: Iterable[str], head: str, tail: str, indent: int = 0) -> str:
    """`head`, the items and `tail` on one line, or with the items filled below if too long."""
    items = list(items)
    line = head + ", ".join(items) + tail
    if indent + len(line) <= WIDTH or not items:
        return line
    margin = " " * (indent + 4)
    lines = [margin + items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 2 + len(tail) > WIDTH:
            lines[-1] += ","
            lines.append(margin + item)
        else:
            lines[-1] += f", {item}"
    return "\n".join([head, *lines]) + tail


def fill(text: str, margin: str) -> str:
    """The text as lines that each start with `margin`."""
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )


def c_comment(text: str) -> str:
    """Text that cannot end a C comment, open another or form a trigraph."""
    return text.replace("*/", "*\\/").replace("/*", "/\\*").replace("??", "?\\?")


def quoted(text: str) -> str:
    """A Python string literal."""
    return json.dumps(text, ensure_ascii=False)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parents[1] / "templates"),
        undefined=jinja2.StrictUndefined,
        extensions=["jinja2.ext.do"],
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(fold=fold, fill=fill, c_comment=c_comment, quoted=quoted)
    environment.filters["apply"] = lambda value, function: function(value)
    environment.globals["banner"] = BANNER
    return environment


def render(template: str, /, **values: object) -> str:
    return _environment().get_template(template).render(values)
