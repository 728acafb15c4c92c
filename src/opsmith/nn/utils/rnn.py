"""Batches of sequences of different lengths: padded, or packed for the recurrent layers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from opsmith._construction import as_tensor
from opsmith._core import Tensor
from opsmith._generated import constants, top

__all__ = ["PackedSequence", "invert_permutation", "pack_padded_sequence", "pack_sequence"]
__all__ += ["pad_packed_sequence", "pad_sequence", "unpack_sequence", "unpad_sequence"]


class _Fields(NamedTuple):
    data: Tensor
    batch_sizes: Tensor
    sorted_indices: Tensor | None
    unsorted_indices: Tensor | None


class PackedSequence(_Fields):
    """The sequences' elements, step by step, with the longest sequence first in each step.

    `batch_sizes` counts each step's. The indices lead to that order from the batch's, and back.
    """

    __slots__ = ()

    def __new__(
        cls,
        data: Tensor,
        batch_sizes: Tensor,
        sorted_indices: Tensor | None = None,
        unsorted_indices: Tensor | None = None,
    ) -> Self:
        if unsorted_indices is None:
            unsorted_indices = invert_permutation(sorted_indices)
        return super().__new__(cls, data, batch_sizes, sorted_indices, unsorted_indices)

    def to(self, *args: Any, **kwargs: Any) -> Self:
        """Converts the data. The indices follow it to a device, and `batch_sizes` stays."""
        data = self.data.to(*args, **kwargs)
        orders = (None if order is None else order.to(data.device) for order in self[2:])
        return type(self)(data, self.batch_sizes, *orders)

    def cpu(self) -> Self:
        return self.to("cpu")

    def cuda(self, device: Any = None) -> Self:
        return self.to("cuda" if device is None else device)

    def float(self) -> Self:
        return self.to(constants.float32)

    def double(self) -> Self:
        return self.to(constants.float64)

    def half(self) -> Self:
        return self.to(constants.float16)

    def pin_memory(self) -> Self:
        return self._replace(data=self.data.pin_memory())

    @property
    def is_cuda(self) -> bool:
        return self.data.is_cuda


def invert_permutation(permutation: Tensor | None) -> Tensor | None:
    """The permutation that undoes this one."""
    return None if permutation is None else permutation.argsort()


def pack_padded_sequence(
    input: Tensor,
    lengths: Tensor | Sequence[int],
    batch_first: bool = False,
    enforce_sorted: bool = True,
) -> PackedSequence:
    """Drops the padding. With `enforce_sorted`, the lengths must not rise along the batch."""
    counts, order = as_tensor(lengths).to("cpu", constants.int64), None
    steps = input.transpose(0, 1) if batch_first else input
    if steps.ndim < 2 or counts.shape != steps.shape[1:2] or not len(counts):
        raise RuntimeError(f"there are {counts.numel()} lengths for a batch of {list(input.shape)}")
    if counts.min() <= 0 or counts.max() > len(steps):
        raise RuntimeError(f"each length must be from 1 to the padded length, {len(steps)}")
    if not enforce_sorted:
        counts, order = counts.sort(descending=True)
        steps = steps.index_select(1, order := order.to(input.device))
    elif (counts.diff() > 0).any():
        raise RuntimeError("the lengths must be sorted, longest first, unless enforce_sorted=False")
    is_real = top.arange(int(counts[0]))[:, None] < counts
    return PackedSequence(steps[: len(is_real)][is_real.to(input.device)], is_real.sum(1), order)


def pad_packed_sequence(
    sequence: PackedSequence,
    batch_first: bool = False,
    padding_value: float = 0.0,
    total_length: int | None = None,
) -> tuple[Tensor, Tensor]:
    """The padded batch in its first order, and its lengths."""
    data, sizes, _, order = sequence
    if (length := len(sizes) if total_length is None else total_length) < len(sizes):
        raise ValueError(f"total_length is {length}, but a sequence has {len(sizes)} elements")
    is_real = top.arange(int(sizes[0])) < sizes[:, None]
    padded = data.new_full((length, is_real.size(1), *data.shape[1:]), padding_value)
    padded[: len(sizes)][is_real.to(data.device)] = data
    padded, lengths = padded.transpose(0, 1) if batch_first else padded, is_real.sum(0)
    if order is None:
        return padded, lengths
    return padded.index_select(0 if batch_first else 1, order), lengths[order.cpu()]


def pad_sequence(
    sequences: Iterable[Tensor],
    batch_first: bool = False,
    padding_value: float = 0.0,
    padding_side: str = "right",
) -> Tensor:
    """Stacks tensors whose first sizes differ, each padded to the longest."""
    if not (items := list(sequences)) or padding_side not in ("left", "right"):
        raise RuntimeError("there must be a sequence, and padding_side is 'left' or 'right'")
    longest = max(map(len, items))
    sizes = (len(items), longest) if batch_first else (longest, len(items))
    padded = items[0].new_full((*sizes, *items[0].shape[1:]), padding_value)
    for row, item in enumerate(items):
        span = slice(len(item)) if padding_side == "right" else slice(longest - len(item), None)
        padded[(row, span) if batch_first else (span, row)] = item
    return padded


def unpad_sequence(
    padded_sequences: Tensor, lengths: Tensor, batch_first: bool = False
) -> list[Tensor]:
    """Undoes `pad_sequence`."""
    rows = padded_sequences.unbind(0 if batch_first else 1)
    return [row[:length].clone() for row, length in zip(rows, lengths, strict=True)]


def pack_sequence(sequences: Sequence[Tensor], enforce_sorted: bool = True) -> PackedSequence:
    """`pack_padded_sequence` of a list."""
    lengths = list(map(len, sequences))
    return pack_padded_sequence(pad_sequence(sequences), lengths, enforce_sorted=enforce_sorted)


def unpack_sequence(packed_sequences: PackedSequence) -> list[Tensor]:
    """Undoes `pack_sequence`."""
    return unpad_sequence(*pad_packed_sequence(packed_sequences))
