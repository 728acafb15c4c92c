"""Truncated Taylor series, for a peer that traces arithmetic and has no higher derivatives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


def _total(terms: Iterable[Any]) -> Any:
    first, *rest = terms
    return sum(rest, first)


@dataclass
class Series:
    """The first `terms` coefficients, less any at the end that are 0. `m` has the functions."""

    m: Any
    coefficients: list[Any]
    terms: int

    def _like(self, coefficients: list[Any]) -> Series:
        return Series(self.m, coefficients, self.terms)

    def __add__(self, other: Series | float) -> Series:
        a, b = self.coefficients, other.coefficients if isinstance(other, Series) else [other]
        return self._like([x + y for x, y in zip(a, b, strict=False)] + a[len(b) :] + b[len(a) :])

    def __neg__(self) -> Series:
        return self._like([-x for x in self.coefficients])

    def __sub__(self, other: Series | float) -> Series:
        return self + -other

    def __rsub__(self, other: float) -> Series:
        return -self + other

    def __mul__(self, other: Series | float) -> Series:
        a, b = self.coefficients, other.coefficients if isinstance(other, Series) else [other]
        count = min(len(a) + len(b) - 1, self.terms)
        return self._like(
            [
                _total(x * b[k - j] for j, x in enumerate(a) if 0 <= k - j < len(b))
                for k in range(count)
            ]
        )

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: float) -> Series:
        return self * (1 / other)

    def __pow__(self, exponent: int) -> Series:
        return self if exponent == 1 else self * self ** (exponent - 1)

    def _integral(self, slope: list[Any], k: int) -> Any:
        """Coefficient k of the function whose derivative in this series is `slope`."""
        a = self.coefficients
        return _total(a[j] * (j / k) * slope[k - j] for j in range(1, min(k + 1, len(a))))

    def exp(self) -> Series:
        y = [self.m.exp(self.coefficients[0])]
        for k in range(1, self.terms):
            y.append(self._integral(y, k))
        return self._like(y)

    def _waves(self) -> tuple[Series, Series]:
        sine, cosine = ([value] for value in self.m.sincos(self.coefficients[0]))
        for k in range(1, self.terms):
            sine.append(self._integral(cosine, k))
            cosine.append(-self._integral(sine, k))
        return self._like(sine), self._like(cosine)

    def sin(self) -> Series:
        return self._waves()[0]

    def cos(self) -> Series:
        return self._waves()[1]

    def sqrt(self) -> Series:
        a, y = self.coefficients, [self.m.sqrt(self.coefficients[0])]
        half = 0.5 / y[0]
        for k in range(1, self.terms):
            known = [-y[j] * y[k - j] for j in range(1, k)]
            y.append(_total(a[k : k + 1] + known) * half)
        return self._like(y)
