"""Where the installed package keeps what other languages build against."""

import os

from opsmith._loading import wheels

ROOT = os.path.dirname(os.path.dirname(__file__))
KIT = os.path.join(ROOT, "_kit")
LIBRARIES = os.path.join(ROOT, "lib")
_NEEDS = {
    "opsmith": ("torch", ("torch_cpu", "c10", "torch_cuda", "c10_cuda", "torch_global_deps")),
    "opsmith_executorch": ("executorch", wheels.EXECUTORCH_LIBRARIES),
}


def get_include() -> str:
    """The folder of the C headers."""
    return os.path.join(ROOT, "include")


def _forced(libraries: list[str]) -> list[str]:
    return ["-Wl,--push-state,--no-as-needed", *libraries, "-Wl,--pop-state"]


def link_flags(library: str) -> list[str]:
    """Flags with which a program links the library, and finds it again with no environment."""
    flags = [f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", f"-l{library}"]
    package, names = _NEEDS.get(library, _NEEDS["opsmith"])
    root, _ = wheels.locate(package) or ("", "")
    if root and not wheels.is_beside_us(root):
        # Our own search path expects that package beside us, so here the program loads it first.
        folder = os.path.join(root, "lib")
        present = [f"-l{name}" for name in names if os.path.exists(f"{folder}/lib{name}.so")]
        flags += [f"-L{folder}", f"-Wl,-rpath,{folder}", *_forced(present)]
    return flags


def pack_flags(pack: str, root: str) -> list[str]:
    """The same for a pack, which comes last: what it needs is then loaded, wherever it is."""
    ours = link_flags("opsmith") if wheels.is_beside_us(root) else _forced(link_flags("opsmith"))
    return [*ours, f"-L{root}/lib", f"-Wl,-rpath,{root}/lib", f"-l{pack}"]
