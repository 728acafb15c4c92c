"""Which words can name a pack: a Python package, a C prefix, a library and a crate at once."""

import ctypes.util
import importlib.util
import re
import sys
from pathlib import Path

from ..registry.names import check_identifier
from ..registry.problems import Fault

MAX_LENGTH = 40
_TAKEN = {
    "opsmith": "opsmith flodl",
    "PyTorch": "torch torchgen aten prim prims at c10 quantized inductor executorch",
    "C's library": """complex ctype endian fcntl features fenv inttypes limits malloc memory pthread
        sched setjmp sleef stdarg stdbool stddef stdint stdio stdlib strings unistd wchar wctype""",
    "Rust": """std core alloc crate self super box dyn fn impl let loop macro match mod move mut pub
        ref trait type unsafe use where""",
    "the build": "cython cpython generated libc libcpp numpy posix tests",
}


def check(name: str) -> None:
    """What holds on every machine."""
    if not re.fullmatch(r"[a-z][a-z0-9]*(_[a-z0-9]+)*", name) or len(name) > MAX_LENGTH:
        plain = "_".join(re.findall(r"[a-z0-9]+", name.lower())).lstrip("0123456789_")[:MAX_LENGTH]
        fix = f"use up to {MAX_LENGTH} lower-case letters, digits and single underscores"
        example = plain.rstrip("_") or "mypack"
        raise Fault(
            f"{name!r} cannot name a pack", f"{fix}, starting with a letter, as in '{example}'"
        )
    owner = next((owner for owner, names in _TAKEN.items() if name in names.split()), None)
    owner = "Python's library" if name in sys.stdlib_module_names else owner
    owner = "opsmith" if name.startswith("opsmith_") else owner
    if owner:
        raise Fault(f"the name '{name}' belongs to {owner}", "choose another")
    try:
        check_identifier(name)
    except Fault as fault:
        raise Fault(fault.fault, "choose another") from None


def check_here(name: str) -> None:
    """Installing the pack must not replace a package, and loading it must not hide a library."""
    found = importlib.util.find_spec(name)
    if found and found.origin and not Path(found.origin).with_name("torch_ops.py").exists():
        raise Fault(f"the name '{name}' belongs to {found.origin}", "choose another")
    if library := ctypes.util.find_library(name):
        raise Fault(f"the name '{name}' belongs to the system's {library}", "choose another")
