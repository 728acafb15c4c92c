# Generated from the registry. Do not edit.
from opsmith._core import namespace as _namespace
from opsmith._generated import _sparse

__all__ = list(_namespace("sparse"))
globals().update(_namespace("sparse"))
