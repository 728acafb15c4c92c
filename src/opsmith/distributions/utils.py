"""What the distributions share."""

from collections.abc import Callable, Sequence
from numbers import Number
from typing import Any

import opsmith._core as _core
from opsmith._construction import class_name, tensor
from opsmith._core import Tensor
from opsmith._dtypes import finfo
from opsmith._generated import top
from opsmith._modes import enable_grad

__all__ = ["broadcast_all", "clamp_probs", "lazy_property", "logits_to_probs", "probs_to_logits"]


def broadcast_all(*values: Any) -> tuple[Tensor, ...]:
    """Tensors of one shape. A number takes the dtype and device of the first tensor."""
    for value in values:
        if not isinstance(value, (Tensor, Number)) and not _core.is_array_scalar(value):
            raise ValueError(f"a parameter is a tensor or a number, not a {class_name(value)}")
    first = next((value for value in values if isinstance(value, Tensor)), None)
    options = (
        {"dtype": top.get_default_dtype()}
        if first is None
        else {"dtype": first.dtype, "device": first.device}
    )
    tensors = [x if isinstance(x, Tensor) else tensor(x, **options) for x in values]
    return top.broadcast_tensors(tensors)


def clamp_probs(probs: Tensor) -> Tensor:
    """Keeps them an epsilon away from zero and one."""
    eps = finfo(probs.dtype).eps
    return probs.clamp(eps, 1 - eps)


def logits_to_probs(logits: Tensor, is_binary: bool = False) -> Tensor:
    """The probabilities of single events or, along the last dimension, of classes."""
    return logits.sigmoid() if is_binary else logits.softmax(-1)


def probs_to_logits(probs: Tensor, is_binary: bool = False) -> Tensor:
    """Undoes `logits_to_probs`."""
    clamped = clamp_probs(probs)
    return clamped.log() - (-clamped).log1p() if is_binary else clamped.log()


def _sum_rightmost(value: Tensor, dim: int) -> Tensor:
    return value.flatten(-dim).sum(-1) if dim else value


def _standard_normal(shape: Sequence[int], dtype: _core.dtype, device: _core.device) -> Tensor:
    return top.randn(shape, dtype=dtype, device=device)


class _Formula:
    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        return self if instance is None else self.compute(instance)


def _formula(compute: Callable[[Any], Any]) -> Any:
    """An attribute that is computed at each use. Unlike a property, a subclass may assign it."""
    return _Formula(compute)


class lazy_property:
    """An attribute that is computed at its first use, with gradients on."""

    def __init__(self, wrapped: Callable[[Any], Any]) -> None:
        self.wrapped, self.__doc__ = wrapped, wrapped.__doc__

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        return vars(instance).setdefault(
            self.wrapped.__name__, enable_grad()._run(self.wrapped, instance)
        )
