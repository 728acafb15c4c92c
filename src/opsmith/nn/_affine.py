"""Layers that multiply by a learnt weight: linear maps and convolutions."""

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith.nn import functional as F
from opsmith.nn import init
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter
from opsmith.nn._settings import Device, DType, Sizes, described, new_parameter, per_dimension


def _allocate(
    module: Module, shape: Sequence[int], biases: int | None, device: Device, dtype: DType
) -> None:
    module.weight = new_parameter(shape, device, dtype)
    bias = None if biases is None else new_parameter([biases], device, dtype)
    module.register_parameter("bias", bias)
    module.reset_parameters()


class _Affine(Module):
    weight: Parameter
    bias: Parameter | None

    def reset_parameters(self) -> None:
        """Draws the weight and the bias uniformly, within one over the root of the fan-in."""
        # A lazy layer starts with no inputs, and draws nothing until it has some.
        if not self.weight.numel():
            if self.bias is not None:
                init.zeros_(self.bias)
            return
        init.kaiming_uniform_(self.weight, math.sqrt(5))
        fan_in = math.prod(self.weight.shape[1:])
        if self.bias is not None:
            init.uniform_(self.bias, -1 / math.sqrt(fan_in), 1 / math.sqrt(fan_in))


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
        super().__init__()
        self.in_features, self.out_features = in_features, out_features
        _allocate(self, (out_features, in_features), out_features if bias else None, device, dtype)

    def forward(self, input: Tensor) -> Tensor:
        return F.linear(input, self.weight, self.bias)

    def extra_repr(self) -> str:
        return f"{described(self, 'in_features', 'out_features')}, bias={self.bias is not None}"


class NonDynamicallyQuantizableLinear(Linear):
    """The class of `MultiheadAttention.out_proj`, which is never called as a layer."""


class Bilinear(_Affine):
    """`functional.bilinear` as a layer."""

    def __init__(
        self,
        in1_features: int,
        in2_features: int,
        out_features: int,
        bias: bool = True,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        if in1_features <= 0:
            raise ValueError(f"in1_features must be positive, but is {in1_features}")
        self.in1_features, self.in2_features = in1_features, in2_features
        self.out_features = out_features
        shape = out_features, in1_features, in2_features
        _allocate(self, shape, out_features if bias else None, device, dtype)

    def reset_parameters(self) -> None:
        bound = 1 / math.sqrt(self.in1_features)
        for parameter in [x for x in (self.weight, self.bias) if x is not None]:
            init.uniform_(parameter, -bound, bound)

    def forward(self, input1: Tensor, input2: Tensor) -> Tensor:
        return F.bilinear(input1, input2, self.weight, self.bias)

    def extra_repr(self) -> str:
        sizes = described(self, "in1_features", "in2_features", "out_features")
        return f"{sizes}, bias={self.bias is not None}"


def _reaches(kernel_size: Sequence[int], dilation: Sequence[int]) -> list[int]:
    """How far a filter extends past its first element, in each dimension."""
    return [gap * (size - 1) for gap, size in zip(dilation, kernel_size, strict=False)]


class _ConvNd(_Affine):
    # The number of dimensions, and the function.
    _opsmith_form: ClassVar[tuple[int, Callable[..., Tensor]]]

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: tuple[int, ...],
        stride: tuple[int, ...],
        padding: tuple[int, ...] | str,
        dilation: tuple[int, ...],
        transposed: bool,
        output_padding: tuple[int, ...],
        groups: int,
        bias: bool,
        padding_mode: str,
        device: Device = None,
        dtype: DType = None,
    ) -> None:
        super().__init__()
        if groups <= 0 or in_channels % groups or out_channels % groups:
            channels = in_channels, out_channels
            raise ValueError(f"groups must be positive and divide the channels {channels}")
        if padding_mode not in ("zeros", "reflect", "replicate", "circular"):
            raise ValueError(f"unknown padding_mode {padding_mode!r}")
        if transposed and padding_mode != "zeros":
            raise ValueError("a transposed convolution supports only padding_mode='zeros'")
        if isinstance(padding, str) and padding not in ("same", "valid"):
            raise ValueError(f"padding must be sizes, 'same' or 'valid', not {padding!r}")
        if padding == "same" and set(stride) != {1}:
            raise ValueError("padding='same' is not supported for strided convolutions")
        self.in_channels, self.out_channels, self.groups = in_channels, out_channels, groups
        self.kernel_size, self.stride, self.dilation = kernel_size, stride, dilation
        self.padding: Any = padding
        self.transposed, self.output_padding = transposed, output_padding
        self.padding_mode = padding_mode
        rows, columns = (in_channels, out_channels) if transposed else (out_channels, in_channels)
        shape = rows, columns // groups, *kernel_size
        _allocate(self, shape, out_channels if bias else None, device, dtype)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Format 1 had only the settings that the class takes.
        zeros = (0,) * len(state["kernel_size"])
        lacking = {"transposed": "padding_mode" not in state, "padding_mode": "zeros"}
        super().__setstate__({**lacking, "output_padding": zeros, **state})

    def extra_repr(self) -> str:
        ones, zeros = (1,) * len(self.kernel_size), (0,) * len(self.kernel_size)
        usual = {"padding": zeros, "dilation": ones, "output_padding": zeros, "groups": 1}
        names = [name for name, value in usual.items() if getattr(self, name) != value]
        parts = [f"{self.in_channels}, {self.out_channels}"]
        parts += [described(self, "kernel_size", "stride", *names)]
        parts += ["bias=False"] * (self.bias is None)
        parts += [described(self, "padding_mode")] * (self.padding_mode != "zeros")
        return ", ".join(parts)


class _Conv(_ConvNd):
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
        dims = self._opsmith_form[0]
        kernel, steps, gaps = (per_dimension(x, dims) for x in (kernel_size, stride, dilation))
        margins = padding if isinstance(padding, str) else per_dimension(padding, dims)
        geometry = kernel, steps, margins, gaps, False, (0,) * dims
        super().__init__(
            in_channels, out_channels, *geometry, groups, bias, padding_mode, device, dtype
        )

    def _conv_forward(self, input: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        padding = self.padding
        if self.padding_mode != "zeros":
            input, padding = F.pad(input, _margins(self), self.padding_mode), 0
        convolve = self._opsmith_form[1]
        return convolve(input, weight, bias, self.stride, padding, self.dilation, self.groups)

    def forward(self, input: Tensor) -> Tensor:
        return self._conv_forward(input, self.weight, self.bias)


def _margins(conv: _ConvNd) -> list[int]:
    """The padding as `functional.pad` takes it."""
    if conv.padding == "same":
        pairs = [(n // 2, n - n // 2) for n in _reaches(conv.kernel_size, conv.dilation)]
    else:
        pairs = [
            (n, n)
            for n in ([0] * len(conv.kernel_size) if conv.padding == "valid" else conv.padding)
        ]
    return [n for pair in reversed(pairs) for n in pair]


class _ConvTransposeNd(_ConvNd):
    def _output_padding(
        self,
        input: Tensor,
        output_size: Sequence[int] | None,
        stride: Sequence[int],
        padding: Sequence[int],
        kernel_size: Sequence[int],
        num_spatial_dims: int,
        dilation: Sequence[int] | None = None,
    ) -> list[int]:
        if output_size is None:
            return list(self.output_padding)
        sizes = input.shape[-num_spatial_dims:], output_size[-num_spatial_dims:]
        reaches = _reaches(kernel_size, dilation or [1] * num_spatial_dims)
        axes = zip(*sizes, stride, padding, reaches, strict=True)
        extra = [m - ((n - 1) * step - 2 * pad + reach + 1) for n, m, step, pad, reach in axes]
        if not all(0 <= n < step for n, step in zip(extra, stride, strict=True)):
            raise ValueError(f"an input of {list(sizes[0])} cannot give a size of {list(sizes[1])}")
        return extra


class _ConvTranspose(_ConvTransposeNd):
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
        given = kernel_size, stride, padding, dilation, output_padding
        kernel, steps, margins, gaps, extra = (
            per_dimension(x, self._opsmith_form[0]) for x in given
        )
        geometry = kernel, steps, margins, gaps, True, extra
        super().__init__(
            in_channels, out_channels, *geometry, groups, bias, padding_mode, device, dtype
        )

    def forward(self, input: Tensor, output_size: Sequence[int] | None = None) -> Tensor:
        dims, convolve = self._opsmith_form
        steps = self.stride, self.padding
        extra = self._output_padding(
            input, output_size, *steps, self.kernel_size, dims, self.dilation
        )
        return convolve(input, self.weight, self.bias, *steps, extra, self.groups, self.dilation)


class Conv1d(_Conv):
    """A convolution over one dimension."""

    _opsmith_form = 1, F.conv1d


class Conv2d(_Conv):
    """A convolution over two dimensions."""

    _opsmith_form = 2, F.conv2d


class Conv3d(_Conv):
    """A convolution over three dimensions."""

    _opsmith_form = 3, F.conv3d


class ConvTranspose1d(_ConvTranspose):
    """A transposed convolution over one dimension."""

    _opsmith_form = 1, F.conv_transpose1d


class ConvTranspose2d(_ConvTranspose):
    """A transposed convolution over two dimensions."""

    _opsmith_form = 2, F.conv_transpose2d


class ConvTranspose3d(_ConvTranspose):
    """A transposed convolution over three dimensions."""

    _opsmith_form = 3, F.conv_transpose3d
