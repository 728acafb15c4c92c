"""Pooling whose result depends on a flag, or whose sizes are worked out from the input."""

import math
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from opsmith._core import Tensor
from opsmith._generated import nn_functional, private, top
from opsmith.nn._settings import Sizes, per_dimension

__all__ = [
    "adaptive_avg_pool2d",
    "adaptive_avg_pool3d",
    "adaptive_max_pool1d",
    "adaptive_max_pool2d",
    "adaptive_max_pool3d",
    "fractional_max_pool2d",
    "fractional_max_pool3d",
    "lp_pool1d",
    "lp_pool2d",
    "lp_pool3d",
    "max_pool1d",
    "max_pool2d",
    "max_pool3d",
    "max_unpool1d",
    "max_unpool2d",
    "max_unpool3d",
]

F = TypeVar("F", bound=Callable[..., Any])
OutputSize: TypeAlias = int | Sequence[int | None]


def _named(function: F, name: str) -> F:
    function.__name__ = function.__qualname__ = name
    return function


def _max_pool(values: Callable[..., Any], with_indices: Callable[..., Any]) -> Callable[..., Any]:
    def max_pool(
        input: Tensor,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        dilation: Sizes = 1,
        ceil_mode: bool = False,
        return_indices: bool = False,
    ) -> Any:
        """The largest value in each window and, with `return_indices`, where it was."""
        kernel = with_indices if return_indices else values
        return kernel(input, kernel_size, stride, padding, dilation, ceil_mode)

    return _named(max_pool, values.__name__)


def _resolved(input: Tensor, output_size: OutputSize) -> Sizes:
    """None stands for the input's own size."""
    if not isinstance(output_size, Sequence):
        return output_size
    count = len(output_size)
    return [input.size(i - count) if n is None else n for i, n in enumerate(output_size)]


def _adaptive_max_pool(kernel: Callable[..., Any]) -> Callable[..., Any]:
    def adaptive_max_pool(
        input: Tensor, output_size: OutputSize, return_indices: bool = False
    ) -> Any:
        """Max-pools down to `output_size` and, with `return_indices`, says where each value was."""
        pooled = kernel(input, _resolved(input, output_size))
        return pooled if return_indices else pooled[0]

    return _named(adaptive_max_pool, kernel.__name__)


def adaptive_avg_pool2d(input: Tensor, output_size: OutputSize) -> Tensor:
    """Averages two dimensions down to `output_size`, in which None keeps a size."""
    return private.adaptive_avg_pool2d(input, _resolved(input, output_size))


def adaptive_avg_pool3d(input: Tensor, output_size: OutputSize) -> Tensor:
    """Averages three dimensions down to `output_size`, in which None keeps a size."""
    return private.adaptive_avg_pool3d(input, _resolved(input, output_size))


def _lp_pool(average: Callable[..., Tensor], dims: int) -> Callable[..., Tensor]:
    def lp_pool(
        input: Tensor,
        norm_type: float,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        ceil_mode: bool = False,
    ) -> Tensor:
        """The sum of each window's `norm_type`-th powers, to the inverse of that power."""
        means = average(input**norm_type, kernel_size, stride, 0, ceil_mode)
        # Through the sign and the rectifier, a window of zeros gets a gradient of zero, not NaN.
        sums = means.sign() * means.abs().relu() * math.prod(per_dimension(kernel_size, dims))
        return sums ** (1 / norm_type)

    return _named(lp_pool, f"lp_pool{dims}d")


def _max_unpool(dims: int) -> Callable[..., Tensor]:
    def max_unpool(
        input: Tensor,
        indices: Tensor,
        kernel_size: Sizes,
        stride: Sizes | None = None,
        padding: Sizes = 0,
        output_size: Sequence[int] | None = None,
    ) -> Tensor:
        """Puts max-pooled values back where `indices` says they were, among zeros."""
        strides = per_dimension(kernel_size if stride is None else stride, dims)
        pads, kernels = per_dimension(padding, dims), per_dimension(kernel_size, dims)
        windows = zip(input.shape[-dims:], strides, kernels, pads, strict=True)
        natural = [(n - 1) * step + kernel - 2 * pad for n, step, kernel, pad in windows]
        sizes = natural if output_size is None else list(output_size[-dims:])
        if any(abs(n - m) >= step for n, m, step in zip(sizes, natural, strides, strict=True)):
            raise ValueError(f"output_size {sizes} is not within a stride of {natural}")
        if dims == 1:
            return private.max_unpool2d(input[..., None], indices[..., None], [*sizes, 1])[..., 0]
        if dims == 2:
            return private.max_unpool2d(input, indices, sizes)
        return private.max_unpool3d(input, indices, sizes, strides, pads)

    return _named(max_unpool, f"max_unpool{dims}d")


def _fractional_max_pool(kernel: Callable[..., Any], dims: int) -> Callable[..., Any]:
    def fractional_max_pool(
        input: Tensor,
        kernel_size: Sizes,
        output_size: Sizes | None = None,
        output_ratio: float | Sequence[float] | None = None,
        return_indices: bool = False,
        _random_samples: Tensor | None = None,
    ) -> Any:
        """Max-pools to a size, or a share of the input's, with windows spaced at random."""
        if output_size is None:
            if output_ratio is None:
                raise ValueError("give output_size or output_ratio")
            pairs = zip(input.shape[-dims:], per_dimension(output_ratio, dims), strict=True)
            output_size = [int(size * ratio) for size, ratio in pairs]
        if _random_samples is None:
            counts = len(input) if input.ndim == dims + 2 else 1, input.size(-dims - 1), dims
            _random_samples = top.rand(counts, dtype=input.dtype, device=input.device)
        pooled = kernel(input, kernel_size, output_size, _random_samples)
        return pooled if return_indices else pooled[0]

    return _named(fractional_max_pool, kernel.__name__)


fractional_max_pool2d = _fractional_max_pool(private.fractional_max_pool2d, 2)
fractional_max_pool3d = _fractional_max_pool(private.fractional_max_pool3d, 3)
max_pool1d = _max_pool(top.max_pool1d, private.max_pool1d_with_indices)
max_pool2d = _max_pool(top.max_pool2d, private.max_pool2d_with_indices)
max_pool3d = _max_pool(top.max_pool3d, private.max_pool3d_with_indices)
adaptive_max_pool1d = _adaptive_max_pool(top.adaptive_max_pool1d)
adaptive_max_pool2d = _adaptive_max_pool(private.adaptive_max_pool2d)
adaptive_max_pool3d = _adaptive_max_pool(private.adaptive_max_pool3d)
lp_pool1d = _lp_pool(nn_functional.avg_pool1d, 1)
lp_pool2d = _lp_pool(nn_functional.avg_pool2d, 2)
lp_pool3d = _lp_pool(nn_functional.avg_pool3d, 3)
max_unpool1d, max_unpool2d, max_unpool3d = map(_max_unpool, (1, 2, 3))
