"""Finds the libraries in the installed torch wheel without importing its Python package.

The build runs this file as a script, to find the same wheel in the same way.
"""

import os
import sys


def locate() -> tuple[str, str]:
    """The torch package's folder and version."""
    for finder in sys.meta_path:
        spec = finder.find_spec("torch", None)
        if spec and spec.origin:
            root = os.path.dirname(spec.origin)
            with open(os.path.join(root, "version.py"), encoding="utf-8") as file:
                line = next(line for line in file if line.startswith("__version__"))
            return root, line.partition("=")[2].strip(" '\"\n")
    raise ImportError("opsmith uses the libraries in the torch wheel, but torch is not installed")


def prepare(built_for: str) -> None:
    """Checks libtorch's version, and loads it if our libraries' search path would not find it."""
    root, version = locate()
    release = built_for.partition("+")[0]
    if version.partition("+")[0] != release:
        raise ImportError(
            f"this opsmith was built for torch {release}, but torch {version} is installed in "
            f"{root}. Install torch=={release}, or build opsmith again against this one."
        )
    if os.path.dirname(root) != os.path.dirname(os.path.dirname(__file__)):
        import ctypes

        ctypes.CDLL(os.path.join(root, "lib", "libtorch_cpu.so"))


if __name__ == "__main__":
    del sys.path[0]
    print(*locate(), sep=";")
