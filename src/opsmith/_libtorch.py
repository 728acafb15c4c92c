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
    # A CPU build uses nothing that another build of the same release lacks.
    if built_for not in (version, version.partition("+")[0] + "+cpu"):
        raise ImportError(
            f"this opsmith was built for torch {built_for}, but torch {version} is installed in "
            f"{root}. Install that version, or build opsmith again against this one."
        )
    if os.path.dirname(root) != os.path.dirname(os.path.dirname(__file__)):
        import ctypes

        # The first brings in a CUDA build's NVIDIA libraries, and the second all of libtorch.
        for name in ("libtorch_global_deps.so", "libtorch.so"):
            ctypes.CDLL(os.path.join(root, "lib", name))


if __name__ == "__main__":
    del sys.path[0]
    print(*locate(), sep=";")
