# Generated from the registry. Do not edit.
from opsmith._core import namespace as _namespace
from opsmith._generated import _plan

__all__ = list(_namespace("private_plan"))
globals().update(_namespace("private_plan"))
