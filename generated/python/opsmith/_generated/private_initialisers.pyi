# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "init_constant_", "init_dirac_", "init_eye_", "init_gain", "init_kaiming_normal_",
    "init_kaiming_uniform_", "init_normal_", "init_orthogonal_", "init_sparse_",
    "init_trunc_normal_", "init_uniform_", "init_xavier_normal_", "init_xavier_uniform_"]

def init_constant_(input: Tensor, value: builtins.complex | Tensor) -> Tensor:
    """One value everywhere."""

def init_dirac_(input: Tensor, groups: builtins.int = 1) -> Tensor:
    """A convolution's weight that passes on as many channels of each group as it can.\n\ngroups: That of the convolution."""

def init_eye_(input: Tensor) -> Tensor:
    """The identity matrix."""

def init_gain(nonlinearity: builtins.str, slope: builtins.float | None = None) -> builtins.float:
    """The factor that keeps activations' variance steady through `linear`, `sigmoid`, `tanh`, `relu`, `leaky_relu`, `selu` or a convolution such as `conv2d`.\n\nslope: The negative slope of `leaky_relu`, by default 0.01."""

def init_kaiming_normal_(
    input: Tensor, a: builtins.float = 0.0, mode: builtins.str = "fan_in",
    nonlinearity: builtins.str = "leaky_relu", generator: Generator | None = None) -> Tensor:
    """Normal values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.\n\nmode: \"fan_in\" keeps the variance of activations steady, and \"fan_out\" that of gradients.\n\nnonlinearity: The activation that follows, as `init_gain` names it."""

def init_kaiming_uniform_(
    input: Tensor, a: builtins.float = 0.0, mode: builtins.str = "fan_in",
    nonlinearity: builtins.str = "leaky_relu", generator: Generator | None = None) -> Tensor:
    """Uniform values whose variance is set by `fan_in` or `fan_out`, and the rectifier's slope `a`.\n\nmode: \"fan_in\" keeps the variance of activations steady, and \"fan_out\" that of gradients.\n\nnonlinearity: The activation that follows, as `init_gain` names it."""

def init_normal_(
    input: Tensor, mean: builtins.float = 0.0, std: builtins.float = 1.0,
    generator: Generator | None = None) -> Tensor:
    """Normal values."""

def init_orthogonal_(
    input: Tensor, gain: builtins.float = 1.0, generator: Generator | None = None) -> Tensor:
    """A random matrix with orthonormal rows or columns. Later dimensions count as columns.\n\ngain: A factor for the values, such as `init_gain` gives."""

def init_sparse_(
    input: Tensor, sparsity: builtins.float, std: builtins.float = 0.01,
    generator: Generator | None = None) -> Tensor:
    """A matrix of normal values, with that share of each column set to zero. The default generator chooses which."""

def init_trunc_normal_(
    input: Tensor, mean: builtins.float = 0.0, std: builtins.float = 1.0,
    a: builtins.float = -2.0, b: builtins.float = 2.0,
    generator: Generator | None = None) -> Tensor:
    """Normal values that lie from `a` to `b`."""

def init_uniform_(
    input: Tensor, a: builtins.float = 0.0, b: builtins.float = 1.0,
    generator: Generator | None = None) -> Tensor:
    """Uniform values from `a` to `b`."""

def init_xavier_normal_(
    input: Tensor, gain: builtins.float = 1.0, generator: Generator | None = None) -> Tensor:
    """Normal values whose variance is set by the fan-in and the fan-out.\n\ngain: A factor for the values, such as `init_gain` gives."""

def init_xavier_uniform_(
    input: Tensor, gain: builtins.float = 1.0, generator: Generator | None = None) -> Tensor:
    """Uniform values whose variance is set by the fan-in and the fan-out.\n\ngain: A factor for the values, such as `init_gain` gives."""

