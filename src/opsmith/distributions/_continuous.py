"""Distributions over real numbers."""

import math
from typing import Any, ClassVar

from opsmith._core import Tensor
from opsmith._dtypes import finfo
from opsmith._generated import special, top
from opsmith.autograd._function import Function, once_differentiable
from opsmith.distributions import constraints
from opsmith.distributions._distribution import (
    Distribution,
    _checked,
    _noise,
    _Shape,
    _start,
    _Value,
)
from opsmith.distributions.constraints import positive, real
from opsmith.distributions.utils import _formula, broadcast_all

_EULER = 0.5772156649015329
_HALF_LOG_TAU = math.log(math.tau) / 2


def _log_beta(a: Tensor, b: Tensor) -> Tensor:
    return a.lgamma() + b.lgamma() - (a + b).lgamma()


class _Shifted(Distribution):
    """A standard distribution, stretched by `scale` and moved to `loc`, where its mode is."""

    arg_constraints = {"loc": real, "scale": positive}
    support, has_rsample = real, True
    loc: Tensor
    scale: Tensor
    # The standard one's functions, and its mean, variance and entropy.
    _opsmith_standard: ClassVar[dict[str, Any]]

    def __init__(self, loc: _Value, scale: _Value, validate_args: bool | None = None) -> None:
        _start(self, validate_args, loc=loc, scale=scale)

    @property
    def mode(self) -> Tensor:
        return self.loc

    @property
    def mean(self) -> Tensor:
        shift = self._opsmith_standard["mean"]
        return self.loc + self.scale * shift if shift else self.loc

    @property
    def variance(self) -> Any:
        return self.scale.square() * self._opsmith_standard["variance"]

    def entropy(self) -> Any:
        return self.scale.log() + self._opsmith_standard["entropy"]

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        return (
            self.loc
            + self._opsmith_standard["draw"](_noise(self, sample_shape, self.loc)) * self.scale
        )

    def log_prob(self, value: Tensor) -> Any:
        score = (_checked(self, value) - self.loc) / self.scale
        return self._opsmith_standard["log_prob"](score) - self.scale.log()

    def cdf(self, value: Tensor) -> Any:
        return self._opsmith_standard["cdf"]((_checked(self, value) - self.loc) / self.scale)

    def icdf(self, value: Tensor) -> Any:
        return self.loc + self.scale * self._opsmith_standard["icdf"](value)


class Normal(_Shifted):
    """The bell curve with mean `loc` and standard deviation `scale`."""

    _opsmith_standard: ClassVar = {
        "mean": 0,
        "variance": 1,
        "entropy": 0.5 + _HALF_LOG_TAU,
        "draw": lambda x: x.normal_(),
        "log_prob": lambda z: z.square() / -2 - _HALF_LOG_TAU,
        "cdf": lambda z: (1 + (z / math.sqrt(2)).erf()) / 2,
        "icdf": lambda p: (2 * p - 1).erfinv() * math.sqrt(2),
    }

    @property
    def stddev(self) -> Tensor:
        return self.scale


def _laplace_at(offset: Tensor) -> Tensor:
    """The value that has that share of its half of the distribution between it and the middle."""
    return -offset.sign() * (-offset.abs()).log1p()


class Laplace(_Shifted):
    """An exponential decay on both sides of `loc`."""

    _opsmith_standard: ClassVar = {
        "mean": 0,
        "variance": 2,
        "entropy": 1 + math.log(2),
        "draw": lambda x: _laplace_at(x.uniform_(finfo(x.dtype).eps - 1, 1)),
        "log_prob": lambda z: -z.abs() - math.log(2),
        "cdf": lambda z: (1 - z.sign() * (-z.abs()).expm1()) / 2,
        "icdf": lambda p: _laplace_at(2 * p - 1),
    }


class Cauchy(_Shifted):
    """The ratio of two normal numbers, which has no mean."""

    _opsmith_standard: ClassVar = {
        "mean": math.nan,
        "variance": math.inf,
        "entropy": math.log(4 * math.pi),
        "draw": lambda x: x.cauchy_(),
        "log_prob": lambda z: -z.square().log1p() - math.log(math.pi),
        "cdf": lambda z: z.atan() / math.pi + 0.5,
        "icdf": lambda p: (math.pi * (p - 0.5)).tan(),
    }


def _inside_the_unit(x: Tensor) -> Tensor:
    limits = finfo(x.dtype)
    return x.uniform_() * (1 - limits.eps - limits.tiny) + limits.tiny


class Gumbel(_Shifted):
    """The limit of the largest of many values."""

    _opsmith_standard: ClassVar = {
        "mean": _EULER,
        "variance": math.pi**2 / 6,
        "entropy": 1 + _EULER,
        "draw": lambda x: -(-_inside_the_unit(x).log()).log(),
        "log_prob": lambda z: -z - (-z).exp(),
        "cdf": lambda z: (-(-z).exp()).exp(),
        "icdf": lambda p: -(-p.log()).log(),
    }


class Uniform(Distribution):
    """Even from `low` up to `high`."""

    has_rsample = True
    low: Tensor
    high: Tensor

    def __init__(self, low: _Value, high: _Value, validate_args: bool | None = None) -> None:
        _start(self, validate_args, low=low, high=high)

    @property
    def arg_constraints(self) -> Any:
        """Each bound limits the other."""
        return {"low": constraints.less_than(self.high), "high": constraints.greater_than(self.low)}

    @property
    def support(self) -> Any:
        return constraints.interval(self.low, self.high)

    mean = _formula(lambda self: (self.low + self.high) / 2)
    mode = _formula(lambda self: self.high * math.nan)
    variance = _formula(lambda self: (self.high - self.low).square() / 12)

    def entropy(self) -> Tensor:
        return (self.high - self.low).log()

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        return self.icdf(_noise(self, sample_shape, self.low).uniform_())

    def log_prob(self, value: Tensor) -> Tensor:
        is_inside = (self.low <= _checked(self, value)) & (value < self.high)
        return is_inside.to(self.low.dtype).log() - self.entropy()

    def cdf(self, value: Tensor) -> Tensor:
        return ((_checked(self, value) - self.low) / (self.high - self.low)).clamp(0, 1)

    def icdf(self, value: Tensor) -> Tensor:
        return self.low + value * (self.high - self.low)


class Exponential(Distribution):
    """The wait for an event that comes at `rate`."""

    arg_constraints = {"rate": positive}
    support, has_rsample = constraints.nonnegative, True
    rate: Tensor

    def __init__(self, rate: _Value, validate_args: bool | None = None) -> None:
        _start(self, validate_args, rate=rate)

    mean = _formula(lambda self: self.rate.reciprocal())
    mode = _formula(lambda self: top.zeros_like(self.rate))
    variance = _formula(lambda self: self.rate.pow(-2))

    def entropy(self) -> Tensor:
        return 1 - self.rate.log()

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        return _noise(self, sample_shape, self.rate).exponential_() / self.rate

    def log_prob(self, value: Tensor) -> Tensor:
        return self.rate.log() - self.rate * _checked(self, value)

    def cdf(self, value: Tensor) -> Tensor:
        return -(-self.rate * _checked(self, value)).expm1()

    def icdf(self, value: Tensor) -> Tensor:
        return -(-value).log1p() / self.rate


def _gamma_sample(concentration: Tensor, rate: _Value, shape: _Shape) -> Tensor:
    value = top._standard_gamma(concentration.expand(shape)) / rate
    value.detach().clamp_min_(finfo(value.dtype).tiny)  # The floor leaves the gradient alone.
    return value


class Gamma(Distribution):
    """The wait for `concentration` events that come at `rate`."""

    arg_constraints = {"concentration": positive, "rate": positive}
    support, has_rsample = constraints.nonnegative, True
    concentration: Tensor
    rate: Tensor

    def __init__(
        self, concentration: _Value, rate: _Value, validate_args: bool | None = None
    ) -> None:
        _start(self, validate_args, concentration=concentration, rate=rate)

    mean = _formula(lambda self: self.concentration / self.rate)
    mode = _formula(lambda self: ((self.concentration - 1) / self.rate).clamp_min(0))
    variance = _formula(lambda self: self.concentration / self.rate.square())

    def entropy(self) -> Tensor:
        shape = self.concentration
        return shape - self.rate.log() + shape.lgamma() + (1 - shape) * shape.digamma()

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        return _gamma_sample(self.concentration, self.rate, self._extended_shape(sample_shape))

    def log_prob(self, value: Tensor) -> Tensor:
        shape, value = self.concentration, _checked(self, broadcast_all(self.rate, value)[1])
        return (
            shape.xlogy(self.rate) + (shape - 1).xlogy(value) - self.rate * value - shape.lgamma()
        )

    def cdf(self, value: Tensor) -> Tensor:
        return special.gammainc(self.concentration, self.rate * _checked(self, value))


class Chi2(Gamma):
    """The sum of the squares of `df` normal numbers."""

    def __init__(self, df: _Value, validate_args: bool | None = None) -> None:
        super().__init__(df / 2, 0.5, validate_args)

    df = _formula(lambda self: 2 * self.concentration)


def _where_defined(value: Tensor, df: Tensor, finite_above: float, defined_above: float) -> Tensor:
    return value.where(df > finite_above, math.inf).where(df > defined_above, math.nan)


class StudentT(Distribution):
    """A normal distribution whose variance was estimated, with `df` degrees of freedom."""

    arg_constraints = {"df": positive, "loc": real, "scale": positive}
    support, has_rsample = real, True
    df: Tensor
    loc: Tensor
    scale: Tensor

    def __init__(
        self, df: _Value, loc: _Value = 0.0, scale: _Value = 1.0, validate_args: bool | None = None
    ) -> None:
        _start(self, validate_args, df=df, loc=loc, scale=scale)

    mean = _formula(lambda self: _where_defined(self.loc, self.df, 1, 1))
    mode = _formula(lambda self: self.loc)
    variance = _formula(
        lambda self: _where_defined(self.scale.square() * self.df / (self.df - 2), self.df, 2, 1)
    )

    def entropy(self) -> Tensor:
        half = self.df / 2
        return _log_t_area(self) + (half + 0.5) * ((half + 0.5).digamma() - half.digamma())

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        normal = _noise(self, sample_shape, self.df).normal_()
        squares = _gamma_sample(self.df / 2, 0.5, normal.shape)
        return self.loc + self.scale * normal * (squares / self.df).rsqrt()

    def log_prob(self, value: Tensor) -> Tensor:
        score = (_checked(self, value) - self.loc) / self.scale
        return (self.df + 1) / -2 * (score.square() / self.df).log1p() - _log_t_area(self)


def _log_t_area(t: StudentT) -> Tensor:
    return t.scale.log() + t.df.log() / 2 + _log_beta(t.df / 2, t.df.new_full((), 0.5))


class FisherSnedecor(Distribution):
    """The ratio of two variances, with `df1` and `df2` degrees of freedom."""

    arg_constraints = {"df1": positive, "df2": positive}
    support, has_rsample = positive, True
    df1: Tensor
    df2: Tensor

    def __init__(self, df1: _Value, df2: _Value, validate_args: bool | None = None) -> None:
        _start(self, validate_args, df1=df1, df2=df2)

    mean = _formula(lambda self: _where_defined(self.df2 / (self.df2 - 2), self.df2, 2, 2))
    mode = _formula(
        lambda self: _where_defined((1 - 2 / self.df1) / (1 + 2 / self.df2), self.df1, 2, 2)
    )

    @property
    def variance(self) -> Tensor:
        ratio = 2 * (self.df1 + self.df2 - 2) / (self.df1 * (self.df2 - 4))
        return _where_defined(self.mean.square() * ratio, self.df2, 4, 4)

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        shape = self._extended_shape(sample_shape)
        above, below = (_gamma_sample(df / 2, df, shape) for df in (self.df1, self.df2))
        return above / below

    def log_prob(self, value: Tensor) -> Tensor:
        a, b, odds = self.df1 / 2, self.df2 / 2, _checked(self, value) * self.df1 / self.df2
        return a * odds.log() - (a + b) * odds.log1p() - value.log() - _log_beta(a, b)


class _DirichletSample(Function):
    @staticmethod
    def forward(ctx: Any, concentration: Tensor) -> Tensor:
        ctx.save_for_backward(value := top._sample_dirichlet(concentration), concentration)
        return value

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, grad: Tensor) -> Any:
        value, concentration = ctx.saved_tensors
        total = concentration.sum(-1, True).expand_as(concentration)
        return top._dirichlet_grad(value, concentration, total) * (
            grad - (value * grad).sum(-1, True)
        )


class Dirichlet(Distribution):
    """Probabilities of the classes along the last dimension of `concentration`."""

    arg_constraints = {"concentration": constraints.independent(positive, 1)}
    support, has_rsample = constraints.simplex, True

    def __init__(self, concentration: Tensor, validate_args: bool | None = None) -> None:
        if concentration.ndim < 1:
            raise ValueError("concentration must have at least one dimension")
        self.concentration = concentration
        super().__init__(concentration.shape[:-1], concentration.shape[-1:], validate_args)

    mean = _formula(lambda self: self.concentration / self.concentration.sum(-1, True))
    variance = _formula(
        lambda self: self.mean * (1 - self.mean) / (self.concentration.sum(-1, True) + 1)
    )

    @property
    def mode(self) -> Tensor:
        excess = (self.concentration - 1).clamp_min(0)
        first_corner = (top.arange(excess.size(-1), device=excess.device) == 0).to(excess.dtype)
        return top.where(
            (self.concentration < 1).all(-1, True), first_corner, excess / excess.sum(-1, True)
        )

    def entropy(self) -> Tensor:
        return _log_simplex_area(self.concentration) - (
            (self.concentration - 1) * _mean_logs(self.concentration)
        ).sum(-1)

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        return _DirichletSample.apply(self.concentration.expand(self._extended_shape(sample_shape)))

    def log_prob(self, value: Tensor) -> Tensor:
        powers = (self.concentration - 1).xlogy(_checked(self, value))
        return powers.sum(-1) - _log_simplex_area(self.concentration)


def _log_simplex_area(concentration: Tensor) -> Tensor:
    return concentration.lgamma().sum(-1) - concentration.sum(-1).lgamma()


def _mean_logs(concentration: Tensor) -> Tensor:
    """The expected logarithm of each part of a Dirichlet vector."""
    return concentration.digamma() - concentration.sum(-1, True).digamma()


class Beta(Distribution):
    """A probability, after `concentration1` successes and `concentration0` failures."""

    arg_constraints = {"concentration1": positive, "concentration0": positive}
    support, has_rsample = constraints.unit_interval, True
    concentration1: Tensor
    concentration0: Tensor

    def __init__(
        self, concentration1: _Value, concentration0: _Value, validate_args: bool | None = None
    ) -> None:
        _start(self, validate_args, concentration1=concentration1, concentration0=concentration0)
        self._dirichlet = Dirichlet(
            top.stack([self.concentration1, self.concentration0], -1), False
        )

    mean = _formula(lambda self: self._dirichlet.mean[..., 0])
    mode = _formula(lambda self: self._dirichlet.mode[..., 0])
    variance = _formula(lambda self: self._dirichlet.variance[..., 0])

    def entropy(self) -> Tensor:
        return self._dirichlet.entropy()

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        return self._dirichlet.rsample(sample_shape)[..., 0]

    def log_prob(self, value: Tensor) -> Tensor:
        return self._dirichlet.log_prob(top.stack([_checked(self, value), 1 - value], -1))
