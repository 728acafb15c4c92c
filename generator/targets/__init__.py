"""Step three: a folder a target. Nothing lists them, so a new one changes nothing else.

A target's `emit(abi)` gives the texts of its files, by path below the output folder.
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
    files = {"README.md": render("readme.md.j2")}
    for target in every_target():
        files.update(target.emit(abi))
    return files
