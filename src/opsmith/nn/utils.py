"""Gradient clipping."""

from collections.abc import Iterable

from opsmith._core import Tensor
from opsmith._generated import private

__all__ = ["clip_grad_norm_", "clip_grad_value_"]


def _listed(parameters: Tensor | Iterable[Tensor]) -> list[Tensor]:
    return [parameters] if isinstance(parameters, Tensor) else list(parameters)


def clip_grad_norm_(
    parameters: Tensor | Iterable[Tensor],
    max_norm: float,
    norm_type: float | str = 2.0,
    error_if_nonfinite: bool = False,
    foreach: bool | None = None,
) -> Tensor:
    """Scales the gradients to a joint norm of at most `max_norm`, and returns the norm before."""
    return private.clip_grad_norm_(
        _listed(parameters), max_norm, float(norm_type), error_if_nonfinite
    )


def clip_grad_value_(
    parameters: Tensor | Iterable[Tensor], clip_value: float, foreach: bool | None = None
) -> None:
    """Clamps each element of the gradients to within `clip_value` of zero."""
    private.clip_grad_value_(_listed(parameters), float(clip_value))
