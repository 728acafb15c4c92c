"""A tensor's `repr`, laid out as PyTorch lays it out."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import constants, top

_PROFILES: dict[str, dict[str, Any]] = {
    "default": {"precision": 4, "threshold": 1000, "edgeitems": 3, "linewidth": 80},
    "short": {"precision": 2, "threshold": 1000, "edgeitems": 2, "linewidth": 80},
    "full": {"precision": 4, "threshold": sys.maxsize, "edgeitems": 3, "linewidth": 80},
}
_options: dict[str, Any] = {**_PROFILES["default"], "sci_mode": None}
_PREFIX = "tensor("


def set_printoptions(
    precision: int | None = None,
    threshold: float | None = None,
    edgeitems: int | None = None,
    linewidth: int | None = None,
    profile: str | None = None,
    sci_mode: bool | None = None,
) -> None:
    """Sets how tensors print. `profile` is "default", "short" or "full"."""
    if profile is not None and profile not in _PROFILES:
        raise ValueError(f"profile must be one of {', '.join(_PROFILES)}, not {profile!r}")
    given = dict(precision=precision, threshold=threshold, edgeitems=edgeitems, linewidth=linewidth)  # noqa: C408
    _options.update(_PROFILES.get(profile or "", {}), sci_mode=sci_mode)
    _options.update({name: value for name, value in given.items() if value is not None})


class _Column:
    """One notation and width for all the real numbers that are shown."""

    def __init__(self, values: list[Any]) -> None:
        self.style, self.dot = "", ""
        measured = values
        if values and isinstance(values[0], float):
            measured = [value for value in values if value != 0 and math.isfinite(value)]
            self._choose_notation(measured)
        self.width = max((len(self.text(value)) for value in measured), default=1)

    def _choose_notation(self, values: list[float]) -> None:
        low, high = min(map(abs, values), default=1), max(map(abs, values), default=1)
        scientific = _options["sci_mode"]
        if scientific is None:
            scientific = high / low > 1000 or high > 1e8 or low < 1e-4
        if (scientific and values) or not all(value.is_integer() for value in values):
            self.style = f".{_options['precision']}{'e' if scientific else 'f'}"
        else:
            self.style, self.dot = ".0f", "."

    def text(self, value: Any) -> str:
        return format(value, self.style) + (self.dot if math.isfinite(value) else "")


class _Layout:
    def __init__(self, shown: Any, is_complex: bool) -> None:
        values = list(_numbers(shown))
        self.real = _Column([value.real for value in values] if is_complex else values)
        self.imag = _Column([value.imag for value in values]) if is_complex else None

    def number(self, value: Any) -> str:
        if self.imag is None:
            return self.real.text(value).rjust(self.real.width)
        imag = self.imag.text(value.imag)
        sign = "" if imag.startswith("-") else "+"
        return f"{self.real.text(value.real).rjust(self.real.width)}{sign}{imag}j"

    def block(self, shown: Any, rank: int, indent: int) -> str:
        if rank == 0:
            return self.number(shown)
        if rank > 1:
            parts = [
                "..." if row is ... else self.block(row, rank - 1, indent + 1) for row in shown
            ]
        else:
            cells = [" ..." if value is ... else self.number(value) for value in shown]
            width = self.real.width + 2 + (self.imag.width + 1 if self.imag else 0)
            count = max(1, (_options["linewidth"] - indent) // width)
            parts = [", ".join(cells[at : at + count]) for at in range(0, len(cells), count)]
        return "[" + ("," + "\n" * max(1, rank - 1) + " " * (indent + 1)).join(parts) + "]"


def _numbers(shown: Any) -> Iterator[Any]:
    if isinstance(shown, list):
        for item in shown:
            yield from _numbers(item)
    elif shown is not ...:
        yield shown


def _edges(tensor: Tensor) -> Any:
    """Nested lists of the first and last few items of each dimension, around an Ellipsis."""
    if tensor.ndim == 0:
        return tensor.item()
    edge, size = _options["edgeitems"], len(tensor)
    positions = range(size) if size <= 2 * edge else [*range(edge), None, *range(size - edge, size)]
    return [... if position is None else _edges(tensor[position]) for position in positions]


def _notes(tensor: Tensor) -> Iterator[str]:
    """What the elements alone do not tell."""
    default = top.get_default_dtype()
    implied = [default]
    if not tensor.is_cpu:
        yield f"device='{tensor.device}'"
    if tensor.is_meta or (tensor.numel() == 0 and tensor.ndim != 1):
        yield f"size={tuple(tensor.shape)}"
    if tensor.numel() and not tensor.is_meta:
        complex_default = top.promote_types(default, constants.complex64)
        implied += [complex_default, constants.int64, constants.bool]
    if tensor.dtype not in implied:
        yield f"dtype={tensor.dtype}"
    if tensor.is_sparse:
        yield f"layout={tensor.layout}"
    if tensor.grad_fn is not None:
        yield f"grad_fn=<{tensor.grad_fn.name().rpartition('::')[2]}>"
    elif tensor.requires_grad:
        yield "requires_grad=True"


def tensor_repr(tensor: Tensor) -> str:
    if tensor.is_meta or tensor.numel() == 0:
        text = _PREFIX + ("..." if tensor.is_meta else "[]")
    else:
        values = tensor.detach().to_dense()
        shown = _edges(values) if values.numel() > _options["threshold"] else values.tolist()
        text = _PREFIX + _Layout(shown, values.is_complex()).block(shown, values.ndim, len(_PREFIX))
    slack = 2  # PyTorch counts the elements' last line as two columns longer than it is.
    for note in _notes(tensor):
        if len(text.rpartition("\n")[2]) + slack + len(note) + 2 > _options["linewidth"]:
            text, slack = f"{text},\n{' ' * len(_PREFIX)}{note}", 0
        else:
            text += f", {note}"
    return text + ")"
