# Generated from the registry. Do not edit.
from opsmith._core import namespace as _namespace

__all__ = list(_namespace("opsmith"))
globals().update(_namespace("opsmith"))
