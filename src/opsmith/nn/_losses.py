"""Losses as layers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from opsmith._core import Tensor
from opsmith._legacy import reduction_of
from opsmith.nn import functional as F
from opsmith.nn._module import Module
from opsmith.nn._settings import layer

if TYPE_CHECKING:
    from dataclasses import KW_ONLY


class _Loss(Module):
    def __init__(
        self, size_average: bool | None = None, reduce: bool | None = None, reduction: str = "mean"
    ) -> None:
        super().__init__()
        self.reduction = reduction_of(size_average, reduce, reduction)

    def _opsmith_prepare(
        self, size_average: bool | None = None, reduce: bool | None = None
    ) -> None:
        self.reduction = reduction_of(size_average, reduce, self.reduction)
        # Class weights are buffers, so that they follow the module to other devices.
        for name in [name for name in ("weight", "pos_weight") if name in vars(self)]:
            self.register_buffer(name, vars(self)[name])


class _WeightedLoss(_Loss):
    def __init__(
        self,
        weight: Tensor | None = None,
        size_average: bool | None = None,
        reduce: bool | None = None,
        reduction: str = "mean",
    ) -> None:
        super().__init__(size_average, reduce, reduction)
        self.register_buffer("weight", weight)


@layer(F.mse_loss, "input, target", shows="")
class MSELoss(_Loss):
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.l1_loss, "input, target", shows="")
class L1Loss(_Loss):
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.smooth_l1_loss, "input, target", shows="")
class SmoothL1Loss(_Loss):
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"
    beta: float = 1.0


@layer(F.huber_loss, "input, target", shows="")
class HuberLoss(_Loss):
    reduction: str = "mean"
    delta: float = 1.0


@layer(F.kl_div, "input, target", shows="")
class KLDivLoss(_Loss):
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"
    log_target: bool = False


@layer(F.cross_entropy, "input, target", shows="")
class CrossEntropyLoss(_WeightedLoss):
    weight: Tensor | None = None
    size_average: bool | None = None
    ignore_index: int = -100
    reduce: bool | None = None
    reduction: str = "mean"
    label_smoothing: float = 0.0


@layer(F.nll_loss, "input, target", shows="")
class NLLLoss(_WeightedLoss):
    weight: Tensor | None = None
    size_average: bool | None = None
    ignore_index: int = -100
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.binary_cross_entropy, "input, target", shows="")
class BCELoss(_WeightedLoss):
    weight: Tensor | None = None
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.binary_cross_entropy_with_logits, "input, target", shows="")
class BCEWithLogitsLoss(_Loss):
    weight: Tensor | None = None
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"
    pos_weight: Tensor | None = None


@layer(F.ctc_loss, "log_probs, targets, input_lengths, target_lengths", shows="")
class CTCLoss(_Loss):
    blank: int = 0
    reduction: str = "mean"
    zero_infinity: bool = False


@layer(F.poisson_nll_loss, "log_input, target", shows="")
class PoissonNLLLoss(_Loss):
    log_input: bool = True
    full: bool = False
    size_average: bool | None = None
    eps: float = 1e-8
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.gaussian_nll_loss, "input, target, var", shows="")
class GaussianNLLLoss(_Loss):
    _: KW_ONLY
    full: bool = False
    eps: float = 1e-6
    reduction: str = "mean"


@layer(F.soft_margin_loss, "input, target", shows="")
class SoftMarginLoss(_Loss):
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.hinge_embedding_loss, "input, target", shows="")
class HingeEmbeddingLoss(_Loss):
    margin: float = 1.0
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.cosine_embedding_loss, "input1, input2, target", shows="")
class CosineEmbeddingLoss(_Loss):
    margin: float = 0.0
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.margin_ranking_loss, "input1, input2, target", shows="")
class MarginRankingLoss(_Loss):
    margin: float = 0.0
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.multi_margin_loss, "input, target", shows="")
class MultiMarginLoss(_WeightedLoss):
    p: int = 1
    margin: float = 1.0
    weight: Tensor | None = None
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.multilabel_margin_loss, "input, target", shows="")
class MultiLabelMarginLoss(_Loss):
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.multilabel_soft_margin_loss, "input, target", shows="")
class MultiLabelSoftMarginLoss(_WeightedLoss):
    weight: Tensor | None = None
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.triplet_margin_loss, "anchor, positive, negative", shows="")
class TripletMarginLoss(_Loss):
    margin: float = 1.0
    p: float = 2.0
    eps: float = 1e-6
    swap: bool = False
    size_average: bool | None = None
    reduce: bool | None = None
    reduction: str = "mean"


@layer(F.triplet_margin_with_distance_loss, "anchor, positive, negative", shows="")
class TripletMarginWithDistanceLoss(_Loss):
    _: KW_ONLY
    distance_function: Callable[[Tensor, Tensor], Tensor] | None = None
    margin: float = 1.0
    swap: bool = False
    reduction: str = "mean"


@layer(F.cosine_similarity, "x1, x2", shows="")
class CosineSimilarity(Module):
    dim: int = 1
    eps: float = 1e-8


@layer(F.pairwise_distance, "x1, x2", shows="")
class PairwiseDistance(Module):
    p: float = 2.0
    eps: float = 1e-6
    keepdim: bool = False
