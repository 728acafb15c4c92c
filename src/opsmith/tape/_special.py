"""Special functions that are made of several opcodes.

`graft(value, smooth)` gives each the value of NumPy or SciPy, whatever cases that takes, and the
derivatives of a form that neither cancels nor overflows.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from opsmith.tape._arrays import operation, symbolic, where

_graft = partial(operation, "graft")
_HIGHEST_ORDER = 170
# The highest power comes first. Sinc's has the terms for the longest Taylor series at |x| < 1.
_SINC_SERIES = [(-(math.pi**2)) ** k / math.factorial(2 * k + 1) for k in reversed(range(22))]
_STIRLING_SERIES = [-691 / 360360, 1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12]


def _recorded(x: Any) -> Any:
    """Symbols in place of any plain numbers, which would warn and raise at the edges."""
    return _graft(x, x)


def _horner(coefficients: list[float], x: Any) -> Any:
    total: Any = coefficients[0]
    for coefficient in coefficients[1:]:
        total = total * x + coefficient
    return total


def safe_exponent() -> Any:
    """2 to this power, or to its negative, is well within the range of the tape's dtype."""
    # The tape rounds its constants, so the condition holds only in float64.
    return operation("where", 2.0**-1000, 1000, 100)


def ldexp(a: Any, n: Any) -> Any:
    """Three steps cross the whole range. The largest comes last, so only one of them rounds."""
    most, steps = safe_exponent(), []
    for _ in range(3):
        steps.append(np.minimum(np.maximum(n, -most), most))
        n = n - steps[-1]
    for step in reversed(steps):
        a = a * np.exp2(step)
    return a


def sinc(x: Any) -> Any:
    x = _recorded(x)
    angle = math.pi * x
    quotient = np.sin(angle) / angle
    far = where(abs(angle) == math.inf, 0, quotient)
    near = _horner(_SINC_SERIES, x * x)
    return _graft(where(x * x == 0, 1, quotient), where(abs(x) < 1, near, far))


def _logit(p: Any) -> Any:
    return where(abs(p - 0.5) < 0.25, 2 * np.arctanh(2 * p - 1), np.log(p) - np.log1p(-p))


def _xlog1py(a: Any, b: Any) -> Any:
    a, b = _recorded(a), _recorded(b)
    product = a * np.log1p(b)
    return _graft(where((a == 0) & (b == b), 0, product), product)


def _rel_entr(a: Any, b: Any) -> Any:
    a, b = _recorded(a), _recorded(b)
    rough = np.log(a / b)
    far = where(abs(rough) < 80, rough, np.log(a) - np.log(b))
    inside = a * where(abs(rough) < 0.5, np.log1p((a - b) / b), far)
    outside = where((a == 0) & (b >= 0), 0, math.inf)
    value = where(((a <= 0) | (b <= 0)) & (a == a) & (b == b), outside, inside)
    return _graft(value, -operation("entr", a) - operation("xlogy", a, b))


def _betaln(a: Any, b: Any) -> Any:
    def is_pole(x: Any) -> Any:
        return (x <= 0) & (x == np.floor(x))

    def stirling_rest(x: Any) -> Any:
        return _horner(_STIRLING_SERIES, 1 / (x * x)) / x

    gammaln = partial(operation, "gammaln")
    a, b = _recorded(a), _recorded(b)
    # At whole numbers a pole of the sum can cancel that of an argument, which is then reflected.
    cancels = is_pole(a + b) & (a == np.floor(a)) & (b == np.floor(b)) & (a + b > -math.inf)
    a, b = where(cancels & (b > 0), 1 - (a + b), a), where(cancels & (a > 0), 1 - (a + b), b)
    low, high, total = where(a < b, a, b), where(a < b, b, a), a + b
    # Stirling's series gives gammaln(high) - gammaln(total) where the two would cancel.
    small = where(high > 1e17 * (1 + abs(low)), 0, low - (high - 0.5) * np.log1p(low / high))
    stirling = small + (stirling_rest(high) - stirling_rest(total)) - low * np.log(total)
    rest = where((high >= 16) & (total >= 16), stirling, gammaln(high) - gammaln(total))
    smooth = gammaln(low) + rest
    return _graft(where(is_pole(a) | is_pole(b), math.inf, smooth), smooth)


# SciPy's ufuncs, by name.
SPECIAL: dict[str, Callable[..., Any]] = {
    "betaln": _betaln,
    "log_expit": lambda a: -np.logaddexp(0, -a),
    "logit": _logit,
    "ndtr": lambda a: 0.5 * operation("erfc", a * -math.sqrt(0.5)),
    "psi": partial(operation, "polygamma", 0),
    "rel_entr": _rel_entr,
    "xlog1py": _xlog1py,
}


def polygamma(n: Any, x: Any) -> Any:
    """The `n`-th derivative of the digamma function, which SciPy's `polygamma` cannot record.

    `n` is a whole number from 0 to 170, or an array of them. Plain numbers go to SciPy.
    """
    orders = np.asarray(n)
    if orders.dtype.kind not in "iuf":
        raise TypeError(f"polygamma's order must be a plain whole number, not {n!r}")
    if not np.isin(orders, range(_HIGHEST_ORDER + 1)).all():
        raise ValueError(
            f"polygamma's order must be a whole number from 0 to {_HIGHEST_ORDER}, not {n!r}"
        )
    if np.asarray(x).dtype == object:
        return operation("polygamma", orders, x)
    import scipy.special  # type: ignore[import, unused-ignore]

    return scipy.special.polygamma(orders, x)[()]


def logsumexp(x: Any, axis: int | tuple[int, ...] | None = None, keepdims: bool = False) -> Any:
    """The logarithm of the sum of the exponentials, of symbolic values or of plain numbers.

    Nothing overflows, and equal elements share the derivative equally, even infinite ones.
    """
    x = np.asarray(x)
    is_symbolic = x.dtype == object
    if not is_symbolic and x.dtype.kind not in "biuf":
        raise TypeError(f"logsumexp takes real numbers, not {x.dtype}")
    x = symbolic(x) if is_symbolic else x.astype(np.result_type(x, 1.0))
    with np.errstate(all="ignore"):
        top = np.maximum.reduce(x, axis, keepdims=True, initial=-math.inf)
        top = operation("detach", top) if is_symbolic else top
        gaps = where(x == top, 0, x - top)
        gaps = _graft(gaps, x - top) if is_symbolic else gaps
        total = np.asarray(top + np.logaddexp.reduce(gaps, axis, keepdims=True))
    return symbolic((total if keepdims else total.squeeze(axis))[()])
