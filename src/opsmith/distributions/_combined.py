"""Distributions that are made of others."""

from collections.abc import Sequence
from typing import Any

from opsmith._compositions import broadcast_shapes
from opsmith._core import Size, Tensor
from opsmith._generated import top
from opsmith._modes import no_grad
from opsmith.distributions import constraints
from opsmith.distributions._discrete import Categorical
from opsmith.distributions._distribution import Distribution, _checked, _Shape
from opsmith.distributions.transforms import ComposeTransform, Transform, _widened
from opsmith.distributions.utils import _formula, _sum_rightmost


class Independent(Distribution):
    """Counts that many of the batch's last dimensions as part of one event."""

    def __init__(
        self,
        base_distribution: Distribution,
        reinterpreted_batch_ndims: int,
        validate_args: bool | None = None,
    ) -> None:
        batch = base_distribution.batch_shape
        if (kept := len(batch) - reinterpreted_batch_ndims) < 0:
            raise ValueError(
                f"a batch of {list(batch)} has no {reinterpreted_batch_ndims} dimensions"
            )
        self.base_dist, self.reinterpreted_batch_ndims = (
            base_distribution,
            reinterpreted_batch_ndims,
        )
        super().__init__(batch[:kept], batch[kept:] + base_distribution.event_shape, validate_args)

    has_rsample = _formula(lambda self: self.base_dist.has_rsample)
    support = _formula(lambda self: _widened(self.base_dist.support, len(self.event_shape)))
    mean, mode = (
        _formula(lambda self: self.base_dist.mean),
        _formula(lambda self: self.base_dist.mode),
    )
    variance = _formula(lambda self: self.base_dist.variance)

    def entropy(self) -> Tensor:
        return _sum_rightmost(self.base_dist.entropy(), self.reinterpreted_batch_ndims)

    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        return self.base_dist.sample(sample_shape)

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        return self.base_dist.rsample(sample_shape)

    def log_prob(self, value: Tensor) -> Tensor:
        return _sum_rightmost(self.base_dist.log_prob(value), self.reinterpreted_batch_ndims)

    def __repr__(self) -> str:
        return f"Independent({self.base_dist}, {self.reinterpreted_batch_ndims})"


class TransformedDistribution(Distribution):
    """That of another's samples, once they have passed through the transforms."""

    def __init__(
        self,
        base_distribution: Distribution,
        transforms: Transform | Sequence[Transform],
        validate_args: bool | None = None,
    ) -> None:
        self.transforms = [transforms] if isinstance(transforms, Transform) else list(transforms)
        if not all(isinstance(each, Transform) for each in self.transforms):
            raise ValueError("transforms must be a Transform or a list of them")
        base, whole = base_distribution, ComposeTransform(self.transforms)
        taken, event_dim = whole.domain.event_dim, len(base.event_shape)
        if len(base._extended_shape()) < taken:
            raise ValueError(f"the transforms need samples of at least {taken} dimensions")
        shape = Size(whole.forward_shape(base._extended_shape()))
        needed = whole.inverse_shape(shape)
        if tuple(needed) != base._extended_shape():
            base = base.expand(needed[: len(needed) - event_dim])
        self.base_dist: Any = Independent(base, taken - event_dim) if taken > event_dim else base
        kept = len(shape) - whole.codomain.event_dim - max(event_dim - taken, 0)
        super().__init__(shape[:kept], shape[kept:], validate_args)

    has_rsample = _formula(lambda self: self.base_dist.has_rsample)

    @property
    def support(self) -> Any:
        last = self.transforms[-1].codomain if self.transforms else self.base_dist.support
        return _widened(last, len(self.event_shape))

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Any:
        return ComposeTransform(self.transforms)(self.base_dist.sample(sample_shape))

    def rsample(self, sample_shape: _Shape = ()) -> Any:
        return ComposeTransform(self.transforms)(self.base_dist.rsample(sample_shape))

    def log_prob(self, value: Tensor) -> Any:
        after, event_dim, stretch = _checked(self, value), len(self.event_shape), 0
        for step in reversed(self.transforms):
            before, spare = step.inv(after), event_dim - step.codomain.event_dim
            stretch = stretch + _sum_rightmost(step.log_abs_det_jacobian(before, after), spare)  # type: ignore[assignment]
            after, event_dim = before, spare + step.domain.event_dim
        spare = event_dim - len(self.base_dist.event_shape)
        return _sum_rightmost(self.base_dist.log_prob(after), spare) - stretch

    def cdf(self, value: Tensor) -> Any:
        whole = ComposeTransform(self.transforms)
        return _turned(self.base_dist.cdf(whole.inv(value)), whole.sign)

    def icdf(self, value: Tensor) -> Any:
        whole = ComposeTransform(self.transforms)
        return whole(self.base_dist.icdf(_turned(value, whole.sign)))


def _turned(probability: Tensor, sign: Any) -> Any:
    return probability if isinstance(sign, int) and sign == 1 else 0.5 + sign * (probability - 0.5)


class _AnyComponent(constraints.Constraint):
    def __init__(self, each: constraints.Constraint) -> None:
        self.each, self.is_discrete, self.event_dim = each, each.is_discrete, each.event_dim

    def check(self, value: Tensor) -> Tensor:
        return self.each.check(value.unsqueeze(-1 - self.event_dim)).any(-1)


class MixtureSameFamily(Distribution):
    """Chooses one along the last batch dimension of `component_distribution`, and draws from it."""

    def __init__(
        self,
        mixture_distribution: Categorical,
        component_distribution: Distribution,
        validate_args: bool | None = None,
    ) -> None:
        if not isinstance(mixture_distribution, Categorical):
            raise ValueError("mixture_distribution must be a Categorical")
        batch, weights = component_distribution.batch_shape, mixture_distribution.param_shape
        if batch[-1:] != weights[-1:]:
            raise ValueError(
                f"there are weights of {list(weights)} for components of {list(batch)}"
            )
        batch = broadcast_shapes(batch, weights)
        self.mixture_distribution = mixture_distribution
        self.component_distribution = component_distribution
        if component_distribution.batch_shape != batch:
            self.component_distribution = component_distribution.expand(batch)
        super().__init__(batch[:-1], component_distribution.event_shape, validate_args)

    support = _formula(lambda self: _AnyComponent(self.component_distribution.support))
    mean = _formula(lambda self: _mixed(self, self.component_distribution.mean))

    @property
    def variance(self) -> Tensor:
        each = self.component_distribution
        return _mixed(self, each.variance + (each.mean - _beside_each(self, self.mean)).square())

    def expand(self, batch_shape: _Shape, _instance: Any = None) -> Any:
        each = self.component_distribution
        wide = each.expand((*batch_shape, each.batch_shape[-1]))
        return MixtureSameFamily(
            self.mixture_distribution.expand(batch_shape), wide, self._validate_args
        )

    @no_grad()
    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        mixture, rank = self.mixture_distribution, len(self.event_shape)
        if mixture.batch_shape != self.batch_shape:
            mixture = mixture.expand(self.batch_shape)
        chosen, values = (
            mixture.sample(sample_shape),
            self.component_distribution.sample(sample_shape),
        )
        places = chosen.reshape(*chosen.shape, *[1] * (rank + 1))
        return top.take_along_dim(values, places, -1 - rank).squeeze(-1 - rank)

    def log_prob(self, value: Tensor) -> Tensor:
        each = self.component_distribution.log_prob(_beside_each(self, _checked(self, value)))
        return (each + self.mixture_distribution.logits.log_softmax(-1)).logsumexp(-1)  # type: ignore[no-any-return]

    def cdf(self, value: Tensor) -> Tensor:
        return _mixed(self, self.component_distribution.cdf(_beside_each(self, value)))


def _beside_each(mixture: MixtureSameFamily, value: Tensor) -> Tensor:
    return value.unsqueeze(-1 - len(mixture.event_shape))


def _mixed(mixture: MixtureSameFamily, values: Tensor) -> Tensor:
    weights, rank = mixture.mixture_distribution.probs, len(mixture.event_shape)
    return (values * weights.reshape(*weights.shape, *[1] * rank)).sum(-1 - rank)  # type: ignore[no-any-return]
