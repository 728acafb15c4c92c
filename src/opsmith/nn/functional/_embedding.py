"""Table look-ups."""

import warnings

from opsmith._core import Tensor
from opsmith._generated import private, top

__all__ = ["embedding", "embedding_bag"]


def padding_row(padding_idx: int | None, rows: int) -> int | None:
    """The padding index counted from the start."""
    if padding_idx is not None and not -rows <= padding_idx < rows:
        raise AssertionError(f"padding_idx {padding_idx} is not within the {rows} embeddings")
    return None if padding_idx is None else padding_idx % rows


def embedding(
    input: Tensor,
    weight: Tensor,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Tensor:
    """The rows of `weight` that `input` lists. `max_norm` first shrinks those rows in place."""
    row = None if padding_idx is None else padding_row(padding_idx, len(weight))
    if max_norm is not None:
        top.embedding_renorm_(weight.detach(), input.contiguous(), max_norm, norm_type)
    return top.embedding(weight, input, -1 if row is None else row, scale_grad_by_freq, sparse)


def embedding_bag(
    input: Tensor,
    weight: Tensor,
    offsets: Tensor | None = None,
    max_norm: float | None = None,
    norm_type: float = 2,
    scale_grad_by_freq: bool = False,
    mode: str = "mean",
    sparse: bool = False,
    per_sample_weights: Tensor | None = None,
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """Combines the rows of `weight` in each bag: a row of a matrix, or a span between `offsets`."""
    if input.is_floating_point() and not weight.is_floating_point():
        warnings.warn("embedding_bag takes the indices first, and then the weight", stacklevel=2)
        input, weight = weight, input
    if (input.ndim, offsets is None) not in ((1, False), (2, True)) or weight.ndim != 2:
        raise ValueError("give a weight matrix and a vector with offsets, or a matrix without")
    if per_sample_weights is not None and per_sample_weights.shape != input.shape:
        raise ValueError("per_sample_weights must have the shape of the input")
    if per_sample_weights is not None and mode != "sum":
        raise NotImplementedError("per_sample_weights needs mode='sum'")
    if mode == "max" and (scale_grad_by_freq or sparse):
        raise ValueError("mode='max' supports neither scale_grad_by_freq nor sparse")
    if offsets is None:
        offsets = top.arange(len(input), dtype=input.dtype, device=input.device) * input.size(1)
        input, include_last_offset = input.reshape(-1), False
    if max_norm is not None:
        top.embedding_renorm_(weight.detach(), input, max_norm, norm_type)
    scales = None if per_sample_weights is None else per_sample_weights.reshape(-1)
    return private.embedding_bag(
        weight,
        input,
        offsets,
        scale_grad_by_freq,
        mode,
        sparse,
        scales,
        include_last_offset,
        padding_idx,
    )
