# Generated from the registry. Do not edit.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
import builtins
from collections.abc import Sequence
from typing import Any, Self, TypeVar, overload, type_check_only

import opsmith._core as _core
import opsmith.return_types as return_types
from opsmith._core import Generator, Handle, Tensor, memory_format

__all__ = [
    "fft", "fft2", "fftfreq", "fftn", "fftshift", "hfft", "hfft2", "hfftn", "ifft", "ifft2",
    "ifftn", "ifftshift", "ihfft", "ihfft2", "ihfftn", "irfft", "irfft2", "irfftn", "rfft", "rfft2",
    "rfftfreq", "rfftn"]

def fft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The Fourier transform along one dimension."""

def fft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The Fourier transform along two dimensions."""

def fftfreq(
    n: builtins.int, d: builtins.float = 1.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The frequency of each term of `fft`, for `n` samples that are `d` apart."""

def fftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The Fourier transform along any number of dimensions."""

def fftshift(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Moves the zero frequency to the centre."""

def hfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The real transform of a signal with Hermitian symmetry, given its first half."""

def hfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The real two-dimensional transform of a signal with Hermitian symmetry."""

def hfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The real n-dimensional transform of a signal with Hermitian symmetry."""

def ifft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `fft`."""

def ifft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `fft2`."""

def ifftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `fftn`."""

def ifftshift(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The inverse of `fftshift`."""

def ihfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `hfft`."""

def ihfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `hfft2`."""

def ihfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `hfftn`."""

def irfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `rfft`."""

def irfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `rfft2`."""

def irfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `rfftn`."""

def rfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The non-negative frequencies of a real signal's transform."""

def rfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The two-dimensional transform of a real signal, halved along the last dimension."""

def rfftfreq(
    n: builtins.int, d: builtins.float = 1.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The frequency of each term of `rfft`, for `n` samples that are `d` apart."""

def rfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The n-dimensional transform of a real signal, halved along the last dimension."""

