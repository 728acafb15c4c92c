"""Losses that are compositions of other ops."""

import math
from collections.abc import Callable

from opsmith._core import Tensor
from opsmith._generated import nn_functional, top
from opsmith._legacy import reduction_of

__all__ = [
    "gaussian_nll_loss",
    "linear_cross_entropy",
    "multilabel_soft_margin_loss",
    "triplet_margin_with_distance_loss",
]


def _reduced(losses: Tensor, reduction: str) -> Tensor:
    if reduction not in ("none", "mean", "sum"):
        raise ValueError(f"{reduction!r} is not a valid value for reduction")
    return losses if reduction == "none" else losses.mean() if reduction == "mean" else losses.sum()


def gaussian_nll_loss(
    input: Tensor,
    target: Tensor,
    var: Tensor | float,
    full: bool = False,
    eps: float = 1e-6,
    reduction: str = "mean",
) -> Tensor:
    """The negative log-likelihood of `target` under normal means and variances."""
    if not isinstance(var, Tensor):
        var = top.full_like(input, var)
    if var.shape != input.shape and var.shape == input.shape[:-1]:
        var = var[..., None]
    if var.ndim != input.ndim or any(
        v not in (1, n) for v, n in zip(var.shape, input.shape, strict=True)
    ):
        raise ValueError(f"var has shape {list(var.shape)}, which does not fit the input")
    if (var < 0).any():
        raise ValueError("var has negative entries")
    var = var + (var.clamp_min(eps) - var).detach()  # The floor leaves the gradient alone.
    constant = math.log(2 * math.pi) if full else 0
    return _reduced((var.log() + (input - target).square() / var + constant) / 2, reduction)


def linear_cross_entropy(
    input: Tensor,
    linear_weight: Tensor,
    target: Tensor,
    *,
    linear_bias: Tensor | None = None,
    weight: Tensor | None = None,
    reduction: str = "mean",
    ignore_index: int | None = None,
    label_smoothing: float = 0.0,
    options: object = None,
) -> Tensor:
    """`cross_entropy` of a linear map, whose weight has the classes first and the features last.

    `options` choose how PyTorch saves memory, and have no effect here.
    """
    bias = None if linear_bias is None else linear_bias.flatten()
    logits = nn_functional.linear(input, linear_weight.flatten(0, -2), bias)
    return nn_functional.cross_entropy(
        logits.unflatten(-1, linear_weight.shape[:-1]),
        target,
        weight,
        ignore_index=-100 if ignore_index is None else ignore_index,
        reduction=reduction,
        label_smoothing=label_smoothing,
    )


def multilabel_soft_margin_loss(
    input: Tensor,
    target: Tensor,
    weight: Tensor | None = None,
    size_average: bool | None = None,
    reduce: bool | None = None,
    reduction: str = "mean",
) -> Tensor:
    """The binary cross entropy of each class's logit, averaged over the classes."""
    log_sigmoid, reduction = nn_functional.logsigmoid, reduction_of(size_average, reduce, reduction)
    losses = (target - 1) * log_sigmoid(-input) - target * log_sigmoid(input)
    return _reduced((losses if weight is None else losses * weight).mean(-1), reduction)


def triplet_margin_with_distance_loss(
    anchor: Tensor,
    positive: Tensor,
    negative: Tensor,
    *,
    distance_function: Callable[[Tensor, Tensor], Tensor] | None = None,
    margin: float = 1.0,
    swap: bool = False,
    reduction: str = "mean",
) -> Tensor:
    """`triplet_margin_loss` under any distance."""
    if margin <= 0:
        raise ValueError(f"margin must be greater than 0, got {margin}")
    distance = distance_function or top.pairwise_distance
    apart = distance(anchor, negative)
    if swap:
        apart = apart.minimum(distance(positive, negative))
    return _reduced((margin + distance(anchor, positive) - apart).clamp_min(0), reduction)
