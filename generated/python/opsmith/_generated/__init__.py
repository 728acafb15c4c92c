# Generated from the registry. Do not edit.
"""Importing a family's extension module offers its ops to `opsmith._core`."""

import opsmith._core as _core

from . import _accelerator
from . import _activations
from . import _arithmetic
from . import _autograd
from . import _cached_recurrent
from . import _comparison
from . import _complex_numbers
from . import _conversion
from . import _creation
from . import _cuda_devices
from . import _cuda_kernels
from . import _cuda_streams
from . import _distributed
from . import _fft
from . import _foreach
from . import _indexing
from . import _joining
from . import _layers
from . import _linalg
from . import _losses
from . import _nccl
from . import _products
from . import _random
from . import _recurrent
from . import _reductions
from . import _resampling
from . import _runtime
from . import _sorting
from . import _sparse
from . import _special
from . import _squared_relu
from . import _tensor
from . import _transcendental
from . import _view_copies
from . import _views

_core.link()
