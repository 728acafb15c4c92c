"""Names for annotations."""

from typing import TypeAlias

from opsmith._core import device

__all__ = ["Device", "Number"]

Number: TypeAlias = int | float | bool
Device: TypeAlias = device | str | int | None
