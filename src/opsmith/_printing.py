"""The settings of a tensor's `repr`."""

import sys

from opsmith._generated import private


def _count(value: float | None) -> int | None:
    return None if value is None else int(min(value, sys.maxsize))


def set_printoptions(
    precision: int | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    linewidth: int | None = None,
    profile: str | None = None,
    sci_mode: bool | None = None,
) -> None:
    """Sets how tensors print. `profile` is "default", "short" or "full"."""
    scientific = None if sci_mode is None else bool(sci_mode)
    private.set_print_options(
        precision, threshold, _count(edgeitems), _count(linewidth), profile, scientific
    )
