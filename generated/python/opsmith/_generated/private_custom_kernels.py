# Generated from the registry. Do not edit.
from opsmith._core import namespace as _namespace
from opsmith._generated import _custom_kernels

__all__ = list(_namespace("private_custom_kernels"))
globals().update(_namespace("private_custom_kernels"))
