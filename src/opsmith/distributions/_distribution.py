"""The base of the distributions."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any, Self, TypeAlias

from opsmith._compositions import broadcast_shapes
from opsmith._core import Size, Tensor
from opsmith._generated import top
from opsmith._modes import no_grad
from opsmith.distributions.constraints import Constraint, is_dependent
from opsmith.distributions.utils import broadcast_all, lazy_property

_Shape: TypeAlias = Sequence[int]
_Value: TypeAlias = Tensor | float


def _parameters(distribution: Distribution) -> dict[str, Constraint]:
    """Those that it was given, and not those that it would compute from them."""
    return {
        name: constraint
        for name, constraint in distribution.arg_constraints.items()
        if name in vars(distribution)
        or not isinstance(getattr(type(distribution), name, None), lazy_property)
    }


class Distribution:
    """A batch of distributions of `batch_shape`, each over values of `event_shape`.

    Unless `validate_args` is off, it checks its parameters, and the values that it is asked about.
    """

    __module__ = "opsmith.distributions"
    has_rsample = has_enumerate_support = False
    _validate_args = __debug__
    arg_constraints: Any = {}
    support: Any = None

    def __init__(
        self, batch_shape: _Shape = (), event_shape: _Shape = (), validate_args: bool | None = None
    ) -> None:
        self._batch_shape, self._event_shape = Size(batch_shape), Size(event_shape)
        if validate_args is not None:
            self._validate_args = validate_args
        for name, constraint in _parameters(self).items() if self._validate_args else ():
            if (
                not is_dependent(constraint)
                and not constraint.check(value := getattr(self, name)).all()
            ):
                raise ValueError(
                    f"Expected parameter {name} of {type(self).__name__} to satisfy the constraint "
                    f"{constraint}, but found invalid values:\n{value}"
                )

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        # Pickles name a class by its module, and the private modules may move.
        if cls.__module__.startswith("opsmith.distributions._") and cls.__name__[0] != "_":
            cls.__module__ = Distribution.__module__

    @staticmethod
    def set_default_validate_args(value: bool) -> None:
        if value not in (True, False):
            raise ValueError(f"validate_args is True or False, not {value!r}")
        Distribution._validate_args = value

    @property
    def batch_shape(self) -> Size:
        return self._batch_shape

    @property
    def event_shape(self) -> Size:
        return self._event_shape

    @property
    def mean(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no mean")

    @property
    def mode(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no mode")

    @property
    def variance(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no variance")

    @property
    def stddev(self) -> Tensor:
        return self.variance.sqrt()

    def sample(self, sample_shape: _Shape = ()) -> Tensor:
        """Values of the shape `sample_shape + batch_shape + event_shape`."""
        with no_grad():
            return self.rsample(sample_shape)

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        """The same as a function of the parameters and of noise, so that gradients reach those."""
        raise NotImplementedError(f"{type(self).__name__} has no rsample")

    def sample_n(self, n: int) -> Tensor:
        return self.sample((n,))

    def log_prob(self, value: Tensor) -> Tensor:
        """The logarithm of the density, or of the probability."""
        raise NotImplementedError(f"{type(self).__name__} has no log_prob")

    def cdf(self, value: Tensor) -> Tensor:
        """The probability of a value that is not above this one."""
        raise NotImplementedError(f"{type(self).__name__} has no cdf")

    def icdf(self, value: Tensor) -> Tensor:
        """The inverse of `cdf`."""
        raise NotImplementedError(f"{type(self).__name__} has no icdf")

    def entropy(self) -> Tensor:
        raise NotImplementedError(f"{type(self).__name__} has no entropy")

    def perplexity(self) -> Tensor:
        return self.entropy().exp()

    def enumerate_support(self, expand: bool = True) -> Tensor:
        """Every possible value, along a new first dimension."""
        raise NotImplementedError(f"{type(self).__name__} cannot list its values")

    def expand(self, batch_shape: _Shape, _instance: Any = None) -> Self:
        """The same distributions, broadcast to a larger batch without a copy."""
        wide: Self = copy.copy(self) if _instance is None else _instance
        rank = len(self.batch_shape)
        for name, value in vars(self).items():
            if isinstance(value, Distribution):
                value = value.expand((*batch_shape, *value.batch_shape[rank:]))
            elif isinstance(value, Tensor) and name in self.arg_constraints:
                value = value.expand((*batch_shape, *value.shape[rank:]))
            vars(wide)[name] = value
        wide._batch_shape = Size(batch_shape)
        return wide

    def _get_checked_instance(self, cls: type, _instance: Any = None) -> Any:
        return type(self).__new__(type(self)) if _instance is None else _instance

    def _extended_shape(self, sample_shape: _Shape = ()) -> Size:
        return Size(sample_shape) + self._batch_shape + self._event_shape

    def _validate_sample(self, value: Tensor) -> None:
        if not isinstance(value, Tensor):
            raise ValueError(f"the value must be a tensor, not a {type(value).__name__}")
        expected = self._extended_shape()
        try:
            broadcast_shapes(value.shape, expected)
            fits = value.shape[value.ndim - len(self.event_shape) :] == self.event_shape
        except RuntimeError:
            fits = False
        if not fits:
            raise ValueError(
                f"a value of {list(value.shape)} does not fit the shape {list(expected)}"
            )
        if self.support is not None and not self.support.check(value).all():
            raise ValueError(
                f"Expected the value to be within the support {self.support} of "
                f"{type(self).__name__}, but found invalid values:\n{value}"
            )

    def __repr__(self) -> str:
        given = {name: vars(self)[name] for name in self.arg_constraints if name in vars(self)}
        shown = [f"{name}: {x.item() if x.numel() == 1 else x.shape}" for name, x in given.items()]
        return f"{type(self).__name__}({', '.join(shown)})"


def _checked(distribution: Distribution, value: Tensor) -> Tensor:
    if distribution._validate_args:
        distribution._validate_sample(value)
    return value


def _start(distribution: Distribution, validate_args: bool | None, **parameters: _Value) -> None:
    """Makes a distribution over numbers, whose parameters broadcast to its batch."""
    tensors = broadcast_all(*parameters.values())
    vars(distribution).update(zip(parameters, tensors, strict=True))
    Distribution.__init__(distribution, tensors[0].shape, (), validate_args)


def _noise(distribution: Distribution, sample_shape: _Shape, like: Tensor) -> Tensor:
    """Memory for a sample, to be filled in place."""
    return top.empty(
        distribution._extended_shape(sample_shape), dtype=like.dtype, device=like.device
    )
