"""RWKV-7's WKV recurrence, on the CPU and CUDA. docs/rwkv7.md gives its mathematics."""

from opsmith._generated.rwkv7 import *
from opsmith._generated.rwkv7 import __all__ as __all__
