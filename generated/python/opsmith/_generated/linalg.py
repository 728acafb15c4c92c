# Generated from the registry by `make generate`. Do not edit.
from opsmith._core import namespace as _namespace

globals().update(_namespace("linalg"))
__all__ = list(_namespace("linalg"))
