"""Losses that include the last linear map of a classifier."""

import itertools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from opsmith._core import Tensor
from opsmith._generated import top
from opsmith.nn import functional as F
from opsmith.nn._affine import Linear
from opsmith.nn._containers import ModuleList, Sequential
from opsmith.nn._losses import _WeightedLoss
from opsmith.nn._module import Module
from opsmith.nn._settings import Device, DType, described


class LinearCrossEntropyLoss(_WeightedLoss):
    """`functional.linear_cross_entropy` with a learnt `linear`."""

    def __init__(
        self,
        in_features: int,
        num_classes: int,
        *,
        out_features: Sequence[int] = (),
        bias: bool = False,
        device: Device = None,
        dtype: DType = None,
        reduction: str = "mean",
        weight: Tensor | None = None,
        ignore_index: int | None = None,
        label_smoothing: float = 0.0,
        options: object = None,
    ) -> None:
        super().__init__(weight, reduction=reduction)
        self.num_classes, self.out_features, self.options = (
            num_classes,
            tuple(out_features),
            options,
        )
        self.ignore_index, self.label_smoothing = ignore_index, label_smoothing
        self.linear = Linear(
            in_features, num_classes * math.prod(out_features), bias, device, dtype
        )

    def forward(self, input: Tensor, target: Tensor) -> Tensor:
        shape, bias = (self.num_classes, *self.out_features), self.linear.bias
        return F.linear_cross_entropy(
            input,
            self.linear.weight.unflatten(0, shape),
            target,
            linear_bias=None if bias is None else bias.view(shape),
            weight=self.weight,
            reduction=self.reduction,
            ignore_index=self.ignore_index,
            label_smoothing=self.label_smoothing,
            options=self.options,
        )

    def extra_repr(self) -> str:
        classes = described(self, "num_classes", "out_features")
        sizes = f"in_features={self.linear.in_features}, {classes}"
        settings = described(self, "reduction", "ignore_index", "label_smoothing", "options")
        return f"{sizes}, bias={self.linear.bias is not None}, {settings}"


class _Scores(NamedTuple):
    output: Tensor
    loss: Tensor


class AdaptiveLogSoftmaxWithLoss(Module):
    """A softmax over many classes, in order of frequency, that spends less on the rare ones.

    `cutoffs` divides them into clusters. It returns each target's log-probability, and the loss.
    """

    def __init__(
        self,
        in_features: int,
        n_classes: int,
        cutoffs: Sequence[int],
        div_value: float = 4.0,
        head_bias: bool = False,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        self.cutoffs = [*cutoffs, n_classes]
        if not len(cutoffs) or any(a >= b for a, b in itertools.pairwise([0, *self.cutoffs])):
            raise ValueError("cutoffs must be rising, positive, and below n_classes")
        self.in_features, self.n_classes = in_features, n_classes
        self.div_value, self.head_bias = div_value, head_bias
        self.shortlist_size, self.n_clusters = cutoffs[0], len(cutoffs)
        self.head = Linear(in_features, cutoffs[0] + len(cutoffs), head_bias, device, dtype)
        self.tail = ModuleList()
        for number, (first, end) in enumerate(itertools.pairwise(self.cutoffs), 1):
            sizes = in_features, int(in_features // div_value**number), end - first
            maps = [Linear(a, b, False, device, dtype) for a, b in itertools.pairwise(sizes)]
            self.tail.append(Sequential(*maps))

    def reset_parameters(self) -> None:
        for module in self.modules():
            if isinstance(module, Linear):
                module.reset_parameters()

    def forward(self, input_: Tensor, target_: Tensor) -> _Scores:
        if input_.ndim not in (1, 2) or input_.shape[:-1] != target_.shape:
            raise RuntimeError("there must be one target for each input vector")
        if ((target_ < 0) | (target_ >= self.n_classes)).any():
            raise RuntimeError(f"each target must be from 0 to {self.n_classes - 1}")
        input, target = input_.reshape(-1, input_.size(-1)), target_.reshape(-1, 1)
        in_head, output = target, input.new_zeros(target.shape)
        for number, (first, end) in enumerate(itertools.pairwise(self.cutoffs)):
            if (is_inside := (first <= target) & (target < end)).any():
                rows = is_inside[:, 0]
                scores = self.tail[number](input[rows]).log_softmax(1)
                output[rows] = scores.gather(1, target[rows] - first).to(output.dtype)
                in_head = in_head.masked_fill(is_inside, self.shortlist_size + number)
        output = (output + self.head(input).log_softmax(1).gather(1, in_head)).view(target_.shape)
        return _Scores(output, -output.mean())

    def log_prob(self, input: Tensor) -> Tensor:
        """The log-probability of every class."""
        head, start = self.head(input).log_softmax(1), self.shortlist_size
        tails = [
            tail(input).log_softmax(1) + head[:, i, None] for i, tail in enumerate(self.tail, start)
        ]
        return top.cat([head[:, :start], *tails], 1)

    def predict(self, input: Tensor) -> Any:
        """The likeliest class."""
        return self.log_prob(input).argmax(1)
