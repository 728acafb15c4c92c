"""Layers that multiply by a learnt weight: linear maps and convolutions."""

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith.nn import functional as F
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import Device, DType, Sizes, new_parameter, per_dimension


class _Affine(Module):
    weight: Parameter
    bias: Parameter | None

    def _allocate(
        self, shape: Sequence[int], biases: int | None, device: Device, dtype: DType
    ) -> None:
        self.weight = new_parameter(shape, device, dtype)
        self.register_parameter(
            "bias", None if biases is None else new_parameter([biases], device, dtype)
        )
        self.reset_parameters()

    def reset_parameters(self) -> None:
        """Draws the weight and the bias uniformly, within one over the root of the fan-in."""
        fan_in = math.prod(self.weight.shape[1:])
        bound = fan_in**-0.5 if fan_in else 0
        for parameter in self.parameters(recurse=False):
            init.uniform_(parameter, -bound, bound)


class Linear(_Affine):
    """`input @ weight.T + bias`."""

    def __init__(
        self,
        in_features: int,
        out_features: int,
        bias: bool = True,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self.in_features, self.out_features = in_features, out_features
        self._allocate((out_features, in_features), out_features if bias else None, device, dtype)

    def forward(self, input: Tensor) -> Tensor:
        return F.linear(input, self.weight, self.bias)


class _Sliding(_Affine):
    _dims: ClassVar[int]
    _kernel: ClassVar[Callable[..., Tensor]]

    def _describe(
        self,
        channels: tuple[int, int],
        kernel_size: Sizes,
        stride: Sizes,
        padding: Sizes | str,
        dilation: Sizes,
        groups: int,
    ) -> None:
        if groups <= 0 or channels[0] % groups or channels[1] % groups:
            raise ValueError(f"groups must be positive and divide the channels {channels}")
        self.in_channels, self.out_channels = channels
        self.kernel_size = per_dimension(kernel_size, self._dims)
        self.stride = per_dimension(stride, self._dims)
        self.padding: Any = (
            padding if isinstance(padding, str) else per_dimension(padding, self._dims)
        )
        self.dilation = per_dimension(dilation, self._dims)
        self.groups = groups

    def _reaches(self) -> list[int]:
        """How far the filter extends past its first element, in each dimension."""
        return [gap * (size - 1) for gap, size in zip(self.dilation, self.kernel_size, strict=True)]


class _Conv(_Sliding):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes | str = 0,
        dilation: Sizes = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self._describe((in_channels, out_channels), kernel_size, stride, padding, dilation, groups)
        if padding_mode not in ("zeros", "reflect", "replicate", "circular"):
            raise ValueError(f"unknown padding_mode {padding_mode!r}")
        if isinstance(padding, str) and padding not in ("same", "valid"):
            raise ValueError(f"padding must be sizes, 'same' or 'valid', not {padding!r}")
        if padding == "same" and set(self.stride) != {1}:
            raise ValueError("padding='same' is not supported for strided convolutions")
        self.padding_mode = padding_mode
        shape = (out_channels, in_channels // groups, *self.kernel_size)
        self._allocate(shape, out_channels if bias else None, device, dtype)

    def _margins(self) -> list[int]:
        """The padding as `functional.pad` takes it."""
        if self.padding == "same":
            pairs = [(reach // 2, reach - reach // 2) for reach in self._reaches()]
        else:
            pairs = [
                (n, n) for n in ([0] * self._dims if self.padding == "valid" else self.padding)
            ]
        return [n for pair in reversed(pairs) for n in pair]

    def forward(self, input: Tensor) -> Tensor:
        padding = self.padding
        if self.padding_mode != "zeros":
            input, padding = F.pad(input, self._margins(), self.padding_mode), 0
        return type(self)._kernel(
            input, self.weight, self.bias, self.stride, padding, self.dilation, self.groups
        )


class _ConvTranspose(_Sliding):
    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Sizes,
        stride: Sizes = 1,
        padding: Sizes = 0,
        output_padding: Sizes = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Sizes = 1,
        padding_mode: str = "zeros",
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        self._describe((in_channels, out_channels), kernel_size, stride, padding, dilation, groups)
        if padding_mode != "zeros":
            raise ValueError("a transposed convolution supports only padding_mode='zeros'")
        self.output_padding = per_dimension(output_padding, self._dims)
        shape = (in_channels, out_channels // groups, *self.kernel_size)
        self._allocate(shape, out_channels if bias else None, device, dtype)

    def _padding_to(self, input: Tensor, output_size: Sequence[int]) -> tuple[int, ...]:
        sizes = input.shape[-self._dims :], output_size[-self._dims :]
        axes = zip(*sizes, self.stride, self.padding, self._reaches(), strict=True)
        extra = tuple(m - ((n - 1) * step - 2 * pad + reach + 1) for n, m, step, pad, reach in axes)
        if not all(0 <= n < step for n, step in zip(extra, self.stride, strict=True)):
            raise ValueError(f"an input of {list(sizes[0])} cannot give a size of {list(sizes[1])}")
        return extra

    def forward(self, input: Tensor, output_size: Sequence[int] | None = None) -> Tensor:
        extra = self.output_padding if output_size is None else self._padding_to(input, output_size)
        return type(self)._kernel(
            input,
            self.weight,
            self.bias,
            self.stride,
            self.padding,
            extra,
            self.groups,
            self.dilation,
        )


class Conv1d(_Conv):
    """A convolution over one dimension."""

    _dims, _kernel = 1, F.conv1d


class Conv2d(_Conv):
    """A convolution over two dimensions."""

    _dims, _kernel = 2, F.conv2d


class Conv3d(_Conv):
    """A convolution over three dimensions."""

    _dims, _kernel = 3, F.conv3d


class ConvTranspose1d(_ConvTranspose):
    """A transposed convolution over one dimension."""

    _dims, _kernel = 1, F.conv_transpose1d


class ConvTranspose2d(_ConvTranspose):
    """A transposed convolution over two dimensions."""

    _dims, _kernel = 2, F.conv_transpose2d


class ConvTranspose3d(_ConvTranspose):
    """A transposed convolution over three dimensions."""

    _dims, _kernel = 3, F.conv_transpose3d
