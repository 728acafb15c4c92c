"""Kullback-Leibler divergences that have a closed form."""

import math
from collections.abc import Callable
from typing import Any

from opsmith._core import Tensor
from opsmith._generated import linalg, nn_functional, top
from opsmith.distributions._combined import Independent, TransformedDistribution
from opsmith.distributions._continuous import (
    _EULER,
    _HALF_LOG_TAU,
    Beta,
    Cauchy,
    Dirichlet,
    Exponential,
    Gamma,
    Gumbel,
    Laplace,
    Normal,
    Uniform,
    _log_simplex_area,
    _mean_logs,
)
from opsmith.distributions._derived import HalfNormal, Pareto
from opsmith.distributions._discrete import (
    Bernoulli,
    Binomial,
    Categorical,
    Geometric,
    OneHotCategorical,
    Poisson,
)
from opsmith.distributions._distribution import Distribution
from opsmith.distributions._multivariate import _Gaussian, _log_volume, _whitened_squares
from opsmith.distributions.utils import _sum_rightmost

__all__ = ["kl_divergence", "register_kl"]

_Rule = Callable[[Any, Any], Any]


def _term(p: Tensor, q: Tensor, log_ratio: Tensor) -> Tensor:
    """One outcome's part: nothing if `p` never gives it, and else infinite if `q` does not."""
    return (p * log_ratio.where(p != 0, 0)).where((q != 0) | (p == 0), math.inf)


def _bernoulli(p: Any, q: Any) -> Tensor:
    log = nn_functional.logsigmoid
    ones = _term(p.probs, q.probs, log(p.logits) - log(q.logits))
    return ones + _term(1 - p.probs, 1 - q.probs, log(-p.logits) - log(-q.logits))


def _binomial(p: Any, q: Any) -> Any:
    if (p.total_count < q.total_count).any():
        raise NotImplementedError("there is no closed form where q has more trials than p")
    return (p.total_count * _bernoulli(p, q)).where(p.total_count == q.total_count, math.inf)


def _classes(p: Any, q: Any) -> Tensor:
    return _term(p.probs, q.probs, p.logits - q.logits).sum(-1)


def _normal(p: Any, q: Any) -> Any:
    ratio = (p.scale / q.scale).square()
    return (ratio - 1 - ratio.log() + ((p.loc - q.loc) / q.scale).square()) / 2


def _to_normal(p: Any, q: Any) -> Any:
    squares = (p.variance + (p.mean - q.loc).square()) / q.variance
    return squares / 2 + q.scale.log() + _HALF_LOG_TAU - p.entropy()


def _to_laplace(p: Any, q: Any) -> Any:
    gap = (p.loc - q.loc).abs() / p.scale
    if isinstance(p, Normal):
        distance = (
            math.sqrt(2 / math.pi) * (gap.square() / -2).exp() + gap * (gap / math.sqrt(2)).erf()
        )
    else:
        distance = gap + (-gap).exp()
    return distance * p.scale / q.scale + (2 * q.scale).log() - p.entropy()


def _gamma(p: Any, q: Any) -> Any:
    a, b = (getattr(each, "concentration", top.ones_like(each.rate)) for each in (p, q))
    shapes = (a - b) * a.digamma() + b.lgamma() - a.lgamma()
    return shapes + b * (p.rate / q.rate).log() + a * (q.rate / p.rate - 1)


def _dirichlet(p: Any, q: Any) -> Any:
    a, b = p.concentration, q.concentration
    return _log_simplex_area(b) - _log_simplex_area(a) + ((a - b) * _mean_logs(a)).sum(-1)


def _gumbel(p: Any, q: Any) -> Any:
    ratio, gap = p.scale / q.scale, (p.loc - q.loc) / q.scale
    return gap - ratio.log() + _EULER * (ratio - 1) + ((1 + ratio).lgamma() - gap).exp() - 1


def _pareto(p: Any, q: Any) -> Any:
    ratio = q.alpha / p.alpha
    return (q.alpha * (p.scale / q.scale).log() - ratio.log() + ratio - 1).where(
        p.scale >= q.scale, math.inf
    )


def _gaussian(p: Any, q: Any) -> Any:
    _check_events(p, q)
    ours, theirs = p._unbroadcasted_scale_tril, q._unbroadcasted_scale_tril
    spread = linalg.solve_triangular(theirs, ours, upper=False).square().sum([-2, -1])
    squares = spread + _whitened_squares(theirs, p.loc - q.loc) - p.event_shape[0]
    return squares / 2 + _log_volume(theirs) - _log_volume(ours)


def _check_events(p: Any, q: Any) -> None:
    if p.event_shape != q.event_shape:
        raise ValueError(
            f"the events have the shapes {list(p.event_shape)} and {list(q.event_shape)}"
        )


def _independent(p: Any, q: Any) -> Any:
    if p.reinterpreted_batch_ndims != q.reinterpreted_batch_ndims:
        raise NotImplementedError("the two count other dimensions as their events")
    return _sum_rightmost(kl_divergence(p.base_dist, q.base_dist), p.reinterpreted_batch_ndims)


def _transformed(p: Any, q: Any) -> Any:
    if p.transforms != q.transforms or p.event_shape != q.event_shape:
        raise NotImplementedError("there is no closed form unless the transforms are equal")
    return kl_divergence(p.base_dist, q.base_dist)


_RULES: dict[tuple[type, type], _Rule] = {
    (Bernoulli, Bernoulli): _bernoulli,
    (Beta, Beta): lambda p, q: _dirichlet(p._dirichlet, q._dirichlet),
    (Binomial, Binomial): _binomial,
    (Categorical, Categorical): _classes,
    (Cauchy, Cauchy): lambda p, q: (
        ((p.scale + q.scale).square() + (p.loc - q.loc).square()) / (4 * p.scale * q.scale)
    ).log(),
    (Dirichlet, Dirichlet): _dirichlet,
    (Geometric, Geometric): lambda p, q: _bernoulli(p, q) / p.probs,
    (Gumbel, Gumbel): _gumbel,
    (HalfNormal, HalfNormal): lambda p, q: _normal(p.base_dist, q.base_dist),
    (Independent, Independent): _independent,
    (Laplace, Laplace): _to_laplace,
    (Normal, Laplace): _to_laplace,
    (Normal, Normal): _normal,
    (OneHotCategorical, OneHotCategorical): _classes,
    (Pareto, Pareto): _pareto,
    (Poisson, Poisson): lambda p, q: p.rate * (p.rate.log() - q.rate.log()) + q.rate - p.rate,
    (TransformedDistribution, TransformedDistribution): _transformed,
    (Uniform, Uniform): lambda p, q: (q.entropy() - p.entropy()).where(
        (q.low <= p.low) & (p.high <= q.high), math.inf
    ),
    (_Gaussian, _Gaussian): _gaussian,
    **{(p, q): _gamma for p in (Exponential, Gamma) for q in (Exponential, Gamma)},
    **{(p, Normal): _to_normal for p in (Beta, Exponential, Gamma, Gumbel, Laplace, Uniform)},
}


def register_kl(type_p: type, type_q: type) -> Callable[[_Rule], _Rule]:
    """A decorator that gives `kl_divergence` a rule for two classes and their subclasses."""

    def register(rule: _Rule) -> _Rule:
        _RULES[type_p, type_q] = rule
        return rule

    return register


def kl_divergence(p: Distribution, q: Distribution) -> Tensor:
    """The mean under `p` of `log p - log q`, by the rule for the nearest of their classes."""
    for pair in ((first, second) for first in type(p).__mro__ for second in type(q).__mro__):
        if pair in _RULES:
            result: Tensor = _RULES[pair](p, q)
            return result
    raise NotImplementedError(
        f"there is no rule for {type(p).__name__} and {type(q).__name__}; see register_kl"
    )
