"""One module a target. Each gives the texts of its files, by path below the output folder."""

from generator.emit import (
    compatible,
    cython,
    description,
    docs,
    header,
    kernels,
    opcodes,
    python,
    rust,
    shim,
    tests,
)
from generator.emit.rendering import render
from generator.model import Registry


def everything(registry: Registry) -> dict[str, str]:
    files = {"README.md": render("readme.md.j2")}
    native = header, shim, kernels, opcodes, compatible
    for target in (*native, cython, python, rust, description, docs, tests):
        files.update(target.emit(registry))
    return files
