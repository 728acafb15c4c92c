"""Normal distributions over vectors."""

from typing import Any

from opsmith._compositions import broadcast_shapes
from opsmith._core import Tensor
from opsmith._generated import linalg, top
from opsmith.distributions import constraints
from opsmith.distributions._continuous import _HALF_LOG_TAU
from opsmith.distributions._distribution import Distribution, _checked, _noise, _Shape
from opsmith.distributions.utils import _formula, lazy_property


def _times(matrix: Tensor, vectors: Tensor) -> Tensor:
    return (matrix @ vectors[..., None])[..., 0]


def _whitened_squares(root: Tensor, vectors: Tensor) -> Tensor:
    """The squared length of each vector, once divided by the lower triangle `root`."""
    if root.ndim == 2:  # One solve then serves them all.
        rows = linalg.solve_triangular(
            root.mT, vectors.reshape(-1, len(root)), upper=True, left=False
        )
        return rows.square().sum(-1).view(vectors.shape[:-1])
    return linalg.solve_triangular(root, vectors[..., None], upper=False).square().sum([-2, -1])


def _log_volume(root: Tensor) -> Tensor:
    return root.diagonal(0, -2, -1).log().sum(-1)


class _Gaussian(Distribution):
    support, has_rsample = constraints.real_vector, True
    loc: Tensor
    _unbroadcasted_scale_tril: Any
    mean = mode = _formula(lambda self: self.loc)

    @lazy_property
    def scale_tril(self) -> Any:
        return self._unbroadcasted_scale_tril.expand(self.batch_shape + self.event_shape * 2)

    @lazy_property
    def covariance_matrix(self) -> Any:
        return self.scale_tril @ self.scale_tril.mT

    @lazy_property
    def precision_matrix(self) -> Tensor:
        return top.cholesky_inverse(self.scale_tril)

    def expand(self, batch_shape: _Shape, _instance: Any = None) -> Any:
        wide = super().expand(batch_shape, _instance)
        for name in {
            "scale_tril",
            "covariance_matrix",
            "precision_matrix",
        } - self.arg_constraints.keys():
            vars(wide).pop(name, None)
        return wide


class MultivariateNormal(_Gaussian):
    """Give one of the covariance, its inverse, or its lower Cholesky factor, which costs least."""

    arg_constraints = {
        "loc": constraints.real_vector,
        "covariance_matrix": constraints.positive_definite,
        "precision_matrix": constraints.positive_definite,
        "scale_tril": constraints.lower_cholesky,
    }
    variance = _formula(lambda self: self.scale_tril.square().sum(-1))

    def __init__(
        self,
        loc: Tensor,
        covariance_matrix: Tensor | None = None,
        precision_matrix: Tensor | None = None,
        scale_tril: Tensor | None = None,
        validate_args: bool | None = None,
    ) -> None:
        forms = zip(
            list(self.arg_constraints)[1:],
            (covariance_matrix, precision_matrix, scale_tril),
            strict=False,
        )
        if len(given := [(name, matrix) for name, matrix in forms if matrix is not None]) != 1:
            raise ValueError(
                "give exactly one of covariance_matrix, precision_matrix and scale_tril"
            )
        name, matrix = given[0]
        if loc.ndim < 1 or matrix.ndim < 2:
            raise ValueError(f"loc must have at least one dimension, and {name} two")
        batch = broadcast_shapes(loc.shape[:-1], matrix.shape[:-2])
        self.loc, vars(self)[name] = loc.expand(*batch, -1), matrix.expand(*batch, -1, -1)
        super().__init__(batch, loc.shape[-1:], validate_args)
        if precision_matrix is not None:
            # With the variables in reverse order, the inverse of the factor is lower again.
            inverse = linalg.cholesky(matrix.flip(-2, -1)).flip(-2, -1).mT
            matrix = linalg.solve_triangular(inverse, top.eye(loc.size(-1)).to(matrix), upper=False)
        self._unbroadcasted_scale_tril = (
            matrix if covariance_matrix is None else linalg.cholesky(matrix)
        )

    def entropy(self) -> Tensor:
        volume = _log_volume(self._unbroadcasted_scale_tril).expand(self.batch_shape)
        return volume + self.event_shape[0] * (0.5 + _HALF_LOG_TAU)

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        noise = _noise(self, sample_shape, self.loc).normal_()
        return self.loc + _times(self._unbroadcasted_scale_tril, noise)

    def log_prob(self, value: Tensor) -> Tensor:
        root = self._unbroadcasted_scale_tril
        squares = _whitened_squares(root, _checked(self, value) - self.loc)
        return squares / -2 - _log_volume(root) - self.event_shape[0] * _HALF_LOG_TAU


class LowRankMultivariateNormal(_Gaussian):
    """Its covariance is `cov_factor @ cov_factor.T` plus a diagonal, and is never formed."""

    arg_constraints = {
        "loc": constraints.real_vector,
        "cov_factor": constraints.independent(constraints.real, 2),
        "cov_diag": constraints.independent(constraints.positive, 1),
    }
    variance = _formula(lambda self: self.cov_factor.square().sum(-1) + self.cov_diag)

    def __init__(
        self, loc: Tensor, cov_factor: Tensor, cov_diag: Tensor, validate_args: bool | None = None
    ) -> None:
        if loc.ndim < 1 or not loc.shape[-1:] == cov_factor.shape[-2:-1] == cov_diag.shape[-1:]:
            raise ValueError("loc, cov_diag and the columns of cov_factor must have one length")
        batch = broadcast_shapes(loc.shape[:-1], cov_factor.shape[:-2], cov_diag.shape[:-1])
        self.loc, self.cov_diag = loc.expand(*batch, -1), cov_diag.expand(*batch, -1)
        self.cov_factor = cov_factor.expand(*batch, -1, -1)
        super().__init__(batch, loc.shape[-1:], validate_args)
        # Woodbury's identity leaves only this small matrix to invert.
        small = cov_factor.mT / cov_diag[..., None, :] @ cov_factor
        self._capacitance_tril = linalg.cholesky(small + top.eye(small.size(-1)).to(small))

    @lazy_property
    def _unbroadcasted_scale_tril(self) -> Tensor:
        return linalg.cholesky(self.cov_factor @ self.cov_factor.mT + self.cov_diag.diag_embed())

    def entropy(self) -> Tensor:
        volume = _log_volume(self._capacitance_tril) + self.cov_diag.log().sum(-1) / 2
        return volume + self.event_shape[0] * (0.5 + _HALF_LOG_TAU)

    def rsample(self, sample_shape: _Shape = ()) -> Tensor:
        shared = self.loc.new_empty(
            *sample_shape, *self.batch_shape, self.cov_factor.size(-1)
        ).normal_()
        own = _noise(self, sample_shape, self.loc).normal_()
        return self.loc + _times(self.cov_factor, shared) + self.cov_diag.sqrt() * own

    def log_prob(self, value: Tensor) -> Tensor:
        offset = _checked(self, value) - self.loc
        explained = _whitened_squares(
            self._capacitance_tril, _times(self.cov_factor.mT, offset / self.cov_diag)
        )
        squares = (offset.square() / self.cov_diag).sum(-1) - explained
        return (self.event_shape[0] - squares) / 2 - self.entropy()
