"""The snippets in a Markdown page."""

import re


def blocks(page, fence):
    return re.findall(rf"^```{re.escape(fence)}\n(.*?)^```", page.read_text(), re.M | re.S)


def typed(block):
    """What a console block has the reader type."""
    return [line[2:] for line in block.splitlines() if line.startswith("$ ")]


def commands(page):
    return [line for block in blocks(page, "console") for line in typed(block)] + blocks(page, "sh")
