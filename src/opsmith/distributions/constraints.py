"""The sets in which parameters and samples lie."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import linalg


class Constraint:
    """A set. `event_dim` is how many of a value's last dimensions make one member."""

    is_discrete = False
    event_dim = 0

    def check(self, value: Tensor) -> Tensor:
        """Whether each member is in the set."""
        raise NotImplementedError


class _Rule(Constraint):
    """One of the table below, with its bounds as attributes."""

    def __init__(self, name: str, **bounds: Any) -> None:
        _, self.is_discrete, self.event_dim = _RULES[name]
        self.name, self._bounds = name, tuple(bounds)
        vars(self).update(bounds)

    def check(self, value: Tensor) -> Tensor:
        return _RULES[self.name][0](value, *(vars(self)[name] for name in self._bounds))

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(f'{name}={vars(self)[name]}' for name in self._bounds)})"


def _is_whole(x: Tensor) -> Tensor:
    return x % 1 == 0


def _is_binary(x: Tensor) -> Tensor:
    return (x == 0) | (x == 1)


def _is_lower(x: Tensor) -> Tensor:
    return (x.tril() == x).flatten(-2).all(-1)


def _is_symmetric(x: Tensor) -> Tensor:
    return x.isclose(x.mT, atol=1e-6).flatten(-2).all(-1)


# Each set's test, whether it is discrete, and its `event_dim`.
_RULES: dict[str, tuple[Callable[..., Tensor], bool, int]] = {
    "Real": (lambda x: x == x, False, 0),
    "Boolean": (_is_binary, True, 0),
    "GreaterThan": (lambda x, low: x > low, False, 0),
    "GreaterThanEq": (lambda x, low: x >= low, False, 0),
    "LessThan": (lambda x, high: x < high, False, 0),
    "Interval": (lambda x, low, high: (x >= low) & (x <= high), False, 0),
    "HalfOpenInterval": (lambda x, low, high: (x >= low) & (x < high), False, 0),
    "IntegerGreaterThan": (lambda x, low: _is_whole(x) & (x >= low), True, 0),
    "IntegerInterval": (lambda x, low, high: _is_whole(x) & (x >= low) & (x <= high), True, 0),
    "Simplex": (lambda x: (x >= 0).all(-1) & ((x.sum(-1) - 1).abs() < 1e-6), False, 1),
    "OneHot": (lambda x: _is_binary(x).all(-1) & (x.sum(-1) == 1), True, 1),
    "Multinomial": (lambda x, high: (x >= 0).all(-1) & (x.sum(-1) <= high), True, 1),
    "LowerTriangular": (_is_lower, False, 2),
    "LowerCholesky": (lambda x: _is_lower(x) & (x.diagonal(0, -2, -1) > 0).all(-1), False, 2),
    "Symmetric": (_is_symmetric, False, 2),
    "PositiveDefinite": (lambda x: _is_symmetric(x) & (linalg.cholesky_ex(x).info == 0), False, 2),
}


class independent(Constraint):
    """A set of arrays, over that many more dimensions, of another set's members."""

    def __init__(self, base_constraint: Constraint, reinterpreted_batch_ndims: int) -> None:
        self.base_constraint = base_constraint
        self.reinterpreted_batch_ndims = reinterpreted_batch_ndims
        self.is_discrete = base_constraint.is_discrete
        self.event_dim = base_constraint.event_dim + reinterpreted_batch_ndims

    def check(self, value: Tensor) -> Tensor:
        each, count = self.base_constraint.check(value), self.reinterpreted_batch_ndims
        return each.flatten(-count).all(-1) if count else each

    def __repr__(self) -> str:
        return f"IndependentConstraint({self.base_constraint}, {self.reinterpreted_batch_ndims})"


class _Dependent(Constraint):
    """A set that other parameters decide, and that cannot be checked alone."""

    def __call__(self, *, is_discrete: bool = False, event_dim: int = 0) -> _Dependent:
        made = _Dependent()
        made.is_discrete, made.event_dim = is_discrete, event_dim
        return made

    def check(self, value: Tensor) -> Tensor:
        raise ValueError("a dependent constraint cannot be checked")


def is_dependent(constraint: Constraint) -> bool:
    return isinstance(constraint, _Dependent)


def dependent_property(fn: Any = None, *, is_discrete: bool = False, event_dim: int = 0) -> Any:
    """A property for a `support` that depends on the parameters."""
    return property if fn is None else property(fn)


def greater_than(lower_bound: Any) -> Constraint:
    return _Rule("GreaterThan", lower_bound=lower_bound)


def greater_than_eq(lower_bound: Any) -> Constraint:
    return _Rule("GreaterThanEq", lower_bound=lower_bound)


def less_than(upper_bound: Any) -> Constraint:
    return _Rule("LessThan", upper_bound=upper_bound)


def interval(lower_bound: Any, upper_bound: Any) -> Constraint:
    return _Rule("Interval", lower_bound=lower_bound, upper_bound=upper_bound)


def half_open_interval(lower_bound: Any, upper_bound: Any) -> Constraint:
    return _Rule("HalfOpenInterval", lower_bound=lower_bound, upper_bound=upper_bound)


def integer_interval(lower_bound: Any, upper_bound: Any) -> Constraint:
    return _Rule("IntegerInterval", lower_bound=lower_bound, upper_bound=upper_bound)


def multinomial(upper_bound: Any) -> Constraint:
    return _Rule("Multinomial", upper_bound=upper_bound)


dependent = _Dependent()
real, boolean, simplex, one_hot = map(_Rule, ("Real", "Boolean", "Simplex", "OneHot"))
lower_triangular, lower_cholesky = _Rule("LowerTriangular"), _Rule("LowerCholesky")
symmetric, positive_definite = _Rule("Symmetric"), _Rule("PositiveDefinite")
real_vector = independent(real, 1)
positive, nonnegative, unit_interval = greater_than(0.0), greater_than_eq(0.0), interval(0.0, 1.0)
nonnegative_integer = _Rule("IntegerGreaterThan", lower_bound=0)
positive_integer = _Rule("IntegerGreaterThan", lower_bound=1)
