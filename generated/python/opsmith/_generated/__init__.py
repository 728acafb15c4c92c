# Generated from the registry by `make generate`. Do not edit.
"""Importing a family's extension module offers its ops to `opsmith._core`."""

from opsmith import _core

from . import (
    _accelerator,
    _activations,
    _arithmetic,
    _autograd,
    _cached_recurrent,
    _comparison,
    _complex_numbers,
    _conversion,
    _creation,
    _cuda_devices,
    _cuda_kernels,
    _cuda_streams,
    _distributed,
    _fft,
    _foreach,
    _indexing,
    _joining,
    _layers,
    _linalg,
    _losses,
    _nccl,
    _products,
    _random,
    _recurrent,
    _reductions,
    _resampling,
    _runtime,
    _sorting,
    _special,
    _squared_relu,
    _tensor,
    _transcendental,
    _view_copies,
    _views,
)

_core.link()
