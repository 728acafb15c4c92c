"""Distributions over counts and classes. Each takes `probs` or `logits`, and computes the other."""

import math
from typing import Any

from opsmith._core import Size, Tensor
from opsmith._dtypes import finfo
from opsmith._generated import constants, nn_functional, top
from opsmith._modes import no_grad
from opsmith.distributions import constraints
from opsmith.distributions._continuous import _gamma_sample
from opsmith.distributions._distribution import (
    Distribution,
    _checked,
    _noise,
    _Shape,
    _start,
    _Value,
)
from opsmith.distributions.constraints import nonnegative_integer, real, unit_interval
from opsmith.distributions.utils import _formula, lazy_property, logits_to_probs, probs_to_logits


def _given(probs: Any, logits: Any) -> dict[str, Any]:
    if (probs is None) == (logits is None):
        raise ValueError("give exactly one of probs and logits")
    return {"logits": logits} if probs is None else {"probs": probs}


def _listed(distribution: Distribution, values: Tensor, expand: bool) -> Tensor:
    batch, event = distribution.batch_shape, distribution.event_shape
    values = values.view(len(values), *[1] * len(batch), *event)
    return values.expand(len(values), *batch, *event) if expand else values


def _surprise(logits: Tensor, outcome: Tensor) -> Tensor:
    logits, outcome = top.broadcast_tensors([logits, outcome.to(logits.dtype)])
    return nn_functional.binary_cross_entropy_with_logits(logits, outcome, reduction="none")


class _Trials(Distribution):
    """What depends on one probability of success."""

    arg_constraints = {"probs": unit_interval, "logits": real}

    def __init__(
        self,
        probs: _Value | None = None,
        logits: _Value | None = None,
        validate_args: bool | None = None,
    ) -> None:
        _start(self, validate_args, **_given(probs, logits))

    @lazy_property
    def probs(self) -> Tensor:
        return logits_to_probs(self.logits, is_binary=True)

    @lazy_property
    def logits(self) -> Tensor:
        return probs_to_logits(self.probs, is_binary=True)

    param_shape = _formula(lambda self: self.batch_shape)


class Bernoulli(_Trials):
    """One or zero."""

    support, has_enumerate_support = constraints.boolean, True
    mean = _formula(lambda self: self.probs)
    mode = _formula(
        lambda self: (self.probs > 0.5).to(self.probs).where(self.probs != 0.5, math.nan)
    )
    variance = _formula(lambda self: self.probs * (1 - self.probs))

    def entropy(self) -> Tensor:
        return _surprise(self.logits, self.probs)

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        return top.bernoulli(self.probs.expand(self._extended_shape(sample_shape)))

    def log_prob(self, value: Tensor) -> Tensor:
        return -_surprise(self.logits, _checked(self, value))

    def enumerate_support(self, expand: bool = True) -> Tensor:
        return _listed(self, top.arange(2).to(self.probs), expand)


class Geometric(_Trials):
    """The number of failures before the first success."""

    arg_constraints = {"probs": unit_interval, "logits": real}
    support = nonnegative_integer
    mean = _formula(lambda self: 1 / self.probs - 1)
    mode = _formula(lambda self: top.zeros_like(self.probs))
    variance = _formula(lambda self: self.mean / self.probs)

    def __init__(
        self,
        probs: _Value | None = None,
        logits: _Value | None = None,
        validate_args: bool | None = None,
    ) -> None:
        super().__init__(probs, logits, validate_args)
        if self._validate_args and probs is not None and not (self.probs > 0).all():
            raise ValueError(f"Expected parameter probs of Geometric to be positive:\n{probs}")

    def entropy(self) -> Tensor:
        return _surprise(self.logits, self.probs) / self.probs  # type: ignore[no-any-return]

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Any:
        even = _noise(self, sample_shape, self.probs).uniform_(finfo(self.probs.dtype).tiny, 1)
        return (even.log() / (-self.probs).log1p()).floor()

    def log_prob(self, value: Tensor) -> Any:
        failing = self.probs.where((_checked(self, value) != 0) | (self.probs != 1), 0)
        return value * (-failing).log1p() + self.probs.log()


class _Counted(_Trials):
    arg_constraints = {"total_count": nonnegative_integer, **_Trials.arg_constraints}
    total_count: Tensor

    def __init__(
        self,
        total_count: _Value = 1,
        probs: _Value | None = None,
        logits: _Value | None = None,
        validate_args: bool | None = None,
    ) -> None:
        _start(self, validate_args, **_given(probs, logits), total_count=total_count)
        self.total_count = self.total_count.to(vars(self)["logits" if probs is None else "probs"])


def _log_chances(logits: Tensor, successes: Tensor, failures: Tensor) -> Tensor:
    return successes * nn_functional.logsigmoid(logits) + failures * nn_functional.logsigmoid(
        -logits
    )


class Binomial(_Counted):
    """The number of successes in `total_count` trials."""

    has_enumerate_support = True
    support = _formula(lambda self: constraints.integer_interval(0, self.total_count))
    mean = _formula(lambda self: self.total_count * self.probs)
    mode = _formula(
        lambda self: ((self.total_count + 1) * self.probs).floor().minimum(self.total_count)
    )
    variance = _formula(lambda self: self.mean * (1 - self.probs))

    def entropy(self) -> Tensor:
        logs = self.log_prob(self.enumerate_support(False))
        return -(logs.exp() * logs).sum(0)

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        shape = self._extended_shape(sample_shape)
        return top.binomial(self.total_count.expand(shape), self.probs.expand(shape))

    def log_prob(self, value: Tensor) -> Tensor:
        rest = self.total_count - _checked(self, value)
        ways = (self.total_count + 1).lgamma() - (value + 1).lgamma() - (rest + 1).lgamma()
        return ways + _log_chances(self.logits, value, rest)

    def enumerate_support(self, expand: bool = True) -> Tensor:
        if (count := self.total_count.max()) != self.total_count.min():
            raise NotImplementedError(
                "the values can be listed only where total_count is one number"
            )
        return _listed(self, top.arange(int(count) + 1).to(count), expand)


class NegativeBinomial(_Counted):
    """The number of successes before `total_count` failures."""

    arg_constraints = {
        "total_count": constraints.nonnegative,
        "probs": constraints.half_open_interval(0.0, 1.0),
        "logits": real,
    }
    support = nonnegative_integer
    mean = _formula(lambda self: self.total_count * self.logits.exp())
    mode = _formula(lambda self: ((self.total_count - 1) * self.logits.exp()).floor().clamp_min(0))
    variance = _formula(lambda self: self.mean / (-self.logits).sigmoid())

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        shape = self._extended_shape(sample_shape)
        return top.poisson(_gamma_sample(self.total_count, (-self.logits).exp(), shape))

    def log_prob(self, value: Tensor) -> Tensor:
        trials = self.total_count + _checked(self, value)
        ways = trials.lgamma() - (value + 1).lgamma() - self.total_count.lgamma()
        return ways.where(trials != 0, 0) + _log_chances(self.logits, value, self.total_count)


class Poisson(Distribution):
    """The number of events that come at `rate` in a unit of time."""

    arg_constraints = {"rate": constraints.nonnegative}
    support = nonnegative_integer
    rate: Tensor
    mean = variance = _formula(lambda self: self.rate)
    mode = _formula(lambda self: self.rate.floor())

    def __init__(self, rate: _Value, validate_args: bool | None = None) -> None:
        _start(self, validate_args, rate=rate)

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        return top.poisson(self.rate.expand(self._extended_shape(sample_shape)))

    def log_prob(self, value: Tensor) -> Tensor:
        return _checked(self, value).xlogy(self.rate) - self.rate - (value + 1).lgamma()


class _Classes(Distribution):
    """What depends on the probabilities of the classes along the last dimension."""

    arg_constraints = {"probs": constraints.simplex, "logits": constraints.real_vector}
    _opsmith_is_vector = True

    def __init__(
        self,
        probs: Tensor | None = None,
        logits: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None:
        ((name, given),) = _given(probs, logits).items()
        if given.ndim < 1:
            raise ValueError(f"{name} must have at least one dimension")
        vars(self)[name] = (
            given - given.logsumexp(-1, True) if probs is None else given / given.sum(-1, True)
        )
        self._num_events = given.size(-1)
        super().__init__(
            given.shape[:-1], given.shape[-1:] * self._opsmith_is_vector, validate_args
        )

    @lazy_property
    def probs(self) -> Tensor:
        return logits_to_probs(self.logits)

    @lazy_property
    def logits(self) -> Tensor:
        return probs_to_logits(self.probs)

    param_shape = _formula(lambda self: self.batch_shape + (self._num_events,))  # noqa: RUF005


def _classes(distribution: _Classes, sample_shape: _Shape) -> Tensor:
    rows = distribution.probs.detach().reshape(-1, distribution._num_events)
    drawn = top.multinomial(rows, math.prod(sample_shape), True)
    return drawn.T.reshape(Size(sample_shape) + distribution.batch_shape)


def _log_prob_of(distribution: _Classes, classes: Tensor) -> Tensor:
    places, logits = top.broadcast_tensors([classes.long()[..., None], distribution.logits])
    return logits.gather(-1, places[..., :1]).squeeze(-1)


def _entropy(distribution: _Classes) -> Any:
    logits = distribution.logits
    return -(logits.clamp_min(finfo(logits.dtype).min) * distribution.probs).sum(-1)


class Categorical(_Classes):
    """The number of a class."""

    has_enumerate_support, _opsmith_is_vector = True, False
    support = _formula(lambda self: constraints.integer_interval(0, self._num_events - 1))
    mean = variance = _formula(lambda self: self.probs.new_full(self.batch_shape, math.nan))
    mode = _formula(lambda self: self.probs.argmax(-1))
    entropy = _entropy

    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        return _classes(self, sample_shape)

    def log_prob(self, value: Tensor) -> Tensor:
        return _log_prob_of(self, _checked(self, value))

    def enumerate_support(self, expand: bool = True) -> Tensor:
        classes = top.arange(self._num_events, dtype=constants.int64, device=self.probs.device)
        return _listed(self, classes, expand)


class OneHotCategorical(_Classes):
    """A vector with a one at a class."""

    support, has_enumerate_support = constraints.one_hot, True
    mean = _formula(lambda self: self.probs)
    mode = _formula(
        lambda self: nn_functional.one_hot(self.probs.argmax(-1), self._num_events).to(self.probs)
    )
    variance = _formula(lambda self: self.probs * (1 - self.probs))
    entropy = _entropy

    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        return nn_functional.one_hot(_classes(self, sample_shape), self._num_events).to(self.probs)

    def log_prob(self, value: Tensor) -> Tensor:
        return _log_prob_of(self, _checked(self, value).argmax(-1))

    def enumerate_support(self, expand: bool = True) -> Tensor:
        return _listed(self, top.eye(self._num_events).to(self.probs), expand)


class OneHotCategoricalStraightThrough(OneHotCategorical):
    """The same, with samples that have the gradient of `probs`."""

    has_rsample = True

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        return self.sample(sample_shape) + (self.probs - self.probs.detach())


class Multinomial(_Classes):
    """How often each class comes up in `total_count` draws."""

    support = _formula(lambda self: constraints.multinomial(self.total_count))
    mean = _formula(lambda self: self.total_count * self.probs)
    variance = _formula(lambda self: self.mean * (1 - self.probs))

    def __init__(
        self,
        total_count: int = 1,
        probs: Tensor | None = None,
        logits: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None:
        if not isinstance(total_count, int):
            raise NotImplementedError("total_count must be one integer")
        self.total_count = total_count
        super().__init__(probs, logits, validate_args)

    def entropy(self) -> Any:
        each = Binomial(self.total_count, self.probs, validate_args=False)
        counts = each.enumerate_support(False)
        orders = (each.log_prob(counts).exp() * (counts + 1).lgamma()).sum([0, -1])
        return self.total_count * _entropy(self) - math.lgamma(self.total_count + 1) + orders

    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        drawn = _classes(self, (self.total_count, *sample_shape)).movedim(0, -1)
        counts = drawn.new_zeros(self._extended_shape(sample_shape))
        return counts.scatter_add_(-1, drawn, top.ones_like(drawn)).to(self.probs)

    def log_prob(self, value: Tensor) -> Any:
        logits = self.logits.where((_checked(self, value) != 0) | (self.logits > -math.inf), 0)
        return (value.sum(-1) + 1).lgamma() + (logits * value - (value + 1).lgamma()).sum(-1)
