"""What the generated test of a tape opcode does: every mode against mpmath, and edges against NumPy."""

import functools
import itertools
import operator
from dataclasses import dataclass

import mpmath
import numpy as np
import scipy.special
from opsmith._generated.opcodes import OPERATIONS

import opsmith
from opsmith import tape
from opsmith._harness.kernel_paths import PATHS, taking
from opsmith.tape._arrays import operation

TOLERANCE = {np.float64: 2e-13, np.float32: 1e-4}
TERMS = 6
_PAST_FLOAT64 = np.longdouble(10) ** 1000
ROWS = 260  # Enough for the arithmetic to run as machine code.


def edges(dtype):
    info = np.finfo(dtype)
    sizes = [
        0,
        info.smallest_subnormal,
        info.tiny,
        1e-10,
        0.5,
        1,
        1.5,
        2,
        2.5,
        3,
        89,
        710,
        1e20,
        info.max,
        np.inf,
    ]
    return np.array([*sizes, *[-np.float64(size) for size in sizes], np.nan], dtype)


def every_opcode(dtype, rows):
    """A tape with an output for each opcode and for some constants, and rows that reach its edges."""

    def every(x):
        named = [(name, count) for name, (_, count) in OPERATIONS.items() if count]
        return [*[operation(name, *x[:count]) for name, count in named], -0.0, np.inf, np.nan, x[0]]

    chance = np.random.default_rng(0)
    X = np.vstack([chance.choice(edges(dtype), (200, 3)), chance.uniform(-2, 2, (rows - 200, 3))])
    return tape.record(every, np.zeros(3, dtype)), X.astype(dtype)


def on_each_path(function, *arguments):
    """The results on every path that can run here, as arrays."""
    for path in PATHS:
        with taking(path):
            results = function(*arguments)
        yield results
    if opsmith.cuda.is_available():
        results = function(
            *[opsmith.tensor(x, device="cuda") if np.ndim(x) else x for x in arguments]
        )
        yield _on_host(results)


def _on_host(value):
    if isinstance(value, tape.SparseMatrix):
        return value
    return tuple(map(_on_host, value)) if isinstance(value, tuple) else value.cpu().numpy()


@dataclass
class OpcodeCase:
    name: str
    reference: str
    ufuncs: list
    operator: str | None

    def check(self, examples):
        self.arity = OPERATIONS[self.name][1]
        for dtype in TOLERANCE:
            recorded = tape.record(lambda x: operation(self.name, *x), np.zeros(self.arity, dtype))
            for point in examples:
                self.check_modes(recorded, np.array(point, dtype))
            self.check_edges(recorded, dtype)
        self.check_spellings(np.array(examples))

    def series(self, point, direction):
        """The Taylor coefficients along a direction, by mpmath's finite differences at 60 digits."""

        def along(t):
            values = [
                mpmath.mpf(float(p)) + t * float(d) for p, d in zip(point, direction, strict=True)
            ]
            scope = vars(mpmath) | {"constant": lambda _: mpmath.mpf(float(point[0]))}
            return eval(self.reference, scope | dict(zip("abc", values, strict=False)))

        with mpmath.workdps(60):
            return np.array(mpmath.taylor(along, 0, TERMS - 1), float)

    def check_modes(self, recorded, x):
        def close(ours, expected):
            tolerance = TOLERANCE[x.dtype.type]
            assert np.asarray(ours).dtype == x.dtype
            np.testing.assert_allclose(ours, expected, rtol=tolerance, atol=tolerance * 1e-2)

        eye, v = np.eye(self.arity), np.array([0.75, -1.25, 0.5][: self.arity])
        series = self.series(x, v)
        gradient = np.array([self.series(x, e)[1] for e in eye])
        hessian = (
            np.array(
                [[self.series(x, a + b)[2] - self.series(x, a - b)[2] for a in eye] for b in eye]
            )
            / 2
        )

        def every_mode(X, V):
            return (
                recorded.forward(X), recorded.gradient(X), recorded.jvp(X, V), recorded.vjp(X, 3.0),
                recorded.hvp(X, V), recorded.taylor(X, V, TERMS),
            )  # fmt: skip

        for value, *pairs, taylor in on_each_path(
            every_mode, np.tile(x, (ROWS, 1)), np.tile(v, (ROWS, 1))
        ):
            close(value[2], series[0])
            firsts, seconds = (
                [series[0]] * 3 + [gradient],
                [gradient, series[1], 3 * gradient, hessian @ v],
            )
            for pair, *expected in zip(pairs, firsts, seconds, strict=True):
                close(pair[0][2], expected[0]), close(pair[1][2], expected[1])
            close(taylor[:, 2, 0], series)
        for _, matrix in on_each_path(recorded.sparse_jacobian, x):
            close(matrix.to_scipy().toarray()[0], gradient)
        for _, _, matrix in on_each_path(recorded.sparse_hessian, x):
            close(matrix.to_scipy().toarray(), hessian)

    def numpy_function(self):
        others = {
            "powi": lambda a, b: np.power(a, np.trunc(b)),
            "fract": lambda a: np.modf(a)[0],
            "where": np.where,
            "chain": lambda a, b: np.where((a == 0) | (b == 0), 0, a * b),
            "detach": lambda a: a,
            "graft": lambda a, _: a,
            "direction": _direction,
            "sech": lambda a: 1 / np.cosh(np.longdouble(a)),
            "polygamma": _polygamma,
            # SciPy overflows on the way to a subnormal number's.
            "gammaln": lambda a: np.where(
                abs(a) < 1e-30, -np.log(abs(a)), scipy.special.gammaln(a)
            ),
        }
        return others.get(self.name) or _ufunc(self.ufuncs[0])

    def check_edges(self, recorded, dtype):
        X = np.array(list(itertools.product(edges(dtype), repeat=self.arity)))
        X = np.tile(X, (ROWS // len(X) + 1, 1))
        with np.errstate(all="ignore"):
            expected = self.numpy_function()(*X.T).astype(dtype)
        # NumPy leaves the sign of max(0, -0) to the processor.
        signed = ~np.isnan(expected) & (self.name not in ("max", "min"))
        info, ulps = np.finfo(dtype), {"gammaln": 8, "polygamma": 128}.get(self.name, 4)
        for ours in on_each_path(recorded.forward, X):
            np.testing.assert_allclose(ours, expected, rtol=ulps * info.eps, atol=info.tiny)
            np.testing.assert_array_equal(np.signbit(ours[signed]), np.signbit(expected[signed]))

    def check_spellings(self, X):
        """NumPy's function and the operator record it on scalars, on arrays and beside numbers."""
        functions = [_ufunc(name) for name in self.ufuncs]
        functions += [getattr(operator, f"__{self.operator}__")] if self.operator else []
        x = X[0]
        forms = [lambda f, s: f(*s), lambda f, s: f(*s[:, None])[0]]
        if self.arity == 2:
            forms += [lambda f, s: f(float(x[0]), s[1]), lambda f, s: f(s[:1], x[1:])[0]]
        for function, form in itertools.product(functions, forms):
            recorded = tape.record(functools.partial(form, function), x)
            np.testing.assert_allclose(recorded.forward(x), float(function(*x)), rtol=1e-15)


def _direction(a, b):
    a, b = (np.clip(np.longdouble(x), -_PAST_FLOAT64, _PAST_FLOAT64) for x in (a, b))
    return np.where((a == 0) & (b == 0), a, a / np.hypot(a, b))


def _polygamma(n, x):
    """SciPy takes a step for each unit below 0, so it gets only one of the far poles."""
    is_order = np.isin(n, range(171))
    n, x = np.where(is_order, n, 0).astype(int), np.maximum(np.float64(x), -1000)
    return np.where(is_order, scipy.special.polygamma(n, x), np.nan)


def _ufunc(name):
    return getattr(np, name, None) or getattr(scipy.special, name)
