"""Finds the libraries in the torch and executorch wheels without importing their Python packages.

The build runs this file as a script, to find the same wheels in the same way.
"""

import os
import sys


def locate(package: str) -> tuple[str, str] | None:
    """The package's folder and version, if it is installed."""
    if package in sys.modules and sys.modules[package] is None:
        return None
    for finder in sys.meta_path:
        spec = finder.find_spec(package, None)
        for root in (spec and spec.submodule_search_locations) or ():
            if os.path.isfile(path := os.path.join(root, "version.py")):
                with open(path, encoding="utf-8") as file:
                    line = next((line for line in file if line.startswith("__version__")), "")
                return root, line.partition("=")[2].strip(" '\"\n")
    return None


def is_beside_us(root: str) -> bool:
    """Whether our libraries' own search path finds those in a package's folder."""
    return os.path.dirname(root) == os.path.dirname(os.path.dirname(os.path.dirname(__file__)))


def _load(root: str, names: tuple[str, ...]) -> None:
    if not is_beside_us(root):
        import ctypes

        for name in names:
            ctypes.CDLL(os.path.join(root, "lib", f"lib{name}.so"))


def prepare_torch(built_for: str) -> None:
    """Checks libtorch's version, whose C++ ABI changes with each release, before it is loaded."""
    root, version = locate("torch") or ("", "")
    # A CPU build uses nothing that another build of the same release lacks.
    if built_for not in (version, version.partition("+")[0] + "+cpu"):
        found = f"torch {version} is installed in {root}" if root else "torch is not installed"
        raise ImportError(
            f"this opsmith was built for torch {built_for}, but {found}. "
            "Install that version, or build opsmith again against the one that you want."
        )
    # The first brings in a CUDA build's NVIDIA libraries, and the second all of libtorch.
    _load(root, ("torch_global_deps", "torch"))


EXECUTORCH_LIBRARIES = (
    "executorch",
    "executorch_etdump",
    "executorch_kernels_optimized",
    "executorch_kernels_quantized",
    "executorch_backend_xnnpack",
)


def prepare_executorch(built_for: str) -> None:
    """The same for ExecuTorch, which has no stable ABI and no version in its libraries' names."""
    if not built_for:
        raise ImportError(
            "this opsmith was built where executorch was not installed. Build it again with "
            "`make build`, or with `pip install '.[executorch]'` in its source folder."
        )
    root, version = locate("executorch") or ("", "")
    if version.partition("+")[0] != built_for:
        found = f"{version} is installed in {root}" if root else "it is not installed"
        raise ImportError(
            f"opsmith.executorch needs executorch {built_for}, but {found}. Install the extra "
            f"opsmith[executorch], or run: pip install executorch=={built_for}"
        )
    _load(root, EXECUTORCH_LIBRARIES)


if __name__ == "__main__":
    print(*locate(sys.argv[1]) or sys.exit(f"{sys.argv[1]} is not installed"), sep=";")
