"""`fill_uninitialized_memory`: whether deterministic algorithms fill what `empty` returns."""

import sys

from opsmith._switches import Switch, Switches


class _Deterministic(Switches):
    fill_uninitialized_memory = Switch()


_prefix = "deterministic"
sys.modules[__name__].__class__ = _Deterministic
