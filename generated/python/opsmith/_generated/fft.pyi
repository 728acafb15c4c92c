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
    """The Fourier transform along one dimension.\n\nn: The length to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def fft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The Fourier transform along two dimensions.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def fftfreq(
    n: builtins.int, d: builtins.float = 1.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The frequency of each term of `fft`, for `n` samples that are `d` apart.\n\nn: The length of the signal."""

def fftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The Fourier transform along any number of dimensions.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def fftshift(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """Moves the zero frequency to the centre."""

def hfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The real transform of a signal with Hermitian symmetry, given its first half.\n\nn: The length of the result, by default `2 * (m - 1)` for an input of `m`.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def hfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The real two-dimensional transform of a signal with Hermitian symmetry.\n\ns: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def hfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The real n-dimensional transform of a signal with Hermitian symmetry.\n\ns: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def ifft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `fft`.\n\nn: The length to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def ifft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `fft2`.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def ifftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `fftn`.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def ifftshift(
    input: Tensor, dim: builtins.int | Sequence[builtins.int] | None = None, *,
    out: Tensor | None = None) -> Tensor:
    """The inverse of `fftshift`."""

def ihfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `hfft`.\n\nn: The length to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def ihfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `hfft2`.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def ihfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `hfftn`.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def irfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `rfft`.\n\nn: The length of the result, by default `2 * (m - 1)` for an input of `m`.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def irfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `rfft2`.\n\ns: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def irfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The inverse of `rfftn`.\n\ns: The result's length along each of `dim`. By default the last is `2 * (m - 1)` for an input of `m`.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def rfft(
    input: Tensor, n: builtins.int | None = None, dim: builtins.int = -1,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The non-negative frequencies of a real signal's transform.\n\nn: The length to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def rfft2(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] = (-2, -1),
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The two-dimensional transform of a real signal, halved along the last dimension.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

def rfftfreq(
    n: builtins.int, d: builtins.float = 1.0, *, dtype: _core.dtype | None = None,
    layout: _core.layout | None = None,
    device: _core.device | builtins.str | builtins.int | None = None,
    pin_memory: builtins.bool | None = None, requires_grad: builtins.bool = False,
    out: Tensor | None = None) -> Tensor:
    """The frequency of each term of `rfft`, for `n` samples that are `d` apart.\n\nn: The length of the signal."""

def rfftn(
    input: Tensor, s: builtins.int | Sequence[builtins.int] | None = None,
    dim: builtins.int | Sequence[builtins.int] | None = None,
    norm: builtins.str | None = None, *, out: Tensor | None = None) -> Tensor:
    """The n-dimensional transform of a real signal, halved along the last dimension.\n\ns: The length, along each of `dim`, to which the input is cut, or padded with zeros.\n\nnorm: Which direction is divided by the length: \"backward\", the default, or \"forward\". With \"ortho\", each is divided by its root."""

