"""Gradient clipping."""

from collections.abc import Iterable

from opsmith._core import Tensor
from opsmith._generated import linalg, private, top
from opsmith._modes import no_grad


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


clip_grad_norm = clip_grad_norm_


@no_grad()
def get_total_norm(
    tensors: Tensor | Iterable[Tensor],
    norm_type: float | str = 2.0,
    error_if_nonfinite: bool = False,
    foreach: bool | None = None,
) -> Tensor:
    """The norm of all their elements together."""
    norms = [linalg.vector_norm(tensor, float(norm_type)) for tensor in _listed(tensors)] or [
        top.zeros(())
    ]
    total = linalg.vector_norm(top.stack([x.to(norms[0].device) for x in norms]), float(norm_type))
    if error_if_nonfinite and not total.isfinite():
        raise RuntimeError(f"the total norm of order {norm_type} is non-finite")
    return total


@no_grad()
def clip_grads_with_norm_(
    parameters: Tensor | Iterable[Tensor],
    max_norm: float,
    total_norm: Tensor,
    foreach: bool | None = None,
) -> None:
    """`clip_grad_norm_` for a norm that is already known."""
    scale = (max_norm / (total_norm + 1e-6)).clamp_max(1.0)
    for grad in [p.grad for p in _listed(parameters) if p.grad is not None]:
        grad.mul_(scale.to(grad.device))


def clip_grad_value_(
    parameters: Tensor | Iterable[Tensor], clip_value: float, foreach: bool | None = None
) -> None:
    """Clamps each element of the gradients to within `clip_value` of zero."""
    private.clip_grad_value_(_listed(parameters), float(clip_value))
