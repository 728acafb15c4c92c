"""Families that are transforms of simpler ones."""

import math
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith._generated import nn_functional, top
from opsmith.distributions import constraints
from opsmith.distributions._combined import TransformedDistribution
from opsmith.distributions._continuous import (
    _EULER,
    Cauchy,
    Exponential,
    Gamma,
    Normal,
    Uniform,
    _log_beta,
)
from opsmith.distributions._discrete import _Classes, _given, _Trials
from opsmith.distributions._distribution import _checked, _noise, _Shape, _Value
from opsmith.distributions.constraints import positive, real
from opsmith.distributions.transforms import (
    AbsTransform,
    AffineTransform,
    ExpTransform,
    PowerTransform,
    SigmoidTransform,
    StickBreakingTransform,
)
from opsmith.distributions.utils import _formula, broadcast_all, clamp_probs


def _of_base(name: str) -> Any:
    return _formula(lambda self: getattr(self.base_dist, name))


class LogNormal(TransformedDistribution):
    """`exp` of a normal number."""

    arg_constraints = {"loc": real, "scale": positive}
    loc, scale = _of_base("loc"), _of_base("scale")
    mean = _formula(lambda self: (self.loc + self.scale.square() / 2).exp())
    mode = _formula(lambda self: (self.loc - self.scale.square()).exp())
    variance = _formula(lambda self: self.scale.square().expm1() * self.mean.square())

    def __init__(self, loc: _Value, scale: _Value, validate_args: bool | None = None) -> None:
        super().__init__(Normal(loc, scale, validate_args), ExpTransform(), validate_args)

    def entropy(self) -> Any:
        return self.base_dist.entropy() + self.loc


class LogisticNormal(TransformedDistribution):
    """Probabilities, from a normal vector by `StickBreakingTransform`."""

    loc = _formula(lambda self: self.base_dist.base_dist.loc)
    scale = _formula(lambda self: self.base_dist.base_dist.scale)

    def __init__(self, loc: _Value, scale: _Value, validate_args: bool | None = None) -> None:
        normal = Normal(loc, scale, validate_args)
        super().__init__(
            normal.expand(normal.batch_shape or (1,)), StickBreakingTransform(), validate_args
        )


class _Folded(TransformedDistribution):
    arg_constraints = {"scale": positive}
    support = constraints.nonnegative
    # The whole distribution, and the mean and variance of its half at a scale of one.
    _opsmith_whole: ClassVar[tuple[Any, float, float]]
    scale = _of_base("scale")
    mean = _formula(lambda self: self.scale * self._opsmith_whole[1])
    mode = _formula(lambda self: top.zeros_like(self.scale))
    variance = _formula(lambda self: self.scale.square() * self._opsmith_whole[2])

    def __init__(self, scale: _Value, validate_args: bool | None = None) -> None:
        super().__init__(self._opsmith_whole[0](0, scale, False), AbsTransform(), validate_args)

    def entropy(self) -> Any:
        return self.base_dist.entropy() - math.log(2)

    def log_prob(self, value: Tensor) -> Any:
        return (self.base_dist.log_prob(_checked(self, value)) + math.log(2)).where(
            value >= 0, -math.inf
        )

    def cdf(self, value: Tensor) -> Any:
        return 2 * self.base_dist.cdf(_checked(self, value)) - 1

    def icdf(self, value: Tensor) -> Any:
        return self.base_dist.icdf((value + 1) / 2)


class HalfNormal(_Folded):
    """The magnitude of a normal number around zero."""

    _opsmith_whole = Normal, math.sqrt(2 / math.pi), 1 - 2 / math.pi


class HalfCauchy(_Folded):
    """The magnitude of a Cauchy number around zero."""

    _opsmith_whole = Cauchy, math.inf, math.inf


class InverseGamma(TransformedDistribution):
    """One over a gamma number."""

    arg_constraints = {"concentration": positive, "rate": positive}
    concentration, rate = _of_base("concentration"), _of_base("rate")
    mean = _formula(
        lambda self: (self.rate / (self.concentration - 1)).where(self.concentration > 1, math.inf)
    )
    mode = _formula(lambda self: self.rate / (self.concentration + 1))
    variance = _formula(
        lambda self: (self.mean.square() / (self.concentration - 2)).where(
            self.concentration > 2, math.inf
        )
    )

    def __init__(
        self, concentration: _Value, rate: _Value, validate_args: bool | None = None
    ) -> None:
        gamma = Gamma(concentration, rate, validate_args)
        super().__init__(gamma, PowerTransform(gamma.rate.new_full((), -1)), validate_args)

    def entropy(self) -> Any:
        return self.base_dist.entropy() + 2 * (self.rate.log() - self.concentration.digamma())


class Pareto(TransformedDistribution):
    """A power law from `scale` up."""

    arg_constraints = {"alpha": positive, "scale": positive}
    support = _formula(lambda self: constraints.greater_than_eq(self.scale))
    mean = _formula(lambda self: self.scale * self.alpha / (self.alpha - 1).clamp_min(0))
    mode = _formula(lambda self: self.scale)
    variance = _formula(
        lambda self: self.mean.square() / (self.alpha * (self.alpha - 2).clamp_min(0))
    )

    def __init__(self, scale: _Value, alpha: _Value, validate_args: bool | None = None) -> None:
        self.scale, self.alpha = broadcast_all(scale, alpha)
        steps = [ExpTransform(), AffineTransform(0, self.scale)]
        super().__init__(Exponential(self.alpha, False), steps, validate_args)

    def entropy(self) -> Tensor:
        return (self.scale / self.alpha).log() + 1 + 1 / self.alpha


class Weibull(TransformedDistribution):
    """`scale` times the `concentration`-th root of an exponential number."""

    arg_constraints = {"scale": positive, "concentration": positive}
    support = positive
    mean = _formula(lambda self: self.scale * (1 + 1 / self.concentration).lgamma().exp())
    mode = _formula(
        lambda self: self.scale * (1 - 1 / self.concentration) ** (1 / self.concentration)
    )
    variance = _formula(
        lambda self: (
            self.scale.square() * (1 + 2 / self.concentration).lgamma().exp() - self.mean.square()
        )
    )

    def __init__(
        self, scale: _Value, concentration: _Value, validate_args: bool | None = None
    ) -> None:
        self.scale, self.concentration = broadcast_all(scale, concentration)
        steps = [PowerTransform(1 / self.concentration), AffineTransform(0, self.scale)]
        super().__init__(Exponential(top.ones_like(self.scale), False), steps, validate_args)

    def entropy(self) -> Tensor:
        return _EULER * (1 - 1 / self.concentration) + (self.scale / self.concentration).log() + 1


def _moment(of: Any, order: int) -> Any:
    return of.concentration0 * _log_beta(1 + order / of.concentration1, of.concentration0).exp()


class Kumaraswamy(TransformedDistribution):
    """Much like `Beta`, with a `cdf` that has a closed form."""

    arg_constraints = {"concentration1": positive, "concentration0": positive}
    support = constraints.unit_interval
    mean = _formula(lambda self: _moment(self, 1))
    variance = _formula(lambda self: _moment(self, 2) - self.mean.square())

    def __init__(
        self, concentration1: _Value, concentration0: _Value, validate_args: bool | None = None
    ) -> None:
        self.concentration1, self.concentration0 = a, b = broadcast_all(
            concentration1, concentration0
        )
        steps = [PowerTransform(1 / b), AffineTransform(1.0, -1.0), PowerTransform(1 / a)]
        super().__init__(Uniform(top.zeros_like(a), 1, False), steps, validate_args)

    def entropy(self) -> Tensor:
        a, b = self.concentration1, self.concentration0
        return 1 - 1 / b + (1 - 1 / a) * ((b + 1).digamma() + _EULER) - (a * b).log()


class LogitRelaxedBernoulli(_Trials):
    """The logit of a `RelaxedBernoulli` sample."""

    support, has_rsample = real, True

    def __init__(
        self,
        temperature: _Value,
        probs: _Value | None = None,
        logits: _Value | None = None,
        validate_args: bool | None = None,
    ) -> None:
        super().__init__(probs, logits, validate_args)
        self.temperature = temperature

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        even = clamp_probs(_noise(self, sample_shape, self.probs).uniform_())
        return (even.logit() + clamp_probs(self.probs).logit()) / self.temperature

    def log_prob(self, value: Tensor) -> Any:
        logits, temperature = broadcast_all(self.logits, self.temperature)
        gap = logits - _checked(self, value) * temperature
        return temperature.log() + nn_functional.logsigmoid(gap) + nn_functional.logsigmoid(-gap)


class ExpRelaxedCategorical(_Classes):
    """The logarithm of a `RelaxedOneHotCategorical` sample."""

    support, has_rsample = constraints.real_vector, True

    def __init__(
        self,
        temperature: _Value,
        probs: Tensor | None = None,
        logits: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None:
        super().__init__(probs, logits, validate_args)
        self.temperature = temperature

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        even = clamp_probs(_noise(self, sample_shape, self.logits).uniform_())
        return ((self.logits - (-even.log()).log()) / self.temperature).log_softmax(-1)

    def log_prob(self, value: Tensor) -> Any:
        _, temperature = broadcast_all(self.logits.new_zeros(()), self.temperature)
        scores = (self.logits - _checked(self, value) * temperature).log_softmax(-1)
        count = self._num_events
        return scores.sum(-1) + math.lgamma(count) + (count - 1) * temperature.log()


class _Relaxed(TransformedDistribution):
    _opsmith_parts: ClassVar[tuple[Any, Any]]
    temperature, probs, logits = _of_base("temperature"), _of_base("probs"), _of_base("logits")

    def __init__(
        self,
        temperature: _Value,
        probs: Any = None,
        logits: Any = None,
        validate_args: bool | None = None,
    ) -> None:
        base, transform = self._opsmith_parts
        super().__init__(
            base(temperature, **_given(probs, logits), validate_args=validate_args),
            transform(),
            validate_args,
        )


class RelaxedBernoulli(_Relaxed):
    """A number from 0 to 1, which nears a `Bernoulli` one as `temperature` falls."""

    _opsmith_parts = LogitRelaxedBernoulli, SigmoidTransform


class RelaxedOneHotCategorical(_Relaxed):
    """Probabilities, which near a `OneHotCategorical` vector as `temperature` falls."""

    _opsmith_parts, support = (ExpRelaxedCategorical, ExpTransform), constraints.simplex
