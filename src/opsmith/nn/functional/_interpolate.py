from collections.abc import Callable, Sequence
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import nn_functional, private

__all__ = ["interpolate", "upsample", "upsample_bilinear", "upsample_nearest"]

# By mode, number of spatial dimensions, and whether to filter against aliasing.
_KERNELS: dict[tuple[str, int, bool], Callable[..., Tensor]] = {
    ("nearest", 1, False): private.upsample_nearest1d,
    ("nearest", 2, False): private.upsample_nearest2d,
    ("nearest", 3, False): private.upsample_nearest3d,
    ("nearest-exact", 1, False): private.upsample_nearest_exact1d,
    ("nearest-exact", 2, False): private.upsample_nearest_exact2d,
    ("nearest-exact", 3, False): private.upsample_nearest_exact3d,
    ("area", 1, False): nn_functional.adaptive_avg_pool1d,
    ("area", 2, False): private.adaptive_avg_pool2d,
    ("area", 3, False): private.adaptive_avg_pool3d,
    ("linear", 1, False): private.upsample_linear1d,
    ("bilinear", 2, False): private.upsample_bilinear2d,
    ("bilinear", 2, True): private.upsample_bilinear2d_aa,
    ("bicubic", 2, False): private.upsample_bicubic2d,
    ("bicubic", 2, True): private.upsample_bicubic2d_aa,
    ("trilinear", 3, False): private.upsample_trilinear3d,
}


def _for_each(name: str, value: Any, count: int) -> list[Any] | None:
    if value is None or not isinstance(value, Sequence):
        return None if value is None else [value] * count
    if len(value) != count:
        raise ValueError(f"{name} has {len(value)} values, for {count} spatial dimensions")
    return list(value)


def interpolate(
    input: Tensor,
    size: int | Sequence[int] | None = None,
    scale_factor: float | Sequence[float] | None = None,
    mode: str = "nearest",
    align_corners: bool | None = None,
    recompute_scale_factor: bool | None = None,
    antialias: bool = False,
) -> Tensor:
    """Resizes the dimensions after the batch and the channels, to `size` or by `scale_factor`."""
    count = input.ndim - 2
    blends = mode not in ("nearest", "nearest-exact", "area")
    if (size is None) == (scale_factor is None):
        raise ValueError("give exactly one of size and scale_factor")
    if size is not None and recompute_scale_factor:
        raise ValueError("recompute_scale_factor has no meaning with a size")
    if align_corners is not None and not blends:
        raise ValueError(f"align_corners has no meaning in mode {mode!r}")
    if antialias and (mode, count, True) not in _KERNELS:
        raise ValueError("antialias needs mode 'bilinear' or 'bicubic', and 4 dimensions")
    kernel = _KERNELS.get((mode, count, antialias))
    if kernel is None:
        modes = ", ".join(sorted({key[0] for key in _KERNELS if key[1] == count})) or "none"
        raise NotImplementedError(
            f"the modes for {input.ndim} dimensions are {modes}, not {mode!r}"
        )
    sizes, scales = _for_each("size", size, count), _for_each("scale_factor", scale_factor, count)
    if scales is not None and (recompute_scale_factor or mode == "area"):
        sizes, scales = [int(n * s) for n, s in zip(input.shape[2:], scales, strict=True)], None
    if mode == "area":
        return kernel(input, sizes)
    return (
        kernel(input, sizes, bool(align_corners), scales)
        if blends
        else kernel(input, sizes, scales)
    )


upsample = interpolate


def upsample_nearest(input: Tensor, size: Any = None, scale_factor: Any = None) -> Tensor:
    """`interpolate` to the nearest element."""
    return interpolate(input, size, scale_factor)


def upsample_bilinear(input: Tensor, size: Any = None, scale_factor: Any = None) -> Tensor:
    """Bilinear `interpolate`, with the corners aligned."""
    return interpolate(input, size, scale_factor, "bilinear", align_corners=True)
