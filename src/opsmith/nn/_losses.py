"""Losses as layers. PyTorch's deprecated `size_average` and `reduce` are left out."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from typing import Any

from opsmith._core import Tensor
from opsmith.nn import functional as F
from opsmith.nn._module import Module
from opsmith.nn._settings import settings


class _Weighted(Module):
    def __post_init__(self) -> None:
        """Class weights are buffers, so that they follow the module to other devices."""
        for name in [name for name in ("weight", "pos_weight") if name in vars(self)]:
            self.register_buffer(name, vars(self)[name])


@settings
class MSELoss(Module):
    """`functional.mse_loss` as a layer."""

    _: KW_ONLY
    reduction: str = "mean"

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.mse_loss(input, target, reduction=self.reduction)


@settings
class L1Loss(Module):
    """`functional.l1_loss` as a layer."""

    _: KW_ONLY
    reduction: str = "mean"

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.l1_loss(input, target, reduction=self.reduction)


@settings
class SmoothL1Loss(Module):
    """`functional.smooth_l1_loss` as a layer."""

    _: KW_ONLY
    reduction: str = "mean"
    beta: float = 1.0

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.smooth_l1_loss(input, target, reduction=self.reduction, beta=self.beta)


@settings
class HuberLoss(Module):
    """`functional.huber_loss` as a layer."""

    reduction: str = "mean"
    delta: float = 1.0

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.huber_loss(input, target, reduction=self.reduction, delta=self.delta)


@settings
class KLDivLoss(Module):
    """`functional.kl_div` as a layer."""

    _: KW_ONLY
    reduction: str = "mean"
    log_target: bool = False

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.kl_div(input, target, reduction=self.reduction, log_target=self.log_target)


@settings
class CrossEntropyLoss(_Weighted):
    """`functional.cross_entropy` as a layer."""

    weight: Tensor | None = None
    _: KW_ONLY
    ignore_index: int = -100
    reduction: str = "mean"
    label_smoothing: float = 0.0

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.cross_entropy(
            input,
            target,
            weight=self.weight,
            ignore_index=self.ignore_index,
            reduction=self.reduction,
            label_smoothing=self.label_smoothing,
        )


@settings
class NLLLoss(_Weighted):
    """`functional.nll_loss` as a layer."""

    weight: Tensor | None = None
    _: KW_ONLY
    ignore_index: int = -100
    reduction: str = "mean"

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.nll_loss(
            input,
            target,
            weight=self.weight,
            ignore_index=self.ignore_index,
            reduction=self.reduction,
        )


@settings
class BCELoss(_Weighted):
    """`functional.binary_cross_entropy` as a layer."""

    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.binary_cross_entropy(input, target, weight=self.weight, reduction=self.reduction)


@settings
class BCEWithLogitsLoss(_Weighted):
    """`functional.binary_cross_entropy_with_logits` as a layer."""

    weight: Tensor | None = None
    _: KW_ONLY
    reduction: str = "mean"
    pos_weight: Tensor | None = None

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        return F.binary_cross_entropy_with_logits(
            input, target, weight=self.weight, reduction=self.reduction, pos_weight=self.pos_weight
        )


@settings
class CTCLoss(Module):
    """`functional.ctc_loss` as a layer."""

    blank: int = 0
    reduction: str = "mean"
    zero_infinity: bool = False

    def forward(
        self,
        log_probs: Tensor,
        targets: Tensor,
        input_lengths: Tensor | Sequence[int],
        target_lengths: Tensor | Sequence[int],
    ) -> Tensor:
        lengths: tuple[Any, Any] = input_lengths, target_lengths
        loss: Tensor = F.ctc_loss(
            log_probs, targets, *lengths, self.blank, self.reduction, self.zero_infinity
        )
        return loss
