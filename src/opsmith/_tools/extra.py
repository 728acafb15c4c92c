"""Imports what only the `packs` extra can run."""

from importlib import import_module
from typing import Any


def needing_packs(module: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        advice = 'pip install "opsmith[packs]"'
        raise ImportError(f"working on a pack needs {error.name}. Run: {advice}") from None
