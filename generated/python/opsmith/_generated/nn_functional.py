# Generated from the registry by `make generate`. Do not edit.
from opsmith._core import namespace as _namespace

globals().update(_namespace("nn.functional"))
__all__ = list(_namespace("nn.functional"))
