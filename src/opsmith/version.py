"""opsmith's version, and that of the CUDA toolkit which libtorch was built with."""

import re

from opsmith._build import TORCH_VERSION, VERSION

__all__ = ["__version__", "cuda", "hip"]

__version__ = VERSION
_toolkit = re.search(r"\+cu(\d+)(\d)", TORCH_VERSION)
cuda: str | None = ".".join(_toolkit.groups()) if _toolkit else None
hip: str | None = None
