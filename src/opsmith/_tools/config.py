"""`opsmith config`: what a build in another language needs, for opsmith or for a pack."""

import argparse
import os
import shlex
from importlib import import_module
from importlib.util import find_spec

from opsmith._loading import installation

LIBRARIES = {"opsmith": "opsmith", "flodl": "flodl", "executorch": "opsmith_executorch"}
PATHS = {
    "libdir": ("the folder of the shared libraries", "lib"),
    "cmakedir": ("the value for CMake's opsmith_DIR", "lib/cmake/{name}"),
    "pkgconfigdir": ("the folder for PKG_CONFIG_PATH", "lib/pkgconfig"),
    "registry": ("the JSON file that describes the C ABI", "share/registry.json"),
    "rust": ("the folder of the Rust crate", "{crates}/rust"),
    "go": ("the folder of the Go module", "share/go"),
}


def _folder_of(pack: str) -> str:
    found = find_spec(pack) if pack.isidentifier() else None
    root = os.path.dirname(found.origin or "") if found else ""
    if pack == "opsmith" or not (root and os.path.exists(f"{root}/lib/lib{pack}.so.1")):
        raise ValueError(f"no pack called {pack!r} is installed")
    import_module(f"{pack}._generated")  # It refuses a pack that must be built again.
    return root


def config(arguments: argparse.Namespace) -> None:
    pack = arguments.pack
    root = installation.ROOT if pack is None else _folder_of(pack)
    folders = dict.fromkeys([f"{root}/include", installation.get_include()])
    flags = [f"-I{folder}" for folder in folders] if arguments.cflags else []
    if arguments.libs:
        library = LIBRARIES[arguments.abi]
        flags += installation.pack_flags(pack, root) if pack else installation.link_flags(library)
    lines = [shlex.join(flags)] if flags else []
    for option, (_, path) in PATHS.items():
        filled = path.format(name=pack or "opsmith", crates="share" if pack else "_kit")
        lines += [os.path.join(root, filled)] if getattr(arguments, option) else []
    if not lines:
        raise ValueError("say what to print, such as --cflags or --libs")
    print(*lines, sep="\n")
