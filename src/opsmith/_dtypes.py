"""The dtypes' other names, and their limits."""

import builtins
import math

from opsmith._core import dtype
from opsmith._generated import constants, top

__all__ = ["cdouble", "cfloat", "chalf", "double", "e", "finfo", "float", "half", "iinfo", "inf"]
__all__ += ["int", "long", "nan", "newaxis", "pi", "short"]

half, float, double = constants.float16, constants.float32, constants.float64
chalf, cfloat, cdouble = constants.complex32, constants.complex64, constants.complex128
short, int, long = constants.int16, constants.int32, constants.int64
e, pi, inf, nan, newaxis = math.e, math.pi, math.inf, math.nan, None

# The fraction bits, and the exponents of the smallest and the largest normal numbers.
_FORMATS = {
    constants.float8_e5m2: (2, -14, 15),
    constants.float8_e4m3fn: (3, -6, 8),
    constants.float8_e5m2fnuz: (2, -15, 15),
    constants.float8_e4m3fnuz: (3, -7, 7),
    constants.float8_e8m0fnu: (0, -127, 127),
    constants.bfloat16: (7, -126, 127),
    half: (10, -14, 15),
    float: (23, -126, 127),
    double: (52, -1022, 1023),
}
_PARTS = {chalf: half, cfloat: float, cdouble: double}


def _name(kind: dtype) -> str:
    return str(kind).removeprefix("opsmith.")


class finfo:
    """The limits of a floating-point dtype, or of a complex one's parts."""

    def __init__(self, type: dtype | None = None) -> None:
        kind = top.get_default_dtype() if type is None else _PARTS.get(type, type)
        if kind not in _FORMATS:
            raise TypeError(f"finfo() needs a floating-point dtype, not {kind}; see iinfo")
        fraction, lowest, highest = _FORMATS[kind]
        self.dtype = _name(kind)
        self.bits = 8 * kind.itemsize
        self.eps = math.ldexp(1, -fraction)
        # This one format spends its largest fraction on NaN.
        self.max = math.ldexp(2 - self.eps * (1 + (kind is constants.float8_e4m3fn)), highest)
        self.min = -self.max if kind.is_signed else math.ldexp(1, lowest)
        self.tiny = self.smallest_normal = math.ldexp(1, lowest)
        self.resolution = 10.0 ** -builtins.int(fraction * math.log10(2))

    def __repr__(self) -> str:
        return f"finfo(min={self.min:g}, max={self.max:g}, eps={self.eps:g}, dtype={self.dtype})"


class iinfo:
    """The limits of an integer dtype."""

    def __init__(self, type: dtype) -> None:
        if not isinstance(type, dtype) or "int" not in _name(type):
            raise TypeError(f"iinfo() needs an integer dtype, not {type}; see finfo")
        self.dtype = _name(type)
        self.bits = 8 * type.itemsize
        self.max = (1 << (self.bits - type.is_signed)) - 1
        self.min = -self.max - 1 if type.is_signed else 0

    def __repr__(self) -> str:
        return f"iinfo(min={self.min}, max={self.max}, dtype={self.dtype})"
