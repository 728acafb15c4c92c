"""Step three: a folder a target. Nothing lists them, so a new one changes nothing else.

A target's `emit(abi)` gives the texts of its files, by path below the output folder, and `FOLDERS`
says what they are. One with `reference(function, family, abi)` gives lines for the function's page,
and `REFERENCE` is their language and their label. `preface(family, abi)` may add to the page's
head. One with `LANGUAGE` is a column of the coverage table: `is_bound(function, abi)` counts for
it, and `exception(function, abi)` says what is unusual.
"""

import pkgutil
from importlib import import_module
from types import ModuleType

from ..abi.model import Abi
from .rendering import render


def every_target() -> list[ModuleType]:
    found = pkgutil.iter_modules(__path__, f"{__name__}.")
    return [import_module(module.name) for module in found if module.ispkg]


def everything(abi: Abi) -> dict[str, str]:
    files: dict[str, str] = {}
    folders: dict[str, str] = {}
    for target in every_target():
        emitted = dict(target.emit(abi))
        files |= emitted
        folders |= getattr(target, "FOLDERS", {}) if emitted else {}
    return files | {"README.md": render("readme.md.j2", folders=folders)}
