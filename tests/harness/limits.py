"""Derivatives by mpmath's finite differences, and their limits where a function has an edge."""

import itertools

import mpmath
import numpy as np

DIGITS = 540
STEP, NEAR, NEARER = "1e-85", "1e-20", "1e-40"


def _derivatives(f, point, orders):
    """Each of `orders` says how often to differentiate in each argument. None if f is not real."""
    values, step = {}, mpmath.mpf(STEP)

    def difference(offsets, order):
        if not any(order):
            if offsets not in values:
                values[offsets] = f(*[x + k * step for x, k in zip(point, offsets, strict=True)])
            return values[offsets]
        one = np.eye(len(order), dtype=int)[np.flatnonzero(order)[0]]
        ahead = difference(tuple((offsets + one).tolist()), order - one)
        return (ahead - difference(offsets, order - one)) / step

    # Starting a step ahead keeps clear of a jump at the point itself.
    results = [difference((1,) * len(point), np.array(order)) for order in orders]
    return None if any(mpmath.im(value) for value in values.values()) else results


def _limit(near, nearer):
    if abs(nearer) < max(abs(near) / 1.5, 1e-60):
        return 0.0
    if abs(nearer) > 1.5 * abs(near):
        return float(mpmath.sign(nearer)) * np.inf
    return float(nearer)


def derivatives(f, point, orders):
    with mpmath.workdps(DIGITS):
        results = _derivatives(f, [mpmath.mpf(float(x)) for x in point], orders)
        return np.array(results or [np.nan] * len(orders), float)


def limits(f, point, orders, edge):
    """As argument number `edge` nears its value. NaN where the two sides differ, or neither is real."""

    def at(side, gap):
        moved = [mpmath.mpf(float(x)) for x in point]
        x, gap = moved[edge], mpmath.mpf(gap)
        moved[edge] = mpmath.sign(x) / gap if mpmath.isinf(x) else x + side * gap
        return _derivatives(f, moved, orders)

    with mpmath.workdps(DIGITS):
        pairs = [
            (at(side, NEAR), at(side, NEARER))
            for side in ([1] if np.isinf(point[edge]) else [1, -1])
        ]
        sides = [
            list(itertools.starmap(_limit, zip(*pair, strict=True))) for pair in pairs if pair[0]
        ]
    sides = sides or [[np.nan] * len(orders)]
    return np.where(np.isclose(sides[0], sides[-1], atol=0), sides[0], np.nan)
