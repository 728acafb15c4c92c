"""Normalisation layers."""

from collections.abc import Sequence
from typing import ClassVar

from opsmith._core import Tensor
from opsmith._generated import constants, top
from opsmith.nn import functional as F
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import (
    Device,
    DType,
    Sizes,
    described,
    layer,
    new_parameter,
    per_dimension,
)


def _allocate(
    norm: Module, shape: Sequence[int], device: Device, dtype: DType, **wanted: bool
) -> None:
    for name, present in wanted.items():
        norm.register_parameter(name, new_parameter(shape, device, dtype) if present else None)
    norm.reset_parameters()


class _Norm(Module):
    weight: Parameter | None
    bias: Parameter | None

    def reset_parameters(self) -> None:
        if self.weight is not None:
            init.ones_(self.weight)
        if (bias := getattr(self, "bias", None)) is not None:
            init.zeros_(bias)


class LayerNorm(_Norm):
    """Normalises each sample over its last dimensions, then scales and shifts it."""

    def __init__(
        self,
        normalized_shape: Sizes,
        eps: float = 1e-5,
        elementwise_affine: bool = True,
        bias: bool = True,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        self.normalized_shape = shape = per_dimension(normalized_shape, 1)
        self.eps, self.elementwise_affine = eps, elementwise_affine
        _allocate(
            self, shape, device, dtype, weight=elementwise_affine, bias=elementwise_affine and bias
        )

    def forward(self, input: Tensor) -> Tensor:
        return F.layer_norm(input, self.normalized_shape, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        settings = described(self, "eps", "elementwise_affine")
        return f"{self.normalized_shape}, {settings}, bias={self.bias is not None}"


class RMSNorm(_Norm):
    """Divides each sample by its root mean square over the last dimensions, then scales it."""

    def __init__(
        self,
        normalized_shape: Sizes,
        eps: float | None = None,
        elementwise_affine: bool = True,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        self.normalized_shape = per_dimension(normalized_shape, 1)
        self.eps, self.elementwise_affine = eps, elementwise_affine
        _allocate(self, self.normalized_shape, device, dtype, weight=elementwise_affine)

    def forward(self, input: Tensor) -> Tensor:
        return F.rms_norm(input, self.normalized_shape, self.weight, self.eps)

    def extra_repr(self) -> str:
        return f"{self.normalized_shape}, {described(self, 'eps', 'elementwise_affine')}"


class GroupNorm(_Norm):
    """Normalises each group of channels in each sample, then scales and shifts each channel."""

    def __init__(
        self,
        num_groups: int,
        num_channels: int,
        eps: float = 1e-5,
        affine: bool = True,
        device: Device = None,
        dtype: DType = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__()
        if num_groups <= 0 or num_channels % num_groups:
            raise ValueError(f"num_groups ({num_groups}) must divide num_channels ({num_channels})")
        self.num_groups, self.num_channels = num_groups, num_channels
        self.eps, self.affine = eps, affine
        _allocate(self, [num_channels], device, dtype, weight=affine, bias=affine and bias)

    def forward(self, input: Tensor) -> Tensor:
        return F.group_norm(input, self.num_groups, self.weight, self.bias, self.eps)

    def extra_repr(self) -> str:
        settings = f"{described(self, 'eps', 'affine')}, bias={self.bias is not None}"
        return f"{self.num_groups}, {self.num_channels}, {settings}"


@layer(F.local_response_norm, shows="{size}, alpha={alpha}, beta={beta}, k={k}")
class LocalResponseNorm(Module):
    size: int
    alpha: float = 1e-4
    beta: float = 0.75
    k: float = 1.0


class _NormBase(_Norm):
    _version = 2
    _opsmith_ranks: ClassVar[tuple[int, ...]]

    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = True,
        track_running_stats: bool = True,
        device: Device = None,
        dtype: DType = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__()
        self.num_features, self.eps, self.momentum = num_features, eps, momentum
        self.affine, self.track_running_stats = affine, track_running_stats
        statistics = {
            "running_mean": top.empty(num_features, device=device, dtype=dtype),
            "running_var": top.empty(num_features, device=device, dtype=dtype),
            "num_batches_tracked": top.empty((), device=device, dtype=constants.int64),
        }
        for name, tensor in statistics.items():
            self.register_buffer(name, tensor if track_running_stats else None)
        _allocate(self, [num_features], device, dtype, weight=affine, bias=affine and bias)

    def reset_running_stats(self) -> None:
        if self.track_running_stats:
            self.running_mean.zero_()
            self.running_var.fill_(1)
            self.num_batches_tracked.zero_()

    def reset_parameters(self) -> None:
        self.reset_running_stats()
        super().reset_parameters()

    def _check_input_dim(self, input: Tensor) -> None:
        if input.ndim not in self._opsmith_ranks:
            expected = " or ".join(f"{rank}D" for rank in self._opsmith_ranks)
            raise ValueError(f"expected {expected} input (got {input.ndim}D input)")

    def extra_repr(self) -> str:
        settings = f"{described(self, 'eps', 'momentum', 'affine')}, bias={self.bias is not None}"
        return f"{self.num_features}, {settings}, {described(self, 'track_running_stats')}"


class _BatchNorm(_NormBase):
    def forward(self, input: Tensor) -> Tensor:
        self._check_input_dim(input)
        mean, var, momentum = self.running_mean, self.running_var, self.momentum
        if self.training and not self.track_running_stats:
            mean = var = None
        elif self.training and self.num_batches_tracked is not None:
            self.num_batches_tracked.add_(1)
            if momentum is None:  # A plain average over all the batches so far.
                momentum = 1 / int(self.num_batches_tracked)
        from_batch = self.training or mean is None
        return F.batch_norm(
            input, mean, var, self.weight, self.bias, from_batch, momentum or 0, self.eps
        )


class _InstanceNorm(_NormBase):
    def __init__(
        self,
        num_features: int,
        eps: float = 1e-5,
        momentum: float | None = 0.1,
        affine: bool = False,
        track_running_stats: bool = False,
        device: Device = None,
        dtype: DType = None,
        *,
        bias: bool = True,
    ) -> None:
        super().__init__(
            num_features, eps, momentum, affine, track_running_stats, device, dtype, bias=bias
        )

    def forward(self, input: Tensor) -> Tensor:
        self._check_input_dim(input)
        is_single = input.ndim == self._opsmith_ranks[0]
        from_input = self.training or not self.track_running_stats
        tensors = self.running_mean, self.running_var, self.weight, self.bias
        batch = input[None] if is_single else input
        output = F.instance_norm(batch, *tensors, from_input, self.momentum or 0, self.eps)
        return output[0] if is_single else output


class BatchNorm1d(_BatchNorm):
    """Normalises each channel over a batch of vectors or sequences."""

    _opsmith_ranks = (2, 3)


class BatchNorm2d(_BatchNorm):
    """Normalises each channel over a batch of images."""

    _opsmith_ranks = (4,)


class BatchNorm3d(_BatchNorm):
    """Normalises each channel over a batch of volumes."""

    _opsmith_ranks = (5,)


class InstanceNorm1d(_InstanceNorm):
    """Normalises each channel of each sequence."""

    _opsmith_ranks = (2, 3)


class InstanceNorm2d(_InstanceNorm):
    """Normalises each channel of each image."""

    _opsmith_ranks = (3, 4)


class InstanceNorm3d(_InstanceNorm):
    """Normalises each channel of each volume."""

    _opsmith_ranks = (4, 5)
