"""Functions whose inverses and Jacobians are known, so that a density can pass through them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from opsmith._compositions import broadcast_shapes
from opsmith._core import Size, Tensor
from opsmith._dtypes import finfo
from opsmith._generated import nn_functional, top
from opsmith.distributions import constraints
from opsmith.distributions.constraints import Constraint, independent, positive, real
from opsmith.distributions.utils import _formula, _sum_rightmost, broadcast_all

__all__ = ["AbsTransform", "AffineTransform", "ComposeTransform", "CumulativeDistributionTransform"]
__all__ += ["ExpTransform", "IndependentTransform", "LowerCholeskyTransform", "PowerTransform"]
__all__ += ["ReshapeTransform", "SigmoidTransform", "SoftmaxTransform", "SoftplusTransform"]
__all__ += ["StickBreakingTransform", "TanhTransform", "Transform", "identity_transform"]


class Transform:
    """A subclass defines `domain`, `codomain`, `_call`, `_inverse` and `log_abs_det_jacobian`.

    With a `cache_size` of one it remembers its last pair, and so inverts that exactly.
    """

    bijective = False
    domain: Any
    codomain: Any
    _cached_x_y: tuple[Any, Any] = None, None

    def __init__(self, cache_size: int = 0) -> None:
        if cache_size not in (0, 1):
            raise ValueError(f"cache_size must be 0 or 1, not {cache_size}")
        self._cache_size = cache_size

    @property
    def event_dim(self) -> Any:
        if self.domain.event_dim != self.codomain.event_dim:
            raise ValueError("the two sides differ; use domain.event_dim or codomain.event_dim")
        return self.domain.event_dim

    @property
    def inv(self) -> Transform:
        """The inverse."""
        return _InverseTransform(self)

    @property
    def sign(self) -> Any:
        """One if it rises, and minus one if it falls."""
        raise NotImplementedError(f"{type(self).__name__} has no sign")

    def with_cache(self, cache_size: int = 1) -> Transform:
        made = type(self).__new__(type(self))
        vars(made).update(vars(self), _cache_size=cache_size, _cached_x_y=(None, None))
        return made

    def __call__(self, x: Tensor) -> Any:
        if x is not self._cached_x_y[0]:
            y = self._call(x)
            if not getattr(self, "_cache_size", 0):
                return y
            self._cached_x_y = x, y
        return self._cached_x_y[1]

    def _inv_call(self, y: Tensor) -> Any:
        if y is not self._cached_x_y[1]:
            x = self._inverse(y)
            if not getattr(self, "_cache_size", 0):
                return x
            self._cached_x_y = x, y
        return self._cached_x_y[0]

    def _call(self, x: Tensor) -> Any:
        raise NotImplementedError

    def _inverse(self, y: Tensor) -> Any:
        raise NotImplementedError

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        """The logarithm of how much it stretches volumes at `x`, which it takes to `y`."""
        raise NotImplementedError(f"{type(self).__name__} has no Jacobian")

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return shape

    def inverse_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return shape

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class _Ours(Transform):
    """Two of one class are equal if their settings are."""

    bijective = True

    def __eq__(self, other: object) -> bool:
        names = [name for name in vars(self) if name not in ("_cache_size", "_cached_x_y")]
        if type(other) is not type(self):
            return False
        answers = (vars(self)[name] == vars(other)[name] for name in names)
        return all(same.all() if isinstance(same, Tensor) else same for same in answers)


class _InverseTransform(_Ours):
    def __init__(self, transform: Transform) -> None:
        self._inv = transform

    domain, codomain = (
        _formula(lambda self: self._inv.codomain),
        _formula(lambda self: self._inv.domain),
    )
    bijective = _formula(lambda self: self._inv.bijective)
    inv, sign = _formula(lambda self: self._inv), _formula(lambda self: self._inv.sign)

    def with_cache(self, cache_size: int = 1) -> Transform:
        return self._inv.with_cache(cache_size).inv

    def _call(self, x: Tensor) -> Any:
        return self._inv._inv_call(x)

    def _inverse(self, y: Tensor) -> Any:
        return self._inv(y)

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        return -self._inv.log_abs_det_jacobian(y, x)

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return self._inv.inverse_shape(shape)

    def inverse_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return self._inv.forward_shape(shape)


def _widened(constraint: Constraint, event_dim: int) -> Constraint:
    more = event_dim - constraint.event_dim
    return independent(constraint, more) if more > 0 else constraint


class ComposeTransform(_Ours):
    """The parts in turn."""

    def __init__(self, parts: Sequence[Transform], cache_size: int = 0) -> None:
        self.parts = [part.with_cache(cache_size) if cache_size else part for part in parts]

    @property
    def domain(self) -> Any:
        event_dim = 0
        for part in reversed(self.parts):
            event_dim = part.domain.event_dim + max(event_dim - part.codomain.event_dim, 0)
        return _widened(self.parts[0].domain, event_dim) if self.parts else real

    bijective = _formula(lambda self: all(part.bijective for part in self.parts))
    codomain = _formula(lambda self: self.inv.domain)
    inv = _formula(lambda self: ComposeTransform([part.inv for part in reversed(self.parts)]))
    sign = _formula(lambda self: math.prod(part.sign for part in self.parts))

    def with_cache(self, cache_size: int = 1) -> Transform:
        return ComposeTransform(self.parts, cache_size)

    def _call(self, x: Tensor) -> Any:
        for part in self.parts:
            x = part(x)
        return x

    def _inverse(self, y: Tensor) -> Any:
        return self.inv(y)

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        total: Any = 0 if self.parts else top.zeros_like(x)
        event_dim = self.domain.event_dim
        for number, part in enumerate(self.parts, 1):
            after = y if number == len(self.parts) else part(x)
            spare = event_dim - part.domain.event_dim
            total = total + _sum_rightmost(part.log_abs_det_jacobian(x, after), spare)
            x, event_dim = after, spare + part.codomain.event_dim
        return total

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        for part in self.parts:
            shape = part.forward_shape(shape)
        return shape

    def inverse_shape(self, shape: Sequence[int]) -> Any:
        return self.inv.forward_shape(shape)


identity_transform = ComposeTransform([])


class IndependentTransform(ComposeTransform):
    """The same function, with that many more dimensions counted as part of one event."""

    def __init__(
        self, base_transform: Transform, reinterpreted_batch_ndims: int, cache_size: int = 0
    ) -> None:
        super().__init__([base_transform], cache_size)
        self.base_transform, self.reinterpreted_batch_ndims = (
            self.parts[0],
            reinterpreted_batch_ndims,
        )

    domain = _formula(
        lambda self: independent(self.base_transform.domain, self.reinterpreted_batch_ndims)
    )
    inv = _formula(
        lambda self: IndependentTransform(self.base_transform.inv, self.reinterpreted_batch_ndims)
    )

    def with_cache(self, cache_size: int = 1) -> Transform:
        return IndependentTransform(self.base_transform, self.reinterpreted_batch_ndims, cache_size)


def _simple(
    name: str, doc: str, sides: tuple[Any, Any], call: Any, inverse: Any, jacobian: Any = None
) -> Any:
    """One with no settings. It is a rising bijection if it has a Jacobian."""
    members = {
        "_call": staticmethod(call),
        "_inverse": staticmethod(inverse),
        "bijective": bool(jacobian),
    }
    if jacobian:
        members |= {"log_abs_det_jacobian": staticmethod(jacobian), "sign": 1}
    facts = {"__doc__": doc, "__module__": __name__, "domain": sides[0], "codomain": sides[1]}
    return type(name, (_Ours,), members | facts)


def _inside(probs: Tensor) -> Tensor:
    limits = finfo(probs.dtype)
    return probs.clamp(limits.tiny, 1 - limits.eps)


_log_sigmoid = nn_functional.logsigmoid
ExpTransform = _simple("ExpTransform", "`exp`.", (real, positive), top.exp, top.log, lambda x, y: x)
AbsTransform = _simple("AbsTransform", "`abs`.", (real, positive), top.abs, lambda y: y)
SigmoidTransform = _simple(
    "SigmoidTransform",
    "`sigmoid`, which never quite reaches its ends.",
    (real, constraints.unit_interval),
    lambda x: _inside(x.sigmoid()),
    lambda y: _inside(y).logit(),
    lambda x, y: _log_sigmoid(x) + _log_sigmoid(-x),
)
SoftplusTransform = _simple(
    "SoftplusTransform",
    "`softplus`.",
    (real, positive),
    nn_functional.softplus,
    lambda y: y + (-(-y).expm1()).log(),
    lambda x, y: _log_sigmoid(x),
)
TanhTransform = _simple(
    "TanhTransform",
    "`tanh`. Give it a cache, since its inverse is infinite where it has rounded to one.",
    (real, constraints.interval(-1.0, 1.0)),
    top.tanh,
    top.atanh,
    lambda x, y: 2 * (math.log(2) - x + _log_sigmoid(2 * x)),
)
SoftmaxTransform = _simple(
    "SoftmaxTransform",
    "`softmax` along the last dimension.",
    (constraints.real_vector, constraints.simplex),
    lambda x: x.softmax(-1),
    top.log,
)
LowerCholeskyTransform = _simple(
    "LowerCholeskyTransform",
    "The lower triangle, with `exp` of the diagonal.",
    (independent(real, 2), constraints.lower_cholesky),
    lambda x: x.tril(-1) + x.diagonal(0, -2, -1).exp().diag_embed(),
    lambda y: y.tril(-1) + y.diagonal(0, -2, -1).log().diag_embed(),
)


def _sign(value: Any) -> Any:
    return value.sign() if isinstance(value, Tensor) else (value > 0) - (value < 0)


class AffineTransform(_Ours):
    """`loc + scale * x`."""

    def __init__(self, loc: Any, scale: Any, event_dim: int = 0, cache_size: int = 0) -> None:
        super().__init__(cache_size)
        self.loc, self.scale, self._event_dim = loc, scale, event_dim

    domain = codomain = _formula(lambda self: _widened(real, self._event_dim))
    sign = _formula(lambda self: _sign(self.scale))

    def _call(self, x: Tensor) -> Any:
        return self.loc + self.scale * x

    def _inverse(self, y: Tensor) -> Any:
        return (y - self.loc) / self.scale

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        return _sum_rightmost(broadcast_all(x, self.scale)[1].abs().log(), self._event_dim)

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return broadcast_shapes(shape, *(getattr(x, "shape", ()) for x in (self.loc, self.scale)))

    inverse_shape = forward_shape


class PowerTransform(_Ours):
    """`x ** exponent`."""

    domain = codomain = positive
    sign = _formula(lambda self: self.exponent.sign())

    def __init__(self, exponent: Any, cache_size: int = 0) -> None:
        super().__init__(cache_size)
        (self.exponent,) = broadcast_all(exponent)

    def _call(self, x: Tensor) -> Any:
        return x**self.exponent

    def _inverse(self, y: Tensor) -> Any:
        return y ** (1 / self.exponent)

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        return (self.exponent * y / x).abs().log()

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return broadcast_shapes(shape, self.exponent.shape)

    inverse_shape = forward_shape


class ReshapeTransform(_Ours):
    """Gives the last dimensions another shape."""

    def __init__(
        self, in_shape: Sequence[int], out_shape: Sequence[int], cache_size: int = 0
    ) -> None:
        super().__init__(cache_size)
        self.in_shape, self.out_shape = Size(in_shape), Size(out_shape)
        if self.in_shape.numel() != self.out_shape.numel():
            raise ValueError("in_shape and out_shape must have as many elements")

    domain = _formula(lambda self: independent(real, len(self.in_shape)))
    codomain = _formula(lambda self: independent(real, len(self.out_shape)))

    def _call(self, x: Tensor) -> Any:
        return x.reshape(self.forward_shape(x.shape))

    def _inverse(self, y: Tensor) -> Any:
        return y.reshape(self.inverse_shape(y.shape))

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        return x.new_zeros(x.shape[: x.ndim - len(self.in_shape)])

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return _with_end(shape, self.in_shape, self.out_shape)

    def inverse_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return _with_end(shape, self.out_shape, self.in_shape)


def _with_end(shape: Sequence[int], old: Size, new: Size) -> Size:
    if (start := len(shape) - len(old)) < 0 or tuple(shape[start:]) != old:
        raise ValueError(f"the shape {list(shape)} does not end in {list(old)}")
    return Size(shape[:start]) + new


def _centred(x: Tensor) -> Tensor:
    """Shifted so that zeros break the stick evenly."""
    return x - top.arange(x.size(-1), 0, -1).to(x).log()


class StickBreakingTransform(_Ours):
    """Probabilities of one class more than there are numbers, each a share of what is left."""

    domain, codomain = constraints.real_vector, constraints.simplex

    def _call(self, x: Tensor) -> Any:
        shares, pad = _inside(_centred(x).sigmoid()), nn_functional.pad
        return pad(shares, (0, 1), value=1) * pad((1 - shares).cumprod(-1), (1, 0), value=1)

    def _inverse(self, y: Tensor) -> Any:
        left = (1 - y[..., :-1].cumsum(-1)).clamp_min(finfo(y.dtype).tiny)
        return -_centred(left.log() - y[..., :-1].log())

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        return (_log_sigmoid(-_centred(x)) + y[..., :-1].log()).sum(-1)

    def forward_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return Size([*shape[:-1], shape[-1] + 1])

    def inverse_shape(self, shape: Sequence[int]) -> Sequence[int]:
        return Size([*shape[:-1], shape[-1] - 1])


class CumulativeDistributionTransform(_Ours):
    """A distribution's `cdf`."""

    codomain, sign = constraints.unit_interval, 1
    domain = _formula(lambda self: self.distribution.support)

    def __init__(self, distribution: Any, cache_size: int = 0) -> None:
        super().__init__(cache_size)
        self.distribution = distribution

    def _call(self, x: Tensor) -> Any:
        return self.distribution.cdf(x)

    def _inverse(self, y: Tensor) -> Any:
        return self.distribution.icdf(y)

    def log_abs_det_jacobian(self, x: Tensor, y: Tensor) -> Any:
        return self.distribution.log_prob(x)
