"""NumPy's and SciPy's numerical functions that are made of several opcodes."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opsmith.tape._arrays import operation, where
from opsmith.tape._norm import norm
from opsmith.tape._special import SPECIAL, ldexp, sinc

# Ufuncs, by name.
COMPOSED: dict[str, Callable[..., Any]] = {
    "positive": lambda a: a,
    "conjugate": lambda a: a,
    "square": lambda a: a * a,
    "clip": lambda a, low, high: np.minimum(np.maximum(a, low), high),
    "fmax": lambda a, b: where((a >= b) | (b != b), a, b),
    "fmin": lambda a, b: where((a <= b) | (b != b), a, b),
    "heaviside": lambda a, b: where(a == 0, b, np.maximum(np.sign(a), 0)),
    "ldexp": ldexp,
    "signbit": lambda a: np.copysign(1, a) < 0,
    "divmod": lambda a, b: (np.floor_divide(a, b), a % b),
    "modf": lambda a: (operation("fract", a), np.trunc(a)),
    "deg2rad": lambda a: a * (math.pi / 180),
    "radians": lambda a: a * (math.pi / 180),
    "rad2deg": lambda a: a * (180 / math.pi),
    "degrees": lambda a: a * (180 / math.pi),
    "isnan": lambda a: a != a,
    "isinf": lambda a: abs(a) == np.inf,
    "isfinite": lambda a: abs(a) < np.inf,
    "logical_not": lambda a: a == 0,
    "logical_and": lambda a, b: (a != 0) * (b != 0),
    "logical_or": lambda a, b: np.maximum(a != 0, b != 0),
    "logical_xor": lambda a, b: (a != 0) != (b != 0),
    **SPECIAL,
}
LOGICAL = {"invert": "not", "bitwise_and": "and", "bitwise_or": "or", "bitwise_xor": "xor"}
COMPOSED |= {name: COMPOSED[f"logical_{word}"] for name, word in LOGICAL.items()}
# Functions that are not ufuncs. Each takes the arguments that NumPy's does.
FUNCTIONS: dict[Callable[..., Any], Callable[..., Any]] = {np.sinc: sinc, np.linalg.norm: norm}
