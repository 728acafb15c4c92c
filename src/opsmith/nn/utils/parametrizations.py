"""Ready-made parametrisations of a weight."""

import functools
from typing import Any

import opsmith.nn.utils._norms as _norms
from opsmith._core import Tensor
from opsmith._generated import linalg, top
from opsmith._modes import no_grad
from opsmith.nn._module import Module
from opsmith.nn.utils.parametrize import register_parametrization

__all__ = ["orthogonal", "spectral_norm", "weight_norm"]


class _WeightNorm(Module):
    def __init__(self, dim: int | None) -> None:
        super().__init__()
        self.dim = dim

    def forward(self, weight_g: Tensor, weight_v: Tensor) -> Tensor:
        return _norms._scaled(weight_g, weight_v, self.dim)

    def right_inverse(self, weight: Tensor) -> tuple[Tensor, Tensor]:
        return _norms._lengths(weight, self.dim), weight


def _rename_old_keys(name: str, state_dict: dict[str, Any], prefix: str, *_: Any) -> None:
    for number, part in enumerate("gv"):
        if (key := f"{prefix}{name}_{part}") in state_dict:
            state_dict[f"{prefix}parametrizations.{name}.original{number}"] = state_dict.pop(key)


def weight_norm(module: Module, name: str = "weight", dim: int | None = 0) -> Module:
    """Trains a weight's lengths along `dim` apart from its direction.

    It also loads what was saved under `nn.utils.weight_norm`.
    """
    register_parametrization(module, name, _WeightNorm(dim), unsafe=True)
    module._register_load_state_dict_pre_hook(functools.partial(_rename_old_keys, name))
    return module


class _SpectralNorm(Module):
    def __init__(self, weight: Tensor, n_power_iterations: int, dim: int, eps: float) -> None:
        super().__init__()
        if n_power_iterations <= 0:
            raise ValueError(f"n_power_iterations must be positive, but is {n_power_iterations}")
        self.n_power_iterations, self.dim, self.eps = n_power_iterations, dim, eps
        if weight.ndim > 1:
            matrix = _norms._as_matrix(weight.detach(), dim)
            for name, vector in zip(("_u", "_v"), _norms._random_vectors(matrix, eps), strict=True):
                self.register_buffer(name, vector)
            self._power_method(matrix, 15)

    @no_grad()
    def _power_method(self, matrix: Tensor, count: int) -> None:
        for _ in range(count):
            self._u.copy_(_norms._unit(matrix.mv(self._v), self.eps))
            self._v.copy_(_norms._unit(matrix.mH.mv(self._u), self.eps))

    def forward(self, weight: Tensor) -> Tensor:
        if weight.ndim == 1:
            return _norms._unit(weight, self.eps)
        matrix = _norms._as_matrix(weight, self.dim)
        self._power_method(matrix, self.n_power_iterations * self.training)
        return weight / _norms._stretch(matrix, self._u, self._v)

    def right_inverse(self, value: Tensor) -> Tensor:
        return value


def spectral_norm(
    module: Module,
    name: str = "weight",
    n_power_iterations: int = 1,
    eps: float = 1e-12,
    dim: int | None = None,
) -> Module:
    """Divides a weight by its largest singular value, which each use in training refines."""
    weight, along = getattr(module, name), _norms._output_dim(module, dim)
    return register_parametrization(
        module, name, _SpectralNorm(weight, n_power_iterations, along, eps)
    )


def _orthonormal(tall: Tensor) -> Tensor:
    """The Q of its QR factors whose R has a positive diagonal."""
    packed, scales = top.geqrf(tall)
    return (
        linalg.householder_product(packed, scales) * packed.diagonal(0, -2, -1).sgn()[..., None, :]
    )


class _Orthogonal(Module):
    """The weight is `base` times a rotation, which starts as none."""

    def __init__(self, orthogonal_map: str) -> None:
        super().__init__()
        self.orthogonal_map = orthogonal_map
        self.register_buffer("base", None)

    def forward(self, weight: Tensor) -> Tensor:
        if weight.size(-2) < weight.size(-1):
            return self.forward(weight.mT).mT
        rows, columns = weight.shape[-2:]
        if self.orthogonal_map == "householder":
            below = weight.tril(-1)
            rotation = linalg.householder_product(below, 2 / (1 + below.square().sum(-2)))
            rotation = rotation * weight.diagonal(0, -2, -1).int()[..., None, :]
        else:
            below = top.cat(
                [weight.tril(), weight.new_zeros(*weight.shape[:-1], rows - columns)], -1
            )
            skew, one = below - below.mH, top.eye(rows, dtype=weight.dtype, device=weight.device)
            is_cayley = self.orthogonal_map == "cayley"
            rotation = (
                linalg.solve(one - skew / 2, one + skew / 2) if is_cayley else skew.matrix_exp()
            )
        return self.base @ rotation[..., :columns]

    def right_inverse(self, value: Tensor) -> Tensor:
        tall = value.mT if value.size(-2) < value.size(-1) else value
        rest = top.randn(
            *tall.shape[:-1], tall.size(-2) - tall.size(-1), dtype=tall.dtype, device=tall.device
        )
        self.base = _orthonormal(top.cat([tall, rest], -1))
        start = top.zeros_like(value)
        start.diagonal(0, -2, -1).fill_(-1)
        return start


def orthogonal(module: Module, name: str = "weight", orthogonal_map: str | None = None) -> Module:
    """Keeps a matrix's columns, or a wide one's rows, orthonormal.

    `orthogonal_map` is "matrix_exp", "cayley" or "householder".
    """
    weight = getattr(module, name)
    if weight.ndim < 2:
        raise ValueError(f"'{name}' must be a matrix or a batch of them")
    is_plain = weight.size(-2) == weight.size(-1) or weight.is_complex()
    chosen = orthogonal_map or ("matrix_exp" if is_plain else "householder")
    if chosen not in ("matrix_exp", "cayley", *["householder"] * (not weight.is_complex())):
        raise ValueError(f"orthogonal_map cannot be {chosen!r} for this tensor")
    return register_parametrization(module, name, _Orthogonal(chosen), unsafe=True)
