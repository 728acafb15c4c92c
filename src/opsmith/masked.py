"""Reductions and normalisations over only the elements where a boolean `mask` is true."""

import builtins
import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

import opsmith._core as _core
from opsmith._core import Tensor
from opsmith._dtypes import iinfo
from opsmith._generated import constants, linalg, nn_functional, top

__all__ = ["amax", "amin", "argmax", "argmin", "cumprod", "cumsum", "log_softmax", "logaddexp"]
__all__ += ["logsumexp", "mean", "median", "norm", "normalize", "prod", "softmax", "softmin", "std"]
__all__ += ["sum", "var"]

Dims: TypeAlias = int | Sequence[int] | None
DType: TypeAlias = _core.dtype | None


def _filled(input: Tensor, mask: Tensor | None, neutral: float) -> Tensor:
    """An infinite `neutral` stands for that end of the dtype's range."""
    if input.layout is not constants.strided:
        raise ValueError("a masked function needs a dense tensor; use to_dense()")
    if mask is None:
        return input
    if math.isinf(neutral) and input.dtype is constants.bool:
        neutral = neutral > 0
    elif math.isinf(neutral) and not (input.is_floating_point() or input.is_complex()):
        neutral = iinfo(input.dtype).max if neutral > 0 else iinfo(input.dtype).min
    return top.where(mask.to_dense().bool().expand(input.shape), input, input.new_full((), neutral))


def _dims(input: Tensor, dim: Dims) -> list[int]:
    rank = builtins.max(input.ndim, 1)
    given = [dim] if isinstance(dim, int) else list(dim or range(input.ndim))
    if outside := [d for d in given if not -rank <= d < rank]:
        raise IndexError(f"there is no dimension {outside[0]} among {input.ndim}")
    return sorted(d % rank for d in given)


def _product(values: Tensor, dims: list[int], keepdim: bool, dtype: DType) -> Tensor:
    for dim in reversed(dims):
        values = values.prod(dim, keepdim, dtype=dtype)
    return values.to(dtype=dtype)


def _described(function: Callable[..., Tensor], name: str) -> Callable[..., Tensor]:
    function.__name__ = function.__qualname__ = name
    function.__doc__ = f"`{name}` of the elements where `mask` is true."
    return function


def _reduction(
    name: str, neutral: float, own: Callable[..., Tensor] | None = None
) -> Callable[..., Tensor]:
    def reduce(
        input: Tensor,
        dim: Dims = None,
        *,
        keepdim: bool = False,
        dtype: DType = None,
        mask: Tensor | None = None,
    ) -> Tensor:
        values = _filled(input, mask, neutral)
        if own:
            is_exact = not (input.is_floating_point() or input.is_complex())
            wide = dtype or (constants.int64 if is_exact else None)
            return own(values, _dims(input, dim), keepdim, dtype=wide)
        dims = dim if name.startswith("arg") else _dims(input, dim)
        result: Tensor = getattr(top, name)(values, dims, keepdim)
        return result.to(dtype or input.dtype)

    return _described(reduce, name)


def _along(name: str, neutral: float, function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    def along(
        input: Tensor, dim: int, *, dtype: DType = None, mask: Tensor | None = None
    ) -> Tensor:
        values = _filled(input, mask, neutral)
        if name.startswith("cum"):
            return function(values, dim, dtype=dtype or input.dtype)
        return function(values, dim, dtype=dtype)

    return _described(along, name)


sum, prod = _reduction("sum", 0, top.sum), _reduction("prod", 1, _product)
amax, amin = _reduction("amax", -math.inf), _reduction("amin", math.inf)
argmax, argmin = _reduction("argmax", -math.inf), _reduction("argmin", math.inf)
logsumexp = _reduction("logsumexp", -math.inf)
cumsum, cumprod = _along("cumsum", 0, top.cumsum), _along("cumprod", 1, top.cumprod)
softmax = _along("softmax", -math.inf, top.softmax)
log_softmax = _along("log_softmax", -math.inf, top.log_softmax)
softmin = _along("softmin", math.inf, nn_functional.softmin)


def _count(input: Tensor, dim: Dims, keepdim: bool, mask: Tensor | None) -> Tensor:
    return sum(top.ones_like(input, dtype=constants.int64), dim, keepdim=keepdim, mask=mask)


def mean(
    input: Tensor,
    dim: Dims = None,
    *,
    keepdim: bool = False,
    dtype: DType = None,
    mask: Tensor | None = None,
) -> Tensor:
    """The mean of the elements where `mask` is true, which is NaN if there are none."""
    kind = dtype or input.dtype
    if not (kind.is_floating_point or kind.is_complex):
        raise ValueError(f"a mean needs a floating-point or complex dtype, not {kind}")
    total = sum(input, dim, keepdim=keepdim, dtype=kind, mask=mask)
    return total / _count(input, dim, keepdim, mask)


def median(
    input: Tensor,
    dim: int = -1,
    *,
    keepdim: bool = False,
    dtype: DType = None,
    mask: Tensor | None = None,
) -> Tensor:
    """The lower median of the elements where `mask` is true."""
    values = input if input.is_floating_point() else input.double()
    result = _filled(values, mask, math.nan).nanmedian(dim, keepdim).values
    if not input.is_floating_point() and result.isnan().any():
        raise ValueError(
            f"a slice is wholly masked out, and {input.dtype} has no NaN for its median"
        )
    return result.to(dtype or input.dtype)


def _spread(name: str) -> Callable[..., Tensor]:
    def spread(
        input: Tensor,
        dim: Dims = None,
        unbiased: bool | None = None,
        *,
        correction: float | None = None,
        keepdim: bool = False,
        dtype: DType = None,
        mask: Tensor | None = None,
    ) -> Tensor:
        if unbiased is not None and correction is not None:
            raise ValueError("give only one of unbiased and correction")
        kind = dtype or input.dtype
        kind = kind if kind.is_floating_point or kind.is_complex else constants.float32
        values = input.to(top.promote_types(kind, constants.float32))
        offsets = values - mean(values, dim, keepdim=True, mask=mask)
        total = sum(_filled(offsets, mask, 0).abs().square(), dim, keepdim=keepdim)
        lost = float(unbiased is not False) if correction is None else correction
        variance = total / (_count(input, dim, keepdim, mask).to(total.dtype) - lost).clamp_min(0)
        return (variance.sqrt() if name == "std" else variance).to(kind)

    return _described(spread, name)


var, std = _spread("var"), _spread("std")


def norm(
    input: Tensor,
    ord: float = 2.0,
    dim: Dims = None,
    *,
    keepdim: bool = False,
    dtype: DType = None,
    mask: Tensor | None = None,
) -> Tensor:
    """The vector norm of the elements where `mask` is true."""
    values = _filled(input, mask, math.inf if ord < 0 else 0)
    return linalg.vector_norm(values, ord, _dims(input, dim), keepdim, dtype=dtype)


def normalize(
    input: Tensor,
    ord: float,
    dim: int,
    *,
    eps: float = 1e-12,
    dtype: DType = None,
    mask: Tensor | None = None,
) -> Tensor:
    """The elements where `mask` is true over their norm, and zeros elsewhere."""
    length = norm(input, ord, dim, keepdim=True, dtype=dtype, mask=mask)
    return _filled(input, mask, 0) / length.clamp_min(eps)


def logaddexp(
    input: Tensor,
    other: Tensor,
    *,
    dtype: DType = None,
    input_mask: Tensor | None = None,
    other_mask: Tensor | None = None,
) -> Tensor:
    """`logaddexp`, to which an element that is masked out adds nothing."""
    sides = _filled(input, input_mask, -math.inf), _filled(other, other_mask, -math.inf)
    return top.logaddexp(*sides).to(dtype or input.dtype)
