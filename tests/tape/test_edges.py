"""Every function at special values: values from NumPy and SciPy, and derivatives from mpmath."""

import itertools
import re

import mpmath
import numpy as np
import pytest
import scipy.special
import yaml

from harness.limits import derivatives, limits
from harness.opcode_case import edges, every_opcode
from harness.process import ROOT
from opsmith import tape
from opsmith._harness.kernel_paths import INSTRUCTION_SETS, taking
from opsmith.tape._arrays import operation

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
DTYPES = [np.float32, np.float64]
SCOPE = vars(scipy.special) | vars(np) | {"tape": tape, "operation": operation}

# Each function that is made of several opcodes, and the same in mpmath.
COMPOSED = {
    "sinc(a)": "sincpi(a)",
    "log_expit(a)": "-log1p(exp(-a))",
    "logit(a)": "log(a / (1 - a))",
    "ndtr(a)": "ncdf(a)",
    "digamma(a)": "psi(0, a)",
    "square(a) + deg2rad(a)": "a * a + radians(a)",
    "signbit(a)": "mpf(a < 0)",
    "modf(a)[0]": "a - int(a)",
    "xlog1py(a, b)": "a * log1p(b)",
    "rel_entr(a, b)": "a * log(a / b) if b > 0 else j",
    "betaln(a, b)": "re(loggamma(a) + loggamma(b) - loggamma(a + b))",
    "heaviside(a, b)": "mpf(a > 0)",
    "fmax(a, b)": "max(a, b)",
    "fmin(a, b)": "min(a, b)",
    "divmod(a, b)[0]": "floor(a / b)",
    "divmod(a, b)[1]": "a - b * floor(a / b)",
    "linalg.norm(stack([a, b]))": "hypot(a, b)",
    "linalg.norm(stack([a, b]), 3)": "cbrt(abs(a) ** 3 + abs(b) ** 3)",
    "linalg.norm(stack([a, b]), -1)": "1 / (1 / abs(a) + 1 / abs(b))",
    "tape.logsumexp([a, b])": "log(exp(a) + exp(b))",
}
# Those left out are no functions of their operands, or need a whole number.
OPCODES = {
    "operation('{}', {}".format(*entry["signature"].split("(")): entry["reference"]
    for entry in yaml.safe_load((ROOT / "spec/kernels/opcodes.yaml").read_text())["opcodes"]
    if not re.match(r"(input|const|where|detach|graft|polygamma)\(", entry["signature"])
}


def function_of(text, scope=SCOPE, names="ab"):
    count = 1 + bool(re.search(rf"\b{names[1]}\b", text))
    return eval(f"lambda {', '.join(names[:count])}: {text}", dict(scope)), count


def recorded(text, dtype, names="ab"):
    f, count = function_of(text, names=names)
    return tape.record(lambda x: f(*x), np.zeros(count, dtype))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("text", COMPOSED)
def test_values_at_special_values(text, dtype):
    (f, count), info, values = function_of(text), np.finfo(dtype), edges(dtype)
    ulps = {"digamma(a)": 128, "betaln(a, b)": 4096}.get(text, 16)
    if "betaln" in text:  # SciPy's overflows on its way for these.
        values = values[
            ~np.isin(abs(values), np.array([info.smallest_subnormal, info.max, 1e20], dtype))
        ]
    if "logsumexp" in text:
        f = np.logaddexp
    X = np.array(list(itertools.product(values, repeat=count)))
    expected = np.array([f(*x) for x in X], dtype)
    for path in INSTRUCTION_SETS:
        with taking(path):
            ours = recorded(text, dtype)(X)
        np.testing.assert_allclose(ours, expected, rtol=ulps * info.eps, atol=info.tiny)


def points_of(text, count):
    """Points far and near, each with None, and edges, each with the number of its argument."""
    sizes = (
        [1e-25, 1e-6, 0.3, 0.9, 1.7, 20.1, 80.3, 1e25] if count == 1 else [1e-25, 0.3, 20.1, 1e25]
    )
    ordinary = np.array([*sizes, *np.negative(sizes)])
    for point in itertools.product(*[ordinary, 1.13 * ordinary][:count]):
        yield np.float32(point), None
    others = [[0.3], [-1.7], [2.6]] if count == 2 else [[]]
    for k, edge, other in itertools.product(range(count), [0, 1, -1, np.inf, -np.inf], others):
        yield np.float32(np.insert(other, k, edge)), k


def is_comparable(text, point):
    """False where docs/tape-edges.md promises less, or a function is all poles or rounding."""
    if "'pow'" in text:
        return point[0] != 0 and abs(point).max() > 1e-20
    if "'powi'" in text:
        return point[0] >= 0 or np.isfinite(point[1])
    if "heaviside" in text or text.endswith(", -1)"):  # These have no derivative on an axis.
        return point.all()
    if "sinc" in text:
        return not 1e20 < abs(point[0]) < np.inf
    if "betaln" in text:
        return point.min() > -10 and abs(point).max() > 1e-20
    return "gamma" not in text or point[0] > -1e20


@pytest.mark.parametrize(("text", "reference"), (COMPOSED | OPCODES).items())
def test_derivatives_and_their_limits(text, reference):
    count = function_of(text)[1]
    exact = eval(f"lambda a, b=None: {reference}", dict(vars(mpmath)))
    orders = (
        [[1], [2], [3], [4]] if count == 1 else [[1, 0], [0, 1], [2, 0], [1, 1], [1, 1], [0, 2]]
    )
    points = [pair for pair in points_of(text, count) if is_comparable(text, pair[0])]
    X, is_first = np.array([point for point, _ in points]), np.sum(orders, 1) == 1
    is_edge = np.array([[k is not None] for _, k in points])
    wide = np.array(
        [
            derivatives(exact, x, orders) if k is None else limits(exact, x, orders, k)
            for x, k in points
        ]
    )
    for dtype in DTYPES:
        f, info, expected = recorded(text, dtype), np.finfo(dtype), wide.astype(dtype)
        value, gradient = f.gradient(X)
        ours = [gradient, *[f.hvp(X, unit)[1] for unit in np.eye(count)]]
        ours = np.hstack(ours + ([f.taylor(X, [1], 5)[3:, :, 0].T * [6, 24]] if count == 1 else []))
        slack = np.where(is_first, 1e3 * info.tiny, max(info.tiny**0.5, 1e-140))
        slack = slack + info.eps * (abs(X[:, :1]) == 1)  # A limit of 0 there may be a difference.
        if "linalg.norm" in text:
            slack = slack + np.nan_to_num(16 * info.eps / value[:, None], posinf=0) * ~is_first
        if "betaln" in text:
            slack = slack + 100 * info.eps * (abs(X).min(1) < 1e-20)[:, None]
        in_range = np.isfinite(expected) & np.isfinite(value)[:, None]
        judged = np.where(is_edge, ~np.isnan(expected) & ~np.isnan(value)[:, None], in_range)
        wrong = judged & ~np.isclose(ours, expected, rtol=500 * info.eps, atol=slack)
        assert judged.sum() >= 8
        assert not [(X[i], orders[k], ours[i, k], expected[i, k]) for i, k in np.argwhere(wrong)]


def documented():
    page = (ROOT / "docs/tape-edges.md").read_text()
    table = page.split("## Where there is no derivative")[1].split("\n## ")[0]
    return [re.findall("`(.*?)`", row)[:3] for row in table.splitlines() if row.startswith("| `")]


@pytest.mark.parametrize(("text", "point", "gradient"), documented())
def test_the_docs_say_what_is_given_where_there_is_no_derivative(text, point, gradient):
    point, gradient = (eval(f"[{each}]", dict(SCOPE)) for each in (point, gradient))
    for dtype in DTYPES:
        f = recorded(text, dtype, "xy")
        np.testing.assert_allclose(f.gradient(point)[1], gradient, rtol=1e-6)
        np.testing.assert_allclose(
            f.sparse_jacobian(point)[1].to_scipy().toarray()[0], gradient, 1e-6
        )


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("path", INSTRUCTION_SETS)
def test_a_row_never_depends_on_its_neighbours(path, dtype):
    f, chance = every_opcode(dtype, 200)[0], np.random.default_rng(0)
    scales = [1, 2.4, 6, 14, 100, 1e3, 3e4, 1e6, 1e13, 1e18]
    X = np.vstack([scale * chance.uniform(-1, 1, (2048, 3)) for scale in scales]).astype(dtype)
    with taking(path):
        among_equals = f(X)[1::2]
        for neighbour in (0, 20, 1e30, -np.inf, np.nan):
            X[::2] = neighbour
            np.testing.assert_array_equal(f(X)[1::2], among_equals)
