"""Tells scikit-build-core what depends on the torch that a wheel is built against."""

import runpy
from importlib.metadata import version
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]


def dynamic_metadata(settings: Any, project: Any) -> dict[str, list[str]]:
    """libtorch's C++ ABI changes with every release, so a wheel requires exactly this one."""
    torch = f"torch=={version('torch').partition('+')[0]}"
    return {"dependencies": [torch, *settings["others"]]}


def dynamic_wheel(settings: Any) -> dict[str, bool]:
    return {"dependencies": True}


def get_requires_for_dynamic_metadata(settings: Any) -> list[str]:
    """A CUDA build of torch lacks some of the headers that building against it needs."""
    root, _ = runpy.run_path(str(ROOT / "src/opsmith/_loading/wheels.py"))["locate"]("torch")
    if not Path(root, "lib/libtorch_cuda.so").exists():
        return []
    lines = (ROOT / "requirements/cuda.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]
