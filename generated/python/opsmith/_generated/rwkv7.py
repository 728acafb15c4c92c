# Generated from the registry. Do not edit.
from opsmith._core import namespace as _namespace
from opsmith._generated import _rwkv7

__all__ = list(_namespace("rwkv7"))
globals().update(_namespace("rwkv7"))
