"""Importing this offers the ops that have kernels of their own to PyTorch programs.

Each becomes `torch.ops.opsmith.<name>`, and RWKV-7's also `torch.ops.rwkv7_wkv_fp16_v2.<name>`.
Albatross's extension has that namespace too, so a process can load only one of the two.
"""

import torch  # noqa: F401

from opsmith._generated import private_custom_kernels as _native

__all__: list[str] = []

try:
    _native.register_torch_ops()
except RuntimeError as _error:
    raise ImportError(f"opsmith's ops cannot be offered to PyTorch: {_error}") from None
