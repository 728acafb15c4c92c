"""SciPy's solvers, with a tape's derivatives in the form that each method wants."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from opsmith.tape._numbers import real_array
from opsmith.tape._tape import Tape

Vector = NDArray[np.float64]
_WITHOUT_GRADIENTS = ("nelder-mead", "powell", "cobyla", "cobyqa")
_WITH_PRODUCTS = ("newton-cg", "trust-ncg", "trust-krylov", "trust-constr")
_WITH_DENSE_HESSIANS = ("dogleg", "trust-exact")


def _checked(f: object) -> Tape:
    if not isinstance(f, Tape):
        raise TypeError(f"a solver needs a tape from tape.record, not a {type(f).__name__}")
    return f


def _vector(values: Any) -> Vector:
    return real_array(values).astype(np.float64, copy=False).ravel()


class _Function:
    """A tape as SciPy wants it: a function of a float64 vector, and of its other arguments."""

    def __init__(self, f: Tape, is_sparse: bool = False) -> None:
        if len(_checked(f).wrt) != 1:
            raise ValueError(f"a solver varies one argument, but the tape's wrt is {f.wrt}")
        self._tape, self._is_sparse, self._place = f, is_sparse, f.wrt[0]
        # A tape takes its first argument flat too.
        self._shape = f.shapes[self._place] if self._place else (f.num_inputs,)

    def _shaped(self, x: Vector) -> Vector:
        if x.size != self._tape.num_inputs:
            raise ValueError(f"the tape has {self._tape.num_inputs} unknowns, not {x.size}")
        return x.reshape(self._shape)

    def _arguments(self, x: Vector, others: tuple[Any, ...]) -> tuple[Any, ...]:
        return (*others[: self._place], self._shaped(x), *others[self._place :])

    def _matrix(self, matrix: Any) -> Any:
        if self._is_sparse:
            return matrix.to_scipy().astype(np.float64, copy=False)
        return _vector(matrix).reshape(-1, self._tape.num_inputs)

    def values(self, x: Vector, *others: Any) -> Vector:
        return _vector(self._tape(*self._arguments(x, others)))

    def value_and_gradient(self, x: Vector, *others: Any) -> tuple[float, Vector]:
        value, gradient = self._tape.gradient(*self._arguments(x, others))
        return np.asarray(value).item(), _vector(gradient)

    def jacobian(self, x: Vector, *others: Any) -> Any:
        find = self._tape.sparse_jacobian if self._is_sparse else self._tape.jacobian
        return self._matrix(find(*self._arguments(x, others))[1])

    def hessian(self, x: Vector, *others: Any, weights: Vector | None = None) -> Any:
        find = self._tape.sparse_hessian if self._is_sparse else self._tape.hessian
        return self._matrix(find(*self._arguments(x, others), weights=weights)[2])

    def hessian_product(self, x: Vector, v: Vector, *others: Any) -> Vector:
        first, *rest = self._arguments(x, others)
        return _vector(self._tape.hvp(first, self._shaped(v), *rest)[1])


def _tuple(args: Any) -> tuple[Any, ...]:
    return args if isinstance(args, tuple) else (args,)


@dataclass(frozen=True, eq=False)
class Constraint:
    """`lb <= f(x, *args) <= ub`, for `minimize`. Equal bounds make an equation."""

    f: Tape
    lb: ArrayLike = -np.inf
    ub: ArrayLike = np.inf
    args: Any = ()


def _for_scipy(constraint: Any, is_second_order: bool) -> Any:
    if not isinstance(constraint, Constraint):
        return constraint
    f, args = _Function(constraint.f, is_sparse=is_second_order), _tuple(constraint.args)
    return import_module("scipy.optimize").NonlinearConstraint(
        lambda x: f.values(x, *args),
        constraint.lb,
        constraint.ub,
        jac=lambda x: f.jacobian(x, *args),
        hess=(lambda x, w: f.hessian(x, *args, weights=w)) if is_second_order else None,
    )


def minimize(
    f: Tape,
    x0: ArrayLike,
    args: Any = (),
    method: Any = None,
    *,
    constraints: Any = (),
    **keywords: Any,
) -> Any:
    """`scipy.optimize.minimize` over the tape's differentiated argument. `args` are its others.

    The method gets every derivative that it can use, unless a keyword gives another. `constraints`
    may mix `Constraint` with SciPy's own kinds.
    """
    name = method.lower() if isinstance(method, str) else None
    is_trust_constr = name == "trust-constr"
    objective, start, args = _Function(f, is_sparse=is_trust_constr), _vector(x0), _tuple(args)
    if (count := objective.values(start, *args).size) != 1:
        raise ValueError(f"an objective has one value, but this tape and its args give {count}")
    ours: dict[str, Any] = {"fun": objective.values}
    if name not in _WITHOUT_GRADIENTS and "jac" not in keywords:
        ours = {"fun": objective.value_and_gradient, "jac": True}
    if name in _WITH_PRODUCTS or callable(method):
        ours["hessp"] = objective.hessian_product
    if name in _WITH_DENSE_HESSIANS or is_trust_constr:
        ours["hess"] = objective.hessian

    if not isinstance(constraints, (list, tuple)):
        constraints = [] if constraints is None else [constraints]
    if is_trust_constr and any(isinstance(each, Constraint) for each in constraints):
        # Its Jacobians must all be of one kind.
        keywords["options"] = {"sparse_jacobian": True, **(keywords.get("options") or {})}
    ours["constraints"] = [_for_scipy(each, is_trust_constr) for each in constraints]
    solve = import_module("scipy.optimize").minimize
    return solve(x0=start, args=args, method=method, **ours | keywords)


def least_squares(
    f: Tape, x0: ArrayLike, args: Any = (), *, sparse: bool = False, **keywords: Any
) -> Any:
    """`scipy.optimize.least_squares` over the tape's differentiated argument, with its Jacobian.

    `args` are its other arguments. If they are a batch, every row adds its residuals, and the
    Jacobian must be dense.
    """
    residuals = _Function(f, sparse)
    solve = import_module("scipy.optimize").least_squares
    keywords.setdefault("jac", residuals.jacobian)
    return solve(residuals.values, _vector(x0), args=_tuple(args), **keywords)


def solve_ivp(
    f: Tape,
    t_span: ArrayLike,
    y0: ArrayLike,
    method: Any = "RK45",
    *,
    args: Any = (),
    sparse: bool = False,
    **keywords: Any,
) -> Any:
    """`scipy.integrate.solve_ivp` for a tape of `f(t, y, *args)`, whatever its `wrt` is.

    Radau, BDF and LSODA get the Jacobian in `y`, which for the first two may be `sparse`.
    """
    if len(_checked(f).shapes) < 2:
        raise TypeError("solve_ivp needs a tape of f(t, y, *args), but this has one argument")
    in_y, start, args = f.with_respect_to(1), _vector(y0), _tuple(args)
    slopes, n = _Function(in_y, sparse), in_y.num_inputs
    if (count := slopes.values(start, np.ravel(t_span)[0], *args).size) != n:
        raise ValueError(f"y has {n} elements, but this tape and its args give {count} slopes")

    def fun(t: float, y: Vector, *args: Any) -> Vector:
        if y.ndim == 1:
            return slopes.values(y, t, *args)
        return _vector(in_y(t, y.T.reshape(-1, *f.shapes[1]), *args)).reshape(-1, n).T

    name = getattr(method, "__name__", method)
    if name == "LSODA" and sparse:
        raise ValueError("LSODA takes no sparse Jacobian; use Radau or BDF")
    # With bands, LSODA wants a packed matrix, which it can estimate in few calls.
    is_banded = keywords.get("lband") is not None or keywords.get("uband") is not None
    if name in ("Radau", "BDF", "LSODA") and not is_banded:
        keywords.setdefault("jac", lambda t, y, *args: slopes.jacobian(y, t, *args))
    solve = import_module("scipy.integrate").solve_ivp
    return solve(fun, t_span, start, method, args=args, **keywords)
