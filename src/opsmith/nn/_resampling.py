"""Pooling, padding, resizing and reshaping."""

from collections.abc import Sequence
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith.nn import functional as F
from opsmith.nn._module import Module
from opsmith.nn._settings import Sizes, described, layer, per_dimension


class _Strided(Module):
    def _opsmith_prepare(self) -> None:
        if self.stride is None:  # type: ignore[has-type]
            self.stride = self.kernel_size


@layer(
    shows="kernel_size={kernel_size}, stride={stride}, padding={padding}, dilation={dilation}, "
    "ceil_mode={ceil_mode}"
)
class _MaxPoolNd(_Strided):
    kernel_size: Sizes
    stride: Sizes | None = None
    padding: Sizes = 0
    dilation: Sizes = 1
    return_indices: bool = False
    ceil_mode: bool = False


@layer()
class _AvgPoolNd(_Strided):
    kernel_size: Sizes
    stride: Sizes | None = None
    padding: Sizes = 0
    ceil_mode: bool = False
    count_include_pad: bool = True

    def extra_repr(self) -> str:
        return described(self, "kernel_size", "stride", "padding")


@layer()
class _LPPoolNd(Module):
    norm_type: float
    kernel_size: Sizes
    stride: Sizes | None = None
    ceil_mode: bool = False


@layer()
class _MaxUnpoolNd(_Strided):
    kernel_size: Sizes
    stride: Sizes | None = None
    padding: Sizes = 0


@layer()
class _AdaptiveAvgPoolNd(Module):
    output_size: Any


@layer(shows="output_size={output_size}")
class _AdaptiveMaxPoolNd(Module):
    output_size: Any
    return_indices: bool = False


@layer(shows="")
class _FractionalMaxPoolNd(Module):
    kernel_size: Sizes
    output_size: Sizes | None = None
    output_ratio: float | Sequence[float] | None = None
    return_indices: bool = False
    _random_samples: Tensor | None = None

    def _opsmith_prepare(self) -> None:
        if (self.output_size is None) == (self.output_ratio is None):
            raise ValueError("give exactly one of output_size and output_ratio")
        self.register_buffer("_random_samples", self._random_samples)


@layer(F.max_pool1d)
class MaxPool1d(_MaxPoolNd):
    pass


@layer(F.max_pool2d)
class MaxPool2d(_MaxPoolNd):
    pass


@layer(F.max_pool3d)
class MaxPool3d(_MaxPoolNd):
    pass


@layer(F.avg_pool1d)
class AvgPool1d(_AvgPoolNd):
    def extra_repr(self) -> str:
        names = "kernel_size", "stride", "padding"
        return ", ".join(f"{name}={per_dimension(vars(self)[name], 1)}" for name in names)


@layer(F.avg_pool2d)
class AvgPool2d(_AvgPoolNd):
    divisor_override: int | None = None

    extra_repr = _AvgPoolNd.extra_repr


@layer(F.avg_pool3d)
class AvgPool3d(_AvgPoolNd):
    divisor_override: int | None = None

    extra_repr = _AvgPoolNd.extra_repr


@layer(F.lp_pool1d)
class LPPool1d(_LPPoolNd):
    pass


@layer(F.lp_pool2d)
class LPPool2d(_LPPoolNd):
    pass


@layer(F.lp_pool3d)
class LPPool3d(_LPPoolNd):
    pass


@layer(F.max_unpool1d, "input, indices, output_size=None")
class MaxUnpool1d(_MaxUnpoolNd):
    pass


@layer(F.max_unpool2d, "input, indices, output_size=None")
class MaxUnpool2d(_MaxUnpoolNd):
    pass


@layer(F.max_unpool3d, "input, indices, output_size=None")
class MaxUnpool3d(_MaxUnpoolNd):
    pass


@layer(F.adaptive_avg_pool1d)
class AdaptiveAvgPool1d(_AdaptiveAvgPoolNd):
    pass


@layer(F.adaptive_avg_pool2d)
class AdaptiveAvgPool2d(_AdaptiveAvgPoolNd):
    pass


@layer(F.adaptive_avg_pool3d)
class AdaptiveAvgPool3d(_AdaptiveAvgPoolNd):
    pass


@layer(F.adaptive_max_pool1d)
class AdaptiveMaxPool1d(_AdaptiveMaxPoolNd):
    pass


@layer(F.adaptive_max_pool2d)
class AdaptiveMaxPool2d(_AdaptiveMaxPoolNd):
    pass


@layer(F.adaptive_max_pool3d)
class AdaptiveMaxPool3d(_AdaptiveMaxPoolNd):
    pass


@layer(F.fractional_max_pool2d)
class FractionalMaxPool2d(_FractionalMaxPoolNd):
    pass


@layer(F.fractional_max_pool3d)
class FractionalMaxPool3d(_FractionalMaxPoolNd):
    pass


class _PadNd(Module):
    _opsmith_form: ClassVar[tuple[int, str]]  # The number of dimensions, and the mode.

    def __init__(self, padding: Sizes) -> None:
        super().__init__()
        self.padding = per_dimension(padding, 2 * self._opsmith_form[0])

    def forward(self, input: Tensor) -> Tensor:
        return F.pad(input, self.padding, self._opsmith_form[1], vars(self).get("value"))

    def extra_repr(self) -> str:
        return str(self.padding)


class _ConstantPadNd(_PadNd):
    def __init__(self, padding: Sizes, value: float) -> None:
        super().__init__(padding)
        self.value = value

    def extra_repr(self) -> str:
        return described(self, "padding", "value")


class _ZeroPadNd(_PadNd):
    value = 0.0


def _pads(family: str, base: type[_PadNd], mode: str, what: str) -> list[Any]:
    def made(dims: int, which: str) -> type:
        facts = {"__module__": __name__, "__doc__": f"Pads the last {which} with {what}."}
        return type(f"{family}Pad{dims}d", (base,), {"_opsmith_form": (dims, mode), **facts})

    return [made(1, "dimension"), made(2, "two dimensions"), made(3, "three dimensions")]


ConstantPad1d, ConstantPad2d, ConstantPad3d = _pads(
    "Constant", _ConstantPadNd, "constant", "a value"
)
ZeroPad1d, ZeroPad2d, ZeroPad3d = _pads("Zero", _ZeroPadNd, "constant", "zeros")
ReflectionPad1d, ReflectionPad2d, ReflectionPad3d = _pads(
    "Reflection", _PadNd, "reflect", "a mirror image"
)
ReplicationPad1d, ReplicationPad2d, ReplicationPad3d = _pads(
    "Replication", _PadNd, "replicate", "the edge"
)
CircularPad1d, CircularPad2d, CircularPad3d = _pads("Circular", _PadNd, "circular", "the other end")


@layer(F.interpolate)
class Upsample(Module):
    size: Sizes | None = None
    scale_factor: float | Sequence[float] | None = None
    mode: str = "nearest"
    align_corners: bool | None = None
    recompute_scale_factor: bool | None = None

    def _opsmith_prepare(self) -> None:
        if isinstance(self.scale_factor, int):
            self.scale_factor = float(self.scale_factor)

    def extra_repr(self) -> str:
        target = "size" if self.scale_factor is None else "scale_factor"
        return f"{described(self, target)}, mode={self.mode!r}"


class UpsamplingNearest2d(Upsample):
    """`Upsample` to the nearest pixel."""

    def __init__(self, size: Sizes | None = None, scale_factor: Any = None) -> None:
        super().__init__(size, scale_factor)


class UpsamplingBilinear2d(Upsample):
    """Bilinear `Upsample`, with the corners aligned."""

    def __init__(self, size: Sizes | None = None, scale_factor: Any = None) -> None:
        super().__init__(size, scale_factor, "bilinear", align_corners=True)


@layer(F.pixel_shuffle)
class PixelShuffle(Module):
    upscale_factor: int


@layer(F.pixel_unshuffle)
class PixelUnshuffle(Module):
    downscale_factor: int


@layer(F.channel_shuffle)
class ChannelShuffle(Module):
    groups: int


@layer(F.unfold)
class Unfold(Module):
    kernel_size: Sizes
    dilation: Sizes = 1
    padding: Sizes = 0
    stride: Sizes = 1


@layer(F.fold)
class Fold(Module):
    output_size: Sizes
    kernel_size: Sizes
    dilation: Sizes = 1
    padding: Sizes = 0
    stride: Sizes = 1


@layer()
class Flatten(Module):
    """Merges dimensions: by default, all but the batch."""

    start_dim: int = 1
    end_dim: int = -1

    def forward(self, input: Tensor) -> Tensor:
        return input.flatten(self.start_dim, self.end_dim)


@layer()
class Unflatten(Module):
    """Splits one dimension into several."""

    dim: int
    unflattened_size: Sequence[int]

    def forward(self, input: Tensor) -> Tensor:
        return input.unflatten(self.dim, self.unflattened_size)


class Identity(Module):
    """Returns its input. It takes, and ignores, any settings."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()

    def forward(self, input: Any) -> Any:
        return input
