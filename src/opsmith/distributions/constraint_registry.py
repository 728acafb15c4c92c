"""Transforms from all real numbers onto a constraint's set."""

from typing import Any

from opsmith.distributions import constraints, transforms
from opsmith.distributions.transforms import AffineTransform, ComposeTransform, Transform

__all__ = ["biject_to", "transform_to"]


def _onto(constraint: Any, special: dict[str, Any]) -> Any:
    if isinstance(constraint, constraints.independent):
        inner = _onto(constraint.base_constraint, special)
        return transforms.IndependentTransform(inner, constraint.reinterpreted_batch_ndims)
    name = getattr(constraint, "name", None)
    low, high = getattr(constraint, "lower_bound", None), getattr(constraint, "upper_bound", None)
    if name == "Real":
        return transforms.identity_transform
    if name in special:
        return special[name]()
    if constraint.is_discrete or (low is None and high is None):
        raise NotImplementedError(f"there is no transform onto {constraint}")
    if low is not None and high is not None:
        return ComposeTransform([transforms.SigmoidTransform(), AffineTransform(low, high - low)])
    shift = AffineTransform(high, -1) if low is None else AffineTransform(low, 1)
    return ComposeTransform([transforms.ExpTransform(), shift])


def biject_to(constraint: constraints.Constraint) -> Transform:
    """One that is a bijection, and has a Jacobian."""
    return _onto(constraint, {"Simplex": transforms.StickBreakingTransform})  # type: ignore[no-any-return]


def transform_to(constraint: constraints.Constraint) -> Transform:
    """One that suits optimisation, and may be no bijection."""
    special = {
        "Simplex": transforms.SoftmaxTransform,
        "LowerCholesky": transforms.LowerCholeskyTransform,
    }
    return _onto(constraint, special)  # type: ignore[no-any-return]
