"""The `missing` directive: PyTorch's documented functions and classes that opsmith lacks."""

import functools
import inspect
import warnings
from typing import Any

from docutils import nodes
from docutils.parsers.rst import Directive
from sphinx.application import Sphinx


def missing_names(path: str) -> tuple[list[str], int]:
    """The names that only PyTorch has under a dotted path, and how many it has in all."""
    import torch

    import opsmith

    parts = path.split(".")[1:]
    theirs = functools.reduce(getattr, parts, torch)
    ours = functools.reduce(lambda at, part: getattr(at, part, None), parts, opsmith)

    def is_api(name: str) -> bool:
        value = inspect.getattr_static(theirs, name, None)
        own = (getattr(value, "__module__", None) or "torch").startswith("torch")
        usable = callable(value) or inspect.isdatadescriptor(value)
        return name[0] != "_" and own and usable and bool(value.__doc__)

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        names = sorted(filter(is_api, dir(theirs)), key=str.lower)
    return [name for name in names if not hasattr(ours, name)], len(names)


class Missing(Directive):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        missing, total = missing_names(self.arguments[0])
        paragraph = nodes.paragraph(text=f"{total - len(missing)} of {total} are here.")
        for index, name in enumerate(missing):
            paragraph += [nodes.Text(", " if index else " Missing: "), nodes.literal(text=name)]
        return [paragraph]


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_directive("missing", Missing)
    return {"parallel_read_safe": True}
