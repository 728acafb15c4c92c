"""Weight and spectral normalisation: their arithmetic, and their forms as hooks."""

from typing import Any, TypeVar

from opsmith._core import Tensor
from opsmith._generated import linalg, nn_functional
from opsmith._modes import no_grad
from opsmith.nn._module import Module
from opsmith.nn._parameter import Parameter

_M = TypeVar("_M", bound=Module)


def _lengths(weight: Tensor, dim: int | None) -> Tensor:
    """The norm of each slice along `dim`, or of the whole."""
    if dim in (None, -1):
        return linalg.vector_norm(weight)
    others = [d for d in range(weight.ndim) if d != range(weight.ndim)[dim or 0]]
    return linalg.vector_norm(weight, 2, others, True) if others else weight.abs()


def _scaled(lengths: Tensor, direction: Tensor, dim: int | None) -> Tensor:
    return direction * (lengths / _lengths(direction, dim))


def _output_dim(module: Module, dim: int | None) -> int:
    return int(getattr(module, "transposed", False)) if dim is None else dim


def _as_matrix(weight: Tensor, dim: int) -> Tensor:
    return weight.movedim(dim, 0).reshape(weight.size(dim), -1)


def _unit(vector: Tensor, eps: float) -> Tensor:
    return nn_functional.normalize(vector, dim=0, eps=eps)


def _random_vectors(matrix: Tensor, eps: float) -> list[Tensor]:
    return [_unit(matrix.new_empty(size).normal_(), eps) for size in matrix.shape]


def _stretch(matrix: Tensor, left: Tensor, right: Tensor) -> Tensor:
    # The copies let a second call change the vectors before this one's backward pass.
    return left.clone().vdot(matrix.mv(right.clone()))


class _Recomputed:
    """A hook that sets the attribute `name` before each call."""

    name: str

    def compute_weight(self, module: Module, is_training: bool = False) -> Tensor:
        raise NotImplementedError

    def __call__(self, module: Module, inputs: Any) -> None:
        setattr(module, self.name, self.compute_weight(module, module.training))


class WeightNorm(_Recomputed):
    __module__ = "opsmith.nn.utils"

    def __init__(self, name: str, dim: int | None) -> None:
        self.name, self.dim = name, dim

    def compute_weight(self, module: Module, is_training: bool = False) -> Tensor:
        return _scaled(*(getattr(module, f"{self.name}_{part}") for part in "gv"), self.dim)  # type: ignore[call-arg]


class SpectralNorm(_Recomputed):
    __module__ = "opsmith.nn.utils"

    def __init__(self, name: str, n_power_iterations: int, dim: int, eps: float) -> None:
        if n_power_iterations <= 0:
            raise ValueError(f"n_power_iterations must be positive, but is {n_power_iterations}")
        self.name, self.n_power_iterations, self.dim, self.eps = name, n_power_iterations, dim, eps

    def compute_weight(self, module: Module, is_training: bool = False) -> Tensor:
        weight, left, right = (getattr(module, f"{self.name}_{x}") for x in ("orig", "u", "v"))
        matrix = _as_matrix(weight, self.dim)
        with no_grad():
            for _ in range(self.n_power_iterations * is_training):
                right.copy_(_unit(matrix.mH.mv(left), self.eps))
                left.copy_(_unit(matrix.mv(right), self.eps))
        return weight / _stretch(matrix, left, right)  # type: ignore[no-any-return]


def _taken(module: Module, name: str) -> Parameter:
    if module._parameters.get(name) is None:
        raise RuntimeError(f"{type(module).__name__} has no parameter '{name}', or has normed it")
    weight: Parameter = module._parameters[name]
    weight.shape  # noqa: B018  A lazy parameter has none, and says so.
    delattr(module, name)
    return weight


def _remove(module: _M, name: str, kind: type[_Recomputed], parts: tuple[str, ...]) -> _M:
    for key, hook in module._forward_pre_hooks.items():
        if isinstance(hook, kind) and hook.name == name:
            weight = hook.compute_weight(module)
            for part in parts:
                delattr(module, f"{name}_{part}")
            setattr(module, name, Parameter(weight))
            del module._forward_pre_hooks[key]
            return module
    raise ValueError(f"'{name}' has no {kind.__name__} in this {type(module).__name__}")


def weight_norm(module: _M, name: str = "weight", dim: int | None = 0) -> _M:
    """Trains a weight's lengths along `dim`, `<name>_g`, apart from its direction, `<name>_v`."""
    weight, hook = _taken(module, name), WeightNorm(name, dim)
    module.register_parameter(f"{name}_g", Parameter(_lengths(weight, dim)))
    module.register_parameter(f"{name}_v", Parameter(weight))
    hook(module, ())
    module.register_forward_pre_hook(hook)
    return module


def remove_weight_norm(module: _M, name: str = "weight") -> _M:
    """Makes the weight a plain parameter again."""
    return _remove(module, name, WeightNorm, ("g", "v"))


def spectral_norm(
    module: _M,
    name: str = "weight",
    n_power_iterations: int = 1,
    eps: float = 1e-12,
    dim: int | None = None,
) -> _M:
    """Divides `<name>_orig` by its largest singular value, which each call in training refines."""
    hook = SpectralNorm(name, n_power_iterations, _output_dim(module, dim), eps)
    weight = _taken(module, name)
    module.register_parameter(f"{name}_orig", weight)
    for part, vector in zip(
        "uv", _random_vectors(_as_matrix(weight.data, hook.dim), eps), strict=True
    ):
        module.register_buffer(f"{name}_{part}", vector)
    setattr(module, name, weight.data)
    module.register_forward_pre_hook(hook)
    return module


def remove_spectral_norm(module: _M, name: str = "weight") -> _M:
    """Makes the weight a plain parameter again."""
    return _remove(module, name, SpectralNorm, ("orig", "u", "v"))
