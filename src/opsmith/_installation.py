"""Where the installed package keeps what other languages build against."""

import os

from opsmith import _wheels

ROOT = os.path.dirname(__file__)
LIBRARIES = os.path.join(ROOT, "lib")
_NEEDS = {
    "opsmith": ("torch", ("torch_cpu", "c10", "torch_cuda", "c10_cuda", "torch_global_deps")),
    "opsmith_executorch": ("executorch", _wheels.EXECUTORCH_LIBRARIES),
}


def get_include() -> str:
    """The folder of the C headers."""
    return os.path.join(ROOT, "include")


def link_flags(library: str) -> list[str]:
    """Flags with which a program links the library, and finds it again with no environment."""
    flags = [f"-L{LIBRARIES}", f"-Wl,-rpath,{LIBRARIES}", f"-l{library}"]
    package, names = _NEEDS.get(library, _NEEDS["opsmith"])
    root, _ = _wheels.locate(package) or ("", "")
    if root and not _wheels.is_beside_us(root):
        # Our own search path expects that package beside us, so here the program loads it first.
        folder = os.path.join(root, "lib")
        present = [f"-l{name}" for name in names if os.path.exists(f"{folder}/lib{name}.so")]
        forced = ["-Wl,--push-state,--no-as-needed", *present, "-Wl,--pop-state"]
        flags += [f"-L{folder}", f"-Wl,-rpath,{folder}", *forced]
    return flags
